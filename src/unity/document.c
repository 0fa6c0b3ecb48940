#include "unity/document.h"

#include "base/number.h"
#include "file/load_cache.h"
#include "unity/lines.h"
#include "unity/project.h"

static void refuse(unity_file *file, gesso_result result, uint32_t line, const char *cause)
{
    file->failure = result;
    file->cause = cause;
    file->cause_line = line;
    file->documents.count = 0;
}

static bool take_integer(line_reader *line, int64_t *value)
{
    const char *space = memchr(line->text, ' ', line->length);
    size_t length = space ? (size_t)(space - line->text) : line->length;
    bool is_number = gesso__parse_integer(line->text, length, value);
    line->text += length;
    line->length -= length;
    line_skip(line, "");
    return is_number;
}

// What follows "--- !u!" is such as "224 &380057947676473906 stripped", which is not YAML.
static bool parse_header(line_reader line, unity_document *document)
{
    int64_t class_id = 0;
    *document = (unity_document){.line = line.number, .text = line.next, .size = (size_t)(line.end - line.next)};
    if (!take_integer(&line, &class_id) || class_id < 0 || class_id > INT32_MAX || !line_skip(&line, "&") ||
        !take_integer(&line, &document->id)) {
        return false;
    }
    document->class_id = (int32_t)class_id;
    document->is_stub = line_skip(&line, "stripped");
    return line.length == 0;
}

static void split_documents(unity_import *import, unity_file *file, line_reader line)
{
    while (next_line(&line)) {
        if (line.text[0] == ' ') {
            continue;
        }
        if (line_starts_with(&line, "<<<<<<<") || line_starts_with(&line, ">>>>>>>")) {
            refuse(file, GESSO_ERROR_BAD_FILE, line.number, "it has a merge conflict that is not resolved");
            return;
        }
        const char *start = line.text;
        if (!line_skip(&line, "--- !u!")) {
            continue;
        }
        if (file->documents.count > 0) {
            unity_document *previous = &file->documents.items[file->documents.count - 1];
            previous->size = (size_t)(start - previous->text);
        }
        unity_document document;
        if (!parse_header(line, &document)) {
            refuse(file, GESSO_ERROR_BAD_FILE, line.number, "an object's header must be like \"--- !u!224 &12345\"");
            return;
        }
        if (!gesso__unity_have(import, ARRAY_PUSH(import->load->allocator, file->documents, document))) {
            return;
        }
    }
    if (file->documents.count == 0) {
        refuse(file, GESSO_ERROR_BAD_FILE, 0, "it holds no objects: no line starts with \"--- !u!\"");
    }
}

static void read_documents(unity_import *import, unity_file *file)
{
    gesso_result result = gesso__loader_read(import->load, file->scope.path, &file->content);
    if (result != GESSO_OK) {
        gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY);
        refuse(file, result, 0, gesso__unity_format(import, "%s", import->load->cause));
        return;
    }
    line_reader line = read_lines(file->content);
    while (next_line(&line) && line.length == 0) {
    }
    if (line_starts_with(&line, "%YAML") && memchr(line.text, '\r', line.length)) {
        refuse(file, GESSO_ERROR_BAD_FILE, 0, "its lines end in CR alone; save it with LF or CRLF line endings");
    } else if (line_starts_with(&line, "%YAML")) {
        split_documents(import, file, line);
    } else if (line.length == 0) {
        refuse(file, GESSO_ERROR_BAD_FILE, 0, "it is empty");
    } else if (line_starts_with(&line, "\xFF\xFE") || line_starts_with(&line, "\xFE\xFF")) {
        refuse(file, GESSO_ERROR_BAD_FILE, 0, "it is UTF-16 or UTF-32, which Unity does not write; save it as UTF-8");
    } else {
        refuse(file, GESSO_ERROR_BAD_FILE, 0,
               "it is binary, or otherwise does not start with %YAML; in Unity's editor settings, set Asset "
               "Serialization to Force Text");
    }
}

static gesso_result parse_fields(arena *memory, unity_document *document, yaml_problem *problem)
{
    const yaml_item *root = NULL;
    gesso_result result = gesso__yaml_parse(memory, document->text, document->size,
                                            (yaml_origin){document->line + 1, true}, &root, problem);
    if (result == GESSO_OK && root->kind == YAML_MAP && root->count == 1 && yaml_value_at(root, 0)->kind == YAML_MAP) {
        document->fields = yaml_value_at(root, 0);
    }
    return result;
}

static bool is_usually_read(const unity_document *document)
{
    int32_t id = document->class_id;
    return id == CLASS_GAME_OBJECT || id == CLASS_TRANSFORM || id == CLASS_MATERIAL || id == CLASS_MONO_BEHAVIOUR ||
           id == CLASS_SPRITE || (id >= CLASS_CANVAS_RENDERER && id <= CLASS_CANVAS_GROUP) ||
           id == CLASS_PREFAB_INSTANCE;
}

// What is shared cannot change, so it is parsed at once. A broken document is left for each load to find and report.
static void *make_shared_file(loader *maker, const void *path, cache_holding *holding)
{
    unity_import import = {.load = maker, .memory = &maker->memory};
    unity_file file = {.scope.path = path};
    read_documents(&import, &file);
    *holding = (cache_holding){file.content.bytes, file.content.size, false};
    unity_document *documents =
        gesso__arena_copy(import.memory, file.documents.items, file.documents.count, sizeof *documents);
    gesso__free(maker->allocator, file.documents.items);
    file.documents.items = documents;
    if (!documents || file.failure || import.failure) {
        return NULL;
    }
    for (uint32_t i = 0; i < file.documents.count; i++) {
        yaml_problem problem;
        documents[i].is_parsed = is_usually_read(&documents[i]) &&
                                 parse_fields(import.memory, &documents[i], &problem) == GESSO_OK &&
                                 documents[i].fields;
    }
    return gesso__arena_copy(import.memory, &file, 1, sizeof file);
}

static bool borrow_documents(unity_import *import, unity_file *file)
{
    const char *path = file->scope.path;
    const unity_file *shared = gesso__cache_borrow(import->load, make_shared_file, path, "documents %s", path);
    uint32_t count = shared ? shared->documents.count : 0;
    if (!shared || !ARRAY_RESERVE(import->load->allocator, file->documents, count)) {
        return false;
    }
    gesso__loader_depend(import->load, path);
    memcpy(file->documents.items, shared->documents.items, count * sizeof(unity_document));
    file->documents.count = count;
    file->content = shared->content;
    file->is_borrowed = true;
    return true;
}

unity_file *gesso__unity_open(unity_import *import, const char *path)
{
    map_value *known = gesso__unity_put(import, &import->files, path, strlen(path));
    if (!known) {
        return NULL;
    }
    if (!known->pointer && (known->pointer = gesso__unity_alloc(import, 1, sizeof(unity_file))) != NULL) {
        unity_file *file = known->pointer;
        file->scope.path = path;
        file->older = import->newest_file;
        import->newest_file = file;
        // The first file is the screen itself, which is seldom wanted twice.
        if (!file->older || !borrow_documents(import, file)) {
            read_documents(import, file);
        }
    }
    return known->pointer;
}

unity_file *gesso__unity_open_path(unity_import *import, const char *path, unity_problem *problem)
{
    *problem = problem_missing(gesso__unity_short_path(import, path));
    unity_file *file = gesso__unity_open(import, path);
    if (file && file->failure) {
        *problem = problem_reading(file->failure, gesso__unity_format(import, "%s: %s", problem->text, file->cause));
        return NULL;
    }
    return file;
}

unity_file *gesso__unity_open_asset(unity_import *import, unity_reference reference, asset_kind kind,
                                    unity_problem *problem)
{
    *problem = problem_missing(reference.guid_text);
    const char *path = gesso__unity_find_asset(import, reference.guid, kind);
    if (!path) {
        return NULL;
    }
    if (kind == ASSET_PREFAB && gesso__unity_asset_kind(path) != ASSET_PREFAB) {
        *problem = problem_beyond_gesso(
            gesso__unity_format(import, "%s: models are not read", gesso__unity_short_path(import, path)));
        return NULL;
    }
    return gesso__unity_open_path(import, path, problem);
}

// Whether the tree itself is damaged, as in a file that was cut short, and not one component or one odd string.
static bool damages_tree(const unity_document *document, const yaml_problem *problem)
{
    bool holds_text = document->class_id == CLASS_GAME_OBJECT || document->class_id == CLASS_PREFAB_INSTANCE;
    return holds_text ? !problem->is_in_text
                      : document->class_id == CLASS_TRANSFORM || document->class_id == CLASS_RECT_TRANSFORM;
}

static void parse_document(unity_import *import, unity_document *document, const unity_scope *scope)
{
    yaml_problem problem;
    gesso_result result = parse_fields(import->memory, document, &problem);
    if (!document->fields && gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY)) {
        const char *cause =
            gesso__unity_format(import, "object %lld cannot be read: %s", (long long)document->id,
                                result == GESSO_OK ? "it must be a type's name with fields below it" : problem.cause);
        if (damages_tree(document, &problem)) {
            gesso__unity_fault(import, scope, problem.line, "broken object", cause);
        } else {
            gesso__unity_note_problem(import, "broken object", problem_broken(cause),
                                      (file_place){scope->path, problem.line, problem.column});
        }
    }
}

unity_field gesso__unity_document_fields(unity_import *import, unity_document *document, const unity_scope *scope)
{
    if (!document->is_parsed && !import->failure) {
        document->is_parsed = true;
        parse_document(import, document, scope);
    }
    return (unity_field){.item = document->fields, .scope = scope};
}

unity_field gesso__unity_asset_fields(unity_import *import, unity_file *file, int32_t class_id, int64_t id)
{
    for (uint32_t i = 0; i < file->documents.count; i++) {
        unity_document *document = &file->documents.items[i];
        if (document->id == id && document->class_id == class_id) {
            return gesso__unity_document_fields(import, document, &file->scope);
        }
    }
    return (unity_field){0};
}

void gesso__unity_close_files(unity_import *import)
{
    for (unity_file *file = import->newest_file; file; file = file->older) {
        gesso__free(import->load->allocator, file->is_borrowed ? NULL : file->content.bytes);
        gesso__free(import->load->allocator, file->documents.items);
    }
}
