// How a saved scene names its nodes. Its paths are not the context's: they start at the saved roots, and do not count
// what is left out.
#include "file/save.h"

#include <gesso/node.h>

#include <stdio.h>

bool gesso__save_includes(const scene_saver *saver, gesso_node node)
{
    const gesso_component_type *type = gesso_node_component_at(saver->ui, node, 0);
    for (int32_t i = 1; type && strcmp(type->name, "temporary") != 0; i++) {
        type = gesso_node_component_at(saver->ui, node, i);
    }
    return !type;
}

const char *gesso__save_node_name(scene_saver *saver, gesso_node node)
{
    const char *name = gesso__yaml_valid_text(&saver->memory, gesso_node_name(saver->ui, node));
    gesso__save_have(saver, name != NULL);
    if (name && name[0]) {
        return name;
    }
    return node.id == gesso_root(saver->ui).id ? "Canvas" : "";
}

typedef struct address_walk {
    scene_saver *saver;
    yaml_writer path;
    hash_map first_with_path; // For each path of a named node: the id of the first node that has it.
    bool is_checking;         // The second walk fills in those ids.
} address_walk;

static void visit(address_walk *walk, gesso_node node)
{
    scene_saver *saver = walk->saver;
    const char *path = walk->path.text.count ? walk->path.text.items : "";
    size_t length = walk->path.text.count;
    map_value *wanted = gesso__map_find(&saver->addresses, &node.id, sizeof node.id);
    if (walk->is_checking) {
        map_value *first = gesso__map_find(&walk->first_with_path, path, length);
        if (first && first->number && wanted) {
            ((node_address *)wanted->pointer)->is_shadowed = true;
        } else if (first) {
            first->number = node.id;
        }
    } else if (wanted) {
        node_address address = {node, gesso__arena_text(&saver->memory, path, length), false};
        wanted->pointer = address.path ? gesso__arena_copy(&saver->memory, &address, 1, sizeof address) : NULL;
        gesso__save_have(saver, wanted->pointer != NULL);
        gesso__save_put(saver, &walk->first_with_path, path, length);
    }
}

static void append_step(address_walk *walk, hash_map *namesakes, gesso_node node)
{
    const char *name = gesso__save_node_name(walk->saver, node);
    map_value *earlier = gesso__map_put(namesakes, name, strlen(name));
    gesso__yaml_append(&walk->path, name, strlen(name));
    if (earlier && earlier->number++ > 0) {
        char suffix[16];
        snprintf(suffix, sizeof suffix, "[%u]", (unsigned)earlier->number - 1);
        gesso__yaml_append(&walk->path, suffix, strlen(suffix));
    }
    gesso__save_have(walk->saver, earlier && !walk->path.out_of_memory);
}

// The zero node stands for the scene, whose children are the roots.
static void walk_below(address_walk *walk, gesso_node parent)
{
    scene_saver *saver = walk->saver;
    arena scratch = {.allocator = saver->allocator};
    hash_map namesakes = {.memory = &scratch};
    gesso__yaml_append(&walk->path, "/", parent.id != 0);
    uint32_t length = walk->path.text.count;
    int32_t count = parent.id ? gesso_node_child_count(saver->ui, parent) : (int32_t)saver->roots.count;
    for (int32_t i = 0; i < count && !saver->failure; i++) {
        gesso_node node = parent.id ? gesso_node_child(saver->ui, parent, i) : saver->roots.items[i];
        if (!parent.id || gesso__save_includes(saver, node)) {
            walk->path.text.count = length;
            append_step(walk, &namesakes, node);
            visit(walk, node);
            walk_below(walk, node);
        }
    }
    gesso__arena_free(&scratch);
}

void gesso__save_find_addresses(scene_saver *saver)
{
    address_walk walk = {.saver = saver, .path = {.allocator = saver->allocator}};
    for (int round = 0; round < 2 && saver->addresses.count > 0; round++) {
        walk.is_checking = round == 1;
        walk.path.text.count = 0;
        walk_below(&walk, (gesso_node){0});
    }
    gesso__free(saver->allocator, walk.path.text.items);
}

static void write_numbers(scene_saver *saver, yaml_writer *out, gesso_node node)
{
    uint32_t root = 0;
    while (root < saver->roots.count && saver->roots.items[root].id != node.id) {
        root++;
    }
    int32_t number = (int32_t)root;
    if (root == saver->roots.count) {
        gesso_node parent = gesso_node_parent(saver->ui, node);
        write_numbers(saver, out, parent);
        number = 0;
        for (int32_t i = gesso_node_sibling_index(saver->ui, node); i > 0; i--) {
            number += gesso__save_includes(saver, gesso_node_child(saver->ui, parent, i - 1));
        }
    }
    gesso__yaml_item(out);
    gesso__yaml_integer(out, number);
}

void gesso__save_address(scene_saver *saver, yaml_writer *out, const node_address *address)
{
    if (!address->is_shadowed) {
        gesso__yaml_text(out, address->path);
        return;
    }
    YAML_NEST (out, '[', YAML_FLOW) {
        write_numbers(saver, out, address->node);
    }
}
