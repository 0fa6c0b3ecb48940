// From the items to draw calls: sorting them, joining neighbours, and saying why each call ends.
#include <gesso/context.h>

#include "base/box.h"
#include "base/map.h"
#include "review/order.h"
#include "review/unity_items.h"

typedef struct estimator {
    gesso_context *ui;
    arena memory;
    batch_items items;
    keyed_index *order; // Of the items as they are drawn.
    ARRAY(gesso_unity_call) calls;
} estimator;

const char *gesso_break_reason_name(int32_t reason)
{
    static const char *const names[] = {[GESSO_BREAK_NONE] = "no_breaking",
                                        [GESSO_BREAK_NESTED_CANVAS] = "canvas_injection_index",
                                        [GESSO_BREAK_NOT_COPLANAR] = "not_coplanar_with_canvas",
                                        [GESSO_BREAK_MATERIAL] = "different_material_instance",
                                        [GESSO_BREAK_RECT_CLIPPING] = "different_rect_clipping",
                                        [GESSO_BREAK_CLIP_RECT] = "different_clip_rect",
                                        [GESSO_BREAK_TEXTURE] = "different_texture",
                                        [GESSO_BREAK_UNKNOWN] = "unknown"};
    return (uint32_t)reason < COUNT_OF(names) ? names[reason] : NULL;
}

// Numbers keys from 1 as they first appear. 0 when memory runs out.
static uint32_t number_of(hash_map *numbers, const void *key, size_t size)
{
    map_value *value = gesso__map_put(numbers, key, size);
    if (value && !value->number) {
        value->number = numbers->count;
    }
    return value ? (uint32_t)value->number : 0;
}

// Unity orders materials and textures by ids that it gives out as it runs. First appearance stands in for those.
static bool number_items(estimator *job)
{
    hash_map materials = {.memory = &job->memory};
    hash_map textures = {.memory = &job->memory};
    hash_map kinds = {.memory = &job->memory};
    for (uint32_t i = 0; i < job->items.count; i++) {
        batch_item *item = &job->items.items[i];
        const unity_paint *paint = &item->paint;
        uint32_t canvas = (uint32_t)item->canvas.id;
        uint32_t texture[] = {canvas, paint->texture.id, paint->font.id, paint->is_text_mesh_pro};
        item->texture = number_of(&textures, texture, sizeof texture);
        // Images and legacy text share the default material. TextMeshPro has one for each font and set of sprites.
        uint32_t material[] = {canvas,
                               paint->host_material,
                               paint->is_box,
                               paint->blend,
                               paint->is_gray,
                               paint->is_text_mesh_pro ? item->texture : 0,
                               paint->material.id,
                               (uint32_t)item->role,
                               item->stencil.reference,
                               item->stencil.read_mask,
                               item->stencil.writes_color};
        item->material = number_of(&materials, material, sizeof material);
        struct {
            uint32_t material, texture, out_of_plane;
            rect_clip clip;
        } kind = {item->material, item->texture, item->out_of_plane, item->clip};
        item->kind = number_of(&kinds, &kind, sizeof kind);
        if (!item->texture || !item->material || !item->kind) {
            return false;
        }
    }
    return true;
}

// Sorts the items from `first` up to `end`, which no other canvas comes between, and keys them all by `rank`.
static bool sort_run(estimator *job, uint32_t first, uint32_t end, uint32_t rank)
{
    batch_item *items = job->items.items;
    keyed_index *order = job->order;
    keyed_index *spare = order + job->items.count;
    if (!gesso__find_depths(&job->memory, items + first, end - first)) {
        return false;
    }
    for (uint32_t i = first; i < end; i++) {
        order[i] = (keyed_index){items[i].texture, i};
    }
    gesso__sort_by_key(order + first, spare, end - first);
    for (uint32_t i = first; i < end; i++) {
        const batch_item *item = &items[order[i].index];
        order[i].key = (uint64_t)item->shown.depth << 32 | item->material;
    }
    gesso__sort_by_key(order + first, spare, end - first);
    for (uint32_t i = first; i < end; i++) {
        order[i].key = rank;
    }
    return true;
}

// The draw list has the sorting units in order already. One that shows nothing on the screen comes last.
static uint32_t rank_of_unit(const estimator *job, const hash_map *listed, uint32_t first)
{
    const batch_item *items = job->items.items;
    for (uint32_t i = first; i < job->items.count && items[i].unit == items[first].unit; i++) {
        const map_value *place = gesso__map_find(listed, &items[i].shown.node, sizeof(gesso_node));
        if (place) {
            return (uint32_t)place->number;
        }
    }
    return UINT32_MAX;
}

static bool sort_items(estimator *job)
{
    const gesso_draw_list *list = gesso_get_draw_list(job->ui);
    hash_map listed = {.memory = &job->memory};
    for (uint32_t i = 0; i < list->item_count; i++) {
        if (!(list->items[i].flags & GESSO_ITEM_HIDDEN) &&
            !number_of(&listed, &list->items[i].node, sizeof(gesso_node))) {
            return false;
        }
    }
    const batch_item *items = job->items.items;
    uint32_t count = job->items.count;
    job->order = gesso__arena_alloc(&job->memory, count, 2 * sizeof *job->order);
    if (!job->order) {
        return false;
    }
    for (uint32_t first = 0, end = 0, rank = 0; first < count; first = end) {
        while (end < count && items[end].canvas.id == items[first].canvas.id) {
            end++;
        }
        if (first == 0 || items[first].unit != items[first - 1].unit) {
            rank = rank_of_unit(job, &listed, first);
        }
        if (!sort_run(job, first, end, rank)) {
            return false;
        }
    }
    gesso__sort_by_key(job->order, job->order + count, count);
    return true;
}

static const batch_item *drawn_at(const estimator *job, uint32_t place)
{
    return &job->items.items[job->order[place].index];
}

static int32_t reason_between(const batch_item *last, const batch_item *next)
{
    if (last->out_of_plane || next->out_of_plane) {
        return GESSO_BREAK_NOT_COPLANAR;
    }
    if (last->material != next->material) {
        return GESSO_BREAK_MATERIAL;
    }
    if (last->clip.is_set != next->clip.is_set) {
        return GESSO_BREAK_RECT_CLIPPING;
    }
    if (!same_box(last->clip.box, next->clip.box)) {
        return GESSO_BREAK_CLIP_RECT;
    }
    return last->texture != next->texture ? GESSO_BREAK_TEXTURE : GESSO_BREAK_UNKNOWN;
}

// `latest` holds the last call of each canvas, plus 1.
static bool start_call(estimator *job, hash_map *latest, uint32_t place)
{
    const batch_item *item = drawn_at(job, place);
    map_value *number = gesso__map_put(latest, &item->canvas, sizeof item->canvas);
    if (!number) {
        return false;
    }
    if (number->number) {
        gesso_unity_call *before = &job->calls.items[number->number - 1];
        before->next_node = item->shown.node;
        before->reason = number->number == job->calls.count ? reason_between(drawn_at(job, place - 1), item)
                                                            : GESSO_BREAK_NESTED_CANVAS;
    }
    number->number = job->calls.count + 1;
    return ARRAY_PUSH(gesso_context_allocator(job->ui), job->calls,
                      (gesso_unity_call){.canvas = item->canvas,
                                         .first_item = place,
                                         .role = item->role,
                                         .stencil = item->stencil,
                                         .texture = item->paint.texture,
                                         .font = item->paint.font,
                                         .material = item->paint.material});
}

static bool join_items(estimator *job, gesso_unity_item *drawn)
{
    hash_map latest = {.memory = &job->memory};
    for (uint32_t place = 0; place < job->items.count; place++) {
        const batch_item *item = drawn_at(job, place);
        if ((place == 0 || item->kind != drawn_at(job, place - 1)->kind) && !start_call(job, &latest, place)) {
            return false;
        }
        gesso_unity_call *call = &job->calls.items[job->calls.count - 1];
        call->item_count++;
        call->vertex_count += item->shown.vertex_count;
        call->last_node = item->shown.node;
        drawn[place] = item->shown;
    }
    return true;
}

gesso_result gesso_estimate_unity_calls(gesso_context *ui, gesso_unity_estimate *estimate)
{
    const gesso_allocator *allocator = gesso_context_allocator(ui);
    estimator job = {.ui = ui, .memory.allocator = allocator};
    gesso_unity_item *drawn = NULL;
    gesso_result result = gesso__collect_unity_items(ui, &job.items);
    if (result == GESSO_OK && job.items.count > 0) {
        drawn = gesso__alloc(allocator, job.items.count, sizeof *drawn);
        if (!drawn || !number_items(&job) || !sort_items(&job) || !join_items(&job, drawn)) {
            result = gesso_fail(ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
        }
    }
    *estimate = (gesso_unity_estimate){job.calls.items, drawn, job.calls.count, job.items.count};
    if (result != GESSO_OK) {
        gesso_unity_estimate_free(ui, estimate);
    }
    gesso__free(allocator, job.items.items);
    gesso__arena_free(&job.memory);
    return result;
}

void gesso_unity_estimate_free(gesso_context *ui, gesso_unity_estimate *estimate)
{
    gesso__free(gesso_context_allocator(ui), estimate->calls);
    gesso__free(gesso_context_allocator(ui), estimate->items);
    *estimate = (gesso_unity_estimate){0};
}
