// What a box's fill and the gradient component share.
#ifndef GESSO_GRAPHIC_GRADIENT_H
#define GESSO_GRAPHIC_GRADIENT_H

#include <gesso/box.h>
#include <gesso/draw_list.h>

#include "base/table.h"

#define RAMP_DEFAULTS                                                                                             \
    {                                                                                                             \
        .from = {1, 1, 1, 1}, .to = {1, 1, 1, 1}, .via = {1, 1, 1, -1}, .via_at = 0.5F, .to_at = 1, .angle = 180, \
        .center = {0.5F, 0.5F}, .radius = {                                                                       \
            0.5F,                                                                                                 \
            0.5F                                                                                                  \
        }                                                                                                         \
    }

extern const char *const gesso__gradient_kinds[];

#define RAMP_PROPERTY(prefix, at, field, kind, ...)                                                         \
    {                                                                                                       \
        .name = prefix #field, .type = GESSO_PROPERTY_##kind, .offset = (at) + offsetof(gesso_ramp, field), \
        .dirties = __VA_ARGS__                                                                              \
    }

// The rows of a gesso_ramp that is `at` bytes into its component.
#define RAMP_PROPERTIES(prefix, at)                                                             \
    RAMP_PROPERTY(prefix, at, kind, ENUM, GESSO_DIRTY_MESH, .choices = gesso__gradient_kinds),  \
        RAMP_PROPERTY(prefix, at, from, COLOR, GESSO_DIRTY_MESH),                               \
        RAMP_PROPERTY(prefix, at, via, COLOR, GESSO_DIRTY_MESH),                                \
        RAMP_PROPERTY(prefix, at, to, COLOR, GESSO_DIRTY_MESH),                                 \
        RAMP_PROPERTY(prefix, at, from_at, FLOAT, GESSO_DIRTY_MESH, .min = -1000, .max = 1000), \
        RAMP_PROPERTY(prefix, at, via_at, FLOAT, GESSO_DIRTY_MESH, .min = -1000, .max = 1000),  \
        RAMP_PROPERTY(prefix, at, to_at, FLOAT, GESSO_DIRTY_MESH, .min = -1000, .max = 1000),   \
        RAMP_PROPERTY(prefix, at, angle, FLOAT, GESSO_DIRTY_MESH),                              \
        RAMP_PROPERTY(prefix, at, center, VEC2, GESSO_DIRTY_MESH, .min = -1000, .max = 1000),   \
        RAMP_PROPERTY(prefix, at, radius, VEC2, GESSO_DIRTY_MESH, .min = 0, .max = 1000)

// The ramp spread over `rect`, with its colours multiplied by `color`.
gesso_draw_gradient gesso__spread_ramp(const gesso_ramp *ramp, gesso_rect rect, gesso_color color);

#endif
