// A font's file. HarfBuzz measures it, and FreeType draws it.
#ifndef GESSO_TEXT_FONT_FILE_H
#define GESSO_TEXT_FONT_FILE_H

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_SYSTEM_H
#include <hb.h>

#include "text/font/field.h"
#include "text/font/font.h"

typedef struct font_file {
    struct rasterizer *rasterizer;
    FT_Face face;
    hb_font_t *shaper;   // It measures in the file's own units.
    float to_font_units; // From those.
    int32_t pixel_size;  // What `face` is set to, if it is scalable.
    bool is_spoiled;     // FreeType ran out of memory with `face`, and may have left it half made.
    bool is_sifted;
    bool is_inert[128]; // Once sifted: ASCII characters that no substitution touches while they are among themselves.
} font_file;

// What all files share. It is made with the first.
typedef struct rasterizer {
    struct FT_MemoryRec_ memory;
    const gesso_allocator *allocator;
    bool ran_out; // FreeType leaves out a module or a table that it has no memory for, without a word.
    // FreeType 2.12 crashes if it is refused either of the two blocks with which it starts to hint a face.
    void *spares[2];
    uint32_t spare_count;
    FT_Library freetype;
    hb_buffer_t *pair;
    field_scratch field;
} rasterizer;

// Opens the font's bytes, and fills in its face metrics if it has none. After a failure, `problem` continues
// "the font ...", or is left as it was if memory ran out.
bool gesso__open_font_file(gesso_context *ui, font_asset *font, const char **problem);
void gesso__close_font_file(gesso_context *ui, font_file *file);
void gesso__rasterizer_destroy(gesso_context *ui, rasterizer *shared);

// Puts a glyph in its face's slot. `size` is in pixels, or 0 to leave the face's. Returns FreeType's error.
FT_Error gesso__load_into_slot(const font_glyph *glyph, int32_t size, int32_t flags);

// Fills in the metrics, `design_advance` and `is_color` of the glyph at its `file_index`.
void gesso__measure_file_glyph(font_glyph *glyph);

#endif
