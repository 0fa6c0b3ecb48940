#include "calls.h"

enum { ROWS = 100, ROW_HEIGHT = 20 };

static const gesso_frame_profile *profiled_frame(gesso_context *ui)
{
    frame(ui);
    const gesso_frame_profile *profile = gesso_last_frame_profile(ui);
    gesso_work sum = profile->other_work;
    for (uint32_t i = 0; i < profile->cause_count; i++) {
        gesso_work work = profile->causes[i].work;
        sum = (gesso_work){sum.nodes_measured + work.nodes_measured, sum.nodes_arranged + work.nodes_arranged,
                           sum.meshes_built + work.meshes_built, sum.texts_laid_out + work.texts_laid_out};
    }
    assert_int_equal(sum.nodes_measured, profile->stats.nodes_measured);
    assert_int_equal(sum.nodes_arranged, profile->stats.nodes_arranged);
    assert_int_equal(sum.meshes_built, profile->stats.meshes_built);
    assert_int_equal(sum.texts_laid_out, profile->stats.texts_laid_out);
    return profile;
}

// The content of a clipped list that shows its first 30 rows, each with two leaves. The profiler is left running.
static gesso_node add_list(gesso_context *ui)
{
    gesso_node viewport = add_node(ui, gesso_root(ui), 0, 0, 800, 600);
    gesso_node content = add_node(ui, viewport, 0, 600, 800, 0);
    assert_ok(gesso_node_set_pivot(ui, content, 0, 1));
    add_default(ui, viewport, gesso_rect_mask_2d_type());
    add_default(ui, content, gesso_vertical_layout_group_type());
    set_number(ui, content, "content_size_fitter.vertical_fit", GESSO_FIT_PREFERRED_SIZE);
    for (int i = 0; i < ROWS; i++) {
        gesso_node row = add_node(ui, content, 0, 0, 0, 0);
        add_default(ui, row, gesso_horizontal_layout_group_type());
        add_default(ui, add_element(ui, row, 50, ROW_HEIGHT), gesso_image_type());
        add_default(ui, add_element(ui, row, 50, ROW_HEIGHT), gesso_image_type());
    }
    frame(ui);
    assert_ok(gesso_profiler_start(ui, NULL));
    return content;
}

static gesso_node leaf_of(gesso_context *ui, gesso_node content, int32_t row)
{
    return gesso_node_child(ui, gesso_node_child(ui, content, row), 0);
}

static void there_is_no_profile_unless_it_runs(void **state)
{
    gesso_context *ui = *state;
    assert_null(gesso_last_frame_profile(ui));
    assert_int_equal(gesso_profiler_start(ui, &(gesso_profiler_config){0}), GESSO_ERROR_BAD_ARGUMENT);
    assert_ok(gesso_profiler_start(ui, NULL));
    assert_non_null(gesso_last_frame_profile(ui));
    gesso_profiler_stop(ui);
    assert_null(gesso_last_frame_profile(ui));
}

static void change_that_moves_the_list_is_told_from_those_that_do_not(void **state)
{
    gesso_context *ui = *state;
    gesso_node content = add_list(ui);
    assert_ok(gesso_node_set_color(ui, leaf_of(ui, content, 1), gesso_rgb(0xFF0000)));
    set_number(ui, leaf_of(ui, content, 2), "layout_element.preferred_height", ROW_HEIGHT - 5);
    set_number(ui, leaf_of(ui, content, 7), "layout_element.preferred_height", 2 * ROW_HEIGHT);
    const gesso_frame_profile *profile = profiled_frame(ui);
    assert_int_equal(profile->changed_nodes, 3);

    const gesso_cause *taller = &profile->causes[0];
    assert_int_equal(taller->node.id, leaf_of(ui, content, 7).id);
    assert_int_equal(taller->changes, GESSO_CHANGE_COMPONENT);
    assert_int_equal(taller->dirtied, GESSO_DIRTY_HEIGHT);
    assert_in_range(taller->work.nodes_arranged, ROWS, ROWS + 5);
    assert_int_equal(taller->work.meshes_built, 2);

    const gesso_cause *shorter = &profile->causes[1];
    assert_int_equal(shorter->node.id, leaf_of(ui, content, 2).id);
    assert_int_equal(shorter->work.nodes_measured, 2);
    assert_in_range(shorter->work.nodes_arranged, 1, 4);

    assert_int_equal(profile->causes[2].node.id, leaf_of(ui, content, 1).id);
    assert_memory_equal(&profile->causes[2].work, (&(gesso_work){.meshes_built = 1}), sizeof(gesso_work));
    assert_memory_equal(&profile->other_work, &(gesso_work){0}, sizeof(gesso_work));
}

static void scrolling_is_charged_with_the_rows_that_come_into_view(void **state)
{
    gesso_context *ui = *state;
    gesso_node content = add_list(ui);
    assert_ok(gesso_node_set_position(ui, content, 0, 600 + 3 * ROW_HEIGHT));
    const gesso_frame_profile *profile = profiled_frame(ui);
    assert_int_equal(profile->cause_count, 1);
    assert_int_equal(profile->causes[0].node.id, content.id);
    assert_int_equal(profile->causes[0].changes, GESSO_CHANGE_TRANSFORM);
    assert_memory_equal(&profile->causes[0].work, (&(gesso_work){.meshes_built = 6}), sizeof(gesso_work));
    assert_int_equal(profile->geometry_bytes, sizeof(gesso_vertex) * 4 * 6);
    assert_int_equal(profile->draw_calls, 1);
}

static void destroyed_node_is_named_by_its_parent_and_keeps_its_work(void **state)
{
    gesso_context *ui = *state;
    gesso_node content = add_list(ui);
    gesso_node row = gesso_node_child(ui, content, 3);
    assert_ok(gesso_node_destroy(ui, row));
    add_node(ui, gesso_root(ui), 0, 0, 1, 1);
    const gesso_frame_profile *profile = profiled_frame(ui);
    assert_int_equal(profile->changed_nodes, 2);
    assert_int_equal(profile->causes[0].node.id, row.id);
    assert_int_equal(profile->causes[0].parent.id, content.id);
    assert_int_equal(profile->causes[0].changes, GESSO_CHANGE_TREE);
    assert_true(profile->causes[0].work.nodes_arranged >= 2 * (ROWS - 1));
}

static void new_screen_size_is_charged_to_the_canvas(void **state)
{
    gesso_context *ui = *state;
    assert_ok(gesso_node_set_anchors(ui, add_image(ui, gesso_root(ui), 0, 0, 0, 0), 0, 0, 1, 1));
    frame(ui);
    assert_ok(gesso_profiler_start(ui, NULL));
    assert_ok(gesso_resize(ui, 640, 480));
    const gesso_frame_profile *profile = profiled_frame(ui);
    assert_int_equal(profile->cause_count, 1);
    assert_int_equal(profile->causes[0].node.id, gesso_root(ui).id);
    assert_int_equal(profile->causes[0].work.meshes_built, 1);
}

static void only_the_costliest_causes_are_listed(void **state)
{
    gesso_context *ui = *state;
    gesso_node content = add_list(ui);
    for (int i = 0; i < 25; i++) {
        assert_ok(gesso_node_set_color(ui, leaf_of(ui, content, i), gesso_rgb(0xFF0000)));
    }
    set_number(ui, leaf_of(ui, content, 90), "layout_element.preferred_height", 50);
    const gesso_frame_profile *profile = profiled_frame(ui);
    assert_int_equal(profile->changed_nodes, 26);
    assert_int_equal(profile->cause_count, GESSO_MOST_CAUSES);
    assert_int_equal(profile->causes[0].node.id, leaf_of(ui, content, 90).id);
    assert_int_equal(profile->other_work.meshes_built, 25 - 15);
}

static void texture_is_uploaded_whole_once_and_then_where_it_changes(void **state)
{
    static const uint8_t texels[16 * 8 * 4];
    gesso_context *ui = *state;
    assert_ok(gesso_profiler_start(ui, NULL));
    gesso_texture_info info = gesso_texture_info_default();
    info.width = 16;
    info.height = 8;
    info.pixels = texels;
    gesso_texture texture = gesso_texture_create(ui, &info);
    assert_int_equal(profiled_frame(ui)->texture_bytes, 16 * 8 * 4);
    assert_int_equal(profiled_frame(ui)->texture_bytes, 0);
    assert_ok(gesso_texture_update(ui, texture, (gesso_pixel_box){1, 1, 4, 3}, texels, 0));
    assert_int_equal(profiled_frame(ui)->texture_bytes, 3 * 2 * 4);
}

static double tick(void *user)
{
    return ++*(int *)user;
}

static void each_phase_is_timed_and_an_idle_frame_reads_no_clock(void **state)
{
    gesso_context *ui = *state;
    gesso_node content = add_list(ui);
    int ticks = 0;
    gesso_profiler_config config = gesso_profiler_config_default();
    config.clock = tick;
    config.clock_user = &ticks;
    assert_ok(gesso_profiler_start(ui, &config));
    set_number(ui, leaf_of(ui, content, 0), "layout_element.preferred_height", 50);
    const gesso_frame_profile *profile = profiled_frame(ui);
    for (int phase = 0; phase < GESSO_PHASE_COUNT; phase++) {
        assert_true(profile->seconds[phase] >= 1);
    }
    frame(ui);
    ticks = 0;
    profile = profiled_frame(ui);
    assert_int_equal(ticks, 0);
    assert_int_equal(profile->changed_nodes + profile->geometry_bytes + profile->stats.nodes_visited, 0);
    assert_near(profile->seconds[GESSO_PHASE_LAYOUT], 0, 0);
    assert_int_equal(profile->draw_calls, 1);
}

static void steady_frame_allocates_nothing(void **state)
{
    (void)state;
    counted_memory memory = {0};
    gesso_context *ui = create_counted(&memory);
    gesso_node content = add_list(ui);
    long calls = 0;
    for (int i = 0; i < 12; i++) {
        calls = i == 4 ? memory.calls : calls;
        set_number(ui, leaf_of(ui, content, 4), "layout_element.preferred_height", i % 2 ? 30 : 60);
        assert_int_equal(profiled_frame(ui)->cause_count, 1);
    }
    assert_int_equal(memory.calls, calls);
    gesso_destroy(ui);
    assert_int_equal(memory.blocks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(there_is_no_profile_unless_it_runs),
        UI_TEST(change_that_moves_the_list_is_told_from_those_that_do_not),
        UI_TEST(scrolling_is_charged_with_the_rows_that_come_into_view),
        UI_TEST(destroyed_node_is_named_by_its_parent_and_keeps_its_work),
        UI_TEST(new_screen_size_is_charged_to_the_canvas),
        UI_TEST(only_the_costliest_causes_are_listed),
        UI_TEST(texture_is_uploaded_whole_once_and_then_where_it_changes),
        UI_TEST(each_phase_is_timed_and_an_idle_frame_reads_no_clock),
        cmocka_unit_test(steady_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
