// Notices: telling components that they have started or stopped, and calling them back when they ask.
#include "input/events.h"
#include "tree/children.h"

#include <gesso/canvas.h>

// Handlers that keep switching each other on and off are left until the next frame after this many rounds.
enum { MOST_ROUNDS = 16 };

bool gesso_groups_allow_interaction(const gesso_context *ui, gesso_node node)
{
    for (const tree_node *at = find_node(ui, node); at; at = parent_of(ui, at)) {
        const gesso_canvas_group *group =
            at->flags & NODE_CANVAS_GROUP ? values_in_role(ui, at, NODE_CANVAS_GROUP) : NULL;
        if (group && (!group->interactable || group->ignore_parent_groups)) {
            return group->interactable;
        }
    }
    return true;
}

static void give_notice(gesso_context *ui, gesso_node node, component_ref part, gesso_event_kind kind, float seconds)
{
    gesso__call_handler(ui, node, part, &(gesso_event){.kind = (int32_t)kind, .seconds = seconds});
}

// Lists the handlers at and below a node, in tree order.
static void list_handlers(gesso_context *ui, tree_node *node)
{
    node->flags &= ~(uint32_t)NODE_STIRRED;
    for (uint32_t link = node->components; link;) {
        component_ref part = component_of_link(ui, link);
        if (part.kind->type->handle) {
            gesso__had_memory(ui,
                              ARRAY_PUSH(&ui->allocator, ui->input->stack, (component_handle){handle_of(node), link}));
        }
        link = header_of(part)->next;
    }
    for (uint32_t i = 0; i < child_count_of(ui, node); i++) {
        tree_node *child = child_at(ui, node, i);
        if (child->flags & NODE_HOLDS_HANDLERS) {
            list_handlers(ui, child);
        }
    }
}

static void list_stirred(gesso_context *ui)
{
    if (ui->all_stirred) {
        list_handlers(ui, node_at(ui, WORLD_INDEX));
    }
    for (uint32_t i = 0; i < ui->stirred.count; i++) {
        tree_node *node = find_node(ui, ui->stirred.items[i]);
        if (node && node->flags & NODE_STIRRED) {
            list_handlers(ui, node);
        }
    }
    ui->all_stirred = false;
    ui->stirred.count = 0;
}

static uint32_t request_index(int32_t notice)
{
    return (uint32_t)notice - GESSO_EVENT_LAID_OUT;
}

// Null unless the component is there to be called.
static handler_record *live_record(const gesso_context *ui, component_handle handle)
{
    component_ref part = component_of_handle(ui, handle);
    return part.kind && part.kind->type->handle && handler_record_of(part)->live ? handler_record_of(part) : NULL;
}

static void request(gesso_context *ui, component_handle handle, int32_t notice, double time)
{
    handler_record *record = live_record(ui, handle);
    uint32_t index = request_index(notice);
    if (!record || index >= REQUEST_KINDS) {
        return;
    }
    bool listed = record->requests >> index & 1;
    if (notice == GESSO_EVENT_UPDATE) {
        record->update_time = listed && record->update_time < time ? record->update_time : time;
    }
    if (!listed) {
        bool had = gesso__had_memory(ui, ARRAY_PUSH(&ui->allocator, ui->input->requests[index], handle));
        *(had ? &record->requests : &record->unlisted) |= (uint8_t)(1U << index);
    }
}

// Every handler comes here after a frame that ran out of memory. Without this, one could wait for ever.
static void repeat_lost_requests(gesso_context *ui, component_handle handle, handler_record *record)
{
    uint32_t lost = record->unlisted;
    record->unlisted = 0;
    for (int32_t index = 0; lost >> index; index++) {
        if (lost >> index & 1) {
            request(ui, handle, GESSO_EVENT_LAID_OUT + index, record->update_time);
        }
    }
}

static void start_or_stop(gesso_context *ui, component_handle handle)
{
    component_ref part = component_of_handle(ui, handle);
    if (!part.kind) {
        return;
    }
    handler_record *record = handler_record_of(part);
    repeat_lost_requests(ui, handle, record);
    bool live = is_enabled(part) && gesso_node_active(ui, handle.node);
    bool allowed = live && gesso_groups_allow_interaction(ui, handle.node);
    if (live != record->live) {
        *record = (handler_record){.live = live, .allowed = allowed};
        give_notice(ui, handle.node, part, live ? GESSO_EVENT_ENABLE : GESSO_EVENT_DISABLE, 0);
    } else if (allowed != record->allowed) {
        record->allowed = allowed;
        give_notice(ui, handle.node, part, GESSO_EVENT_GROUPS_CHANGED, 0);
    }
}

void gesso__start_and_stop(gesso_context *ui)
{
    input_state *input = ui->input;
    if (input->starting) {
        return;
    }
    input->starting = true;
    for (int round = 0; round < MOST_ROUNDS && (ui->stirred.count || ui->all_stirred); round++) {
        uint32_t base = input->stack.count;
        list_stirred(ui);
        for (uint32_t i = base; i < input->stack.count; i++) {
            start_or_stop(ui, input->stack.items[i]);
        }
        input->stack.count = base;
    }
    input->starting = false;
}

void gesso__recover_handlers(gesso_context *ui)
{
    handle_list *stack = &ui->input->stack;
    ui->all_stirred = true;
    gesso__start_and_stop(ui);
    uint32_t base = stack->count;
    list_handlers(ui, node_at(ui, WORLD_INDEX));
    for (uint32_t i = base; i < stack->count; i++) {
        component_handle handle = stack->items[i];
        if (live_record(ui, handle)) {
            give_notice(ui, handle.node, component_of_handle(ui, handle), GESSO_EVENT_RECOVER, 0);
        }
    }
    stack->count = base;
}

// Its link is 0 if the component has gone.
static component_handle handle_of_call(const gesso_call *call)
{
    const tree_node *node = find_node(call->ui, call->node);
    uint32_t link = node ? node->components : 0;
    while (link && component_of_link(call->ui, link).values != call->component) {
        link = header_of(component_of_link(call->ui, link))->next;
    }
    return (component_handle){call->node, link};
}

bool gesso_call_is_valid(const gesso_call *call)
{
    return handle_of_call(call).link != 0;
}

void gesso_request(const gesso_call *call, int32_t notice)
{
    request(call->ui, handle_of_call(call), notice, call->ui->input->time);
}

void gesso_request_after(const gesso_call *call, float seconds)
{
    request(call->ui, handle_of_call(call), GESSO_EVENT_UPDATE, call->ui->input->time + max_float(seconds, 0));
}

// The head of a node's chain of watches, or null when memory runs out.
static uint32_t *watches_of(gesso_context *ui, const tree_node *node)
{
    input_state *input = ui->input;
    if (!ARRAY_RESERVE(&ui->allocator, input->first_watch, (size_t)node->index + 1)) {
        return NULL;
    }
    while (input->first_watch.count <= node->index) {
        input->first_watch.items[input->first_watch.count++] = 0;
    }
    return &input->first_watch.items[node->index];
}

static watch unlink_watch(input_state *input, uint32_t *link)
{
    watch taken = *POOL_AT(watch, &input->watches, *link);
    gesso__pool_give_back(&input->watches, *link);
    *link = taken.next;
    return taken;
}

static bool add_watch(gesso_context *ui, tree_node *node, component_handle watcher)
{
    input_state *input = ui->input;
    uint32_t *link = watches_of(ui, node);
    // Marking a node cannot fail, so there is room in advance for each that is watched.
    if (!link || !ARRAY_RESERVE(&ui->allocator, ui->changed, (size_t)ui->changed.count + input->watches.end + 1)) {
        return false;
    }
    // This drops an earlier request of the same watcher, and those that destroyed watchers left behind.
    while (*link) {
        watch *old = POOL_AT(watch, &input->watches, *link);
        if (old->watcher.link == watcher.link || !live_record(ui, old->watcher)) {
            unlink_watch(input, link);
        } else {
            link = &old->next;
        }
    }
    *link = gesso__pool_take(&ui->allocator, &input->watches);
    if (*link) {
        *POOL_AT(watch, &input->watches, *link) = (watch){.watcher = watcher};
        node->flags |= NODE_WATCHED;
    }
    return *link != 0;
}

void gesso_request_on_change(const gesso_call *call, gesso_node node)
{
    tree_node *found = find_node(call->ui, node);
    component_handle watcher = handle_of_call(call);
    if (found && watcher.link && !gesso__had_memory(call->ui, add_watch(call->ui, found, watcher))) {
        gesso_request(call, GESSO_EVENT_LAID_OUT); // It is early, and lets the watcher ask again.
    }
}

static void wake_watchers(gesso_context *ui)
{
    input_state *input = ui->input;
    for (uint32_t i = 0; i < ui->changed.count; i++) {
        for (uint32_t *first = &input->first_watch.items[ui->changed.items[i]]; *first;) {
            request(ui, unlink_watch(input, first).watcher, GESSO_EVENT_LAID_OUT, 0);
        }
    }
    ui->changed.count = 0;
}

// Null if the request has lapsed.
static handler_record *requester(const gesso_context *ui, component_handle handle, uint32_t index)
{
    handler_record *record = live_record(ui, handle);
    return record && record->requests >> index & 1 ? record : NULL;
}

bool gesso__notify(gesso_context *ui, gesso_event_kind notice, float seconds)
{
    input_state *input = ui->input;
    if (input->notifying) {
        return false; // A handler has asked for a hit test.
    }
    if (notice == GESSO_EVENT_LAID_OUT) {
        wake_watchers(ui);
    }
    uint32_t index = request_index((int32_t)notice);
    handle_list *list = &input->requests[index];
    uint32_t asked = list->count;
    uint32_t kept = 0;
    bool any = false;
    input->notifying = true;
    // Handlers ask again at the list's end, for the next turn.
    for (uint32_t i = 0; i < list->count; i++) {
        gesso__start_and_stop(ui);
        component_handle handle = list->items[i];
        handler_record *record = requester(ui, handle, index);
        if (record && (i >= asked || (notice == GESSO_EVENT_UPDATE && record->update_time > input->time))) {
            list->items[kept++] = handle;
        } else if (record) {
            record->requests &= (uint8_t) ~(1U << index);
            give_notice(ui, handle.node, component_of_handle(ui, handle), notice, seconds);
            any = true;
        }
    }
    list->count = kept;
    input->notifying = false;
    return any;
}

double gesso__next_request_time(const gesso_context *ui)
{
    const input_state *input = ui->input;
    double earliest = ui->stirred.count || ui->changed.count ? input->time : INFINITY;
    for (uint32_t index = 0; index < REQUEST_KINDS; index++) {
        for (uint32_t i = 0; i < input->requests[index].count && earliest > input->time; i++) {
            const handler_record *record = requester(ui, input->requests[index].items[i], index);
            if (record) {
                earliest = fmin(earliest, index == request_index(GESSO_EVENT_UPDATE) ? record->update_time : 0.0);
            }
        }
    }
    return earliest;
}
