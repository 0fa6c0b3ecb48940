#include "tree/bounds.h"

#include "tree/children.h"
#include "tree/components.h"

// Up to this many children, looking at each is as quick as an index.
enum { FEW_CHILDREN = 24 };

static uint32_t level_shift(uint32_t level)
{
    return BOUNDS_FAN_BITS * (level + 1);
}

static uint32_t box_of_slot(const bounds_index *index, uint32_t level, uint32_t slot)
{
    return index->level_start[level] + (slot >> level_shift(level));
}

void gesso__bounds_index_mark(bounds_index *index, uint32_t slot)
{
    for (uint32_t level = 0; level < index->levels; level++) {
        gesso_box *box = &index->boxes[box_of_slot(index, level, slot)];
        if (isnan(box->min_x)) {
            return;
        }
        box->min_x = NAN;
    }
}

static void grow_by_component(gesso_context *ui, const tree_node *node, component_ref part, gesso_box *bounds)
{
    const gesso_component_type *type = part.kind->type;
    if (type->bound_mesh) {
        gesso_call call = call_of(ui, node, part);
        type->bound_mesh(&call, bounds);
    } else if (!type->stays_in_rect) {
        *bounds = BOX_EVERYTHING;
    }
}

gesso_box gesso__mesh_bounds(gesso_context *ui, const tree_node *node)
{
    gesso_box bounds = box_of_rect(rect_of(node));
    if (node->flags & NODE_OVERHANGS) {
        grow_by_component(ui, node, component_in_role(ui, node, NODE_GRAPHIC), &bounds);
        for (component_ref part = first_component(ui, node); part.kind; part = next_component(ui, part)) {
            if (part.kind->type->modify_mesh && is_enabled(part)) {
                grow_by_component(ui, node, part, &bounds);
            }
        }
    }
    return bounds;
}

static gesso_box turned(const tree_extra *extra, gesso_box box)
{
    const basis *turn = &extra->turn;
    // What leaves its parent's plane may be seen anywhere, depending on the camera and on the turns above.
    if (extra->z != 0.0F || turn->c[0][2] != 0.0F || turn->c[1][2] != 0.0F || !box_is_finite(box)) {
        return BOX_EVERYTHING;
    }
    float x = 0.5F * box.min_x + 0.5F * box.max_x;
    float y = 0.5F * box.min_y + 0.5F * box.max_y;
    float reach_x = fabsf(turn->c[0][0]) * (box.max_x - x) + fabsf(turn->c[1][0]) * (box.max_y - y);
    float reach_y = fabsf(turn->c[0][1]) * (box.max_x - x) + fabsf(turn->c[1][1]) * (box.max_y - y);
    return box_moved((gesso_box){-reach_x, -reach_y, reach_x, reach_y}, turn->c[0][0] * x + turn->c[1][0] * y,
                     turn->c[0][1] * x + turn->c[1][1] * y);
}

gesso_box gesso__bounds_in_parent(gesso_context *ui, tree_node *node, gesso_vec2 at)
{
    if (node->flags & NODE_OVERRIDES_SORTING) {
        return BOX_EMPTY; // It is drawn apart from its parent.
    }
    gesso_box bounds = node->flags & NODE_GRAPHIC ? gesso__mesh_bounds(ui, node) : BOX_EMPTY;
    if (node->branch) {
        bounds = box_union(gesso__fresh_bounds(ui, node)->bounds, bounds);
    }
    if (node->flags & NODE_TRANSFORMED && !box_is_empty(bounds)) {
        bounds = turned(extra_of(ui, node), bounds);
    }
    return box_moved(bounds, at.x, at.y);
}

static gesso_box bounds_of_slots(gesso_context *ui, tree_branch *branch, gesso_rect rect, uint32_t low, uint32_t high)
{
    const uint32_t unusual = NODE_OVERHANGS | NODE_TRANSFORMED | NODE_OVERRIDES_SORTING | NODE_UNMASKABLE;
    gesso_box bounds = BOX_EMPTY;
    high = high < branch->end ? high : branch->end;
    for (uint32_t slot = low > branch->first ? low : branch->first; slot < high; slot++) {
        tree_node *child = node_at(ui, branch->children[slot]);
        if (!(child->flags & NODE_ACTIVE)) {
            continue;
        }
        gesso_vec2 at = position_within(child, rect);
        if (child->branch || child->flags & unusual) {
            bounds = box_union(bounds, gesso__bounds_in_parent(ui, child, at));
            branch->has_unmaskable |=
                child->flags & NODE_UNMASKABLE || (child->branch && branch_of(ui, child)->has_unmaskable);
        } else if (child->flags & NODE_GRAPHIC) {
            bounds = box_union(bounds, box_moved(box_of_rect(rect_of(child)), at.x, at.y));
        }
    }
    return bounds;
}

static tree_branch *hit_branch_of(const gesso_context *ui, const tree_branch *branch)
{
    return branch->for_hits ? POOL_AT(tree_branch, &ui->branches, branch->for_hits) : NULL;
}

// Gives one set's box round some slots.
typedef gesso_box (*slot_bounder)(gesso_context *ui, tree_branch *branch, gesso_rect rect, uint32_t low, uint32_t high);

// Brings up to date the box of `level` that starts at `slot`.
static gesso_box refit(gesso_context *ui, tree_branch *branch, slot_bounder bound, gesso_rect rect, uint32_t level,
                       uint32_t slot)
{
    gesso_box *box = &branch->index->boxes[box_of_slot(branch->index, level, slot)];
    if (!branch->index_stale && !isnan(box->min_x)) {
        return *box;
    }
    if (level == 0) {
        const tree_branch *hits = hit_branch_of(ui, branch);
        if (hits && hits->index && !hits->index_stale) {
            gesso__bounds_index_mark(hits->index, slot);
        }
        *box = bound(ui, branch, rect, slot, slot + BOUNDS_FAN);
        return *box;
    }
    *box = BOX_EMPTY;
    for (int i = 0; i < BOUNDS_FAN && slot < branch->index->slots; i++, slot += 1U << level_shift(level - 1)) {
        *box = box_union(*box, refit(ui, branch, bound, rect, level - 1, slot));
    }
    return *box;
}

// Without memory for an index the branch goes without, which is only slower.
static void make_index(gesso_context *ui, tree_branch *branch)
{
    bounds_index shape = {.slots = branch->capacity};
    uint32_t total = 0;
    uint32_t count = branch->capacity;
    do {
        shape.level_start[shape.levels++] = total;
        count = (count + BOUNDS_FAN - 1) >> BOUNDS_FAN_BITS;
        total += count;
    } while (count > 1);
    gesso__free(&ui->allocator, branch->index);
    branch->index = gesso__alloc(&ui->allocator, 1, sizeof shape + total * sizeof(gesso_box));
    if (branch->index) {
        *branch->index = shape;
    }
    branch->index_stale = true;
}

static inline void refresh(gesso_context *ui, tree_branch *branch, slot_bounder bound, gesso_rect rect)
{
    if (branch->index ? branch->index->slots != branch->capacity : branch->count > FEW_CHILDREN) {
        make_index(ui, branch);
    }
    // Changes mark only the bounds for drawing, which pass the marks on as they use them up.
    tree_branch *hits = hit_branch_of(ui, branch);
    if (hits) {
        hits->bounds.min_x = NAN;
        hits->index_stale |= branch->index_stale || !branch->index;
    }
    // A partial refit does not see every child, so it can only set this.
    branch->has_unmaskable &= branch->index && !branch->index_stale;
    branch->bounds = branch->index ? refit(ui, branch, bound, rect, branch->index->levels - 1, 0)
                                   : bound(ui, branch, rect, branch->first, branch->end);
    branch->index_stale = false;
}

const tree_branch *gesso__fresh_bounds(gesso_context *ui, tree_node *node)
{
    tree_branch *branch = children_of(ui, node);
    if (node->flags & NODE_BOUNDS_STALE || branch->index_stale) {
        refresh(ui, branch, bounds_of_slots, rect_of(node));
        node->flags &= ~(uint32_t)NODE_BOUNDS_STALE;
        forget_moving_family(ui);
    }
    return branch;
}

gesso_box gesso__hit_area(const gesso_context *ui, const tree_node *node)
{
    component_ref graphic = component_in_role(ui, node->flags & NODE_GRAPHIC ? node : NULL, NODE_GRAPHIC);
    if (!graphic.kind || (graphic.kind->raycast_target_at && !graphic.values[graphic.kind->raycast_target_at])) {
        return BOX_EMPTY;
    }
    gesso_edges padding = {0};
    if (graphic.kind->raycast_padding_at) {
        memcpy(&padding, graphic.values + graphic.kind->raycast_padding_at, sizeof padding);
    }
    gesso_box area = box_inset(box_of_rect(rect_of(node)), padding);
    return box_is_empty(area) ? BOX_EMPTY : area;
}

gesso_box gesso__hit_bounds_in_parent(gesso_context *ui, tree_node *node, gesso_vec2 at)
{
    if (node->flags & NODE_OVERRIDES_SORTING) {
        return BOX_EMPTY;
    }
    gesso_box bounds = gesso__hit_area(ui, node);
    if (node->branch) {
        const tree_branch *hits = gesso__fresh_hit_bounds(ui, node);
        bounds = hits ? box_union(hits->bounds, bounds) : BOX_EVERYTHING;
    }
    if (node->flags & NODE_TRANSFORMED && !box_is_empty(bounds)) {
        bounds = turned(extra_of(ui, node), bounds);
    }
    return box_moved(bounds, at.x, at.y);
}

static gesso_box hit_bounds_of_slots(gesso_context *ui, tree_branch *branch, gesso_rect rect, uint32_t low,
                                     uint32_t high)
{
    gesso_box bounds = BOX_EMPTY;
    for (uint32_t slot = low > branch->first ? low : branch->first; slot < high && slot < branch->end; slot++) {
        tree_node *child = node_at(ui, branch->children[slot]);
        if (child->flags & NODE_ACTIVE) {
            bounds = box_union(bounds, gesso__hit_bounds_in_parent(ui, child, position_within(child, rect)));
        }
    }
    return bounds;
}

const tree_branch *gesso__fresh_hit_bounds(gesso_context *ui, tree_node *node)
{
    const tree_branch *drawn = gesso__fresh_bounds(ui, node);
    tree_branch *hits = hit_branch_of(ui, drawn);
    if (!hits) {
        branch_of(ui, node)->for_hits = gesso__pool_take(&ui->allocator, &ui->branches);
        hits = hit_branch_of(ui, drawn);
        if (!hits) {
            return NULL;
        }
        *hits = (tree_branch){.bounds.min_x = NAN};
    }
    if (isnan(hits->bounds.min_x)) {
        hits->first = drawn->first;
        hits->end = drawn->end;
        hits->count = drawn->count;
        hits->capacity = drawn->capacity;
        hits->children = drawn->children;
        refresh(ui, hits, hit_bounds_of_slots, rect_of(node));
    }
    return hits;
}

void gesso__free_hit_bounds(gesso_context *ui, const tree_branch *branch)
{
    if (branch->for_hits) {
        gesso__free(&ui->allocator, hit_branch_of(ui, branch)->index);
        gesso__pool_give_back(&ui->branches, branch->for_hits);
    }
}

bool gesso__bounds_search_next(bounds_search *search, slot_range *run)
{
    const tree_branch *branch = search->branch;
    const bounds_index *index = branch->index;
    uint32_t slot = search->next > branch->first ? search->next : branch->first;
    uint32_t end = branch->end;
    while (index && slot < branch->end) {
        // Climb to the largest box that starts here, then go down for as long as the boxes overlap.
        uint32_t level = 0;
        while (level + 1 < index->levels && slot % (1U << level_shift(level + 1)) == 0) {
            level++;
        }
        bool overlaps = boxes_overlap(index->boxes[box_of_slot(index, level, slot)], search->box);
        while (overlaps && level > 0) {
            overlaps = boxes_overlap(index->boxes[box_of_slot(index, --level, slot)], search->box);
        }
        end = ((slot >> level_shift(level)) + 1) << level_shift(level);
        if (overlaps) {
            break;
        }
        slot = end;
    }
    *run = (slot_range){slot, end < branch->end ? end : branch->end};
    search->next = run->high;
    return run->low < run->high;
}

bool gesso__bounds_search_previous(bounds_search *search, slot_range *run)
{
    const tree_branch *branch = search->branch;
    const bounds_index *index = branch->index;
    uint32_t end = search->next;
    uint32_t start = 0;
    while (index && end > branch->first) {
        // As above, from the largest box that ends here.
        uint32_t level = end == branch->end ? index->levels - 1 : 0;
        while (level + 1 < index->levels && end % (1U << level_shift(level + 1)) == 0) {
            level++;
        }
        bool overlaps = boxes_overlap(index->boxes[box_of_slot(index, level, end - 1)], search->box);
        while (overlaps && level > 0) {
            overlaps = boxes_overlap(index->boxes[box_of_slot(index, --level, end - 1)], search->box);
        }
        start = (end - 1) >> level_shift(level) << level_shift(level);
        if (overlaps) {
            break;
        }
        end = start;
    }
    *run = (slot_range){start > branch->first ? start : branch->first, end};
    search->next = run->low;
    return run->low < run->high;
}
