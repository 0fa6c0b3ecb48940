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
    MAX_LABELS = 200,
    LONGEST_LABEL = 200,
    CLIP_RAMP = 16, // In pixels.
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
    gesso_pixel_box region; // Empty for a plain colour.
    float x, y, width, height;
    float degrees; // Clockwise, about its centre.
    gesso_color tint;
    bool sliced;
    bool masked;  // By a disc of its size.
    bool clipped; // By the frame's `clip`. Such images and labels come after all the others.
} placement;

typedef struct label {
    char text[LONGEST_LABEL + 1];
    float x, y; // The pen, on the baseline.
    gesso_color tint;
    bool clipped;
} label;

typedef struct frame {
    atlas sheet;
    placement placements[MAX_PLACEMENTS];
    label labels[MAX_LABELS]; // Over the images.
    uint32_t count, label_count;
    float font_size;
    gesso_pixel_box clip;
    int32_t width, height;
} frame;

static const gesso_color32 BACKGROUND = {32, 40, 48, 255};

static const gesso_color WHITE = {1, 1, 1, 1};
#define TEXT_FONT_FILE "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"

gesso_color random_tint(uint32_t *seed);

typedef enum text_effect { PLAIN, OUTLINED, SHADOWED, SHADED, SLANTED, GLOWING, BEVELLED, TEXTURED } text_effect;

// render_text.c. The size is a multiple of 16, and the screen is as full at any.
void place_text(frame *scene, float size);
void place_inventory(frame *scene);
gesso_text label_style(gesso_context *ui, float size, text_effect effect, gesso_texture picture);
void add_label(gesso_context *ui, gesso_node parent, gesso_text style, const label *run);

// The peers tint no image: pixman cannot, and Cairo only with a second pass.
typedef struct peers peers;
peers *peers_create(frame *scene, void *pixels);
void peers_destroy(peers *others);
void pixman_draw(peers *others);
// Slow, and for checking only: each stretched image goes through a mask that has a byte for each pixel of the screen.
void pixman_draw_faded(peers *others, uint8_t *factors);
void cairo_draw(peers *others);

#endif
