#include "graphic/assets.h"

#include <string.h>

bool gesso__assets_create(gesso_context *ui)
{
    ui->assets = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *ui->assets);
    if (!ui->assets) {
        return false;
    }
    ui->assets->textures.stride = sizeof(texture_asset);
    ui->assets->sprites.stride = sizeof(sprite_asset);
    return gesso__start_texture_table(ui);
}

void gesso__assets_destroy(gesso_context *ui)
{
    assets *all = ui->assets;
    if (!all) {
        return;
    }
    for (uint32_t slot = 1; slot < all->sprites.end; slot++) {
        const asset *record = pool_at(&all->sprites, slot);
        if (record->id) {
            gesso_sprite_destroy(ui, (gesso_sprite){record->id});
        }
    }
    for (uint32_t slot = 1; slot < all->textures.end; slot++) {
        const asset *record = pool_at(&all->textures, slot);
        if (record->id) {
            gesso_texture_destroy(ui, (gesso_texture){record->id});
        }
    }
    gesso__pool_free(&ui->allocator, &all->textures);
    gesso__pool_free(&ui->allocator, &all->sprites);
    gesso__free(&ui->allocator, all->outline.items);
    gesso__free(&ui->allocator, all->table.items);
    gesso__free(&ui->allocator, all->updated.items);
    gesso__free(&ui->allocator, all->pins.items);
    gesso__free(&ui->allocator, all);
}

void *gesso__asset_create(gesso_context *ui, pool *records, const char *name)
{
    if (!records->first_free && records->end > ASSET_SLOT_MASK) {
        gesso__fail(ui, GESSO_ERROR_LIMIT, "a context holds at most %d assets of one kind: destroy some",
                    ASSET_SLOT_MASK);
        return NULL;
    }
    uint32_t kept = 0;
    uint32_t slot =
        gesso__name_keep(&ui->allocator, &ui->names, name, &kept) ? gesso__pool_take(&ui->allocator, records) : 0;
    if (!slot) {
        gesso__name_drop(&ui->allocator, &ui->names, kept);
        gesso__out_of_memory(ui);
        return NULL;
    }
    asset *record = pool_at(records, slot);
    uint32_t uses = record->uses;
    memset(record, 0, records->stride);
    *record =
        (asset){.id = uses << ASSET_SLOT_BITS | slot, .uses = uses + 1, .name = kept, .serial = ++ui->assets->serial};
    return record;
}

void gesso__asset_destroy(gesso_context *ui, pool *records, asset *record)
{
    gesso__name_drop(&ui->allocator, &ui->names, record->name);
    uint32_t slot = record->id & ASSET_SLOT_MASK;
    record->id = 0;
    // A slot that has run out of ids is never used again.
    if (record->uses <= UINT32_MAX >> ASSET_SLOT_BITS) {
        gesso__pool_give_back(records, slot);
    }
}

uint32_t gesso__asset_named(const gesso_context *ui, const pool *records, const char *name)
{
    uint32_t wanted;
    if (!name || !*name || !gesso__name_find(&ui->names, name, strlen(name), &wanted)) {
        return 0;
    }
    const asset *newest = NULL;
    for (uint32_t slot = 1; slot < records->end; slot++) {
        const asset *record = pool_at(records, slot);
        if (record->id && record->name == wanted && (!newest || record->serial > newest->serial)) {
            newest = record;
        }
    }
    return newest ? newest->id : 0;
}
