// Which part of its text a field shows. Offsets are in the view's `shown`.
#include "widget/field/field.h"
#include "widget/temporary.h"

// The fewest bytes that are laid out on each side of what is visible.
enum { LEAST_REACH = 512 };

static const float ROUNDING = 0.01F;

// One working out of the view.
typedef struct viewing {
    const gesso_call *call;
    field_view *view;
    gesso_node label;
    gesso_box area;
    uint32_t caret;
    bool has_lines, follows_caret;
} viewing;

static viewing start_viewing(const gesso_call *call)
{
    field_state *state = call->state;
    return (viewing){call,
                     &state->view,
                     gesso__field_label(call),
                     gesso__field_area(call),
                     state->is_editing ? gesso__field_shown_caret(call) : 0,
                     state->rules.has_lines,
                     !state->is_editing || !state->view.leaves_caret};
}

static uint32_t less(uint32_t offset, uint32_t amount)
{
    return offset > amount ? offset - amount : 0;
}

static uint32_t clamp_offset(uint32_t offset, uint32_t low, uint32_t high)
{
    return offset < low ? low : (offset > high ? high : offset);
}

static uint32_t whole_character(const field_view *view, uint32_t offset)
{
    return boundary_at(view->shown.items, view->shown.count, offset);
}

static uint32_t reach_of(const field_view *view)
{
    uint32_t reach = LEAST_REACH;
    while (reach < view->visible.end - view->visible.start) {
        reach *= 2;
    }
    return reach;
}

// Has the text component lay out from `low` to `high`, and `reach` more on each side.
static void hold_around(const viewing *job, uint32_t low, uint32_t high, uint32_t reach)
{
    const field_view *view = job->view;
    // Rounding keeps the stretch the same, and so its layout, while the caret moves about in it.
    uint32_t start = less(low, reach) / reach * reach;
    uint32_t end = whole_character(view, (high / reach + 2) * reach);
    if (job->has_lines) {
        uint32_t known = view->line_start <= start ? view->line_start : 0;
        while (start > known && view->shown.items[start - 1] != '\n') {
            start--;
        }
    }
    gesso__field_hold(job->call, (text_span){whole_character(view, start), end}, false);
}

static gesso_text_caret caret_at(const viewing *job, uint32_t offset)
{
    gesso_text_caret caret = {0};
    gesso_text_caret_at_offset(job->call->ui, job->label, less(offset, job->view->held.start), &caret);
    return caret;
}

static gesso_text_line line_at(const viewing *job, uint32_t index)
{
    gesso_text_line line = {0};
    gesso_text_get_line(job->call->ui, job->label, index, &line);
    line.start += job->view->held.start;
    line.end += job->view->held.start;
    return line;
}

static bool lines_fit(const viewing *job, uint32_t top, uint32_t bottom)
{
    return line_at(job, top).box.max_y - line_at(job, bottom).box.min_y <= job->area.max_y - job->area.min_y + ROUNDING;
}

static text_span fit_lines(const viewing *job, uint32_t first)
{
    const field_view *view = job->view;
    uint32_t last = caret_at(job, view->held.end).line;
    uint32_t top = (uint32_t)min_int(max_int((int32_t)caret_at(job, first).line + view->wheeled, 0), (int32_t)last);
    uint32_t wanted = job->follows_caret ? caret_at(job, job->caret).line : top;
    top = wanted < top ? wanted : top;
    while (top < wanted && !lines_fit(job, top, wanted)) {
        top++;
    }
    while (view->held.end == view->shown.count && top > 0 && lines_fit(job, top - 1, last)) {
        top--;
    }
    uint32_t bottom = top;
    while (bottom < last && lines_fit(job, top, bottom + 1)) {
        bottom++;
    }
    text_span lines = {line_at(job, top).start, line_at(job, bottom).end};
    // A break at the end would start one more line.
    lines.end -= bottom < last && lines.end > lines.start && view->shown.items[lines.end - 1] == '\n';
    return lines;
}

// Moves one end of a run out by whole characters while there is `*room` for them.
static uint32_t extend(const viewing *job, uint32_t end, bool forward, float *room)
{
    const field_view *view = job->view;
    while (end != (forward ? view->held.end : view->held.start)) {
        uint32_t next = (forward ? next_boundary : previous_boundary)(view->shown.items, view->shown.count, end);
        gesso_box box = {0};
        uint32_t count = 0;
        gesso_text_selection_boxes(job->call->ui, job->label, (forward ? end : next) - view->held.start,
                                   (forward ? next : end) - view->held.start, &box, 1, &count);
        if (box.max_x - box.min_x > *room) {
            break;
        }
        *room -= box.max_x - box.min_x;
        end = next;
    }
    return end;
}

static text_span fit_characters(const viewing *job, uint32_t first)
{
    const float width = job->area.max_x - job->area.min_x + ROUNDING;
    float room = width;
    text_span run = {.start = first < job->caret ? first : job->caret};
    run.end = extend(job, run.start, true, &room);
    if (run.end < job->caret) {
        room = width;
        run = (text_span){job->caret, job->caret};
    } else if (run.end < job->view->shown.count) {
        return run;
    }
    run.start = extend(job, run.start, false, &room);
    return run;
}

// Lays out more and more of the text, until what fits lies inside it.
static void find_visible(const viewing *job)
{
    field_view *view = job->view;
    uint32_t was_first = whole_character(view, view->visible.start);
    for (uint32_t reach = reach_of(view);; reach *= 2) {
        uint32_t focus = job->follows_caret ? job->caret : was_first;
        uint32_t first = whole_character(view, clamp_offset(was_first, less(focus, reach), focus));
        hold_around(job, first, focus, reach);
        view->visible = job->has_lines ? fit_lines(job, first) : fit_characters(job, first);
        bool needs_more = (view->visible.start == view->held.start && view->held.start > 0) ||
                          (view->visible.end + 1 >= view->held.end && view->held.end < view->shown.count);
        if (!needs_more || reach > view->shown.count) {
            view->line_start =
                job->has_lines ? line_at(job, caret_at(job, less(view->visible.start, 4 * reach)).line).start : 0;
            view->wheeled = 0;
            return;
        }
    }
}

static gesso_vec2 slide_wanted(const viewing *job, float caret_width)
{
    const field_view *view = job->view;
    gesso_text_caret caret = caret_at(job, job->has_lines ? view->visible.start : job->caret);
    gesso_box line = line_at(job, caret.line).box;
    if (job->has_lines) {
        return (gesso_vec2){0, job->area.max_y - line.max_y};
    }
    line = box_with_point(line, caret.x, caret.top);
    float right = job->area.max_x - caret_width;
    float slide = clamp_float(view->slide.x, right - line.max_x, job->area.min_x - line.min_x);
    return (gesso_vec2){clamp_float(slide, job->area.min_x - caret.x, right - caret.x), 0};
}

// It moves by whole units, so that no error builds up in its position.
static void slide_to(const viewing *job, gesso_vec2 slide)
{
    gesso_vec2 *now = &job->view->slide;
    slide = (gesso_vec2){round_even(slide.x), round_even(slide.y)};
    gesso_transform transform;
    gesso_transform_get(job->call->ui, job->label, &transform);
    gesso_node_set_position(job->call->ui, job->label, transform.anchored_position.x + (slide.x - now->x),
                            transform.anchored_position.y + (slide.y - now->y));
    *now = slide;
}

static void show_text(const gesso_call *call)
{
    const gesso_input_field *field = call->component;
    const field_state *state = call->state;
    viewing job = start_viewing(call);
    field_view *view = job.view;
    find_visible(&job);
    gesso__field_measure(call);
    bool has_viewport = gesso_node_exists(call->ui, field->text_viewport);
    bool is_at_rest = view->visible.end - view->visible.start == view->shown.count ||
                      (!state->is_editing && view->held.end == view->shown.count);
    slide_to(&job, has_viewport && !is_at_rest ? slide_wanted(&job, field->caret_width) : (gesso_vec2){0});
    gesso__field_hold(call, has_viewport ? view->held : view->visible, !state->is_editing);
}

// Notes the size of the text component and of its text. Returns whether either has changed.
static bool watch_label(const gesso_call *call, gesso_node label)
{
    field_view *view = &((field_state *)call->state)->view;
    gesso_text_info info = {0};
    gesso_text_get_info(call->ui, label, &info);
    gesso_box area = gesso__field_area(call);
    bool differs = !same_box(area, view->area) || !same_box(info.bounds, view->ink);
    view->line_start = same_box(area, view->area) ? view->line_start : 0;
    view->area = area;
    view->ink = info.bounds;
    gesso_request_on_change(call, label);
    return differs;
}

void gesso__field_touch(const gesso_call *call)
{
    ((field_state *)call->state)->view.is_stale = true;
    gesso_request(call, GESSO_EVENT_LAID_OUT);
}

void gesso__field_refresh(const gesso_call *call)
{
    field_state *state = call->state;
    gesso_node label = gesso__field_label(call);
    bool has_changed = label.id && watch_label(call, label);
    if (state->view.is_stale || has_changed) {
        state->view.is_stale = false;
        gesso__show_graphic(call->ui, ((const gesso_input_field *)call->component)->placeholder,
                            state->length == 0 && !state->composition);
        if (!label.id || !gesso__field_build_shown(call)) {
            return;
        }
        show_text(call);
        watch_label(call, label);
    }
    if (label.id && state->is_editing) {
        gesso__field_draw_caret(call);
    }
}

bool gesso__field_survey(const gesso_call *call, gesso_text_caret *caret)
{
    if (!gesso__field_label(call).id || !gesso__field_build_shown(call)) {
        return false;
    }
    gesso__field_touch(call);
    viewing job = start_viewing(call);
    hold_around(&job, job.caret, job.caret, reach_of(job.view));
    *caret = caret_at(&job, job.caret);
    return true;
}
