// Cuts the list into slices, so that threads can share its set-up and each slice stays in the cache meanwhile.
#include "render/soft/renderer.h"

enum {
    MAX_SLICES = 64,
    MOST_ITEMS = 4096, // In a slice, while there can be more slices.
    FEWEST_ITEMS = 8,
    SLICES_A_THREAD = 3,
    FEWEST_SHARED_TILES = 16,
};

// A small file can stack enough layers to take hours.
static const uint64_t LARGEST_AREA = (uint64_t)1 << 33;

static void *refuse(void *user, void *block, size_t size)
{
    (void)user;
    (void)block;
    (void)size;
    return NULL;
}

static bool cut_list(gesso_soft *soft)
{
    const int32_t items = (int32_t)(soft->list->item_count / FEWEST_ITEMS);
    int32_t count = soft->config.threads > 1 ? min_int(soft->config.threads * SLICES_A_THREAD, items) : 0;
    soft->slice_count = (uint32_t)min_int(max_int(count, items / (MOST_ITEMS / FEWEST_ITEMS) + 1), MAX_SLICES);
    if (!ARRAY_RESERVE(&soft->config.allocator, soft->slices, soft->slice_count)) {
        return false;
    }
    while (soft->slices.count < soft->slice_count) {
        soft->slices.items[soft->slices.count++] = (slice){0};
    }
    return true;
}

static index_range share_of(const gesso_soft *soft, uint32_t index, uint64_t total)
{
    return (index_range){(uint32_t)(total * index / soft->slice_count),
                         (uint32_t)(total * (index + 1) / soft->slice_count)};
}

static gesso_result set_up(gesso_soft *soft, uint32_t index, bool is_alone)
{
    static const gesso_allocator no_memory = {refuse, NULL};
    slice *into = &soft->slices.items[index];
    into->is_alone = is_alone;
    into->allocator = is_alone ? &soft->config.allocator : &no_memory;
    gesso_result result = gesso__set_up_slice(soft, into, share_of(soft, index, soft->list->item_count),
                                              share_of(soft, index, soft->clips.count));
    into->area = 0;
    for (uint32_t i = 0; result == GESSO_OK && i < into->primitives.count; i++) {
        gesso_pixel_box box = into->primitives.items[i].box;
        into->area += (uint64_t)(box.right - box.left) * (uint64_t)(box.bottom - box.top);
    }
    return result;
}

static bool sort(const gesso_soft *soft, worker *own, slice *of)
{
    return gesso__simplify_primitives(soft, own, of) && gesso__bin_entries(soft, own, of);
}

static void try_slice(gesso_soft *soft, worker *own, uint32_t index)
{
    slice *each = &soft->slices.items[index];
    each->is_done = set_up(soft, index, false) == GESSO_OK && sort(soft, own, each);
}

// Any thread may get any tile, and in the next frame any slice.
static bool reserve_scratch(gesso_soft *soft)
{
    size_t layers = 1;
    for (uint32_t i = 0; i < soft->slice_count; i++) {
        layers += soft->slices.items[i].fullest_bin;
    }
    for (int32_t i = 0; i < soft->config.threads; i++) {
        if (!ARRAY_RESERVE(&soft->config.allocator, soft->workers[i]->layers, layers) ||
            !ARRAY_RESERVE(&soft->config.allocator, soft->workers[i]->entries, soft->workers[0]->entries.capacity)) {
            return false;
        }
    }
    return true;
}

gesso_result gesso__prepare_slices(gesso_soft *soft)
{
    if (!cut_list(soft)) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    for (int32_t i = 0; i < soft->config.threads; i++) {
        gesso__make_room_for_regions(&soft->workers[i]->regions);
    }
    slice *slices = soft->slices.items;
    gesso__run_tasks(soft, try_slice, soft->slice_count, soft->damaged.count < FEWEST_SHARED_TILES ? MAX_SLICES : 1);
    uint64_t area = 0;
    for (uint32_t i = 0; i < soft->slice_count; i++) {
        gesso_result result = slices[i].is_done ? GESSO_OK : set_up(soft, i, true);
        area += slices[i].area;
        if (result != GESSO_OK || area > LARGEST_AREA) {
            return result == GESSO_OK ? GESSO_ERROR_LIMIT : result;
        }
    }
    bool has_memory = gesso__prepare_bands(soft);
    for (uint32_t i = 0; i < soft->slice_count && has_memory; i++) {
        has_memory = slices[i].is_done || sort(soft, soft->workers[0], &slices[i]);
    }
    return has_memory && reserve_scratch(soft) ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY;
}

void gesso__free_slices(gesso_soft *soft)
{
    for (uint32_t i = 0; i < soft->slices.count; i++) {
        const slice *each = &soft->slices.items[i];
        const void *blocks[] = {each->primitives.items, each->polygons.items,  each->edges.items,
                                each->cutoffs.items,    each->stamps.items,    each->glyphs.items,
                                each->patterns.items,   each->boxes.items,     each->finishes.items,
                                each->binned.items,     each->bin_starts.items};
        for (size_t block = 0; block < COUNT_OF(blocks); block++) {
            gesso__free(&soft->config.allocator, blocks[block]);
        }
    }
    gesso__free(&soft->config.allocator, soft->slices.items);
}
