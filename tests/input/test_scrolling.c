// Nested views, pages, and following the selection.
#include "rows.h"

static const uint32_t PAGES = GESSO_EVENT_BIT(GESSO_EVENT_PAGE_CHANGED);

// A list 1000 high, and in it from 100 to 200 on the screen a strip 1000 long, of ten buttons.
typedef struct nest {
    gesso_context *ui;
    gesso_node list, strip, buttons[10];
} nest;

static nest make_nest(gesso_context *ui, bool hand_off)
{
    nest made = {.ui = ui, .list = add_scroll_view(ui, 1000)};
    made.strip = add_widget(ui, gesso_node_child(ui, made.list, 0), "Strip", gesso_rect_mask_2d_type(),
                            (gesso_rect){0, 800, 200, 100});
    gesso_scroll_rect scroll = gesso_scroll_rect_default();
    scroll.vertical = false;
    scroll.hand_off = hand_off;
    scroll.content = add_node(ui, made.strip, 0, 0, 1000, 100);
    assert_ok(gesso_scroll_rect_set(ui, made.strip, &scroll));
    for (int i = 0; i < 10; i++) {
        made.buttons[i] =
            add_widget(ui, scroll.content, "Card", gesso_button_type(), (gesso_rect){100 * (float)i, 0, 100, 100});
    }
    run_frames(ui, 1);
    return made;
}

#define assert_scrolled(made, right, down)                                                    \
    do {                                                                                      \
        assert_near(800 * gesso_scroll_position((made).ui, (made).strip).x, right, 0.01);     \
        assert_near(800 - 800 * gesso_scroll_position((made).ui, (made).list).y, down, 0.01); \
    } while (0)

// The drag begins toward (x, y), and then goes 30 left and 40 up.
static void swerve(gesso_context *ui, float x, float y)
{
    touch_at(ui, GESSO_TOUCH_DOWN, 180, 120);
    touch_at(ui, GESSO_TOUCH_MOVE, 180 + x, 120 + y);
    touch_at(ui, GESSO_TOUCH_MOVE, 150 + x, 160 + y);
    run_frames(ui, 90);
    touch_at(ui, GESSO_TOUCH_UP, 150 + x, 160 + y);
    assert_events(ui, GESSO_EVENT_BIT(GESSO_EVENT_CLICK), "");
}

static void a_drag_goes_to_the_view_along_it_until_release(void **state)
{
    nest made = make_nest(*state, true);
    swerve(made.ui, -8, 12);
    assert_scrolled(made, 0, 40);
    assert_ok(gesso_scroll_set_position(made.ui, made.list, GESSO_AXIS_Y, 1));
    swerve(made.ui, 12, 8); // The strip keeps it although it is at that end.
    assert_scrolled(made, 30, 0);
}

static void without_hand_off_the_strip_keeps_everything(void **state)
{
    nest made = make_nest(*state, false);
    swerve(made.ui, -8, 12);
    assert_ok(gesso_input_mouse_move(made.ui, 150, 150));
    assert_ok(gesso_input_wheel(made.ui, 0, 5));
    run_frames(made.ui, 1);
    assert_scrolled(made, 35, 0);
}

static void the_wheel_passes_a_view_that_cannot_follow_it(void **state)
{
    nest made = make_nest(*state, true);
    gesso_context *ui = made.ui;
    assert_ok(gesso_input_mouse_move(ui, 150, 150));
    assert_ok(gesso_input_wheel(ui, 0, -5));
    assert_ok(gesso_input_wheel(ui, -7, 0));
    run_frames(ui, 1);
    assert_scrolled(made, 7, 5);
    // Now the strip scrolls down as well, by 20.
    set_number(ui, made.strip, "scroll_rect.vertical", 1);
    assert_ok(gesso_node_set_offsets(ui, gesso_node_child(ui, made.strip, 0), -7, -20, 993, 100));
    for (int i = 0; i < 3; i++) {
        assert_ok(gesso_input_wheel(ui, 0, -10));
    }
    run_frames(ui, 1);
    assert_scrolled(made, 7, 15);
}

static void a_press_on_the_strip_stops_the_list(void **state)
{
    nest made = make_nest(*state, true);
    assert_ok(gesso_scroll_set_velocity(made.ui, made.list, 0, 100));
    touch_at(made.ui, GESSO_TOUCH_DOWN, 150, 150);
    assert_near(gesso_scroll_velocity(made.ui, made.list).y, 0, 0);
}

static void swipe(gesso_context *ui, float by, int frames_held)
{
    touch_at(ui, GESSO_TOUCH_DOWN, 200, 150);
    for (int i = 0; i <= 3; i++) {
        touch_at(ui, GESSO_TOUCH_MOVE, 200 + (by > 0 ? 10.0F : -10.0F) + by * (float)i / 3, 150);
    }
    run_frames(ui, frames_held);
    touch_at(ui, GESSO_TOUCH_UP, 200, 150);
    run_to_rest(ui);
}

static void it_rests_on_the_nearest_page_or_after_a_flick_the_next(void **state)
{
    nest made = make_nest(*state, false);
    gesso_context *ui = made.ui;
    set_number(ui, made.strip, "scroll_rect.paging", 1);
    assert_int_equal(gesso_scroll_page_count(ui, made.strip), 5);
    swipe(ui, -90, 60);
    assert_scrolled(made, 0, 0);
    assert_events(ui, PAGES, "");
    swipe(ui, -110, 60);
    assert_scrolled(made, 200, 0);
    swipe(ui, -45, 0);
    assert_scrolled(made, 400, 0);
    swipe(ui, 45, 0);
    assert_scrolled(made, 200, 0);
    assert_events(ui, PAGES, "page_changed:Strip page_changed:Strip page_changed:Strip ");
}

static void pages_are_turned_by_code_and_kept_through_a_resize(void **state)
{
    nest made = make_nest(*state, false);
    gesso_context *ui = made.ui;
    set_number(ui, made.strip, "scroll_rect.paging", 1);
    set_number(ui, made.strip, "scroll_rect.page_size", 300);
    assert_ok(gesso_scroll_to_page(ui, made.strip, 99, false));
    run_frames(ui, 1);
    assert_scrolled(made, 800, 0);
    assert_ok(gesso_scroll_to_page(ui, made.strip, 1, true));
    run_frames(ui, 2);
    assert_in_range((int)(800 * gesso_scroll_position(ui, made.strip).x), 500, 799);
    click_at(ui, 150, 150);
    run_to_rest(ui);
    assert_scrolled(made, 300, 0);
    set_number(ui, made.strip, "scroll_rect.page_size", 250);
    run_frames(ui, 1);
    assert_scrolled(made, 250, 0);
    assert_ok(gesso_scroll_set_position(ui, made.strip, GESSO_AXIS_X, 0.6F));
    run_to_rest(ui);
    assert_scrolled(made, 500, 0);
}

static void nested_views_glide_to_the_selection(void **state)
{
    nest made = make_nest(*state, true);
    gesso_context *ui = made.ui;
    set_number(ui, made.strip, "scroll_rect.follow_selection", GESSO_FOLLOW_GLIDE);
    set_number(ui, made.strip, "scroll_rect.follow_margin", 20);
    set_number(ui, made.list, "scroll_rect.follow_selection", GESSO_FOLLOW_GLIDE);
    assert_ok(gesso_scroll_set_position(ui, made.list, GESSO_AXIS_Y, 0));
    assert_ok(gesso_select(ui, made.buttons[3]));
    press_key(ui, GESSO_KEY_RIGHT);
    assert_in_range((int)(800 * gesso_scroll_position(ui, made.strip).x), 1, 100);
    press_key(ui, GESSO_KEY_LEFT); // This is reckoned from where the glide leads.
    run_to_rest(ui);
    assert_scrolled(made, 280, 100);
    // A second one that leads back to the start calls the first off.
    assert_ok(gesso_scroll_follow(ui, made.buttons[9]));
    assert_ok(gesso_scroll_follow(ui, made.buttons[3]));
    run_to_rest(ui);
    assert_scrolled(made, 280, 100);
}

static void following_gives_way_to_the_pointer(void **state)
{
    nest made = make_nest(*state, true);
    gesso_context *ui = made.ui;
    set_number(ui, made.strip, "scroll_rect.follow_selection", GESSO_FOLLOW_GLIDE);
    assert_ok(gesso_scroll_follow(ui, made.buttons[9]));
    run_frames(ui, 2);
    float caught = 800 * gesso_scroll_position(ui, made.strip).x;
    touch_at(ui, GESSO_TOUCH_DOWN, 180, 150);
    touch_at(ui, GESSO_TOUCH_MOVE, 160, 150);
    assert_ok(gesso_scroll_follow(ui, made.buttons[9]));
    run_frames(ui, 30);
    touch_at(ui, GESSO_TOUCH_UP, 160, 150);
    run_to_rest(ui);
    assert_scrolled(made, caught, 0);
}

static void a_recycling_list_has_pages_too(void **state)
{
    test_list list = {0};
    make_list(*state, &list, list_of(100000000));
    gesso_context *ui = list.ui;
    set_number(ui, list.node, "scroll_rect.paging", 1);
    for (int glides = 0; glides < 2; glides++) {
        int32_t page = glides ? 1234567 : 19999997;
        assert_ok(gesso_scroll_to_page(ui, list.node, page, glides));
        run_to_rest(ui);
        assert_near(place_of(&list, 5 * page), 0, 0.001);
    }
    assert_ok(gesso_list_scroll_to(ui, list.node, 51, GESSO_LIST_START, true));
    run_to_rest(ui);
    assert_near(place_of(&list, 50), 0, 0.001);
    assert_ok(gesso_list_insert(ui, list.node, 0, 10));
    run_to_rest(ui);
    assert_near(place_of(&list, 60), 0, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_drag_goes_to_the_view_along_it_until_release),
        UI_TEST(without_hand_off_the_strip_keeps_everything),
        UI_TEST(the_wheel_passes_a_view_that_cannot_follow_it),
        UI_TEST(a_press_on_the_strip_stops_the_list),
        UI_TEST(it_rests_on_the_nearest_page_or_after_a_flick_the_next),
        UI_TEST(pages_are_turned_by_code_and_kept_through_a_resize),
        UI_TEST(nested_views_glide_to_the_selection),
        UI_TEST(following_gives_way_to_the_pointer),
        UI_TEST(a_recycling_list_has_pages_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
