// Loads that share a cache, and the files that a load says it depends on.
#include "project.h"

#include <stdio.h>
#include <string.h>

enum { LIST_BYTES = 4096 };

static uint32_t red(int x, int y)
{
    (void)x, (void)y;
    return 0xFF0000FF;
}

static void write_icon(project *game, const char *path, const char *guid, const char *picture_guid)
{
    start_file(game, path, guid);
    add_rect(game, 10, "Icon", 0, 1, "");
    add_script(game, RAW_IMAGE, 12, 10, "");
    append(game, "  m_Texture: {fileID: 2800000, guid: %s, type: 3}\n", picture_guid);
}

// The screen holds a prefab that shows a picture of 8 by 4.
static void write_screen(project *game, const char *overrides)
{
    write_picture(game, "Art/red.png", GUID_B, 8, 4, red, "");
    write_meta(game, "Art/unused.png", GUID_C, "");
    write_icon(game, "Icon.prefab", GUID_A, GUID_B);
    start_file(game, "Screen.prefab", NULL);
    add_instance(game, 100, GUID_A, 0, overrides, "");
}

static gesso_texture_info loaded_texture(project *game, const char *path)
{
    load(game, path);
    gesso_raw_image image;
    assert_ok(gesso_raw_image_get(game->ui, game->report.roots[0], &image));
    gesso_texture_info info;
    assert_ok(gesso_texture_get(game->ui, image.texture, &info));
    return info;
}

static int reads_of_second_load(project *game, size_t budget)
{
    game->options.cache = gesso_load_cache_create(NULL, budget);
    load(game, "Screen.prefab");
    game->reads = 0;
    gesso_texture_info texture = loaded_texture(game, "Screen.prefab");
    gesso_load_cache_destroy(game->options.cache);
    assert_int_equal(texture.width, 8);
    assert_memory_equal(texture.pixels, "\xFF\0\0\xFF", 4);
    return game->reads;
}

static void a_second_load_reads_only_what_is_not_shared(void **state)
{
    write_screen(*state, "");
    // The screen, the absent project settings (for the cache, and then for the load) and the picture's settings.
    assert_int_equal(reads_of_second_load(*state, 1 << 20), 4);
    // With no room, the prefab and the picture too. The index stays.
    assert_int_equal(reads_of_second_load(*state, 0), 6);
}

static void an_override_does_not_reach_the_next_load(void **state)
{
    project *game = *state;
    write_screen(game, SET(10, "m_Name", "Renamed"));
    start_file(game, "Plain.prefab", NULL);
    add_instance(game, 100, GUID_A, 0, "", "");
    game->options.cache = gesso_load_cache_create(NULL, 1 << 20);
    load(game, "Screen.prefab");
    load(game, "Plain.prefab");
    gesso_load_cache_destroy(game->options.cache);
    assert_paths(game, "Renamed Icon ");
}

static void the_nearest_copy_of_a_guid_still_wins(void **state)
{
    project *game = *state;
    write_picture(game, "A/red.png", GUID_B, 1, 1, red, "");
    write_picture(game, "B/red.png", GUID_B, 2, 1, red, "");
    write_picture(game, "/game/Outside/red.png", GUID_C, 3, 1, red, "");
    write_icon(game, "A/Icon.prefab", NULL, GUID_B);
    write_icon(game, "B/Icon.prefab", NULL, GUID_B);
    write_icon(game, "/game/Outside/Icon.prefab", NULL, GUID_C);
    game->options.cache = gesso_load_cache_create(NULL, 1 << 20);
    assert_int_equal(loaded_texture(game, "A/Icon.prefab").width, 1);
    assert_int_equal(loaded_texture(game, "B/Icon.prefab").width, 2);
    assert_int_equal(loaded_texture(game, "/game/Outside/Icon.prefab").width, 3);
    gesso_load_cache_destroy(game->options.cache);
}

static void list_path(void *user, const char *path)
{
    char *list = user;
    (void)snprintf(list + strlen(list), LIST_BYTES - strlen(list), "%s\n", path);
}

static void dependencies_are_told_with_or_without_a_cache(void **state)
{
    project *game = *state;
    write_screen(game, "");
    gesso_load_cache *cache = gesso_load_cache_create(NULL, 1 << 20);
    for (int turn = 0; turn < 3; turn++) {
        char list[LIST_BYTES] = "";
        game->options.cache = turn > 0 ? cache : NULL;
        game->options.depend = list_path;
        game->options.depend_user = list;
        load(game, "Screen.prefab");
        const char *wanted[] = {"/Screen.prefab\n", "/Icon.prefab\n",  "/Icon.prefab.meta\n",
                                "/red.png\n",       "/red.png.meta\n", "/ProjectSettings.asset\n"};
        for (size_t i = 0; i < sizeof wanted / sizeof wanted[0]; i++) {
            assert_non_null(strstr(list, wanted[i]));
        }
        assert_true(turn == 0 || strstr(list, "/Packages/manifest.json\n"));
        assert_null(strstr(list, "unused"));
    }
    gesso_load_cache_destroy(cache);
}

static void every_load_reports_a_broken_dependency(void **state)
{
    project *game = *state;
    write_screen(game, "");
    write_file(game, "Art/red.png", "not a picture");
    game->options.cache = gesso_load_cache_create(NULL, 1 << 20);
    for (int turn = 0; turn < 2; turn++) {
        load(game, "Screen.prefab");
        assert_int_equal(noticed(game, "missing texture", "red.png: it is not a PNG"), 1);
        assert_int_equal(game->report.notices[0].fault, GESSO_FAULT_BROKEN);
    }
    gesso_load_cache_destroy(game->options.cache);
}

static void a_cache_that_runs_out_of_memory_changes_nothing(void **state)
{
    project *game = *state;
    write_screen(game, "");
    int until_failure = -1;
    for (int turn = 1; until_failure <= 0; turn++) {
        until_failure = turn;
        game->options.cache = gesso_load_cache_create(&(gesso_allocator){fail_in_turn, &until_failure}, 1 << 20);
        assert_int_equal(loaded_texture(game, "Screen.prefab").width, 8);
        assert_int_equal(game->report.notice_count, 0);
        gesso_load_cache_destroy(game->options.cache);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_second_load_reads_only_what_is_not_shared),
        PROJECT_TEST(an_override_does_not_reach_the_next_load),
        PROJECT_TEST(the_nearest_copy_of_a_guid_still_wins),
        PROJECT_TEST(dependencies_are_told_with_or_without_a_cache),
        PROJECT_TEST(every_load_reports_a_broken_dependency),
        PROJECT_TEST(a_cache_that_runs_out_of_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
