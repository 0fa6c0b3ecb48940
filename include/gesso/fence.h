/// Keeping loads within some folders, for files that strangers wrote. Needs a build with GESSO_FILES.
///
///     gesso_fence *fence = gesso_fence_create(NULL);
///     gesso_fence_allow(fence, "mods/forest");
///     options.files = gesso_fence_files(fence);
#ifndef GESSO_FENCE_H
#define GESSO_FENCE_H

#include <gesso/file.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The places that may be read. It starts with none. Once all are added, threads may share it.
/// It remembers which folders are inside, so neither their links nor the working folder may change meanwhile.
typedef struct gesso_fence gesso_fence;

/// `allocator` may be null. Returns null when memory runs out.
GESSO_API gesso_fence *gesso_fence_create(const gesso_allocator *allocator);

/// Null is allowed.
GESSO_API void gesso_fence_destroy(gesso_fence *fence);

/// Adds a file, or a folder with all below it but what is in a ".git". A link is followed, wherever it leads.
/// Returns GESSO_ERROR_NOT_FOUND if there is nothing there.
GESSO_API gesso_result gesso_fence_allow(gesso_fence *fence, const char *path);

/// Adds the repository and the project that a file or folder is in, or failing those its own folder.
/// A project is Unity's, or else the nearest folder with a LICENSE file, as in an unpacked archive.
/// A link on the way that leads out of a repository or project is not followed, so the path may still be outside.
GESSO_API gesso_result gesso_fence_allow_around(gesso_fence *fence, const char *path);

/// Whether the path leads to a place inside. One that leads nowhere counts as the last folder on its way.
GESSO_API bool gesso_fence_holds(const gesso_fence *fence, const char *path);

/// The operating system's files, for `files` in gesso_load_options. Reading, listing or resolving a path that leads
/// outside gives GESSO_ERROR_OUTSIDE, and opens nothing.
GESSO_API gesso_files gesso_fence_files(gesso_fence *fence);

#ifdef __cplusplus
}
#endif
#endif
