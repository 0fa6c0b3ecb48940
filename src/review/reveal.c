// Switching a node on, and putting everything back.
#include "review/reveal.h"

#include <gesso/canvas.h>
#include <gesso/context.h>
#include <gesso/node.h>
#include <gesso/widget.h>

bool gesso__reveal_check(reveal_record *record, gesso_result result)
{
    record->failure = record->failure ? record->failure : result;
    return record->failure == GESSO_OK;
}

bool gesso__reveal_prepare(reveal_record *record)
{
    gesso_context *ui = record->ui;
    gesso_node world = gesso_world(ui);
    gesso_node node = record->nodes.count ? (gesso_node){0} : gesso_node_next(ui, world, world);
    for (; node.id && !record->failure; node = gesso_node_next(ui, node, world)) {
        saved_node saved = {.node = node, .active = gesso_node_active_self(ui, node)};
        if (gesso__reveal_check(record, gesso_transform_get(ui, node, &saved.transform)) &&
            !ARRAY_PUSH(record->memory.allocator, record->nodes, saved)) {
            record->failure = GESSO_ERROR_OUT_OF_MEMORY;
        }
    }
    return record->failure == GESSO_OK;
}

void gesso__reveal_set(reveal_record *record, gesso_node node, const gesso_component_type *type, const char *name,
                       float number)
{
    saved_property saved = {.node = node};
    if (!gesso__read_property(record->ui, node, type, name, &saved.value) || !gesso__reveal_prepare(record)) {
        return;
    }
    saved.key = gesso__arena_format(&record->memory, "%s.%s", type->name, name);
    if (!saved.key || !ARRAY_PUSH(record->memory.allocator, record->properties, saved)) {
        record->failure = GESSO_ERROR_OUT_OF_MEMORY;
        return;
    }
    gesso_value value = {.type = saved.value.type, .integer = (int32_t)number, .numbers = {number}};
    gesso__reveal_check(record, gesso_set(record->ui, node, saved.key, &value));
}

static void restore_scale(reveal_record *record, gesso_node node)
{
    gesso_transform transform;
    if (gesso__reveal_check(record, gesso_transform_get(record->ui, node, &transform))) {
        gesso_vec3 *scale = &transform.scale;
        *scale = (gesso_vec3){scale->x == 0 ? 1 : scale->x, scale->y == 0 ? 1 : scale->y, scale->z == 0 ? 1 : scale->z};
        gesso__reveal_check(record, gesso_transform_set(record->ui, node, &transform));
    }
}

static void switch_on(reveal_record *record, gesso_node node)
{
    gesso_context *ui = record->ui;
    if (gesso__is_hidden_by(ui, node, GESSO_HIDDEN_INACTIVE) && gesso__reveal_prepare(record)) {
        gesso_node view;
        const char *visibility = gesso__auto_hiding(ui, node, &view);
        if (visibility) {
            gesso__reveal_set(record, view, gesso_scroll_rect_type(), visibility, GESSO_SCROLLBAR_PERMANENT);
        }
        gesso__reveal_check(record, gesso_node_set_active(ui, node, true));
    }
    if (gesso__is_hidden_by(ui, node, GESSO_HIDDEN_CANVAS_DISABLED)) {
        gesso__reveal_set(record, node, gesso_canvas_type(), "enabled", 1);
    }
    if (gesso__is_hidden_by(ui, node, GESSO_HIDDEN_TRANSPARENT)) {
        gesso__reveal_set(record, node, gesso_canvas_group_type(), "alpha", 1);
    }
    if (gesso__is_hidden_by(ui, node, GESSO_HIDDEN_ZERO_SCALE) && gesso__reveal_prepare(record)) {
        restore_scale(record, node);
    }
}

// Switches on each branch as far down as it takes to draw something.
static void switch_on_below(reveal_record *record, gesso_node node)
{
    gesso_context *ui = record->ui;
    if (gesso__count_graphics(ui, node) > 0) {
        return;
    }
    for (int32_t i = 0; i < gesso_node_child_count(ui, node) && !record->failure; i++) {
        switch_on(record, gesso_node_child(ui, node, i));
        switch_on_below(record, gesso_node_child(ui, node, i));
    }
}

static gesso_result restore(const reveal_record *record)
{
    gesso_context *ui = record->ui;
    gesso_result result = record->screen.width ? gesso_screen_set(ui, &record->screen) : GESSO_OK;
    for (uint32_t i = record->properties.count; i > 0 && result == GESSO_OK; i--) {
        const saved_property *saved = &record->properties.items[i - 1];
        result = gesso_node_exists(ui, saved->node) ? gesso_set(ui, saved->node, saved->key, &saved->value) : result;
    }
    for (uint32_t i = 0; i < record->nodes.count && result == GESSO_OK; i++) {
        const saved_node *saved = &record->nodes.items[i];
        if (gesso_node_exists(ui, saved->node)) {
            result = gesso_node_set_active(ui, saved->node, saved->active);
            result = result == GESSO_OK ? gesso_transform_set(ui, saved->node, &saved->transform) : result;
        }
    }
    return result == GESSO_OK ? gesso_update(ui, 0) : result;
}

gesso_result gesso_reveal_undo(gesso_context *ui, gesso_reveal *reveal)
{
    reveal_record *record = reveal->record;
    *reveal = (gesso_reveal){0};
    if (!record) {
        return GESSO_OK;
    }
    gesso_result result = restore(record);
    const gesso_allocator *allocator = gesso_context_allocator(ui);
    gesso__arena_free(&record->memory);
    gesso__free(allocator, record->nodes.items);
    gesso__free(allocator, record->properties.items);
    gesso__free(allocator, record);
    return result;
}

static void finish(reveal_record *record, gesso_reveal *reveal)
{
    reveal->was_hidden = record->nodes.count > 0;
    if (gesso__reveal_check(record, gesso_update(record->ui, 0))) {
        gesso__reveal_list(record, reveal);
    }
}

static void show(reveal_record *record, gesso_reveal *reveal)
{
    gesso_context *ui = record->ui;
    gesso__reveal_check(record, gesso_update(ui, 0));
    // Twice, since a widget that has just started may switch a part off again, as a dropdown does its template.
    for (int round = 0; round < 2; round++) {
        for (gesso_node node = record->node; node.id != gesso_world(ui).id; node = gesso_node_parent(ui, node)) {
            switch_on(record, node);
        }
        switch_on_below(record, record->node);
        gesso__reveal_check(record, gesso_update(ui, 0));
    }
    if (!record->failure) {
        gesso__reveal_place(record);
    }
    finish(record, reveal);
}

static gesso_result undo_on_failure(gesso_context *ui, gesso_reveal *reveal, gesso_result result)
{
    if (result != GESSO_OK) {
        gesso_reveal_undo(ui, reveal);
    }
    return result == GESSO_ERROR_OUT_OF_MEMORY ? gesso_fail(ui, result, "out of memory") : result;
}

gesso_result gesso_node_reveal(gesso_context *ui, gesso_node node, gesso_reveal *reveal)
{
    *reveal = (gesso_reveal){0};
    if (!gesso_node_exists(ui, node) || node.id == gesso_world(ui).id) {
        return gesso_fail(ui, GESSO_ERROR_STALE_NODE, "gesso_node_reveal() needs a node that exists, below the world");
    }
    const gesso_allocator *allocator = gesso_context_allocator(ui);
    gesso_result result = GESSO_ERROR_OUT_OF_MEMORY;
    reveal->record = gesso__alloc(allocator, 1, sizeof *reveal->record);
    if (reveal->record) {
        *reveal->record = (reveal_record){.ui = ui, .node = node, .memory = {.allocator = allocator}};
        show(reveal->record, reveal);
        result = reveal->record->failure;
    }
    return undo_on_failure(ui, reveal, result);
}

gesso_result gesso_reveal_make_room(gesso_context *ui, gesso_reveal *reveal)
{
    reveal_record *record = reveal->record;
    if (!record || record->screen.width) {
        return GESSO_OK;
    }
    gesso__reveal_make_room(record, reveal->box);
    if (record->screen.width) {
        finish(record, reveal);
    }
    return undo_on_failure(ui, reveal, record->failure);
}
