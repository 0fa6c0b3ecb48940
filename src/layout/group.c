// Measuring nodes and placing members: the two things that call a component's layout callbacks.
#include "layout/group.h"

#include "tree/children.h"
#include "tree/marks.h"
#include "tree/offers.h"
#include "tree/pattern.h"
#include "tree/recorder.h"

layout_group gesso__group_of(const gesso_context *ui, tree_node *node, int axis)
{
    component_ref part = component_in_role(ui, node, NODE_GROUP);
    const gesso_component_type *type = part.kind->type;
    uint32_t rules =
        type->group_rules ? type->group_rules(part.values, axis) : GESSO_GROUP_READS_OFFERS | GESSO_GROUP_SETS_SIZE;
    return (layout_group){node, part, axis, rules};
}

void gesso__member_changed(gesso_context *ui, const layout_group *group, tree_node *member)
{
    uint32_t axes = 1U << group->axis;
    group->node->flags |= (group->rules & GESSO_GROUP_ONE_BY_ONE ? NODE_STALE : NODE_STALE | NODE_REARRANGE) * axes;
    gesso__queue(ui, member, axes, 0);
    note_spread(ui, member);
}

bool gesso__width_is_overruled(const gesso_context *ui, const tree_node *node)
{
    if (!(node->flags & NODE_CONTENT_FITTER) || !is_member(node)) {
        return false;
    }
    tree_node *parent = node_at(ui, node->parent);
    return parent->flags & NODE_GROUP && gesso__group_of(ui, parent, GESSO_AXIS_Y).rules & GESSO_GROUP_PLACES_BOTH;
}

// `mid_layout` is for the two steps between a node's getting its width and its getting its height.
static gesso_vec2 size_of(gesso_context *ui, tree_node *node, bool mid_layout)
{
    gesso_vec2 size = {node->size[0], node->size[1]};
    if (mid_layout && gesso__width_is_overruled(ui, node)) {
        gesso__fitted_size(ui, node, GESSO_AXIS_X, &size.x);
    }
    return size;
}

// Lists members on top of the context's stack of them, where they stay valid until the next node is measured.
static void gather(gesso_context *ui, const layout_group *group, slot_range slots, uint32_t wanted,
                   gesso_layout_input *input)
{
    int axis = group->axis;
    if (slots.low >= slots.high) {
        return;
    }
    uint32_t base = ui->members.count;
    if (!ARRAY_RESERVE(&ui->allocator, ui->members, (size_t)base + slots.high - slots.low)) {
        ui->failure = gesso__out_of_memory(ui);
        return;
    }
    const uint32_t *children = branch_of(ui, group->node)->children;
    bool reads_offers = group->rules & GESSO_GROUP_READS_OFFERS;
    uint32_t end = base;
    for (uint32_t slot = slots.low; slot < slots.high; slot++) {
        tree_node *child = node_at(ui, children[slot]);
        if (!is_member(child) || !(child->flags & wanted)) {
            continue;
        }
        if (reads_offers && child->flags & (uint32_t)NODE_STALE << axis) {
            ui->members.count = end;
            gesso__offer_of(ui, child, axis);
        }
        gesso_member *member = &ui->members.items[end++];
        float size = child->size_delta[axis];
        member->node = handle_of(child);
        member->offer = reads_offers ? child->offer[axis] : (gesso_offer){size, size, 0, -1};
        member->scale = 1;
        member->position = member->other_position = 0;
        member->size = size;
        if (child->flags & NODE_TRANSFORMED) {
            member->scale = axis == 0 ? extra_of(ui, child)->scale.x : extra_of(ui, child)->scale.y;
        }
    }
    ui->members.count = base;
    input->members = ui->members.items + base;
    input->member_count = end - base;
}

void gesso__place_members(gesso_context *ui, const layout_group *group, slot_range slots, uint32_t wanted)
{
    gesso_layout_input input = {.axis = group->axis, .size = size_of(ui, group->node, group->axis == GESSO_AXIS_X)};
    gather(ui, group, slots, wanted, &input);
    gesso_call call = call_of(ui, group->node, group->part);
    group->part.kind->type->arrange(&call, &input);

    int axis = group->axis;
    for (uint32_t i = 0; i < input.member_count; i++) {
        const gesso_member *member = &input.members[i];
        tree_node *child = node_at(ui, (uint32_t)member->node.id);
        float size = group->rules & GESSO_GROUP_SETS_SIZE ? finite_or_zero(member->size) : child->size_delta[axis];
        float position = child->position[axis];
        bool was_hung = child->anchor_min[axis] == (float)axis && child->anchor_max[axis] == (float)axis;
        hang_member(child, axis, member->position, size, member->scale);
        // When all are placed, their parent is marked for them.
        if (wanted != NODE_ACTIVE &&
            (position != child->position[axis] || !was_hung || group->rules & GESSO_GROUP_PLACES_BOTH)) {
            mark_redrawn(ui, child);
        }
        if (group->rules & GESSO_GROUP_PLACES_BOTH) {
            child->position[0] = finite_or_zero(member->other_position + child->size_delta[0] * child->pivot[0]);
        }
    }
}

typedef struct bid {
    float value;
    int64_t priority;
} bid;

// The highest priority wins, and among equals the largest. A negative value, or NaN, is no bid.
static void consider(bid *best, float value, int32_t priority)
{
    if (value >= 0.0F && (priority > best->priority || (priority == best->priority && value > best->value))) {
        *best = (bid){value, priority};
    }
}

// Among equal priorities the tightest limit wins.
static void consider_limit(bid *best, float value, int32_t priority)
{
    if (value >= 0.0F && (priority > best->priority || (priority == best->priority && value < best->value))) {
        *best = (bid){value, priority};
    }
}

NEVER_INLINE gesso_offer call_measure(gesso_context *ui, tree_node *node, component_ref part, int axis)
{
    gesso_offer offer = {-1, -1, -1, -1};
    gesso_layout_input input = {.axis = axis, .size = size_of(ui, node, axis == GESSO_AXIS_Y)};
    if (part.kind->roles & NODE_GROUP && node->branch) {
        const tree_branch *branch = children_of(ui, node);
        layout_group group = gesso__group_of(ui, node, axis);
        gather(ui, &group, (slot_range){branch->first, branch->end}, NODE_ACTIVE, &input);
    }
    gesso_call call = call_of(ui, node, part);
    part.kind->type->measure(&call, &input, &offer);
    return offer;
}

static bool is_in_place(const tree_node *node, component_ref part)
{
    return part.kind->roles & NODE_LINE_GROUP && node->branch;
}

static gesso_offer ask(gesso_context *ui, tree_node *node, component_ref part, int axis)
{
    gesso_offer offers[2];
    bool measured = is_in_place(node, part) && gesso__measure_line(ui, node, &part, 1U << axis, offers);
    return measured ? offers[axis] : call_measure(ui, node, part, axis);
}

NEVER_INLINE gesso_offer highest_bids(gesso_context *ui, tree_node *node, int axis)
{
    bid min = {0, INT64_MIN};
    bid preferred = min;
    bid flexible = min;
    bid max = {-1, INT64_MIN};
    for (component_ref part = first_component(ui, node); part.kind; part = next_component(ui, part)) {
        if (part.kind->type->measure && is_enabled(part)) {
            gesso_offer offer = ask(ui, node, part, axis);
            int32_t priority = priority_of(part);
            consider(&min, offer.min, priority);
            consider(&preferred, offer.preferred, priority);
            consider(&flexible, offer.flexible, priority);
            consider_limit(&max, offer.max, priority);
        }
    }
    return (gesso_offer){min.value, preferred.value, flexible.value, max.value};
}

// Mostly just one of a node's components has anything to ask for, and then there is no bidding. Otherwise none.
static inline component_ref only_bidder(const gesso_context *ui, const tree_node *node)
{
    uint32_t bidders = 0;
    uint32_t last = 0;
    for (uint32_t link = node->components; link; link = header_of_link(ui, link)->next) {
        if (!header_of_link(ui, link)->is_blank && ui->kinds[link >> KIND_SHIFT]->type->measure) {
            bidders++;
            last = link;
        }
    }
    component_ref part = component_of_link(ui, last);
    return bidders == 1 && is_enabled(part) && priority_of(part) >= 0 ? part : (component_ref){0};
}

// A change climbs from here, and only while it alters an offer that a group reads.
static inline void tell_group(gesso_context *ui, tree_node *node, int axis)
{
    tree_node *parent = parent_of(ui, node);
    uint32_t told = (uint32_t)(NODE_QUEUED | NODE_STALE | NODE_REARRANGE) << axis;
    if (parent && parent->flags & NODE_GROUP && (parent->flags & told) != told && is_member(node)) {
        layout_group group = gesso__group_of(ui, parent, axis);
        if (group.rules & GESSO_GROUP_READS_OFFERS) {
            gesso__member_changed(ui, &group, node);
        }
    }
}

ALWAYS_INLINE void keep_offer(gesso_context *ui, tree_node *node, int axis, gesso_offer asked)
{
    gesso_offer offer = BLANK_OFFER;
    fill_offer(&offer, (gesso_offer){min_float(FLT_MAX, asked.min), min_float(FLT_MAX, asked.preferred),
                                     min_float(FLT_MAX, asked.flexible), asked.max});
    bool changed = !same_words(&offer, &node->offer[axis], sizeof offer);
    node->offer[axis] = offer;
    node->flags &= ~((uint32_t)NODE_STALE << axis);
    ui->stats.nodes_measured++;
    NOTE_WORK(ui, node, .nodes_measured = 1);
    if (changed) {
        tell_group(ui, node, axis);
    }
}

void gesso__measure_node(gesso_context *ui, tree_node *node, int axis)
{
    component_ref part = only_bidder(ui, node);
    gesso_offer offers[2];
    // A group of leaves can have its height measured in the same loop as its width.
    if (axis == 0 && node->flags & NODE_STALE * AXES_Y && part.kind && is_in_place(node, part)) {
        uint32_t measured = gesso__measure_line(ui, node, &part, AXES_BOTH, offers);
        if (measured & AXES_Y) {
            keep_offer(ui, node, 1, offers[1]);
        }
        if (measured) {
            keep_offer(ui, node, 0, offers[0]);
            return;
        }
    }
    keep_offer(ui, node, axis, part.kind ? ask(ui, node, part, axis) : highest_bids(ui, node, axis));
}
