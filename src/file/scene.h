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

// A tint may go somewhat above 1, but this far above it a channel in a list was meant as a byte.
#define BRIGHTEST_CHANNEL 16.0F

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

enum { NODE_LIMIT = 1000000 };

// The files of one load.
typedef struct scene_set {
    ARRAY(struct scene_reader *) files; // In the order in which they were met.
    ARRAY(struct scene_reader *) read;  // In that in which their assets were finished: libraries before their users.
    hash_map by_path;
    hash_map shared_assets; // The ids of those made from files, by all that defines them.
    uint64_t searches;
    uint32_t node_count;
} scene_set;

// What a file's root comes to, with all that it includes.
typedef struct scene_weight {
    uint64_t nodes, values;
    uint32_t includes; // How deep they nest.
} scene_weight;

typedef enum scene_progress { SCENE_PARSED, SCENE_HAS_ASSETS, SCENE_BEING_WEIGHED, SCENE_WEIGHED } scene_progress;

// One file, however often it is included.
typedef struct scene_reader {
    loader *load;
    const char *file;     // Or what stands for it in messages.
    bool is_single_value; // No scene is being read: places have no line, and paths are looked up at once.
    named_assets assets[ASSET_KINDS];
    component_place owner; // The component that is being read.
    ARRAY(node_reference) references;

    scene_set *set; // Null for a single value.
    const yaml_item *scene;
    scene_progress progress;
    scene_weight weight;
    hash_map included;                      // From each path that it has included, as written, to that file's reader.
    ARRAY(struct scene_reader *) libraries; // The files whose assets it can name.
    uint64_t last_search;
    struct scene_reader *includer; // For as long as the file is being read for another.
    uint32_t included_on;          // The line in that one.
} scene_reader;

static inline void enter_file(scene_reader *file, scene_reader *includer, const yaml_item *item)
{
    file->includer = includer;
    file->included_on = item->line;
}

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
    size_t size;               // Of the struct, for a component.
} field_table;

gesso_result gesso__load_scene(loader *load, const char *path);
// Reads a whole file into the loader's memory, or fails the load.
gesso_result gesso__parse_yaml_file(loader *load, const char *path, const yaml_item **scene);

// scene.c: checks a parsed file's top level, and makes its assets.
gesso_result gesso__scene_read_head(scene_reader *reader);

// scene_include.c: the reader of a path, which is new if it has no `scene`. Null when memory runs out.
scene_reader *gesso__scene_add_file(scene_set *set, loader *load, const char *path);
// The file that an item names, with its assets made.
gesso_result gesso__scene_open(scene_reader *reader, const yaml_item *item, scene_reader **file);
// Opens the files of the top-level `include`.
gesso_result gesso__scene_read_libraries(scene_reader *reader);
// Looks in the file, its libraries, and then likewise in the files that include it. 0 if there is none.
uint64_t gesso__scene_find_asset(scene_reader *reader, int32_t type, const yaml_item *name);
// Null unless it has exactly one.
const yaml_item *gesso__scene_only_root(const scene_reader *file);
// Adds a node's map to the reader's weight, and opens what it includes. `depth` counts the nodes above it.
gesso_result gesso__scene_weigh(scene_reader *reader, const yaml_item *map, uint32_t depth);
// The lines that end a message about an included file. Null when memory runs out.
const char *gesso__scene_include_chain(scene_reader *reader);

// scene_nodes.c: makes a node, or with a zero parent a root.
gesso_result gesso__scene_read_node(scene_reader *reader, gesso_node parent, const yaml_item *map, bool is_canvas);
// Writes the values of `map` over the node's component, or adds one. Errors of the engine are put at `key`.
gesso_result gesso__scene_read_component(scene_reader *reader, gesso_node node, const gesso_component_type *type,
                                         const yaml_item *key, const yaml_item *map);

// scene_skin.c: the first reads a node's `skin` and `label`, and comes before its other keys. An `outer_label` that is
// not null takes the place of the map's.
gesso_result gesso__scene_read_skin(scene_reader *reader, gesso_node node, const yaml_item *map,
                                    const char *outer_label);
// For a node that includes a scene: reads its `theme`, and gives its `label` unless there is one already.
gesso_result gesso__scene_prepare_skin(scene_reader *reader, gesso_node node, const yaml_item *map, const char **label);
// The map's `skin` or `label`, unless the host has registered a component of that name.
const yaml_item *gesso__scene_skin_key(const scene_reader *reader, const yaml_item *map, const char *name);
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
// Where the load keeps the id of the asset that a map defines, which is 0 until it is made. Maps share one if they have
// the same name and values, and their `file` is the same by whatever path. Valid until the next call.
// `*id` is left as it is for a map without a `file`.
gesso_result gesso__scene_shared_asset(scene_reader *reader, const char *kind, const char *name, const yaml_item *map,
                                       map_value **id);
// The path of the file that an item names, from the scene's folder.
gesso_result gesso__scene_read_path(scene_reader *reader, const char *key, const yaml_item *item, const char **path);

// scene_fonts.c: fonts, materials and text sprites, once the textures are there.
gesso_result gesso__scene_read_text_assets(scene_reader *reader, const yaml_item *scene);
// Styles and gradients, which wait for the end of the load.
gesso_result gesso__scene_read_text_tags(scene_reader *reader, const yaml_item *scene);
// They cannot be undone, so they come last.
gesso_result gesso__scene_read_font_settings(scene_reader *reader, const yaml_item *map);

// scene_references.c: points every reference at its node, once the tree is whole.
gesso_result gesso__scene_resolve_references(scene_reader *reader);
// Likewise for one instance of an included file.
gesso_result gesso__scene_resolve_within(scene_reader *reader, gesso_node root);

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
    return (field_table){
        .owner = type->name, .properties = type->properties, .count = type->property_count, .size = type->size};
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
bool gesso__is_of_tween(const gesso_property *property);
gesso_result gesso__scene_read_value(scene_reader *reader, const gesso_property *property, const yaml_item *item,
                                     gesso_value *value);
// These fail the load at the item's place. The second is for an item that is not what `key` takes.
gesso_result gesso__scene_fail(scene_reader *reader, gesso_result result, const yaml_item *item, const char *format,
                               ...) PRINTF_LIKE(4, 5);
gesso_result gesso__scene_mismatch(scene_reader *reader, const char *key, const char *wanted, const yaml_item *item);
// Passes on the result of a call to the engine, adding the item's place to the message of a failure.
gesso_result gesso__scene_check(scene_reader *reader, const yaml_item *item, gesso_result result);

#endif
