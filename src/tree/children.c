#include "tree/children.h"

#include "tree/marks.h"

// Whatever names children by their slots has to start again.
static void slots_changed(tree_branch *branch)
{
    branch->index_stale = true;
    for (int axis = 0; axis < 2; axis++) {
        if (branch->queued[axis].low < branch->queued[axis].high) {
            branch->queued[axis] = (slot_range){branch->first, branch->end};
        }
    }
}

static void put(gesso_context *ui, tree_branch *branch, uint32_t slot, uint32_t child)
{
    branch->children[slot] = child;
    node_at(ui, child)->slot = slot;
}

void gesso__compact_children(gesso_context *ui, tree_branch *branch)
{
    uint32_t end = 0;
    for (uint32_t slot = branch->first; slot < branch->end; slot++) {
        if (branch->children[slot]) {
            put(ui, branch, end++, branch->children[slot]);
        }
    }
    branch->first = 0;
    branch->end = end;
    slots_changed(branch);
}

bool gesso__reserve_child(gesso_context *ui, tree_node *parent)
{
    if (!parent->branch) {
        parent->branch = gesso__pool_take(&ui->allocator, &ui->branches);
        if (!parent->branch) {
            return false;
        }
        *branch_of(ui, parent) =
            (tree_branch){.queued = {NO_SLOTS, NO_SLOTS}, .bounds = BOX_EMPTY, .depth = (uint16_t)depth_of(ui, parent)};
        parent->flags &= ~(uint32_t)NODE_BOUNDS_STALE;
    }
    tree_branch *branch = branch_of(ui, parent);
    if (branch->end < branch->capacity) {
        return true;
    }
    if (branch->count < branch->capacity / 2) {
        gesso__compact_children(ui, branch);
        return true;
    }
    branch->index_stale = true;
    return gesso__grow(&ui->allocator, (void *)&branch->children, &branch->capacity, (size_t)branch->end + 1,
                       sizeof *branch->children);
}

void gesso__attach(gesso_context *ui, tree_node *parent, tree_node *child)
{
    tree_branch *branch = branch_of(ui, parent);
    child->parent = parent->index;
    child->slot = branch->end++;
    branch->children[child->slot] = child->index;
    branch->count++;
    gesso__mark_arrival(ui, child);
}

void gesso__detach(gesso_context *ui, tree_node *child)
{
    gesso__mark_membership(ui, child);
    tree_branch *branch = branch_of(ui, parent_of(ui, child));
    branch->children[child->slot] = 0;
    branch->count--;
    while (branch->first < branch->end && !branch->children[branch->first]) {
        branch->first++;
    }
    while (branch->first < branch->end && !branch->children[branch->end - 1]) {
        branch->end--;
    }
}

void gesso__reorder(gesso_context *ui, tree_node *child, uint32_t index)
{
    tree_branch *branch = children_of(ui, parent_of(ui, child));
    uint32_t wanted = branch->first + index;
    uint32_t slot = child->slot;
    if (slot == wanted) {
        return;
    }
    while (slot != wanted) {
        uint32_t next = slot < wanted ? slot + 1 : slot - 1;
        put(ui, branch, slot, branch->children[next]);
        slot = next;
    }
    put(ui, branch, slot, child->index);
    slots_changed(branch);
    gesso__mark_membership(ui, child);
}

bool gesso__precedes(const gesso_context *ui, const tree_node *a, const tree_node *b)
{
    uint32_t a_depth = depth_of(ui, a);
    uint32_t b_depth = depth_of(ui, b);
    for (uint32_t depth = a_depth; depth > b_depth; depth--) {
        a = node_at(ui, a->parent);
    }
    for (uint32_t depth = b_depth; depth > a_depth; depth--) {
        b = node_at(ui, b->parent);
    }
    if (a == b) {
        return a_depth < b_depth;
    }
    while (a->parent != b->parent) {
        a = node_at(ui, a->parent);
        b = node_at(ui, b->parent);
    }
    return a->slot < b->slot;
}
