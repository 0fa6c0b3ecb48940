#include <math.h>

#include "build.h"

static void offsets_follow_from_position_and_size_delta(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = gesso_node_create(ui, gesso_root(ui), NULL);
    gesso_node_set_anchors(ui, node, 0, 0, 1, 0.5F);
    gesso_node_set_pivot(ui, node, 0.5F, 0);
    gesso_node_set_position(ui, node, 0, 10);
    gesso_node_set_size_delta(ui, node, -40, 20);
    gesso_rect rect = gesso_node_rect(ui, node);
    gesso_box offsets = gesso_node_offsets(ui, node);
    assert_true(rect.x == -380 && rect.y == 0 && rect.width == 760 && rect.height == 320);
    assert_true(offsets.min_x == 20 && offsets.min_y == 10 && offsets.max_x == -20 && offsets.max_y == 30);

    set_number(ui, node, "offset_min", 50);
    assert_on_screen(ui, node, 50, 50, 780, 330);
    assert_ok(gesso_node_set_size(ui, node, 100, 40));
    assert_on_screen(ui, node, 365, 50, 465, 90);
}

static void number_that_is_not_finite_changes_nothing(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 1, 2, 3, 4);
    assert_int_equal(gesso_node_set_position(ui, node, NAN, 0), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_node_set_scale(ui, node, 2, INFINITY), GESSO_ERROR_BAD_ARGUMENT);
    assert_string_equal(gesso_error(ui), "scale must be finite");
    assert_int_equal(gesso_node_set_color(ui, node, (gesso_color){0, 0, NAN, 1}), GESSO_ERROR_BAD_ARGUMENT);
    assert_on_screen(ui, node, 1, 2, 4, 6);
}

static void region_turns_and_scales_with_the_node(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_node(ui, gesso_root(ui), 400, 300, 100, 10);
    gesso_node_set_rotation(ui, node, 90);
    gesso_node_set_scale(ui, node, 2, 1);
    gesso_vec2 local;
    assert_true(gesso_screen_to_local(ui, node, (gesso_vec2){396, 360}, &local));
    assert_near(local.x, 30, 1e-4);
    assert_near(local.y, 4, 1e-4);
    assert_true(gesso_node_contains(ui, node, (gesso_vec2){390, 500}));
    assert_false(gesso_node_contains(ui, node, (gesso_vec2){450, 305}));
    gesso_node_set_scale(ui, node, 0, 1);
    assert_false(gesso_node_contains(ui, node, (gesso_vec2){400, 300}));
}

// With a field of view of 90 degrees, half the view's height is the distance.
static gesso_node add_camera(gesso_context *ui, float z)
{
    gesso_node camera = gesso_node_create(ui, gesso_world(ui), "Camera");
    set_number(ui, camera, "camera.field_of_view", 90);
    set_number(ui, camera, "z", z);
    return camera;
}

static gesso_node add_canvas(gesso_context *ui, gesso_render_mode mode, gesso_node camera)
{
    gesso_node node = gesso_node_create(ui, gesso_world(ui), "Canvas");
    gesso_canvas canvas = gesso_canvas_default();
    canvas.render_mode = (int32_t)mode;
    canvas.world_camera = camera;
    assert_ok(gesso_canvas_set(ui, node, &canvas));
    return node;
}

static void camera_canvas_fills_the_view_and_shows_depth(void **state)
{
    gesso_context *ui = *state;
    gesso_node camera = add_camera(ui, -10);
    gesso_node_set_rotation(ui, camera, 30);
    gesso_node canvas = add_canvas(ui, GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA, camera);
    gesso_node node = add_image(ui, canvas, 500, 400, 100, 100);
    frame(ui);
    assert_on_screen(ui, canvas, 0, 0, 800, 600);
    assert_pixels(item_of(ui, node)->bounds, 500, 100, 600, 200);

    // A canvas unit is a third of a world unit, so this doubles the distance and halves everything about the centre.
    set_number(ui, node, "z", 300);
    frame(ui);
    assert_on_screen(ui, node, 450, 350, 500, 400);
    assert_near(gesso_node_to_world(ui, node).m[14], 190, 1e-3);
    assert_pixels(item_of(ui, node)->bounds, 450, 200, 500, 250);
}

static void camera_viewport_holds_its_canvas(void **state)
{
    gesso_context *ui = *state;
    gesso_node camera = add_camera(ui, 0);
    assert_ok(
        gesso_set(ui, camera, "camera.rect", &(gesso_value){GESSO_PROPERTY_VEC4, .numbers = {0.5F, 0, 0.5F, 0.5F}}));
    gesso_node canvas = add_canvas(ui, GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA, camera);
    gesso_node node = add_image(ui, canvas, -50, -50, 1000, 1000);
    frame(ui);
    assert_on_screen(ui, canvas, 400, 0, 800, 300);
    assert_pixels(item_of(ui, node)->bounds, 400, 300, 800, 600);
}

static void world_canvas_is_seen_in_perspective(void **state)
{
    gesso_context *ui = *state;
    gesso_node camera = add_camera(ui, -100);
    gesso_node canvas = add_canvas(ui, GESSO_RENDER_MODE_WORLD_SPACE, (gesso_node){0});
    add_default(ui, canvas, gesso_image_type());
    frame(ui);
    assert_on_screen(ui, canvas, 250, 150, 550, 450);

    // About y, x turns toward -z: the right edge comes to x = 50 cos 30, at a distance of 75.
    assert_ok(gesso_set(ui, canvas, "rotation", &(gesso_value){GESSO_PROPERTY_VEC3, .numbers = {0, 30, 0}}));
    assert_on_screen(ui, canvas, 400 - 103.923, 180, 400 + 173.205, 500);
    gesso_vec2 local;
    assert_true(gesso_screen_to_local(ui, canvas, (gesso_vec2){573.205F, 500}, &local));
    assert_near(local.x, 50, 1e-3);
    assert_near(local.y, 50, 1e-3);

    set_number(ui, camera, "z", 100);
    assert_int_equal(frame(ui)->item_count, 0);
    assert_false(gesso_node_contains(ui, canvas, (gesso_vec2){400, 300}));
}

static void orthographic_camera_ignores_distance(void **state)
{
    gesso_context *ui = *state;
    gesso_node camera = add_camera(ui, -500);
    set_number(ui, camera, "camera.orthographic", 1);
    set_number(ui, camera, "camera.orthographic_size", 150);
    gesso_node_set_position(ui, camera, 50, 0);
    assert_on_screen(ui, add_canvas(ui, GESSO_RENDER_MODE_WORLD_SPACE, camera), 200, 200, 400, 400);
}

static void minimised_window_keeps_the_scale_and_comes_back(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, gesso_root(ui), "canvas_scaler.ui_scale_mode", GESSO_UI_SCALE_WITH_SCREEN_SIZE);
    gesso_node node = add_image(ui, gesso_root(ui), 10, 10, 20, 20);
    assert_ok(gesso_resize(ui, 0, 0));
    assert_int_equal(frame(ui)->item_count, 0);
    assert_ok(gesso_resize(ui, 1600, 1200));
    assert_int_equal(frame(ui)->item_count, 1);
    assert_on_screen(ui, node, 20, 20, 60, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(offsets_follow_from_position_and_size_delta),
        UI_TEST(number_that_is_not_finite_changes_nothing),
        UI_TEST(region_turns_and_scales_with_the_node),
        UI_TEST(camera_canvas_fills_the_view_and_shows_depth),
        UI_TEST(camera_viewport_holds_its_canvas),
        UI_TEST(world_canvas_is_seen_in_perspective),
        UI_TEST(orthographic_camera_ignores_distance),
        UI_TEST(minimised_window_keeps_the_scale_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
