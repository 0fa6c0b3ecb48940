#include "graphic/outline.h"

gesso_sprite_info gesso_sprite_info_default(void)
{
    return (gesso_sprite_info){
        .marker = MARKER_OF(gesso_sprite_info), .rect = {0, 0, -1, -1}, .pivot = {0.5F, 0.5F}, .pixels_per_unit = 100};
}

static bool edges_are_finite(gesso_edges edges)
{
    return box_is_finite((gesso_box){edges.left, edges.bottom, edges.right, edges.top});
}

static bool outline_is_sound(const gesso_sprite_info *info)
{
    if (info->index_count % 3 != 0 || (info->vertex_count && !info->vertices) ||
        (info->index_count && !info->indices)) {
        return false;
    }
    bool sound = true;
    for (uint32_t i = 0; i < info->vertex_count; i++) {
        sound &= is_finite(info->vertices[i].x) && is_finite(info->vertices[i].y);
    }
    for (uint32_t i = 0; i < info->index_count; i++) {
        sound &= info->indices[i] < info->vertex_count;
    }
    return sound;
}

static const char *fault_of(const gesso_context *ui, const gesso_sprite_info *info)
{
    if (!find_asset(&ui->assets->textures, info->texture.id)) {
        return "a sprite needs a texture that exists";
    }
    if (!box_is_finite(box_of_rect(info->rect)) || !edges_are_finite(info->border) ||
        !edges_are_finite(info->padding) || !is_finite(info->pivot.x) || !is_finite(info->pivot.y)) {
        return "a sprite's rect, border, padding and pivot must be finite";
    }
    if (!(info->pixels_per_unit > 0 && is_finite(info->pixels_per_unit))) {
        return "a sprite's pixels_per_unit must be above 0";
    }
    if ((uint32_t)info->mesh_type > GESSO_SPRITE_MESH_FULL_RECT) {
        return "a sprite's mesh_type must be a gesso_sprite_mesh_type";
    }
    return outline_is_sound(info)
               ? NULL
               : "a sprite's outline must be finite vertices, and three numbers of them for each triangle";
}

static void free_outline(gesso_context *ui, const gesso_sprite_info *info)
{
    gesso__free(&ui->allocator, info->vertices);
    gesso__free(&ui->allocator, info->indices);
}

gesso_sprite gesso_sprite_create(gesso_context *ui, const gesso_sprite_info *info)
{
    if (!info || info->marker != MARKER_OF(gesso_sprite_info)) {
        gesso__fail_unmarked(ui, "sprite_info");
        return (gesso_sprite){0};
    }
    const char *fault = fault_of(ui, info);
    if (fault) {
        gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, fault);
        return (gesso_sprite){0};
    }
    gesso_sprite_info kept = *info;
    kept.vertices = info->vertex_count
                        ? gesso__copy(&ui->allocator, info->vertices, info->vertex_count, sizeof *info->vertices)
                        : NULL;
    kept.indices =
        info->index_count ? gesso__copy(&ui->allocator, info->indices, info->index_count, sizeof *info->indices) : NULL;
    sprite_asset *sprite = NULL;
    if (!kept.vertices == !info->vertex_count && !kept.indices == !info->index_count) {
        sprite = gesso__asset_create(ui, &ui->assets->sprites, info->name);
    } else {
        gesso__out_of_memory(ui);
    }
    if (!sprite) {
        free_outline(ui, &kept);
        return (gesso_sprite){0};
    }
    const texture_asset *texture = find_asset(&ui->assets->textures, info->texture.id);
    sprite->texture_size = (gesso_vec2){(float)texture->info.width, (float)texture->info.height};
    if (kept.rect.width < 0 || kept.rect.height < 0) {
        kept.rect = (gesso_rect){0, 0, sprite->texture_size.x, sprite->texture_size.y};
    }
    kept.name = name_text(&ui->names, sprite->head.name);
    sprite->info = kept;
    return (gesso_sprite){sprite->head.id};
}

gesso_result gesso_sprite_destroy(gesso_context *ui, gesso_sprite sprite)
{
    sprite_asset *found = find_asset(&ui->assets->sprites, sprite.id);
    if (!found) {
        return gesso_fail(ui, GESSO_ERROR_NOT_FOUND, "the sprite has been destroyed, or its handle is zero");
    }
    free_outline(ui, &found->info);
    gesso__free_outlines(ui, found);
    gesso__asset_destroy(ui, &ui->assets->sprites, &found->head);
    // Nothing records who uses a sprite, and any user's size and mesh may change.
    ui->everything_stale = true;
    ui->frame_due = true;
    return GESSO_OK;
}

gesso_result gesso_sprite_get(const gesso_context *ui, gesso_sprite sprite, gesso_sprite_info *info)
{
    const sprite_asset *found = find_sprite(ui, sprite);
    *info = found ? found->info : gesso_sprite_info_default();
    return found ? GESSO_OK : GESSO_ERROR_NOT_FOUND;
}

gesso_sprite gesso_sprite_find(const gesso_context *ui, const char *name)
{
    return (gesso_sprite){gesso__asset_named(ui, &ui->assets->sprites, name)};
}

gesso_box gesso__sprite_uv(const sprite_asset *sprite, gesso_edges inset)
{
    gesso_box texels = box_inset(box_of_rect(sprite->info.rect), inset);
    gesso_vec2 size = sprite->texture_size;
    return (gesso_box){texels.min_x / size.x, texels.min_y / size.y, texels.max_x / size.x, texels.max_y / size.y};
}

gesso_box gesso__sprite_box(const gesso_sprite_info *sprite, gesso_rect rect)
{
    gesso_edges padding = sprite->padding;
    float across = rect.width / max_float(round_even(sprite->rect.width), 1);
    float down = rect.height / max_float(round_even(sprite->rect.height), 1);
    return box_inset(box_of_rect(rect), (gesso_edges){padding.left * across, padding.bottom * down,
                                                      padding.right * across, padding.top * down});
}
