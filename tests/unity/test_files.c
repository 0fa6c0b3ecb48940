// Finding a project and its assets, and files that cannot be read.
#include "project.h"

#include <stdio.h>

static void write_item(project *game, const char *path, const char *guid, const char *name)
{
    start_file(game, path, guid);
    add_rect(game, 10, name, 0, 0, "");
}

// Loads a new scene with one instance, and gives that instance's name, or "" if its prefab is not found.
static const char *name_found_from(project *game, const char *path, const char *guid)
{
    start_file(game, path, NULL);
    add_instance(game, 0x1000, guid, 0, "", "");
    load(game, path);
    return game->report.root_count ? gesso_node_name(game->ui, game->report.roots[0]) : "";
}

static void the_nearest_visible_copy_wins(void **state)
{
    project *game = *state;
    write_item(game, "A/Item.prefab", GUID_A, "A");
    write_item(game, "B/Deep/Item.prefab", GUID_A, "B");
    write_item(game, "C/Samples~/Item.prefab", GUID_A, "Sample");
    write_item(game, "C/.old/Item.prefab", GUID_B, "Hidden");
    assert_string_equal(name_found_from(game, "B/Scenes/Level.unity", GUID_A), "B");
    assert_string_equal(name_found_from(game, "C/Level.unity", GUID_A), "A");
    assert_string_equal(name_found_from(game, "C/Level.unity", GUID_B), "");
    assert_string_equal(name_found_from(game, "C/Samples~/Scenes/Level.unity", GUID_A), "Sample");
    assert_string_equal(name_found_from(game, "C/Samples~/Scenes/Level.unity", GUID_B), "Hidden");
}

static void packages_are_searched_and_the_rest_of_library_is_not(void **state)
{
    project *game = *state;
    write_item(game, "/game/Packages/com.own/Item.prefab", GUID_A, "Embedded");
    write_item(game, "/game/Library/PackageCache/com.other@1.0.0/Item.prefab", GUID_B, "Cached");
    write_item(game, "/game/Library/Backup/Item.prefab", GUID_C, "Backup");
    assert_string_equal(name_found_from(game, "Level.unity", GUID_A), "Embedded");
    assert_string_equal(name_found_from(game, "Level.unity", GUID_B), "Cached");
    assert_string_equal(name_found_from(game, "Level.unity", GUID_C), "");
    assert_string_equal(name_found_from(game, "/game/Library/PackageCache/com.other@1.0.0/Level.unity", GUID_A),
                        "Embedded");
    assert_string_equal(name_found_from(game, "/game/Library/PackageCache/com.other@1.0.0/Level.unity", GUID_C), "");
}

static void a_local_package_is_searched(void **state)
{
    project *game = *state;
    write_file(game, "/repo/.git/HEAD", "");
    write_file(game, "/repo/unity/ProjectSettings/ProjectVersion.txt", "");
    write_file(game, "/repo/unity/Packages/manifest.json",
               "{\"dependencies\": {\"a\": \"1.0.0\", \"b\": \"file:/repo/shared\"}}");
    write_item(game, "/repo/shared/Item.prefab", GUID_A, "Shared");
    write_item(game, "/private/Item.prefab", GUID_B, "Private");
    assert_string_equal(name_found_from(game, "/repo/unity/Assets/Level.unity", GUID_A), "Shared");
    assert_string_equal(name_found_from(game, "/repo/unity/Assets/Level.unity", GUID_B), "");
}

static void a_plug_ins_root_is_named_or_has_the_licence(void **state)
{
    project *game = *state;
    write_item(game, "/plugin/Prefabs/Item.prefab", GUID_A, "Item");
    assert_string_equal(name_found_from(game, "/plugin/Demo/Level.unity", GUID_A), "");
    game->options.project = "/plugin";
    assert_string_equal(name_found_from(game, "/plugin/Demo/Level.unity", GUID_A), "Item");
    assert_string_equal(name_found_from(game, "/elsewhere/Level.unity", GUID_A), "Item");
    game->options.project = "/mistyped";
    assert_int_equal(try_load(game, "/plugin/Demo/Level.unity"), GESSO_ERROR_NOT_FOUND);
    game->options.project = NULL;
    write_file(game, "/plugin/License.md", "");
    assert_string_equal(name_found_from(game, "/plugin/Demo/Level.unity", GUID_A), "Item");
}

static void meta_files_that_cannot_be_the_one_are_not_opened(void **state)
{
    project *game = *state;
    for (int i = 0; i < 100; i++) {
        char path[32];
        (void)snprintf(path, sizeof(path), i % 2 ? "Near/%d.png" : "Far/%d.prefab", i);
        write_meta(game, path, GUID_B, "");
    }
    write_item(game, "Near/Item.prefab", GUID_A, "Item");
    assert_string_equal(name_found_from(game, "Near/Level.unity", GUID_A), "Item");
    assert_in_range(game->reads, 3, 5);
}

static void the_colour_space_is_the_projects(void **state)
{
    project *game = *state;
    write_item(game, "Item.prefab", NULL, "Item");
    load(game, "Item.prefab");
    assert_int_equal(gesso_screen_get(game->ui).color_space, GESSO_COLOR_SPACE_GAMMA);
    start_file(game, "/game/ProjectSettings/ProjectSettings.asset", NULL);
    append(game, "--- !u!129 &1\r\nPlayerSettings:\r\n  symbols:\r\n    : X\r\n  m_ActiveColorSpace: 1\r\n");
    load(game, "Item.prefab");
    assert_int_equal(gesso_screen_get(game->ui).color_space, GESSO_COLOR_SPACE_LINEAR);
}

static void a_mark_and_windows_line_ends_change_nothing(void **state)
{
    project *game = *state;
    write_file(game, "Item.PREFAB.meta",
               "\xEF\xBB\xBF"
               "fileFormatVersion: 2\r\nguid: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA\r\n");
    write_file(game, "Item.PREFAB",
               "\xEF\xBB\xBF%YAML 1.1\r\n--- !u!1 &1\r\nGameObject:\r\n  m_Name: Item\r\n--- !u!224 &2 \r\n"
               "RectTransform:\r\n  m_GameObject: {fileID: 1}\r\n  m_Father: {fileID: 0}");
    assert_string_equal(name_found_from(game, "Level.unity", GUID_A), "Item");
}

static void a_file_that_is_not_unitys_text_is_refused_with_the_cause(void **state)
{
    project *game = *state;
    static const char *const contents[][2] = {
        {"\x01\x02\x03 5.2.0f3", "Force Text"},
        {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n", "LFS"},
        {"", "empty"},
        {"\xFF\xFE%", "UTF-16"},
        {"%YAML 1.1\r--- !u!1 &1\r", "line endings"},
        {"%YAML 1.1\nroot: {}\n", "no objects"},
        {"%YAML 1.1\n--- !u!1 &x\n", "header"},
        {"%YAML 1.1\n--- !u!1 &1\nGameObject:\n<<<<<<< HEAD\n", "merge conflict"},
        {"%YAML 1.1\n--- !u!224 &1\nRectTransform:\n  m_Pivot: {x: 0,", "object 1 cannot be read"},
        {"%YAML 1.1\n--- !u!224 &1\nRectTransform:\n", "cannot be read: it must be a type's name"},
        {"%YAML 1.1\n--- !u!1001 &1\nPrefabInstance:\n  value: 'cut sh", "object 1 cannot be read"},
    };
    for (size_t i = 0; i < sizeof(contents) / sizeof(contents[0]); i++) {
        write_file(game, "Bad.prefab", contents[i][0]);
        assert_refused(game, "Bad.prefab", GESSO_ERROR_BAD_FILE, "Bad.prefab", contents[i][1]);
    }
    assert_refused(game, "Absent.prefab", GESSO_ERROR_NOT_FOUND, "Absent.prefab", "no such file");
}

static void a_bad_number_is_an_error_only_in_the_opened_file(void **state)
{
    project *game = *state;
    start_file(game, "Item.prefab", GUID_A);
    add_rect(game, 10, "Item", 0, 0, "  m_SizeDelta: {x: Infinity, y: 5}\n");
    assert_refused(game, "Item.prefab", GESSO_ERROR_BAD_FILE, "Item.prefab:13", "m_SizeDelta.x is \"Infinity\"");
    start_file(game, "Override.unity", NULL);
    add_instance(game, 0x1000, GUID_A, 0, SET(11, "m_SizeDelta.y", "NaN"), "");
    assert_refused(game, "Override.unity", GESSO_ERROR_BAD_FILE, "Override.unity:11", "not a finite number");
    assert_string_equal(name_found_from(game, "Level.unity", GUID_A), "Item");
    assert_near(get(game, "Item", "size_delta").numbers[1], 5, 0);
    assert_int_equal(noticed(game, "bad number", "m_SizeDelta.x"), 1);
}

static void broken_parts_are_reported_and_the_rest_is_loaded(void **state)
{
    project *game = *state;
    write_meta(game, "Binary.prefab", GUID_B, "");
    write_file(game, "Binary.prefab", "\x01\x02");
    start_file(game, "Item.prefab", GUID_A);
    add_rect(game, 10, "Item", 0, 1, "  m_Children:\n  - {fileID: 999}\n");
    add_script(game, IMAGE, 12, 10, "  m_Color: {r: [\n");
    add_rect(game, 20, "Broken", 11, 0, "  m_Pivot: {x: [\n");
    add_rect(game, 30, "Loop", 31, 0, "");
    add_instance(game, 0x1000, GUID_B, 11, "", "");
    assert_string_equal(name_found_from(game, "Level.unity", GUID_A), "Item");
    assert_paths(game, "Item ");
    assert_int_equal(noticed(game, "broken object", "object 12"), 1);
    assert_int_equal(noticed(game, "broken object", "object 21"), 1);
    assert_int_equal(noticed(game, "missing object", "999"), 1);
    assert_int_equal(noticed(game, "object under no root", "Loop"), 1);
    assert_int_equal(noticed(game, "missing prefab", "Force Text"), 1);
}

static void a_string_that_is_not_yaml_costs_only_its_own_object(void **state)
{
    project *game = *state;
    static const char *const names[] = {"a\001b", "caf\xE9", "\"\\uD83D x\"", "'a\n--- b'"};
    start_file(game, "Odd.prefab", NULL);
    add_rect(game, 10, "Root", 0, 0, "");
    for (int i = 0; i < 4; i++) {
        add_rect(game, 20 + 10 * i, names[i], 11, 0, "");
    }
    add_rect(game, 60, "Child", 21, 0, "");
    add_instance(game, 0x1000, GUID_A, 11, SET(10, "m_Name", "caf\xE9"), "");
    load(game, "Odd.prefab");
    assert_paths(game, "Root Root/ Root//Child Root/[1] Root/[2] Root/[3] ");
    assert_int_equal(noticed(game, "broken object", "cannot be read"), 5);
}

static void nesting_has_a_limit(void **state)
{
    project *game = *state;
    start_file(game, "Deep.prefab", NULL);
    for (long long i = 0; i < 600; i++) {
        add_rect(game, 10 * i + 10, "Level", i ? 10 * i + 1 : 0, 0, "");
    }
    assert_refused(game, "Deep.prefab", GESSO_ERROR_LIMIT, "Deep.prefab:", "512 deep");
}

static uint32_t white(int x, int y)
{
    (void)x;
    (void)y;
    return 0xFFFFFFFF;
}

static void running_out_of_memory_at_any_point_is_an_error(void **state)
{
    project *game = *state;
    write_picture(game, "Art/Frame.png", GUID_B, 64, 64, white, "  maxTextureSize: 32\n");
    start_file(game, "Item.prefab", GUID_A);
    add_rect(game, 10, "Item", 0, 2, "");
    add_script(game, IMAGE, 12, 10, "  m_Sprite: {fileID: 21300000, guid: " GUID_B ", type: 3}\n");
    add_script(game, GUID_C, 13, 10, "");
    add_rect(game, 20, "Child", 11, 0, "");
    start_file(game, "Level.unity", NULL);
    for (long long i = 1; i <= 40; i++) {
        add_instance(game, 0x1000 * i, GUID_A, 0, SET(12, "m_Color.a", "0.5"), "");
    }
    assert_any_allocation_may_fail(game, "/game/Assets/Level.unity", 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(the_nearest_visible_copy_wins),
        PROJECT_TEST(packages_are_searched_and_the_rest_of_library_is_not),
        PROJECT_TEST(a_local_package_is_searched),
        PROJECT_TEST(a_plug_ins_root_is_named_or_has_the_licence),
        PROJECT_TEST(meta_files_that_cannot_be_the_one_are_not_opened),
        PROJECT_TEST(the_colour_space_is_the_projects),
        PROJECT_TEST(a_mark_and_windows_line_ends_change_nothing),
        PROJECT_TEST(a_file_that_is_not_unitys_text_is_refused_with_the_cause),
        PROJECT_TEST(a_bad_number_is_an_error_only_in_the_opened_file),
        PROJECT_TEST(broken_parts_are_reported_and_the_rest_is_loaded),
        PROJECT_TEST(a_string_that_is_not_yaml_costs_only_its_own_object),
        PROJECT_TEST(nesting_has_a_limit),
        PROJECT_TEST(running_out_of_memory_at_any_point_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
