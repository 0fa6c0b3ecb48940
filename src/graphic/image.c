#include "graphic/image.h"

#include <gesso/canvas.h>
#include <gesso/transform.h>

#include "graphic/outline.h"
#include "tree/adding.h"

static const sprite_asset *sprite_shown(const gesso_context *ui, const gesso_image *image)
{
    const sprite_asset *sprite = find_sprite(ui, image->override_sprite);
    return sprite ? sprite : find_sprite(ui, image->sprite);
}

// Shrinks the rect to the sprite's proportions if the image asks for it, toward the node's pivot.
static gesso_rect aspect_rect(const image_job *job)
{
    gesso_rect rect = job->input->rect;
    gesso_rect sprite = job->sprite->rect;
    if (!job->image->preserve_aspect || sprite.width <= 0 || sprite.height <= 0) {
        return rect;
    }
    float ratio = sprite.width / sprite.height;
    gesso_rect kept = rect;
    if (ratio * rect.height > rect.width) {
        kept.height = rect.width / ratio;
    } else {
        kept.width = rect.height * ratio;
    }
    kept.x += (rect.width - kept.width) * job->input->pivot.x;
    kept.y += (rect.height - kept.height) * job->input->pivot.y;
    return kept;
}

static void add_simple(const image_job *job, gesso_rect rect)
{
    gesso_box drawn = gesso__sprite_box(job->sprite, rect);
    gesso_mesh_add_quad(job->mesh, &drawn, &job->outer_uv, job->input->color);
}

static image_job job_of(const gesso_call *call, const sprite_asset *sprite, const gesso_mesh_input *input,
                        gesso_mesh *mesh)
{
    const gesso_image *image = call->component;
    const gesso_sprite_info *info = &sprite->info;
    const gesso_draw_texture *texture = &call->ui->assets->table.items[texture_slot(call->ui->assets, info->texture)];
    gesso_edges border = info->border;
    return (image_job){image,
                       info,
                       input,
                       mesh,
                       gesso__sprite_uv(sprite, info->padding),
                       gesso__sprite_uv(sprite, border),
                       info->pixels_per_unit / input->reference_pixels_per_unit * image->pixels_per_unit_multiplier,
                       border.left != 0 || border.bottom != 0 || border.right != 0 || border.top != 0,
                       texture->wrap_u == GESSO_WRAP_REPEAT && texture->wrap_v == GESSO_WRAP_REPEAT};
}

static void build_mesh(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    const gesso_image *image = call->component;
    const sprite_asset *sprite = sprite_shown(call->ui, image);
    if (!sprite) {
        gesso_box position = box_of_rect(input->rect);
        gesso_mesh_add_quad(mesh, &position, &(gesso_box){0, 0, 1, 1}, input->color);
        return;
    }
    gesso_mesh_set_texture(mesh, sprite->info.texture);
    image_job job = job_of(call, sprite, input, mesh);
    if (image->type == GESSO_IMAGE_TILED) {
        gesso__add_tiles(&job);
    } else if (image->type == GESSO_IMAGE_FILLED) {
        gesso__add_fill(&job, gesso__sprite_box(job.sprite, aspect_rect(&job)));
    } else if (image->type == GESSO_IMAGE_SLICED && job.has_border) {
        gesso__add_slices(&job);
    } else if (image->type == GESSO_IMAGE_SLICED) {
        add_simple(&job, input->rect);
    } else if (!image->use_sprite_mesh || !gesso__add_outline(mesh, sprite, aspect_rect(&job), input)) {
        add_simple(&job, aspect_rect(&job));
    }
}

static float units_per_texel(const gesso_context *ui, gesso_node node, const sprite_asset *sprite)
{
    return gesso_node_reference_pixels_per_unit(ui, node) / sprite->info.pixels_per_unit;
}

static void measure(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer)
{
    const gesso_image *image = call->component;
    const sprite_asset *sprite = sprite_shown(call->ui, image);
    offer->min = offer->preferred = 0;
    if (!sprite) {
        return;
    }
    gesso_edges border = sprite->info.border;
    gesso_vec2 texels = {sprite->info.rect.width, sprite->info.rect.height};
    if (image->type == GESSO_IMAGE_SLICED || image->type == GESSO_IMAGE_TILED) {
        // As in Unity, the multiplier is left out here although the borders are drawn with it.
        texels = (gesso_vec2){border.left + border.right, border.bottom + border.top};
    }
    offer->preferred =
        (input->axis == GESSO_AXIS_X ? texels.x : texels.y) * units_per_texel(call->ui, call->node, sprite);
}

static inline known_offers offers_of(const void *component, gesso_offer offers[2])
{
    (void)offers;
    const gesso_image *image = component;
    return image->sprite.id || image->override_sprite.id ? OFFERS_UNKNOWN : OFFERS_BLANK;
}

static const char *const TYPES[] = {"simple", "sliced", "tiled", "filled", NULL};
static const char *const FILL_METHODS[] = {"horizontal", "vertical", "radial90", "radial180", "radial360", NULL};

static const gesso_image DEFAULTS = {
    GRAPHIC_DEFAULTS(gesso_image),       .fill_center = true, .fill_clockwise = true,
    .fill_method = GESSO_FILL_RADIAL360, .fill_amount = 1,    .pixels_per_unit_multiplier = 1};

static const gesso_property PROPERTIES[] = {
    GRAPHIC_PROPERTIES(gesso_image),
    PROPERTY(gesso_image, sprite, SPRITE, GESSO_DIRTY_LAYOUT | GESSO_DIRTY_MESH),
    PROPERTY(gesso_image, override_sprite, SPRITE, GESSO_DIRTY_LAYOUT | GESSO_DIRTY_MESH),
    PROPERTY(gesso_image, type, ENUM, GESSO_DIRTY_LAYOUT | GESSO_DIRTY_MESH, .choices = TYPES),
    PROPERTY(gesso_image, preserve_aspect, BOOL, GESSO_DIRTY_MESH),
    PROPERTY(gesso_image, use_sprite_mesh, BOOL, GESSO_DIRTY_MESH),
    PROPERTY(gesso_image, fill_center, BOOL, GESSO_DIRTY_MESH),
    PROPERTY(gesso_image, fill_method, ENUM, GESSO_DIRTY_MESH, .choices = FILL_METHODS, .resets = "fill_origin"),
    PROPERTY(gesso_image, fill_origin, INT, GESSO_DIRTY_MESH),
    PROPERTY(gesso_image, fill_amount, FLOAT, GESSO_DIRTY_MESH, .min = 0, .max = 1),
    PROPERTY(gesso_image, fill_clockwise, BOOL, GESSO_DIRTY_MESH),
    PROPERTY(gesso_image, pixels_per_unit_multiplier, FLOAT, GESSO_DIRTY_MESH, .min = 0.01F, .max = FLT_MAX),
    PROPERTY(gesso_image, alpha_hit_test_minimum_threshold, FLOAT, 0),
};

static const gesso_component_type IMAGE = {COMPONENT_TABLE(image, DEFAULTS, PROPERTIES), .stays_in_rect = true,
                                           .measure = measure, .build_mesh = build_mesh,
                                           .filter_hit = gesso__filter_by_alpha};

QUICK_COMPONENT_FUNCTIONS(image, IMAGE, QUICK_IMAGE, offers_of)

static bool native_size(gesso_context *ui, gesso_node node, gesso_vec2 *size)
{
    gesso_image image;
    const sprite_asset *sprite = gesso_image_get(ui, node, &image) == GESSO_OK ? sprite_shown(ui, &image) : NULL;
    if (sprite) {
        float unit = units_per_texel(ui, node, sprite);
        *size = (gesso_vec2){sprite->info.rect.width * unit, sprite->info.rect.height * unit};
        return true;
    }
    gesso_raw_image raw;
    gesso_texture_info texture;
    if (gesso_raw_image_get(ui, node, &raw) != GESSO_OK || gesso_texture_get(ui, raw.texture, &texture) != GESSO_OK) {
        return false;
    }
    *size = (gesso_vec2){round_even((float)texture.width * fabsf(raw.uv_rect.width)),
                         round_even((float)texture.height * fabsf(raw.uv_rect.height))};
    return true;
}

gesso_result gesso_node_set_native_size(gesso_context *ui, gesso_node node)
{
    gesso_transform transform;
    gesso_result result = gesso_transform_get(ui, node, &transform);
    if (result != GESSO_OK) {
        return result;
    }
    if (!native_size(ui, node, &transform.size_delta)) {
        return gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' has no image with a sprite and no raw image with a texture",
                           gesso_node_name(ui, node));
    }
    transform.anchor_max = transform.anchor_min;
    return gesso_transform_set(ui, node, &transform);
}
