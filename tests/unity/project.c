#include "project.h"

#include <gesso/picture.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PATH_BYTES = 256, MAX_TEXT_BYTES = 8192 };

// What follows "folder/" in the path, or null.
static const char *within(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

static int32_t kind_of(void *user, const char *path)
{
    const project *game = user;
    for (size_t i = 0; i < game->file_count; i++) {
        if (strcmp(game->files[i].path, path) == 0) {
            return GESSO_FILE_PLAIN;
        }
        if (within(game->files[i].path, path)) {
            return GESSO_FILE_FOLDER;
        }
    }
    return GESSO_FILE_NONE;
}

static gesso_result read_file(void *user, const char *path, gesso_take_bytes take, void *taker)
{
    project *game = user;
    game->reads++;
    for (size_t i = game->file_count; i-- > 0;) {
        if (strcmp(game->files[i].path, path) == 0) {
            take(taker, game->files[i].bytes, game->files[i].size);
            return GESSO_OK;
        }
    }
    return GESSO_ERROR_NOT_FOUND;
}

// A subfolder is named once for each file in it, which does no harm.
static gesso_result list_folder(void *user, const char *path, gesso_take_name take, void *taker)
{
    const project *game = user;
    for (size_t i = 0; i < game->file_count; i++) {
        const char *rest = within(game->files[i].path, path);
        if (rest) {
            char name[MAX_PATH_BYTES];
            size_t length = strcspn(rest, "/");
            (void)snprintf(name, sizeof(name), "%.*s", (int)length, rest);
            if (!take(taker, name, rest[length] ? GESSO_FILE_FOLDER : GESSO_FILE_PLAIN)) {
                break;
            }
        }
    }
    return kind_of(user, path) == GESSO_FILE_FOLDER ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

int make_project(void **state)
{
    project *game = calloc(1, sizeof(*game));
    void *ui = NULL;
    if (!game || make_context(&ui) != 0) {
        free(game);
        return -1;
    }
    game->ui = ui;
    game->options = gesso_load_options_default();
    game->options.files = (gesso_files){.read = read_file, .list = list_folder, .kind = kind_of, .user = game};
    write_file(game, "/game/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.1f1\n");
    *state = game;
    return 0;
}

int free_project(void **state)
{
    project *game = *state;
    for (size_t i = 0; i < game->file_count; i++) {
        free(game->files[i].path);
        free(game->files[i].bytes);
    }
    gesso_load_report_free(game->ui, &game->report);
    gesso_destroy(game->ui);
    free(game->files);
    free(game);
    return 0;
}

static void *resized(void *block, size_t size)
{
    block = realloc(block, size);
    if (!block) {
        abort();
    }
    return block;
}

static char *full_path(const char *path)
{
    char *full = resized(NULL, MAX_PATH_BYTES);
    (void)snprintf(full, MAX_PATH_BYTES, "%s%s", path[0] == '/' ? "" : "/game/Assets/", path);
    return full;
}

bool append_bytes(void *user, const void *bytes, size_t size)
{
    project *game = user;
    project_file *file = &game->files[game->file_count - 1];
    file->bytes = resized(file->bytes, file->size + size + 1);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    return true;
}

void write_file(project *game, const char *path, const char *text)
{
    game->files = resized(game->files, (game->file_count + 1) * sizeof(*game->files));
    game->files[game->file_count++] = (project_file){.path = full_path(path)};
    append_bytes(game, text, strlen(text));
}

void append(project *game, const char *format, ...)
{
    char text[MAX_TEXT_BYTES];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof(text), format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, sizeof(text) - 1);
    append_bytes(game, text, (size_t)length);
}

void write_meta(project *game, const char *asset_path, const char *guid, const char *rest)
{
    char path[MAX_PATH_BYTES];
    (void)snprintf(path, sizeof(path), "%s.meta", asset_path);
    write_file(game, path, "fileFormatVersion: 2\n");
    append(game, "guid: %s\n%s", guid, rest);
}

void start_file(project *game, const char *path, const char *guid)
{
    if (guid) {
        write_meta(game, path, guid, "");
    }
    write_file(game, path, "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n");
}

void write_picture(project *game, const char *path, const char *guid, int width, int height,
                   uint32_t (*color_at)(int x, int y), const char *settings)
{
    write_meta(game, path, guid, "TextureImporter:\n  serializedVersion: 11\n");
    append(game, "%s", settings);
    gesso_picture picture = {width, height, resized(NULL, (size_t)width * (size_t)height * 4)};
    for (int i = 0; i < width * height * 4; i++) {
        picture.pixels[i] = (uint8_t)(color_at(i / 4 % width, i / 4 / width) >> (24 - 8 * (i % 4)));
    }
    write_file(game, path, "");
    assert_ok(gesso_picture_encode_png(game->ui, &picture, append_bytes, game));
    free(picture.pixels);
}

static void add_object(project *game, int class_id, long long id, const char *name, long long parent, int components)
{
    append(game, "--- !u!1 &%lld\nGameObject:\n  m_Component:\n", id);
    for (int i = 0; i <= components; i++) {
        append(game, "  - component: {fileID: %lld}\n", id + 1 + i);
    }
    append(game, "  m_Name: %s\n  m_IsActive: 1\n", name);
    add_component(game, class_id, id + 1, id, "");
    append(game, "  m_Father: {fileID: %lld}\n", parent);
}

void add_rect(project *game, long long id, const char *name, long long parent, int components, const char *fields)
{
    add_object(game, 224, id, name, parent, components);
    append(game, "%s", fields);
}

void add_plain(project *game, long long id, const char *name, long long parent, int components, const char *fields)
{
    add_object(game, 4, id, name, parent, components);
    append(game, "%s", fields);
}

// Only the class id counts, so all types are given one name.
void add_component(project *game, int class_id, long long id, long long owner, const char *fields)
{
    append(game, "--- !u!%d &%lld\nComponent:\n  m_GameObject: {fileID: %lld}\n%s", class_id, id, owner, fields);
}

void add_script(project *game, const char *guid, long long id, long long owner, const char *fields)
{
    add_component(game, 114, id, owner, fields);
    append(game, "  m_Script: {fileID: 11500000, guid: %s, type: 3}\n", guid);
}

void add_instance(project *game, long long id, const char *guid, long long parent, const char *overrides,
                  const char *rest)
{
    append(game, "--- !u!1001 &%lld\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: %lld}\n", id,
           parent);
    append(game, "    m_Modifications:%s\n%s%s", overrides[0] ? "" : " []", overrides, rest);
    append(game, "  m_SourcePrefab: {fileID: 100100000, guid: %s, type: 3}\n", guid);
}

void add_stub(project *game, int class_id, long long id, long long source_id, long long instance)
{
    append(game, "--- !u!%d &%lld stripped\nComponent:\n", class_id, id);
    append(game, "  m_CorrespondingSourceObject: {fileID: %lld, guid: " GUID_A ", type: 3}\n", source_id);
    append(game, "  m_PrefabInstance: {fileID: %lld}\n", instance);
}

gesso_result try_load(project *game, const char *path)
{
    char *full = full_path(path);
    gesso_load_report_free(game->ui, &game->report);
    gesso_result result = gesso_load(game->ui, full, &game->options, &game->report);
    free(full);
    return result;
}

void load(project *game, const char *path)
{
    if (try_load(game, path) != GESSO_OK) {
        fail_msg("%s", gesso_error(game->ui));
    }
    assert_ok(gesso_settle(game->ui));
}

void assert_refused(project *game, const char *path, gesso_result result, const char *place, const char *cause)
{
    assert_int_equal(try_load(game, path), result);
    if (!strstr(gesso_error(game->ui), place) || !strstr(gesso_error(game->ui), cause)) {
        fail_msg("\"%s\" lacks \"%s\" or \"%s\"", gesso_error(game->ui), place, cause);
    }
    assert_paths(game, "");
}

void assert_any_allocation_may_fail(project *game, const char *path, int world_roots)
{
    int until_failure = -1;
    for (int turn = 1; until_failure <= 0; turn++) {
        gesso_config config = gesso_config_default();
        config.allocator = (gesso_allocator){fail_in_turn, &until_failure};
        until_failure = -1;
        gesso_context *ui = gesso_create(&config);
        until_failure = turn;
        gesso_result result = gesso_load(ui, path, &game->options, NULL);
        assert_int_equal(result, until_failure > 0 ? GESSO_OK : GESSO_ERROR_OUT_OF_MEMORY);
        assert_int_equal(gesso_node_child_count(ui, gesso_world(ui)), result == GESSO_OK ? 1 + world_roots : 1);
        gesso_destroy(ui);
    }
}

gesso_node find(project *game, const char *path)
{
    gesso_node node = gesso_find(game->ui, path);
    if (!node.id) {
        fail_msg("%s", gesso_error(game->ui));
    }
    return node;
}

gesso_value get(project *game, const char *path, const char *key)
{
    gesso_value value = {0};
    if (gesso_get(game->ui, find(game, path), key, &value) != GESSO_OK) {
        fail_msg("%s has no %s", path, key);
    }
    return value;
}

static bool collect_path(void *user, const gesso_node *node, const char *path, int32_t depth)
{
    (void)node;
    (void)depth;
    char *paths = user;
    size_t length = strlen(paths);
    (void)snprintf(paths + length, MAX_TEXT_BYTES - length, "%s ", path);
    return true;
}

void assert_paths(project *game, const char *paths)
{
    char found[MAX_TEXT_BYTES] = "";
    assert_ok(gesso_node_walk(game->ui, gesso_world(game->ui), collect_path, found));
    assert_string_equal(found, paths);
}

uint32_t noticed(const project *game, const char *kind, const char *subject)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < game->report.notice_count; i++) {
        const gesso_notice *notice = &game->report.notices[i];
        count += strcmp(notice->kind, kind) == 0 && strstr(notice->subject, subject) ? notice->count : 0;
    }
    return count;
}
