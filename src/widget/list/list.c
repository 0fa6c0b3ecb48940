// A list's component, and the changes that a program makes to it.
#include "widget/list/list.h"

#include "widget/temporary.h"

void gesso__touch_list(const gesso_call *call)
{
    ((list_state *)call->state)->edits++;
    gesso_request(call, GESSO_EVENT_LAID_OUT);
}

static gesso_result find_list(gesso_context *ui, gesso_node node, gesso_call *call)
{
    *call = gesso__call_to(ui, node, gesso_list_type());
    if (!find_changeable(ui, node)) {
        *call = (gesso_call){0};
        return gesso__refuse_node(ui, node);
    }
    return call->component ? GESSO_OK
                           : gesso__fail(ui, GESSO_ERROR_NOT_FOUND, "'%s' has no list", gesso_node_name(ui, node));
}

// Where an index is after a change at `at`. One that was removed becomes that of the row after it.
static int32_t shifted(int32_t index, int32_t at, int32_t change)
{
    return index < at ? index : max_int(index + change, at);
}

static void shift_rows(gesso_context *ui, list_state *state, int32_t at, int32_t change)
{
    state->heir = state->has_heir ? shifted(state->heir, at, change) : 0;
    for (uint32_t i = 0; i < state->rows.count; i++) {
        list_row *row = &state->rows.items[i];
        bool is_removed = row->index >= at && row->index + change < at;
        if (is_removed && is_at_or_above(ui, row->node, gesso_selected(ui))) {
            state->has_heir = true;
            state->heir = at;
        }
        // A row may show its own number, or a stripe by it.
        row->is_stale |= row->index >= at;
        row->index = is_removed ? NO_INDEX : shifted(row->index, at, change);
    }
}

// Inserts `change` rows at an index, or removes some. False when memory runs out, with nothing changed.
static bool splice(const gesso_call *call, int32_t index, int32_t change)
{
    list_state *state = call->state;
    int32_t count = state->count + change;
    int32_t lines = lines_for(count, state->columns);
    int32_t new_lines = lines - (int32_t)state->lines.count;
    int32_t line = min_int(lines_for(index, state->columns), min_int(lines, (int32_t)state->lines.count));
    if (!gesso__splice_lines(&call->ui->allocator, &state->lines, (uint32_t)line, new_lines)) {
        return false;
    }
    shift_rows(call->ui, state, index, change);
    scroll_state *scroll = gesso__call_to(call->ui, call->node, gesso_scroll_rect_type()).state;
    if (scroll && state->count && index <= state->anchor && !scroll->pages.is_turning) {
        scroll->pages.is_loose = true; // The page in view has another number now.
    }
    state->anchor = state->count ? max_int(min_int(shifted(state->anchor, index, change), count - 1), 0) : 0;
    state->aim.is_on &= count > 0;
    if (state->aim.is_on) {
        state->aim.index = min_int(shifted(state->aim.index, index, change), count - 1);
    }
    state->count = ((gesso_list *)own_values(call))->count = count;
    gesso__touch_list(call);
    return true;
}

// Finds the list, with any change of its count taken in, and checks a range of its rows.
static gesso_result find_rows(gesso_context *ui, gesso_node node, int32_t index, int32_t count, gesso_call *call)
{
    gesso_result result = find_list(ui, node, call);
    if (!call->component) {
        return result;
    }
    if (!gesso__follow_count(call)) {
        return gesso__out_of_memory(ui);
    }
    int32_t rows = ((const gesso_list *)call->component)->count;
    if (index < 0 || count < 0 || count > rows - index) {
        return gesso__fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the list '%s' has %ld rows, and so not %ld from index %ld",
                           gesso_node_name(ui, node), (long)rows, (long)count, (long)index);
    }
    return GESSO_OK;
}

static int32_t most_rows(const gesso_list *list)
{
    return list->measure_rows ? MOST_MEASURED_ROWS : MOST_ROWS;
}

static gesso_result refuse_count(const gesso_call *call, int32_t count)
{
    return gesso__fail(call->ui, count < 0 ? GESSO_ERROR_BAD_ARGUMENT : GESSO_ERROR_LIMIT,
                       "the list '%s' can have from 0 to 1,000,000,000 rows, or 16,777,216 with measure_rows",
                       gesso_node_name(call->ui, call->node));
}

bool gesso__follow_count(const gesso_call *call)
{
    gesso_list *list = own_values(call);
    list_state *state = call->state;
    if (state->lines.is_measured && !list->measure_rows) {
        uint32_t lines = state->lines.count;
        gesso__free_lines(&call->ui->allocator, &state->lines);
        state->lines.count = lines;
    }
    if (list->count > most_rows(list)) {
        refuse_count(call, list->count);
        list->count = most_rows(list);
    }
    return list->count == state->count || splice(call, min_int(list->count, state->count), list->count - state->count);
}

gesso_result gesso_list_insert(gesso_context *ui, gesso_node list, int32_t index, int32_t count)
{
    gesso_call call;
    gesso_result result = find_rows(ui, list, index, 0, &call);
    if (result != GESSO_OK || !call.component) {
        return result;
    }
    const gesso_list *values = call.component;
    if (count < 0 || count > most_rows(values) - values->count) {
        return refuse_count(&call, count);
    }
    return splice(&call, index, count) ? GESSO_OK : gesso__out_of_memory(ui);
}

gesso_result gesso_list_remove(gesso_context *ui, gesso_node list, int32_t index, int32_t count)
{
    gesso_call call;
    gesso_result result = find_rows(ui, list, index, count, &call);
    if (result != GESSO_OK || !call.component) {
        return result;
    }
    return splice(&call, index, -count) ? GESSO_OK : gesso__out_of_memory(ui);
}

static void mark_stale(const gesso_call *call, int32_t index, int32_t count)
{
    const list_state *state = call->state;
    for (uint32_t i = 0; i < state->rows.count; i++) {
        list_row *row = &state->rows.items[i];
        row->is_stale |= row->index >= index && (int64_t)row->index - index < count;
    }
    gesso__touch_list(call);
}

gesso_result gesso_list_refresh(gesso_context *ui, gesso_node list, int32_t index, int32_t count)
{
    gesso_call call;
    gesso_result result = find_list(ui, list, &call);
    if (call.component) {
        mark_stale(&call, index, count);
    }
    return result;
}

gesso_result gesso_list_bind(gesso_context *ui, gesso_node list, int32_t count, gesso_bind_callback bind, void *user)
{
    gesso_call call;
    gesso_result result = find_list(ui, list, &call);
    if (!call.component) {
        return result;
    }
    gesso_list *values = own_values(&call);
    if (count < 0 || count > most_rows(values)) {
        return refuse_count(&call, count);
    }
    values->count = count;
    values->bind = bind;
    values->user = user;
    mark_stale(&call, 0, INT32_MAX);
    return GESSO_OK;
}

gesso_result gesso_list_scroll_to(gesso_context *ui, gesso_node list, int32_t index, int32_t align, bool glide)
{
    if ((uint32_t)align > GESSO_LIST_END) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the alignment must be a gesso_list_align");
    }
    gesso_call call;
    gesso_result result = find_rows(ui, list, index, 1, &call);
    if (result == GESSO_OK && call.component) {
        ((list_state *)call.state)->aim = (list_aim){.is_on = true, .glides = glide, .index = index, .align = align};
        gesso__touch_list(&call);
    }
    return result;
}

gesso_list_row gesso_list_row_of(const gesso_context *ui, gesso_node node)
{
    for (gesso_node above = node; (above = gesso_node_parent(ui, above)).id;) {
        const list_state *state = gesso__call_to(ui, above, gesso_list_type()).state;
        gesso_node row = state ? node : (gesso_node){0};
        while (row.id && !same_node(gesso_node_parent(ui, row), state->holder)) {
            row = gesso_node_parent(ui, row);
        }
        for (uint32_t i = 0; row.id && i < state->rows.count; i++) {
            if (same_node(state->rows.items[i].node, row)) {
                return (gesso_list_row){above, row, state->rows.items[i].index};
            }
        }
    }
    return (gesso_list_row){.index = NO_INDEX};
}

gesso_node gesso_list_node_at(gesso_context *ui, gesso_node list, int32_t index)
{
    gesso_call call;
    gesso_result result = gesso__started_call(ui, list, gesso_list_type(), &call);
    const list_row *row = result == GESSO_OK ? gesso__row_at(call.state, index) : NULL;
    return row && gesso_node_exists(ui, row->node) ? row->node : (gesso_node){0};
}

gesso_result gesso_list_in_view(gesso_context *ui, gesso_node list, int32_t *first, int32_t *last)
{
    gesso_call call;
    gesso_result result = gesso__started_call(ui, list, gesso_list_type(), &call);
    list_range shown = result == GESSO_OK ? indices_on(call.state, gesso__lines_in_view(&call)) : (list_range){0};
    *first = shown.first;
    *last = shown.end - 1;
    return result;
}

static void leave_scroll_rect(const gesso_call *call)
{
    scroll_state *scroll = gesso__call_to(call->ui, call->node, gesso_scroll_rect_type()).state;
    if (scroll) {
        memset(scroll->beyond, 0, sizeof scroll->beyond);
    }
}

void gesso__drop_rows(const gesso_call *call)
{
    list_state *state = call->state;
    state->rows.count = state->spares.count = 0;
    gesso__discard(call->ui, &state->holder);
    leave_scroll_rect(call);
}

static void handle(const gesso_call *call, gesso_event *event)
{
    if (event->kind == GESSO_EVENT_ENABLE) {
        mark_stale(call, 0, INT32_MAX); // It may be in a row of another list, that now stands for something else.
    } else if (event->kind == GESSO_EVENT_DISABLE && !((const gesso_list *)call->component)->enabled) {
        gesso__drop_rows(call);
    } else if (event->kind == GESSO_EVENT_UPDATE || event->kind == GESSO_EVENT_RECOVER) {
        gesso__touch_list(call);
    } else if (event->kind == GESSO_EVENT_LAID_OUT) {
        gesso__arrange_list(call);
    }
}

static void changed(const gesso_call *call, uint32_t dirtied)
{
    (void)dirtied;
    list_state *state = call->state;
    state->columns = max_int(state->columns, 1);
    // This cannot wait for layout, in which a group around the template would change its size.
    gesso_node model = ((const gesso_list *)call->component)->row_template;
    if (gesso_node_exists(call->ui, model) && !is_at_or_above(call->ui, model, call->node)) {
        gesso_node_set_active(call->ui, model, false);
    }
    gesso__touch_list(call);
}

static void release(const gesso_call *call)
{
    const gesso_allocator *allocator = &call->ui->allocator;
    list_state *state = call->state;
    gesso__dismiss(call->ui, state->holder);
    gesso__free(allocator, state->rows.items);
    gesso__free(allocator, state->spares.items);
    gesso__free_lines(allocator, &state->lines);
    leave_scroll_rect(call);
}

static const gesso_list DEFAULTS = {COMPONENT_DEFAULTS(gesso_list), .columns = 1, .stretch_rows = true};

static const gesso_property PROPERTIES[] = {
    PROPERTY(gesso_list, enabled, BOOL, 0),
    PROPERTY(gesso_list, row_template, NODE, 0),
    PROPERTY(gesso_list, count, INT, 0, .min = 0, .max = MOST_ROWS),
    PROPERTY(gesso_list, horizontal, BOOL, 0),
    PROPERTY(gesso_list, measure_rows, BOOL, 0),
    PROPERTY(gesso_list, stick_to_end, BOOL, 0),
    PROPERTY(gesso_list, columns, INT, 0, .min = 0, .max = MOST_ROW_NODES),
    PROPERTY(gesso_list, stretch_rows, BOOL, 0),
    PROPERTY(gesso_list, spacing, VEC2, 0, .min = 0, .max = 1e6F),
    PROPERTY(gesso_list, padding.left, INT, 0),
    PROPERTY(gesso_list, padding.right, INT, 0),
    PROPERTY(gesso_list, padding.top, INT, 0),
    PROPERTY(gesso_list, padding.bottom, INT, 0),
};

static const gesso_component_type LIST = {COMPONENT_TABLE(list, DEFAULTS, PROPERTIES), .state_size = sizeof(list_state),
                                          .handle = handle, .changed = changed, .release = release};

COMPONENT_FUNCTIONS(list, LIST)
