// Comparing the components of a pair of nodes, and the assets that they use, row by row.
#include "review/diff.h"

#include <string.h>

void gesso__diff_note(diff_state *state, const char *key, const char *before, const char *after)
{
    gesso_property_change change = {key, before, after};
    diff_have(state, ARRAY_PUSH(state->memory.allocator, state->properties, change));
}

static void compare_tables(diff_state *state, const char *owner, const gesso_property *rows, int32_t count,
                           const void *before, const void *after)
{
    for (int32_t i = 0; i < count; i++) {
        gesso_value old = gesso_property_read(&rows[i], before);
        gesso_value new = gesso_property_read(&rows[i], after);
        gesso__diff_compare_value(state, owner, &rows[i], &old, &new);
    }
}

static const char *content_text(diff_state *state, const diff_asset *asset)
{
    return gesso__diff_format(state, "%s (checksum %06x)", asset->name, (unsigned)(asset->content & 0xFFFFFF));
}

static void compare_assets(diff_state *state, const char *key, const diff_asset *before, const diff_asset *after)
{
    compare_tables(state, key, after->properties, after->property_count, &before->values, &after->values);
    if (before->content != after->content) {
        gesso__diff_note(state, gesso__diff_format(state, "%s.%s", key, after->content_name),
                         content_text(state, before), content_text(state, after));
    }
}

static bool is_same(diff_state *state, const gesso_value *before, const gesso_value *after)
{
    if (after->type != GESSO_PROPERTY_NODE) {
        return gesso__diff_hash_value(&state->before, before) == gesso__diff_hash_value(&state->after, after);
    }
    const diff_node *old = gesso__diff_find(&state->before, (gesso_node){before->id});
    const diff_node *new = gesso__diff_find(&state->after, (gesso_node){after->id});
    return old && new ? old->match == new : old == new;
}

void gesso__diff_compare_value(diff_state *state, const char *owner, const gesso_property *property,
                               const gesso_value *before, const gesso_value *after)
{
    if (is_same(state, before, after)) {
        return;
    }
    const char *key = owner ? gesso__diff_format(state, "%s.%s", owner, property->name) : property->name;
    const char *old = gesso__diff_value_text(&state->before, property, before);
    const char *new = gesso__diff_value_text(&state->after, property, after);
    if (strcmp(old, new) != 0 || after->type == GESSO_PROPERTY_OPTIONS) {
        gesso__diff_note(state, key, old, new);
    } else if (gesso__diff_is_asset(after)) {
        const diff_asset *old_asset = gesso__diff_asset(&state->before, before);
        const diff_asset *new_asset = gesso__diff_asset(&state->after, after);
        if (old_asset->name && new_asset->name) {
            compare_assets(state, key, old_asset, new_asset);
        }
    }
}

static const char *component_key(diff_state *state, const gesso_component_type *type, int32_t index)
{
    return index ? gesso__diff_format(state, "%s[%d]", type->name, (int)index) : type->name;
}

void gesso__diff_compare_components(diff_state *state, gesso_node before, gesso_node after)
{
    const gesso_component_type *type = NULL;
    component_values old;
    component_values new;
    for (int32_t at = 0, index = 0; (type = gesso__diff_next_component(&state->before, before, &at, &index));) {
        const char *key = component_key(state, type, index);
        (void)gesso_component_get(state->before.ui, before, type, index, &old);
        if (gesso_component_get(state->after.ui, after, type, index, &new) == GESSO_OK) {
            compare_tables(state, key, type->properties, type->property_count, &old, &new);
        } else {
            gesso__diff_note(state, key, gesso__diff_component_text(&state->before, type, &old), NULL);
        }
    }
    for (int32_t at = 0, index = 0; (type = gesso__diff_next_component(&state->after, after, &at, &index));) {
        if (index >= gesso_component_count(state->before.ui, before, type)) {
            (void)gesso_component_get(state->after.ui, after, type, index, &new);
            gesso__diff_note(state, component_key(state, type, index), NULL,
                             gesso__diff_component_text(&state->after, type, &new));
        }
    }
}
