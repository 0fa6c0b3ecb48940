// What the soft_clip workload adds to a render workload: three nested soft clips.
#ifndef GESSO_BENCH_SOFT_CLIP_H
#define GESSO_BENCH_SOFT_CLIP_H

#include "render.h"

// Returns a node under the clips that has the same rect as `stage`.
gesso_node add_soft_clips(gesso_context *ui, gesso_node stage);

#endif
