// What the conformance cases leave out: they cover the ordinary meshes of images and effects.
#include <math.h>

#include "build.h"

static gesso_mesh_data mesh_of(gesso_context *ui, gesso_node node)
{
    gesso_mesh_data data;
    assert_ok(gesso_settle(ui));
    assert_ok(gesso_node_mesh(ui, node, &data));
    return data;
}

static gesso_node add_sprite_image(gesso_context *ui, gesso_sprite sprite, gesso_image_kind type, float width,
                                   float height)
{
    gesso_node node = add_node(ui, gesso_root(ui), 0, 0, width, height);
    gesso_image image = gesso_image_default();
    image.sprite = sprite;
    image.type = (int32_t)type;
    assert_ok(gesso_image_set(ui, node, &image));
    return node;
}

static void hexagon_crops_or_squeezes_its_picture(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_node(ui, gesso_root(ui), 0, 0, 200, 100);
    set_number(ui, node, "hexagon.ratio", 0.25F);
    gesso_mesh_data mesh = mesh_of(ui, node);
    assert_true(mesh.vertex_count == 6 && mesh.index_count == 12);
    assert_true(mesh.vertices[2].x == 150 && mesh.vertices[2].y == 100 && mesh.vertices[2].u == 1);
    set_number(ui, node, "hexagon.clip", 1);
    assert_true(mesh_of(ui, node).vertices[2].u == 0.75F);
}

static void too_many_tiles_are_enlarged_in_proportion(void **state)
{
    gesso_context *ui = *state;
    // 1000 by 250 tiles become floor(sqrt(16250 x 4)) by floor(sqrt(16250 / 4)).
    gesso_mesh_data mesh = mesh_of(ui, add_sprite_image(ui, add_sprite(ui, 2, 2, 0), GESSO_IMAGE_TILED, 2000, 500));
    assert_int_equal(mesh.vertex_count, 4 * 254 * 63);
    assert_near(mesh.vertices[2].x, 2000.0 / 254, 1e-4);
    assert_near(mesh.vertices[2].y, 500.0 / 63, 1e-4);

    const float sizes[][2] = {{1e9F, 5}, {5, 1e9F}, {1e30F, 1e30F}, {1e9F, 0}};
    for (size_t i = 0; i < 8; i++) {
        gesso_node node =
            add_sprite_image(ui, add_sprite(ui, 4, 4, 1), GESSO_IMAGE_TILED, sizes[i / 2][0], sizes[i / 2][1]);
        set_number(ui, node, "image.fill_center", (float)(i % 2));
        assert_in_range(mesh_of(ui, node).vertex_count, 0, 65000);
    }
}

static void pixel_perfect_snaps_the_mesh_and_not_the_layout(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, gesso_root(ui), "canvas.scale_factor", 2);
    set_number(ui, gesso_root(ui), "canvas.pixel_perfect", 1);
    gesso_node nested = add_node(ui, gesso_root(ui), 0, 0, 100, 100);
    add_default(ui, nested, gesso_canvas_type());
    gesso_node node = add_image(ui, nested, 10.2F, 10.4F, 20.2F, 20);
    gesso_mesh_data mesh = mesh_of(ui, node);
    // In pixels it runs from (20.4, 20.8) to (60.8, 60.8).
    assert_near(mesh.vertices[0].x, -0.2, 1e-4);
    assert_near(mesh.vertices[0].y, 0.1, 1e-4);
    assert_near(mesh.vertices[2].x, 20.3, 1e-4);
    assert_on_screen(ui, node, 20.4, 20.8, 60.8, 60.8);
    assert_near(frame(ui)->vertices[item_of(ui, node)->first_vertex].x, -0.2, 1e-4);

    set_number(ui, nested, "canvas.override_pixel_perfect", 1);
    const gesso_draw_list *list = frame(ui);
    assert_true(list->vertices[item_of(ui, node)->first_vertex].x == 0);
}

static void native_size_follows_pixels_per_unit(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, gesso_root(ui), "canvas.reference_pixels_per_unit", 50);
    gesso_node node = add_sprite_image(ui, add_sprite(ui, 64, 32, 0), GESSO_IMAGE_SIMPLE, 1, 1);
    gesso_node_set_anchors(ui, node, 0, 0, 1, 1);
    assert_ok(gesso_settle(ui));
    assert_ok(gesso_node_set_native_size(ui, node));
    assert_on_screen(ui, node, 0, 0, 32, 16);
}

static void destroyed_sprite_leaves_a_plain_image_of_no_preferred_size(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite sprite = add_sprite(ui, 30, 30, 10);
    gesso_node node = add_sprite_image(ui, sprite, GESSO_IMAGE_SLICED, 100, 100);
    gesso_offer offer;
    frame(ui);
    assert_ok(gesso_node_offer(ui, node, GESSO_AXIS_X, &offer));
    assert_true(offer.preferred == 20 && item_of(ui, node)->vertex_count == 36);

    assert_ok(gesso_sprite_destroy(ui, sprite));
    assert_int_not_equal(add_sprite(ui, 30, 30, 10).id, sprite.id);
    frame(ui);
    assert_ok(gesso_node_offer(ui, node, GESSO_AXIS_X, &offer));
    assert_true(offer.preferred == 0 && item_of(ui, node)->vertex_count == 4 && item_of(ui, node)->texture == 0);
}

static void zero_and_huge_sizes_give_only_finite_vertices(void **state)
{
    gesso_context *ui = *state;
    const float sizes[] = {0, 1e-30F, 3e38F};
    gesso_sprite sprite = add_sprite(ui, 8, 8, 4);
    uint32_t vertices = 0;
    for (int i = 0; i < 4 * 3 * 3; i++) {
        gesso_node node = add_sprite_image(ui, sprite, (gesso_image_kind)(i % 4), sizes[i / 4 % 3], sizes[i / 12]);
        set_number(ui, node, "image.preserve_aspect", 1);
        set_number(ui, node, "image.fill_amount", 0.4F);
        add_default(ui, node, gesso_outline_type());
        gesso_mesh_data mesh = mesh_of(ui, node);
        for (uint32_t j = 0; j < mesh.vertex_count; j++, vertices++) {
            const gesso_vertex *vertex = &mesh.vertices[j];
            assert_true(isfinite(vertex->x) && isfinite(vertex->y) && isfinite(vertex->u) && isfinite(vertex->v));
        }
    }
    assert_true(vertices > 0);
    frame(ui);
}

static void mesh_past_the_limit_fails_the_update_until_it_is_mended(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_sprite_image(ui, add_sprite(ui, 2, 2, 0), GESSO_IMAGE_TILED, 250, 250);
    for (int i = 0; i < 3; i++) {
        add_default(ui, node, gesso_outline_type());
    }
    assert_int_equal(gesso_update(ui, 0), GESSO_ERROR_LIMIT);
    assert_int_equal(gesso_get_draw_list(ui)->item_count, 0);
    set_number(ui, node, "image.type", GESSO_IMAGE_SIMPLE);
    frame(ui);
    assert_int_equal(item_of(ui, node)->vertex_count, 4 * 125);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(hexagon_crops_or_squeezes_its_picture),
        UI_TEST(too_many_tiles_are_enlarged_in_proportion),
        UI_TEST(pixel_perfect_snaps_the_mesh_and_not_the_layout),
        UI_TEST(native_size_follows_pixels_per_unit),
        UI_TEST(destroyed_sprite_leaves_a_plain_image_of_no_preferred_size),
        UI_TEST(zero_and_huge_sizes_give_only_finite_vertices),
        UI_TEST(mesh_past_the_limit_fails_the_update_until_it_is_mended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
