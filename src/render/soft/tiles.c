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

static void bin(gesso_soft *soft, uint32_t index, gesso_pixel_box range)
{
    const primitive *shape = &soft->primitives.items[index];
    bool hides = (shape->flags & (PRIMITIVE_OPAQUE | PRIMITIVE_POLYGON)) == PRIMITIVE_OPAQUE;
    for (int32_t row = range.top; row < range.bottom; row++) {
        for (int32_t column = range.left; column < range.right; column++) {
            tile *into = &soft->tiles.items[row * soft->columns + column];
            gesso_pixel_box seen = box_intersection(shape->box, into->exposed);
            if (box_is_empty(seen)) {
                continue;
            }
            int32_t left = column * TILE_WIDTH;
            int32_t top = row * TILE_HEIGHT;
            soft->entries.items[soft->entries.count] = (bin_entry){index,
                                                                   into->first_entry,
                                                                   (uint8_t)(seen.left - left),
                                                                   (uint8_t)(seen.top - top),
                                                                   (uint8_t)(seen.right - left),
                                                                   (uint8_t)(seen.bottom - top)};
            into->first_entry = soft->entries.count++;
            if (hides) {
                gesso_pixel_box cover = box_intersection(seen, soft->clips.items[shape->clip].inner);
                into->exposed = box_is_empty(cover) ? into->exposed : hide(into->exposed, cover);
            }
        }
    }
}

// From front to back, so that each tile knows what is already hidden, and its list comes out back to front.
bool gesso__bin_primitives(gesso_soft *soft)
{
    soft->entries.count = 1;
    for (uint32_t i = soft->drawn_count; i-- > 0;) {
        const primitive *shape = &soft->primitives.items[i];
        if (!shape->level && shape->tint.even == 0 && shape->tint.odd == 0) {
            continue;
        }
        gesso_pixel_box range = tiles_under(shape->box);
        if (!ARRAY_RESERVE(&soft->config.allocator, soft->entries, soft->entries.count + (size_t)box_area(range))) {
            return false;
        }
        bin(soft, i, range);
    }
    return true;
}

void gesso__draw_tile(gesso_soft *soft, worker *own, uint32_t index)
{
    int32_t number = (int32_t)soft->damaged.items[index];
    const tile *bin = &soft->tiles.items[number];
    if (soft->target->draw_over && bin->first_entry == 0) {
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
    for (uint32_t next = bin->first_entry; next != 0;) {
        const bin_entry *entry = &soft->entries.items[next];
        const primitive *shape = &soft->primitives.items[entry->primitive];
        next = entry->next;
        part.box = (gesso_pixel_box){box.left + entry->left, box.top + entry->top, box.left + entry->right,
                                     box.top + entry->bottom};
        sink to = {.colors = own->colors};
        if (shape->clip != 0 && !box_contains(soft->clips.items[shape->clip].inner, part.box)) {
            to.coverage = gesso__clip_coverage(soft, own, &whole, shape->clip);
        }
        draw_primitive(soft, &part, &to, shape);
    }
    soft->kernels->store_tile(&whole, own->colors, &soft->output);
}
