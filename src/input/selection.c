#include "input/selection.h"

#include "input/events.h"
#include "input/focus_scope.h"
#include "input/settings.h"

static const float DEAD_ZONE = 0.6F;

gesso_node gesso_selected(const gesso_context *ui)
{
    return find_node(ui, ui->input->selected) ? ui->input->selected : (gesso_node){0};
}

gesso_result gesso_select(gesso_context *ui, gesso_node node)
{
    input_state *input = ui->input;
    if (ui->busy || (node.id && !find_node(ui, node))) {
        return gesso__refuse_node(ui, node);
    }
    if (input->selecting) {
        return GESSO_ERROR_BUSY;
    }
    gesso__start_and_stop(ui);
    gesso_node old = input->selected;
    if (!same_node(node, old)) {
        input->selecting = true;
        gesso_send_event(ui, old, &(gesso_event){.kind = GESSO_EVENT_DESELECT});
        gesso_stop_text_input(ui, old);
        input->selected = node;
        gesso__remember_selection(ui);
        gesso_send_event(ui, node, &(gesso_event){.kind = GESSO_EVENT_SELECT});
        input->selecting = false;
    }
    return GESSO_OK;
}

static bool send_to_selected(gesso_context *ui, gesso_event *event)
{
    event->modifiers = ui->input->modifiers;
    bool handled = gesso_send_event(ui, ui->input->selected, event);
    ui->input->took_keyboard |= handled;
    return handled;
}

static void send_navigation(gesso_context *ui, gesso_event_kind kind, gesso_move direction)
{
    if (!gesso__event_system(ui)->send_navigation_events) {
        return;
    }
    gesso_event event = {.kind = (int32_t)kind, .direction = (int32_t)direction};
    bool handled = kind == GESSO_EVENT_CANCEL ? send_to_selected(ui, &event) || gesso__cancel_scope(ui)
                                              : gesso__restore_selection(ui) || send_to_selected(ui, &event);
    ui->input->took_keyboard |= handled;
}

static gesso_vec2 held_direction(const move_state *move)
{
    static const gesso_vec2 arrows[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    return move->arrow ? arrows[move->arrow - GESSO_KEY_LEFT] : move->stick;
}

static bool is_pushed(gesso_vec2 held)
{
    return held.x * held.x + held.y * held.y >= DEAD_ZONE * DEAD_ZONE;
}

static bool continues_hold(const move_state *move)
{
    gesso_vec2 held = held_direction(move);
    return held.x * move->last_direction.x + held.y * move->last_direction.y > 0;
}

// A move is allowed after this time, not at it.
static double end_of_pause(const gesso_context *ui)
{
    const move_state *move = &ui->input->move;
    const gesso_standalone_input_module *module = gesso__input_module(ui);
    bool is_first_repeat = move->count == 1 && continues_hold(move);
    return move->last_time + (is_first_repeat ? module->repeat_delay : 1.0 / module->input_actions_per_second);
}

static void make_move(gesso_context *ui)
{
    move_state *move = &ui->input->move;
    gesso_vec2 held = held_direction(move);
    move->count = continues_hold(move) ? min_int(move->count + 1, 2) : 1;
    move->last_direction = held;
    move->last_time = ui->input->time;
    gesso_move across = held.x > 0 ? GESSO_MOVE_RIGHT : GESSO_MOVE_LEFT;
    gesso_move along = held.y > 0 ? GESSO_MOVE_UP : GESSO_MOVE_DOWN;
    send_navigation(ui, GESSO_EVENT_MOVE, fabsf(held.x) > fabsf(held.y) ? across : along);
}

void gesso__repeat_move(gesso_context *ui)
{
    move_state *move = &ui->input->move;
    gesso_vec2 held = held_direction(move);
    if (held.x == 0 && held.y == 0) {
        move->count = 0;
    } else if (ui->input->time > end_of_pause(ui)) {
        if (is_pushed(held)) {
            make_move(ui);
        } else {
            move->count = 0;
        }
    }
}

double gesso__next_move_time(const gesso_context *ui)
{
    const double just_after = 1e-4;
    bool repeats = is_pushed(held_direction(&ui->input->move)) && gesso_selected(ui).id &&
                   gesso__event_system(ui)->send_navigation_events;
    return repeats ? end_of_pause(ui) + just_after : INFINITY;
}

// MOVE, SUBMIT or CANCEL; for a key that does not navigate, KEY_DOWN.
static gesso_event_kind meaning_of_key(int32_t key)
{
    if (key >= GESSO_KEY_LEFT && key <= GESSO_KEY_DOWN) {
        return GESSO_EVENT_MOVE;
    }
    if (key == GESSO_KEY_ENTER || key == GESSO_KEY_SPACE) {
        return GESSO_EVENT_SUBMIT;
    }
    return key == GESSO_KEY_ESCAPE ? GESSO_EVENT_CANCEL : GESSO_EVENT_KEY_DOWN;
}

static bool handles(gesso_context *ui, gesso_node node, gesso_event_kind kind)
{
    return node.id && same_node(gesso_event_handler(ui, node, (int32_t)kind), node);
}

bool gesso_wants_key(gesso_context *ui, int32_t key)
{
    gesso_event_kind kind = meaning_of_key(key);
    gesso_node scope = gesso__focus_scope(ui);
    bool is_for_scope = kind == GESSO_EVENT_CANCEL ? handles(ui, scope, kind) : scope.id != 0;
    return gesso_node_exists(ui, ui->input->editing) ||
           (kind != GESSO_EVENT_KEY_DOWN && gesso__event_system(ui)->send_navigation_events &&
            (is_for_scope || handles(ui, gesso_selected(ui), kind)));
}

// Each press of an arrow moves, however soon after the last. Holding it repeats as a stick does, not as the system
// would.
static void navigate_by_key(gesso_context *ui, int32_t key)
{
    gesso_event_kind kind = meaning_of_key(key);
    if (kind == GESSO_EVENT_MOVE) {
        ui->input->move.arrow = key;
        ui->input->move.count = 0;
        make_move(ui);
    } else if (kind != GESSO_EVENT_KEY_DOWN) {
        send_navigation(ui, kind, 0);
    }
}

static void step_key(gesso_context *ui, const input_item *item)
{
    input_state *input = ui->input;
    bool is_last = item->code == input->last_key;
    input->modifiers = item->modifiers;
    if (item->down || is_last) {
        input->last_key = item->down ? item->code : 0;
    }
    gesso_event event = {.kind = item->down ? GESSO_EVENT_KEY_DOWN : GESSO_EVENT_KEY_UP,
                         .key = item->code,
                         .repeat = item->down && is_last};
    send_to_selected(ui, &event);
    if (event.used || (!item->down && item->code == input->move.arrow)) {
        input->move.arrow = 0;
    } else if (item->down && !is_last) {
        navigate_by_key(ui, item->code);
    }
}

void gesso__step_selection(gesso_context *ui, const input_item *item, const char *texts)
{
    switch (item->kind) {
    case INPUT_NAVIGATE:
        ui->input->move.stick = item->point;
        gesso__repeat_move(ui);
        break;
    case INPUT_KEY:
        step_key(ui, item);
        break;
    case INPUT_TEXT:
    case INPUT_COMPOSITION:
        send_to_selected(ui,
                         &(gesso_event){.kind = item->kind == INPUT_TEXT ? GESSO_EVENT_TEXT : GESSO_EVENT_COMPOSITION,
                                        .text = texts + item->text,
                                        .text_cursor = item->cursor,
                                        .text_selection = item->selection});
        break;
    default:
        gesso__repeat_move(ui);
        send_navigation(ui, item->kind == INPUT_SUBMIT ? GESSO_EVENT_SUBMIT : GESSO_EVENT_CANCEL, 0);
    }
}

void gesso__release_keys(gesso_context *ui)
{
    input_state *input = ui->input;
    input->move.stick = (gesso_vec2){0};
    input->move.arrow = input->last_key = 0;
    input->modifiers = 0;
}
