// Drawing a frame with pixman, for the peers that add to that.
#ifndef GESSO_BENCH_PEER_PIXMAN_H
#define GESSO_BENCH_PEER_PIXMAN_H

#include "render_peer.h"

// `peer` is PIXMAN_PEER's. Slow, and for checking only: each stretched image goes through a mask that has a byte for
// each pixel of the screen.
void pixman_draw_faded(void *peer, uint8_t *factors);

#endif
