// What the built-in widgets share beyond the public interface.
#ifndef GESSO_WIDGET_CONTROL_H
#define GESSO_WIDGET_CONTROL_H

#include <gesso/widget.h>

#include "base/color.h"
#include "base/table.h"
#include "tree/components.h"

#define CONTROL_DEFAULTS(component)                                                       \
    COMPONENT_DEFAULTS(component), .control = {.interactable = true,                      \
                                               .transition = GESSO_TRANSITION_COLOR_TINT, \
                                               .colors = {{1, 1, 1, 1},                   \
                                                          CONTROL_GREY(245, 255),         \
                                                          CONTROL_GREY(245, 255),         \
                                                          CONTROL_GREY(200, 255),         \
                                                          CONTROL_GREY(200, 128),         \
                                                          1,                              \
                                                          0.1F},                          \
                                               .navigation = {.mode = GESSO_NAVIGATION_AUTOMATIC}}

#define CONTROL_GREY(level, alpha)                                             \
    {                                                                          \
        (level) / 255.0F, (level) / 255.0F, (level) / 255.0F, (alpha) / 255.0F \
    }

// Keys leave out the "control." of the field.
#define CONTROL_ROW(field, kind, ...)                                                                       \
    {                                                                                                       \
        .name = #field, .type = GESSO_PROPERTY_##kind, .offset = offsetof(gesso_selectable, control.field), \
        .dirties = __VA_ARGS__                                                                              \
    }

#define CONTROL_PROPERTIES                                                                                             \
    PROPERTY(gesso_selectable, enabled, BOOL, 0), CONTROL_ROW(interactable, BOOL, 0),                                  \
        CONTROL_ROW(transition, ENUM, 0, .choices = CONTROL_TRANSITIONS), CONTROL_ROW(target_graphic, NODE, 0),        \
        CONTROL_ROW(colors.normal_color, COLOR, 0), CONTROL_ROW(colors.highlighted_color, COLOR, 0),                   \
        CONTROL_ROW(colors.selected_color, COLOR, 0), CONTROL_ROW(colors.pressed_color, COLOR, 0),                     \
        CONTROL_ROW(colors.disabled_color, COLOR, 0), CONTROL_ROW(colors.color_multiplier, FLOAT, 0),                  \
        CONTROL_ROW(colors.fade_duration, FLOAT, 0, .min = 0, .max = FLT_MAX),                                         \
        CONTROL_ROW(sprite_state.highlighted_sprite, SPRITE, 0), CONTROL_ROW(sprite_state.selected_sprite, SPRITE, 0), \
        CONTROL_ROW(sprite_state.pressed_sprite, SPRITE, 0), CONTROL_ROW(sprite_state.disabled_sprite, SPRITE, 0),     \
        CONTROL_ROW(navigation.mode, ENUM, 0, .choices = CONTROL_NAVIGATION_MODES),                                    \
        CONTROL_ROW(navigation.wrap_around, BOOL, 0), CONTROL_ROW(navigation.select_on_left, NODE, 0),                 \
        CONTROL_ROW(navigation.select_on_right, NODE, 0), CONTROL_ROW(navigation.select_on_up, NODE, 0),               \
        CONTROL_ROW(navigation.select_on_down, NODE, 0)

static const char *const CONTROL_TRANSITIONS[] = {"none", "color_tint", "sprite_swap", "animation", NULL};
static const char *const CONTROL_NAVIGATION_MODES[] = {"none", "horizontal", "vertical", "automatic", "explicit", NULL};

static inline const gesso_control *control_of(const void *component)
{
    return (const gesso_control *)((const char *)component + offsetof(gesso_selectable, control));
}

// A widget keeps its own values up to date in place: they are in its record, and dirty nothing.
static inline void *own_values(const gesso_call *call)
{
    return (void *)call->component;
}

// Whether the event is of the left button, or of none, on a control that can be used.
static inline bool may_act_on(const gesso_call *call, const gesso_event *event)
{
    return event->button == GESSO_MOUSE_LEFT && gesso_call_is_valid(call) &&
           gesso_is_interactable(call->ui, call->node);
}

// The call that a node's component of a type would get. Its `component` is null if there is none.
gesso_call gesso__call_to(const gesso_context *ui, gesso_node node, const gesso_component_type *type);

// The same for a public function, once the component has been started. It fails if there is none.
gesso_result gesso__started_call(gesso_context *ui, gesso_node node, const gesso_component_type *type,
                                 gesso_call *call);

// The node's control, of whatever type. `node` may be null.
component_ref gesso__control_on(const gesso_context *ui, const tree_node *node);

// gesso_neighbor(), with a search that looks only below a node and does not wrap round, unless that is the zero node.
gesso_node gesso__neighbor_within(gesso_context *ui, gesso_node node, int32_t direction, gesso_node within);

// Raises VALUE_CHANGED, unless the control has never been enabled. It may destroy anything.
void gesso__raise_value(const gesso_call *call, float value);

// Starts a tint on its way, or for a duration of 0 puts it there. The caller's FRAME_END has to step it.
void gesso__fade_start(const gesso_call *call, gesso_fade *fade, gesso_fade wanted);
void gesso__fade_step(const gesso_call *call, gesso_fade *fade);

#endif
