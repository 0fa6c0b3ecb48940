// What sliders and scrollbars share: a part that moves along its parent.
#ifndef GESSO_WIDGET_TRACK_H
#define GESSO_WIDGET_TRACK_H

#include <gesso/transform.h>

#include "widget/control.h"

static const char *const TRACK_DIRECTIONS[] = {"left_to_right", "right_to_left", "bottom_to_top", "top_to_bottom",
                                               NULL};

#define TRACK_EVENTS \
    (GESSO_CONTROL_EVENTS | GESSO_EVENT_BIT(GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG) | GESSO_EVENT_BIT(GESSO_EVENT_DRAG))

static inline int axis_of(int32_t direction)
{
    return direction >= GESSO_BOTTOM_TO_TOP;
}

static inline bool is_reversed(int32_t direction)
{
    return direction == GESSO_RIGHT_TO_LEFT || direction == GESSO_TOP_TO_BOTTOM;
}

static inline float along(gesso_vec2 vector, int axis)
{
    return axis == 0 ? vector.x : vector.y;
}

// The pointer along the parent of a moving part.
typedef struct track_point {
    float distance; // From the low edge.
    float length;
} track_point;

bool gesso__track_point(const gesso_context *ui, gesso_node part, int32_t direction, gesso_vec2 screen,
                        track_point *point);

// Anchors a part, if it exists, from one fraction of the track to another, counted in the direction.
void gesso__span_track(gesso_context *ui, gesso_node part, int32_t direction, float from, float to);

// 1 or -1 if a move steps the value up or down, and 0 if it is for navigation.
float gesso__step_of_move(const gesso_call *call, int32_t direction, const gesso_event *move);

// Sets a scrollbar, if the node has one, for the scroll rect that it belongs to from now on.
void gesso__drive_scrollbar(gesso_context *ui, gesso_node bar, gesso_node owner, int axis, float size, float value);

// The other way: gesso_scroll_set_position() on the layout as it stands.
void gesso__scroll_to(gesso_context *ui, gesso_node node, int axis, float position);

#endif
