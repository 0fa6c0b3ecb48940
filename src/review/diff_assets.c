// What values and assets are, apart from the context that holds them.
#include "review/diff.h"

#include "base/hash.h"
#include "base/scalar.h"
#include "base/table.h"

#include <gesso/font.h>
#include <gesso/material.h>
#include <gesso/text_assets.h>
#include <gesso/texture.h>

// A texture, or the part of one that a sprite shows. Where that part lies, and the rest of the sheet, do not matter.
typedef struct picture_facts {
    gesso_vec2 size;
    gesso_color color;
    int32_t wrap_u, wrap_v, filter;
    bool mipmaps, srgb;
    gesso_edges border, padding;
    gesso_vec2 pivot;
    float pixels_per_unit;
} picture_facts;

static const char *const wraps[] = {"clamp", "repeat", "mirror", "mirror_once", NULL};
static const char *const filters[] = {"bilinear", "point", NULL};

static const gesso_property picture_rows[] = {
    PROPERTY(picture_facts, size, VEC2, 0),
    PROPERTY(picture_facts, color, COLOR, 0),
    PROPERTY(picture_facts, wrap_u, ENUM, 0, .choices = wraps),
    PROPERTY(picture_facts, wrap_v, ENUM, 0, .choices = wraps),
    PROPERTY(picture_facts, filter, ENUM, 0, .choices = filters),
    PROPERTY(picture_facts, mipmaps, BOOL, 0),
    PROPERTY(picture_facts, srgb, BOOL, 0),
    PROPERTY(picture_facts, border, VEC4, 0),
    PROPERTY(picture_facts, padding, VEC4, 0),
    PROPERTY(picture_facts, pivot, VEC2, 0),
    PROPERTY(picture_facts, pixels_per_unit, FLOAT, 0),
};

static void set_facts(diff_asset *asset, const gesso_property *rows, size_t count, const void *facts, size_t size)
{
    asset->properties = rows;
    asset->property_count = (int32_t)count;
    memcpy(&asset->values, facts, size);
}

static const char *name_or(const char *name, const char *otherwise)
{
    return name && name[0] ? name : otherwise;
}

static uint64_t hash_texels(const gesso_texture_info *texture, gesso_rect area)
{
    size_t texel = texture->format == GESSO_TEXTURE_ALPHA ? 1 : 4;
    size_t stride = texture->stride ? texture->stride : texel * (size_t)texture->width;
    size_t left = (size_t)clamp_float(area.x, 0.0F, (float)texture->width);
    size_t right = (size_t)clamp_float(area.x + area.width, (float)left, (float)texture->width);
    size_t top = (size_t)clamp_float((float)texture->height - area.y - area.height, 0.0F, (float)texture->height);
    size_t bottom = (size_t)clamp_float((float)texture->height - area.y, 0.0F, (float)texture->height);
    uint64_t hash = texture->host_handle;
    for (size_t y = top; texture->pixels && y < bottom; y++) {
        hash = hash_bytes(hash, (const uint8_t *)texture->pixels + y * stride + left * texel, (right - left) * texel);
    }
    return hash;
}

static void describe_picture(const diff_tree *tree, gesso_sprite_info sprite, diff_asset *asset)
{
    gesso_texture_info texture = gesso_texture_info_default();
    if (gesso_texture_get(tree->ui, sprite.texture, &texture) != GESSO_OK) {
        return;
    }
    gesso_rect area =
        sprite.rect.width < 0.0F ? (gesso_rect){0, 0, (float)texture.width, (float)texture.height} : sprite.rect;
    picture_facts facts = {{area.width, area.height}, texture.color, texture.wrap_u, texture.wrap_v, texture.filter,
                           texture.mipmaps,           texture.srgb,  sprite.border,  sprite.padding, sprite.pivot,
                           sprite.pixels_per_unit};
    set_facts(asset, picture_rows, COUNT_OF(picture_rows), &facts, sizeof facts);
    asset->name = name_or(sprite.name, name_or(texture.name, "unnamed"));
    asset->content_name = "pixels";
    asset->content = hash_texels(&texture, area);
}

#ifdef GESSO_TEXT
typedef struct font_facts {
    gesso_face_metrics face;
    float padding, normal_weight, bold_weight, normal_spacing, bold_spacing, italic_slant;
    gesso_material material;
} font_facts;

static const gesso_property font_rows[] = {
    PROPERTY(font_facts, face.point_size, FLOAT, 0),  PROPERTY(font_facts, face.scale, FLOAT, 0),
    PROPERTY(font_facts, face.line_height, FLOAT, 0), PROPERTY(font_facts, face.ascent, FLOAT, 0),
    PROPERTY(font_facts, face.descent, FLOAT, 0),     PROPERTY(font_facts, face.baseline, FLOAT, 0),
    PROPERTY(font_facts, padding, FLOAT, 0),          PROPERTY(font_facts, normal_weight, FLOAT, 0),
    PROPERTY(font_facts, bold_weight, FLOAT, 0),      PROPERTY(font_facts, normal_spacing, FLOAT, 0),
    PROPERTY(font_facts, bold_spacing, FLOAT, 0),     PROPERTY(font_facts, italic_slant, FLOAT, 0),
    PROPERTY(font_facts, material, MATERIAL, 0),
};

// Unity adds to a dynamic font's tables whenever someone types a new letter, which changes no screen. So they are left
// out, and a font that has nothing else is known by its name.
static void describe_font(const diff_tree *tree, gesso_font handle, diff_asset *asset)
{
    gesso_font_info font;
    if (gesso_font_get(tree->ui, handle, &font) != GESSO_OK) {
        return;
    }
    font_facts facts = {
        font.face,           font.padding,      font.normal_weight, font.bold_weight,
        font.normal_spacing, font.bold_spacing, font.italic_slant,  gesso_font_links_get(tree->ui, handle).material};
    set_facts(asset, font_rows, COUNT_OF(font_rows), &facts, sizeof facts);
    asset->name = name_or(font.name, "unnamed");
    asset->content_name = "file";
    asset->content =
        font.bytes ? hash_bytes((uint64_t)font.face_index, font.bytes, font.size) : hash_text(0, font.name);
}

static void describe_material(const diff_tree *tree, gesso_material handle, diff_asset *asset)
{
    _Static_assert(sizeof(gesso_material_info) <= sizeof(component_values), "a material has to fit");
    gesso_material_info material;
    if (gesso_material_get(tree->ui, handle, &material) == GESSO_OK) {
        asset->name = name_or(material.name, "unnamed");
        // Its font refers back to it.
        material.font = (gesso_font){0};
        material.name = NULL;
        int32_t count = 0;
        const gesso_property *rows = gesso_material_properties(&count);
        set_facts(asset, rows, (size_t)count, &material, sizeof material);
    }
}

static void describe_text_sprites(const diff_tree *tree, gesso_text_sprites handle, diff_asset *asset)
{
    gesso_text_sprites_info sheet;
    if (gesso_text_sprites_get(tree->ui, handle, &sheet) == GESSO_OK) {
        gesso_sprite_info whole = gesso_sprite_info_default();
        whole.texture = sheet.texture;
        whole.name = sheet.name;
        describe_picture(tree, whole, asset);
    }
}
#endif

bool gesso__diff_is_asset(const gesso_value *value)
{
    return value->type == GESSO_PROPERTY_TEXTURE || value->type == GESSO_PROPERTY_SPRITE ||
           value->type == GESSO_PROPERTY_FONT || value->type == GESSO_PROPERTY_MATERIAL ||
           value->type == GESSO_PROPERTY_TEXT_SPRITES;
}

static void describe(const diff_tree *tree, int32_t type, uint32_t id, diff_asset *asset)
{
    gesso_sprite_info sprite = gesso_sprite_info_default();
    if (type == GESSO_PROPERTY_TEXTURE) {
        sprite.texture.id = id;
        describe_picture(tree, sprite, asset);
    } else if (type == GESSO_PROPERTY_SPRITE && gesso_sprite_get(tree->ui, (gesso_sprite){id}, &sprite) == GESSO_OK) {
        describe_picture(tree, sprite, asset);
#ifdef GESSO_TEXT
    } else if (type == GESSO_PROPERTY_FONT) {
        describe_font(tree, (gesso_font){id}, asset);
    } else if (type == GESSO_PROPERTY_MATERIAL) {
        describe_material(tree, (gesso_material){id}, asset);
    } else if (type == GESSO_PROPERTY_TEXT_SPRITES) {
        describe_text_sprites(tree, (gesso_text_sprites){id}, asset);
#endif
    }
}

const diff_asset *gesso__diff_asset(diff_tree *tree, const gesso_value *value)
{
    static const diff_asset none = {0};
    if (!value->id) {
        return &none;
    }
    const uint64_t key[2] = {(uint64_t)value->type, value->id};
    map_value *known = gesso__map_put(&tree->assets, key, sizeof key);
    if (known && known->pointer) {
        return known->pointer;
    }
    diff_asset *asset = known ? gesso__arena_alloc_zeroed(&tree->state->memory, 1, sizeof *asset) : NULL;
    if (!diff_have(tree->state, asset != NULL)) {
        return &none;
    }
    known->pointer = asset;
    describe(tree, value->type, (uint32_t)value->id, asset);
    uint64_t rows = gesso__diff_hash_table(tree, asset->properties, asset->property_count, &asset->values);
    asset->hash = asset->name ? hash_word(rows + 1, asset->content) : 0;
    return asset;
}

uint64_t gesso__diff_hash_value(diff_tree *tree, const gesso_value *value)
{
    if (gesso__diff_is_asset(value)) {
        return gesso__diff_asset(tree, value)->hash;
    }
    if (value->type == GESSO_PROPERTY_STRING) {
        return hash_text(0, value->text);
    }
    if (value->type == GESSO_PROPERTY_POINTS) {
        return hash_bytes(0, value->points, (size_t)value->integer * sizeof(gesso_vec2));
    }
    uint64_t hash = (uint32_t)value->integer;
    for (int32_t i = 0; value->type == GESSO_PROPERTY_OPTIONS && i < value->integer; i++) {
        gesso_value image = {.type = GESSO_PROPERTY_SPRITE, .id = value->options[i].image.id};
        hash = hash_text(hash_word(hash, gesso__diff_asset(tree, &image)->hash), value->options[i].text);
    }
    for (int32_t i = 0; i < gesso_property_number_count(value->type); i++) {
        float without_minus_zero = value->numbers[i] + 0.0F;
        hash = hash_bytes(hash, &without_minus_zero, sizeof(float));
    }
    return hash;
}

uint64_t gesso__diff_hash_table(diff_tree *tree, const gesso_property *rows, int32_t count, const void *values)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < count; i++) {
        gesso_value value = gesso_property_read(&rows[i], values);
        hash = hash_word(hash + 1, gesso__diff_hash_value(tree, &value));
    }
    return hash;
}
