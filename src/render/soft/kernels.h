// The loops over pixels. kernels/kernels.c is compiled once for each instruction set, to give one of these tables.
#ifndef GESSO_SOFT_KERNELS_H
#define GESSO_SOFT_KERNELS_H

#include "render/soft/field.h"
#include "render/soft/style.h"

enum {
    MAX_LANES = 16,
    TILE_WIDTH = 128,
    TILE_HEIGHT = 32,
    TILE_PITCH = TILE_WIDTH + MAX_LANES, // A vector may start at any pixel, so rows end in spare ones.
    TILE_SIZE = TILE_PITCH * TILE_HEIGHT,
};

typedef struct tile_colors {
    uint32_t even[TILE_SIZE], odd[TILE_SIZE];
} tile_colors;

// A part of one tile.
typedef struct tile_area {
    int32_t left, top; // The tile's corner on the screen.
    gesso_pixel_box box;
} tile_area;

// The place in a tile's buffers of a pixel of the screen.
static inline ptrdiff_t tile_offset(const tile_area *area, int32_t x, int32_t y)
{
    return (ptrdiff_t)(y - area->top) * TILE_PITCH + (x - area->left);
}

// The part of a primitive that can be seen in one tile.
typedef struct layer {
    gesso_pixel_box box;
    const primitive *shape;
    uint32_t clip;  // 0 if that is 1 all over the box.
    uint16_t slice; // The one that has the primitive.
    bool is_quad;
} layer;

enum { NO_CUTOFF = -1 };

// Where a primitive's pixels go.
typedef struct sink {
    tile_colors *colors;
    const uint8_t *coverage; // If not null, fades them.
    uint8_t *marks; // If not null, this is set to 255 where their alpha reaches `cutoff`, and `colors` is left.
    int32_t cutoff; // Or NO_CUTOFF, to blend their alpha into `marks`.
    bool is_first;  // For draw_quads() with no coverage: what is there stands for 0, and may be spoilt to the right.
} sink;

// How four bytes stand for a colour.
typedef struct byte_format {
    bool swapped; // Blue comes first.
    bool straight;
    bool encoded; // They are sRGB, and the colour is linear.
} byte_format;

// The caller's pixels.
typedef struct surface {
    uint8_t *pixels;
    size_t stride;
    byte_format format;
    bool streams; // It is written past the caches. A tile that is a cache line wide or more then starts on one.
} surface;

// What is to be written to the target for one tile.
typedef struct finished_tile {
    gesso_pixel_box whole;
    tile_area busy;            // Inside that, by whole vectors, or empty. It has
    const tile_colors *colors; // these,
    packed_color base;         // and the rest has this.
} finished_tile;

// All but those on a surface may read or write up to MAX_LANES - 1 places past the end of what they are given; none
// reads past the end of `bytes`.
typedef struct kernel_table {
    // Draws layers, which are all quads, within `area`. The coverage fades only those that have a clip.
    void (*draw_quads)(const tile_area *area, const sink *to, const layer *first, const layer *end);
    void (*draw_polygon)(const tile_area *area, const sink *to, const primitive *shape, const polygon *planes,
                         const edge *edges);
    void (*draw_field)(const tile_area *area, const sink *to, const field_shape *field);
    void (*draw_stamps)(const tile_area *area, const sink *to, const primitive *shape, const stamp *stamps);
    void (*draw_box)(const tile_area *area, const sink *to, const primitive *shape, const box_paint *paint,
                     const polygon *planes, const edge *edges);
    void (*draw_finished)(const tile_area *area, const sink *to, const tile_colors *drawn, const finish *how);

    // These multiply by `parent`, unless it is null.
    void (*cover_rect)(const tile_area *area, const gesso_draw_clip *rect, const uint8_t *parent, uint8_t *coverage);
    void (*intersect)(const tile_area *area, const uint8_t *marks, const uint8_t *parent, bool invert,
                      uint8_t *coverage);

    packed_color (*blend_color)(packed_color source, packed_color behind);
    void (*clear_tile)(const tile_area *area, packed_color color, tile_colors *colors);
    void (*load_tile)(const tile_area *area, const surface *from, tile_colors *colors);
    void (*store_tile)(const finished_tile *tile, const surface *to);
    void (*end_stores)(void); // Lets other threads see what this one has stored.

    // Rows of textures. A row of 16-bit channels has its odd halves `odd_offset` words on; one of bytes has 0.
    void (*convert_row)(const uint8_t *bytes, byte_format format, int32_t count, uint32_t *row, int32_t odd_offset);
    void (*halve_row)(const uint32_t *upper, const uint32_t *lower, bool bytes, int32_t count, uint32_t *row);
} kernel_table;

const kernel_table *gesso__kernels_scalar(void);
const kernel_table *gesso__kernels_sse41(void);
const kernel_table *gesso__kernels_avx2(void);
const kernel_table *gesso__kernels_avx512(void);
const kernel_table *gesso__kernels_neon(void);

// Null if this build or this processor lacks the gesso_isa.
const kernel_table *gesso__kernels_for(int32_t isa);

#endif
