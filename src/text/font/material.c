// Materials as assets, run off their property table.
#include "base/table.h"
#include "text/font/library.h"
#include "tree/fields.h"

static const char *const VARIANTS[] = {"full", "mobile", NULL};
static const char *const SIDES[] = {"off", "outer", "inner", NULL};

#define ROW(field, kind) PROPERTY(gesso_material_info, field, kind, 0)
#define NUMBER(field, low, high) PROPERTY(gesso_material_info, field, FLOAT, 0, .min = (low), .max = (high))
#define CHOICE(field, names) PROPERTY(gesso_material_info, field, ENUM, 0, .choices = (names))

static const gesso_property PROPERTIES[] = {
    CHOICE(variant, VARIANTS),
    ROW(font, FONT),
    NUMBER(gradient_scale, 0, 256),
    NUMBER(weight_normal, -4, 4),
    NUMBER(weight_bold, -4, 4),
    ROW(scale_ratios, BOOL),
    ROW(alpha_clip, BOOL),
    ROW(face_color, COLOR),
    NUMBER(face_dilate, -1, 1),
    NUMBER(outline_softness, 0, 1),
    NUMBER(sharpness, -1, 1),
    NUMBER(perspective_filter, 0, 1),
    NUMBER(scale_x, 0.001F, 1000),
    NUMBER(scale_y, 0.001F, 1000),
    ROW(vertex_offset_x, FLOAT),
    ROW(vertex_offset_y, FLOAT),
    NUMBER(mask_softness_x, 0, FLT_MAX),
    NUMBER(mask_softness_y, 0, FLT_MAX),
    ROW(face_texture, TEXTURE),
    ROW(face_tiling, VEC2),
    ROW(face_offset, VEC2),
    ROW(face_uv_speed, VEC2),
    ROW(outline_color, COLOR),
    NUMBER(outline_width, 0, 1),
    ROW(outline, BOOL),
    ROW(outline_texture, TEXTURE),
    ROW(outline_tiling, VEC2),
    ROW(outline_offset, VEC2),
    ROW(outline_uv_speed, VEC2),
    CHOICE(underlay, SIDES),
    ROW(underlay_color, COLOR),
    NUMBER(underlay_offset_x, -1, 1),
    NUMBER(underlay_offset_y, -1, 1),
    NUMBER(underlay_dilate, -1, 1),
    NUMBER(underlay_softness, 0, 1),
    ROW(glow, BOOL),
    ROW(glow_color, COLOR),
    NUMBER(glow_offset, -1, 1),
    NUMBER(glow_inner, 0, 1),
    NUMBER(glow_outer, 0, 1),
    NUMBER(glow_power, 0, 1),
    CHOICE(bevel_type, SIDES),
    NUMBER(bevel, 0, 1),
    NUMBER(bevel_offset, -0.5F, 0.5F),
    NUMBER(bevel_width, -0.5F, 0.5F),
    NUMBER(bevel_clamp, 0, 1),
    NUMBER(bevel_roundness, 0, 1),
    ROW(light_angle, FLOAT),
    ROW(specular_color, COLOR),
    NUMBER(specular_power, 0, 100),
    NUMBER(reflectivity, 0, 100),
    NUMBER(diffuse, 0, 1),
    NUMBER(ambient, 0, 1),
    ROW(bump_texture, TEXTURE),
    NUMBER(bump_face, 0, 1),
    NUMBER(bump_outline, 0, 1),
};

gesso_material_info gesso_material_info_default(void)
{
    return (gesso_material_info){.marker = MARKER_OF(gesso_material_info),
                                 .weight_bold = 0.5F,
                                 .scale_ratios = true,
                                 .face_color = {1, 1, 1, 1},
                                 .perspective_filter = 0.875F,
                                 .scale_x = 1,
                                 .scale_y = 1,
                                 .face_tiling = {1, 1},
                                 .outline_color = {0, 0, 0, 1},
                                 .outline = true,
                                 .outline_tiling = {1, 1},
                                 .underlay_color = {0, 0, 0, 0.5F},
                                 .glow_color = {0, 1, 0, 0.5F},
                                 .glow_inner = 0.05F,
                                 .glow_outer = 0.05F,
                                 .glow_power = 0.75F,
                                 .bevel = 0.5F,
                                 .light_angle = 3.1416F,
                                 .specular_color = {1, 1, 1, 1},
                                 .specular_power = 2,
                                 .reflectivity = 10,
                                 .diffuse = 0.5F,
                                 .ambient = 0.5F};
}

const gesso_property *gesso_material_properties(int32_t *count)
{
    *count = (int32_t)COUNT_OF(PROPERTIES);
    return PROPERTIES;
}

// Copies `info` to `values`, checked and clamped, and says whether they differ from `old`.
static gesso_result prepare(gesso_context *ui, const gesso_material_info *info, const gesso_material_info *old,
                            gesso_material_info *values, bool *differs)
{
    if (!info || info->marker != MARKER_OF(gesso_material_info)) {
        gesso__fail_unmarked(ui, "material_info");
        return GESSO_ERROR_BAD_ARGUMENT;
    }
    *values = *info;
    gesso_result result = GESSO_OK;
    for (size_t i = 0; i < COUNT_OF(PROPERTIES) && result == GESSO_OK; i++) {
        result = gesso__prepare_field(ui, "material", &PROPERTIES[i], old, values, differs);
    }
    return result;
}

gesso_material gesso_material_create(gesso_context *ui, const gesso_material_info *info)
{
    const gesso_material_info defaults = gesso_material_info_default();
    gesso_material_info values;
    bool differs = false;
    if (prepare(ui, info, &defaults, &values, &differs) != GESSO_OK) {
        return (gesso_material){0};
    }
    material_asset *material = gesso__asset_create(ui, &ui->fonts->materials, info->name);
    if (!material) {
        return (gesso_material){0};
    }
    material->info = values;
    material->info.name = name_text(&ui->names, material->head.name);
    if (info->name) {
        gesso__fonts_changed(ui); // A tag may have been waiting for the name.
    }
    return (gesso_material){material->head.id};
}

gesso_result gesso_material_set(gesso_context *ui, gesso_material material, const gesso_material_info *info)
{
    material_asset *found = find_asset(&ui->fonts->materials, material.id);
    if (!found || ui->building) {
        return gesso__refuse_text_asset(ui, "material");
    }
    gesso_material_info values;
    bool differs = false;
    gesso_result result = prepare(ui, info, &found->info, &values, &differs);
    if (result != GESSO_OK || !differs) {
        return result;
    }
    if (values.vertex_offset_x != found->info.vertex_offset_x ||
        values.vertex_offset_y != found->info.vertex_offset_y) {
        gesso__fonts_changed(ui); // It moves the bounds of text that is out of view too.
    }
    values.name = found->info.name;
    found->info = values;
    ui->fonts->paint_is_for.font = NULL;
    ui->assets->changed_materials |= material_bit(material);
    ui->frame_due = true;
    return GESSO_OK;
}

gesso_result gesso_material_get(const gesso_context *ui, gesso_material material, gesso_material_info *info)
{
    const material_asset *found = find_asset(&ui->fonts->materials, material.id);
    *info = found ? found->info : gesso_material_info_default();
    return found ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

gesso_result gesso_material_destroy(gesso_context *ui, gesso_material material)
{
    material_asset *found = find_asset(&ui->fonts->materials, material.id);
    if (!found || ui->building) {
        return gesso__refuse_text_asset(ui, "material");
    }
    gesso__asset_destroy(ui, &ui->fonts->materials, &found->head);
    gesso__fonts_changed(ui);
    return GESSO_OK;
}

gesso_material gesso_material_find(const gesso_context *ui, const char *name)
{
    return (gesso_material){gesso__asset_named(ui, &ui->fonts->materials, name)};
}

gesso_vec2 gesso__vertex_offset(const gesso_context *ui, gesso_material material)
{
    const material_asset *found = find_asset(&ui->fonts->materials, material.id);
    return found ? (gesso_vec2){found->info.vertex_offset_x, found->info.vertex_offset_y} : (gesso_vec2){0};
}
