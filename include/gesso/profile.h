/// The profiler: what a frame cost, and which change caused it.
///
///     gesso_profiler_start(ui, NULL);
///     gesso_update(ui, seconds);
///     const gesso_frame_profile *profile = gesso_last_frame_profile(ui);
///     // profile->causes[0].node is the node whose change led to the most work.
#ifndef GESSO_PROFILE_H
#define GESSO_PROFILE_H

#include <gesso/context.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { GESSO_MOST_CAUSES = 16 };

typedef enum gesso_phase {
    GESSO_PHASE_INPUT,  ///< Events, widgets and the host's listeners.
    GESSO_PHASE_LAYOUT, ///< Measuring and arranging.
    GESSO_PHASE_DRAW,   ///< Building meshes and the draw list.
    GESSO_PHASE_DAMAGE, ///< Comparing the draw list with the last.
    GESSO_PHASE_COUNT,
} gesso_phase;

/// What was done to a node.
typedef enum gesso_change {
    GESSO_CHANGE_COMPONENT = 1, ///< One was added, removed, changed or invalidated.
    GESSO_CHANGE_TRANSFORM = 2, ///< It was moved, resized, scaled or turned. The screen does this to a root canvas.
    GESSO_CHANGE_TREE = 4,      ///< It was created, destroyed, switched on or off, reordered or given another parent.
    /// All below it had to be done again: its canvas or scale is another. For the world, a sprite or font has changed.
    GESSO_CHANGE_SUBTREE = 8,
} gesso_change;

/// Counted as in gesso_frame_stats.
typedef struct gesso_work {
    uint32_t nodes_measured, nodes_arranged, meshes_built, texts_laid_out;
} gesso_work;

/// A changed node, and the work that it led to anywhere in the tree. Work that several changes need is done once, and
/// is charged to one of them.
typedef struct gesso_cause {
    gesso_node node;   ///< It may have been destroyed since.
    gesso_node parent; ///< Its parent when it first changed.
    uint32_t changes;  ///< gesso_change bits.
    uint32_t dirtied;  ///< gesso_dirty bits. With none, only the draw list was listed again.
    gesso_work work;
} gesso_cause;

/// The last gesso_update(), with any gesso_settle() or hit test since the one before.
typedef struct gesso_frame_profile {
    double seconds[GESSO_PHASE_COUNT];
    gesso_frame_stats stats;
    /// What a renderer that drew the frame before has to copy: new vertices and indices, and new or changed texels.
    /// The tables of items, transforms and clips are not counted.
    uint64_t geometry_bytes, texture_bytes;
    uint32_t draw_calls;    ///< For the whole draw list, as gesso_batcher_plan() has them by default.
    uint32_t changed_nodes; ///< All of them, where `causes` has only the costliest.
    uint32_t cause_count;
    gesso_cause causes[GESSO_MOST_CAUSES]; ///< The most work first.
    gesso_work other_work; ///< That of the causes not listed, and what no node caused, such as a changed material.
} gesso_frame_profile;

/// Start from gesso_profiler_config_default().
typedef struct gesso_profiler_config {
    uint32_t marker;             ///< Set by Gesso; leave as is.
    double (*clock)(void *user); ///< Seconds since any moment. Default none, for the C library's time of day.
    void *clock_user;
} gesso_profiler_config;

GESSO_API gesso_profiler_config gesso_profiler_config_default(void);

/// Starts afresh: changes made before this have no cause. `config` may be null for the defaults.
/// An idle frame still does no work, and a steady one allocates nothing.
GESSO_API gesso_result gesso_profiler_start(gesso_context *ui, const gesso_profiler_config *config);

/// Frees the profiler's memory, as gesso_destroy() does too.
GESSO_API void gesso_profiler_stop(gesso_context *ui);

/// Null unless the profiler is running, and valid until it stops. Each update overwrites it.
GESSO_API const gesso_frame_profile *gesso_last_frame_profile(const gesso_context *ui);

/// "input", "layout", "draw" or "damage"; null for what is not a phase.
GESSO_API const char *gesso_phase_name(int32_t phase);

#ifdef __cplusplus
}
#endif
#endif
