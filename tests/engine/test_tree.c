#include <stdio.h>
#include <string.h>

#include "build.h"

static void stale_handle_does_not_reach_the_next_node(void **state)
{
    gesso_context *ui = *state;
    gesso_node popup = gesso_node_create(ui, gesso_root(ui), "Popup");
    gesso_node label = gesso_node_create(ui, popup, "Label");
    assert_ok(gesso_node_destroy(ui, popup));
    gesso_node toast = gesso_node_create(ui, gesso_root(ui), "Toast");

    gesso_canvas_group group = gesso_canvas_group_default();
    assert_int_equal(gesso_canvas_group_set(ui, popup, &group), GESSO_ERROR_STALE_NODE);
    assert_int_equal(gesso_canvas_group_set(ui, label, &group), GESSO_ERROR_STALE_NODE);
    assert_int_equal(gesso_canvas_group_set(ui, (gesso_node){0}, &group), GESSO_ERROR_STALE_NODE);
    assert_ok(gesso_canvas_group_set(ui, toast, &group));
    assert_int_equal(gesso_node_create(ui, popup, "Orphan").id, 0);
}

static void node_is_within_itself_and_its_ancestors_only(void **state)
{
    gesso_context *ui = *state;
    gesso_node popup = gesso_node_create(ui, gesso_root(ui), "Popup");
    gesso_node label = gesso_node_create(ui, popup, "Label");
    gesso_node toast = gesso_node_create(ui, gesso_root(ui), "Toast");
    assert_true(gesso_node_is_within(ui, label, label));
    assert_true(gesso_node_is_within(ui, label, popup));
    assert_true(gesso_node_is_within(ui, label, gesso_world(ui)));
    assert_false(gesso_node_is_within(ui, popup, label));
    assert_false(gesso_node_is_within(ui, label, toast));
    assert_false(gesso_node_is_within(ui, label, (gesso_node){0}));
    assert_ok(gesso_node_destroy(ui, popup));
    assert_false(gesso_node_is_within(ui, popup, popup));
}

static void world_and_root_stay_where_they_are(void **state)
{
    gesso_context *ui = *state;
    gesso_node other = gesso_node_create(ui, gesso_world(ui), "Other");
    assert_int_equal(gesso_node_destroy(ui, gesso_root(ui)), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_node_set_parent(ui, gesso_root(ui), other), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_node_set_position(ui, gesso_world(ui), 1, 1), GESSO_ERROR_BAD_ARGUMENT);
    assert_ok(gesso_node_set_sibling_index(ui, other, 0));
    assert_int_equal(gesso_node_child(ui, gesso_world(ui), 0).id, gesso_root(ui).id);
}

static void children_keep_their_order_through_random_changes(void **state)
{
    gesso_context *ui = *state;
    enum { MOST = 200 };
    gesso_node expected[MOST];
    uint32_t count = 0;
    uint32_t seed = 1;
    gesso_node parent = gesso_root(ui);
    for (int step = 0; step < 5000; step++) {
        uint32_t choice = count ? random_below(&seed, 7) : 0;
        uint32_t at = random_below(&seed, count);
        gesso_node taken = count ? expected[at] : parent;
        if (choice < 3 && count < MOST) {
            expected[count++] = gesso_node_create(ui, parent, NULL);
            continue;
        }
        memmove(&expected[at], &expected[at + 1], (--count - at) * sizeof *expected);
        if (choice < 6) {
            assert_ok(gesso_node_destroy(ui, taken));
            continue;
        }
        at = step % 2 ? random_below(&seed, count + 1) : count * random_below(&seed, 2);
        memmove(&expected[at + 1], &expected[at], (count++ - at) * sizeof *expected);
        expected[at] = taken;
        assert_ok(gesso_node_set_sibling_index(ui, taken, (int32_t)at));
        assert_int_equal(gesso_node_child_count(ui, parent), count);
        for (uint32_t i = 0; i < count; i++) {
            assert_int_equal(gesso_node_child(ui, parent, (int32_t)i).id, expected[i].id);
            assert_int_equal(gesso_node_sibling_index(ui, expected[i]), i);
        }
    }
}

static void node_cannot_be_moved_into_its_own_subtree(void **state)
{
    gesso_context *ui = *state;
    gesso_node outer = gesso_node_create(ui, gesso_root(ui), "Outer");
    gesso_node inner = gesso_node_create(ui, outer, "Inner");
    assert_int_equal(gesso_node_set_parent(ui, outer, inner), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_node_set_parent(ui, outer, outer), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_node_parent(ui, inner).id, outer.id);
}

static void nesting_stops_at_its_limit_however_it_is_reached(void **state)
{
    gesso_context *ui = *state;
    gesso_node deepest = gesso_root(ui);
    for (int depth = 2; depth <= 512; depth++) {
        deepest = add_image(ui, deepest, 0, 0, 10, 10);
    }
    assert_int_equal(frame(ui)->item_count, 511);
    assert_int_equal(gesso_node_create(ui, deepest, NULL).id, 0);
    assert_non_null(strstr(gesso_error(ui), "512"));

    gesso_node pair = gesso_node_create(ui, gesso_root(ui), NULL);
    gesso_node_create(ui, pair, NULL);
    gesso_node parent = gesso_node_parent(ui, deepest);
    assert_int_equal(gesso_node_set_parent(ui, pair, parent), GESSO_ERROR_LIMIT);
    assert_int_equal(gesso_node_clone(ui, pair, parent).id, 0);
    assert_int_equal(gesso_node_child_count(ui, parent), 1);
    assert_ok(gesso_node_set_parent(ui, pair, gesso_node_parent(ui, parent)));
    assert_int_equal(gesso_node_create(ui, gesso_node_child(ui, pair, 0), NULL).id, 0);
}

static bool note_path(void *user, const gesso_node *node, const char *path, int32_t depth)
{
    (void)node;
    char *text = user;
    (void)snprintf(text + strlen(text), 64, "%d:%s ", (int)depth, path);
    return true;
}

static void paths_tell_apart_siblings_of_one_name(void **state)
{
    gesso_context *ui = *state;
    gesso_node menu = gesso_node_create(ui, gesso_root(ui), "Menu");
    gesso_node_create(ui, menu, "Play");
    gesso_node odd = gesso_node_create(ui, menu, "On/Off [x]");
    gesso_node second = gesso_node_create(ui, menu, "Play");
    gesso_node other = gesso_node_create(ui, gesso_world(ui), "Menu");

    assert_int_equal(gesso_find(ui, "Menu/Play[1]").id, second.id);
    assert_int_equal(gesso_node_find(ui, menu, "On/Off [x]").id, odd.id);
    assert_int_equal(gesso_find(ui, "Menu[1]").id, other.id);
    assert_int_equal(gesso_find(ui, "Menu/Play[2]").id, 0);
    assert_int_equal(gesso_find(ui, "Menu/Pley").id, 0);
    assert_non_null(strstr(gesso_error(ui), "'Play'"));

    char text[256] = "";
    assert_ok(gesso_node_walk(ui, gesso_world(ui), note_path, text));
    assert_string_equal(text, "0:Menu 1:Menu/Play 1:Menu/On/Off [x] 1:Menu/Play[1] 0:Menu[1] ");
    assert_int_equal(gesso_node_path(ui, second, text, 8), 12);
    assert_string_equal(text, "Menu/Pl");
}

static void every_path_leads_back_through_random_changes(void **state)
{
    gesso_context *ui = *state;
    enum { COUNT = 150 };
    const gesso_node parents[] = {gesso_world(ui), gesso_root(ui), gesso_node_create(ui, gesso_world(ui), "List")};
    gesso_node nodes[COUNT] = {0};
    uint32_t seed = 2;
    char text[32];
    for (int step = 0; step < 4000; step++) {
        gesso_node *node = &nodes[random_below(&seed, COUNT)];
        gesso_node parent = parents[random_below(&seed, 3)];
        uint32_t number = random_below(&seed, 400);
        (void)snprintf(text, sizeof text, "%.0u", (unsigned)(number < 200 ? number % 3 : number));
        if (!gesso_node_exists(ui, *node)) {
            *node = gesso_node_create(ui, parent, text);
        } else if (step % 4 == 0) {
            assert_ok(gesso_node_destroy(ui, *node));
        } else if (step % 4 == 1) {
            assert_ok(gesso_node_set_parent(ui, *node, parent));
        } else if (step % 4 == 2) {
            assert_ok(gesso_node_set_sibling_index(ui, *node, (int32_t)(number % 4) - 1));
        } else {
            assert_ok(gesso_node_set_name(ui, *node, text));
        }
        gesso_node asked = nodes[random_below(&seed, COUNT)];
        if (gesso_node_exists(ui, asked)) {
            gesso_node_path(ui, asked, text, sizeof text);
            assert_int_equal(gesso_find(ui, text).id, asked.id);
        }
    }
}

// Were any of these steps to look at every sibling, this would take minutes.
static void long_list_is_searched_and_turned_round_a_step_at_a_time(void **state)
{
    gesso_context *ui = *state;
    enum { COUNT = 100000 };
    gesso_node list = gesso_node_create(ui, gesso_root(ui), "List");
    char name[16];
    for (int i = 0; i < COUNT; i++) {
        (void)snprintf(name, sizeof name, "%d", i);
        assert_int_equal(gesso_node_find(ui, list, name).id, 0);
        assert_ok(gesso_node_set_sibling_index(ui, gesso_node_create(ui, list, name), 0));
    }
    assert_string_equal(gesso_node_name(ui, gesso_node_child(ui, list, 1)), "99998");
    for (int i = 0; i < COUNT; i++) {
        (void)snprintf(name, sizeof name, "%d", i);
        assert_ok(gesso_node_set_sibling_index(ui, gesso_node_find(ui, list, name), -1));
    }
    gesso_node_path(ui, gesso_node_child(ui, list, 70000), name, sizeof name);
    assert_string_equal(name, "List/70000");
    for (int i = 0; i < COUNT; i++) {
        assert_ok(gesso_node_set_name(ui, gesso_node_child(ui, list, i), i % 2 ? "B" : "A"));
    }
    for (int i = 0; i < COUNT; i++) {
        gesso_node_path(ui, gesso_node_child(ui, list, i), name, sizeof name);
        assert_int_equal(gesso_node_sibling_index(ui, gesso_find(ui, name)), i);
    }
    assert_string_equal(name, "List/B[49999]");
}

static void null_type_or_source_is_refused(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    const gesso_component_type *mistyped = gesso_component_type_find(ui, "imge");
    gesso_image image = gesso_image_default();
    assert_int_equal(gesso_component_get(ui, node, mistyped, 0, &image), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_component_add(ui, node, mistyped, &image), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_component_remove(ui, node, mistyped, 0), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(gesso_component_count(ui, node, mistyped), 0);
    assert_int_equal(gesso_node_set_source(ui, node, NULL), GESSO_ERROR_BAD_ARGUMENT);
}

static void node_is_found_by_either_source_id(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = gesso_node_create(ui, gesso_root(ui), "Node");
    assert_ok(gesso_node_set_source(ui, node, &(gesso_source){"a.prefab", 7, INT64_MIN, 42}));
    assert_int_equal(gesso_find(ui, "#42").id, node.id);
    assert_int_equal(gesso_find(ui, "#-9223372036854775808").id, node.id);
    assert_int_equal(gesso_find(ui, "#0").id, 0);
    assert_string_equal(gesso_error(ui), "no node has the id or the path '#0'");
    assert_string_equal(gesso_node_source(ui, node).file, "a.prefab");
}

static gesso_node camera_of(gesso_context *ui, gesso_node node)
{
    gesso_canvas canvas;
    assert_ok(gesso_canvas_get(ui, node, &canvas));
    return canvas.world_camera;
}

static void clone_points_inner_references_at_the_copies(void **state)
{
    gesso_context *ui = *state;
    gesso_node outside = gesso_node_create(ui, gesso_root(ui), "Outside");
    gesso_node top = add_image(ui, gesso_root(ui), 5, 6, 7, 8);
    gesso_node child = gesso_node_create(ui, top, "Child");
    gesso_canvas canvas = gesso_canvas_default();
    canvas.world_camera = child;
    assert_ok(gesso_canvas_set(ui, top, &canvas));
    canvas.world_camera = outside;
    assert_ok(gesso_canvas_set(ui, child, &canvas));
    assert_ok(gesso_node_set_active(ui, child, false));
    add_default(ui, top, gesso_shadow_type());
    add_default(ui, top, gesso_shadow_type());

    gesso_node copy = gesso_node_clone(ui, top, top); // Into itself, which must not go on for ever.
    gesso_node child_copy = gesso_node_find(ui, copy, "Child");
    assert_int_equal(gesso_node_child_count(ui, copy), 1);
    assert_int_equal(camera_of(ui, copy).id, child_copy.id);
    assert_int_equal(camera_of(ui, child_copy).id, outside.id);
    assert_false(gesso_node_active_self(ui, child_copy));
    assert_int_equal(gesso_component_count(ui, copy, gesso_shadow_type()), 2);
    assert_on_screen(ui, copy, 10, 12, 17, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(stale_handle_does_not_reach_the_next_node),
        UI_TEST(node_is_within_itself_and_its_ancestors_only),
        UI_TEST(world_and_root_stay_where_they_are),
        UI_TEST(children_keep_their_order_through_random_changes),
        UI_TEST(node_cannot_be_moved_into_its_own_subtree),
        UI_TEST(nesting_stops_at_its_limit_however_it_is_reached),
        UI_TEST(paths_tell_apart_siblings_of_one_name),
        UI_TEST(every_path_leads_back_through_random_changes),
        UI_TEST(long_list_is_searched_and_turned_round_a_step_at_a_time),
        UI_TEST(null_type_or_source_is_refused),
        UI_TEST(node_is_found_by_either_source_id),
        UI_TEST(clone_points_inner_references_at_the_copies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
