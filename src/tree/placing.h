// Whether layout decides a node's position, and whether it reads its scale.
#ifndef GESSO_TREE_PLACING_H
#define GESSO_TREE_PLACING_H

#include <gesso/layout.h>

#include "tree/components.h"

// A gesso_group_rule that only the built-in groups have. Any other may read its members' scales.
enum { GROUP_IGNORES_SCALE = 1 << 16 };

static inline bool is_in_group(const gesso_context *ui, const tree_node *node)
{
    return node_at(ui, node->parent)->flags & NODE_GROUP && !(node->flags & NODE_IGNORES_LAYOUT);
}

static inline bool is_fitted_to_parent(const gesso_context *ui, const tree_node *node)
{
    const gesso_aspect_ratio_fitter *fitter =
        node->flags & NODE_ASPECT_FITTER ? values_in_role(ui, node, NODE_ASPECT_FITTER) : NULL;
    return fitter && fitter->aspect_mode >= GESSO_ASPECT_FIT_IN_PARENT;
}

static inline bool is_placed_by_layout(const gesso_context *ui, const tree_node *node)
{
    return is_in_group(ui, node) || is_fitted_to_parent(ui, node);
}

static inline bool group_reads_scale(const gesso_context *ui, const tree_node *node, int32_t axis)
{
    if (!is_in_group(ui, node)) {
        return false;
    }
    component_ref group = component_in_role(ui, node_at(ui, node->parent), NODE_GROUP);
    const gesso_component_type *type = group.kind->type;
    return !type->group_rules || !(type->group_rules(group.values, axis) & GROUP_IGNORES_SCALE);
}

#endif
