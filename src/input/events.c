// Sending events, and the host's two ways of hearing them all.
#include "input/events.h"

// Handlers that raise each other's events without end are cut off here, well before the stack runs out.
enum { MOST_NESTED_HANDLERS = 64 };

static bool component_handles(component_ref part, int32_t kind)
{
    const gesso_component_type *type = part.kind->type;
    uint32_t events = type->events_of ? type->events_of(part.values) : type->events;
    return events & GESSO_EVENT_BIT(kind) && is_enabled(part);
}

static bool node_handles(const gesso_context *ui, const tree_node *node, int32_t kind)
{
    component_ref part = first_component(ui, node);
    while (part.kind && !component_handles(part, kind)) {
        part = next_component(ui, part);
    }
    return part.kind != NULL;
}

gesso_node gesso_event_handler(gesso_context *ui, gesso_node node, int32_t kind)
{
    const tree_node *handler = NULL;
    for (const tree_node *at = gesso_event_name(kind) ? find_node(ui, node) : NULL; at; at = parent_of(ui, at)) {
        if (!(at->flags & NODE_ACTIVE)) {
            handler = NULL;
        } else if (!handler && node_handles(ui, at, kind)) {
            handler = at;
        }
    }
    return handler ? handle_of(handler) : (gesso_node){0};
}

gesso_node gesso__redirect(gesso_context *ui, gesso_node handler, const gesso_event *event)
{
    const tree_node *found = find_node(ui, handler);
    for (component_ref part = component_of_link(ui, found ? found->components : 0); part.kind;
         part = next_component(ui, part)) {
        if (part.kind->type->redirect && is_enabled(part)) {
            gesso_call call = call_of(ui, found, part);
            gesso_node other = {0};
            ui->busy = true;
            part.kind->type->redirect(&call, event, &other);
            ui->busy = false;
            if (other.id) {
                return other;
            }
        }
    }
    return handler;
}

void gesso_set_event_callback(gesso_context *ui, gesso_event_callback callback, void *user)
{
    ui->input->callback = callback;
    ui->input->callback_user = user;
}

static gesso_event take_oldest(input_state *input)
{
    gesso_event oldest = input->events[input->first_event];
    input->first_event = (input->first_event + 1) % QUEUED_EVENTS;
    input->event_count--;
    return oldest;
}

bool gesso_poll_event(gesso_context *ui, gesso_event *event)
{
    input_state *input = ui->input;
    bool any = input->event_count > 0;
    *event = any ? take_oldest(input) : (gesso_event){0};
    gesso__free(&ui->allocator, input->polled_text);
    input->polled_text = event->text;
    return any;
}

static bool enqueue(gesso_context *ui, gesso_event event)
{
    input_state *input = ui->input;
    if (!input->events) {
        input->events = gesso__alloc(&ui->allocator, QUEUED_EVENTS, sizeof *input->events);
    }
    const char *text = input->events && event.text ? gesso__copy_string(&ui->allocator, event.text) : NULL;
    if (!input->events || !text != !event.text) {
        return false;
    }
    if (input->event_count == QUEUED_EVENTS) {
        gesso__free(&ui->allocator, take_oldest(input).text);
    }
    event.text = text;
    input->events[(input->first_event + input->event_count++) % QUEUED_EVENTS] = event;
    return true;
}

static void tell_host(gesso_context *ui, const gesso_event *event)
{
    input_state *input = ui->input;
    if (input->observer) {
        input->observer(ui, event, input->observer_user);
    }
    if (input->callback) {
        input->handling++;
        input->callback(ui, event, input->callback_user);
        input->handling--;
    } else {
        gesso__had_memory(ui, enqueue(ui, *event));
    }
}

void gesso__call_handler(gesso_context *ui, gesso_node node, component_ref part, gesso_event *event)
{
    gesso_call call = call_of(ui, find_node(ui, node), part);
    event->node = node;
    ui->input->handling++;
    part.kind->type->handle(&call, event);
    ui->input->handling--;
}

// The handlers are listed first, since each may add and remove the others.
static void tell_components(gesso_context *ui, gesso_node node, gesso_event *event)
{
    handle_list *stack = &ui->input->stack;
    const tree_node *found = find_node(ui, node);
    uint32_t base = stack->count;
    for (uint32_t link = found ? found->components : 0; link;) {
        component_ref part = component_of_link(ui, link);
        if (part.kind->type->handle && component_handles(part, event->kind)) {
            gesso__had_memory(ui, ARRAY_PUSH(&ui->allocator, *stack, (component_handle){node, link}));
        }
        link = header_of(part)->next;
    }
    for (uint32_t i = base; i < stack->count; i++) {
        component_ref part = component_of_handle(ui, stack->items[i]);
        if (part.kind && component_handles(part, event->kind)) {
            gesso__call_handler(ui, node, part, event);
        }
    }
    stack->count = base;
}

bool gesso_send_event(gesso_context *ui, gesso_node node, gesso_event *event)
{
    if (!node.id || ui->busy || !gesso_event_name(event->kind)) {
        return false;
    }
    if (ui->input->handling >= MOST_NESTED_HANDLERS) {
        gesso_fail(ui, GESSO_OK, "an event was dropped: handlers keep raising events for each other");
        return false;
    }
    // A control's own event leaves the others alone: it may come from the middle of a change to several.
    bool raised = event->kind >= GESSO_EVENT_CLICK;
    if (!raised) {
        gesso__start_and_stop(ui);
    }
    const tree_node *found = find_node(ui, node);
    bool handled = found && node_handles(ui, found, event->kind) && (raised || gesso_node_active(ui, node));
    event->node = node;
    if (handled || (found && raised)) {
        tell_host(ui, event);
    }
    if (handled) {
        tell_components(ui, node, event);
    }
    return handled;
}
