// Clips of every kind come down to a byte of coverage for each pixel of a tile. Each link also has a box in which it
// is known to be 1, so most primitives never need those bytes.
#include <string.h>

#include "base/list_check.h"
#include "render/soft/renderer.h"

enum { RECENT_SHAPES = 61 };

static void find_shape(gesso_soft *soft, uint32_t index, uint32_t recent[RECENT_SHAPES])
{
    const gesso_draw_clip *links = soft->list->clips;
    clip_state *state = &soft->clips.items[index];
    uint32_t *known = &recent[links[index].first_item % RECENT_SHAPES];
    if (*known != 0 && same_clip_shape(&links[*known], &links[index])) {
        clip_state *first = &soft->clips.items[*known];
        first->shape_bounds = pixels_union(first->shape_bounds, state->bounds);
        first->is_shared = true;
    } else {
        state->shape_bounds = state->bounds;
        *known = index;
    }
    state->shape = *known;
}

bool gesso__bound_clips(gesso_soft *soft)
{
    const gesso_draw_list *list = soft->list;
    uint32_t count = list->clip_count > 0 ? list->clip_count : 1;
    if (!ARRAY_RESERVE(&soft->config.allocator, soft->clips, count)) {
        return false;
    }
    soft->clips.count = count;
    clip_state *clips = soft->clips.items;
    uint32_t recent[RECENT_SHAPES] = {0};
    clips[0] = (clip_state){.bounds = soft->screen, .inner = soft->screen, .own_inner = soft->screen};
    for (uint32_t i = 1; i < count; i++) {
        const clip_state *parent = &clips[list->clips[i].parent];
        clips[i] = (clip_state){.bounds = pixels_intersection(list->clips[i].bounds, parent->bounds),
                                .depth = parent->depth + 1};
        if (list->clips[i].kind == GESSO_CLIP_SHAPE && !pixels_are_empty(clips[i].bounds)) {
            find_shape(soft, i, recent);
        }
    }
    return true;
}

// The pixels on one axis at which an upright rect's ramp has reached 1, given that its position there is
// `scale` pixel + `shift`. False if there are none.
static bool ramp_top(double scale, double shift, double low, double high, double slope, int32_t *first, int32_t *end)
{
    if (!(slope > 0.0 && scale != 0.0 && low + 1.0 / slope <= high - 1.0 / slope)) {
        return false;
    }
    float a = (float)((low + 1.0 / slope - shift) / scale - 0.5);
    float b = (float)((high - 1.0 / slope - shift) / scale - 0.5);
    *first = (int32_t)ceilf(clamp_float(min_float(a, b), -1.0F, 32768.0F));
    *end = (int32_t)ceilf(clamp_float(max_float(a, b), -1.0F, 32768.0F));
    return true;
}

static gesso_pixel_box rect_interior(const gesso_draw_clip *link)
{
    const float *map = link->map;
    double w = map[8];
    gesso_pixel_box inner;
    if (map[1] == 0.0F && map[3] == 0.0F && map[6] == 0.0F && map[7] == 0.0F && w > 0.0 &&
        ramp_top(map[0] / w, map[2] / w, link->box.min_x, link->box.max_x, link->slope.x, &inner.left, &inner.right) &&
        ramp_top(map[4] / w, map[5] / w, link->box.min_y, link->box.max_y, link->slope.y, &inner.top, &inner.bottom)) {
        return inner;
    }
    return (gesso_pixel_box){0};
}

static int32_t cutoff_of(const clip_state *state, uint32_t index)
{
    return state->owner->cutoffs.items[state->first_primitive + index - state->owner->drawn_count];
}

// The largest of a shape's upright quads that passes everywhere, such as the middle of a scroll view's sprite.
static gesso_pixel_box shape_interior(const gesso_soft *soft, const gesso_draw_clip *link, const clip_state *state)
{
    gesso_pixel_box inner = {0};
    for (uint32_t i = 0; i < state->primitive_count && !(link->flags & GESSO_CLIP_INVERT); i++) {
        const primitive *shape = &state->owner->primitives.items[state->first_primitive + i];
        int32_t cutoff = cutoff_of(state, i);
        int32_t alpha = shape->level ? 0 : (int32_t)(shape->tint.odd >> 16);
        alpha = shape->flags & PRIMITIVE_OPAQUE ? COLOR_ONE : alpha;
        if (is_quad(shape) && alpha >= (cutoff == NO_CUTOFF ? COLOR_ONE : cutoff) &&
            pixels_area(shape->box) > pixels_area(inner)) {
            inner = shape->box;
        }
    }
    return link->shape_clip ? pixels_intersection(inner, rect_interior(&soft->list->clips[link->shape_clip])) : inner;
}

bool gesso__find_clip_interiors(gesso_soft *soft)
{
    uint32_t deepest = 0;
    for (uint32_t i = 1; i < soft->clips.count; i++) {
        const gesso_draw_clip *link = &soft->list->clips[i];
        clip_state *state = &soft->clips.items[i];
        if (!pixels_overlap(state->bounds, soft->all_damage)) {
            continue;
        }
        state->own_inner = link->kind == GESSO_CLIP_RECT ? rect_interior(link)
                                                         : shape_interior(soft, link, &soft->clips.items[state->shape]);
        state->inner = pixels_intersection(state->own_inner, soft->clips.items[link->parent].inner);
        deepest = state->depth > deepest ? state->depth : deepest;
    }
    for (int32_t i = 0; i < soft->config.threads; i++) {
        worker *own = soft->workers[i];
        if (!ARRAY_RESERVE(&soft->config.allocator, own->slots, (size_t)deepest + 1)) {
            return false;
        }
        for (; own->slots.count <= deepest; own->slots.count++) {
            memset(&own->slots.items[own->slots.count], 0, sizeof(coverage_slot));
        }
    }
    return true;
}

static void cover_shape(const gesso_soft *soft, worker *own, const tile_area *area, uint32_t index, uint8_t *marks)
{
    const gesso_draw_clip *link = &soft->list->clips[index];
    const clip_state *state = &soft->clips.items[index];
    sink to = {.marks = marks};
    if (link->shape_clip && !pixels_contain(rect_interior(&soft->list->clips[link->shape_clip]), area->box)) {
        uint8_t *spare = own->slots.items[0].bytes; // Depth 0 is no clip, and has no use for its own.
        soft->kernels->cover_rect(area, &soft->list->clips[link->shape_clip], NULL, spare);
        to.coverage = spare;
    }
    if (state->primitive_count > 0 && !to.coverage) {
        const primitive *first = &state->owner->primitives.items[state->first_primitive];
        to.is_first = is_quad(first) && pixels_contain(first->box, area->box);
    }
    if (!to.is_first) {
        memset(marks + tile_offset(area, area->left, area->box.top), 0,
               (size_t)(area->box.bottom - area->box.top) * TILE_PITCH);
    }
    for (uint32_t i = 0; i < state->primitive_count; i++, to.is_first = false) {
        const primitive *shape = &state->owner->primitives.items[state->first_primitive + i];
        tile_area part = {area->left, area->top, pixels_intersection(shape->box, area->box)};
        if (!pixels_are_empty(part.box)) {
            to.cutoff = cutoff_of(state, i);
            draw_primitive(soft, own, &part, &to, state->owner, shape);
        }
    }
}

static void fill_slot(const gesso_soft *soft, worker *own, const tile_area *whole, coverage_slot *slot)
{
    const gesso_draw_clip *link = &soft->list->clips[slot->link];
    const clip_state *state = &soft->clips.items[slot->link];
    const uint8_t *parent = slot[-1].factors;
    tile_area area = {whole->left, whole->top, pixels_intersection(whole->box, state->bounds)};
    if (pixels_contain(state->own_inner, area.box)) {
        slot->factors = parent;
        return;
    }
    slot->factors = slot->bytes;
    if (link->kind == GESSO_CLIP_RECT) {
        soft->kernels->cover_rect(&area, link, parent, slot->bytes);
        return;
    }
    const clip_state *first = &soft->clips.items[state->shape];
    const uint8_t *marks = first->is_shared ? own->shared.bytes : slot->bytes;
    if (!first->is_shared) {
        cover_shape(soft, own, &area, state->shape, slot->bytes);
    } else if (own->shared.link != state->shape) {
        const tile_area all = {whole->left, whole->top, pixels_intersection(whole->box, first->shape_bounds)};
        cover_shape(soft, own, &all, state->shape, own->shared.bytes);
        own->shared.link = state->shape;
    }
    if (parent || link->flags & GESSO_CLIP_INVERT || first->is_shared) {
        soft->kernels->intersect(&area, marks, parent, link->flags & GESSO_CLIP_INVERT, slot->bytes);
    }
}

// Items come in tree order, so keeping one chain, a slot a depth, works out each link once in a tile.
const uint8_t *gesso__clip_coverage(const gesso_soft *soft, worker *own, const tile_area *whole, uint32_t link)
{
    coverage_slot *slots = own->slots.items;
    uint32_t depth = soft->clips.items[link].depth;
    uint32_t kept = depth;
    for (; kept >= own->slots_filled || slots[kept].link != link; kept--) {
        slots[kept].link = link;
        link = soft->list->clips[link].parent;
    }
    while (kept < depth) {
        fill_slot(soft, own, whole, &slots[++kept]);
        own->slots_filled = kept + 1;
    }
    return slots[depth].factors;
}
