// The parts of a scroll rect.
#ifndef GESSO_WIDGET_SCROLL_H
#define GESSO_WIDGET_SCROLL_H

#include "widget/track.h"

// A stretch of one axis, in the viewport's space. A recycling list is too long for floats.
typedef struct scroll_span {
    double min, size;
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

// A smooth move to a place.
typedef struct scroll_glide {
    bool is_on;
    float to;        // The content's position.
    uint32_t serial; // Tells one glide from the next.
} scroll_glide;

typedef struct page_state {
    int32_t page, told; // As last acted on, and as last raised.
    bool is_shown;      // It has been on a page.
    bool is_turning;    // It is to glide to its page, where otherwise it would be put there.
    bool is_loose;      // It has been moved by other means, and has to choose a page.
    float ticks;        // Of the wheel, that have yet to add up to a page.
} page_state;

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
    uint32_t fits;       // Since layout last came to rest.
    double beyond[2][2]; // How far a list goes on past its content's low and high edge.
    double carried[2];   // What the content's position, being a float, lacks of a list's last jump.
    bool was_placed;     // By a scrollbar or the program, since a list last looked.
    scroll_glide glides[2];
    page_state pages;
} scroll_state;

static inline bool scrolls_along(const gesso_scroll_rect *scroll, int axis)
{
    return axis == 0 ? scroll->horizontal : scroll->vertical;
}

static inline gesso_node bar_of(const gesso_scroll_rect *scroll, int axis)
{
    return axis == 0 ? scroll->horizontal_scrollbar : scroll->vertical_scrollbar;
}

// The way in which content moves as it scrolls on from the left or the top.
static inline float onward(int axis)
{
    return axis == 0 ? -1.0F : 1.0F;
}

static inline double hidden_length(const scroll_bounds *bounds, int axis)
{
    return bounds->content[axis].size - bounds->view[axis].size;
}

static inline void start_glide(const gesso_call *call, int axis, float to)
{
    scroll_glide *glide = &((scroll_state *)call->state)->glides[axis];
    *glide = (scroll_glide){true, to, glide->serial + 1};
    gesso_request(call, GESSO_EVENT_LATE_UPDATE);
}

static inline void stop_along(scroll_state *state, int axis)
{
    state->velocity[axis] = 0;
    state->glides[axis].is_on = false;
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

// Moves it on one axis, whether or not that scrolls.
void gesso__shift_content(const gesso_call *call, scroll_bounds *bounds, int axis, float by);
// Where a node is in the viewport's space.
scroll_span gesso__span_in_view(const gesso_call *call, gesso_node node, int axis);
// The shortest shift by which `outer` comes to hold `inner`, if it can. If not, they meet at the left or the top.
float gesso__shift_to_hold(scroll_span outer, scroll_span inner, int axis);
// Puts the content back at 0 without disturbing a drag or a glide, for a list that moves its rows in its place.
// Returns where it was.
double gesso__recentre_content(const gesso_call *call, int axis);

// scroll_pages.c
int gesso__page_axis(const gesso_scroll_rect *scroll, const scroll_bounds *bounds);
// Chooses a page if need be, and puts the content there or sends it on its way.
void gesso__keep_to_page(const gesso_call *call, scroll_bounds *bounds);
// Makes for the page that holds a point of the viewport. Returns the shift that leads there.
float gesso__turn_to_point(const gesso_call *call, const scroll_bounds *bounds, double point);
// Glides to the page that is nearest to a distance from the left or the top.
void gesso__turn_to_offset(const gesso_call *call, double offset);
// Positive ticks lead to later pages.
void gesso__turn_by_wheel(const gesso_call *call, const scroll_bounds *bounds, float ticks);
// Raises PAGE_CHANGED if it is due, which may destroy anything.
void gesso__tell_page(const gesso_call *call);

// scroll_hand_off.c
void gesso__hand_off(const gesso_call *call, const gesso_event *event, gesso_node *taker);
// Stops the view, and those that it may hand a drag to, under a finger.
void gesso__catch_views(const gesso_call *call);

// scroll_bars.c
// Makes room for the bars that the viewport gives way to.
void gesso__fit_viewport(const gesso_call *call);
void gesso__show_bars(const gesso_call *call, const scroll_bounds *bounds);

#endif
