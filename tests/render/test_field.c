// The distance-field material, against numbers worked out by hand.
#include <stdlib.h>

#include "render/scene.h"
#include "support/check.h"

static const gesso_color32 WHITE = {255, 255, 255, 255};
static const float DEFAULT_SCALE = 36.0F / 86; // Pixels a texel of the default font at 36.

// A field with a gradient scale of 10 that rises to the right, and has its contour at x = `contour`. It is 20 texels
// wide, and climbs by 12.75 a texel but for rounding.
static scene *edge_scene(gesso_draw_material material, float scale, float contour, gesso_color32 color)
{
    scene *made = scene_create(64, 4, GESSO_COLOR_SPACE_GAMMA);
    uint32_t slot = scene_add_texture(made, 20, 20, GESSO_TEXTURE_ALPHA);
    for (int i = 0; i < 400; i++) {
        made->texels[slot][i] = (uint8_t)((i % 20 * 2 + 1) * 255 / 40.0 + 0.5);
    }
    const gesso_box box = {contour - 10 * scale, 2 - 10 * scale, contour + 10 * scale, 2 + 10 * scale};
    gesso_draw_item *item = scene_add_quad(made, box, slot, color);
    item->material = scene_add_material(made, material);
    item->facing = 1;
    return made;
}

// Rounding the field to bytes moves a channel by up to half of S.
static void assert_pixel(const scene *made, int32_t x, uint32_t want, double tolerance)
{
    uint8_t *picture = picture_of(&made->list);
    uint32_t got = pixel_at(picture, &made->list, x, 1);
    free(picture);
    for (int shift = 0; shift < 32; shift += 8) {
        assert_near(got >> shift & 255, want >> shift & 255, tolerance);
    }
}

static void plain_edge_is_a_ramp_the_root_of_two_wide(void **state)
{
    (void)state;
    for (uint32_t variant = 0; variant <= GESSO_PAINT_MOBILE; variant++) {
        gesso_draw_material material = plain_material(10);
        material.flags = variant;
        scene *made = edge_scene(material, DEFAULT_SCALE, 20, WHITE);
        assert_pixel(made, 18, 0, 0);
        assert_pixel(made, 19, 37 * 0x01010101U, 3);  // 0.146
        assert_pixel(made, 20, 218 * 0x01010101U, 3); // 0.854
        assert_pixel(made, 21, 0xFFFFFFFF, 0);
        scene_destroy(made);
    }
}

static void outline_straddles_the_edge_and_takes_no_vertex_colour(void **state)
{
    (void)state;
    gesso_draw_material material = plain_material(10);
    material.outline_width = material.reach = 0.4F; // 4 texels to each side.
    material.outline_color = (gesso_color){1, 0, 0, 1};
    scene *made = edge_scene(material, 2, 30, (gesso_color32){0, 0, 255, 255});
    assert_pixel(made, 20, 0, 0);
    assert_pixel(made, 23, 0xFF0000FF, 0);
    assert_pixel(made, 36, 0xFF0000FF, 0);
    assert_pixel(made, 39, 0x0000FFFF, 0);
    scene_destroy(made);
}

static void underlay_moves_along_its_offset(void **state)
{
    (void)state;
    gesso_draw_material material = plain_material(10);
    material.flags = GESSO_PAINT_OUTER_UNDERLAY;
    material.underlay_color = (gesso_color){0, 1, 0, 0.4F};
    material.underlay_offset.x = -3;
    scene *made = edge_scene(material, 2, 30, WHITE);
    assert_pixel(made, 22, 0, 0);
    assert_pixel(made, 26, 0x00660066, 0);
    assert_pixel(made, 32, 0xFFFFFFFF, 0);
    scene_destroy(made);
}

static void glow_adds_light_but_no_alpha_and_the_alpha_clip_removes_it(void **state)
{
    (void)state;
    gesso_draw_material material = plain_material(10);
    material.flags = GESSO_PAINT_GLOW;
    material.glow_color = (gesso_color){0, 1, 0, 0.5F};
    material.glow_outer = material.reach = 0.8F;
    material.glow_power = 0.75F;
    scene *made = edge_scene(material, 2, 30, WHITE);
    // S = 28.28, d = 5.5 / sqrt(2) + 0.5 = 4.389 and t = 11.31, so the glow is 1 - 0.3564^0.75 = 0.539.
    assert_pixel(made, 24, 137U << 16, 1);
    made->materials[1].flags |= GESSO_PAINT_ALPHA_CLIP;
    assert_pixel(made, 24, 0, 0);
    scene_destroy(made);
}

static void only_the_mobile_variants_mask_sees_the_vertex_alpha(void **state)
{
    (void)state;
    gesso_draw_material material = plain_material(10);
    material.flags = GESSO_PAINT_ALPHA_CLIP;
    scene *made = edge_scene(material, 2, 30, (gesso_color32){255, 255, 255, 0});
    uint32_t clip = scene_add_shape_clip(made, 0, 1, 0.001F);
    scene_add_quad(made, (gesso_box){0, 0, 64, 4}, 0, WHITE)->clip = clip;
    assert_pixel(made, 28, 0, 0);
    assert_pixel(made, 29, 0xFFFFFFFF, 0);
    made->materials[1].flags |= GESSO_PAINT_MOBILE;
    assert_pixel(made, 35, 0, 0);
    scene_destroy(made);
}

static void missing_material_or_pattern_is_refused(void **state)
{
    (void)state;
    scene *made = edge_scene(plain_material(10), 2, 30, WHITE);
    uint8_t pixels[64 * 4 * 4];
    gesso_soft *soft = gesso_soft_create(NULL);
    const gesso_soft_target target = gesso_soft_target_default(pixels, 64, 4);
    made->materials[1].outline.texture = 2;
    assert_int_equal(gesso_soft_render(soft, &made->list, &target), GESSO_ERROR_BAD_ARGUMENT);
    made->items[0].material = 2;
    assert_int_equal(gesso_soft_render(soft, &made->list, &target), GESSO_ERROR_BAD_ARGUMENT);
    gesso_soft_destroy(soft);
    scene_destroy(made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_edge_is_a_ramp_the_root_of_two_wide),
        cmocka_unit_test(outline_straddles_the_edge_and_takes_no_vertex_colour),
        cmocka_unit_test(underlay_moves_along_its_offset),
        cmocka_unit_test(glow_adds_light_but_no_alpha_and_the_alpha_clip_removes_it),
        cmocka_unit_test(only_the_mobile_variants_mask_sees_the_vertex_alpha),
        cmocka_unit_test(missing_material_or_pattern_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
