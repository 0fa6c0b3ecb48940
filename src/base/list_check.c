#include "base/list_check.h"

enum { MAX_SIZE = 16384 };

static bool fits(uint32_t first, uint32_t count, uint32_t total)
{
    return (uint64_t)first + count <= total;
}

static bool clip_is_valid(const gesso_draw_list *list, uint32_t index)
{
    const gesso_draw_clip *link = &list->clips[index];
    if (link->parent >= index) {
        return false;
    }
    if (link->kind != GESSO_CLIP_SHAPE) {
        return link->kind == GESSO_CLIP_RECT;
    }
    return fits(link->first_item, link->item_count, list->item_count) && link->shape_clip < list->clip_count &&
           (link->shape_clip == 0 || list->clips[link->shape_clip].kind == GESSO_CLIP_RECT);
}

static bool texture_is_valid(const gesso_draw_texture *texture)
{
    return texture->pixels && texture->width >= 1 && texture->width <= MAX_SIZE && texture->height >= 1 &&
           texture->height <= MAX_SIZE && (uint32_t)texture->format <= GESSO_TEXTURE_ALPHA;
}

static bool has_texture(const gesso_draw_list *list, uint32_t slot)
{
    return slot < list->texture_count && list->textures[slot].pixels;
}

static bool has_material(const gesso_draw_list *list, uint32_t index)
{
    return index < list->material_count && has_texture(list, list->materials[index].face.texture) &&
           has_texture(list, list->materials[index].outline.texture) &&
           has_texture(list, list->materials[index].bump_texture);
}

static bool has_style(const gesso_draw_list *list, const gesso_draw_item *item)
{
    return item->style < list->style_count &&
           !(list->styles[item->style].flags & GESSO_STYLE_BOX && (item->material || item->texture));
}

const char *gesso__check_list(const gesso_draw_list *list)
{
    if (!list) {
        return "the draw list is null; get it from gesso_get_draw_list()";
    }
    if (list->color_space != GESSO_COLOR_SPACE_GAMMA && list->color_space != GESSO_COLOR_SPACE_LINEAR) {
        return "the draw list's color_space is not a gesso_color_space";
    }
    for (uint32_t i = 1; i < list->clip_count; i++) {
        if (!clip_is_valid(list, i)) {
            return "a clip in the draw list has a bad kind, parent, shape_clip or range of items";
        }
    }
    for (uint32_t i = 0; i < list->texture_count; i++) {
        if (list->textures[i].pixels && !texture_is_valid(&list->textures[i])) {
            return "a texture in the draw list has a bad format, or a size outside 1 to 16384";
        }
    }
    return NULL;
}

bool gesso__item_is_valid(const gesso_draw_list *list, const gesso_draw_item *item)
{
    if (!fits(item->first_vertex, item->vertex_count, list->vertex_count) || item->transform >= list->transform_count ||
        !has_texture(list, item->texture) || (item->material != 0 && !has_material(list, item->material)) ||
        (item->clip != 0 && item->clip >= list->clip_count) || (item->style != 0 && !has_style(list, item)) ||
        (item->index_count != 0 && !fits(item->first_index, item->index_count, list->index_count))) {
        return false;
    }
    for (uint32_t i = 0; i < item->index_count; i++) {
        if (list->indices[item->first_index + i] >= item->vertex_count) {
            return false;
        }
    }
    return true;
}

bool gesso__is_same_texture(const gesso_draw_texture *a, const gesso_draw_texture *b)
{
    return a->id == b->id && a->pixels == b->pixels && a->width == b->width && a->height == b->height &&
           a->format == b->format && a->wrap_u == b->wrap_u && a->wrap_v == b->wrap_v && a->filter == b->filter &&
           a->mipmaps == b->mipmaps && a->srgb == b->srgb && a->host_handle == b->host_handle;
}
