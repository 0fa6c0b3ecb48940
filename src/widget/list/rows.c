// Making, recycling, placing and measuring a list's rows.
#include "input/events.h"
#include "input/pointer.h"
#include "tree/space.h"
#include "widget/list/list.h"
#include "widget/temporary.h"
#include "widget/tween/tweens.h"

list_row *gesso__row_at(const list_state *state, int32_t index)
{
    for (uint32_t i = 0; index != NO_INDEX && i < state->rows.count; i++) {
        if (state->rows.items[i].index == index) {
            return &state->rows.items[i];
        }
    }
    return NULL;
}

// Makes controls behave as new ones, which raise nothing when they are set, and takes back what is being tweened.
static void make_as_new(gesso_context *ui, gesso_node node, gesso_node model)
{
    component_ref control = gesso__control_on(ui, find_node(ui, node));
    if (control.kind) {
        ((gesso_control_state *)state_of(control))->order = 0;
    }
    gesso__undo_tweens(ui, node, model);
    for (int32_t i = 0; i < gesso_node_child_count(ui, node); i++) {
        make_as_new(ui, gesso_node_child(ui, node, i), gesso_node_child(ui, model, i));
    }
}

static void recycle(const list_job *job, list_row row)
{
    gesso_context *ui = job->ui;
    gesso_node model = job->state->model;
    gesso__let_go_of(ui, row.node);
    bool is_kept = row.index != NO_INDEX && gesso_call_is_valid(job->call) && gesso_node_exists(ui, row.node) &&
                   ARRAY_PUSH(&ui->allocator, job->state->spares, row.node);
    if (!is_kept) {
        gesso__discard(ui, &row.node);
        return;
    }
    // Being switched off ends whatever else its components were doing.
    gesso_node_set_active(ui, row.node, false);
    make_as_new(ui, row.node, model);
    gesso__start_and_stop(ui);
}

// A row that is selected or is being dragged keeps its index however far the view goes.
static bool stays(const gesso_context *ui, const list_row *row, list_range wanted)
{
    return row->index != NO_INDEX && find_node(ui, row->node) &&
           ((row->index >= wanted.first && row->index < wanted.end) ||
            is_at_or_above(ui, row->node, gesso_selected(ui)) || gesso__is_dragged_within(ui, row->node));
}

static bool recycle_others(const list_job *job, list_range wanted)
{
    list_state *state = job->state;
    for (uint32_t i = state->rows.count; i-- > 0;) {
        list_row row = state->rows.items[i];
        if (stays(job->ui, &row, wanted)) {
            continue;
        }
        memmove(&state->rows.items[i], &state->rows.items[i + 1], (--state->rows.count - i) * sizeof row);
        recycle(job, row);
        if (!job_holds(job)) {
            return false;
        }
    }
    return true;
}

static void switch_off(gesso_context *ui, gesso_node node, const gesso_component_type *type, const char *key)
{
    if (gesso_component_count(ui, node, type)) {
        gesso_set(ui, node, key, &(gesso_value){.type = GESSO_PROPERTY_BOOL});
    }
}

// An inactive one, or the zero node.
static gesso_node take_node(const list_job *job)
{
    gesso_context *ui = job->ui;
    list_state *state = job->state;
    while (state->spares.count) {
        gesso_node spare = state->spares.items[--state->spares.count];
        if (gesso_node_exists(ui, spare)) {
            return spare;
        }
    }
    bool is_measured = state->lines.is_measured;
    gesso_node node = gesso_node_clone(ui, state->model, state->holder);
    // These would fight the list for the row's size.
    switch_off(ui, node, gesso_content_size_fitter_type(), "content_size_fitter.enabled");
    if (!is_measured) {
        switch_off(ui, node, gesso_aspect_ratio_fitter_type(), "aspect_ratio_fitter.enabled");
    }
    return node;
}

// Arrays of two are by axis. Places are counted from the left and the top.
static void set_rect(gesso_context *ui, tree_node *node, const float place[2], const float size[2])
{
    gesso_vec2 position = {place[0] + node->pivot[0] * size[0], -place[1] - (1 - node->pivot[1]) * size[1]};
    if (node->size_delta[0] != size[0] || node->size_delta[1] != size[1]) {
        gesso_node_set_size_delta(ui, handle_of(node), size[0], size[1]);
    }
    gesso_node_set_position(ui, handle_of(node), position.x, position.y);
}

static float column_width(const list_job *job)
{
    float columns = (float)job->state->columns;
    return max_float((job->view[1] - job->before[1] - job->after[1] - job->column_gap * (columns - 1)) / columns, 0);
}

static float row_width(const list_job *job)
{
    return job->list->stretch_rows ? column_width(job) : job->model[1];
}

static bool add_row(const list_job *job, uint32_t at, int32_t index)
{
    gesso_context *ui = job->ui;
    list_state *state = job->state;
    if (!ARRAY_RESERVE(&ui->allocator, state->rows, (size_t)state->rows.count + 1)) {
        return gesso__had_memory(ui, false);
    }
    if (ui->is_out_of_nodes) {
        return false;
    }
    gesso_node node = take_node(job);
    if (!node.id) {
        gesso__had_memory(ui, gesso__last_failure(ui) != GESSO_ERROR_OUT_OF_MEMORY);
    }
    if (!node.id || !job_holds(job)) {
        return false;
    }
    memmove(&state->rows.items[at + 1], &state->rows.items[at], (state->rows.count++ - at) * sizeof(list_row));
    state->rows.items[at] = (list_row){.node = node, .index = index, .is_stale = true};
    float size[2];
    size[job->axis] = job->model[0];
    size[1 - job->axis] = row_width(job);
    gesso_node_set_anchors(ui, node, 0, 1, 0, 1);
    gesso_node_set_size_delta(ui, node, size[0], size[1]);
    return true;
}

static bool add_missing(const list_job *job, list_range wanted)
{
    const list_state *state = job->state;
    uint32_t at = 0;
    for (int32_t index = wanted.first; index < wanted.end; index++) {
        while (at < state->rows.count && state->rows.items[at].index < index) {
            at++;
        }
        if ((at == state->rows.count || state->rows.items[at].index != index) && !add_row(job, at, index)) {
            return false;
        }
    }
    return true;
}

static bool bind_stale(const list_job *job)
{
    gesso_context *ui = job->ui;
    for (uint32_t i = 0; i < job->state->rows.count; i++) {
        list_row *row = &job->state->rows.items[i];
        gesso_list_row bound = {job->call->node, row->node, row->index};
        if (!row->is_stale || !gesso_node_exists(ui, row->node)) {
            continue;
        }
        row->is_stale = false;
        if (job->list->bind) {
            job->list->bind(ui, &bound, job->list->user);
        }
        if (gesso_node_exists(ui, bound.node)) {
            gesso_node_set_active(ui, bound.node, true);
        }
        if (!job_holds(job)) {
            return false;
        }
    }
    return true;
}

// So that paths, and which of two rows draws on top, do not depend on how the view came to be where it is.
static void sort_nodes(const list_job *job)
{
    const list_state *state = job->state;
    for (uint32_t i = 0; i < state->rows.count; i++) {
        gesso_node node = state->rows.items[i].node;
        if (same_node(gesso_node_parent(job->ui, node), state->holder)) {
            gesso_node_set_sibling_index(job->ui, node, (int32_t)i);
        }
    }
}

bool gesso__fill_rows(const list_job *job, list_range wanted)
{
    wanted.end = wanted.first + min_int(wanted.end - wanted.first, MOST_ROW_NODES);
    if (!recycle_others(job, wanted)) {
        return false;
    }
    uint32_t kept = job->state->rows.count;
    bool is_whole = add_missing(job, wanted);
    if (!job_holds(job)) {
        return false;
    }
    if (job->state->rows.count != kept) {
        sort_nodes(job);
    }
    return bind_stale(job) && is_whole;
}

void gesso__place_rows(const list_job *job, double offset)
{
    const list_state *state = job->state;
    const line_table *lines = &state->lines;
    int axis = job->axis;
    float column = column_width(job);
    float place[2];
    float size[2];
    size[1 - axis] = row_width(job);
    uint32_t line = 0;
    double start = 0;
    for (const list_row *row = state->rows.items; row && row < state->rows.items + state->rows.count; row++) {
        uint32_t own = line_of(state, row->index);
        if (own != line) {
            start =
                own == line + 1 ? start + gesso__line_length(lines, line) + lines->gap : gesso__line_start(lines, own);
            line = own;
        }
        tree_node *node = find_node(job->ui, row->node);
        if (node) {
            bool is_own_length = lines->is_measured && !row->is_offered;
            size[axis] = is_own_length ? node->size_delta[axis] : (float)gesso__line_length(lines, line);
            place[axis] = (float)(start - offset + job->before[0]);
            place[1 - axis] = job->before[1] + (float)(row->index % state->columns) * (column + job->column_gap) +
                              (column - size[1 - axis]) / 2;
            set_rect(job->ui, node, place, size);
        }
    }
}

static float measure(const list_job *job, list_row *row)
{
    const tree_node *node = find_node(job->ui, row->node);
    if (!node) {
        return 0;
    }
    gesso_offer offer = node->offer[job->axis];
    if (node->flags & (uint32_t)NODE_STALE << job->axis) {
        gesso_node_offer(job->ui, row->node, job->axis, &offer);
    }
    row->is_offered = (offer.preferred > 0 || node->flags & NODE_GROUP) && !(node->flags & NODE_ASPECT_FITTER);
    return max_float(row->is_offered ? offer.preferred : node->size[job->axis], 0);
}

bool gesso__measure_rows(const list_job *job)
{
    list_state *state = job->state;
    bool is_news = false;
    for (uint32_t i = 0; i < state->rows.count;) {
        uint32_t line = line_of(state, state->rows.items[i].index);
        float longest = 0;
        int32_t found = 0;
        for (; i < state->rows.count && line_of(state, state->rows.items[i].index) == line; i++, found++) {
            longest = max_float(longest, measure(job, &state->rows.items[i]));
        }
        // A selected cell that is out of view does not speak for its whole line.
        list_range cells = indices_on(state, (list_range){(int32_t)line, (int32_t)line + 1});
        is_news |= found == cells.end - cells.first && gesso__set_line_length(&state->lines, line, longest);
    }
    return is_news;
}
