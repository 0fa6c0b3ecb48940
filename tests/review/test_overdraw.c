#include "calls.h"

static gesso_overdraw overdraw_of(gesso_context *ui)
{
    gesso_overdraw overdraw;
    frame(ui);
    assert_ok(gesso_measure_overdraw(ui, NULL, &overdraw));
    return overdraw;
}

static void layers_add_up_and_transparent_ones_count(void **state)
{
    gesso_context *ui = *state;
    assert_near(overdraw_of(ui).mean, 0, 0);
    add_image(ui, gesso_root(ui), -50, -50, 900, 700);
    gesso_node half = add_image(ui, gesso_root(ui), 400, 0, 400, 600);
    assert_ok(gesso_node_set_color(ui, half, gesso_rgba(0xFFFFFF02)));
    add_image(ui, gesso_root(ui), 300, 100, 240, 200);
    gesso_overdraw overdraw = overdraw_of(ui);
    assert_near(overdraw.mean, 1 + 0.5 + 0.1, 1e-9);
    assert_int_equal(overdraw.covered_pixels, 800 * 600);
    assert_int_equal(overdraw.peak, 3);
    assert_int_equal(overdraw.peak_x, 400);
    assert_int_equal(overdraw.peak_y, 300);
}

static void shared_edges_are_counted_once_and_a_hollow_middle_not_at_all(void **state)
{
    gesso_context *ui = *state;
    gesso_node panel = add_picture(ui, gesso_root(ui), add_sprite(ui, 30, 30, 10), 100.5F, 100.5F, 100);
    set_number(ui, panel, "image.type", GESSO_IMAGE_SLICED);
    assert_int_equal(overdraw_of(ui).layers, 100 * 100);
    assert_int_equal(overdraw_of(ui).peak, 1);
    set_number(ui, panel, "image.fill_center", 0);
    assert_int_equal(overdraw_of(ui).layers, 100 * 100 - 80 * 80);
}

static void clips_limit_it_and_an_unseen_mask_adds_nothing(void **state)
{
    gesso_context *ui = *state;
    gesso_node mask = add_image(ui, gesso_root(ui), 10, 10, 40, 30);
    set_number(ui, mask, "mask.show_mask_graphic", 0);
    add_image(ui, mask, 0, 0, 500, 500);
    assert_int_equal(overdraw_of(ui).layers, 40 * 30);
}

// The floor runs from behind the camera to beyond its far plane.
static void covers_the_pixels_that_the_renderer_does_in_perspective(void **state)
{
    enum { PIXELS = 800 * 600 };
    gesso_context *ui = *state;
    gesso_canvas canvas = gesso_canvas_default();
    canvas.render_mode = GESSO_RENDER_MODE_SCREEN_SPACE_CAMERA;
    canvas.world_camera = gesso_node_create(ui, gesso_world(ui), "Camera");
    set_number(ui, canvas.world_camera, "camera.far_clip_plane", 150);
    assert_ok(gesso_canvas_set(ui, gesso_root(ui), &canvas));
    gesso_node floor = add_image(ui, gesso_root(ui), 400, 200, 300, 3000);
    gesso_transform transform;
    assert_ok(gesso_transform_get(ui, floor, &transform));
    transform.pivot = (gesso_vec2){0.5F, 0.5F};
    transform.rotation = (gesso_vec3){80, 10, 5};
    assert_ok(gesso_transform_set(ui, floor, &transform));

    gesso_color32 *pixels = test_calloc(PIXELS, sizeof *pixels);
    uint32_t *layers = test_calloc(PIXELS, sizeof *layers);
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, 800, 600);
    gesso_overdraw overdraw;
    assert_ok(gesso_soft_render(soft, frame(ui), &target));
    assert_ok(gesso_measure_overdraw(ui, layers, &overdraw));
    int differing = 0;
    for (int i = 0; i < PIXELS; i++) {
        differing += layers[i] != (pixels[i].a > 0);
    }
    assert_true(overdraw.layers > 20000);
    // The renderer rounds corners to a fraction of a pixel.
    assert_in_range(differing, 0, 40);
    gesso_soft_destroy(soft);
    test_free(pixels);
    test_free(layers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(layers_add_up_and_transparent_ones_count),
        UI_TEST(shared_edges_are_counted_once_and_a_hollow_middle_not_at_all),
        UI_TEST(clips_limit_it_and_an_unseen_mask_adds_nothing),
        UI_TEST(covers_the_pixels_that_the_renderer_does_in_perspective),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
