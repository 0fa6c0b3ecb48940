#include "draw/materials.h"

#include "graphic/assets.h"

static bool add_entry(gesso_context *ui, material_table *table)
{
    return ARRAY_RESERVE(&ui->allocator, table->entries, table->kept.count + 1) &&
           ARRAY_PUSH(&ui->allocator, table->kept, (kept_material){0}) &&
           ARRAY_PUSH(&ui->allocator, table->entries, (gesso_draw_material){0});
}

uint32_t gesso__keep_material(gesso_context *ui, material_table *table, const field_material *material)
{
    uint32_t vacant = 0;
    for (uint32_t i = 1; i < table->kept.count; i++) {
        kept_material *kept = &table->kept.items[i];
        if (same_material(&kept->source, material)) {
            kept->users++;
            return i;
        }
        vacant = vacant || kept->users ? vacant : i;
    }
    while (!vacant) {
        if (!add_entry(ui, table)) {
            return 0;
        }
        vacant = table->kept.count - 1;
    }
    table->kept.items[vacant] = (kept_material){.users = 1, .source = *material};
    return vacant;
}

// Every way of wrapping that repeats does so within two tiles, and a small offset keeps its precision.
static float moved(float offset, float speed, double seconds)
{
    return offset + (float)fmod(speed * seconds, 2.0);
}

// Returns whether the pattern moves.
static bool place_pattern(gesso_draw_pattern *pattern, uint32_t slot, gesso_vec2 speed, double seconds)
{
    pattern->texture = slot;
    if (!slot || (speed.x == 0 && speed.y == 0)) {
        return false;
    }
    pattern->offset =
        (gesso_vec2){moved(pattern->offset.x, speed.x, seconds), moved(pattern->offset.y, speed.y, seconds)};
    return true;
}

static bool was_updated(const assets *all, uint32_t slot, uint64_t frame)
{
    return slot && POOL_AT(texture_asset, &all->textures, slot)->changed_in_frame == frame;
}

bool gesso__refresh_materials(const gesso_context *ui, material_table *table, uint64_t frame)
{
    const assets *all = ui->assets;
    table->moving = false;
    bool changed = false;
    for (uint32_t i = 1; i < table->kept.count; i++) {
        kept_material *kept = &table->kept.items[i];
        const field_material *source = &kept->source;
        gesso_draw_material entry = source->draw;
        bool face_moves =
            place_pattern(&entry.face, texture_slot(all, source->face_texture), source->face_speed, table->seconds);
        bool outline_moves = place_pattern(&entry.outline, texture_slot(all, source->outline_texture),
                                           source->outline_speed, table->seconds);
        entry.bump_texture = texture_slot(all, source->bump_texture);
        table->moving |= kept->users && (face_moves || outline_moves);
        kept->changed = memcmp((const void *)&entry, (const void *)&table->entries.items[i], sizeof entry) != 0 ||
                        was_updated(all, entry.face.texture, frame) || was_updated(all, entry.outline.texture, frame) ||
                        was_updated(all, entry.bump_texture, frame);
        table->entries.items[i] = entry;
        changed |= kept->changed;
    }
    return changed;
}

void gesso__materials_free(const gesso_allocator *allocator, material_table *table)
{
    gesso__free(allocator, table->kept.items);
    gesso__free(allocator, table->entries.items);
}
