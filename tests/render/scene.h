// Draw lists built by hand or at random, and pictures of them.
#ifndef GESSO_TESTS_RENDER_SCENE_H
#define GESSO_TESTS_RENDER_SCENE_H

#include <gesso/soft.h>

enum { SCENE_ROOM = 1024, SCENE_TEXTURES = 8 };

// Positions are pixels from the top left, unless an item is given another transform.
typedef struct scene {
    gesso_draw_list list;
    gesso_draw_item items[SCENE_ROOM];
    gesso_mat4 transforms[SCENE_ROOM];
    gesso_draw_clip clips[SCENE_ROOM];
    gesso_draw_material materials[SCENE_ROOM];
    gesso_vertex vertices[4 * SCENE_ROOM];
    uint32_t indices[6 * SCENE_ROOM];
    gesso_draw_texture textures[SCENE_TEXTURES];
    uint8_t *texels[SCENE_TEXTURES];
} scene;

scene *scene_create(int32_t width, int32_t height, int32_t color_space);
void scene_destroy(scene *made);

// Returns the slot. The texels start as zeros; it is bilinear, clamped, sRGB and without mipmaps.
uint32_t scene_add_texture(scene *made, int32_t width, int32_t height, int32_t format);
uint32_t scene_add_transform(scene *made, gesso_mat4 transform);
// Turns about the origin, scales, and then moves.
gesso_mat4 turn_and_move(double degrees, float scale, float x, float y);

// The whole texture, its top row at `box.min_y`.
gesso_draw_item *scene_add_quad(scene *made, gesso_box box, uint32_t texture, gesso_color32 color);
// Three vertices a triangle.
gesso_draw_item *scene_add_triangles(scene *made, const gesso_vertex *vertices, uint32_t count, uint32_t texture);
// Gives an item of quads the indices of its triangles.
void scene_index_quads(scene *made, gesso_draw_item *item);
// White, with no effects.
gesso_draw_material plain_material(float gradient_scale);
uint32_t scene_add_material(scene *made, gesso_draw_material material);
uint32_t scene_add_rect_clip(scene *made, uint32_t parent, gesso_box box, float slope);
// Its shape is the last `count` items.
uint32_t scene_add_shape_clip(scene *made, uint32_t parent, uint32_t count, float cutoff);

// Has some of everything but text. The same seed gives the same list on every platform.
scene *random_scene(uint32_t seed, int32_t width, int32_t height);
// Likewise of text, with every effect, on an opaque background.
scene *random_text_scene(uint32_t seed, int32_t width, int32_t height);
typedef scene *scene_maker(uint32_t seed, int32_t width, int32_t height);
// Adds an item or paints on a texture, and sets the frame and the damage to match.
void edit_at_random(scene *made, uint32_t *seed);

// Premultiplied RGBA on `background`, which the caller frees.
uint8_t *picture_with(const gesso_draw_list *list, const gesso_soft_config *config, gesso_color background);
uint8_t *picture_of(const gesso_draw_list *list);
size_t picture_size(const gesso_draw_list *list);
// As 0xRRGGBBAA.
uint32_t pixel_at(const uint8_t *picture, const gesso_draw_list *list, int32_t x, int32_t y);

#endif
