// Creating and destroying fonts, and their links.
#include "text/font/file.h"
#include "text/font/library.h"

gesso_font_info gesso_font_info_default(void)
{
    return (gesso_font_info){.marker = MARKER_OF(gesso_font_info),
                             .face = {.point_size = 86, .scale = 1, .superscript_size = 0.5F, .subscript_size = 0.5F},
                             .padding = 9,
                             .bold_weight = 0.75F,
                             .bold_spacing = 7,
                             .italic_slant = 35,
                             .tab_count = 10,
                             .legacy_size = 16,
                             .legacy_hinting = true,
                             .shape_all_scripts = true};
}

static bool tables_are_finite(const gesso_font_info *info)
{
    const float styles[] = {info->normal_weight, info->bold_weight,  info->normal_spacing,
                            info->bold_spacing,  info->italic_slant, info->tab_count};
    bool finite = all_are_finite(&info->face, sizeof info->face) && all_are_finite(styles, sizeof styles);
    for (uint32_t i = 0; i < info->character_count; i++) {
        finite &= is_finite(info->characters[i].scale);
    }
    for (uint32_t i = 0; i < info->glyph_count; i++) {
        const gesso_baked_glyph *glyph = &info->glyphs[i];
        finite &= all_are_finite(&glyph->metrics, sizeof glyph->metrics) && is_finite(glyph->scale) &&
                  all_are_finite(&glyph->rect, sizeof glyph->rect);
    }
    for (uint32_t i = 0; i < info->pair_count; i++) {
        const gesso_glyph_pair *pair = &info->pairs[i];
        finite &=
            all_are_finite(&pair->first, sizeof pair->first) && all_are_finite(&pair->second, sizeof pair->second);
    }
    return finite;
}

// Null if nothing is.
static const char *what_is_wrong(const gesso_font_info *info)
{
    if ((info->character_count && !info->characters) || (info->glyph_count && !info->glyphs) ||
        (info->pair_count && !info->pairs) || (info->atlas_count && !info->atlases) || (info->size && !info->bytes)) {
        return "has a count above 0 for something that is null";
    }
    if (!tables_are_finite(info)) {
        return "has a metric that is not finite";
    }
    if (!info->bytes && !info->use_builtin_file && info->face.line_height == 0) {
        return "needs a font file, or else tables and a line height";
    }
    if (!(info->face.point_size >= 1 && info->face.point_size <= LARGEST_TEXTURE)) {
        return "needs a point size from 1 to 16384";
    }
    return info->padding >= 0 && info->padding <= 128 ? NULL : "needs a padding from 0 to 128";
}

static bool index_tables(font_tables *tables, const gesso_font_info *info)
{
    bool fits = true;
    for (uint32_t i = 0; fits && i < info->character_count; i++) {
        fits = index_row(&tables->characters, &info->characters[i].code, sizeof(uint32_t), &info->characters[i]);
    }
    for (uint32_t i = 0; fits && i < info->glyph_count; i++) {
        fits = index_row(&tables->glyphs, &info->glyphs[i].index, sizeof(uint32_t), &info->glyphs[i]);
    }
    for (uint32_t i = 0; fits && i < info->pair_count; i++) {
        const uint32_t key[2] = {info->pairs[i].first_glyph, info->pairs[i].second_glyph};
        fits = index_row(&tables->pairs, key, sizeof key, &info->pairs[i]);
    }
    return fits;
}

// Makes the font's info point to copies of its own.
static bool keep_tables(gesso_context *ui, font_asset *font)
{
    font_tables *tables = gesso__alloc(&ui->allocator, 1, sizeof *tables);
    if (!tables) {
        return false;
    }
    font->tables = tables;
    arena *memory = &tables->memory;
    const hash_map empty = {.memory = memory};
    *tables = (font_tables){{.allocator = &ui->allocator}, empty, empty, empty, empty, empty};
    gesso_font_info *info = &font->info;
    if (info->use_builtin_file) {
        info->bytes = gesso__builtin_regular;
        info->size = gesso__builtin_regular_size;
        info->borrow_bytes = true;
    }
    if (info->bytes && !info->borrow_bytes) {
        info->bytes = gesso__arena_copy(memory, info->bytes, info->size, 1);
        if (!info->bytes) {
            return false;
        }
    }
    const char *file = info->file ? info->file : "";
    info->file = gesso__arena_text(memory, file, strlen(file));
    info->characters = gesso__arena_copy(memory, info->characters, info->character_count, sizeof *info->characters);
    info->glyphs = gesso__arena_copy(memory, info->glyphs, info->glyph_count, sizeof *info->glyphs);
    info->pairs = gesso__arena_copy(memory, info->pairs, info->pair_count, sizeof *info->pairs);
    info->atlases = gesso__arena_copy(memory, info->atlases, info->atlas_count, sizeof *info->atlases);
    return info->file && info->characters && info->glyphs && info->pairs && info->atlases && index_tables(tables, info);
}

static void fail_on_font(gesso_context *ui, gesso_result result, const gesso_font_info *info, const char *problem)
{
    const char *label = info->file && *info->file ? info->file : info->name;
    if (label && *label) {
        gesso__fail(ui, result, "the font '%s' %s", label, problem);
    } else {
        gesso__fail(ui, result, "the font %s", problem);
    }
}

gesso_font gesso__add_font(gesso_context *ui, const gesso_font_info *info)
{
    font_asset *font = gesso__asset_create(ui, &ui->fonts->fonts, info->name);
    if (!font) {
        return (gesso_font){0};
    }
    font->info = *info;
    font->info.name = name_text(&ui->names, font->head.name);
    font->info.shape_all_scripts &= info->character_count == 0;
    font->links.marker = MARKER_OF(gesso_font_links);
    const char *problem = NULL;
    if (keep_tables(ui, font) && (!font->info.bytes || gesso__open_font_file(ui, font, &problem))) {
        return (gesso_font){font->head.id};
    }
    if (problem) {
        fail_on_font(ui, GESSO_ERROR_BAD_FILE, info, problem);
    } else {
        gesso__out_of_memory(ui);
    }
    gesso__free_font(ui, font);
    return (gesso_font){0};
}

void gesso__free_font(gesso_context *ui, font_asset *font)
{
    gesso__close_font_file(ui, font->file);
    if (font->tables) {
        gesso__arena_free(&font->tables->memory);
    }
    gesso__free(&ui->allocator, font->tables);
    gesso__free(&ui->allocator, font->links.fallbacks);
    gesso__asset_destroy(ui, &ui->fonts->fonts, &font->head);
}

gesso_font gesso_font_create(gesso_context *ui, const gesso_font_info *info)
{
    if (!info || info->marker != MARKER_OF(gesso_font_info)) {
        gesso__fail_unmarked(ui, "font_info");
        return (gesso_font){0};
    }
    const char *problem = what_is_wrong(info);
    if (problem) {
        fail_on_font(ui, GESSO_ERROR_BAD_ARGUMENT, info, problem);
        return (gesso_font){0};
    }
    gesso_font font = gesso__add_font(ui, info);
    if (font.id && info->name) {
        gesso__fonts_changed(ui); // A tag may have been waiting for the name.
    }
    return font;
}

gesso_font gesso_font_from_memory(gesso_context *ui, const char *name, const void *bytes, size_t size)
{
    gesso_font_info info = gesso_font_info_default();
    info.name = name;
    info.bytes = bytes;
    info.size = size;
    return gesso_font_create(ui, &info);
}

gesso_result gesso_font_destroy(gesso_context *ui, gesso_font font)
{
    font_asset *found = find_font(ui, font);
    if (!found || ui->building) {
        return gesso__refuse_text_asset(ui, "font");
    }
    gesso__free_font(ui, found);
    gesso__fonts_changed(ui);
    return GESSO_OK;
}

gesso_result gesso_font_get(const gesso_context *ui, gesso_font font, gesso_font_info *info)
{
    const font_asset *found = find_font(ui, font);
    *info = found ? found->info : gesso_font_info_default();
    return found ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

gesso_font_links gesso_font_links_get(const gesso_context *ui, gesso_font font)
{
    const font_asset *found = find_font(ui, font);
    return found ? found->links : (gesso_font_links){.marker = MARKER_OF(gesso_font_links)};
}

gesso_result gesso_font_links_set(gesso_context *ui, gesso_font font, const gesso_font_links *links)
{
    font_asset *found = find_font(ui, font);
    if (!found || ui->building) {
        return gesso__refuse_text_asset(ui, "font");
    }
    if (!links || links->marker != MARKER_OF(gesso_font_links) || (links->fallback_count && !links->fallbacks)) {
        return gesso_fail(
            ui, GESSO_ERROR_BAD_ARGUMENT,
            "a font's links are null, or lack their marker or fallbacks: start from gesso_font_links_get()");
    }
    gesso_font *fallbacks = gesso__copy(&ui->allocator, links->fallbacks, links->fallback_count, sizeof *fallbacks);
    if (!fallbacks) {
        return gesso__out_of_memory(ui);
    }
    gesso__free(&ui->allocator, found->links.fallbacks);
    found->links = *links;
    found->links.fallbacks = fallbacks;
    gesso__fonts_changed(ui);
    return GESSO_OK;
}
