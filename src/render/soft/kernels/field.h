// Draws distance-field glyphs. A batch of runs is sampled once for each place that the material looks at, and then
// painted.
#ifndef GESSO_SOFT_KERNELS_FIELD_H
#define GESSO_SOFT_KERNELS_FIELD_H

#include "render/soft/kernels/field_float.h"
#include "render/soft/kernels/field_simple.h"

// Its samples of the field are ready.
static void draw_batch(const field_brush *with, field_batch *batch)
{
    const gesso_draw_material *m = with->material;
    if (m->flags & GESSO_PAINT_GLOW) {
        find_glows(with, batch);
    }
    for (int role = 0; role < PATTERN_ROLES; role++) {
        if (with->patterns[role]) {
            sample_pattern(with, &batch->runs, with->patterns[role], batch->patterns[role]);
        }
    }
    if (with->glyph->paint->is_simple && !with->to->marks) {
        paint_simply(with, batch);
    } else {
        paint_fully(with, batch);
    }
}

static void draw_within_edges(const tile_area *area, const field_brush *with, const edge *edges)
{
    const field_paint *paint = with->glyph->paint;
    field_batch batch;
    run runs[MAX_RUNS];
    int32_t count = find_runs(area, edges, with->planes->edge_count, runs);
    for (int32_t i = 0; i < count; i += FIELD_BATCH) {
        batch.runs = (field_runs){.list = runs + i, .count = min_int(count - i, FIELD_BATCH)};
        for (uint32_t k = 0; k < paint->look_count; k++) {
            sample_anywhere(with, &batch.runs, paint->looks[k], batch.samples[paint->looks[k]]);
        }
        if (in_perspective(with)) {
            find_slopes(with, &batch.runs, batch.slopes);
        }
        draw_batch(with, &batch);
    }
}

static void draw_upright_glyph(const field_brush *with)
{
    const field_paint *paint = with->glyph->paint;
    const gesso_pixel_box box = with->box;
    tap_grid grids[FIELD_LOOKS];
    for (uint32_t k = 0; k < paint->look_count; k++) {
        const texel_map map = field_map(with, paint->looks[k]);
        find_grid(with, &map, &grids[k]);
    }
    field_batch batch;
    for (int32_t strip = 0, x = box.left; x < box.right; strip++, x += LANES) {
        const run top = {(uint8_t)(x - with->left), (uint8_t)(box.top - with->top),
                         (uint8_t)min_int(box.right - x, LANES)};
        batch.runs = (field_runs){NULL, top, box.bottom - box.top, strip};
        for (uint32_t k = 0; k < paint->look_count; k++) {
            sample_strip(with->shape->level->texels, &grids[k], &batch.runs, batch.samples[paint->looks[k]]);
        }
        draw_batch(with, &batch);
    }
}

static void draw_field(const tile_area *area, const sink *to, const field_shape *field)
{
    const primitive *shape = field->shape;
    const field_paint *paint = field->glyph->paint;
    field_brush with = {to,
                        shape,
                        field->planes,
                        field->glyph,
                        &paint->material,
                        .left = area->left - shape->box.left,
                        .top = area->top - shape->box.top,
                        .box = {area->box.left - shape->box.left, area->box.top - shape->box.top,
                                area->box.right - shape->box.left, area->box.bottom - shape->box.top}};
    for (uint32_t role = 0, next = field->glyph->first_pattern; role < PATTERN_ROLES; role++) {
        with.patterns[role] = paint->textures[role] ? &field->patterns[next++] : NULL;
    }
    if (field->edges) {
        draw_within_edges(area, &with, field->edges);
    } else {
        draw_upright_glyph(&with);
    }
}

#endif
