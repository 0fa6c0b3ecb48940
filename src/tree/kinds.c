// The types of component that a context knows.
#include <gesso/control.h>

#include "tree/components.h"
#include "tree/fields.h"
#include "tree/sharing.h"

// Scene files look up every key, and the first letter spares most calls.
static bool same_name(const char *a, const char *b)
{
    return *a == *b && strcmp(a, b) == 0;
}

const gesso_property *gesso__property_named(const gesso_property *rows, int32_t count, const char *name)
{
    for (int32_t i = 0; i < count; i++) {
        if (same_name(rows[i].name, name)) {
            return &rows[i];
        }
    }
    return NULL;
}

static uint32_t offset_of(const gesso_component_type *type, const char *name, gesso_property_type wanted)
{
    const gesso_property *row = gesso__property_named(type->properties, type->property_count, name);
    return row && row->type == (int32_t)wanted ? row->offset : 0;
}

static const char *fault_of_row(const gesso_component_type *type, const gesso_property *row)
{
    size_t size = gesso__field_size(row->type);
    if (!row->name || size == 0) {
        return "a property has no name or an unknown type";
    }
    if (row->offset < sizeof(uint32_t) || row->offset > type->size || size > type->size - row->offset) {
        return "a property lies on the marker or outside the struct";
    }
    bool needs_choices = row->type == GESSO_PROPERTY_ENUM || row->type == GESSO_PROPERTY_FLAGS;
    return needs_choices && !row->choices ? "an enum property has no choices" : NULL;
}

static const char *fault_of_type(const gesso_context *ui, const gesso_component_type *type)
{
    if (gesso_component_type_find(ui, type->name)) {
        return "another type has that name";
    }
    if (!type->defaults || type->size < sizeof(uint32_t) || type->size > LARGEST_COMPONENT || type->size % 4 != 0 ||
        memcmp(type->defaults, &(uint32_t){0}, sizeof(uint32_t)) == 0) {
        return "its defaults must be a struct of at most 512 bytes that starts with a marker other than 0";
    }
    if (type->state_size > UINT16_MAX) {
        return "its state must be under 64 kB";
    }
    if (type->is_control && (type->size < sizeof(gesso_selectable) || type->state_size < sizeof(gesso_control_state))) {
        return "a control's struct must start as gesso_selectable does, and its state with a gesso_control_state";
    }
    if (type->property_count < 0 || type->property_count > MOST_PROPERTIES ||
        (type->property_count && !type->properties)) {
        return "it must have a table of at most 64 properties";
    }
    const char *fault = NULL;
    for (int32_t i = 0; i < type->property_count && !fault; i++) {
        fault = fault_of_row(type, &type->properties[i]);
    }
    return fault;
}

static uint32_t roles_of(const gesso_component_type *type)
{
    bool overhangs = (type->build_mesh || type->modify_mesh) && !type->stays_in_rect;
    return (type->build_mesh ? NODE_GRAPHIC : 0U) | (overhangs ? NODE_OVERHANGS : 0U) |
           (type->arrange ? NODE_GROUP : 0U) | (type->height_follows_width ? NODE_FOLLOWS_WIDTH : 0U);
}

static uint32_t round_up_to_8(uint32_t size)
{
    return (size + 7) / 8 * 8;
}

static void describe(component_kind *kind)
{
    const gesso_component_type *type = kind->type;
    // A struct whose size is no multiple of 8 has no member that needs that alignment.
    kind->state_at = type->state_size || type->handle ? round_up_to_8(type->size) : type->size;
    kind->handler_at = kind->state_at + round_up_to_8(type->state_size);
    kind->records.stride =
        (uint32_t)(sizeof(record_header) + kind->handler_at + (type->handle ? sizeof(handler_record) : 0));
    kind->enabled_at = offset_of(type, "enabled", GESSO_PROPERTY_BOOL);
    kind->priority_at = offset_of(type, "layout_priority", GESSO_PROPERTY_INT);
    kind->ignore_layout_at = offset_of(type, "ignore_layout", GESSO_PROPERTY_BOOL);
    if (kind->roles & NODE_GRAPHIC) {
        kind->mask_interaction_at = offset_of(type, "mask_interaction", GESSO_PROPERTY_ENUM);
        kind->color_at = offset_of(type, "color", GESSO_PROPERTY_COLOR);
        kind->maskable_at = offset_of(type, "maskable", GESSO_PROPERTY_BOOL);
        kind->raycast_target_at = offset_of(type, "raycast_target", GESSO_PROPERTY_BOOL);
        kind->raycast_padding_at = offset_of(type, "raycast_padding", GESSO_PROPERTY_VEC4);
    }
    if (kind->roles & NODE_CANVAS) {
        kind->override_sorting_at = offset_of(type, "override_sorting", GESSO_PROPERTY_BOOL);
    }
    for (int32_t i = 0; i < type->property_count; i++) {
        const gesso_property *row = &type->properties[i];
        uint64_t bit = (uint64_t)1 << i;
        kind->names_nodes |= row->type == GESSO_PROPERTY_NODE;
        kind->strings |= row->type >= GESSO_PROPERTY_STRING && row->type <= GESSO_PROPERTY_OPTIONS ? bit : 0;
        for (size_t word = row->offset / 4; word * 4 < row->offset + gesso__field_size(row->type); word++) {
            kind->properties_in_word[word] |= bit;
        }
    }
}

bool gesso__ready_kind(gesso_context *ui, component_kind *kind)
{
    describe(kind);
    kind->is_ready = gesso__start_sharing(ui, kind);
    return kind->is_ready;
}

gesso_result gesso__register(gesso_context *ui, const gesso_component_type *type, uint32_t roles)
{
    if (ui->kind_count == MOST_KINDS) {
        return gesso__fail(ui, GESSO_ERROR_LIMIT, "a context holds at most %d types of component", MOST_KINDS);
    }
    component_kind *kind = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *kind + type->size / 4 * sizeof(uint64_t));
    if (!kind) {
        return gesso__out_of_memory(ui);
    }
    kind->type = type;
    kind->roles = roles | roles_of(type);
    kind->number = ++ui->kind_count;
    kind->claims = CLAIMS_NODE | (uint64_t)1 << kind->number % KIND_CLAIMS |
                   (kind->roles & NODE_GRAPHIC ? CLAIMS_GRAPHIC : 0) | (kind->roles & NODE_GROUP ? CLAIMS_GROUP : 0);
    ui->kinds[kind->number] = kind;
    ui->kind_table[kind_slot(ui, type)] = (uint8_t)kind->number;
    return GESSO_OK;
}

gesso_result gesso_component_register(gesso_context *ui, const gesso_component_type *type)
{
    if (!type || !type->name) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the component type is null or has no name");
    }
    if (kind_of(ui, type)) {
        return GESSO_OK;
    }
    const char *fault = fault_of_type(ui, type);
    if (fault) {
        return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the component type '%s' cannot be used: %s", type->name,
                           fault);
    }
    return gesso__register(ui, type, 0);
}

void gesso__free_kinds(gesso_context *ui)
{
    for (uint32_t number = 1; number <= ui->kind_count; number++) {
        gesso__stop_sharing(ui, ui->kinds[number]);
        gesso__free(&ui->allocator, ui->kinds[number]->pattern);
        gesso__pool_free(&ui->allocator, &ui->kinds[number]->records);
        gesso__free(&ui->allocator, ui->kinds[number]);
    }
}

const gesso_component_type *gesso_component_type_at(const gesso_context *ui, int32_t index)
{
    return (uint32_t)index < ui->kind_count ? ui->kinds[index + 1]->type : NULL;
}

const gesso_component_type *gesso_component_type_find(const gesso_context *ui, const char *name)
{
    for (uint32_t number = 1; name && number <= ui->kind_count; number++) {
        if (same_name(ui->kinds[number]->type->name, name)) {
            return ui->kinds[number]->type;
        }
    }
    return NULL;
}
