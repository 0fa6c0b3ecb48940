#include "view_overlay.h"

#include <math.h>
#include <stdio.h>

enum { OUTLINE_COLOR = 0x00e5ff, ERROR_COLOR = 0xa01828, LABEL_COLOR = 0x101418 };

// A strip along the top (1) or the bottom (0), as high as its text.
static gesso_node add_banner(gesso_context *ui, float side, uint32_t rgb)
{
    gesso_node banner = gesso_node_create(ui, gesso_root(ui), "Banner");
    gesso_node_set_anchors(ui, banner, 0, side, 1, side);
    gesso_node_set_pivot(ui, banner, 0.5F, side);
    gesso_node_set_size_delta(ui, banner, 0, 0);
    gesso_image image = gesso_image_default();
    image.color = gesso_rgb(rgb);
    gesso_image_set(ui, banner, &image);
    gesso_vertical_layout_group column = gesso_vertical_layout_group_default();
    column.padding = (gesso_padding){.left = 9, .right = 9, .top = 6, .bottom = 6};
    gesso_vertical_layout_group_set(ui, banner, &column);
    gesso_content_size_fitter fitter = gesso_content_size_fitter_default();
    fitter.vertical_fit = GESSO_FIT_PREFERRED_SIZE;
    gesso_content_size_fitter_set(ui, banner, &fitter);
    gesso_node_set_active(ui, banner, false);

    gesso_text text = gesso_text_default();
    text.font_size = 11;
    text.literal = true;
    gesso_text_set(ui, gesso_node_create(ui, banner, "Text"), &text);
    return banner;
}

bool create_overlay(overlay *made)
{
    gesso_context *ui = made->ui = gesso_create(NULL);
    if (!ui) {
        return false;
    }
    for (int i = 0; i < 4; i++) {
        made->edges[i] = gesso_node_create(ui, gesso_root(ui), "Edge");
        gesso_node_set_anchors(ui, made->edges[i], 0, 0, 0, 0);
        gesso_node_set_active(ui, made->edges[i], false);
        gesso_image image = gesso_image_default();
        image.color = gesso_rgb(OUTLINE_COLOR);
        gesso_image_set(ui, made->edges[i], &image);
    }
    made->error = add_banner(ui, 1, ERROR_COLOR);
    made->label = add_banner(ui, 0, LABEL_COLOR);

    // Sizes are in typographic points, so the text is as readable on any display.
    gesso_canvas_scaler scaler = gesso_canvas_scaler_default();
    scaler.ui_scale_mode = GESSO_UI_SCALE_CONSTANT_PHYSICAL_SIZE;
    scaler.physical_unit = GESSO_UNIT_POINTS;
    gesso_canvas_scaler_set(ui, gesso_root(ui), &scaler);
    return gesso_error(ui)[0] == 0;
}

static void show_banner(gesso_context *ui, gesso_node banner, const char *text)
{
    gesso_node_set_active(ui, banner, text != NULL);
    gesso_node_set_literal_text(ui, gesso_node_child(ui, banner, 0), text ? text : "");
}

void show_error(const overlay *shown, const char *message)
{
    show_banner(shown->ui, shown->error, message);
}

gesso_node node_at_point(gesso_context *screen, gesso_vec2 point)
{
    const gesso_draw_list *list = gesso_get_draw_list(screen);
    int32_t x = (int32_t)floorf(point.x);
    int32_t y = (int32_t)floorf((float)list->height - point.y);
    for (uint32_t i = list->item_count; i-- > 0;) {
        const gesso_draw_item *item = &list->items[i];
        bool is_near =
            x >= item->bounds.left && x < item->bounds.right && y >= item->bounds.top && y < item->bounds.bottom;
        if (is_near && !(item->flags & GESSO_ITEM_HIDDEN) && gesso_node_contains(screen, item->node, point)) {
            return item->node;
        }
    }
    return gesso_hit_test(screen, point.x, point.y);
}

// The ends are in pixels.
static void place_edge(gesso_context *ui, gesso_node edge, gesso_vec2 from, gesso_vec2 to)
{
    const float degrees_a_radian = 57.29578F;
    float scale = gesso_node_scale_factor(ui, gesso_root(ui));
    float thickness = roundf(1.5F * scale);
    gesso_node_set_position(ui, edge, (from.x + to.x) / 2 / scale, (from.y + to.y) / 2 / scale);
    gesso_node_set_size(ui, edge, (hypotf(to.x - from.x, to.y - from.y) + thickness) / scale, thickness / scale);
    gesso_node_set_rotation(ui, edge, atan2f(to.y - from.y, to.x - from.x) * degrees_a_radian);
}

static void show_label(const overlay *shown, gesso_context *screen, gesso_node node, const char *path)
{
    gesso_rect rect = gesso_node_rect(screen, node);
    gesso_source source = gesso_node_source(screen, node);
    char place[4096] = "";
    if (source.file) {
        snprintf(place, sizeof place, "%s:%u", source.file, (unsigned)source.line);
    }
    char text[3 * sizeof place];
    snprintf(text, sizeof text, "%s\n%g x %g    %s", path, (double)rect.width, (double)rect.height, place);
    show_banner(shown->ui, shown->label, text);
}

void show_outline(const overlay *shown, gesso_context *screen, gesso_node node, const char *path)
{
    gesso_vec2 corners[4];
    bool has_corners = node.id && gesso_node_corners(screen, node, corners);
    gesso_settle(shown->ui);
    for (int i = 0; i < 4; i++) {
        gesso_node_set_active(shown->ui, shown->edges[i], has_corners);
        if (has_corners) {
            place_edge(shown->ui, shown->edges[i], corners[i], corners[(i + 1) % 4]);
        }
    }
    if (node.id) {
        show_label(shown, screen, node, path);
    } else {
        show_banner(shown->ui, shown->label, NULL);
    }
}
