// The walk down the hit bounds, from what is drawn last to what is drawn first.
#include "input/raycast.h"

#include "input/hit_scope.h"
#include "tree/bounds.h"
#include "tree/space.h"

typedef struct found_hit {
    gesso_node node;
    const sorting_unit *unit;
    const tree_node *root;
    double depth;
} found_hit;

static hit_space space_of(const hit_search *search, const matrix *to_canvas)
{
    hit_space space = {.to_canvas = *to_canvas};
    matrix to_screen = gesso__matrix_product(&search->view.to_screen, to_canvas);
    plane_map forward = gesso__plane_of(&to_screen);
    plane_map back;
    if (!gesso__plane_inverse(&forward, &back)) {
        return space;
    }
    double mapped[3];
    for (int i = 0; i < 3; i++) {
        mapped[i] = back.r[i][0] * search->point.x + back.r[i][1] * search->point.y + back.r[i][2];
    }
    if (!(mapped[2] > 0)) {
        return space;
    }
    space.x = mapped[0] / mapped[2];
    space.y = mapped[1] / mapped[2];
    matrix to_camera = gesso__matrix_product(&search->view.to_camera, to_canvas);
    space.depth = matrix_row_at(&to_camera, 2, space.x, space.y);
    const gesso_camera *camera = search->view.camera;
    space.has_point = fabs(space.x) < FLT_MAX && fabs(space.y) < FLT_MAX &&
                      (camera ? space.depth >= camera->near_clip_plane && space.depth <= camera->far_clip_plane
                              : space.depth >= RAY_START_Z);
    return space;
}

// The bounds are floats, summed in another order than the point is, so it is given some room.
static gesso_box box_round_point(const hit_scope *scope)
{
    if (!scope->space->has_point) {
        return (gesso_box){FLT_MAX, FLT_MAX, FLT_MAX, FLT_MAX}; // Only what leaves the plane overlaps this.
    }
    gesso_vec2 point = local_point(scope);
    float room = 0.01F + 1e-5F * (fabsf(point.x) + fabsf(point.y));
    return (gesso_box){point.x - room, point.y - room, point.x + room, point.y + room};
}

// Each of the functions that search returns true when the search is over.
static bool search_node(const hit_search *search, const hit_scope *scope);

static bool search_child(const hit_search *search, const hit_scope *outer, tree_node *child, gesso_vec2 within)
{
    hit_scope scope = {outer, child, outer->space, outer->x + within.x, outer->y + within.y};
    if (is_disabled_canvas(search->ui, child)) {
        return false;
    }
    if (!(child->flags & NODE_TRANSFORMED)) {
        return search_node(search, &scope);
    }
    matrix to_canvas =
        placed(search->ui, &outer->space->to_canvas, child, (gesso_vec2){(float)scope.x, (float)scope.y});
    hit_space space = space_of(search, &to_canvas);
    return search_node(search, &(hit_scope){outer, child, &space, 0, 0});
}

static bool search_slots(const hit_search *search, const hit_scope *scope, const tree_branch *branch, gesso_box box,
                         slot_range slots)
{
    gesso_context *ui = search->ui;
    gesso_rect rect = rect_of(scope->node);
    for (uint32_t slot = slots.high; slot-- > slots.low;) {
        tree_node *child = node_at(ui, branch->children[slot]);
        if (!(child->flags & NODE_ACTIVE)) {
            continue;
        }
        gesso_vec2 within = position_within(child, rect);
        if (boxes_overlap(gesso__hit_bounds_in_parent(ui, child, within), box) &&
            search_child(search, scope, child, within)) {
            return true;
        }
    }
    return false;
}

static bool search_children(const hit_search *search, const hit_scope *scope)
{
    const tree_branch *branch = gesso__fresh_hit_bounds(search->ui, scope->node);
    if (!branch) {
        return !gesso__had_memory(search->ui, false);
    }
    bounds_search runs = {.branch = branch, .box = box_round_point(scope), .next = branch->end};
    for (slot_range run; gesso__bounds_search_previous(&runs, &run);) {
        if (search_slots(search, scope, branch, runs.box, run)) {
            return true;
        }
    }
    return false;
}

static bool search_node(const hit_search *search, const hit_scope *scope)
{
    gesso_context *ui = search->ui;
    if (scope->node->branch && search_children(search, scope)) {
        return true;
    }
    if (!scope->space->has_point || !box_holds(gesso__hit_area(ui, scope->node), local_point(scope)) ||
        !gesso__passes_filters(search, scope)) {
        return false;
    }
    found_hit hit = {handle_of(scope->node), search->unit, search->root, scope->space->depth};
    return !gesso__had_memory(ui, ARRAY_PUSH(&ui->allocator, ui->input->hits, hit)) || !search->wants_all;
}

static void search_unit(gesso_context *ui, const sorting_unit *unit, gesso_vec2 point, bool wants_all)
{
    const tree_node *root = gesso__root_canvas(ui, unit->node);
    hit_search search = {ui, point, unit, root, gesso__canvas_view(ui, root), wants_all};
    if (box_holds(box_of_rect(search.view.viewport), point)) {
        matrix to_canvas = gesso__to_ancestor(ui, unit->node, root);
        hit_space space = space_of(&search, &to_canvas);
        search_node(&search, &(hit_scope){.node = node_at(ui, unit->node->index), .space = &space});
    }
}

// Such canvases are drawn by the distance of their pivots, but hit by that of the point.
static bool sort_by_distance(const sorting_unit *a, const sorting_unit *b)
{
    return !a->overlay && !b->overlay && a->camera_depth == b->camera_depth && a->layer == b->layer &&
           a->order == b->order;
}

static void bring_nearer_forward(found_hit *hits, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        found_hit hit = hits[i];
        uint32_t place = i;
        for (; place > 0; place--) {
            const found_hit *before = &hits[place - 1];
            if (before->root == hit.root || !sort_by_distance(before->unit, hit.unit) || before->depth <= hit.depth) {
                break;
            }
            hits[place] = *before;
        }
        hits[place] = hit;
    }
}

static void find_hits(gesso_context *ui, gesso_vec2 point, bool wants_all)
{
    input_state *input = ui->input;
    input->hits.count = 0;
    if (!gesso__had_memory(ui, gesso__list_canvases(ui) && gesso__sort_units(ui))) {
        return;
    }
    ui->busy = true;
    for (uint32_t i = ui->drawing->units.count; i-- > 0;) {
        const sorting_unit *unit = &ui->drawing->units.items[i];
        if (!wants_all && input->hits.count && !sort_by_distance(input->hits.items[0].unit, unit)) {
            break;
        }
        search_unit(ui, unit, point, wants_all);
    }
    ui->busy = false;
    bring_nearer_forward(input->hits.items, input->hits.count);
}

gesso_node gesso__topmost_hit(gesso_context *ui, gesso_vec2 point)
{
    find_hits(ui, point, false);
    return ui->input->hits.count ? ui->input->hits.items[0].node : (gesso_node){0};
}

int32_t gesso__all_hits(gesso_context *ui, gesso_vec2 point, gesso_node *hits, int32_t capacity)
{
    find_hits(ui, point, true);
    int32_t count = (int32_t)ui->input->hits.count;
    for (int32_t i = 0; i < min_int(count, capacity); i++) {
        hits[i] = ui->input->hits.items[i].node;
    }
    return count;
}
