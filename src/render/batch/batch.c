// Puts each item into a call that has room for its textures, and that nothing under it comes after.
#include "base/list_check.h"
#include "render/batch/batcher.h"

// How many calls back an item looks for one to join.
enum { REACH = 32 };

gesso_batcher_config gesso_batcher_config_default(void)
{
    return (gesso_batcher_config){
        .marker = MARKER_OF(gesso_batcher_config), .texture_slots = 12, .host_materials = true, .dual_source = true};
}

gesso_batcher *gesso_batcher_create(const gesso_batcher_config *config)
{
    gesso_batcher_config chosen = config ? *config : gesso_batcher_config_default();
    if (chosen.marker != MARKER_OF(gesso_batcher_config) || chosen.texture_slots < GESSO_BATCH_MIN_SLOTS ||
        chosen.texture_slots > GESSO_BATCH_MAX_SLOTS) {
        return NULL;
    }
    gesso_batcher *batcher = gesso__alloc(&chosen.allocator, 1, sizeof *batcher);
    if (batcher) {
        *batcher = (gesso_batcher){.config = chosen, .error = ""};
    }
    return batcher;
}

void gesso_batcher_destroy(gesso_batcher *batcher)
{
    if (!batcher) {
        return;
    }
    const gesso_allocator allocator = batcher->config.allocator;
    const void *blocks[] = {batcher->calls.items,  batcher->entries.items, batcher->clips.items,
                            batcher->chains.items, batcher->owners.items,  batcher->owner_by_item.items,
                            batcher->placed.items, batcher->grid,          batcher};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        gesso__free(&allocator, blocks[i]);
    }
}

const char *gesso_batcher_error(const gesso_batcher *batcher)
{
    return batcher ? batcher->error : "";
}

static void find_item_textures(const gesso_draw_list *list, const gesso_draw_item *item, texture_set *set)
{
    set->count = 0;
    add_texture(set, item->texture);
    if (item->material) {
        const gesso_draw_material *material = &list->materials[item->material];
        add_texture(set, material->face.texture);
        add_texture(set, material->outline.texture);
        add_texture(set, material->flags & GESSO_PAINT_BEVEL ? material->bump_texture : 0);
    }
}

static bool blends_alike(const gesso_batcher *batcher, const gesso_batch_call *call, const call_needs *needed)
{
    return batcher->config.dual_source || call->multiplies == needed->multiplies;
}

// How many more slots the call would use with these textures, or UINT32_MAX if it cannot take them.
static uint32_t cost_of_joining(const gesso_batcher *batcher, const gesso_batch_call *call, const call_needs *needed)
{
    uint32_t missing = 0;
    for (uint32_t i = 0; i < needed->textures.count; i++) {
        missing += !holds_texture(call->textures, call->texture_count, needed->textures.indices[i]);
    }
    bool fits = !call->host_material && blends_alike(batcher, call, needed) &&
                call->texture_count + missing <= (uint32_t)batcher->config.texture_slots;
    return fits ? missing : UINT32_MAX;
}

// Of the calls from `first` on, the earliest that needs the fewest more slots. If none will do, the next to be made.
static uint32_t best_call(const gesso_batcher *batcher, uint32_t first, const call_needs *needed)
{
    uint32_t count = batcher->calls.count;
    uint32_t best = count;
    uint32_t least = UINT32_MAX;
    for (uint32_t i = count - first > REACH ? count - REACH : first; i < count && least > 0; i++) {
        uint32_t cost = cost_of_joining(batcher, &batcher->calls.items[i], needed);
        best = cost < least ? i : best;
        least = cost < least ? cost : least;
    }
    return best;
}

static bool join(gesso_batcher *batcher, placed_entry placed, const call_needs *needed)
{
    gesso_batch_call *call = &batcher->calls.items[placed.call];
    for (uint32_t i = 0; i < needed->textures.count; i++) {
        if (!holds_texture(call->textures, call->texture_count, needed->textures.indices[i])) {
            call->textures[call->texture_count++] = needed->textures.indices[i];
        }
    }
    call->entry_count++;
    call->multiplies |= needed->multiplies;
    return ARRAY_PUSH(&batcher->config.allocator, batcher->placed, placed);
}

// `first_on_target` is the index that the first call to the same page, or to the screen, has or will have.
static bool open_call(gesso_batcher *batcher, uint32_t first_on_target, uint32_t page, uint32_t host_material,
                      const call_needs *needed)
{
    gesso_batch_call call = {.page = page, .reason = GESSO_BATCH_NEW_TARGET, .host_material = host_material};
    if (batcher->calls.count > first_on_target) {
        const gesso_batch_call *last = &batcher->calls.items[batcher->calls.count - 1];
        call.reason = blends_alike(batcher, last, needed) ? GESSO_BATCH_TEXTURE_SLOTS : GESSO_BATCH_BLENDING;
        call.reason = host_material || last->host_material ? GESSO_BATCH_HOST_MATERIAL : call.reason;
    }
    return ARRAY_PUSH(&batcher->config.allocator, batcher->calls, call);
}

// Coverage comes out the same in any order, so a shape's items may join any call to their page.
static bool place_shapes(gesso_batcher *batcher)
{
    const gesso_draw_list *list = batcher->list;
    uint32_t first_on_page = 0;
    uint32_t page = 0;
    for (uint32_t link = 1; link < list->clip_count; link++) {
        const gesso_batch_clip *clip = &batcher->clips.items[link];
        if (batcher->owners.items[link] != link || pixels_are_empty(clip->area)) {
            continue;
        }
        first_on_page = clip->page == page ? first_on_page : batcher->calls.count;
        page = clip->page;
        for (uint32_t i = 0; i < list->clips[link].item_count; i++) {
            uint32_t item = list->clips[link].first_item + i;
            call_needs needed;
            needed.multiplies = false;
            find_item_textures(list, &list->items[item], &needed.textures);
            uint32_t call = best_call(batcher, first_on_page, &needed);
            if ((call == batcher->calls.count && !open_call(batcher, first_on_page, page, 0, &needed)) ||
                !join(batcher, (placed_entry){{item, link}, call}, &needed)) {
                return false;
            }
        }
    }
    return true;
}

static bool place_item(gesso_batcher *batcher, uint32_t first_call, uint32_t index, gesso_pixel_box box)
{
    const gesso_draw_item *item = &batcher->list->items[index];
    call_needs needed;
    needed.multiplies = item->flags & GESSO_ITEM_MULTIPLY;
    find_item_textures(batcher->list, item, &needed.textures);
    gesso__add_chain_textures(batcher, item->clip, &needed.textures);
    uint32_t host_material = batcher->config.host_materials ? item->host_material : 0;
    uint32_t count = batcher->calls.count;
    uint32_t earliest = first_call + (count > first_call + 1 ? gesso__last_overlap(batcher->grid, box) : 0);
    uint32_t call = host_material ? count : best_call(batcher, earliest, &needed);
    if (call == count && (!open_call(batcher, first_call, 0, host_material, &needed) ||
                          (call == first_call + 1 && !gesso__start_overlaps(batcher)))) {
        return false;
    }
    if (call > first_call) {
        gesso__note_overlap(batcher->grid, box, call - first_call);
    }
    return join(batcher, (placed_entry){{index, 0}, call}, &needed);
}

// Most screens are one call, to which an item can be added at once if it needs only what the call has.
static bool fits_only_call(const gesso_batcher *batcher, const gesso_batch_call *call, const gesso_draw_item *item)
{
    return !(item->material | item->host_material | call->host_material | batcher->chains.items[item->clip]) &&
           call->multiplies == ((item->flags & GESSO_ITEM_MULTIPLY) != 0) &&
           holds_texture(call->textures, call->texture_count, item->texture);
}

static bool place_items(gesso_batcher *batcher)
{
    const gesso_draw_list *list = batcher->list;
    uint32_t first_call = batcher->calls.count;
    if (!ARRAY_RESERVE(&batcher->config.allocator, batcher->placed, (size_t)batcher->placed.count + list->item_count)) {
        return false;
    }
    for (uint32_t i = 0; i < list->item_count; i++) {
        gesso_pixel_box box = shown_box(batcher, &list->items[i]);
        if (pixels_are_empty(box)) {
            continue;
        }
        if (batcher->calls.count == first_call + 1 &&
            fits_only_call(batcher, &batcher->calls.items[first_call], &list->items[i])) {
            batcher->calls.items[first_call].entry_count++;
            batcher->placed.items[batcher->placed.count++] = (placed_entry){{i, 0}, first_call};
        } else if (!place_item(batcher, first_call, i, box)) {
            return false;
        }
    }
    return true;
}

static bool sort_by_call(gesso_batcher *batcher)
{
    if (!ARRAY_RESERVE(&batcher->config.allocator, batcher->entries, batcher->placed.count)) {
        return false;
    }
    uint32_t first = 0;
    for (uint32_t i = 0; i < batcher->calls.count; i++) {
        gesso_batch_call *call = &batcher->calls.items[i];
        call->first_entry = first;
        first += call->entry_count;
        call->entry_count = 0;
    }
    const placed_entry *placed = batcher->placed.items;
    for (uint32_t i = 0, count = batcher->placed.count; i < count;) {
        uint32_t number = placed[i].call;
        gesso_batch_call *call = &batcher->calls.items[number];
        gesso_batch_entry *entries = batcher->entries.items + call->first_entry;
        uint32_t filled = call->entry_count;
        for (; i < count && placed[i].call == number; i++) {
            entries[filled++] = placed[i].entry;
        }
        call->entry_count = filled;
    }
    return true;
}

static const char *check(const gesso_draw_list *list, const gesso_batch_plan *plan)
{
    const char *fault = plan ? gesso__check_list(list) : "`plan` is null";
    for (uint32_t i = 0; !fault && i < list->item_count; i++) {
        if (!gesso__item_is_valid(list, &list->items[i])) {
            fault = "an item in the draw list has an index that is outside its table, or names an empty texture slot";
        }
    }
    return fault;
}

gesso_result gesso_batcher_plan(gesso_batcher *batcher, const gesso_draw_list *list, gesso_batch_plan *plan)
{
    if (plan) {
        *plan = (gesso_batch_plan){0};
    }
    if (!batcher) {
        return GESSO_ERROR_BAD_ARGUMENT;
    }
    const char *fault = check(list, plan);
    if (fault) {
        batcher->error = fault;
        return GESSO_ERROR_BAD_ARGUMENT;
    }
    batcher->list = list;
    batcher->calls.count = batcher->placed.count = 0;
    bool has_memory = gesso__plan_clips(batcher) && place_shapes(batcher);
    uint32_t layer_call_count = batcher->calls.count;
    if (!has_memory || !place_items(batcher) || !sort_by_call(batcher)) {
        batcher->error = "out of memory";
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    *plan = (gesso_batch_plan){.calls = batcher->calls.items,
                               .entries = batcher->entries.items,
                               .clips = batcher->clips.items,
                               .call_count = batcher->calls.count,
                               .layer_call_count = layer_call_count,
                               .entry_count = batcher->placed.count,
                               .clip_count = batcher->clips.count,
                               .layer_count = batcher->layer_count,
                               .page_count = batcher->page_count};
    return GESSO_OK;
}
