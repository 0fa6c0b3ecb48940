#include "unity/import.h"

#include "base/number.h"

enum { MAX_EXPANSION = 4000000 };

bool gesso__unity_parse_guid(const char *text, size_t length, unity_guid *guid)
{
    return length == 32 && gesso__parse_hex(text, 16, &guid->high) && gesso__parse_hex(text + 16, 16, &guid->low);
}

bool gesso__unity_check(unity_import *import, gesso_result result)
{
    if (!import->failure) {
        import->failure = result;
    }
    return result == GESSO_OK;
}

bool gesso__unity_have(unity_import *import, bool had_memory)
{
    if (!had_memory && !import->failure) {
        import->failure = gesso__loader_out_of_memory(import->load);
    }
    return had_memory;
}

void *gesso__unity_alloc(unity_import *import, size_t count, size_t size)
{
    void *block = gesso__arena_alloc_zeroed(import->memory, count, size);
    gesso__unity_have(import, block != NULL);
    return block;
}

map_value *gesso__unity_put(unity_import *import, hash_map *map, const void *key, size_t size)
{
    map_value *value = gesso__map_put(map, key, size);
    gesso__unity_have(import, value != NULL);
    return value;
}

const char *gesso__unity_format(unity_import *import, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = gesso__arena_format_list(import->memory, format, arguments);
    va_end(arguments);
    gesso__unity_have(import, text != NULL);
    return text ? text : "";
}

void gesso__unity_fail(unity_import *import, gesso_result result, file_place place, const char *cause)
{
    if (!import->failure) {
        import->failure = gesso__loader_fail(import->load, result, place, "%s", cause);
    }
}

void gesso__unity_note(unity_import *import, const char *kind, const char *subject, file_place place)
{
    gesso__unity_note_problem(import, kind, problem_beyond_gesso(subject), place);
}

void gesso__unity_note_problem(unity_import *import, const char *kind, unity_problem problem, file_place place)
{
    if (!import->failure) {
        import->failure = gesso__loader_note(import->load, problem.fault, kind, problem.text, place);
    }
}

void gesso__unity_fault(unity_import *import, const unity_scope *scope, uint32_t line, const char *kind,
                        const char *cause)
{
    file_place place = {scope->path, line, 0};
    if (scope->is_opened) {
        gesso__unity_fail(import, GESSO_ERROR_BAD_FILE, place, cause);
    } else {
        gesso__unity_note_problem(import, kind, problem_broken(cause), place);
    }
}

bool gesso__unity_expand_by(unity_import *import, size_t amount, file_place place)
{
    if (amount <= MAX_EXPANSION - import->expansion) {
        import->expansion += amount;
    } else {
        gesso__unity_fail(import, GESSO_ERROR_LIMIT, place,
                          "with its prefabs expanded, the file is past the limit of 4,000,000 objects and overrides");
    }
    return !import->failure;
}
