#include "review/hidden.h"

#include <gesso/canvas.h>
#include <gesso/clip.h>
#include <gesso/context.h>
#include <gesso/node.h>
#include <gesso/reveal.h>
#include <gesso/transform.h>
#include <gesso/widget.h>

#include "base/map.h"

#include <string.h>

// Less than this rounds to no pixel, or to a byte of 0.
#define NEXT_TO_NOTHING 0.002F

bool gesso__read_property(gesso_context *ui, gesso_node node, const gesso_component_type *type, const char *name,
                          gesso_value *value)
{
    for (int32_t i = 0; i < type->property_count; i++) {
        if (strcmp(type->properties[i].name, name) == 0) {
            uint64_t values[64];
            bool found = gesso_component_get(ui, node, type, 0, values) == GESSO_OK;
            *value = found ? gesso_property_read(&type->properties[i], values) : *value;
            return found;
        }
    }
    return false;
}

bool gesso__has_enabled(gesso_context *ui, gesso_node node, const gesso_component_type *type)
{
    gesso_value enabled = {0};
    return gesso_component_count(ui, node, type) > 0 &&
           (!gesso__read_property(ui, node, type, "enabled", &enabled) || enabled.integer);
}

const gesso_component_type *gesso__clip_type(gesso_context *ui, gesso_node node)
{
    const gesso_component_type *types[] = {gesso_rect_mask_2d_type(), gesso_mask_type(), gesso_soft_clip_type(),
                                           gesso_texture_mask_type()};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (gesso__has_enabled(ui, node, types[i])) {
            return types[i];
        }
    }
    return NULL;
}

const gesso_component_type *gesso__graphic_type(gesso_context *ui, gesso_node node)
{
    const gesso_component_type *type = gesso_node_component_at(ui, node, 0);
    for (int32_t i = 1; type && !type->build_mesh; i++) {
        type = gesso_node_component_at(ui, node, i);
    }
    return type;
}

const gesso_component_type *gesso__group_type(gesso_context *ui, gesso_node node)
{
    const gesso_component_type *type = gesso_node_component_at(ui, node, 0);
    for (int32_t i = 1; type && !type->arrange; i++) {
        type = gesso_node_component_at(ui, node, i);
    }
    return type;
}

bool gesso__is_hidden_by(gesso_context *ui, gesso_node node, int32_t reason)
{
    gesso_canvas_group group;
    gesso_transform transform;
    switch (reason) {
    case GESSO_HIDDEN_INACTIVE:
        return !gesso_node_active_self(ui, node);
    case GESSO_HIDDEN_CANVAS_DISABLED:
        return gesso_component_count(ui, node, gesso_canvas_type()) > 0 &&
               !gesso__has_enabled(ui, node, gesso_canvas_type());
    case GESSO_HIDDEN_TRANSPARENT:
        return gesso__has_enabled(ui, node, gesso_canvas_group_type()) &&
               gesso_canvas_group_get(ui, node, &group) == GESSO_OK && group.alpha < NEXT_TO_NOTHING;
    default:
        // A world-space canvas is scaled to a thousandth or so as a matter of course.
        return gesso_transform_get(ui, node, &transform) == GESSO_OK &&
               (transform.scale.x == 0 || transform.scale.y == 0);
    }
}

int32_t gesso__hidden_reason(gesso_context *ui, gesso_node node)
{
    for (int32_t reason = 0; reason <= GESSO_HIDDEN_ZERO_SCALE; reason++) {
        if (gesso__is_hidden_by(ui, node, reason)) {
            return reason;
        }
    }
    return NOT_HIDDEN;
}

const char *gesso_hidden_reason_name(int32_t reason)
{
    static const char *const NAMES[] = {"inactive", "canvas disabled", "transparent", "zero scale", "out of view"};
    return reason >= 0 && reason < (int32_t)COUNT_OF(NAMES) ? NAMES[reason] : NULL;
}

const char *gesso__auto_hiding(gesso_context *ui, gesso_node node, gesso_node *view)
{
    *view = gesso_component_count(ui, node, gesso_scrollbar_type()) > 0 ? node : (gesso_node){0};
    for (; view->id; *view = gesso_node_parent(ui, *view)) {
        gesso_scroll_rect scroll;
        if (gesso_scroll_rect_get(ui, *view, &scroll) != GESSO_OK) {
            continue;
        }
        if (scroll.horizontal_scrollbar.id == node.id && scroll.horizontal_scrollbar_visibility) {
            return "horizontal_scrollbar_visibility";
        }
        if (scroll.vertical_scrollbar.id == node.id && scroll.vertical_scrollbar_visibility) {
            return "vertical_scrollbar_visibility";
        }
    }
    return NULL;
}

static bool would_draw(gesso_context *ui, gesso_node node)
{
    const gesso_component_type *type = gesso__graphic_type(ui, node);
    gesso_value value = {0};
    if (!type || !gesso__has_enabled(ui, node, type)) {
        return false;
    }
    if (gesso__read_property(ui, node, type, "text", &value) && value.type == GESSO_PROPERTY_STRING &&
        (!value.text || !value.text[strspn(value.text, " \t\r\n")])) {
        return false;
    }
    if (gesso__has_enabled(ui, node, gesso_mask_type()) &&
        gesso__read_property(ui, node, gesso_mask_type(), "show_mask_graphic", &value) && !value.integer) {
        return false;
    }
    if (gesso__read_property(ui, node, type, "border.width", &value) && value.numbers[0] > 0) {
        return true; // A box needs no fill.
    }
    return !gesso__read_property(ui, node, type, "color", &value) || value.numbers[3] >= NEXT_TO_NOTHING;
}

uint32_t gesso__count_graphics(gesso_context *ui, gesso_node node)
{
    uint32_t count = would_draw(ui, node);
    for (int32_t i = 0; i < gesso_node_child_count(ui, node); i++) {
        gesso_node child = gesso_node_child(ui, node, i);
        count += gesso__hidden_reason(ui, child) == NOT_HIDDEN ? gesso__count_graphics(ui, child) : 0;
    }
    return count;
}

bool gesso__is_top_level(gesso_context *ui, gesso_node node)
{
    gesso_node parent = gesso_node_parent(ui, node);
    return node.id != gesso_root(ui).id && (parent.id == gesso_root(ui).id || parent.id == gesso_world(ui).id);
}

gesso_box gesso__screen_box(gesso_context *ui, gesso_node node)
{
    gesso_vec2 corners[4];
    gesso_box box = BOX_EMPTY;
    bool is_seen = gesso_node_corners(ui, node, corners);
    for (size_t i = 0; i < COUNT_OF(corners) && is_seen; i++) {
        box = box_with_point(box, corners[i].x, corners[i].y);
    }
    return box;
}

gesso_box gesso__whole_screen(gesso_context *ui)
{
    gesso_screen screen = gesso_screen_get(ui);
    return (gesso_box){0, 0, (float)screen.width, (float)screen.height};
}

typedef struct panel_search {
    gesso_context *ui;
    bool nested, out_of_memory;
    hash_map seen; // The nodes that are drawn, and their ancestors.
    ARRAY(gesso_hidden_panel) found;
} panel_search;

static bool mark_seen(panel_search *search)
{
    const gesso_draw_list *list = gesso_get_draw_list(search->ui);
    for (uint32_t i = 0; i < list->item_count; i++) {
        gesso_node node = list->items[i].node;
        for (; node.id && !gesso__map_find(&search->seen, &node, sizeof node);
             node = gesso_node_parent(search->ui, node)) {
            if (!gesso__map_put(&search->seen, &node, sizeof node)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_out_of_view(panel_search *search, gesso_node node)
{
    gesso_context *ui = search->ui;
    if (node.id == gesso_root(ui).id || gesso__map_find(&search->seen, &node, sizeof node)) {
        return false;
    }
    return gesso_node_parent(ui, node).id == gesso_root(ui).id ||
           !boxes_overlap(gesso__screen_box(ui, node), gesso__whole_screen(ui));
}

// `is_placed` says that where a child lies tells whether it is meant to be seen: no clip, layout group or hidden panel
// is above it.
static void search_below(panel_search *search, gesso_node parent, bool is_placed, bool in_canvas)
{
    gesso_context *ui = search->ui;
    for (int32_t i = 0; i < gesso_node_child_count(ui, parent) && !search->out_of_memory; i++) {
        gesso_node node = gesso_node_child(ui, parent, i);
        bool has_canvas = in_canvas || gesso_component_count(ui, node, gesso_canvas_type()) > 0;
        int32_t reason = gesso__hidden_reason(ui, node);
        if (reason == NOT_HIDDEN && is_placed && has_canvas && is_out_of_view(search, node)) {
            reason = GESSO_HIDDEN_OUT_OF_VIEW;
        }
        gesso_node view;
        uint32_t count =
            reason == NOT_HIDDEN || gesso__auto_hiding(ui, node, &view) ? 0 : gesso__count_graphics(ui, node);
        if (count > 0 &&
            !ARRAY_PUSH(gesso_context_allocator(ui), search->found, (gesso_hidden_panel){node, reason, count})) {
            search->out_of_memory = true;
        }
        if (count == 0 || search->nested) {
            bool holds_rows = gesso__clip_type(ui, node) || gesso__has_enabled(ui, node, gesso_scroll_rect_type()) ||
                              gesso__group_type(ui, node);
            search_below(search, node, is_placed && reason == NOT_HIDDEN && !holds_rows, has_canvas);
        }
    }
}

gesso_result gesso_find_hidden_panels(gesso_context *ui, bool nested, gesso_hidden_panels *panels)
{
    *panels = (gesso_hidden_panels){0};
    gesso_result result = gesso_update(ui, 0);
    if (result != GESSO_OK) {
        return result;
    }
    arena memory = {.allocator = gesso_context_allocator(ui)};
    panel_search search = {.ui = ui, .nested = nested, .seen = {.memory = &memory}};
    search.out_of_memory = !mark_seen(&search);
    search_below(&search, gesso_world(ui), true, false);
    gesso__arena_free(&memory);
    *panels = (gesso_hidden_panels){search.found.items, search.found.count};
    if (search.out_of_memory) {
        gesso_hidden_panels_free(ui, panels);
        return gesso_fail(ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
    }
    return GESSO_OK;
}

void gesso_hidden_panels_free(gesso_context *ui, gesso_hidden_panels *panels)
{
    gesso__free(gesso_context_allocator(ui), panels->items);
    *panels = (gesso_hidden_panels){0};
}
