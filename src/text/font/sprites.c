// Sets of pictures for use within text.
#include "text/font/library.h"

gesso_text_sprites_info gesso_text_sprites_info_default(void)
{
    return (gesso_text_sprites_info){.marker = MARKER_OF(gesso_text_sprites_info), .face = {.scale = 1}};
}

static sprites_record *find_sprites(const gesso_context *ui, gesso_text_sprites sprites)
{
    return find_asset(&ui->fonts->sprites, sprites.id);
}

static bool is_sound(const gesso_text_sprites_info *info)
{
    bool sound = (info->sprites || !info->sprite_count) && (info->fallbacks || !info->fallback_count) &&
                 all_are_finite(&info->face, sizeof info->face);
    for (uint32_t i = 0; sound && i < info->sprite_count; i++) {
        const gesso_text_sprite *sprite = &info->sprites[i];
        sound = all_are_finite(&sprite->rect, sizeof sprite->rect) && is_finite(sprite->scale) &&
                all_are_finite(&sprite->metrics, sizeof sprite->metrics);
    }
    return sound;
}

static bool keep_sprites(sprites_record *record)
{
    gesso_text_sprites_info *info = &record->set.info;
    gesso_text_sprite *sprites = gesso__arena_copy(&record->memory, info->sprites, info->sprite_count, sizeof *sprites);
    info->sprites = sprites;
    info->fallbacks =
        gesso__arena_copy(&record->memory, info->fallbacks, info->fallback_count, sizeof *info->fallbacks);
    bool fits = sprites && info->fallbacks;
    for (uint32_t i = 0; fits && i < info->sprite_count; i++) {
        gesso_text_sprite *sprite = &sprites[i];
        size_t length = sprite->name ? strlen(sprite->name) : 0;
        sprite->name = gesso__arena_text(&record->memory, length ? sprite->name : "", length);
        sprite->scale = scale_or_one(sprite->scale);
        const gesso_glyph_metrics *given = &sprite->metrics;
        if (given->width == 0 && given->height == 0 && given->advance == 0) {
            gesso_rect rect = sprite->rect;
            sprite->metrics = (gesso_glyph_metrics){rect.width, rect.height, 0, 0.9F * rect.height, rect.width};
        }
        fits = sprite->name && (!length || index_row(&record->by_name, sprite->name, length, sprite)) &&
               (!sprite->code || index_row(&record->by_code, &sprite->code, sizeof sprite->code, sprite));
    }
    return fits;
}

static void free_sprites(gesso_context *ui, sprites_record *record)
{
    gesso__arena_free(&record->memory);
    gesso__asset_destroy(ui, &ui->fonts->sprites, &record->set.head);
}

gesso_text_sprites gesso_text_sprites_create(gesso_context *ui, const gesso_text_sprites_info *info)
{
    const gesso_text_sprites none = {0};
    gesso_texture_info texture;
    if (!info || info->marker != MARKER_OF(gesso_text_sprites_info)) {
        gesso__fail_unmarked(ui, "text_sprites_info");
        return none;
    }
    if (gesso_texture_get(ui, info->texture, &texture) != GESSO_OK || !is_sound(info)) {
        gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                   "text sprites need a texture, tables that are not null, and finite numbers");
        return none;
    }
    sprites_record *record = gesso__asset_create(ui, &ui->fonts->sprites, info->name);
    if (!record) {
        return none;
    }
    record->memory.allocator = &ui->allocator;
    record->by_name.memory = record->by_code.memory = &record->memory;
    record->set.info = *info;
    record->set.info.name = name_text(&ui->names, record->set.head.name);
    record->set.texture_size = (gesso_vec2){(float)texture.width, (float)texture.height};
    if (!keep_sprites(record)) {
        free_sprites(ui, record);
        gesso__out_of_memory(ui);
        return none;
    }
    gesso__fonts_changed(ui);
    return (gesso_text_sprites){record->set.head.id};
}

gesso_result gesso_text_sprites_destroy(gesso_context *ui, gesso_text_sprites sprites)
{
    sprites_record *record = find_sprites(ui, sprites);
    if (!record || ui->building) {
        return gesso__refuse_text_asset(ui, "set of text sprites");
    }
    free_sprites(ui, record);
    gesso__fonts_changed(ui);
    return GESSO_OK;
}

gesso_result gesso_text_sprites_get(const gesso_context *ui, gesso_text_sprites sprites, gesso_text_sprites_info *info)
{
    const sprites_record *record = find_sprites(ui, sprites);
    *info = record ? record->set.info : gesso_text_sprites_info_default();
    return record ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

gesso_text_sprites gesso_text_sprites_find(const gesso_context *ui, const char *name)
{
    return (gesso_text_sprites){gesso__asset_named(ui, &ui->fonts->sprites, name)};
}

sprites_asset *gesso__sprites_or_default(gesso_context *ui, gesso_text_sprites sprites)
{
    sprites_record *record = find_sprites(ui, sprites);
    record = record ? record : find_sprites(ui, ui->fonts->settings.default_sprites);
    return record ? &record->set : NULL;
}

// By name, or where that is null by code.
static sprite_match search(gesso_context *ui, sprites_record *record, const char *name, uint32_t code)
{
    if (!record || record->set.searched_in == ui->fonts->searches) {
        return (sprite_match){0};
    }
    record->set.searched_in = ui->fonts->searches;
    const map_value *entry = name ? gesso__map_find(&record->by_name, name, strlen(name))
                                  : gesso__map_find(&record->by_code, &code, sizeof code);
    sprite_match match = {&record->set, entry ? entry->pointer : NULL};
    for (uint32_t i = 0; i < record->set.info.fallback_count && !match.sprite; i++) {
        match = search(ui, find_sprites(ui, record->set.info.fallbacks[i]), name, code);
    }
    return match;
}

sprite_match gesso__sprite_named(gesso_context *ui, sprites_asset *sprites, const char *name)
{
    ui->fonts->searches++;
    return search(ui, (sprites_record *)sprites, name, 0);
}

sprite_match gesso__sprite_for(gesso_context *ui, sprites_asset *sprites, uint32_t code)
{
    ui->fonts->searches++;
    return search(ui, (sprites_record *)sprites, NULL, code);
}
