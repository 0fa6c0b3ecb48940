// The default skin's scrollbars, scroll rects and dropdowns.
#include "widget/skin/parts.h"

enum { BAR_BREADTH = 12, HANDLE_MARGIN = 2 };

// A bar that belongs to a scroll rect is left out of navigation: the selection scrolls that by itself.
static void make_scrollbar(skin_job *job, gesso_node node, gesso_scrollbar *bar)
{
    bool stands_alone = bar->control.navigation.mode != GESSO_NAVIGATION_NONE;
    float radius = sized(job, BAR_BREADTH) / 2;
    gesso_color track = job->theme.field_color;
    track.a = stands_alone ? track.a : 0;
    gesso__skin_surface(job, node, SHAPE_PILL, track, radius / PILL_RADIUS);
    // The handle overhangs its anchors, so that it can still be grabbed in a very long list.
    bool upright = bar->direction >= GESSO_BOTTOM_TO_TOP;
    float along = 2 * radius;
    gesso_node area = gesso__skin_part(job, node, "Handle Area",
                                       upright ? inset_by(HANDLE_MARGIN, HANDLE_MARGIN + along)
                                               : inset_by(HANDLE_MARGIN + along, HANDLE_MARGIN));
    bar->handle_rect = gesso__skin_part(job, area, "Handle", upright ? inset_by(0, -along) : inset_by(-along, 0));
    gesso__skin_surface(job, bar->handle_rect, SHAPE_PILL, job->theme.border_color,
                        max_float(radius - HANDLE_MARGIN, 1) / PILL_RADIUS);
    gesso__skin_control(job, node, &bar->control, bar->handle_rect, stands_alone ? node : (gesso_node){0}, SHAPE_RING);
    SKIN_STEP(job, gesso_scrollbar_set(job->ui, node, bar));
}

void gesso__skin_scrollbar(skin_job *job, gesso_node node)
{
    gesso_scrollbar bar;
    gesso_scrollbar_get(job->ui, node, &bar);
    bool upright = bar.direction >= GESSO_BOTTOM_TO_TOP;
    gesso__skin_size(job, node, sized(job, upright ? BAR_BREADTH : 220), sized(job, upright ? 220 : BAR_BREADTH));
    make_scrollbar(job, node, &bar);
}

static gesso_node add_bar(skin_job *job, gesso_node parent, bool upright)
{
    float breadth = sized(job, BAR_BREADTH);
    gesso_node node = gesso__skin_part(job, parent, upright ? "Scrollbar" : "Horizontal Scrollbar",
                                       upright ? (skin_place){{1, 0, 1, 1}, {-breadth, 0, 0, 0}}
                                               : (skin_place){{0, 0, 1, 0}, {0, 0, 0, breadth}});
    // Where both bars show, these pivots leave the lower right corner free.
    SKIN_STEP(job, gesso_node_set_pivot(job->ui, node, upright ? 1 : 0, upright ? 1 : 0));
    SKIN_STEP(job, gesso_node_set_position(job->ui, node, 0, 0));
    gesso_scrollbar bar = gesso_scrollbar_default();
    bar.direction = upright ? GESSO_BOTTOM_TO_TOP : GESSO_LEFT_TO_RIGHT;
    bar.value = upright ? 1 : 0;
    bar.control.navigation.mode = GESSO_NAVIGATION_NONE;
    make_scrollbar(job, node, &bar);
    return node;
}

// Gives the node a scroll rect with its viewport, content and bars.
static gesso_scroll_rect add_scrolling(skin_job *job, gesso_node node)
{
    gesso_context *ui = job->ui;
    gesso_scroll_rect scroll;
    if (gesso_scroll_rect_get(ui, node, &scroll) != GESSO_OK) {
        scroll.horizontal = false;
    }
    scroll.viewport = gesso__skin_part(job, node, "Viewport", inset_by(0, 0));
    SKIN_STEP(job, gesso_node_set_pivot(ui, scroll.viewport, 0, 1));
    gesso__skin_surface(job, scroll.viewport, SHAPE_BOX, (gesso_color){0}, 1);
    gesso_rect_mask_2d mask = gesso_rect_mask_2d_default();
    SKIN_STEP(job, gesso_rect_mask_2d_set(ui, scroll.viewport, &mask));
    skin_place top_left = {.anchors = {0, scroll.vertical ? 1 : 0, scroll.horizontal ? 0 : 1, 1}};
    scroll.content = gesso__skin_part(job, scroll.viewport, "Content", top_left);
    SKIN_STEP(job, gesso_node_set_pivot(ui, scroll.content, 0, 1));
    scroll.vertical_scrollbar = scroll.vertical ? add_bar(job, node, true) : (gesso_node){0};
    scroll.horizontal_scrollbar = scroll.horizontal ? add_bar(job, node, false) : (gesso_node){0};
    scroll.vertical_scrollbar_visibility = GESSO_SCROLLBAR_AUTO_HIDE_AND_EXPAND_VIEWPORT;
    scroll.horizontal_scrollbar_visibility = GESSO_SCROLLBAR_AUTO_HIDE_AND_EXPAND_VIEWPORT;
    scroll.movement_type = GESSO_MOVEMENT_CLAMPED;
    scroll.scroll_sensitivity = sized(job, 48);
    SKIN_STEP(job, gesso_scroll_rect_set(ui, node, &scroll));
    return scroll;
}

void gesso__skin_scroll_rect(skin_job *job, gesso_node node)
{
    gesso__skin_size(job, node, sized(job, 320), sized(job, 240));
    gesso_scroll_rect scroll = add_scrolling(job, node);
    scroll.hand_off = true;
    scroll.follow_selection = GESSO_FOLLOW_GLIDE;
    SKIN_STEP(job, gesso_scroll_rect_set(job->ui, node, &scroll));
    // The padding keeps the focus rings of the rows inside the mask.
    gesso__skin_line(job, scroll.content, scroll.vertical ? GESSO_AXIS_Y : GESSO_AXIS_X, 2 * RING_GAP, sized(job, 8));
    gesso_content_size_fitter fitter = gesso_content_size_fitter_default();
    fitter.horizontal_fit = scroll.horizontal ? GESSO_FIT_PREFERRED_SIZE : GESSO_FIT_UNCONSTRAINED;
    fitter.vertical_fit = scroll.vertical ? GESSO_FIT_PREFERRED_SIZE : GESSO_FIT_UNCONSTRAINED;
    SKIN_STEP(job, gesso_content_size_fitter_set(job->ui, scroll.content, &fitter));
}

// An option's picture and text, as the caption or in the item. The dropdown enables the picture when there is one.
// Room is kept for it only if the options have pictures by now.
static void add_option_parts(skin_job *job, gesso_node parent, gesso_options options, float left, gesso_node *image,
                             gesso_node *text)
{
    bool has_pictures = false;
    for (int32_t i = 0; i < options.count; i++) {
        has_pictures |= options.items[i].image.id != 0;
    }
    gesso_node row = gesso__skin_part(job, parent, "Option", (skin_place){{0, 0, 1, 1}, {left, 0, -sized(job, 36), 0}});
    float side = sized(job, 24);
    *image = gesso__skin_part(job, row, "Image",
                              has_pictures ? square_at(0, side / 2, side) : square_at(1, -side / 2, side));
    gesso_image picture = gesso_image_default();
    picture.enabled = false;
    picture.raycast_target = false;
    picture.preserve_aspect = true;
    SKIN_STEP(job, gesso_image_set(job->ui, *image, &picture));
    *text = gesso__skin_part(job, row, "Label",
                             (skin_place){{0, 0, 1, 1}, {has_pictures ? side + sized(job, 8) : 0, 0, 0, 0}});
    gesso__skin_text(job, *text, "", job->theme.text_color, GESSO_HORIZONTAL_LEFT);
}

static void add_item(skin_job *job, gesso_node content, gesso_dropdown *dropdown)
{
    float height = 2 * sized(job, 18);
    SKIN_STEP(job, gesso_node_set_size_delta(job->ui, content, 0, height));
    gesso_node item =
        gesso__skin_part(job, content, "Item", (skin_place){{0, 0.5F, 1, 0.5F}, {0, -height / 2, 0, height / 2}});
    gesso__skin_surface(job, item, SHAPE_BOX, job->theme.border_color, 0.5F);
    add_option_parts(job, item, dropdown->options, sized(job, 12) - 4, &dropdown->item_image, &dropdown->item_text);
    gesso_toggle toggle = gesso_toggle_default();
    toggle.graphic = gesso__skin_picture(job, item, "Check", square_at(1, -sized(job, 16), sized(job, 20)), SHAPE_TICK,
                                         job->theme.focus_color);
    // Hovering an item selects it, so only the selection shows.
    gesso_color_block *colors = &toggle.control.colors;
    colors->normal_color = colors->highlighted_color = colors->disabled_color = (gesso_color){1, 1, 1, 0};
    colors->selected_color = (gesso_color){1, 1, 1, 0.85F};
    colors->pressed_color = (gesso_color){1, 1, 1, 0.6F};
    colors->fade_duration = 0;
    SKIN_STEP(job, gesso_toggle_set(job->ui, item, &toggle));
}

static void add_template(skin_job *job, gesso_node node, gesso_dropdown *dropdown)
{
    gesso_context *ui = job->ui;
    gesso_node list = gesso__skin_part(job, node, "Template", (skin_place){{0, 0, 1, 0}, {0, -sized(job, 242), 0, 0}});
    SKIN_STEP(job, gesso_node_set_pivot(ui, list, 0.5F, 1));
    SKIN_STEP(job, gesso_node_set_position(ui, list, 0, -6));
    SKIN_STEP(job, gesso_node_set_active(ui, list, false));
    gesso__skin_picture(job, list, "Shadow", inset_by(-SHADOW_REACH, -SHADOW_REACH), SHAPE_SHADOW,
                        (gesso_color){0, 0, 0, 0.6F});
    gesso__skin_surface(job, gesso__skin_part(job, list, "Background", inset_by(0, 0)), SHAPE_BOX,
                        job->theme.field_color, 1);
    gesso__skin_picture(job, list, "Border", inset_by(0, 0), SHAPE_BORDER, job->theme.border_color);
    add_item(job, add_scrolling(job, gesso__skin_part(job, list, "Scroll", inset_by(4, 4))).content, dropdown);
    dropdown->list_template = list;
}

void gesso__skin_dropdown(skin_job *job, gesso_node node)
{
    gesso_dropdown dropdown;
    gesso_dropdown_get(job->ui, node, &dropdown);
    gesso__skin_size(job, node, sized(job, 260), sized(job, 40));
    gesso__skin_surface(job, node, SHAPE_BOX, job->theme.control_color, 1);
    add_option_parts(job, node, dropdown.options, sized(job, 12), &dropdown.caption_image, &dropdown.caption_text);
    if (*job->text) {
        dropdown.placeholder =
            gesso__skin_part(job, gesso_node_parent(job->ui, dropdown.caption_text), "Placeholder", inset_by(0, 0));
        gesso__skin_text(job, dropdown.placeholder, job->text, job->theme.faint_text_color, GESSO_HORIZONTAL_LEFT);
    }
    gesso__skin_picture(job, node, "Arrow", square_at(1, -sized(job, 20), 2 * sized(job, 12)), SHAPE_CHEVRON,
                        job->theme.text_color);
    gesso__skin_control(job, node, &dropdown.control, node, node, SHAPE_RING);
    add_template(job, node, &dropdown);
    SKIN_STEP(job, gesso_dropdown_set(job->ui, node, &dropdown));
}
