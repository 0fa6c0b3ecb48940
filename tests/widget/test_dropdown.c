// Dropdowns, built by hand as Unity's are and by the skin.
#include "input/drive.h"

static const char *const TEXTS[] = {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P"};
static const uint32_t CHANGED = GESSO_EVENT_BIT(GESSO_EVENT_VALUE_CHANGED);

// 100 by 30. Its template hangs below it, 150 high, with an item of 20 that has 3 below it and 5 above.
static gesso_node add_dropdown(gesso_context *ui, gesso_node parent, float y)
{
    static const gesso_option options[] = {{.text = "A"}, {.text = "B"}, {.text = "C"}};
    gesso_dropdown dropdown = gesso_dropdown_default();
    gesso_node node = add_widget(ui, parent, "Dropdown", gesso_dropdown_type(), (gesso_rect){100, y, 100, 30});
    dropdown.caption_text = gesso_node_create(ui, node, "Caption");
    assert_ok(gesso_node_set_size(ui, dropdown.caption_text, 100, 30));
    assert_ok(gesso_node_set_text(ui, dropdown.caption_text, "stale"));
    dropdown.list_template = gesso_node_create(ui, node, "Template");
    gesso_node content = gesso_node_create(ui, dropdown.list_template, "Content");
    for (int i = 0; i < 2; i++) {
        gesso_node part = i ? content : dropdown.list_template;
        assert_ok(gesso_node_set_anchors(ui, part, 0, (float)i, 1, (float)i));
        assert_ok(gesso_node_set_pivot(ui, part, 0.5F, 1));
        assert_ok(gesso_node_set_size_delta(ui, part, 0, i ? 28 : 150));
    }
    gesso_node item = add_widget(ui, content, "Item", gesso_toggle_type(), (gesso_rect){0, 3, 100, 20});
    dropdown.item_text = gesso_node_create(ui, item, "Label");
    assert_ok(gesso_node_set_size(ui, dropdown.item_text, 100, 20));
    assert_ok(gesso_node_set_text(ui, dropdown.item_text, ""));
    dropdown.options = (gesso_options){options, 3};
    dropdown.value = 1;
    assert_ok(gesso_dropdown_set(ui, node, &dropdown));
    return node;
}

static int32_t value_of(gesso_context *ui, gesso_node node)
{
    gesso_dropdown dropdown;
    assert_ok(gesso_dropdown_get(ui, node, &dropdown));
    return dropdown.value;
}

static void set_value(gesso_context *ui, gesso_node node, int32_t value)
{
    assert_ok(gesso_set(ui, node, "dropdown.value", &(gesso_value){.type = GESSO_PROPERTY_INT, .integer = value}));
}

static void assert_spans(gesso_context *ui, gesso_node node, double bottom, double top)
{
    gesso_vec2 corners[4];
    assert_true(gesso_node_corners(ui, node, corners));
    assert_near(corners[0].y, bottom, 0.001);
    assert_near(corners[1].y, top, 0.001);
}

static void click(gesso_context *ui, float x, float y)
{
    click_at(ui, x, y);
    run_frames(ui, 1);
}

static void the_value_is_clamped_and_drives_the_caption(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_dropdown(ui, gesso_root(ui), 400);
    run_frames(ui, 1);
    assert_string_equal(gesso_node_text(ui, gesso_find(ui, "Dropdown/Caption")), "B");
    assert_false(gesso_node_active(ui, gesso_find(ui, "Dropdown/Template")));
    set_value(ui, node, 9);
    set_value(ui, node, 2);
    assert_string_equal(gesso_node_text(ui, gesso_find(ui, "Dropdown/Caption")), "C");
    assert_events(ui, CHANGED, "value_changed:Dropdown ");
    assert_ok(gesso_set(ui, node, "dropdown.options", &(gesso_value){.type = GESSO_PROPERTY_OPTIONS}));
    set_value(ui, node, 0);
    assert_int_equal(value_of(ui, node), 2);
    assert_string_equal(gesso_node_text(ui, gesso_find(ui, "Dropdown/Caption")), "");
    assert_events(ui, CHANGED, "");
}

static void the_list_shrinks_to_its_items_and_a_click_chooses(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_dropdown(ui, gesso_root(ui), 400);
    click(ui, 150, 410);
    gesso_node list = gesso_dropdown_list(ui, node);
    assert_node(list, gesso_find(ui, "Dropdown/Dropdown List"));
    assert_spans(ui, list, 332, 400);
    assert_spans(ui, gesso_node_find(ui, list, "Content/Item 0: A"), 375, 395);
    assert_spans(ui, gesso_node_find(ui, list, "Content/Item 2: C"), 335, 355);
    assert_string_equal(gesso_node_text(ui, gesso_node_find(ui, list, "Content/Item 2: C/Label")), "C");
    assert_string_equal(gesso_node_name(ui, gesso_selected(ui)), "Item 1: B");
    run_frames(ui, 10);
    assert_ok(gesso_input_mouse_move(ui, 150, 340));
    run_frames(ui, 1);
    assert_string_equal(gesso_node_name(ui, gesso_selected(ui)), "Item 2: C");
    click(ui, 150, 340);
    assert_int_equal(value_of(ui, node), 2);
    assert_node(gesso_selected(ui), node);
    assert_int_equal(gesso_find(ui, "Blocker").id, 0);
    assert_true(gesso_node_exists(ui, list));
    run_frames(ui, 10);
    assert_false(gesso_node_exists(ui, list));
}

static void a_list_with_no_room_below_opens_above(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_dropdown(ui, gesso_root(ui), 60);
    assert_ok(gesso_dropdown_open(ui, node));
    assert_spans(ui, gesso_dropdown_list(ui, node), 90, 158);
}

static void the_blocker_and_cancel_close_it_unchanged(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_dropdown(ui, gesso_root(ui), 400);
    add_widget(ui, gesso_root(ui), "Behind", gesso_button_type(), (gesso_rect){500, 0, 100, 100});
    for (int by_key = 0; by_key < 2; by_key++) {
        assert_ok(gesso_dropdown_open(ui, node));
        assert_string_equal(gesso_node_name(ui, gesso_hit_test(ui, 550, 50)), "Blocker");
        if (by_key) {
            assert_ok(gesso_input_key(ui, GESSO_KEY_DOWN, 0, true));
            assert_ok(gesso_input_key(ui, GESSO_KEY_DOWN, 0, false));
            assert_ok(gesso_input_cancel(ui));
        } else {
            click_at(ui, 550, 50);
        }
        run_frames(ui, 12);
        assert_int_equal(gesso_dropdown_list(ui, node).id, 0);
        assert_int_equal(value_of(ui, node), 1);
        assert_node(gesso_selected(ui), node);
    }
}

static void a_long_list_opens_at_the_current_item(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = gesso_dropdown_create(ui, gesso_root(ui), TEXTS, 16, 12);
    assert_ok(gesso_dropdown_open(ui, node));
    run_frames(ui, 2);
    gesso_vec2 view[4];
    assert_true(gesso_node_corners(ui, gesso_find(ui, "Dropdown/Dropdown List/Scroll/Viewport"), view));
    assert_string_equal(gesso_node_name(ui, gesso_selected(ui)), "Item 12: M");
    assert_spans(ui, gesso_selected(ui), view[0].y, view[0].y + 36);
}

static void count_event(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)ui;
    (void)event;
    ++*(int *)user;
}

static void rebuild_dialog(gesso_context *ui, const gesso_event *event, void *user)
{
    assert_ok(gesso_node_destroy(ui, gesso_node_parent(ui, event->node)));
    gesso_node fresh = add_widget(ui, gesso_root(ui), "New", gesso_button_type(), (gesso_rect){0, 0, 800, 600});
    const int32_t strays[] = {GESSO_EVENT_POINTER_UP, GESSO_EVENT_CLICK, GESSO_EVENT_SELECT, GESSO_EVENT_SUBMIT};
    for (int i = 0; i < 4; i++) {
        assert_ok(gesso_on(ui, fresh, strays[i], count_event, user));
    }
}

static void choosing_an_item_may_destroy_the_dialog(void **state)
{
    gesso_context *ui = *state;
    int strays = 0;
    gesso_node dialog =
        add_widget(ui, gesso_root(ui), "Dialog", gesso_canvas_group_type(), (gesso_rect){0, 0, 800, 600});
    gesso_node node = add_dropdown(ui, dialog, 400);
    assert_ok(gesso_on(ui, node, GESSO_EVENT_VALUE_CHANGED, rebuild_dialog, &strays));
    click(ui, 150, 410);
    click(ui, 150, 340);
    assert_false(gesso_node_exists(ui, dialog));
    assert_int_equal(gesso_node_child_count(ui, gesso_root(ui)), 1); // The blocker has gone too.
    assert_int_equal(gesso_selected(ui).id, 0);
    run_frames(ui, 20);
    assert_int_equal(strays, 0);
    assert_true(gesso_seconds_until_update(ui) > 1000);
    click(ui, 150, 340);
    assert_int_equal(strays, 3);
}

static void hiding_or_cloning_an_open_dropdown_leaves_no_list(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_dropdown(ui, gesso_root(ui), 400);
    assert_ok(gesso_dropdown_open(ui, node));
    gesso_node copy = gesso_node_clone(ui, node, gesso_root(ui));
    assert_ok(gesso_node_set_active(ui, node, false));
    run_frames(ui, 1);
    assert_int_equal(gesso_node_child_count(ui, gesso_root(ui)), 2);
    assert_int_equal(gesso_node_child_count(ui, node), 2);
    assert_int_equal(gesso_node_child_count(ui, copy), 2);
    assert_ok(gesso_node_destroy(ui, node));
    set_value(ui, copy, 2);
    assert_string_equal(gesso_node_text(ui, gesso_node_child(ui, copy, 0)), "C");
}

static void destroying_the_list_or_the_blocker_closes_it(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_dropdown(ui, gesso_root(ui), 400);
    for (int part = 0; part < 2; part++) {
        assert_ok(gesso_dropdown_open(ui, node));
        run_frames(ui, 12);
        assert_ok(gesso_node_destroy(ui, gesso_find(ui, part ? "Blocker" : "Dropdown/Dropdown List")));
        run_frames(ui, 12);
        assert_int_equal(gesso_node_child_count(ui, gesso_root(ui)), 1);
        assert_int_equal(gesso_node_child_count(ui, node), 2);
        assert_node(gesso_selected(ui), node);
    }
    gesso_node holder = add_node(ui, gesso_root(ui), 0, 300, 100, 30);
    assert_ok(gesso_node_set_parent(ui, gesso_find(ui, "Dropdown/Template"), holder));
    assert_ok(gesso_dropdown_open(ui, node));
    run_frames(ui, 12);
    assert_ok(gesso_node_destroy(ui, holder));
    assert_node(gesso_hit_test(ui, 150, 410), gesso_find(ui, "Dropdown/Caption"));
}

static void an_open_list_follows_its_options(void **state)
{
    gesso_context *ui = *state;
    static const gesso_option options[] = {{.text = "C"}, {.text = "D"}};
    gesso_node node = add_dropdown(ui, gesso_root(ui), 400);
    assert_ok(gesso_dropdown_open(ui, node));
    run_frames(ui, 12);
    assert_ok(gesso_set(ui, node, "dropdown.options",
                        &(gesso_value){.type = GESSO_PROPERTY_OPTIONS, .options = options, .integer = 2}));
    run_frames(ui, 1);
    gesso_canvas_group group;
    assert_ok(gesso_canvas_group_get(ui, gesso_dropdown_list(ui, node), &group));
    assert_near(group.alpha, 1, 0);
    assert_spans(ui, gesso_dropdown_list(ui, node), 352, 400);
    assert_string_equal(gesso_node_text(ui, gesso_hit_test(ui, 150, 385)), "C");
    assert_string_equal(gesso_node_name(ui, gesso_selected(ui)), "Item 1: D");
}

static void a_resting_pointer_does_not_hold_the_keys_back(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = gesso_dropdown_create(ui, gesso_root(ui), TEXTS, 16, 0);
    assert_ok(gesso_dropdown_open(ui, node));
    gesso_vec2 corners[4];
    assert_true(gesso_node_corners(ui, gesso_selected(ui), corners));
    assert_ok(gesso_input_mouse_move(ui, corners[0].x + 20, corners[0].y + 10));
    run_frames(ui, 12);
    for (int i = 0; i < 15; i++) {
        assert_ok(gesso_input_key(ui, GESSO_KEY_DOWN, 0, true));
        assert_ok(gesso_input_key(ui, GESSO_KEY_DOWN, 0, false));
        run_frames(ui, 2);
    }
    assert_string_equal(gesso_node_name(ui, gesso_selected(ui)), "Item 15: P");
    assert_ok(gesso_input_mouse_move(ui, corners[0].x + 20, corners[0].y - 50));
    run_frames(ui, 1);
    assert_node(gesso_selected(ui),
                gesso_event_handler(ui, gesso_hit_test(ui, corners[0].x + 20, corners[0].y - 50), GESSO_EVENT_SELECT));
}

static void without_an_item_it_says_why_it_cannot_open(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_widget(ui, gesso_root(ui), "Bare", gesso_dropdown_type(), (gesso_rect){0, 0, 50, 50});
    assert_int_equal(gesso_dropdown_open(ui, node), GESSO_ERROR_BAD_ARGUMENT);
    assert_string_equal(gesso_error(ui),
                        "the dropdown 'Bare' cannot open: it needs a template with a toggle below it, as its item");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(the_value_is_clamped_and_drives_the_caption),
        UI_TEST(the_list_shrinks_to_its_items_and_a_click_chooses),
        UI_TEST(a_list_with_no_room_below_opens_above),
        UI_TEST(the_blocker_and_cancel_close_it_unchanged),
        UI_TEST(a_long_list_opens_at_the_current_item),
        UI_TEST(choosing_an_item_may_destroy_the_dialog),
        UI_TEST(hiding_or_cloning_an_open_dropdown_leaves_no_list),
        UI_TEST(destroying_the_list_or_the_blocker_closes_it),
        UI_TEST(an_open_list_follows_its_options),
        UI_TEST(a_resting_pointer_does_not_hold_the_keys_back),
        UI_TEST(without_an_item_it_says_why_it_cannot_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
