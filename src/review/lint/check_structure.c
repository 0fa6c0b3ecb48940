// Rules about references, layout, masks and scroll views.
#include "review/lint/checks.h"

enum { STENCIL_BITS = 8 };

void gesso__lint_missing_references(lint_job *job)
{
    const gesso_load_report *loaded = job->options.loaded;
    for (uint32_t i = 0; loaded && !job->is_all_on && i < loaded->remark_count; i++) {
        const gesso_remark *remark = &loaded->remarks[i];
        if (remark->kind == GESSO_REMARK_MISSING) {
            lint_cause cause = {gesso__lint_index(job, remark->node), .remark = remark, .subject = remark->subject,
                                .is_note = loaded->has_unresolved_packages};
            gesso__lint_report(job, cause, "no .meta file declares the %s%s", remark->subject,
                               cause.is_note ? ", but it may be in a package that has not been fetched" : "");
        }
    }
}

static bool is_fitted(gesso_context *ui, gesso_node node, int32_t axis)
{
    gesso_content_size_fitter size;
    gesso_aspect_ratio_fitter aspect;
    gesso_content_size_fitter_get(ui, node, &size);
    gesso_aspect_ratio_fitter_get(ui, node, &aspect);
    int32_t fit = axis == GESSO_AXIS_X ? size.horizontal_fit : size.vertical_fit;
    int32_t leaves_axis =
        axis == GESSO_AXIS_X ? GESSO_ASPECT_WIDTH_CONTROLS_HEIGHT : GESSO_ASPECT_HEIGHT_CONTROLS_WIDTH;
    return (size.enabled && fit != GESSO_FIT_UNCONSTRAINED) ||
           (aspect.enabled && aspect.aspect_mode != GESSO_ASPECT_NONE && aspect.aspect_mode != leaves_axis);
}

static bool sets_sizes(gesso_context *ui, const lint_node *group, int32_t axis)
{
    uint64_t values[512 / sizeof(uint64_t)];
    gesso_component_get(ui, group->node, group->group, 0, values);
    return !group->group->group_rules || group->group->group_rules(values, axis) & GESSO_GROUP_SETS_SIZE;
}

void gesso__lint_layout_conflict(lint_job *job, uint32_t index)
{
    static const char *const sides[] = {NULL, "width", "height", "width and height"};
    const lint_node *node = node_at(job, index);
    uint32_t axes = 0;
    for (int32_t axis = 0; axis < 2 && has_turn(job, node) && node->traits & IS_MEMBER; axis++) {
        bool conflicts = is_fitted(job->ui, node->node, axis) && sets_sizes(job->ui, node_at(job, node->parent), axis);
        axes |= (uint32_t)conflicts << axis;
    }
    if (axes) {
        gesso__lint_report(job, (lint_cause){index, .other = node->parent},
                           "its fitter and the layout group of '%s' both set its %s", name_at(job, node->parent),
                           sides[axes]);
    }
}

// A change travels up only through parents that are groups themselves, so a plain node ends a chain.
void gesso__lint_deep_layouts(lint_job *job)
{
    typedef struct chain {
        uint32_t top, depth;
        bool is_reported;
    } chain;
    chain *chains = job->is_all_on ? NULL : gesso__lint_scratch(job, job->nodes.count, sizeof *chains);
    for (uint32_t i = 1; chains && i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        if (!node->group) {
            continue;
        }
        const chain *outer = &chains[node->parent];
        chains[i] = outer->depth ? (chain){outer->top, outer->depth + 1, false} : (chain){i, 1, false};
        chain *top = &chains[chains[i].top];
        if ((float)chains[i].depth > job->options.budgets.layout_depth && !top->is_reported) {
            top->is_reported = true;
            gesso__lint_report(job, (lint_cause){i, .other = chains[i].top},
                               "it is layout group number %u in a chain that starts at '%s'", (unsigned)chains[i].depth,
                               name_at(job, chains[i].top));
        }
    }
}

void gesso__lint_mask_depth(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    if (!has_turn(job, node) || !(node->traits & IS_MASK)) {
        return;
    }
    uint32_t depth = 0;
    uint32_t outermost = index;
    for (uint32_t i = index; i >= node->unit && depth <= STENCIL_BITS + 1; i = node_at(job, i)->parent) {
        if (node_at(job, i)->traits & IS_MASK) {
            depth++;
            outermost = i;
        }
    }
    if (depth == STENCIL_BITS + 1) {
        gesso__lint_report(job, (lint_cause){index, .other = outermost},
                           "it is the ninth nested Mask, counting from '%s'", name_at(job, outermost));
    }
}

// The direction of one of a node's own axes in the world, or zeros if it has no length.
static gesso_vec3 direction_of(const gesso_mat4 *to_world, size_t axis)
{
    const float *column = &to_world->m[4 * axis];
    float length = sqrtf(column[0] * column[0] + column[1] * column[1] + column[2] * column[2]);
    return length > 0.0F ? (gesso_vec3){column[0] / length, column[1] / length, column[2] / length} : (gesso_vec3){0};
}

// Turns that undo each other are no rotation, and nor is a mirror by a negative scale.
static bool is_turned(gesso_context *ui, gesso_node node, gesso_node canvas)
{
    const float most_apart = 0.005F; // In radians.
    gesso_mat4 own = gesso_node_to_world(ui, node);
    gesso_mat4 root = gesso_node_to_world(ui, canvas);
    for (size_t axis = 0; axis < 2; axis++) {
        gesso_vec3 a = direction_of(&own, axis);
        gesso_vec3 b = direction_of(&root, axis);
        float along = a.x * b.x + a.y * b.y + a.z * b.z;
        if ((a.x != 0.0F || a.y != 0.0F || a.z != 0.0F) && along < 1.0F - most_apart * most_apart / 2) {
            return true;
        }
    }
    return false;
}

void gesso__lint_rotated_rect_mask(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    if (!has_turn(job, node) || !(node->traits & IS_RECT_MASK) ||
        !is_turned(job->ui, node->node, node_at(job, node->root_canvas)->node)) {
        return;
    }
    for (uint32_t i = index; i > node->root_canvas; i = node_at(job, i)->parent) {
        gesso_transform own;
        gesso_transform_get(job->ui, node_at(job, i)->node, &own);
        if (own.rotation.x != 0.0F || own.rotation.y != 0.0F || own.rotation.z != 0.0F) {
            gesso__lint_report(job, (lint_cause){index, .context = i},
                               "its RectMask2D is turned by the rotation of '%s'", name_at(job, i));
            return;
        }
    }
}

void gesso__lint_rectangular_mask(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_mask mask;
    // A stencil takes any alpha but 0 for opaque.
    if (has_turn(job, node) && node->traits & IS_MASK && gesso_mask_get(job->ui, node->node, &mask) == GESSO_OK &&
        !mask.invert && !mask.soft && node->alpha > 0.0F && gesso__lint_is_solid(job, index)) {
        gesso__lint_report(job, (lint_cause){index, .property = "sprite"}, "its Mask cuts a plain rectangle");
    }
}

void gesso__lint_busy_canvases(lint_job *job)
{
    enum { MOVES = HAS_ANIMATOR | IS_SCROLL_VIEW };
    typedef struct tally {
        uint32_t still;
        bool moves; // Within its canvas.
    } tally;
    tally *tallies = gesso__lint_scratch(job, job->nodes.count, sizeof *tallies);
    for (uint32_t i = 1; tallies && i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        tallies[i].moves = node->traits & MOVES || (node->canvas != i && tallies[node->parent].moves);
        // Of the panels that are off, only one at a time is taken to show.
        bool counts = node->graphic && !tallies[i].moves && node->panel == node_at(job, node->canvas)->panel;
        tallies[node->canvas].still += counts;
    }
    for (uint32_t i = 1; tallies && i < job->nodes.count; i++) {
        const lint_node *node = node_at(job, i);
        uint32_t still = tallies[node->canvas].still;
        gesso_scroll_rect scroll;
        gesso_scroll_rect_get(job->ui, node->node, &scroll);
        uint32_t content = gesso__lint_index(job, scroll.content);
        bool is_apart = content && node_at(job, content)->canvas != node->canvas && !(node->traits & HAS_ANIMATOR);
        bool is_template = node->panel && node->above & IS_CONTROL;
        if (has_turn(job, node) && node->traits & MOVES && !tallies[node->parent].moves && !is_apart && !is_template &&
            (float)still > job->options.budgets.still_graphics) {
            gesso__lint_report(job, (lint_cause){i, .context = node->canvas},
                               "its %s shares a canvas with %u still graphics",
                               node->traits & HAS_ANIMATOR ? "Animator" : "scroll view", (unsigned)still);
        }
    }
}

void gesso__lint_long_list(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    gesso_scroll_rect scroll;
    if (!has_turn(job, node) || !(node->traits & IS_SCROLL_VIEW) ||
        gesso_scroll_rect_get(job->ui, node->node, &scroll) != GESSO_OK) {
        return;
    }
    uint32_t content = gesso__lint_index(job, scroll.content);
    gesso_rect view = gesso_node_rect(job->ui, scroll.viewport.id ? scroll.viewport : node->node);
    gesso_rect whole = gesso_node_rect(job->ui, scroll.content);
    float across = scroll.horizontal && view.width > 0.0F ? whole.width / view.width : 0.0F;
    float viewports = max_float(scroll.vertical && view.height > 0.0F ? whole.height / view.height : 0.0F, across);
    uint32_t rows = 0;
    for (uint32_t i = content + 1; content && i < node_at(job, content)->end; i = node_at(job, i)->end) {
        rows += !(node_at(job, i)->traits & IS_INACTIVE);
    }
    if (content && (float)rows >= job->options.budgets.list_rows && viewports >= job->options.budgets.list_viewports) {
        gesso__lint_report(job, (lint_cause){index, .other = content},
                           "its content has %u rows, and is %u viewports long", (unsigned)rows,
                           (unsigned)min_float(viewports, 1e9F));
    }
}

void gesso__lint_pixel_perfect_scroll(lint_job *job, uint32_t index)
{
    const lint_node *node = node_at(job, index);
    // A dropdown's list is only a template.
    if (!has_turn(job, node) || !(node->traits & IS_SCROLL_VIEW) || node->is_in_world ||
        (node->panel && node->above & IS_CONTROL)) {
        return;
    }
    gesso_scroll_rect scroll;
    gesso_scroll_rect_get(job->ui, node->node, &scroll);
    uint32_t content = gesso__lint_index(job, scroll.content);
    uint32_t decides = content && is_within(job, content, index) ? node_at(job, content)->canvas : node->canvas;
    gesso_canvas canvas;
    while (gesso_canvas_get(job->ui, node_at(job, decides)->node, &canvas) == GESSO_OK &&
           decides != node->root_canvas && !canvas.override_pixel_perfect) {
        decides = node_at(job, node_at(job, decides)->parent)->canvas;
    }
    if (canvas.pixel_perfect) {
        gesso__lint_report(job, (lint_cause){index, .other = decides}, "it scrolls under the pixel-perfect canvas '%s'",
                           name_at(job, decides));
    }
}
