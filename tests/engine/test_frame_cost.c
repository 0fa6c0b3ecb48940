// A frame costs what changed plus what is visible. These count the work; the benchmark times it.
#include "build.h"

enum { ROWS = 1000, LEAVES = 9, ROW_HEIGHT = 20, ROWS_IN_VIEW = 600 / ROW_HEIGHT };

// Returns the content of a clipped list that is scrolled to its middle row.
static gesso_node add_list(gesso_context *ui)
{
    gesso_node viewport = add_node(ui, gesso_root(ui), 0, 0, 800, 600);
    gesso_node content = add_node(ui, viewport, 0, -0.5F * ROWS * ROW_HEIGHT, 800, 0);
    add_default(ui, viewport, gesso_rect_mask_2d_type());
    add_default(ui, content, gesso_vertical_layout_group_type());
    set_number(ui, content, "content_size_fitter.vertical_fit", GESSO_FIT_PREFERRED_SIZE);
    for (int i = 0; i < ROWS; i++) {
        gesso_node row = add_image(ui, content, 0, 0, 0, 0);
        add_default(ui, row, gesso_horizontal_layout_group_type());
        for (int j = 0; j < LEAVES; j++) {
            add_default(ui, add_element(ui, row, 50, ROW_HEIGHT), gesso_image_type());
        }
    }
    assert_int_equal(frame(ui)->item_count, ROWS_IN_VIEW * (LEAVES + 1));
    return content;
}

static gesso_node visible_leaf(gesso_context *ui, gesso_node content)
{
    return gesso_node_child(ui, gesso_node_child(ui, content, ROWS / 2 - 5), 2);
}

static void idle_frame_does_no_work(void **state)
{
    gesso_context *ui = *state;
    add_list(ui);
    assert_in_range(gesso_last_frame_stats(ui).meshes_built, 1, (ROWS_IN_VIEW + 2) * (LEAVES + 1));
    frame(ui);
    gesso_frame_stats stats = gesso_last_frame_stats(ui);
    assert_memory_equal(&stats, &(gesso_frame_stats){0}, sizeof stats);
}

static void one_leaf_lays_out_only_its_row(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, visible_leaf(ui, add_list(ui)), "layout_element.preferred_width", 60);
    const gesso_draw_list *list = frame(ui);
    gesso_frame_stats stats = gesso_last_frame_stats(ui);
    assert_int_equal(stats.nodes_measured, 2);
    assert_int_equal(stats.nodes_arranged, LEAVES + 4); // With the row, the content, the viewport and the root.
    assert_int_equal(stats.meshes_built, LEAVES);
    for (uint32_t i = 0; i < list->damage_count; i++) {
        assert_int_equal(list->damage[i].bottom - list->damage[i].top, ROW_HEIGHT);
    }
}

static void change_that_alters_no_offer_stops_climbing(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, visible_leaf(ui, add_list(ui)), "layout_element.preferred_height", ROW_HEIGHT - 5);
    frame(ui);
    assert_int_equal(gesso_last_frame_stats(ui).nodes_measured, 2);
    assert_in_range(gesso_last_frame_stats(ui).nodes_arranged, 1, LEAVES + 4);
}

static void scrolling_builds_only_the_row_that_comes_into_view(void **state)
{
    gesso_context *ui = *state;
    gesso_node content = add_list(ui);
    gesso_vec2 offset = item_of(ui, visible_leaf(ui, content))->offset;
    gesso_node_set_position(ui, content, 0, (1 - 0.5F * ROWS) * ROW_HEIGHT);
    frame(ui);
    gesso_frame_stats stats = gesso_last_frame_stats(ui);
    assert_true(stats.nodes_measured == 0 && stats.nodes_arranged == 0);
    assert_int_equal(stats.meshes_built, LEAVES + 1);
    assert_in_range(stats.nodes_visited, 1, 2 * ROWS_IN_VIEW + 2 * LEAVES); // No leaf of a row that stays in view.
    assert_true(item_of(ui, visible_leaf(ui, content))->offset.y == offset.y);
}

static void changing_one_graphic_visits_no_other(void **state)
{
    gesso_context *ui = *state;
    gesso_node leaf = visible_leaf(ui, add_list(ui));
    assert_ok(gesso_node_set_color(ui, leaf, gesso_rgb(0x102030)));
    const gesso_draw_list *list = frame(ui);
    assert_int_equal(gesso_last_frame_stats(ui).nodes_visited, 1);
    assert_int_equal(list->damage_count, 1);
    assert_memory_equal(list->damage, &item_of(ui, leaf)->bounds, sizeof *list->damage);
    for (uint32_t i = 0; i < list->item_count; i++) {
        bool is_leaf = list->items[i].node.id == leaf.id;
        assert_int_equal(list->items[i].flags, is_leaf ? GESSO_ITEM_NEW_GEOMETRY | GESSO_ITEM_CHANGED : 0);
    }
}

static void changes_that_nothing_shows_visit_only_their_nodes(void **state)
{
    gesso_context *ui = *state;
    add_list(ui);
    gesso_node bare = add_node(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_node hidden = add_node(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_node image = add_image(ui, hidden, 0, 0, 10, 10);
    assert_ok(gesso_node_set_active(ui, hidden, false));
    frame(ui);
    assert_ok(gesso_node_set_position(ui, bare, 5, 5));
    assert_ok(gesso_node_set_color(ui, image, gesso_rgb(0)));
    assert_int_equal(frame(ui)->damage_count, 0);
    assert_int_equal(gesso_last_frame_stats(ui).nodes_visited, 2);
}

static void nested_fitters_settle_in_one_linear_update(void **state)
{
    gesso_context *ui = *state;
    enum { DEPTH = 200 };
    gesso_node outer = add_node(ui, gesso_root(ui), 0, 0, 100, 0);
    gesso_node node = outer;
    for (int i = 0; i < DEPTH; i++) {
        set_number(ui, node, "vertical_layout_group.child_control_height", 0);
        set_number(ui, node, "vertical_layout_group.padding.top", 1);
        set_number(ui, node, "content_size_fitter.vertical_fit", GESSO_FIT_PREFERRED_SIZE);
        node = add_node(ui, node, 0, 0, 100, 10);
    }
    frame(ui);
    gesso_node_set_size(ui, node, 100, 30);
    frame(ui);
    assert_on_screen(ui, outer, 0, 0, 100, DEPTH + 30);
    assert_in_range(gesso_last_frame_stats(ui).nodes_arranged, DEPTH, 2 * DEPTH + 4);
}

static void steady_frames_allocate_nothing(void **state)
{
    (void)state;
    counted_memory memory = {0};
    gesso_context *ui = create_counted(&memory);
    assert_ok(gesso_resize(ui, 800, 600));
    gesso_node content = add_list(ui);
    long warmed_up = 0;
    for (int i = 0; i < 300; i++) {
        warmed_up = i < 50 ? memory.calls : warmed_up;
        gesso_node_set_position(ui, content, 0, -9000 - 7 * (float)i);
        gesso_node_set_size_delta(ui, content, 800 - (float)(i % 9), 0);
        set_number(ui, visible_leaf(ui, content), "image.color", (float)(i % 2));
        frame(ui);
    }
    assert_int_equal(memory.calls, warmed_up);
    gesso_destroy(ui);
    assert_int_equal(memory.blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(idle_frame_does_no_work),
        UI_TEST(one_leaf_lays_out_only_its_row),
        UI_TEST(change_that_alters_no_offer_stops_climbing),
        UI_TEST(scrolling_builds_only_the_row_that_comes_into_view),
        UI_TEST(changing_one_graphic_visits_no_other),
        UI_TEST(changes_that_nothing_shows_visit_only_their_nodes),
        UI_TEST(nested_fitters_settle_in_one_linear_update),
        UI_TEST(steady_frames_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
