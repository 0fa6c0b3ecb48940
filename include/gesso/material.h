/// Materials: how distance-field text is painted. Widths and offsets are fractions of the font's padding.
#ifndef GESSO_MATERIAL_H
#define GESSO_MATERIAL_H

#include <gesso/base.h>
#include <gesso/property.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Which of TextMeshPro's shaders it stands for.
typedef enum gesso_material_variant {
    GESSO_MATERIAL_FULL,
    GESSO_MATERIAL_MOBILE, ///< No textures, glow or bevel.
} gesso_material_variant;

/// Whether an underlay or a bevel is drawn, and which kind.
typedef enum gesso_material_side { GESSO_SIDE_OFF, GESSO_SIDE_OUTER, GESSO_SIDE_INNER } gesso_material_side;

/// Start from gesso_material_info_default(). What has no default named here is 0, false or none.
typedef struct gesso_material_info {
    uint32_t marker;  ///< Set by Gesso; leave as is.
    int32_t variant;  ///< A gesso_material_variant. Default full.
    const char *name; ///< Optional, and copied: for gesso_material_find() and the material tag.
    /// The font that it was made for. On that font's glyphs `gradient_scale` and the two weights below apply;
    /// on any other's, and always if this is zero, the glyph's font gives them.
    gesso_font font;
    float gradient_scale;             ///< 0 for the font's padding + 1.
    float weight_normal, weight_bold; ///< Default 0 and 0.5.
    bool scale_ratios;                ///< Shrink the effects to stay inside the padding. Default true.
    bool alpha_clip;                  ///< Drop what has an alpha under 0.001, pure glow included.

    gesso_color face_color;   ///< Default white.
    float face_dilate;        ///< -1 to 1.
    float outline_softness;   ///< 0 to 1. It softens the face too.
    float sharpness;          ///< -1 to 1.
    float perspective_filter; ///< 0 to 1. Default 0.875.
    float scale_x, scale_y;   ///< Multiply the edge's slope on each axis. Default 1.
    float vertex_offset_x, vertex_offset_y;
    float mask_softness_x, mask_softness_y; ///< The least `softness` with which a rect_mask_2d clips these glyphs.
    gesso_texture face_texture;
    gesso_vec2 face_tiling, face_offset, face_uv_speed; ///< Tiling defaults to 1. Speed is in tiles a second.

    gesso_color outline_color; ///< Default black.
    float outline_width;       ///< 0 to 1. It straddles the edge.
    bool outline;              ///< The mobile variant's switch. Default true.
    gesso_texture outline_texture;
    gesso_vec2 outline_tiling, outline_offset, outline_uv_speed;

    int32_t underlay;                                            ///< A gesso_material_side.
    gesso_color underlay_color;                                  ///< Default black with alpha 0.5.
    float underlay_offset_x, underlay_offset_y, underlay_dilate; ///< -1 to 1. Positive is right and up.
    float underlay_softness;                                     ///< 0 to 1.

    bool glow;
    gesso_color glow_color;       ///< Default (0, 1, 0, 0.5).
    float glow_offset;            ///< -1 to 1.
    float glow_inner, glow_outer; ///< 0 to 1. Default 0.05.
    float glow_power;             ///< 0 to 1. Default 0.75.

    int32_t bevel_type; ///< A gesso_material_side.
    float bevel;        ///< 0 to 1. Default 0.5.
    float bevel_offset, bevel_width, bevel_clamp, bevel_roundness;
    float light_angle;          ///< In radians, clockwise from the top. Default 3.1416.
    gesso_color specular_color; ///< Default white.
    float specular_power;       ///< Default 2.
    float reflectivity;         ///< Default 10.
    float diffuse, ambient;     ///< Default 0.5.
    gesso_texture bump_texture; ///< Normals, with x, y and z in red, green and blue.
    float bump_face, bump_outline;
} gesso_material_info;

GESSO_API gesso_material_info gesso_material_info_default(void);

/// The table of gesso_material_info's fields, but for `name`.
GESSO_API const gesso_property *gesso_material_properties(int32_t *count);

/// Numbers out of range are clamped. Returns the zero material on failure.
GESSO_API gesso_material gesso_material_create(gesso_context *ui, const gesso_material_info *info);

/// Replaces all but the name. Cheap enough to animate: it lays nothing out again.
GESSO_API gesso_result gesso_material_set(gesso_context *ui, gesso_material material, const gesso_material_info *info);

/// Returns GESSO_ERROR_NOT_FOUND, which is not logged, and the defaults for none.
GESSO_API gesso_result gesso_material_get(const gesso_context *ui, gesso_material material, gesso_material_info *info);

/// Whatever still uses it is drawn plain.
GESSO_API gesso_result gesso_material_destroy(gesso_context *ui, gesso_material material);

/// The newest material of that name, or the zero material.
GESSO_API gesso_material gesso_material_find(const gesso_context *ui, const char *name);

#ifdef __cplusplus
}
#endif
#endif
