// Small text is thousands of tiny quads that each copy a piece of an alpha texture to whole pixels. Setting them up
// and sorting them one by one would cost more than drawing them, so neighbours of one colour share a primitive.
// They read the list's own texels, and so a change to the atlas costs nothing here.
#include <string.h>

#include "render/soft/setup.h"

// Takes one axis of a vertex to a position in subpixels, or in that fraction of a texel.
typedef struct axis_map {
    double scale, shift;
} axis_map;

enum { WHOLE_BITS = 15 };

// Rounds a position. The result has none of the bits of NOT_WHOLE only if that is a whole number of pixels from 0 to
// 2^WHOLE_BITS. From 2^52 up a double has no fraction, and its low bits are the number.
static const uint64_t NOT_WHOLE = ~((((uint64_t)1 << WHOLE_BITS) - 1) * SUBPIXELS);

static uint64_t round_position(axis_map map, float value)
{
    const double whole = 0x1.8p52;
    double sum = (value * map.scale + map.shift) + whole;
    uint64_t bits;
    uint64_t zero;
    memcpy(&bits, &sum, sizeof bits);
    memcpy(&zero, &whole, sizeof zero);
    return bits - zero;
}

typedef struct stamp_maker {
    axis_map x, y, u, v;
    gesso_pixel_box bounds;
    const uint8_t *texels;
    int32_t width, height;
} stamp_maker;

// Pixels are counted from this far above and left of the screen, so that a glyph may hang over its edge.
enum { MARGIN = 1024 };

static stamp_maker start_maker(const item_setup *setup)
{
    const float *m = setup->matrix;
    const gesso_draw_texture *source = &setup->texture->source;
    const gesso_vec2 offset = setup->item->offset;
    const double one = SUBPIXELS;
    return (stamp_maker){{m[0] * one, ((double)offset.x * m[0] + m[12] + MARGIN) * one},
                         {m[5] * one, ((double)offset.y * m[5] + m[13] + MARGIN) * one},
                         {source->width * one, 0.0},
                         {-source->height * one, source->height * one},
                         pixels_intersection(setup->bounds, setup->soft->all_damage),
                         source->pixels,
                         source->width,
                         source->height};
}

// False if the quad is not a stamp. One that is out of view has an empty box.
static bool find_stamp(const stamp_maker *maker, const gesso_vertex *quad, gesso_pixel_box *box, const uint8_t **texels)
{
    uint64_t left = round_position(maker->x, quad[0].x);
    uint64_t right = round_position(maker->x, quad[2].x);
    uint64_t top = round_position(maker->y, quad[2].y);
    uint64_t bottom = round_position(maker->y, quad[0].y);
    uint64_t first_column = round_position(maker->u, quad[0].u);
    uint64_t end_column = round_position(maker->u, quad[2].u);
    uint64_t first_row = round_position(maker->v, quad[2].v);
    uint64_t end_row = round_position(maker->v, quad[0].v);
    uint64_t width = right - left;
    uint64_t height = bottom - top;
    if (((left | top | first_column | first_row | width | height) & NOT_WHOLE) | (width ^ (end_column - first_column)) |
        (height ^ (end_row - first_row))) {
        return false;
    }
    // The last vector of the last row must not be read from beyond the texture.
    int64_t spare_columns = maker->width - (int64_t)(end_column / SUBPIXELS);
    int64_t spare_rows = maker->height - (int64_t)(end_row / SUBPIXELS);
    if ((spare_columns | spare_rows) < 0 || spare_rows * maker->width + spare_columns < MAX_LANES) {
        return false;
    }
    const gesso_pixel_box whole = {(int32_t)(left / SUBPIXELS) - MARGIN, (int32_t)(top / SUBPIXELS) - MARGIN,
                                   (int32_t)(right / SUBPIXELS) - MARGIN, (int32_t)(bottom / SUBPIXELS) - MARGIN};
    *box = pixels_intersection(whole, maker->bounds);
    if (!pixels_are_empty(*box)) {
        ptrdiff_t row = (ptrdiff_t)(first_row / SUBPIXELS) + (box->top - whole.top);
        *texels = maker->texels + row * maker->width + (ptrdiff_t)(first_column / SUBPIXELS) + (box->left - whole.left);
    }
    return true;
}

// The stamps that are to be one primitive. They lie in the same columns of tiles, and not far apart in height.
typedef struct stamp_group {
    gesso_pixel_box box;
    gesso_color32 color;
    uint32_t first;
} stamp_group;

static bool can_join(const stamp_group *group, gesso_pixel_box box, gesso_color32 color)
{
    uint32_t moved = (uint32_t)((box.left ^ group->box.left) | ((box.right - 1) ^ (group->box.right - 1)));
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
    const stamp_maker maker = start_maker(setup);
    stamp *stamps = into->stamps.items;
    uint32_t count = into->stamps.count;
    stamp_group group = {.first = count};
    const gesso_vertex *quad = *next;
    gesso_pixel_box box;
    for (const uint8_t *texels = NULL; quad < end && find_stamp(&maker, quad, &box, &texels); quad += 4) {
        if (pixels_are_empty(box)) {
            continue;
        }
        if (!can_join(&group, box, quad->color)) {
            add_group(setup, group, count);
            group = (stamp_group){box, quad->color, count};
        }
        group.box = pixels_union(group.box, box);
        stamps[count++] = (stamp){texels, (int16_t)box.left, (int16_t)box.top, (int16_t)box.right, (int16_t)box.bottom};
    }
    add_group(setup, group, count);
    into->stamps.count = count;
    *next = quad;
    return true;
}
