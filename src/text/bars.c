// Underlines, strikethroughs and highlights: one for each stretch of a line that has the same.
#include "text/painter.h"

static const gesso_color32 HIGHLIGHT_YELLOW = {0xFF, 0xFF, 0x00, 0x40};

typedef enum bar_kind { UNDERLINE, STRIKETHROUGH, HIGHLIGHT } bar_kind;

static const text_bar *bar_of(const text_format *format, bar_kind kind)
{
    if (kind == HIGHLIGHT) {
        return &format->highlight;
    }
    return kind == UNDERLINE ? &format->underline : &format->strikethrough;
}

static gesso_color32 color_of_bar(const text_painter *painter, const text_format *format, bar_kind kind)
{
    const tag_color *own = &bar_of(format, kind)->color;
    if (own->is_set || kind == HIGHLIGHT) {
        return faded_to(own->is_set ? own->value : HIGHLIGHT_YELLOW, painter->color.a);
    }
    return gesso__text_color(painter, format);
}

static bool continues_bar(const text_painter *painter, const text_character *first, const text_character *next,
                          bar_kind kind)
{
    const text_layout *layout = painter->job->layout;
    const text_format *format = format_of(layout, first);
    const text_format *other = format_of(layout, next);
    if (next->level != first->level || format == other) {
        return next->level == first->level;
    }
    gesso_color32 colors[2] = {color_of_bar(painter, format, kind), color_of_bar(painter, other, kind)};
    // A strikethrough has to follow the middle of its letters.
    bool is_level =
        run_of(layout, first)->shift == run_of(layout, next)->shift &&
        (kind != STRIKETHROUGH || length_now(painter->job, format->size) == length_now(painter->job, other->size));
    return bar_of(other, kind)->is_on && memcmp(&colors[0], &colors[1], sizeof colors[0]) == 0 &&
           (is_level || kind == HIGHLIGHT);
}

// Across its ink where it has one glyph, else across its advance.
static gesso_box extent_of(const text_layout *layout, const text_character *character, bool of_ink)
{
    const text_run *run = run_of(layout, character);
    const font_glyph *glyph = character->glyph;
    float left = character->x;
    float width = character->width;
    if (of_ink && glyph && glyph->metrics.width > 0 && character->width != 0) {
        float scale = run->scale * run->stretch * glyph->scale;
        left = gesso__pen_of(layout, character) + glyph->metrics.bearing_x * scale;
        width = glyph->metrics.width * scale;
    }
    return (gesso_box){min_float(left, left + width), run->descender, max_float(left, left + width), run->ascender};
}

static void paint_line_bar(text_painter *painter, const text_run *run, gesso_box box, float baseline, bar_kind kind)
{
    const text_job *job = painter->job;
    const text_format *format = &job->layout->formats.items[run->format];
    font_asset *font = format->face.font;
    const gesso_face_metrics *face = &font->info.face;
    float scale = face_scale(face, max_float(length_now(job, format->size), 0)) * format->script.scale;
    gesso_color32 color = color_of_bar(painter, format, kind);
    glyph_placing placing = {.glyph = glyph_in(job->ui, font, '_'),
                             .material = material_of(format),
                             .scale = scale,
                             .stretch = 1,
                             .colors = {color, color, color, color},
                             .face = {0, 0, 1, 1}};
    box.max_y =
        baseline + run->shift + (kind == UNDERLINE ? face->underline_offset : face->strikethrough_offset) * scale;
    box.min_y = box.max_y - face->underline_thickness * scale;
    gesso__draw_bar(&painter->brush, &placing, box);
}

static void paint_highlight(text_painter *painter, const text_format *format, gesso_box box)
{
    gesso_edges padding = format->highlight.padding;
    float unit = -painter->job->layout->fit.size / 100;
    box = box_inset(
        box, (gesso_edges){padding.left * unit, padding.bottom * unit, padding.right * unit, padding.top * unit});
    gesso__draw_plain_quad(&painter->brush, box, color_of_bar(painter, format, HIGHLIGHT));
}

// Returns the index after the bar that starts at `first`.
static uint32_t paint_bar(text_painter *painter, const text_line *line, uint32_t first, bar_kind kind)
{
    const text_layout *layout = painter->job->layout;
    const text_character *characters = layout->characters.items;
    const text_run *largest = run_of(layout, &characters[first]);
    gesso_box box = BOX_EMPTY;
    uint32_t end = first;
    for (; end < painted_end(painter, line) && continues_bar(painter, &characters[first], &characters[end], kind);
         end++) {
        const text_run *run = run_of(layout, &characters[end]);
        largest = run->format != largest->format && run->ascender > largest->ascender ? run : largest;
        box = box_union(box, extent_of(layout, &characters[end], kind != HIGHLIGHT));
    }
    float baseline = painter->origin.y + line->baseline;
    box = box_moved(box, painter->origin.x, baseline);
    if (kind == HIGHLIGHT) {
        paint_highlight(painter, &layout->formats.items[largest->format], box);
    } else {
        paint_line_bar(painter, largest, box, baseline, kind);
    }
    return end;
}

static void paint_all(text_painter *painter, bar_kind kind)
{
    const text_layout *layout = painter->job->layout;
    bool is_used = false;
    for (uint32_t i = 0; i < layout->formats.count; i++) {
        is_used |= bar_of(&layout->formats.items[i], kind)->is_on;
    }
    for (uint32_t index = layout->first_line; index < layout->end_line && is_used; index++) {
        const text_line *line = &layout->lines.items[index];
        for (uint32_t i = line->first; i < painted_end(painter, line);) {
            bool is_on = bar_of(format_of(layout, &layout->characters.items[i]), kind)->is_on;
            i = is_on ? paint_bar(painter, line, i, kind) : i + 1;
        }
    }
}

void gesso__paint_bars(text_painter *painter)
{
    paint_all(painter, UNDERLINE);
    paint_all(painter, STRIKETHROUGH);
}

void gesso__paint_highlights(text_painter *painter)
{
    paint_all(painter, HIGHLIGHT);
}
