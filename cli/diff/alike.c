// Finding that two draw lists give the same picture without drawing it, as those of most panels do.
#include "review.h"
#include "terminal.h"

#include <string.h>

static bool same_bytes(const void *a, const void *b, size_t size)
{
    return size == 0 || memcmp(a, b, size) == 0;
}

static bool same_texels(const gesso_draw_texture *a, const gesso_draw_texture *b)
{
    size_t size = (size_t)a->width * (size_t)a->height * (a->format == GESSO_TEXTURE_ALPHA ? 1 : 4);
    return a->width == b->width && a->height == b->height && a->format == b->format && a->wrap_u == b->wrap_u &&
           a->wrap_v == b->wrap_v && a->filter == b->filter && a->mipmaps == b->mipmaps && a->srgb == b->srgb &&
           same_bytes(a->pixels, b->pixels, size);
}

typedef struct list_pair {
    const gesso_draw_list *old, *new;
    texture_verdict *verdicts;
} list_pair;

static bool same_texture(const list_pair *lists, uint32_t old_slot, uint32_t new_slot)
{
    const gesso_draw_texture *old = &lists->old->textures[old_slot];
    const gesso_draw_texture *new = &lists->new->textures[new_slot];
    const uint32_t subject[] = {old_slot + 1, old->id, old->version, new->id, new->version};
    texture_verdict *verdict = &lists->verdicts[new_slot];
    if (memcmp(verdict->subject, subject, sizeof subject) != 0) {
        memcpy(verdict->subject, subject, sizeof subject);
        verdict->same = same_texels(old, new);
    }
    return verdict->same;
}

static bool same_material(const list_pair *lists, uint32_t old_index, uint32_t new_index)
{
    if (!old_index || !new_index) {
        return old_index == new_index;
    }
    const gesso_draw_material *paint = &lists->new->materials[new_index];
    return same_bytes(&lists->old->materials[old_index], paint, sizeof *paint) &&
           same_texture(lists, paint->face.texture, paint->face.texture) &&
           same_texture(lists, paint->outline.texture, paint->outline.texture) &&
           same_texture(lists, paint->bump_texture, paint->bump_texture);
}

static bool same_style(const list_pair *lists, uint32_t old_index, uint32_t new_index)
{
    if (!old_index || !new_index) {
        return old_index == new_index;
    }
    return same_bytes(&lists->old->styles[old_index], &lists->new->styles[new_index], sizeof(gesso_draw_style));
}

// Without what is compared by its content, and what has no bearing on the picture.
static gesso_draw_item bare_item(gesso_draw_item item)
{
    item.node.id = 0;
    item.first_vertex = item.first_index = item.texture = item.material = item.style = 0;
    item.flags &= ~(uint32_t)(GESSO_ITEM_NEW_GEOMETRY | GESSO_ITEM_CHANGED);
    return item;
}

static bool same_item(const list_pair *lists, const gesso_draw_item *old, const gesso_draw_item *new)
{
    const gesso_draw_item bare[SIDES] = {bare_item(*old), bare_item(*new)};
    return same_bytes(&bare[OLD], &bare[NEW], sizeof *new) &&
           same_bytes(&lists->old->vertices[old->first_vertex], &lists->new->vertices[new->first_vertex],
                      new->vertex_count * sizeof(gesso_vertex)) &&
           (new->index_count == 0 ||
            same_bytes(&lists->old->indices[old->first_index], &lists->new->indices[new->first_index],
                       new->index_count * sizeof(uint32_t))) &&
           same_texture(lists, old->texture, new->texture) && same_material(lists, old->material, new->material) &&
           same_style(lists, old->style, new->style);
}

bool surely_look_alike(review *work, const gesso_draw_list *old, const gesso_draw_list *new)
{
    if (!old || !new || old->width != new->width || old->height != new->height ||
        old->color_space != new->color_space || old->item_count != new->item_count ||
        old->transform_count != new->transform_count || old->clip_count != new->clip_count ||
        !same_bytes(old->transforms, new->transforms, new->transform_count * sizeof(gesso_mat4)) ||
        !same_bytes(old->clips, new->clips, new->clip_count * sizeof(gesso_draw_clip))) {
        return false;
    }
    while (work->verdict_count < new->texture_count) {
        work->verdicts = need_room_for_one(work->verdicts, work->verdict_count, sizeof *work->verdicts);
        work->verdicts[work->verdict_count++] = (texture_verdict){0};
    }
    const list_pair lists = {old, new, work->verdicts};
    bool same = true;
    for (uint32_t i = 0; same && i < new->item_count; i++) {
        same = same_item(&lists, &old->items[i], &new->items[i]);
    }
    return same;
}
