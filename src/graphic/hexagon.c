// A graphic made with the public interface alone: the model for one of your own.
#include <gesso/graphic.h>

#include "base/table.h"

static void build_mesh(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5};
    static const gesso_vec2 squeezed[6] = {{0, 0.5F}, {0, 1}, {1, 1}, {1, 0.5F}, {1, 0}, {0, 0}};
    const gesso_hexagon *hexagon = call->component;
    const float ratio = hexagon->ratio;
    const gesso_vec2 corners[6] = {{0, 0.5F}, {ratio, 1}, {1 - ratio, 1}, {1, 0.5F}, {1 - ratio, 0}, {ratio, 0}};
    gesso_vertex vertices[6];
    for (int i = 0; i < 6; i++) {
        gesso_vec2 uv = hexagon->clip ? corners[i] : squeezed[i];
        vertices[i] = (gesso_vertex){.x = input->rect.x + corners[i].x * input->rect.width,
                                     .y = input->rect.y + corners[i].y * input->rect.height,
                                     .u = uv.x,
                                     .v = uv.y,
                                     .color = input->color};
    }
    gesso_mesh_set_texture(mesh, hexagon->texture);
    gesso_mesh_add(mesh, vertices, 6, indices, COUNT_OF(indices));
}

static const gesso_hexagon DEFAULTS = {GRAPHIC_DEFAULTS(gesso_hexagon)};

static const gesso_property PROPERTIES[] = {
    GRAPHIC_PROPERTIES(gesso_hexagon),
    PROPERTY(gesso_hexagon, texture, TEXTURE, GESSO_DIRTY_MESH),
    PROPERTY(gesso_hexagon, ratio, FLOAT, GESSO_DIRTY_MESH, .min = 0, .max = 0.5F),
    PROPERTY(gesso_hexagon, clip, BOOL, GESSO_DIRTY_MESH),
};

static const gesso_component_type HEXAGON = {COMPONENT_TABLE(hexagon, DEFAULTS, PROPERTIES), .stays_in_rect = true,
                                             .build_mesh = build_mesh};

COMPONENT_FUNCTIONS(hexagon, HEXAGON)
