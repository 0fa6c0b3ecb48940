// A scene's fonts, materials and text sprites, and the settings that all its text shares.
#include "file/scene_tables.h"

static const gesso_property font_fallback = {.name = "fallbacks", .type = GESSO_PROPERTY_FONT};

// Reads the table's list, if the map has it, into an array of structs.
static gesso_result read_rows(scene_reader *reader, const yaml_item *map, const row_table *table, const void **array,
                              uint32_t *count)
{
    const yaml_item *list = gesso__yaml_get(map, table->key);
    if (!list) {
        return GESSO_OK;
    }
    TRY(gesso__scene_expect_list(reader, table->key, list, count));
    char *rows = gesso__arena_alloc(&reader->load->memory, *count, table->size);
    if (!rows) {
        return gesso__loader_out_of_memory(reader->load);
    }
    for (uint32_t i = 0; i < *count; i++) {
        char *row = memcpy(rows + i * table->size, table->defaults, table->size);
        TRY(gesso__scene_read_fields(reader, &table->fields, "", &list->items[i], row));
    }
    *array = rows;
    return GESSO_OK;
}

static gesso_result read_baked_tables(scene_reader *reader, const yaml_item *map, gesso_font_info *info)
{
    const void *characters = info->characters;
    const void *glyphs = info->glyphs;
    const void *pairs = info->pairs;
    TRY(read_rows(reader, map, &gesso__character_rows, &characters, &info->character_count));
    TRY(read_rows(reader, map, &gesso__glyph_rows, &glyphs, &info->glyph_count));
    TRY(read_rows(reader, map, &gesso__pair_rows, &pairs, &info->pair_count));
    info->characters = characters;
    info->glyphs = glyphs;
    info->pairs = pairs;
    return GESSO_OK;
}

// Thousands of rows would bury a scene, so they may have a file of their own.
static gesso_result read_table_file(scene_reader *reader, const yaml_item *item, gesso_font_info *info)
{
    static const char *const keys[] = {"characters", "glyphs", "pairs", NULL};
    scene_reader inner = {.load = reader->load, .set = reader->set};
    const yaml_item *map = NULL;
    TRY(gesso__scene_read_path(reader, "tables", item, &inner.file));
    TRY(gesso__parse_yaml_file(reader->load, inner.file, &map));
    TRY(gesso__scene_read_fields(&inner, &(field_table){.owner = "a font's tables", .others = keys}, "", map, NULL));
    return read_baked_tables(&inner, map, info);
}

static gesso_result read_atlases(scene_reader *reader, const yaml_item *list, gesso_font_info *info)
{
    TRY(gesso__scene_expect_list(reader, "atlases", list, &info->atlas_count));
    gesso_texture *atlases = gesso__arena_alloc(&reader->load->memory, info->atlas_count, sizeof *atlases);
    if (!atlases) {
        return gesso__loader_out_of_memory(reader->load);
    }
    info->atlases = atlases;
    for (uint32_t i = 0; i < info->atlas_count; i++) {
        TRY(gesso__scene_read_texture(reader, NULL, &list->items[i], default_atlas_entry(info->bitmap), &atlases[i]));
    }
    return GESSO_OK;
}

static gesso_result make_font(scene_reader *reader, const yaml_item *map, gesso_font_info *info, gesso_font *font)
{
    loader *load = reader->load;
    const yaml_item *tables = gesso__yaml_get(map, "tables");
    const yaml_item *atlases = gesso__yaml_get(map, "atlases");
    TRY(tables ? read_table_file(reader, tables, info) : GESSO_OK);
    TRY(read_baked_tables(reader, map, info));
    TRY(atlases ? read_atlases(reader, atlases, info) : GESSO_OK);
    const yaml_item *path = gesso__yaml_get(map, "file");
    file_bytes file = {0};
    if (path) {
        TRY(gesso__scene_read_path(reader, "file", path, &info->file));
        gesso_result result = gesso__loader_read(load, info->file, &file);
        if (result != GESSO_OK) {
            return gesso__scene_fail(reader, result, path, "%s: %s", info->file, load->cause);
        }
    }
    info->bytes = file.bytes;
    info->size = file.size;
    gesso_result result = gesso__loader_add_font(load, info, font);
    gesso__free(load->allocator, file.bytes);
    return gesso__scene_check(reader, path ? path : map, result);
}

static gesso_result read_font(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    font_entry entry = {.info = gesso_font_info_default()};
    TRY(gesso__scene_read_fields(reader, &gesso__font_fields, "", map, &entry));
    entry.info.name = name;
    // The links of a font name other assets, which may differ from file to file.
    map_value own = {0};
    map_value *made = &own;
    TRY(map->count == 1 ? gesso__scene_shared_asset(reader, "font", name, map, &made) : GESSO_OK);
    gesso_font font = entry.builtin ? gesso_font_builtin(reader->load->ui) : (gesso_font){(uint32_t)made->number};
    TRY(entry.builtin || font.id ? GESSO_OK : make_font(reader, map, &entry.info, &font));
    *id = made->number = font.id;
    return font.id ? GESSO_OK : gesso__loader_out_of_memory(reader->load);
}

static gesso_result link_font(scene_reader *reader, gesso_font font, const yaml_item *map)
{
    const gesso_property *material = &gesso__font_link_fields.properties[0];
    gesso_font_links links = gesso_font_links_get(reader->load->ui, font);
    const void *fallbacks = links.fallbacks;
    TRY(gesso__scene_read_array(reader, map, &font_fallback, sizeof(gesso_font), &fallbacks, &links.fallback_count));
    links.fallbacks = fallbacks;
    const yaml_item *weights = gesso__yaml_get(map, "weights");
    if (weights) {
        TRY(gesso__scene_read_fields(reader, &gesso__font_link_fields, "weights", weights, &links));
    }
    const yaml_item *name = gesso__yaml_get(map, "material");
    if (name) {
        gesso_value value;
        TRY(gesso__scene_read_value(reader, material, name, &value));
        gesso_property_write(material, &links, &value);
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
    static const gesso_property fallback = {.name = "fallbacks", .type = GESSO_PROPERTY_TEXT_SPRITES};
    gesso_text_sprites_info info = gesso_text_sprites_info_default();
    const void *sprites = NULL;
    const void *fallbacks = NULL;
    TRY(gesso__scene_read_fields(reader, &gesso__text_sprites_fields, "", map, &info));
    TRY(read_rows(reader, map, &gesso__text_sprite_rows, &sprites, &info.sprite_count));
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
    (void)id;
    style_entry tags = {"", ""};
    TRY(gesso__scene_read_fields(reader, &gesso__style_fields, "", map, &tags));
    return gesso__loader_define(reader->load,
                                (tag_definition){.name = name, .opening = tags.opening, .closing = tags.closing});
}

static gesso_result read_gradient(scene_reader *reader, const char *name, const yaml_item *map, uint64_t *id)
{
    (void)id;
    gesso_text_gradient gradient = gesso__plain_gradient;
    TRY(gesso__scene_read_fields(reader, &gesso__gradient_fields, "", map, &gradient));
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
    gesso_font_settings settings = gesso_font_settings_get(reader->load->ui);
    const void *fallbacks = settings.fallbacks;
    TRY(gesso__scene_read_fields(reader, &gesso__font_settings_fields, "", map, &settings));
    TRY(gesso__scene_read_array(reader, map, &font_fallback, sizeof(gesso_font), &fallbacks, &settings.fallback_count));
    settings.fallbacks = fallbacks;
    return gesso__scene_check(reader, map, gesso_font_settings_set(reader->load->ui, &settings));
}
