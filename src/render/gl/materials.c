// Writes the materials of distance-field text to the heap.
#include "render/gl/renderer.h"

typedef struct material_entry {
    uint32_t flags, face_texture, outline_texture, bump_texture;
    float slope, perspective_filter, weight_normal, weight_bold;
    gesso_vec2 scale;
    float outline_width, softness;
    gesso_color face_color, outline_color, underlay_color;
    gesso_vec2 underlay_offset;
    float underlay_dilate, underlay_softness;
    float reach, unused[3];
    gesso_vec2 face_tiling, face_offset, outline_tiling, outline_offset;
    gesso_color glow_color;
    float glow_offset, glow_inner, glow_outer, glow_power;
    float bevel_offset, bevel_width, bevel_height, bevel_clamp;
    gesso_vec3 light;
    float bevel_roundness;
    gesso_vec3 specular;
    float reflectivity;
    float diffuse, ambient, bump_face, bump_outline;
} material_entry;

uint32_t gesso__gl_material_features(const gesso_draw_material *material)
{
    bool has_effects =
        material->flags & (GESSO_PAINT_GLOW | GESSO_PAINT_BEVEL) || material->face.texture || material->outline.texture;
    return FEATURE_TEXT | (has_effects && !(material->flags & GESSO_PAINT_MOBILE) ? FEATURE_TEXT_EFFECTS : 0U);
}

static float decoded(const gesso_gl *gl, float value)
{
    value = max_float(value, 0);
    return is_linear(gl) ? (float)srgb_to_linear(value) : value;
}

static gesso_color scaled(const gesso_gl *gl, gesso_color color, float by)
{
    return (gesso_color){decoded(gl, color.r) * by, decoded(gl, color.g) * by, decoded(gl, color.b) * by,
                         saturate(color.a)};
}

static gesso_color premultiplied(const gesso_gl *gl, gesso_color color)
{
    return scaled(gl, color, saturate(color.a));
}

static material_entry describe(const gesso_gl *gl, const gesso_draw_material *m)
{
    const gl_heap *heap = &gl->heap;
    bool has_outline = !(m->flags & GESSO_PAINT_MOBILE) || m->flags & GESSO_PAINT_OUTLINE;
    gesso_color specular = scaled(gl, m->specular_color, m->specular_power);
    return (material_entry){m->flags,
                            heap_reference(heap, TABLE_TEXTURES, m->face.texture),
                            heap_reference(heap, TABLE_TEXTURES, m->outline.texture),
                            heap_reference(heap, TABLE_TEXTURES, m->flags & GESSO_PAINT_BEVEL ? m->bump_texture : 0),
                            m->slope,
                            m->perspective_filter,
                            m->weight_normal,
                            m->weight_bold,
                            m->scale,
                            has_outline ? m->outline_width : 0,
                            m->softness,
                            premultiplied(gl, m->face_color),
                            premultiplied(gl, m->outline_color),
                            premultiplied(gl, m->underlay_color),
                            m->underlay_offset,
                            m->underlay_dilate,
                            m->underlay_softness,
                            m->reach,
                            {0},
                            m->face.tiling,
                            m->face.offset,
                            m->outline.tiling,
                            m->outline.offset,
                            scaled(gl, m->glow_color, 1),
                            m->glow_offset,
                            m->glow_inner,
                            m->glow_outer,
                            m->glow_power,
                            m->bevel_offset,
                            m->bevel_width,
                            m->bevel_height,
                            m->bevel_clamp,
                            m->light,
                            m->bevel_roundness,
                            {specular.r, specular.g, specular.b},
                            m->reflectivity,
                            m->diffuse,
                            m->ambient,
                            m->bump_face,
                            m->bump_outline};
}

void gesso__gl_write_materials(gesso_gl *gl)
{
    for (uint32_t i = 1; i < gl->list->material_count; i++) {
        material_entry entry = describe(gl, &gl->list->materials[i]);
        heap_write(&gl->heap, TABLE_MATERIALS, i, &entry, sizeof entry);
    }
}
