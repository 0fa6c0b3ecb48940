// Each allocation fails in turn while files are loaded and trees are reviewed.
#include "stage.h"
#include "unity_text/fonts.h"

#include <string.h>

static const char SCENE[] = "gesso: 1\n"
                            "textures: {art: {file: Art.png}}\n"
                            "root:\n"
                            "  name: Canvas\n"
                            "  children:\n"
                            "    - {name: Art, size_delta: [40, 40], raw_image: {texture: art}}\n"
                            "    - {name: Go, skin: button, label: l, size_delta: [30, 20]}\n";

static uint32_t stripes(int x, int y)
{
    return (x + y) % 2 ? 0xFF8000FF : 0x0080FF80;
}

static int write_project(void **state)
{
    int failed = make_project(state);
    project *game = *state;
    write_picture(game, "Art.png", GUID_B, 4, 4, stripes, "");
    write_file(game, "Scene.gesso.yaml", SCENE);
    write_font_asset(game, "Blocks.asset", GUID_C, "Blocks", ONE_CHARACTER(65, 6));
    start_file(game, "Item.prefab", GUID_A);
    add_rect(game, 10, "Item", 0, 2, "  m_SizeDelta: {x: 30, y: 30}\n");
    add_script(game, IMAGE, 12, 10, "  m_Sprite: {fileID: 21300000, guid: " GUID_B ", type: 3}\n");
    add_script(game, GUID_D, 13, 10, "");
    add_rect(game, 20, "Label", 11, 1, "");
    add_script(game, TEXT_MESH_PRO, 22, 20, USES_FONT(GUID_C) "  m_text: A\n");
    start_file(game, "Screen.prefab", NULL);
    add_instance(game, 0x1000, GUID_A, 0, SET(12, "m_Color.a", "0.5"), "");
    return failed;
}

static void load_twice(trial *run, const char *path)
{
    start_trial(run);
    let_memory_fail(run);
    gesso_load_options options = ((const project *)run->given)->options;
    gesso_allocator allocator = counted_allocator(&run->memory);
    RETRY(run, (options.cache = gesso_load_cache_create(&allocator, 1 << 20)) ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY);
    gesso_load_report report;
    RETRY(run, gesso_load(run->ui, path, &options, &report));
    digest_number(run, report.notice_count);
    digest_number(run, report.remark_count);
    gesso_load_report_free(run->ui, &report);
    gesso_node model;
    RETRY_MAKE(run, model, gesso_load_template(run->ui, path, &options));
    gesso_load_cache_destroy(options.cache);
    gesso_node copy;
    RETRY_MAKE(run, copy, gesso_node_instantiate(run->ui, model, gesso_root(run->ui)));
    RETRY(run, gesso_node_set_position(run->ui, copy, 20, 10));
    digest_number(run, (uint64_t)gesso_node_child_count(run->ui, gesso_world(run->ui)));
    // Drawing has tests of its own.
    run->memory.fail_at = memory_has_failed(run) ? run->memory.fail_at : 0;
    digest_number(run, picture_at_rest(run));
}

static void load_scene(trial *run)
{
    load_twice(run, "/game/Assets/Scene.gesso.yaml");
}

static void load_prefab(trial *run)
{
    load_twice(run, "/game/Assets/Screen.prefab");
}

static void scenes_and_prefabs_through_a_cache(void **state)
{
    assert_true(fail_each_allocation("a scene", load_scene, *state) > 20);
    assert_true(fail_each_allocation("a prefab", load_prefab, *state) > 20);
}

static bool take_any_value(void *user, const gesso_file_value *value)
{
    (void)value;
    return ++*(uint32_t *)user > 0;
}

static void use_small_readers(trial *run)
{
    static const char values[] = "../examples/settings.replay.yaml";
    start_trial(run);
    add_picture(run, gesso_root(run->ui), 20, 20);
    let_memory_fail(run);
    project *game = (project *)run->given;
    gesso_replay_options options = gesso_replay_options_default();
    options.files = game->options.files;
    RETRY(run, gesso_replay(run->ui, "/game/Assets/Play.yaml", &options));
    uint32_t count;
    RETRY(run, (count = 0, gesso_read_values(run->ui, values, NULL, take_any_value, &count)));
    digest_number(run, count);
    RETRY(run, gesso_set_from_text(run->ui, "Picture:hit_shape.polygon.points", "[[0, 0], [5, 0], [0, 5]]"));
    RETRY(run, gesso_set_from_text(run->ui, "Picture:shadow", "{effect_distance: [3, 3]}"));
    uint8_t texels[4 * 4 * 4] = {1, 2, 3, 4, 5};
    RETRY(run, (write_file(game, "Out.png", ""),
                gesso_picture_encode_png(run->ui, &(gesso_picture){4, 4, texels}, append_bytes, game)));
    const project_file *png = &game->files[game->file_count - 1];
    gesso_picture picture;
    RETRY(run, gesso_picture_decode(run->ui, png->bytes, png->size, &picture));
    assert_memory_equal(picture.pixels, texels, sizeof texels);
    gesso_picture_free(run->ui, &picture);
    digest_number(run, picture_at_rest(run));
}

static void scripts_values_and_pictures(void **state)
{
    write_file(*state, "Play.yaml",
               "- {pointer: Picture, click: left, set: {\"Picture:z\": 1}, expect: {\"Picture:z\": 1}}");
    assert_true(fail_each_allocation("the small readers", use_small_readers, *state) > 10);
}

// Has a hidden panel in a scroll view, and a text that does not fit. Returns the panel.
static gesso_node start_with_faulty_screen(trial *run)
{
    start_trial(run);
    gesso_node view = add_stage(run, gesso_scroll_rect_type());
    gesso_node hidden = add_picture(run, gesso_skin_content(run->ui, view), 30, 30);
    set_number(run->ui, hidden, "layout_element.min_height", 30);
    set_number(run->ui, hidden, "canvas_group.alpha", 0);
    gesso_node label = gesso_node_create(run->ui, hidden, "Label");
    assert_ok(gesso_node_set_text(run->ui, label, "l l l"));
    set_number(run->ui, label, "text.overflow_mode", GESSO_TEXT_TRUNCATE);
    add_default(run->ui, add_picture(run, gesso_root(run->ui), 9, 9), gesso_mask_type());
    assert_ok(gesso_node_set_size(run->ui, label, 10, 10));
    assert_ok(gesso_node_set_active(run->ui, hidden, false));
    picture_at_rest(run);
    return hidden;
}

static void reveal_panel(trial *run)
{
    gesso_node hidden = start_with_faulty_screen(run);
    set_number(run->ui, hidden, "scale", 0);
    let_memory_fail(run);
    gesso_hidden_panels panels;
    RETRY(run, gesso_find_hidden_panels(run->ui, true, &panels));
    digest_number(run, panels.count);
    gesso_hidden_panels_free(run->ui, &panels);
    gesso_reveal reveal;
    RETRY(run, gesso_node_reveal(run->ui, hidden, &reveal));
    digest_number(run, picture_hash(run, &reveal.list));
    RETRY(run, gesso_reveal_undo(run->ui, &reveal));
    digest_number(run, picture_at_rest(run));
}

// Putting a translated text back takes memory, so if none is to be had, that is left to the caller.
static gesso_result lint_from_source_text(trial *run, gesso_node label, const gesso_lint_options *options,
                                          gesso_lint_report *report)
{
    gesso_result result = run->refusals ? gesso_node_set_text(run->ui, label, "l l l") : GESSO_OK;
    return result == GESSO_OK ? gesso_lint(run->ui, options, report) : result;
}

static void lint_screen(trial *run)
{
    gesso_node hidden = start_with_faulty_screen(run);
    let_memory_fail(run);
    gesso_lint_options options = gesso_lint_options_default();
    options.sizes = &(gesso_lint_size){64, 48};
    options.size_count = 1;
    options.languages = &(gesso_lint_language){"xx", &(gesso_translation){"l l l", "ll ll ll"}, 1};
    options.language_count = 1;
    gesso_lint_report report = {0};
    RETRY(run, lint_from_source_text(run, gesso_node_child(run->ui, hidden, 0), &options, &report));
    assert_true(report.finding_count > 0);
    for (uint32_t i = 0; i < report.finding_count; i++) {
        digest_text(run, report.findings[i].message);
    }
    gesso_lint_report_free(run->ui, &report);
    digest_number(run, picture_at_rest(run));
    digest_text(run, gesso_node_text(run->ui, gesso_node_child(run->ui, hidden, 0)));
}

static void measure_and_compare(trial *run)
{
    trial before = {0};
    start_with_faulty_screen(&before);
    gesso_node hidden = start_with_faulty_screen(run);
    assert_ok(gesso_node_set_name(run->ui, gesso_node_child(run->ui, hidden, 0), "Title"));
    assert_ok(gesso_node_set_text(run->ui, gesso_node_child(run->ui, hidden, 0), "l"));
    add_picture(run, gesso_root(run->ui), 5, 5);
    picture_at_rest(run);
    let_memory_fail(run);
    gesso_unity_estimate estimate;
    RETRY(run, gesso_estimate_unity_calls(run->ui, &estimate));
    digest_number(run, estimate.call_count);
    gesso_unity_estimate_free(run->ui, &estimate);
    gesso_overdraw overdraw;
    RETRY(run, gesso_measure_overdraw(run->ui, NULL, &overdraw));
    digest_number(run, overdraw.layers);
    gesso_diff diff;
    RETRY(run, gesso_diff_trees(before.ui, run->ui, &diff));
    for (uint32_t i = 0; i < diff.change_count; i++) {
        digest_number(run, diff.changes[i].kinds);
        digest_number(run, diff.changes[i].property_count);
    }
    gesso_diff_free(&diff);
    digest_number(run, picture_at_rest(run));
    end_trial(&before);
}

static void revealing(void **state)
{
    (void)state;
    assert_true(fail_each_allocation("revealing", reveal_panel, NULL) > 10);
}

static void linting(void **state)
{
    (void)state;
    assert_true(fail_each_allocation("linting", lint_screen, NULL) > 10);
}

static void measuring_and_comparing(void **state)
{
    (void)state;
    assert_true(fail_each_allocation("comparing", measure_and_compare, NULL) > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(scenes_and_prefabs_through_a_cache, write_project, free_project),
        PROJECT_TEST(scripts_values_and_pictures),
        cmocka_unit_test(revealing),
        cmocka_unit_test(linting),
        cmocka_unit_test(measuring_and_comparing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
