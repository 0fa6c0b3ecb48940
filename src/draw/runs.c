#include "draw/runs.h"

#include "draw/items.h"
#include "draw/place.h"

run_start gesso__start_run(const unit_walk *walk, const draw_scope *scope, const tree_node *node, gesso_vec2 at)
{
    drawing *state = walk->state;
    run_start start = {state->now.items.count, state->spoilers};
    state->runs.items[node->branch] = (subtree_run){.at = at,
                                                    .scale = scope->space->scale,
                                                    .groups = scope->groups,
                                                    .era = state->era,
                                                    .pixel_perfect = scope->pixel_perfect};
    if (scope->pixel_perfect || !scope->space->upright) {
        spoil_runs(walk);
    }
    return start;
}

void gesso__end_run(const unit_walk *walk, tree_node *node, run_start start)
{
    const drawing *state = walk->state;
    subtree_run *run = &state->runs.items[node->branch];
    run->count = state->now.items.count - start.item;
    run->first_node = run->count ? (uint32_t)state->now.items.items[start.item].node.id : 0;
    node->flags &= ~NODE_AS_LISTED;
    node->flags |= state->spoilers == start.spoilers ? NODE_AS_LISTED : 0U;
}

static bool still_holds(const drawing *state, const subtree_run *run, const draw_scope *scope, gesso_vec2 at)
{
    return run->era == state->era && same_point(run->at, at) && same_point(run->scale, scope->space->scale) &&
           run->groups.alpha == scope->groups.alpha && run->groups.grayscale == scope->groups.grayscale &&
           scope->space->upright && !scope->pixel_perfect;
}

static span_change change_of(const drawing *state, const draw_scope *scope, const gesso_draw_item *old)
{
    if (!same_transforms(state, scope->space->transform, old->transform)) {
        return SPAN_MOVED;
    }
    bool is_cut_alike = !state->has_viewports && same_pixels(&state->now.clips.items[scope->clip].bounds,
                                                             &state->before.clips.items[old->clip].bounds);
    return is_cut_alike ? SPAN_STILL : SPAN_OTHER;
}

// Runs that follow each other in both lists, as the rows of a list do, are one span.
static kept_span *span_for(const unit_walk *walk, const draw_scope *scope, uint32_t origin)
{
    drawing *state = walk->state;
    const gesso_draw_item *old = &state->before.items.items[origin];
    uint32_t first = state->now.items.count;
    if (state->spans.count > 0) {
        kept_span *last = &state->spans.items[state->spans.count - 1];
        if (last->first + last->count == first && last->origin + last->count == origin &&
            last->transform == scope->space->transform && last->clip == scope->clip &&
            old[-1].transform == old->transform && old[-1].clip == old->clip) {
            return last;
        }
    }
    if (!ARRAY_RESERVE(&walk->ui->allocator, state->spans, (size_t)state->spans.count + 1)) {
        return NULL;
    }
    kept_span *span = &state->spans.items[state->spans.count++];
    *span = (kept_span){first,
                        origin,
                        0,
                        scope->space->transform,
                        scope->clip,
                        change_of(state, scope, old),
                        .bounds = BOX_EMPTY,
                        .old_bounds = BOX_EMPTY};
    return span;
}

// Fits copies that lie past the list's end to their new place. False if one of them has gone out of view.
static bool place_copies(const unit_walk *walk, const draw_scope *scope, kept_span *span, uint32_t count)
{
    const drawing *state = walk->state;
    const gesso_draw_item *old = state->before.items.items + span->origin + span->count;
    mesh_piece *const *pieces = state->before.pieces.items + span->origin + span->count;
    gesso_draw_item *items = state->now.items.items + state->now.items.count;
    const upright_view view = upright_view_of(walk, scope->space, scope->clip);
    box_hull hull = hull_of_box(&span->bounds);
    box_hull old_hull = hull_of_box(&span->old_bounds);
    for (uint32_t i = 0; i < count; i++) {
        gesso_vec2 offset = pieces[i]->snaps ? offset_of(scope->space, pieces[i], pieces[i]->at) : old[i].offset;
        quartet bounds;
        if (!bound_piece(&view, pieces[i], offset, &bounds)) {
            return false;
        }
        items[i].offset = offset;
        quartet_to_pixels(bounds, &items[i].bounds);
        hull = hull_with(hull, bounds);
        old_hull = hull_with(old_hull, quartet_of_pixels(&old[i].bounds));
    }
    span->bounds = box_of_hull(hull);
    span->old_bounds = box_of_hull(old_hull);
    return true;
}

// Makes the copies part of the list.
static void adopt_copies(const unit_walk *walk, kept_span *span, uint32_t count)
{
    drawing *state = walk->state;
    const uint32_t first = state->now.items.count;
    const gesso_draw_item *old = state->before.items.items + span->origin + span->count;
    mesh_piece *const *old_pieces = state->before.pieces.items + span->origin + span->count;
    gesso_draw_item *items = state->now.items.items + first;
    mesh_piece **pieces = state->now.pieces.items + first;
    const uint32_t transform = span->transform;
    const uint32_t clip = span->clip;
    const uint32_t news = span->change == SPAN_MOVED ? GESSO_ITEM_CHANGED : 0U;
    const uint64_t pass = state->meshes.pass;
    uint32_t meshes = 0;
    for (uint32_t i = 0; i < count; i++) {
        items[i].transform = transform;
        items[i].clip = clip;
        items[i].flags = (old[i].flags & ~(uint32_t)ITEM_NEWS) | news;
        mesh_piece *piece = pieces[i] = old_pieces[i];
        piece->seen_in = piece->listed_in = pass;
        piece->item = first + i;
        meshes += piece->is_first;
    }
    state->meshes.seen += meshes;
    state->now.items.count += count;
    span->count += count;
}

// How squarely text is seen depends on the camera, which leaves no mark on it.
static void face_camera(const unit_walk *walk, kept_span *span, uint32_t count)
{
    gesso_draw_item *end = walk->state->now.items.items + walk->state->now.items.count;
    for (gesso_draw_item *item = end - count; item < end; item++) {
        float facing = item->material ? gesso__facing_of(walk, node_at(walk->ui, (uint32_t)item->node.id)) : 1;
        span->change = span->change == SPAN_STILL && facing != item->facing ? SPAN_OTHER : span->change;
        item->facing = facing;
    }
}

static bool keep_items(const unit_walk *walk, const draw_scope *scope, const subtree_run *run)
{
    drawing *state = walk->state;
    uint32_t mesh = node_at(walk->ui, run->first_node)->mesh;
    const mesh_piece *first = mesh ? piece_at(&state->meshes, mesh) : NULL;
    if (!first || first->listed_in + 1 != state->meshes.pass || !make_room_for_items(walk, run->count)) {
        return false;
    }
    kept_span *span = span_for(walk, scope, first->item);
    if (!span) {
        return false;
    }
    memcpy(state->now.items.items + state->now.items.count, state->before.items.items + first->item,
           run->count * sizeof(gesso_draw_item));
    if (span->change != SPAN_STILL && !place_copies(walk, scope, span, run->count)) {
        state->spans.count -= span->count == 0;
        return false;
    }
    adopt_copies(walk, span, run->count);
    if (state->has_perspective) {
        face_camera(walk, span, run->count);
    }
    return true;
}

bool gesso__keep_run(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    const subtree_run *run = &walk->state->runs.items[node->branch];
    if (still_holds(walk->state, run, scope, at) && (run->count == 0 || keep_items(walk, scope, run))) {
        return true;
    }
    node->flags &= ~NODE_AS_LISTED;
    return false;
}
