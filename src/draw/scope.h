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
    uint32_t unit;
} unit_walk;

// One entry of the transform table. Nodes that only shift share their parent's, with an offset.
typedef struct draw_space {
    matrix to_screen; // With y up.
    uint32_t transform;
    uint32_t node, outer, unit; // Whose it is, and the transform and the unit that it lies in.
    bool upright;               // Then a point's pixel is scale x point + shift, with y down.
    gesso_vec2 scale, shift;
    float pixels_per_unit; // As a mesh's input has it.
} draw_space;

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

static inline const gesso_pixel_box *clip_bounds(const unit_walk *walk, uint32_t clip)
{
    return clip ? &walk->state->now.clips.items[clip].bounds : &walk->viewport;
}

// Draws a node and its descendants. `at` is where its pivot is in the space of `outer`.
void gesso__draw_node(const unit_walk *walk, const draw_scope *outer, tree_node *node, gesso_vec2 at,
                      bool parent_clips);

#endif
