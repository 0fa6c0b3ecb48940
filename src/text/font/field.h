// Makes a distance field from an outline.
#ifndef GESSO_TEXT_FONT_FIELD_H
#define GESSO_TEXT_FONT_FIELD_H

#include "base/memory.h"

typedef struct field_edge {
    gesso_vec2 from, to;
} field_edge;

// Memory that is kept from one glyph to the next. Start from {.allocator = ...}.
typedef struct field_scratch {
    const gesso_allocator *allocator;
    ARRAY(field_edge) edges;    // Closed contours, in texels from the top left. The caller fills it.
    ARRAY(uint32_t) row_starts; // For each row, where in `row_edges` the edges that touch it are.
    ARRAY(uint32_t) row_edges;
    ARRAY(float) cuts;
    ARRAY(float) nearest; // For each texel, the square of its distance.
    ARRAY(int32_t) turns;
} field_scratch;

// Writes 255 (0.5 + d / (2 spread)) to each texel, d being the distance from its centre to the boundary of what the
// contours fill by the non-zero rule, positive inside. False when memory runs out.
bool gesso__make_field(field_scratch *scratch, int32_t width, int32_t height, float spread, uint8_t *texels);

void gesso__field_scratch_free(field_scratch *scratch);

#endif
