// GameObjects and transforms as nodes, and where a file's top-level objects go.
#include "project.h"

#include <math.h>
#include <stdio.h>

static void assert_origin(project *game, const char *path, double x, double y, double z)
{
    gesso_mat4 matrix = gesso_node_to_world(game->ui, find(game, path));
    assert_near(matrix.m[12], x, 1e-3);
    assert_near(matrix.m[13], y, 1e-3);
    assert_near(matrix.m[14], z, 1e-3);
}

static void a_prefab_with_no_canvas_goes_under_the_root(void **state)
{
    project *game = *state;
    start_file(game, "Panel.prefab", NULL);
    add_rect(game, 10, "Panel", 0, 0,
             "  m_AnchorMin: {x: 0, y: 0}\n  m_AnchorMax: {x: 1, y: .5}\n  m_AnchoredPosition: {x: 0, y: 1.0E+01}\n"
             "  m_SizeDelta: {x: -40, y: 20}\n  m_Pivot: {x: 0.5, y: 0}\n  m_LocalPosition: {x: NaN, y: 99, z: 7}\n");
    load(game, "Panel.prefab");
    assert_int_equal(gesso_node_parent(game->ui, find(game, "Panel")).id, gesso_root(game->ui).id);
    assert_near(gesso_node_rect(game->ui, find(game, "Panel")).width, 760, 0);
    assert_near(gesso_node_rect(game->ui, find(game, "Panel")).height, 320, 0);
    assert_origin(game, "Panel", 400, 10, 7);
    assert_int_equal(game->report.root_count, 1);
    assert_int_equal(game->report.notice_count, 0);
}

static void children_are_in_listed_order_and_names_stay_text(void **state)
{
    project *game = *state;
    start_file(game, "List.prefab", NULL);
    add_rect(game, 20, "007", 11, 0, "");
    add_rect(game, 30, "no", 11, 0, "");
    add_rect(game, 40, "\"\\u4E2D\\xE9\"", 11, 0, "");
    add_rect(game, 10, "List", 0, 0, "  m_Children:\n  - {fileID: 41}\n  - {fileID: 21}\n  - {fileID: 31}\n");
    load(game, "List.prefab");
    assert_paths(game, "List List/\xE4\xB8\xAD\xC3\xA9 List/007 List/no ");
}

static void a_node_knows_its_file_line_and_ids(void **state)
{
    project *game = *state;
    start_file(game, "Big.prefab", NULL);
    add_rect(game, -9223372036854775001, "Big", 0, 0, "");
    load(game, "Big.prefab");
    gesso_source source = gesso_node_source(game->ui, find(game, "Big"));
    assert_string_equal(source.file, "/game/Assets/Big.prefab");
    assert_int_equal(source.line, 3);
    assert_true(source.object_id == -9223372036854775001);
    assert_true(source.id == -9223372036854775000);
}

static void scene_roots_follow_their_list_or_else_their_order(void **state)
{
    project *game = *state;
    start_file(game, "Old.unity", NULL);
    add_rect(game, 10, "B", 0, 0, "  m_RootOrder: 1\n");
    add_rect(game, 20, "A", 0, 0, "  m_RootOrder: 0\n");
    start_file(game, "Item.prefab", GUID_A);
    add_rect(game, 10, "C", 0, 0, "");
    start_file(game, "New.unity", NULL);
    add_rect(game, 10, "D", 0, 0, "");
    add_instance(game, 500, GUID_A, 0, "", "");
    append(game,
           "--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Roots:\n  - {fileID: 500}\n  - {fileID: 11}\n");
    load(game, "Old.unity");
    load(game, "New.unity");
    assert_paths(game, "A B C D ");
    assert_int_equal(gesso_node_parent(game->ui, find(game, "A")).id, gesso_world(game->ui).id);
}

static void a_level_keeps_only_what_its_ui_and_their_paths_need(void **state)
{
    project *game = *state;
    start_file(game, "Level.unity", NULL);
    add_plain(game, 10, "Rock", 0, 0, "");
    add_plain(game, 20, "Group", 0, 0, "");
    add_plain(game, 30, "Tree", 21, 0, "");
    add_plain(game, 40, "Group", 0, 0, "");
    add_rect(game, 50, "Hud", 41, 0, "");
    add_plain(game, 60, "Sparks", 51, 0, "");
    add_plain(game, 70, "Eye", 0, 1, "");
    add_component(game, 20, 72, 70, "");
    append(game, "--- !u!43 &99\nMesh: {[ this is never parsed\n");
    load(game, "Level.unity");
    assert_paths(game, "Group Group[1] Group[1]/Hud Group[1]/Hud/Sparks Eye ");
    assert_int_equal(game->report.notice_count, 0);
}

static void a_plain_transform_is_a_point_at_its_parents_pivot(void **state)
{
    project *game = *state;
    start_file(game, "Panel.prefab", NULL);
    add_rect(game, 10, "Panel", 0, 1, "  m_SizeDelta: {x: 200, y: 100}\n  m_Pivot: {x: 0, y: 1}\n");
    add_script(game, HORIZONTAL_GROUP, 12, 10, "");
    add_plain(game, 20, "Point", 11, 0, "  m_LocalPosition: {x: 5, y: 6, z: 7}\n");
    add_rect(game, 30, "Inner", 21, 0,
             "  m_AnchorMin: {x: 0, y: 0}\n  m_AnchorMax: {x: 1, y: 1}\n  m_SizeDelta: {x: 30, y: 40}\n"
             "  m_AnchoredPosition: {x: 1, y: 2}\n");
    add_rect(game, 40, "Member", 11, 0, "");
    load(game, "Panel.prefab");
    assert_origin(game, "Panel/Point", 405, 306, 7);
    assert_origin(game, "Panel/Point/Inner", 406, 308, 7);
    assert_near(gesso_node_rect(game->ui, find(game, "Panel/Point/Inner")).width, 30, 0);
    assert_near(gesso_node_rect(game->ui, find(game, "Panel/Member")).width, 200, 0);
}

// Checks each axis against v + 2w(q x v) + 2q x (q x v), for q of unit length.
static void assert_turns_as(project *game, const double quaternion[4])
{
    char fields[200];
    (void)snprintf(fields, sizeof(fields), "  m_LocalRotation: {x: %.9g, y: %.9g, z: %.9g, w: %.9g}\n", quaternion[0],
                   quaternion[1], quaternion[2], quaternion[3]);
    start_file(game, "Turned.unity", NULL);
    add_rect(game, 10, "Turned", 0, 0, fields);
    load(game, "Turned.unity");
    gesso_mat4 matrix = gesso_node_to_world(game->ui, game->report.roots[0]);
    const double *q = quaternion;
    double scale = 2 / (q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    for (int axis = 0; axis < 3; axis++) {
        double v[3] = {axis == 0, axis == 1, axis == 2};
        double cross[3] = {q[1] * v[2] - q[2] * v[1], q[2] * v[0] - q[0] * v[2], q[0] * v[1] - q[1] * v[0]};
        for (int i = 0; i < 3; i++) {
            double twice = q[(i + 1) % 3] * cross[(i + 2) % 3] - q[(i + 2) % 3] * cross[(i + 1) % 3];
            assert_near(matrix.m[4 * axis + i], v[i] + scale * (q[3] * cross[i] + twice), 3e-6);
        }
    }
}

static void any_quaternion_turns_a_node_as_it_should(void **state)
{
    project *game = *state;
    uint32_t seed = 1;
    for (int i = 0; i < 200; i++) {
        double q[4];
        for (int j = 0; j < 4; j++) {
            q[j] = (random_below(&seed, 2000) - 999.5) / 1000;
        }
        assert_turns_as(game, q);
        // With x = w and y = -z, or the opposite, the node faces straight up or down.
        double sign = i % 2 ? 1 : -1;
        assert_turns_as(game, (double[]){sign * q[3], -sign * q[2], q[2], q[3] + pow(10, -(i % 12))});
    }
}

static void a_quarter_turn_is_exactly_ninety_degrees(void **state)
{
    project *game = *state;
    start_file(game, "Turned.prefab", NULL);
    add_rect(game, 10, "Turned", 0, 0, "  m_LocalRotation: {x: -0, y: 0, z: -0.7071068, w: 0.7071068}\n");
    add_rect(game, 20, "Zero", 11, 0, "  m_LocalRotation: {x: 0, y: 0, z: 0, w: 0}\n");
    load(game, "Turned.prefab");
    assert_near(get(game, "Turned", "rotation").numbers[0], 0, 0);
    assert_near(get(game, "Turned", "rotation").numbers[2], -90, 0);
    assert_near(get(game, "Turned/Zero", "rotation").numbers[2], 0, 0);
}

static void add_canvas(project *game, long long id, long long parent, const char *fields)
{
    add_rect(game, id, "Canvas", parent, 1,
             "  m_LocalScale: {x: 0, y: 0, z: 0}\n  m_SizeDelta: {x: 0, y: 0}\n  m_Pivot: {x: 0, y: 0}\n");
    add_component(game, 223, id + 2, id, fields);
}

static void a_prefabs_top_canvas_with_no_camera_is_an_overlay(void **state)
{
    project *game = *state;
    start_file(game, "Screen.prefab", NULL);
    add_rect(game, 10, "Holder", 0, 0, "");
    add_canvas(game, 20, 11, "  m_RenderMode: 2\n  m_Camera: {fileID: 0}\n");
    add_plain(game, 30, "Point", 21, 0, "  m_LocalPosition: {x: 5, y: 6, z: 0}\n");
    add_rect(game, 40, "Empty", 11, 0, "");
    load(game, "Screen.prefab");
    assert_int_equal(gesso_node_parent(game->ui, find(game, "Holder")).id, gesso_world(game->ui).id);
    assert_int_equal(get(game, "Holder/Canvas", "canvas.render_mode").integer, GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY);
    assert_origin(game, "Holder/Canvas/Point", 405, 306, 0);
}

static void a_sub_canvas_does_not_make_a_widget_a_screen(void **state)
{
    project *game = *state;
    start_file(game, "Widget.prefab", NULL);
    add_rect(game, 10, "Widget", 0, 0, "");
    add_rect(game, 20, "List", 11, 1, "  m_SizeDelta: {x: 30, y: 40}\n");
    add_component(game, 223, 22, 20, "  m_RenderMode: 2\n");
    load(game, "Widget.prefab");
    assert_near(gesso_node_rect(game->ui, find(game, "Widget/List")).width, 30, 0);
    assert_origin(game, "Widget/List", 400, 300, 0);
}

static void a_screen_loaded_under_a_node_fills_it(void **state)
{
    project *game = *state;
    start_file(game, "Screen.prefab", NULL);
    add_canvas(game, 10, 0, "  m_RenderMode: 0\n");
    game->options.parent = gesso_node_create(game->ui, gesso_root(game->ui), "Frame");
    load(game, "Screen.prefab");
    assert_near(gesso_node_rect(game->ui, find(game, "Frame/Canvas")).width, 100, 0);
    assert_near(get(game, "Frame/Canvas", "scale").numbers[0], 1, 0);
}

static void a_world_canvas_is_not_seen_by_a_camera_that_draws_to_a_texture(void **state)
{
    project *game = *state;
    start_file(game, "Level.unity", NULL);
    add_plain(game, 10, "Minimap", 0, 1, "  m_LocalPosition: {x: 500, y: 0, z: -10}\n");
    add_component(game, 20, 12, 10, "  m_Depth: -5\n  m_TargetTexture: {fileID: 8400000, guid: " GUID_A "}\n");
    add_plain(game, 20, "Eye", 0, 1, "  m_LocalPosition: {x: 0, y: 0, z: -10}\n");
    add_component(game, 20, 22, 20, "  m_TargetTexture: {fileID: 0}\n");
    add_rect(game, 30, "Sign", 0, 1, "");
    add_component(game, 223, 32, 30, "  m_RenderMode: 2\n  m_VertexColorAlwaysGammaSpace: 1\n");
    load(game, "Level.unity");
    gesso_vec2 centre;
    assert_true(gesso_local_to_screen(game->ui, find(game, "Sign"), (gesso_vec2){0}, &centre));
    assert_near(centre.x, 400, 0.001);
    assert_true(get(game, "Sign", "canvas.vertex_color_always_gamma_space").integer);
}

static void a_canvas_finds_a_camera_that_comes_after_it(void **state)
{
    project *game = *state;
    start_file(game, "/game/ProjectSettings/TagManager.asset", NULL);
    append(game, "--- !u!78 &1\nTagManager:\n  m_SortingLayers:\n  - name: Back\n    uniqueID: 4294967294\n"
                 "  - name: Default\n    uniqueID: 0\n  - name: Front\n    uniqueID: 7\n");
    start_file(game, "Level.unity", NULL);
    add_canvas(game, 10, 0,
               "  m_RenderMode: 1\n  m_Camera: {fileID: 22}\n  m_PlaneDistance: 4\n  m_SortingLayerID: -2\n");
    add_plain(game, 20, "Eye", 0, 1, "  m_LocalPosition: {x: 1, y: 2, z: -10}\n");
    add_component(
        game, 20, 22, 20,
        "  orthographic: 1\n  orthographic size: 3\n  m_Depth: -1\n"
        "  m_NormalizedViewPortRect:\n    serializedVersion: 2\n    x: 0\n    y: 0\n    width: 0.5\n    height: 1\n");
    add_canvas(game, 30, 0, "  m_SortingLayerID: 7\n  m_SortingOrder: -3\n");
    add_canvas(game, 40, 0, "  m_SortingLayerID: 8\n");
    load(game, "Level.unity");
    assert_origin(game, "Canvas", 1, 2, -6);
    assert_near(get(game, "Eye", "camera.orthographic_size").numbers[0], 3, 0);
    assert_near(get(game, "Eye", "camera.rect").numbers[2], 0.5, 0);
    assert_int_equal(get(game, "Canvas", "canvas.sorting_layer").integer, -1);
    assert_int_equal(get(game, "Canvas[1]", "canvas.sorting_layer").integer, 1);
    assert_int_equal(get(game, "Canvas[1]", "canvas.sorting_order").integer, -3);
    assert_int_equal(get(game, "Canvas[2]", "canvas.sorting_layer").integer, 0);
    assert_int_equal(noticed(game, "missing sorting layer", "8"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_prefab_with_no_canvas_goes_under_the_root),
        PROJECT_TEST(children_are_in_listed_order_and_names_stay_text),
        PROJECT_TEST(a_node_knows_its_file_line_and_ids),
        PROJECT_TEST(scene_roots_follow_their_list_or_else_their_order),
        PROJECT_TEST(a_level_keeps_only_what_its_ui_and_their_paths_need),
        PROJECT_TEST(a_plain_transform_is_a_point_at_its_parents_pivot),
        PROJECT_TEST(any_quaternion_turns_a_node_as_it_should),
        PROJECT_TEST(a_quarter_turn_is_exactly_ninety_degrees),
        PROJECT_TEST(a_prefabs_top_canvas_with_no_camera_is_an_overlay),
        PROJECT_TEST(a_sub_canvas_does_not_make_a_widget_a_screen),
        PROJECT_TEST(a_screen_loaded_under_a_node_fills_it),
        PROJECT_TEST(a_world_canvas_is_not_seen_by_a_camera_that_draws_to_a_texture),
        PROJECT_TEST(a_canvas_finds_a_camera_that_comes_after_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
