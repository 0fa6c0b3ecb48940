// Finding a character's glyph: in one font, and through the fallbacks.
#include "text/font/file.h"
#include "text/font/library.h"

static const void *row_of(const hash_map *table, uint32_t key)
{
    const map_value *entry = gesso__map_find(table, &key, sizeof key);
    return entry ? entry->pointer : NULL;
}

// Keeps the glyph, or null, under its key.
static const font_glyph *remember(gesso_context *ui, hash_map *known, uint32_t key, const font_glyph *glyph)
{
    font_glyph *kept = glyph ? gesso__arena_copy(known->memory, glyph, 1, sizeof *glyph) : NULL;
    map_value *entry = kept || !glyph ? gesso__map_put(known, &key, sizeof key) : NULL;
    if (!entry) {
        return gesso__fonts_out_of_memory(ui);
    }
    if (kept) {
        kept->serial = ++ui->fonts->glyph_count;
    }
    entry->pointer = kept;
    return kept;
}

// False if the font lacks the character.
static bool describe(const gesso_context *ui, font_glyph *glyph)
{
    const font_asset *font = glyph->font;
    if (font->file && hb_font_get_nominal_glyph(font->file->shaper, glyph->code, &glyph->file_index)) {
        glyph->index = glyph->file_index;
        gesso__measure_file_glyph(glyph);
    }
    if (font->head.id == ui->fonts->builtin.id) {
        gesso__fit_builtin_glyph(glyph);
    }
    const gesso_baked_character *character = row_of(&font->tables->characters, glyph->code);
    glyph->baked = character ? row_of(&font->tables->glyphs, character->glyph) : NULL;
    if (glyph->baked) {
        glyph->index = glyph->baked->index;
        glyph->metrics = glyph->baked->metrics;
        glyph->scale = scale_or_one(character->scale) * scale_or_one(glyph->baked->scale);
        glyph->design_advance = glyph->file_index ? glyph->design_advance : glyph->metrics.advance;
    }
    return glyph->baked || glyph->file_index;
}

const font_glyph *gesso__load_glyph(gesso_context *ui, font_asset *font, uint32_t code)
{
    const map_value *known = gesso__map_find(&font->tables->by_code, &code, sizeof code);
    if (known) {
        return known->pointer;
    }
    font_glyph glyph = {.font = font, .code = code, .scale = 1};
    const font_glyph *kept = remember(ui, &font->tables->by_code, code, describe(ui, &glyph) ? &glyph : NULL);
    if (code < COUNT_OF(font->ascii)) {
        font->ascii[code] = kept;
    }
    return kept;
}

const font_glyph *gesso__glyph_at(gesso_context *ui, font_asset *font, uint32_t index)
{
    const font_glyph *known = row_of(&font->tables->by_index, index);
    if (known || !font->file) {
        return known;
    }
    font_glyph glyph = {.font = font, .index = index, .file_index = index, .scale = 1};
    gesso__measure_file_glyph(&glyph);
    return remember(ui, &font->tables->by_index, index, &glyph);
}

gesso_result gesso_font_glyph(gesso_context *ui, gesso_font font, uint32_t code, gesso_glyph_metrics *metrics)
{
    font_asset *found = find_font(ui, font);
    gesso_result earlier = ui->failure;
    ui->failure = GESSO_ERROR_NOT_FOUND;
    const font_glyph *glyph = found ? glyph_in(ui, found, code) : NULL;
    gesso_result result = glyph ? GESSO_OK : ui->failure;
    ui->failure = earlier;
    *metrics = glyph ? glyph->metrics : (gesso_glyph_metrics){0};
    return result;
}

static const font_glyph *suitable_glyph(gesso_context *ui, font_asset *font, const glyph_request *request)
{
    return font && (font->has_color || !request->color) ? glyph_in(ui, font, request->code) : NULL;
}

font_asset *gesso__styled_face(gesso_context *ui, const font_asset *font, const glyph_request *request)
{
    if (request->weight == 400 && !request->italic) {
        return NULL;
    }
    const gesso_font *faces = request->italic ? font->links.italic : font->links.upright;
    font_asset *face = find_font(ui, faces[min_int(max_int(request->weight / 100, 0), 9)]);
    // Unity's Text has Arial's real faces, whereas TextMeshPro's default font imitates them.
    if (!face && request->is_legacy && font->info.use_builtin_file) {
        return gesso__builtin_face(ui, request->weight > 400, request->italic);
    }
    return face;
}

static glyph_match search_list(gesso_context *ui, const gesso_font *fonts, uint32_t count,
                               const glyph_request *request);

static glyph_match search(gesso_context *ui, font_asset *font, const glyph_request *request)
{
    if (!font || font->searched_in == ui->fonts->searches) {
        return (glyph_match){0};
    }
    font->searched_in = ui->fonts->searches;
    const font_glyph *glyph = suitable_glyph(ui, gesso__styled_face(ui, font, request), request);
    if (glyph) {
        return (glyph_match){glyph, true};
    }
    glyph = suitable_glyph(ui, font, request);
    return glyph ? (glyph_match){glyph, false}
                 : search_list(ui, font->links.fallbacks, font->links.fallback_count, request);
}

static glyph_match search_list(gesso_context *ui, const gesso_font *fonts, uint32_t count, const glyph_request *request)
{
    glyph_match match = {0};
    for (uint32_t i = 0; i < count && !match.glyph; i++) {
        match = search(ui, find_font(ui, fonts[i]), request);
    }
    return match;
}

glyph_match gesso__find_in_font(gesso_context *ui, font_asset *font, const glyph_request *request)
{
    ui->fonts->searches++;
    return search(ui, font, request);
}

static font_asset *ask_host(gesso_context *ui, const glyph_request *request)
{
    font_library *library = ui->fonts;
    if (!library->settings.find_font) {
        return NULL;
    }
    const uint32_t question[2] = {request->code, request->color};
    map_value *answer = gesso__map_find(&library->answers, question, sizeof question);
    if (!answer || (answer->number && !find_font(ui, (gesso_font){(uint32_t)answer->number}))) {
        gesso_font font =
            library->settings.find_font(library->settings.find_font_user, ui, request->code, request->color);
        answer = gesso__map_put(&library->answers, question, sizeof question);
        if (!answer) {
            return gesso__fonts_out_of_memory(ui);
        }
        answer->number = font.id;
    }
    return find_font(ui, (gesso_font){(uint32_t)answer->number});
}

static glyph_match find_in_settings(gesso_context *ui, const glyph_request *request)
{
    const gesso_font_settings *settings = &ui->fonts->settings;
    ui->fonts->searches++;
    glyph_match match = search_list(ui, settings->fallbacks, settings->fallback_count, request);
    return match.glyph ? match : search(ui, gesso__font_or_default(ui, (gesso_font){0}), request);
}

glyph_match gesso__find_elsewhere(gesso_context *ui, const glyph_request *request)
{
    glyph_match match = find_in_settings(ui, request);
    return match.glyph ? match : gesso__find_in_font(ui, ask_host(ui, request), request);
}

glyph_match gesso__find_substitute(gesso_context *ui, font_asset *font, const glyph_request *request)
{
    const uint32_t codes[2] = {ui->fonts->settings.missing_character, ' '};
    glyph_match match = {0};
    for (size_t i = 0; i < COUNT_OF(codes) && !match.glyph; i++) {
        const glyph_request other = {codes[i], request->weight, request->italic, false, request->is_legacy};
        match = gesso__find_in_font(ui, font, &other);
        match = match.glyph ? match : find_in_settings(ui, &other);
    }
    return match;
}
