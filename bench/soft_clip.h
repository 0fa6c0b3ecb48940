// What the soft_clip workload adds to a render workload: three nested soft clips, for Gesso and for pixman.
#ifndef GESSO_BENCH_SOFT_CLIP_H
#define GESSO_BENCH_SOFT_CLIP_H

#include "render.h"

// Returns a node under the clips that has the same rect as `stage`.
gesso_node add_soft_clips(gesso_context *ui, gesso_node stage);

typedef struct fading_peer fading_peer;
fading_peer *fading_peer_create(const frame *scene, void *pixels);
void fading_peer_destroy(fading_peer *peer);
void fading_peer_draw(const fading_peer *peer);

// Gesso fades each sprite, and the timed peer only their sum. For comparing pictures, this has pixman draw the ramps
// again in Gesso's way, and leaves the other pixels.
void redraw_ramps(const fading_peer *peer);

#endif
