// Which assets a saved scene needs, and what it calls them.
#include "file/path.h"
#include "file/save.h"

#include <stdio.h>

// In bytes, as YAML limits a key. One that was cut and then numbered is not cut again when its scene is saved again.
enum { LONGEST_WHOLE_NAME = 120, CUT_NAME = 100 };

// An asset that is named after its file is called by the file's name alone.
static const char *shortened(scene_saver *saver, const char *name, const char *file)
{
    const char *last = gesso__path_name(name ? name : "");
    const char *dot = strrchr(last, '.');
    if (file && dot && dot > last && strcmp(last, gesso__path_name(file)) == 0) {
        return gesso__save_format(saver, "%.*s", (int)(dot - last), last);
    }
    return name && name[0] ? name : NULL;
}

static const char *sprite_name(scene_saver *saver, uint32_t id)
{
    gesso_sprite_info sprite;
    gesso_texture_info texture;
    if (gesso_sprite_get(saver->ui, (gesso_sprite){id}, &sprite) != GESSO_OK ||
        gesso_texture_get(saver->ui, sprite.texture, &texture) != GESSO_OK) {
        return NULL;
    }
    bool is_namesake = sprite.name && texture.name && strcmp(sprite.name, texture.name) == 0;
    const char *name = shortened(saver, sprite.name, is_namesake ? texture.file : NULL);
    return name ? name : "sprite";
}

static const char *or_else(const char *name, const char *usual)
{
    return name && name[0] ? name : usual;
}

// The name that it would have if no other did. Null if it does not exist.
static const char *own_name(scene_saver *saver, int32_t type, uint32_t id)
{
    gesso_context *ui = saver->ui;
    gesso_texture_info texture;
    gesso_font_info font;
    gesso_material_info material;
    gesso_text_sprites_info set;
    if (type == GESSO_PROPERTY_TEXTURE && gesso_texture_get(ui, (gesso_texture){id}, &texture) == GESSO_OK) {
        return or_else(shortened(saver, texture.name, texture.file), "texture");
    }
    if (type == GESSO_PROPERTY_FONT && gesso_font_get(ui, (gesso_font){id}, &font) == GESSO_OK) {
        return or_else(shortened(saver, font.name, font.file), "font");
    }
    if (type == GESSO_PROPERTY_MATERIAL && gesso_material_get(ui, (gesso_material){id}, &material) == GESSO_OK) {
        return or_else(material.name, "material");
    }
    if (type == GESSO_PROPERTY_TEXT_SPRITES && gesso_text_sprites_get(ui, (gesso_text_sprites){id}, &set) == GESSO_OK &&
        gesso_texture_get(ui, set.texture, &texture) == GESSO_OK) {
        return or_else(set.name, "sprites");
    }
    return type == GESSO_PROPERTY_SPRITE ? sprite_name(saver, id) : NULL;
}

static const char *fit_for_a_key(scene_saver *saver, const char *name)
{
    const char *valid = gesso__yaml_valid_text(&saver->memory, name);
    if (!gesso__save_have(saver, valid != NULL) || !valid) {
        return "";
    }
    size_t length = strlen(valid) > LONGEST_WHOLE_NAME ? CUT_NAME : strlen(valid);
    while ((valid[length] & 0xC0) == 0x80) {
        length--;
    }
    return gesso__save_format(saver, "%.*s", (int)length, valid);
}

// The number to try next is kept with the name, so that many namesakes take no longer than as many names.
static const char *unused_name(scene_saver *saver, used_assets *used, const char *name)
{
    const char *numbered = name;
    while (!saver->failure && gesso__map_find(&used->taken, numbered, strlen(numbered))) {
        uint64_t number = ++gesso__map_find(&used->taken, name, strlen(name))->number + 1;
        numbered = gesso__save_format(saver, "%s %lu", name, (unsigned long)number);
    }
    gesso__save_put(saver, &used->taken, numbered, strlen(numbered));
    return numbered;
}

const char *gesso__save_asset_name(scene_saver *saver, int32_t type, uint32_t id)
{
    used_assets *used = used_of(saver, type);
    const map_value *known = gesso__map_find(&used->names, &id, sizeof id);
    const char *own = known || !id ? NULL : own_name(saver, type, id);
    if (!own) {
        return known ? known->pointer : NULL;
    }
    const map_value *tagged = gesso__map_find(&used->tag_names, &id, sizeof id);
    const char *name = tagged ? tagged->pointer : unused_name(saver, used, fit_for_a_key(saver, own));
    map_value *entry = gesso__save_put(saver, &used->names, &id, sizeof id);
    if (!entry) {
        return NULL;
    }
    entry->pointer = (void *)name;
    // A set of text sprites is made with its fallbacks, so they come before it.
    gesso_text_sprites_info set;
    if (type == GESSO_PROPERTY_TEXT_SPRITES) {
        gesso_text_sprites_get(saver->ui, (gesso_text_sprites){id}, &set);
        for (uint32_t i = 0; i < set.fallback_count; i++) {
            gesso__save_asset_name(saver, type, set.fallbacks[i].id);
        }
    }
    gesso__save_have(saver, ARRAY_PUSH(saver->allocator, used->ids, id));
    return name;
}

void gesso__save_note_tags(scene_saver *saver, const char *text)
{
    for (tag_scan scan = {.next = text}; !saver->failure && gesso__next_tagged_name(&scan);) {
        char key[LONGEST_TAG + 2];
        int length = snprintf(key, sizeof key, "%d%s", (int)scan.kind, scan.name);
        map_value *seen = gesso__save_put(saver, &saver->tags_seen, key, (size_t)length);
        if (seen && seen->number++ == 0) {
            tagged_name tag = {scan.kind, gesso__save_format(saver, "%s", scan.name)};
            gesso__save_have(saver, ARRAY_PUSH(saver->allocator, saver->tags, tag));
        }
    }
}

static uint32_t find_tagged(gesso_context *ui, tagged_name tag, int32_t *type)
{
    switch (tag.kind) {
    case TAGGED_FONT:
        *type = GESSO_PROPERTY_FONT;
        return gesso_font_find(ui, tag.name).id;
    case TAGGED_MATERIAL:
        *type = GESSO_PROPERTY_MATERIAL;
        return gesso_material_find(ui, tag.name).id;
    default:
        *type = GESSO_PROPERTY_TEXT_SPRITES;
        return gesso_text_sprites_find(ui, tag.name).id;
    }
}

void gesso__save_name_tagged_assets(scene_saver *saver)
{
    for (uint32_t i = 0; i < saver->tags.count; i++) {
        tagged_name tag = saver->tags.items[i];
        style_entry style;
        int32_t type = 0;
        if (tag.kind == TAGGED_STYLE) {
            gesso_text_style_get(saver->ui, tag.name, &style.opening, &style.closing);
            gesso__save_note_tags(saver, style.opening);
            gesso__save_note_tags(saver, style.closing);
        } else if (tag.kind != TAGGED_GRADIENT) {
            // Even a name that finds nothing is taken: if an asset were given it, the tag would start to work.
            uint32_t id = find_tagged(saver->ui, tag, &type);
            gesso__save_put(saver, &used_of(saver, type)->taken, tag.name, strlen(tag.name));
            map_value *kept = gesso__save_put(saver, &used_of(saver, type)->tag_names, &id, sizeof id);
            if (kept) {
                kept->pointer = (void *)tag.name;
            }
        }
    }
    for (uint32_t i = 0; i < saver->tags.count; i++) {
        int32_t type = 0;
        if (saver->tags.items[i].kind < TAGGED_GRADIENT) {
            uint32_t id = find_tagged(saver->ui, saver->tags.items[i], &type);
            gesso__save_asset_name(saver, type, id);
        }
    }
}
