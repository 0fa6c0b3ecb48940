// The libraries that draw a frame beside Gesso, and how their pictures are held to Gesso's.
#ifndef GESSO_BENCH_RENDER_PEER_H
#define GESSO_BENCH_RENDER_PEER_H

#include "render.h"

typedef struct render_peer {
    const char *name;
    // `pixels` has room for the frame. Both outlive the peer.
    void *(*create)(frame *scene, void *pixels);
    void (*destroy)(void *peer);
    void (*draw)(void *peer);
    double (*time_itself)(void *peer); // In place of `draw`: returns microseconds.
    void (*show)(void *peer);          // Optional and not timed: leaves the picture that is to be checked in `pixels`.
    bool tints;                        // Images, as well as text.
    bool coarse;                       // It puts images on whole pixels, or has its own way with curved edges.
    bool clips_hard;                   // It has no soft clip.
    int32_t blend_error;               // Levels by which it is darker, if it rounds each blend down.
    int32_t text_error;                // Levels by which its text is heavier, if it adds contrast.
} render_peer;

extern const render_peer PIXMAN_PEER, FADING_PIXMAN_PEER, CAIRO_PEER, LLVMPIPE_PEER, FILTERING_LLVMPIPE_PEER, SDL_PEER,
    SKIA_PEER, SKIA_RASTER_PEER;

// Fails unless the two pictures of the frame agree.
void compare_pictures(const char *name, const frame *scene, const render_peer *peer, const uint8_t *ours,
                      const uint8_t *theirs);

// A piece of a frame, for the peers that draw only rectangles. Y points down.
typedef struct quad {
    gesso_pixel_box region; // Empty for a plain colour.
    gesso_box box;
    float degrees;
    gesso_color32 tint;      // Premultiplied.
    bool filtered;           // Otherwise the nearest texel will do.
    bool is_stretched_piece; // Of a panel. The nearest texel gives nearly the same.
    bool masked, clipped, is_glyph;
} quad;

typedef struct quad_list {
    atlas sheet; // The frame's, and white glyphs.
    uint32_t count;
    quad quads[MAX_LABELS * LONGEST_LABEL];
} quad_list;

// For free(). Panels are cut into nine with a flat middle as a plain colour, and what is clipped out is left out.
quad_list *list_quads(const frame *scene);

static inline bool is_plain(const quad *each)
{
    return each->region.left == each->region.right;
}

gesso_color32 straight_alpha(gesso_color32 premultiplied);

#endif
