// The pieces that the default skin's widgets are put together from.
#ifndef GESSO_WIDGET_SKIN_PARTS_H
#define GESSO_WIDGET_SKIN_PARTS_H

#include <gesso/gesso.h>

#include "base/scalar.h"
#include "widget/skin/sprites.h"

// The making of one widget. After its first failure, which is kept, the functions here do nothing.
typedef struct skin_job {
    gesso_context *ui;
    gesso_theme theme;
    const char *text;
    gesso_result result;
} skin_job;

#define SKIN_STEP(job, call) ((void)((job)->result == GESSO_OK && ((job)->result = (call))))

// Anchors, and the corners' offsets from them.
typedef struct skin_place {
    gesso_box anchors, offsets;
} skin_place;

// Lengths are given for the default font size. They stay whole, so that edges stay on pixels.
static inline float sized(const skin_job *job, float length)
{
    return round_even(length * job->theme.font_size / gesso_theme_default().font_size);
}

static inline skin_place inset_by(float x, float y)
{
    return (skin_place){{0, 0, 1, 1}, {x, y, -x, -y}};
}

// A square whose centre is `offset` to the right of the point at `anchor` along the parent's middle.
static inline skin_place square_at(float anchor, float offset, float side)
{
    return (skin_place){{anchor, 0.5F, anchor, 0.5F}, {offset - side / 2, -side / 2, offset + side / 2, side / 2}};
}

// A child that layout groups leave alone.
gesso_node gesso__skin_part(skin_job *job, gesso_node parent, const char *name, skin_place place);

// Gives the node an image that the pointer can hit. Its corners are `roundness` times as large as the shape's.
void gesso__skin_surface(skin_job *job, gesso_node node, skin_shape shape, gesso_color color, float roundness);

// A part with an image that the pointer passes through.
gesso_node gesso__skin_picture(skin_job *job, gesso_node parent, const char *name, skin_place place, skin_shape shape,
                               gesso_color color);

// One line in the middle of the node's height. `alignment` is a gesso_horizontal_alignment.
void gesso__skin_text(skin_job *job, gesso_node node, const char *text, gesso_color color, int32_t alignment);

// Gives the node a size, and asks layout groups for it. A negative width is not asked for: its size is used.
void gesso__skin_size(skin_job *job, gesso_node node, float width, float height);

// Sets a control's tints, which show on `target`, and puts a focus ring round `framed`, unless that is the zero node.
void gesso__skin_control(skin_job *job, gesso_node node, gesso_control *control, gesso_node target, gesso_node framed,
                         skin_shape ring);

// A row or a column, by a gesso_axis, whose members fill its breadth and are as long as they ask.
void gesso__skin_line(skin_job *job, gesso_node node, int32_t axis, float padding, float spacing);

// controls.c
void gesso__skin_button(skin_job *job, gesso_node node);
void gesso__skin_toggle(skin_job *job, gesso_node node);
void gesso__skin_radio(skin_job *job, gesso_node node);
void gesso__skin_slider(skin_job *job, gesso_node node);
void gesso__skin_input_field(skin_job *job, gesso_node node);

// lists.c
void gesso__skin_scrollbar(skin_job *job, gesso_node node);
void gesso__skin_scroll_rect(skin_job *job, gesso_node node);
void gesso__skin_dropdown(skin_job *job, gesso_node node);

#endif
