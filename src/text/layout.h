// The text engine's data, and its steps in the order in which they run:
//
//   read     bytes and tags to characters and formats
//   shape    graphemes, break opportunities, directions, fonts and glyphs, all in font units
//   scale    advances and line metrics at one font size
//   break    lines at one width
//   cut      what the overflow mode leaves
//   align    where each character goes, in visual order
//
// Lengths are in the node's units, or for legacy text in the canvas's pixels. Positions count from the rect's upper
// left corner, with y up.
#ifndef GESSO_TEXT_LAYOUT_H
#define GESSO_TEXT_LAYOUT_H

#include <string.h>

#include <gesso/text.h>

#include "text/format.h"

// Room may be passed by this much, so that a text fits its own preferred size.
#define TEXT_TOLERANCE 0.0001F
// Stands for no limit, and survives arithmetic.
#define TEXT_UNLIMITED 1e30F

// The default of the max_visible properties, which hides nothing however long the text.
enum { NO_VISIBLE_LIMIT = 99999, MOST_TEXT_WORK = 8 << 20 };

enum {
    CHARACTER_SPACE = 1 << 0,
    CHARACTER_IGNORABLE = 1 << 1, // It has no glyph and takes no room.
    CHARACTER_ENDS_LINE = 1 << 2,
    CHARACTER_BREAK_AFTER = 1 << 3,
    CHARACTER_CONTINUES = 1 << 4, // It is not the first of its grapheme.
    CHARACTER_JOINED = 1 << 5,    // It shares its glyphs with the one before.
    CHARACTER_MOVES_PEN = 1 << 6, // Its place or width depends on more than its glyph: see lines.c.
    CHARACTER_SMALL_CAP = 1 << 7,
    CHARACTER_ENDS_CSPACE = 1 << 8,
    CHARACTER_SHAPED = 1 << 9,
    CHARACTER_UNSHAPED = 1 << 10, // It is kept from the shaper.
    CHARACTER_IN_RIGHT_TO_LEFT_PARAGRAPH = 1 << 11,
    CHARACTER_CONNECTED = 1 << 12, // Its script joins letters, so no spacing may part them.

    CHARACTER_INSIDE = CHARACTER_CONTINUES | CHARACTER_JOINED, // Nothing may come between it and the one before.
};

// One code point, in logical order.
typedef struct text_character {
    const font_glyph *glyph; // Null if it has none, or has pieces in its place.
    uint32_t code, offset;
    uint32_t run;           // Until fonts are chosen, its format.
    uint32_t pieces;        // One more than the index of its first, or 0.
    float advance, kerning; // In font units.
    float reach;            // The advance at the present size.
    float width;            // How far the pen moves.
    float x;                // Of its left edge.
    uint16_t flags;
    uint8_t level; // Odd for right to left.
} text_character;

// A glyph that does not simply stand at its character's pen.
typedef struct glyph_piece {
    const font_glyph *glyph;
    gesso_vec2 offset; // In font units.
    bool is_last;
} glyph_piece;

// What characters with one format and one font share. Run 0 is the component's own.
typedef struct text_run {
    font_asset *font;
    sprite_match sprite;
    uint32_t format;
    bool true_face, is_small_cap;

    // At the present size.
    pixel_style pixels; // Its size is for legacy text only.
    float scale, stretch, shift;
    float ascender, descender;
    float spacing, cspace, cell, tab;
} text_run;

typedef struct text_line {
    uint32_t first, end;
    uint32_t visible_end; // After it come only spaces that hang.
    uint32_t overflow_at; // The first character to pass the room, or UINT32_MAX.
    int32_t alignment;
    float left_margin, right_margin, room; // As tags leave them.
    float width, reach;                    // To the end of its last visible glyph, and of whichever goes furthest.
    // Of all that was tried in it, the furthest reach that was within the limit, and the least that was not.
    float fitting_reach, overflow_reach;
    float left, right; // Once aligned.
    float baseline, ascender, descender;
    bool is_wrapped, splits_word;
} text_line;

typedef struct text_link {
    uint32_t first, end; // Characters.
    uint32_t start_offset, end_offset;
    uint32_t id; // Where it starts in `link_ids`.
} text_link;

// What auto size varies.
typedef struct text_fit {
    float size;
    float narrowing; // The fraction taken off widths.
    float closing;   // Font units added between lines.
} text_fit;

// One text, as far as it has been worked out. The context owns these and lends them to labels.
typedef struct text_layout {
    gesso_node owner;
    ARRAY(text_character) characters; // One of zeros follows the last, with the offset of the end.
    ARRAY(text_format) formats;
    ARRAY(text_run) runs;
    ARRAY(glyph_piece) pieces;
    ARRAY(text_line) lines;
    ARRAY(text_link) links;
    ARRAY(char) link_ids;
    uint32_t missing_count, missing_character;
    bool is_shaped, is_scaled, is_placed;
    bool has_right_to_left;

    text_fit fit;
    gesso_vec2 placed_size;
    uint32_t first_line, end_line; // Those that show.
    uint32_t page_count;
    uint32_t end; // The character at which it is cut, or the count.
    bool is_cut, overflows;
    uint32_t ellipsis_at; // One more than the index of the character that an ellipsis stands in for, or 0.
    text_character replaced;
    uint32_t shaped_formats, shaped_runs; // The counts without those of an ellipsis.
    double next_frame_at;                 // When an animated sprite changes, or 0.
} text_layout;

// Either component's properties, in the terms of `text`.
typedef struct text_settings {
    gesso_text values;
    bool is_legacy;
    bool aligns_ink;
    float pixels;      // To a unit of the node's: 1 unless it is legacy.
    float line_factor; // Multiplies the step between baselines.
} text_settings;

// What every step works on.
typedef struct text_job {
    gesso_context *ui;
    struct text_engine *engine;
    text_settings settings;
    text_layout *layout;
    float area_width; // What percentages are of.
    size_t expanded;  // The bytes of styles that have been read.
    bool failed;
} text_job;

// Records that memory ran out unless `enough` is true, and returns `enough`.
static inline bool had_memory(text_job *job, bool enough)
{
    job->failed |= !enough;
    return enough;
}

#define JOB_RESERVE(job, array, needed) had_memory(job, ARRAY_RESERVE(&(job)->ui->allocator, array, needed))
#define JOB_PUSH(job, array, ...) had_memory(job, ARRAY_PUSH(&(job)->ui->allocator, array, __VA_ARGS__))

static inline const text_run *run_of(const text_layout *layout, const text_character *character)
{
    return &layout->runs.items[character->run];
}

static inline const text_format *format_of(const text_layout *layout, const text_character *character)
{
    return &layout->formats.items[run_of(layout, character)->format];
}

static inline float length_now(const text_job *job, text_length length)
{
    return length.fixed + length.per_font_size * job->layout->fit.size + length.per_area_width * job->area_width;
}

static inline bool wraps(const gesso_text *values)
{
    return values->text_wrapping_mode == GESSO_TEXT_WRAP ||
           values->text_wrapping_mode == GESSO_TEXT_PRESERVE_WHITESPACE;
}

static inline bool keeps_white_space(const gesso_text *values)
{
    return values->text_wrapping_mode == GESSO_TEXT_PRESERVE_WHITESPACE ||
           values->text_wrapping_mode == GESSO_TEXT_PRESERVE_WHITESPACE_NO_WRAP;
}

static inline bool cuts_text(int32_t overflow_mode)
{
    return overflow_mode == GESSO_TEXT_TRUNCATE || overflow_mode == GESSO_TEXT_ELLIPSIS ||
           overflow_mode == GESSO_TEXT_LINKED;
}

static inline bool fills_lines(int32_t alignment)
{
    return alignment == GESSO_HORIZONTAL_JUSTIFIED || alignment == GESSO_HORIZONTAL_FLUSH;
}

// How far glyphs may reach in a line. One that will be squeezed may run a little over.
static inline float line_limit(float room, int32_t alignment)
{
    return (room + TEXT_TOLERANCE) * (fills_lines(alignment) ? 1.05F : 1.0F);
}

// The size of a rect less the margins.
static inline gesso_vec2 area_of(const text_settings *settings, gesso_vec2 size)
{
    gesso_text_margin margin = settings->values.margin;
    float slack = settings->is_legacy ? 0.01F : 0; // Whole pixels do not survive a division by the scale exactly.
    return (gesso_vec2){
        clamp_float((size.x - margin.left - margin.right) * settings->pixels + slack, 0, TEXT_UNLIMITED),
        clamp_float((size.y - margin.top - margin.bottom) * settings->pixels + slack, 0, TEXT_UNLIMITED)};
}

static inline float round_half_up(float value)
{
    return floorf(value + 0.5F);
}

static inline bool is_in_right_to_left_paragraph(const text_layout *layout, const text_line *line)
{
    return layout->characters.items[line->first].flags & CHARACTER_IN_RIGHT_TO_LEFT_PARAGRAPH;
}

// Blank lines may fall outside the area, except in legacy text.
static inline bool needs_room(const text_job *job, const text_line *line)
{
    return line->visible_end > line->first || job->settings.is_legacy;
}

// From one baseline to the next, before spacing, where no tag sets that.
static inline float line_step(const text_job *job, const text_line *above, const text_line *line, float gap)
{
    return (line->ascender - above->descender + gap) * job->settings.line_factor;
}

static inline float baseline_below(const text_job *job, const text_line *above, float step, bool ends_paragraph)
{
    const gesso_text *values = &job->settings.values;
    float spacing = values->line_spacing + (ends_paragraph ? values->paragraph_spacing : 0);
    return above->baseline - step - spacing * job->layout->fit.size / 100;
}

// Whether a glyph passes the right side and could not wrap.
static inline bool is_too_wide(const text_line *line)
{
    return line->overflow_at < line->end;
}

// One past the last line that has a place. There is one even when none shows.
static inline uint32_t placed_end(const text_layout *layout)
{
    return layout->end_line > layout->first_line ? layout->end_line : layout->first_line + 1;
}

// Words are what white space parts.
static inline bool starts_word(const text_layout *layout, uint32_t index)
{
    const text_character *character = &layout->characters.items[index];
    return !(character->flags & (CHARACTER_SPACE | CHARACTER_IGNORABLE)) &&
           (index == 0 || character[-1].flags & CHARACTER_SPACE);
}

// Read and shape.
void gesso__shape_text(text_job *job);
// Finds the glyph and run of a character that is put in afterwards, whose `run` is its format. False for none.
bool gesso__choose_glyph(text_job *job, text_character *character);

// Scale. It does nothing if the fit is the same as before.
void gesso__scale_text(text_job *job, text_fit fit);
void gesso__scale_run(const text_job *job, text_run *run);
void gesso__scale_characters(const text_job *job, uint32_t first, uint32_t end);
// The part of a character's width that is spacing.
float gesso__spacing_after(const text_job *job, const text_character *character);
// What is added between one line's descender and the next one's ascender.
float gesso__line_gap(const text_job *job);

// Break. It stops after the first line that passes `stop_height`.
void gesso__break_lines(text_job *job, float width, bool wrapping, float stop_height);
// Makes a line end at `end`, which may be before or after where it did.
void gesso__end_line_at(const text_job *job, uint32_t line, float width, uint32_t end);
// From the top of line `first` to the bottom of line `last`.
float gesso__height_of_lines(const text_layout *layout, uint32_t first, uint32_t last);
// From the top of the first line to the bottom of the last that needs room.
float gesso__needed_height(const text_job *job);

// All the steps so far for a layout that is not shaped, and that stays so: it gets only lines, with their heights and
// reaches. False if the text, which is not empty, is not plain enough for that.
bool gesso__break_plain_text(text_job *job, float width, bool wrapping);

// Scales and breaks at the text's size, or under auto size at the largest that fits the area.
void gesso__fit_text(text_job *job, gesso_vec2 area, float stop_height);

// Cut. The ellipsis has to be taken out again before any earlier step is run.
void gesso__cut_text(text_job *job, gesso_vec2 area);
void gesso__take_out_ellipsis(text_layout *layout);

// Align, in a rect of that size.
void gesso__align_text(text_job *job, gesso_vec2 size);

#endif
