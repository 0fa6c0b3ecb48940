// gesso_lint() as a host calls it. The rules themselves are tested through the command.
#include "project.h"

#include <gesso/gesso.h>

static const gesso_translation words[] = {{"Go", "Jetzt geht es endlich los, und zwar sofort"}};
static const gesso_lint_language german = {"de", words, 1};

static void write_popup(project *game)
{
    start_file(game, "Popup.prefab", NULL);
    add_rect(game, 10, "Popup", 0, 2, "");
    add_script(game, IMAGE, 12, 10, "");
    add_script(game, MASK, 13, 10, "");
    add_rect(game, 20, "Icon", 11, 1, "");
    add_script(game, IMAGE, 22, 20, "  m_Sprite: {fileID: 21300000, guid: " GUID_B ", type: 3}\n");
}

static gesso_node add_hidden_label(gesso_context *ui)
{
    gesso_node label = gesso_node_create(ui, gesso_root(ui), "Label");
    assert_int_equal(gesso_node_set_text(ui, label, "Go"), GESSO_OK);
    assert_int_equal(gesso_node_set_active(ui, label, false), GESSO_OK);
    return label;
}

static void the_screen_is_left_as_it_was(void **state)
{
    gesso_context *ui = ((project *)*state)->ui;
    gesso_node label = add_hidden_label(ui);
    gesso_lint_options options = gesso_lint_options_default();
    options.rules = 1U << gesso_lint_rule_find("text-overflow");
    options.languages = &german;
    options.language_count = 1;
    gesso_lint_report report;
    assert_int_equal(gesso_lint(ui, &options, &report), GESSO_OK);
    assert_int_equal(report.finding_count, 1);
    assert_int_equal(report.findings[0].node.id, label.id);
    assert_int_equal(report.findings[0].sizes, 15);
    assert_null(report.findings[0].file);
    gesso_lint_report_free(ui, &report);

    assert_false(gesso_node_active_self(ui, label));
    assert_string_equal(gesso_node_text(ui, label), "Go");
    assert_int_equal(gesso_screen_get(ui).width, 800);
}

static void options_need_their_marker(void **state)
{
    gesso_lint_report report;
    assert_int_equal(gesso_lint(((project *)*state)->ui, &(gesso_lint_options){0}, &report), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(report.finding_count, 0);
}

static void any_allocation_may_fail(void **state)
{
    project *game = *state;
    write_popup(game);
    gesso_lint_options options = gesso_lint_options_default();
    options.sizes = &(gesso_lint_size){64, 64};
    options.size_count = 1;
    int until_failure = -1;
    for (int turn = 1; until_failure <= 0; turn++) {
        gesso_config config = gesso_config_default();
        config.allocator = (gesso_allocator){fail_in_turn, &until_failure};
        until_failure = -1;
        gesso_context *ui = gesso_create(&config);
        gesso_load_report loaded;
        assert_int_equal(gesso_load(ui, "/game/Assets/Popup.prefab", &game->options, &loaded), GESSO_OK);
        options.loaded = &loaded;
        gesso_lint_report report;
        until_failure = turn;
        gesso_result result = gesso_lint(ui, &options, &report);
        assert_true(result == GESSO_OK || (result == GESSO_ERROR_OUT_OF_MEMORY && until_failure <= 0));
        // The missing sprite and the rectangular mask. Both images fill the screen, and so are backdrops.
        assert_int_equal(report.finding_count, result == GESSO_OK ? 2 : 0);
        gesso_lint_report_free(ui, &report);
        gesso_load_report_free(ui, &loaded);
        gesso_destroy(ui);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {PROJECT_TEST(the_screen_is_left_as_it_was),
                                       PROJECT_TEST(options_need_their_marker), PROJECT_TEST(any_allocation_may_fail)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
