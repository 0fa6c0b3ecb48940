/// Text: the `text` and `legacy_text` graphics, and what can be asked of either once it is laid out.
/// component.h has the common rules, font.h the fonts, and docs/text.md the tags.
///
/// Text is UTF-8, of at most GESSO_LONGEST_TEXT bytes. What is not valid UTF-8 shows as U+FFFD.
#ifndef GESSO_TEXT_H
#define GESSO_TEXT_H

#include <gesso/component.h>
#include <gesso/text_assets.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A longer text is refused with GESSO_ERROR_LIMIT.
enum { GESSO_LONGEST_TEXT = 4 << 20 };

/// Bits of a text's `font_style`.
typedef enum gesso_text_style {
    GESSO_STYLE_NORMAL = 0,
    GESSO_STYLE_BOLD = 1,
    GESSO_STYLE_ITALIC = 2,
    GESSO_STYLE_UNDERLINE = 4,
    GESSO_STYLE_LOWER_CASE = 8,
    GESSO_STYLE_UPPER_CASE = 16,
    GESSO_STYLE_SMALL_CAPS = 32,
    GESSO_STYLE_STRIKETHROUGH = 64,
    GESSO_STYLE_SUPERSCRIPT = 128,
    GESSO_STYLE_SUBSCRIPT = 256,
    GESSO_STYLE_HIGHLIGHT = 512,
} gesso_text_style;

typedef enum gesso_horizontal_alignment {
    GESSO_HORIZONTAL_LEFT,
    GESSO_HORIZONTAL_CENTER,
    GESSO_HORIZONTAL_RIGHT,
    GESSO_HORIZONTAL_JUSTIFIED, ///< Lines that end by wrapping fill the width.
    GESSO_HORIZONTAL_FLUSH,     ///< All lines do.
    GESSO_HORIZONTAL_GEOMETRY,  ///< Centres each line's glyphs, not their advances.
} gesso_horizontal_alignment;

typedef enum gesso_vertical_alignment {
    GESSO_VERTICAL_TOP,
    GESSO_VERTICAL_MIDDLE,
    GESSO_VERTICAL_BOTTOM,
    GESSO_VERTICAL_BASELINE, ///< The first baseline is at the middle of the rect.
    GESSO_VERTICAL_GEOMETRY, ///< Centres the glyphs, not the lines.
    GESSO_VERTICAL_CAPLINE,  ///< Centres the first line's capitals.
} gesso_vertical_alignment;

typedef enum gesso_text_wrapping {
    GESSO_TEXT_NO_WRAP,
    GESSO_TEXT_WRAP,                ///< "normal" in scene files.
    GESSO_TEXT_PRESERVE_WHITESPACE, ///< Spaces take room at the end of a line, and wrap.
    GESSO_TEXT_PRESERVE_WHITESPACE_NO_WRAP,
} gesso_text_wrapping;

/// What happens to text that does not fit.
typedef enum gesso_text_overflow {
    GESSO_TEXT_OVERFLOW,    ///< It is drawn outside the rect.
    GESSO_TEXT_ELLIPSIS,    ///< It is cut, and ends with an ellipsis.
    GESSO_TEXT_MASKING,     ///< As overflow.
    GESSO_TEXT_TRUNCATE,    ///< It is cut.
    GESSO_TEXT_SCROLL_RECT, ///< As overflow.
    GESSO_TEXT_PAGE,        ///< It is split into pages, of which `page_to_display` shows.
    GESSO_TEXT_LINKED,      ///< It goes on in `linked_text_component`.
} gesso_text_overflow;

/// What a material's face and outline textures are stretched over, on one axis.
typedef enum gesso_text_mapping {
    GESSO_MAPPING_CHARACTER,
    GESSO_MAPPING_LINE,
    GESSO_MAPPING_PARAGRAPH, ///< The whole text.
} gesso_text_mapping;

typedef struct gesso_text_margin {
    float left, top, right, bottom;
} gesso_text_margin;

/// Text that stays sharp at any size, with TextMeshPro's layout and tags. Shadow and outline components leave it
/// alone: its material has both. By name, "alignment" sets both axes at once: "center", "top_left", "midline_right".
typedef struct gesso_text {
    uint32_t marker;             ///< Set by Gesso; leave as is.
    bool enabled;                ///< Default true.
    bool raycast_target;         ///< The pointer can hit it. Default true.
    bool maskable;               ///< Masks above it apply. Default true.
    bool literal;                ///< Show `text` as it is, with no tags or escapes: for what players type.
    bool rich_text;              ///< Read tags. Default true.
    bool parse_ctrl_characters;  ///< Read a backslash and n, r, t, v or a backslash as one character. Default true.
    bool kerning;                ///< Use the font's spacing of pairs. Default true.
    bool enable_auto_sizing;     ///< Use the largest size from `font_size_min` to `font_size_max` that fits.
    bool enable_vertex_gradient; ///< Multiply each glyph by `color_gradient`.
    bool extra_padding;          ///< Make each quad as large as the distance field allows.
    bool override_color_tags;    ///< Ignore colour tags.
    bool tint_all_sprites;       ///< Inline sprites take the text's colour.
    /// Reorder right-to-left text, and shape letters. False sets each character's own glyph beside the last, as Unity
    /// does, and so suits text that was reversed or joined beforehand. Default true, but false from a Unity file.
    bool complex_scripts;
    /// Paragraphs run from right to left. Without it, each takes the direction of its first letter.
    bool is_right_to_left_text;
    const char *text;
    gesso_color color;                  ///< Default white.
    gesso_edges raycast_padding;        ///< Shrinks the area that is hit. Default 0.
    int32_t mask_interaction;           ///< A gesso_mask_interaction. How sprite masks affect it. Default none.
    gesso_font font;                    ///< None is the default font.
    gesso_material material;            ///< None is the font's own.
    gesso_text_sprites sprite_asset;    ///< For the sprite tag. None is the default one.
    float font_size;                    ///< Default 36.
    float font_size_min, font_size_max; ///< For auto size. Default 18 and 72.
    int32_t font_style;                 ///< A gesso_text_style, or several. Default normal.
    int32_t font_weight;                ///< Picks among the font's `weights`. 100 to 900. Default 400.
    int32_t horizontal_alignment;       ///< A gesso_horizontal_alignment. Default left.
    int32_t vertical_alignment;         ///< A gesso_vertical_alignment. Default top.
    int32_t text_wrapping_mode;         ///< A gesso_text_wrapping. Default wrap.
    int32_t overflow_mode;              ///< A gesso_text_overflow. For what does not fit. Default overflow.
    int32_t page_to_display;            ///< From 1. Default 1.
    /// Each a gesso_text_mapping. What a material's texture spans. Default character.
    int32_t horizontal_mapping, vertical_mapping;
    /// In hundredths of the font size. Default 0.
    float character_spacing, word_spacing, line_spacing, paragraph_spacing;
    float character_width_adjustment; ///< By how many percent auto size may narrow glyphs, 0 to 50. Default 0.
    float line_spacing_adjustment;    ///< By how many font units it may close lines: 0 or less. Default 0.
    float character_horizontal_scale; ///< Stretches glyphs across. Default 1.
    float word_wrapping_ratios;       ///< The share of a justified line's spare width that letters take. Default 0.4.
    gesso_text_margin margin;         ///< Insets the text from the rect; may be negative. Default 0.
    int32_t first_visible_character;  ///< Those before it are left out. Default 0.
    /// What is past these is hidden, and the lines break as before. Default 99999, which is no limit.
    int32_t max_visible_characters, max_visible_words, max_visible_lines;
    gesso_text_gradient color_gradient; ///< At each glyph's corners. Default white.
    /// With linked overflow, Gesso sets the `text`, `literal` and `first_visible_character` of this node's text.
    gesso_node linked_text_component;
} gesso_text;

GESSO_API gesso_text gesso_text_default(void);
GESSO_API gesso_result gesso_text_set(gesso_context *ui, gesso_node node, const gesso_text *text);
GESSO_API gesso_result gesso_text_get(gesso_context *ui, gesso_node node, gesso_text *text);
GESSO_API const gesso_component_type *gesso_text_type(void);

typedef enum gesso_legacy_horizontal_overflow {
    GESSO_LEGACY_WRAP,
    GESSO_LEGACY_OVERFLOW_WIDTH,
} gesso_legacy_horizontal_overflow;

typedef enum gesso_legacy_vertical_overflow {
    GESSO_LEGACY_TRUNCATE, ///< Lines that do not fit wholly are dropped.
    GESSO_LEGACY_OVERFLOW_HEIGHT,
} gesso_legacy_vertical_overflow;

/// UGUI's first Text: laid out in whole pixels of the screen. Shadow and outline components apply to it.
typedef struct gesso_legacy_text {
    uint32_t marker;               ///< Set by Gesso; leave as is.
    bool enabled;                  ///< Default true.
    bool raycast_target;           ///< The pointer can hit it. Default true.
    bool maskable;                 ///< Masks above it apply. Default true.
    bool literal;                  ///< Show `text` as it is, with no tags: for what players type.
    bool support_rich_text;        ///< Read tags. Default true.
    bool align_by_geometry;        ///< Align the glyphs' ink, not their advances and lines.
    bool resize_text_for_best_fit; ///< Use the largest size from `resize_text_min_size` to the max that fits.
    bool complex_scripts;          ///< As in gesso_text. Default true.
    const char *text;
    gesso_color color;           ///< Default white.
    gesso_edges raycast_padding; ///< Shrinks the area that is hit. Default 0.
    int32_t mask_interaction;    ///< A gesso_mask_interaction. How sprite masks affect it. Default none.
    gesso_font font;             ///< None is the default font.
    int32_t font_size;           ///< 0 to 300, where 0 is the font's own. Default 14.
    int32_t font_style;          ///< GESSO_STYLE_BOLD, GESSO_STYLE_ITALIC, both or neither. Default neither.
    int32_t alignment;           ///< A gesso_alignment. Default upper left.
    int32_t horizontal_overflow; ///< A gesso_legacy_horizontal_overflow. Default wrap.
    int32_t vertical_overflow;   ///< A gesso_legacy_vertical_overflow. Default truncate.
    int32_t resize_text_min_size, resize_text_max_size; ///< For best fit. Default 10 and 40.
    float line_spacing;                                 ///< Multiplies the line height. Default 1.
} gesso_legacy_text;

GESSO_API gesso_legacy_text gesso_legacy_text_default(void);
GESSO_API gesso_result gesso_legacy_text_set(gesso_context *ui, gesso_node node, const gesso_legacy_text *text);
GESSO_API gesso_result gesso_legacy_text_get(gesso_context *ui, gesso_node node, gesso_legacy_text *text);
GESSO_API const gesso_component_type *gesso_legacy_text_type(void);

/// These change one property of a node's `text` or `legacy_text`. A node with neither gets a `text`.
GESSO_API gesso_result gesso_node_set_text(gesso_context *ui, gesso_node node, const char *text);
GESSO_API gesso_result gesso_node_set_font_size(gesso_context *ui, gesso_node node, float size);

/// Also turns `literal` on, so that nothing in the text is read as a tag or an escape: for what players type.
GESSO_API gesso_result gesso_node_set_literal_text(gesso_context *ui, gesso_node node, const char *text);

/// Sets a `text`'s `max_visible_characters`, which types it out without laying it out again.
GESSO_API gesso_result gesso_node_set_visible_characters(gesso_context *ui, gesso_node node, int32_t count);

/// The text of a node's `text` or `legacy_text`, or null. Valid until it changes.
GESSO_API const char *gesso_node_text(const gesso_context *ui, gesso_node node);

/// Copies what a player typed in a form that can stand between the tags of either component and only show itself.
/// Returns the length of the whole result. Writes as many whole characters as fit in `capacity`, and a final zero.
GESSO_API size_t gesso_text_escape(const char *text, char *escaped, size_t capacity);

// The questions below are for a node with either component, at the size that the last gesso_update() or
// gesso_settle() gave it; GESSO_ERROR_NOT_FOUND says that it has neither. Positions are in the node's own space.
// Offsets count the bytes of its `text`, tags included. Further questions about the same text cost no new layout.

typedef struct gesso_text_info {
    float font_size;  ///< As auto size or best fit chose it.
    gesso_box bounds; ///< Round the lines that show.
    uint32_t character_count, word_count;
    uint32_t line_count; ///< Of the lines that show. Empty text has one, and a final line break starts one.
    uint32_t page_count;
    uint32_t end;               ///< The offset at which it was cut, or else its length.
    uint32_t missing_count;     ///< Characters that no font has.
    uint32_t missing_character; ///< The code point of the first of them.
    bool is_cut;                ///< Some of it is left out for lack of room.
    bool overflows;             ///< It is cut, or reaches outside the rect less the margins.
} gesso_text_info;

GESSO_API gesso_result gesso_text_get_info(gesso_context *ui, gesso_node node, gesso_text_info *info);

typedef struct gesso_text_line {
    uint32_t start, end; ///< Offsets. The line break, or the spaces at which it wrapped, come before `end`.
    gesso_box box;       ///< Across its advances, without trailing spaces, and from descender to ascender.
    float baseline;
    bool right_to_left; ///< The direction of its paragraph.
} gesso_text_line;

/// GESSO_ERROR_NOT_FOUND, which is not logged, follows the last line.
GESSO_API gesso_result gesso_text_get_line(gesso_context *ui, gesso_node node, uint32_t index, gesso_text_line *line);

/// A place between two graphemes.
typedef struct gesso_text_caret {
    uint32_t offset, line;
    float x, bottom, top;
    bool right_to_left; ///< The direction of the text that it stands by.
} gesso_text_caret;

/// The caret at the leading edge of the grapheme that holds `offset`, or at the end of what shows.
GESSO_API gesso_result gesso_text_caret_at_offset(gesso_context *ui, gesso_node node, uint32_t offset,
                                                  gesso_text_caret *caret);

/// The caret nearest to a point, on the nearest line.
GESSO_API gesso_result gesso_text_caret_at_point(gesso_context *ui, gesso_node node, gesso_vec2 point,
                                                 gesso_text_caret *caret);

/// The boxes that cover the text from `start` to `end`: one a line, or more where directions mix.
/// `count` is how many there are, of which the first `capacity` are written.
GESSO_API gesso_result gesso_text_selection_boxes(gesso_context *ui, gesso_node node, uint32_t start, uint32_t end,
                                                  gesso_box *boxes, uint32_t capacity, uint32_t *count);

/// What a link or an `a` tag encloses.
typedef struct gesso_text_link {
    uint32_t index;      ///< Among the text's links.
    uint32_t start, end; ///< Offsets.
    const char *id;      ///< The link's id, or its href. Valid until the next call on the context.
} gesso_text_link;

/// These give GESSO_ERROR_NOT_FOUND, which is not logged, if there is no such link.
GESSO_API gesso_result gesso_text_get_link(gesso_context *ui, gesso_node node, uint32_t index, gesso_text_link *link);
GESSO_API gesso_result gesso_text_link_at_point(gesso_context *ui, gesso_node node, gesso_vec2 point,
                                                gesso_text_link *link);

/// The nearest boundary between graphemes (what readers take for characters) after or before `offset` in `length`
/// bytes of plain text. They stop at `length` and at 0.
GESSO_API size_t gesso_next_grapheme(const char *text, size_t length, size_t offset);
GESSO_API size_t gesso_previous_grapheme(const char *text, size_t length, size_t offset);

#ifdef __cplusplus
}
#endif
#endif
