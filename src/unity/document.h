// Splits Unity's text files into documents, one an object, and parses each only when it is first needed.
#ifndef GESSO_UNITY_DOCUMENT_H
#define GESSO_UNITY_DOCUMENT_H

#include "unity/field.h"
#include "unity/guid_index.h"

enum unity_class_id {
    CLASS_GAME_OBJECT = 1,
    CLASS_TRANSFORM = 4,
    CLASS_CAMERA = 20,
    CLASS_MATERIAL = 21,
    CLASS_ANIMATOR = 95,
    CLASS_ANIMATION = 111,
    CLASS_MONO_BEHAVIOUR = 114,
    CLASS_SPRITE = 213,
    CLASS_CANVAS_RENDERER = 222,
    CLASS_CANVAS = 223,
    CLASS_RECT_TRANSFORM = 224,
    CLASS_CANVAS_GROUP = 225,
    CLASS_PREFAB_INSTANCE = 1001,
    CLASS_SCENE_ROOTS = 1660057539,
};

typedef struct unity_document {
    int64_t id;
    int32_t class_id;
    uint32_t line; // Of its header.
    const char *text;
    size_t size;
    const yaml_item *fields; // Null until it is parsed, and if it is broken.
    bool is_stub;            // It stands for an object within a prefab instance, and has no data.
    bool is_parsed;
} unity_document;

typedef struct unity_file {
    unity_scope scope; // For reading it as an asset, where ids are not looked up.
    file_bytes content;
    ARRAY(unity_document) documents;
    gesso_result failure; // Why it could not be read, with `cause` and `cause_line`. It then has no documents.
    const char *cause;
    uint32_t cause_line;
    bool is_borrowed;  // Its content is the cache's.
    bool is_expanding; // To meet it again meanwhile is a cycle.
    struct unity_file *older;
} unity_file;

// Reads a file, once for each import. Null only when memory runs out.
unity_file *gesso__unity_open(unity_import *import, const char *path);

// The file that an external reference is to. If it is null, `problem` names the file or GUID and says why.
unity_file *gesso__unity_open_asset(unity_import *import, unity_reference reference, asset_kind kind,
                                    unity_problem *problem);

// The same for an asset that has been found already.
unity_file *gesso__unity_open_path(unity_import *import, const char *path, unity_problem *problem);

// The fields as they were saved. A broken document is reported once, and is absent.
unity_field gesso__unity_document_fields(unity_import *import, unity_document *document, const unity_scope *scope);

// The fields of the file's object of that class and id, if it has one.
unity_field gesso__unity_asset_fields(unity_import *import, unity_file *file, int32_t class_id, int64_t id);

void gesso__unity_close_files(unity_import *import);

#endif
