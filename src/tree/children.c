#include "tree/children.h"

#include "tree/marks.h"
#include "tree/namesakes.h"

// Among up to this many, a child is moved by shifting those that it passes.
enum { FEW_CHILDREN = 32 };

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

static bool grow_slots(gesso_context *ui, tree_branch *branch, size_t needed)
{
    bool was_own = branch->children == branch->own_slots;
    uint32_t *slots = was_own ? NULL : branch->children;
    if (!gesso__grow(&ui->allocator, (void *)&slots, &branch->capacity, needed, sizeof *slots)) {
        return false;
    }
    branch->children = was_own ? memcpy(slots, branch->own_slots, sizeof branch->own_slots) : slots;
    return true;
}

bool gesso__make_room_for_child(gesso_context *ui, tree_node *parent)
{
    if (!parent->branch) {
        parent->branch = gesso__pool_take(&ui->allocator, &ui->branches);
        if (!parent->branch) {
            return false;
        }
        static const tree_branch empty = {.capacity = OWN_SLOTS, .queued = {NO_SLOTS, NO_SLOTS}, .index_stale = true};
        tree_branch *added = branch_of(ui, parent);
        memcpy(added, &empty, offsetof(tree_branch, own_slots));
        added->bounds = BOX_EMPTY;
        added->children = added->own_slots;
        added->depth = (uint16_t)depth_of(ui, parent);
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
    return grow_slots(ui, branch, (size_t)branch->end + 1);
}

static inline void attach_at(gesso_context *ui, tree_branch *branch, tree_node *child, uint32_t slot)
{
    seat_child(branch, child, slot);
    tally_child(ui, branch, child, 1);
    gesso__mark_arrival(ui, child);
}

void gesso__attach(gesso_context *ui, tree_node *parent, tree_node *child)
{
    tree_branch *branch = branch_of(ui, parent);
    child->parent = parent->index;
    attach_at(ui, branch, child, branch->end++);
}

void gesso__detach(gesso_context *ui, tree_node *child)
{
    gesso__mark_membership(ui, child);
    tree_branch *branch = branch_of(ui, parent_of(ui, child));
    branch->children[child->slot] = 0;
    branch->count--;
    tally_child(ui, branch, child, -1);
    while (branch->first < branch->end && !branch->children[branch->first]) {
        branch->first++;
    }
    while (branch->first < branch->end && !branch->children[branch->end - 1]) {
        branch->end--;
    }
}

// Frees the slot before the first, by moving the children to the middle of twice the room. False when memory runs out.
static bool reserve_first(gesso_context *ui, tree_branch *branch)
{
    if (branch->first > 0) {
        return true;
    }
    gesso__compact_children(ui, branch);
    size_t needed = 2 * (size_t)branch->count;
    if (needed > branch->capacity && !grow_slots(ui, branch, needed)) {
        return false;
    }
    branch->first = (branch->capacity - branch->count) / 2;
    branch->end = branch->first + branch->count;
    for (uint32_t i = branch->count; i > 0; i--) {
        put(ui, branch, branch->first + i - 1, branch->children[i - 1]);
    }
    slots_changed(branch);
    return true;
}

// Long lists are added to at the front and recycled at either end, so those moves leave the others in their slots.
static bool move_to_an_end(gesso_context *ui, tree_node *child, uint32_t index)
{
    tree_node *parent = parent_of(ui, child);
    tree_branch *branch = branch_of(ui, parent);
    bool to_front = index == 0;
    if (branch->count <= FEW_CHILDREN || !(to_front || index == branch->count - 1)) {
        return false;
    }
    if (child->slot == (to_front ? branch->first : branch->end - 1)) {
        return true;
    }
    if (!(to_front ? reserve_first(ui, branch) : gesso__reserve_child(ui, parent))) {
        return false;
    }
    gesso__detach(ui, child);
    attach_at(ui, branch, child, to_front ? --branch->first : branch->end++);
    return true;
}

void gesso__reorder(gesso_context *ui, tree_node *child, uint32_t index)
{
    if (move_to_an_end(ui, child, index)) {
        return;
    }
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
    tally_child(ui, branch, child, 0);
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
