// Saving fonts, materials and text sprites, and what all text shares.
#include "file/save.h"

static const char *font_ending(const gesso_font_info *info)
{
    if (info->size >= 4 && memcmp(info->bytes, "ttcf", 4) == 0) {
        return ".ttc";
    }
    return info->size >= 4 && memcmp(info->bytes, "OTTO", 4) == 0 ? ".otf" : ".ttf";
}

// A font does not remember whether its metrics were given or came from its file, so the file is asked again.
static void drop_metrics_of_file(scene_saver *saver, gesso_font_info *info)
{
    gesso_font_info plain = gesso_font_info_default();
    plain.face.point_size = info->face.point_size;
    plain.face.scale = info->face.scale;
    gesso_font_info probe = plain;
    probe.bytes = info->bytes;
    probe.size = info->size;
    probe.face_index = info->face_index;
    probe.borrow_bytes = true;
    gesso_font font = gesso_font_create(saver->ui, &probe);
    if (gesso__save_have(saver, gesso_font_get(saver->ui, font, &probe) == GESSO_OK)) {
        font_entry from_file = {.info = *info};
        from_file.info.face = probe.face;
        if (!gesso__save_fields_differ(&gesso__font_fields, &(font_entry){.info = *info}, &from_file)) {
            info->face = plain.face;
        }
        gesso_font_destroy(saver->ui, font);
    }
}

static const char *write_table_file(scene_saver *saver, const gesso_font_info *info, const char *name)
{
    yaml_writer file = {.allocator = saver->allocator};
    gesso__save_rows(saver, &file, &gesso__character_rows, info->characters, info->character_count);
    gesso__save_rows(saver, &file, &gesso__glyph_rows, info->glyphs, info->glyph_count);
    gesso__save_rows(saver, &file, &gesso__pair_rows, info->pairs, info->pair_count);
    gesso__yaml_append(&file, "\n", 1);
    gesso__save_have(saver, !file.out_of_memory);
    const char *path = gesso__save_asset_file(saver, name, ".tables.yaml", file.text.items, file.text.count);
    gesso__free(saver->allocator, file.text.items);
    return path;
}

static void write_path(yaml_writer *out, const char *key, const char *path)
{
    if (path) {
        write_key(out, key);
        gesso__yaml_text(out, path);
    }
}

static void write_atlases(scene_saver *saver, yaml_writer *out, const gesso_font_info *info, const char *name)
{
    write_key(out, "atlases");
    YAML_NEST (out, '[', YAML_BLOCK) {
        for (uint32_t i = 0; i < info->atlas_count; i++) {
            gesso__yaml_item(out);
            const char *numbered = i ? gesso__save_format(saver, "%s %u", name, (unsigned)i + 1) : name;
            gesso__save_atlas(saver, out, info->atlases[i], numbered, info->bitmap);
        }
    }
}

void gesso__save_font(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name)
{
    const font_entry plain = {.info = gesso_font_info_default()};
    const gesso_font_links no_links = {0};
    font_entry entry = plain;
    gesso_font_info *info = &entry.info;
    gesso_font_get(saver->ui, (gesso_font){id}, info);
    if (info->use_builtin_file && gesso_font_builtin(saver->ui).id == id) {
        entry = (font_entry){plain.info, .builtin = true};
    } else if (info->bytes) {
        drop_metrics_of_file(saver, info);
    }
    info->shape_all_scripts |= info->character_count > 0;
    bool has_tables = info->character_count || info->glyph_count || info->pair_count;
    const char *tables = has_tables ? write_table_file(saver, info, name) : NULL;
    const char *file = info->bytes && !info->use_builtin_file
                           ? gesso__save_asset_file(saver, name, font_ending(info), info->bytes, info->size)
                           : NULL;
    gesso_font_links links = gesso_font_links_get(saver->ui, (gesso_font){id});
    YAML_NEST (out, '{', has_tables || info->atlas_count ? YAML_BLOCK : YAML_FITTED) {
        write_path(out, "file", file);
        write_path(out, "tables", tables);
        if (info->atlas_count > 0) {
            write_atlases(saver, out, info, name);
        }
        gesso__save_fields(saver, out, &gesso__font_fields, &entry, &plain, NULL);
        gesso__save_fields(saver, out, &gesso__font_link_fields, &links, &no_links, NULL);
        gesso__save_fallbacks(saver, out, GESSO_PROPERTY_FONT, links.fallbacks, links.fallback_count);
    }
}

static void write_map(scene_saver *saver, yaml_writer *out, const field_table *table, const void *fields,
                      const void *plain)
{
    YAML_NEST (out, '{', YAML_FITTED) {
        gesso__save_fields(saver, out, table, fields, plain, NULL);
    }
}

void gesso__save_material(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name)
{
    (void)name;
    field_table table = {0};
    table.properties = gesso_material_properties(&table.count);
    const gesso_material_info plain = gesso_material_info_default();
    gesso_material_info info;
    gesso_material_get(saver->ui, (gesso_material){id}, &info);
    write_map(saver, out, &table, &info, &plain);
}

void gesso__save_text_sprites(scene_saver *saver, yaml_writer *out, uint32_t id, const char *name)
{
    (void)name;
    const gesso_text_sprites_info plain = gesso_text_sprites_info_default();
    gesso_text_sprites_info info;
    gesso_text_sprites_get(saver->ui, (gesso_text_sprites){id}, &info);
    YAML_NEST (out, '{', YAML_BLOCK) {
        gesso__save_fields(saver, out, &gesso__text_sprites_fields, &info, &plain, NULL);
        gesso__save_fallbacks(saver, out, GESSO_PROPERTY_TEXT_SPRITES, info.fallbacks, info.fallback_count);
        gesso__save_rows(saver, out, &gesso__text_sprite_rows, info.sprites, info.sprite_count);
    }
}

// Writes what the name means, if it is a style or gradient that is defined. Without `out` it only says whether it is.
static bool write_definition(scene_saver *saver, yaml_writer *out, tagged_name tag)
{
    style_entry style;
    gesso_text_gradient gradient;
    bool is_style = tag.kind == TAGGED_STYLE;
    gesso_result result = is_style ? gesso_text_style_get(saver->ui, tag.name, &style.opening, &style.closing)
                                   : gesso_text_gradient_get(saver->ui, tag.name, &gradient);
    if (result == GESSO_OK && out) {
        write_key(out, tag.name);
        if (is_style) {
            write_map(saver, out, &gesso__style_fields, &style, &(style_entry){0});
        } else {
            write_map(saver, out, &gesso__gradient_fields, &gradient, &gesso__plain_gradient);
        }
    }
    return result == GESSO_OK;
}

static void write_definitions(scene_saver *saver, yaml_writer *out, const char *key, tagged_kind kind)
{
    const tagged_name *tags = saver->tags.items;
    uint32_t first = 0;
    while (first < saver->tags.count && !(tags[first].kind == kind && write_definition(saver, NULL, tags[first]))) {
        first++;
    }
    if (first == saver->tags.count) {
        return;
    }
    write_key(out, key);
    YAML_NEST (out, '{', YAML_BLOCK) {
        for (uint32_t i = first; i < saver->tags.count; i++) {
            if (tags[i].kind == kind) {
                write_definition(saver, out, tags[i]);
            }
        }
    }
}

// Any text may fall back on the built-in font, so what the host has linked to that is part of the picture.
static void need_linked_builtin(scene_saver *saver)
{
    gesso_font builtin = gesso_font_builtin(saver->ui);
    gesso_font_links links = gesso_font_links_get(saver->ui, builtin);
    if (gesso__save_have(saver, builtin.id != 0) &&
        (links.fallback_count || gesso__save_fields_differ(&gesso__font_link_fields, &links, &(gesso_font_links){0}))) {
        gesso__save_asset_name(saver, GESSO_PROPERTY_FONT, builtin.id);
    }
}

void gesso__save_text_settings(scene_saver *saver, yaml_writer *out)
{
    static const gesso_font_settings plain = {.missing_character = 0x25A1};
    if (!saver->has_text) {
        return;
    }
    write_definitions(saver, out, "text_styles", TAGGED_STYLE);
    write_definitions(saver, out, "text_gradients", TAGGED_GRADIENT);
    need_linked_builtin(saver);
    gesso_font_settings settings = gesso_font_settings_get(saver->ui);
    if (!settings.fallback_count && !gesso__save_fields_differ(&gesso__font_settings_fields, &settings, &plain)) {
        return;
    }
    write_key(out, "font_settings");
    YAML_NEST (out, '{', YAML_FITTED) {
        gesso__save_fields(saver, out, &gesso__font_settings_fields, &settings, &plain, NULL);
        gesso__save_fallbacks(saver, out, GESSO_PROPERTY_FONT, settings.fallbacks, settings.fallback_count);
    }
}
