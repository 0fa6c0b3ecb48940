// Paths in a scene start at its own roots, wherever those were put and whatever else the context holds.
// One walk of the tree finds them all.
#include "file/scene.h"

#include <gesso/node.h>

#include <string.h>

typedef struct path_search {
    const gesso_allocator *allocator;
    hash_map nodes;        // From each wanted path to its node's id, or 0.
    ARRAY(char) path;      // The root's path in the file, then the rest of the visited node's.
    size_t root_length;    // Of the former.
    size_t context_length; // Of the root's path in the context.
    gesso_node root;
    bool out_of_memory;
} path_search;

static bool write_path(path_search *search, size_t at, const char *text)
{
    size_t length = strlen(text);
    if (!ARRAY_RESERVE(search->allocator, search->path, at + length + 1) || !search->path.items) {
        search->out_of_memory = true;
        return false;
    }
    memcpy(search->path.items + at, text, length + 1);
    search->path.count = (uint32_t)(at + length);
    return true;
}

static bool visit(void *user, const gesso_node *node, const char *path, int32_t depth)
{
    (void)depth;
    path_search *search = user;
    if (node->id == search->root.id) {
        search->context_length = strlen(path);
    }
    if (!write_path(search, search->root_length, path + search->context_length)) {
        return false;
    }
    map_value *wanted = gesso__map_find(&search->nodes, search->path.items, search->path.count);
    if (wanted && !wanted->number) {
        wanted->number = node->id;
    }
    return true;
}

static bool search_roots(loader *load, path_search *search)
{
    hash_map namesakes = {.memory = &load->memory};
    for (uint32_t i = 0; i < load->roots.count; i++) {
        search->root = load->roots.items[i];
        const char *name = gesso_node_name(load->ui, search->root);
        map_value *earlier = gesso__map_put(&namesakes, name, strlen(name));
        if (earlier && earlier->number++ > 0) {
            name = gesso__arena_format(&load->memory, "%s[%u]", name, (unsigned)earlier->number - 1);
        }
        if (!earlier || !name || !write_path(search, 0, name)) {
            return false;
        }
        search->root_length = search->path.count;
        if (gesso_node_walk(load->ui, search->root, visit, search) != GESSO_OK || search->out_of_memory) {
            return false;
        }
    }
    return true;
}

// Names that hold '/' or '[' can give two nodes one path. A list of a root's number and then children's cannot.
static gesso_result follow_numbers(scene_reader *reader, const node_reference *reference, const gesso_node *roots,
                                   uint32_t root_count, gesso_node *node)
{
    const gesso_property step = {.name = reference->property->name, .type = GESSO_PROPERTY_INT};
    for (uint32_t i = 0; i < reference->path->count; i++) {
        const yaml_item *item = &reference->path->items[i];
        gesso_value number;
        TRY(gesso__scene_read_value(reader, &step, item, &number));
        if (i > 0) {
            *node = gesso_node_child(reader->load->ui, *node, number.integer);
        } else {
            *node = (uint32_t)number.integer < root_count ? roots[number.integer] : (gesso_node){0};
        }
        if (!node->id) {
            return gesso__scene_mismatch(reader, step.name, "a path, or the numbers of a root and its descendants",
                                         item);
        }
    }
    return GESSO_OK;
}

static gesso_result assign(scene_reader *reader, const node_reference *reference, gesso_node found,
                           const gesso_node *roots, uint32_t root_count)
{
    gesso_context *ui = reader->load->ui;
    const yaml_item *path = reference->path;
    TRY(path->kind == YAML_LIST ? follow_numbers(reader, reference, roots, root_count, &found) : GESSO_OK);
    if (!found.id) {
        return gesso__scene_fail(
            reader, GESSO_ERROR_BAD_FILE, path,
            "'%s' names '%.200s', and no node has that path; a path starts with a root, such as '%s'",
            reference->property->name, path->text, gesso_node_name(ui, roots[0]));
    }
    const component_place *owner = &reference->owner;
    component_bytes component;
    gesso_component_get(ui, owner->node, owner->type, owner->index, &component);
    gesso_value value = {.type = GESSO_PROPERTY_NODE, .id = found.id};
    gesso_property_write(reference->property, &component, &value);
    return gesso__scene_check(reader, path,
                              gesso_component_set(ui, owner->node, owner->type, owner->index, &component));
}

gesso_result gesso__scene_resolve_references(scene_reader *reader)
{
    loader *load = reader->load;
    if (reader->references.count == 0) {
        return GESSO_OK;
    }
    path_search search = {.allocator = load->allocator, .nodes = {.memory = &load->memory}};
    for (uint32_t i = 0; i < reader->references.count; i++) {
        const yaml_item *path = reader->references.items[i].path;
        if (!gesso__map_put(&search.nodes, path->text, strlen(path->text))) {
            return gesso__loader_out_of_memory(load);
        }
    }
    bool searched = search_roots(load, &search);
    gesso__free(load->allocator, search.path.items);
    if (!searched) {
        return gesso__loader_out_of_memory(load);
    }
    for (uint32_t i = 0; i < reader->references.count; i++) {
        const node_reference *reference = &reader->references.items[i];
        const map_value *found = gesso__map_find(&search.nodes, reference->path->text, strlen(reference->path->text));
        TRY(assign(reader, reference, (gesso_node){found->number}, load->roots.items, load->roots.count));
    }
    return GESSO_OK;
}

// There may be thousands of instances side by side, so nothing here depends on where this one is.
gesso_result gesso__scene_resolve_within(scene_reader *reader, gesso_node root)
{
    gesso_context *ui = reader->load->ui;
    const char *name = gesso_node_name(ui, root);
    size_t length = strlen(name);
    for (uint32_t i = 0; i < reader->references.count; i++) {
        const node_reference *reference = &reader->references.items[i];
        const char *path = reference->path->text;
        gesso_node found = {0};
        if (strncmp(path, name, length) == 0 && (path[length] == 0 || path[length] == '/')) {
            found = path[length] ? gesso_node_find(ui, root, path + length + 1) : root;
        }
        TRY(assign(reader, reference, found, &root, 1));
    }
    reader->references.count = 0;
    return GESSO_OK;
}
