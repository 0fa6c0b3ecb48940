// What the draw list is turned into: primitives, and the textures as they sample them.
//
// A colour is premultiplied, and is two words of two 16-bit channels: `even` holds red and blue, and `odd` green and
// alpha. That is what masking a pixel's even or odd bytes gives, so no kernel has to move bytes between lanes.
#ifndef GESSO_SOFT_PRIMITIVE_H
#define GESSO_SOFT_PRIMITIVE_H

#include <gesso/draw_list.h>

#include "base/box.h"
#include "base/style.h"

enum {
    COLOR_ONE = 16384, // A full channel.
    FRACTION_BITS = 15,
    FACTOR_ONE = 32767, // The largest factor. It leaves any channel up to COLOR_ONE as it is.
    BYTE_SCALE = 127,   // A byte of a texel is filtered as this much larger, the most that x86 can give it in one step,
    BYTE_FACTOR_ONE = 16578,           // and this factor then takes 255 to COLOR_ONE.
    TO_BYTE = 255 * 32768 / COLOR_ONE, // The factor that takes a channel to a byte.
    MAX_LEVELS = 15,
    EDGE_BITS = 40,
    CACHE_LINE = 64,
    LINE_WORDS = CACHE_LINE / sizeof(uint32_t),
};

typedef struct packed_color {
    uint32_t even, odd;
} packed_color;

// One size of a texture, premultiplied. It has a border of one texel that follows the wrap mode, so the second of
// two texels that are blended is always the next in memory.
typedef struct texture_level {
    uint32_t *texels;   // The border's top-left corner; null until the level is drawn.
    int32_t stride;     // Words from row to row.
    int32_t odd_offset; // Words from a texel's even half to its odd one. 0 when a texel is one word of four bytes.
    // A position in texels of level 0, times `scale` plus `shift`, is a fixed-point index into this level.
    float scale, shift;
    uint32_t fraction_mask; // 0 for point filtering.
    int32_t wrap[2];
    float period[2]; // The size of level 0.
    int32_t width, height;
    int32_t number, smaller_count; // The smaller levels follow this one in memory.
    uint8_t *bands;                // The band_state of each band of rows.
    const uint8_t *alphas;         // The list's own texels, if they are this level's and have only alpha.
    uint64_t stamp;                // Changes whenever its texels do.
} texture_level;

// Where a primitive samples on one axis, in texels of level 0 from the top left.
typedef struct texel_axis {
    float start, step; // Upright primitives only: at the first pixel of the box, and from each to the next.
    float low, high;   // Positions are held to this range. Nothing outside it need have been prepared.
} texel_axis;

// Where a primitive that is one to one samples.
typedef struct texel_block {
    int32_t column, row; // Of its first pixel's texel, from the top left.
    // Once it is simplified. They may be a copy's, which lacks the texels that are left out as clear.
    const uint32_t *words;
    int16_t left, top; // The pixel that has the first of them.
    int32_t stride;
} texel_block;

typedef enum primitive_flag {
    PRIMITIVE_WRAPS_X = 1, // Positions leave the texture and must be folded back. Shift by the axis.
    PRIMITIVE_WRAPS_Y = 2,
    PRIMITIVE_ONE_TO_ONE = 4, // Upright, with one whole texel to each pixel.
    PRIMITIVE_OPAQUE = 8,
    PRIMITIVE_POLYGON = 16, // Any convex shape. Without this it is upright, and fills its box.
    PRIMITIVE_GRADIENT = 32,
    PRIMITIVE_PERSPECTIVE = 64,
    PRIMITIVE_LEVEL_VARIES = 128,
    PRIMITIVE_FIELD = 256,     // A distance-field glyph.
    PRIMITIVE_STAMPS = 512,    // Several stamps. Its level gives only the texture's size.
    PRIMITIVE_BOX = 1024,      // It has no level. If upright, it leaves out its core,
    PRIMITIVE_CORE = 2048,     // or is the core alone.
    PRIMITIVE_SIDEWAYS = 4096, // With PRIMITIVE_STAMPS and _GRADIENT: the one stamp is shaded from left to right.
} primitive_flag;

typedef struct primitive {
    gesso_pixel_box box;
    texture_level *level; // Null for a plain colour.
    packed_color tint;    // Factors for the texels; with no level, the colour itself.
    uint32_t flags;
    uint32_t finish; // An index plus 1, or 0 for none.
    union {
        texel_axis axes[2];
        texel_block block;   // Under PRIMITIVE_ONE_TO_ONE.
        gesso_color ends[2]; // A shaded stamp's straight colours, at its top and bottom or its left and right.
    };
    uint32_t clip;
    union {
        struct {
            uint32_t polygon, first_edge; // Indices, under PRIMITIVE_POLYGON, _FIELD or _BOX.
        };
        struct {
            uint32_t first_stamp, stamp_count; // Under PRIMITIVE_STAMPS.
        };
    };
    union {
        uint32_t glyph; // An index, under PRIMITIVE_FIELD,
        uint32_t paint; // or under PRIMITIVE_BOX.
    };
} primitive;

// Whether it is an upright quad of texels or of a colour.
static inline bool starts_as_quad(const primitive *shape)
{
    return !(shape->flags & (PRIMITIVE_POLYGON | PRIMITIVE_FIELD | PRIMITIVE_STAMPS | PRIMITIVE_BOX));
}

// Whether it is that and nothing more.
static inline bool is_quad(const primitive *shape)
{
    return starts_as_quad(shape) && !shape->finish;
}

// A box of pixels that has one texel of an alpha texture for each.
typedef struct stamp {
    const uint8_t *texels; // The list's own, at its top left.
    int16_t left, top, right, bottom;
} stamp;

// A value that is linear on the screen. It has `start` at the first pixel of the primitive's box.
typedef struct plane {
    float start, step_x, step_y;
} plane;

// On row `top` + n, the first pixel that is not left of the edge is (x + n step) >> EDGE_BITS.
typedef struct edge {
    int64_t x, step;
    int32_t top, bottom;
} edge;

// Under PRIMITIVE_PERSPECTIVE the other planes are to be divided by `depth`.
typedef struct polygon {
    uint32_t edge_count;
    int32_t extra_levels; // How many smaller levels than the primitive's it may need, in perspective.
    plane texel[2];
    plane depth;
    plane color[4]; // Under PRIMITIVE_GRADIENT: straight alpha, 0 to 1.
} polygon;

// The first place in a block, after its start, at which a cache line begins.
static inline void *first_line(void *block)
{
    return (char *)block + (CACHE_LINE - (uintptr_t)block % CACHE_LINE);
}

// Starts to bring memory into the cache.
static inline void prefetch_line(const void *address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
    __asm__ volatile(""); // Or GCC takes a function that only prefetches to do nothing, and drops the calls.
#else
    (void)address;
#endif
}

static inline void prefetch(const void *start, size_t size)
{
    for (size_t offset = 0; offset < size - 1; offset += CACHE_LINE) {
        prefetch_line((const char *)start + offset);
    }
    prefetch_line((const char *)start + size - 1);
}

static inline uint32_t *level_row(const texture_level *level, int32_t row)
{
    return level->texels + (ptrdiff_t)row * level->stride;
}

// The fixed-point index of a position. The kernels do the same sum, lane by lane.
static inline int32_t level_index(const texture_level *level, float position)
{
    return (int32_t)(position * level->scale + level->shift);
}

#endif
