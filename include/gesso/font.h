/// Fonts: from a file's bytes, baked into a distance-field atlas, or both; and where missing characters are sought.
///
/// A font's lengths are in font units: pixels at its `point_size`, which in a baked atlas are also texels.
#ifndef GESSO_FONT_H
#define GESSO_FONT_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Heights are measured up from the baseline.
typedef struct gesso_face_metrics {
    float point_size;
    float scale; ///< Multiplies the size at which it is drawn.
    float line_height, ascent, descent, cap_line, mean_line, baseline;
    float superscript_offset, superscript_size, subscript_offset, subscript_size;
    float underline_offset, underline_thickness, strikethrough_offset;
    float tab_width;
} gesso_face_metrics;

typedef struct gesso_glyph_metrics {
    float width, height;        ///< Of the ink.
    float bearing_x, bearing_y; ///< From the pen to the ink's left and top.
    float advance;
} gesso_glyph_metrics;

typedef struct gesso_baked_glyph {
    uint32_t index; ///< Any number, but that of the font file if there is one.
    gesso_glyph_metrics metrics;
    float scale;     ///< 0 is read as 1.
    uint32_t atlas;  ///< An index into `atlases`.
    gesso_rect rect; ///< The ink in the atlas, without padding, in texels from the lower left.
} gesso_baked_glyph;

typedef struct gesso_baked_character {
    uint32_t code;  ///< A Unicode code point.
    uint32_t glyph; ///< A glyph's `index`. A character whose glyph is not in the table is left out.
    float scale;    ///< 0 is read as 1.
} gesso_baked_character;

/// How one glyph of a pair is moved, and what is added to its advance.
typedef struct gesso_glyph_adjustment {
    float x, y, advance;
} gesso_glyph_adjustment;

typedef struct gesso_glyph_pair {
    uint32_t first_glyph, second_glyph;
    gesso_glyph_adjustment first, second;
} gesso_glyph_pair;

/// Start from gesso_font_info_default(), and give it a file, tables, or both. Everything is copied.
///
/// With tables alone the font has only their characters. With both, the tables' metrics win and the file gives the
/// rest. Where a table repeats a key, the first row counts.
typedef struct gesso_font_info {
    uint32_t marker;  ///< Set by Gesso; leave as is.
    const char *name; ///< Optional: for gesso_font_find() and the font tag.
    const char *file; ///< Optional: where it came from, for messages.

    const void *bytes; ///< A TTF, OTF or TTC file.
    size_t size;
    int32_t face_index;      ///< Within a TTC. Default 0.
    bool borrow_bytes;       ///< Do not copy `bytes`, which then must outlive the font. Default false.
    bool use_builtin_file;   ///< Take the embedded Liberation Sans in place of `bytes`. Default false.
    bool is_bold, is_italic; ///< Filled in with what the file says of itself.

    /// With a `line_height` of 0, the default, all but `point_size` (default 86) and `scale` (1) come from the file.
    gesso_face_metrics face;
    const gesso_baked_character *characters;
    const gesso_baked_glyph *glyphs;
    const gesso_glyph_pair *pairs;
    const gesso_texture *atlases; ///< GESSO_TEXTURE_ALPHA textures with pixels, which must not change.
    uint32_t character_count, glyph_count, pair_count, atlas_count;
    bool bitmap;   ///< The atlases hold plain pictures, in any format, and not distances. Default false.
    float padding; ///< How far from the ink the distances reach, and so the effects: 0 to 128. Default 9.

    float normal_weight, bold_weight;   ///< How much each style is thickened. Default 0 and 0.75.
    float normal_spacing, bold_spacing; ///< Added to each advance, in hundredths of an em. Default 0 and 7.
    float italic_slant;                 ///< In hundredths of the height. Default 35.
    float tab_count;                    ///< A tab stop comes each `tab_width` times this. Default 10.
    int32_t legacy_size;                ///< What a legacy text of size 0 uses. Default 16.
    bool legacy_hinting;                ///< Legacy text fits the outlines to the pixel grid. Default true.
    /// Use ligatures and the like in every script. False keeps each character's own glyph and advance, as Unity does,
    /// in all scripts that can be read so. Default true; a font with tables is always taken as false.
    bool shape_all_scripts;
} gesso_font_info;

/// The other assets that a font refers to. They are set apart because fonts may refer to each other.
typedef struct gesso_font_links {
    uint32_t marker; ///< Set by Gesso; leave as is.
    uint32_t fallback_count;
    const gesso_font *fallbacks; ///< Searched in order, each with its own fallbacks, for what the font lacks. Copied.
    gesso_font upright[10], italic[10]; ///< The faces to use, by weight / 100. Where there is none it is imitated.
    gesso_material material;            ///< For text that names none. Zero is plain.
} gesso_font_links;

GESSO_API gesso_font_info gesso_font_info_default(void);

/// Returns the zero font on failure, which for a file that cannot be used is GESSO_ERROR_BAD_FILE.
GESSO_API gesso_font gesso_font_create(gesso_context *ui, const gesso_font_info *info);

/// The same from a file's bytes, with the defaults. `name` may be null.
GESSO_API gesso_font gesso_font_from_memory(gesso_context *ui, const char *name, const void *bytes, size_t size);

/// The embedded Liberation Sans, with the metrics of TextMeshPro's default font. Its name is "LiberationSans SDF".
/// Returns the zero font if memory runs out.
GESSO_API gesso_font gesso_font_builtin(gesso_context *ui);

/// Whatever still uses it is drawn as if it named no font. Its atlas textures stay.
GESSO_API gesso_result gesso_font_destroy(gesso_context *ui, gesso_font font);

/// The pointers in `info` are Gesso's copies, and its `face` is filled in.
/// Returns GESSO_ERROR_NOT_FOUND, which is not logged, and the defaults for none.
GESSO_API gesso_result gesso_font_get(const gesso_context *ui, gesso_font font, gesso_font_info *info);

/// The newest font of that name, or the zero font.
GESSO_API gesso_font gesso_font_find(gesso_context *ui, const char *name);

/// A font's links, to change and set again. They are empty for none.
GESSO_API gesso_font_links gesso_font_links_get(const gesso_context *ui, gesso_font font);
GESSO_API gesso_result gesso_font_links_set(gesso_context *ui, gesso_font font, const gesso_font_links *links);

/// The metrics of a character in the font itself, or GESSO_ERROR_NOT_FOUND, which is not logged.
GESSO_API gesso_result gesso_font_glyph(gesso_context *ui, gesso_font font, uint32_t code,
                                        gesso_glyph_metrics *metrics);

/// What all text shares. Start from gesso_font_settings_get().
///
/// A character is sought in the text's font and its fallbacks, the text's sprites, `fallbacks`, the default font
/// and `find_font`. If it is in none, `missing_character` is drawn.
typedef struct gesso_font_settings {
    uint32_t marker;                    ///< Set by Gesso; leave as is.
    gesso_font default_font;            ///< For text that names none. Zero, the default, is gesso_font_builtin().
    gesso_text_sprites default_sprites; ///< For text that names none.
    uint32_t fallback_count;
    const gesso_font *fallbacks; ///< Copied.
    uint32_t missing_character;  ///< Default U+25A1, a square.
    /// Past this size the glyph atlas reuses the room of glyphs that are out of view. It grows further only if those in
    /// view need it. Default 16 MiB.
    size_t atlas_bytes;
    /// Returns a font that has the character, or the zero font. `color` asks for a colour emoji. It is asked once for
    /// each, during layout, and may create fonts but change nothing else. Default none.
    gesso_font (*find_font)(void *user, gesso_context *ui, uint32_t code, bool color);
    void *find_font_user;
} gesso_font_settings;

GESSO_API gesso_font_settings gesso_font_settings_get(const gesso_context *ui);
GESSO_API gesso_result gesso_font_settings_set(gesso_context *ui, const gesso_font_settings *settings);

#ifdef __cplusplus
}
#endif
#endif
