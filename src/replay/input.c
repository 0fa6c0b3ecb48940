// What a script's step does to the screen.
#include "replay/run.h"

enum { LARGEST_SIDE = 16384 };

static bool find_named(replay *run, const gesso_action *action, gesso_node *node)
{
    *node = action->target ? gesso_find(run->ui, action->target) : (gesso_node){0};
    return !action->target || node->id || gesso__refuse_action(run, action, gesso_error(run->ui));
}

static bool find_place(replay *run, const gesso_action *action, gesso_vec2 *place)
{
    gesso_node node;
    *place = action->point;
    if (!find_named(run, action, &node) || !node.id) {
        return run->result == GESSO_OK;
    }
    gesso_hit_test(run->ui, -1, -1); // This lays out as the start of a frame does, and leaves scrollbars for its end.
    gesso_rect rect = gesso_node_rect(run->ui, node);
    return gesso_local_to_screen(run->ui, node, (gesso_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2},
                                 place) ||
           gesso__refuse_action(run, action, "the node is behind the camera");
}

static bool is_side(float length)
{
    return length >= 0 && length <= LARGEST_SIDE && length == (float)(int32_t)length;
}

static bool apply_change(replay *run, const gesso_action *action)
{
    gesso_node node;
    switch (action->kind) {
    case GESSO_ACTION_SCREEN:
        return is_side(action->point.x) && is_side(action->point.y)
                   ? gesso__check_action(run, action,
                                         gesso_resize(run->ui, (int32_t)action->point.x, (int32_t)action->point.y))
                   : gesso__refuse_action(run, action, "'screen' takes two whole numbers from 0 to 16384");
    case GESSO_ACTION_SET:
        return gesso__check_action(run, action, gesso__set_key(run->ui, action));
    case GESSO_ACTION_SELECT:
        return find_named(run, action, &node) && gesso__check_action(run, action, gesso_select(run->ui, node));
    case GESSO_ACTION_POINTER:
        return find_place(run, action, &run->pointer_to);
    default:
        return true;
    }
}

static gesso_vec2 on_the_way(const replay *run, gesso_vec2 from, gesso_vec2 to)
{
    double part = (double)(run->frame + 1) / run->frame_count;
    return (gesso_vec2){(float)(from.x + ((double)to.x - from.x) * part),
                        (float)(from.y + ((double)to.y - from.y) * part)};
}

static bool has_button(const replay *run, gesso_action_kind kind, int32_t button)
{
    const gesso_action *action = gesso__action_of(run, kind);
    const gesso_action *click = gesso__action_of(run, GESSO_ACTION_CLICK);
    return run->frame == 0 && ((action && action->integer == button) || (click && click->integer == button));
}

static gesso_result give_mouse(replay *run)
{
    gesso_vec2 at = run->pointer = on_the_way(run, run->pointer_from, run->pointer_to);
    gesso_result result = GESSO_OK;
    bool has_arrived = false;
    for (int32_t i = 0; i < 6 && result == GESSO_OK; i++) {
        if (has_button(run, i % 2 ? GESSO_ACTION_UP : GESSO_ACTION_DOWN, i / 2)) {
            result = gesso_input_mouse_button(run->ui, i / 2, i % 2 == 0, at.x, at.y);
            has_arrived = true;
        }
    }
    return result == GESSO_OK && !has_arrived && gesso__action_of(run, GESSO_ACTION_POINTER)
               ? gesso_input_mouse_move(run->ui, at.x, at.y)
               : result;
}

// The finger that is down, or else a free one, or null.
static finger *find_finger(replay *run, int32_t id)
{
    finger *found = NULL;
    for (finger *each = run->fingers; each < run->fingers + MOST_TOUCHES; each++) {
        if (each->down ? each->id == id : !found) {
            found = each;
        }
    }
    return found;
}

static bool give_touch(replay *run, const gesso_action *action)
{
    finger *touch = find_finger(run, action->integer);
    if (!touch || (run->frame == 0 && touch->down == (action->phase == GESSO_TOUCH_DOWN))) {
        const char *cause =
            action->phase == GESSO_TOUCH_DOWN ? "that finger is already down" : "that finger is not down";
        return gesso__refuse_action(run, action, touch ? cause : "at most 16 fingers can be down");
    }
    if (run->frame == 0) {
        *touch = (finger){.id = action->integer, .down = action->phase <= GESSO_TOUCH_MOVE, .from = touch->at};
        if (!find_place(run, action, &touch->to)) {
            return false;
        }
    }
    touch->at = action->phase == GESSO_TOUCH_MOVE ? on_the_way(run, touch->from, touch->to) : touch->to;
    return gesso__check_action(run, action,
                               gesso_input_touch(run->ui, action->integer, action->phase, touch->at.x, touch->at.y));
}

static gesso_result give_stick(replay *run)
{
    const gesso_action *move = gesso__action_of(run, GESSO_ACTION_MOVE);
    gesso_vec2 old = run->stick;
    run->stick = move ? move->point : (gesso_vec2){0};
    return old.x != run->stick.x || old.y != run->stick.y ? gesso_input_navigate(run->ui, run->stick.x, run->stick.y)
                                                          : GESSO_OK;
}

static gesso_result give_once(gesso_context *ui, const gesso_action *action)
{
    gesso_result result = GESSO_OK;
    switch (action->kind) {
    case GESSO_ACTION_WHEEL:
        return gesso_input_wheel(ui, action->point.x, action->point.y);
    case GESSO_ACTION_KEY:
        result = gesso_input_key(ui, action->integer, action->modifiers, true);
        return result == GESSO_OK ? gesso_input_key(ui, action->integer, 0, false) : result;
    case GESSO_ACTION_COMPOSITION:
        return gesso_input_composition(ui, action->text, INT32_MAX, 0);
    case GESSO_ACTION_TEXT:
        return gesso_input_text(ui, action->text);
    case GESSO_ACTION_SUBMIT:
        return gesso_input_submit(ui);
    case GESSO_ACTION_CANCEL:
        return gesso_input_cancel(ui);
    default:
        return result;
    }
}

// Those of the step's actions whose kinds are from `first` to `last`.
static bool give_actions(replay *run, int32_t first, int32_t last)
{
    for (uint32_t i = 0; i < run->step->action_count && run->result == GESSO_OK; i++) {
        const gesso_action *action = &run->step->actions[i];
        bool lasts = action->kind == GESSO_ACTION_TOUCH && action->phase == GESSO_TOUCH_MOVE;
        if (action->kind < first || action->kind > last || (run->frame > 0 && !lasts)) {
            continue;
        }
        if (action->kind == GESSO_ACTION_TOUCH) {
            give_touch(run, action);
        } else if (apply_change(run, action)) {
            gesso__check_action(run, action, give_once(run->ui, action));
        }
    }
    return run->result == GESSO_OK;
}

bool gesso__give_input(replay *run)
{
    if (run->frame == 0) {
        run->pointer_from = run->pointer_to = run->pointer;
    }
    return give_actions(run, GESSO_ACTION_SCREEN, GESSO_ACTION_POINTER) && goes_on(run, give_mouse(run)) &&
           give_actions(run, GESSO_ACTION_WHEEL, GESSO_ACTION_TOUCH) && goes_on(run, give_stick(run)) &&
           give_actions(run, GESSO_ACTION_KEY, GESSO_ACTION_CANCEL);
}
