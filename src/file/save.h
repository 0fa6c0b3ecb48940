// The state of one gesso_save(). Like the reader it knows no component, and runs off the property tables.
//
// The first failure is kept in `failure`. After it every function still returns, so only long loops need to look.
#ifndef GESSO_FILE_SAVE_H
#define GESSO_FILE_SAVE_H

#include "file/scene_tables.h"
#include "file/tag_names.h"
#include "file/yaml_writer.h"

#define ASSET_FOLDER "gesso-assets"

// Assets of one kind that the scene needs, in the order in which they were met.
typedef struct used_assets {
    ARRAY(uint32_t) ids;
    hash_map names;     // By id: its name in the scene.
    hash_map tag_names; // By id: the name that it has to keep, since a tag uses it.
    hash_map taken;     // By name: how many others have wanted it.
} used_assets;

typedef struct tagged_name {
    tagged_kind kind;
    const char *name;
} tagged_name;

typedef struct scene_saver {
    gesso_context *ui;
    const gesso_allocator *allocator;
    arena memory;
    const char *path;
    gesso_result failure;
    const char *subject; // The name of the node or asset that is being written, for messages.

    ARRAY(gesso_node) roots;
    hash_map addresses; // By id, for each node that a property names: its node_address, or null if it is not saved.
    uint32_t node_count;
    bool has_text;

    used_assets assets[ASSET_KINDS];
    ARRAY(tagged_name) tags;
    hash_map tags_seen;

    hash_map files_by_content, file_names;
    ARRAY(const char *) new_files; // What a failure has to remove, the folder first.
} scene_saver;

typedef struct node_address {
    gesso_node node;
    const char *path;
    bool is_shadowed; // An earlier node has the same path.
} node_address;

static inline used_assets *used_of(scene_saver *saver, int32_t type)
{
    return &saver->assets[type - GESSO_PROPERTY_TEXTURE];
}

static inline void write_key(yaml_writer *out, const char *key)
{
    gesso__yaml_key(out, key, strlen(key));
}

// save.c: records "path: message". The second fails for want of memory unless `had_memory`, which it returns.
void gesso__save_fail(scene_saver *saver, gesso_result result, const char *format, ...) PRINTF_LIKE(3, 4);
bool gesso__save_have(scene_saver *saver, bool had_memory);
// These last until the save ends. The first is never null, and the second only after a failure.
const char *gesso__save_format(scene_saver *saver, const char *format, ...) PRINTF_LIKE(2, 3);
map_value *gesso__save_put(scene_saver *saver, hash_map *map, const void *key, size_t size);

// save_tree.c: finds the roots, and what their properties and tags refer to. Then writes `root` or `roots`.
void gesso__save_survey(scene_saver *saver, gesso_node top);
void gesso__save_tree(scene_saver *saver, yaml_writer *out);

// save_addresses.c: fills in the `addresses` that the survey asked for, and writes one.
void gesso__save_find_addresses(scene_saver *saver);
void gesso__save_address(scene_saver *saver, yaml_writer *out, const node_address *address);
// False for a part that a widget shows only for a while.
bool gesso__save_includes(const scene_saver *saver, gesso_node node);
// Its name as it will be read back.
const char *gesso__save_node_name(scene_saver *saver, gesso_node node);

// save_fields.c: writes into an open map the fields that differ from `defaults`, or from `inherited` if that is given.
void gesso__save_fields(scene_saver *saver, yaml_writer *out, const field_table *table, const void *fields,
                        const void *defaults, const void *inherited);
bool gesso__save_fields_differ(const field_table *table, const void *fields, const void *defaults);
// Writes a list of assets under "fallbacks", without those that are gone.
void gesso__save_fallbacks(scene_saver *saver, yaml_writer *out, int32_t type, const void *handles, uint32_t count);
void gesso__save_rows(scene_saver *saver, yaml_writer *out, const row_table *table, const void *rows, uint32_t count);
void gesso__save_value(scene_saver *saver, yaml_writer *out, const gesso_property *property, const gesso_value *value);

// save_names.c: the asset's name in the scene, which now needs it. Null for none, or one that was destroyed.
const char *gesso__save_asset_name(scene_saver *saver, int32_t type, uint32_t id);
// Notes what a text's tags name. Then the scene needs those under the same names, so they are named before any other.
void gesso__save_note_tags(scene_saver *saver, const char *text);
void gesso__save_name_tagged_assets(scene_saver *saver);

// save_pictures.c: the values of `textures` and `sprites`, and an item of a font's `atlases`.
void gesso__save_texture(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name);
void gesso__save_sprite(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name);
void gesso__save_atlas(scene_saver *saver, yaml_writer *out, gesso_texture atlas, const char *name, bool is_bitmap);

// save_text.c: the values of `fonts`, `materials` and `text_sprites`; and the sections that all text shares.
void gesso__save_font(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name);
void gesso__save_material(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name);
void gesso__save_text_sprites(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name);
void gesso__save_text_settings(scene_saver *saver, yaml_writer *out);

// save_files.c: puts bytes in the asset folder, under a name like the given one. Returns the path from the scene.
const char *gesso__save_asset_file(scene_saver *saver, const char *name, const char *ending, const void *bytes,
                                   size_t size);
// Fails unless the scene's path is free, or holds a scene.
void gesso__save_check_path(scene_saver *saver);
// Puts the scene in place, or after a failure removes the new files.
void gesso__save_finish(scene_saver *saver, const yaml_writer *scene);
// A gesso_take_bytes that appends to a yaml_writer's text.
bool gesso__save_collect(void *writer, const void *bytes, size_t size);

#endif
