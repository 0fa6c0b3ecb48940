// A scene's fonts, materials and text sprites, and the settings that all its text shares.
#include "file/scene.h"

#define FONT(field, kind)                                            \
    {                                                                \
        FIELD(gesso_font_info, #field, GESSO_PROPERTY_##kind, field) \
    }
#define NUMBER(owner, field)                              \
    {                                                     \
        FIELD(owner, #field, GESSO_PROPERTY_FLOAT, field) \
    }
#define WHOLE(owner, field)                             \
    {                                                   \
        FIELD(owner, #field, GESSO_PROPERTY_INT, field) \
    }
#define METRIC(owner, field)                                      \
    {                                                             \
        FIELD(owner, #field, GESSO_PROPERTY_FLOAT, metrics.field) \
    }
#define GLYPH_METRICS(owner)                                                                         \
    METRIC(owner, width), METRIC(owner, height), METRIC(owner, bearing_x), METRIC(owner, bearing_y), \
        METRIC(owner, advance)
#define FACE_METRICS(owner)                                                                                  \
    NUMBER(owner, face.point_size), NUMBER(owner, face.scale), NUMBER(owner, face.line_height),              \
        NUMBER(owner, face.ascent), NUMBER(owner, face.descent), NUMBER(owner, face.cap_line),               \
        NUMBER(owner, face.mean_line), NUMBER(owner, face.baseline), NUMBER(owner, face.superscript_offset), \
        NUMBER(owner, face.superscript_size), NUMBER(owner, face.subscript_offset),                          \
        NUMBER(owner, face.subscript_size), NUMBER(owner, face.underline_offset),                            \
        NUMBER(owner, face.underline_thickness), NUMBER(owner, face.strikethrough_offset),                   \
        NUMBER(owner, face.tab_width)
#define TABLE(name, rows, other_keys) ((field_table){(name), (rows), COUNT_OF(rows), (other_keys), false})

static const gesso_property font_properties[] = {
    FONT(face_index, INT),         FONT(use_builtin_file, BOOL),  FONT(bitmap, BOOL),
    FONT(padding, FLOAT),          FONT(normal_weight, FLOAT),    FONT(bold_weight, FLOAT),
    FONT(normal_spacing, FLOAT),   FONT(bold_spacing, FLOAT),     FONT(italic_slant, FLOAT),
    FONT(tab_count, FLOAT),        FONT(legacy_size, INT),        FONT(legacy_hinting, BOOL),
    FONT(shape_all_scripts, BOOL), FACE_METRICS(gesso_font_info),
};

static const gesso_property character_properties[] = {
    WHOLE(gesso_baked_character, code),
    WHOLE(gesso_baked_character, glyph),
    NUMBER(gesso_baked_character, scale),
};

static const gesso_property glyph_properties[] = {
    WHOLE(gesso_baked_glyph, index),
    GLYPH_METRICS(gesso_baked_glyph),
    NUMBER(gesso_baked_glyph, scale),
    WHOLE(gesso_baked_glyph, atlas),
    {FIELD(gesso_baked_glyph, "rect", GESSO_PROPERTY_VEC4, rect)},
};

static const gesso_property pair_properties[] = {
    WHOLE(gesso_glyph_pair, first_glyph), WHOLE(gesso_glyph_pair, second_glyph),    NUMBER(gesso_glyph_pair, first.x),
    NUMBER(gesso_glyph_pair, first.y),    NUMBER(gesso_glyph_pair, first.advance),  NUMBER(gesso_glyph_pair, second.x),
    NUMBER(gesso_glyph_pair, second.y),   NUMBER(gesso_glyph_pair, second.advance),
};

#define LINK(key, member)                                         \
    {                                                             \
        FIELD(gesso_font_links, key, GESSO_PROPERTY_FONT, member) \
    }
#define WEIGHT(n) LINK("weights." #n "00.upright", upright[n]), LINK("weights." #n "00.italic", italic[n])

static const gesso_property weight_properties[] = {WEIGHT(1), WEIGHT(2), WEIGHT(3), WEIGHT(4), WEIGHT(5),
                                                   WEIGHT(6), WEIGHT(7), WEIGHT(8), WEIGHT(9)};

static const gesso_property font_fallback = {.name = "fallbacks", .type = GESSO_PROPERTY_FONT};

// Reads the list of maps under `key`, if there is one, into an array of structs that start as zeros.
static gesso_result read_rows(scene_reader *reader, const yaml_item *map, const char *key, field_table table,
                              size_t size, const void **array, uint32_t *count)
{
    const yaml_item *list = gesso__yaml_get(map, key);
    if (!list) {
        return GESSO_OK;
    }
    TRY(gesso__scene_expect_list(reader, key, list, count));
    char *rows = gesso__arena_alloc_zeroed(&reader->load->memory, *count, size);
    if (!rows) {
        return gesso__loader_out_of_memory(reader->load);
    }
    for (uint32_t i = 0; i < *count; i++) {
        TRY(gesso__scene_read_fields(reader, &table, "", &list->items[i], rows + i * size));
    }
    *array = rows;
    return GESSO_OK;
}

// Packs a field's values to a byte each. A picture holds them as its alpha, or if it is opaque as its grey.
static void keep_one_channel(gesso_picture *picture)
{
    size_t count = (size_t)picture->width * (size_t)picture->height;
    size_t channel = 0;
    for (size_t i = 0; i < count && !channel; i++) {
        channel = picture->pixels[4 * i + 3] < 255 ? 3 : 0;
    }
    for (size_t i = 0; i < count; i++) {
        picture->pixels[i] = picture->pixels[4 * i + channel];
    }
}

static gesso_result read_atlas(scene_reader *reader, const yaml_item *item, bool is_field, gesso_texture *texture)
{
    loader *load = reader->load;
    gesso_texture_info info = gesso_texture_info_default();
    TRY(gesso__scene_read_path(reader, "atlases", item, &info.file));
    gesso_picture picture = {0};
    gesso_result result = gesso__loader_read_picture(load, info.file, &picture);
    if (result != GESSO_OK) {
        return gesso__scene_fail(reader, result, item, "%s: %s", info.file, load->cause);
    }
    if (is_field && picture.pixels) {
        keep_one_channel(&picture);
        info.format = GESSO_TEXTURE_ALPHA;
    }
    info.width = picture.width;
    info.height = picture.height;
    info.pixels = picture.pixels;
    info.mipmaps = false;
    result = gesso__loader_add_texture(load, &info, texture);
    gesso_picture_free(load->ui, &picture);
    return gesso__scene_check(reader, item, result);
}

static gesso_result read_baked_tables(scene_reader *reader, const yaml_item *map, gesso_font_info *info)
{
    const void *characters = NULL;
    const void *glyphs = NULL;
    const void *pairs = NULL;
    TRY(read_rows(reader, map, "characters", TABLE("a character", character_properties, NULL), sizeof *info->characters,
                  &characters, &info->character_count));
    TRY(read_rows(reader, map, "glyphs", TABLE("a glyph", glyph_properties, NULL), sizeof *info->glyphs, &glyphs,
                  &info->glyph_count));
    TRY(read_rows(reader, map, "pairs", TABLE("a pair", pair_properties, NULL), sizeof *info->pairs, &pairs,
                  &info->pair_count));
    info->characters = characters;
    info->glyphs = glyphs;
    info->pairs = pairs;
    const yaml_item *list = gesso__yaml_get(map, "atlases");
    if (!list) {
        return GESSO_OK;
    }
    TRY(gesso__scene_expect_list(reader, "atlases", list, &info->atlas_count));
    gesso_texture *atlases = gesso__arena_alloc(&reader->load->memory, info->atlas_count, sizeof *atlases);
    if (!atlases) {
        return gesso__loader_out_of_memory(reader->load);
    }
    info->atlases = atlases;
    for (uint32_t i = 0; i < info->atlas_count; i++) {
        TRY(read_atlas(reader, &list->items[i], !info->bitmap, &atlases[i]));
    }
    return GESSO_OK;
}

static gesso_result read_font(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    static const char *const others[] = {"file",   "fallbacks", "weights", "material", "characters",
                                         "glyphs", "pairs",     "atlases", NULL};
    loader *load = reader->load;
    gesso_font_info info = gesso_font_info_default();
    TRY(gesso__scene_read_fields(reader, &TABLE("a font", font_properties, others), "", map, &info));
    // The links of a font name other assets, which may differ from file to file.
    map_value own = {0};
    map_value *made = &own;
    TRY(map->count == 1 ? gesso__scene_shared_asset(reader, "font", name, map, &made) : GESSO_OK);
    *id = made->number;
    if (*id) {
        return GESSO_OK;
    }
    TRY(read_baked_tables(reader, map, &info));
    const yaml_item *path = gesso__yaml_get(map, "file");
    file_bytes file = {0};
    if (path) {
        TRY(gesso__scene_read_path(reader, "file", path, &info.file));
        gesso_result result = gesso__loader_read(load, info.file, &file);
        if (result != GESSO_OK) {
            return gesso__scene_fail(reader, result, path, "%s: %s", info.file, load->cause);
        }
    }
    info.name = name;
    info.bytes = file.bytes;
    info.size = file.size;
    gesso_font font = {0};
    gesso_result result = gesso__loader_add_font(load, &info, &font);
    gesso__free(load->allocator, file.bytes);
    *id = made->number = font.id;
    return gesso__scene_check(reader, path ? path : map, result);
}

static gesso_result link_font(scene_reader *reader, gesso_font font, const yaml_item *map)
{
    static const gesso_property material = {FIELD(gesso_font_links, "material", GESSO_PROPERTY_MATERIAL, material)};
    gesso_font_links links = gesso_font_links_get(reader->load->ui, font);
    const void *fallbacks = NULL;
    TRY(gesso__scene_read_array(reader, map, &font_fallback, sizeof(gesso_font), &fallbacks, &links.fallback_count));
    links.fallbacks = fallbacks;
    const yaml_item *weights = gesso__yaml_get(map, "weights");
    if (weights) {
        TRY(gesso__scene_read_fields(reader, &TABLE("a font", weight_properties, NULL), "weights", weights, &links));
    }
    const yaml_item *name = gesso__yaml_get(map, "material");
    if (name) {
        gesso_value value;
        TRY(gesso__scene_read_value(reader, &material, name, &value));
        gesso_property_write(&material, &links, &value);
    }
    return gesso__scene_check(reader, map, gesso_font_links_set(reader->load->ui, font, &links));
}

static gesso_result read_material(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    field_table table = {.owner = "a material"};
    table.properties = gesso_material_properties(&table.count);
    gesso_material_info info = gesso_material_info_default();
    TRY(gesso__scene_read_fields(reader, &table, "", map, &info));
    info.name = name;
    gesso_material material = {0};
    gesso_result result = gesso__loader_add_material(reader->load, &info, &material);
    *id = material.id;
    return gesso__scene_check(reader, map, result);
}

static gesso_result read_text_sprites(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    static const char *const others[] = {"sprites", "fallbacks", NULL};
    static const gesso_property fallback = {.name = "fallbacks", .type = GESSO_PROPERTY_TEXT_SPRITES};
    static const gesso_property set_properties[] = {
        {FIELD(gesso_text_sprites_info, "texture", GESSO_PROPERTY_TEXTURE, texture)},
        FACE_METRICS(gesso_text_sprites_info)};
    static const gesso_property sprite_properties[] = {{FIELD(gesso_text_sprite, "name", GESSO_PROPERTY_STRING, name)},
                                                       {FIELD(gesso_text_sprite, "rect", GESSO_PROPERTY_VEC4, rect)},
                                                       WHOLE(gesso_text_sprite, code),
                                                       NUMBER(gesso_text_sprite, scale),
                                                       GLYPH_METRICS(gesso_text_sprite)};
    gesso_text_sprites_info info = gesso_text_sprites_info_default();
    const void *sprites = NULL;
    const void *fallbacks = NULL;
    TRY(gesso__scene_read_fields(reader, &TABLE("a set of text sprites", set_properties, others), "", map, &info));
    TRY(read_rows(reader, map, "sprites", TABLE("a text sprite", sprite_properties, NULL), sizeof *info.sprites,
                  &sprites, &info.sprite_count));
    TRY(gesso__scene_read_array(reader, map, &fallback, sizeof *info.fallbacks, &fallbacks, &info.fallback_count));
    info.name = name;
    info.sprites = sprites;
    info.fallbacks = fallbacks;
    gesso_text_sprites set = {0};
    gesso_result result = gesso__loader_add_text_sprites(reader->load, &info, &set);
    *id = set.id;
    return gesso__scene_check(reader, map, result);
}

gesso_result gesso__scene_read_text_assets(scene_reader *reader, const yaml_item *scene)
{
    named_assets *fonts = assets_of(reader, GESSO_PROPERTY_FONT);
    TRY(gesso__scene_read_section(reader, scene, "fonts", fonts, read_font));
    TRY(gesso__scene_read_section(reader, scene, "materials", assets_of(reader, GESSO_PROPERTY_MATERIAL),
                                  read_material));
    for (uint32_t i = 0; fonts->entries && i < fonts->entries->count; i++) {
        const yaml_item *name = yaml_key_at(fonts->entries, i);
        gesso_font font = {(uint32_t)gesso__map_find(&fonts->ids, name->text, name->count)->number};
        TRY(link_font(reader, font, yaml_value_at(fonts->entries, i)));
    }
    return gesso__scene_read_section(reader, scene, "text_sprites", assets_of(reader, GESSO_PROPERTY_TEXT_SPRITES),
                                     read_text_sprites);
}

static gesso_result read_style(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    typedef struct style {
        const char *opening, *closing;
    } style;
    static const gesso_property properties[] = {{FIELD(style, "opening", GESSO_PROPERTY_STRING, opening)},
                                                {FIELD(style, "closing", GESSO_PROPERTY_STRING, closing)}};
    (void)id;
    style tags = {"", ""};
    TRY(gesso__scene_read_fields(reader, &TABLE("a text style", properties, NULL), "", map, &tags));
    return gesso__loader_define(reader->load,
                                (tag_definition){.name = name, .opening = tags.opening, .closing = tags.closing});
}

#define CORNER(field)                                                   \
    {                                                                   \
        FIELD(gesso_text_gradient, #field, GESSO_PROPERTY_COLOR, field) \
    }

static gesso_result read_gradient(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    static const gesso_property properties[] = {CORNER(top_left), CORNER(top_right), CORNER(bottom_left),
                                                CORNER(bottom_right)};
    (void)id;
    const gesso_color white = {1, 1, 1, 1};
    gesso_text_gradient gradient = {white, white, white, white};
    TRY(gesso__scene_read_fields(reader, &TABLE("a text gradient", properties, NULL), "", map, &gradient));
    return gesso__loader_define(reader->load, (tag_definition){.name = name, .gradient = gradient});
}

gesso_result gesso__scene_read_text_tags(scene_reader *reader, const yaml_item *scene)
{
    named_assets unused;
    TRY(gesso__scene_read_section(reader, scene, "text_styles", &unused, read_style));
    return gesso__scene_read_section(reader, scene, "text_gradients", &unused, read_gradient);
}

gesso_result gesso__scene_read_font_settings(scene_reader *reader, const yaml_item *map)
{
    static const char *const others[] = {"fallbacks", NULL};
    static const gesso_property properties[] = {
        {FIELD(gesso_font_settings, "default_font", GESSO_PROPERTY_FONT, default_font)},
        {FIELD(gesso_font_settings, "default_sprites", GESSO_PROPERTY_TEXT_SPRITES, default_sprites)},
        WHOLE(gesso_font_settings, missing_character)};
    gesso_font_settings settings = gesso_font_settings_get(reader->load->ui);
    const void *fallbacks = settings.fallbacks;
    TRY(gesso__scene_read_fields(reader, &TABLE("font_settings", properties, others), "", map, &settings));
    TRY(gesso__scene_read_array(reader, map, &font_fallback, sizeof(gesso_font), &fallbacks, &settings.fallback_count));
    settings.fallbacks = fallbacks;
    return gesso__scene_check(reader, map, gesso_font_settings_set(reader->load->ui, &settings));
}
