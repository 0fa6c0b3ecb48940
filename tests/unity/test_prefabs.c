// Prefab instances and variants, in both of Unity's formats.
#include "project.h"

#include <stdio.h>

// "Button" (10) with an Image (12) and a Shadow (13), and the children "Icon" (20) and "Label" (30).
static void write_button(project *game)
{
    start_file(game, "Button.prefab", GUID_A);
    add_rect(game, 10, "Button", 0, 2,
             "  m_SizeDelta: {x: 160, y: 30}\n  m_Children:\n  - {fileID: 21}\n  - {fileID: 31}\n");
    add_script(game, IMAGE, 12, 10, "  m_Color: {r: 1, g: 0.5, b: 0, a: 1}\n");
    add_script(game, SHADOW, 13, 10, "");
    add_rect(game, 20, "Icon", 11, 0, "");
    add_rect(game, 30, "Label", 11, 0, "");
}

static void start_menu(project *game)
{
    write_button(game);
    start_file(game, "Menu.prefab", GUID_B);
    add_rect(game, 100, "Menu", 0, 0, "");
}

static void each_instance_has_its_own_overrides(void **state)
{
    project *game = *state;
    start_menu(game);
    add_instance(game, 0x1000, GUID_A, 101,
                 SET(10, "m_Name", "Play") SET(11, "m_SizeDelta.x", "1") SET(11, "m_SizeDelta.x", "200")
                     SET(12, "m_Color.a", "0.25") SET(12, "m_PixelsPerUnitMultiplier", "2") SET(20, "m_IsActive", "0")
                         SET(777, "m_Name", "Gone") SET(30, "m_Name", ""),
                 "");
    add_instance(game, 0x2000, GUID_A, 101, "", "");
    load(game, "Menu.prefab");
    assert_paths(game, "Menu Menu/Play Menu/Play/Icon Menu/Play/ Menu/Button Menu/Button/Icon Menu/Button/Label ");
    assert_near(get(game, "Menu/Play", "size_delta").numbers[0], 200, 0);
    assert_near(get(game, "Menu/Play", "size_delta").numbers[1], 30, 0);
    assert_near(get(game, "Menu/Play", "image.color").numbers[1], 0.5, 0);
    assert_near(get(game, "Menu/Play", "image.color").numbers[3], 0.25, 0);
    assert_near(get(game, "Menu/Play", "image.pixels_per_unit_multiplier").numbers[0], 2, 0);
    assert_false(gesso_node_active(game->ui, find(game, "Menu/Play/Icon")));
    assert_near(get(game, "Menu/Button", "size_delta").numbers[0], 160, 0);
    assert_near(get(game, "Menu/Button", "image.color").numbers[3], 1, 0);
    assert_int_equal(game->report.notice_count, 0);
}

static void ids_are_combined_level_by_level_unless_a_stub_names_them(void **state)
{
    project *game = *state;
    start_menu(game);
    add_instance(game, 0x1000, GUID_A, 101, SET(11, "m_SizeDelta.x", "1") SET(11, "m_SizeDelta.y", "2"), "");
    start_file(game, "Level.unity", NULL);
    add_instance(game, -0x10000, GUID_B, 0, SET(4107, "m_SizeDelta.y", "3"), "");
    add_stub(game, 224, 55, 0x1000 ^ 31, -0x10000);
    load(game, "Level.unity");
    assert_near(get(game, "Menu/Button", "size_delta").numbers[0], 1, 0);
    assert_near(get(game, "Menu/Button", "size_delta").numbers[1], 3, 0);
    gesso_source icon = gesso_node_source(game->ui, find(game, "Menu/Button/Icon"));
    assert_true(icon.id == 0x7FFFFFFFFFFF1015);
    assert_true(icon.object_id == 0x7FFFFFFFFFFF1014);
    assert_string_equal(icon.file, "/game/Assets/Button.prefab");
    assert_int_equal(find(game, "#55").id, find(game, "Menu/Button/Label").id);
}

static void a_variant_removes_and_adds_at_listed_places(void **state)
{
    project *game = *state;
    write_button(game);
    start_file(game, "Variant.prefab", GUID_B);
    add_instance(game, 0x1000, GUID_A, 0, "",
                 "    m_RemovedComponents:\n    - {fileID: 12, guid: " GUID_A ", type: 3}\n"
                 "    m_RemovedGameObjects:\n    - {fileID: 20, guid: " GUID_A ", type: 3}\n"
                 "    m_AddedGameObjects:\n    - insertIndex: -1\n      addedObject: {fileID: 201}\n"
                 "    - insertIndex: 1\n      addedObject: {fileID: 301}\n"
                 "    - insertIndex: 0\n      addedObject: {fileID: 401}\n"
                 "    m_AddedComponents:\n    - insertIndex: 1\n      addedObject: {fileID: 500}\n");
    add_stub(game, 1, 0x1000 ^ 10, 10, 0x1000);
    add_stub(game, 224, 0x1000 ^ 11, 11, 0x1000);
    add_rect(game, 200, "Last", 0x1000 ^ 11, 0, "");
    add_rect(game, 300, "Middle", 0x1000 ^ 11, 0, "");
    add_rect(game, 400, "First", 0x1000 ^ 11, 0, "");
    add_script(game, OUTLINE, 500, 0x1000 ^ 10, "");
    load(game, "Variant.prefab");
    assert_paths(game, "Button Button/First Button/Label Button/Middle Button/Last ");
    assert_ptr_equal(gesso_node_component_at(game->ui, find(game, "Button"), 0), gesso_outline_type());
    assert_ptr_equal(gesso_node_component_at(game->ui, find(game, "Button"), 1), gesso_shadow_type());
    assert_null(gesso_node_component_at(game->ui, find(game, "Button"), 2));
}

static void unlisted_additions_come_last_by_their_root_order(void **state)
{
    project *game = *state;
    write_button(game);
    start_file(game, "Level.unity", NULL);
    add_rect(game, 200, "Late", 7, 0, "  m_RootOrder: 3\n");
    add_instance(game, 0x2000, GUID_A, 7, SET(11, "m_RootOrder", "2") SET(10, "m_Name", "Early"),
                 "    m_RemovedGameObjects:\n    - {fileID: 20}\n    - {fileID: 30}\n");
    add_instance(game, 0x1000, GUID_A, 0, "", "");
    add_stub(game, 1, 6, 10, 0x1000);
    add_stub(game, 224, 7, 11, 0x1000);
    add_script(game, OUTLINE, 500, 6, "");
    load(game, "Level.unity");
    assert_paths(game, "Button Button/Icon Button/Label Button/Early Button/Late ");
    assert_ptr_equal(gesso_node_component_at(game->ui, find(game, "Button"), 2), gesso_outline_type());
}

static void an_overridden_reference_belongs_to_the_outer_file(void **state)
{
    project *game = *state;
    start_file(game, "Screen.prefab", GUID_A);
    add_rect(game, 10, "Screen", 0, 1, "");
    add_component(game, 223, 12, 10, "  m_RenderMode: 1\n  m_Camera: {fileID: 22}\n");
    add_plain(game, 20, "Own", 11, 1, "");
    add_component(game, 20, 22, 20, "");
    start_file(game, "Level.unity", NULL);
    add_instance(game, 0x1000, GUID_A, 0, "", "");
    add_instance(game, 0x2000, GUID_A, 0, OVERRIDE(12, "m_Camera", "", "{fileID: 22}"), "");
    add_instance(game, 0x3000, GUID_A, 0, SET(12, "m_Camera", ""), "");
    add_plain(game, 20, "Outer", 0, 1, "");
    add_component(game, 20, 22, 20, "");
    load(game, "Level.unity");
    assert_int_equal(get(game, "Screen", "canvas.world_camera").id, find(game, "Screen/Own").id);
    assert_int_equal(get(game, "Screen[1]", "canvas.world_camera").id, find(game, "Outer").id);
    assert_int_equal(get(game, "Screen[2]", "canvas.world_camera").id, 0);
}

static void list_overrides_change_only_their_list_and_are_bounded(void **state)
{
    project *game = *state;
    start_menu(game);
    add_instance(game, 0x1000, GUID_A, 101, SET(12, "items.Array.size", "2000000000"), "");
    assert_refused(game, "Menu.prefab", GESSO_ERROR_LIMIT, "Menu.prefab:", "4,000,000");
    start_menu(game);
    add_instance(game, 0x1000, GUID_A, 101,
                 SET(12, "items.Array.size", "1") SET(12, "items.Array.data[0].m_Color.g", "0")
                     SET(12, "items.Array.size", "3") SET(12, "items.Array.data[2].more.Array.size", "2")
                         SET(12, "items.Array.data[9].m_Text", "x") SET(12, "items.Array.data[", "x"),
                 "");
    load(game, "Menu.prefab");
    assert_near(get(game, "Menu/Button", "image.color").numbers[1], 0.5, 0);
}

static void the_old_format_is_expanded_unless_it_is_written_in_full(void **state)
{
    project *game = *state;
    start_file(game, "Old.prefab", GUID_A);
    append(game,
           "--- !u!1001 &100100000\nPrefab:\n  m_ParentPrefab: {fileID: 0}\n  m_IsPrefabParent: 1\n"
           "--- !u!1 &10\nGameObject:\n  m_Component:\n  - 224: {fileID: 11}\n  - 114: {fileID: 12}\n  m_Name: Old\n");
    add_component(game, 224, 11, 10, "  m_PrefabInternal: {fileID: 100100000}\n  m_Father: {fileID: 0}\n");
    add_component(game, 114, 12, 10,
                  "  m_Script: {fileID: -765806418, guid: f5f67c52d1564df4a8936ccd202a3bd8, type: 3}\n");
    start_file(game, "Level.unity", NULL);
    for (int id = 1000; id <= 2000; id += 1000) {
        append(game, "--- !u!1001 &%d\nPrefab:\n  m_Modification:\n    m_TransformParent: {fileID: 0}\n", id);
        append(game, "    m_Modifications:\n" SET(12, "m_Type",
                                                  "1") "  m_ParentPrefab: {fileID: 100100000, guid: " GUID_A "}\n");
    }
    append(game, "--- !u!224 &7 stripped\nRectTransform:\n  m_PrefabParentObject: {fileID: 11, guid: " GUID_A "}\n"
                 "  m_PrefabInternal: {fileID: 1000}\n");
    add_rect(game, 20, "Added", 7, 0, "");
    add_rect(game, 30, "Written", 0, 0, "  m_PrefabInternal: {fileID: 2000}\n");
    load(game, "Level.unity");
    assert_paths(game, "Old Old/Added Written ");
    assert_int_equal(get(game, "Old", "image.type").integer, GESSO_IMAGE_SLICED);
}

static void what_was_added_to_a_missing_prefab_is_kept(void **state)
{
    project *game = *state;
    write_meta(game, "Robot.fbx", GUID_C, "");
    start_file(game, "Level.unity", NULL);
    add_instance(game, 0x1000, GUID_C, 0, SET(1, "m_Name", "Robot") SET(2, "m_LocalPosition.x", "9"), "");
    add_stub(game, 4, 7, 12345, 0x1000);
    add_rect(game, 20, "Health", 7, 0, "");
    add_instance(game, 0x2000, GUID_B, 21, SET(1, "m_Name", "Lost"), "");
    load(game, "Level.unity");
    assert_paths(game, "Robot Robot/Health ");
    assert_near(gesso_node_to_world(game->ui, find(game, "Robot/Health")).m[12], 9, 0);
    assert_int_equal(noticed(game, "missing prefab", "Assets/Robot.fbx: models are not read"), 1);
    assert_int_equal(noticed(game, "missing prefab", GUID_B), 1);
}

static void a_cycle_is_refused(void **state)
{
    project *game = *state;
    start_file(game, "A.prefab", GUID_A);
    add_instance(game, 0x1000, GUID_B, 0, "", "");
    start_file(game, "B.prefab", GUID_B);
    add_rect(game, 10, "B", 0, 0, "");
    add_instance(game, 0x1000, GUID_A, 11, "", "");
    assert_refused(game, "A.prefab", GESSO_ERROR_BAD_FILE, "B.prefab:", "prefab cycle: Assets/A.prefab");
}

// "0.prefab" has that many instances of "1.prefab", and so on down.
static void write_levels(project *game, int levels, int instances)
{
    for (int level = 0; level <= levels; level++) {
        char path[32];
        char guid[33];
        (void)snprintf(path, sizeof(path), "%d.prefab", level);
        (void)snprintf(guid, sizeof(guid), "%032d", level + 1);
        start_file(game, path, guid);
        add_rect(game, 10, "Level", 0, 0, "");
        (void)snprintf(guid, sizeof(guid), "%032d", level + 2);
        for (int i = 1; level < levels && i <= instances; i++) {
            add_instance(game, 0x1000LL * i, guid, 11, "", "");
        }
    }
}

static void ids_that_collide_do_not_mix_up_the_tree(void **state)
{
    project *game = *state;
    write_levels(game, 3, 1);
    load(game, "0.prefab");
    assert_paths(game, "Level Level/Level Level/Level/Level Level/Level/Level/Level ");
}

static void expansion_has_limits(void **state)
{
    project *game = *state;
    write_levels(game, 65, 1);
    assert_refused(game, "0.prefab", GESSO_ERROR_LIMIT, "64.prefab:", "64 deep");
    write_levels(game, 30, 4);
    assert_refused(game, "0.prefab", GESSO_ERROR_LIMIT, ".prefab", "4,000,000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(each_instance_has_its_own_overrides),
        PROJECT_TEST(ids_are_combined_level_by_level_unless_a_stub_names_them),
        PROJECT_TEST(a_variant_removes_and_adds_at_listed_places),
        PROJECT_TEST(unlisted_additions_come_last_by_their_root_order),
        PROJECT_TEST(an_overridden_reference_belongs_to_the_outer_file),
        PROJECT_TEST(list_overrides_change_only_their_list_and_are_bounded),
        PROJECT_TEST(the_old_format_is_expanded_unless_it_is_written_in_full),
        PROJECT_TEST(what_was_added_to_a_missing_prefab_is_kept),
        PROJECT_TEST(a_cycle_is_refused),
        PROJECT_TEST(ids_that_collide_do_not_mix_up_the_tree),
        PROJECT_TEST(expansion_has_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
