// The software renderer's public functions, and the order of a frame.
#include "render/soft/setup.h"

enum { TILES_A_BATCH = 4 };

gesso_soft_config gesso_soft_config_default(void)
{
    return (gesso_soft_config){.marker = MARKER_OF(gesso_soft_config), .isa = GESSO_ISA_BEST, .threads = 1};
}

gesso_soft_target gesso_soft_target_default(void *pixels, int32_t width, int32_t height)
{
    return (gesso_soft_target){
        .marker = MARKER_OF(gesso_soft_target), .pixels = pixels, .width = width, .height = height};
}

static bool choose_kernels(gesso_soft *soft)
{
    bool any = soft->config.isa == GESSO_ISA_BEST;
    soft->config.isa = any ? GESSO_ISA_NEON : soft->config.isa;
    soft->kernels = gesso__kernels_for(soft->config.isa);
    while (any && !soft->kernels) {
        soft->kernels = gesso__kernels_for(--soft->config.isa);
    }
    return soft->kernels != NULL;
}

static bool create_workers(gesso_soft *soft)
{
    gesso_soft_config *config = &soft->config;
    config->threads = config->threads ? config->threads : gesso__processor_count();
    for (int32_t i = 0; i < config->threads; i++) {
        uint8_t *block = gesso__alloc_zeroed(&config->allocator, 1, sizeof(worker) + CACHE_LINE);
        if (!block) {
            return false;
        }
        soft->workers[i] = first_line(block);
        soft->workers[i]->block = block;
        if (!gesso__start_regions(&soft->workers[i]->regions, &config->allocator)) {
            return false;
        }
    }
    if (config->threads == 1 || config->parallel_for) {
        return true;
    }
    soft->pool = gesso__pool_create(&config->allocator);
    config->parallel_for = gesso__pool_run;
    config->parallel_user = soft->pool;
    return soft->pool != NULL;
}

gesso_soft *gesso_soft_create(const gesso_soft_config *config)
{
    gesso_soft_config chosen = config ? *config : gesso_soft_config_default();
    if (chosen.marker != MARKER_OF(gesso_soft_config) || chosen.threads < 0 || chosen.threads > MAX_THREADS) {
        return NULL;
    }
    gesso_soft *soft = gesso__alloc_zeroed(&chosen.allocator, 1, sizeof *soft);
    if (!soft) {
        return NULL;
    }
    soft->config = chosen;
    soft->error = "";
    if (!choose_kernels(soft) || !create_workers(soft)) {
        gesso_soft_destroy(soft);
        return NULL;
    }
    gesso__fill_channel_values(&soft->channels);
    return soft;
}

void gesso_soft_destroy(gesso_soft *soft)
{
    if (!soft) {
        return;
    }
    const gesso_allocator allocator = soft->config.allocator;
    gesso__pool_destroy(&allocator, soft->pool);
    gesso__free_textures(soft);
    gesso__free_slices(soft);
    for (int32_t i = 0; i < soft->config.threads && soft->workers[i]; i++) {
        const worker *own = soft->workers[i];
        gesso__free(&allocator, own->slots.items);
        gesso__free(&allocator, own->layers.items);
        gesso__free(&allocator, own->entries.items);
        gesso__free(&allocator, own->rows.items);
        gesso__free(&allocator, own->regions.block);
        gesso__free(&allocator, own->block);
    }
    const void *blocks[] = {soft->touched.items, soft->tiles.items,  soft->damaged.items,
                            soft->clips.items,   soft->paints.items, soft};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        gesso__free(&allocator, blocks[i]);
    }
}

int32_t gesso_soft_isa(const gesso_soft *soft)
{
    return soft->config.isa;
}

const char *gesso_soft_error(const gesso_soft *soft)
{
    return soft->error;
}

const gesso_pixel_box *gesso_soft_touched(const gesso_soft *soft, uint32_t *count)
{
    *count = soft->touched.count;
    return soft->touched.items;
}

static void begin_frame(gesso_soft *soft, const gesso_draw_list *list, const gesso_soft_target *target)
{
    soft->list = list;
    soft->target = target;
    soft->screen = (gesso_pixel_box){0, 0, max_int(min_int(list->width, target->width), 0),
                                     max_int(min_int(list->height, target->height), 0)};
    byte_format format = {.swapped = target->order == GESSO_PIXEL_BGRA,
                          .straight = target->straight_alpha,
                          .encoded = list->color_space == GESSO_COLOR_SPACE_LINEAR};
    soft->output =
        (surface){target->pixels, target->stride ? target->stride : (size_t)target->width * 4, .format = format};
    soft->background = pack_color(decode_color(soft, gesso_color_to_bytes(target->background)), COLOR_ONE);
}

static const char *explain(gesso_result result)
{
    switch (result) {
    case GESSO_ERROR_OUT_OF_MEMORY:
        return "out of memory while rendering";
    case GESSO_ERROR_LIMIT:
        return "the boxes round all that is drawn add up to more than the limit of 8,589,934,592 pixels";
    default:
        return "an item in the draw list names a vertex, index, transform, clip, material, style or texture that is "
               "not there";
    }
}

// All that can fail comes before the first pixel is written.
static gesso_result draw_frame(gesso_soft *soft)
{
    if (!gesso__sync_textures(soft) || !gesso__choose_tiles(soft)) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    if (soft->damaged.count == 0) {
        return GESSO_OK;
    }
    if (!gesso__bound_clips(soft) || !gesso__set_up_paints(soft)) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    gesso_result result = gesso__prepare_slices(soft);
    if (result != GESSO_OK) {
        return result;
    }
    if (!gesso__find_clip_interiors(soft)) {
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    gesso__run_tasks(soft, gesso__draw_tile, soft->damaged.count, TILES_A_BATCH);
    return GESSO_OK;
}

gesso_result gesso_soft_render(gesso_soft *soft, const gesso_draw_list *list, const gesso_soft_target *target)
{
    if (!soft) {
        return GESSO_ERROR_BAD_ARGUMENT;
    }
    soft->touched.count = 0;
    const char *fault = gesso__check_list(list);
    fault = fault ? fault : gesso__check_target(target);
    if (fault) {
        soft->error = fault;
        return GESSO_ERROR_BAD_ARGUMENT;
    }
    begin_frame(soft, list, target);
    gesso_result result = draw_frame(soft);
    if (result != GESSO_OK) {
        soft->touched.count = 0;
        soft->error = explain(result);
        return result;
    }
    soft->has_drawn = true;
    soft->last_list = *list;
    soft->last_target = *target;
    return GESSO_OK;
}
