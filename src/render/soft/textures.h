// Prepared copies of the list's textures. Only the levels that are drawn exist, and of those only the bands of rows
// that are sampled are filled in, so a frame with a large atlas pays for what it shows.
#ifndef GESSO_SOFT_TEXTURES_H
#define GESSO_SOFT_TEXTURES_H

#include <gesso/soft.h>

#include "base/memory.h"
#include "render/soft/primitive.h"

enum { BAND_HEIGHT = 16, FIELD_LEVEL = MAX_LEVELS };

typedef enum band_state {
    BAND_MISSING,
    BAND_QUEUED,
    BAND_READY,
    BAND_OPAQUE, // Ready, and opaque throughout.
} band_state;

typedef struct prepared_texture {
    gesso_draw_texture source;
    // After the mipmaps comes the texture as a distance field. Each of its words has the four alphas that meet at the
    // top-left corner of a texel, from the low byte: upper left, upper right, lower left and lower right.
    texture_level levels[MAX_LEVELS + 1];
} prepared_texture;

typedef struct band_request {
    prepared_texture *texture;
    texture_level *level;
    int32_t band;
} band_request;

typedef struct texture_cache {
    gesso_draw_list list; // The last that was seen; its pointers are not followed.
    ARRAY(prepared_texture *) slots;
    ARRAY(band_request) requests;
    int32_t level_in_hand; // The number of the levels whose requests are being met.
    uint64_t last_stamp;
} texture_cache;

// Those that return a bool or a pointer give false or null when memory runs out.

// textures.c: drops whatever the list says has changed.
bool gesso__sync_textures(gesso_soft *soft);
void gesso__free_textures(gesso_soft *soft);
struct slice;
// These two also fail if they would have to change anything for a slice that is not alone.
prepared_texture *gesso__texture_in_slot(gesso_soft *soft, const struct slice *asker, uint32_t slot);
// Asks for the texels of one level that a primitive can sample.
bool gesso__request_texels(gesso_soft *soft, const struct slice *asker, prepared_texture *texture, texture_level *level,
                           const primitive *shape);

// bands.c: fills in what was asked for.
bool gesso__prepare_bands(gesso_soft *soft);
// Brings a box of level 0 up to date, in those bands that are ready. The rows of the border are left.
void gesso__patch_texels(const gesso_soft *soft, const prepared_texture *texture, gesso_pixel_box changed);
// Likewise of the field, border and all.
void gesso__patch_field(const prepared_texture *texture, gesso_pixel_box changed);

// The level nearest to one texel a pixel, given the square of how many texels a pixel spans on each axis. The axis
// that is shrunk less decides, so that the squeezed middle of a sliced image is as sharp as its corners.
static inline texture_level *choose_level(prepared_texture *texture, double squared_rate_x, double squared_rate_y)
{
    texture_level *level = texture->levels;
    double rate = squared_rate_x < squared_rate_y ? squared_rate_x : squared_rate_y;
    for (; rate >= 2.0 && level->smaller_count > 0; level++) {
        rate /= 4.0;
    }
    return level;
}

// The texels that have any weight in a primitive, counting the border as column and row 0.
static inline gesso_pixel_box sampled_texels(const texture_level *level, const primitive *shape)
{
    if (shape->flags & PRIMITIVE_ONE_TO_ONE) {
        const int32_t left = shape->block.column + 1;
        const int32_t top = shape->block.row + 1;
        return (gesso_pixel_box){left, top, left + shape->box.right - shape->box.left,
                                 top + shape->box.bottom - shape->box.top};
    }
    int32_t fraction = (int32_t)level->fraction_mask;
    return (gesso_pixel_box){level_index(level, shape->axes[0].low) >> FRACTION_BITS,
                             level_index(level, shape->axes[1].low) >> FRACTION_BITS,
                             ((level_index(level, shape->axes[0].high) + fraction) >> FRACTION_BITS) + 1,
                             ((level_index(level, shape->axes[1].high) + fraction) >> FRACTION_BITS) + 1};
}

// Room for a row of texels, its border, and a vector that is written from its last texel.
static inline int32_t row_words(int32_t width)
{
    return (width + 2 + 31) / 16 * 16;
}

#endif
