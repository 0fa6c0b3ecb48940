// What a material comes to on one font: its effects fitted into the font's padding, and the room that they need.
#include "text/font/library.h"

static const float LEAST_PADDING = 1.25F;

// The factors that keep each group of effects inside the padding.
typedef struct scale_ratios {
    float face, glow, underlay;
} scale_ratios;

static float underlay_extent(const gesso_material_info *info)
{
    return max_float(fabsf(info->underlay_offset_x), fabsf(info->underlay_offset_y)) + info->underlay_dilate +
           info->underlay_softness;
}

static scale_ratios ratios_of(const gesso_material_info *info)
{
    if (!info->scale_ratios) {
        return (scale_ratios){1, 1, 1};
    }
    float usable = (info->gradient_scale - 1) / info->gradient_scale;
    float weight = max_float(info->weight_normal, info->weight_bold) / 4 + info->face_dilate;
    float left = usable * max_float(0, 1 - weight);
    return (scale_ratios){usable / max_float(1, weight + info->outline_width + info->outline_softness),
                          left / max_float(1, info->glow_offset + info->glow_outer),
                          left / max_float(1, underlay_extent(info))};
}

// The material with what the font decides filled in, and without what its variant lacks.
static gesso_material_info applied(const gesso_context *ui, gesso_material material, const font_asset *font)
{
    gesso_material_info info;
    if (gesso_material_get(ui, material, &info) != GESSO_OK) {
        info.variant = GESSO_MATERIAL_MOBILE;
    }
    bool own_font = info.font.id == font->head.id;
    info.gradient_scale = own_font && info.gradient_scale >= 1 ? info.gradient_scale : font->info.padding + 1;
    info.weight_normal = own_font ? info.weight_normal : font->info.normal_weight;
    info.weight_bold = own_font ? info.weight_bold : font->info.bold_weight;
    if (info.variant == GESSO_MATERIAL_MOBILE) {
        info.glow = false;
        info.bevel_type = GESSO_SIDE_OFF;
        info.face_texture = info.outline_texture = (gesso_texture){0};
    }
    return info;
}

static void paint_face(const gesso_material_info *info, float ratio, field_material *field)
{
    gesso_draw_material *draw = &field->draw;
    bool mobile = info->variant == GESSO_MATERIAL_MOBILE;
    bool outlined = (info->outline || !mobile) && info->outline_width > 0;
    draw->flags = (mobile ? GESSO_PAINT_MOBILE : 0U) | (outlined ? GESSO_PAINT_OUTLINE : 0U) |
                  (info->alpha_clip ? GESSO_PAINT_ALPHA_CLIP : 0U);
    draw->gradient_scale = info->gradient_scale;
    draw->slope = info->gradient_scale * (1 + info->sharpness);
    draw->scale = (gesso_vec2){info->scale_x, info->scale_y};
    draw->perspective_filter = info->perspective_filter;
    draw->weight_normal = (info->weight_normal / 4 + info->face_dilate) * ratio / 2;
    draw->weight_bold = (info->weight_bold / 4 + info->face_dilate) * ratio / 2;
    draw->outline_width = outlined ? info->outline_width * ratio : 0;
    draw->softness = info->outline_softness * ratio;
    draw->reach = draw->outline_width + draw->softness;
    draw->face_color = info->face_color;
    draw->outline_color = info->outline_color;
    draw->face = (gesso_draw_pattern){0, info->face_tiling, info->face_offset};
    draw->outline = (gesso_draw_pattern){0, info->outline_tiling, info->outline_offset};
    field->face_texture = info->face_texture;
    field->outline_texture = info->outline_texture;
    field->face_speed = info->face_uv_speed;
    field->outline_speed = info->outline_uv_speed;
    field->mask_softness = (gesso_vec2){info->mask_softness_x, info->mask_softness_y};
}

static void paint_underlay(const gesso_material_info *info, float ratio, gesso_draw_material *draw)
{
    draw->flags |= info->underlay == GESSO_SIDE_OUTER ? GESSO_PAINT_OUTER_UNDERLAY : GESSO_PAINT_INNER_UNDERLAY;
    draw->underlay_color = info->underlay_color;
    draw->underlay_offset = (gesso_vec2){info->underlay_offset_x * ratio * info->gradient_scale,
                                         info->underlay_offset_y * ratio * info->gradient_scale};
    draw->underlay_dilate = info->underlay_dilate * ratio;
    draw->underlay_softness = info->underlay_softness * ratio;
}

static void paint_glow(const gesso_material_info *info, float ratio, gesso_draw_material *draw)
{
    draw->flags |= GESSO_PAINT_GLOW;
    draw->glow_color = info->glow_color;
    draw->glow_offset = info->glow_offset * ratio;
    draw->glow_inner = info->glow_inner;
    draw->glow_outer = info->glow_outer * ratio;
    draw->glow_power = info->glow_power;
    draw->reach = max_float(draw->reach, draw->glow_offset + draw->glow_outer);
}

static void paint_bevel(const gesso_material_info *info, field_material *field)
{
    gesso_draw_material *draw = &field->draw;
    draw->flags |= GESSO_PAINT_BEVEL | (info->bevel_type == GESSO_SIDE_INNER ? GESSO_PAINT_INNER_BEVEL : 0U);
    draw->bevel_offset = info->bevel_offset;
    draw->bevel_width = max_float(0.01F, info->outline_width + info->bevel_width);
    draw->bevel_height = 2 * info->bevel * draw->bevel_width * info->gradient_scale;
    draw->bevel_clamp = info->bevel_clamp;
    draw->bevel_roundness = info->bevel_roundness;
    double sine;
    double cosine;
    gesso__sin_cos_degrees(info->light_angle * 57.29577951308232, &sine, &cosine);
    draw->light = (gesso_vec3){(float)(sine * sqrt(0.5)), (float)(cosine * sqrt(0.5)), (float)-sqrt(0.5)};
    draw->specular_color = info->specular_color;
    draw->specular_power = info->specular_power;
    draw->reflectivity = info->reflectivity;
    draw->diffuse = info->diffuse;
    draw->ambient = info->ambient;
    draw->bump_face = info->bump_face;
    draw->bump_outline = info->bump_outline;
    field->bump_texture = info->bump_texture;
}

static glyph_paint mix_paint(const gesso_context *ui, gesso_material material, const font_asset *font,
                             bool extra_padding)
{
    gesso_material_info info = applied(ui, material, font);
    scale_ratios ratios = ratios_of(&info);
    glyph_paint paint = {.vertex_offset = {info.vertex_offset_x, info.vertex_offset_y}};
    gesso_draw_material *draw = &paint.field.draw;
    paint_face(&info, ratios.face, &paint.field);
    if (info.underlay != GESSO_SIDE_OFF) {
        paint_underlay(&info, ratios.underlay, draw);
    }
    if (info.glow) {
        paint_glow(&info, ratios.glow, draw);
    }
    if (info.bevel_type != GESSO_SIDE_OFF) {
        paint_bevel(&info, &paint.field);
    }
    float reach =
        max_float(draw->reach, info.underlay == GESSO_SIDE_OUTER ? underlay_extent(&info) * ratios.underlay : 0);
    reach = extra_padding ? 1 : saturate(info.face_dilate * ratios.face + reach);
    paint.padding = info.gradient_scale * reach + LEAST_PADDING;
    paint.style_padding[0] = info.weight_normal / 4 * info.gradient_scale * ratios.face;
    paint.style_padding[1] = info.weight_bold / 4 * info.gradient_scale * ratios.face;
    paint.textured = info.face_texture.id || info.outline_texture.id || paint.field.bump_texture.id;
    paint.plain = !(draw->flags & ~(uint32_t)(GESSO_PAINT_MOBILE | GESSO_PAINT_ALPHA_CLIP)) && !paint.textured &&
                  draw->softness == 0 && info.sharpness == 0 && info.scale_x == 1 && info.scale_y == 1 &&
                  info.mask_softness_x == 0 && info.mask_softness_y == 0;
    return paint;
}

const glyph_paint *gesso__paint_for(const gesso_context *ui, paint_choice choice)
{
    font_library *library = ui->fonts;
    const paint_choice *last = &library->paint_is_for;
    if (last->font != choice.font || last->material.id != choice.material.id ||
        last->extra_padding != choice.extra_padding || last->clips_alpha != choice.clips_alpha ||
        library->paint_epoch != library->epoch) {
        library->paint = mix_paint(ui, choice.material, choice.font, choice.extra_padding);
        library->paint.field.draw.flags |= choice.clips_alpha ? GESSO_PAINT_ALPHA_CLIP : 0U;
        library->paint_is_for = choice;
        library->paint_epoch = library->epoch;
    }
    return &library->paint;
}

float gesso__most_padding(const font_asset *font)
{
    return font->info.padding + 1 + LEAST_PADDING;
}
