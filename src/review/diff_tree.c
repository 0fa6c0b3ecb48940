// Listing one version's nodes, with where layout puts each and hashes of what it holds.
#include "review/diff.h"

#include "base/hash.h"

#include <gesso/context.h>
#include <gesso/layout.h>
#include <gesso/node.h>

diff_node *gesso__diff_find(const diff_tree *tree, gesso_node node)
{
    const map_value *known = gesso__map_find(&tree->by_handle, &node.id, sizeof node.id);
    return known ? &tree->nodes.items[known->number] : NULL;
}

const gesso_component_type *gesso__diff_next_component(const diff_tree *tree, gesso_node node, int32_t *position,
                                                       int32_t *index)
{
    const gesso_component_type *type = NULL;
    do {
        type = gesso_node_component_at(tree->ui, node, (*position)++);
    } while (type && strcmp(type->name, "listener") == 0);
    *index = 0;
    for (int32_t i = 0; type && gesso_component_repeats(type) && i < *position - 1; i++) {
        *index += gesso_node_component_at(tree->ui, node, i) == type;
    }
    return type;
}

static bool add_node(void *user, const gesso_node *node, const char *path, int32_t depth)
{
    (void)depth;
    diff_tree *tree = user;
    map_value *known = gesso__map_put(&tree->by_handle, &node->id, sizeof node->id);
    if (known) {
        known->number = tree->nodes.count;
    }
    diff_node added = {.node = *node, .path = gesso__diff_format(tree->state, "%s", path), .subtree_count = 1};
    return diff_have(tree->state, known && ARRAY_PUSH(tree->state->memory.allocator, tree->nodes, added));
}

static void link_parents(diff_tree *tree)
{
    for (uint32_t i = tree->nodes.count - 1; i > 0; i--) {
        diff_node *node = &tree->nodes.items[i];
        diff_node *parent = gesso__diff_find(tree, gesso_node_parent(tree->ui, node->node));
        node->parent = parent ? parent : tree->nodes.items;
        node->parent->subtree_count += node->subtree_count;
    }
}

static bool has_flag(const gesso_component_type *type, const void *values, const char *name)
{
    for (int32_t i = 0; i < type->property_count; i++) {
        if (strcmp(type->properties[i].name, name) == 0) {
            return gesso_property_read(&type->properties[i], values).integer != 0;
        }
    }
    return false;
}

static bool ignores_layout(const diff_tree *tree, gesso_node node)
{
    gesso_layout_element element;
    return gesso_layout_element_get(tree->ui, node, &element) == GESSO_OK && element.ignore_layout;
}

static void find_group(const diff_tree *tree, diff_node *node)
{
    const gesso_component_type *type = gesso_node_component_at(tree->ui, node->parent->node, 0);
    for (int32_t i = 1; type && !type->arrange; i++) {
        type = gesso_node_component_at(tree->ui, node->parent->node, i);
    }
    component_values group;
    node->is_in_group = type && gesso_component_get(tree->ui, node->parent->node, type, 0, &group) == GESSO_OK &&
                        has_flag(type, &group, "enabled") && !ignores_layout(tree, node->node);
    for (int32_t axis = 0; axis < 2 && node->is_in_group; axis++) {
        node->is_sized_by_group[axis] = !type->group_rules || type->group_rules(&group, axis) & GESSO_GROUP_SETS_SIZE;
    }
}

static void measure(const diff_tree *tree, diff_node *node)
{
    (void)gesso_transform_get(tree->ui, node->node, &node->transform);
    node->rect = gesso_node_rect(tree->ui, node->node);
    gesso_rect around = gesso_node_rect(tree->ui, gesso_node_parent(tree->ui, node->node));
    gesso_box offsets = gesso_node_offsets(tree->ui, node->node);
    node->corner = (gesso_vec2){node->transform.anchor_min.x * around.width + offsets.min_x,
                                (node->transform.anchor_max.y - 1.0F) * around.height + offsets.max_y};
    gesso_vec2 corners[4] = {0};
    (void)gesso_node_corners(tree->ui, node->node, corners);
    node->on_screen[0] = corners[0];
    node->on_screen[1] = corners[2];
    find_group(tree, node);
    node->is_measured = true;
}

// Measures what layout has reached. A widget may switch a node off again, and then it is taken as it is.
static void measure_active(const diff_tree *tree)
{
    for (uint32_t i = 1; i < tree->nodes.count; i++) {
        diff_node *node = &tree->nodes.items[i];
        if (!node->is_measured && node->parent->is_measured &&
            (node->was_switched_on || gesso_node_active_self(tree->ui, node->node))) {
            measure(tree, node);
        }
    }
}

static bool switch_on_next_level(const diff_tree *tree)
{
    bool has_any = false;
    for (uint32_t i = 1; i < tree->nodes.count; i++) {
        diff_node *node = &tree->nodes.items[i];
        if (!node->is_measured && node->parent->is_measured) {
            node->was_switched_on = has_any = true;
            (void)gesso_node_set_active(tree->ui, node->node, true);
        }
    }
    return has_any;
}

// What is inactive is not laid out, and the places saved for it are stale or zero. Switching on a level at a time
// gives each node the place that it has when it is first seen.
static gesso_result measure_all(const diff_tree *tree)
{
    gesso_result result = GESSO_OK;
    tree->nodes.items[0].is_measured = true;
    do {
        result = gesso_settle(tree->ui);
        measure_active(tree);
    } while (result == GESSO_OK && switch_on_next_level(tree));
    for (uint32_t i = 1; i < tree->nodes.count; i++) {
        if (tree->nodes.items[i].was_switched_on) {
            (void)gesso_node_set_active(tree->ui, tree->nodes.items[i].node, false);
        }
    }
    return result == GESSO_OK ? gesso_settle(tree->ui) : result;
}

static uint64_t hash_components(diff_tree *tree, gesso_node node)
{
    uint64_t sum = 0;
    int32_t position = 0;
    int32_t index = 0;
    for (const gesso_component_type *type; (type = gesso__diff_next_component(tree, node, &position, &index));) {
        component_values values;
        (void)gesso_component_get(tree->ui, node, type, index, &values);
        sum += hash_text(gesso__diff_hash_table(tree, type->properties, type->property_count, &values), type->name);
    }
    return sum;
}

// Children come after their parents, so going backwards each is whole by the time that it is added to its parent.
static void hash_nodes(diff_tree *tree)
{
    int32_t count = 0;
    const gesso_property *places = gesso_transform_properties(&count);
    for (uint32_t i = tree->nodes.count - 1; i > 0; i--) {
        diff_node *node = &tree->nodes.items[i];
        uint64_t looks = hash_components(tree, node->node);
        uint64_t place = node->is_in_group ? 0 : gesso__diff_hash_table(tree, places, count, &node->transform);
        node->hashes[LIKE_OWN_CONTENT] = hash_word(looks + 1, place);
        node->hashes[LIKE_CONTENT] = hash_word(node->hashes[LIKE_CONTENT] + 1, node->hashes[LIKE_OWN_CONTENT]);
        node->hashes[LIKE_LOOKS] = hash_word(node->hashes[LIKE_LOOKS] + 1, looks);
        for (int like = LIKE_CONTENT; like <= LIKE_LOOKS; like++) {
            uint64_t named = hash_text(node->hashes[like], gesso_node_name(tree->ui, node->node));
            node->parent->hashes[like] = hash_word(node->parent->hashes[like], named);
        }
    }
}

gesso_result gesso__diff_measure(diff_tree *tree)
{
    tree->by_handle.memory = tree->assets.memory = &tree->state->memory;
    gesso_node world = gesso_world(tree->ui);
    gesso_result result = add_node(tree, &world, "", 0) ? gesso_node_walk(tree->ui, world, add_node, tree) : GESSO_OK;
    if (result != GESSO_OK || tree->state->is_out_of_memory) {
        return result;
    }
    link_parents(tree);
    result = measure_all(tree);
    hash_nodes(tree);
    return result;
}
