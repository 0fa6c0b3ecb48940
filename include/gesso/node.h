/// The tree: creating, finding and moving nodes.
#ifndef GESSO_NODE_H
#define GESSO_NODE_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Where a loaded node came from.
typedef struct gesso_source {
    const char *file;  ///< Null for a node that was not loaded. Copied when set.
    uint32_t line;     ///< From 1; 0 is unknown.
    int64_t id;        ///< In a Unity file, the resolved id of its RectTransform; else 0.
    int64_t object_id; ///< Likewise, of its GameObject.
} gesso_source;

/// The top of the tree. It has no size and is never drawn; its children are root canvases, cameras,
/// and whatever holds them. It cannot be changed or destroyed.
GESSO_API gesso_node gesso_world(const gesso_context *ui);

/// An overlay canvas that every context starts with, as the first child of the world: the usual
/// parent for a screen built in code. It takes components, but cannot be moved or destroyed, and it
/// is left out of paths.
GESSO_API gesso_node gesso_root(const gesso_context *ui);

/// Adds an active 100 by 100 node as the last child of `parent`. `name` is copied, and may be null.
/// Returns the zero node on failure. Nodes nest up to 512 deep.
GESSO_API gesso_node gesso_node_create(gesso_context *ui, gesso_node parent, const char *name);

/// Destroys the node, its components and its descendants.
GESSO_API gesso_result gesso_node_destroy(gesso_context *ui, gesso_node node);

/// Copies a subtree to be the last child of `parent`. References between nodes of the subtree are
/// pointed at the copies. Returns the zero node on failure.
GESSO_API gesso_node gesso_node_clone(gesso_context *ui, gesso_node node, gesso_node parent);

/// Clones a template, which is any node kept inactive for the purpose, and makes the copy active.
GESSO_API gesso_node gesso_node_instantiate(gesso_context *ui, gesso_node node, gesso_node parent);

/// False for the zero node, and for one that has been destroyed.
GESSO_API bool gesso_node_exists(const gesso_context *ui, gesso_node node);

/// Makes the node the last child of `parent`, keeping its anchors, position and size delta.
GESSO_API gesso_result gesso_node_set_parent(gesso_context *ui, gesso_node node, gesso_node parent);

/// Moves the node among its siblings; later ones draw on top. An index out of range means last.
GESSO_API gesso_result gesso_node_set_sibling_index(gesso_context *ui, gesso_node node, int32_t index);

/// These return the zero node, or 0, where there is no answer.
GESSO_API gesso_node gesso_node_parent(const gesso_context *ui, gesso_node node);
GESSO_API gesso_node gesso_node_child(gesso_context *ui, gesso_node node, int32_t index);
GESSO_API int32_t gesso_node_child_count(const gesso_context *ui, gesso_node node);
GESSO_API int32_t gesso_node_sibling_index(gesso_context *ui, gesso_node node);

/// Whether `node` is `top` or one of its descendants. False if either does not exist.
GESSO_API bool gesso_node_is_within(const gesso_context *ui, gesso_node node, gesso_node top);

/// The node after `node` in tree order (parents first) within the subtree of `top`, or the zero node.
GESSO_API gesso_node gesso_node_next(gesso_context *ui, gesso_node node, gesso_node top);

/// Never null. Valid until the node is renamed or destroyed.
GESSO_API const char *gesso_node_name(const gesso_context *ui, gesso_node node);
GESSO_API gesso_result gesso_node_set_name(gesso_context *ui, gesso_node node, const char *name);

/// An inactive node and its descendants are neither laid out nor drawn.
GESSO_API gesso_result gesso_node_set_active(gesso_context *ui, gesso_node node, bool active);
/// The node's own flag.
GESSO_API bool gesso_node_active_self(const gesso_context *ui, gesso_node node);
/// Whether the node and all its ancestors are active.
GESSO_API bool gesso_node_active(const gesso_context *ui, gesso_node node);

/// Finds a node by its path from the top, such as "Canvas/Menu/Play". Where siblings share a name the
/// second is "Play[1]". "#123" finds the node whose source has that id. Returns the zero node if there is
/// none, and gesso_error() then names the step that failed.
GESSO_API gesso_node gesso_find(gesso_context *ui, const char *path);

/// The same for a path below `from`, such as "Menu/Play".
GESSO_API gesso_node gesso_node_find(gesso_context *ui, gesso_node from, const char *path);

/// Writes the path that gesso_find() takes, as snprintf() would, and returns its whole length.
GESSO_API size_t gesso_node_path(gesso_context *ui, gesso_node node, char *buffer, size_t size);

/// Calls `visit` for `top` and its descendants in tree order, each with its path, until it returns false.
/// The world and gesso_root() have no path and are passed over. `visit` must not change the tree.
/// This is quicker than asking each node for its path.
GESSO_API gesso_result gesso_node_walk(gesso_context *ui, gesso_node top,
                                       bool (*visit)(void *user, const gesso_node *node, const char *path,
                                                     int32_t depth),
                                       void *user);

/// A pointer of the host's, null at first. Clones share it.
GESSO_API void *gesso_node_user(const gesso_context *ui, gesso_node node);
GESSO_API gesso_result gesso_node_set_user(gesso_context *ui, gesso_node node, void *user);

/// Zeros for a node that has none, or that does not exist.
GESSO_API gesso_source gesso_node_source(const gesso_context *ui, gesso_node node);
GESSO_API gesso_result gesso_node_set_source(gesso_context *ui, gesso_node node, const gesso_source *source);

#ifdef __cplusplus
}
#endif
#endif
