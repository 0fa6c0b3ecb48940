// Short ways to make an input field and to type in it.
#ifndef GESSO_TESTS_WIDGET_TYPING_H
#define GESSO_TESTS_WIDGET_TYPING_H

#include "input/drive.h"

enum { SHIFT = GESSO_MODIFIER_SHIFT, CONTROL = GESSO_MODIFIER_CONTROL };

// The two ways in which Unity builds a field, and the other two pairings.
typedef enum field_build { TEXT_IN_VIEWPORT, LEGACY_TEXT, TEXT_ALONE, LEGACY_IN_VIEWPORT, BUILD_COUNT } field_build;

typedef struct test_field {
    gesso_context *ui;
    gesso_node node, label, placeholder;
} test_field;

// "Field", 200 by 70 at (100, 100), which is being edited. Its text is of size 20, so three lines fit.
test_field add_field(gesso_context *ui, field_build build, int32_t line_type, const char *text);

void set_integer(test_field field, const char *key, int32_t value);

// Each of these runs a frame.
void press(test_field field, int32_t key, uint32_t modifiers);
void type(test_field field, const char *text);

// The boxes that the caret's node draws, joined, in screen pixels. All zeros if it draws none.
gesso_box caret_box(test_field field);

#define assert_text(field, want) assert_string_equal(gesso_input_field_text((field).ui, (field).node), want)
#define assert_shown(field, want) assert_string_equal(gesso_node_text((field).ui, (field).label), want)
#define assert_selection(field, want_anchor, want_caret)                                          \
    (assert_int_equal(gesso_input_field_selection((field).ui, (field).node).anchor, want_anchor), \
     assert_int_equal(gesso_input_field_selection((field).ui, (field).node).caret, want_caret))
#define assert_caret(field, want) assert_selection(field, want, want)

#endif
