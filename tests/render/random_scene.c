// Random lists of images, and random changes to a list.
#include <string.h>

#include "render/random.h"
#include "support/check.h"

bool one_in(uint32_t *seed, uint32_t n)
{
    return random_below(seed, n) == 0;
}

float between(uint32_t *seed, float low, float high)
{
    return low + (high - low) * (float)random_below(seed, 65536) / 65536;
}

gesso_color32 random_color(uint32_t *seed)
{
    uint8_t bytes[4];
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)random_below(seed, 256);
    }
    return (gesso_color32){bytes[0], bytes[1], bytes[2], one_in(seed, 2) ? 255 : bytes[3]};
}

gesso_box random_box(uint32_t *seed, float width, float height, float largest)
{
    gesso_box box;
    box.min_x = between(seed, -0.3F * largest, width);
    box.min_y = between(seed, -0.3F * largest, height);
    box.max_x = box.min_x + between(seed, 0, largest);
    box.max_y = box.min_y + between(seed, 0, largest);
    return box;
}

// Noise, or one colour, opaque or not.
static void paint(scene *made, uint32_t slot, gesso_pixel_box area, uint32_t *seed)
{
    const gesso_draw_texture *texture = &made->textures[slot];
    bool flat = one_in(seed, 2);
    bool opaque = one_in(seed, 2);
    gesso_color32 color = random_color(seed);
    for (int32_t y = area.top; y < area.bottom; y++) {
        for (int32_t x = area.left; x < area.right; x++) {
            color = flat ? color : random_color(seed);
            uint8_t alpha = opaque ? 255 : color.a;
            int scale = texture->format == GESSO_TEXTURE_RGBA_PREMULTIPLIED ? alpha : 255;
            const uint8_t bytes[4] = {(uint8_t)(color.r * scale / 255), (uint8_t)(color.g * scale / 255),
                                      (uint8_t)(color.b * scale / 255), alpha};
            size_t size = texture->format == GESSO_TEXTURE_ALPHA ? 1 : 4;
            memcpy(made->texels[slot] + (size_t)(y * texture->width + x) * size, bytes + 4 - size, size);
        }
    }
}

void add_random_texture(scene *made, uint32_t *seed)
{
    int32_t width = 1 + (int32_t)random_below(seed, 90);
    int32_t height = 1 + (int32_t)random_below(seed, 90);
    uint32_t slot = scene_add_texture(made, width, height, (int32_t)random_below(seed, 3));
    gesso_draw_texture *texture = &made->textures[slot];
    texture->wrap_u = (int32_t)random_below(seed, 4);
    texture->wrap_v = (int32_t)random_below(seed, 4);
    texture->filter = one_in(seed, 4) ? GESSO_FILTER_POINT : GESSO_FILTER_BILINEAR;
    texture->mipmaps = !one_in(seed, 3);
    texture->srgb = !one_in(seed, 4);
    paint(made, slot, (gesso_pixel_box){0, 0, width, height}, seed);
    paint(made, slot, (gesso_pixel_box){width / 4, height / 4, width, height}, seed);
}

uint32_t add_random_transform(scene *made, uint32_t *seed)
{
    float x = between(seed, 0, (float)made->list.width / 2);
    float y = between(seed, 0, (float)made->list.height / 2);
    float scale = between(seed, 0.5F, 1.5F);
    uint32_t kind = random_below(seed, 4);
    uint32_t degrees = kind == 0 ? 90 * random_below(seed, 4) : random_below(seed, 360);
    gesso_mat4 transform = turn_and_move(degrees, scale, x, y);
    if (kind == 1) { // In perspective, and steep enough to cross the near and far planes and pass behind the camera.
        transform.m[3] = between(seed, -0.008F, 0.008F);
        transform.m[7] = between(seed, -0.008F, 0.008F);
        transform.m[2] = transform.m[3] * 1.3F;
        transform.m[6] = transform.m[7] * 1.3F;
        transform.m[14] = 0.8F;
    }
    return scene_add_transform(made, transform);
}

static gesso_draw_item *add_quad(scene *made, uint32_t slot, uint32_t *seed)
{
    float width = (float)made->textures[slot].width;
    float height = (float)made->textures[slot].height;
    float largest = one_in(seed, 4) ? 300 : 60;
    gesso_box box = random_box(seed, (float)made->list.width, (float)made->list.height, largest);
    uint32_t kind = random_below(seed, 5);
    if (kind == 0) { // One to one.
        box = (gesso_box){(float)(int)box.min_x, (float)(int)box.min_y, (float)(int)box.min_x + width,
                          (float)(int)box.min_y + height};
    } else if (kind == 1) {
        box = (gesso_box){box.max_x, box.max_y, box.min_x, box.min_y};
    }
    gesso_draw_item *item = scene_add_quad(made, box, slot, random_color(seed));
    if (kind >= 3) {
        gesso_box uv = kind == 3 ? random_box(seed, 0.6F, 0.6F, 0.4F) : random_box(seed, 1, 1, 3);
        gesso_vertex *corners = made->vertices + item->first_vertex;
        corners[0].u = corners[1].u = uv.min_x;
        corners[2].u = corners[3].u = uv.max_x;
        corners[0].v = corners[3].v = uv.min_y;
        corners[1].v = corners[2].v = uv.max_y;
    }
    return item;
}

static gesso_draw_item *add_triangles(scene *made, uint32_t slot, uint32_t *seed)
{
    gesso_vertex vertices[6] = {0};
    bool shaded = one_in(seed, 2);
    for (int i = 0; i < 6; i++) {
        vertices[i].x = between(seed, -40, (float)made->list.width);
        vertices[i].y = between(seed, -40, (float)made->list.height);
        vertices[i].u = between(seed, -0.3F, 1.3F);
        vertices[i].v = between(seed, -0.3F, 1.3F);
        vertices[i].color = shaded || i == 0 ? random_color(seed) : vertices[0].color;
    }
    return scene_add_triangles(made, vertices, 6, slot);
}

static gesso_draw_item *add_item(scene *made, uint32_t *seed)
{
    uint32_t slot = random_below(seed, made->list.texture_count);
    gesso_draw_item *item = one_in(seed, 5) ? add_triangles(made, slot, seed) : add_quad(made, slot, seed);
    item->transform = one_in(seed, 3) ? add_random_transform(made, seed) : 0;
    item->clip = one_in(seed, 2) ? random_below(seed, made->list.clip_count) : 0;
    if (one_in(seed, 5)) {
        item->offset.x = between(seed, -9, 9);
        item->tint.g = between(seed, 0, 2);
        item->tint.a = between(seed, 0, 2);
        item->bounds.left = (int32_t)random_below(seed, (uint32_t)made->list.width / 2);
        item->bounds.bottom -= (int32_t)random_below(seed, (uint32_t)made->list.height / 2);
    }
    return item;
}

uint32_t add_random_rect_clip(scene *made, uint32_t parent, uint32_t *seed)
{
    gesso_box box = random_box(seed, (float)made->list.width / 3, (float)made->list.height / 3, 200);
    box.max_x += 60;
    box.max_y += 40;
    uint32_t link = scene_add_rect_clip(made, parent, box, one_in(seed, 2) ? 1 : between(seed, 0.05F, 3));
    if (one_in(seed, 3)) {
        made->clips[link].map[1] = between(seed, -0.5F, 0.5F);
        made->clips[link].map[6] = between(seed, -0.008F, 0.004F);
    } else if (one_in(seed, 3)) {
        made->clips[link].map[4] = -0.8F;
        made->clips[link].map[5] = (float)made->list.height;
    }
    bool may_take_minimum = parent == 0 || made->clips[parent].flags & GESSO_CLIP_BY_MINIMUM;
    made->clips[link].flags = may_take_minimum && one_in(seed, 2) ? GESSO_CLIP_BY_MINIMUM : 0U;
    return link;
}

static void add_shape_clip(scene *made, uint32_t parent, uint32_t *seed)
{
    uint32_t count = 1 + random_below(seed, 4);
    for (uint32_t i = 0; i < count; i++) {
        gesso_draw_item *item = add_item(made, seed);
        item->flags = one_in(seed, 2) ? GESSO_ITEM_HIDDEN : 0;
    }
    uint32_t shape_clip = one_in(seed, 3) ? add_random_rect_clip(made, 0, seed) : 0;
    gesso_draw_clip *link = &made->clips[scene_add_shape_clip(made, parent, count, 0.001F)];
    link->shape_clip = shape_clip;
    made->items[link->first_item].cutoff = one_in(seed, 2) ? 0.4F : 0.001F;
    link->flags = (one_in(seed, 3) ? GESSO_CLIP_SOFT : 0U) | (one_in(seed, 3) ? GESSO_CLIP_INVERT : 0U);
}

scene *random_scene(uint32_t seed, int32_t width, int32_t height)
{
    scene *made = scene_create(width, height, (int32_t)(seed % 2));
    seed *= 2654435761U;
    while (made->list.texture_count < SCENE_TEXTURES) {
        add_random_texture(made, &seed);
    }
    while (made->list.item_count < 40) {
        uint32_t kind = random_below(&seed, 10);
        uint32_t parent = random_below(&seed, made->list.clip_count);
        if (kind == 0) {
            add_random_rect_clip(made, parent, &seed);
        } else if (kind == 1) {
            add_shape_clip(made, parent, &seed);
        } else {
            add_item(made, &seed);
        }
    }
    return made;
}

void edit_at_random(scene *made, uint32_t *seed)
{
    gesso_draw_list *list = &made->list;
    list->frame++;
    list->damage_count = 1;
    if (one_in(seed, 3)) {
        uint32_t slot = 1 + random_below(seed, list->texture_count - 1);
        gesso_draw_texture *texture = &made->textures[slot];
        int32_t top = (int32_t)random_below(seed, (uint32_t)texture->height);
        texture->changed = (gesso_pixel_box){0, top, texture->width,
                                             top + 1 + (int32_t)random_below(seed, (uint32_t)(texture->height - top))};
        if (one_in(seed, 2)) {
            texture->changed.left = (int32_t)random_below(seed, (uint32_t)texture->width);
            texture->changed.right -= (int32_t)random_below(seed, (uint32_t)(texture->width - texture->changed.left));
        }
        texture->version++;
        paint(made, slot, texture->changed, seed);
        made->clips[0].bounds = (gesso_pixel_box){0, 0, list->width, list->height};
        list->damage = &made->clips[0].bounds;
        return;
    }
    gesso_draw_item *item = add_item(made, seed);
    item->bounds.left = (int32_t)random_below(seed, (uint32_t)list->width - 70);
    item->bounds.top = (int32_t)random_below(seed, (uint32_t)list->height - 40);
    item->bounds.right = item->bounds.left + 70;
    item->bounds.bottom = item->bounds.top + 40;
    list->damage = &item->bounds;
}
