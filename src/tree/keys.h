// Keys, for those who look one up once and use it often.
#ifndef GESSO_TREE_KEYS_H
#define GESSO_TREE_KEYS_H

#include "tree/components.h"

typedef struct parsed_key {
    const gesso_property *row;        // Null for an unknown key.
    const gesso_component_type *type; // Null for one of the node's own.
    int32_t index;
    bool in_transform;
} parsed_key;

// It records the error for an unknown key.
parsed_key gesso__parse_key(gesso_context *ui, const char *key);

// For a key with no `type`, on a node that exists.
gesso_value gesso__get_own_key(gesso_context *ui, gesso_node node, const parsed_key *key);
gesso_result gesso__set_own_key(gesso_context *ui, gesso_node node, const parsed_key *key, const gesso_value *value);

#endif
