// The context's textures and sprites.
#ifndef GESSO_GRAPHIC_ASSETS_H
#define GESSO_GRAPHIC_ASSETS_H

#include <gesso/draw_list.h>

#include "tree/tree.h"

// An asset's id is its slot, with above that the number of times the slot has been used.
enum { ASSET_SLOT_BITS = 20, ASSET_SLOT_MASK = (1 << ASSET_SLOT_BITS) - 1, LARGEST_TEXTURE = 16384 };

// The start of every asset's record.
typedef struct asset {
    uint32_t next_free;
    uint32_t id; // 0 while the slot is free.
    uint32_t uses;
    uint32_t name;
    uint64_t serial; // Tells which of two is newer.
} asset;

typedef struct texture_asset {
    asset head;
    gesso_texture_info info; // Its pixels are null for a plain colour.
    uint8_t plain[4];
    gesso_pixel_box unpublished; // Texels that have changed since the last draw list.
    uint64_t changed_in_frame;
    bool is_atlas;  // Only texels that nothing shows are ever changed, so a change does no damage.
    bool is_traced; // A mesh may depend on which of its texels are visible.
} texture_asset;

typedef struct sprite_asset {
    asset head;
    gesso_sprite_info info; // With its rect filled in.
    gesso_vec2 texture_size;
    struct traced_outline *traced; // See graphic/outline.h.
} sprite_asset;

typedef struct assets {
    pool textures, sprites;
    uint64_t serial;
    ARRAY(gesso_draw_texture) table; // By slot.
    ARRAY(uint32_t) updated;         // Slots with unpublished texels. It has room for all.
    ARRAY(uint32_t) pins;            // For each region of the glyph atlas, how many meshes show something of it.
    uint64_t changed_materials;      // The material_bit() of each that has changed since the last draw list.
    ARRAY(gesso_vertex) outline;     // Scratch for the vertices of one.
    bool items_stale;                // Items of nodes that have no mark may be out of date.
    uint64_t tracing_work;           // In the update `traced_in`.
    uint32_t traced_in;
} assets;

bool gesso__assets_create(gesso_context *ui);
void gesso__assets_destroy(gesso_context *ui);

// Returns a record of `records` with only its head filled in, or null after reporting why not.
void *gesso__asset_create(gesso_context *ui, pool *records, const char *name);
void gesso__asset_destroy(gesso_context *ui, pool *records, asset *record);
uint32_t gesso__asset_named(const gesso_context *ui, const pool *records, const char *name);

static inline void *find_asset(const pool *records, uint32_t id)
{
    uint32_t slot = id & ASSET_SLOT_MASK;
    asset *record = slot && slot < records->end ? pool_at(records, slot) : NULL;
    return record && record->id == id ? record : NULL;
}

static inline const sprite_asset *find_sprite(const gesso_context *ui, gesso_sprite sprite)
{
    return find_asset(&ui->assets->sprites, sprite.id);
}

// The texture coordinates of a sprite's rect, less an inset.
gesso_box gesso__sprite_uv(const sprite_asset *sprite, gesso_edges inset);

// The part of a rect that a sprite stretched over it covers, without its padding.
gesso_box gesso__sprite_box(const gesso_sprite_info *sprite, gesso_rect rect);

// The texture's slot in the draw list's table: 0, the white one, if it is none or gone.
static inline uint32_t texture_slot(const assets *all, gesso_texture texture)
{
    uint32_t slot = texture.id & ASSET_SLOT_MASK;
    return slot < all->table.count && all->table.items[slot].id == texture.id ? slot : 0;
}

// Materials share these bits, which at worst has a mesh built again for nothing.
static inline uint64_t material_bit(gesso_material material)
{
    return (uint64_t)1 << (material.id & 63);
}

// Fills slot 0 of the table. False when memory runs out.
bool gesso__start_texture_table(gesso_context *ui);

// Gives new versions to the textures that have been updated. Returns whether any is not an atlas.
bool gesso__publish_textures(gesso_context *ui, uint64_t frame);

#endif
