// What the render workloads and their peers share.
#ifndef GESSO_BENCH_RENDER_H
#define GESSO_BENCH_RENDER_H

#include "bench.h"

enum {
    ATLAS_SIZE = 512,
    SPRITE_SIZE = 32,
    PANEL_SIZE = 48,
    PANEL_BORDER = 16,
    AVATAR_SIZE = 64,
    MAX_PLACEMENTS = 10000,
};

// Premultiplied RGBA.
typedef struct atlas {
    gesso_color32 texels[ATLAS_SIZE][ATLAS_SIZE];
} atlas;

void paint_atlas(atlas *sheet);
gesso_pixel_box sprite_region(uint32_t index);
gesso_pixel_box panel_region(uint32_t index);
gesso_pixel_box avatar_region(uint32_t index);
gesso_pixel_box disc_region(void);

// One image of a frame. Y points down.
typedef struct placement {
    gesso_pixel_box region;
    float x, y, width, height;
    float degrees; // Clockwise, about its centre.
    gesso_color tint;
    bool sliced;
} placement;

typedef struct frame {
    atlas sheet;
    placement placements[MAX_PLACEMENTS];
    uint32_t count;
    int32_t width, height;
} frame;

static const gesso_color32 BACKGROUND = {32, 40, 48, 255};

// The peers draw no tint: pixman cannot, and Cairo only with a second pass.
typedef struct peers peers;
peers *peers_create(frame *scene, void *pixels);
void peers_destroy(peers *others);
void pixman_draw(peers *others);
void cairo_draw(peers *others);

#endif
