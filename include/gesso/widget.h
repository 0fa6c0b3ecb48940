/// Buttons, toggles, sliders and scroll views. component.h has the common rules, and control.h what controls share.
///
/// A change of a value raises VALUE_CHANGED, whether the player or the program made it, unless the widget has yet to be
/// enabled for the first time by an update.
#ifndef GESSO_WIDGET_H
#define GESSO_WIDGET_H

#include <gesso/control.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Raises CLICK when it is clicked with the left button, or submitted.
typedef struct gesso_button {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_control control;
} gesso_button;

GESSO_API gesso_button gesso_button_default(void);
GESSO_API gesso_result gesso_button_set(gesso_context *ui, gesso_node node, const gesso_button *button);
GESSO_API gesso_result gesso_button_get(gesso_context *ui, gesso_node node, gesso_button *button);
GESSO_API const gesso_component_type *gesso_button_type(void);

typedef enum gesso_toggle_transition {
    GESSO_TOGGLE_TRANSITION_NONE,
    GESSO_TOGGLE_TRANSITION_FADE
} gesso_toggle_transition;

/// Flips when it is clicked or submitted.
typedef struct gesso_toggle {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_control control;
    bool is_on;                ///< Default false.
    int32_t toggle_transition; ///< A gesso_toggle_transition. Whether the check mark fades. Default fade.
    gesso_node graphic;        ///< The check mark, which is transparent while it is off.
    gesso_node group;          ///< A node with a toggle group.
} gesso_toggle;

GESSO_API gesso_toggle gesso_toggle_default(void);
GESSO_API gesso_result gesso_toggle_set(gesso_context *ui, gesso_node node, const gesso_toggle *toggle);
GESSO_API gesso_result gesso_toggle_get(gesso_context *ui, gesso_node node, gesso_toggle *toggle);
GESSO_API const gesso_component_type *gesso_toggle_type(void);

/// Keeps at most one of the toggles that name it on.
typedef struct gesso_toggle_group {
    uint32_t marker;       ///< Set by Gesso; leave as is.
    bool enabled;          ///< Default true.
    bool allow_switch_off; ///< All may be off. Default false.
} gesso_toggle_group;

GESSO_API gesso_toggle_group gesso_toggle_group_default(void);
GESSO_API gesso_result gesso_toggle_group_set(gesso_context *ui, gesso_node node, const gesso_toggle_group *group);
GESSO_API gesso_result gesso_toggle_group_get(gesso_context *ui, gesso_node node, gesso_toggle_group *group);
GESSO_API const gesso_component_type *gesso_toggle_group_type(void);

/// The way in which a slider's or scrollbar's value grows.
typedef enum gesso_direction {
    GESSO_LEFT_TO_RIGHT,
    GESSO_RIGHT_TO_LEFT,
    GESSO_BOTTOM_TO_TOP,
    GESSO_TOP_TO_BOTTOM,
} gesso_direction;

/// Drives the anchors of its fill and its handle, each within its own parent.
typedef struct gesso_slider {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_control control;
    gesso_node fill_rect;       ///< If it has a filled image, the `fill_amount` is driven instead.
    gesso_node handle_rect;     ///< Its anchors follow the value, within its parent.
    int32_t direction;          ///< A gesso_direction. The way in which the value rises. Default left to right.
    bool whole_numbers;         ///< The value is rounded. Default false.
    float min_value, max_value; ///< Default 0 and 1.
    float value;                ///< Clamped to those. Default 0.
} gesso_slider;

GESSO_API gesso_slider gesso_slider_default(void);
GESSO_API gesso_result gesso_slider_set(gesso_context *ui, gesso_node node, const gesso_slider *slider);
GESSO_API gesso_result gesso_slider_get(gesso_context *ui, gesso_node node, gesso_slider *slider);
GESSO_API const gesso_component_type *gesso_slider_type(void);

/// Drives the anchors of its handle within the handle's parent.
typedef struct gesso_scrollbar {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    gesso_control control;
    gesso_node handle_rect;  ///< Its anchors follow the value and size, within its parent.
    int32_t direction;       ///< A gesso_direction. The way in which the value rises. Default left to right.
    int32_t number_of_steps; ///< From 2 up, the value is rounded to that many places. Default 0.
    float value;             ///< 0 to 1, and beyond while a scroll rect is overstretched. Default 0.
    float size;              ///< The handle's share of the track. Default 0.2.
} gesso_scrollbar;

GESSO_API gesso_scrollbar gesso_scrollbar_default(void);
GESSO_API gesso_result gesso_scrollbar_set(gesso_context *ui, gesso_node node, const gesso_scrollbar *scrollbar);
GESSO_API gesso_result gesso_scrollbar_get(gesso_context *ui, gesso_node node, gesso_scrollbar *scrollbar);
GESSO_API const gesso_component_type *gesso_scrollbar_type(void);

typedef enum gesso_movement_type {
    GESSO_MOVEMENT_UNRESTRICTED,
    GESSO_MOVEMENT_ELASTIC, ///< The content can be pulled past its ends, and springs back.
    GESSO_MOVEMENT_CLAMPED,
} gesso_movement_type;

typedef enum gesso_scrollbar_visibility {
    GESSO_SCROLLBAR_PERMANENT,
    GESSO_SCROLLBAR_AUTO_HIDE,
    /// It also drives the viewport to make room for the bar, if both are children of the scroll rect.
    GESSO_SCROLLBAR_AUTO_HIDE_AND_EXPAND_VIEWPORT,
} gesso_scrollbar_visibility;

/// How a scroll rect brings a control that a key or a stick has selected into view.
typedef enum gesso_follow { GESSO_FOLLOW_NONE, GESSO_FOLLOW_JUMP, GESSO_FOLLOW_GLIDE } gesso_follow;

/// Moves its content by drag, wheel and scrollbars. It does not clip: give the viewport a mask.
typedef struct gesso_scroll_rect {
    uint32_t marker;           ///< Set by Gesso; leave as is.
    bool enabled;              ///< Default true.
    bool horizontal, vertical; ///< Whether it scrolls on that axis. Default true.
    bool inertia;              ///< It coasts after a drag. Default true.
    gesso_node content;        ///< The node that it moves.
    gesso_node viewport;       ///< By default its own node.
    int32_t movement_type;     ///< A gesso_movement_type. What happens at the ends. Default elastic.
    float elasticity;          ///< About the seconds that it takes to spring back. Default 0.1.
    float deceleration_rate;   ///< The share of its speed that is left after a second. Default 0.135.
    float scroll_sensitivity;  ///< Units a tick of the wheel. Default 1.
    gesso_node horizontal_scrollbar, vertical_scrollbar; ///< A node with a scrollbar, which it drives.
    /// Each a gesso_scrollbar_visibility. Default permanent.
    int32_t horizontal_scrollbar_visibility, vertical_scrollbar_visibility;
    /// Between an expanding viewport and the bar. Default 0.
    float horizontal_scrollbar_spacing, vertical_scrollbar_spacing;
    /// A drag or a turn of the wheel that it cannot follow goes to a view around it. Default false, as in Unity.
    bool hand_off;
    bool paging;              ///< It comes to rest only on whole pages, and raises PAGE_CHANGED. Default false.
    float page_size;          ///< From one page to the next. Default 0, for the viewport's size.
    int32_t page;             ///< From 0 at the left or the top: where it is, or is going. Setting it glides there.
    int32_t follow_selection; ///< A gesso_follow. How it shows what a move selects. Default jump.
    float follow_margin;      ///< The room that it keeps round what it brings into view. Default 0.
    float glide_time;         ///< The seconds in which a glide goes 60% of its way. Default 0.08.
} gesso_scroll_rect;

GESSO_API gesso_scroll_rect gesso_scroll_rect_default(void);
GESSO_API gesso_result gesso_scroll_rect_set(gesso_context *ui, gesso_node node, const gesso_scroll_rect *scroll);
GESSO_API gesso_result gesso_scroll_rect_get(gesso_context *ui, gesso_node node, gesso_scroll_rect *scroll);
GESSO_API const gesso_component_type *gesso_scroll_rect_type(void);

/// How far a scroll rect has scrolled: from 0 at the left or the bottom to 1, and beyond when overstretched.
GESSO_API gesso_vec2 gesso_scroll_position(gesso_context *ui, gesso_node node);
/// Settles the layout, sets that on one gesso_axis, and stops the movement along it.
GESSO_API gesso_result gesso_scroll_set_position(gesso_context *ui, gesso_node node, int32_t axis, float position);

/// The content's speed, in units a second.
GESSO_API gesso_vec2 gesso_scroll_velocity(const gesso_context *ui, gesso_node node);
GESSO_API gesso_result gesso_scroll_set_velocity(gesso_context *ui, gesso_node node, float x, float y);

/// Settles the layout and goes to the nearest page that there is, at once unless it is to `glide`.
GESSO_API gesso_result gesso_scroll_to_page(gesso_context *ui, gesso_node node, int32_t page, bool glide);
/// As of the last layout. 0 unless the node has a scroll rect with `paging` and content.
GESSO_API int32_t gesso_scroll_page_count(const gesso_context *ui, gesso_node node);

/// Scrolls each scroll rect whose content holds the node, by the shortest distance that shows it.
GESSO_API gesso_result gesso_scroll_into_view(gesso_context *ui, gesso_node node);
/// The same as each one's `follow_selection` says, and leaving alone those that are being dragged.
GESSO_API gesso_result gesso_scroll_follow(gesso_context *ui, gesso_node node);

#ifdef __cplusplus
}
#endif
#endif
