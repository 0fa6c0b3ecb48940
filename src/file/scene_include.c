// The files that a scene includes. Each is parsed once, its assets are made once, and its size is known before any node
// is made, so that cycles and blow-ups are refused at once.
#include "file/scene.h"

#include "file/path.h"

enum { DEEPEST_INCLUDE = 64, MOST_INCLUDED_VALUES = 1 << 24 };

// Somewhat past the depth at which making a node fails, with a message of its own.
enum { DEEPEST_WEIGHED = 520 };

const char *gesso__scene_include_chain(scene_reader *reader)
{
    enum { MOST_NAMED = 8 };
    const char *chain = "";
    for (int i = 0; chain && reader->includer && i <= MOST_NAMED; i++, reader = reader->includer) {
        chain = gesso__arena_format(&reader->load->memory,
                                    i < MOST_NAMED ? "%s; included from %s:%u" : "%s; included from %s:%u, and so on",
                                    chain, reader->includer->file, (unsigned)reader->included_on);
    }
    return chain;
}

static gesso_result fail_on_cycle(scene_reader *reader, const yaml_item *item, const scene_reader *again)
{
    loader *load = reader->load;
    file_place place = {reader->file, item->line, item->column};
    const char *cycle = again->file;
    for (const scene_reader *at = reader; at && cycle; at = at == again ? NULL : at->includer) {
        cycle = gesso__arena_format(&load->memory, "%s -> %s", at->file, cycle);
    }
    if (!cycle) {
        return gesso__loader_out_of_memory(load);
    }
    return gesso__loader_fail(load, GESSO_ERROR_BAD_FILE, place, "a scene cannot include itself: %s", cycle);
}

static gesso_result check_depth(scene_reader *reader, const yaml_item *item, uint32_t below)
{
    for (const scene_reader *at = reader; at; at = at->includer) {
        below++;
    }
    return below <= DEEPEST_INCLUDE ? GESSO_OK
                                    : gesso__scene_fail(reader, GESSO_ERROR_LIMIT, item,
                                                        "includes nest deeper than the limit of %d", DEEPEST_INCLUDE);
}

// Where the file's reader is kept, whichever way its path is spelt. Null when memory runs out.
static map_value *slot_of(scene_set *set, loader *load, const char *path)
{
    const char *resolved = gesso__loader_resolve(load, path);
    const char *tidy = resolved ? gesso__path_tidy(&load->memory, resolved) : NULL;
    return tidy ? gesso__map_put(&set->by_path, tidy, strlen(tidy)) : NULL;
}

scene_reader *gesso__scene_add_file(scene_set *set, loader *load, const char *path)
{
    map_value *slot = slot_of(set, load, path);
    if (!slot || slot->pointer) {
        return slot ? slot->pointer : NULL;
    }
    scene_reader *file = gesso__arena_alloc(&load->memory, 1, sizeof *file);
    if (!file || !ARRAY_PUSH(load->allocator, set->files, file)) {
        return NULL;
    }
    *file = (scene_reader){.load = load, .file = path, .set = set, .included = {.memory = &load->memory}};
    slot->pointer = file;
    return file;
}

static gesso_result open_new(scene_reader *reader, const yaml_item *item, scene_reader *file)
{
    if (gesso__path_is_unity(file->file)) {
        return gesso__scene_mismatch(reader, "include", "a Gesso scene", item);
    }
    TRY(check_depth(reader, item, 0));
    gesso_result result = gesso__parse_yaml_file(reader->load, file->file, &file->scene);
    if (result == GESSO_ERROR_NOT_FOUND || result == GESSO_ERROR_IO || result == GESSO_ERROR_OUTSIDE) {
        return gesso__scene_check(reader, item, result);
    }
    TRY(result);
    enter_file(file, reader, item);
    result = gesso__scene_read_head(file);
    file->includer = NULL;
    return result;
}

gesso_result gesso__scene_open(scene_reader *reader, const yaml_item *item, scene_reader **file)
{
    const map_value *known =
        item->kind == YAML_SCALAR ? gesso__map_find(&reader->included, item->text, item->count) : NULL;
    if (known) {
        *file = known->pointer;
        return GESSO_OK;
    }
    const char *path = NULL;
    TRY(gesso__scene_read_path(reader, "include", item, &path));
    *file = gesso__scene_add_file(reader->set, reader->load, path);
    map_value *slot = *file ? gesso__map_put(&reader->included, item->text, item->count) : NULL;
    if (!slot) {
        gesso__loader_out_of_memory(reader->load);
        return GESSO_ERROR_OUT_OF_MEMORY;
    }
    slot->pointer = *file;
    if (!(*file)->scene) {
        return open_new(reader, item, *file);
    }
    return (*file)->progress == SCENE_PARSED ? fail_on_cycle(reader, item, *file) : GESSO_OK;
}

gesso_result gesso__scene_read_libraries(scene_reader *reader)
{
    const yaml_item *list = gesso__yaml_get(reader->scene, "include");
    if (!list || gesso__yaml_is_null(list)) {
        return GESSO_OK;
    }
    bool is_list = list->kind == YAML_LIST;
    for (uint32_t i = 0; i < (is_list ? list->count : 1); i++) {
        scene_reader *library = NULL;
        TRY(gesso__scene_open(reader, is_list ? &list->items[i] : list, &library));
        if (!ARRAY_PUSH(reader->load->allocator, reader->libraries, library)) {
            return gesso__loader_out_of_memory(reader->load);
        }
    }
    return GESSO_OK;
}

// `search` marks the files that have been looked in, since many may share one library.
static uint64_t find_in_libraries(scene_reader *file, int32_t type, const yaml_item *name, uint64_t search)
{
    if (file->last_search == search) {
        return 0;
    }
    file->last_search = search;
    const map_value *own = gesso__map_find(&assets_of(file, type)->ids, name->text, name->count);
    uint64_t id = own ? own->number : 0;
    for (uint32_t i = file->libraries.count; !id && i-- > 0;) {
        id = find_in_libraries(file->libraries.items[i], type, name, search);
    }
    return id;
}

uint64_t gesso__scene_find_asset(scene_reader *reader, int32_t type, const yaml_item *name)
{
    if (!reader->set) {
        return 0;
    }
    uint64_t search = ++reader->set->searches;
    uint64_t id = 0;
    for (; reader && !id; reader = reader->includer) {
        id = find_in_libraries(reader, type, name, search);
    }
    return id;
}

const yaml_item *gesso__scene_only_root(const scene_reader *file)
{
    const yaml_item *roots = gesso__yaml_get(file->scene, "roots");
    return roots && roots->kind == YAML_LIST && roots->count == 1 ? roots->items : gesso__yaml_get(file->scene, "root");
}

// Counted as the YAML parser counts them for its own limit.
static uint64_t count_values(const yaml_item *item)
{
    if (item->kind == YAML_SCALAR) {
        return 1 + item->count / 64;
    }
    uint64_t total = 1;
    for (size_t i = 0; i < (size_t)item->count * (item->kind == YAML_MAP ? 2 : 1); i++) {
        total += count_values(&item->items[i]);
    }
    return total;
}

static gesso_result weigh_include(scene_reader *reader, const yaml_item *item, uint32_t depth)
{
    scene_reader *file = NULL;
    TRY(gesso__scene_open(reader, item, &file));
    if (file->progress == SCENE_BEING_WEIGHED) {
        return fail_on_cycle(reader, item, file);
    }
    const yaml_item *root = gesso__scene_only_root(file);
    if (!root) {
        return gesso__scene_fail(
            reader, GESSO_ERROR_BAD_FILE, item,
            "%s needs a single 'root' to be a node; for its assets alone, put 'include' at the top level", file->file);
    }
    if (file->progress != SCENE_WEIGHED) {
        TRY(check_depth(reader, item, 0));
        enter_file(file, reader, item);
        file->progress = SCENE_BEING_WEIGHED;
        file->weight.values = count_values(root);
        TRY(gesso__scene_weigh(file, root, depth));
        file->progress = SCENE_WEIGHED;
        file->includer = NULL;
    }
    TRY(check_depth(reader, item, file->weight.includes));
    scene_weight *total = &reader->weight;
    total->nodes += file->weight.nodes;
    total->values += file->weight.values;
    total->includes = file->weight.includes < total->includes ? total->includes : file->weight.includes + 1;
    if (total->nodes > NODE_LIMIT || total->values > MOST_INCLUDED_VALUES) {
        return gesso__scene_fail(reader, GESSO_ERROR_LIMIT, item, "including %s here passes the limit of %s",
                                 file->file,
                                 total->nodes > NODE_LIMIT ? "1,000,000 nodes" : "16,777,216 included values");
    }
    return GESSO_OK;
}

static gesso_result weigh_children(scene_reader *reader, const yaml_item *map, uint32_t depth)
{
    const yaml_item *list = gesso__yaml_get(map, "children");
    for (uint32_t i = 0; list && list->kind == YAML_LIST && i < list->count && depth < DEEPEST_WEIGHED; i++) {
        TRY(gesso__scene_weigh(reader, &list->items[i], depth + 1));
    }
    return GESSO_OK;
}

gesso_result gesso__scene_weigh(scene_reader *reader, const yaml_item *map, uint32_t depth)
{
    const yaml_item *include = gesso__yaml_get(map, "include");
    if (!include) {
        reader->weight.nodes++;
        return weigh_children(reader, map, depth);
    }
    TRY(weigh_include(reader, include, depth));
    const yaml_item *overrides = gesso__yaml_get(map, "overrides");
    for (uint32_t i = 0; overrides && overrides->kind == YAML_MAP && i < overrides->count; i++) {
        TRY(weigh_children(reader, yaml_value_at(overrides, i), depth));
    }
    return weigh_children(reader, map, depth);
}
