// Draws a run of upright quads.
#ifndef GESSO_SOFT_QUADS_H
#define GESSO_SOFT_QUADS_H

#include "render/soft/kernels/filtered.h"
#include "render/soft/kernels/unfiltered.h"

INLINE void draw_quad(tile_area area, sink to, const primitive *shape)
{
    if (!shape->level) {
        draw_unfiltered(&area, to, shape, SOURCE_COLOR);
    } else if (!(shape->flags & PRIMITIVE_ONE_TO_ONE)) {
        // Copies, so that the others' can stay in registers.
        const tile_area part = area;
        const sink into = to;
        (shape->level->odd_offset ? filter_halves : filter_bytes)(&part, &into, shape);
    } else if (shape->level->odd_offset) {
        draw_unfiltered(&area, to, shape, SOURCE_HALVES);
    } else {
        draw_unfiltered(&area, to, shape, SOURCE_BYTES);
    }
}

INLINE void draw_quads_to(tile_area tile, sink to, const layer *first, const layer *end)
{
    const uint8_t *coverage = to.coverage;
    for (const layer *part = first; part < end; part++) {
        if (part + 1 < end && part[1].shape->flags & PRIMITIVE_ONE_TO_ONE) { // The first rows of a packed sprite.
            prefetch(words_under(&part[1].shape->block, part[1].box), (size_t)5 * CACHE_LINE);
        }
        tile.box = part->box;
        to.coverage = part->clip ? coverage : NULL;
        draw_quad(tile, to, part->shape);
    }
}

static void draw_quads(const tile_area *area, const sink *to, const layer *first, const layer *end)
{
    if (marks_its_alphas(to, first->shape)) {
        copy_alphas(area, first->shape, to->marks);
    } else if (to->marks) {
        draw_quads_to(*area, *to, first, end);
    } else {
        draw_quads_to(*area, (sink){to->colors, .coverage = to->coverage, .is_first = to->is_first}, first, end);
    }
}

#endif
