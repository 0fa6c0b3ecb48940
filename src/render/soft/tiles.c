// Draws a tile, leaving out what is hidden. Where there is only one colour, that goes straight to the target.
#include "render/soft/renderer.h"

enum { PRIMITIVES_AHEAD = 4 };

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
    const layer *front, *end;
    gesso_pixel_box exposed; // All that opaque layers do not hide,
    packed_color base;       // which starts as this.
} tile_plan;

// From front to back, until nothing more can show.
static tile_plan find_layers(const gesso_soft *soft, layer *layers, uint32_t bin, gesso_pixel_box exposed)
{
    layer *next = layers;
    for (const slice *owner = soft->slices.items + soft->slice_count; owner-- > soft->slices.items;) {
        const bin_entry *end = owner->binned.items + owner->bin_starts.items[bin + 1];
        for (const bin_entry *entry = owner->binned.items + owner->bin_starts.items[bin]; entry < end; entry++) {
            const primitive *shape = &owner->primitives.items[entry->primitive];
            gesso_pixel_box seen =
                pixels_intersection((gesso_pixel_box){entry->left, entry->top, entry->right, entry->bottom}, exposed);
            if (pixels_are_empty(seen)) {
                continue;
            }
            *next++ = (layer){seen, shape, owner};
            if (!entry->hides) {
                continue;
            }
            gesso_pixel_box cover = pixels_intersection(seen, soft->clips.items[shape->clip].inner);
            exposed = pixels_are_empty(cover) ? exposed : hide(exposed, cover);
            if (pixels_are_empty(exposed)) {
                return (tile_plan){layers, next, exposed, soft->background};
            }
        }
    }
    return (tile_plan){layers, next, exposed, soft->background};
}

static bool is_unclipped(const gesso_soft *soft, const layer *part)
{
    return part->shape->clip == 0 || pixels_contain(soft->clips.items[part->shape->clip].inner, part->box);
}

// Plain colours at the back that fill all that is exposed need be blended only once.
static void fold_base(const gesso_soft *soft, tile_plan *plan)
{
    for (; plan->end > plan->front; plan->end--) {
        const layer *back = plan->end - 1;
        const primitive *shape = back->shape;
        if (shape->level || !is_quad(shape) || !is_unclipped(soft, back)) {
            return;
        }
        if (pixels_are_empty(plan->exposed)) {
            plan->exposed = back->box;
        } else if (!pixels_contain(plan->exposed, back->box) || !pixels_contain(back->box, plan->exposed)) {
            return;
        }
        plan->base = soft->kernels->blend_color(shape->tint, plan->base);
    }
}

// The part of the tile that the layers reach, in whole vectors.
static gesso_pixel_box find_busy(const tile_plan *plan, gesso_pixel_box whole)
{
    if (plan->front == plan->end) {
        return (gesso_pixel_box){0};
    }
    gesso_pixel_box busy = plan->front->box;
    for (const layer *part = plan->front + 1; part < plan->end; part++) {
        busy = pixels_union(busy, part->box);
    }
    busy.left &= -MAX_LANES;
    busy.right = (busy.right + MAX_LANES - 1) & -MAX_LANES;
    return pixels_intersection(busy, whole);
}

// What primitives refer to lies scattered through memory, and waiting for each would take a quarter of the time.
static void fetch_ahead(const layer *part)
{
    const primitive *next = part->shape;
    const slice *owner = part->owner;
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

static void draw_layers(const gesso_soft *soft, worker *own, const tile_plan *plan, const tile_area *busy)
{
    own->slots_filled = 1;
    own->shared.link = 0;
    for (const layer *part = plan->end; part-- > plan->front;) {
        if (part - plan->front >= PRIMITIVES_AHEAD) {
            prefetch(part[-PRIMITIVES_AHEAD].shape, sizeof(primitive));
        }
        if (part > plan->front) {
            fetch_ahead(part - 1);
        }
        sink to = {.colors = &own->colors};
        if (!is_unclipped(soft, part)) {
            to.coverage = gesso__clip_coverage(soft, own, busy, part->shape->clip);
        }
        draw_primitive(soft, own, &(tile_area){busy->left, busy->top, part->box}, &to, part->owner, part->shape);
    }
}

void gesso__draw_tile(gesso_soft *soft, worker *own, uint32_t bin)
{
    const gesso_pixel_box whole = soft->tiles.items[soft->damaged.items[bin]].box;
    const bool draws_over = soft->target->draw_over;
    tile_plan plan = find_layers(soft, own->layers.items, bin, whole);
    if (!draws_over) {
        fold_base(soft, &plan);
    }
    const tile_area busy = {whole.left / TILE_WIDTH * TILE_WIDTH, whole.top / TILE_HEIGHT * TILE_HEIGHT,
                            find_busy(&plan, whole)};
    const tile_area start = {busy.left, busy.top, pixels_intersection(plan.exposed, busy.box)};
    for (const layer *part = plan.end; part > plan.front && plan.end - part < PRIMITIVES_AHEAD; part--) {
        prefetch(part[-1].shape, sizeof(primitive));
    }
    if (draws_over) {
        soft->kernels->load_tile(&start, &soft->output, &own->colors);
    } else {
        soft->kernels->fill_around(whole, busy.box, plan.base, &soft->output);
        soft->kernels->clear_tile(&start, plan.base, &own->colors);
    }
    draw_layers(soft, own, &plan, &busy);
    soft->kernels->store_tile(&busy, &own->colors, &soft->output);
}
