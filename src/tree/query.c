// Reading a node and finding its relatives.
#include "tree/children.h"

static const gesso_node NO_NODE = {0};

gesso_node gesso_world(const gesso_context *ui)
{
    return handle_of(node_at(ui, WORLD_INDEX));
}

gesso_node gesso_root(const gesso_context *ui)
{
    return handle_of(node_at(ui, ROOT_INDEX));
}

bool gesso_node_exists(const gesso_context *ui, gesso_node node)
{
    return find_node(ui, node) != NULL;
}

gesso_node gesso_node_parent(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    return found && found->parent ? handle_of(node_at(ui, found->parent)) : NO_NODE;
}

bool gesso_node_is_within(const gesso_context *ui, gesso_node node, gesso_node top)
{
    while (node.id && node.id != top.id) {
        node = gesso_node_parent(ui, node);
    }
    return gesso_node_exists(ui, node);
}

gesso_node gesso_node_child(gesso_context *ui, gesso_node node, int32_t index)
{
    const tree_node *found = find_node(ui, node);
    return found && (uint32_t)index < child_count_of(ui, found) ? handle_of(child_at(ui, found, (uint32_t)index))
                                                                : NO_NODE;
}

int32_t gesso_node_child_count(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    return found ? (int32_t)child_count_of(ui, found) : 0;
}

int32_t gesso_node_sibling_index(gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    return found && found->parent ? (int32_t)sibling_index_of(ui, found) : 0;
}

gesso_node gesso_node_next(gesso_context *ui, gesso_node node, gesso_node top)
{
    const tree_node *at = find_node(ui, node);
    const tree_node *limit = find_node(ui, top);
    if (!at || !limit) {
        return NO_NODE;
    }
    if (child_count_of(ui, at) > 0) {
        return handle_of(child_at(ui, at, 0));
    }
    for (; at != limit && at->parent; at = node_at(ui, at->parent)) {
        const tree_node *parent = node_at(ui, at->parent);
        uint32_t next = sibling_index_of(ui, at) + 1;
        if (next < child_count_of(ui, parent)) {
            return handle_of(child_at(ui, parent, next));
        }
    }
    return NO_NODE;
}

const char *gesso_node_name(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    return name_text(&ui->names, found ? found->name : 0);
}

bool gesso_node_active_self(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    return found && found->flags & NODE_ACTIVE;
}

bool gesso_node_active(const gesso_context *ui, gesso_node node)
{
    const tree_node *at = find_node(ui, node);
    while (at && at->parent && at->flags & NODE_ACTIVE) {
        at = node_at(ui, at->parent);
    }
    return at && at->flags & NODE_ACTIVE;
}

void *gesso_node_user(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    return found ? extra_of(ui, found)->user : NULL;
}

gesso_source gesso_node_source(const gesso_context *ui, gesso_node node)
{
    const tree_node *found = find_node(ui, node);
    if (!found) {
        return (gesso_source){0};
    }
    const tree_extra *extra = extra_of(ui, found);
    return (gesso_source){extra->file ? name_text(&ui->names, extra->file) : NULL, extra->line, extra->id,
                          extra->object_id};
}
