// Sorts primitives into tiles, leaving out what is hidden, and draws a tile.
#include "render/soft/renderer.h"

// What is left of `exposed` once `cover`, a part of it, is hidden; or all of it, if that is not a box.
static gesso_pixel_box hide(gesso_pixel_box exposed, gesso_pixel_box cover)
{
    if (cover.left == exposed.left && cover.right == exposed.right) {
        if (cover.top == exposed.top) {
            exposed.top = cover.bottom;
        } else if (cover.bottom == exposed.bottom) {
            exposed.bottom = cover.top;
        }
    } else if (cover.top == exposed.top && cover.bottom == exposed.bottom) {
        if (cover.left == exposed.left) {
            exposed.left = cover.right;
        } else if (cover.right == exposed.right) {
            exposed.right = cover.left;
        }
    }
    return exposed;
}

static void bin(gesso_soft *soft, uint32_t index)
{
    const primitive *shape = &soft->primitives.items[index];
    gesso_pixel_box range = tiles_under(shape->box);
    bool hides = (shape->flags & (PRIMITIVE_OPAQUE | PRIMITIVE_POLYGON)) == PRIMITIVE_OPAQUE && !shape->finish;
    for (int32_t row = range.top; row < range.bottom; row++) {
        for (int32_t column = range.left; column < range.right; column++) {
            tile *into = &soft->tiles.items[row * soft->columns + column];
            gesso_pixel_box seen = pixels_intersection(shape->box, into->exposed);
            if (pixels_are_empty(seen)) {
                continue;
            }
            int32_t left = column * TILE_WIDTH;
            int32_t top = row * TILE_HEIGHT;
            soft->entries.items[--into->first_entry] =
                (bin_entry){index, (uint8_t)(seen.left - left), (uint8_t)(seen.top - top), (uint8_t)(seen.right - left),
                            (uint8_t)(seen.bottom - top)};
            if (hides) {
                gesso_pixel_box cover = pixels_intersection(seen, soft->clips.items[shape->clip].inner);
                into->exposed = pixels_are_empty(cover) ? into->exposed : hide(into->exposed, cover);
            }
        }
    }
}

// Gives each tile room for every primitive that reaches it.
static bool reserve_entries(gesso_soft *soft)
{
    tile *tiles = soft->tiles.items;
    for (uint32_t i = 0; i < soft->drawn_count; i++) {
        gesso_pixel_box range = tiles_under(soft->primitives.items[i].box);
        for (int32_t row = range.top; row < range.bottom; row++) {
            for (int32_t column = range.left; column < range.right; column++) {
                tiles[row * soft->columns + column].end_entry++;
            }
        }
    }
    uint64_t total = 0;
    for (uint32_t i = 0; i < soft->damaged.count; i++) {
        tile *each = &tiles[soft->damaged.items[i]];
        total += each->end_entry;
        each->first_entry = each->end_entry = (uint32_t)total;
    }
    return total < UINT32_MAX && ARRAY_RESERVE(&soft->config.allocator, soft->entries, total + 1);
}

// From front to back, so that each tile knows what is already hidden.
bool gesso__bin_primitives(gesso_soft *soft)
{
    if (!reserve_entries(soft)) {
        return false;
    }
    for (uint32_t i = soft->drawn_count; i-- > 0;) {
        const primitive *shape = &soft->primitives.items[i];
        if (shape->level || shape->flags & PRIMITIVE_BOX || shape->tint.even != 0 || shape->tint.odd != 0) {
            bin(soft, i);
        }
    }
    return true;
}

// A tile's primitives lie scattered through memory, and waiting for each would take a quarter of the time.
static void fetch_ahead(const gesso_soft *soft, const bin_entry *entry, const bin_entry *end)
{
    if (end - entry > 4) {
        prefetch(&soft->primitives.items[entry[4].primitive], sizeof(primitive));
    }
    const primitive *next = end - entry > 1 ? &soft->primitives.items[entry[1].primitive] : NULL;
    if (next && (next->flags & PRIMITIVE_POLYGON)) {
        prefetch(&soft->polygons.items[next->polygon], sizeof(polygon));
        prefetch(&soft->edges.items[next->first_edge], 4 * sizeof(edge));
    } else if (next && (next->flags & PRIMITIVE_FIELD)) {
        prefetch(&soft->polygons.items[next->polygon], offsetof(polygon, depth));
        prefetch(&soft->glyphs.items[next->glyph], sizeof(field_glyph));
    } else if (next && (next->flags & PRIMITIVE_BOX)) {
        prefetch(&soft->polygons.items[next->polygon], offsetof(polygon, depth));
        prefetch(&soft->boxes.items[next->paint], sizeof(box_paint));
    } else if (next && (next->flags & PRIMITIVE_STAMPS)) {
        prefetch(&soft->stamps.items[next->first_stamp], next->stamp_count * sizeof(stamp));
    }
}

void gesso__draw_tile(gesso_soft *soft, worker *own, uint32_t index)
{
    int32_t number = (int32_t)soft->damaged.items[index];
    const tile *bin = &soft->tiles.items[number];
    if (soft->target->draw_over && bin->first_entry == bin->end_entry) {
        return;
    }
    gesso_pixel_box box = tile_box(soft, number % soft->columns, number / soft->columns);
    const tile_area whole = {box.left, box.top, box};
    tile_area part = {box.left, box.top, bin->exposed};
    if (soft->target->draw_over) {
        soft->kernels->load_tile(&part, &soft->output, own->colors);
    } else {
        soft->kernels->clear_tile(&part, soft->background, own->colors);
    }
    own->slots_filled = 1;
    const bin_entry *end = soft->entries.items + bin->end_entry;
    for (const bin_entry *entry = soft->entries.items + bin->first_entry; entry < end; entry++) {
        fetch_ahead(soft, entry, end);
        const primitive *shape = &soft->primitives.items[entry->primitive];
        part.box = (gesso_pixel_box){box.left + entry->left, box.top + entry->top, box.left + entry->right,
                                     box.top + entry->bottom};
        sink to = {.colors = own->colors};
        if (shape->clip != 0 && !pixels_contain(soft->clips.items[shape->clip].inner, part.box)) {
            to.coverage = gesso__clip_coverage(soft, own, &whole, shape->clip);
        }
        draw_primitive(soft, own, &part, &to, shape);
    }
    soft->kernels->store_tile(&whole, own->colors, &soft->output);
}
