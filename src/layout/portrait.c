// A node's other place, for screens that are taller than they are wide.
#include <gesso/canvas.h>
#include <gesso/node.h>
#include <gesso/transform.h>

#include "base/table.h"
#include "layout/layout.h"

#define UNSET            \
    {                    \
        FLT_MAX, FLT_MAX \
    }
#define NO_PLACE                                        \
    {                                                   \
        UNSET, UNSET, UNSET, UNSET, UNSET, UNSET, UNSET \
    }

static const gesso_portrait DEFAULTS = {COMPONENT_DEFAULTS(gesso_portrait), .place = NO_PLACE, .landscape = NO_PLACE};

#define EACH_FIELD(ROW)                                                                                \
    ROW(anchor_min), ROW(anchor_max), ROW(pivot), ROW(anchored_position), ROW(size_delta), ROW(scale), \
        ROW(reference_resolution)
#define PLACE_ROW(field)                                                                              \
    {                                                                                                 \
        .name = #field, .type = GESSO_PROPERTY_VEC2, .offset = offsetof(gesso_portrait, place.field), \
        .dirties = GESSO_DIRTY_BOUNDS                                                                 \
    }
#define LANDSCAPE_ROW(field) PROPERTY(gesso_portrait, landscape.field, VEC2, 0)

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_portrait),
    EACH_FIELD(PLACE_ROW),
    PROPERTY(gesso_portrait, hidden, BOOL, GESSO_DIRTY_BOUNDS),
    EACH_FIELD(LANDSCAPE_ROW),
    PROPERTY(gesso_portrait, has_hidden, BOOL, 0),
};

// Its state is the orientation that it was last applied for, or 0 if it has changed since.
enum { LANDSCAPE = 1, PORTRAIT };

static void changed(const gesso_call *call, uint32_t dirtied)
{
    (void)dirtied;
    *(int32_t *)call->state = 0;
}

static const gesso_component_type TYPE = {COMPONENT_TABLE(portrait, DEFAULTS, PROPERTIES),
                                          .state_size = sizeof(int32_t), .changed = changed};

COMPONENT_FUNCTIONS(portrait, TYPE)

// Gives the node back its own numbers, and then in portrait takes them again for those that are wanted.
static void exchange(float *x, float *y, gesso_vec2 *kept, gesso_vec2 wanted)
{
    gesso_vec2 own = kept->x == FLT_MAX ? (gesso_vec2){*x, *y} : *kept;
    bool is_wanted = wanted.x != FLT_MAX;
    *kept = is_wanted ? own : wanted;
    *x = is_wanted ? wanted.x : own.x;
    *y = is_wanted ? wanted.y : own.y;
}

static void turn(gesso_context *ui, gesso_node node, gesso_portrait portrait, bool is_portrait)
{
    gesso_place wanted = is_portrait ? portrait.place : DEFAULTS.place;
    gesso_place *kept = &portrait.landscape;
    gesso_transform now;
    gesso_transform_get(ui, node, &now);
    exchange(&now.anchor_min.x, &now.anchor_min.y, &kept->anchor_min, wanted.anchor_min);
    exchange(&now.anchor_max.x, &now.anchor_max.y, &kept->anchor_max, wanted.anchor_max);
    exchange(&now.pivot.x, &now.pivot.y, &kept->pivot, wanted.pivot);
    exchange(&now.anchored_position.x, &now.anchored_position.y, &kept->anchored_position, wanted.anchored_position);
    exchange(&now.size_delta.x, &now.size_delta.y, &kept->size_delta, wanted.size_delta);
    exchange(&now.scale.x, &now.scale.y, &kept->scale, wanted.scale);
    gesso_transform_set(ui, node, &now);

    gesso_canvas_scaler scaler;
    if (gesso_canvas_scaler_get(ui, node, &scaler) == GESSO_OK) {
        gesso_vec2 *size = &scaler.reference_resolution;
        exchange(&size->x, &size->y, &kept->reference_resolution, wanted.reference_resolution);
        gesso_canvas_scaler_set(ui, node, &scaler);
    }

    bool is_own_active = portrait.has_hidden || gesso_node_active_self(ui, node);
    portrait.has_hidden = is_own_active && is_portrait && portrait.hidden;
    gesso_node_set_active(ui, node, is_own_active && !portrait.has_hidden);
    gesso_portrait_set(ui, node, &portrait);
}

void gesso__follow_orientation(gesso_context *ui)
{
    uint32_t cursor = 0;
    for (component_ref part; (part = gesso__next_of_type(ui, &TYPE, &cursor)).kind;) {
        int32_t orientation = is_enabled(part) && ui->screen.height > ui->screen.width ? PORTRAIT : LANDSCAPE;
        int32_t *applied = state_of(part);
        if (*applied != orientation) {
            turn(ui, handle_of(node_at(ui, header_of(part)->owner)), *(const gesso_portrait *)part.values,
                 orientation == PORTRAIT);
            *applied = orientation;
        }
    }
}
