// The keys of a scene's assets, which both reading and saving run off.
#ifndef GESSO_FILE_SCENE_TABLES_H
#define GESSO_FILE_SCENE_TABLES_H

#include "file/scene.h"

typedef struct texture_entry {
    gesso_texture_info info;
    gesso_vec2 size;
    int32_t wrap;
} texture_entry;

typedef struct font_entry {
    gesso_font_info info;
    bool builtin;
} font_entry;

typedef struct style_entry {
    const char *opening, *closing;
} style_entry;

// A list of maps, which is an array of structs.
typedef struct row_table {
    const char *key;
    field_table fields;
    size_t size;
    const void *defaults;
} row_table;

extern const field_table gesso__texture_fields;       // Of a texture_entry.
extern const field_table gesso__sprite_fields;        // Of a gesso_sprite_info.
extern const field_table gesso__font_fields;          // Of a font_entry.
extern const field_table gesso__font_link_fields;     // Of a gesso_font_links: `material`, then the `weights`.
extern const field_table gesso__text_sprites_fields;  // Of a gesso_text_sprites_info.
extern const field_table gesso__style_fields;         // Of a style_entry.
extern const field_table gesso__gradient_fields;      // Of a gesso_text_gradient.
extern const field_table gesso__font_settings_fields; // Of a gesso_font_settings.
extern const field_table gesso__option_fields;        // Of a gesso_option.

extern const field_table gesso__scene_fields;     // scene.c: of the top level, whose one field is its colour space.
field_table gesso__node_fields(void);             // scene_nodes.c: of a gesso_transform.
extern const gesso_property gesso__skin_property; // scene_skin.c

extern const row_table gesso__character_rows, gesso__glyph_rows, gesso__pair_rows, gesso__text_sprite_rows;

extern const gesso_text_gradient gesso__plain_gradient;

static inline texture_entry default_texture_entry(void)
{
    return (texture_entry){.info = gesso_texture_info_default(), .size = {1.0F, 1.0F}};
}

// A baked font's atlas that is given by its path alone.
static inline texture_entry default_atlas_entry(bool is_bitmap)
{
    texture_entry entry = default_texture_entry();
    entry.info.format = is_bitmap ? GESSO_TEXTURE_RGBA : GESSO_TEXTURE_ALPHA;
    entry.info.mipmaps = false;
    return entry;
}

// scene_assets.c: reads a texture's map over `entry`. One with no `name` may be just its file's path.
gesso_result gesso__scene_read_texture(scene_reader *reader, const char *name, const yaml_item *item,
                                       texture_entry entry, gesso_texture *texture);

#endif
