// Turns items into primitives, and makes those that are upright quads.
#include "render/soft/copies.h"

// Gives the pixels that it covers. Texels are spread between the snapped sides, unless those are too far out to snap.
static inline void snap_extent(extent *span, int32_t *first, int32_t *end)
{
    bool is_near = fabs(span->from) < GUARD_BAND && fabs(span->to) < GUARD_BAND;
    int32_t from = is_near ? snap_near(span->from) : snap(span->from);
    int32_t to = is_near ? snap_near(span->to) : snap(span->to);
    *first = first_pixel(min_int(from, to));
    *end = first_pixel(max_int(from, to));
    if (is_near) {
        span->from = (double)from / SUBPIXELS;
        span->to = (double)to / SUBPIXELS;
    }
}

// If each pixel has one whole texel of the full size, in order, maps the axis so. Texture coordinates are floats, so
// what was meant to be one to one comes a little off it.
static inline bool map_one_to_one(primitive *shape, int axis, const extent *span, int32_t first, int32_t end)
{
    const texture_level *level = shape->level;
    double shift = span->first_texel - span->from;
    if (!(fabs(span->last_texel - span->to - shift) < 1.0 / 256)) {
        return false;
    }
    double start = first + 0.5 + shift + point_bias(level);
    double length = end - first - 1;
    if (!(start >= 0.0 && start + length < level->period[axis])) {
        return false;
    }
    double center = (int32_t)start + 0.5;
    shape->axes[axis] = (texel_axis){(float)center, 1.0F, (float)center, (float)(center + length)};
    return !level->fraction_mask || fabs(start - center) < 1.0 / 512;
}

static inline void map_axis(primitive *shape, int axis, const extent *span, double step, int32_t first, int32_t end)
{
    const texture_level *level = shape->level;
    double bias = point_bias(level);
    double start = span->first_texel + (first + 0.5 - span->from) * step + bias;
    double length = end - first - 1;
    double low = span->first_texel < span->last_texel ? span->first_texel : span->last_texel;
    double high = span->first_texel < span->last_texel ? span->last_texel : span->first_texel;
    double last = start + length * step;
    double least = step < 0.0 ? last : start;
    double most = step < 0.0 ? start : last;
    high -= 4.0 * bias;
    start -= limit_axis(shape, axis, least > low ? (least < high ? least : high) : low, most < high ? most : high);
    shape->axes[axis].start = (float)start;
    shape->axes[axis].step = (float)step;
}

static inline void map_texels(primitive *shape, prepared_texture *texture, const extent *across, const extent *down)
{
    const gesso_pixel_box box = shape->box;
    shape->level = texture->levels;
    bool whole_columns = map_one_to_one(shape, 0, across, box.left, box.right);
    bool whole_rows = map_one_to_one(shape, 1, down, box.top, box.bottom);
    if (whole_columns && whole_rows) {
        shape->flags |= PRIMITIVE_ONE_TO_ONE;
        shape->block = (texel_block){.column = (int32_t)shape->axes[0].start, .row = (int32_t)shape->axes[1].start};
        return;
    }
    double step_x = (across->last_texel - across->first_texel) / (across->to - across->from);
    double step_y = (down->last_texel - down->first_texel) / (down->to - down->from);
    shape->level = choose_level(texture, step_x * step_x, step_y * step_y);
    if (!whole_columns) {
        map_axis(shape, 0, across, step_x, box.left, box.right);
    }
    if (!whole_rows) {
        map_axis(shape, 1, down, step_y, box.top, box.bottom);
    }
}

// Gives a quad its colour, and counts it.
static inline bool finish_quad(const item_setup *setup, primitive *shape, gesso_color32 color)
{
    slice *into = setup->into;
    into->primitives.count++;
    shape->clip = setup->clip;
    shape->finish = 0;
    shape->tint = texel_factors(shape->level, vertex_color(setup, color));
    // Otherwise simplifying it finds out whether they are ready.
    return !into->is_alone || gesso__request_texels(setup->soft, into, setup->texture, shape->level, shape);
}

static inline bool add_copy(const item_setup *setup, copy found, gesso_color32 color)
{
    const gesso_pixel_box box = pixels_intersection(found.box, setup->bounds);
    if (pixels_are_empty(box) || !is_damaged(setup->soft, box)) {
        return true;
    }
    slice *into = setup->into;
    if (!ARRAY_RESERVE(into->allocator, into->primitives, (size_t)into->primitives.count + 1)) {
        return false;
    }
    primitive *shape = &into->primitives.items[into->primitives.count];
    shape->box = box;
    shape->level = setup->texture->levels;
    shape->block.column = box.left + found.shift_x;
    shape->block.row = box.top + found.shift_y;
    shape->flags = PRIMITIVE_ONE_TO_ONE;
    return finish_quad(setup, shape, color);
}

typedef struct screen_point {
    double x, y;
} screen_point;

// Its first and third corners are at the pixels `a` and `b`.
static bool add_upright(const item_setup *setup, const gesso_vertex *const *corners, screen_point a, screen_point b)
{
    const gesso_vertex *low = corners[0];
    const gesso_vertex *high = corners[2];
    extent across = {a.x, b.x, texel_position(setup, low, 0), texel_position(setup, high, 0)};
    extent down = {a.y, b.y, texel_position(setup, low, 1), texel_position(setup, high, 1)};
    if (!isfinite(a.x + b.x + a.y + b.y + across.first_texel + across.last_texel + down.first_texel +
                  down.last_texel)) {
        return true;
    }
    gesso_pixel_box box;
    snap_extent(&across, &box.left, &box.right);
    snap_extent(&down, &box.top, &box.bottom);
    box = pixels_intersection(box, setup->bounds);
    gesso_soft *soft = setup->soft;
    if (pixels_are_empty(box) || !is_damaged(soft, box)) {
        return true;
    }
    slice *into = setup->into;
    if (!ARRAY_RESERVE(into->allocator, into->primitives, (size_t)into->primitives.count + 1)) {
        return false;
    }
    if (setup->item->material) {
        return gesso__add_upright_glyph(setup, corners, box, across, down);
    }
    if (setup->is_box) {
        return gesso__add_upright_box(setup, corners, box, across, down);
    }
    primitive *shape = &into->primitives.items[into->primitives.count];
    shape->box = box;
    shape->flags = 0;
    map_texels(shape, setup->texture, &across, &down);
    return finish_quad(setup, shape, low->color);
}

static bool is_in_depth(projected point)
{
    return point.w > 0.0 && point.z >= 0.0 && point.z <= point.w;
}

// Whether a quad faces the camera squarely, to within what snapping hides. A turned camera that carries its canvas
// leaves rounding errors where the transform should have zeros.
static bool looks_upright(const item_setup *setup, const gesso_vertex *const *corners)
{
    int32_t x[4];
    int32_t y[4];
    double first_w = project(setup, corners[0]).w;
    for (int i = 0; i < 4; i++) {
        projected point = project(setup, corners[i]);
        if (!is_in_depth(point) || fabs(point.w - first_w) > first_w * 1e-6 ||
            !(fabs(point.x) + fabs(point.y) < GUARD_BAND * point.w)) {
            return false;
        }
        x[i] = snap(point.x / point.w);
        y[i] = snap(point.y / point.w);
        if (i == 1 && x[0] != x[1]) {
            return false;
        }
    }
    return x[2] == x[3] && y[0] == y[3] && y[1] == y[2];
}

// What project() gives for a plain transform.
static screen_point project_plainly(const item_setup *setup, const gesso_vertex *vertex)
{
    const float *m = setup->matrix;
    return (screen_point){((double)vertex->x + setup->item->offset.x) * m[0] + m[12],
                          ((double)vertex->y + setup->item->offset.y) * m[5] + m[13]};
}

// The corners are those of a quad as the draw list defines it, or of a glyph.
static bool add_quad(const item_setup *setup, const gesso_vertex *const *corners)
{
    bool is_square = corners[0]->x == corners[1]->x && corners[1]->y == corners[2]->y;
    if (is_square && setup->is_plain) {
        return add_upright(setup, corners, project_plainly(setup, corners[0]), project_plainly(setup, corners[2]));
    }
    projected a = project(setup, corners[0]);
    projected b = project(setup, corners[2]);
    if (is_square && is_flat(setup->matrix) ? is_in_depth(a) : looks_upright(setup, corners)) {
        return add_upright(setup, corners, (screen_point){a.x / a.w, a.y / a.w}, (screen_point){b.x / b.w, b.y / b.w});
    }
    return gesso__add_polygon(setup, corners, 4);
}

static bool same_vertex(const gesso_vertex *a, const gesso_vertex *b)
{
    return a->x == b->x && a->y == b->y && a->u == b->u && a->v == b->v && same_color32(a->color, b->color);
}

// Whether two triangles are the halves of a quad, as those of shadows, outlines and filled images mostly are.
static bool make_a_quad(const gesso_vertex *const *v)
{
    const gesso_vertex upper_left = {v[0]->x, v[2]->y, v[0]->u, v[2]->v, .color = v[0]->color};
    const gesso_vertex lower_right = {v[2]->x, v[0]->y, v[2]->u, v[0]->v, .color = v[0]->color};
    return same_vertex(v[1], &upper_left) && same_vertex(v[4], &lower_right) && same_vertex(v[3], v[2]) &&
           same_vertex(v[5], v[0]) && same_color32(v[0]->color, v[2]->color);
}

// Whether the sums of opposite corners agree, but for the rounding of floats.
static bool is_balanced(float a, float b, float c, float d)
{
    return fabsf((a - b) + (c - d)) <= (fabsf(a) + fabsf(c) + fabsf(b - d)) * 2.0F * FLT_EPSILON;
}

// Whether two triangles are a glyph whose attributes all lie in planes: it may be slanted, turned or shaded.
static bool make_a_glyph(const gesso_vertex *const *v)
{
    const gesso_vertex *a = v[0];
    const gesso_vertex *b = v[1];
    const gesso_vertex *c = v[2];
    const gesso_vertex *d = v[4];
    bool is_shaded_evenly = (same_color32(a->color, b->color) && same_color32(c->color, d->color)) ||
                            (same_color32(a->color, d->color) && same_color32(b->color, c->color));
    // Only then do three corners give the range of the texture coordinates.
    bool is_boxed = a->u == b->u && c->u == d->u && a->v == d->v && b->v == c->v && a->u1 == b->u1 && c->u1 == d->u1 &&
                    a->v1 == d->v1 && b->v1 == c->v1;
    return v[3] == c && v[5] == a && is_shaded_evenly && is_boxed && is_balanced(a->x, b->x, c->x, d->x) &&
           is_balanced(a->y, b->y, c->y, d->y);
}

static bool may_have_copies(const item_setup *setup)
{
    return setup->is_plain && !setup->item->material && !setup->is_box;
}

static bool may_have_stamps(const item_setup *setup)
{
    return may_have_copies(setup) && setup->texture->source.format == GESSO_TEXTURE_ALPHA &&
           !(setup->item->flags & OTHER_BLENDS);
}

static bool add_triangles(const item_setup *setup, const gesso_vertex *vertices)
{
    const bool has_stamps = may_have_stamps(setup);
    const uint32_t *indices = setup->soft->list->indices + setup->item->first_index;
    for (uint32_t left = setup->item->index_count; left >= 3;) {
        const gesso_vertex *corners[6] = {0};
        uint32_t count = left >= 6 ? 6 : 3;
        for (uint32_t i = 0; i < count; i++) {
            corners[i] = &vertices[indices[i]];
        }
        bool is_stamp = false;
        if (count == 6 && has_stamps && make_a_glyph(corners) && !gesso__add_shaded_stamp(setup, corners, &is_stamp)) {
            return false;
        }
        count =
            is_stamp || (count == 6 && (setup->item->material ? make_a_glyph(corners) : make_a_quad(corners))) ? 6 : 3;
        corners[3] = corners[4];
        if (!is_stamp && !(count == 6 ? add_quad(setup, corners) : gesso__add_polygon(setup, corners, 3))) {
            return false;
        }
        indices += count;
        left -= count;
    }
    return true;
}

static bool add_quads(const item_setup *setup, const gesso_vertex *vertices)
{
    const gesso_vertex *end = vertices + (setup->item->vertex_count & ~3U);
    const bool has_copies = may_have_copies(setup);
    const bool has_stamps = may_have_stamps(setup);
    const copy_finder finder = start_finder(setup);
    for (const gesso_vertex *quad = vertices; quad < end; quad += 4) {
        if (has_stamps && !gesso__add_stamps(setup, &quad, end)) {
            return false;
        }
        if (quad == end) {
            break;
        }
        const gesso_vertex *const corners[4] = {&quad[0], &quad[1], &quad[2], &quad[3]};
        copy found;
        if (!(has_copies && find_copy(&finder, quad, &found) ? add_copy(setup, found, quad->color)
                                                             : add_quad(setup, corners))) {
            return false;
        }
    }
    return true;
}

static bool needs_finish(const item_setup *setup)
{
    const gesso_draw_item *item = setup->item;
    bool has_gradient = style_flags(setup->soft->list, item) & GESSO_STYLE_GRADIENT && !is_hard_box(setup);
    return has_gradient || (!setup->shape_of && (item->grayscale > 0.0F || item->flags & OTHER_BLENDS));
}

static bool add_cutoffs(const item_setup *setup)
{
    slice *into = setup->into;
    int32_t cutoff = setup->shape_of->flags & GESSO_CLIP_SOFT || setup->is_box
                         ? NO_CUTOFF
                         : (int32_t)ceilf(clamp_float(setup->item->cutoff, 0.0F, 1.5F) * COLOR_ONE);
    while (into->drawn_count + into->cutoffs.count < into->primitives.count) {
        if (!ARRAY_PUSH(into->allocator, into->cutoffs, cutoff)) {
            return false;
        }
    }
    return true;
}

static bool is_tinted(gesso_color tint)
{
    const gesso_color white = {1.0F, 1.0F, 1.0F, 1.0F};
    uint64_t bits[2][2];
    memcpy(bits[0], &tint, sizeof tint);
    memcpy(bits[1], &white, sizeof white);
    return ((bits[0][0] ^ bits[1][0]) | (bits[0][1] ^ bits[1][1])) != 0;
}

// Neighbours mostly share their transform and texture.
static void take_item(item_setup *setup, const gesso_draw_item *item)
{
    const gesso_draw_list *list = setup->soft->list;
    if (!setup->item || item->transform != setup->item->transform) {
        const float *m = setup->matrix = list->transforms[item->transform].m;
        setup->is_plain = is_flat(m) && m[15] == 1.0F && m[14] >= 0.0F && m[14] <= 1.0F;
    }
    if (!setup->item || item->texture != setup->item->texture) {
        setup->texture = gesso__texture_in_slot(setup->soft, setup->into, item->texture);
    }
    setup->item = item;
    setup->is_tinted = is_tinted(item->tint);
    setup->is_box = style_flags(list, item) & GESSO_STYLE_BOX;
}

// A part of a shape has that shape's link as its `clip`.
static gesso_result add_item(item_setup *setup, const gesso_draw_item *item, uint32_t clip)
{
    gesso_soft *soft = setup->soft;
    const gesso_draw_list *list = soft->list;
    if (clip >= soft->clips.count) {
        return GESSO_ERROR_BAD_ARGUMENT;
    }
    const clip_state *state = &soft->clips.items[clip];
    gesso_pixel_box bounds = pixels_intersection(item->bounds, setup->shape_of ? state->shape_bounds : state->bounds);
    if (pixels_are_empty(bounds) || !is_damaged(soft, bounds)) {
        return GESSO_OK;
    }
    if (!gesso__item_is_valid(list, item)) {
        return GESSO_ERROR_BAD_ARGUMENT;
    }
    take_item(setup, item);
    setup->bounds = bounds;
    setup->clip = clip;
    const gesso_vertex *vertices = list->vertices + item->first_vertex;
    uint32_t first = setup->into->primitives.count;
    bool added = setup->texture && (item->index_count ? add_triangles(setup, vertices) : add_quads(setup, vertices)) &&
                 (!needs_finish(setup) || gesso__add_finish(setup, first)) && (!setup->shape_of || add_cutoffs(setup));
    return added ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY;
}

static gesso_result add_shape(item_setup *setup, uint32_t index)
{
    const gesso_soft *soft = setup->soft;
    const slice *into = setup->into;
    const gesso_draw_clip *link = setup->shape_of = &soft->list->clips[index];
    clip_state *state = &soft->clips.items[index];
    gesso_result result = GESSO_OK;
    state->owner = into;
    state->first_primitive = into->primitives.count;
    for (uint32_t i = 0; i < link->item_count && result == GESSO_OK; i++) {
        result = add_item(setup, &soft->list->items[link->first_item + i], index);
    }
    state->primitive_count = into->primitives.count - state->first_primitive;
    return result;
}

gesso_result gesso__set_up_slice(gesso_soft *soft, slice *into, index_range items, index_range links)
{
    const gesso_draw_list *list = soft->list;
    gesso_result result = GESSO_OK;
    item_setup setup = {.soft = soft, .into = into};
    into->boxes.count = 0;
    into->finishes.count = 0;
    into->stamps.count = 0;
    into->glyphs.count = 0;
    into->patterns.count = 0;
    into->primitives.count = 0;
    into->polygons.count = 0;
    into->edges.count = 0;
    into->cutoffs.count = 0;
    for (uint32_t i = items.first; i < items.end && result == GESSO_OK; i++) {
        const gesso_draw_item *item = &list->items[i];
        if (!(item->flags & GESSO_ITEM_HIDDEN) && pixels_overlap(item->bounds, soft->all_damage)) {
            result = add_item(&setup, item, item->clip);
        }
    }
    into->drawn_count = into->primitives.count;
    for (uint32_t i = links.first; i < links.end && result == GESSO_OK; i++) {
        if (pixels_overlap(soft->clips.items[i].shape_bounds, soft->all_damage)) {
            result = add_shape(&setup, i);
        }
    }
    return result;
}
