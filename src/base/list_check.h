// A draw list is public data that a host may build or copy, so renderers check its indices before they follow them.
#ifndef GESSO_BASE_LIST_CHECK_H
#define GESSO_BASE_LIST_CHECK_H

#include <gesso/draw_list.h>

// What is wrong with anything but the items, or null.
const char *gesso__check_list(const gesso_draw_list *list);
bool gesso__item_is_valid(const gesso_draw_list *list, const gesso_draw_item *item);

// Whether a copy of one is a copy of the other, but for the texels of a later version.
bool gesso__is_same_texture(const gesso_draw_texture *a, const gesso_draw_texture *b);

// Whether two links cut by the same items in the same way, so that one mask serves both.
static inline bool same_clip_shape(const gesso_draw_clip *a, const gesso_draw_clip *b)
{
    return a->first_item == b->first_item && a->item_count == b->item_count && a->shape_clip == b->shape_clip &&
           !((a->flags ^ b->flags) & GESSO_CLIP_SOFT);
}

#endif
