// Where a piece of a mesh lands on the screen. Listing, keeping and patching an item all go by these.
#ifndef GESSO_DRAW_PLACE_H
#define GESSO_DRAW_PLACE_H

#include "base/quartet.h"
#include "draw/scope.h"

// The pixels to which boxes are cut.
typedef struct pixel_limit {
    quartet low, high;
} pixel_limit;

static inline pixel_limit limit_of(const gesso_pixel_box *pixels)
{
    quartet sides = quartet_of_pixels(pixels);
    quartet turned = quartet_across(sides, sides);
    return (pixel_limit){quartet_across(turned, sides), quartet_across(sides, turned)};
}

// The pixels of `limit` whose centres may be in a box.
static inline quartet pixels_in(quartet box, pixel_limit limit)
{
    // A quarter of a pixel is left for rounding, and a box on whole pixels still gets no more than its own.
    box = quartet_add(box, quartet_of(0.25F, 0.25F, 0.75F, 0.75F));
    return quartet_whole(quartet_min(quartet_max(box, limit.low), limit.high));
}

// An upright space under a clip.
typedef struct upright_view {
    quartet scale, shift;
    quartet_choice mirrored; // Where the scale is negative, the least side comes from the greatest.
    pixel_limit limit;
} upright_view;

static inline upright_view upright_view_of(const unit_walk *walk, const draw_space *space, uint32_t clip)
{
    quartet scale = quartet_of_pair(space->scale);
    return (upright_view){scale, quartet_of_pair(space->shift), quartet_negatives(scale),
                          limit_of(clip_bounds(walk, clip))};
}

// Gives the bounds of a box whose sides are in the order that they take on the screen. False if they hold no pixel.
static inline bool bound_sides(const upright_view *view, quartet sides, quartet offset, quartet *bounds)
{
    quartet box = quartet_add(quartet_multiply(quartet_add(sides, offset), view->scale), view->shift);
    *bounds = pixels_in(box, view->limit);
    return quartets_have_area(box, *bounds);
}

// The same for the piece's item.
static inline bool bound_piece(const upright_view *view, const mesh_piece *piece, gesso_vec2 offset, quartet *bounds)
{
    quartet own = quartet_of_box(&piece->box);
    return bound_sides(view, quartet_choose(view->mirrored, quartet_across(own, own), own), quartet_of_pair(offset),
                       bounds);
}

// The offset of a piece whose node's pivot is `at`. One that snaps goes to the nearest corner of a pixel.
static inline gesso_vec2 offset_of(const draw_space *space, const mesh_piece *piece, gesso_vec2 at)
{
    if (!piece->snaps) {
        return at;
    }
    return (gesso_vec2){(floorf(at.x * space->scale.x + space->shift.x + 0.5F) - space->shift.x) / space->scale.x,
                        (floorf(at.y * space->scale.y + space->shift.y + 0.5F) - space->shift.y) / space->scale.y};
}

#endif
