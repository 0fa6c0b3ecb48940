// One object of the opened file with its prefabs expanded: a GameObject, a transform or another component.
#ifndef GESSO_UNITY_OBJECT_H
#define GESSO_UNITY_OBJECT_H

#include "unity/document.h"

typedef struct unity_object unity_object;

// A transform's children or a GameObject's components. Removed ones stay in it.
typedef struct object_list {
    unity_object *first, *last;
} object_list;

struct unity_object {
    int64_t id; // In the outermost file that has been resolved so far.
    int32_t class_id;
    unity_document *document;
    const unity_scope *scope;
    unity_field fields; // Read them through gesso__unity_fields().
    struct pending_override *first_override, *last_override;

    unity_object *partner; // A GameObject's transform, or a transform's GameObject.
    unity_object *parent;  // A transform's parent.
    unity_object *next;    // In its parent's or its GameObject's `members`.
    object_list members;
    gesso_node node; // Of its GameObject, once that has been made.

    bool is_member;      // It is in a list.
    bool has_components; // A GameObject's `members` have been read.
    bool is_removed;
    bool is_placeholder;    // It stands for the root of an instance whose prefab is missing.
    bool is_reached;        // A transform that is connected to a root.
    bool is_wanted;         // A transform that gets a node.
    bool is_forced_overlay; // A prefab's top-most Canvas that has no camera.
};

// An array of the objects of one file.
typedef struct object_span {
    unity_object *items;
    uint32_t count;
} object_span;

static inline bool is_transform(const unity_object *object)
{
    return object->class_id == CLASS_TRANSFORM || object->class_id == CLASS_RECT_TRANSFORM;
}

static inline file_place object_place(const unity_object *object)
{
    return (file_place){object->scope->path, object->document->line, 0};
}

// With all the overrides that it has been given so far.
unity_field gesso__unity_fields(unity_import *import, unity_object *object);

// Keeps an entry of m_Modifications until the object's fields are read, which for many is never.
void gesso__unity_add_override(unity_import *import, unity_object *object, unity_field modification);

// Null if the scope has no such object.
unity_object *gesso__unity_find(const unity_scope *scope, int64_t id);

// The object that a field refers to. Null if there is none, or it is in another file.
unity_object *gesso__unity_follow(unity_field field);

// Reports that the file lists an object which it does not hold, as after a bad merge.
void gesso__unity_note_missing(unity_import *import, unity_field field);

// Puts `member` before the item at `index`, not counting removed ones. A negative or large index is the end.
// Does nothing if it is already in a list.
void gesso__unity_insert(unity_import *import, object_list *list, unity_object *member, int64_t index);

// A GameObject's components other than its transform.
object_list *gesso__unity_components(unity_import *import, unity_object *game_object);

// The first component of a class on a transform's GameObject, or null.
unity_object *gesso__unity_component(unity_import *import, const unity_object *transform, int32_t class_id);

#endif
