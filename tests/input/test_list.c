// Where a recycling list puts its rows.
#include "rows.h"

#include <math.h>
#include <string.h>

enum { MOST = 6000 };

static int lengths[MOST];

static gesso_list measured_list(test_list *list, int32_t count)
{
    uint32_t seed = 3;
    for (int i = 0; i < MOST; i++) {
        lengths[i] = 10 + (int)random_below(&seed, 70);
    }
    list->lengths = lengths;
    gesso_list values = list_of(count);
    values.measure_rows = true;
    return values;
}

static void only_the_rows_in_view_have_nodes(void **state)
{
    test_list list = {0};
    gesso_list values = list_of(1000000);
    values.spacing.y = 5;
    values.padding = (gesso_padding){.left = 3, .right = 7, .top = 10, .bottom = 20};
    make_list(*state, &list, values);
    run_frames(list.ui, 1);
    assert_int_equal(list.binds, 6);
    assert_in_view(&list, 0, 4);
    assert_on_screen(list.ui, gesso_list_node_at(list.ui, list.node, 1), 103, 205, 293, 245);
    assert_true(isinf(gesso_seconds_until_update(list.ui)));
    assert_ok(gesso_scroll_set_position(list.ui, list.node, GESSO_AXIS_Y, 0));
    assert_near(place_of(&list, 999999), 140, 0);
    assert_ok(gesso_list_scroll_to(list.ui, list.node, 500, GESSO_LIST_CENTER, false));
    assert_near(place_of(&list, 500), 75, 0);
    assert_ok(gesso_list_bind(list.ui, list.node, 0, NULL, NULL));
    assert_in_view(&list, 0, -1);
}

static void a_grid_fits_its_columns_and_keeps_its_place(void **state)
{
    test_list list = {0};
    gesso_list values = list_of(1001);
    values.columns = 0;
    values.spacing.x = 10;
    make_list(*state, &list, values);
    assert_ok(gesso_list_scroll_to(list.ui, list.node, 301, GESSO_LIST_START, false));
    assert_in_view(&list, 300, 314);
    assert_on_screen(list.ui, gesso_list_node_at(list.ui, list.node, 304), 170, 220, 230, 260);
    assert_ok(gesso_node_set_size(list.ui, list.node, 290, 200));
    assert_in_view(&list, 300, 324);
    assert_ok(gesso_list_scroll_to(list.ui, list.node, 1000, GESSO_LIST_START, false));
    assert_in_view(&list, 980, 1000);
}

// Drags a pixel at a time, and keeps one column of each picture.
static void film(gesso_context *ui, gesso_soft *soft, float toward, uint32_t columns[60][200])
{
    static uint32_t pixels[300][300];
    gesso_soft_target target = gesso_soft_target_default(pixels, 300, 300);
    touch_at(ui, GESSO_TOUCH_DOWN, 150, 150 - 20 * toward);
    for (int step = 0; step < 60; step++) {
        touch_at(ui, GESSO_TOUCH_MOVE, 150, 150 + (float)step * toward);
        assert_ok(gesso_soft_render(soft, gesso_get_draw_list(ui), &target));
        for (int y = 0; y < 200; y++) {
            columns[step][y] = pixels[y][150];
        }
    }
    touch_at(ui, GESSO_TOUCH_CANCEL, 0, 0);
}

static void the_far_end_drags_pixel_for_pixel_as_the_top_does(void **state)
{
    static uint32_t top[60][200];
    static uint32_t end[60][200];
    test_list list = {0};
    gesso_soft *soft = gesso_soft_create(NULL);
    assert_ok(gesso_resize(*state, 300, 300));
    make_list(*state, &list, list_of(100000000));
    set_number(list.ui, list.node, "scroll_rect.inertia", 0);
    set_number(list.ui, list.row, "button.transition", GESSO_TRANSITION_NONE);
    assert_ok(gesso_list_scroll_to(list.ui, list.node, 5, GESSO_LIST_START, false));
    film(list.ui, soft, -1, top);
    assert_ok(gesso_scroll_set_position(list.ui, list.node, GESSO_AXIS_Y, 0));
    film(list.ui, soft, -1, end);
    assert_near(place_of(&list, 99999995), 59, 0);
    assert_memory_equal(top, end, sizeof top);
    for (int step = 1; step < 60; step++) {
        assert_memory_equal(&end[step][2], &end[step - 1][1], 197 * sizeof(uint32_t)); // But for the clip's edges.
        assert_memory_not_equal(end[step], end[step - 1], sizeof end[0]);
    }
    gesso_soft_destroy(soft);
}

static void it_flings_stretches_and_drives_a_bar(void **state)
{
    test_list list = {0};
    make_list(*state, &list, measured_list(&list, MOST));
    gesso_context *ui = list.ui;
    gesso_node bar = add_widget(ui, gesso_root(ui), "Bar", gesso_scrollbar_type(), (gesso_rect){400, 0, 20, 200});
    assert_ok(gesso_set(ui, list.node, "scroll_rect.vertical_scrollbar",
                        &(gesso_value){.type = GESSO_PROPERTY_NODE, .id = bar.id}));
    run_frames(ui, 1);
    set_number(ui, bar, "scrollbar.value", 0);
    assert_near(place_of(&list, MOST - 1), 200 - lengths[MOST - 1], 0);
    assert_ok(gesso_list_scroll_to(ui, list.node, MOST - 20, GESSO_LIST_START, false));
    run_frames(ui, 1);
    assert_ok(gesso_scroll_set_velocity(ui, list.node, 0, 4000));
    double most_stretch = 0;
    for (int i = 0; i < 120; i++) {
        run_frames(ui, 1);
        if (gesso_list_node_at(ui, list.node, MOST - 1).id) {
            most_stretch = fmax(most_stretch, 200 - lengths[MOST - 1] - place_of(&list, MOST - 1));
        }
    }
    run_to_rest(ui);
    assert_true(most_stretch > 10);
    assert_near(place_of(&list, MOST - 1), 200 - lengths[MOST - 1], 0.01);
    assert_ok(gesso_list_scroll_to(ui, list.node, 3000, GESSO_LIST_END, true));
    run_frames(ui, 2);
    assert_int_equal(gesso_list_node_at(ui, list.node, 3000).id, 0);
    run_to_rest(ui);
    assert_near(place_of(&list, 3000), 200 - lengths[3000], 0.001);
    gesso_scrollbar values;
    assert_ok(gesso_scrollbar_get(ui, bar, &values));
    assert_near(values.value, 0.5, 0.01);
}

static void a_chat_sticks_to_its_end_only_while_it_is_there(void **state)
{
    test_list list = {0};
    gesso_list values = measured_list(&list, 1);
    values.stick_to_end = true;
    make_list(*state, &list, values);
    gesso_context *ui = list.ui;
    for (int32_t count = 1; count < 40; count++) {
        assert_ok(gesso_list_insert(ui, list.node, count, 1));
        run_frames(ui, 1);
        assert_true(count < 10 || place_of(&list, count) == 200 - lengths[count]);
    }
    lengths[39] = 90;
    assert_ok(gesso_list_refresh(ui, list.node, 39, 1));
    assert_near(place_of(&list, 39), 110, 0);
    assert_ok(gesso_input_mouse_move(ui, 150, 150));
    assert_ok(gesso_input_wheel(ui, 0, 30));
    run_frames(ui, 1);
    assert_ok(gesso_list_insert(ui, list.node, 40, 5));
    run_to_rest(ui);
    assert_near(place_of(&list, 39), 140, 0);
}

// The model is the data, and the place of the first row in view.
typedef struct model {
    int32_t count, first;
    int place;
} model;

static void settle_model(model *view)
{
    int below = view->place;
    for (int32_t i = view->first; i < view->count; i++) {
        below += lengths[i];
    }
    view->place += below < 200 ? 200 - below : 0;
    while (view->first > 0 && view->place > 0) {
        view->place -= lengths[--view->first];
    }
    view->place = view->first == 0 && view->place > 0 ? 0 : view->place;
    while (view->first + 1 < view->count && view->place + lengths[view->first] <= 0) {
        view->place += lengths[view->first++];
    }
}

static void edit(const test_list *list, model *view, uint32_t *seed, bool inserts)
{
    int32_t near = view->first + (int32_t)random_below(seed, 12) - 6;
    int32_t at = random_below(seed, 2) && near >= 0 && near < view->count
                     ? near
                     : (int32_t)random_below(seed, (uint32_t)view->count);
    int32_t count = 1 + (int32_t)random_below(seed, 9);
    if (inserts && view->count + count <= MOST) {
        memmove(&lengths[at + count], &lengths[at], (size_t)(view->count - at) * sizeof(int));
        assert_ok(gesso_list_insert(list->ui, list->node, at, count));
        view->first += at <= view->first ? count : 0;
        view->count += count;
    } else if (at + count < view->count) {
        memmove(&lengths[at], &lengths[at + count], (size_t)(view->count - at - count) * sizeof(int));
        assert_ok(gesso_list_remove(list->ui, list->node, at, count));
        view->first -= at + count <= view->first ? count : (at < view->first ? view->first - at : 0);
        view->count -= count;
    }
}

static void act(const test_list *list, model *view, uint32_t *seed)
{
    uint32_t action = random_below(seed, 10);
    if (action < 4) {
        edit(list, view, seed, action < 2);
    } else if (action == 4) {
        view->first = (int32_t)random_below(seed, (uint32_t)view->count);
        view->place = 0;
        assert_ok(gesso_list_scroll_to(list->ui, list->node, view->first, GESSO_LIST_START, false));
    } else if (action == 5) {
        int32_t index = view->first + 1 + (int32_t)random_below(seed, 4);
        lengths[index % MOST] = 10 + (int)random_below(seed, 70);
        assert_ok(gesso_list_refresh(list->ui, list->node, index % MOST, 1));
    } else {
        int by = (int)random_below(seed, 121) - 60;
        view->place += by;
        assert_ok(gesso_input_wheel(list->ui, 0, (float)(list->horizontal ? -by : by)));
    }
}

static void seeded_changes_agree_with_a_model(void **state)
{
    gesso_context *ui = *state;
    for (uint32_t seed = 1, run = 0; run < 4; run++) {
        test_list list = {0};
        model view = {.count = run < 2 ? 5000 : 30};
        gesso_list values = measured_list(&list, view.count);
        values.horizontal = run % 2;
        make_list(ui, &list, values);
        set_number(ui, list.node, "scroll_rect.movement_type", GESSO_MOVEMENT_CLAMPED);
        assert_ok(gesso_input_mouse_move(ui, 150, 150));
        run_frames(ui, 1);
        for (int turn = 0; turn < 1500; turn++) {
            act(&list, &view, &seed);
            run_frames(ui, 1);
            settle_model(&view);
            int32_t index = view.first;
            for (int place = view.place; place < 200 && index < view.count; place += lengths[index++]) {
                assert_near(place_of(&list, index), place, 0);
            }
            assert_in_view(&list, view.first, index - 1);
        }
        assert_ok(gesso_node_destroy(ui, list.node));
    }
}

static void steady_scrolling_allocates_nothing(void **state)
{
    (void)state;
    for (int is_measured = 0; is_measured < 2; is_measured++) {
        counted_memory memory = {0};
        test_list list = {0};
        gesso_list values = is_measured ? measured_list(&list, MOST) : list_of(1000000);
        for (int i = 20; i < MOST; i++) {
            lengths[i] = lengths[i - 20];
        }
        make_list(create_counted(&memory), &list, values);
        assert_ok(gesso_input_mouse_move(list.ui, 150, 150));
        long calls = 0;
        for (int i = 0; i < 1000; i++) {
            calls = i == 400 ? memory.calls : calls;
            assert_ok(gesso_input_wheel(list.ui, 0, -37));
            run_frames(list.ui, 1);
        }
        assert_true(list.binds > 700);
        assert_int_equal(memory.calls, calls);
        gesso_destroy(list.ui);
    }
}

#ifdef GESSO_TEXT
static void bind_words(gesso_context *ui, const gesso_list_row *row, void *user)
{
    (void)user;
    static const char words[] = "The quick brown fox jumps over it";
    assert_ok(gesso_node_set_text(ui, gesso_node_child(ui, row->node, 0), words + (size_t)row->index % 11 * 3));
    assert_string_equal(gesso_node_text(ui, gesso_node_child(ui, row->node, 0)), words + (size_t)row->index % 11 * 3);
}

static void binding_texts_allocates_nothing_once_rows_have_held_the_longest(void **state)
{
    (void)state;
    counted_memory memory = {0};
    test_list list = {0};
    make_list(create_counted(&memory), &list, list_of(0));
    assert_ok(gesso_node_set_text(list.ui, gesso_node_create(list.ui, list.row, "Label"), ""));
    assert_ok(gesso_list_bind(list.ui, list.node, 1000000, bind_words, NULL));
    assert_ok(gesso_input_mouse_move(list.ui, 150, 150));
    long calls = 0;
    for (int i = 0; i < 1000; i++) {
        calls = i == 700 ? memory.calls : calls;
        assert_ok(gesso_input_wheel(list.ui, 0, -37));
        run_frames(list.ui, 1);
    }
    assert_int_equal(memory.calls, calls);
    gesso_destroy(list.ui);
    assert_int_equal(memory.blocks, 0);
}
#endif

static void it_recovers_from_any_failed_allocation(void **state)
{
    (void)state;
    for (long fails = 1, calls = 1; fails <= calls; fails++) {
        counted_memory memory = {0};
        test_list list = {0};
        make_list(create_counted(&memory), &list, measured_list(&list, 500));
        assert_ok(gesso_list_scroll_to(list.ui, list.node, 200, GESSO_LIST_START, false));
        long before = memory.calls;
        memory.fail_at = before + fails;
        gesso_update(list.ui, 0);
        calls = memory.calls - before;
        memory.fail_at = 0;
        assert_ok(gesso_list_refresh(list.ui, list.node, 0, INT32_MAX));
        run_frames(list.ui, 1);
        assert_near(place_of(&list, 201), lengths[200], 0);
        gesso_destroy(list.ui);
        assert_int_equal(memory.blocks, 0);
    }
}

static void a_short_jump_to_the_end_gets_past_rows_that_are_longer_than_thought(void **state)
{
    test_list list = {0};
    make_list(*state, &list, measured_list(&list, 14));
    for (int i = 0; i < 14; i++) {
        lengths[i] = i < 12 ? 20 : 150;
    }
    assert_ok(gesso_scroll_set_position(list.ui, list.node, GESSO_AXIS_Y, 0));
    assert_near(place_of(&list, 13), 50, 0);
}

static void a_list_that_fits_only_beside_its_bar_comes_to_rest(void **state)
{
    test_list list = {0};
    gesso_list values = list_of(1);
    values.measure_rows = true;
    make_list(*state, &list, values);
    gesso_context *ui = list.ui;
    gesso_scroll_rect scroll;
    assert_ok(gesso_scroll_rect_get(ui, list.node, &scroll));
    scroll.viewport = add_node(ui, list.node, 0, 0, 200, 200);
    scroll.vertical_scrollbar = add_widget(ui, list.node, "Bar", gesso_scrollbar_type(), (gesso_rect){180, 0, 20, 200});
    scroll.vertical_scrollbar_visibility = GESSO_SCROLLBAR_AUTO_HIDE_AND_EXPAND_VIEWPORT;
    assert_ok(gesso_node_set_parent(ui, scroll.content, scroll.viewport));
    assert_ok(gesso_scroll_rect_set(ui, list.node, &scroll));
    set_number(ui, list.row, "aspect_ratio_fitter.aspect_mode", GESSO_ASPECT_WIDTH_CONTROLS_HEIGHT);
    set_number(ui, list.row, "aspect_ratio_fitter.aspect_ratio", 0.9375F);
    run_to_rest(ui);
    assert_on_screen(ui, gesso_list_node_at(ui, list.node, 0), 100, 108, 280, 300);
}

static void wrong_ranges_are_refused(void **state)
{
    test_list list = {0};
    make_list(*state, &list, measured_list(&list, 10));
    gesso_context *ui = list.ui;
    assert_int_equal(gesso_list_insert(ui, list.node, 11, 1), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_list_insert(ui, list.node, 0, 1 << 24), GESSO_ERROR_LIMIT);
    assert_int_equal(gesso_list_remove(ui, list.node, 5, 6), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_list_remove(ui, list.node, 5, INT32_MIN), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_list_scroll_to(ui, list.node, 10, GESSO_LIST_START, false), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_list_refresh(ui, list.row, 0, 1), GESSO_ERROR_NOT_FOUND);
    assert_near(place_of(&list, 1), lengths[0], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(only_the_rows_in_view_have_nodes),
        UI_TEST(a_grid_fits_its_columns_and_keeps_its_place),
        UI_TEST(the_far_end_drags_pixel_for_pixel_as_the_top_does),
        UI_TEST(it_flings_stretches_and_drives_a_bar),
        UI_TEST(a_chat_sticks_to_its_end_only_while_it_is_there),
        UI_TEST(seeded_changes_agree_with_a_model),
        cmocka_unit_test(steady_scrolling_allocates_nothing),
#ifdef GESSO_TEXT
        cmocka_unit_test(binding_texts_allocates_nothing_once_rows_have_held_the_longest),
#endif
        cmocka_unit_test(it_recovers_from_any_failed_allocation),
        UI_TEST(a_short_jump_to_the_end_gets_past_rows_that_are_longer_than_thought),
        UI_TEST(a_list_that_fits_only_beside_its_bar_comes_to_rest),
        UI_TEST(wrong_ranges_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
