#include "unity/text/sprites.h"

#include "unity/text/tables.h"
#include "unity/texture.h"

#include <gesso/context.h>

enum { NO_CHARACTER = 0xFFFE, MAX_FALLBACK_DEPTH = 64 };

static const asset_type sprites_type = {"sprite asset", "m_SpriteCharacterTable", "spriteInfoList"};

typedef struct known_sprites {
    gesso_text_sprites sprites;
    unity_problem problem;
} known_sprites;

static gesso_text_sprite make_sprite(gesso_baked_glyph glyph, unity_field name, int64_t code, float texel_scale)
{
    gesso_rect rect = {glyph.rect.x * texel_scale, glyph.rect.y * texel_scale, glyph.rect.width * texel_scale,
                       glyph.rect.height * texel_scale};
    return (gesso_text_sprite){gesso__unity_text(name), code == NO_CHARACTER ? 0 : (uint32_t)code, rect, glyph.metrics,
                               glyph.scale};
}

// A character whose glyph is missing stays, empty, since tags count them.
static void read_sprites(unity_import *import, unity_field asset, float texel_scale, gesso_text_sprites_info *info)
{
    unity_field glyphs = gesso__unity_field_or(asset, "m_SpriteGlyphTable", "m_GlyphTable");
    hash_map row_numbers = {.memory = import->memory};
    for (uint32_t i = 0; i < gesso__unity_count(glyphs); i++) {
        int64_t index = gesso__unity_integer(import, gesso__unity_item(glyphs, i), "m_Index", 0);
        map_value *number = gesso__unity_put(import, &row_numbers, &index, sizeof(index));
        if (number) {
            number->number = i;
        }
    }
    unity_field rows = gesso__unity_field(asset, "m_SpriteCharacterTable");
    gesso_text_sprite *sprites = gesso__unity_alloc(import, gesso__unity_count(rows), sizeof(*sprites));
    info->sprites = sprites;
    for (uint32_t i = 0; sprites && i < gesso__unity_count(rows); i++) {
        unity_field row = gesso__unity_item(rows, i);
        int64_t index = gesso__unity_integer(import, row, "m_GlyphIndex", 0);
        const map_value *number = gesso__map_find(&row_numbers, &index, sizeof(index));
        gesso_baked_glyph glyph =
            gesso__unity_glyph(import, gesso__unity_item(glyphs, number ? (uint32_t)number->number : UINT32_MAX));
        glyph.scale *= gesso__unity_float(import, row, "m_Scale", 1);
        sprites[info->sprite_count++] = make_sprite(glyph, gesso__unity_field(row, "m_Name"),
                                                    gesso__unity_integer(import, row, "m_Unicode", 0), texel_scale);
    }
}

static void read_old_sprites(unity_import *import, unity_field asset, float texel_scale, gesso_text_sprites_info *info)
{
    unity_field rows = gesso__unity_field(asset, "spriteInfoList");
    gesso_text_sprite *sprites = gesso__unity_alloc(import, gesso__unity_count(rows), sizeof(*sprites));
    info->sprites = sprites;
    for (uint32_t i = 0; sprites && i < gesso__unity_count(rows); i++) {
        unity_field row = gesso__unity_item(rows, i);
        sprites[info->sprite_count++] =
            make_sprite(gesso__unity_old_glyph(import, row), gesso__unity_field(row, "name"),
                        gesso__unity_integer(import, row, "unicode", 0), texel_scale);
    }
}

static gesso_text_sprites find_sprites(unity_import *import, unity_reference reference, bool reports, int32_t depth);

// An asset has no handle until its fallbacks have theirs, which is what ends a ring of them.
static void read_fallbacks(unity_import *import, unity_field asset, int32_t depth, gesso_text_sprites_info *info)
{
    unity_field list = gesso__unity_field(asset, "fallbackSpriteAssets");
    gesso_text_sprites *fallbacks = gesso__unity_alloc(import, gesso__unity_count(list), sizeof(*fallbacks));
    info->fallbacks = fallbacks;
    for (uint32_t i = 0; fallbacks && depth < MAX_FALLBACK_DEPTH && i < gesso__unity_count(list); i++) {
        gesso_text_sprites other =
            find_sprites(import, gesso__unity_reference(gesso__unity_item(list, i)), true, depth + 1);
        if (other.id) {
            fallbacks[info->fallback_count++] = other;
        }
    }
}

static void load_sprites(unity_import *import, const unity_asset *asset, int32_t depth, known_sprites *known)
{
    unity_reference sheet = gesso__unity_reference(gesso__unity_field(asset->fields, "spriteSheet"));
    unity_picture *picture = gesso__unity_find_picture(import, sheet);
    if (!picture || !gesso__unity_load_picture(import, picture)) {
        known->problem = picture && picture->problem.text && sheet.id ? picture->problem : problem_missing("none");
        known->problem.text =
            gesso__unity_format(import, "%s: its sheet is missing: %s", asset->problem.text, known->problem.text);
        return;
    }
    gesso_text_sprites_info info = gesso_text_sprites_info_default();
    info.name = asset->name;
    info.texture = picture->texture;
    info.face = gesso__unity_face(import, asset->fields);
    bool is_old = gesso__unity_count(gesso__unity_field(asset->fields, "m_SpriteCharacterTable")) == 0;
    (is_old ? read_old_sprites : read_sprites)(import, asset->fields, picture->scale, &info);
    read_fallbacks(import, asset->fields, depth, &info);
    gesso_result result =
        import->failure ? GESSO_OK : gesso__loader_add_text_sprites(import->load, &info, &known->sprites);
    if (result != GESSO_OK && gesso__unity_have(import, result != GESSO_ERROR_OUT_OF_MEMORY)) {
        known->problem =
            problem_broken(gesso__unity_format(import, "%s: %s", asset->problem.text, gesso_error(import->load->ui)));
    }
}

static known_sprites sprites_of(unity_import *import, const unity_asset *asset, int32_t depth)
{
    if (!asset->file) {
        return (known_sprites){.problem = asset->problem};
    }
    bool is_new = false;
    known_sprites *known =
        gesso__unity_remember(import, gesso__unity_asset_key(import, asset, &sprites_type), sizeof(*known), &is_new);
    if (is_new) {
        load_sprites(import, asset, depth, known);
    }
    return known ? *known : (known_sprites){0};
}

static gesso_text_sprites find_sprites(unity_import *import, unity_reference reference, bool reports, int32_t depth)
{
    if (!reference.id) {
        return (gesso_text_sprites){0};
    }
    unity_asset asset = gesso__unity_open_text_asset(import, reference, &sprites_type);
    known_sprites known = sprites_of(import, &asset, depth);
    if (known.problem.text && reports) {
        gesso__unity_note_problem(import, "missing sprite asset", known.problem, reference.place);
    }
    return known.sprites;
}

gesso_text_sprites gesso__unity_text_sprites(unity_import *import, unity_field field, bool is_needed)
{
    unity_reference own = gesso__unity_reference(field);
    unity_field usual = gesso__unity_field(gesso__unity_text_settings(import), "m_defaultSpriteAsset");
    return find_sprites(import, own.id ? own : gesso__unity_reference(usual), own.id || is_needed, 0);
}

unity_problem gesso__unity_sprites_resource(unity_import *import, const char *folder, const char *name)
{
    unity_asset asset = gesso__unity_open_resource(import, folder, name, &sprites_type);
    return sprites_of(import, &asset, 0).problem;
}
