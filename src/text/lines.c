// Breaking a text into lines, in logical order.
#include "text/layout.h"
#include "text/unicode.h"

// Sets what a format has to say about the line.
static void take_format(const text_job *job, const text_format *format, float width, text_line *line)
{
    float narrowed = length_now(job, format->width);
    line->left_margin = max_float(length_now(job, format->margin.left), 0);
    line->right_margin = max_float(length_now(job, format->margin.right), 0);
    line->room = width - line->left_margin - line->right_margin;
    line->room = narrowed > 0 ? min_float(line->room, narrowed) : line->room;
    line->alignment = format->alignment >= 0 ? format->alignment : job->settings.values.horizontal_alignment;
}

static uint32_t first_shown(const text_job *job)
{
    const text_layout *layout = job->layout;
    uint32_t first = (uint32_t)job->settings.values.first_visible_character;
    return first < layout->characters.count ? first : layout->characters.count;
}

// The tags before a line's first character move the pen when it is reached, so the indents are those before them.
static float starting_pen(const text_job *job, uint32_t first)
{
    if (first == 0) {
        return 0;
    }
    const text_character *before = &job->layout->characters.items[first - 1];
    const text_format *format = format_of(job->layout, before);
    return length_now(job, format->indent) +
           (before->flags & CHARACTER_ENDS_LINE ? length_now(job, format->line_indent) : 0);
}

// For a character with CHARACTER_MOVES_PEN. Returns where it starts, and sets its width if that depends on where.
static float move_pen(const text_job *job, text_character *character, float pen)
{
    const text_format *format = format_of(job->layout, character);
    pen = (format->event.sets_pen ? 0 : pen) + length_now(job, format->event.pen);
    if (character->code == '\t') {
        float tab = run_of(job->layout, character)->tab;
        character->width = tab > 0 ? (floorf(pen / tab + TEXT_TOLERANCE) + 1) * tab - pen : 0;
        character->reach = character->width;
    } else if (character->code == '\r' && !(character[1].flags & CHARACTER_CONTINUES)) {
        pen = length_now(job, format->indent);
    } else if (character->code == SOFT_HYPHEN) {
        character->width = 0;
    }
    return pen;
}

// Whether it takes no room at the end of a line, and so never overflows.
static bool hangs(const text_job *job, const text_character *character)
{
    if (character->flags & CHARACTER_SPACE && !(character->flags & CHARACTER_ENDS_LINE)) {
        return !keeps_white_space(&job->settings.values);
    }
    return character->flags & CHARACTER_ENDS_LINE ||
           (character->flags & (CHARACTER_IGNORABLE | CHARACTER_INSIDE)) == CHARACTER_IGNORABLE ||
           (character->code == SOFT_HYPHEN && character->width == 0);
}

static bool starts_page(const text_job *job, const text_character *character)
{
    return job->settings.values.overflow_mode == GESSO_TEXT_PAGE &&
           format_of(job->layout, character)->event.starts_page;
}

// Character `at` has passed the room. Returns true if the line can end because of it, and has.
static bool overflow(const text_job *job, text_line *line, uint32_t at, uint32_t opportunity, bool wrapping)
{
    const text_character *characters = job->layout->characters.items;
    while (at > line->first && characters[at].flags & CHARACTER_INSIDE) {
        at--;
    }
    line->overflow_at = at < line->overflow_at ? at : line->overflow_at;
    if (!wrapping || at == line->first) {
        return false;
    }
    line->is_wrapped = true;
    line->splits_word = opportunity == 0;
    line->end = opportunity ? opportunity : at;
    return true;
}

// Gives the characters their pen positions, and finds where the line ends: at its present `end` or before.
static void fill_line(const text_job *job, text_line *line, float width, bool wrapping)
{
    text_character *characters = job->layout->characters.items;
    float pen = starting_pen(job, line->first);
    float limit = 0;
    float fitting_reach = line->fitting_reach; // A copy, so that no step waits for the last one's store.
    uint32_t run = UINT32_MAX;
    uint32_t opportunity = 0;
    line->left = pen;
    line->overflow_reach = INFINITY;
    for (uint32_t i = line->first, end = line->end; i < end; i++) {
        text_character *character = &characters[i];
        uint32_t flags = character->flags;
        if (character->run != run) {
            run = character->run;
            take_format(job, format_of(job->layout, character), width, line);
            limit = line_limit(line->room, line->alignment);
        }
        if (flags & CHARACTER_MOVES_PEN) {
            if (i > line->first && starts_page(job, character)) {
                line->end = i;
                return;
            }
            pen = move_pen(job, character, pen);
        }
        character->x = pen;
        float reach = pen + character->reach;
        if (reach <= limit) {
            line->fitting_reach = fitting_reach = max_float(reach, fitting_reach);
        } else {
            line->overflow_reach = min_float(reach, line->overflow_reach);
            if (!hangs(job, character) && overflow(job, line, i, opportunity, wrapping)) {
                return;
            }
            // A hyphen that does not fit is no place to break.
            flags &= character->code == SOFT_HYPHEN ? ~(uint32_t)CHARACTER_BREAK_AFTER : ~0U;
        }
        if (flags & CHARACTER_ENDS_LINE) {
            line->end = i + 1;
            return;
        }
        pen += character->width;
        opportunity = flags & CHARACTER_BREAK_AFTER ? i + 1 : opportunity;
    }
}

static uint32_t find_visible_end(const text_job *job, const text_line *line)
{
    const text_character *characters = job->layout->characters.items;
    // Legacy text leaves out only the spaces at which it wraps.
    bool keeps_spaces = job->settings.is_legacy && !line->is_wrapped;
    uint32_t end = line->end;
    while (end > line->first && hangs(job, &characters[end - 1]) && !(keeps_spaces && characters[end - 1].width != 0)) {
        end--;
    }
    return end;
}

// The run that speaks for a line: that of its last visible character, or else of the nearest.
static const text_run *run_of_line(const text_layout *layout, const text_line *line)
{
    const text_character *characters = layout->characters.items;
    if (line->visible_end > line->first) {
        return run_of(layout, &characters[line->visible_end - 1]);
    }
    bool is_past_end = line->first == layout->characters.count && line->first > 0;
    return run_of(layout, &characters[line->first - is_past_end]);
}

static void measure_line(const text_job *job, text_line *line, float width)
{
    const text_layout *layout = job->layout;
    text_character *characters = layout->characters.items;
    if (line->is_wrapped && characters[line->end - 1].code == SOFT_HYPHEN) {
        characters[line->end - 1].width = characters[line->end - 1].reach;
    }
    line->visible_end = find_visible_end(job, line);
    const text_run *run = run_of_line(layout, line);
    take_format(job, &layout->formats.items[run->format], width, line);
    line->width = line->left;
    if (line->visible_end > line->first) {
        const text_character *last = &characters[line->visible_end - 1];
        line->width = last->x + last->width - gesso__spacing_after(job, last);
    }
    float ascender = run->ascender;
    float descender = run->descender;
    float reach = 0;
    for (uint32_t i = line->first; i < line->visible_end; i++) {
        const text_character *character = &characters[i];
        if (!(character->flags & (CHARACTER_SPACE | CHARACTER_MOVES_PEN)) || i + 1 == line->visible_end ||
            !hangs(job, character)) {
            reach = max_float(character->x + character->reach, reach);
        }
        if (run_of(layout, character) != run && (!(character->flags & CHARACTER_SPACE) || i == line->first)) {
            run = run_of(layout, character);
            ascender = max_float(run->ascender, ascender);
            descender = min_float(run->descender, descender);
        }
    }
    line->reach = reach;
    line->ascender = ascender;
    line->descender = descender;
}

static void find_baseline(const text_job *job, text_line *line, float gap)
{
    const text_layout *layout = job->layout;
    if (line == layout->lines.items) {
        return;
    }
    const text_line *above = line - 1;
    const text_character *last = &layout->characters.items[above->end - 1];
    const text_format *format = format_of(layout, last);
    float step =
        format->line_height.is_set ? length_now(job, format->line_height.step) : line_step(job, above, line, gap);
    line->baseline = baseline_below(job, above, step, last->code == '\n' || last->code == PARAGRAPH_SEPARATOR);
}

static void build_line(const text_job *job, text_line *line, float width, bool wrapping, float gap)
{
    fill_line(job, line, width, wrapping);
    measure_line(job, line, width);
    find_baseline(job, line, gap);
}

void gesso__end_line_at(const text_job *job, uint32_t line, float width, uint32_t end)
{
    text_line *changed = &job->layout->lines.items[line];
    *changed = (text_line){.first = changed->first, .end = end, .overflow_at = UINT32_MAX};
    build_line(job, changed, width, false, gesso__line_gap(job));
}

float gesso__height_of_lines(const text_layout *layout, uint32_t first, uint32_t last)
{
    const text_line *top = &layout->lines.items[first];
    const text_line *bottom = &layout->lines.items[last];
    return top->ascender + (top->baseline - bottom->baseline) - bottom->descender;
}

float gesso__needed_height(const text_job *job)
{
    const text_layout *layout = job->layout;
    uint32_t last = layout->lines.count - 1;
    while (last > 0 && !needs_room(job, &layout->lines.items[last])) {
        last--;
    }
    return gesso__height_of_lines(layout, 0, last);
}

void gesso__break_lines(text_job *job, float width, bool wrapping, float stop_height)
{
    text_layout *layout = job->layout;
    uint32_t count = layout->characters.count;
    float gap = gesso__line_gap(job);
    layout->lines.count = 0;
    layout->is_placed = false;
    for (uint32_t first = first_shown(job);;) {
        if (!JOB_PUSH(job, layout->lines, (text_line){.first = first, .end = count, .overflow_at = UINT32_MAX})) {
            return;
        }
        uint32_t index = layout->lines.count - 1;
        text_line *line = &layout->lines.items[index];
        build_line(job, line, width, wrapping, gap);
        // A final line break starts one more line, which is empty.
        bool is_last = first == count ||
                       (line->end == count && !(layout->characters.items[count - 1].flags & CHARACTER_ENDS_LINE));
        if (is_last || (needs_room(job, line) && gesso__height_of_lines(layout, 0, index) > stop_height)) {
            return;
        }
        first = line->end;
    }
}
