// The draw list's table of materials. Meshes that are painted alike share an entry, which keeps its index while used.
#ifndef GESSO_DRAW_MATERIALS_H
#define GESSO_DRAW_MATERIALS_H

#include "graphic/mesh.h"

typedef struct kept_material {
    uint32_t users;
    bool changed; // It looks different from the frame before.
    field_material source;
} kept_material;

typedef struct material_table {
    ARRAY(kept_material) kept;
    ARRAY(gesso_draw_material) entries; // One for each of those.
    double seconds;                     // The clock that patterns move by.
    bool moving;                        // One in use does.
} material_table;

// Adds a user to the material's entry and returns its index, or 0 when memory runs out.
uint32_t gesso__keep_material(gesso_context *ui, material_table *table, const field_material *material);

static inline void drop_material(material_table *table, uint32_t index)
{
    if (index) {
        table->kept.items[index].users--;
    }
}

// Brings the entries up to date with the textures and the clock. Returns whether any has changed.
bool gesso__refresh_materials(const gesso_context *ui, material_table *table, uint64_t frame);

static inline bool material_changed(const material_table *table, uint32_t index)
{
    return index && table->kept.items[index].changed;
}

void gesso__materials_free(const gesso_allocator *allocator, material_table *table);

#endif
