// The padding and alignment that all the built-in groups have.
#ifndef GESSO_LAYOUT_PADDING_H
#define GESSO_LAYOUT_PADDING_H

#include <gesso/layout.h>

#include "base/table.h"

// The sides count toward the height too, since they decide how many cells a grid's row holds.
#define GROUP_PROPERTIES(group)                                                      \
    ENABLED_PROPERTY(group), PROPERTY(group, padding.left, INT, GESSO_DIRTY_LAYOUT), \
        PROPERTY(group, padding.right, INT, GESSO_DIRTY_LAYOUT),                     \
        PROPERTY(group, padding.top, INT, GESSO_DIRTY_HEIGHT),                       \
        PROPERTY(group, padding.bottom, INT, GESSO_DIRTY_HEIGHT),                    \
        PROPERTY(group, child_alignment, ENUM, GESSO_DIRTY_LAYOUT, .choices = gesso__alignments)

// A group on one axis, counted from its left or top.
typedef struct group_room {
    float size;
    float before, padding; // On the first side, and on both together.
    float alignment;       // 0, 0.5 or 1.
} group_room;

static inline group_room room_of(gesso_padding padding, int32_t alignment, gesso_vec2 size, int32_t axis)
{
    int32_t column = alignment % 3;
    int32_t row = alignment / 3;
    return axis == GESSO_AXIS_X ? (group_room){size.x, (float)padding.left, (float)padding.left + (float)padding.right,
                                               0.5F * (float)column}
                                : (group_room){size.y, (float)padding.top, (float)padding.top + (float)padding.bottom,
                                               0.5F * (float)row};
}

// Where content of this length starts. That is before the padding if it overflows.
static inline float aligned_start(const group_room *room, float length)
{
    return room->before + (room->size - (length + room->padding)) * room->alignment;
}

#endif
