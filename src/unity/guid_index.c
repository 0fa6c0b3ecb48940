#include "unity/guid_index.h"

#include "base/ascii.h"
#include "file/load_cache.h"
#include "file/path.h"
#include "unity/lines.h"
#include "unity/project.h"

#include <stdlib.h>

// The GUID is on the second line, or a little further down in a file with merge conflicts.
enum { META_START_BYTES = 1024 };

typedef struct meta_file {
    const char *folder, *asset_name;
} meta_file;

typedef struct path_queue {
    path_list paths;
    uint32_t taken;
} path_queue;

typedef struct guid_index {
    hash_map paths[ASSET_KINDS]; // By GUID.
    hash_map listed;             // Folders by their resolved paths, so that links cannot make a loop.
    hash_map resources;          // Paths by what follows "Resources/" in them, in lower case.
    ARRAY(meta_file) metas[ASSET_KINDS];
    uint32_t metas_read[ASSET_KINDS];
    path_queue near; // What is below `top`.
    path_queue far;  // Packages from elsewhere and hidden folders, which come after all of the root.
    const char *top; // Climbs from the opened file's folder to the root, then is null.
    bool wants_hidden;
    path_list subfolders, assets;   // Names in the folder being listed.
    const struct guid_index *whole; // The cache's index of all the project, which answers first. May be null.

    bool is_whole;
    const gesso_notice *notices; // Those met in making a whole index.
    uint32_t notice_count;       // In any other, how many of them have been passed on.
} guid_index;

// In a whole index, the path of what several files claim. Which of them is nearest differs from load to load.
static const char CONTESTED[] = "";

static void claim(unity_import *import, hash_map *map, const void *key, size_t size, const char *path)
{
    map_value *known = gesso__unity_put(import, map, key, size);
    if (known && !known->pointer) {
        known->pointer = (void *)path;
    } else if (known && import->index->is_whole && known->pointer != path) {
        known->pointer = (void *)CONTESTED;
    }
}

asset_kind gesso__unity_asset_kind(const char *path)
{
    static const struct {
        const char *extension;
        asset_kind kind;
    } known[] = {
        {".cs", ASSET_SCRIPT},   {".png", ASSET_PICTURE}, {".prefab", ASSET_PREFAB}, {".mat", ASSET_MATERIAL},
        {".jpg", ASSET_PICTURE}, {".psd", ASSET_PICTURE}, {".tga", ASSET_PICTURE},   {".jpeg", ASSET_PICTURE},
        {".bmp", ASSET_PICTURE}, {".dll", ASSET_SCRIPT},  {".js", ASSET_SCRIPT},     {".ttf", ASSET_FONT},
        {".otf", ASSET_FONT},    {".ttc", ASSET_FONT},
    };
    const char *extension = strrchr(path, '.');
    size_t length = extension ? strlen(extension) : 0;
    for (size_t i = 0; extension && i < COUNT_OF(known); i++) {
        if (equals_in_any_case(extension, length, known[i].extension)) {
            return known[i].kind;
        }
    }
    return ASSET_OTHER;
}

static void add_path(unity_import *import, path_list *list, const char *path)
{
    gesso__unity_have(import, path && ARRAY_PUSH(import->load->allocator, *list, path));
}

static bool take_name(void *taker, const char *name, int32_t kind)
{
    unity_import *import = taker;
    size_t length = strlen(name);
    if (kind == GESSO_FILE_FOLDER) {
        add_path(import, &import->index->subfolders, gesso__arena_text(import->memory, name, length));
    } else if (name[0] != '.' && gesso__path_ends_with(name, ".meta")) {
        add_path(import, &import->index->assets, gesso__arena_text(import->memory, name, length - strlen(".meta")));
    }
    return !import->failure;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// The order in which a folder is listed differs between machines, and must not decide between two copies.
static void sort_names(path_list *names)
{
    if (names->count > 1) {
        qsort((void *)names->items, names->count, sizeof(*names->items), compare_names);
    }
}

static bool has_name(const path_list *names, const char *name)
{
    return names->count > 0 &&
           bsearch((const void *)&name, (const void *)names->items, names->count, sizeof(name), compare_names);
}

static void queue_subfolders(unity_import *import, const char *folder)
{
    guid_index *index = import->index;
    if (has_name(&index->subfolders, "Assets") && has_name(&index->subfolders, "ProjectSettings")) {
        add_path(import, &index->near.paths, gesso__unity_join(import, folder, "Assets"));
        add_path(import, &index->near.paths, gesso__unity_join(import, folder, "Packages"));
        gesso__unity_add_local_packages(import, folder, &index->far.paths);
        add_path(import, &index->far.paths, gesso__unity_join(import, folder, "Library/PackageCache"));
        return;
    }
    for (uint32_t i = 0; i < index->subfolders.count; i++) {
        const char *name = index->subfolders.items[i];
        if (name[0] != '.' && !gesso__path_ends_with(name, "~")) {
            add_path(import, &index->near.paths, gesso__unity_join(import, folder, name));
        } else if (index->wants_hidden && strcmp(name, ".git") != 0) {
            add_path(import, &index->far.paths, gesso__unity_join(import, folder, name));
        }
    }
}

static const char *in_lower_case(unity_import *import, const char *text)
{
    char *lower = gesso__unity_alloc(import, strlen(text) + 1, 1);
    for (size_t i = 0; lower && text[i]; i++) {
        lower[i] = (char)ascii_lower(text[i]);
    }
    return lower ? lower : "";
}

static void add_resources(unity_import *import, const char *folder)
{
    static const char step[] = "/Resources/";
    const path_list *assets = &import->index->assets;
    const char *within = NULL;
    const char *steps = gesso__unity_format(import, "/%s/", gesso__unity_short_path(import, folder));
    while ((steps = strstr(steps, step)) != NULL) {
        within = steps++ + strlen(step);
    }
    for (uint32_t i = 0; within && i < assets->count; i++) {
        const char *name = in_lower_case(import, gesso__unity_format(import, "%s%s", within, assets->items[i]));
        claim(import, &import->index->resources, name, strlen(name),
              gesso__unity_join(import, folder, assets->items[i]));
    }
}

static void list_folder(unity_import *import, const char *folder)
{
    guid_index *index = import->index;
    const char *resolved = gesso__unity_resolve(import, folder);
    map_value *listed = gesso__unity_put(import, &index->listed, resolved, strlen(resolved));
    if (!listed || listed->number) {
        return;
    }
    listed->number = 1;
    index->subfolders.count = index->assets.count = 0;
    const gesso_files *files = &import->load->options.files;
    gesso_result result = files->list(files->user, folder, take_name, import);
    const char *shown = gesso__unity_short_path(import, folder);
    if (result == GESSO_ERROR_OUTSIDE) {
        shown = gesso__unity_format(import, "%s: %s", shown, gesso__loader_why_unread(import->load, folder, result));
        gesso__unity_note(import, "folder outside the project", shown, (file_place){.file = folder});
    } else if (result == GESSO_ERROR_IO) {
        gesso__unity_note_problem(import, "unreadable folder", problem_broken(shown), (file_place){.file = folder});
    }
    sort_names(&index->subfolders);
    sort_names(&index->assets);
    for (uint32_t i = 0; i < index->assets.count; i++) {
        const char *name = index->assets.items[i];
        if (!has_name(&index->subfolders, name)) {
            asset_kind kind = gesso__unity_asset_kind(name);
            gesso__unity_have(import,
                              ARRAY_PUSH(import->load->allocator, index->metas[kind], (meta_file){folder, name}));
        }
    }
    add_resources(import, folder);
    queue_subfolders(import, folder);
}

// Null when all are done.
static const char *next_folder(unity_import *import)
{
    guid_index *index = import->index;
    if (index->near.taken < index->near.paths.count) {
        return index->near.paths.items[index->near.taken++];
    }
    if (index->top) {
        const char *folder = index->top;
        const char *within = gesso__path_within(folder, import->root);
        bool is_root = strcmp(folder, import->root) == 0;
        // Above a cached package lies the rest of Library, which is large and holds no assets.
        bool leaves_cache = within && strcmp(within, "Library/PackageCache") == 0;
        index->top = is_root ? NULL : (!within || leaves_cache ? import->root : gesso__unity_folder(import, folder));
        return within ? folder : next_folder(import);
    }
    return index->far.taken < index->far.paths.count ? index->far.paths.items[index->far.taken++] : NULL;
}

// Lines are scanned, since many ".meta" files are not valid YAML. One with a conflict may have two GUIDs.
static void read_next_meta(unity_import *import, asset_kind kind)
{
    guid_index *index = import->index;
    meta_file meta = index->metas[kind].items[index->metas_read[kind]++];
    const char *path = gesso__unity_join(import, meta.folder, meta.asset_name);
    file_bytes file = {0};
    gesso_result result =
        gesso__loader_read_start(import->load, gesso__unity_format(import, "%s.meta", path), META_START_BYTES, &file);
    if (result != GESSO_OK) {
        gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY);
        return;
    }
    for (line_reader line = read_lines(file); next_line(&line);) {
        unity_guid guid;
        if (line_skip(&line, "guid:") && gesso__unity_parse_guid(line.text, line.length, &guid)) {
            claim(import, &index->paths[kind], &guid, sizeof(guid), path);
        }
    }
    gesso__free(import->load->allocator, file.bytes);
}

// False if the whole index cannot tell. What went wrong in making it matters only to a load that misses something.
static bool ask_whole(unity_import *import, const hash_map *map, const void *key, size_t size, const char **path)
{
    const guid_index *whole = import->index->whole;
    const map_value *known = gesso__map_find(map, key, size);
    *path = known ? known->pointer : NULL;
    for (; !known && import->index->notice_count < whole->notice_count; import->index->notice_count++) {
        const gesso_notice *notice = &whole->notices[import->index->notice_count];
        gesso__unity_note_problem(import, notice->kind, (unity_problem){notice->subject, (gesso_fault)notice->fault},
                                  (file_place){notice->file, notice->line, 0});
    }
    return *path != CONTESTED;
}

static const char *search(unity_import *import, unity_guid guid, asset_kind kind)
{
    guid_index *index = import->index;
    const char *path = NULL;
    if (index->whole && ask_whole(import, &index->whole->paths[kind], &guid, sizeof(guid), &path)) {
        return path;
    }
    while (!import->failure) {
        const map_value *known = gesso__map_find(&index->paths[kind], &guid, sizeof(guid));
        if (known) {
            return known->pointer;
        }
        if (index->metas_read[kind] < index->metas[kind].count) {
            read_next_meta(import, kind);
            continue;
        }
        const char *folder = next_folder(import);
        if (!folder) {
            break;
        }
        list_folder(import, folder);
    }
    return NULL;
}

static guid_index *new_index(unity_import *import, bool wants_hidden)
{
    guid_index *index = import->index = gesso__unity_alloc(import, 1, sizeof(*index));
    if (!index) {
        return NULL;
    }
    for (size_t kind = 0; kind < ASSET_KINDS; kind++) {
        index->paths[kind].memory = import->memory;
    }
    index->resources.memory = index->listed.memory = import->memory;
    index->top = import->folder;
    index->wants_hidden = wants_hidden;
    return index;
}

static void *make_whole_index(loader *maker, const void *asker, cache_holding *holding)
{
    const unity_import *asking = asker;
    unity_import import = {.load = maker, .memory = &maker->memory};
    import.root = import.folder = gesso__unity_format(&import, "%s", asking->root);
    guid_index *index = new_index(&import, asking->index->wants_hidden);
    if (!index) {
        return NULL;
    }
    index->is_whole = holding->is_permanent = true;
    for (const char *folder = next_folder(&import); folder && !import.failure; folder = next_folder(&import)) {
        list_folder(&import, folder);
    }
    for (asset_kind kind = 0; kind < ASSET_KINDS; kind++) {
        while (index->metas_read[kind] < index->metas[kind].count && !import.failure) {
            read_next_meta(&import, kind);
        }
    }
    index->notice_count = maker->notices.count;
    index->notices = gesso__arena_copy(import.memory, maker->notices.items, index->notice_count, sizeof(gesso_notice));
    gesso__unity_free_index(&import);
    return index->notices && !import.failure ? index : NULL;
}

static bool start_index(unity_import *import)
{
    const char *within = gesso__path_within(import->folder, import->root);
    const char *steps = gesso__unity_format(import, "/%s/", within && strcmp(within, ".") != 0 ? within : "");
    guid_index *index = new_index(import, strstr(steps, "/.") || strstr(steps, "~/"));
    if (!index) {
        return false;
    }
    const guid_index *whole =
        gesso__cache_borrow(import->load, make_whole_index, import, "index %d %s", index->wants_hidden, import->root);
    // A file in a folder that Unity passes over has neighbours of which the whole index knows nothing.
    if (whole && (!within || gesso__map_find(&whole->listed, import->folder, strlen(import->folder)))) {
        index->whole = whole;
        gesso__loader_depend(import->load, gesso__unity_manifest(import, import->root));
    }
    return true;
}

const char *gesso__unity_find_asset(unity_import *import, unity_guid guid, asset_kind kind)
{
    if (!import->index && !start_index(import)) {
        return NULL;
    }
    const char *path = search(import, guid, kind);
    // Importers make prefabs, pictures and materials out of files of any name, but never scripts.
    path = path || kind == ASSET_SCRIPT ? path : search(import, guid, ASSET_OTHER);
    if (path && import->load->options.depend) {
        gesso__loader_depend(import->load, gesso__unity_format(import, "%s.meta", path));
    }
    return path;
}

const char *gesso__unity_find_resource(unity_import *import, const char *name)
{
    if (!import->index && !start_index(import)) {
        return NULL;
    }
    const guid_index *index = import->index;
    name = in_lower_case(import, name);
    const char *path = NULL;
    if (index->whole && ask_whole(import, &index->whole->resources, name, strlen(name), &path)) {
        return path;
    }
    while (!import->failure) {
        const map_value *known = gesso__map_find(&index->resources, name, strlen(name));
        const char *folder = known ? NULL : next_folder(import);
        if (!folder) {
            return known ? known->pointer : NULL;
        }
        list_folder(import, folder);
    }
    return NULL;
}

void gesso__unity_free_index(unity_import *import)
{
    guid_index *index = import->index;
    if (!index) {
        return;
    }
    const gesso_allocator *allocator = import->load->allocator;
    for (size_t kind = 0; kind < ASSET_KINDS; kind++) {
        gesso__free(allocator, index->metas[kind].items);
    }
    gesso__free(allocator, (void *)index->near.paths.items);
    gesso__free(allocator, (void *)index->far.paths.items);
    gesso__free(allocator, (void *)index->subfolders.items);
    gesso__free(allocator, (void *)index->assets.items);
}
