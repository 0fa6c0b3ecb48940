// The walk over what is in view.
#include "draw/clips.h"
#include "draw/items.h"
#include "draw/runs.h"
#include "tree/bounds.h"
#include "tree/children.h"
#include "tree/space.h"

enum { NEEDS_SCOPE = NODE_TRANSFORMED | NODE_CANVAS | NODE_CANVAS_GROUP };

// `at` is where the node's pivot is in the scope's space.
static void draw_children(const unit_walk *walk, const draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    gesso_context *ui = walk->ui;
    const tree_branch *branch = gesso__fresh_bounds(ui, node);
    bounds_search search = {
        .branch = branch, .box = box_moved(branch->has_unmaskable ? scope->in_viewport : scope->in_clip, -at.x, -at.y)};
    gesso_rect rect = rect_of(node);
    bool clips = node->flags & (NODE_MASK | NODE_RECT_MASK | NODE_FADES);
    uint32_t visited = 0;
    for (slot_range run; gesso__bounds_search_next(&search, &run); visited += run.high - run.low) {
        for (uint32_t slot = run.low; slot < run.high; slot++) {
            tree_node *child = node_at(ui, branch->children[slot]);
            if (!(child->flags & NODE_ACTIVE)) {
                continue;
            }
            gesso_vec2 within = position_within(child, rect);
            gesso_vec2 child_at = {at.x + within.x, at.y + within.y};
            if (!child->branch && !(child->flags & NEEDS_SCOPE)) {
                if (child->flags & NODE_GRAPHIC) {
                    gesso__draw_graphic(walk, scope, child, child_at);
                }
            } else if (clips || (child->flags & (NODE_AS_LISTED | NEEDS_SCOPE)) != NODE_AS_LISTED ||
                       !gesso__keep_run(walk, scope, child, child_at)) {
                gesso_box bounds = gesso__bounds_in_parent(ui, child, within);
                if (boxes_overlap(bounds, search.box) || bounds.min_x == -INFINITY) {
                    gesso__draw_node(walk, scope, child, child_at, clips);
                } else if (!box_is_empty(bounds)) {
                    spoil_runs(walk);
                }
            }
        }
    }
    ui->stats.nodes_visited += visited;
    if (visited != branch->count) {
        spoil_runs(walk);
    }
}

static group_look faded(const gesso_context *ui, const tree_node *node, group_look above)
{
    if (!(node->flags & NODE_CANVAS_GROUP)) {
        return above;
    }
    const gesso_canvas_group *group = values_in_role(ui, node, NODE_CANVAS_GROUP);
    if (group->ignore_parent_groups) {
        return (group_look){group->alpha, group->grayscale};
    }
    return (group_look){above.alpha * group->alpha, both_grayscales(above.grayscale, group->grayscale)};
}

static void draw_parent(const unit_walk *walk, draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    run_start start = gesso__start_run(walk, scope, node, at);
    if (node->flags & NODE_MASK && node->flags & NODE_GRAPHIC) {
        spoil_runs(walk);
        gesso__enter_mask(walk, scope, node, at);
    } else if (node->flags & NODE_GRAPHIC) {
        gesso__draw_graphic(walk, scope, node, at);
    }
    if (node->flags & NODE_FADES) {
        gesso__enter_fades(walk, scope, node, at);
    }
    if (node->flags & NODE_RECT_MASK) {
        gesso__enter_rect_mask(walk, scope, node);
    }
    draw_children(walk, scope, node, at);
    gesso__end_run(walk, node, start);
}

// Draws a node whose scope is its own to narrow.
static void draw_in_scope(const unit_walk *walk, draw_scope *scope, tree_node *node, gesso_vec2 at)
{
    if (child_count_of(walk->ui, node) == 0) {
        if (node->flags & NODE_GRAPHIC) {
            gesso__draw_graphic(walk, scope, node, at);
        }
    } else if (!(node->flags & NODE_AS_LISTED) || !gesso__keep_run(walk, scope, node, at)) {
        draw_parent(walk, scope, node, at);
    }
}

static void draw_in_space(const unit_walk *walk, draw_scope scope, tree_node *node, const matrix *to_screen)
{
    draw_space space = {
        .to_screen = *to_screen, .node = node->index, .outer = scope.space ? scope.space->transform : 0};
    if (!gesso__enter_space(walk, &space)) {
        return;
    }
    scope.space = &space;
    // A lone graphic has been culled in its parent's space already.
    scope.in_clip = scope.in_viewport = BOX_EVERYTHING;
    if (node->branch) {
        scope.in_viewport = gesso__visible_box(walk, &space, walk->viewport);
        scope.in_clip =
            scope.clip ? gesso__visible_box(walk, &space, *clip_bounds(walk, scope.clip)) : scope.in_viewport;
    }
    draw_in_scope(walk, &scope, node, (gesso_vec2){0});
}

void gesso__draw_node(const unit_walk *walk, const draw_scope *outer, tree_node *node, gesso_vec2 at, bool parent_clips)
{
    gesso_context *ui = walk->ui;
    draw_scope scope = *outer;
    scope.groups = faded(ui, node, scope.groups);
    if (node->flags & NODE_CANVAS) {
        const gesso_canvas *canvas = values_in_role(ui, node, NODE_CANVAS);
        if (!canvas->enabled) {
            return;
        }
        if (canvas->override_pixel_perfect) {
            scope.pixel_perfect = gesso__is_pixel_perfect(ui, node);
        }
    }
    // What sits in a clip is likely to be scrolled, and a space of its own makes that a change of one entry.
    if (node->flags & (NODE_TRANSFORMED | NODE_CANVAS) || (parent_clips && child_count_of(ui, node) > 0)) {
        matrix to_screen = placed(ui, &scope.space->to_screen, node, at);
        draw_in_space(walk, scope, node, &to_screen);
    } else {
        draw_in_scope(walk, &scope, node, at);
    }
}

static group_look look_at(const gesso_context *ui, const tree_node *node)
{
    return node ? faded(ui, node, look_at(ui, parent_of(ui, node))) : (group_look){1, 0};
}

void gesso__draw_unit(gesso_context *ui, uint32_t unit)
{
    drawing *state = ui->drawing;
    tree_node *canvas = node_at(ui, state->units.items[unit].node->index);
    const tree_node *root = gesso__root_canvas(ui, canvas);
    unit_walk *walk = &state->walks.items[unit];
    *walk = (unit_walk){ui, state, root, gesso__canvas_view(ui, root), gesso__canvas_state(ui, root), .unit = unit};
    gesso_box viewport = box_of_rect(walk->view.viewport);
    walk->viewport = (gesso_pixel_box){(int32_t)viewport.min_x, ui->screen.height - (int32_t)viewport.max_y,
                                       (int32_t)viewport.max_x, ui->screen.height - (int32_t)viewport.min_y};
    state->has_viewports |= !same_pixels(&walk->viewport, &state->now.clips.items[0].bounds);
    state->has_perspective |= walk->view.camera && !walk->view.camera->orthographic;
    matrix to_canvas = gesso__to_ancestor(ui, canvas, root);
    matrix to_screen = gesso__matrix_product(&walk->view.to_screen, &to_canvas);
    ui->stats.nodes_visited++;
    gesso__list_sprite_masks(walk, canvas);
    draw_in_space(walk,
                  (draw_scope){.groups = look_at(ui, canvas), .pixel_perfect = gesso__is_pixel_perfect(ui, canvas)},
                  canvas, &to_screen);
}
