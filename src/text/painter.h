// From a text that is laid out to its mesh.
#ifndef GESSO_TEXT_PAINTER_H
#define GESSO_TEXT_PAINTER_H

#include "text/font/brush.h"
#include "text/layout.h"

typedef struct text_painter {
    text_job *job;
    glyph_brush brush; // With no mesh, quads are only measured.
    gesso_box measured;
    gesso_vec2 origin; // The rect's upper left corner.
    gesso_color32 color;
    uint32_t end;    // The first character that is hidden.
    gesso_box whole; // Round all the lines.

    const text_run *run; // That which `placing` was filled in for.
    glyph_placing placing;
} text_painter;

void gesso__paint_text(text_job *job, const gesso_mesh_input *input, gesso_mesh *mesh);

// Round the quads of `count` lines, or for legacy text round the ink.
gesso_box gesso__box_of_quads(text_job *job, const text_line *first, uint32_t count);

// Round the advances of the lines that show, from descender to ascender.
gesso_box gesso__box_of_lines(const text_layout *layout);

// The colour of a format's text, before any gradient.
gesso_color32 gesso__text_color(const text_painter *painter, const text_format *format);

// Where a character's glyph has its pen.
float gesso__pen_of(const text_layout *layout, const text_character *character);

// Underlines and strikethroughs, and highlights, which go over everything.
void gesso__paint_bars(text_painter *painter);
void gesso__paint_highlights(text_painter *painter);

// The rect's upper left corner, from which a layout's positions count. Legacy text starts on a whole pixel.
static inline gesso_vec2 origin_of(const text_settings *settings, gesso_rect rect)
{
    gesso_vec2 corner = {rect.x * settings->pixels, (rect.y + rect.height) * settings->pixels};
    return settings->is_legacy ? (gesso_vec2){round_half_up(corner.x), round_half_up(corner.y)} : corner;
}

static inline gesso_box box_of_line(const text_line *line)
{
    return (gesso_box){min_float(line->left, line->right), line->baseline + line->descender,
                       max_float(line->left, line->right), line->baseline + line->ascender};
}

// One past the last character of a line that is drawn.
static inline uint32_t painted_end(const text_painter *painter, const text_line *line)
{
    return line->visible_end < painter->end ? line->visible_end : painter->end;
}

static inline gesso_color32 faded_to(gesso_color32 color, uint8_t most)
{
    color.a = color.a < most ? color.a : most;
    return color;
}

#endif
