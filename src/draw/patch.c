// Changing the items of single graphics where they stand in the list, with no walk.
#include <gesso/clip.h>

#include "base/inline.h"
#include "draw/items.h"
#include "draw/place.h"
#include "tree/children.h"

// Where some of many keep leaving the view, patching the others first is wasted. So a failure is followed by a rest.
enum { FRAMES_OF_REST = 8 };

// What the last walk handed to a graphic, pieced together from its item and from the run of its parent, or its own.
typedef struct patch_site {
    uint32_t parent, transform, clip;
    const unit_walk *walk;
    draw_scope scope;
    gesso_rect parent_rect;
    gesso_vec2 parent_at;
    bool has_own_space;
    bool only_shifts; // Moving a graphic here changes nothing but its items' offsets and bounds.
    upright_view view;
} patch_site;

NEVER_INLINE void find_site(const gesso_context *ui, const tree_node *node, const tree_node *parent,
                            const gesso_draw_item *item, patch_site *site)
{
    const drawing *state = ui->drawing;
    const subtree_run *run = &state->runs.items[parent->branch];
    const draw_space *space = &state->spaces.items[item->transform];
    site->parent = parent->index;
    site->transform = item->transform;
    site->clip = item->clip;
    site->has_own_space = space->node == node->index && node != parent;
    const draw_space *outer = site->has_own_space ? &state->spaces.items[space->outer] : space;
    site->walk = &state->walks.items[space->unit];
    site->scope =
        (draw_scope){outer, BOX_EVERYTHING, BOX_EVERYTHING, run->groups, run->pixel_perfect, .clip = item->clip};
    site->parent_rect = rect_of(parent);
    site->parent_at = run->at;
    site->only_shifts = !site->has_own_space && space->upright && !run->pixel_perfect;
    site->view = upright_view_of(site->walk, space, item->clip);
}

// Gives false, having changed nothing, if the piece goes out of view.
static inline bool shift_item(drawing *state, const patch_site *site, mesh_piece *piece, gesso_draw_item *item,
                              gesso_vec2 at, box_hull *hull)
{
    gesso_vec2 offset = offset_of(site->scope.space, piece, at);
    quartet bounds;
    if (!bound_piece(&site->view, piece, offset, &bounds)) {
        return false;
    }
    piece->at = at;
    if (offset.x != item->offset.x || offset.y != item->offset.y) {
        gesso_pixel_box old = item->bounds;
        *hull = hull_with(hull_with(*hull, quartet_of_pixels(&item->bounds)), bounds);
        item->offset = offset;
        quartet_to_pixels(bounds, &item->bounds);
        item->flags |= GESSO_ITEM_CHANGED;
        if (!state->many_patches) {
            gesso__damage_move(state, old, item->bounds);
        }
    }
    return true;
}

static uint32_t count_pieces(const geometry *store, const mesh_piece *piece)
{
    uint32_t count = 0;
    for (; piece; piece = next_piece(store, piece)) {
        count++;
    }
    return count;
}

// Moves a graphic's new items from past the end of the list to where its old ones are.
static void replace_items(drawing *state, const patch_site *site, uint32_t first, uint32_t count)
{
    frame_tables *list = &state->now;
    bool moved = false;
    if (site->has_own_space) {
        gesso_mat4 *entry = &list->transforms.items[site->transform];
        const gesso_mat4 *new_entry = &list->transforms.items[list->transforms.count - 1];
        moved = !same_matrix(entry, new_entry);
        *entry = *new_entry;
    }
    for (uint32_t i = 0, from = list->items.count - count; i < count; i++, from++) {
        gesso_draw_item *item = &list->items.items[from];
        item->transform = site->transform;
        gesso__replace_item(state, &list->items.items[first + i], item, moved);
        list->pieces.items[first + i] = list->pieces.items[from];
        list->pieces.items[from]->item = first + i;
    }
}

// Lists the graphic anew, and succeeds if what that gives fits in the place of what it had.
NEVER_INLINE bool redraw_graphic(gesso_context *ui, const patch_site *site, tree_node *node, gesso_vec2 at)
{
    drawing *state = ui->drawing;
    frame_tables *list = &state->now;
    mesh_piece *mesh = piece_at(&state->meshes, node->mesh);
    const uint32_t first = mesh->item;
    const uint32_t count = count_pieces(&state->meshes, mesh);
    const uint32_t items = list->items.count;
    const uint32_t transforms = list->transforms.count;
    const uint32_t clips = list->clips.count;
    if (site->parent == node->index) {
        gesso__draw_graphic(site->walk, &site->scope, node, at);
    } else {
        gesso__draw_node(site->walk, &site->scope, node, at, false);
    }
    bool fits = mesh->is_plain && list->items.count == items + count &&
                list->transforms.count == transforms + site->has_own_space && ui->failure == GESSO_OK;
    if (fits) {
        replace_items(state, site, first, count);
    }
    for (mesh_piece *piece = mesh; !fits && piece; piece = next_piece(&state->meshes, piece)) {
        piece->listed_in = 0;
    }
    list->items.count = items;
    list->transforms.count = state->spaces.count = transforms;
    list->clips.count = clips;
    return fits;
}

// Cameras and sprite masks act on other nodes than their own.
static bool shares_node_with_graphic(const gesso_context *ui, const gesso_component_type *type)
{
    uint32_t cursor = 0;
    for (component_ref part; (part = gesso__next_of_type(ui, type, &cursor)).kind;) {
        if (node_at(ui, header_of(part)->owner)->mesh) {
            return true;
        }
    }
    return false;
}

// For a node that has no mesh.
NEVER_INLINE bool is_out_of_sight(gesso_context *ui, const tree_node *node)
{
    return !(node->flags & NODE_CANVAS) && (!(node->flags & NODE_GRAPHIC) || !gesso_node_active(ui, handle_of(node))) &&
           !gesso__component_of_type(ui, node, gesso_camera_type(), 0).kind &&
           !gesso__component_of_type(ui, node, gesso_sprite_mask_type(), 0).kind;
}

// Makes `move` and those after it, for as long as they are of siblings, and leaves what is out of the ordinary to
// patch_graphics(). So it does with all in a mirrored space, whose boxes come out with no area here. On its way it
// takes the last frame's news off the items from `*uncleared` on.
NEVER_INLINE const leaf_move *shift_family(gesso_context *ui, const leaf_move *move, const patch_site *site,
                                           gesso_draw_item **uncleared, box_hull *moves)
{
    const drawing *state = ui->drawing;
    const leaf_move *end = ui->moves.items + ui->moves.count;
    const pool pieces = state->meshes.pieces;
    const patch_site here = *site;
    const quartet parent_at = quartet_of_pair(here.parent_at);
    const uint64_t pass = state->meshes.pass;
    gesso_draw_item *items = state->now.items.items;
    gesso_draw_item *next = *uncleared;
    box_hull hull = *moves;
    for (; move < end && move->parent == here.parent; move++) {
        const mesh_piece *piece = POOL_AT(mesh_piece, &pieces, move->mesh);
        gesso_draw_item *item = &items[piece->item];
        quartet offset = quartet_add(parent_at, quartet_twice(&move->within));
        quartet bounds;
        if (piece->listed_in != pass || !piece->is_plain || !piece->is_simple || item->transform != here.transform ||
            !bound_sides(&here.view, quartet_upside_down(quartet_of_box(&piece->box)), offset, &bounds)) {
            ui->redrawn.items[ui->redrawn.count++] = node_at(ui, piece->owner);
            continue;
        }
        for (; next < item; next++) {
            next->flags &= ~(uint32_t)ITEM_NEWS;
        }
        hull = hull_with(hull_with(hull, quartet_of_pixels(&item->bounds)), bounds);
        memcpy(&item->offset, &offset, sizeof item->offset);
        quartet_to_pixels(bounds, &item->bounds);
        item->flags = (item->flags & ~(uint32_t)ITEM_NEWS) | GESSO_ITEM_CHANGED;
        next = next == item ? next + 1 : next;
    }
    *uncleared = next;
    *moves = hull;
    return move;
}

// Returns how many items, from the first, have lost the last frame's news.
static uint32_t shift_families(gesso_context *ui, box_hull *moves)
{
    const drawing *state = ui->drawing;
    gesso_draw_item *uncleared = state->now.items.items;
    patch_site site = {0};
    for (const leaf_move *move = ui->moves.items; move < ui->moves.items + ui->moves.count;) {
        const mesh_piece *mesh = piece_at(&state->meshes, move->mesh);
        tree_node *node = node_at(ui, mesh->owner);
        bool is_listed = mesh->listed_in == state->meshes.pass && mesh->is_plain;
        if (is_listed) {
            find_site(ui, node, node_at(ui, move->parent), &state->now.items.items[mesh->item], &site);
        }
        if (is_listed && site.only_shifts) {
            move = shift_family(ui, move, &site, &uncleared, moves);
        } else {
            ui->redrawn.items[ui->redrawn.count++] = node;
            move++;
        }
    }
    return (uint32_t)(uncleared - state->now.items.items);
}

static bool patch_graphics(gesso_context *ui, box_hull *moves, slot_range *flagged)
{
    const uint32_t restyled = NODE_MESH_STALE | NODE_TINTED | NODE_TRANSFORMED | NODE_CANVAS_GROUP | NODE_MASK;
    drawing *state = ui->drawing;
    patch_site site = {0};
    for (uint32_t i = 0, count = ui->redrawn.count; i < count; i++) {
        tree_node *node = ui->redrawn.items[i];
        mesh_piece *mesh = node->mesh ? piece_at(&state->meshes, node->mesh) : NULL;
        if (!mesh && is_out_of_sight(ui, node)) {
            continue;
        }
        if (!mesh || mesh->listed_in != state->meshes.pass || !mesh->is_plain || node->flags & NODE_CANVAS) {
            return false;
        }
        gesso_draw_item *item = &state->now.items.items[mesh->item];
        bool is_parent = child_count_of(ui, node) > 0;
        uint32_t parent = is_parent ? node->index : node->parent;
        if (parent != site.parent || item->transform != site.transform || item->clip != site.clip) {
            find_site(ui, node, node_at(ui, parent), item, &site);
        }
        gesso_vec2 within = position_within(node, site.parent_rect);
        gesso_vec2 at = {site.parent_at.x + within.x, site.parent_at.y + within.y};
        widen_range(flagged, mesh->item);
        if (site.only_shifts && !(node->flags & restyled) && !mesh->next && !is_parent &&
            !(mesh->material && state->has_perspective)) {
            if (!shift_item(state, &site, mesh, item, at, moves)) {
                return false;
            }
            continue;
        }
        widen_range(flagged, mesh->item + count_pieces(&state->meshes, mesh) - 1);
        if (!redraw_graphic(ui, &site, node, is_parent ? site.parent_at : at)) {
            return false;
        }
    }
    return true;
}

bool gesso__patch_list(gesso_context *ui)
{
    drawing *state = ui->drawing;
    state->many_patches = ui->redrawn.count >= MANY_GRAPHICS;
    if (state->many_patches && state->list.frame < state->rests_until) {
        return false;
    }
    // A graphic adds at most its own space for a moment, which must not move the others.
    if (!ARRAY_RESERVE(&ui->allocator, state->spaces, (size_t)state->spaces.count + 1) ||
        ui->moves.count > ui->redrawn.capacity - ui->redrawn.count ||
        shares_node_with_graphic(ui, gesso_camera_type()) || shares_node_with_graphic(ui, gesso_sprite_mask_type())) {
        return false;
    }
    ui->stats.nodes_visited += ui->redrawn.count + ui->moves.count;
    box_hull moves = hull_of_box(&BOX_EMPTY);
    uint32_t cleared = ui->moves.count ? shift_families(ui, &moves) : 0;
    for (uint32_t i = cleared > state->flagged.low ? cleared : state->flagged.low; i < state->flagged.high; i++) {
        state->now.items.items[i].flags &= ~(uint32_t)ITEM_NEWS;
    }
    state->is_patched = true;
    state->listed_since = state->meshes.pass;
    slot_range flagged = {cleared ? 0 : UINT32_MAX, cleared};
    bool patched = patch_graphics(ui, &moves, &flagged);
    state->flagged = flagged;
    if (state->many_patches && !box_is_empty(box_of_hull(moves))) {
        gesso__damage_box(state, box_of_hull(moves));
    }
    if (state->many_patches && !patched) {
        state->rests_until = state->list.frame + FRAMES_OF_REST;
    }
    return patched;
}
