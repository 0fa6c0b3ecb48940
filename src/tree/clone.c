// Copying a subtree.
#include <string.h>

#include "tree/children.h"
#include "tree/components.h"
#include "tree/namesakes.h"

typedef struct node_pair {
    gesso_node original, copy;
} node_pair;

typedef struct cloning {
    gesso_context *ui;
    node_pair top;
    ARRAY(node_pair) pairs;
} cloning;

static uint32_t shared_name(gesso_context *ui, uint32_t name)
{
    name_entry_of(&ui->names, name)->users += name != 0;
    return name;
}

// The values have been checked already, and a new node has all its marks, so nothing goes by way of the setters.
static bool copy_own_values(gesso_context *ui, const tree_node *original, tree_node *copy)
{
    tree_branch *siblings = branch_of(ui, parent_of(ui, copy));
    tally_child(ui, siblings, copy, -1);
    copy->name = shared_name(ui, original->name);
    tally_child(ui, siblings, copy, 1);
    for (int axis = 0; axis < 2; axis++) {
        copy->anchor_min[axis] = original->anchor_min[axis];
        copy->anchor_max[axis] = original->anchor_max[axis];
        copy->pivot[axis] = original->pivot[axis];
        copy->position[axis] = original->position[axis];
        copy->size_delta[axis] = original->size_delta[axis];
    }
    if (original->extra) {
        tree_extra *extra = gesso__own_extra(ui, copy);
        if (!extra) {
            return false;
        }
        *extra = *extra_of(ui, original);
        shared_name(ui, extra->file);
    }
    const uint32_t kept = NODE_ACTIVE | NODE_TRANSFORMED;
    copy->flags = (copy->flags & ~kept) | (original->flags & kept);
    return true;
}

static bool copy_nodes(cloning *job, const tree_node *original, gesso_node parent)
{
    gesso_context *ui = job->ui;
    node_pair pair = {handle_of(original), gesso_node_create(ui, parent, NULL)};
    if (!pair.copy.id) {
        return false;
    }
    job->top = job->top.copy.id ? job->top : pair;
    if (!ARRAY_PUSH(&ui->allocator, job->pairs, pair) || !copy_own_values(ui, original, find_node(ui, pair.copy))) {
        gesso__out_of_memory(ui);
        return false;
    }
    for (uint32_t i = 0; i < child_count_of(ui, original); i++) {
        const tree_node *child = child_at(ui, original, i);
        bool is_the_copy = handle_of(child).id == job->top.copy.id; // When a node is cloned into its own subtree.
        if (!is_the_copy && !copy_nodes(job, child, pair.copy)) {
            return false;
        }
    }
    return true;
}

// The copy of `node`, or the zero node if it is outside the subtree.
static gesso_node copy_of(const cloning *job, gesso_node node)
{
    if (node.id == job->top.original.id) {
        return job->top.copy;
    }
    gesso_node parent = gesso_node_parent(job->ui, node);
    return parent.id ? gesso_node_child(job->ui, copy_of(job, parent), gesso_node_sibling_index(job->ui, node))
                     : parent;
}

static bool copy_component(const cloning *job, component_ref part, gesso_node to)
{
    const gesso_component_type *type = part.kind->type;
    if (!part.kind->names_nodes) {
        return gesso_component_add(job->ui, to, type, part.values) == GESSO_OK;
    }
    component_buffer values;
    memcpy(&values, part.values, type->size);
    for (int32_t i = 0; i < type->property_count; i++) {
        if (type->properties[i].type == GESSO_PROPERTY_NODE) {
            gesso_value reference = gesso_property_read(&type->properties[i], &values);
            gesso_node copy = copy_of(job, (gesso_node){reference.id});
            reference.id = copy.id ? copy.id : reference.id;
            gesso_property_write(&type->properties[i], &values, &reference);
        }
    }
    return gesso_component_add(job->ui, to, type, &values) == GESSO_OK;
}

static bool copy_components(const cloning *job, node_pair pair)
{
    // Each is looked up afresh, since a component's `changed` callback may alter the tree.
    for (int32_t i = 0;; i++) {
        component_ref part = gesso__component_at(job->ui, find_node(job->ui, pair.original), i);
        if (!part.kind || !copy_component(job, part, pair.copy)) {
            return !part.kind;
        }
    }
}

gesso_node gesso_node_clone(gesso_context *ui, gesso_node node, gesso_node parent)
{
    if (!find_changeable(ui, node)) {
        gesso__refuse_node(ui, node);
        return (gesso_node){0};
    }
    cloning job = {.ui = ui};
    // All nodes come first, so that each component is added with its references already pointing at the copies.
    bool done = copy_nodes(&job, find_node(ui, node), parent);
    for (uint32_t i = 0; done && i < job.pairs.count; i++) {
        done = copy_components(&job, job.pairs.items[i]);
    }
    gesso_node copy = job.top.copy;
    gesso__free(&ui->allocator, job.pairs.items);
    if (!done && copy.id) {
        gesso_node_destroy(ui, copy);
        copy.id = 0;
    }
    return copy;
}

gesso_node gesso_node_instantiate(gesso_context *ui, gesso_node node, gesso_node parent)
{
    gesso_node copy = gesso_node_clone(ui, node, parent);
    if (copy.id) {
        gesso_node_set_active(ui, copy, true);
    }
    return copy;
}
