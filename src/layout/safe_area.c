// Keeping a node clear of the screen's insets. That depends on where its parent is on the screen, which is known only
// once layout has run, and changes without any.
#include "base/table.h"
#include "layout/layout.h"
#include "tree/canvas.h"
#include "tree/marks.h"
#include "tree/space.h"

static const gesso_safe_area DEFAULTS = {COMPONENT_DEFAULTS(gesso_safe_area), .left = true, .bottom = true,
                                         .right = true, .top = true};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_safe_area),
    PROPERTY(gesso_safe_area, left, BOOL, GESSO_DIRTY_BOUNDS),
    PROPERTY(gesso_safe_area, bottom, BOOL, GESSO_DIRTY_BOUNDS),
    PROPERTY(gesso_safe_area, right, BOOL, GESSO_DIRTY_BOUNDS),
    PROPERTY(gesso_safe_area, top, BOOL, GESSO_DIRTY_BOUNDS),
};

static const gesso_component_type SAFE_AREA = {COMPONENT_TABLE(safe_area, DEFAULTS, PROPERTIES)};

COMPONENT_FUNCTIONS(safe_area, SAFE_AREA)

// Less than this many pixels is rounding, such as is left inside another safe area.
static const float LEAST_OVERLAP = 1.0F / 256;

// The share of the way to the opposite edge by which the edge from `a` to `b` has to move in. `across` leads there.
// All are in screen pixels, and the edge answers to the side of the screen that it faces.
static float retreat(const gesso_screen *screen, const gesso_safe_area *area, gesso_vec2 a, gesso_vec2 b,
                     gesso_vec2 across)
{
    gesso_edges insets = screen->safe_area;
    bool sideways = fabsf(across.x) >= fabsf(across.y);
    float length = sideways ? across.x : across.y;
    float inset;
    float gap;
    if (length > 0) {
        inset = sideways ? insets.left * (float)area->left : insets.bottom * (float)area->bottom;
        gap = sideways ? min_float(a.x, b.x) : min_float(a.y, b.y);
    } else {
        inset = sideways ? insets.right * (float)area->right : insets.top * (float)area->top;
        gap = sideways ? (float)screen->width - max_float(a.x, b.x) : (float)screen->height - max_float(a.y, b.y);
    }
    // Never more than the inset, so that a panel keeps its shape as it slides off the screen.
    float overlap = inset - max_float(gap, 0);
    return overlap >= LEAST_OVERLAP && length != 0 ? overlap / fabsf(length) : 0.0F;
}

static gesso_vec2 from_to(gesso_vec2 from, gesso_vec2 to)
{
    return (gesso_vec2){to.x - from.x, to.y - from.y};
}

// The safe part of a node, from 0 to 1 across its rect.
static gesso_box safe_part(const gesso_context *ui, const tree_node *node, const gesso_safe_area *area)
{
    const tree_node *root = gesso__root_canvas(ui, node);
    gesso_vec2 corner[4];
    if (!root || gesso__canvas_view(ui, root).mode == GESSO_RENDER_MODE_WORLD_SPACE ||
        !gesso_node_corners(ui, handle_of(node), corner)) {
        return (gesso_box){0, 0, 1, 1};
    }
    const gesso_screen *screen = &ui->screen;
    float left = saturate(retreat(screen, area, corner[0], corner[1], from_to(corner[0], corner[3])));
    float bottom = saturate(retreat(screen, area, corner[0], corner[3], from_to(corner[0], corner[1])));
    float right = retreat(screen, area, corner[3], corner[2], from_to(corner[3], corner[0]));
    float top = retreat(screen, area, corner[1], corner[2], from_to(corner[1], corner[0]));
    return (gesso_box){left, bottom, max_float(1 - right, left), max_float(1 - top, bottom)};
}

// Offsets keep the edges on whole pixels, which anchors might miss by rounding.
static gesso_transform filling(gesso_transform node, gesso_box part, gesso_rect whole)
{
    gesso_box offsets = {part.min_x * whole.width, part.min_y * whole.height, (part.max_x - 1) * whole.width,
                         (part.max_y - 1) * whole.height};
    node.anchor_min = (gesso_vec2){0, 0};
    node.anchor_max = (gesso_vec2){1, 1};
    node.size_delta = (gesso_vec2){offsets.max_x - offsets.min_x, offsets.max_y - offsets.min_y};
    node.anchored_position = (gesso_vec2){lerp(offsets.min_x, offsets.max_x, node.pivot.x),
                                          lerp(offsets.min_y, offsets.max_y, node.pivot.y)};
    return node;
}

// The size delta on the `fitted` axes is left to a fitter.
static gesso_transform anchored(gesso_transform node, gesso_box part, uint32_t fitted)
{
    node.anchor_min = (gesso_vec2){part.min_x, part.min_y};
    node.anchor_max = (gesso_vec2){part.max_x, part.max_y};
    node.size_delta = (gesso_vec2){fitted & AXES_X ? node.size_delta.x : 0, fitted & AXES_Y ? node.size_delta.y : 0};
    node.anchored_position = (gesso_vec2){0, 0};
    return node;
}

static bool drive(gesso_context *ui, tree_node *node, const gesso_safe_area *area)
{
    const tree_node *parent = node_at(ui, node->parent);
    gesso_box part = safe_part(ui, parent, area);
    uint32_t fitted = gesso__fitted_axes(ui, node);
    gesso_transform old;
    gesso_transform_get(ui, handle_of(node), &old);
    gesso_transform driven =
        fitted ? anchored(old, part, fitted) : filling(old, part, gesso_node_rect(ui, handle_of(parent)));
    const gesso_vec2 *before[] = {&old.anchor_min, &old.anchor_max, &old.size_delta, &old.anchored_position};
    const gesso_vec2 *after[] = {&driven.anchor_min, &driven.anchor_max, &driven.size_delta, &driven.anchored_position};
    for (size_t i = 0; i < COUNT_OF(before); i++) {
        if (before[i]->x != after[i]->x || before[i]->y != after[i]->y) {
            return gesso__assign_transform(ui, node, &driven);
        }
    }
    return false;
}

bool gesso__drive_safe_areas(gesso_context *ui)
{
    bool changed = false;
    uint32_t cursor = 0;
    for (component_ref part; ui->frame_due && (part = gesso__next_of_type(ui, &SAFE_AREA, &cursor)).kind;) {
        tree_node *node = node_at(ui, header_of(part)->owner);
        if (is_enabled(part) && gesso__root_canvas(ui, node) != node && gesso_node_active(ui, handle_of(node))) {
            changed |= drive(ui, node, (const void *)part.values);
        }
    }
    return changed;
}
