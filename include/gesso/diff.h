/// Comparing two versions of a screen, node by node.
#ifndef GESSO_DIFF_H
#define GESSO_DIFF_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What happened to a node. One that is in both versions may have several of these bits.
typedef enum gesso_change_kind {
    GESSO_CHANGE_ADDED = 1,
    GESSO_CHANGE_REMOVED = 2,
    GESSO_CHANGE_RENAMED = 4,
    GESSO_CHANGE_REPARENTED = 8,
    GESSO_CHANGE_REORDERED = 16, ///< It is one of the fewest siblings that explain the new order.
    GESSO_CHANGE_MOVED = 32,     ///< Within its parent, or if it was reparented, on the screen.
    GESSO_CHANGE_RESIZED = 64,
    GESSO_CHANGE_CHANGED = 128, ///< In any other property, or in an asset that it uses.
} gesso_change_kind;

/// The name of one bit, such as "added". Null for what is not one.
GESSO_API const char *gesso_change_kind_name(uint32_t kind);

typedef struct gesso_property_change {
    /// As for gesso_get(), or "size", "parent" or a whole component's name. A change within an asset goes on from the
    /// property that names it: "image.sprite.border".
    const char *key;
    const char *before, *after; ///< For people to read. Null where there is no such component.
} gesso_property_change;

typedef struct gesso_node_change {
    uint32_t kinds;                       ///< gesso_change_kind bits.
    uint32_t descendants;                 ///< Those not listed that were added, removed or carried along with it.
    gesso_node before, after;             ///< Zero in the version that lacks it,
    const char *path_before, *path_after; ///< and null.
    const gesso_property_change *properties;
    uint32_t property_count;
} gesso_node_change;

typedef struct gesso_diff {
    const gesso_node_change *changes; ///< The removed in their tree order, and then the rest in theirs.
    uint32_t change_count;
    struct gesso_diff_state *state; ///< Gesso's own.
} gesso_diff;

/// Compares all that two contexts hold, whose screens should have the same size.
///
/// Nodes are matched by the id of their source, then by path, and those without ids then by equal content. Assets are
/// compared by what they hold, not by name or handle. A font's baked tables and fallbacks are not compared, nor is
/// anything outside the tree, so pixels may differ where no node does.
///
/// To measure inactive nodes it switches them on for a moment: update a context before drawing it again.
/// After a failure the diff is empty and gesso_error(after) has the cause.
GESSO_API gesso_result gesso_diff_trees(gesso_context *before, gesso_context *after, gesso_diff *diff);

/// Finds the node that a node of either version became or came from: `node` is of `after` if `is_after`.
/// Returns the zero node if there is none.
GESSO_API gesso_node gesso_diff_counterpart(const gesso_diff *diff, gesso_node node, bool is_after);

/// Frees the diff and empties it. Call it before destroying `after`, whose memory it uses.
GESSO_API void gesso_diff_free(gesso_diff *diff);

#ifdef __cplusplus
}
#endif
#endif
