// Draws a tile, leaving out what is hidden. Where there is only one colour, that goes straight to the target.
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

// What there is to do in a tile.
typedef struct tile_plan {
    const layer *back, *end;
    gesso_pixel_box exposed; // All that opaque layers do not hide,
    packed_color base;       // which starts as this.
} tile_plan;

// From front to back, until nothing more can show. The layers are written from `end` down.
static tile_plan find_layers(const gesso_soft *soft, layer *end, uint32_t bin, gesso_pixel_box exposed)
{
    const clip_state *clips = soft->clips.items;
    layer *back = end;
    for (uint16_t index = (uint16_t)soft->slice_count; index-- > 0;) {
        const slice *owner = &soft->slices.items[index];
        const primitive *primitives = owner->primitives.items;
        const bin_entry *last = owner->binned.items + owner->bin_starts.items[bin + 1];
        for (const bin_entry *entry = owner->binned.items + owner->bin_starts.items[bin]; entry < last; entry++) {
            gesso_pixel_box seen = pixels_intersection(box_of_entry(entry), exposed);
            if (pixels_are_empty(seen)) {
                continue;
            }
            const primitive *shape = &primitives[entry->primitive / ENTRY_FLAGS];
            prefetch(shape, sizeof *shape);
            bool is_clipped = entry->clip != 0 && !pixels_contain(clips[entry->clip].inner, seen);
            *--back = (layer){seen, shape, is_clipped ? entry->clip : 0, index, entry->primitive & ENTRY_IS_QUAD};
            if (!(entry->primitive & ENTRY_HIDES)) {
                continue;
            }
            gesso_pixel_box cover = pixels_intersection(seen, clips[entry->clip].inner);
            exposed = pixels_are_empty(cover) ? exposed : hide(exposed, cover);
            if (pixels_are_empty(exposed)) {
                return (tile_plan){back, end, exposed, soft->background};
            }
        }
    }
    return (tile_plan){back, end, exposed, soft->background};
}

// Plain colours at the back that fill all that is exposed need be blended only once.
static void fold_base(const gesso_soft *soft, tile_plan *plan)
{
    for (; plan->back < plan->end; plan->back++) {
        const layer *back = plan->back;
        if (!back->is_quad || back->clip != 0 || back->shape->level) {
            return;
        }
        if (pixels_are_empty(plan->exposed)) {
            plan->exposed = back->box;
        } else if (!pixels_contain(plan->exposed, back->box) || !pixels_contain(back->box, plan->exposed)) {
            return;
        }
        plan->base = soft->kernels->blend_color(back->shape->tint, plan->base);
    }
}

// The part of the tile that the layers reach, in whole vectors. More than a few mostly reach all of it.
static gesso_pixel_box find_busy(const tile_plan *plan, gesso_pixel_box whole)
{
    enum { FEW_LAYERS = 8 };
    if (plan->back == plan->end || plan->end - plan->back > FEW_LAYERS) {
        return plan->back == plan->end ? (gesso_pixel_box){0} : whole;
    }
    gesso_pixel_box busy = plan->back->box;
    for (const layer *part = plan->back + 1; part < plan->end; part++) {
        busy = pixels_union(busy, part->box);
    }
    busy.left -= (busy.left - whole.left) & (MAX_LANES - 1);
    busy.right += (whole.left - busy.right) & (MAX_LANES - 1);
    return pixels_intersection(busy, whole);
}

// What primitives refer to lies scattered through memory, and waiting for each would take a quarter of the time.
static void fetch_ahead(const gesso_soft *soft, const layer *part)
{
    const primitive *next = part->shape;
    const slice *owner = &soft->slices.items[part->slice];
    if (next->flags & PRIMITIVE_POLYGON) {
        prefetch(&owner->polygons.items[next->polygon], sizeof(polygon));
        prefetch(&owner->edges.items[next->first_edge], 4 * sizeof(edge));
    } else if (next->flags & PRIMITIVE_FIELD) {
        prefetch(&owner->polygons.items[next->polygon], offsetof(polygon, depth));
        prefetch(&owner->glyphs.items[next->glyph], sizeof(field_glyph));
    } else if (next->flags & PRIMITIVE_BOX) {
        prefetch(&owner->polygons.items[next->polygon], offsetof(polygon, depth));
        prefetch(&owner->boxes.items[next->paint], sizeof(box_paint));
    } else if (next->flags & PRIMITIVE_STAMPS) {
        prefetch(&owner->stamps.items[next->first_stamp], next->stamp_count * sizeof(stamp));
    }
}

// Where the quads from `part` on end that can be drawn together. They have no clip but the one that it gives.
static const layer *end_of_quads(const layer *part, const layer *end, uint32_t *clip)
{
    for (; part < end && part->is_quad && (part->clip == 0 || *clip == 0 || part->clip == *clip); part++) {
        *clip |= part->clip;
    }
    return part;
}

static void draw_layers(const gesso_soft *soft, worker *own, const tile_plan *plan, const tile_area *busy)
{
    own->slots_filled = 1;
    own->shared.link = 0;
    for (const layer *part = plan->back, *next = NULL; part < plan->end; part = next) {
        uint32_t clip = part->clip;
        next = part->is_quad ? end_of_quads(part, plan->end, &clip) : part + 1;
        if (next < plan->end) {
            fetch_ahead(soft, next);
        }
        const sink to = {&own->colors, .coverage = clip ? gesso__clip_coverage(soft, own, busy, clip) : NULL};
        if (part->is_quad) {
            soft->kernels->draw_quads(busy, &to, part, next);
        } else {
            draw_primitive(soft, own, &(tile_area){busy->left, busy->top, part->box}, &to,
                           &soft->slices.items[part->slice], part->shape);
        }
    }
}

void gesso__draw_tile(gesso_soft *soft, worker *own, uint32_t index)
{
    const gesso_pixel_box whole = soft->tiles.items[soft->damaged.items[index]];
    const gesso_pixel_box place = tiles_under(soft->grid_left, whole);
    const gesso_pixel_box tile = tile_box(soft->grid_left, place.left, place.top);
    const bool draws_over = soft->target->draw_over;
    tile_plan plan =
        find_layers(soft, own->layers.items + own->layers.capacity, bin_at(soft->bins, place.left, place.top), whole);
    if (!draws_over) {
        fold_base(soft, &plan);
    }
    const tile_area busy = {tile.left, tile.top, find_busy(&plan, whole)};
    const tile_area start = {busy.left, busy.top, pixels_intersection(plan.exposed, busy.box)};
    if (draws_over) {
        soft->kernels->load_tile(&start, &soft->output, &own->colors);
    } else {
        soft->kernels->clear_tile(&start, plan.base, &own->colors);
    }
    draw_layers(soft, own, &plan, &busy);
    soft->kernels->store_tile(&(finished_tile){draws_over ? busy.box : whole, busy, &own->colors, plan.base},
                              &soft->output);
}
