/// Playing a script of input on a context, and checking what comes of it. docs/replay.md has the format.
/// Needs a build with GESSO_FILES.
#ifndef GESSO_REPLAY_H
#define GESSO_REPLAY_H

#include <gesso/file.h>

#ifdef __cplusplus
extern "C" {
#endif

/// A value that the script watches.
typedef struct gesso_reading {
    const char *key; ///< "PATH:key".
    gesso_property property;
    gesso_value value;
    gesso_vec2 corners[4]; ///< What `value` may point to.
} gesso_reading;

/// All of it is valid during the call only.
typedef struct gesso_replay_frame {
    uint32_t step;                ///< From 0.
    bool is_last;                 ///< Of its step.
    bool inspects;                ///< It is the last of a step with `inspect`.
    const gesso_node *hits;       ///< At its end: what was under the mouse before the update, topmost first.
    const gesso_reading *watched; ///< At its end.
    uint32_t hit_count, watched_count;
} gesso_replay_frame;

/// Start from gesso_replay_options_default(). Each callback is optional, and ends the run unless it gives GESSO_OK.
typedef struct gesso_replay_options {
    uint32_t marker;   ///< Set by Gesso; leave as is.
    gesso_files files; ///< How the script is reached. Default: the operating system's.
    /// Come before a frame's input, and after its update: the place for the rest of a game's frame.
    gesso_result (*begin_frame)(void *user, const gesso_replay_frame *frame);
    gesso_result (*end_frame)(void *user, const gesso_replay_frame *frame);
    /// Takes the place of gesso_save_screenshot().
    gesso_result (*screenshot)(void *user, const char *path);
    /// Told of each `expect` that is not met. Without it the first ends the run, with GESSO_ERROR_NOT_FOUND.
    gesso_result (*missed)(void *user, const char *message);
    void *user;
} gesso_replay_options;

GESSO_API gesso_replay_options gesso_replay_options_default(void);

/// Updates once with no time passing, and then plays a script in YAML or JSON. The context's listeners, callback and
/// queue get its events as ever. `options` may be null. On failure gesso_error() has the file, place and cause.
GESSO_API gesso_result gesso_replay(gesso_context *ui, const char *path, const gesso_replay_options *options);

/// Writes a value for people, cut to fit. `size` is at least 1.
GESSO_API void gesso_describe_reading(gesso_context *ui, const gesso_reading *found, char *text, size_t size);

#ifdef __cplusplus
}
#endif
#endif
