// Small text is thousands of tiny quads that each copy a piece of an alpha texture to whole pixels. Setting them up
// and sorting them one by one would cost more than drawing them, so neighbours of one colour share a primitive.
// They read the list's own texels, and so a change to the atlas costs nothing here.
#include "render/soft/copies.h"

// The last vector of the last row must not be read from beyond the texture.
static bool has_spare_texels(const copy_finder *finder, copy glyph)
{
    int64_t spare_columns = finder->width - (glyph.box.right + glyph.shift_x);
    int64_t spare_rows = finder->height - (glyph.box.bottom + glyph.shift_y);
    return spare_rows * finder->width + spare_columns >= MAX_LANES;
}

// The part of a glyph that is in `box`.
static stamp stamp_of(const uint8_t *pixels, const copy_finder *finder, copy glyph, gesso_pixel_box box)
{
    const uint8_t *texels = pixels + (ptrdiff_t)(box.top + glyph.shift_y) * finder->width + (box.left + glyph.shift_x);
    return (stamp){texels, (int16_t)box.left, (int16_t)box.top, (int16_t)box.right, (int16_t)box.bottom};
}

// The stamps that are to be one primitive. They lie in the same columns of tiles, and not far apart in height.
typedef struct stamp_group {
    gesso_pixel_box box;
    gesso_color32 color;
    uint32_t first;
} stamp_group;

static bool can_join(const stamp_group *group, gesso_pixel_box box, gesso_color32 color, int32_t grid_left)
{
    const int32_t last = grid_left + 1;
    uint32_t moved = (uint32_t)(((box.left - grid_left) ^ (group->box.left - grid_left)) |
                                ((box.right - last) ^ (group->box.right - last)));
    return moved < TILE_WIDTH && box.top < group->box.bottom && box.bottom > group->box.top &&
           memcmp(&color, &group->color, sizeof color) == 0;
}

static void add_group(const item_setup *setup, stamp_group group, uint32_t end)
{
    texture_level *level = setup->texture->levels;
    slice *into = setup->into;
    if (end > group.first) {
        into->primitives.items[into->primitives.count++] =
            (primitive){.box = group.box,
                        .level = level,
                        .tint = texel_factors(level, vertex_color(setup, group.color)),
                        .clip = setup->clip,
                        .first_stamp = group.first,
                        .stamp_count = end - group.first,
                        .flags = PRIMITIVE_STAMPS};
    }
}

bool gesso__add_stamps(const item_setup *setup, const gesso_vertex **next, const gesso_vertex *end)
{
    slice *into = setup->into;
    size_t most = (size_t)(end - *next) / 4;
    if (!ARRAY_RESERVE(into->allocator, into->stamps, into->stamps.count + most) ||
        !ARRAY_RESERVE(into->allocator, into->primitives, into->primitives.count + most)) {
        return false;
    }
    const copy_finder finder = start_finder(setup);
    const gesso_pixel_box bounds = pixels_intersection(setup->bounds, setup->soft->all_damage);
    const uint8_t *pixels = setup->texture->source.pixels;
    const int32_t grid_left = setup->soft->grid_left;
    stamp *stamps = into->stamps.items;
    uint32_t count = into->stamps.count;
    stamp_group group = {.first = count};
    const gesso_vertex *quad = *next;
    for (copy glyph; quad < end && find_copy(&finder, quad, &glyph) && has_spare_texels(&finder, glyph); quad += 4) {
        const gesso_pixel_box box = pixels_intersection(glyph.box, bounds);
        if (pixels_are_empty(box)) {
            continue;
        }
        if (!can_join(&group, box, quad->color, grid_left)) {
            add_group(setup, group, count);
            group = (stamp_group){box, quad->color, count};
        }
        group.box = pixels_union(group.box, box);
        stamps[count++] = stamp_of(pixels, &finder, glyph, box);
    }
    add_group(setup, group, count);
    into->stamps.count = count;
    *next = quad;
    return true;
}

bool gesso__add_shaded_stamp(const item_setup *setup, const gesso_vertex *const *corners, bool *is_taken)
{
    const gesso_vertex quad[3] = {*corners[0], *corners[1], *corners[2]};
    const copy_finder finder = start_finder(setup);
    copy glyph;
    *is_taken = quad[0].x == quad[1].x && quad[1].y == quad[2].y && find_copy(&finder, quad, &glyph) &&
                has_spare_texels(&finder, glyph) && max_int(glyph.box.right, glyph.box.bottom) <= INT16_MAX;
    const gesso_pixel_box box = *is_taken ? pixels_intersection(glyph.box, setup->bounds) : (gesso_pixel_box){0};
    if (pixels_are_empty(box) || !is_damaged(setup->soft, box)) {
        return true;
    }
    slice *into = setup->into;
    const bool is_sideways = same_color32(quad[0].color, quad[1].color);
    const stamp made = stamp_of(setup->texture->source.pixels, &finder, glyph, glyph.box);
    const primitive shape = {
        .box = box,
        .level = setup->texture->levels,
        .ends = {vertex_color(setup, quad[1].color), vertex_color(setup, quad[is_sideways ? 2 : 0].color)},
        .clip = setup->clip,
        .first_stamp = into->stamps.count,
        .stamp_count = 1,
        .flags = PRIMITIVE_STAMPS | PRIMITIVE_GRADIENT | (is_sideways ? PRIMITIVE_SIDEWAYS : 0U)};
    return ARRAY_PUSH(into->allocator, into->stamps, made) && ARRAY_PUSH(into->allocator, into->primitives, shape);
}
