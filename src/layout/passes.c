// The passes of layout: for x and then for y, measure up the marked trails and arrange down them.
#include "layout/group.h"
#include "tree/children.h"
#include "tree/marks.h"
#include "tree/recorder.h"
#include "tree/space.h"

// Heights feed back into widths only through aspect ratio fitters, each of which can cost a round.
// Drivers that never agree are cut off here.
enum { MOST_ROUNDS = 64 };

static slot_range queued_slots(const tree_branch *branch, int axis)
{
    slot_range slots = branch->queued[axis];
    return (slot_range){slots.low > branch->first ? slots.low : branch->first,
                        slots.high < branch->end ? slots.high : branch->end};
}

// A grid reads no offers, so no new one tells it that a member's maximum is another now.
static bool misfits_its_cell(const gesso_context *ui, const layout_group *group, const tree_node *member)
{
    if (group->part.kind->type != gesso_grid_layout_group_type()) {
        return false;
    }
    gesso_vec2 cell = ((const gesso_grid_layout_group *)group->part.values)->cell_size;
    float size = min_float(group->axis == GESSO_AXIS_X ? cell.x : cell.y, gesso__maximum_of(ui, member, group->axis));
    return size != member->size_delta[group->axis];
}

static void measure_member(gesso_context *ui, const layout_group *group, tree_node *member)
{
    int axis = group->axis;
    bool changed = member->flags & (uint32_t)NODE_TOUCHED << axis;
    if (group->rules & GESSO_GROUP_READS_OFFERS) {
        gesso__offer_of(ui, member, axis);
    } else if (!changed) {
        changed = misfits_its_cell(ui, group, member);
    }
    // A member that keeps its own size is fitted now, on the way up, so that nested fitters settle in one round.
    // An aspect ratio fitter may overrule that, and has to wait for the parent's size.
    if ((member->flags & (NODE_CONTENT_FITTER | NODE_ASPECT_FITTER)) == NODE_CONTENT_FITTER &&
        !(group->rules & GESSO_GROUP_SETS_SIZE)) {
        float before = member->size_delta[axis];
        gesso__fit_content(ui, member, axis, 0);
        changed |= member->size_delta[axis] != before;
    }
    uint32_t told = (uint32_t)(NODE_STALE | NODE_REARRANGE) << axis;
    if (changed && ((group->node->flags & told) != told || ui->recorder)) {
        gesso__member_changed(ui, group, member);
    }
}

// Only what a group reads is measured here. Other offers stay stale until a fitter or a caller asks for them.
static void measure_below(gesso_context *ui, tree_node *node, int axis)
{
    const tree_branch *branch = children_of(ui, node);
    slot_range slots = queued_slots(branch, axis);
    if (slots.low >= slots.high) {
        return;
    }
    layout_group group = node->flags & NODE_GROUP ? gesso__group_of(ui, node, axis) : (layout_group){0};
    uint32_t wanted = (uint32_t)NODE_QUEUED << axis | NODE_ACTIVE;
    for (uint32_t slot = slots.low; slot < slots.high; slot++) {
        tree_node *child = node_at(ui, branch->children[slot]);
        if ((child->flags & wanted) != wanted) {
            continue;
        }
        if (child->branch && branch_of(ui, child)->queued[axis].high) {
            measure_below(ui, child, axis);
        }
        if (group.node && is_member(child)) {
            measure_member(ui, &group, child);
        }
        child->flags &= ~((uint32_t)NODE_TOUCHED << axis);
    }
}

// Returns the axes on which the parent's group, or the other pass, has yet to hear of what the fitters did.
static uint32_t run_fitters(gesso_context *ui, const tree_node *parent, tree_node *node, int axis)
{
    float before = node->size_delta[axis];
    bool in_group = parent->flags & NODE_GROUP && is_member(node);
    uint32_t rules = in_group ? gesso__group_of(ui, node_at(ui, node->parent), axis).rules : 0;
    if (axis == 0 && gesso__width_is_overruled(ui, node)) {
        node->flags |= NODE_REARRANGE;
        gesso__queue(ui, node, AXES_Y, NODE_STALE);
    } else if (node->flags & NODE_CONTENT_FITTER) {
        gesso__fit_content(ui, node, axis, parent->size[axis]);
    }
    uint32_t news = node->flags & NODE_ASPECT_FITTER ? gesso__fit_aspect(ui, node) & ~(1U << axis) : 0;
    if (in_group && !(rules & GESSO_GROUP_SETS_SIZE) && node->size_delta[axis] != before) {
        news |= 1U << axis;
    }
    return news;
}

static void arrange_below(gesso_context *ui, tree_node *node, int axis);

static void arrange_child(gesso_context *ui, const tree_node *parent, tree_node *node, int axis)
{
    node->flags &= ~((uint32_t)NODE_TOUCHED << axis);
    uint32_t news = node->flags & (NODE_CONTENT_FITTER | NODE_ASPECT_FITTER) ? run_fitters(ui, parent, node, axis) : 0;
    float size = finite_or_zero(size_within(node, axis, parent->size[axis]));
    if (size != node->size[axis]) {
        node->size[axis] = size;
        node->flags |= (uint32_t)NODE_REARRANGE << axis | NODE_MESH_STALE;
        if (axis == 0 && node->flags & NODE_FOLLOWS_WIDTH) {
            gesso__queue(ui, node, AXES_Y, NODE_STALE);
        }
    }
    uint32_t work = (uint32_t)(NODE_QUEUED | NODE_REARRANGE) << axis;
    if (node->branch && node->flags & work) {
        arrange_below(ui, node, axis);
    } else {
        node->flags &= ~work;
    }
    if (news) {
        gesso__queue(ui, node, news, NODE_TOUCHED);
    }
}

static void arrange_members(gesso_context *ui, tree_node *node, int axis, slot_range slots, uint32_t wanted)
{
    layout_group group = gesso__group_of(ui, node, axis);
    if (wanted != NODE_ACTIVE && !(group.rules & GESSO_GROUP_ONE_BY_ONE)) {
        return;
    }
    gesso__place_members(ui, &group, slots, wanted);
    if (axis == 0 && gesso__group_of(ui, node, GESSO_AXIS_Y).rules & GESSO_GROUP_PLACES_BOTH) {
        gesso__queue(ui, node, AXES_Y, NODE_REARRANGE);
    }
}

// For a node on a trail, whose siblings have stayed where they were.
static void mark_placed(gesso_context *ui, tree_node *node, bool resized)
{
    if (resized || node->flags & NODE_ASPECT_FITTER) {
        mark_redrawn(ui, node);
    }
    mark_bounds(ui, node);
    NOTE_WORK(ui, node, .nodes_arranged = 1);
}

static void arrange_below(gesso_context *ui, tree_node *node, int axis)
{
    tree_branch *branch = children_of(ui, node);
    bool all = node->flags & (uint32_t)NODE_REARRANGE << axis;
    slot_range slots = all ? (slot_range){branch->first, branch->end} : queued_slots(branch, axis);
    uint32_t wanted = all ? NODE_ACTIVE : (uint32_t)NODE_QUEUED << axis;
    uint32_t work = (uint32_t)(NODE_QUEUED | NODE_REARRANGE) << axis;
    uint32_t arranged = 0;
    if (all && node->flags & NODE_LINE_GROUP && gesso__place_line(ui, node, branch, axis, &slots)) {
        arranged = branch->count - (slots.low < slots.high ? slots.high - slots.low : 0);
    } else if (node->flags & NODE_GROUP) {
        arrange_members(ui, node, axis, slots, wanted);
    }
    // The trail is lifted before going down, so that one laid from below leads to another round.
    branch->queued[axis] = (slot_range)NO_SLOTS;
    node->flags &= ~work;
    if (all) {
        gesso__mark_children_moved(ui, node);
    }
    for (uint32_t slot = slots.low; slot < slots.high; slot++) {
        tree_node *child = node_at(ui, branch->children[slot]);
        if (child->flags & wanted && child->flags & NODE_ACTIVE) {
            float size = child->size[axis];
            arrange_child(ui, node, child, axis);
            arranged++;
            if (!all) {
                mark_placed(ui, child, child->size[axis] != size);
            }
        }
    }
    ui->stats.nodes_arranged += arranged;
    NOTE_WORK(ui, node, .nodes_arranged = all ? arranged : 0);
}

static void abandon_marks(gesso_context *ui, tree_node *node)
{
    node->flags &= ~(uint32_t)((NODE_QUEUED | NODE_TOUCHED) * AXES_BOTH);
    mark_redrawn(ui, node);
    mark_bounds(ui, node);
    for (uint32_t i = 0; i < child_count_of(ui, node); i++) {
        tree_node *child = child_at(ui, node, i);
        if (child->flags & NODE_ACTIVE && child->flags & NODE_QUEUED * AXES_BOTH) {
            abandon_marks(ui, child);
        }
    }
}

void gesso__lay_out(gesso_context *ui)
{
    tree_node *world = node_at(ui, WORLD_INDEX);
    for (int round = 0; world->flags & NODE_QUEUED * AXES_BOTH; round++) {
        if (round == MOST_ROUNDS) {
            abandon_marks(ui, world);
            gesso_fail(ui, GESSO_OK, "the layout did not settle: a fitter and a layout group disagree about a size");
            return;
        }
        for (int axis = 0; axis < 2; axis++) {
            if (world->flags & (uint32_t)NODE_QUEUED << axis) {
                measure_below(ui, world, axis);
                arrange_below(ui, world, axis);
            }
        }
    }
}
