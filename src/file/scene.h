// The reader of Gesso's own scene files. It knows no component: it runs off the property tables.
#ifndef GESSO_FILE_SCENE_H
#define GESSO_FILE_SCENE_H

#include "file/loader.h"
#include "file/yaml_tree.h"

#include <gesso/component.h>

#include <string.h>

// Returns from the calling function if the call fails.
#define TRY(call)                      \
    do {                               \
        gesso_result outcome = (call); \
        if (outcome != GESSO_OK) {     \
            return outcome;            \
        }                              \
    } while (0)

// Room for any component's struct.
typedef struct component_bytes {
    _Alignas(max_align_t) unsigned char bytes[512];
} component_bytes;

// One component of one node.
typedef struct component_place {
    gesso_node node;
    const gesso_component_type *type;
    int32_t index;
} component_place;

// A property that names a node, which may come later in the file.
typedef struct node_reference {
    component_place owner;
    const gesso_property *property;
    const yaml_item *path;
} node_reference;

// Property types from textures on name assets.
enum { ASSET_KINDS = GESSO_PROPERTY_TEXT_SPRITES - GESSO_PROPERTY_TEXTURE + 1 };

static inline bool is_asset_type(int32_t type)
{
    return type >= GESSO_PROPERTY_TEXTURE && type <= GESSO_PROPERTY_TEXT_SPRITES;
}

// A scene's assets of one kind.
typedef struct named_assets {
    const yaml_item *entries; // Their map in the file, or null.
    hash_map ids;
} named_assets;

typedef struct scene_reader {
    loader *load;
    const char *file;     // Or what stands for it in messages.
    bool is_single_value; // No scene is being read: places have no line, and paths are looked up at once.
    named_assets assets[ASSET_KINDS];
    component_place owner; // The component that is being read.
    ARRAY(node_reference) references;
    uint32_t node_count;
} scene_reader;

static inline named_assets *assets_of(scene_reader *reader, int32_t type)
{
    return &reader->assets[type - GESSO_PROPERTY_TEXTURE];
}

#define FIELD(owner, key, kind, member) .name = (key), .type = (kind), .offset = offsetof(owner, member)

// The keys that a map may have.
typedef struct field_table {
    const char *owner; // What messages call the map.
    const gesso_property *properties;
    int32_t count;
    const char *const *others; // Keys that the caller reads itself, ending with null. May be null.
    bool takes_components;     // The names of component types are among those.
} field_table;

gesso_result gesso__load_scene(loader *load, const char *path);
// Reads a whole file into the loader's memory, or fails the load.
gesso_result gesso__parse_yaml_file(loader *load, const char *path, const yaml_item **scene);

// scene.c: writes the values of `map` over the node's component, or adds one. Errors of the engine are put at `key`.
gesso_result gesso__scene_read_component(scene_reader *reader, gesso_node node, const gesso_component_type *type,
                                         const yaml_item *key, const yaml_item *map);

// scene_skin.c: the first reads a node's `skin` and `label`, and comes before its other keys.
gesso_result gesso__scene_read_skin(scene_reader *reader, gesso_node node, const yaml_item *map);
gesso_result gesso__scene_read_options(scene_reader *reader, const char *key, const yaml_item *list,
                                       gesso_value *value);

// scene_assets.c
gesso_result gesso__scene_read_assets(scene_reader *reader, const yaml_item *scene);
// Reads each entry of the scene's map `key` with `read`, and keeps the ids under the entries' names.
gesso_result
gesso__scene_read_section(scene_reader *reader, const yaml_item *scene, const char *key, named_assets *assets,
                          gesso_result (*read)(scene_reader *, const char *, const yaml_item *, uint64_t *));
// Reads the list under the element's name, if there is one, into an array of the element's type.
gesso_result gesso__scene_read_array(scene_reader *reader, const yaml_item *map, const gesso_property *element,
                                     size_t size, const void **array, uint32_t *count);
// The path of the file that an item names, from the scene's folder.
gesso_result gesso__scene_read_path(scene_reader *reader, const char *key, const yaml_item *item, const char **path);

// scene_fonts.c: fonts, materials and text sprites, once the textures are there.
gesso_result gesso__scene_read_text_assets(scene_reader *reader, const yaml_item *scene);
// Styles, gradients and font settings. They cannot be undone, so they come last.
gesso_result gesso__scene_read_text_settings(scene_reader *reader, const yaml_item *scene);

// scene_references.c: points every reference at its node, once the tree is whole.
gesso_result gesso__scene_resolve_references(scene_reader *reader);

// scene_fields.c: writes the values of `map` into `fields`. With a `group` such as "padding", which is otherwise
// empty, the map holds only that group's keys. Nothing at all counts as an empty map.
gesso_result gesso__scene_read_fields(scene_reader *reader, const field_table *table, const char *group,
                                      const yaml_item *map, void *fields);
// Fails unless the item is nothing, or a map in which no key comes twice. Gives the number of its pairs.
gesso_result gesso__scene_expect_map(scene_reader *reader, const char *key, const yaml_item *item, uint32_t *count);
// Likewise for a list.
gesso_result gesso__scene_expect_list(scene_reader *reader, const char *key, const yaml_item *item, uint32_t *count);

static inline field_table component_fields(const gesso_component_type *type)
{
    return (field_table){.owner = type->name, .properties = type->properties, .count = type->property_count};
}

// A dotted name without its group and the dot after it, or null if it is in another group.
static inline const char *name_within(const char *name, const char *group, size_t length)
{
    if (length == 0) {
        return name;
    }
    return strncmp(name, group, length) == 0 && name[length] == '.' ? name + length + 1 : NULL;
}

// scene_value.c
gesso_result gesso__scene_read_value(scene_reader *reader, const gesso_property *property, const yaml_item *item,
                                     gesso_value *value);
// These fail the load at the item's place. The second is for an item that is not what `key` takes.
gesso_result gesso__scene_fail(scene_reader *reader, gesso_result result, const yaml_item *item, const char *format,
                               ...) PRINTF_LIKE(4, 5);
gesso_result gesso__scene_mismatch(scene_reader *reader, const char *key, const char *wanted, const yaml_item *item);
// Passes on the result of a call to the engine, adding the item's place to the message of a failure.
gesso_result gesso__scene_check(scene_reader *reader, const yaml_item *item, gesso_result result);

#endif
