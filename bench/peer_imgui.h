// Frames in Dear ImGui, from NewFrame() to Render(), on a screen of 1920 by 1080. Y points down. It solves no layout,
// so it is handed every size.
#ifndef GESSO_BENCH_PEER_IMGUI_H
#define GESSO_BENCH_PEER_IMGUI_H

#include <gesso/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct imgui_row {
    float top, height;
    gesso_vec2 leaves[9]; // Their sizes.
} imgui_row;

typedef struct imgui_image {
    gesso_vec2 corner;
    gesso_box uv;
} imgui_image;

// There is one context at a time.
void imgui_create(void);
void imgui_destroy(void);

// A dummy item for each row and leaf, and a rectangle for each that is in view.
void imgui_submit_rows(const imgui_row *rows, uint32_t count, float scrolled, bool only_visible);

// As items, through Image(), or else straight into the draw list, with no clipping or hovering.
void imgui_submit_images(const imgui_image *images, uint32_t count, gesso_vec2 shift, float size, bool as_items);

// The quads of the last frame.
uint32_t imgui_quad_count(void);
gesso_box imgui_quad(uint32_t index);

#ifdef __cplusplus
}
#endif
#endif
