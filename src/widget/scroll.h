// The parts of a scroll rect.
#ifndef GESSO_WIDGET_SCROLL_H
#define GESSO_WIDGET_SCROLL_H

#include "widget/track.h"

// A stretch of one axis, in the viewport's space.
typedef struct scroll_span {
    float min, size;
} scroll_span;

// Arrays of two are indexed by axis.
typedef struct scroll_bounds {
    scroll_span view[2];
    scroll_span content[2]; // Grown to the view's size if it is smaller.
    float position[2];      // The content's anchored position.
} scroll_bounds;

// The sizes by which the viewport was last fitted round the bars.
typedef struct fitted_sizes {
    float numbers[10];
} fitted_sizes;

typedef struct scroll_state {
    gesso_node content; // As last acted on.
    float velocity[2];
    bool dragging, wheeled;
    int64_t pointer;           // The one that owns the drag.
    bool is_grabbed;           // The drag has hold of the content, which can come and go during it:
    gesso_vec2 grabbed_at;     // where it took hold, in the viewport's space,
    float grabbed_position[2]; // and where the content was.
    float last_position[2];    // During a drag, as of the last frame.
    bool has_reported;
    scroll_bounds reported; // As the bars last showed them.
    bool is_fitted;
    fitted_sizes fitted;
} scroll_state;

static inline bool scrolls_along(const gesso_scroll_rect *scroll, int axis)
{
    return axis == 0 ? scroll->horizontal : scroll->vertical;
}

static inline gesso_node bar_of(const gesso_scroll_rect *scroll, int axis)
{
    return axis == 0 ? scroll->horizontal_scrollbar : scroll->vertical_scrollbar;
}

// scroll_bounds.c
gesso_node gesso__viewport_of(const gesso_call *call);
// False if there is no content.
bool gesso__scroll_bounds(const gesso_call *call, scroll_bounds *bounds);
// The shift that would make the content cover the view again, after it had moved `by`.
float gesso__correction(const gesso_scroll_rect *scroll, const scroll_bounds *bounds, int axis, float by);
float gesso__normalized_position(const scroll_bounds *bounds, int axis);
// Moves the content on the axes that scroll, and brings `bounds` up to date.
void gesso__move_content(const gesso_call *call, scroll_bounds *bounds, const float position[2]);

// scroll_bars.c
// Makes room for the bars that the viewport gives way to.
void gesso__fit_viewport(const gesso_call *call);
void gesso__show_bars(const gesso_call *call, const scroll_bounds *bounds);

#endif
