// The state of one import, and how its parts fail, report and stay within the limits.
//
// The first failure is kept in `failure`. After it every function here and in the rest of the importer still returns,
// with empty values, so only loops that could run long need to look.
#ifndef GESSO_UNITY_IMPORT_H
#define GESSO_UNITY_IMPORT_H

#include "file/loader.h"

#include <string.h>

typedef struct unity_import {
    loader *load;
    arena *memory;
    gesso_result failure;
    size_t expansion; // The objects and overrides so far, which prefabs can multiply.

    const char *root;   // The project's folder.
    const char *folder; // The opened file's.
    struct guid_index *index;
    struct unity_file *newest_file;
    hash_map files;    // By path.
    hash_map textures; // By GUID.
    hash_map sprites;  // By GUID and id.
    hash_map sorting_layers;
    gesso_node node;   // The one whose components are being read.
    bool skips_texels; // Of its sprites.
    ARRAY(struct unity_instance *) instances;
    struct unity_text *text; // Null until a text is met.
} unity_import;

// A file as one instance of it sees it. Ids mean something only within a scope.
typedef struct unity_scope {
    const char *path;
    bool is_opened; // It is the file that the user named, not one that it depends on.
    hash_map objects;
} unity_scope;

typedef struct unity_guid {
    uint64_t high, low;
} unity_guid;

// Why an asset cannot be used.
typedef struct unity_problem {
    const char *text; // Names the asset. Null if nothing is wrong.
    gesso_fault fault;
} unity_problem;

static inline unity_problem problem_missing(const char *text)
{
    return (unity_problem){text, GESSO_FAULT_MISSING};
}

static inline unity_problem problem_broken(const char *text)
{
    return (unity_problem){text, GESSO_FAULT_BROKEN};
}

static inline unity_problem problem_beyond_gesso(const char *text)
{
    return (unity_problem){text, GESSO_FAULT_NONE};
}

// For a file whose reading gave `result`.
static inline unity_problem problem_reading(gesso_result result, const char *text)
{
    return result == GESSO_ERROR_NOT_FOUND ? problem_missing(text) : problem_broken(text);
}

// False unless the text is 32 hexadecimal digits.
bool gesso__unity_parse_guid(const char *text, size_t length, unity_guid *guid);

// Keeps a result whose message is already the context's error. True if it is GESSO_OK.
bool gesso__unity_check(unity_import *import, gesso_result result);

// Fails the import for want of memory unless `had_memory`, which it returns.
bool gesso__unity_have(unity_import *import, bool had_memory);

// Zeroed memory that lasts until the load ends, or null.
void *gesso__unity_alloc(unity_import *import, size_t count, size_t size);

// As gesso__map_put(), and fails the import if that gives null.
map_value *gesso__unity_put(unity_import *import, hash_map *map, const void *key, size_t size);

// Text that lasts until the load ends. Never null.
const char *gesso__unity_format(unity_import *import, const char *format, ...) PRINTF_LIKE(2, 3);

void gesso__unity_fail(unity_import *import, gesso_result result, file_place place, const char *cause);

// The first is for what is no fault of the files.
void gesso__unity_note(unity_import *import, const char *kind, const char *subject, file_place place);
void gesso__unity_note_problem(unity_import *import, const char *kind, unity_problem problem, file_place place);

// Something wrong in a file's content: an error in the opened file, and a notice of that kind in any other.
void gesso__unity_fault(unity_import *import, const unity_scope *scope, uint32_t line, const char *kind,
                        const char *cause);

// Counts `amount` more objects or overrides. False once the import has failed, for that or any other reason.
bool gesso__unity_expand_by(unity_import *import, size_t amount, file_place place);

#endif
