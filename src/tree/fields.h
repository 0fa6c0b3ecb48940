// The fields of a component's struct, handled through its table.
#ifndef GESSO_TREE_FIELDS_H
#define GESSO_TREE_FIELDS_H

#include "tree/components.h"

// Of a gesso_property_type in a struct; 0 for an unknown one.
size_t gesso__field_size(int32_t type);

typedef struct field_changes {
    bool any;
    uint32_t dirties;
    uint64_t strings; // A bit for each string that was copied.
} field_changes;

// Makes `values` fit to be stored over `old` (null for a new component): checks and clamps what differs,
// and copies the strings that do. After a failure nothing needs freeing.
gesso_result gesso__prepare_fields(gesso_context *ui, const component_kind *kind, const char *old, char *values,
                                   field_changes *changes);

// The same for one field that is no string, in any struct. It sets `differs` if the field does.
gesso_result gesso__prepare_field(gesso_context *ui, const char *owner, const gesso_property *row, const void *old,
                                  void *values, bool *differs);

// Frees the strings of the properties whose bits are in `which`.
void gesso__free_strings(gesso_context *ui, const component_kind *kind, const char *values, uint64_t which);

#endif
