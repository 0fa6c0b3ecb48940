// One YAML or JSON document as a tree. Scalars stay text: only the reader of a key knows its type.
#ifndef GESSO_FILE_YAML_TREE_H
#define GESSO_FILE_YAML_TREE_H

#include "base/arena.h"

typedef enum yaml_kind { YAML_SCALAR, YAML_LIST, YAML_MAP } yaml_kind;

typedef struct yaml_item {
    const char *text;              // Never null: empty for a list or a map.
    const struct yaml_item *items; // A list's items, or a map's keys and values in turn. Keys are scalars.
    uint32_t count;                // The bytes of a scalar, the items of a list or the pairs of a map.
    uint32_t line, column;         // From 1.
    uint8_t kind;                  // A yaml_kind.
    bool quoted;
} yaml_item;

typedef struct yaml_problem {
    const char *cause; // Lasts as long as the arena.
    uint32_t line, column;
    bool is_in_text; // A byte or an escape that no string may hold, and not a fault of structure.
} yaml_problem;

typedef struct yaml_origin {
    uint32_t first_line; // The line of the file on which the text starts.
    bool is_unity;       // Then it may have no aliases, so that reading it costs no more than its size.
} yaml_origin;

// Builds the tree in `memory`; it does not point into `text`. An empty document is an empty scalar.
// Aliases and merge keys are resolved; repeated keys are kept.
// Returns GESSO_ERROR_BAD_FILE, GESSO_ERROR_LIMIT or GESSO_ERROR_OUT_OF_MEMORY with `problem` filled in.
gesso_result gesso__yaml_parse(arena *memory, const char *text, size_t size, yaml_origin origin, const yaml_item **root,
                               yaml_problem *problem);

// The value of a map's key. Null if it has none, or if `map` is null or no map, so that calls can be chained.
const yaml_item *gesso__yaml_get(const yaml_item *map, const char *key);
// The same for a key of `length` bytes.
const yaml_item *gesso__yaml_find(const yaml_item *map, const char *key, size_t length);

// Whether the item is nothing, `~` or `null`, without quotes.
bool gesso__yaml_is_null(const yaml_item *item);

static inline const yaml_item *yaml_key_at(const yaml_item *map, uint32_t index)
{
    return &map->items[2 * (size_t)index];
}

static inline const yaml_item *yaml_value_at(const yaml_item *map, uint32_t index)
{
    return &map->items[2 * (size_t)index + 1];
}

#endif
