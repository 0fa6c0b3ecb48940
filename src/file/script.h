// Replay scripts, read into plain data. docs/replay.md has the format.
#ifndef GESSO_FILE_SCRIPT_H
#define GESSO_FILE_SCRIPT_H

#include <gesso/file.h>

// The keys of a step, in the order in which they take effect. Each names the fields of gesso_action that it uses.
typedef enum gesso_action_kind {
    GESSO_ACTION_FRAMES,      // `integer`.
    GESSO_ACTION_DT,          // `point.x`.
    GESSO_ACTION_WATCH,       // `items`: the properties.
    GESSO_ACTION_SCREEN,      // `point`.
    GESSO_ACTION_SET,         // `target` and `text`, as gesso_set_from_text() takes them; `items`: its scalars.
    GESSO_ACTION_SELECT,      // `target`, or null for nothing.
    GESSO_ACTION_POINTER,     // `target`, or else `point`.
    GESSO_ACTION_DOWN,        // `integer`, a gesso_mouse_button.
    GESSO_ACTION_UP,          // Likewise.
    GESSO_ACTION_CLICK,       // Likewise.
    GESSO_ACTION_WHEEL,       // `point`.
    GESSO_ACTION_TOUCH,       // `integer`, the finger; `phase`, a gesso_touch_phase; `target`, or else `point`.
    GESSO_ACTION_MOVE,        // `point`.
    GESSO_ACTION_KEY,         // `integer`, the key; `modifiers`.
    GESSO_ACTION_COMPOSITION, // `text`.
    GESSO_ACTION_TEXT,        // `text`.
    GESSO_ACTION_SUBMIT,
    GESSO_ACTION_CANCEL,
    GESSO_ACTION_INSPECT,
    GESSO_ACTION_SCREENSHOT, // `text`, the file.
    GESSO_ACTION_EXPECT,     // As for setting.
} gesso_action_kind;

typedef struct gesso_action {
    int32_t kind; // A gesso_action_kind.
    uint32_t line, column;
    int32_t integer, phase;
    uint32_t modifiers;
    gesso_vec2 point;
    const char *target, *text;
    const char *const *items;
    uint32_t item_count;
} gesso_action;

typedef struct gesso_step {
    const gesso_action *actions; // By kind, and within a kind as written.
    uint32_t action_count;
} gesso_step;

typedef struct gesso_script {
    const gesso_step *steps;
    uint32_t step_count;
} gesso_script;

// Reads a script in YAML or JSON, passes it to `use` and frees it. Paths in it are not looked up.
// `options` say how to reach the file, and may be null.
// After a failure `use` is not called, and gesso_error() has the file, place and cause.
gesso_result gesso__read_replay(gesso_context *ui, const char *path, const gesso_load_options *options,
                                void (*use)(void *user, const gesso_script *script), void *user);

#endif
