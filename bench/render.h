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
gesso_texture create_atlas(gesso_context *ui, const atlas *sheet);
gesso_texture create_disc(gesso_context *ui, const atlas *sheet); // The alpha of disc_region().
// The region's y points down.
gesso_sprite create_sprite(gesso_context *ui, gesso_texture texture, gesso_pixel_box region, float border);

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

static const float RADIANS_IN_DEGREE = 0.017453292F;

// render_frames.c. Each fails unless its random numbers end where they should.
void place_sprites(frame *scene, float size, bool on_whole_pixels, bool turned);
void place_panels(frame *scene, bool shaded);
void place_avatars(frame *scene);
void place_text(frame *scene, float size); // A multiple of 16. The screen is as full at any.
void place_inventory(frame *scene);

typedef struct panel_piece {
    gesso_pixel_box region;
    gesso_box box;
    gesso_color32 color; // Of its first texel.
    bool is_flat;
} panel_piece;

// One of nine, row by row.
panel_piece piece_of_panel(const atlas *sheet, const placement *panel, int index);

typedef enum text_effect { PLAIN, OUTLINED, SHADOWED, SHADED, SLANTED, GLOWING, BEVELLED, TEXTURED } text_effect;

// render_text.c
gesso_text label_style(gesso_context *ui, float size, text_effect effect, gesso_texture picture);
gesso_node add_label(gesso_context *ui, gesso_node parent, gesso_text style, const label *run);

#endif
