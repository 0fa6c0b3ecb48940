// Draws boxes. An upright one is shaded pixel by pixel only at its corners, and once a row or column along its sides.
#ifndef GESSO_SOFT_KERNELS_BOX_H
#define GESSO_SOFT_KERNELS_BOX_H

#include "render/soft/kernels/box_shade.h"

typedef struct box_brush {
    sink to;
    output how;
    fill_brush fill;
    const box_paint *paint;
    const point_map *map;
} box_brush;

INLINE void put_shaded(const box_brush *with, box_shade shade, int32_t x, int32_t y, vint lanes)
{
    const pixels color = add_colors(shade.rest, scale_halves(fill_at(&with->fill, with->fill.kind, x, y), shade.share));
    put(&with->to, with->how, (ptrdiff_t)y * TILE_PITCH + x, keep_lanes(color, lanes), lanes);
}

INLINE void put_fill(const box_brush *with, int32_t x, int32_t y, vint lanes)
{
    const pixels color = fill_at(&with->fill, with->fill.kind, x, y);
    put(&with->to, with->how, (ptrdiff_t)y * TILE_PITCH + x, keep_lanes(color, lanes), lanes);
}

// The same brush, with constants for the compiler to specialise a loop by.
INLINE box_brush brush_as(const box_brush *with, output how, fill_kind kind)
{
    box_brush copy = *with;
    copy.how = how;
    copy.fill.kind = kind;
    return copy;
}

INLINE bool blends(const box_brush *with, fill_kind kind)
{
    return with->how == OUTPUT_BLEND && with->fill.kind == kind;
}

typedef enum piece_kind {
    PIECE_CORNER, // A strip that has a vector of points for each row.
    PIECE_SIDE,   // A strip that has one for them all.
    PIECE_BAND,   // Rows that have a lane each.
} piece_kind;

typedef struct ring_piece {
    gesso_pixel_box box; // Within the tile.
    piece_kind kind;
} ring_piece;

// The pieces of a ring that wait to be shaded.
typedef struct ring_queue {
    box_batch batch;
    ring_piece pieces[BOX_BATCH];
    int32_t point_count, piece_count;
} ring_queue;

INLINE void put_band(const box_brush *with, gesso_pixel_box box, const box_shade *rows)
{
    uint32_t even[LANES];
    uint32_t odd[LANES];
    uint32_t shares[LANES];
    v_store(even, rows->rest.even);
    v_store(odd, rows->rest.odd);
    v_store(shares, rows->share);
    for (int32_t i = 0; i < box.bottom - box.top; i++) {
        const box_shade shade = {{v_splat(even[i]), v_splat(odd[i])}, v_splat(shares[i])};
        for (int32_t x = box.left; x < box.right && (odd[i] | shares[i]); x += LANES) {
            put_shaded(with, shade, x, box.top + i, v_first_lanes(box.right - x));
        }
    }
}

INLINE void put_pieces(box_brush with, const ring_queue *queue)
{
    const box_shade *shades = queue->batch.shades;
    for (const ring_piece *piece = queue->pieces, *end = piece + queue->piece_count; piece < end; piece++) {
        const gesso_pixel_box box = piece->box;
        if (piece->kind == PIECE_BAND) {
            put_band(&with, box, shades++);
            continue;
        }
        const vint lanes = v_first_lanes(box.right - box.left);
        const ptrdiff_t step = piece->kind == PIECE_CORNER;
        for (int32_t y = box.top; y < box.bottom; y++, shades += step) {
            put_shaded(&with, *shades, box.left, y, lanes);
        }
        shades += 1 - step;
    }
}

NOT_INLINE void flush_ring(const box_brush *with, ring_queue *queue)
{
    shade_batch(with->paint, &queue->batch, queue->point_count);
    if (blends(with, FILL_PLAIN)) {
        put_pieces(brush_as(with, OUTPUT_BLEND, FILL_PLAIN), queue);
    } else if (blends(with, FILL_LEVEL)) {
        put_pieces(brush_as(with, OUTPUT_BLEND, FILL_LEVEL), queue);
    } else if (blends(with, FILL_FLAT)) {
        put_pieces(brush_as(with, OUTPUT_BLEND, FILL_FLAT), queue);
    } else {
        put_pieces(*with, queue);
    }
    queue->point_count = queue->piece_count = 0;
}

// Gives where to write its points.
INLINE points *queue_piece(const box_brush *with, ring_queue *queue, ring_piece piece, int32_t point_count)
{
    if (queue->point_count + point_count > BOX_BATCH) {
        flush_ring(with, queue);
    }
    queue->pieces[queue->piece_count++] = piece;
    queue->point_count += point_count;
    return &queue->batch.at[queue->point_count - point_count];
}

INLINE vfloat u_at(const point_map *map, vint x)
{
    return f_scale(f_from_int(v_add(x, v_splat((uint32_t)map->left))), map->u.step_x, map->u.start);
}

INLINE vfloat v_at(const point_map *map, vint y)
{
    return f_scale(f_from_int(v_add(y, v_splat((uint32_t)map->top))), map->v.step_y, map->v.start);
}

// `straight` is any pixel of the straight columns and rows.
INLINE void queue_zone(const box_brush *with, ring_queue *queue, gesso_pixel_box zone, piece_kind kind,
                       gesso_pixel_box straight)
{
    const point_map map = *with->map;
    if (pixels_are_empty(zone)) {
        return;
    }
    for (int32_t y = zone.top; kind == PIECE_BAND && y < zone.bottom; y += LANES) {
        const ring_piece band = {{zone.left, y, zone.right, min_int(y + LANES, zone.bottom)}, kind};
        *queue_piece(with, queue, band, 1) =
            (points){u_at(&map, v_splat((uint32_t)straight.left)), v_at(&map, v_count_from(y))};
    }
    for (int32_t x = zone.left; kind != PIECE_BAND && x < zone.right; x += LANES) {
        const int32_t count = kind == PIECE_CORNER ? zone.bottom - zone.top : 1;
        const int32_t top = kind == PIECE_CORNER ? zone.top : straight.top;
        points *at = queue_piece(with, queue, (ring_piece){{x, zone.top, zone.right, zone.bottom}, kind}, count);
        const vfloat u = u_at(&map, v_count_from(x));
        for (int32_t i = 0; i < count; i++) {
            at[i] = (points){u, v_at(&map, v_splat((uint32_t)(top + i)))};
        }
    }
}

// The bands above and below the core, and those beside it.
NOT_INLINE void draw_ring(const box_brush *with, const tile_area *area)
{
    const gesso_pixel_box all = within_tile(area, area->box);
    const gesso_pixel_box core = within_tile(area, with->paint->core);
    const gesso_pixel_box straight = within_tile(area, with->paint->straight);
    const int32_t straight_top = min_int(max_int(straight.top, core.top), core.bottom);
    const int32_t straight_bottom = max_int(min_int(straight.bottom, core.bottom), straight_top);
    ring_queue queue;
    queue.point_count = queue.piece_count = 0;
    for (int i = 0; i < 2; i++) {
        const int32_t top = i == 0 ? all.top : core.bottom;
        const int32_t bottom = i == 0 ? core.top : all.bottom;
        const int32_t left = i == 0 ? all.left : core.right;
        const int32_t right = i == 0 ? core.left : all.right;
        const gesso_pixel_box corners[4] = {{all.left, top, straight.left, bottom},
                                            {straight.right, top, all.right, bottom},
                                            {left, core.top, right, straight_top},
                                            {left, straight_bottom, right, core.bottom}};
        const gesso_pixel_box band = {straight.left, top, straight.right, bottom};
        const gesso_pixel_box side = {left, straight_top, right, straight_bottom};
        UNROLLED
        for (int k = 0; k < 4; k++) {
            queue_zone(with, &queue, pixels_intersection(corners[k], all), PIECE_CORNER, straight);
        }
        queue_zone(with, &queue, pixels_intersection(band, all), PIECE_BAND, straight);
        queue_zone(with, &queue, pixels_intersection(side, all), PIECE_SIDE, straight);
    }
    if (queue.piece_count > 0) {
        flush_ring(with, &queue);
    }
}

// What is copied goes in whole vectors, of which the last overlaps the one before.
INLINE void fill_box(box_brush with, gesso_pixel_box zone)
{
    for (int32_t next = zone.left; next < zone.right; next += LANES) {
        const int32_t x = with.how == OUTPUT_COPY ? min_int(next, zone.right - LANES) : next;
        const vint lanes = with.how == OUTPUT_COPY ? v_splat(UINT32_MAX) : v_first_lanes(zone.right - x);
        for (int32_t y = zone.top; y < zone.bottom; y++) {
            put_fill(&with, x, y, lanes);
        }
    }
}

NOT_INLINE void draw_core(const box_brush *with, gesso_pixel_box zone, bool is_opaque)
{
    const bool copies = is_opaque && zone.right - zone.left >= LANES;
    if (blends(with, FILL_LEVEL) && copies) {
        fill_box(brush_as(with, OUTPUT_COPY, FILL_LEVEL), zone);
    } else if (blends(with, FILL_LEVEL)) {
        fill_box(brush_as(with, OUTPUT_BLEND, FILL_LEVEL), zone);
    } else if (blends(with, FILL_FLAT) && copies) {
        fill_box(brush_as(with, OUTPUT_COPY, FILL_FLAT), zone);
    } else if (blends(with, FILL_FLAT)) {
        fill_box(brush_as(with, OUTPUT_BLEND, FILL_FLAT), zone);
    } else {
        fill_box(*with, zone);
    }
}

// Null `shades` stand for fill alone.
INLINE void put_runs_as(box_brush with, const run *runs, int32_t count, const box_shade *shades)
{
    for (int32_t i = 0; i < count; i++) {
        if (shades) {
            put_shaded(&with, shades[i], runs[i].x, runs[i].y, v_first_lanes(runs[i].length));
        } else {
            put_fill(&with, runs[i].x, runs[i].y, v_first_lanes(runs[i].length));
        }
    }
}

NOT_INLINE void put_runs(const box_brush *with, const run *runs, int32_t count, const box_shade *shades)
{
    if (blends(with, FILL_PLAIN) && shades) {
        put_runs_as(brush_as(with, OUTPUT_BLEND, FILL_PLAIN), runs, count, shades);
    } else if (blends(with, FILL_PLAIN)) {
        put_runs_as(brush_as(with, OUTPUT_BLEND, FILL_PLAIN), runs, count, NULL);
    } else {
        put_runs_as(*with, runs, count, shades);
    }
}

// For each row of a turned box in a tile.
typedef struct turned_rows {
    float starts[2][ROW_ROOM];                // The point at the column where the planes start.
    int32_t firsts[ROW_ROOM], ends[ROW_ROOM]; // The columns that are deep inside, with a pixel to spare for rounding.
} turned_rows;

INLINE void find_turned_rows(const box_brush *with, gesso_pixel_box box, turned_rows *restrict rows)
{
    const point_map map = *with->map;
    const box_paint *paint = with->paint;
    const plane planes[2] = {map.u, map.v};
    const float reaches[2] = {paint->deep.x - 2.0F * paint->span.x, paint->deep.y - 2.0F * paint->span.y};
    for (int32_t y = box.top; y < box.bottom; y += LANES) {
        vfloat first = f_splat(0.0F);
        vfloat end = f_splat(paint->is_modest ? TILE_WIDTH : 0);
        for (int axis = 0; axis < 2; axis++) {
            const plane values = planes[axis];
            const vfloat start = f_scale(f_from_int(v_count_from(map.top + y)), values.step_y, values.start);
            const float per_step = 1.0F / (fabsf(values.step_x) > 1e-12F ? values.step_x : 1e-12F);
            const vfloat corner = f_add(start, f_splat((float)map.left * values.step_x));
            const float reach = per_step < 0.0F ? -reaches[axis] : reaches[axis];
            first = f_max(f_mul(f_add(corner, f_splat(reach)), f_splat(-per_step)), first);
            end = f_min(f_mul(f_sub(corner, f_splat(reach)), f_splat(-per_step)), end);
            v_store(rows->starts[axis] + y, f_bits(start));
        }
        v_store(rows->firsts + y, f_truncate(f_min(f_add(first, f_splat(1.0F)), f_splat(TILE_WIDTH))));
        v_store(rows->ends + y, f_truncate(f_max(end, f_splat(0.0F))));
    }
}

// Runs that are deep inside are set aside and filled, which gives what shading them would.
NOT_INLINE void draw_turned_box(const box_brush *with, gesso_pixel_box box, const run *runs, int32_t count)
{
    turned_rows rows;
    find_turned_rows(with, box, &rows);
    run sorted[MAX_RUNS];
    int32_t shallow_count = 0;
    for (int32_t i = 0; i < count; i++) {
        const int32_t is_shallow =
            (runs[i].x < rows.firsts[runs[i].y]) | (runs[i].x + runs[i].length > rows.ends[runs[i].y]);
        sorted[shallow_count + ((is_shallow - 1) & (count - 1 - i))] = runs[i];
        shallow_count += is_shallow;
    }
    if (shallow_count < count) {
        put_runs(with, sorted + shallow_count, count - shallow_count, NULL);
    }
    const point_map map = *with->map;
    box_batch batch;
    for (int32_t first = 0; first < shallow_count; first += BOX_BATCH) {
        const run *next = sorted + first;
        const int32_t size = min_int(shallow_count - first, BOX_BATCH);
        for (int32_t i = 0; i < size; i++) {
            const vfloat x = f_from_int(v_count_from(map.left + next[i].x));
            batch.at[i] = (points){f_scale(x, map.u.step_x, rows.starts[0][next[i].y]),
                                   f_scale(x, map.v.step_x, rows.starts[1][next[i].y])};
        }
        shade_batch(with->paint, &batch, size);
        put_runs(with, next, size, batch.shades);
    }
}

NOT_INLINE void draw_tilted_box(const box_brush *with, const polygon *planes, const run *runs, int32_t count)
{
    const point_map map = *with->map;
    box_shade shades[BOX_BATCH];
    for (int32_t first = 0; first < count; first += BOX_BATCH) {
        const run *next = runs + first;
        const int32_t size = min_int(count - first, BOX_BATCH);
        for (int32_t i = 0; i < size; i++) {
            const place at = place_at(planes, PRIMITIVE_PERSPECTIVE, map.left + next[i].x, map.top + next[i].y);
            const points in_box = {interpolate(&map.u, &at, PRIMITIVE_PERSPECTIVE),
                                   interpolate(&map.v, &at, PRIMITIVE_PERSPECTIVE)};
            const pixel_span span = span_of(with->paint, f_sqrt(squared_rate(planes, 0, &at, in_box.u)),
                                            f_sqrt(squared_rate(planes, 1, &at, in_box.v)), false);
            shades[i] = shade_unless_deep(with->paint, &span, in_box);
        }
        put_runs(with, next, size, shades);
    }
}

static void draw_box(const tile_area *area, const sink *to, const primitive *shape, const box_paint *paint,
                     const polygon *planes, const edge *edges)
{
    const point_map map = {planes->texel[0],         planes->texel[1],       planes->depth,
                           area->left - paint->left, area->top - paint->top, shape->flags & PRIMITIVE_PERSPECTIVE};
    fill_rows rows;
    box_brush with;
    with.to = *to;
    with.how = output_of(to);
    with.paint = paint;
    with.map = &map;
    start_fill(&with.fill, &paint->fill, map, area, &rows);
    if (shape->flags & PRIMITIVE_POLYGON) {
        run runs[MAX_RUNS];
        const int32_t count = find_runs(area, edges, planes->edge_count, runs);
        if (map.in_perspective) {
            draw_tilted_box(&with, planes, runs, count);
        } else {
            draw_turned_box(&with, within_tile(area, area->box), runs, count);
        }
    } else if (shape->flags & PRIMITIVE_CORE) {
        draw_core(&with, within_tile(area, area->box), shape->flags & PRIMITIVE_OPAQUE);
    } else {
        draw_ring(&with, area);
    }
}

#endif
