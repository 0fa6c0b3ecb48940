// Outlines that are traced from a sprite's alpha.
#include "build.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 256, SCREEN = 200 };

static uint8_t texels[SIDE][SIDE];

// Paints the texels whose centres are between two distances from a point.
static void paint_ring(int x, int y, int inner, int outer, uint8_t alpha)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        double distance = hypot(i % SIDE + 0.5 - x, row + 0.5 - y);
        texels[row][i % SIDE] = distance >= inner && distance < outer ? alpha : texels[row][i % SIDE];
    }
}

static gesso_sprite_info sprite_of_texels(gesso_context *ui, bool mipmaps)
{
    gesso_texture_info texture = gesso_texture_info_default();
    texture.width = texture.height = SIDE;
    texture.format = GESSO_TEXTURE_ALPHA;
    texture.pixels = texels;
    texture.mipmaps = mipmaps;
    gesso_sprite_info sprite = gesso_sprite_info_default();
    sprite.texture = gesso_texture_create(ui, &texture);
    memset(texels, 0, sizeof texels);
    return sprite;
}

static gesso_node add_outlined(gesso_context *ui, gesso_sprite_info sprite, float width, float height)
{
    gesso_node node = gesso_node_create(ui, gesso_root(ui), NULL);
    assert_ok(gesso_node_set_size(ui, node, width, height));
    gesso_image image = gesso_image_default();
    image.sprite = gesso_sprite_create(ui, &sprite);
    image.use_sprite_mesh = true;
    assert_ok(gesso_image_set(ui, node, &image));
    return node;
}

// Checks the share of the quad that the node's triangles cover, and their vertices.
static void assert_outline(gesso_context *ui, gesso_node node, double least, double most, uint32_t most_vertices)
{
    const gesso_draw_list *list = frame(ui);
    const gesso_draw_item *item = item_of(ui, node);
    assert_non_null(item);
    const gesso_vertex *vertices = list->vertices + item->first_vertex;
    double area =
        item->index_count ? 0 : fabs((double)(vertices[2].u - vertices[0].u) * (vertices[2].v - vertices[0].v));
    for (uint32_t i = 0; i < item->index_count; i += 3) {
        const uint32_t *corners = list->indices + item->first_index + i;
        gesso_vertex a = vertices[corners[0]];
        gesso_vertex b = vertices[corners[1]];
        gesso_vertex c = vertices[corners[2]];
        area += fabs((double)(b.u - a.u) * (c.v - a.v) - (double)(b.v - a.v) * (c.u - a.u)) / 2;
    }
    assert_near(area, (least + most) / 2, (most - least) / 2);
    assert_in_range(item->vertex_count, 4, most_vertices);
}

static void outlines_skip_corners_gaps_and_holes_with_few_vertices(void **state)
{
    gesso_context *ui = *state;
    paint_ring(128, 128, 0, 120, 255);
    assert_outline(ui, add_outlined(ui, sprite_of_texels(ui, false), SIDE, SIDE), 0.69, 0.8, 8);
    paint_ring(30, 30, 0, 20, 1);
    paint_ring(220, 190, 0, 20, 255);
    assert_outline(ui, add_outlined(ui, sprite_of_texels(ui, false), SIDE, SIDE), 0.038, 0.075, 8);
    paint_ring(128, 128, 108, 126, 255);
    assert_outline(ui, add_outlined(ui, sprite_of_texels(ui, false), SIDE, SIDE), 0.2, 0.55, 40);
    memset(texels, 255, sizeof texels);
    assert_outline(ui, add_outlined(ui, sprite_of_texels(ui, false), SIDE, SIDE), 1, 1, 4);
}

static void an_outline_follows_its_texture_unless_the_sprite_is_a_full_rect(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite_info sprite = sprite_of_texels(ui, false);
    gesso_node tight = add_outlined(ui, sprite, SIDE, SIDE);
    sprite.mesh_type = GESSO_SPRITE_MESH_FULL_RECT;
    assert_outline(ui, add_outlined(ui, sprite, SIDE, SIDE), 1, 1, 4);
    assert_null(item_of(ui, tight));
    // One texel and its margin lie within one cell of 4 by 4.
    assert_ok(gesso_texture_update(ui, sprite.texture, (gesso_pixel_box){9, 9, 10, 10}, &(uint8_t){1}, 0));
    assert_outline(ui, tight, 16.0 / SIDE / SIDE, 16.0 / SIDE / SIDE, 4);
    assert_ok(gesso_texture_destroy(ui, sprite.texture));
    assert_outline(ui, tight, 1, 1, 4);
}

static uint32_t draw(gesso_context *ui, gesso_soft *soft, uint8_t *pixels)
{
    gesso_soft_target target = gesso_soft_target_default(pixels, SCREEN, SCREEN);
    const gesso_draw_list *list = frame(ui);
    assert_ok(gesso_soft_render(soft, list, &target));
    return list->item_count ? list->items[0].vertex_count : 0;
}

static gesso_sprite_info random_sprite(gesso_context *ui, uint32_t *seed)
{
    for (uint32_t left = 1 + random_below(seed, 5); left > 0; left--) {
        int outer = 1 + (int)random_below(seed, left % 2 ? 60 : 12);
        int x = 70 + (int)random_below(seed, 116);
        int y = 70 + (int)random_below(seed, 116);
        paint_ring(x, y, random_below(seed, 2) ? outer * 3 / 4 : 0, outer, random_below(seed, 2) ? 255 : 128);
    }
    gesso_sprite_info sprite = sprite_of_texels(ui, random_below(seed, 2));
    sprite.rect = (gesso_rect){(float)random_below(seed, 20) / 4, 3, 245, 248 + (float)random_below(seed, 4)};
    return sprite;
}

// Half-transparent texels would show a crack, or an overlap. Coordinates that are interpolated from other vertices
// round a little differently.
static void an_outline_draws_the_pixels_of_the_quad(void **state)
{
    static uint8_t outlined[SCREEN * SCREEN * 4];
    static uint8_t quad[SCREEN * SCREEN * 4];
    gesso_context *ui = *state;
    gesso_resize(ui, SCREEN, SCREEN);
    gesso_soft *soft = gesso_soft_create(NULL);
    const char *more = getenv("GESSO_SEEDS");
    uint32_t seeds = more ? (uint32_t)strtoul(more, NULL, 10) : 100;
    uint32_t several_pieces = 0;
    for (uint32_t i = 1, seed = 7; i <= seeds; i++) {
        gesso_sprite_info sprite = random_sprite(ui, &seed);
        float size = 60 + (float)random_below(&seed, i % 3 ? 200 : 900);
        gesso_node node = add_outlined(ui, sprite, size, size * 0.9F);
        assert_ok(gesso_node_set_rotation(ui, node, i % 2 ? (float)random_below(&seed, 360) : 0));
        several_pieces += draw(ui, soft, outlined) > 8;
        set_number(ui, node, "image.use_sprite_mesh", 0);
        draw(ui, soft, quad);
        int worst = 0;
        for (size_t j = 3; j < sizeof quad; j += 4) {
            worst = abs(outlined[j] - quad[j]) > worst ? abs(outlined[j] - quad[j]) : worst;
        }
        assert_in_range(worst, 0, 2);
        gesso_node_destroy(ui, node);
        gesso_texture_destroy(ui, sprite.texture);
    }
    assert_true(several_pieces > 3);
    gesso_soft_destroy(soft);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(outlines_skip_corners_gaps_and_holes_with_few_vertices),
        UI_TEST(an_outline_follows_its_texture_unless_the_sprite_is_a_full_rect),
        UI_TEST(an_outline_draws_the_pixels_of_the_quad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
