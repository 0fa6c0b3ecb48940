/// Events: what input and controls report, and three ways to hear of them.
///
/// An event that is *sent* to an active node goes to each of its enabled components that handles it. One that
/// *bubbles* is sent to the nearest such node at or above where it starts, and no further. Whoever hears an event may
/// change or destroy any node, the event's own too, but may not call gesso_update() or gesso_destroy().
#ifndef GESSO_EVENT_H
#define GESSO_EVENT_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gesso_event_kind {
    // From a pointer.
    GESSO_EVENT_POINTER_ENTER, ///< Sent to the hit and each of its ancestors, like the next two.
    GESSO_EVENT_POINTER_EXIT,
    GESSO_EVENT_POINTER_MOVE,
    GESSO_EVENT_POINTER_DOWN,              ///< Bubbles.
    GESSO_EVENT_POINTER_UP,                ///< Sent to the node that took the press.
    GESSO_EVENT_POINTER_CLICK,             ///< Bubbles.
    GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG, ///< Sent, like the next three, to the nearest node that handles DRAG.
    GESSO_EVENT_BEGIN_DRAG,
    GESSO_EVENT_DRAG,
    GESSO_EVENT_END_DRAG,
    GESSO_EVENT_DROP,   ///< Bubbles from where a drag ends.
    GESSO_EVENT_SCROLL, ///< Bubbles.

    // Sent to the selected node.
    GESSO_EVENT_SELECT,
    GESSO_EVENT_DESELECT,
    GESSO_EVENT_MOVE,
    GESSO_EVENT_SUBMIT,
    GESSO_EVENT_CANCEL,
    GESSO_EVENT_KEY_DOWN, ///< Unless a handler sets `used`, some keys go on to become MOVE, SUBMIT or CANCEL.
    GESSO_EVENT_KEY_UP,
    GESSO_EVENT_TEXT,
    GESSO_EVENT_COMPOSITION,

    // Raised by a control or a tween, on its own node.
    GESSO_EVENT_CLICK,
    GESSO_EVENT_VALUE_CHANGED,
    GESSO_EVENT_END_EDIT,
    GESSO_EVENT_TEXT_SUBMITTED,
    GESSO_EVENT_PAGE_CHANGED,
    GESSO_EVENT_TWEEN_FINISHED,

    // Notices, which go to one component's `handle` callback and to no one else. See component.h.
    GESSO_EVENT_ENABLE,         ///< It is now enabled, on an active node.
    GESSO_EVENT_DISABLE,        ///< It no longer is. One that is removed gets `release` instead.
    GESSO_EVENT_GROUPS_CHANGED, ///< gesso_groups_allow_interaction() has changed for its node.
    GESSO_EVENT_RECOVER,     ///< Memory has run out since the last update began: redo what you may have failed to show.
    GESSO_EVENT_LAID_OUT,    ///< On request: layout has run, and runs again if the handler changes anything.
    GESSO_EVENT_UPDATE,      ///< On request: after the frame's input.
    GESSO_EVENT_LATE_UPDATE, ///< On request: after that and layout. gesso_settle() sends it too, with no `seconds`.
    GESSO_EVENT_FRAME_END,   ///< On request: last before drawing.
} gesso_event_kind;

/// A set of kinds has bit `1 << kind` for each.
#define GESSO_EVENT_BIT(kind) (1U << (kind))

typedef enum gesso_mouse_button { GESSO_MOUSE_LEFT, GESSO_MOUSE_RIGHT, GESSO_MOUSE_MIDDLE } gesso_mouse_button;

typedef enum gesso_move { GESSO_MOVE_LEFT, GESSO_MOVE_RIGHT, GESSO_MOVE_UP, GESSO_MOVE_DOWN } gesso_move;

/// The fields that an event's kind does not use are zero.
typedef struct gesso_event {
    int32_t kind; ///< A gesso_event_kind.
    bool used;    ///< Set by a handler of KEY_DOWN that has acted on the key.
    /// Set by a handler of INITIALIZE_POTENTIAL_DRAG, so that the drag begins with the first movement.
    bool skip_drag_threshold;
    bool dragging;   ///< The pointer's drag has begun.
    bool repeat;     ///< The key was already down.
    gesso_node node; ///< Where it has arrived.

    int64_t pointer;     ///< -1, -2 and -3 for the mouse's left, right and middle buttons; else the finger.
    int32_t button;      ///< A gesso_mouse_button. A finger counts as the left.
    int32_t click_count; ///< 2 for a double click.
    gesso_node hit;      ///< The graphic under the pointer.
    gesso_node dragged;  ///< The node that takes this press's drag: for DROP, what is dropped.
    gesso_vec2 position, press_position; ///< In screen pixels.
    gesso_vec2 delta;                    ///< The pointer's movement; for SCROLL, the wheel's ticks.

    int32_t direction;  ///< For MOVE: a gesso_move.
    int32_t key;        ///< A gesso_key, or the character of a key that has one, in lower case.
    uint32_t modifiers; ///< The gesso_modifier bits of the latest key; pointer events have them too.
    /// For COMPOSITION: the caret, and the length of the part being converted, in bytes of `text`.
    int32_t text_cursor, text_selection;
    float value;       ///< For VALUE_CHANGED: the new value. A toggle's is 0 or 1.
    gesso_vec2 values; ///< For VALUE_CHANGED of a scroll rect: its normalized position.
    int32_t index;     ///< For PAGE_CHANGED: the page. For TWEEN_FINISHED: the tween's `tag`.
    float seconds;     ///< For the last three notices: gesso_frame_seconds(), or 0 from gesso_settle().
    const char *text;  ///< UTF-8 or null. Valid during the call, or until the next gesso_poll_event().
} gesso_event;

/// A kind's name in scenes and scripts, such as "pointer_click". Null for a notice.
GESSO_API const char *gesso_event_name(int32_t kind);

typedef void (*gesso_event_callback)(gesso_context *ui, const gesso_event *event, void *user);

/// Calls back for one kind of event at one node, which thereby handles that kind. Clones call back too.
GESSO_API gesso_result gesso_on(gesso_context *ui, gesso_node node, int32_t kind, gesso_event_callback callback,
                                void *user);

/// Undoes a gesso_on() with the same arguments.
GESSO_API gesso_result gesso_off(gesso_context *ui, gesso_node node, int32_t kind, gesso_event_callback callback,
                                 void *user);

/// Calls back for every event that reaches a node which handles it, and every one that a control raises, before the
/// node's components hear of it. While there is such a callback nothing is queued. Null removes it.
GESSO_API void gesso_set_event_callback(gesso_context *ui, gesso_event_callback callback, void *user);

/// Takes the oldest of those same events from the queue, or returns false. The queue keeps the newest 1,024.
/// By now an event's nodes may have been destroyed.
GESSO_API bool gesso_poll_event(gesso_context *ui, gesso_event *event);

/// Sends an event, of which you have filled in the kind and what goes with it. Returns whether the node handled it.
/// The kinds that controls raise always reach the callback or the queue, even if nothing on the node handles them.
GESSO_API bool gesso_send_event(gesso_context *ui, gesso_node node, gesso_event *event);

/// The nearest node at or above this one that handles a kind of event, or the zero node.
GESSO_API gesso_node gesso_event_handler(gesso_context *ui, gesso_node node, int32_t kind);

#ifdef __cplusplus
}
#endif
#endif
