/// Giving Gesso the player's input, and what it needs from the host in return.
///
/// Input is queued, and the next gesso_update() works through all of it in order. Positions are screen pixels from the
/// lower-left corner: from a window's, that is (x, height - y) times the pixels per point.
#ifndef GESSO_INPUT_H
#define GESSO_INPUT_H

#include <gesso/component.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The mouse is now at this position.
GESSO_API gesso_result gesso_input_mouse_move(gesso_context *ui, float x, float y);
/// `button` is a gesso_mouse_button.
GESSO_API gesso_result gesso_input_mouse_button(gesso_context *ui, int32_t button, bool down, float x, float y);
/// The mouse has left the window, and is over nothing until it next moves.
GESSO_API gesso_result gesso_input_mouse_leave(gesso_context *ui);
/// In ticks, which may be fractions. +y is away from the user, and +x moves content to the right.
GESSO_API gesso_result gesso_input_wheel(gesso_context *ui, float x, float y);

typedef enum gesso_touch_phase {
    GESSO_TOUCH_DOWN,
    GESSO_TOUCH_MOVE,
    GESSO_TOUCH_UP,
    GESSO_TOUCH_CANCEL, ///< Ends the touch with no click and no drop.
} gesso_touch_phase;

/// `finger` is any number from 0 up that names the touch while it lasts. Up to 16 are followed at once.
GESSO_API gesso_result gesso_input_touch(gesso_context *ui, int64_t finger, int32_t phase, float x, float y);

/// A key that types a character is named by its code point, in lower case: 'a', '1'.
typedef enum gesso_key {
    GESSO_KEY_BACKSPACE = 8,
    GESSO_KEY_TAB = 9,
    GESSO_KEY_ENTER = 13,
    GESSO_KEY_ESCAPE = 27,
    GESSO_KEY_SPACE = 32,
    GESSO_KEY_DELETE = 127,
    GESSO_KEY_LEFT = 0x110000, ///< Past the last code point. The arrows are in the order of gesso_move.
    GESSO_KEY_RIGHT,
    GESSO_KEY_UP,
    GESSO_KEY_DOWN,
    GESSO_KEY_HOME,
    GESSO_KEY_END,
    GESSO_KEY_PAGE_UP,
    GESSO_KEY_PAGE_DOWN,
    GESSO_KEY_INSERT,
    GESSO_KEY_OTHER, ///< Any other, such as Shift itself, which is worth giving for its modifiers.
} gesso_key;

typedef enum gesso_modifier {
    GESSO_MODIFIER_SHIFT = 1,
    GESSO_MODIFIER_CONTROL = 2,
    GESSO_MODIFIER_ALT = 4,
    GESSO_MODIFIER_SUPER = 8, ///< Command, or the Windows key.
} gesso_modifier;

/// Goes to the selected node. Unless that uses it, arrows navigate, Enter and Space submit, and Escape cancels.
/// Give the system's repeats as further presses. Keys type nothing: text comes by gesso_input_text().
GESSO_API gesso_result gesso_input_key(gesso_context *ui, int32_t key, uint32_t modifiers, bool down);

/// Typed or committed text, as UTF-8.
GESSO_API gesso_result gesso_input_text(gesso_context *ui, const char *text);

/// The text that an input method is composing; empty when it ends. `cursor` and `selection` are in bytes.
GESSO_API gesso_result gesso_input_composition(gesso_context *ui, const char *text, int32_t cursor, int32_t selection);

/// A stick or direction pad, from -1 to 1 with +y up. It stays held, and repeats, until it is given again.
GESSO_API gesso_result gesso_input_navigate(gesso_context *ui, float x, float y);
/// A gamepad's confirm and back buttons.
GESSO_API gesso_result gesso_input_submit(gesso_context *ui);
GESSO_API gesso_result gesso_input_cancel(gesso_context *ui);

/// The window has lost the focus: lets go of every button, finger, key and stick, with no click and no drop.
GESSO_API gesso_result gesso_input_focus_lost(gesso_context *ui);

/// Whether, in the last update, a pointer was over a raycast target or held a press that began on one.
GESSO_API bool gesso_took_pointer(const gesso_context *ui);
/// Whether text is being edited, or a control got a key or a gamepad's input in the last update.
GESSO_API bool gesso_took_keyboard(const gesso_context *ui);
/// Asks before the update: whether text is being edited, or the key navigates and the selected node or a focus
/// scope handles that.
GESSO_API bool gesso_wants_key(gesso_context *ui, int32_t key);

/// The node that gets keys and navigation, or the zero node.
GESSO_API gesso_node gesso_selected(const gesso_context *ui);
/// Sends DESELECT to the old node and SELECT to the new, which may be the zero node.
/// Gives GESSO_ERROR_BUSY, which is not logged, to a handler of those two.
GESSO_API gesso_result gesso_select(gesso_context *ui, gesso_node node);

/// What text editing needs from the window system. Each callback may be null.
typedef struct gesso_host {
    /// UTF-8 or null, valid until the next call. Without these two the clipboard is the context's own.
    const char *(*get_clipboard)(void *user);
    void (*set_clipboard)(void *user, const char *text);
    /// Editing has begun, or its caret has moved: show the keyboard or the input method. `caret` is in screen pixels.
    void (*start_text_input)(void *user, const gesso_rect *caret);
    void (*stop_text_input)(void *user);
    void *user;
} gesso_host;

/// The struct is copied. Null removes the host.
GESSO_API void gesso_set_host(gesso_context *ui, const gesso_host *host);

/// Never null. Valid until the clipboard is next read or set.
GESSO_API const char *gesso_clipboard(gesso_context *ui);
GESSO_API gesso_result gesso_set_clipboard(gesso_context *ui, const char *text);

/// For a component that edits text. Call it again when the caret moves. Text input also stops when the node is
/// destroyed or is no longer the selected one.
GESSO_API void gesso_start_text_input(gesso_context *ui, gesso_node node, const gesso_rect *caret);
/// Does nothing unless it was this node that started it.
GESSO_API void gesso_stop_text_input(gesso_context *ui, gesso_node node);

/// Settings for input. They hold for the whole context, and the one enabled last counts.
typedef struct gesso_event_system {
    uint32_t marker;                       ///< Set by Gesso; leave as is.
    bool enabled;                          ///< Default true.
    bool send_navigation_events;           ///< MOVE, SUBMIT and CANCEL. Default true.
    int32_t pixel_drag_threshold;          ///< Screen pixels from a press to the start of a drag. Default 10.
    gesso_node first_selected_game_object; ///< Selected when this is first enabled, if nothing is.
} gesso_event_system;

GESSO_API gesso_event_system gesso_event_system_default(void);
GESSO_API gesso_result gesso_event_system_set(gesso_context *ui, gesso_node node, const gesso_event_system *system);
GESSO_API gesso_result gesso_event_system_get(gesso_context *ui, gesso_node node, gesso_event_system *system);
GESSO_API const gesso_component_type *gesso_event_system_type(void);

/// How a held direction repeats. Likewise for the whole context.
typedef struct gesso_standalone_input_module {
    uint32_t marker;                ///< Set by Gesso; leave as is.
    bool enabled;                   ///< Default true.
    float input_actions_per_second; ///< Repeats of a held direction. Default 10.
    float repeat_delay;             ///< Seconds before the first repeat. Default 0.5.
} gesso_standalone_input_module;

GESSO_API gesso_standalone_input_module gesso_standalone_input_module_default(void);
GESSO_API gesso_result gesso_standalone_input_module_set(gesso_context *ui, gesso_node node,
                                                         const gesso_standalone_input_module *module);
GESSO_API gesso_result gesso_standalone_input_module_get(gesso_context *ui, gesso_node node,
                                                         gesso_standalone_input_module *module);
GESSO_API const gesso_component_type *gesso_standalone_input_module_type(void);

/// Makes its node a screen or dialog for keys and gamepads. Of those that are enabled, the last is in force:
/// - it takes the selection when it comes into force, and when a move or a submit finds that elsewhere or nowhere;
/// - a search for a neighbour stays inside it;
/// - its node is sent each CANCEL that the selected node has no use for.
typedef struct gesso_focus_scope {
    uint32_t marker;           ///< Set by Gesso; leave as is.
    bool enabled;              ///< Default true.
    gesso_node first_selected; ///< What it selects, unless the node that was last selected in it is still active.
} gesso_focus_scope;

GESSO_API gesso_focus_scope gesso_focus_scope_default(void);
GESSO_API gesso_result gesso_focus_scope_set(gesso_context *ui, gesso_node node, const gesso_focus_scope *scope);
GESSO_API gesso_result gesso_focus_scope_get(gesso_context *ui, gesso_node node, gesso_focus_scope *scope);
GESSO_API const gesso_component_type *gesso_focus_scope_type(void);

/// Makes its node handle events, so that they stop there and reach the callback or the queue.
typedef struct gesso_event_trigger {
    uint32_t marker; ///< Set by Gesso; leave as is.
    bool enabled;    ///< Default true.
    uint32_t events; ///< A set of kinds. Default: those up to CANCEL, but for POINTER_MOVE.
} gesso_event_trigger;

GESSO_API gesso_event_trigger gesso_event_trigger_default(void);
GESSO_API gesso_result gesso_event_trigger_set(gesso_context *ui, gesso_node node, const gesso_event_trigger *trigger);
GESSO_API gesso_result gesso_event_trigger_get(gesso_context *ui, gesso_node node, gesso_event_trigger *trigger);
GESSO_API const gesso_component_type *gesso_event_trigger_type(void);

typedef enum gesso_switch {
    GESSO_SWITCH_ON,
    GESSO_SWITCH_OFF,
    GESSO_SWITCH_BY_VALUE, ///< On unless the event's `value` is 0: it follows a toggle.
} gesso_switch;

/// Switches a node on or off when its own node gets an event, with no code. A node may have several: add them with
/// gesso_component_add().
typedef struct gesso_set_active {
    uint32_t marker;   ///< Set by Gesso; leave as is.
    bool enabled;      ///< Default true.
    int32_t event;     ///< A gesso_event_kind. At its own node. Default CLICK.
    int32_t to;        ///< A gesso_switch. By value follows the event's, as of a toggle. Default on.
    gesso_node target; ///< The node to switch.
} gesso_set_active;

GESSO_API gesso_set_active gesso_set_active_default(void);
GESSO_API gesso_result gesso_set_active_set(gesso_context *ui, gesso_node node, const gesso_set_active *action);
GESSO_API gesso_result gesso_set_active_get(gesso_context *ui, gesso_node node, gesso_set_active *action);
GESSO_API const gesso_component_type *gesso_set_active_type(void);

#ifdef __cplusplus
}
#endif
#endif
