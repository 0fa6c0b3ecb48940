// Copying a subtree.
#include <string.h>

#include <gesso/transform.h>

#include "tree/children.h"
#include "tree/components.h"

typedef struct node_pair {
    gesso_node original, copy;
} node_pair;

typedef struct cloning {
    gesso_context *ui;
    ARRAY(node_pair) pairs; // The first is the top.
} cloning;

static gesso_result copy_own_values(gesso_context *ui, node_pair pair)
{
    gesso_transform transform;
    gesso_transform_get(ui, pair.original, &transform);
    gesso_node_set_active(ui, pair.copy, gesso_node_active_self(ui, pair.original));
    gesso_result result = gesso_transform_set(ui, pair.copy, &transform);
    if (result == GESSO_OK && find_node(ui, pair.original)->extra) {
        gesso_source source = gesso_node_source(ui, pair.original);
        result = gesso_node_set_source(ui, pair.copy, &source);
        if (result == GESSO_OK) {
            result = gesso_node_set_user(ui, pair.copy, gesso_node_user(ui, pair.original));
        }
    }
    return result;
}

static bool copy_nodes(cloning *job, gesso_node original, gesso_node parent)
{
    gesso_context *ui = job->ui;
    if (!ARRAY_RESERVE(&ui->allocator, job->pairs, job->pairs.count + 1)) {
        gesso__out_of_memory(ui);
        return false;
    }
    node_pair pair = {original, gesso_node_create(ui, parent, gesso_node_name(ui, original))};
    job->pairs.items[job->pairs.count++] = pair;
    if (!pair.copy.id || copy_own_values(ui, pair) != GESSO_OK) {
        return false;
    }
    for (int32_t i = 0; i < gesso_node_child_count(ui, original); i++) {
        gesso_node child = gesso_node_child(ui, original, i);
        bool is_the_copy = child.id == job->pairs.items[0].copy.id; // When a node is cloned into its own subtree.
        if (!is_the_copy && !copy_nodes(job, child, pair.copy)) {
            return false;
        }
    }
    return true;
}

// The copy of `node`, or the zero node if it is outside the subtree.
static gesso_node copy_of(const cloning *job, gesso_node node)
{
    if (node.id == job->pairs.items[0].original.id) {
        return job->pairs.items[0].copy;
    }
    gesso_node parent = gesso_node_parent(job->ui, node);
    return parent.id ? gesso_node_child(job->ui, copy_of(job, parent), gesso_node_sibling_index(job->ui, node))
                     : parent;
}

static bool copy_component(const cloning *job, component_ref part, gesso_node to)
{
    const gesso_component_type *type = part.kind->type;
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
    bool done = copy_nodes(&job, node, parent);
    for (uint32_t i = 0; done && i < job.pairs.count; i++) {
        done = copy_components(&job, job.pairs.items[i]);
    }
    gesso_node copy = job.pairs.count ? job.pairs.items[0].copy : (gesso_node){0};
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
