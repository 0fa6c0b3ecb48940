// Blame follows the way that work spreads: up from a member to the group that it disturbs, and down from a node to its
// descendants. When memory runs out, work is left without a cause.
#include "tree/recorder.h"

int32_t gesso__switch_phase(recorder *record, int32_t phase)
{
    int32_t left = record->phase;
    if (phase == left) {
        return left;
    }
    double now = record->config.clock(record->config.clock_user);
    if (left != NO_PHASE && now > record->phase_start) {
        record->seconds[left] += now - record->phase_start;
    }
    record->phase = phase;
    record->phase_start = now;
    return left;
}

static node_blame blame_of(const recorder *record, const tree_node *node)
{
    bool is_current = node->index < record->blames.count && record->blames.items[node->index].frame == record->frame;
    return is_current ? record->blames.items[node->index] : (node_blame){.frame = record->frame};
}

static void set_blame(gesso_context *ui, const tree_node *node, node_blame blame)
{
    recorder *record = ui->recorder;
    if (!ARRAY_RESERVE(&ui->allocator, record->blames, ui->nodes.end)) {
        return;
    }
    while (record->blames.count <= node->index) {
        record->blames.items[record->blames.count++] = (node_blame){0};
    }
    record->blames.items[node->index] = blame;
}

static void claim_trail(gesso_context *ui, const tree_node *node, uint32_t cause)
{
    for (const tree_node *above = parent_of(ui, node); above; above = parent_of(ui, above)) {
        node_blame blame = blame_of(ui->recorder, above);
        if (blame.passing) {
            return;
        }
        blame.passing = cause;
        set_blame(ui, above, blame);
    }
}

void gesso__record_change(gesso_context *ui, const tree_node *node, uint32_t change, uint32_t dirtied)
{
    recorder *record = ui->recorder;
    node_blame blame = blame_of(record, node);
    // The slot may have been a destroyed node's earlier in the frame.
    if (!blame.own || record->causes.items[blame.own - 1].node.id != handle_of(node).id) {
        gesso_cause first = {.node = handle_of(node), .parent = gesso_node_parent(ui, handle_of(node))};
        if (!ARRAY_PUSH(&ui->allocator, record->causes, first)) {
            return;
        }
        blame = (node_blame){.frame = record->frame, .own = record->causes.count, .passing = blame.passing};
    }
    gesso_cause *cause = &record->causes.items[blame.own - 1];
    cause->changes |= change;
    cause->dirtied |= dirtied;
    if (dirtied & GESSO_DIRTY_LAYOUT) {
        blame.layout = blame.own;
        claim_trail(ui, node, blame.own);
    }
    set_blame(ui, node, blame);
}

static uint32_t cause_of_layout(const gesso_context *ui, const tree_node *node)
{
    for (const tree_node *at = node; at; at = parent_of(ui, at)) {
        node_blame blame = blame_of(ui->recorder, at);
        if (blame.layout) {
            return blame.layout;
        }
        if (at == node && blame.passing) {
            return blame.passing;
        }
    }
    return 0;
}

// A mesh is built because its node has changed, or because something above has resized it or brought it into view.
static uint32_t cause_of_mesh(const gesso_context *ui, const tree_node *node)
{
    const recorder *record = ui->recorder;
    for (const tree_node *at = node; at; at = parent_of(ui, at)) {
        node_blame blame = blame_of(record, at);
        const gesso_cause *own = blame.own ? &record->causes.items[blame.own - 1] : NULL;
        bool only_its_mesh = own && own->changes == GESSO_CHANGE_COMPONENT &&
                             (own->dirtied & (GESSO_DIRTY_MESH | GESSO_DIRTY_ROLE)) == GESSO_DIRTY_MESH;
        if (own && (at == node || !only_its_mesh)) {
            return blame.own;
        }
        if (blame.layout) {
            return blame.layout;
        }
    }
    return 0;
}

void gesso__record_spread(gesso_context *ui, const tree_node *member)
{
    const tree_node *group = parent_of(ui, member);
    node_blame blame = blame_of(ui->recorder, group);
    // A group that has changed itself would have had the work anyway.
    if (!blame.layout || blame.layout != blame.own) {
        blame.layout = cause_of_layout(ui, member);
        set_blame(ui, group, blame);
    }
}

void gesso__record_work(gesso_context *ui, const tree_node *node, gesso_work work)
{
    recorder *record = ui->recorder;
    uint32_t cause = record->phase == GESSO_PHASE_DRAW ? cause_of_mesh(ui, node) : cause_of_layout(ui, node);
    add_work(cause ? &record->causes.items[cause - 1].work : &record->uncaused, work);
}
