// The life of a node, and its place in the tree.
#include "base/inline.h"
#include "tree/bounds.h"
#include "tree/canvas.h"
#include "tree/children.h"
#include "tree/components.h"
#include "tree/marks.h"
#include "tree/namesakes.h"
#include "tree/offers.h"

static const tree_extra NO_EXTRA = {.scale = {1, 1, 1}, .turn = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}};

// Field by field, since compilers clear a struct of this size with an instruction that is slow to start.
static inline tree_node *start_node(gesso_context *ui, uint32_t index, uint32_t name)
{
    tree_node *node = node_at(ui, index);
    node->generation++;
    node->index = index;
    node->flags = NODE_ACTIVE;
    node->name = name;
    node->parent = node->slot = node->branch = node->extra = node->components = node->mesh = 0;
    for (int axis = 0; axis < 2; axis++) {
        node->anchor_min[axis] = node->anchor_max[axis] = node->pivot[axis] = 0.5F;
        node->position[axis] = node->size[axis] = 0;
        node->size_delta[axis] = 100;
        node->offer[axis] = BLANK_OFFER;
    }
    ui->in_hand = (node_in_hand){handle_of(node), node, &node->components, CLAIMS_NODE};
    return node;
}

static tree_node *new_node(gesso_context *ui, uint32_t name)
{
    uint32_t index = gesso__pool_take(&ui->allocator, &ui->nodes);
    return index ? start_node(ui, index, name) : NULL;
}

bool gesso__tree_create(gesso_context *ui)
{
    ui->nodes.stride = sizeof(tree_node);
    ui->branches.stride = sizeof(tree_branch);
    ui->extras.stride = sizeof(tree_extra);
    uint32_t first_extra = gesso__pool_take(&ui->allocator, &ui->extras);
    tree_node *world = new_node(ui, 0);
    if (!first_extra || !world) {
        return false;
    }
    *POOL_AT(tree_extra, &ui->extras, 0) = NO_EXTRA;
    gesso__pool_give_back(&ui->extras, first_extra);
    let_go_of_node(ui);
    world->size_delta[0] = world->size_delta[1] = 0.0F;
    gesso_canvas canvas = gesso_canvas_default();
    return gesso_canvas_set(ui, gesso_node_create(ui, handle_of(world), NULL), &canvas) == GESSO_OK;
}

// Components go first, while the whole subtree is still there for their callbacks to read.
static void release_subtree(gesso_context *ui, tree_node *node)
{
    for (uint32_t i = 0, count = child_count_of(ui, node); i < count; i++) {
        tree_node *child = child_at(ui, node, i);
        if (child->branch) {
            release_subtree(ui, child);
        } else {
            gesso__remove_components(ui, child);
        }
    }
    gesso__remove_components(ui, node);
}

static inline void free_node(gesso_context *ui, tree_node *node)
{
    gesso__mark_watched(ui, node);
    if (node->extra) {
        gesso__name_drop(&ui->allocator, &ui->names, extra_of(ui, node)->file);
        gesso__pool_give_back(&ui->extras, node->extra);
    }
    if (node->name) {
        gesso__name_drop(&ui->allocator, &ui->names, node->name);
    }
    // A slot that has run out of generations is never used again.
    if (++node->generation != 0) {
        gesso__pool_give_back(&ui->nodes, node->index);
    }
}

static void free_subtree(gesso_context *ui, tree_node *node)
{
    if (node->branch) {
        tree_branch *branch = children_of(ui, node);
        for (uint32_t slot = branch->end; slot > branch->first; slot--) {
            tree_node *child = node_at(ui, branch->children[slot - 1]);
            if (child->branch) {
                free_subtree(ui, child);
            } else {
                free_node(ui, child);
            }
        }
        if (branch->children != branch->own_slots) {
            gesso__free(&ui->allocator, branch->children);
        }
        gesso__free(&ui->allocator, branch->index);
        gesso__free_tallies(ui, branch);
        gesso__free_hit_bounds(ui, branch);
        gesso__pool_give_back(&ui->branches, node->branch);
    }
    free_node(ui, node);
}

void gesso__tree_release(gesso_context *ui)
{
    if (ui->nodes.end > WORLD_INDEX) {
        release_subtree(ui, node_at(ui, WORLD_INDEX));
    }
}

void gesso__tree_destroy(gesso_context *ui)
{
    if (ui->nodes.end > WORLD_INDEX) {
        free_subtree(ui, node_at(ui, WORLD_INDEX));
    }
    gesso__free_kinds(ui);
    gesso__pool_free(&ui->allocator, &ui->nodes);
    gesso__pool_free(&ui->allocator, &ui->branches);
    gesso__pool_free(&ui->allocator, &ui->extras);
    gesso__names_free(&ui->allocator, &ui->names);
    gesso__free(&ui->allocator, ui->canvases.items);
    gesso__free(&ui->allocator, ui->stirred.items);
    gesso__free(&ui->allocator, ui->changed.items);
}

tree_extra *gesso__own_extra(gesso_context *ui, tree_node *node)
{
    if (!node->extra) {
        node->extra = gesso__pool_take(&ui->allocator, &ui->extras);
        if (!node->extra) {
            return NULL;
        }
        *POOL_AT(tree_extra, &ui->extras, node->extra) = NO_EXTRA;
    }
    return POOL_AT(tree_extra, &ui->extras, node->extra);
}

// Makes room in `parent` for a subtree that reaches `height` levels below its top.
static inline gesso_result make_room(gesso_context *ui, tree_node *parent, uint32_t height)
{
    if (!gesso__reserve_child(ui, parent)) {
        return gesso__out_of_memory(ui);
    }
    if (branch_of(ui, parent)->depth + 1U + height > DEEPEST_NODE) {
        return gesso__fail(ui, GESSO_ERROR_LIMIT, "nodes would nest more than %d deep: flatten the tree", DEEPEST_NODE);
    }
    return GESSO_OK;
}

// A group that is going to measure and place all its members needs no word of one more.
static inline bool takes_child_unmarked(const gesso_context *ui, const tree_node *parent)
{
    const uint32_t told = NODE_GROUP | (NODE_QUEUED | NODE_STALE | NODE_REARRANGE) * AXES_BOTH;
    return (parent->flags & told) == told && !ui->recorder && parent->branch && !branch_of(ui, parent)->by_name;
}

static inline void attach_unmarked(gesso_context *ui, const tree_node *parent, tree_branch *branch, tree_node *node)
{
    node->parent = parent->index;
    node->flags = NODE_ACTIVE | NODE_TOUCHED * AXES_BOTH;
    seat_child(branch, node, branch->end++);
    ui->frame_due = true;
}

NEVER_INLINE gesso_node create_any(gesso_context *ui, gesso_node parent, const char *name)
{
    tree_node *above = ui->busy ? NULL : find_node(ui, parent);
    if (!above) {
        gesso__refuse_node(ui, parent);
        return (gesso_node){0};
    }
    if (make_room(ui, above, 0) != GESSO_OK) {
        return (gesso_node){0};
    }
    if (ui->nodes.end == MOST_NODES && !ui->nodes.first_free) {
        gesso__out_of_nodes(ui);
        return (gesso_node){0};
    }
    uint32_t kept = 0;
    tree_node *node = !name || gesso__name_keep(&ui->allocator, &ui->names, name, &kept) ? new_node(ui, kept) : NULL;
    if (!node) {
        gesso__name_drop(&ui->allocator, &ui->names, kept);
        gesso__out_of_memory(ui);
        return (gesso_node){0};
    }
    if (takes_child_unmarked(ui, above)) {
        attach_unmarked(ui, above, branch_of(ui, above), node);
    } else {
        gesso__attach(ui, above, node);
    }
    return handle_of(node);
}

// The usual case calls nothing.
gesso_node gesso_node_create(gesso_context *ui, gesso_node parent, const char *name)
{
    const tree_node *above = ui->busy || name ? NULL : find_node(ui, parent);
    if (!above || !takes_child_unmarked(ui, above)) {
        return create_any(ui, parent, name);
    }
    tree_branch *branch = branch_of(ui, above);
    uint32_t index = branch->end < branch->capacity && branch->depth < DEEPEST_NODE ? pool_take_spare(&ui->nodes) : 0;
    if (!index) {
        return create_any(ui, parent, name);
    }
    tree_node *node = start_node(ui, index, 0);
    attach_unmarked(ui, above, branch, node);
    return ui->in_hand.handle;
}

static tree_node *find_movable(const gesso_context *ui, gesso_node node)
{
    return (uint32_t)node.id == ROOT_INDEX ? NULL : find_changeable(ui, node);
}

gesso_result gesso_node_destroy(gesso_context *ui, gesso_node node)
{
    tree_node *found = find_movable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    release_subtree(ui, found);
    gesso__detach(ui, found);
    free_subtree(ui, found);
    return GESSO_OK;
}

static uint32_t height_of(gesso_context *ui, const tree_node *node)
{
    uint32_t height = 0;
    for (uint32_t i = 0; i < child_count_of(ui, node); i++) {
        uint32_t below = height_of(ui, child_at(ui, node, i)) + 1;
        height = below > height ? below : height;
    }
    return height;
}

static void set_depths(gesso_context *ui, const tree_node *node, uint32_t depth)
{
    if (node->branch) {
        branch_of(ui, node)->depth = (uint16_t)depth;
    }
    for (uint32_t i = 0; i < child_count_of(ui, node); i++) {
        set_depths(ui, child_at(ui, node, i), depth + 1);
    }
}

gesso_result gesso_node_set_parent(gesso_context *ui, gesso_node node, gesso_node parent)
{
    tree_node *found = find_movable(ui, node);
    tree_node *above = find_node(ui, parent);
    if (!found || !above) {
        return gesso__refuse_node(ui, found ? parent : node);
    }
    for (const tree_node *at = above; at; at = parent_of(ui, at)) {
        if (at == found) {
            return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "a node cannot be moved into itself or its own descendant");
        }
    }
    bool same_depth = depth_of(ui, above) + 1 == depth_of(ui, found);
    gesso_result result = make_room(ui, above, same_depth ? 0 : height_of(ui, found));
    if (result != GESSO_OK) {
        return result;
    }
    const tree_node *old_canvas = gesso__root_canvas(ui, found);
    gesso__detach(ui, found);
    gesso__attach(ui, above, found);
    if (!same_depth) {
        set_depths(ui, found, depth_of(ui, found));
    }
    if (gesso__root_canvas(ui, found) != old_canvas) {
        ui->canvases_stale = true;
        gesso__mark_subtree(ui, found);
    }
    return GESSO_OK;
}

gesso_result gesso_node_set_sibling_index(gesso_context *ui, gesso_node node, int32_t index)
{
    tree_node *found = find_movable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    uint32_t last = child_count_of(ui, node_at(ui, found->parent)) - 1;
    uint32_t wanted = (uint32_t)index < last ? (uint32_t)index : last;
    bool before_root = wanted == 0 && found->parent == WORLD_INDEX;
    gesso__reorder(ui, found, before_root ? 1 : wanted);
    return GESSO_OK;
}

gesso_result gesso_node_set_name(gesso_context *ui, gesso_node node, const char *name)
{
    tree_node *found = find_movable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    uint32_t kept;
    if (!gesso__name_keep(&ui->allocator, &ui->names, name, &kept)) {
        return gesso__out_of_memory(ui);
    }
    tree_branch *siblings = branch_of(ui, parent_of(ui, found));
    tally_child(ui, siblings, found, -1);
    gesso__name_drop(&ui->allocator, &ui->names, found->name);
    found->name = kept;
    tally_child(ui, siblings, found, 1);
    return GESSO_OK;
}

gesso_result gesso_node_set_active(gesso_context *ui, gesso_node node, bool active)
{
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    if (active != ((found->flags & NODE_ACTIVE) != 0)) {
        found->flags ^= NODE_ACTIVE;
        gesso__mark_arrival(ui, found);
    }
    return GESSO_OK;
}

gesso_result gesso_node_set_user(gesso_context *ui, gesso_node node, void *user)
{
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    tree_extra *extra = gesso__own_extra(ui, found);
    if (!extra) {
        return gesso__out_of_memory(ui);
    }
    extra->user = user;
    return GESSO_OK;
}

gesso_result gesso_node_set_source(gesso_context *ui, gesso_node node, const gesso_source *source)
{
    tree_node *found = find_changeable(ui, node);
    if (!found) {
        return gesso__refuse_node(ui, node);
    }
    if (!source) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the source is null: give one of zeros for none");
    }
    tree_extra *extra = gesso__own_extra(ui, found);
    uint32_t file;
    if (!extra || !gesso__name_keep(&ui->allocator, &ui->names, source->file, &file)) {
        return gesso__out_of_memory(ui);
    }
    gesso__name_drop(&ui->allocator, &ui->names, extra->file);
    extra->file = file;
    extra->line = source->line;
    extra->id = source->id;
    extra->object_id = source->object_id;
    return GESSO_OK;
}
