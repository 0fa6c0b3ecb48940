// The alpha threshold for hits. It reads the image's own mesh, so it tests the very texel that is drawn at the point.
#include "graphic/image.h"
#include "graphic/mesh.h"

// The texture coordinates at a point, from the first triangle that holds it.
static bool find_uv(const gesso_mesh_data *mesh, gesso_vec2 point, double uv[2])
{
    const double edge = -1e-6;
    for (uint32_t i = 0; i < mesh->index_count; i += 3) {
        const gesso_vertex *a = &mesh->vertices[mesh->indices[i]];
        const gesso_vertex *b = &mesh->vertices[mesh->indices[i + 1]];
        const gesso_vertex *c = &mesh->vertices[mesh->indices[i + 2]];
        double area = (double)(b->x - a->x) * (c->y - a->y) - (double)(c->x - a->x) * (b->y - a->y);
        if (area == 0) {
            continue;
        }
        double to_b = ((double)(point.x - a->x) * (c->y - a->y) - (double)(c->x - a->x) * (point.y - a->y)) / area;
        double to_c = ((double)(b->x - a->x) * (point.y - a->y) - (double)(point.x - a->x) * (b->y - a->y)) / area;
        if (to_b >= edge && to_c >= edge && 1 - to_b - to_c >= edge) {
            uv[0] = a->u + to_b * (b->u - a->u) + to_c * (c->u - a->u);
            uv[1] = a->v + to_b * (b->v - a->v) + to_c * (c->v - a->v);
            return true;
        }
    }
    return false;
}

// `texel` is a whole number.
static size_t wrapped(double texel, int32_t size, int32_t wrap)
{
    if (wrap == GESSO_WRAP_REPEAT) {
        texel -= size * floor(texel / size);
    } else if (wrap == GESSO_WRAP_MIRROR) {
        texel -= 2.0 * size * floor(texel / (2.0 * size));
        texel = fmin(texel, 2.0 * size - 1 - texel);
    } else if (wrap == GESSO_WRAP_MIRROR_ONCE) {
        texel = fmax(texel, -1 - texel);
    }
    return (size_t)fmin(fmax(texel, 0), size - 1);
}

static double alpha_of_texel(const gesso_draw_texture *texture, double x, double y)
{
    size_t row = (size_t)texture->height - 1 - wrapped(y, texture->height, texture->wrap_v);
    size_t texel = row * (size_t)texture->width + wrapped(x, texture->width, texture->wrap_u);
    return ((const uint8_t *)texture->pixels)[texture->format == GESSO_TEXTURE_ALPHA ? texel : 4 * texel + 3] / 255.0;
}

static float sample_alpha(const gesso_draw_texture *texture, const double uv[2])
{
    double x = uv[0] * texture->width;
    double y = uv[1] * texture->height;
    if (texture->filter == GESSO_FILTER_POINT) {
        return (float)alpha_of_texel(texture, floor(x), floor(y));
    }
    double left = floor(x - 0.5);
    double bottom = floor(y - 0.5);
    double rows[2];
    for (int i = 0; i < 2; i++) {
        double first = alpha_of_texel(texture, left, bottom + i);
        rows[i] = first + (alpha_of_texel(texture, left + 1, bottom + i) - first) * (x - 0.5 - left);
    }
    return (float)(rows[0] + (rows[1] - rows[0]) * (y - 0.5 - bottom));
}

static float alpha_at(const gesso_call *call, const tree_node *node, const gesso_hit_input *hit)
{
    gesso_context *ui = call->ui;
    gesso_image whole = *(const gesso_image *)call->component;
    if (!whole.sprite.id && !whole.override_sprite.id) {
        return 1;
    }
    whole.fill_amount = 1;
    gesso_call of_whole = *call;
    of_whole.component = &whole;
    gesso_mesh_input input = {.node = call->node,
                              .rect = hit->rect,
                              .layout_rect = hit->rect,
                              .pivot = {node->pivot[0], node->pivot[1]},
                              .reference_pixels_per_unit = gesso_node_reference_pixels_per_unit(ui, call->node)};
    gesso__mesh_start(ui->mesh, 1);
    gesso_image_type()->build_mesh(&of_whole, &input, ui->mesh);
    gesso_mesh_data mesh = gesso_mesh_get(ui->mesh);
    double uv[2];
    return find_uv(&mesh, hit->local, uv)
               ? sample_alpha(&ui->assets->table.items[texture_slot(ui->assets, mesh.parts[0].texture)], uv)
               : 0;
}

bool gesso__filter_by_alpha(const gesso_call *call, const gesso_hit_input *input)
{
    const gesso_image *image = call->component;
    const tree_node *node = image->alpha_hit_test_minimum_threshold > 0 ? find_node(call->ui, call->node) : NULL;
    bool applies = node && (input->graphic.id == call->node.id || (node->flags & NODE_MASK && image->raycast_target));
    return !applies || alpha_at(call, node, input) >= image->alpha_hit_test_minimum_threshold;
}
