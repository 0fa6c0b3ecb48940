/// Creating a context, describing the screen and running a frame.
#ifndef GESSO_CONTEXT_H
#define GESSO_CONTEXT_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Start from gesso_config_default().
typedef struct gesso_config {
    uint32_t marker;           ///< Set by Gesso; leave as is.
    gesso_allocator allocator; ///< Default: the C library's.
    /// Hears the message of each failed call, and of each warning, whose result is GESSO_OK. Default none.
    void (*log)(void *user, gesso_result result, const char *message);
    void *log_user;
} gesso_config;

/// What is drawn to. Start from gesso_screen_get().
typedef struct gesso_screen {
    uint32_t marker;       ///< Set by Gesso; leave as is.
    int32_t width, height; ///< In pixels, 0 to 16384. Default 1920 by 1080.
    float dpi;             ///< Pixels an inch; 0 is unknown. Default 96.
    int32_t color_space;   ///< A gesso_color_space. Default gamma.
    gesso_edges safe_area; ///< The pixels at each side that a notch or the like may hide: 0 or more. Default 0.
} gesso_screen;

/// The work that the last gesso_update() did, with any gesso_settle() since the one before.
typedef struct gesso_frame_stats {
    uint32_t nodes_measured; ///< Counted once for each axis.
    uint32_t nodes_arranged; ///< Counted once for each axis.
    uint32_t nodes_visited;  ///< While building the draw list.
    uint32_t meshes_built;
    uint32_t texts_laid_out; ///< Counted once each, whether for a size or a mesh.
} gesso_frame_stats;

GESSO_API gesso_config gesso_config_default(void);

/// `config` may be null for the defaults. Returns null if it lacks its marker or memory runs out.
GESSO_API gesso_context *gesso_create(const gesso_config *config);

/// Frees the context and everything in it. Null is allowed. From a listener it logs an error and frees nothing.
GESSO_API void gesso_destroy(gesso_context *ui);

/// Why the last failed call failed, and how to fix it. Empty if none has. Valid until the next failure.
GESSO_API const char *gesso_error(const gesso_context *ui);

/// Records `message` for gesso_error(), logs it and returns `result`: for loaders and components of your own.
GESSO_API gesso_result gesso_fail(gesso_context *ui, gesso_result result, const char *message);

/// The allocator that the context was created with.
GESSO_API const gesso_allocator *gesso_context_allocator(const gesso_context *ui);

GESSO_API gesso_screen gesso_screen_get(const gesso_context *ui);
GESSO_API gesso_result gesso_screen_set(gesso_context *ui, const gesso_screen *screen);

/// Changes only the screen's size.
GESSO_API gesso_result gesso_resize(gesso_context *ui, int32_t width, int32_t height);

/// Runs one frame, `seconds` after the last: handles input, moves widgets, settles the layout and brings
/// the draw list up to date.
/// When nothing has changed it does no work. After a failure the next call starts afresh.
GESSO_API gesso_result gesso_update(gesso_context *ui, float seconds);

/// Settles the layout and what widgets drive, and draws nothing: for reading sizes between frames.
GESSO_API gesso_result gesso_settle(gesso_context *ui);

/// How long the host may sleep before gesso_update() has work: 0 for now, infinity if nothing is due.
GESSO_API float gesso_seconds_until_update(const gesso_context *ui);

/// The sum of the seconds given to gesso_update().
GESSO_API double gesso_time(const gesso_context *ui);

/// How far animations move in the running frame, or else the last: its `seconds`, except that waking from a sleep of
/// over half a second counts as a sixtieth, so that what the waking input starts is not over at once.
GESSO_API float gesso_frame_seconds(const gesso_context *ui);

GESSO_API gesso_frame_stats gesso_last_frame_stats(const gesso_context *ui);

#ifdef __cplusplus
}
#endif
#endif
