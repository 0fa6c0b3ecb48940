// The overflow modes: which lines show, and where the last of them ends.
#include "text/layout.h"
#include "text/unicode.h"

// Where a text stops.
typedef struct text_cut {
    uint32_t line, end;
    bool may_replace_end; // The character at `end` was too wide, so an ellipsis may still fit in its place.
} text_cut;

static bool passes_bottom(const text_job *job, uint32_t first, uint32_t line, float height)
{
    return needs_room(job, &job->layout->lines.items[line]) &&
           gesso__height_of_lines(job->layout, first, line) > height + TEXT_TOLERANCE;
}

// One empty line is left, for a caret to stand in.
static void show_nothing(text_job *job, float width)
{
    text_layout *layout = job->layout;
    layout->end = layout->lines.items[0].first;
    layout->first_line = layout->end_line = 0;
    gesso__end_line_at(job, 0, width, layout->end);
}

static void turn_to_page(text_job *job, gesso_vec2 area)
{
    text_layout *layout = job->layout;
    uint32_t wanted = (uint32_t)job->settings.values.page_to_display;
    uint32_t top = 0;
    layout->end_line = 0;
    for (uint32_t i = 0; i < layout->lines.count; i++) {
        const text_character *first = &layout->characters.items[layout->lines.items[i].first];
        bool is_forced = first->flags & CHARACTER_MOVES_PEN && format_of(layout, first)->event.starts_page;
        if (i > top && (is_forced || passes_bottom(job, top, i, area.y))) {
            top = i;
            layout->page_count++;
        }
        if (layout->page_count == wanted) {
            layout->first_line = top;
            layout->end_line = i + 1;
            layout->end = layout->lines.items[i].end;
        }
    }
    layout->is_cut = layout->page_count > 1;
    if (layout->end_line == 0) {
        show_nothing(job, area.x);
    }
}

// In a line that passes the bottom, the first glyph that makes it do so.
static uint32_t first_too_tall(const text_job *job, uint32_t index, float height)
{
    const text_layout *layout = job->layout;
    const text_line *line = &layout->lines.items[index];
    float room = height + TEXT_TOLERANCE - gesso__height_of_lines(layout, 0, index) + line->ascender - line->descender;
    float ascender = -TEXT_UNLIMITED;
    float descender = TEXT_UNLIMITED;
    uint32_t fitting = line->first;
    for (uint32_t i = line->first; i < line->visible_end && !job->settings.is_legacy; i++) {
        const text_character *character = &layout->characters.items[i];
        if (character->flags & (CHARACTER_SPACE | CHARACTER_INSIDE)) {
            continue;
        }
        ascender = max_float(run_of(layout, character)->ascender, ascender);
        descender = min_float(run_of(layout, character)->descender, descender);
        if (ascender - descender > room) {
            return fitting == line->first ? fitting : i;
        }
        fitting = i + 1;
    }
    return line->first;
}

// No glyph of line `index` fits, and there are lines above it.
static text_cut cut_above(const text_job *job, uint32_t index, float height)
{
    const text_layout *layout = job->layout;
    do {
        index--;
    } while (index > 0 && gesso__height_of_lines(layout, 0, index) > height + TEXT_TOLERANCE);
    const text_line *line = &layout->lines.items[index];
    // A word that has nowhere to wrap to stays as far as it fits.
    bool keeps_word =
        line->is_wrapped && !job->settings.is_legacy && job->settings.values.overflow_mode != GESSO_TEXT_LINKED;
    return (text_cut){index, keeps_word ? line->overflow_at : line->end, keeps_word};
}

static bool find_cut(const text_job *job, float height, text_cut *cut)
{
    const text_layout *layout = job->layout;
    for (uint32_t i = 0; i < layout->lines.count; i++) {
        const text_line *line = &layout->lines.items[i];
        uint32_t too_tall = passes_bottom(job, 0, i, height) ? first_too_tall(job, i, height) : UINT32_MAX;
        uint32_t too_wide = is_too_wide(line) && !job->settings.is_legacy ? line->overflow_at : UINT32_MAX;
        if (too_tall == line->first && i > 0) {
            *cut = cut_above(job, i, height);
            return true;
        }
        if (too_tall != UINT32_MAX || too_wide != UINT32_MAX) {
            *cut = (text_cut){i, too_wide < too_tall ? too_wide : too_tall, too_wide < too_tall};
            return true;
        }
    }
    return false;
}

void gesso__take_out_ellipsis(text_layout *layout)
{
    if (layout->ellipsis_at) {
        layout->characters.items[layout->ellipsis_at - 1] = layout->replaced;
        layout->ellipsis_at = 0;
    }
    layout->formats.count = layout->shaped_formats;
    layout->runs.count = layout->shaped_runs;
}

// Puts an ellipsis in place of a character. False if no font has one.
static bool put_ellipsis(text_job *job, uint32_t at)
{
    text_layout *layout = job->layout;
    text_character *character = &layout->characters.items[at];
    text_format format = *format_of(layout, character);
    format.event.sprite = (inline_sprite){0};
    uint16_t kept = CHARACTER_MOVES_PEN | CHARACTER_IN_RIGHT_TO_LEFT_PARAGRAPH;
    text_character ellipsis = {.code = ELLIPSIS,
                               .offset = character->offset,
                               .run = layout->formats.count,
                               .x = character->x,
                               .flags = character->flags & kept,
                               .level = (character->flags & CHARACTER_IN_RIGHT_TO_LEFT_PARAGRAPH) != 0};
    if (!JOB_PUSH(job, layout->formats, format) || !gesso__choose_glyph(job, &ellipsis)) {
        return false;
    }
    layout->replaced = *character;
    layout->ellipsis_at = at + 1;
    *character = ellipsis;
    gesso__scale_run(job, &layout->runs.items[ellipsis.run]);
    gesso__scale_characters(job, at, at + 1);
    return true;
}

// Moves the cut back to just after an ellipsis, or to the start if there is room for none.
static text_cut end_with_ellipsis(text_job *job, text_cut cut, float width)
{
    text_layout *layout = job->layout;
    const text_line *lines = layout->lines.items;
    uint32_t line = cut.line;
    gesso__end_line_at(job, line, width, cut.end + cut.may_replace_end);
    for (uint32_t end = lines[line].end; end > lines[0].first; end--) {
        const text_character *character = &layout->characters.items[end - 1];
        line -= end == lines[line].first;
        if (character->flags & CHARACTER_INSIDE) {
            continue;
        }
        if (!put_ellipsis(job, end - 1)) {
            return cut;
        }
        if (character->x + character->reach <= line_limit(lines[line].room, lines[line].alignment)) {
            return (text_cut){line, end, false};
        }
        gesso__take_out_ellipsis(layout);
    }
    return (text_cut){0, lines[0].first, false};
}

static void cut_short(text_job *job, gesso_vec2 area)
{
    text_layout *layout = job->layout;
    text_cut cut;
    if (!find_cut(job, area.y, &cut)) {
        return;
    }
    if (job->settings.values.overflow_mode == GESSO_TEXT_ELLIPSIS) {
        cut = end_with_ellipsis(job, cut, area.x);
    }
    layout->is_cut = cut.end < layout->characters.count || layout->ellipsis_at;
    layout->end_line = cut.line + 1;
    layout->end = cut.end - (layout->ellipsis_at != 0);
    if (cut.line == 0 && cut.end == layout->lines.items[0].first) {
        show_nothing(job, area.x);
    } else if (cut.end != layout->lines.items[cut.line].end || layout->ellipsis_at) {
        gesso__end_line_at(job, cut.line, area.x, cut.end);
    }
}

void gesso__cut_text(text_job *job, gesso_vec2 area)
{
    text_layout *layout = job->layout;
    layout->first_line = 0;
    layout->end_line = layout->lines.count;
    layout->page_count = 1;
    layout->end = layout->characters.count;
    layout->is_cut = false;
    layout->overflows = layout->characters.count > 0 && gesso__needed_height(job) > area.y + TEXT_TOLERANCE;
    for (uint32_t i = 0; i < layout->lines.count; i++) {
        layout->overflows |= is_too_wide(&layout->lines.items[i]);
    }
    int32_t mode = job->settings.values.overflow_mode;
    if (mode == GESSO_TEXT_PAGE) {
        turn_to_page(job, area);
    } else if (layout->overflows && cuts_text(mode)) {
        cut_short(job, area);
    }
    layout->overflows |= layout->is_cut;
}
