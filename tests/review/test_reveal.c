#include "support/check.h"

static gesso_node square(gesso_context *ui, gesso_node parent, const char *name)
{
    gesso_node node = gesso_node_create(ui, parent, name);
    gesso_image image = gesso_image_default();
    assert_ok(gesso_image_set(ui, node, &image));
    return node;
}

static void set_number(gesso_context *ui, gesso_node node, const char *key, int32_t number)
{
    gesso_value value = {gesso_property_find(ui, key)->type, number, .numbers = {(float)number}};
    assert_ok(gesso_set(ui, node, key, &value));
}

static void a_node_in_view_is_left_where_it_is(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = square(ui, gesso_root(ui), "A");
    assert_ok(gesso_node_set_position(ui, node, 100, 50));
    gesso_reveal shown;
    assert_ok(gesso_node_reveal(ui, node, &shown));
    assert_false(shown.was_hidden);
    assert_memory_equal(&shown.box, (&(gesso_pixel_box){450, 200, 550, 300}), sizeof shown.box);
    assert_ok(gesso_reveal_undo(ui, &shown));
}

static void undoing_puts_back_what_layout_moved_as_well(void **state)
{
    gesso_context *ui = *state;
    gesso_node list = square(ui, gesso_root(ui), "List");
    set_number(ui, list, "vertical_layout_group.spacing", 4);
    set_number(ui, list, "canvas_group.alpha", 0);
    assert_ok(gesso_node_set_position(ui, list, 5000, 0));
    gesso_node nodes[] = {list, square(ui, list, "Hidden"), square(ui, list, "Other")};
    assert_ok(gesso_node_set_active(ui, nodes[1], false));
    assert_ok(gesso_update(ui, 0));
    gesso_transform before[3];
    for (int i = 0; i < 3; i++) {
        assert_ok(gesso_transform_get(ui, nodes[i], &before[i]));
    }
    gesso_reveal shown;
    assert_ok(gesso_node_reveal(ui, nodes[1], &shown));
    assert_true(shown.was_hidden);
    assert_memory_equal(&shown.box, (&(gesso_pixel_box){700, 250, 800, 298}), sizeof shown.box);
    assert_ok(gesso_reveal_undo(ui, &shown));
    for (int i = 0; i < 3; i++) {
        gesso_transform after;
        assert_ok(gesso_transform_get(ui, nodes[i], &after));
        assert_memory_equal(&after, &before[i], sizeof after);
    }
    gesso_canvas_group group;
    assert_ok(gesso_canvas_group_get(ui, list, &group));
    assert_near(group.alpha, 0, 0);
    assert_false(gesso_node_active_self(ui, nodes[1]));
}

static void a_world_space_canvas_behind_its_camera_is_shown_as_an_overlay(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, gesso_node_create(ui, gesso_world(ui), "Camera"), "camera.depth", 0);
    gesso_node sign = gesso_node_create(ui, gesso_world(ui), "Sign");
    set_number(ui, sign, "canvas.render_mode", GESSO_RENDER_MODE_WORLD_SPACE);
    set_number(ui, sign, "z", -10);
    gesso_reveal shown;
    assert_ok(gesso_node_reveal(ui, square(ui, sign, "Face"), &shown));
    assert_memory_equal(&shown.box, (&(gesso_pixel_box){350, 250, 450, 350}), sizeof shown.box);
    assert_ok(gesso_reveal_undo(ui, &shown));
    assert_int_equal(gesso_get_draw_list(ui)->item_count, 0);
}

static void assert_panel(gesso_hidden_panel panel, gesso_node node, int32_t reason, uint32_t graphic_count)
{
    assert_int_equal(panel.node.id, node.id);
    assert_int_equal(panel.reason, reason);
    assert_int_equal(panel.graphic_count, graphic_count);
}

static void hidden_panels_are_the_topmost_that_would_draw(void **state)
{
    gesso_context *ui = *state;
    gesso_node screen = square(ui, gesso_root(ui), "Screen");
    gesso_node popup = square(ui, screen, "Popup");
    gesso_node tab = square(ui, popup, "Tab");
    square(ui, popup, "Title");
    gesso_node drawer = square(ui, screen, "Drawer");
    gesso_node view = gesso_node_create(ui, screen, "View");
    assert_ok(gesso_node_set_active(ui, popup, false));
    set_number(ui, tab, "canvas.enabled", 0);
    assert_ok(gesso_node_set_position(ui, drawer, -900, 0));
    set_number(ui, view, "rect_mask_2d.enabled", 1);
    assert_ok(gesso_node_set_position(ui, square(ui, view, "Scrolled away"), 0, -900));
    assert_ok(gesso_node_set_active(ui, gesso_node_create(ui, screen, "Empty"), false));

    gesso_hidden_panels panels;
    assert_ok(gesso_find_hidden_panels(ui, false, &panels));
    assert_int_equal(panels.count, 2);
    assert_panel(panels.items[0], popup, GESSO_HIDDEN_INACTIVE, 2);
    assert_panel(panels.items[1], drawer, GESSO_HIDDEN_OUT_OF_VIEW, 1);
    gesso_hidden_panels_free(ui, &panels);
    assert_ok(gesso_find_hidden_panels(ui, true, &panels));
    assert_int_equal(panels.count, 3);
    assert_panel(panels.items[1], tab, GESSO_HIDDEN_CANVAS_DISABLED, 1);
    gesso_hidden_panels_free(ui, &panels);
}

static void add_camera(gesso_context *ui, float depth, int32_t clear_flags, uint32_t rgba)
{
    gesso_camera camera = gesso_camera_default();
    camera.depth = depth;
    camera.clear_flags = clear_flags;
    camera.background_color = gesso_rgba(rgba);
    assert_ok(gesso_camera_set(ui, gesso_node_create(ui, gesso_world(ui), "Camera"), &camera));
}

static void the_backdrop_is_that_of_the_last_camera_to_clear(void **state)
{
    gesso_context *ui = *state;
    gesso_color color;
    assert_false(gesso_screen_backdrop(ui, &color));
    add_camera(ui, 1, GESSO_CLEAR_SOLID_COLOR, 0xFF000000);
    add_camera(ui, 0, GESSO_CLEAR_SOLID_COLOR, 0x00FF00FF);
    add_camera(ui, 2, GESSO_CLEAR_DEPTH, 0x0000FFFF);
    assert_true(gesso_screen_backdrop(ui, &color));
    assert_memory_equal(&color, (&(gesso_color){1, 0, 0, 1}), sizeof color);
    add_camera(ui, 3, GESSO_CLEAR_SKYBOX, 0);
    assert_false(gesso_screen_backdrop(ui, &color));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_node_in_view_is_left_where_it_is),
        UI_TEST(undoing_puts_back_what_layout_moved_as_well),
        UI_TEST(a_world_space_canvas_behind_its_camera_is_shown_as_an_overlay),
        UI_TEST(hidden_panels_are_the_topmost_that_would_draw),
        UI_TEST(the_backdrop_is_that_of_the_last_camera_to_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
