// What the steps of gesso_diff_trees() share: measuring each tree, matching their nodes, and comparing the pairs.
#ifndef GESSO_REVIEW_DIFF_H
#define GESSO_REVIEW_DIFF_H

#include "base/map.h"

#include <gesso/component.h>
#include <gesso/diff.h>
#include <gesso/transform.h>

// The largest struct that a component may have.
typedef struct component_values {
    _Alignas(8) unsigned char bytes[512];
} component_values;

// What two nodes may have in common, from the most to the least.
typedef enum likeness {
    LIKE_CONTENT,     // Its components and place, and its whole subtree; but not its name.
    LIKE_LOOKS,       // The same without any places.
    LIKE_OWN_CONTENT, // Its components and place.
    LIKE_NOTHING,
} likeness;

typedef struct diff_node {
    gesso_node node;
    const char *path;
    struct diff_node *parent, *match;
    uint32_t subtree_count; // With itself. They follow it in the array.
    uint32_t change_number; // From 1, of the change that it is listed or counted in.
    bool is_measured, was_switched_on, is_reordered;
    bool is_in_group, is_sized_by_group[2];
    gesso_transform transform;
    gesso_rect rect;
    gesso_vec2 corner;       // The upper left one, from that of its parent.
    gesso_vec2 on_screen[2]; // The lower left and upper right ones.
    uint64_t hashes[LIKE_NOTHING + 1];
} diff_node;

typedef struct diff_tree {
    gesso_context *ui;
    struct gesso_diff_state *state;
    ARRAY(diff_node) nodes; // In tree order. The first stands for both the world and gesso_root().
    hash_map by_handle;
    hash_map assets;
} diff_tree;

typedef struct gesso_diff_state {
    arena memory;
    bool is_out_of_memory;
    diff_tree before, after;
    ARRAY(gesso_node_change) changes;
    ARRAY(gesso_property_change) properties; // Of the pair in hand.
} diff_state;

static inline bool diff_have(diff_state *state, bool had_memory)
{
    state->is_out_of_memory |= !had_memory;
    return had_memory;
}

// diff_tree.c
gesso_result gesso__diff_measure(diff_tree *tree);
diff_node *gesso__diff_find(const diff_tree *tree, gesso_node node);
// Steps through the components that are part of a screen's design. Start `position` at 0.
const gesso_component_type *gesso__diff_next_component(const diff_tree *tree, gesso_node node, int32_t *position,
                                                       int32_t *index);

// diff_match.c: fills in `match` and `is_reordered`.
void gesso__diff_match(diff_state *state);

// diff_assets.c
typedef struct diff_asset {
    const char *name; // Null if there is no such asset.
    const gesso_property *properties;
    int32_t property_count;
    component_values values;
    const char *content_name; // Of the bulk that has no row: pixels, or a file.
    uint64_t content;
    uint64_t hash; // Of the rows and the content.
} diff_asset;

bool gesso__diff_is_asset(const gesso_value *value);
const diff_asset *gesso__diff_asset(diff_tree *tree, const gesso_value *value);
// Equal for equal values in any context. References to nodes are left out.
uint64_t gesso__diff_hash_value(diff_tree *tree, const gesso_value *value);
uint64_t gesso__diff_hash_table(diff_tree *tree, const gesso_property *rows, int32_t count, const void *values);

// diff_text.c. Where memory runs out these note it and return an empty text.
const char *gesso__diff_format(diff_state *state, const char *format, ...) PRINTF_LIKE(2, 3);
const char *gesso__diff_value_text(diff_tree *tree, const gesso_property *property, const gesso_value *value);
// The values that are not the defaults.
const char *gesso__diff_component_text(diff_tree *tree, const gesso_component_type *type, const void *values);

// diff_properties.c: these add to the state's `properties`.
void gesso__diff_note(diff_state *state, const char *key, const char *before, const char *after);
void gesso__diff_compare_value(diff_state *state, const char *owner, const gesso_property *property,
                               const gesso_value *before, const gesso_value *after);
void gesso__diff_compare_components(diff_state *state, gesso_node before, gesso_node after);

#endif
