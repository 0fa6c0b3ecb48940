// What the files of this folder share: the context's fonts, materials and text sprites.
#ifndef GESSO_TEXT_FONT_LIBRARY_H
#define GESSO_TEXT_FONT_LIBRARY_H

#include "base/map.h"
#include "text/font/atlas.h"
#include "text/font/brush.h"

// A font's copies of what it was given, and what has been looked up in it.
typedef struct font_tables {
    arena memory;
    hash_map characters, glyphs, pairs; // To the rows of its info.
    hash_map by_code, by_index;         // To font_glyph records; null for what it lacks.
} font_tables;

typedef struct material_asset {
    asset head;
    gesso_material_info info;
} material_asset;

typedef struct sprites_record {
    sprites_asset set;
    arena memory;
    hash_map by_name, by_code; // To the rows of its info.
} sprites_record;

// All that decides a glyph_paint.
typedef struct paint_choice {
    const font_asset *font;
    gesso_material material;
    bool extra_padding, clips_alpha;
} paint_choice;

typedef struct font_library {
    pool fonts, materials, sprites;
    gesso_font builtin, builtin_faces[3]; // Each is zero until it is first wanted.
    gesso_font_settings settings;
    uint64_t epoch, searches;
    uint32_t glyph_count;

    arena memory;
    hash_map styles, gradients; // By name.
    arena answer_memory;
    hash_map answers; // Of the host's find_font().

    // The last paint, which the next label mostly shares. It lasts until an epoch ends or a material is set.
    glyph_paint paint;
    paint_choice paint_is_for;
    uint64_t paint_epoch;

    struct kerned_pair *kerning; // Recent pairs; null until the first.
    struct rasterizer *rasterizer;
    glyph_atlas atlas;
} font_library;

static inline font_asset *find_font(const gesso_context *ui, gesso_font font)
{
    return find_asset(&ui->fonts->fonts, font.id);
}

// Has all text laid out again, unless this is the host adding a font for the layout that is under way.
void gesso__fonts_changed(gesso_context *ui);

// Leaves running out of memory as the failure of the running phase. Returns null, for callers to pass on.
void *gesso__fonts_out_of_memory(gesso_context *ui);

// Says why an asset of that kind may not be changed: it is gone, or layout or drawing is under way.
gesso_result gesso__refuse_text_asset(gesso_context *ui, const char *kind);

// font.c
gesso_font gesso__add_font(gesso_context *ui, const gesso_font_info *info);
void gesso__free_font(gesso_context *ui, font_asset *font);

// builtin.c
extern const char gesso__builtin_regular[];
extern const size_t gesso__builtin_regular_size;
// The embedded file's bold, italic or bold italic face. Null only when memory runs out.
font_asset *gesso__builtin_face(gesso_context *ui, bool bold, bool italic);
// Turns metrics from the embedded file into those of TextMeshPro's default font.
void gesso__fit_builtin_glyph(font_glyph *glyph);

// paint.c. Valid until the next call.
const glyph_paint *gesso__paint_for(const gesso_context *ui, paint_choice choice);

// Files a table's row under its key, unless an earlier row has that. False when memory runs out.
static inline bool index_row(hash_map *map, const void *key, size_t size, const void *row)
{
    map_value *entry = gesso__map_put(map, key, size);
    if (entry && !entry->pointer) {
        entry->pointer = (void *)row;
    }
    return entry != NULL;
}

// A scale of 0 in a table stands for 1.
static inline float scale_or_one(float scale)
{
    return scale == 0 ? 1 : scale;
}

// For a struct that is all floats.
static inline bool all_are_finite(const void *floats, size_t size)
{
    bool finite = true;
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float number;
        memcpy(&number, (const char *)floats + at, sizeof number);
        finite &= is_finite(number);
    }
    return finite;
}

static inline gesso_box ink_of(const gesso_glyph_metrics *metrics)
{
    return (gesso_box){metrics->bearing_x, metrics->bearing_y - metrics->height, metrics->bearing_x + metrics->width,
                       metrics->bearing_y};
}

static inline bool has_ink(const font_glyph *glyph)
{
    return glyph->metrics.width > 0 && glyph->metrics.height > 0;
}

// A baked glyph may be missing from the file. One that shaping gave never is, though its index may be 0.
static inline bool has_outline(const font_glyph *glyph)
{
    return glyph->file_index || !glyph->baked;
}

static inline float round_half_up(float value)
{
    return floorf(value + 0.5F);
}

// A length in font units as the nearest whole number of pixels, at a size in pixels.
static inline int32_t whole_pixels(const font_asset *font, float length, int32_t size)
{
    return (int32_t)clamp_float(roundf(length * (float)size / font->info.face.point_size), -1e6F, 1e6F);
}

#endif
