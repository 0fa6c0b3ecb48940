#include <gesso/graphic.h>

#include "base/box.h"
#include "base/table.h"

static void build_mesh(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    const gesso_raw_image *image = call->component;
    gesso_box position = box_of_rect(input->rect);
    gesso_box uv = box_of_rect(image->uv_rect);
    gesso_mesh_set_texture(mesh, image->texture);
    gesso_mesh_add_quad(mesh, &position, &uv, input->color);
}

static const gesso_raw_image DEFAULTS = {GRAPHIC_DEFAULTS(gesso_raw_image), .uv_rect = {0, 0, 1, 1}};

static const gesso_property PROPERTIES[] = {
    GRAPHIC_PROPERTIES(gesso_raw_image),
    PROPERTY(gesso_raw_image, texture, TEXTURE, GESSO_DIRTY_MESH),
    PROPERTY(gesso_raw_image, uv_rect, VEC4, GESSO_DIRTY_MESH),
};

static const gesso_component_type RAW_IMAGE = {COMPONENT_TABLE(raw_image, DEFAULTS, PROPERTIES), .stays_in_rect = true,
                                               .build_mesh = build_mesh};

COMPONENT_FUNCTIONS(raw_image, RAW_IMAGE)
