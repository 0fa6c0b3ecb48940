// What a context remembers about input, events and requests.
#ifndef GESSO_INPUT_STATE_H
#define GESSO_INPUT_STATE_H

#include <gesso/input.h>

#include "tree/components.h"

enum { MOUSE_BUTTONS = 3, MOST_TOUCHES = 16, QUEUED_EVENTS = 1024, REQUEST_KINDS = 4 };

// Names a component across calls that may destroy it.
typedef struct component_handle {
    gesso_node node;
    uint32_t link;
} component_handle;

typedef ARRAY(component_handle) handle_list;

typedef struct hover {
    gesso_node hit;
    ARRAY(gesso_node) nodes; // In the order in which they were entered.
} hover;

typedef struct click_history {
    gesso_node target; // Of the last press that had one.
    double time;       // Of the last press.
    int32_t count;
} click_history;

// A mouse button or a finger.
typedef struct pointer {
    gesso_event event; // What its events have in common.
    hover hovered;
    gesso_node press_target, click_target;
    bool down;
    bool began_on_ui;
} pointer;

typedef enum input_kind {
    INPUT_MOUSE_MOVE,
    INPUT_MOUSE_BUTTON,
    INPUT_WHEEL,
    INPUT_MOUSE_LEAVE,
    INPUT_TOUCH,
    INPUT_FOCUS_LOST,
    INPUT_NAVIGATE,
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_COMPOSITION,
    INPUT_SUBMIT,
    INPUT_CANCEL,
} input_kind;

typedef struct input_item {
    input_kind kind;
    int32_t code; // The button, phase or key.
    bool down;
    gesso_vec2 point;
    int64_t finger;
    uint32_t modifiers;
    uint32_t text; // Where it starts in the queue's `texts`.
    int32_t cursor, selection;
} input_item;

typedef struct input_queue {
    ARRAY(input_item) items;
    ARRAY(char) texts;
} input_queue;

// A held direction, which repeats.
typedef struct move_state {
    gesso_vec2 stick;
    int32_t arrow; // The arrow key that is held, or 0.
    gesso_vec2 last_direction;
    double last_time;
    int32_t count; // Moves made in this hold.
} move_state;

// One request for a notice when a node changes.
typedef struct watch {
    uint32_t next;
    component_handle watcher;
} watch;

typedef struct input_state {
    double time;
    float frame_seconds;
    bool was_animating; // The last frame asked for the next at once.

    input_queue waiting, taken; // Input that handlers give waits for the next frame.
    uint32_t next_item;
    bool out_of_memory; // Since the last frame ended.
    bool hover_stale;   // Things have moved under pointers that have not.
    bool took_pointer, took_keyboard;

    pointer mouse[MOUSE_BUTTONS], touches[MOST_TOUCHES];
    click_history mouse_clicks[MOUSE_BUTTONS], taps;
    bool mouse_inside;
    uint32_t touch_count;

    gesso_node selected;
    bool selecting;
    move_state move;
    uint32_t modifiers;
    int32_t last_key;          // While it is down.
    gesso_node system, module; // The nodes with the settings.

    gesso_host host;
    gesso_node editing;
    char *clipboard;

    gesso_event_callback callback;
    void *callback_user;
    gesso_event_callback observer; // Hears the same for a replay, and changes nothing.
    void *observer_user;
    gesso_event *events; // A ring, whose texts are its own.
    uint32_t first_event, event_count;
    const char *polled_text;

    handle_list stack; // Those who are about to be called, for each call in progress.
    uint32_t handling; // How many handlers are running.
    bool notifying;    // A list of requests is being worked through.
    bool starting;     // ENABLE and DISABLE are being sent.
    uint64_t enabled_count;
    handle_list requests[REQUEST_KINDS];
    pool watches;
    ARRAY(uint32_t) first_watch; // By a node's index.

    ARRAY(struct found_hit) hits;
} input_state;

bool gesso__input_create(gesso_context *ui);
void gesso__input_destroy(gesso_context *ui);

// Null `kind` if the component has gone.
static inline component_ref component_of_handle(const gesso_context *ui, component_handle handle)
{
    component_ref part = component_of_link(ui, find_node(ui, handle.node) ? handle.link : 0);
    return part.kind && header_of(part)->owner == (uint32_t)handle.node.id ? part : (component_ref){0};
}

static inline bool same_node(gesso_node a, gesso_node b)
{
    return a.id == b.id;
}

static inline bool is_at_or_above(const gesso_context *ui, gesso_node node, gesso_node below)
{
    while (below.id && !same_node(below, node)) {
        below = gesso_node_parent(ui, below);
    }
    return below.id != 0;
}

// Rounded up, so that a host which sleeps this long finds the work due.
static inline float sleep_for(double wait)
{
    return wait > 0 ? (float)wait * (1 + 2 * FLT_EPSILON) : 0;
}

// Passes on whether there was memory. If not, the running frame fails when it ends.
bool gesso__had_memory(gesso_context *ui, bool had);

#endif
