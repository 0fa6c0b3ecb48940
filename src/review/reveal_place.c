// Giving a revealed node a size, and a place where it can be seen.
#include <gesso/canvas.h>
#include <gesso/clip.h>
#include <gesso/context.h>
#include <gesso/layout.h>
#include <gesso/node.h>
#include <gesso/widget.h>

#include "review/reveal.h"

// In pixels: what sticks out by less than this is not cut off.
#define SLACK 1.0F

// For a node that asks for nothing: about a row of a list, or a window if it holds a list itself.
static const float ROW_SIZE[2] = {480, 100};
static const float WINDOW_SIZE[2] = {640, 480};

// A sliced image asks for its borders, which is no size to show it at.
static const float LEAST_OFFER[2] = {100, 24};

static float on_axis(gesso_vec2 vector, int32_t axis)
{
    return axis == GESSO_AXIS_X ? vector.x : vector.y;
}

static gesso_vec2 size_of(gesso_context *ui, gesso_node node)
{
    gesso_rect rect = gesso_node_rect(ui, node);
    return (gesso_vec2){rect.width, rect.height};
}

static bool is_stretched(gesso_context *ui, gesso_node node, int32_t axis)
{
    gesso_transform transform;
    return gesso_transform_get(ui, node, &transform) == GESSO_OK &&
           on_axis(transform.anchor_min, axis) != on_axis(transform.anchor_max, axis);
}

// A node with no size may be just a point to hang others from.
static bool lacks_size(gesso_context *ui, gesso_node node, int32_t axis)
{
    if (on_axis(size_of(ui, node), axis) > 0) {
        return false;
    }
    bool matters = gesso__graphic_type(ui, node) || gesso__clip_type(ui, node);
    for (int32_t i = 0; i < gesso_node_child_count(ui, node) && !matters; i++) {
        gesso_node child = gesso_node_child(ui, node, i);
        matters = (is_stretched(ui, child, axis) || on_axis(size_of(ui, child), axis) <= 0) &&
                  gesso__hidden_reason(ui, child) == NOT_HIDDEN && gesso__count_graphics(ui, child) > 0;
    }
    return matters;
}

// What was driven keeps its last values.
static void stop_drivers(reveal_record *record, gesso_node node)
{
    gesso_node parent = gesso_node_parent(record->ui, node);
    const gesso_component_type *group = gesso__group_type(record->ui, parent);
    if (group) {
        gesso__reveal_set(record, parent, gesso_content_size_fitter_type(), "enabled", 0);
        gesso__reveal_set(record, parent, group, "enabled", 0);
    }
    gesso__reveal_set(record, parent, gesso_scroll_rect_type(), "enabled", 0);
    gesso__reveal_set(record, node, gesso_aspect_ratio_fitter_type(), "enabled", 0);
}

static bool holds_scroll_view(gesso_context *ui, gesso_node top)
{
    gesso_node node = top;
    while (node.id && !(gesso__has_enabled(ui, node, gesso_scroll_rect_type()) && gesso_node_active(ui, node))) {
        node = gesso_node_next(ui, node, top);
    }
    return node.id != 0;
}

static void give_size(reveal_record *record, gesso_node node)
{
    gesso_context *ui = record->ui;
    for (int32_t axis = 0; axis < 2; axis++) {
        gesso_offer offer;
        if (!lacks_size(ui, node, axis) || !gesso__reveal_prepare(record) ||
            !gesso__reveal_check(record, gesso_node_offer(ui, node, axis, &offer))) {
            continue;
        }
        bool stretches = axis == GESSO_AXIS_X && offer.flexible > 0;
        float usual = holds_scroll_view(ui, node) ? WINDOW_SIZE[axis] : ROW_SIZE[axis];
        float length =
            offer.preferred >= LEAST_OFFER[axis] && !stretches ? offer.preferred : max_float(offer.preferred, usual);
        gesso_vec2 size = size_of(ui, node);
        stop_drivers(record, node);
        gesso__reveal_check(record, axis == GESSO_AXIS_X ? gesso_node_set_size(ui, node, length, size.y)
                                                         : gesso_node_set_size(ui, node, size.x, length));
        gesso__reveal_check(record, gesso_settle(ui));
    }
}

static gesso_box mesh_box(reveal_record *record, gesso_node node)
{
    gesso_mesh_data mesh = {0};
    gesso_box box = BOX_EMPTY;
    gesso__reveal_check(record, gesso_node_mesh(record->ui, node, &mesh));
    for (uint32_t i = 0; i < mesh.vertex_count && !record->failure; i++) {
        gesso_vec2 point = {mesh.vertices[i].x, mesh.vertices[i].y};
        if (mesh.vertices[i].color.a > 0 && gesso_local_to_screen(record->ui, node, point, &point)) {
            box = box_with_point(box, point.x, point.y);
        }
    }
    return box_has_area(box) ? box : BOX_EMPTY;
}

// Round what a subtree would draw on a screen with no edges, and with no clips above it.
static gesso_box content_box(reveal_record *record, gesso_node node)
{
    gesso_context *ui = record->ui;
    gesso_box box = BOX_EMPTY;
    for (int32_t i = 0; i < gesso_node_child_count(ui, node); i++) {
        gesso_node child = gesso_node_child(ui, node, i);
        box = gesso__hidden_reason(ui, child) == NOT_HIDDEN ? box_union(box, content_box(record, child)) : box;
    }
    box = gesso__clip_type(ui, node) ? box_intersection(box, gesso__screen_box(ui, node)) : box;
    return box_union(box_has_area(box) ? box : BOX_EMPTY, mesh_box(record, node));
}

// The shortest move that puts a span inside a window, or makes it fill one that it is too long for.
static float shift_into(float low, float high, float window_low, float window_high)
{
    float to_low = window_low - low;
    float to_high = window_high - high;
    return min_float(max_float(0, min_float(to_low, to_high)), max_float(to_low, to_high));
}

static gesso_vec2 shift_to_show(gesso_box box, gesso_box window)
{
    return (gesso_vec2){shift_into(box.min_x, box.max_x, window.min_x, window.max_x),
                        shift_into(box.min_y, box.max_y, window.min_y, window.max_y)};
}

static bool shows_in(gesso_box box, gesso_box window)
{
    gesso_vec2 shift = shift_to_show(box, window);
    return boxes_overlap(box, window) && fabsf(shift.x) < SLACK && fabsf(shift.y) < SLACK;
}

// A node whose rect is in view is where it was meant to be, even if a shadow or an ornament runs off the edge.
static bool is_seen_through(reveal_record *record, gesso_box window)
{
    gesso_box rect = gesso__screen_box(record->ui, record->node);
    bool is_in_place = box_has_area(rect) && shows_in(rect, window);
    if (is_in_place && gesso__reveal_is_drawn(record)) {
        return true;
    }
    gesso_box content = content_box(record, record->node);
    return shows_in(content, window) || (is_in_place && boxes_overlap(content, window));
}

// The nearest ancestor whose clip cuts the node off, or the zero node.
static gesso_node cutting_clip(reveal_record *record)
{
    gesso_context *ui = record->ui;
    for (gesso_node node = record->node; node.id; node = gesso_node_parent(ui, node)) {
        gesso_canvas canvas;
        if (node.id != record->node.id && gesso__clip_type(ui, node) &&
            !is_seen_through(record, gesso__screen_box(ui, node))) {
            return node;
        }
        if (gesso_canvas_get(ui, node, &canvas) == GESSO_OK && canvas.override_sorting) {
            break;
        }
    }
    return (gesso_node){0};
}

static void free_from_clips(reveal_record *record)
{
    gesso_context *ui = record->ui;
    gesso_node node = cutting_clip(record);
    if (!node.id || !gesso__reveal_prepare(record)) {
        return;
    }
    gesso__reveal_check(record, gesso_scroll_into_view(ui, record->node));
    gesso__reveal_check(record, gesso_update(ui, 0));
    // Scrolling stops at the edge of the view, which would still fade the node and cut off its shadow.
    for (; node.id && !record->failure; node = cutting_clip(record)) {
        gesso_mask mask;
        const gesso_component_type *graphic = gesso__graphic_type(ui, node);
        if (graphic && gesso_mask_get(ui, node, &mask) == GESSO_OK && mask.enabled && !mask.show_mask_graphic) {
            gesso__reveal_set(record, node, graphic, "enabled", 0);
        }
        gesso__reveal_set(record, node, gesso__clip_type(ui, node), "enabled", 0);
    }
}

// The topmost canvas at or above the node, and in `branch` its child on the way to the node, if that is below it.
static gesso_node root_canvas_of(gesso_context *ui, gesso_node node, gesso_node *branch)
{
    gesso_node root = {0};
    for (gesso_node below = {0}; node.id; below = node, node = gesso_node_parent(ui, node)) {
        if (gesso_component_count(ui, node, gesso_canvas_type()) > 0) {
            root = node;
            *branch = below;
        }
    }
    return root;
}

static float whole_pixels(float shift)
{
    return shift > 0 ? ceilf(shift) : floorf(shift);
}

static void move_by(reveal_record *record, gesso_node node, gesso_vec2 pixels)
{
    gesso_context *ui = record->ui;
    gesso_node parent = gesso_node_parent(ui, node);
    gesso_vec2 from;
    gesso_vec2 to = {whole_pixels(pixels.x), whole_pixels(pixels.y)};
    gesso_transform transform;
    if (gesso_screen_to_local(ui, parent, (gesso_vec2){0}, &from) && gesso_screen_to_local(ui, parent, to, &to) &&
        gesso__reveal_prepare(record) && gesso_transform_get(ui, node, &transform) == GESSO_OK) {
        gesso_vec2 at = transform.anchored_position;
        stop_drivers(record, node);
        gesso__reveal_check(record, gesso_node_set_position(ui, node, at.x + to.x - from.x, at.y + to.y - from.y));
    }
}

// The whole branch moves, so that the node keeps its backgrounds and clips.
static void move_onto_screen(reveal_record *record, gesso_node root, gesso_node branch)
{
    gesso_box screen = gesso__whole_screen(record->ui);
    gesso_box content = is_seen_through(record, screen) ? BOX_EMPTY : content_box(record, record->node);
    if (!box_is_finite(content)) {
        return;
    }
    int32_t count = branch.id ? 1 : gesso_node_child_count(record->ui, root);
    for (int32_t i = 0; i < count; i++) {
        move_by(record, branch.id ? branch : gesso_node_child(record->ui, root, i), shift_to_show(content, screen));
    }
}

static void size_ancestors_first(reveal_record *record, gesso_node node, gesso_node root, bool all)
{
    if (node.id && node.id != root.id) {
        size_ancestors_first(record, gesso_node_parent(record->ui, node), root, all);
        if (all || gesso__is_top_level(record->ui, node)) {
            give_size(record, node);
        }
    }
}

// Building the meshes of all that is out of view is slow, so the draw list is asked first.
static bool has_content(reveal_record *record)
{
    return gesso__reveal_is_drawn(record) || !box_is_empty(content_box(record, record->node));
}

void gesso__reveal_place(reveal_record *record)
{
    gesso_context *ui = record->ui;
    gesso_node branch = {0};
    gesso_node root = root_canvas_of(ui, record->node, &branch);
    gesso_canvas canvas;
    if (!root.id || gesso__count_graphics(ui, record->node) == 0 || gesso_canvas_get(ui, root, &canvas) != GESSO_OK) {
        return;
    }
    if (canvas.render_mode == GESSO_RENDER_MODE_WORLD_SPACE && !gesso__reveal_is_drawn(record) &&
        !boxes_overlap(content_box(record, record->node), gesso__whole_screen(ui))) {
        gesso__reveal_set(record, root, gesso_canvas_type(), "render_mode", GESSO_RENDER_MODE_SCREEN_SPACE_OVERLAY);
        gesso__reveal_check(record, gesso_settle(ui));
    }
    size_ancestors_first(record, record->node, root, false);
    if (!has_content(record)) {
        size_ancestors_first(record, record->node, root, true);
    }
    if (has_content(record)) {
        free_from_clips(record);
        move_onto_screen(record, root, branch);
    }
}

// A side of the screen that holds `content`, if the node's own rect is what makes that too long for it.
static int32_t side_for(int32_t side, int32_t shown, float rect, float content)
{
    const float longest_side = 16384;
    bool is_cut = shown >= side && min_float(rect, content) > (float)side + SLACK;
    // It grows by an even number of pixels, so that what is centred stays on the same part of a pixel.
    float growth = 2 * ceilf((content + SLACK - (float)side) / 2);
    return is_cut ? (int32_t)min_float((float)side + growth, longest_side) : side;
}

static void hold_scale(reveal_record *record, gesso_node root)
{
    gesso_canvas_scaler scaler;
    float scale = gesso_node_scale_factor(record->ui, root);
    if (gesso_canvas_scaler_get(record->ui, root, &scaler) == GESSO_OK &&
        scaler.ui_scale_mode == GESSO_UI_SCALE_WITH_SCREEN_SIZE) {
        gesso__reveal_set(record, root, gesso_canvas_scaler_type(), "ui_scale_mode",
                          GESSO_UI_SCALE_CONSTANT_PIXEL_SIZE);
        gesso__reveal_set(record, root, gesso_canvas_scaler_type(), "scale_factor", scale);
    }
}

void gesso__reveal_make_room(reveal_record *record, gesso_pixel_box shown)
{
    gesso_context *ui = record->ui;
    gesso_node branch = {0};
    gesso_node root = root_canvas_of(ui, record->node, &branch);
    gesso_canvas canvas;
    if (!branch.id || gesso_canvas_get(ui, root, &canvas) != GESSO_OK ||
        canvas.render_mode == GESSO_RENDER_MODE_WORLD_SPACE) {
        return;
    }
    gesso_screen screen = gesso_screen_get(ui);
    gesso_box rect = gesso__screen_box(ui, record->node);
    gesso_box content = content_box(record, record->node);
    int32_t width =
        side_for(screen.width, shown.right - shown.left, rect.max_x - rect.min_x, content.max_x - content.min_x);
    int32_t height =
        side_for(screen.height, shown.bottom - shown.top, rect.max_y - rect.min_y, content.max_y - content.min_y);
    if ((width == screen.width && height == screen.height) || !gesso__reveal_prepare(record)) {
        return;
    }
    gesso_vec2 size = size_of(ui, branch);
    record->screen = screen;
    hold_scale(record, root);
    stop_drivers(record, branch);
    gesso__reveal_check(record, gesso_resize(ui, width, height));
    gesso__reveal_check(record, gesso_settle(ui));
    gesso__reveal_check(record, gesso_node_set_size(ui, branch, size.x, size.y));
    gesso__reveal_check(record, gesso_update(ui, 0));
    move_onto_screen(record, root, branch);
}
