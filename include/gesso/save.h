/// Saving a tree as a scene. Needs a build with GESSO_FILES.
#ifndef GESSO_SAVE_H
#define GESSO_SAVE_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Writes `top` and its descendants, or for gesso_world() everything, as a YAML scene that gesso_load() reads back.
///
/// Each component is saved by its property table, with its present values and without those that are defaults.
/// Callbacks, what widgets show only for a while, and references to nodes outside `top` are left out.
///
/// The pictures and fonts that the nodes use go in the folder "gesso-assets" beside the scene, where no file is ever
/// replaced, so scenes can share it. A file at `path` is replaced only if it is a scene, and only once all is written.
/// After a failure the files are as they were, and gesso_error() has the cause.
GESSO_API gesso_result gesso_save(gesso_context *ui, gesso_node top, const char *path);

#ifdef __cplusplus
}
#endif
#endif
