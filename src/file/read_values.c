// gesso_read_values(): a YAML or JSON file as a run of scalars.
#include "file/scene.h"

#include <stdio.h>

enum { MOST_KEYS = 32 };

typedef struct value_walk {
    loader load;
    const char *path;
    bool (*take)(void *user, const gesso_file_value *value);
    void *user;
    const char *keys[MOST_KEYS];
    gesso_result result;
} value_walk;

// False when the walk is over.
static bool visit(value_walk *walk, const yaml_item *item, uint32_t depth)
{
    if (item->kind == YAML_SCALAR) {
        return walk->take(walk->user, &(gesso_file_value){walk->keys, item->text, depth, item->line});
    }
    if (depth == MOST_KEYS) {
        walk->result = gesso__loader_fail(&walk->load, GESSO_ERROR_LIMIT, (file_place){walk->path, item->line, 0},
                                          "it nests past the limit of 32 deep");
        return false;
    }
    bool goes_on = true;
    for (uint32_t i = 0; i < item->count && goes_on; i++) {
        char index[16];
        (void)snprintf(index, sizeof index, "%u", (unsigned)i);
        walk->keys[depth] = item->kind == YAML_MAP ? yaml_key_at(item, i)->text : index;
        goes_on = visit(walk, item->kind == YAML_MAP ? yaml_value_at(item, i) : &item->items[i], depth + 1);
        walk->keys[depth] = NULL;
    }
    return goes_on;
}

gesso_result gesso_read_values(gesso_context *ui, const char *path, const gesso_load_options *options,
                               bool (*take)(void *user, const gesso_file_value *value), void *user)
{
    value_walk walk = {.path = path, .take = take, .user = user};
    loader *load = &walk.load;
    gesso__loader_begin(load, ui, options);
    const yaml_item *root = NULL;
    walk.result = gesso__loader_check_options(load, path);
    walk.result = walk.result == GESSO_OK ? gesso__parse_yaml_file(load, path, &root) : walk.result;
    if (walk.result == GESSO_OK) {
        visit(&walk, root, 0);
    }
    gesso__loader_end(load);
    return walk.result;
}
