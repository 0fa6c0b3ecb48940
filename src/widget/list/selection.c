// Moving the selection through a list's rows, most of which have no nodes.
#include "widget/list/list.h"

// How many lines with nothing to select a move can pass over.
enum { LONGEST_REACH = 256 };

static const gesso_navigation *navigation_of(const gesso_context *ui, gesso_node node)
{
    component_ref control = gesso__control_on(ui, find_node(ui, node));
    return control.kind ? &control_of(control.values)->navigation : NULL;
}

gesso_node gesso__first_control(gesso_context *ui, gesso_node top)
{
    gesso_node node = top;
    while (node.id && !(gesso_is_interactable(ui, node) && navigation_of(ui, node)->mode != GESSO_NAVIGATION_NONE)) {
        node = gesso_node_next(ui, node, top);
    }
    return node;
}

static gesso_result show_control(gesso_context *ui, gesso_node list, int32_t index, gesso_node *control)
{
    gesso_result result = gesso_list_scroll_to(ui, list, index, GESSO_LIST_NEAREST, false);
    *control = result == GESSO_OK ? gesso__first_control(ui, gesso_list_node_at(ui, list, index)) : (gesso_node){0};
    return result;
}

gesso_result gesso_list_select(gesso_context *ui, gesso_node list, int32_t index)
{
    gesso_node control;
    gesso_result result = show_control(ui, list, index, &control);
    if (result != GESSO_OK) {
        return result;
    }
    if (!control.id) {
        return gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "row %ld of '%s' shows no control that can be selected",
                           (long)index, gesso_node_name(ui, list));
    }
    gesso_scroll_follow(ui, control); // For the views around the list.
    return gesso_select(ui, control);
}

// The pointer may have scrolled the selection far out of view, where floats no longer say what is next to it.
static void come_back_to(gesso_context *ui, gesso_list_row row)
{
    gesso_call call = gesso__call_to(ui, row.list, gesso_list_type());
    list_range shown = gesso__lines_in_view(&call);
    int32_t line = (int32_t)line_of(call.state, row.index);
    int32_t slack = shown.end - shown.first + 1;
    if (line < shown.first - slack || line >= shown.end + slack) {
        gesso_list_scroll_to(ui, row.list, row.index, GESSO_LIST_NEAREST, false);
        gesso_settle(ui);
    }
}

// Makes rows for some lines, and looks among all that there are then.
static gesso_node search(gesso_context *ui, gesso_node list, list_range lines, gesso_node from, int32_t direction)
{
    gesso_call call = gesso__call_to(ui, list, gesso_list_type());
    list_state *state = call.state;
    state->reach = lines;
    gesso__touch_list(&call);
    gesso_settle(ui);
    if (!gesso_call_is_valid(&call)) {
        return (gesso_node){0};
    }
    state->reach = (list_range){0};
    return gesso__neighbor_within(ui, from, direction, state->holder);
}

static gesso_node neighbor_along(gesso_context *ui, gesso_list_row row, gesso_node from, int32_t direction)
{
    gesso_node list = row.list;
    bool is_onward = direction == GESSO_MOVE_RIGHT || direction == GESSO_MOVE_DOWN;
    for (int32_t reach = 1; reach <= LONGEST_REACH; reach *= 2) {
        const list_state *state = gesso__call_to(ui, list, gesso_list_type()).state;
        const gesso_navigation *navigation = navigation_of(ui, from);
        if (!state || !navigation) {
            break;
        }
        int32_t line = (int32_t)line_of(state, row.index);
        list_range lines = is_onward ? (list_range){line, line + reach + 1} : (list_range){line - reach, line + 1};
        bool is_all = is_onward ? lines.end >= (int32_t)state->lines.count : lines.first <= 0;
        bool wraps = navigation->wrap_around && navigation->mode != GESSO_NAVIGATION_AUTOMATIC;
        int32_t other_end = is_onward ? 0 : state->count - 1;
        gesso_node found = search(ui, list, lines, from, direction);
        if (!found.id && is_all && wraps) {
            show_control(ui, list, other_end, &found);
        }
        if (found.id || is_all) {
            return found;
        }
    }
    return (gesso_node){0};
}

static bool searches_along(const gesso_context *ui, gesso_node list, gesso_node from, int32_t direction)
{
    const gesso_list *values = gesso__call_to(ui, list, gesso_list_type()).component;
    const gesso_navigation *navigation = navigation_of(ui, from);
    bool is_sideways = direction <= GESSO_MOVE_RIGHT;
    return values && values->horizontal == is_sideways && navigation &&
           (navigation->mode == GESSO_NAVIGATION_AUTOMATIC ||
            navigation->mode == (is_sideways ? GESSO_NAVIGATION_HORIZONTAL : GESSO_NAVIGATION_VERTICAL));
}

gesso_node gesso__neighbor_in_lists(gesso_context *ui, gesso_node node, int32_t direction)
{
    gesso_node found = {0};
    for (gesso_list_row row = {.list = node}; !found.id && (row = gesso_list_row_of(ui, row.list)).index != NO_INDEX;) {
        come_back_to(ui, row);
        if (searches_along(ui, row.list, node, direction)) {
            found = neighbor_along(ui, row, node, direction);
        }
    }
    return found;
}
