#include "unity/text/font_asset.h"

#include "unity/remark.h"
#include "unity/text/atlas.h"
#include "unity/text/font_file.h"
#include "unity/text/material.h"
#include "unity/text/tables.h"

enum { MODE_STATIC, MODE_DYNAMIC, MODE_SYSTEM };

static const asset_type font_type = {"font asset", "m_FaceInfo.m_FamilyName", "m_fontInfo"};

static unity_reference atlas_reference(unity_import *import, unity_field asset, uint32_t index)
{
    return gesso__unity_reference(gesso__unity_is_old_font(import, asset)
                                      ? gesso__unity_field(asset, "atlas")
                                      : gesso__unity_item(gesso__unity_field(asset, "m_AtlasTextures"), index));
}

// Only those that glyphs are in, since a dynamic asset also lists empty ones.
static unity_problem load_atlases(unity_import *import, const unity_asset *asset, gesso_font_info *info)
{
    uint32_t listed = gesso__unity_count(gesso__unity_field(asset->fields, "m_AtlasTextures"));
    for (uint32_t i = 0; i < info->glyph_count; i++) {
        uint32_t atlas = info->glyphs[i].atlas;
        if (atlas > 0 && atlas >= listed) {
            return problem_broken("a glyph is in an atlas that it does not list");
        }
        info->atlas_count = atlas < info->atlas_count ? info->atlas_count : atlas + 1;
    }
    gesso_texture *atlases = gesso__unity_alloc(import, info->atlas_count, sizeof(*atlases));
    info->atlases = atlases;
    unity_problem flaw = {0};
    for (uint32_t i = 0; atlases && !flaw.text && i < info->atlas_count; i++) {
        flaw = gesso__unity_atlas(import, asset, atlas_reference(import, asset->fields, i), info->bitmap, &atlases[i]);
    }
    return flaw;
}

static void drop_tables(gesso_font_info *info)
{
    info->character_count = info->glyph_count = info->pair_count = info->atlas_count = 0;
}

// Gives a dynamic asset the file that its other glyphs come from.
static unity_problem add_source(unity_import *import, const unity_asset *asset, int64_t mode, gesso_font_info *info,
                                file_bytes *file)
{
    const char *family = gesso__unity_text(gesso__unity_field(asset->fields, "m_FaceInfo.m_FamilyName"));
    const char *style = gesso__unity_text(gesso__unity_field(asset->fields, "m_FaceInfo.m_StyleName"));
    const char *path = asset->problem.text;
    unity_problem problem =
        problem_beyond_gesso(gesso__unity_format(import, "%s: the system has no font %s", path, family));
    if (mode == MODE_DYNAMIC) {
        unity_reference source = gesso__unity_reference(gesso__unity_field(asset->fields, "m_SourceFontFile"));
        problem = source.id ? gesso__unity_read_font(import, source, info, file)
                            : problem_missing(gesso__unity_format(import, "%s: it names no font file", path));
    }
    // Another version of the font numbers its glyphs differently, so it cannot add to the asset's own.
    if (problem.text && (mode == MODE_SYSTEM || info->character_count == 0) &&
        gesso__unity_use_system_font(import, family, style, info)) {
        drop_tables(info);
        return mode == MODE_SYSTEM ? (unity_problem){0} : problem;
    }
    return problem;
}

static void load_font(unity_import *import, const unity_asset *asset, unity_font *font)
{
    font->fields = asset->fields;
    font->asset_file = asset->file;
    unity_reference atlas = atlas_reference(import, asset->fields, 0);
    font->atlas_path =
        atlas.is_external ? gesso__unity_find_asset(import, atlas.guid, ASSET_PICTURE) : asset->file->scope.path;

    gesso_font_info info = gesso_font_info_default();
    info.name = asset->name;
    info.file = asset->file->scope.path;
    info.shape_all_scripts = false;
    gesso__unity_read_font_tables(import, asset->fields, &info);
    file_bytes file = {0};
    int64_t mode = gesso__unity_integer(import, asset->fields, "m_AtlasPopulationMode", MODE_STATIC);
    font->problem = mode == MODE_STATIC ? (unity_problem){0} : add_source(import, asset, mode, &info, &file);
    unity_problem flaw = load_atlases(import, asset, &info);
    if (flaw.text) {
        drop_tables(&info);
    }
    // A dynamic asset's atlas is only a cache.
    if (info.bytes || info.character_count > 0) {
        gesso__unity_make_font(import, font, &info);
    } else if (!font->problem.text) {
        font->problem = flaw.text ? flaw : problem_missing("it has no characters");
        font->problem.text = gesso__unity_format(import, "%s: %s", asset->problem.text, font->problem.text);
    }
    gesso__free(import->load->allocator, file.bytes);
}

static unity_font *font_of(unity_import *import, const unity_asset *asset)
{
    bool is_new = false;
    unity_font *font =
        gesso__unity_remember(import, gesso__unity_asset_key(import, asset, &font_type), sizeof(*font), &is_new);
    if (is_new && asset->file) {
        load_font(import, asset, font);
    } else if (is_new) {
        font->problem = asset->problem;
    }
    return font;
}

static const unity_font *stand_in(unity_import *import)
{
    bool is_new = false;
    unity_font *font = gesso__unity_remember(import, "stand-in font", sizeof(*font), &is_new);
    if (is_new) {
        font->font = gesso_font_builtin(import->load->ui);
        gesso__unity_have(import, font->font.id != 0);
    }
    return font;
}

// Null for a null reference, and for a missing asset, which is reported.
static const unity_font *find_font(unity_import *import, unity_field field)
{
    unity_reference reference = gesso__unity_reference(field);
    if (!reference.id) {
        return NULL;
    }
    if (gesso__unity_is_absent_stock_font(import, reference)) {
        return stand_in(import);
    }
    unity_asset asset = gesso__unity_open_text_asset(import, reference, &font_type);
    const unity_font *font = font_of(import, &asset);
    if (font && font->problem.text) {
        gesso__unity_note_asset(import, "missing font", font->problem, reference, ASSET_OTHER);
    }
    return font && font->font.id ? font : NULL;
}

static const unity_font *default_font(unity_import *import)
{
    return find_font(import, gesso__unity_field(gesso__unity_text_settings(import), "m_defaultFontAsset"));
}

const unity_font *gesso__unity_font_asset(unity_import *import, unity_field field)
{
    const unity_font *font = find_font(import, field);
    font = font ? font : default_font(import);
    return font ? font : stand_in(import);
}

unity_problem gesso__unity_font_resource(unity_import *import, const char *folder, const char *name)
{
    unity_asset asset = gesso__unity_open_resource(import, folder, name, &font_type);
    const unity_font *font = font_of(import, &asset);
    return font ? font->problem : (unity_problem){0};
}

// Returns how many of the list's fonts there are, which it has put in `fonts`.
static uint32_t find_fonts(unity_import *import, unity_field list, gesso_font *fonts)
{
    uint32_t count = 0;
    for (uint32_t i = 0; fonts && i < gesso__unity_count(list); i++) {
        const unity_font *font = find_font(import, gesso__unity_item(list, i));
        if (font) {
            fonts[count++] = font->font;
        }
    }
    return count;
}

static gesso_font find_face(unity_import *import, unity_field weights, uint32_t weight, const char *slant)
{
    const unity_font *font = find_font(import, gesso__unity_field(gesso__unity_item(weights, weight), slant));
    return font ? font->font : (gesso_font){0};
}

void gesso__unity_link_font_asset(unity_import *import, const unity_font *font)
{
    bool is_old = gesso__unity_is_old_font(import, font->fields);
    unity_field list = gesso__unity_field(font->fields, is_old ? "fallbackFontAssets" : "m_FallbackFontAssetTable");
    unity_field weights = gesso__unity_field(font->fields, is_old ? "fontWeights" : "m_FontWeightTable");
    gesso_font_links links = gesso_font_links_get(import->load->ui, font->font);
    gesso_font *fallbacks = gesso__unity_alloc(import, gesso__unity_count(list), sizeof(*fallbacks));
    links.fallbacks = fallbacks;
    links.fallback_count = find_fonts(import, list, fallbacks);
    for (uint32_t i = 1; i < COUNT_OF(links.upright); i++) {
        links.upright[i] = find_face(import, weights, i, "regularTypeface");
        links.italic[i] = find_face(import, weights, i, "italicTypeface");
    }
    links.material =
        gesso__unity_text_material(import, gesso__unity_field_or(font->fields, "m_Material", "material"), font);
    if (!import->failure) {
        gesso__unity_check(import, gesso_font_links_set(import->load->ui, font->font, &links));
    }
}

void gesso__unity_add_global_fallbacks(unity_import *import, gesso_font_settings *settings)
{
    unity_field list = gesso__unity_field(gesso__unity_text_settings(import), "m_fallbackFontAssets");
    uint32_t count = settings->fallback_count;
    gesso_font *fonts = gesso__unity_alloc(import, (size_t)count + gesso__unity_count(list) + 1, sizeof(*fonts));
    if (!fonts) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        fonts[i] = settings->fallbacks[i];
    }
    count += find_fonts(import, list, fonts + count);
    const unity_font *last = default_font(import);
    if (last) {
        fonts[count++] = last->font;
    }
    settings->fallbacks = fonts;
    settings->fallback_count = count;
}
