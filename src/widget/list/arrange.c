// Finding where a list's view is, and filling it.
#include "tree/space.h"
#include "widget/list/list.h"
#include "widget/temporary.h"

// Measuring rows may bring others into view. Each round at least fills the view by the mean so far.
enum { MOST_ROUNDS = 32 };

// Taken before rows are measured, which moves the end.
typedef struct bearing {
    bool is_in_range, holds_end;
    double past_end;
} bearing;

static gesso_call scroll_of(const gesso_call *call)
{
    return gesso__call_to(call->ui, call->node, gesso_scroll_rect_type());
}

static void drive_scroll_rect(const gesso_call *call, gesso_scroll_rect scroll)
{
    gesso_context *ui = call->ui;
    scroll.horizontal = ((const gesso_list *)call->component)->horizontal;
    scroll.vertical = !scroll.horizontal;
    gesso_scroll_rect_set(ui, call->node, &scroll);
    gesso_content_size_fitter fitter;
    if (gesso_content_size_fitter_get(ui, scroll.content, &fitter) == GESSO_OK) {
        fitter.enabled = false;
        gesso_content_size_fitter_set(ui, scroll.content, &fitter);
    }
    gesso_transform transform;
    gesso_transform_get(ui, scroll.content, &transform);
    transform.anchor_min = transform.size_delta = (gesso_vec2){0};
    transform.anchor_max = (gesso_vec2){1, 1};
    gesso_transform_set(ui, scroll.content, &transform);
}

static bool make_holder(const gesso_call *call, gesso_node content)
{
    gesso_context *ui = call->ui;
    const gesso_list *list = call->component;
    list_state *state = call->state;
    gesso__drop_rows(call);
    state->model = list->row_template;
    state->horizontal = list->horizontal;
    state->is_measured = list->measure_rows;
    state->holder = gesso_node_create(ui, content, "Rows");
    if (!state->holder.id || gesso__make_temporary(ui, state->holder) != GESSO_OK) {
        gesso__discard(ui, &state->holder);
        return gesso__had_memory(ui, false);
    }
    gesso_node_set_anchors(ui, state->holder, 0, 0, 1, 1);
    gesso_node_set_size_delta(ui, state->holder, 0, 0);
    gesso_node_set_position(ui, content, 0, 0);
    return true;
}

// False if the list lacks a part.
static bool set_up(const gesso_call *call)
{
    gesso_context *ui = call->ui;
    const gesso_list *list = call->component;
    list_state *state = call->state;
    const gesso_scroll_rect *scroll = scroll_of(call).component;
    if (!scroll || !find_node(ui, scroll->content) || !find_node(ui, list->row_template) ||
        is_at_or_above(ui, list->row_template, scroll->content) ||
        is_at_or_above(ui, state->holder, list->row_template) || is_at_or_above(ui, scroll->content, call->node)) {
        gesso__drop_rows(call);
        if (state->count > 0) {
            gesso__fail(ui, GESSO_OK,
                        "the list '%s' shows no rows: it needs a scroll_rect with content, and a row_template that "
                        "is neither around that nor in a row",
                        gesso_node_name(ui, call->node));
        }
        return false;
    }
    gesso_node_set_active(ui, list->row_template, false);
    drive_scroll_rect(call, *scroll);
    bool is_same = same_node(gesso_node_parent(ui, state->holder), scroll->content) &&
                   same_node(state->model, list->row_template) && state->horizontal == list->horizontal &&
                   state->is_measured == list->measure_rows;
    return (is_same || make_holder(call, scroll->content)) && gesso_settle(ui) == GESSO_OK;
}

static list_job job_for(const gesso_call *call)
{
    const gesso_list *list = call->component;
    list_state *state = call->state;
    list_job job = {call, call->ui, list, state, state->edits, .axis = !list->horizontal};
    const tree_node *holder = find_node(call->ui, state->holder);
    const tree_node *model = find_node(call->ui, state->model);
    for (int way = 0; holder && model && way < 2; way++) {
        int axis = way == 0 ? job.axis : 1 - job.axis;
        job.view[way] = max_float(holder->size[axis], 0);
        // An inactive node is not laid out.
        job.model[way] = max_float(finite_or_zero(size_within(model, axis, parent_of(call->ui, model)->size[axis])), 1);
        job.before[way] = (float)(axis == 0 ? list->padding.left : list->padding.top);
        job.after[way] = (float)(axis == 0 ? list->padding.right : list->padding.bottom);
    }
    job.column_gap = along(list->spacing, 1 - job.axis);
    return job;
}

static int32_t columns_for(const list_job *job)
{
    float room = job->view[1] - job->before[1] - job->after[1] + job->column_gap;
    float fitting = clamp_float((room + 0.001F) / (job->model[1] + job->column_gap), 1, MOST_ROW_NODES);
    return job->list->columns ? job->list->columns : (int32_t)fitting;
}

static bool update_lines(const list_job *job)
{
    const gesso_allocator *allocator = &job->ui->allocator;
    list_state *state = job->state;
    int32_t columns = columns_for(job);
    if (columns != state->columns || state->lines.is_measured != job->list->measure_rows) {
        line_table lines = {.is_measured = job->list->measure_rows};
        if (!gesso__splice_lines(allocator, &lines, 0, lines_for(state->count, columns))) {
            gesso__free_lines(allocator, &lines);
            return false;
        }
        gesso__free_lines(allocator, &state->lines);
        state->lines = lines;
        state->columns = columns;
    }
    state->lines.usual = job->model[0];
    state->lines.gap = along(job->list->spacing, job->axis);
    return true;
}

static double start_of(const list_job *job, uint32_t line)
{
    return job->before[0] + gesso__line_start(&job->state->lines, line);
}

static double most_offset(const list_job *job)
{
    const line_table *lines = &job->state->lines;
    return fmax(start_of(job, lines->count) - (lines->count ? lines->gap : 0) + job->after[0] - job->view[0], 0);
}

static double anchored_offset(const list_job *job)
{
    const list_state *state = job->state;
    return gesso__line_start(&state->lines, line_of(state, state->anchor)) - state->anchor_at;
}

static void drop_anchor(const list_job *job, double offset)
{
    list_state *state = job->state;
    uint32_t line = gesso__line_at(&state->lines, offset - job->before[0]);
    // Keeping the same cell of a grid lets the view follow it through many small changes.
    state->anchor = line == line_of(state, state->anchor) ? state->anchor : (int32_t)line * state->columns;
    state->anchor_at = gesso__line_start(&state->lines, line) - offset;
}

static bearing take_move(const list_job *job)
{
    const double rounding = 0.01;
    list_state *state = job->state;
    gesso_call scroll = scroll_of(job->call);
    double moved = onward(job->axis) * gesso__recentre_content(&scroll, job->axis);
    state->offset += moved;
    state->anchor_at -= moved;
    // After a leap, as by the scrollbar, nothing that was in view is worth holding on to.
    if (fabs(moved) > job->view[0]) {
        drop_anchor(job, anchored_offset(job));
    }
    scroll_state *motion = scroll.state;
    bool is_placed = motion->was_placed && state->most > 0;
    motion->was_placed = false;
    double past_end = state->offset - state->most;
    return (bearing){.is_in_range = state->offset > -rounding && past_end<rounding, .holds_end = past_end> - 1 &&
                                    (job->list->stick_to_end || is_placed),
                     .past_end = fabs(past_end) < rounding ? 0 : past_end};
}

static double aimed_offset(const list_job *job, double present, double most)
{
    const list_state *state = job->state;
    uint32_t line = line_of(state, state->aim.index);
    double at_start = gesso__line_start(&state->lines, line);
    double at_end = start_of(job, line) + gesso__line_length(&state->lines, line) + job->after[0] - job->view[0];
    const double offsets[] = {[GESSO_LIST_NEAREST] = fmin(fmax(present, at_end), at_start),
                              [GESSO_LIST_START] = at_start,
                              [GESSO_LIST_CENTER] = floor((at_start + at_end) / 2 + 0.5),
                              [GESSO_LIST_END] = at_end};
    return fmin(fmax(offsets[state->aim.align], 0), most);
}

static double wanted_offset(const list_job *job, const bearing *was, double most)
{
    const list_aim *aim = &job->state->aim;
    double offset = anchored_offset(job);
    if (aim->is_on && !aim->glides) {
        return aimed_offset(job, offset, most);
    }
    if (was->holds_end) {
        return most + was->past_end;
    }
    return was->is_in_range ? fmin(fmax(offset, 0), most) : offset;
}

static list_range lines_from(const list_job *job, double offset)
{
    const double rounding = 0.001;
    const line_table *lines = &job->state->lines;
    double start = offset - job->before[0];
    return lines->count ? (list_range){(int32_t)gesso__line_at(lines, start + lines->gap + rounding),
                                       (int32_t)gesso__line_at(lines, start + job->view[0] - rounding) + 1}
                        : (list_range){0};
}

list_range gesso__lines_in_view(const gesso_call *call)
{
    list_job job = job_for(call);
    return job.view[0] > 0 ? lines_from(&job, job.state->offset) : (list_range){0};
}

// A line more at each end is there for shadows that reach into view.
static list_range wanted_indices(const list_job *job, double offset)
{
    const list_state *state = job->state;
    list_range lines = lines_from(job, offset);
    lines = (list_range){lines.first - 1, lines.end + 1};
    if (state->reach.first < state->reach.end) {
        lines = (list_range){min_int(lines.first, state->reach.first), max_int(lines.end, state->reach.end)};
    }
    return indices_on(state, (list_range){max_int(lines.first, 0), min_int(lines.end, (int32_t)state->lines.count)});
}

static bool fill_view(const list_job *job, const bearing *was)
{
    list_state *state = job->state;
    double most = 0;
    double offset = 0;
    for (int round = 0;; round++) {
        most = most_offset(job);
        offset = wanted_offset(job, was, most);
        if (!gesso__fill_rows(job, wanted_indices(job, offset))) {
            return false;
        }
        if (!state->lines.is_measured || round == MOST_ROUNDS) {
            break;
        }
        gesso__place_rows(job, offset);
        if (gesso_settle(job->ui) != GESSO_OK || !gesso__measure_rows(job)) {
            break;
        }
    }
    gesso__place_rows(job, offset);
    drop_anchor(job, offset);
    state->offset = offset;
    state->most = most;
    return true;
}

// The place is worked out again in each frame of a glide, since the rows on the way are measured as they pass.
static void pursue_aim(const list_job *job, const gesso_call *scroll)
{
    list_state *state = job->state;
    list_aim *aim = &state->aim;
    scroll_state *motion = scroll->state;
    const scroll_glide *glide = &motion->glides[job->axis];
    const gesso_scroll_rect *values = scroll->component;
    if (values->paging && aim->glides) {
        gesso__turn_to_offset(scroll, aimed_offset(job, state->offset, state->most));
        aim->is_on = false;
        return;
    }
    if (!aim->has_glide) {
        motion->pages.is_loose = !aim->glides;
        stop_along(motion, job->axis);
    }
    aim->is_on = aim->glides && (aim->has_glide ? glide->is_on && glide->serial == aim->serial : !motion->dragging);
    if (aim->is_on) {
        double way = aimed_offset(job, state->offset, state->most) - state->offset;
        start_glide(scroll, job->axis, onward(job->axis) * (float)way);
        aim->has_glide = true;
        aim->serial = glide->serial;
    }
}

static void tell_scroll_rect(const list_job *job)
{
    const list_state *state = job->state;
    gesso_call scroll = scroll_of(job->call);
    if (!scroll.component) {
        return;
    }
    scroll_state *motion = scroll.state;
    double *beyond = motion->beyond[job->axis];
    motion->beyond[1 - job->axis][0] = motion->beyond[1 - job->axis][1] = 0;
    // Y points up, so a vertical list starts at the high edge.
    if (beyond[job->axis] != state->offset || beyond[1 - job->axis] != state->most - state->offset) {
        beyond[job->axis] = state->offset;
        beyond[1 - job->axis] = state->most - state->offset;
        gesso_request(&scroll, GESSO_EVENT_LAID_OUT);
    }
    if (state->aim.is_on) {
        pursue_aim(job, &scroll);
    }
}

static void watch_parts(const gesso_call *call)
{
    gesso_node holder = ((const list_state *)call->state)->holder;
    gesso_node content = gesso_node_parent(call->ui, holder);
    const gesso_node parts[] = {holder, content, gesso_node_parent(call->ui, content), call->node};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        gesso_request_on_change(call, parts[i]);
    }
}

static void pass_selection_on(const list_job *job)
{
    list_state *state = job->state;
    const list_row *heir = state->has_heir ? gesso__row_at(state, min_int(state->heir, state->count - 1)) : NULL;
    state->has_heir = false;
    if (heir && !gesso_selected(job->ui).id) {
        gesso_select(job->ui, gesso__first_control(job->ui, heir->node));
    }
}

void gesso__arrange_list(const gesso_call *call)
{
    gesso_context *ui = call->ui;
    if (gesso__had_memory(ui, gesso__follow_count(call)) && set_up(call)) {
        list_job job = job_for(call);
        if (gesso__had_memory(ui, update_lines(&job))) {
            bearing was = take_move(&job);
            if (fill_view(&job, &was)) {
                tell_scroll_rect(&job);
                pass_selection_on(&job);
            }
        }
    }
    if (gesso_call_is_valid(call)) {
        watch_parts(call);
    }
}
