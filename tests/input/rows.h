// A recycling list for tests, over data that can be changed.
#ifndef GESSO_TESTS_INPUT_ROWS_H
#define GESSO_TESTS_INPUT_ROWS_H

#include "drive.h"

// Its view is add_scroll_view()'s: from 100 to 300 both ways. A row is a button, 50 wide and 40 high in the template.
typedef struct test_list {
    gesso_context *ui;
    gesso_node node, row;
    const int *lengths; // If not null, what each row prefers along the list.
    bool horizontal;
    int binds;
} test_list;

// `list` is from gesso_list_default(), and gets its template and callback here. Each row is coloured by its index % 5.
void make_list(gesso_context *ui, test_list *made, gesso_list list);

// The defaults with a count.
gesso_list list_of(int32_t count);

// From the view's top, or left, to a row's. The row has to have a node.
double place_of(const test_list *list, int32_t index);

void assert_in_view(const test_list *list, int32_t first, int32_t last);

// Gives a finger's event, and runs a frame.
void touch_at(gesso_context *ui, int32_t phase, float x, float y);

// Presses and releases a key, and runs a frame.
void press_key(gesso_context *ui, int32_t key);

// Runs frames until the host may sleep.
void run_to_rest(gesso_context *ui);

#endif
