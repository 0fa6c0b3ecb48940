// Pictures of glyphs. Each follows from its recipe alone.
#ifndef GESSO_TEXT_FONT_IMAGE_H
#define GESSO_TEXT_FONT_IMAGE_H

#include "text/font/font.h"

// No picture is wider or higher. One that would be is left empty.
enum { LARGEST_IMAGE = 1022 };

typedef enum image_kind { IMAGE_FIELD, IMAGE_COVERAGE, IMAGE_HINTED, IMAGE_COLOR } image_kind;

typedef struct image_recipe {
    uint32_t glyph; // Its serial.
    uint32_t kind;  // An image_kind.
    float scale;    // Texels a font unit.
    // Of coverage, in this order: the ink is grown on all sides, in font units; its height is multiplied by `squash`
    // about its middle; x is multiplied by `stretch`, and `slant` times y is added. Hinted glyphs grow only up and
    // to the right, and take only `slant` besides.
    float growth, squash, stretch, slant;
    float shift; // In texels: of coverage, to the right; of a field, the margin round the ink.
} image_recipe;

typedef struct glyph_image {
    int32_t left, top; // From the glyph's origin, with y up.
    int32_t width, height;
    ARRAY(uint8_t) texels; // Top row first. Alphas, or for colour premultiplied RGBA. The memory is reused.
} glyph_image;

// A glyph that its file fails to give is left empty. These return false when memory runs out.
bool gesso__make_image(gesso_context *ui, const font_glyph *glyph, const image_recipe *recipe, glyph_image *image);
bool gesso__coverage_of_field(gesso_context *ui, const font_glyph *glyph, const image_recipe *recipe,
                              glyph_image *image);
bool gesso__color_image(gesso_context *ui, const font_glyph *glyph, const image_recipe *recipe, glyph_image *image);

// Gives the image the whole texels round a box, all zero.
bool gesso__size_image(gesso_context *ui, glyph_image *image, gesso_box box, size_t texel_size);

// The atlas that holds a baked glyph, or null.
const texture_asset *gesso__baked_atlas(const gesso_context *ui, const font_glyph *glyph);

// The ink of a hinted recipe, without drawing it. False when memory runs out.
bool gesso__hinted_ink(const font_glyph *glyph, const image_recipe *recipe, gesso_box *ink);

#endif
