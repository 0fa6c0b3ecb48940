// Decides how each link's factor is found, and packs the coverage layers into pages.
#include <string.h>

#include "base/list_check.h"
#include "base/style.h"
#include "render/batch/batcher.h"

// Layers are put side by side on shelves, in the order of their links.
typedef struct shelf {
    int32_t x, top, bottom;
} shelf;

void gesso__add_chain_textures(const gesso_batcher *batcher, uint32_t link, texture_set *set)
{
    const gesso_draw_list *list = batcher->list;
    const uint32_t *chains = batcher->chains.items;
    for (link = chains[link]; link; link = chains[list->clips[link].parent]) {
        add_texture(set, list->items[list->clips[link].first_item].texture);
    }
}

// A chain leaves enough slots free for any item, however many masks it has.
static bool take_as_quad(gesso_batcher *batcher, uint32_t index)
{
    const gesso_draw_clip *link = &batcher->list->clips[index];
    if (link->item_count != 1) {
        return false;
    }
    const gesso_draw_item *item = &batcher->list->items[link->first_item];
    if (item->index_count != 0 || item->vertex_count != 4 || item->material != 0 ||
        style_flags(batcher->list, item) & GESSO_STYLE_GRADIENT) {
        return false;
    }
    texture_set above;
    above.count = 0;
    gesso__add_chain_textures(batcher, link->parent, &above);
    if (holds_texture(above.indices, above.count, item->texture)) {
        return true;
    }
    if (above.count + ITEM_TEXTURES >= (uint32_t)batcher->config.texture_slots) {
        return false;
    }
    batcher->chains.items[index] = index;
    return true;
}

static gesso_pixel_box shape_area(const gesso_draw_list *list, const gesso_draw_clip *link, gesso_pixel_box bounds)
{
    gesso_pixel_box area = {0};
    for (uint32_t i = 0; i < link->item_count; i++) {
        gesso_pixel_box box = pixels_intersection(list->items[link->first_item + i].bounds, bounds);
        if (!pixels_are_empty(box)) {
            area = pixels_are_empty(area) ? box : pixels_union(area, box);
        }
    }
    return area;
}

static void place_layer(gesso_batcher *batcher, shelf *last, gesso_batch_clip *clip)
{
    int32_t width = clip->area.right - clip->area.left;
    int32_t height = clip->area.bottom - clip->area.top;
    if (width > batcher->list->width - last->x) {
        *last = (shelf){0, last->bottom, last->bottom};
    }
    if (batcher->page_count == 0 || height > batcher->list->height - last->top) {
        *last = (shelf){0};
        batcher->page_count++;
    }
    clip->page = batcher->page_count - 1;
    clip->x = last->x;
    clip->y = last->top;
    last->x += width;
    last->bottom = max_int(last->bottom, last->top + height);
    batcher->layer_count++;
}

static void mark_used_links(gesso_batcher *batcher)
{
    const gesso_draw_list *list = batcher->list;
    gesso_batch_clip *clips = batcher->clips.items;
    for (uint32_t i = 0; list->clip_count > 1 && i < list->item_count; i++) {
        uint32_t link = list->items[i].clip;
        if (!link || clips[link].method != GESSO_BATCH_UNUSED ||
            pixels_are_empty(shown_box(batcher, &list->items[i]))) {
            continue;
        }
        for (; link && clips[link].method == GESSO_BATCH_UNUSED; link = list->clips[link].parent) {
            clips[link].method = list->clips[link].kind == GESSO_CLIP_RECT ? GESSO_BATCH_RECT : GESSO_BATCH_LAYER;
        }
    }
}

// Any number of links can name a canvas's sprite masks, so those with the same shape share the first one's layer.
// Its `area` gathers their bounds.
static void claim_layer(gesso_batcher *batcher, uint32_t index)
{
    const gesso_draw_clip *links = batcher->list->clips;
    gesso_batch_clip *clips = batcher->clips.items;
    if (links[index].item_count == 0 || pixels_are_empty(clips[index].bounds)) {
        return;
    }
    uint32_t *owner = &batcher->owner_by_item.items[links[index].first_item];
    if (*owner && same_clip_shape(&links[*owner], &links[index])) {
        clips[*owner].area = pixels_union(clips[*owner].area, clips[index].bounds);
    } else {
        *owner = index;
        clips[index].area = clips[index].bounds;
    }
    batcher->owners.items[index] = *owner;
}

static void choose_shape_methods(gesso_batcher *batcher)
{
    const gesso_draw_list *list = batcher->list;
    gesso_batch_clip *clips = batcher->clips.items;
    batcher->chains.items[0] = 0;
    for (uint32_t i = 1; i < batcher->clips.count; i++) {
        batcher->chains.items[i] = batcher->chains.items[list->clips[i].parent];
        batcher->owners.items[i] = 0;
        if (clips[i].method != GESSO_BATCH_LAYER) {
            continue;
        }
        if (take_as_quad(batcher, i)) {
            clips[i].method = GESSO_BATCH_QUAD;
            clips[i].area = shape_area(list, &list->clips[i], clips[i].bounds);
        } else {
            claim_layer(batcher, i);
        }
    }
}

static void place_layers(gesso_batcher *batcher)
{
    gesso_batch_clip *clips = batcher->clips.items;
    shelf last = {0};
    batcher->layer_count = batcher->page_count = 0;
    for (uint32_t i = 1; i < batcher->clips.count; i++) {
        uint32_t owner = batcher->owners.items[i];
        if (owner == i) {
            clips[i].area = shape_area(batcher->list, &batcher->list->clips[i], clips[i].area);
            if (!pixels_are_empty(clips[i].area)) {
                place_layer(batcher, &last, &clips[i]);
            }
        } else if (owner) {
            gesso_pixel_box bounds = clips[i].bounds;
            clips[i] = clips[owner];
            clips[i].bounds = bounds;
        }
    }
}

bool gesso__plan_clips(gesso_batcher *batcher)
{
    const gesso_draw_list *list = batcher->list;
    const gesso_allocator *allocator = &batcher->config.allocator;
    uint32_t count = list->clip_count > 0 ? list->clip_count : 1;
    if (!ARRAY_RESERVE(allocator, batcher->clips, count) || !ARRAY_RESERVE(allocator, batcher->chains, count) ||
        !ARRAY_RESERVE(allocator, batcher->owners, count) ||
        !ARRAY_RESERVE(allocator, batcher->owner_by_item, list->item_count)) {
        return false;
    }
    if (list->item_count > 0) {
        memset(batcher->owner_by_item.items, 0, list->item_count * sizeof(uint32_t));
    }
    batcher->clips.count = count;
    gesso_batch_clip *clips = batcher->clips.items;
    clips[0] = (gesso_batch_clip){.bounds = {0, 0, list->width, list->height}};
    for (uint32_t i = 1; i < count; i++) {
        clips[i] = (gesso_batch_clip){
            .bounds = pixels_intersection(list->clips[i].bounds, clips[list->clips[i].parent].bounds)};
    }
    mark_used_links(batcher);
    choose_shape_methods(batcher);
    place_layers(batcher);
    return true;
}
