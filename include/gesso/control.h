/// What all controls share, which is UGUI's Selectable: states, transitions and navigation.
///
/// To make a control of your own:
/// - start its struct as gesso_selectable does, with `marker`, `enabled` and `control`, and its table with the rows of
///   gesso_selectable_type();
/// - start its state with a gesso_control_state;
/// - in its type set `is_control`, and include GESSO_CONTROL_EVENTS in `events`;
/// - call gesso_control_changed() from `changed`, and gesso_control_handle() from `handle`.
#ifndef GESSO_CONTROL_H
#define GESSO_CONTROL_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_transition {
    GESSO_TRANSITION_NONE,
    GESSO_TRANSITION_COLOR_TINT,  ///< Fades the `color` of the target's canvas renderer.
    GESSO_TRANSITION_SPRITE_SWAP, ///< Sets the `override_sprite` of the target's image.
    GESSO_TRANSITION_ANIMATION,   ///< Changes nothing: the host animates by gesso_selection_state_of().
} gesso_transition;

/// A control's state is the last of these that applies.
typedef enum gesso_selection_state {
    GESSO_STATE_NORMAL,
    GESSO_STATE_HIGHLIGHTED,
    GESSO_STATE_SELECTED,
    GESSO_STATE_PRESSED,
    GESSO_STATE_DISABLED,
} gesso_selection_state;

typedef struct gesso_color_block {
    gesso_color normal_color;      ///< Default white.
    gesso_color highlighted_color; ///< Under the pointer. Default #f5f5f5.
    gesso_color selected_color;    ///< While it gets keys and moves. Default #f5f5f5.
    gesso_color pressed_color;     ///< Default #c8c8c8.
    gesso_color disabled_color;    ///< While it is not interactable. Default #c8c8c880.
    float color_multiplier;        ///< Scales each of those, so that a tint can brighten. Default 1.
    float fade_duration;           ///< Seconds. Default 0.1.
} gesso_color_block;

/// A state without a sprite shows the image's own.
typedef struct gesso_sprite_state {
    gesso_sprite highlighted_sprite, selected_sprite, pressed_sprite, disabled_sprite; ///< For a sprite swap.
} gesso_sprite_state;

typedef enum gesso_navigation_mode {
    GESSO_NAVIGATION_NONE, ///< It is not selected by a press or by a search.
    GESSO_NAVIGATION_HORIZONTAL,
    GESSO_NAVIGATION_VERTICAL,
    GESSO_NAVIGATION_AUTOMATIC,
    GESSO_NAVIGATION_EXPLICIT, ///< A move goes to the node named for its direction.
} gesso_navigation_mode;

typedef struct gesso_navigation {
    int32_t mode;     ///< A gesso_navigation_mode. How a move finds the next control. Default automatic.
    bool wrap_around; ///< In horizontal and vertical mode. Default false.
    gesso_node select_on_left, select_on_right, select_on_up, select_on_down; ///< In explicit mode.
} gesso_navigation;

typedef struct gesso_control {
    bool interactable;         ///< False shows it disabled, and it ignores input. Default true.
    int32_t transition;        ///< A gesso_transition. How it shows its state. Default colour tint.
    gesso_node target_graphic; ///< What shows the transition. By default the control's own node.
    gesso_color_block colors;
    gesso_sprite_state sprite_state;
    gesso_navigation navigation;
} gesso_control;

/// A control that does nothing more.
typedef struct gesso_selectable {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_control control;
} gesso_selectable;

GESSO_API gesso_selectable gesso_selectable_default(void);
GESSO_API gesso_result gesso_selectable_set(gesso_context *ui, gesso_node node, const gesso_selectable *selectable);
GESSO_API gesso_result gesso_selectable_get(gesso_context *ui, gesso_node node, gesso_selectable *selectable);
GESSO_API const gesso_component_type *gesso_selectable_type(void);

/// Sets `interactable` on the node's control, whichever it is.
GESSO_API gesso_result gesso_set_interactable(gesso_context *ui, gesso_node node, bool interactable);

/// Whether the node is active and has an enabled control that is interactable, by its canvas groups too.
GESSO_API bool gesso_is_interactable(const gesso_context *ui, gesso_node node);

/// The gesso_selection_state of the node's control; normal if it has none.
GESSO_API int32_t gesso_selection_state_of(const gesso_context *ui, gesso_node node);

/// Where a gesso_move leads from the node's control, or the zero node.
GESSO_API gesso_node gesso_neighbor(gesso_context *ui, gesso_node node, int32_t direction);

/// A tint on its way to a colour. Gesso's to write.
typedef struct gesso_fade {
    gesso_node target; ///< The zero node while it is at rest.
    gesso_color from, to;
    float elapsed, duration;
    bool alpha_only;
    bool is_new; ///< It has yet to take its first step.
} gesso_fade;

/// Gesso's to write.
typedef struct gesso_control_state {
    gesso_fade fade;
    uint64_t order;          ///< When it was last enabled; 0 if it never was.
    gesso_node shown_on;     ///< The graphic that shows its transition,
    int32_t shown_by;        ///< and the gesso_transition.
    gesso_color shown_color; ///< The tint that it last made for.
    bool live;               ///< It is between ENABLE and DISABLE.
    bool own_interactable;   ///< As last set, without the canvas groups.
    bool interactable, hovered, pressed, selected;
} gesso_control_state;

/// The kinds of event that gesso_control_handle() acts on: those of gesso_selectable_type().
#define GESSO_CONTROL_EVENTS                                                                  \
    (GESSO_EVENT_BIT(GESSO_EVENT_POINTER_ENTER) | GESSO_EVENT_BIT(GESSO_EVENT_POINTER_EXIT) | \
     GESSO_EVENT_BIT(GESSO_EVENT_POINTER_DOWN) | GESSO_EVENT_BIT(GESSO_EVENT_POINTER_UP) |    \
     GESSO_EVENT_BIT(GESSO_EVENT_SELECT) | GESSO_EVENT_BIT(GESSO_EVENT_DESELECT) | GESSO_EVENT_BIT(GESSO_EVENT_MOVE))

/// Give it every notice, and every event but a MOVE that you take for yourself.
/// It may run other handlers, so ask gesso_call_is_valid() before going on.
GESSO_API void gesso_control_handle(const gesso_call *call, gesso_event *event);
GESSO_API void gesso_control_changed(const gesso_call *call, uint32_t dirtied);

/// Makes the transition to a gesso_selection_state without changing the state, as a button does when it is submitted.
GESSO_API void gesso_control_show(const gesso_call *call, int32_t state);

#ifdef __cplusplus
}
#endif
#endif
