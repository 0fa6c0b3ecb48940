// The components that set their own node's size.
#include "base/table.h"
#include "layout/layout.h"
#include "tree/canvas.h"
#include "tree/marks.h"
#include "tree/space.h"

static const char *const FITS[] = {"unconstrained", "min_size", "preferred_size", NULL};

static const gesso_content_size_fitter CONTENT_DEFAULTS = {COMPONENT_DEFAULTS(gesso_content_size_fitter)};

static const gesso_property CONTENT_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_content_size_fitter),
    PROPERTY(gesso_content_size_fitter, horizontal_fit, ENUM, GESSO_DIRTY_LAYOUT, .choices = FITS),
    PROPERTY(gesso_content_size_fitter, vertical_fit, ENUM, GESSO_DIRTY_HEIGHT, .choices = FITS),
};

static const gesso_component_type CONTENT_SIZE_FITTER = {
    COMPONENT_TABLE(content_size_fitter, CONTENT_DEFAULTS, CONTENT_PROPERTIES)};

COMPONENT_FUNCTIONS(content_size_fitter, CONTENT_SIZE_FITTER)

static const char *const ASPECT_MODES[] = {"none",          "width_controls_height", "height_controls_width",
                                           "fit_in_parent", "envelope_parent",       NULL};

static const gesso_aspect_ratio_fitter ASPECT_DEFAULTS = {COMPONENT_DEFAULTS(gesso_aspect_ratio_fitter),
                                                          .aspect_ratio = 1};

static const gesso_property ASPECT_PROPERTIES[] = {
    ENABLED_PROPERTY(gesso_aspect_ratio_fitter),
    PROPERTY(gesso_aspect_ratio_fitter, aspect_mode, ENUM, GESSO_DIRTY_LAYOUT, .choices = ASPECT_MODES),
    PROPERTY(gesso_aspect_ratio_fitter, aspect_ratio, FLOAT, GESSO_DIRTY_LAYOUT, .min = 0.001F, .max = 1000),
};

static const gesso_component_type ASPECT_RATIO_FITTER = {
    COMPONENT_TABLE(aspect_ratio_fitter, ASPECT_DEFAULTS, ASPECT_PROPERTIES)};

COMPONENT_FUNCTIONS(aspect_ratio_fitter, ASPECT_RATIO_FITTER)

static bool sized_by_screen(const gesso_context *ui, const tree_node *node)
{
    if (!(node->flags & NODE_CANVAS) || gesso__root_canvas(ui, node) != node) {
        return false;
    }
    const gesso_canvas *canvas = values_in_role(ui, node, NODE_CANVAS);
    return canvas->render_mode != GESSO_RENDER_MODE_WORLD_SPACE;
}

// Returns the axis as a set if the size delta changed.
static uint32_t set_size(tree_node *node, int axis, float size, float parent_size)
{
    float before = node->size_delta[axis];
    node->size_delta[axis] = finite_or_zero(size - (node->anchor_max[axis] - node->anchor_min[axis]) * parent_size);
    return node->size_delta[axis] != before ? 1U << axis : 0;
}

bool gesso__fitted_size(gesso_context *ui, tree_node *node, int axis, float *size)
{
    const gesso_content_size_fitter *fitter = values_in_role(ui, node, NODE_CONTENT_FITTER);
    int32_t fit = axis == 0 ? fitter->horizontal_fit : fitter->vertical_fit;
    if (fit == GESSO_FIT_UNCONSTRAINED || sized_by_screen(ui, node)) {
        return false;
    }
    gesso_offer offer = gesso__offer_of(ui, node, axis);
    *size = fit == GESSO_FIT_MIN_SIZE ? offer.min : offer.preferred;
    return true;
}

void gesso__fit_content(gesso_context *ui, tree_node *node, int axis, float parent_size)
{
    float size;
    if (gesso__fitted_size(ui, node, axis, &size)) {
        set_size(node, axis, size, parent_size);
    }
}

// Returns the axes on which that changed the size.
static uint32_t stretch(tree_node *node)
{
    uint32_t changed = 0;
    for (int axis = 0; axis < 2; axis++) {
        changed |= node->anchor_min[axis] != 0.0F || node->anchor_max[axis] != 1.0F ? 1U << axis : 0;
        node->anchor_min[axis] = node->position[axis] = 0;
        node->anchor_max[axis] = 1;
    }
    return changed;
}

// A safe area on the node has set the anchors round the part of the parent that may be used.
static uint32_t fit_to_parent(const gesso_context *ui, tree_node *node, const gesso_aspect_ratio_fitter *fitter)
{
    component_ref safe_area = gesso__component_of_type(ui, node, gesso_safe_area_type(), 0);
    uint32_t changed = safe_area.kind && is_enabled(safe_area) ? 0 : stretch(node);
    const float *parent = node_at(ui, node->parent)->size;
    float ratio = fitter->aspect_ratio;
    float width = parent[0] * (node->anchor_max[0] - node->anchor_min[0]);
    float height = parent[1] * (node->anchor_max[1] - node->anchor_min[1]);
    if ((height * ratio < width) == (fitter->aspect_mode == GESSO_ASPECT_FIT_IN_PARENT)) {
        width = height * ratio;
    } else {
        height = width / ratio;
    }
    float most_width = gesso__maximum_of(ui, node, GESSO_AXIS_X);
    float most_height = gesso__maximum_of(ui, node, GESSO_AXIS_Y);
    return changed | set_size(node, 0, min_float(width, min_float(most_width, most_height * ratio)), parent[0]) |
           set_size(node, 1, min_float(height, min_float(most_height, most_width / ratio)), parent[1]);
}

static uint32_t follow_other_axis(const gesso_context *ui, tree_node *node, int axis, float ratio)
{
    const float *parent = node_at(ui, node->parent)->size;
    float other = size_within(node, 1 - axis, parent[1 - axis]);
    float size = axis == GESSO_AXIS_X ? other * ratio : other / ratio;
    return set_size(node, axis, min_float(size, gesso__maximum_of(ui, node, axis)), parent[axis]);
}

uint32_t gesso__fit_aspect(const gesso_context *ui, tree_node *node)
{
    const gesso_aspect_ratio_fitter *fitter = values_in_role(ui, node, NODE_ASPECT_FITTER);
    switch (sized_by_screen(ui, node) ? GESSO_ASPECT_NONE : fitter->aspect_mode) {
    case GESSO_ASPECT_NONE:
        return 0;
    case GESSO_ASPECT_WIDTH_CONTROLS_HEIGHT:
        return follow_other_axis(ui, node, GESSO_AXIS_Y, fitter->aspect_ratio);
    case GESSO_ASPECT_HEIGHT_CONTROLS_WIDTH:
        return follow_other_axis(ui, node, GESSO_AXIS_X, fitter->aspect_ratio);
    default:
        return node->parent == WORLD_INDEX ? 0 : fit_to_parent(ui, node, fitter);
    }
}

uint32_t gesso__fitted_axes(const gesso_context *ui, const tree_node *node)
{
    static const uint32_t by_aspect_mode[] = {0, AXES_Y, AXES_X, AXES_BOTH, AXES_BOTH};
    uint32_t axes = 0;
    if (node->flags & NODE_ASPECT_FITTER) {
        const gesso_aspect_ratio_fitter *fitter = values_in_role(ui, node, NODE_ASPECT_FITTER);
        axes = by_aspect_mode[fitter->aspect_mode];
    }
    if (node->flags & NODE_CONTENT_FITTER) {
        const gesso_content_size_fitter *fitter = values_in_role(ui, node, NODE_CONTENT_FITTER);
        axes |= (fitter->horizontal_fit ? AXES_X : 0U) | (fitter->vertical_fit ? AXES_Y : 0U);
    }
    return axes;
}
