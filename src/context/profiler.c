#include "context/profiler.h"
#include "base/clock.h"

#include <gesso/batch.h>

typedef struct texture_copy {
    uint32_t id, version;
} texture_copy;

typedef struct profiler {
    recorder record; // First, so that the context's pointer to it leads here.
    gesso_frame_profile profile;
    gesso_batcher *batcher;
    uint64_t list_frame;          // Of the last draw list that was looked at.
    ARRAY(texture_copy) textures; // What a renderer that drew it would hold.
    time_t first_second;
} profiler;

static profiler *profiler_of(const gesso_context *ui)
{
    return (profiler *)ui->recorder;
}

// Counted from the profiler's start, since a double cannot hold the date to the nanosecond.
static double time_of_day(void *user)
{
    const profiler *self = user;
    struct timespec now = gesso__now();
    return (double)(now.tv_sec - self->first_second) + (double)now.tv_nsec * 1e-9;
}

static uint64_t new_geometry_bytes(const gesso_draw_list *list)
{
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < list->item_count; i++) {
        const gesso_draw_item *item = &list->items[i];
        if (item->flags & GESSO_ITEM_NEW_GEOMETRY) {
            bytes += item->vertex_count * sizeof *list->vertices + item->index_count * sizeof *list->indices;
        }
    }
    return bytes;
}

static uint64_t new_texel_bytes(const gesso_draw_texture *texture, texture_copy held)
{
    if (!texture->id || texture->host_handle || (texture->id == held.id && texture->version == held.version)) {
        return 0;
    }
    bool is_update = texture->id == held.id && texture->version == held.version + 1;
    gesso_pixel_box box = is_update ? texture->changed : (gesso_pixel_box){0, 0, texture->width, texture->height};
    uint64_t texels = (uint64_t)(box.right - box.left) * (uint64_t)(box.bottom - box.top);
    return texture->format == GESSO_TEXTURE_ALPHA ? texels : 4 * texels;
}

// Does on paper what a renderer would do with the list. False when memory runs out.
static bool follow_list(gesso_context *ui, profiler *self, const gesso_draw_list *list)
{
    gesso_batch_plan plan;
    if (!ARRAY_RESERVE(&ui->allocator, self->textures, list->texture_count) ||
        gesso_batcher_plan(self->batcher, list, &plan) != GESSO_OK) {
        return false;
    }
    while (self->textures.count < list->texture_count) {
        self->textures.items[self->textures.count++] = (texture_copy){0};
    }
    // Slot 0 is white, which takes no texture.
    for (uint32_t i = 1; i < list->texture_count; i++) {
        self->profile.texture_bytes += new_texel_bytes(&list->textures[i], self->textures.items[i]);
        self->textures.items[i] = (texture_copy){list->textures[i].id, list->textures[i].version};
    }
    self->profile.geometry_bytes = new_geometry_bytes(list);
    self->profile.draw_calls = plan.call_count;
    self->list_frame = list->frame;
    return true;
}

static uint64_t amount_of(gesso_work work)
{
    return (uint64_t)work.nodes_measured + work.nodes_arranged + work.meshes_built + work.texts_laid_out;
}

// Of equal causes the earlier stays ahead.
static void rank_cause(gesso_frame_profile *profile, gesso_cause cause)
{
    uint32_t place = profile->cause_count;
    if (place < GESSO_MOST_CAUSES) {
        profile->cause_count++;
    } else if (amount_of(cause.work) > amount_of(profile->causes[--place].work)) {
        add_work(&profile->other_work, profile->causes[place].work);
    } else {
        add_work(&profile->other_work, cause.work);
        return;
    }
    for (; place > 0 && amount_of(cause.work) > amount_of(profile->causes[place - 1].work); place--) {
        profile->causes[place] = profile->causes[place - 1];
    }
    profile->causes[place] = cause;
}

gesso_result gesso__finish_profile(gesso_context *ui)
{
    profiler *self = profiler_of(ui);
    recorder *record = &self->record;
    gesso_frame_profile *profile = &self->profile;
    for (int phase = 0; phase < GESSO_PHASE_COUNT; phase++) {
        profile->seconds[phase] = record->seconds[phase];
        record->seconds[phase] = 0;
    }
    profile->stats = ui->last_stats;
    profile->changed_nodes = record->causes.count;
    profile->cause_count = 0;
    profile->other_work = record->uncaused;
    for (uint32_t i = 0; i < record->causes.count; i++) {
        rank_cause(profile, record->causes.items[i]);
    }
    record->causes.count = 0;
    record->uncaused = (gesso_work){0};
    record->frame++;

    const gesso_draw_list *list = gesso_get_draw_list(ui);
    profile->geometry_bytes = profile->texture_bytes = 0;
    return list->frame == self->list_frame || follow_list(ui, self, list) ? GESSO_OK : gesso__out_of_memory(ui);
}

gesso_profiler_config gesso_profiler_config_default(void)
{
    return (gesso_profiler_config){.marker = MARKER_OF(gesso_profiler_config)};
}

static void free_profiler(gesso_context *ui, profiler *self)
{
    if (self) {
        gesso_batcher_destroy(self->batcher);
        gesso__free(&ui->allocator, self->record.causes.items);
        gesso__free(&ui->allocator, self->record.blames.items);
        gesso__free(&ui->allocator, self->textures.items);
        gesso__free(&ui->allocator, self);
    }
}

gesso_result gesso_profiler_start(gesso_context *ui, const gesso_profiler_config *config)
{
    gesso_profiler_config settings = config ? *config : gesso_profiler_config_default();
    if (settings.marker != MARKER_OF(gesso_profiler_config)) {
        return gesso__fail_unmarked(ui, "profiler_config");
    }
    profiler *self = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *self);
    if (!self) {
        return gesso__out_of_memory(ui);
    }
    if (!settings.clock) {
        settings.clock = time_of_day;
        settings.clock_user = self;
    }
    self->record = (recorder){.config = settings, .frame = 1, .phase = NO_PHASE};
    self->first_second = gesso__now().tv_sec;
    gesso_batcher_config batching = gesso_batcher_config_default();
    batching.allocator = ui->allocator;
    self->batcher = gesso_batcher_create(&batching);
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    if (!self->batcher || (list->frame > 0 && !follow_list(ui, self, list))) {
        free_profiler(ui, self);
        return gesso__out_of_memory(ui);
    }
    self->profile.geometry_bytes = self->profile.texture_bytes = 0;
    gesso_profiler_stop(ui);
    ui->recorder = &self->record;
    forget_moving_family(ui);
    return GESSO_OK;
}

void gesso_profiler_stop(gesso_context *ui)
{
    free_profiler(ui, profiler_of(ui));
    ui->recorder = NULL;
}

const gesso_frame_profile *gesso_last_frame_profile(const gesso_context *ui)
{
    return ui->recorder ? &profiler_of(ui)->profile : NULL;
}

const char *gesso_phase_name(int32_t phase)
{
    static const char *const names[GESSO_PHASE_COUNT] = {"input", "layout", "draw", "damage"};
    return phase >= 0 && phase < GESSO_PHASE_COUNT ? names[phase] : NULL;
}
