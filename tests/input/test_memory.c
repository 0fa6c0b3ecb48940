// Input while memory runs out.
#include "drive.h"

#include <math.h>

typedef struct menu {
    gesso_node button, view;
    int clicks;
} menu;

static void count_click(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)ui;
    (void)event;
    ((menu *)user)->clicks++;
}

static void build(gesso_context *ui, menu *made)
{
    assert_ok(gesso_resize(ui, 800, 600));
    made->view = add_scroll_view(ui, 1200);
    made->button = add_widget(ui, gesso_root(ui), "Button", gesso_button_type(), (gesso_rect){0, 0, 50, 50});
    add_widget(ui, gesso_root(ui), "Toggle", gesso_toggle_type(), (gesso_rect){60, 0, 50, 50});
    assert_ok(gesso_on(ui, made->button, GESSO_EVENT_CLICK, count_click, made));
}

// Returns how many calls said that memory had run out.
static int give_all_kinds_of_input(gesso_context *ui)
{
    gesso_result results[15];
    gesso_result *next = results;
    *next++ = gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, true, 10, 10);
    *next++ = gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, false, 10, 10);
    *next++ = gesso_update(ui, 0.02F);
    *next++ = gesso_input_key(ui, GESSO_KEY_RIGHT, 0, true);
    *next++ = gesso_input_submit(ui);
    *next++ = gesso_input_text(ui, "typed");
    *next++ = gesso_input_touch(ui, 0, GESSO_TOUCH_DOWN, 150, 110);
    *next++ = gesso_input_touch(ui, 0, GESSO_TOUCH_MOVE, 150, 130);
    *next++ = gesso_update(ui, 0.02F);
    *next++ = gesso_input_touch(ui, 0, GESSO_TOUCH_MOVE, 150, 160);
    *next++ = gesso_input_mouse_move(ui, 150, 150);
    *next++ = gesso_input_wheel(ui, 0, -1);
    *next++ = gesso_update(ui, 0.02F);
    *next++ = gesso_set_clipboard(ui, "copied");
    *next++ = gesso_update(ui, 0.02F);
    int failures = 0;
    for (const gesso_result *result = results; result < next; result++) {
        assert_true(*result == GESSO_OK || *result == GESSO_ERROR_OUT_OF_MEMORY);
        failures += *result != GESSO_OK;
    }
    return failures;
}

static void assert_still_works(gesso_context *ui, menu *made)
{
    assert_ok(gesso_input_focus_lost(ui));
    run_frames(ui, 1);
    made->clicks = 0;
    click_at(ui, 10, 10);
    assert_ok(gesso_scroll_set_velocity(ui, made->view, 0, 0));
    run_frames(ui, 10);
    assert_int_equal(made->clicks, 1);
    assert_int_equal(gesso_selection_state_of(ui, made->button), GESSO_STATE_SELECTED);
    // Only a scroll rect that still follows its content brings it back.
    gesso_node content = gesso_node_child(ui, made->view, 0);
    assert_ok(gesso_node_set_position(ui, content, 0, 30));
    run_frames(ui, 200);
    assert_on_screen(ui, content, 100, 100, 300, 1300);
    assert_true(isinf(gesso_seconds_until_update(ui)));
}

static void any_allocation_may_fail_and_input_then_goes_on(void **state)
{
    (void)state;
    bool has_failed = true;
    for (long failing = 1; has_failed; failing++) {
        counted_memory memory = {0};
        gesso_context *ui = create_counted(&memory);
        menu made = {0};
        build(ui, &made);
        memory.fail_at = memory.calls + failing;
        int failures = give_all_kinds_of_input(ui);
        has_failed = memory.calls >= memory.fail_at;
        assert_true(failures <= has_failed);
        assert_true(failures > 0 || made.clicks == 1);
        memory.fail_at = 0;
        assert_still_works(ui, &made);
        gesso_destroy(ui);
        assert_int_equal(memory.blocks, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_allocation_may_fail_and_input_then_goes_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
