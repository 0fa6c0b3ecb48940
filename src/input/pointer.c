#include "input/pointer.h"

#include "input/events.h"
#include "input/raycast.h"
#include "input/settings.h"

static const double DOUBLE_CLICK_SECONDS = 0.3;
static const gesso_node NO_NODE = {0};

static void send(gesso_context *ui, const pointer *from, gesso_node node, gesso_event_kind kind)
{
    gesso_event event = from->event;
    event.kind = (int32_t)kind;
    event.modifiers = ui->input->modifiers;
    gesso_send_event(ui, node, &event);
}

// Returns the node that took it.
static gesso_node bubble(gesso_context *ui, const pointer *from, gesso_event_kind kind)
{
    gesso_node handler = gesso_event_handler(ui, from->event.hit, (int32_t)kind);
    send(ui, from, handler, kind);
    return handler;
}

static gesso_node taker_of(gesso_context *ui, const pointer *from, gesso_node handler, gesso_event_kind kind)
{
    gesso_event event = from->event;
    event.kind = (int32_t)kind;
    return gesso__redirect(ui, handler, &event);
}

static bool has_moved(const pointer *from)
{
    return from->event.delta.x != 0 || from->event.delta.y != 0;
}

// The count if it is not hovered.
static uint32_t place_in(const hover *hovered, gesso_node node)
{
    uint32_t place = 0;
    while (place < hovered->nodes.count && !same_node(hovered->nodes.items[place], node)) {
        place++;
    }
    return place;
}

static void leave(gesso_context *ui, pointer *from, uint32_t place)
{
    gesso_node *nodes = from->hovered.nodes.items;
    gesso_node node = nodes[place];
    memmove(&nodes[place], &nodes[place + 1], (--from->hovered.nodes.count - place) * sizeof *nodes);
    send(ui, from, node, GESSO_EVENT_POINTER_MOVE);
    send(ui, from, node, GESSO_EVENT_POINTER_EXIT);
}

static void leave_all_not_above(gesso_context *ui, pointer *from, gesso_node hit)
{
    hover *hovered = &from->hovered;
    for (gesso_node node = hovered->hit; hit.id && node.id && !is_at_or_above(ui, node, hit);) {
        gesso_node parent = gesso_node_parent(ui, node);
        uint32_t place = place_in(hovered, node);
        if (place < hovered->nodes.count) {
            leave(ui, from, place);
        }
        node = parent;
    }
    // With a hit, this finds only those whom a change to the tree has cut off from the old one.
    for (uint32_t place = 0; place < hovered->nodes.count;) {
        if (is_at_or_above(ui, hovered->nodes.items[place], hit)) {
            place++;
        } else {
            leave(ui, from, place);
        }
    }
}

static void hover_over(gesso_context *ui, pointer *from, gesso_node hit)
{
    hover *hovered = &from->hovered;
    if (same_node(hit, hovered->hit)) {
        for (uint32_t i = 0; has_moved(from) && i < hovered->nodes.count; i++) {
            send(ui, from, hovered->nodes.items[i], GESSO_EVENT_POINTER_MOVE);
        }
        return;
    }
    leave_all_not_above(ui, from, hit);
    hovered->hit = hit;
    for (gesso_node node = hit; node.id; node = gesso_node_parent(ui, node)) {
        if (place_in(hovered, node) == hovered->nodes.count &&
            gesso__had_memory(ui, ARRAY_PUSH(&ui->allocator, hovered->nodes, node))) {
            send(ui, from, node, GESSO_EVENT_POINTER_ENTER);
            send(ui, from, node, GESSO_EVENT_POINTER_MOVE);
        }
    }
}

static void take_press(gesso_context *ui, pointer *from, click_history *clicks)
{
    double now = ui->input->time;
    bool recent = now - clicks->time < DOUBLE_CLICK_SECONDS;
    from->event.click_count = recent ? clicks->count : 0;
    gesso_node taker = bubble(ui, from, GESSO_EVENT_POINTER_DOWN);
    from->click_target = gesso_event_handler(ui, from->event.hit, GESSO_EVENT_POINTER_CLICK);
    from->press_target = taker.id ? taker : from->click_target;

    bool again = recent && same_node(from->press_target, clicks->target) && clicks->count < INT32_MAX;
    from->event.click_count = clicks->count = again ? clicks->count + 1 : 1;
    clicks->time = now;
    clicks->target = from->press_target.id ? from->press_target : clicks->target;
}

static void press(gesso_context *ui, pointer *from, click_history *clicks)
{
    gesso_event *common = &from->event;
    from->down = true;
    from->began_on_ui = common->hit.id != 0;
    common->press_position = common->position;
    common->delta = (gesso_vec2){0};
    if (!same_node(gesso_event_handler(ui, common->hit, GESSO_EVENT_SELECT), gesso_selected(ui))) {
        gesso_select(ui, NO_NODE);
    }
    if (common->pointer >= 0) {
        hover_over(ui, from, common->hit);
    }
    take_press(ui, from, clicks);

    common->dragged = gesso_event_handler(ui, common->hit, GESSO_EVENT_DRAG);
    gesso_event offer = *common;
    offer.kind = GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG;
    offer.modifiers = ui->input->modifiers;
    gesso_send_event(ui, common->dragged, &offer);
    common->skip_drag_threshold = offer.skip_drag_threshold;
}

static void release(gesso_context *ui, pointer *from)
{
    gesso_event *common = &from->event;
    ui->input->took_pointer |= from->began_on_ui;
    send(ui, from, from->press_target, GESSO_EVENT_POINTER_UP);
    if (same_node(from->click_target, gesso_event_handler(ui, common->hit, GESSO_EVENT_POINTER_CLICK))) {
        send(ui, from, from->click_target, GESSO_EVENT_POINTER_CLICK);
    }
    if (common->dragging) {
        bubble(ui, from, GESSO_EVENT_DROP);
        send(ui, from, common->dragged, GESSO_EVENT_END_DRAG);
    }
    from->press_target = from->click_target = common->dragged = NO_NODE;
    from->down = from->began_on_ui = common->dragging = common->skip_drag_threshold = false;
}

static void release_over_nothing(gesso_context *ui, pointer *from)
{
    gesso_node hit = from->event.hit;
    from->event.hit = NO_NODE;
    release(ui, from);
    from->event.hit = hit;
}

static bool is_past_threshold(const gesso_context *ui, const gesso_event *common)
{
    float threshold = (float)gesso__event_system(ui)->pixel_drag_threshold;
    float x = common->position.x - common->press_position.x;
    float y = common->position.y - common->press_position.y;
    return common->skip_drag_threshold || x * x + y * y >= threshold * threshold;
}

static void begin_drag(gesso_context *ui, pointer *from)
{
    gesso_event *common = &from->event;
    gesso_node taker = taker_of(ui, from, common->dragged, GESSO_EVENT_BEGIN_DRAG);
    if (!same_node(taker, common->dragged)) {
        common->dragged = taker;
        send(ui, from, taker, GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG);
    }
    send(ui, from, common->dragged, GESSO_EVENT_BEGIN_DRAG);
    common->dragging = true;
}

static void drag(gesso_context *ui, pointer *from)
{
    gesso_event *common = &from->event;
    if (!has_moved(from) || !gesso_node_exists(ui, common->dragged) ||
        !(common->dragging || is_past_threshold(ui, common))) {
        return;
    }
    if (!common->dragging) {
        begin_drag(ui, from);
    }
    if (!same_node(from->press_target, common->dragged)) {
        send(ui, from, from->press_target, GESSO_EVENT_POINTER_UP);
        from->press_target = from->click_target = NO_NODE;
    }
    send(ui, from, common->dragged, GESSO_EVENT_DRAG);
}

static void arrive(gesso_context *ui, pointer *from, gesso_vec2 position, gesso_node hit)
{
    gesso_event *common = &from->event;
    common->delta = (gesso_vec2){position.x - common->position.x, position.y - common->position.y};
    common->position = position;
    common->hit = hit;
    common->dragging &= gesso_node_exists(ui, common->dragged); // What has been destroyed is not dropped.
    ui->input->took_pointer |= hit.id != 0;
}

static gesso_node hit_by_mouse(gesso_context *ui, gesso_vec2 position)
{
    return ui->input->mouse_inside ? gesso__topmost_hit(ui, position) : NO_NODE;
}

void gesso__step_mouse(gesso_context *ui, const mouse_step *step)
{
    input_state *input = ui->input;
    gesso_node hit = hit_by_mouse(ui, step->position);
    bool is_new_hit = !same_node(hit, input->mouse[GESSO_MOUSE_LEFT].hovered.hit);
    for (int button = 0; button < MOUSE_BUTTONS; button++) {
        pointer *from = &input->mouse[button];
        arrive(ui, from, step->position, hit);
        if (step->presses[button]) {
            release_over_nothing(ui, from); // In case the host missed a release.
            press(ui, from, &input->mouse_clicks[button]);
        }
        if (step->releases[button]) {
            release(ui, from);
        }
        if (step->releases[button] && is_new_hit) {
            hover_over(ui, from, NO_NODE);
            hover_over(ui, from, hit);
        }
        if (button == GESSO_MOUSE_LEFT) {
            hover_over(ui, from, hit);
        }
        drag(ui, from);
    }
    if (step->wheel.x != 0 || step->wheel.y != 0) {
        pointer *from = &input->mouse[GESSO_MOUSE_LEFT];
        from->event.delta = step->wheel;
        gesso_node handler = gesso_event_handler(ui, hit, GESSO_EVENT_SCROLL);
        send(ui, from, taker_of(ui, from, handler, GESSO_EVENT_SCROLL), GESSO_EVENT_SCROLL);
    }
}

static void end_touch(gesso_context *ui, pointer *touch, bool cancelled)
{
    (cancelled ? release_over_nothing : release)(ui, touch);
    hover_over(ui, touch, NO_NODE);
    ui->input->touch_count--;
}

// The finger's slot, or else a free one, or null.
static pointer *slot_for(input_state *input, int64_t finger)
{
    pointer *free_slot = NULL;
    for (pointer *touch = input->touches; touch < input->touches + MOST_TOUCHES; touch++) {
        if (touch->down && touch->event.pointer == finger) {
            return touch;
        }
        free_slot = free_slot || touch->down ? free_slot : touch;
    }
    return free_slot;
}

void gesso__step_touch(gesso_context *ui, int64_t finger, gesso_touch_phase phase, gesso_vec2 position)
{
    pointer *touch = slot_for(ui->input, finger);
    if (!touch || (!touch->down && phase != GESSO_TOUCH_DOWN)) {
        return;
    }
    gesso_node hit = gesso__topmost_hit(ui, position);
    if (touch->down && (phase == GESSO_TOUCH_DOWN || phase == GESSO_TOUCH_CANCEL)) {
        end_touch(ui, touch, true);
    }
    arrive(ui, touch, position, hit);
    if (phase == GESSO_TOUCH_DOWN) {
        touch->event.pointer = finger;
        ui->input->touch_count++;
        press(ui, touch, &ui->input->taps);
    } else if (phase == GESSO_TOUCH_MOVE) {
        hover_over(ui, touch, hit);
        drag(ui, touch);
    } else if (phase == GESSO_TOUCH_UP) {
        end_touch(ui, touch, false);
    }
}

void gesso__refresh_touches(gesso_context *ui)
{
    for (const pointer *touch = ui->input->touches; touch < ui->input->touches + MOST_TOUCHES; touch++) {
        if (touch->down) {
            gesso__step_touch(ui, touch->event.pointer, GESSO_TOUCH_MOVE, touch->event.position);
        }
    }
}

void gesso__release_pointers(gesso_context *ui)
{
    input_state *input = ui->input;
    for (int button = 0; button < MOUSE_BUTTONS; button++) {
        release_over_nothing(ui, &input->mouse[button]);
    }
    for (int i = 0; i < MOST_TOUCHES; i++) {
        if (input->touches[i].down) {
            end_touch(ui, &input->touches[i], true);
        }
    }
}

static pointer *pointer_at(input_state *input, int index)
{
    return index < MOUSE_BUTTONS ? &input->mouse[index] : &input->touches[index - MOUSE_BUTTONS];
}

bool gesso__is_dragged_within(const gesso_context *ui, gesso_node top)
{
    for (int i = 0; i < MOUSE_BUTTONS + MOST_TOUCHES; i++) {
        const gesso_event *common = &pointer_at(ui->input, i)->event;
        if (common->dragging && is_at_or_above(ui, top, common->dragged)) {
            return true;
        }
    }
    return false;
}

// Returns what it has forgotten, if anything.
static gesso_node forget_within(const gesso_context *ui, gesso_node top, gesso_node *node)
{
    gesso_node forgotten = is_at_or_above(ui, top, *node) ? *node : NO_NODE;
    *node = forgotten.id ? NO_NODE : *node;
    return forgotten;
}

void gesso__let_go_of(gesso_context *ui, gesso_node top)
{
    input_state *input = ui->input;
    for (int i = 0; i < MOUSE_BUTTONS + MOST_TOUCHES; i++) {
        pointer *from = pointer_at(input, i);
        forget_within(ui, top, i < MOUSE_BUTTONS ? &input->mouse_clicks[i].target : &input->taps.target);
        forget_within(ui, top, &from->click_target);
        forget_within(ui, top, &from->event.dragged);
        send(ui, from, forget_within(ui, top, &from->press_target), GESSO_EVENT_POINTER_UP);
        if (is_at_or_above(ui, top, from->hovered.hit)) {
            gesso_node above = gesso_node_parent(ui, top);
            leave_all_not_above(ui, from, above);
            from->hovered.hit = above;
        }
    }
}

bool gesso__hover_is_stale(gesso_context *ui)
{
    const input_state *input = ui->input;
    const pointer *mouse = &input->mouse[GESSO_MOUSE_LEFT];
    bool stale = !same_node(hit_by_mouse(ui, mouse->event.position), mouse->hovered.hit);
    for (int i = 0; input->touch_count && i < MOST_TOUCHES && !stale; i++) {
        const pointer *touch = &input->touches[i];
        stale = touch->down && !same_node(gesso__topmost_hit(ui, touch->event.position), touch->hovered.hit);
    }
    return stale;
}

bool gesso__pointer_is_on_ui(const input_state *input)
{
    bool on_ui = input->mouse[GESSO_MOUSE_LEFT].hovered.hit.id != 0;
    for (int button = 0; button < MOUSE_BUTTONS; button++) {
        on_ui |= input->mouse[button].began_on_ui;
    }
    for (int i = 0; input->touch_count && i < MOST_TOUCHES; i++) {
        on_ui |= input->touches[i].began_on_ui || input->touches[i].hovered.hit.id;
    }
    return on_ui;
}
