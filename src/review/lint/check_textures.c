// The rule about textures that are larger than any view of them needs.
#include "review/lint/checks.h"

// Where a texture is drawn largest, of all nodes and views so far.
typedef struct texture_use {
    uint32_t node, size;
    float density; // Texels a pixel, on the axis that has fewer.
    gesso_vec2 texels, pixels;
} texture_use;

// The texture that the node draws, and how many texels would span its rect.
static gesso_texture read_texels(gesso_context *ui, gesso_node node, gesso_vec2 *texels, bool *keeps_aspect)
{
    gesso_raw_image raw;
    gesso_texture_info texture;
    if (gesso_raw_image_get(ui, node, &raw) == GESSO_OK && gesso_texture_get(ui, raw.texture, &texture) == GESSO_OK) {
        *texels = (gesso_vec2){(float)texture.width * min_float(fabsf(raw.uv_rect.width), 1.0F),
                               (float)texture.height * min_float(fabsf(raw.uv_rect.height), 1.0F)};
        return raw.texture;
    }
    gesso_image image;
    gesso_sprite_info sprite;
    if (gesso_image_get(ui, node, &image) != GESSO_OK || gesso_sprite_get(ui, image.sprite, &sprite) != GESSO_OK) {
        return (gesso_texture){0};
    }
    gesso_edges border = sprite.border;
    bool has_border = border.left + border.bottom + border.right + border.top > 0.0F;
    // Borders and tiles are sized by the sprite and not by the rect, so they count as drawn in full.
    bool is_stretched = image.type != GESSO_IMAGE_TILED && (image.type != GESSO_IMAGE_SLICED || !has_border);
    *texels = is_stretched ? (gesso_vec2){sprite.rect.width, sprite.rect.height} : (gesso_vec2){0};
    *keeps_aspect = image.preserve_aspect;
    return sprite.texture;
}

static float distance(gesso_vec2 a, gesso_vec2 b)
{
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

void gesso__lint_note_texture_use(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_vec2 corners[4];
    texture_use use = {.node = index, .size = job->size};
    bool keeps_aspect = false;
    if (!node->graphic || !is_judged(job, node) || node->is_in_world || box_area(node->box) < 1.0F) {
        return;
    }
    gesso_texture texture = read_texels(job->ui, node->node, &use.texels, &keeps_aspect);
    if (!texture.id || !gesso_node_corners(job->ui, node->node, corners)) {
        return;
    }
    use.pixels = (gesso_vec2){distance(corners[0], corners[3]), distance(corners[0], corners[1])};
    gesso_vec2 densities = {use.texels.x / use.pixels.x, use.texels.y / use.pixels.y};
    use.density = keeps_aspect ? max_float(densities.x, densities.y) : min_float(densities.x, densities.y);
    // It is likely to go under a canvas that a phone scales up.
    if (job->has_default_sizes && is_loose(job, node)) {
        use.density /= 2;
    }
    map_value *slot = gesso__map_put(&job->texture_uses, &texture, sizeof texture);
    if (slot && !slot->pointer) {
        slot->pointer = gesso__arena_copy(&job->memory, &use, 1, sizeof use);
    }
    texture_use *largest = slot ? slot->pointer : NULL;
    if (gesso__lint_have(job, largest != NULL) && largest && use.density < largest->density) {
        *largest = use;
    }
}

void gesso__lint_oversized_textures(lint_job *job)
{
    const gesso_lint_budgets *budgets = &job->options.budgets;
    bool is_last_view = job->size + 1 == job->options.size_count && job->is_all_on == has_panels(job);
    for (uint32_t i = 1; is_last_view && i < job->nodes.count; i++) {
        gesso_vec2 texels = {0};
        bool keeps_aspect = false;
        gesso_texture texture = read_texels(job->ui, node_at(job, i)->node, &texels, &keeps_aspect);
        const map_value *slot = gesso__map_find(&job->texture_uses, &texture, sizeof texture);
        const texture_use *use = slot ? slot->pointer : NULL;
        if (use && use->node == i && use->density >= budgets->texels_a_pixel &&
            max_float(texels.x, texels.y) >= budgets->smallest_texture) {
            job->size_bit = (uint64_t)1 << use->size;
            gesso__lint_report(job, (lint_cause){i, .property = "sprite"},
                               "%ux%u texels are drawn on at most %ux%u pixels", (unsigned)texels.x, (unsigned)texels.y,
                               (unsigned)(use->pixels.x + 0.5F), (unsigned)(use->pixels.y + 0.5F));
        }
    }
}
