// The arithmetic of the horizontal and vertical groups, a member at a time. Members follow one another on the main
// axis.
#ifndef GESSO_LAYOUT_LINE_H
#define GESSO_LAYOUT_LINE_H

#include "base/scalar.h"
#include "layout/padding.h"

// A group's settings for one axis.
typedef struct line {
    group_room room;
    float spacing;
    float least_flexible;
    bool controls, scales, reversed;
} line;

static inline line line_of(const gesso_line_layout_group *group, gesso_vec2 size, int32_t axis)
{
    bool is_x = axis == GESSO_AXIS_X;
    return (line){room_of(group->padding, group->child_alignment, size, axis),
                  group->spacing,
                  (float)(is_x ? group->child_force_expand_width : group->child_force_expand_height),
                  is_x ? group->child_control_width : group->child_control_height,
                  is_x ? group->child_scale_width : group->child_scale_height,
                  group->reverse_arrangement};
}

// The two types differ only in their main axis, which each has as its `user`.
static inline bool is_main_axis(const void *user, int32_t axis)
{
    return axis == *(const int32_t *)user;
}

// The state of either type: the main axis, as last measured in place.
typedef struct line_state {
    gesso_offer total;
    bool has_limits; // A member has a maximum.
} line_state;

static inline float flexible_of(const line *along, const gesso_offer *offer)
{
    return max_float(offer->flexible, along->least_flexible);
}

static inline float within_max(const gesso_offer *offer, float size)
{
    return offer->max >= 0 ? min_float(size, offer->max) : size;
}

// Doubles, so that the end of a list of many thousands is not moved by rounding.
typedef struct line_sums {
    double min, preferred, flexible;
} line_sums;

static inline void add_on_main(const line *along, line_sums *sums, const gesso_offer *offer, float scale)
{
    sums->min += offer->min * scale;
    sums->preferred += offer->preferred * scale;
    sums->flexible += flexible_of(along, offer) * scale;
}

static inline gesso_offer main_offer(const line *along, line_sums sums, uint32_t count)
{
    double between = along->room.padding + (count ? (double)along->spacing * (count - 1) : 0.0);
    float min = (float)(between + sums.min);
    return (gesso_offer){min, max_float(min, (float)(between + sums.preferred)), (float)sums.flexible, -1};
}

static inline void add_on_cross(const line *along, gesso_offer *most, const gesso_offer *offer, float scale)
{
    most->min = max_float(offer->min * scale, most->min);
    most->preferred = max_float(offer->preferred * scale, most->preferred);
    most->flexible = max_float(flexible_of(along, offer) * scale, most->flexible);
}

static inline gesso_offer cross_offer(const line *along, gesso_offer most)
{
    float padding = along->room.padding;
    return (gesso_offer){most.min + padding, max_float(most.min, most.preferred) + padding, most.flexible, -1};
}

// How a group's length is shared out.
typedef struct line_plan {
    float growth;        // From each member's minimum to its preferred size.
    float spare;         // Beyond the preferred sizes.
    float share, unused; // So much of that for each unit of flexibility, and what no member can take.
} line_plan;

// As if no member had a maximum.
static inline line_plan plan_line(const line *along, const gesso_offer *total)
{
    float size = along->room.size;
    float spare = size - total->preferred;
    float range = total->preferred - total->min;
    return (line_plan){total->preferred != total->min ? saturate((size - total->min) / range) : 0.0F, spare,
                       spare > 0 && total->flexible > 0 ? spare / total->flexible : 0,
                       total->flexible == 0 ? spare : 0};
}

static inline float first_cell_start(const line *along, const gesso_offer *total, const line_plan *plan)
{
    float taken = total->preferred + (plan->spare - plan->unused) - along->room.padding;
    return plan->unused > 0 ? aligned_start(&along->room, taken) : along->room.before;
}

// Before its maximum is applied.
static inline float main_cell(const line *along, const line_plan *plan, const gesso_offer *offer)
{
    return lerp(offer->min, offer->preferred, plan->growth) + flexible_of(along, offer) * plan->share;
}

static inline float cross_cell(const line *along, const gesso_offer *offer)
{
    float inner = along->room.size - along->room.padding;
    float most = flexible_of(along, offer) > 0 ? within_max(offer, along->room.size) : offer->preferred;
    return max_float(offer->min, min_float(inner, most));
}

#endif
