#include "unity/prefab.h"

#include "unity/hierarchy.h"
#include "unity/project.h"
#include "unity/remark.h"

enum { MAX_PREFAB_DEPTH = 64 };

// One file in the course of being resolved.
typedef struct resolver {
    unity_import *import;
    unity_tree *tree;
    unity_scope *scope;
    object_span own; // One for each document.
    int32_t depth;
} resolver;

static object_list resolve(unity_import *import, unity_tree *tree, unity_file *file, unity_scope *scope, int32_t depth);

// The first object of an id keeps it, unless `replace`.
static bool name_object(resolver *file, int64_t id, unity_object *object, bool replace)
{
    map_value *slot = gesso__unity_put(file->import, &file->scope->objects, &id, sizeof(id));
    if (!slot || (slot->pointer && !replace)) {
        return false;
    }
    slot->pointer = object;
    return true;
}

static void add_to_tree(resolver *file, unity_object *object)
{
    gesso__unity_have(file->import, ARRAY_PUSH(file->import->load->allocator, file->tree->objects, object));
}

static void make_own_objects(resolver *file, unity_file *source)
{
    file->own.items = gesso__unity_alloc(file->import, source->documents.count, sizeof(unity_object));
    for (uint32_t i = 0; file->own.items && i < source->documents.count; i++) {
        unity_document *document = &source->documents.items[i];
        unity_object *object = &file->own.items[file->own.count];
        *object = (unity_object){
            .id = document->id, .class_id = document->class_id, .document = document, .scope = file->scope};
        if (!name_object(file, object->id, object, false)) {
            gesso__unity_note(file->import, "repeated id",
                              gesso__unity_format(file->import, "%lld", (long long)object->id), object_place(object));
            continue;
        }
        file->own.count++;
        if (!document->is_stub && document->class_id != CLASS_PREFAB_INSTANCE) {
            add_to_tree(file, object);
        }
    }
}

static unity_object *instance_of(unity_import *import, unity_object *object)
{
    unity_field field =
        gesso__unity_field_or(gesso__unity_fields(import, object), "m_PrefabInstance", "m_PrefabInternal");
    unity_object *instance = gesso__unity_follow(field);
    return instance && instance->class_id == CLASS_PREFAB_INSTANCE ? instance : NULL;
}

// An old prefab's own objects point at a document of the instances' class, and the oldest scenes write each
// instance out in full. Neither has anything to expand.
static void drop_instances_written_in_full(resolver *file)
{
    for (uint32_t i = 0; i < file->own.count; i++) {
        unity_object *object = &file->own.items[i];
        unity_object *instance =
            is_transform(object) && !object->document->is_stub ? instance_of(file->import, object) : NULL;
        if (instance) {
            instance->is_removed = true;
        }
    }
}

// An instance names the objects of its source by their ids there, whatever GUID it writes beside them.
static unity_object *target_of(const unity_scope *source, unity_field reference)
{
    unity_object *object = gesso__unity_find(source, gesso__unity_reference(reference).id);
    return object && !object->document->is_stub ? object : NULL;
}

static void apply_changes(resolver *file, const unity_scope *source, unity_field changes)
{
    unity_field overrides = gesso__unity_field(changes, "m_Modifications");
    gesso__unity_expand_by(file->import, gesso__unity_count(overrides), gesso__unity_place(overrides));
    for (uint32_t i = 0; i < gesso__unity_count(overrides) && !file->import->failure; i++) {
        unity_field modification = gesso__unity_item(overrides, i);
        unity_object *target = target_of(source, gesso__unity_field(modification, "target"));
        if (target) {
            gesso__unity_add_override(file->import, target, modification);
        }
    }
    static const char *const removals[] = {"m_RemovedComponents", "m_RemovedGameObjects"};
    for (size_t kind = 0; kind < COUNT_OF(removals); kind++) {
        unity_field list = gesso__unity_field(changes, removals[kind]);
        gesso__unity_expand_by(file->import, gesso__unity_count(list), gesso__unity_place(list));
        for (uint32_t i = 0; i < gesso__unity_count(list); i++) {
            unity_object *target = target_of(source, gesso__unity_item(list, i));
            if (target && target->class_id == CLASS_GAME_OBJECT && target->partner) {
                target->partner->is_removed = true;
            } else if (target && !is_transform(target)) {
                target->is_removed = true;
            }
        }
    }
}

// The id, in the source, of the first object that has an override of that property; or 0.
static int64_t first_target(unity_field changes, const char *property)
{
    unity_field overrides = gesso__unity_field(changes, "m_Modifications");
    for (uint32_t i = 0; i < gesso__unity_count(overrides); i++) {
        unity_field modification = gesso__unity_item(overrides, i);
        if (strcmp(gesso__unity_text(gesso__unity_field(modification, "propertyPath")), property) == 0) {
            return gesso__unity_reference(gesso__unity_field(modification, "target")).id;
        }
    }
    return 0;
}

// What was added to an instance should still be drawn when its source is missing. Unity overrides the name and
// place of every instance's root, so there is enough to stand in for that.
static unity_object *make_placeholder(resolver *file, const unity_object *instance, unity_scope *source,
                                      unity_field changes)
{
    unity_object *pair = gesso__unity_alloc(file->import, 2, sizeof(*pair));
    if (!pair) {
        return NULL;
    }
    int64_t rect_id = first_target(changes, "m_AnchorMin.x");
    int64_t placed_id = first_target(changes, "m_LocalPosition.x");
    bool is_rect = rect_id && (!placed_id || placed_id == rect_id);
    pair[0] = (unity_object){.id = is_rect ? rect_id : placed_id,
                             .class_id = is_rect ? CLASS_RECT_TRANSFORM : CLASS_TRANSFORM,
                             .partner = &pair[1]};
    pair[1] = (unity_object){.id = first_target(changes, "m_Name"), .class_id = CLASS_GAME_OBJECT, .partner = &pair[0]};
    resolver inner = {.import = file->import, .tree = file->tree, .scope = source};
    for (size_t i = 0; i < 2; i++) {
        pair[i].document = instance->document;
        pair[i].scope = file->scope;
        pair[i].is_placeholder = true;
        name_object(&inner, pair[i].id, &pair[i], false);
        add_to_tree(file, &pair[i]);
    }
    return pair;
}

// Returns the root of the copy, or null if the source is missing.
static unity_object *copy_source(resolver *file, unity_reference reference, unity_scope *source)
{
    unity_import *import = file->import;
    unity_problem problem = {0};
    unity_file *prefab = gesso__unity_open_asset(import, reference, ASSET_PREFAB, &problem);
    if (prefab && prefab->is_expanding) {
        gesso__unity_fail(import, GESSO_ERROR_BAD_FILE, reference.place,
                          gesso__unity_format(import, "prefab cycle: %s contains an instance of itself", problem.text));
    } else if (prefab && file->depth == MAX_PREFAB_DEPTH) {
        gesso__unity_fail(import, GESSO_ERROR_LIMIT, reference.place, "prefabs nest past the limit of 64 deep");
    } else if (prefab) {
        source->path = prefab->scope.path;
        unity_object *root = resolve(import, file->tree, prefab, source, file->depth + 1).first;
        if (root) {
            root->is_member = false;
            return root;
        }
        problem = problem_broken(gesso__unity_format(import, "%s: it has no root object", problem.text));
    }
    gesso__unity_note_problem(import, "missing prefab", problem, reference.place);
    return NULL;
}

// Afterwards the instance's `partner` is the root of its copy, and its `scope` is that of the copy.
static void expand_instance(resolver *file, unity_object *instance)
{
    unity_import *import = file->import;
    unity_field fields = gesso__unity_fields(import, instance);
    unity_reference reference =
        gesso__unity_reference(gesso__unity_field_or(fields, "m_SourcePrefab", "m_ParentPrefab"));
    unity_scope *source = reference.is_external ? gesso__unity_alloc(import, 1, sizeof(*source)) : NULL;
    if (!source) {
        return;
    }
    *source = (unity_scope){.path = file->scope->path, .objects = {.memory = import->memory}};
    unity_field changes = gesso__unity_field(fields, "m_Modification");
    uint32_t first = file->tree->objects.count;
    unity_object *root = copy_source(file, reference, source);
    instance->partner = root ? root : make_placeholder(file, instance, source, changes);
    gesso__unity_expand_by(import, file->tree->objects.count - first, object_place(instance));
    gesso__unity_keep_instance(import, instance, reference, root ? source->path : NULL);
    instance->scope = source;
    apply_changes(file, source, changes);
    for (uint32_t i = first; i < file->tree->objects.count && !import->failure; i++) {
        unity_object *object = file->tree->objects.items[i];
        object->id = (instance->id ^ object->id) & INT64_MAX;
        name_object(file, object->id, object, false);
    }
}

// A stub gives its own id to the object that it stands for. If the source no longer has that object, the stub's
// `partner` is the instance's root, which takes in any children that were added to it.
static void resolve_stub(resolver *file, unity_object *stub)
{
    const unity_object *instance = instance_of(file->import, stub);
    if (!instance || !instance->partner) {
        return;
    }
    unity_object *object = target_of(
        instance->scope, gesso__unity_field_or(stub->fields, "m_CorrespondingSourceObject", "m_PrefabParentObject"));
    if (object) {
        object->id = stub->id;
        name_object(file, stub->id, object, true);
    } else {
        stub->partner = instance->partner;
    }
}

static object_list resolve(unity_import *import, unity_tree *tree, unity_file *file, unity_scope *scope, int32_t depth)
{
    resolver state = {.import = import, .tree = tree, .scope = scope, .depth = depth};
    if (!gesso__unity_expand_by(import, file->documents.count, (file_place){.file = scope->path})) {
        return (object_list){0};
    }
    file->is_expanding = true;
    make_own_objects(&state, file);
    drop_instances_written_in_full(&state);
    for (uint32_t i = 0; i < state.own.count && !import->failure; i++) {
        unity_object *object = &state.own.items[i];
        if (object->class_id == CLASS_PREFAB_INSTANCE && !object->document->is_stub && !object->is_removed) {
            expand_instance(&state, object);
        }
    }
    for (uint32_t i = 0; i < state.own.count && !import->failure; i++) {
        if (state.own.items[i].document->is_stub) {
            resolve_stub(&state, &state.own.items[i]);
        }
    }
    file->is_expanding = false;
    return import->failure ? (object_list){0} : gesso__unity_link(import, state.own);
}

void gesso__unity_resolve_file(unity_import *import, unity_file *file, unity_tree *tree)
{
    file->scope.objects.memory = import->memory;
    tree->roots = resolve(import, tree, file, &file->scope, 0);
}
