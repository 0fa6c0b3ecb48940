// Placing the caret, selecting and scrolling with a pointer.
#include "widget/field/field.h"

enum { INSIDE = -1, LINES_PER_TICK = 3 };

// The text's area as it appears: it does not slide with the text.
static gesso_box window_of(const gesso_call *call)
{
    gesso_vec2 slide = ((const field_state *)call->state)->view.slide;
    return box_moved(gesso__field_area(call), -slide.x, -slide.y);
}

static uint32_t offset_at(const gesso_call *call, gesso_vec2 screen)
{
    const field_state *state = call->state;
    gesso__field_refresh(call);
    gesso_node label = gesso__field_label(call);
    gesso_vec2 point;
    if (!label.id || !gesso_screen_to_local(call->ui, label, screen, &point)) {
        return state->selection.caret;
    }
    gesso_box window = window_of(call);
    point = (gesso_vec2){clamp_float(point.x, window.min_x, window.max_x),
                         clamp_float(point.y, window.min_y, window.max_y)};
    gesso_text_caret caret;
    return gesso_text_caret_at_point(call->ui, label, point, &caret) == GESSO_OK
               ? gesso__field_from_shown(call, state->view.held.start + caret.offset)
               : state->selection.caret;
}

// The gesso_move towards the side that a drag has left the text by, or INSIDE.
static int32_t side_of_drag(const gesso_call *call)
{
    const field_state *state = call->state;
    gesso_vec2 point;
    if (!state->is_dragging || !gesso_screen_to_local(call->ui, gesso__field_label(call), state->drag_point, &point)) {
        return INSIDE;
    }
    gesso_box window = window_of(call);
    if (state->rules.has_lines) {
        return point.y > window.max_y ? GESSO_MOVE_UP : (point.y < window.min_y ? GESSO_MOVE_DOWN : INSIDE);
    }
    return point.x > window.max_x ? GESSO_MOVE_RIGHT : (point.x < window.min_x ? GESSO_MOVE_LEFT : INSIDE);
}

void gesso__field_drag_on(const gesso_call *call)
{
    field_state *state = call->state;
    int32_t side = state->composition ? INSIDE : side_of_drag(call);
    double now = gesso_time(call->ui);
    if (side == INSIDE) {
        state->drag_step_at = 0;
        return;
    }
    const double rounding = 1e-5;
    if (now >= state->drag_step_at - rounding) {
        gesso__field_move(call, gesso__field_step(call, side), true);
        state->drag_step_at = now + (state->rules.has_lines ? 0.1 : 0.05);
    }
    gesso_request_after(call, (float)(state->drag_step_at - now));
}

static void drag(const gesso_call *call, const gesso_event *event)
{
    field_state *state = call->state;
    state->is_dragging = true;
    state->drag_point = event->position;
    if (state->drag_step_at == 0 || side_of_drag(call) == INSIDE) {
        gesso__field_move(call, offset_at(call, event->position), true);
    }
    gesso__field_drag_on(call);
}

static void click(const gesso_call *call, const gesso_event *event)
{
    const field_state *state = call->state;
    // A press that became a drag has made its own selection.
    if (event->click_count < 2 || state->selection.anchor != state->selection.caret) {
        return;
    }
    text_span span = {0, state->length};
    if (event->click_count == 2) {
        span = gesso__field_word_at(state, state->selection.caret);
    }
    gesso__field_select(call, span.start, span.end);
}

// A field that has nothing to scroll leaves the wheel to the list that it is in.
static void scroll(const gesso_call *call, gesso_event *event)
{
    field_state *state = call->state;
    field_view *view = &state->view;
    if (!state->is_editing || view->visible.end - view->visible.start == view->shown.count) {
        gesso_node above = gesso_node_parent(call->ui, call->node);
        gesso_send_event(call->ui, gesso_event_handler(call->ui, above, GESSO_EVENT_SCROLL), event);
        return;
    }
    float lines = clamp_float(event->delta.y * LINES_PER_TICK, -100, 100);
    view->wheeled -= (int32_t)(lines < 0 ? floorf(lines) : ceilf(lines));
    view->leaves_caret = true;
    gesso__field_touch(call);
}

void gesso__field_point(const gesso_call *call, gesso_event *event, bool was_editing)
{
    field_state *state = call->state;
    if (event->kind == GESSO_EVENT_SCROLL) {
        scroll(call, event);
        return;
    }
    if (!may_act_on(call, event) || state->composition) {
        return;
    }
    if (event->kind == GESSO_EVENT_POINTER_CLICK || event->kind == GESSO_EVENT_BEGIN_DRAG) {
        gesso__field_begin(call);
    }
    if (!gesso_call_is_valid(call) || !state->is_editing) {
        return;
    }
    bool extend = event->modifiers & GESSO_MODIFIER_SHIFT;
    if (event->kind == GESSO_EVENT_POINTER_DOWN) {
        state->press_began_editing = !was_editing;
    }
    if (event->kind == GESSO_EVENT_POINTER_DOWN && was_editing) {
        gesso__field_move(call, offset_at(call, event->position), extend);
    } else if (event->kind == GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG) {
        // The first press selects everything, which a tremor of the hand should not undo.
        event->skip_drag_threshold = !state->press_began_editing;
    } else if (event->kind == GESSO_EVENT_BEGIN_DRAG && (state->press_began_editing || !was_editing)) {
        gesso__field_move(call, offset_at(call, event->press_position), false);
    } else if (event->kind == GESSO_EVENT_DRAG) {
        drag(call, event);
    } else if (event->kind == GESSO_EVENT_POINTER_CLICK && was_editing) {
        click(call, event);
    }
}
