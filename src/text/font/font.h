// Fonts as text layout sees them. No measurement here touches an atlas.
//
// Pointers stay valid until gesso__font_epoch() changes. When memory runs out, a function gives its "none" and leaves
// the failure in the context.
#ifndef GESSO_TEXT_FONT_FONT_H
#define GESSO_TEXT_FONT_FONT_H

#include <gesso/material.h>
#include <gesso/text_assets.h>

#include "graphic/assets.h"

struct hb_font_t;

typedef struct font_asset {
    asset head;
    gesso_font_info info; // With `face` filled in, and `shape_all_scripts` as it applies.
    gesso_font_links links;
    bool has_color;                      // Its glyphs are colour pictures.
    const struct font_glyph *ascii[128]; // Those that have been found so far.
    struct font_tables *tables;
    struct font_file *file; // Null for a font that is only baked.
    uint64_t searched_in;   // Stops a search that goes round a ring of fallbacks.
} font_asset;

typedef struct font_glyph {
    font_asset *font;
    uint32_t index;
    uint32_t code;                  // 0 if it was asked for by index.
    gesso_glyph_metrics metrics;    // In font units.
    float scale;                    // The character's times the glyph's. It multiplies k.
    const gesso_baked_glyph *baked; // Null unless it is in the tables.
    uint32_t serial;                // No other glyph of the context has the same.
    uint32_t file_index;            // 0 if the font's file lacks it.
    float design_advance;           // The file's where there is one, which a table's may differ from.
    bool is_color;
} font_glyph;

bool gesso__fonts_create(gesso_context *ui);
void gesso__fonts_destroy(gesso_context *ui);

// Changes whenever anything here might give another answer. Every node is then marked, so compare it with the one
// that a cached layout was made under. A change of a material's values leaves it, and rebuilds only meshes.
uint64_t gesso__font_epoch(const gesso_context *ui);

// That font, or for none the default one. Null only when memory runs out.
font_asset *gesso__font_or_default(gesso_context *ui, gesso_font font);

// The character in the font itself, or null.
const font_glyph *gesso__load_glyph(gesso_context *ui, font_asset *font, uint32_t code);

static inline const font_glyph *glyph_in(gesso_context *ui, font_asset *font, uint32_t code)
{
    return code < COUNT_OF(font->ascii) && font->ascii[code] ? font->ascii[code] : gesso__load_glyph(ui, font, code);
}

typedef struct glyph_request {
    uint32_t code;
    int32_t weight; // 100 to 900: 400 is regular, and bold is 700.
    bool italic;
    bool color; // Take only from fonts with colour glyphs: try this first for an emoji.
    bool is_legacy;
} glyph_request;

// The font's face of the weight and slant asked for. Null if that is the regular one, or is to be imitated.
font_asset *gesso__styled_face(gesso_context *ui, const font_asset *font, const glyph_request *request);

typedef struct glyph_match {
    const font_glyph *glyph; // Null for none.
    bool true_face;          // It is from a face of the weight and slant asked for, so neither is to be imitated.
} glyph_match;

// The three steps of a search, between the first two of which come the text's sprites:
// the font and its fallbacks, depth first;
glyph_match gesso__find_in_font(gesso_context *ui, font_asset *font, const glyph_request *request);
// the global fallbacks, the default font and the host;
glyph_match gesso__find_elsewhere(gesso_context *ui, const glyph_request *request);
// and the missing-glyph character from any of those, else a space, else none.
glyph_match gesso__find_substitute(gesso_context *ui, font_asset *font, const glyph_request *request);

// The kerning of two neighbouring characters, in font units. False, with both zero, for none, as between two fonts.
bool gesso__kern(gesso_context *ui, const font_glyph *first, const font_glyph *second,
                 gesso_glyph_adjustment adjustments[2]);

// The font for HarfBuzz, or null if it has no file. Its positions times `*to_font_units` are in font units.
struct hb_font_t *gesso__shaping_font(gesso_context *ui, font_asset *font, float *to_font_units);

// Whether shaping that much ASCII with the font's file could replace any glyph. If not, it only kerns.
bool gesso__may_substitute(font_asset *font, const char *text, size_t length);

// A glyph that shaping gave.
const font_glyph *gesso__glyph_at(gesso_context *ui, font_asset *font, uint32_t index);

// Legacy text is measured in whole pixels, at a size of 1 to 500 of them.
enum { LARGEST_PIXEL_SIZE = 500 };

typedef struct pixel_style {
    int32_t size;
    bool bold, italic; // To be imitated.
} pixel_style;

typedef struct pixel_line {
    int32_t ascent, descent; // The descent is negative.
    int32_t height;          // From one baseline to the next.
} pixel_line;

pixel_line gesso__pixel_line(const font_asset *font, int32_t size);
int32_t gesso__pixel_advance(const font_glyph *glyph, pixel_style style);
int32_t gesso__pixel_kerning(gesso_context *ui, const font_glyph *first, const font_glyph *second, int32_t size);
// The hinted ink, from the pen. It is slower than the advance.
gesso_box gesso__pixel_ink(gesso_context *ui, const font_glyph *glyph, pixel_style style);

typedef struct sprites_asset {
    asset head;
    gesso_text_sprites_info info; // With each sprite's scale filled in.
    gesso_vec2 texture_size;
    uint64_t searched_in;
} sprites_asset;

typedef struct sprite_match {
    const sprites_asset *asset;
    const gesso_text_sprite *sprite; // Null for none.
} sprite_match;

// That set, or for none the default one, or null.
sprites_asset *gesso__sprites_or_default(gesso_context *ui, gesso_text_sprites sprites);
// These search the fallbacks too. `sprites` may be null.
sprite_match gesso__sprite_named(gesso_context *ui, sprites_asset *sprites, const char *name);
sprite_match gesso__sprite_for(gesso_context *ui, sprites_asset *sprites, uint32_t code);

typedef struct text_style {
    const char *opening, *closing;
} text_style;

// Null for an unknown name. Fonts, materials and sprites are found by name with the public functions.
const text_style *gesso__style_named(const gesso_context *ui, const char *name);
const gesso_text_gradient *gesso__gradient_named(const gesso_context *ui, const char *name);

#endif
