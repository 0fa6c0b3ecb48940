#include "input/queue.h"

#include "input/events.h"
#include "input/pointer.h"
#include "input/selection.h"

enum { MOST_WAITING_ITEMS = 1 << 16, MOST_WAITING_TEXT = 1 << 24 };

static gesso_result push_with_text(gesso_context *ui, input_item item, const char *text)
{
    input_queue *queue = &ui->input->waiting;
    size_t size = text ? strlen(text) + 1 : 0;
    if (!is_finite(item.point.x) || !is_finite(item.point.y)) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the x and y of an input must be finite");
    }
    if (queue->items.count == MOST_WAITING_ITEMS || queue->texts.count + size > MOST_WAITING_TEXT) {
        return gesso_fail(ui, GESSO_ERROR_LIMIT,
                          "more than 65,536 inputs or 16 MB of text are waiting: call gesso_update() more often");
    }
    item.text = queue->texts.count;
    if (!ARRAY_RESERVE(&ui->allocator, queue->texts, queue->texts.count + size) ||
        !ARRAY_PUSH(&ui->allocator, queue->items, item)) {
        return gesso__out_of_memory(ui);
    }
    if (text) {
        memcpy(queue->texts.items + item.text, text, size);
        queue->texts.count += (uint32_t)size;
    }
    return GESSO_OK;
}

static gesso_result push(gesso_context *ui, input_item item)
{
    return push_with_text(ui, item, NULL);
}

gesso_result gesso_input_mouse_move(gesso_context *ui, float x, float y)
{
    return push(ui, (input_item){.kind = INPUT_MOUSE_MOVE, .point = {x, y}});
}

gesso_result gesso_input_mouse_button(gesso_context *ui, int32_t button, bool down, float x, float y)
{
    if ((uint32_t)button >= MOUSE_BUTTONS) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "the button must be a gesso_mouse_button");
    }
    return push(ui, (input_item){.kind = INPUT_MOUSE_BUTTON, .code = button, .down = down, .point = {x, y}});
}

gesso_result gesso_input_mouse_leave(gesso_context *ui)
{
    return push(ui, (input_item){.kind = INPUT_MOUSE_LEAVE});
}

gesso_result gesso_input_wheel(gesso_context *ui, float x, float y)
{
    return push(ui, (input_item){.kind = INPUT_WHEEL, .point = {x, y}});
}

gesso_result gesso_input_touch(gesso_context *ui, int64_t finger, int32_t phase, float x, float y)
{
    if (finger < 0 || (uint32_t)phase > GESSO_TOUCH_CANCEL) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "a touch needs a finger from 0 up, and a gesso_touch_phase");
    }
    return push(ui, (input_item){.kind = INPUT_TOUCH, .finger = finger, .code = phase, .point = {x, y}});
}

gesso_result gesso_input_key(gesso_context *ui, int32_t key, uint32_t modifiers, bool down)
{
    if (key <= 0 || key > GESSO_KEY_OTHER) {
        return gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "a key must be a gesso_key or a code point other than 0");
    }
    return push(ui, (input_item){.kind = INPUT_KEY, .code = key, .modifiers = modifiers, .down = down});
}

gesso_result gesso_input_text(gesso_context *ui, const char *text)
{
    return text && *text ? push_with_text(ui, (input_item){.kind = INPUT_TEXT}, text) : GESSO_OK;
}

gesso_result gesso_input_composition(gesso_context *ui, const char *text, int32_t cursor, int32_t selection)
{
    text = text ? text : "";
    int32_t length = (int32_t)(strlen(text) % MOST_WAITING_TEXT); // A longer one is refused.
    input_item item = {.kind = INPUT_COMPOSITION, .cursor = min_int(max_int(cursor, 0), length)};
    item.selection = min_int(max_int(selection, 0), length - item.cursor);
    return push_with_text(ui, item, text);
}

gesso_result gesso_input_navigate(gesso_context *ui, float x, float y)
{
    return push(ui, (input_item){.kind = INPUT_NAVIGATE, .point = {x, y}});
}

gesso_result gesso_input_submit(gesso_context *ui)
{
    return push(ui, (input_item){.kind = INPUT_SUBMIT});
}

gesso_result gesso_input_cancel(gesso_context *ui)
{
    return push(ui, (input_item){.kind = INPUT_CANCEL});
}

gesso_result gesso_input_focus_lost(gesso_context *ui)
{
    return push(ui, (input_item){.kind = INPUT_FOCUS_LOST});
}

void gesso__begin_input(gesso_context *ui, float seconds)
{
    const float longest_frame = 0.5F;
    input_state *input = ui->input;
    bool has_slept = seconds > longest_frame && !input->was_animating;
    input->frame_seconds = has_slept ? 1.0F / 60 : seconds;
    input->time += seconds;

    input_queue spare = input->taken;
    input->taken = input->waiting;
    input->waiting = spare;
    input->waiting.items.count = input->waiting.texts.count = input->next_item = 0;
    input->hover_stale |= ui->frame_due && (input->mouse_inside || input->touch_count);
    input->took_pointer = input->took_keyboard = false;
}

static const input_item *peek(const input_state *input)
{
    return input->next_item < input->taken.items.count ? &input->taken.items.items[input->next_item] : NULL;
}

// A step has each button's press and then its release, from left to middle, and last the wheel.
static int32_t place_in_step(const input_item *item)
{
    return item->kind == INPUT_MOUSE_BUTTON ? 2 * item->code + !item->down : 2 * MOUSE_BUTTONS;
}

// What comes in a step's own order at one point shares that step's hit. A move is never merged with a button,
// so that a drag gets its last movement before the release.
static mouse_step take_mouse_step(input_state *input)
{
    const input_item *item = peek(input);
    mouse_step step = {.position = input->mouse[GESSO_MOUSE_LEFT].event.position};
    int32_t done = -1;
    if (item->kind != INPUT_WHEEL) {
        step.position = item->point;
        input->mouse_inside = true;
    }
    if (item->kind == INPUT_MOUSE_MOVE) {
        done = 2 * MOUSE_BUTTONS - 1;
        input->next_item++;
    }
    for (; (item = peek(input)) && place_in_step(item) > done; input->next_item++) {
        if (item->kind == INPUT_WHEEL) {
            step.wheel = item->point;
        } else if (item->kind == INPUT_MOUSE_BUTTON && item->point.x == step.position.x &&
                   item->point.y == step.position.y) {
            (item->down ? step.presses : step.releases)[item->code] = true;
        } else {
            break;
        }
        done = place_in_step(item);
    }
    return step;
}

static void refresh_mouse(gesso_context *ui)
{
    gesso__step_mouse(ui, &(mouse_step){.position = ui->input->mouse[GESSO_MOUSE_LEFT].event.position});
}

static void step_other(gesso_context *ui, const input_item *item)
{
    if (item->kind == INPUT_MOUSE_LEAVE) {
        ui->input->mouse_inside = false;
        refresh_mouse(ui);
    } else if (item->kind == INPUT_TOUCH) {
        gesso__step_touch(ui, item->finger, (gesso_touch_phase)item->code, item->point);
    } else if (item->kind == INPUT_FOCUS_LOST) {
        gesso__release_pointers(ui);
        gesso__release_keys(ui);
    } else {
        gesso__step_selection(ui, item, ui->input->taken.texts.items);
    }
}

bool gesso__step_input(gesso_context *ui)
{
    input_state *input = ui->input;
    const input_item *item = peek(input);
    bool is_mouse = item && item->kind <= INPUT_WHEEL;
    if (input->hover_stale) {
        input->hover_stale = false;
        if (input->mouse_inside && !is_mouse) {
            refresh_mouse(ui);
        }
        if (input->touch_count) {
            gesso__refresh_touches(ui);
        }
    } else if (is_mouse) {
        mouse_step step = take_mouse_step(input);
        gesso__step_mouse(ui, &step);
    } else if (item) {
        input->next_item++;
        step_other(ui, item);
    } else {
        gesso__repeat_move(ui);
        return false;
    }
    return true;
}

void gesso__end_input(gesso_context *ui, bool changed)
{
    input_state *input = ui->input;
    input->hover_stale = changed && gesso__hover_is_stale(ui);
    input->took_pointer |= gesso__pointer_is_on_ui(input);
    input->was_animating = gesso__next_request_time(ui) <= input->time;
    if (input->editing.id && !gesso_node_exists(ui, input->editing)) {
        gesso_stop_text_input(ui, input->editing);
    }
}

float gesso__seconds_until_input(const gesso_context *ui)
{
    const input_state *input = ui->input;
    if (input->hover_stale || input->waiting.items.count) {
        return 0;
    }
    return sleep_for(fmin(gesso__next_request_time(ui), gesso__next_move_time(ui)) - input->time);
}
