// The life of a recycling list's rows: input, the selection and callbacks.
#include "rows.h"

static int32_t selected_index(gesso_context *ui)
{
    return gesso_list_row_of(ui, gesso_selected(ui)).index;
}

// Rows 10 to 49 are headings, which cannot be selected.
static void bind_with_headings(gesso_context *ui, const gesso_list_row *row, void *user)
{
    (void)user;
    assert_ok(gesso_set_interactable(ui, row->node, row->index < 10 || row->index >= 50));
}

static void moves_reach_rows_that_are_not_yet_made(void **state)
{
    test_list list = {0};
    make_list(*state, &list, list_of(0));
    gesso_context *ui = list.ui;
    gesso_node back = add_widget(ui, gesso_root(ui), "Back", gesso_button_type(), (gesso_rect){100, 90, 200, 10});
    set_number(ui, list.node, "scroll_rect.follow_selection", GESSO_FOLLOW_GLIDE);
    assert_ok(gesso_list_bind(ui, list.node, 100, bind_with_headings, NULL));
    assert_ok(gesso_list_select(ui, list.node, 0));
    for (int32_t index = 1; index < 100; index += index == 9 ? 41 : 1) {
        press_key(ui, GESSO_KEY_DOWN);
        assert_int_equal(selected_index(ui), index);
    }
    run_to_rest(ui);
    assert_near(place_of(&list, 99), 160, 0.001);
    press_key(ui, GESSO_KEY_DOWN);
    assert_node(gesso_selected(ui), back);
}

static void the_selection_outlasts_scrolling_and_removal(void **state)
{
    test_list list = {0};
    make_list(*state, &list, list_of(100000000));
    gesso_context *ui = list.ui;
    set_number(ui, list.row, "button.navigation.mode", GESSO_NAVIGATION_VERTICAL);
    set_number(ui, list.row, "button.navigation.wrap_around", 1);
    assert_ok(gesso_list_select(ui, list.node, 7));
    assert_ok(gesso_scroll_set_position(ui, list.node, GESSO_AXIS_Y, 0));
    run_frames(ui, 1);
    assert_int_equal(selected_index(ui), 7);
    assert_in_view(&list, 99999995, 99999999);
    press_key(ui, GESSO_KEY_UP);
    assert_int_equal(selected_index(ui), 6);
    assert_near(place_of(&list, 6), 0, 0);
    gesso_node old = gesso_selected(ui);
    assert_ok(gesso_list_remove(ui, list.node, 0, 7));
    run_frames(ui, 1);
    assert_false(gesso_node_exists(ui, old));
    assert_int_equal(selected_index(ui), 0);
    press_key(ui, GESSO_KEY_UP);
    assert_int_equal(selected_index(ui), 99999992);
}

static void bind_toggle(gesso_context *ui, const gesso_list_row *row, void *user)
{
    (void)user;
    set_number(ui, gesso_node_child(ui, row->node, 0), "toggle.is_on", row->index >= 100 ? 1.0F : 0.0F);
}

static void a_recycled_row_keeps_no_press_hover_or_tween(void **state)
{
    test_list list = {0};
    make_list(*state, &list, list_of(0));
    gesso_context *ui = list.ui;
    set_number(ui, list.row, "button.navigation.mode", GESSO_NAVIGATION_NONE);
    add_widget(ui, list.row, "Tick", gesso_toggle_type(), (gesso_rect){0, 0, 5, 5});
    assert_ok(gesso_list_bind(ui, list.node, 1000, bind_toggle, NULL));
    // Whichever place the pressed node is given next, the pointer is over it in one of these.
    for (int32_t place = 0; place < 5; place++) {
        assert_ok(gesso_list_scroll_to(ui, list.node, 1, GESSO_LIST_START, false));
        gesso_node row = gesso_list_node_at(ui, list.node, 1 + place);
        float y = 280 - 40 * (float)place;
        assert_ok(gesso_fade_to(ui, row, 0, 10));
        assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, true, 150, y));
        run_frames(ui, 10);
        assert_int_equal(gesso_selection_state_of(ui, row), GESSO_STATE_PRESSED);
        assert_ok(gesso_list_scroll_to(ui, list.node, 500, GESSO_LIST_START, false));
        run_frames(ui, 2);
        bool is_under = gesso_list_row_of(ui, row).index == 500 + place;
        assert_true(gesso_list_row_of(ui, row).index >= 499);
        assert_int_equal(gesso_selection_state_of(ui, row), is_under ? GESSO_STATE_HIGHLIGHTED : GESSO_STATE_NORMAL);
        assert_false(gesso_tween_is_running(ui, row, NULL));
        gesso_canvas_group group;
        assert_ok(gesso_canvas_group_get(ui, row, &group));
        assert_near(group.alpha, 1, 0);
        assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, false, 150, y));
        run_frames(ui, 1);
        for (gesso_event event; gesso_poll_event(ui, &event);) {
            assert_true(event.kind != GESSO_EVENT_CLICK &&
                        (event.kind != GESSO_EVENT_VALUE_CHANGED || event.node.id == list.node.id));
        }
    }
}

static void a_dragged_row_keeps_its_index(void **state)
{
    test_list list = {0};
    make_list(*state, &list, list_of(1000));
    gesso_context *ui = list.ui;
    set_number(ui, list.row, "button.navigation.mode", GESSO_NAVIGATION_NONE);
    add_default(ui, list.row, gesso_event_trigger_type());
    gesso_node row = gesso_list_node_at(ui, list.node, 2);
    touch_at(ui, GESSO_TOUCH_DOWN, 150, 200);
    touch_at(ui, GESSO_TOUCH_MOVE, 190, 200);
    assert_ok(gesso_list_scroll_to(ui, list.node, 500, GESSO_LIST_START, false));
    run_frames(ui, 1);
    assert_int_equal(gesso_list_row_of(ui, row).index, 2);
    touch_at(ui, GESSO_TOUCH_UP, 190, 200);
    assert_events(ui, GESSO_EVENT_BIT(GESSO_EVENT_DROP) | GESSO_EVENT_BIT(GESSO_EVENT_END_DRAG),
                  "drop:Row end_drag:Row ");
}

// Does one thing, to the tree or to the list, when it meets row 3.
static void bind_and_meddle(gesso_context *ui, const gesso_list_row *row, void *user)
{
    int *deed = user;
    if (row->index != 3) {
        return;
    }
    gesso_node targets[] = {row->node, gesso_node_parent(ui, row->node), row->list};
    int done = *deed;
    *deed = -1;
    if (done >= 0 && done < 3) {
        assert_ok(gesso_node_destroy(ui, targets[done]));
    } else if (done == 3) {
        assert_ok(gesso_component_remove(ui, row->list, gesso_list_type(), 0));
    } else if (done == 4) {
        assert_ok(gesso_list_remove(ui, row->list, 2, 90));
    } else if (done == 5) {
        assert_ok(gesso_list_insert(ui, row->list, 100, 100000));
    }
}

static void a_callback_may_change_or_destroy_anything(void **state)
{
    gesso_context *ui = *state;
    for (int deed = 0; deed < 12; deed++) {
        test_list list = {0};
        gesso_list values = list_of(0);
        values.measure_rows = deed >= 6;
        make_list(ui, &list, values);
        int left = deed % 6;
        assert_ok(gesso_list_bind(ui, list.node, 100, bind_and_meddle, &left));
        run_frames(ui, 1);
        run_to_rest(ui);
        if (deed % 6 == 3) {
            assert_int_equal(gesso_node_child_count(ui, gesso_node_child(ui, list.node, 0)), 0);
        } else if (deed % 6 != 2) {
            assert_near(place_of(&list, 3), 120, 0);
        }
        assert_int_equal(gesso_node_destroy(ui, list.node), deed % 6 == 2 ? GESSO_ERROR_STALE_NODE : GESSO_OK);
    }
}

static void a_clone_makes_rows_of_its_own(void **state)
{
    test_list list = {0};
    make_list(*state, &list, list_of(50));
    run_frames(list.ui, 1);
    list.node = gesso_node_clone(list.ui, list.node, gesso_root(list.ui));
    assert_near(place_of(&list, 2), 80, 0);
    assert_int_equal(gesso_node_child_count(list.ui, gesso_node_child(list.ui, list.node, 0)), 1);
}

static void lists_nest_and_moves_cross_both(void **state)
{
    test_list shelves = {0};
    test_list strip = {0};
    gesso_list values = list_of(1000);
    values.horizontal = true;
    make_list(*state, &strip, values);
    make_list(*state, &shelves, list_of(1000));
    gesso_context *ui = shelves.ui;
    assert_ok(gesso_node_set_parent(ui, strip.node, shelves.node));
    assert_ok(gesso_node_set_size(ui, strip.node, 200, 100));
    assert_ok(gesso_node_destroy(ui, shelves.row));
    set_number(ui, strip.node, "scroll_rect.hand_off", 1);
    assert_ok(gesso_set(ui, shelves.node, "list.row_template",
                        &(gesso_value){.type = GESSO_PROPERTY_NODE, .id = strip.node.id}));
    assert_ok(gesso_list_select(ui, shelves.node, 0));
    for (int i = 0; i < 30; i++) {
        press_key(ui, i < 20 ? GESSO_KEY_DOWN : GESSO_KEY_RIGHT);
    }
    gesso_list_row card = gesso_list_row_of(ui, gesso_selected(ui));
    assert_int_equal(card.index, 10);
    assert_int_equal(gesso_list_row_of(ui, card.list).index, 20);
    assert_on_screen(ui, card.node, 250, 100, 300, 200);
    // The strip on which this drag begins is recycled long before it ends.
    touch_at(ui, GESSO_TOUCH_DOWN, 150, 250);
    for (int i = 0; i <= 10; i++) {
        touch_at(ui, GESSO_TOUCH_MOVE, 150, 270 + 100 * (float)i);
    }
    assert_in_view(&shelves, 29, 30);
}

static void a_recycled_toggle_shows_its_new_value_at_once(void **state)
{
    test_list list = {0};
    make_list(*state, &list, list_of(0));
    gesso_context *ui = list.ui;
    gesso_node tick = add_widget(ui, list.row, "Tick", gesso_toggle_type(), (gesso_rect){0, 0, 5, 5});
    gesso_value mark = {.type = GESSO_PROPERTY_NODE, .id = add_image(ui, tick, 0, 0, 5, 5).id};
    assert_ok(gesso_set(ui, tick, "toggle.graphic", &mark));
    assert_ok(gesso_list_bind(ui, list.node, 1000, bind_toggle, NULL));
    for (int32_t turn = 0; turn < 3; turn++) {
        int32_t index = turn == 1 ? 500 : 50;
        assert_ok(gesso_list_scroll_to(ui, list.node, index, GESSO_LIST_START, false));
        run_frames(ui, 1);
        tick = gesso_node_child(ui, gesso_list_node_at(ui, list.node, index), 0);
        gesso_canvas_renderer tint;
        gesso_canvas_renderer_get(ui, gesso_node_child(ui, tick, 0), &tint);
        assert_near(tint.color.a, turn == 1, 0);
    }
}

static void stir(const test_list *list, uint32_t *seed)
{
    static const char *const switches[] = {
        "list.measure_rows",  "list.stick_to_end",   "list.horizontal",     "list.enabled",
        "scroll_rect.paging", "scroll_rect.enabled", "scroll_rect.inertia", "active"};
    gesso_context *ui = list->ui;
    gesso_list values;
    assert_ok(gesso_list_get(ui, list->node, &values));
    int32_t index = (int32_t)random_below(seed, (uint32_t)values.count + 1);
    uint32_t pick = random_below(seed, 4);
    float x = (float)random_below(seed, 400);
    float y = (float)random_below(seed, 400);
    switch (random_below(seed, 14)) {
    case 0:
        set_number(ui, list->node, switches[random_below(seed, 8)], pick ? 1.0F : 0.0F);
        break;
    case 1:
        set_number(ui, list->node, pick ? "list.count" : "list.columns", pick ? x : (float)random_below(seed, 4));
        break;
    case 2:
        assert_ok(gesso_list_insert(ui, list->node, index, values.count < 500 ? (int32_t)pick * 7 : 0));
        break;
    case 3:
        gesso_list_remove(ui, list->node, index, pick ? (int32_t)pick : values.count - index);
        break;
    case 4:
        gesso_list_scroll_to(ui, list->node, index, (int32_t)pick, x < 200);
        break;
    case 5:
        gesso_list_select(ui, list->node, index);
        break;
    case 6:
        assert_ok(gesso_node_set_size(ui, list->node, x, y));
        break;
    case 7:
        assert_ok(gesso_scroll_set_position(ui, list->node, (int32_t)pick % 2, x / 400));
        break;
    case 8:
        press_key(ui, GESSO_KEY_LEFT + (int32_t)pick);
        break;
    case 9:
        assert_ok(gesso_input_mouse_move(ui, 150, 150));
        assert_ok(gesso_input_wheel(ui, 0, y - 200));
        break;
    default:
        touch_at(ui, pick < 2 ? GESSO_TOUCH_MOVE : (pick == 2 ? GESSO_TOUCH_DOWN : GESSO_TOUCH_UP), x, y);
    }
}

static void any_mix_of_input_and_changes_comes_to_rest_with_its_rows_bound(void **state)
{
    static int lengths[600];
    uint32_t seed = 11;
    for (int i = 0; i < 600; i++) {
        lengths[i] = 5 + (int)random_below(&seed, 90);
    }
    test_list list = {.lengths = lengths};
    make_list(*state, &list, list_of(100));
    gesso_context *ui = list.ui;
    set_number(ui, list.node, "scroll_rect.follow_selection", GESSO_FOLLOW_GLIDE);
    for (int turn = 0; turn < 150; turn++) {
        for (int i = 0; i < 20; i++) {
            stir(&list, &seed);
        }
        assert_ok(gesso_input_focus_lost(ui));
        assert_ok(gesso_node_set_active(ui, list.node, true));
        set_number(ui, list.node, "list.enabled", 1);
        run_to_rest(ui);
        int32_t first = 0;
        int32_t last = 0;
        assert_ok(gesso_list_in_view(ui, list.node, &first, &last));
        for (int32_t index = first; index <= last; index++) {
            gesso_image image;
            assert_ok(gesso_image_get(ui, gesso_list_node_at(ui, list.node, index), &image));
            assert_near(image.color.g, (index % 5) / 5.0, 1e-6);
        }
    }
}

#ifdef GESSO_TEXT
static void bind_message(gesso_context *ui, const gesso_list_row *row, void *user)
{
    (void)user;
    assert_ok(gesso_node_set_text(ui, row->node, row->index % 2 ? "mmm mmm mmm mmm mmm mmm" : "m"));
}

static void text_is_measured_again_when_it_or_the_width_changes(void **state)
{
    test_list list = {0};
    gesso_list values = list_of(0);
    values.measure_rows = true;
    make_list(*state, &list, values);
    gesso_context *ui = list.ui;
    assert_ok(gesso_component_remove(ui, list.row, gesso_image_type(), 0));
    set_number(ui, list.row, "text.font_size", 20); // A word is 50 wide, a space 5.6, and a line 23 high.
    assert_ok(gesso_list_bind(ui, list.node, 1000, bind_message, NULL));
    assert_ok(gesso_list_scroll_to(ui, list.node, 501, GESSO_LIST_START, false));
    run_frames(ui, 1);
    assert_near(place_of(&list, 502), 2 * 23, 1);
    assert_ok(gesso_node_set_size(ui, list.node, 120, 200));
    assert_near(place_of(&list, 501), 0, 0.001);
    assert_near(place_of(&list, 502), 3 * 23, 1);
    assert_ok(gesso_node_set_text(ui, gesso_list_node_at(ui, list.node, 501), "m"));
    assert_near(place_of(&list, 502), 23, 1);
    run_to_rest(ui);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(moves_reach_rows_that_are_not_yet_made),
        UI_TEST(the_selection_outlasts_scrolling_and_removal),
        UI_TEST(a_recycled_row_keeps_no_press_hover_or_tween),
        UI_TEST(a_dragged_row_keeps_its_index),
        UI_TEST(a_callback_may_change_or_destroy_anything),
        UI_TEST(a_clone_makes_rows_of_its_own),
        UI_TEST(lists_nest_and_moves_cross_both),
        UI_TEST(a_recycled_toggle_shows_its_new_value_at_once),
        UI_TEST(any_mix_of_input_and_changes_comes_to_rest_with_its_rows_bound),
#ifdef GESSO_TEXT
        UI_TEST(text_is_measured_again_when_it_or_the_width_changes),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
