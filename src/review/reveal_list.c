// The draw list that shows a revealed node, and the box to crop it to.
#include <gesso/node.h>

#include "review/reveal.h"

// A transparent graphic that only catches the pointer must not widen the box.
static bool leaves_a_mark(const gesso_draw_list *list, const gesso_draw_item *item)
{
    if (item->flags & GESSO_ITEM_HIDDEN) {
        return false;
    }
    for (uint32_t i = 0; i < item->vertex_count; i++) {
        if ((float)list->vertices[item->first_vertex + i].color.a * item->tint.a >= 0.5F) {
            return true;
        }
    }
    return false;
}

gesso_pixel_box gesso_drawn_box(const gesso_draw_list *list)
{
    gesso_pixel_box box = {0};
    for (uint32_t i = 0; i < list->item_count; i++) {
        if (leaves_a_mark(list, &list->items[i])) {
            box = pixels_are_empty(box) ? list->items[i].bounds : pixels_union(box, list->items[i].bounds);
        }
    }
    return box;
}

bool gesso__reveal_is_drawn(const reveal_record *record)
{
    const gesso_draw_list *list = gesso_get_draw_list(record->ui);
    for (uint32_t i = 0; i < list->item_count; i++) {
        if (gesso_node_is_within(record->ui, list->items[i].node, record->node) &&
            leaves_a_mark(list, &list->items[i])) {
            return true;
        }
    }
    return false;
}

void gesso__reveal_list(reveal_record *record, gesso_reveal *reveal)
{
    const gesso_context *ui = record->ui;
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    gesso_draw_item *items = gesso__arena_copy(&record->memory, list->items, list->item_count, sizeof *items);
    if (!items) {
        record->failure = GESSO_ERROR_OUT_OF_MEMORY;
        return;
    }
    uint32_t first = list->item_count;
    for (uint32_t i = 0; i < list->item_count; i++) {
        if (!gesso_node_is_within(ui, items[i].node, record->node)) {
            items[i].flags |= i > first ? GESSO_ITEM_HIDDEN : 0;
        } else if (leaves_a_mark(list, &items[i])) {
            reveal->box = i > first ? pixels_union(reveal->box, items[i].bounds) : items[i].bounds;
            first = i > first ? first : i;
        }
    }
    // A hidden panel often stands in for another, as a tab does, and the two are never seen together.
    for (uint32_t i = 0; i < first && reveal->was_hidden; i++) {
        if (!pixels_contain(items[i].bounds, reveal->box) && !gesso_node_is_within(ui, record->node, items[i].node)) {
            items[i].flags |= GESSO_ITEM_HIDDEN;
        }
    }
    reveal->list = *list;
    reveal->list.items = items;
}
