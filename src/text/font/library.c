// The life of the context's font library, its settings, and the styles and gradients that it knows by name.
#include "text/font/library.h"

#include "text/font/file.h"

bool gesso__fonts_create(gesso_context *ui)
{
    font_library *library = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *library);
    if (!library) {
        return false;
    }
    ui->fonts = library;
    library->fonts.stride = sizeof(font_asset);
    library->materials.stride = sizeof(material_asset);
    library->sprites.stride = sizeof(sprites_record);
    library->settings = (gesso_font_settings){
        .marker = MARKER_OF(gesso_font_settings), .missing_character = 0x25A1, .atlas_bytes = (size_t)16 << 20};
    library->memory.allocator = library->answer_memory.allocator = &ui->allocator;
    library->styles.memory = library->gradients.memory = &library->memory;
    library->answers.memory = &library->answer_memory;
    library->epoch = 1;
    return true;
}

void gesso__fonts_destroy(gesso_context *ui)
{
    font_library *library = ui->fonts;
    if (!library) {
        return;
    }
    for (uint32_t slot = 1; slot < library->fonts.end; slot++) {
        font_asset *font = pool_at(&library->fonts, slot);
        if (font->head.id) {
            gesso__free_font(ui, font);
        }
    }
    for (uint32_t slot = 1; slot < library->sprites.end; slot++) {
        gesso__arena_free(&POOL_AT(sprites_record, &library->sprites, slot)->memory);
    }
    gesso__pool_free(&ui->allocator, &library->fonts);
    gesso__pool_free(&ui->allocator, &library->materials);
    gesso__pool_free(&ui->allocator, &library->sprites);
    gesso__atlas_free(ui, &library->atlas);
    gesso__rasterizer_destroy(ui, library->rasterizer);
    gesso__arena_free(&library->memory);
    gesso__arena_free(&library->answer_memory);
    gesso__free(&ui->allocator, library->settings.fallbacks);
    gesso__free(&ui->allocator, library->kerning);
    gesso__free(&ui->allocator, library);
}

uint64_t gesso__font_epoch(const gesso_context *ui)
{
    return ui->fonts->epoch;
}

void gesso__fonts_changed(gesso_context *ui)
{
    if (!ui->building) {
        ui->fonts->epoch++;
        ui->everything_stale = ui->frame_due = true;
    }
}

void *gesso__fonts_out_of_memory(gesso_context *ui)
{
    ui->failure = gesso__out_of_memory(ui);
    return NULL;
}

gesso_result gesso__refuse_text_asset(gesso_context *ui, const char *kind)
{
    return ui->building
               ? gesso__fail_busy(ui)
               : gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "the %s has been destroyed, or its handle is zero", kind);
}

gesso_font_settings gesso_font_settings_get(const gesso_context *ui)
{
    return ui->fonts->settings;
}

gesso_result gesso_font_settings_set(gesso_context *ui, const gesso_font_settings *settings)
{
    if (ui->building) {
        return gesso__fail_busy(ui);
    }
    if (!settings || settings->marker != MARKER_OF(gesso_font_settings) ||
        (settings->fallback_count && !settings->fallbacks)) {
        return gesso_fail(
            ui, GESSO_ERROR_BAD_ARGUMENT,
            "the font settings are null, or lack their marker or fallbacks: start from gesso_font_settings_get()");
    }
    font_library *library = ui->fonts;
    gesso_font *fallbacks =
        gesso__copy(&ui->allocator, settings->fallbacks, settings->fallback_count, sizeof *fallbacks);
    if (!fallbacks) {
        return gesso__out_of_memory(ui);
    }
    if (settings->find_font != library->settings.find_font ||
        settings->find_font_user != library->settings.find_font_user) {
        gesso__arena_free(&library->answer_memory);
        library->answers = (hash_map){.memory = &library->answer_memory};
    }
    gesso__free(&ui->allocator, library->settings.fallbacks);
    library->settings = *settings;
    library->settings.fallbacks = fallbacks;
    gesso__fonts_changed(ui);
    return GESSO_OK;
}

// The record of that name, which is zeros if it is new. Null when memory runs out.
static void *define(gesso_context *ui, hash_map *map, const char *name, size_t size)
{
    map_value *entry = gesso__map_put(map, name, strlen(name));
    if (entry && !entry->pointer) {
        entry->pointer = gesso__arena_alloc_zeroed(map->memory, 1, size);
    }
    if (!entry || !entry->pointer) {
        return NULL;
    }
    gesso__fonts_changed(ui);
    return entry->pointer;
}

static const void *defined(const hash_map *map, const char *name)
{
    const map_value *entry = gesso__map_find(map, name, strlen(name));
    return entry ? entry->pointer : NULL;
}

gesso_result gesso_text_style_define(gesso_context *ui, const char *name, const char *opening, const char *closing)
{
    if (ui->building) {
        return gesso__fail_busy(ui);
    }
    if (!name || !opening || !closing) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "a text style needs a name, an opening and a closing");
    }
    const text_style *old = gesso__style_named(ui, name);
    if (old && strcmp(old->opening, opening) == 0 && strcmp(old->closing, closing) == 0) {
        return GESSO_OK;
    }
    arena *memory = &ui->fonts->memory;
    text_style copy = {gesso__arena_text(memory, opening, strlen(opening)),
                       gesso__arena_text(memory, closing, strlen(closing))};
    text_style *style = copy.opening && copy.closing ? define(ui, &ui->fonts->styles, name, sizeof *style) : NULL;
    if (!style) {
        return gesso__out_of_memory(ui);
    }
    *style = copy;
    return GESSO_OK;
}

gesso_result gesso_text_gradient_define(gesso_context *ui, const char *name, const gesso_text_gradient *gradient)
{
    if (ui->building) {
        return gesso__fail_busy(ui);
    }
    if (!name || !gradient || !all_are_finite(gradient, sizeof *gradient)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                          "a text gradient needs a name, and four colours that are finite");
    }
    gesso_text_gradient *kept = define(ui, &ui->fonts->gradients, name, sizeof *kept);
    if (!kept) {
        return gesso__out_of_memory(ui);
    }
    *kept = *gradient;
    return GESSO_OK;
}

const text_style *gesso__style_named(const gesso_context *ui, const char *name)
{
    return defined(&ui->fonts->styles, name);
}

const gesso_text_gradient *gesso__gradient_named(const gesso_context *ui, const char *name)
{
    return defined(&ui->fonts->gradients, name);
}

gesso_result gesso_text_style_get(const gesso_context *ui, const char *name, const char **opening, const char **closing)
{
    const text_style *style = name ? gesso__style_named(ui, name) : NULL;
    *opening = style ? style->opening : "";
    *closing = style ? style->closing : "";
    return style ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

gesso_result gesso_text_gradient_get(const gesso_context *ui, const char *name, gesso_text_gradient *gradient)
{
    const gesso_text_gradient *found = name ? gesso__gradient_named(ui, name) : NULL;
    *gradient = found ? *found : (gesso_text_gradient){0};
    return found ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}
