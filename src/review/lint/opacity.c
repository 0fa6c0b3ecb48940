// Whether an image hides all that is behind its rectangle.
#include "review/lint/job.h"

typedef struct texture_part {
    gesso_texture texture;
    gesso_rect rect; // A negative size is all of it.
} texture_part;

static bool has_only_opaque_texels(const gesso_texture_info *info, gesso_rect rect)
{
    if (!info->pixels) {
        return !info->file && !info->host_handle && info->color.a >= 1.0F;
    }
    gesso_box whole = {0.0F, 0.0F, (float)info->width, (float)info->height};
    gesso_box part = rect.width < 0.0F ? whole : box_intersection(box_of_rect(rect), whole);
    if (box_is_empty(part)) {
        return false;
    }
    size_t step = info->format == GESSO_TEXTURE_ALPHA ? 1 : 4;
    size_t stride = info->stride ? info->stride : step * (size_t)info->width;
    for (int32_t y = (int32_t)part.min_y; (float)y < part.max_y; y++) {
        const uint8_t *alphas = (const uint8_t *)info->pixels + (size_t)(info->height - 1 - y) * stride + step - 1;
        for (int32_t x = (int32_t)part.min_x; (float)x < part.max_x; x++) {
            if (alphas[(size_t)x * step] != 255) {
                return false;
            }
        }
    }
    return true;
}

static bool is_opaque(lint_job *job, texture_part part)
{
    enum { UNKNOWN, OPAQUE, SEE_THROUGH };
    gesso_texture_info info;
    if (gesso_texture_get(job->ui, part.texture, &info) != GESSO_OK) {
        return true;
    }
    map_value *known = gesso__map_put(&job->opaque_parts, &part, sizeof part);
    if (!known) {
        return gesso__lint_have(job, false);
    }
    if (known->number == UNKNOWN) {
        known->number = has_only_opaque_texels(&info, part.rect) ? OPAQUE : SEE_THROUGH;
    }
    return known->number == OPAQUE;
}

static bool is_solid_image(lint_job *job, const gesso_image *image)
{
    gesso_sprite_info sprite;
    if (image->mask_interaction != GESSO_MASK_INTERACTION_NONE) {
        return false;
    }
    if (gesso_sprite_get(job->ui, image->override_sprite.id ? image->override_sprite : image->sprite, &sprite) !=
        GESSO_OK) {
        return true;
    }
    bool is_whole = image->type == GESSO_IMAGE_SIMPLE ? !image->use_sprite_mesh && !image->preserve_aspect
                                                      : image->type != GESSO_IMAGE_FILLED && image->fill_center;
    return is_whole && is_opaque(job, (texture_part){sprite.texture, sprite.rect});
}

bool gesso__lint_is_solid(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    // A script beside a graphic may reshape it, or give it another picture.
    if (!node->graphic || !node->is_shown || !node->is_upright ||
        node->traits & (HAS_STAND_IN | HAS_HIT_AREA | HAS_SCRIPT) ||
        gesso_component_count(job->ui, node->node, gesso_host_material_type()) > 0 ||
        gesso_component_count(job->ui, node->node, gesso_gradient_type()) > 0) {
        return false;
    }
    gesso_image image;
    if (gesso_image_get(job->ui, node->node, &image) == GESSO_OK) {
        return is_solid_image(job, &image);
    }
    gesso_raw_image raw;
    return gesso_raw_image_get(job->ui, node->node, &raw) == GESSO_OK &&
           raw.mask_interaction == GESSO_MASK_INTERACTION_NONE &&
           is_opaque(job, (texture_part){raw.texture, {0.0F, 0.0F, -1.0F, -1.0F}});
}
