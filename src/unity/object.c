#include "unity/object.h"

typedef struct pending_override {
    unity_field modification;
    struct pending_override *next;
} pending_override;

enum { USUAL_OBJECT_BYTES = 8192, BYTES_AN_OBJECT = 128 };

unity_field gesso__unity_fields(unity_import *import, unity_object *object)
{
    if (!object->fields.scope && !object->is_placeholder) {
        // Each instance searches the object's fields, and copies its texts.
        size_t size = object->document->size;
        gesso__unity_expand_by(import, size > USUAL_OBJECT_BYTES ? size / BYTES_AN_OBJECT : 0, object_place(object));
        object->fields = gesso__unity_document_fields(import, object->document, object->scope);
    }
    // Overrides alone do not make up for a broken document.
    if (object->fields.item || object->is_placeholder) {
        for (const pending_override *pending = object->first_override; pending; pending = pending->next) {
            gesso__unity_override(import, &object->fields, pending->modification);
        }
    }
    object->first_override = NULL;
    return object->fields;
}

void gesso__unity_add_override(unity_import *import, unity_object *object, unity_field modification)
{
    pending_override *pending = gesso__unity_alloc(import, 1, sizeof(*pending));
    if (pending) {
        pending->modification = modification;
        *(object->first_override ? &object->last_override->next : &object->first_override) = pending;
        object->last_override = pending;
    }
}

unity_object *gesso__unity_find(const unity_scope *scope, int64_t id)
{
    const map_value *found = id ? gesso__map_find(&scope->objects, &id, sizeof(id)) : NULL;
    return found ? found->pointer : NULL;
}

unity_object *gesso__unity_follow(unity_field field)
{
    unity_reference reference = gesso__unity_reference(field);
    return reference.is_external ? NULL : gesso__unity_find(reference.scope, reference.id);
}

void gesso__unity_note_missing(unity_import *import, unity_field field)
{
    unity_reference reference = gesso__unity_reference(field);
    if (reference.id) {
        gesso__unity_note_problem(import, "missing object",
                                  problem_missing(gesso__unity_format(import, "%lld", (long long)reference.id)),
                                  reference.place);
    }
}

void gesso__unity_insert(unity_import *import, object_list *list, unity_object *member, int64_t index)
{
    if (member->is_member) {
        return;
    }
    unity_object **link = index < 0 && list->last ? &list->last->next : &list->first;
    size_t passed = 0;
    for (; *link && index > 0; link = &(*link)->next, passed++) {
        index -= !(*link)->is_removed;
    }
    // The walk is linear, so an insertion far down a list counts for more.
    gesso__unity_expand_by(import, passed / 256, object_place(member));
    member->is_member = true;
    member->next = *link;
    *link = member;
    if (!member->next) {
        list->last = member;
    }
}

object_list *gesso__unity_components(unity_import *import, unity_object *game_object)
{
    if (game_object->has_components) {
        return &game_object->members;
    }
    game_object->has_components = true;
    unity_field list = gesso__unity_field(gesso__unity_fields(import, game_object), "m_Component");
    for (uint32_t i = 0; i < gesso__unity_count(list); i++) {
        // An item's one key is "component", or in old files the class id.
        unity_field item = gesso__unity_item(list, i);
        if (!item.item || item.item->kind != YAML_MAP || item.item->count == 0) {
            continue;
        }
        unity_field reference = {.item = yaml_value_at(item.item, 0), .scope = item.scope};
        unity_object *component = gesso__unity_follow(reference);
        if (!component) {
            gesso__unity_note_missing(import, reference);
        } else if (!is_transform(component) && component->class_id != CLASS_GAME_OBJECT) {
            gesso__unity_insert(import, &game_object->members, component, -1);
        }
    }
    return &game_object->members;
}

unity_object *gesso__unity_component(unity_import *import, const unity_object *transform, int32_t class_id)
{
    unity_object *component = transform->partner ? gesso__unity_components(import, transform->partner)->first : NULL;
    while (component && (component->class_id != class_id || component->is_removed)) {
        component = component->next;
    }
    return component;
}
