#include "unity/text/material.h"

#include "base/ascii.h"
#include "file/path.h"
#include "unity/material.h"
#include "unity/texture.h"

enum { MAIN_MATERIAL_ID = 2100000 };

typedef struct saved_value {
    const char *name;
    size_t offset;
} saved_value;

#define SAVED(name, field)                         \
    {                                              \
        name, offsetof(gesso_material_info, field) \
    }

static const saved_value saved_floats[] = {
    SAVED("_GradientScale", gradient_scale),
    SAVED("_WeightNormal", weight_normal),
    SAVED("_WeightBold", weight_bold),
    SAVED("_FaceDilate", face_dilate),
    SAVED("_OutlineSoftness", outline_softness),
    SAVED("_Sharpness", sharpness),
    SAVED("_PerspectiveFilter", perspective_filter),
    SAVED("_ScaleX", scale_x),
    SAVED("_ScaleY", scale_y),
    SAVED("_VertexOffsetX", vertex_offset_x),
    SAVED("_VertexOffsetY", vertex_offset_y),
    SAVED("_MaskSoftnessX", mask_softness_x),
    SAVED("_MaskSoftnessY", mask_softness_y),
    SAVED("_FaceUVSpeedX", face_uv_speed.x),
    SAVED("_FaceUVSpeedY", face_uv_speed.y),
    SAVED("_OutlineWidth", outline_width),
    SAVED("_OutlineUVSpeedX", outline_uv_speed.x),
    SAVED("_OutlineUVSpeedY", outline_uv_speed.y),
    SAVED("_UnderlayOffsetX", underlay_offset_x),
    SAVED("_UnderlayOffsetY", underlay_offset_y),
    SAVED("_UnderlayDilate", underlay_dilate),
    SAVED("_UnderlaySoftness", underlay_softness),
    SAVED("_GlowOffset", glow_offset),
    SAVED("_GlowInner", glow_inner),
    SAVED("_GlowOuter", glow_outer),
    SAVED("_GlowPower", glow_power),
    SAVED("_Bevel", bevel),
    SAVED("_BevelOffset", bevel_offset),
    SAVED("_BevelWidth", bevel_width),
    SAVED("_BevelClamp", bevel_clamp),
    SAVED("_BevelRoundness", bevel_roundness),
    SAVED("_LightAngle", light_angle),
    SAVED("_SpecularPower", specular_power),
    SAVED("_Reflectivity", reflectivity),
    SAVED("_Diffuse", diffuse),
    SAVED("_Ambient", ambient),
    SAVED("_BumpFace", bump_face),
    SAVED("_BumpOutline", bump_outline),
};

static const saved_value saved_colors[] = {
    SAVED("_FaceColor", face_color), SAVED("_OutlineColor", outline_color),   SAVED("_UnderlayColor", underlay_color),
    SAVED("_GlowColor", glow_color), SAVED("_SpecularColor", specular_color),
};

static unity_field saved(unity_field material, const char *list, const char *name)
{
    return gesso__unity_saved_property(gesso__unity_field(gesso__unity_field(material, "m_SavedProperties"), list),
                                       name);
}

static void read_values(unity_import *import, unity_field material, gesso_material_info *info)
{
    for (size_t i = 0; i < COUNT_OF(saved_floats); i++) {
        const char *name = saved_floats[i].name;
        float *value = (float *)((char *)info + saved_floats[i].offset);
        *value = gesso__unity_field_float(import, saved(material, "m_Floats", name), name, *value);
    }
    for (size_t i = 0; i < COUNT_OF(saved_colors); i++) {
        const char *name = saved_colors[i].name;
        gesso_color *color = (gesso_color *)((char *)info + saved_colors[i].offset);
        *color = gesso__unity_color(import, saved(material, "m_Colors", name), name, *color);
    }
}

static bool has_word(const char *words, const char *word)
{
    size_t length = strlen(word);
    for (const char *found = strstr(words, word); found; found = strstr(found + length, word)) {
        if ((found == words || found[-1] == ' ') && (found[length] == '\0' || found[length] == ' ')) {
            return true;
        }
    }
    return false;
}

// They are one string, or two lists: those that the shader declares, and the rest.
static bool has_keyword(unity_field material, const char *keyword)
{
    static const char *const fields[] = {"m_ShaderKeywords", "m_ValidKeywords", "m_InvalidKeywords"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        unity_field keywords = gesso__unity_field(material, fields[i]);
        found = found || has_word(gesso__unity_text(keywords), keyword);
        for (uint32_t j = 0; j < gesso__unity_count(keywords); j++) {
            found = found || has_word(gesso__unity_text(gesso__unity_item(keywords, j)), keyword);
        }
    }
    return found;
}

// TextMeshPro has a dozen shaders, which are known by their files' names. Where the file is absent, only the
// properties can tell, though those of an earlier shader linger in a material.
static int32_t read_variant(unity_import *import, unity_field material)
{
    unity_reference shader = gesso__unity_reference(gesso__unity_field(material, "m_Shader"));
    if (equals_in_any_case(shader.guid_text, 32, "fe393ace9b354375a9cb14cdbbc28be4")) {
        return GESSO_MATERIAL_MOBILE;
    }
    if (equals_in_any_case(shader.guid_text, 32, "68e6db2ebdc24f95958faec2be5558d6")) {
        return GESSO_MATERIAL_FULL;
    }
    const char *path = shader.is_external ? gesso__unity_find_asset(import, shader.guid, ASSET_OTHER) : NULL;
    const char *name = path ? gesso__path_name(path) : "";
    if (strncmp(name, "TMP", strlen("TMP")) == 0) {
        return strstr(name, "Mobile") ? GESSO_MATERIAL_MOBILE : GESSO_MATERIAL_FULL;
    }
    if (path) {
        gesso__unity_note(import, "shader not understood", name, shader.place);
    }
    return field_exists(saved(material, "m_Floats", "_GlowPower")) ? GESSO_MATERIAL_FULL : GESSO_MATERIAL_MOBILE;
}

static gesso_texture read_texture(unity_import *import, unity_field slot)
{
    return gesso__unity_texture(import, gesso__unity_reference(gesso__unity_field(slot, "m_Texture")));
}

static void read_full_effects(unity_import *import, unity_field material, gesso_material_info *info)
{
    unity_field face = saved(material, "m_TexEnvs", "_FaceTex");
    info->face_texture = read_texture(import, face);
    info->face_tiling = gesso__unity_vec2(import, face, "m_Scale", info->face_tiling);
    info->face_offset = gesso__unity_vec2(import, face, "m_Offset", info->face_offset);
    unity_field outline = saved(material, "m_TexEnvs", "_OutlineTex");
    info->outline_texture = read_texture(import, outline);
    info->outline_tiling = gesso__unity_vec2(import, outline, "m_Scale", info->outline_tiling);
    info->outline_offset = gesso__unity_vec2(import, outline, "m_Offset", info->outline_offset);
    info->glow = has_keyword(material, "GLOW_ON");
    if (has_keyword(material, "BEVEL_ON")) {
        float flags = gesso__unity_field_float(import, saved(material, "m_Floats", "_ShaderFlags"), "_ShaderFlags", 0);
        info->bevel_type = flags == 1.0F ? GESSO_SIDE_INNER : GESSO_SIDE_OUTER;
        info->bump_texture = read_texture(import, saved(material, "m_TexEnvs", "_BumpMap"));
    }
}

static gesso_material_info read_material(unity_import *import, unity_field material)
{
    gesso_material_info info = gesso_material_info_default();
    read_values(import, material, &info);
    info.variant = read_variant(import, material);
    info.scale_ratios = !has_keyword(material, "RATIOS_OFF");
    info.alpha_clip = has_keyword(material, "UNITY_UI_ALPHACLIP");
    if (has_keyword(material, "UNDERLAY_ON")) {
        info.underlay = GESSO_SIDE_OUTER;
    } else if (has_keyword(material, "UNDERLAY_INNER")) {
        info.underlay = GESSO_SIDE_INNER;
    }
    if (info.variant == GESSO_MATERIAL_FULL) {
        read_full_effects(import, material, &info);
    } else {
        info.outline = has_keyword(material, "OUTLINE_ON");
    }
    return info;
}

static gesso_material material_of(unity_import *import, unity_field fields, const char *name, gesso_font font)
{
    bool is_new = false;
    const char *key = gesso__unity_format(import, "material %s\n%u\n%s\n%llu", fields.scope->path, fields.item->line,
                                          name, (unsigned long long)font.id);
    gesso_material *material = gesso__unity_remember(import, key, sizeof(*material), &is_new);
    if (is_new) {
        gesso_material_info info = read_material(import, fields);
        info.name = name;
        info.font = font;
        if (!import->failure) {
            gesso__unity_check(import, gesso__loader_add_material(import->load, &info, material));
        }
    }
    return material ? *material : (gesso_material){0};
}

// The file that holds the atlas which it was made for, or null.
static const char *atlas_path(unity_import *import, unity_field material)
{
    unity_field slot = saved(material, "m_TexEnvs", "_MainTex");
    unity_reference atlas = gesso__unity_reference(gesso__unity_field(slot, "m_Texture"));
    if (atlas.is_external) {
        return gesso__unity_find_asset(import, atlas.guid, ASSET_PICTURE);
    }
    return atlas.id ? material.scope->path : NULL;
}

gesso_material gesso__unity_text_material(unity_import *import, unity_field field, const unity_font *font)
{
    unity_reference reference = gesso__unity_reference(field);
    if (!reference.id || is_built_in(reference) || gesso__unity_is_absent_stock_font(import, reference)) {
        return (gesso_material){0};
    }
    bool is_in_asset = font->asset_file && !reference.is_external && reference.scope == &font->asset_file->scope;
    unity_field fields = is_in_asset ? gesso__unity_asset_fields(import, font->asset_file, CLASS_MATERIAL, reference.id)
                                     : gesso__unity_material_fields(import, reference);
    if (!fields.item) {
        return (gesso_material){0};
    }
    const char *atlas = atlas_path(import, fields);
    bool is_for_font = is_in_asset || (atlas && font->atlas_path && strcmp(atlas, font->atlas_path) == 0);
    // A preset keeps its look when its own font is missing.
    const unity_file *other = !is_for_font && atlas && font->atlas_path ? gesso__unity_open(import, atlas) : NULL;
    if (other && !other->failure) {
        return (gesso_material){0};
    }
    return material_of(import, fields, gesso__unity_text(gesso__unity_field(fields, "m_Name")),
                       is_for_font ? font->font : (gesso_font){0});
}

unity_problem gesso__unity_material_resource(unity_import *import, const char *folder, const char *name)
{
    const char *path = gesso__unity_find_resource(import, gesso__unity_format(import, "%s%s.mat", folder, name));
    unity_problem problem = problem_missing(name);
    unity_file *file = path ? gesso__unity_open_path(import, path, &problem) : NULL;
    unity_field fields =
        file ? gesso__unity_asset_fields(import, file, CLASS_MATERIAL, MAIN_MATERIAL_ID) : (unity_field){0};
    return fields.item && material_of(import, fields, name, (gesso_font){0}).id ? (unity_problem){0} : problem;
}
