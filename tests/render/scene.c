#include "render/scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

scene *scene_create(int32_t width, int32_t height, int32_t color_space)
{
    scene *made = calloc(1, sizeof *made);
    if (!made) {
        abort();
    }
    made->list = (gesso_draw_list){.source = (uintptr_t)made,
                                   .frame = 1,
                                   .width = width,
                                   .height = height,
                                   .color_space = color_space,
                                   .items = made->items,
                                   .transforms = made->transforms,
                                   .clips = made->clips,
                                   .textures = made->textures,
                                   .vertices = made->vertices,
                                   .indices = made->indices,
                                   .materials = made->materials,
                                   .material_count = 1,
                                   .clip_count = 1};
    scene_add_transform(made, turn_and_move(0, 1, 0, 0));
    memset(made->texels[scene_add_texture(made, 1, 1, GESSO_TEXTURE_RGBA)], 255, 4);
    return made;
}

void scene_destroy(scene *made)
{
    for (int i = 0; i < SCENE_TEXTURES; i++) {
        free(made->texels[i]);
    }
    free(made);
}

uint32_t scene_add_texture(scene *made, int32_t width, int32_t height, int32_t format)
{
    uint32_t slot = made->list.texture_count++;
    made->texels[slot] = calloc((size_t)width * (size_t)height, format == GESSO_TEXTURE_ALPHA ? 1 : 4);
    made->textures[slot] = (gesso_draw_texture){
        .id = slot + 1, .width = width, .height = height, .format = format, .srgb = true, .pixels = made->texels[slot]};
    return slot;
}

uint32_t scene_add_transform(scene *made, gesso_mat4 transform)
{
    made->transforms[made->list.transform_count] = transform;
    return made->list.transform_count++;
}

gesso_mat4 turn_and_move(double degrees, float scale, float x, float y)
{
    // Rounded, so that right angles are exact and no platform's last digit matters.
    double radians = degrees * 3.14159265358979323846 / 180;
    float c = (float)(round(cos(radians) * 65536) / 65536) * scale;
    float s = (float)(round(sin(radians) * 65536) / 65536) * scale;
    return (gesso_mat4){{c, s, 0, 0, -s, c, 0, 0, 0, 0, 0, 0, x, y, 0, 1}};
}

static gesso_draw_item *add_item(scene *made, const gesso_vertex *vertices, uint32_t count, uint32_t texture)
{
    gesso_draw_list *list = &made->list;
    gesso_draw_item *item = &made->items[list->item_count++];
    *item = (gesso_draw_item){.first_vertex = list->vertex_count,
                              .vertex_count = count,
                              .texture = texture,
                              .tint = {1, 1, 1, 1},
                              .bounds = {0, 0, list->width, list->height}};
    memcpy(made->vertices + list->vertex_count, vertices, count * sizeof *vertices);
    list->vertex_count += count;
    return item;
}

gesso_draw_item *scene_add_quad(scene *made, gesso_box box, uint32_t texture, gesso_color32 color)
{
    const gesso_vertex corners[4] = {{box.min_x, box.max_y, 0, 0, .color = color},
                                     {box.min_x, box.min_y, 0, 1, .color = color},
                                     {box.max_x, box.min_y, 1, 1, .color = color},
                                     {box.max_x, box.max_y, 1, 0, .color = color}};
    return add_item(made, corners, 4, texture);
}

gesso_draw_item *scene_add_triangles(scene *made, const gesso_vertex *vertices, uint32_t count, uint32_t texture)
{
    gesso_draw_item *item = add_item(made, vertices, count, texture);
    item->first_index = made->list.index_count;
    item->index_count = count;
    for (uint32_t i = 0; i < count; i++) {
        made->indices[made->list.index_count++] = i;
    }
    return item;
}

void scene_index_quads(scene *made, gesso_draw_item *item)
{
    static const uint32_t quad[6] = {0, 1, 2, 2, 3, 0};
    item->first_index = made->list.index_count;
    item->index_count = item->vertex_count / 4 * 6;
    for (uint32_t i = 0; i < item->index_count; i++) {
        made->indices[made->list.index_count++] = i / 6 * 4 + quad[i % 6];
    }
}

gesso_draw_material plain_material(float gradient_scale)
{
    return (gesso_draw_material){.gradient_scale = gradient_scale,
                                 .slope = gradient_scale,
                                 .scale = {1, 1},
                                 .perspective_filter = 0.875F,
                                 .face_color = {1, 1, 1, 1}};
}

uint32_t scene_add_material(scene *made, gesso_draw_material material)
{
    made->materials[made->list.material_count] = material;
    return made->list.material_count++;
}

static uint32_t add_clip(scene *made, gesso_draw_clip link)
{
    link.bounds = (gesso_pixel_box){0, 0, made->list.width, made->list.height};
    made->clips[made->list.clip_count] = link;
    return made->list.clip_count++;
}

uint32_t scene_add_rect_clip(scene *made, uint32_t parent, gesso_box box, float slope)
{
    return add_clip(made, (gesso_draw_clip){.kind = GESSO_CLIP_RECT,
                                            .parent = parent,
                                            .map = {1, 0, 0, 0, 1, 0, 0, 0, 1},
                                            .box = box,
                                            .slope = {slope, slope}});
}

uint32_t scene_add_shape_clip(scene *made, uint32_t parent, uint32_t count, float cutoff)
{
    for (uint32_t i = 1; i <= count; i++) {
        made->items[made->list.item_count - i].cutoff = cutoff;
    }
    return add_clip(made, (gesso_draw_clip){.kind = GESSO_CLIP_SHAPE,
                                            .parent = parent,
                                            .first_item = made->list.item_count - count,
                                            .item_count = count});
}

size_t picture_size(const gesso_draw_list *list)
{
    return (size_t)list->width * (size_t)list->height * 4;
}

uint8_t *picture_with(const gesso_draw_list *list, const gesso_soft_config *config, gesso_color background)
{
    uint8_t *picture = malloc(picture_size(list));
    gesso_soft *soft = gesso_soft_create(config);
    gesso_soft_target target = gesso_soft_target_default(picture, list->width, list->height);
    target.background = background;
    assert_ok(gesso_soft_render(soft, list, &target));
    gesso_soft_destroy(soft);
    return picture;
}

uint8_t *picture_of(const gesso_draw_list *list)
{
    return picture_with(list, NULL, (gesso_color){0});
}

uint32_t pixel_at(const uint8_t *picture, const gesso_draw_list *list, int32_t x, int32_t y)
{
    const uint8_t *pixel = picture + ((ptrdiff_t)y * list->width + x) * 4;
    return (uint32_t)pixel[0] << 24 | (uint32_t)pixel[1] << 16 | (uint32_t)pixel[2] << 8 | pixel[3];
}
