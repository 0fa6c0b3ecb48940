#include "text/engine.h"

#include <hb.h>

#include "tree/marks.h"

bool gesso__text_create(gesso_context *ui)
{
    ui->text = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *ui->text);
    return ui->text != NULL;
}

static void free_layout(const gesso_allocator *allocator, text_layout *layout)
{
    gesso__free(allocator, layout->characters.items);
    gesso__free(allocator, layout->formats.items);
    gesso__free(allocator, layout->runs.items);
    gesso__free(allocator, layout->pieces.items);
    gesso__free(allocator, layout->lines.items);
    gesso__free(allocator, layout->links.items);
    gesso__free(allocator, layout->link_ids.items);
    *layout = (text_layout){.owner = layout->owner};
}

void gesso__text_destroy(gesso_context *ui)
{
    text_engine *engine = ui->text;
    if (!engine) {
        return;
    }
    for (uint32_t i = 0; i < engine->layouts.count; i++) {
        free_layout(&ui->allocator, &engine->layouts.items[i]);
    }
    gesso__free(&ui->allocator, engine->layouts.items);
    gesso__free(&ui->allocator, engine->saved.items);
    gesso__free(&ui->allocator, engine->codes.items);
    gesso__free(&ui->allocator, engine->bidi_types.items);
    gesso__free(&ui->allocator, engine->order.items);
    gesso__free(&ui->allocator, engine->levels.items);
    gesso__free(&ui->allocator, engine->kernings.items);
    hb_buffer_destroy(engine->shaper);
    gesso__free(&ui->allocator, engine);
}

void gesso__trim_layout(gesso_context *ui, text_layout *layout, size_t needed)
{
    const uint32_t always_kept = 4096;
    if (layout->characters.capacity > always_kept && layout->characters.capacity / 8 > needed) {
        free_layout(&ui->allocator, layout);
    }
}

static tree_node *owner_in_view(const gesso_context *ui, const text_layout *layout)
{
    tree_node *owner = find_node(ui, layout->owner);
    return owner && owner->mesh ? owner : NULL;
}

// The search starts at the one lent last, so labels that are only measured all share one that is in the cache.
static uint32_t find_spare_layout(const gesso_context *ui, const text_engine *engine)
{
    uint32_t count = engine->layouts.count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t index = (engine->last_lent + i) % count;
        if (!owner_in_view(ui, &engine->layouts.items[index])) {
            return index;
        }
    }
    return count;
}

uint32_t gesso__lend_layout(gesso_context *ui, gesso_node node)
{
    text_engine *engine = ui->text;
    uint32_t index = find_spare_layout(ui, engine);
    if (index == engine->layouts.count) {
        // Several are added at once, so that few searches go all the way round.
        uint32_t more = index / 4 + 1;
        if (!ARRAY_RESERVE(&ui->allocator, engine->layouts, index + more)) {
            return 0;
        }
        memset(engine->layouts.items + index, 0, more * sizeof(text_layout));
        engine->layouts.count += more;
    }
    text_layout *layout = &engine->layouts.items[index];
    layout->owner = node;
    layout->is_shaped = false;
    layout->next_frame_at = 0;
    engine->last_lent = index;
    return index + 1;
}

void gesso__text_advance(gesso_context *ui, float seconds)
{
    text_engine *engine = ui->text;
    engine->clock += (double)seconds;
    if (engine->next_frame_at == 0 || engine->clock < engine->next_frame_at) {
        return;
    }
    // Each says again when it is next due as its mesh is built.
    engine->next_frame_at = 0;
    for (uint32_t i = 0; i < engine->layouts.count; i++) {
        text_layout *layout = &engine->layouts.items[i];
        tree_node *owner = layout->next_frame_at != 0 ? owner_in_view(ui, layout) : NULL;
        if (owner) {
            gesso__mark_dirty(ui, owner, GESSO_DIRTY_MESH, false);
        }
        layout->next_frame_at = 0;
    }
}

float gesso__seconds_until_text_changes(const gesso_context *ui)
{
    const text_engine *engine = ui->text;
    return engine->next_frame_at == 0 ? INFINITY : max_float((float)(engine->next_frame_at - engine->clock), 0);
}
