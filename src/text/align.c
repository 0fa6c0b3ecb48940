// Placing the lines in the rect, and the characters of each in visual order.
#include "text/engine.h"
#include "text/painter.h"
#include "text/unicode.h"

static bool is_stretchy_space(const text_character *character)
{
    return character->flags & CHARACTER_SPACE && character->code != NO_BREAK_SPACE;
}

static bool has_gap_before(const text_character *character)
{
    return !(character->flags & (CHARACTER_INSIDE | CHARACTER_IGNORABLE));
}

static void justify(text_job *job, text_line *line, float spare)
{
    text_character *characters = job->layout->characters.items;
    uint32_t spaces = 0;
    uint32_t glyphs = 0;
    bool is_connected = false;
    for (uint32_t i = line->first + 1; i < line->visible_end; i++) {
        if (has_gap_before(&characters[i])) {
            *(is_stretchy_space(&characters[i]) ? &spaces : &glyphs) += 1;
        }
        is_connected |= (characters[i].flags & CHARACTER_CONNECTED) != 0;
    }
    glyphs = is_connected ? 0 : glyphs;
    float glyph_share = spaces > 0 ? job->settings.values.word_wrapping_ratios : 1;
    glyph_share = glyphs > 0 ? glyph_share : 0;
    float glyph_gap = glyphs > 0 ? spare * glyph_share / (float)glyphs : 0;
    float space_gap = spaces > 0 ? spare * (1 - glyph_share) / (float)spaces : 0;
    float shift = 0;
    for (uint32_t i = line->first + 1; i < line->end; i++) {
        if (i < line->visible_end && has_gap_before(&characters[i])) {
            float gap = is_stretchy_space(&characters[i]) ? space_gap : glyph_gap;
            characters[i - 1].width += gap;
            shift += gap;
        }
        characters[i].x += shift;
    }
    line->width += shift;
    job->layout->is_scaled = false;
}

static void reverse(uint32_t *order, uint32_t first, uint32_t end)
{
    for (; first + 1 < end; first++, end--) {
        uint32_t swapped = order[first];
        order[first] = order[end - 1];
        order[end - 1] = swapped;
    }
}

// Rule L2 of the bidirectional algorithm: from the highest level down, each stretch at that level or above is reversed.
static void find_visual_order(const text_character *characters, uint32_t count, uint32_t *order)
{
    uint32_t highest = 0;
    for (uint32_t i = 0; i < count; i++) {
        order[i] = i;
        highest = characters[i].level > highest ? characters[i].level : highest;
    }
    for (uint32_t level = highest; level > 0; level--) {
        for (uint32_t end = 0; end < count; end++) {
            uint32_t first = end;
            while (end < count && characters[order[end]].level >= level) {
                end++;
            }
            reverse(order, first, end);
        }
    }
}

// In a right-to-left paragraph the indent is on the right, and trailing spaces hang on the left.
static void reorder(text_job *job, text_line *line)
{
    text_character *characters = job->layout->characters.items + line->first;
    uint32_t count = line->visible_end - line->first;
    if (!JOB_RESERVE(job, job->engine->order, count)) {
        return;
    }
    bool backward = is_in_right_to_left_paragraph(job->layout, line);
    float pen = backward || count == 0 ? 0 : characters[0].x;
    for (uint32_t i = 0; i < count; i++) {
        // For now, how much of the line it takes.
        characters[i].x = (i + 1 < count ? characters[i + 1].x : line->width) - characters[i].x;
    }
    find_visual_order(characters, count, job->engine->order.items);
    for (uint32_t i = 0; i < count; i++) {
        text_character *character = &characters[job->engine->order.items[i]];
        float taken = character->x;
        character->x = character->level & 1 ? pen + taken - character->width : pen;
        pen += taken;
    }
    if (!backward) {
        return;
    }
    line->left = 0;
    line->right = pen;
    pen = 0;
    for (uint32_t i = count; i < line->end - line->first; i++) {
        pen -= characters[i].width;
        characters[i].x = pen;
    }
}

static float share_of_spare_width(const text_layout *layout, const text_line *line)
{
    switch (line->alignment) {
    case GESSO_HORIZONTAL_LEFT:
        return 0;
    case GESSO_HORIZONTAL_RIGHT:
        return 1;
    case GESSO_HORIZONTAL_CENTER:
    case GESSO_HORIZONTAL_GEOMETRY:
        return 0.5F;
    default:
        return is_in_right_to_left_paragraph(layout, line) ? 1.0F : 0.0F;
    }
}

static void align_line(text_job *job, text_line *line)
{
    text_layout *layout = job->layout;
    float spare = line->room - line->width;
    if (line->alignment == GESSO_HORIZONTAL_FLUSH ||
        (line->alignment == GESSO_HORIZONTAL_JUSTIFIED && (line->is_wrapped || spare < 0))) {
        justify(job, line, spare);
    }
    line->right = line->width;
    if (layout->has_right_to_left) {
        reorder(job, line);
    }
    gesso_box measured = {0, 0, line->width, 0};
    if (line->alignment == GESSO_HORIZONTAL_GEOMETRY || job->settings.aligns_ink) {
        gesso_box quads = gesso__box_of_quads(job, line, 1);
        measured = box_is_empty(quads) ? measured : quads;
    }
    float shift = (line->room - (measured.max_x - measured.min_x)) * share_of_spare_width(layout, line) -
                  measured.min_x + line->left_margin + job->settings.values.margin.left;
    shift = job->settings.is_legacy ? round_half_up(shift) : shift;
    line->left += shift;
    line->right += shift;
    for (uint32_t i = line->first; i < line->end && shift != 0; i++) {
        layout->characters.items[i].x += shift;
    }
}

static float tallest_capital(const text_layout *layout, const text_line *line)
{
    float tallest = 0;
    for (uint32_t i = line->first; i < line->visible_end; i++) {
        const text_run *run = run_of(layout, &layout->characters.items[i]);
        tallest = run->sprite.sprite ? tallest : max_float(run->font->info.face.cap_line * run->scale, tallest);
    }
    return tallest;
}

// What is aligned: the lines, or the quads.
static gesso_box vertical_extent(text_job *job, const text_line *first, const text_line *last)
{
    if (job->settings.values.vertical_alignment == GESSO_VERTICAL_GEOMETRY || job->settings.aligns_ink) {
        gesso_box quads = gesso__box_of_quads(job, first, (uint32_t)(last - first) + 1);
        if (!box_is_empty(quads)) {
            return quads;
        }
    }
    // After a final line break, only legacy text counts another line.
    last -= last > first && last->first == last->end && !job->settings.is_legacy;
    return (gesso_box){0, last->baseline + last->descender, 0, first->baseline + first->ascender};
}

static float vertical_shift(text_job *job, const text_line *first, const text_line *last, float height)
{
    gesso_text_margin margin = job->settings.values.margin;
    gesso_box extent = vertical_extent(job, first, last);
    switch (job->settings.values.vertical_alignment) {
    case GESSO_VERTICAL_TOP:
        return -margin.top - extent.max_y;
    case GESSO_VERTICAL_BOTTOM:
        return -height + margin.bottom - extent.min_y;
    case GESSO_VERTICAL_BASELINE:
        return -height / 2 - first->baseline;
    case GESSO_VERTICAL_CAPLINE:
        return -(height + tallest_capital(job->layout, first) - margin.top - margin.bottom) / 2 - first->baseline;
    default:
        return -(height + extent.max_y + extent.min_y + margin.top - margin.bottom) / 2;
    }
}

void gesso__align_text(text_job *job, gesso_vec2 size)
{
    text_layout *layout = job->layout;
    text_line *first = &layout->lines.items[layout->first_line];
    text_line *last = &layout->lines.items[placed_end(layout) - 1];
    for (text_line *line = first; line <= last; line++) {
        align_line(job, line);
    }
    float shift = vertical_shift(job, first, last, size.y * job->settings.pixels);
    for (text_line *line = first; line <= last; line++) {
        line->baseline = job->settings.is_legacy ? round_half_up(line->baseline + shift) : line->baseline + shift;
    }
}
