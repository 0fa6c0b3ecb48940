// Which of several nested views takes a drag or a turn of the wheel.
#include "widget/scroll.h"

// How the event would move a view's content: along its main axis only, and by 1 or -1.
typedef struct push {
    int axis;
    float sign;
} push;

static push push_on(const gesso_call *view, const gesso_event *event)
{
    float sensitivity = ((const gesso_scroll_rect *)view->component)->scroll_sensitivity;
    gesso_vec2 way = {event->delta.x * sensitivity, -event->delta.y * sensitivity};
    if (event->kind != GESSO_EVENT_SCROLL) {
        gesso_vec2 from = {0};
        gesso_screen_to_local(view->ui, gesso__viewport_of(view), event->press_position, &from);
        gesso_screen_to_local(view->ui, gesso__viewport_of(view), event->position, &way);
        way = (gesso_vec2){way.x - from.x, way.y - from.y};
    }
    int axis = fabsf(way.y) >= fabsf(way.x);
    return (push){axis, copysignf(1, along(way, axis))};
}

typedef enum fitness { WRONG_AXIS, AT_ITS_END, CAN_MOVE } fitness;

static fitness fitness_of(const gesso_call *view, const gesso_event *event)
{
    push asked = push_on(view, event);
    scroll_bounds bounds;
    if (!scrolls_along(view->component, asked.axis) || !gesso__scroll_bounds(view, &bounds)) {
        return WRONG_AXIS;
    }
    bool is_pushed_back = gesso__correction(view->component, &bounds, asked.axis, 0.5F * asked.sign) * asked.sign < 0;
    return is_pushed_back ? AT_ITS_END : CAN_MOVE;
}

static bool hands_off(const gesso_call *view)
{
    return view->component && ((const gesso_scroll_rect *)view->component)->hand_off;
}

// Moves on to the next handler above. The call is empty if that is no enabled scroll rect.
static gesso_call view_above(gesso_context *ui, gesso_node *node, int32_t kind)
{
    *node = gesso_event_handler(ui, gesso_node_parent(ui, *node), kind);
    gesso_call view = gesso__call_to(ui, *node, gesso_scroll_rect_type());
    return view.component && ((const gesso_scroll_rect *)view.component)->enabled ? view : (gesso_call){0};
}

// The fittest takes it, and among equals the innermost.
void gesso__hand_off(const gesso_call *call, const gesso_event *event, gesso_node *taker)
{
    fitness best = hands_off(call) ? fitness_of(call, event) : CAN_MOVE;
    gesso_node node = call->node;
    for (gesso_call view = *call; best != CAN_MOVE && hands_off(&view);) {
        view = view_above(call->ui, &node, event->kind == GESSO_EVENT_SCROLL ? GESSO_EVENT_SCROLL : GESSO_EVENT_DRAG);
        // What else handles it, such as a window that can be dragged, gets only what is along no view's axis.
        fitness next = view.component ? fitness_of(&view, event) : AT_ITS_END;
        if (node.id && next > best) {
            best = next;
            *taker = node;
        }
    }
}

void gesso__catch_views(const gesso_call *call)
{
    gesso_node node = call->node;
    for (gesso_call view = *call; view.component;
         view = hands_off(&view) ? view_above(call->ui, &node, GESSO_EVENT_DRAG) : (gesso_call){0}) {
        // A press that comes to nothing must not leave it between two pages.
        if (!((const gesso_scroll_rect *)view.component)->paging) {
            stop_along(view.state, 0);
            stop_along(view.state, 1);
        }
    }
}
