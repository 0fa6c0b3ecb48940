// The built-in mesh effects.
#include <gesso/effect.h>

#include "base/box.h"
#include "base/table.h"

// The signs of each copy's shift. A shadow has the first, and an outline all four: each type's `user` says how many.
static const gesso_vec2 SHIFTS[4] = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
static const uint32_t SHADOW_COPIES = 1;
static const uint32_t OUTLINE_COPIES = 4;

static gesso_vec2 shift_of(const gesso_shadow *effect, uint32_t copy)
{
    return (gesso_vec2){SHIFTS[copy].x * effect->effect_distance.x, SHIFTS[copy].y * effect->effect_distance.y};
}

static void add_copies(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    (void)input;
    const gesso_shadow *effect = call->component;
    uint32_t copies = *(const uint32_t *)call->user;
    uint32_t count = gesso_mesh_get(mesh).vertex_count;
    if (!gesso_mesh_repeat(mesh, copies)) {
        return;
    }
    // The last of the repeats stays as the graphic itself, on top.
    gesso_vertex *vertex = gesso_mesh_get(mesh).vertices;
    gesso_color32 color = gesso_color_to_bytes(effect->effect_color);
    for (uint32_t copy = 0; copy < copies; copy++) {
        gesso_vec2 shift = shift_of(effect, copy);
        for (uint32_t i = 0; i < count; i++, vertex++) {
            uint8_t alpha = (uint8_t)(effect->use_graphic_alpha ? color.a * vertex->color.a / 255 : color.a);
            vertex->x += shift.x;
            vertex->y += shift.y;
            vertex->color = (gesso_color32){color.r, color.g, color.b, alpha};
        }
    }
}

static void bound_copies(const gesso_call *call, gesso_box *bounds)
{
    gesso_box graphic = *bounds;
    for (uint32_t copy = 0; copy < *(const uint32_t *)call->user; copy++) {
        gesso_vec2 shift = shift_of(call->component, copy);
        *bounds = box_union(*bounds, box_moved(graphic, shift.x, shift.y));
    }
}

static const gesso_shadow DEFAULTS = {COMPONENT_DEFAULTS(gesso_shadow), .use_graphic_alpha = true,
                                      .effect_color = {0, 0, 0, 0.5F}, .effect_distance = {1, -1}};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_shadow),
    PROPERTY(gesso_shadow, effect_color, COLOR, GESSO_DIRTY_MESH),
    PROPERTY(gesso_shadow, effect_distance, VEC2, GESSO_DIRTY_MESH | GESSO_DIRTY_BOUNDS, .min = -600, .max = 600),
    PROPERTY(gesso_shadow, use_graphic_alpha, BOOL, GESSO_DIRTY_MESH),
};

static const gesso_component_type SHADOW = {COMPONENT_TABLE(shadow, DEFAULTS, PROPERTIES),
                                            .user = (void *)&SHADOW_COPIES, .modify_mesh = add_copies,
                                            .bound_mesh = bound_copies};

static const gesso_component_type OUTLINE = {COMPONENT_TABLE(outline, DEFAULTS, PROPERTIES),
                                             .user = (void *)&OUTLINE_COPIES, .modify_mesh = add_copies,
                                             .bound_mesh = bound_copies};

COMPONENT_FUNCTIONS(shadow, SHADOW)
COMPONENT_FUNCTIONS(outline, OUTLINE)

static void copy_positions(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    (void)call;
    (void)input;
    gesso_mesh_data data = gesso_mesh_get(mesh);
    for (uint32_t i = 0; i < data.vertex_count; i++) {
        data.vertices[i].u1 = data.vertices[i].x;
        data.vertices[i].v1 = data.vertices[i].y;
    }
}

static const gesso_position_as_uv1 UV1_DEFAULTS = {COMPONENT_DEFAULTS(gesso_position_as_uv1)};

static const gesso_property UV1_PROPERTIES[] = {ENABLED_PROPERTY(gesso_position_as_uv1)};

static const gesso_component_type POSITION_AS_UV1 = {COMPONENT_TABLE(position_as_uv1, UV1_DEFAULTS, UV1_PROPERTIES),
                                                     .stays_in_rect = true, .modify_mesh = copy_positions};

COMPONENT_FUNCTIONS(position_as_uv1, POSITION_AS_UV1)

static void name_material(const gesso_call *call, gesso_material_choice *choice)
{
    choice->host_material = (uint32_t)((const gesso_host_material *)call->component)->id;
}

static const gesso_host_material HOST_DEFAULTS = {COMPONENT_DEFAULTS(gesso_host_material)};

static const gesso_property HOST_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_host_material),
    PROPERTY(gesso_host_material, id, INT, GESSO_DIRTY_MESH),
};

static const gesso_component_type HOST_MATERIAL = {COMPONENT_TABLE(host_material, HOST_DEFAULTS, HOST_PROPERTIES),
                                                   .modify_material = name_material};

COMPONENT_FUNCTIONS(host_material, HOST_MATERIAL)
