// What the walk over the visible nodes hands down from a node to its children.
#ifndef GESSO_DRAW_SCOPE_H
#define GESSO_DRAW_SCOPE_H

#include "draw/drawing.h"

// One sorting unit.
typedef struct unit_walk {
    gesso_context *ui;
    drawing *state;
    const tree_node *root;
    canvas_view view;
    canvas_state canvas;
    gesso_pixel_box viewport;
} unit_walk;

// One entry of the transform table. Nodes that only shift share their parent's, with an offset.
typedef struct draw_space {
    matrix to_screen; // With y up.
    uint32_t transform;
    bool upright; // Then a point's pixel is scale x point + shift, with y down.
    gesso_vec2 scale, shift;
    float pixels_per_unit; // As a mesh's input has it.
} draw_space;

// What the canvas groups above a graphic do to it.
typedef struct group_look {
    float alpha, grayscale;
} group_look;

// Each takes its part of the colour that the other leaves.
static inline float both_grayscales(float a, float b)
{
    return a + b * (1 - a);
}

typedef struct draw_scope {
    const draw_space *space;
    gesso_box in_clip, in_viewport; // Round what of the space can be seen with the clips, and without.
    group_look groups;
    bool pixel_perfect;
    uint32_t clip;       // The whole chain.
    uint32_t masks;      // The chain without the rect masks,
    uint32_t rect;       // and the link into which those are collapsed.
    uint32_t hard_masks; // A chain of the Masks alone.
    float half_a_pixel;  // In the units of the rect link.
} draw_scope;

// Adds a transform entry. False if nothing in that space can be seen, or after a failure.
bool gesso__enter_space(const unit_walk *walk, draw_space *space);

// A box round what of a space lies on those pixels.
gesso_box gesso__visible_box(const unit_walk *walk, const draw_space *space, gesso_pixel_box pixels);

// The same map as the matrix, but to the draw list's pixels, whose y is down.
plane_map gesso__plane_to_pixels(const unit_walk *walk, const matrix *to_screen);

// The pixels of `limit` whose centres may be in a box.
static inline gesso_pixel_box pixels_in(gesso_box box, gesso_pixel_box limit)
{
    // A quarter of a pixel is left for rounding, and a box on whole pixels still gets no more than its own.
    return (gesso_pixel_box){(int32_t)clamp_float(box.min_x + 0.25F, (float)limit.left, (float)limit.right),
                             (int32_t)clamp_float(box.min_y + 0.25F, (float)limit.top, (float)limit.bottom),
                             (int32_t)clamp_float(box.max_x + 0.75F, (float)limit.left, (float)limit.right),
                             (int32_t)clamp_float(box.max_y + 0.75F, (float)limit.top, (float)limit.bottom)};
}

static inline gesso_pixel_box clip_bounds(const unit_walk *walk, uint32_t clip)
{
    return clip ? walk->state->now.clips.items[clip].bounds : walk->viewport;
}

#endif
