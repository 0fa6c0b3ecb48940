// Content that arrives, changes or goes while a scroll rect is in motion.
#include "drive.h"

#include <math.h>

static void finger(gesso_context *ui, int32_t phase, float y)
{
    assert_ok(gesso_input_touch(ui, 0, phase, 150, y));
    run_frames(ui, 1);
}

// 1200 high, and scrolled down by 500.
static gesso_node give_new_content(gesso_context *ui, gesso_node view)
{
    gesso_node content = add_node(ui, view, 0, -500, 200, 1200);
    assert_ok(
        gesso_set(ui, view, "scroll_rect.content", &(gesso_value){.type = GESSO_PROPERTY_NODE, .id = content.id}));
    return content;
}

static void a_drag_goes_on_with_new_content_from_where_that_lies(void **state)
{
    gesso_context *ui = *state;
    // The old content stays, goes during the drag, or has gone before it.
    for (int goes = 0; goes < 3; goes++) {
        gesso_node view = add_scroll_view(ui, 1200);
        gesso_node old = gesso_node_child(ui, view, 0);
        if (goes == 2) {
            assert_ok(gesso_node_destroy(ui, old));
        }
        finger(ui, GESSO_TOUCH_DOWN, 110);
        finger(ui, GESSO_TOUCH_MOVE, 130);
        if (goes == 1) {
            assert_ok(gesso_node_destroy(ui, old));
        }
        finger(ui, GESSO_TOUCH_MOVE, 170);
        gesso_node content = give_new_content(ui, view);
        finger(ui, GESSO_TOUCH_MOVE, 171);
        assert_near(gesso_scroll_velocity(ui, view).y, 0, 0);
        finger(ui, GESSO_TOUCH_MOVE, 201);
        assert_on_screen(ui, content, 100, -370, 300, 830);
        finger(ui, GESSO_TOUCH_UP, 201);
        assert_ok(gesso_node_destroy(ui, view));
    }
}

static void a_fling_ends_with_its_content(void **state)
{
    gesso_context *ui = *state;
    gesso_node view = add_scroll_view(ui, 1200);
    assert_ok(gesso_scroll_set_velocity(ui, view, 0, 1000));
    run_frames(ui, 3);
    gesso_node content = give_new_content(ui, view);
    run_frames(ui, 3);
    assert_on_screen(ui, content, 100, -400, 300, 800);
    assert_ok(gesso_scroll_set_velocity(ui, view, 0, 1000));
    run_frames(ui, 3);
    assert_ok(gesso_node_destroy(ui, content));
    run_frames(ui, 1);
    assert_near(gesso_scroll_velocity(ui, view).y, 0, 0);
    assert_true(isinf(gesso_seconds_until_update(ui)));
}

static void content_that_shrinks_during_a_fling_comes_to_rest_in_view(void **state)
{
    gesso_context *ui = *state;
    gesso_node view = add_scroll_view(ui, 1200);
    gesso_node content = gesso_node_child(ui, view, 0);
    assert_ok(gesso_scroll_set_velocity(ui, view, 0, 1000));
    run_frames(ui, 3);
    assert_ok(gesso_node_set_size(ui, content, 200, 200));
    run_frames(ui, 300);
    assert_on_screen(ui, content, 100, 100, 300, 300);
    assert_true(isinf(gesso_seconds_until_update(ui)));
}

static void a_drag_outlives_the_row_that_was_pressed(void **state)
{
    gesso_context *ui = *state;
    gesso_node view = add_scroll_view(ui, 1200);
    gesso_node row =
        add_widget(ui, gesso_node_child(ui, view, 0), "Row", gesso_button_type(), (gesso_rect){0, 1000, 200, 50});
    finger(ui, GESSO_TOUCH_DOWN, 110);
    assert_ok(gesso_node_destroy(ui, row));
    finger(ui, GESSO_TOUCH_MOVE, 130);
    finger(ui, GESSO_TOUCH_MOVE, 230);
    assert_near(gesso_scroll_position(ui, view).y, 0.9, 1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_drag_goes_on_with_new_content_from_where_that_lies),
        UI_TEST(a_fling_ends_with_its_content),
        UI_TEST(content_that_shrinks_during_a_fling_comes_to_rest_in_view),
        UI_TEST(a_drag_outlives_the_row_that_was_pressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
