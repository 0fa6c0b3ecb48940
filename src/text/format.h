// How a stretch of text is to look: what its component and the tags before it have set.
#ifndef GESSO_TEXT_FORMAT_H
#define GESSO_TEXT_FORMAT_H

#include "text/font/font.h"

// Auto size tries many font sizes, and layout many widths, with no need to read the tags again.
typedef struct text_length {
    float fixed, per_font_size, per_area_width;
} text_length;

// Alpha counts even when the rest is not set.
typedef struct tag_color {
    bool is_set;
    gesso_color32 value;
} tag_color;

// An underline, strikethrough or highlight.
typedef struct text_bar {
    bool is_on;
    tag_color color;
    gesso_edges padding; // In hundredths of the font size.
} text_bar;

typedef struct font_choice {
    font_asset *font;
    gesso_material material;
} font_choice;

typedef struct inline_sprite {
    sprite_match match;
    tag_color color;
    bool is_tinted;
    uint32_t first_frame, frame_count;
    float frames_a_second;
} inline_sprite;

// What holds for only the first character after a tag.
typedef struct format_event {
    text_length pen; // Added to the pen, or where it goes.
    bool sets_pen, starts_page;
    inline_sprite sprite;
} format_event;

// Each member is what one tag sets and its closing tag puts back.
typedef struct text_format {
    font_choice face;
    font_choice material; // It holds only while the font is the same.
    text_length size;
    struct {
        float scale, shift; // The shift is in ems.
    } script;
    text_length cspace, mspace, voffset, indent, line_indent, width;
    struct {
        text_length left, right;
    } margin;
    struct {
        bool is_set;
        text_length step;
    } line_height;
    struct {
        bool is_on, has_slant;
        float slant;
    } italic;
    struct {
        const gesso_text_gradient *colors;
        bool tints;
    } gradient;
    text_bar underline, strikethrough, highlight;
    tag_color color;
    int32_t weight;
    int32_t alignment; // A gesso_horizontal_alignment, or -1 for the component's.
    float rotation, stretch;
    bool bold, upper_case, lower_case, small_caps, no_break;
    format_event event;
} text_format;

static inline text_length length_times(text_length length, float factor)
{
    return (text_length){length.fixed * factor, length.per_font_size * factor, length.per_area_width * factor};
}

static inline text_length length_sum(text_length a, text_length b)
{
    return (text_length){a.fixed + b.fixed, a.per_font_size + b.per_font_size, a.per_area_width + b.per_area_width};
}

static inline gesso_material material_of(const text_format *format)
{
    bool is_tagged = format->material.material.id && format->material.font == format->face.font;
    return is_tagged ? format->material.material : format->face.material;
}

// Turns font units into the node's at a font size.
static inline float face_scale(const gesso_face_metrics *face, float size)
{
    return size / face->point_size * face->scale;
}

#endif
