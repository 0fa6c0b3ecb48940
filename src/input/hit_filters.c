// Why a graphic under the point may still not be hit.
#include <gesso/clip.h>
#include <gesso/hit.h>

#include "base/table.h"
#include "input/hit_scope.h"
#include "tree/space.h"

static const gesso_graphic_raycaster DEFAULTS = {COMPONENT_DEFAULTS(gesso_graphic_raycaster),
                                                 .ignore_reversed_graphics = true};

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_graphic_raycaster, enabled, BOOL, 0),
    PROPERTY(gesso_graphic_raycaster, ignore_reversed_graphics, BOOL, 0),
};

static const gesso_component_type RAYCASTER = {COMPONENT_TABLE(graphic_raycaster, DEFAULTS, PROPERTIES)};

COMPONENT_FUNCTIONS(graphic_raycaster, RAYCASTER)

static bool is_tilted(const gesso_context *ui, const tree_node *node)
{
    for (; node; node = parent_of(ui, node)) {
        if (node->flags & NODE_TRANSFORMED &&
            (extra_of(ui, node)->rotation.x != 0 || extra_of(ui, node)->rotation.y != 0)) {
            return true;
        }
    }
    return false;
}

// Only rotations count, so a mirrored graphic still faces the viewer.
static bool is_reversed(const hit_search *search, const hit_scope *scope)
{
    const canvas_view *view = &search->view;
    bool is_free = view->mode == GESSO_RENDER_MODE_WORLD_SPACE;
    if (!(is_free && view->camera) && !is_tilted(search->ui, scope->node)) {
        return false;
    }
    double forward[3] = {0, 0, 1};
    const tree_node *top = is_free ? node_at(search->ui, WORLD_INDEX) : search->root;
    for (const tree_node *at = scope->node; at != top; at = parent_of(search->ui, at)) {
        basis turn = gesso__basis((gesso_vec3){1, 1, 1}, extra_of(search->ui, at)->rotation);
        const double was[3] = {forward[0], forward[1], forward[2]};
        for (int i = 0; i < 3; i++) {
            forward[i] = turn.c[0][i] * was[0] + turn.c[1][i] * was[1] + turn.c[2][i] * was[2];
        }
    }
    // The line of sight, in the camera's space and then in the one that `forward` is in.
    matrix to_camera = gesso__matrix_product(&view->to_camera, &scope->space->to_canvas);
    bool spreads = view->camera && !view->camera->orthographic;
    double along = 0;
    for (int i = 0; i < 3; i++) {
        double sight = spreads ? matrix_row_at(&to_camera, i, scope->space->x, scope->space->y) : i == 2;
        const double *axis = view->camera_to_world.c[i];
        along += sight * (is_free ? axis[0] * forward[0] + axis[1] * forward[1] + axis[2] * forward[2] : forward[i]);
    }
    return along <= 0;
}

static bool raycaster_accepts(const hit_search *search, const hit_scope *scope)
{
    const hit_scope *canvas = scope;
    while (canvas->outer && !(canvas->node->flags & NODE_CANVAS)) {
        canvas = canvas->outer;
    }
    const void *own = gesso__component_of_type(search->ui, canvas->node, &RAYCASTER, 0).values;
    const gesso_graphic_raycaster *raycaster = own ? own : &DEFAULTS;
    return raycaster->enabled && !(raycaster->ignore_reversed_graphics && is_reversed(search, scope));
}

// A group above a root canvas reaches into it, but none reaches into a nested canvas that is sorted on its own.
static bool groups_accept(const hit_search *search, const tree_node *node)
{
    const gesso_context *ui = search->ui;
    const tree_node *end = search->unit->node == search->root ? NULL : parent_of(ui, search->unit->node);
    for (; node && node != end; node = parent_of(ui, node)) {
        const gesso_canvas_group *group =
            node->flags & NODE_CANVAS_GROUP ? values_in_role(ui, node, NODE_CANVAS_GROUP) : NULL;
        if (group && (!group->blocks_raycasts || group->ignore_parent_groups)) {
            return group->blocks_raycasts;
        }
    }
    return true;
}

static gesso_vec2 in_canvas(const hit_scope *scope, float x, float y)
{
    const matrix *to_canvas = &scope->space->to_canvas;
    return (gesso_vec2){(float)matrix_row_at(to_canvas, 0, scope->x + x, scope->y + y),
                        (float)matrix_row_at(to_canvas, 1, scope->x + x, scope->y + y)};
}

static bool is_culled(const hit_scope *scope, gesso_box clip)
{
    gesso_box own = box_of_rect(rect_of(scope->node));
    gesso_box bounds = BOX_EMPTY;
    for (int i = 0; i < 4; i++) {
        gesso_vec2 corner = in_canvas(scope, i & 1 ? own.min_x : own.max_x, i & 2 ? own.min_y : own.max_y);
        bounds = box_with_point(bounds, corner.x, corner.y);
    }
    return !(box_has_area(clip) && boxes_overlap(bounds, clip));
}

static const gesso_mask *inverted_mask(const gesso_context *ui, const tree_node *node)
{
    const gesso_mask *mask = node->flags & NODE_MASK ? values_in_role(ui, node, NODE_MASK) : NULL;
    return mask && mask->invert ? mask : NULL;
}

// A rect mask limits hits to its own turned rect. It also culls by an upright one, the same that clips the drawing.
static bool masks_accept(const gesso_context *ui, const hit_scope *graphic)
{
    gesso_box clip = BOX_EVERYTHING;
    bool clips = false;
    for (const hit_scope *scope = graphic; scope; scope = scope->outer) {
        bool confines = scope->node->flags & NODE_MASK && !inverted_mask(ui, scope->node);
        if (!confines && !(scope->node->flags & NODE_RECT_MASK)) {
            continue;
        }
        gesso_box own = box_of_rect(rect_of(scope->node));
        if (!scope->space->has_point || (confines && !box_holds(own, local_point(scope)))) {
            return false;
        }
        const gesso_rect_mask_2d *mask =
            scope->node->flags & NODE_RECT_MASK ? values_in_role(ui, scope->node, NODE_RECT_MASK) : NULL;
        if (mask && !box_holds(box_inset(own, mask->padding), local_point(scope))) {
            return false;
        }
        if (mask && scope != graphic) {
            gesso_vec2 low = in_canvas(scope, own.min_x, own.min_y);
            gesso_vec2 high = in_canvas(scope, own.max_x, own.max_y);
            clip = box_intersection(clip, box_inset((gesso_box){low.x, low.y, high.x, high.y}, mask->padding));
            clips = true;
        }
    }
    return !clips || !is_culled(graphic, clip);
}

static bool shapes_its_node(component_ref part)
{
    return part.kind->roles & NODE_GRAPHIC || part.kind->type == gesso_hit_shape_type();
}

// The filters on one node. Those that shape an inverted mask shape its hole, where the descendants are not hit.
static bool filters_accept(const hit_search *search, const hit_scope *scope, const tree_node *graphic)
{
    gesso_context *ui = search->ui;
    const gesso_mask *mask = inverted_mask(ui, scope->node);
    if (mask && scope->node == graphic && !mask->show_mask_graphic) {
        return false; // It is the hole.
    }
    bool has_hole = mask && scope->node != graphic;
    bool in_hole = has_hole && !(graphic->flags & NODE_UNMASKABLE) &&
                   box_holds(box_of_rect(rect_of(scope->node)), local_point(scope));
    for (component_ref part = first_component(ui, scope->node); part.kind; part = next_component(ui, part)) {
        if (!part.kind->type->filter_hit || !is_enabled(part)) {
            continue;
        }
        gesso_call call = call_of(ui, scope->node, part);
        gesso_hit_input input = {handle_of(graphic), search->point, local_point(scope), rect_of(scope->node)};
        if (has_hole && shapes_its_node(part)) {
            in_hole = in_hole && part.kind->type->filter_hit(&call, &input);
        } else if (!part.kind->type->filter_hit(&call, &input)) {
            return false;
        }
    }
    return !in_hole;
}

static bool components_accept(const hit_search *search, const hit_scope *graphic)
{
    for (const hit_scope *scope = graphic; scope; scope = scope->outer) {
        // The plane of an ancestor may be edge on, and then gives its filters no point to judge.
        if (scope->space->has_point && !filters_accept(search, scope, graphic->node)) {
            return false;
        }
    }
    return true;
}

bool gesso__passes_filters(const hit_search *search, const hit_scope *scope)
{
    return (scope->node->flags & NODE_UNMASKABLE || masks_accept(search->ui, scope)) &&
           groups_accept(search, scope->node) && raycaster_accepts(search, scope) && components_accept(search, scope);
}
