// What the two kinds of primitive share while they are being set up.
#ifndef GESSO_SOFT_SETUP_H
#define GESSO_SOFT_SETUP_H

#include "base/color.h"
#include "render/soft/renderer.h"

enum {
    SUBPIXELS = 256,      // Vertices are snapped to this fraction of a pixel, as graphics cards snap them.
    GUARD_BAND = 1 << 19, // Shapes are cut this many pixels out, so that their edges fit in integers.
};

// One item, while its primitives are made.
typedef struct item_setup {
    gesso_soft *soft;
    slice *into;
    const gesso_draw_item *item;
    const float *matrix;
    prepared_texture *texture;
    gesso_pixel_box bounds;
    uint32_t clip;
    const gesso_draw_clip *shape_of; // The link whose shape it is part of, or null.
    bool is_box, is_tinted;
    bool is_plain; // Its transform only scales and moves, at a depth that is drawn.
} item_setup;

// A vertex through its transform: the pixel is (x / w, y / w).
typedef struct projected {
    double x, y, z, w;
} projected;

// Every vertex goes through this and snap(), so neighbours agree on their edges whichever kind they become.
static inline projected project(const item_setup *setup, const gesso_vertex *vertex)
{
    const float *m = setup->matrix;
    double x = (double)vertex->x + setup->item->offset.x;
    double y = (double)vertex->y + setup->item->offset.y;
    return (projected){x * m[0] + y * m[4] + m[12], x * m[1] + y * m[5] + m[13], x * m[2] + y * m[6] + m[14],
                       x * m[3] + y * m[7] + m[15]};
}

// Whether a transform keeps the axes as they are, at one depth.
static inline bool is_flat(const float *m)
{
    return m[1] == 0.0F && m[4] == 0.0F && m[2] == 0.0F && m[6] == 0.0F && m[3] == 0.0F && m[7] == 0.0F;
}

// Rounds a position within the guard band to subpixels. The sum is positive, so that truncating rounds down.
static inline int32_t snap_near(double pixels)
{
    return (int32_t)(pixels * SUBPIXELS + (GUARD_BAND * SUBPIXELS + 0.5)) - GUARD_BAND * SUBPIXELS;
}

static inline int32_t snap(double pixels)
{
    const double limit = GUARD_BAND;
    pixels = pixels > -limit ? pixels : -limit;
    return snap_near(pixels < limit ? pixels : limit);
}

// The first pixel whose centre is at or after a snapped position: the top-left rule.
static inline int32_t first_pixel(int32_t subpixels)
{
    return (int32_t)((uint32_t)(subpixels + GUARD_BAND * SUBPIXELS + SUBPIXELS / 2 - 1) / SUBPIXELS) - GUARD_BAND;
}

// In texels of level 0, from the top left.
static inline double texel_position(const item_setup *setup, const gesso_vertex *vertex, int axis)
{
    return (axis == 0 ? vertex->u : 1.0 - vertex->v) * setup->texture->levels[0].period[axis];
}

static inline uint8_t tint_byte(uint8_t byte, float tint)
{
    return (uint8_t)(clamp_float((float)byte * tint, 0.0F, 255.0F) + 0.5F);
}

// Straight alpha, 0 to 1, in the colour space of the list.
static inline gesso_color decode_color(const gesso_soft *soft, gesso_color32 color)
{
    return decoded_bytes(&soft->channels, soft->list->color_space, color);
}

// Likewise, after the item's tint.
static inline gesso_color vertex_color(const item_setup *setup, gesso_color32 color)
{
    gesso_color tint = setup->item->tint;
    if (setup->is_tinted) {
        color = (gesso_color32){tint_byte(color.r, tint.r), tint_byte(color.g, tint.g), tint_byte(color.b, tint.b),
                                tint_byte(color.a, tint.a)};
    }
    return decode_color(setup->soft, color);
}

// Premultiplies, with `one` for a full channel.
static inline packed_color pack_color(gesso_color color, float one)
{
    const float alpha = color.a * one;
    const float channels[4] = {color.r, color.b, color.g, 1.0F};
    uint32_t halves[4];
    for (int i = 0; i < 4; i++) {
        halves[i] = (uint32_t)(int32_t)(channels[i] * alpha + 0.5F);
    }
    return (packed_color){halves[0] | halves[1] << 16, halves[2] | halves[3] << 16};
}

static inline packed_color texel_factors(const texture_level *level, gesso_color color)
{
    return pack_color(color, level->odd_offset ? FACTOR_ONE : BYTE_FACTOR_ONE);
}

// Added to the positions of point filtering, so that rounding cannot send a tie one way here and the other way there.
static inline float point_bias(const texture_level *level)
{
    return level->fraction_mask ? 0.0F : 1.0F / 1024;
}

// Sets the range of one axis, given the least and greatest positions before wrapping. Returns how many texels to take
// off them all, a whole number of periods, to keep them small enough for floats.
static inline double limit_axis(primitive *shape, int axis, double low, double high)
{
    const texture_level *level = shape->level;
    float size = level->period[axis];
    double periods = 0.0;
    if (level->wrap[axis] != GESSO_WRAP_CLAMP && !(low >= 0.0 && high <= size)) {
        shape->flags |= (uint32_t)PRIMITIVE_WRAPS_X << axis;
        periods = level->wrap[axis] == GESSO_WRAP_MIRROR_ONCE ? 0.0 : floor(low / (2.0 * size)) * 2.0 * size;
        low = 0.0;
        high = size;
    }
    // The far edge belongs to the next texel, which point filtering must not reach.
    float last = size - 4.0F * point_bias(level);
    shape->axes[axis].low = clamp_float((float)low, 0.0F, last);
    shape->axes[axis].high = clamp_float((float)high, shape->axes[axis].low, last);
    return periods;
}

// For each of three corners, its share of an attribute, divided by w, as a plane on the screen.
typedef struct shares {
    double start[3], step_x[3], step_y[3];
} shares;

static inline plane make_plane(const shares *of, double a, double b, double c)
{
    return (plane){(float)(of->start[0] * a + of->start[1] * b + of->start[2] * c),
                   (float)(of->step_x[0] * a + of->step_x[1] * b + of->step_x[2] * c),
                   (float)(of->step_y[0] * a + of->step_y[1] * b + of->step_y[2] * c)};
}

// One axis of an upright quad: where its two sides are, in pixels, and in texels.
typedef struct extent {
    double from, to;
    double first_texel, last_texel;
} extent;

// A polygon whose outline is known, while its attributes are mapped.
typedef struct polygon_draft {
    const gesso_vertex *const *corners;
    const shares *of;
    primitive *shape;
    polygon *planes;
} polygon_draft;

// polygon.c: a triangle, or a quad whose attributes follow its first three corners. False when memory runs out.
bool gesso__add_polygon(const item_setup *setup, const gesso_vertex *const *corners, int count);
void gesso__map_texture(const item_setup *setup, const polygon_draft *draft);
void gesso__map_colors(const item_setup *setup, const polygon_draft *draft);

// stamps.c: takes quads from `next` for as long as they are stamps, and gives false when memory runs out.
bool gesso__add_stamps(const item_setup *setup, const gesso_vertex **next, const gesso_vertex *end);
// Takes the corners of a glyph whose opposite sides have a colour each, if it is a stamp, and says so in `is_taken`.
bool gesso__add_shaded_stamp(const item_setup *setup, const gesso_vertex *const *corners, bool *is_taken);

// field.c. These too give false when memory runs out.
bool gesso__set_up_paints(gesso_soft *soft);
bool gesso__add_glyph(const item_setup *setup, const polygon_draft *glyph);
// There must be room for its primitive.
bool gesso__add_upright_glyph(const item_setup *setup, const gesso_vertex *const *corners, gesso_pixel_box box,
                              extent across, extent down);

// box.c. Likewise.
bool gesso__add_box(const item_setup *setup, const polygon_draft *draft);
bool gesso__add_upright_box(const item_setup *setup, const gesso_vertex *const *corners, gesso_pixel_box box,
                            extent across, extent down);

// Whether the item is a box of which only the outline counts.
static inline bool is_hard_box(const item_setup *setup)
{
    return setup->is_box && setup->shape_of && !(setup->shape_of->flags & GESSO_CLIP_SOFT);
}

// style.c. A tint is straight, and in the list's colour space.
packed_color gesso__pack_tinted(const gesso_soft *soft, gesso_color32 bytes, gesso_color tint);
void gesso__paint_gradient(const gesso_soft *soft, const gesso_draw_gradient *gradient, gesso_color tint,
                           gradient_paint *paint);
// Gives the item's primitives, which are the last, its finish. False when memory runs out.
bool gesso__add_finish(const item_setup *setup, uint32_t first_primitive);

#endif
