#include "unity/hierarchy.h"

#include <stdlib.h>

// A transform whose parent is decided by this file: one of its own, or the root of one of its instances.
typedef struct placement {
    unity_object *transform;
    bool is_root;
    int64_t order;
    uint32_t number;
} placement;

static bool is_own_transform(const unity_object *object)
{
    return is_transform(object) && !object->document->is_stub;
}

static bool is_expanded_instance(const unity_object *object)
{
    return object->class_id == CLASS_PREFAB_INSTANCE && !object->document->is_stub && object->partner;
}

// Null unless the field refers to a GameObject that exists.
static unity_object *game_object_at(unity_field field)
{
    unity_object *object = gesso__unity_follow(field);
    return object && object->class_id == CLASS_GAME_OBJECT && !object->document->is_stub ? object : NULL;
}

static unity_object *transform_at(unity_field field)
{
    unity_object *object = gesso__unity_follow(field);
    if (object && (is_expanded_instance(object) || (is_transform(object) && object->document->is_stub))) {
        return object->partner;
    }
    return object && is_transform(object) ? object : NULL;
}

static placement find_parent(unity_import *import, unity_object *object, uint32_t number)
{
    unity_field fields = gesso__unity_fields(import, object);
    unity_object *transform = is_transform(object) ? object : object->partner;
    unity_field parent =
        gesso__unity_field(fields, is_transform(object) ? "m_Father" : "m_Modification.m_TransformParent");
    transform->parent = transform_at(parent);
    unity_object *game_object = game_object_at(gesso__unity_field(fields, "m_GameObject"));
    if (game_object && !game_object->partner) {
        game_object->partner = transform;
        transform->partner = game_object;
    }
    return (placement){transform, field_exists(fields) && gesso__unity_reference(parent).id == 0, 0, number};
}

static void place_listed_children(unity_import *import, unity_object *parent)
{
    unity_field children = gesso__unity_field(parent->fields, "m_Children");
    for (uint32_t i = 0; i < gesso__unity_count(children); i++) {
        unity_field reference = gesso__unity_item(children, i);
        unity_object *child = transform_at(reference);
        if (child && child->parent == parent) {
            gesso__unity_insert(import, &parent->members, child, -1);
        } else if (!child) {
            gesso__unity_note_missing(import, reference);
        }
    }
}

static void add_component(unity_import *import, unity_object *component, int64_t index)
{
    unity_object *owner = game_object_at(gesso__unity_field(gesso__unity_fields(import, component), "m_GameObject"));
    if (owner) {
        gesso__unity_insert(import, gesso__unity_components(import, owner), component, index);
    }
}

static void place_listed_additions(unity_import *import, const unity_object *instance)
{
    unity_field list = gesso__unity_field(instance->fields, "m_Modification.m_AddedGameObjects");
    for (uint32_t i = 0; i < gesso__unity_count(list); i++) {
        unity_field addition = gesso__unity_item(list, i);
        unity_object *child = transform_at(gesso__unity_field(addition, "addedObject"));
        if (child && child->parent) {
            gesso__unity_insert(import, &child->parent->members, child,
                                gesso__unity_integer(import, addition, "insertIndex", -1));
        }
    }
    list = gesso__unity_field(instance->fields, "m_Modification.m_AddedComponents");
    for (uint32_t i = 0; i < gesso__unity_count(list); i++) {
        unity_field addition = gesso__unity_item(list, i);
        unity_object *component = gesso__unity_follow(gesso__unity_field(addition, "addedObject"));
        if (component && !is_transform(component)) {
            // The index counts the transform, which is always first and is not in our list.
            int64_t index = gesso__unity_integer(import, addition, "insertIndex", -1);
            add_component(import, component, index > 0 ? index - 1 : index);
        }
    }
}

// Older files do not list added components: each only points at the stub of its GameObject.
static void place_other_components(unity_import *import, object_span own)
{
    bool has_stubs = false;
    for (uint32_t i = 0; i < own.count; i++) {
        has_stubs = has_stubs || (own.items[i].class_id == CLASS_GAME_OBJECT && own.items[i].document->is_stub);
    }
    for (uint32_t i = 0; has_stubs && i < own.count; i++) {
        unity_object *object = &own.items[i];
        int32_t id = object->class_id;
        bool is_read = id == CLASS_MONO_BEHAVIOUR || id == CLASS_CANVAS || id == CLASS_CANVAS_GROUP ||
                       id == CLASS_CANVAS_RENDERER || id == CLASS_CAMERA;
        if (is_read && !object->document->is_stub && !object->is_member) {
            add_component(import, object, -1);
        }
    }
}

static void place_scene_roots(unity_import *import, unity_object *scene_roots, object_list *roots)
{
    unity_field list = gesso__unity_field(gesso__unity_fields(import, scene_roots), "m_Roots");
    for (uint32_t i = 0; i < gesso__unity_count(list); i++) {
        unity_object *root = transform_at(gesso__unity_item(list, i));
        if (root && !root->parent) {
            gesso__unity_insert(import, roots, root, -1);
        }
    }
}

static int compare_placements(const void *first, const void *second)
{
    const placement *a = first;
    const placement *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return a->number < b->number ? -1 : a->number > b->number;
}

// What no list names comes last, by m_RootOrder.
static void place_the_rest(unity_import *import, placement *placements, uint32_t count, object_list *roots)
{
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i++) {
        unity_object *transform = placements[i].transform;
        if (!transform->is_member && (transform->parent || placements[i].is_root)) {
            placements[i].order =
                gesso__unity_integer(import, gesso__unity_fields(import, transform), "m_RootOrder", 0);
            placements[left++] = placements[i];
        }
    }
    qsort(placements, left, sizeof(*placements), compare_placements);
    for (uint32_t i = 0; i < left; i++) {
        unity_object *transform = placements[i].transform;
        gesso__unity_insert(import, transform->parent ? &transform->parent->members : roots, transform, -1);
    }
}

object_list gesso__unity_link(unity_import *import, object_span own)
{
    object_list roots = {0};
    placement *placements = gesso__alloc(import->load->allocator, own.count, sizeof(*placements));
    if (!placements) {
        gesso__unity_have(import, false);
        return roots;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < own.count; i++) {
        if (is_own_transform(&own.items[i]) || is_expanded_instance(&own.items[i])) {
            placements[count++] = find_parent(import, &own.items[i], i);
        }
    }
    for (uint32_t i = 0; i < own.count; i++) {
        unity_object *object = &own.items[i];
        if (is_own_transform(object)) {
            place_listed_children(import, object);
        } else if (is_expanded_instance(object)) {
            place_listed_additions(import, object);
        } else if (object->class_id == CLASS_SCENE_ROOTS) {
            place_scene_roots(import, object, &roots);
        }
    }
    place_the_rest(import, placements, count, &roots);
    place_other_components(import, own);
    gesso__free(import->load->allocator, placements);
    return roots;
}
