// Where a move leads.
#include "input/focus_scope.h"
#include "input/state.h"
#include "tree/space.h"
#include "widget/control.h"

typedef struct vector {
    double x, y, z;
} vector;

typedef struct candidate {
    gesso_node node;
    double score;
    uint64_t order;
} candidate;

typedef struct neighbor_search {
    gesso_node from, within;
    vector origin, direction;
    candidate ahead, behind;
} neighbor_search;

// The point of a node's rect that is `toward` its centre, in halves of its size.
static vector point_in_world(const gesso_context *ui, gesso_node node, gesso_vec2 toward)
{
    gesso_rect rect = gesso_node_rect(ui, node);
    double x = rect.x + 0.5 * rect.width * (1 + toward.x);
    double y = rect.y + 0.5 * rect.height * (1 + toward.y);
    gesso_mat4 to_world = gesso_node_to_world(ui, node);
    const float *m = to_world.m;
    return (vector){m[0] * x + m[4] * y + m[12], m[1] * x + m[5] * y + m[13], m[2] * x + m[6] * y + m[14]};
}

static double dot(vector a, vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static void keep_better(candidate *best, candidate next)
{
    if (!best->node.id || next.score > best->score || (next.score == best->score && next.order < best->order)) {
        *best = next;
    }
}

static void consider(const gesso_context *ui, neighbor_search *search, component_ref part)
{
    const gesso_control_state *state = state_of(part);
    gesso_node node = handle_of(node_at(ui, header_of(part)->owner));
    if (node.id == search->from.id || control_of(part.values)->navigation.mode == GESSO_NAVIGATION_NONE ||
        !gesso_is_interactable(ui, node) || (search->within.id && !is_at_or_above(ui, search->within, node))) {
        return;
    }
    vector centre = point_in_world(ui, node, (gesso_vec2){0});
    vector way = {centre.x - search->origin.x, centre.y - search->origin.y, centre.z - search->origin.z};
    double along = dot(search->direction, way);
    if (along > 0) {
        keep_better(&search->ahead, (candidate){node, along / dot(way, way), state->order});
    } else if (along < 0) {
        keep_better(&search->behind, (candidate){node, -along * dot(way, way), state->order});
    }
}

static gesso_node search_controls(const gesso_context *ui, const tree_node *from, int32_t direction, gesso_node within,
                                  bool wraps)
{
    static const gesso_vec2 directions[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    gesso_vec2 toward = directions[direction];
    matrix turn = gesso__rigid_to_world(ui, from);
    neighbor_search search = {.from = handle_of(from),
                              .within = within,
                              .origin = point_in_world(ui, handle_of(from), toward),
                              .direction = {turn.c[0][0] * toward.x + turn.c[1][0] * toward.y,
                                            turn.c[0][1] * toward.x + turn.c[1][1] * toward.y,
                                            turn.c[0][2] * toward.x + turn.c[1][2] * toward.y}};
    const gesso_component_type *type = NULL;
    for (int32_t i = 0; (type = gesso_component_type_at(ui, i)); i++) {
        uint32_t cursor = 0;
        for (component_ref part; type->is_control && (part = gesso__next_of_type(ui, type, &cursor)).kind;) {
            consider(ui, &search, part);
        }
    }
    return search.ahead.node.id || !wraps ? search.ahead.node : search.behind.node;
}

gesso_node gesso__neighbor_within(gesso_context *ui, gesso_node node, int32_t direction, gesso_node within)
{
    const tree_node *found = find_node(ui, node);
    component_ref part = gesso__control_on(ui, found);
    if (!part.kind || (uint32_t)direction > GESSO_MOVE_DOWN) {
        return (gesso_node){0};
    }
    const gesso_navigation *navigation = &control_of(part.values)->navigation;
    if (navigation->mode == GESSO_NAVIGATION_EXPLICIT) {
        const gesso_node named[] = {navigation->select_on_left, navigation->select_on_right, navigation->select_on_up,
                                    navigation->select_on_down};
        return gesso_node_exists(ui, named[direction]) ? named[direction] : (gesso_node){0};
    }
    bool is_own_axis =
        navigation->mode == (direction <= GESSO_MOVE_RIGHT ? GESSO_NAVIGATION_HORIZONTAL : GESSO_NAVIGATION_VERTICAL);
    bool wraps = is_own_axis && navigation->wrap_around && !within.id;
    gesso_node scope = gesso__focus_scope(ui);
    within = !within.id && is_at_or_above(ui, scope, node) ? scope : within;
    return is_own_axis || navigation->mode == GESSO_NAVIGATION_AUTOMATIC
               ? search_controls(ui, found, direction, within, wraps)
               : (gesso_node){0};
}

gesso_node gesso_neighbor(gesso_context *ui, gesso_node node, int32_t direction)
{
    return gesso__neighbor_within(ui, node, direction, (gesso_node){0});
}
