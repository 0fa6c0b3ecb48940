// The life of the input state, and its dealings with the host.
#include "input/state.h"

bool gesso__input_create(gesso_context *ui)
{
    input_state *input = ui->input = gesso__alloc_zeroed(&ui->allocator, 1, sizeof *ui->input);
    if (!input) {
        return false;
    }
    input->watches.stride = sizeof(watch);
    input->move.last_time = input->taps.time = -INFINITY;
    for (int32_t button = 0; button < MOUSE_BUTTONS; button++) {
        input->mouse[button].event = (gesso_event){.pointer = -1 - button, .button = button, .position = {-1, -1}};
        input->mouse_clicks[button].time = -INFINITY;
    }
    return true;
}

void gesso__input_destroy(gesso_context *ui)
{
    input_state *input = ui->input;
    if (!input) {
        return;
    }
    gesso_stop_text_input(ui, input->editing);
    for (gesso_event unread; gesso_poll_event(ui, &unread);) {
    }
    const void *blocks[] = {input->waiting.items.items, input->waiting.texts.items, input->taken.items.items,
                            input->taken.texts.items,   input->clipboard,           input->events,
                            input->stack.items,         input->first_watch.items,   input->hits.items};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        gesso__free(&ui->allocator, blocks[i]);
    }
    for (int i = 0; i < MOUSE_BUTTONS; i++) {
        gesso__free(&ui->allocator, input->mouse[i].hovered.nodes.items);
    }
    for (int i = 0; i < MOST_TOUCHES; i++) {
        gesso__free(&ui->allocator, input->touches[i].hovered.nodes.items);
    }
    for (int i = 0; i < REQUEST_KINDS; i++) {
        gesso__free(&ui->allocator, input->requests[i].items);
    }
    gesso__pool_free(&ui->allocator, &input->watches);
    gesso__free(&ui->allocator, input);
}

bool gesso__had_memory(gesso_context *ui, bool had)
{
    ui->input->out_of_memory |= !had;
    return had;
}

double gesso_time(const gesso_context *ui)
{
    return ui->input->time;
}

float gesso_frame_seconds(const gesso_context *ui)
{
    return ui->input->frame_seconds;
}

void gesso_set_host(gesso_context *ui, const gesso_host *host)
{
    ui->input->host = host ? *host : (gesso_host){0};
}

const char *gesso_clipboard(gesso_context *ui)
{
    const gesso_host *host = &ui->input->host;
    const char *text = host->get_clipboard ? host->get_clipboard(host->user) : ui->input->clipboard;
    return text ? text : "";
}

gesso_result gesso_set_clipboard(gesso_context *ui, const char *text)
{
    input_state *input = ui->input;
    text = text ? text : "";
    if (input->host.set_clipboard) {
        input->host.set_clipboard(input->host.user, text);
        return GESSO_OK;
    }
    char *copy = gesso__copy_string(&ui->allocator, text);
    if (!copy) {
        return gesso__out_of_memory(ui);
    }
    gesso__free(&ui->allocator, input->clipboard);
    input->clipboard = copy;
    return GESSO_OK;
}

void gesso_start_text_input(gesso_context *ui, gesso_node node, const gesso_rect *caret)
{
    input_state *input = ui->input;
    if (!find_node(ui, node)) {
        return;
    }
    input->editing = node;
    if (input->host.start_text_input) {
        input->host.start_text_input(input->host.user, caret ? caret : &(gesso_rect){0});
    }
}

void gesso_stop_text_input(gesso_context *ui, gesso_node node)
{
    input_state *input = ui->input;
    if (!node.id || !same_node(node, input->editing)) {
        return;
    }
    input->editing = (gesso_node){0};
    if (input->host.stop_text_input) {
        input->host.stop_text_input(input->host.user);
    }
}

bool gesso_took_pointer(const gesso_context *ui)
{
    return ui->input->took_pointer;
}

bool gesso_took_keyboard(const gesso_context *ui)
{
    return ui->input->took_keyboard || gesso_node_exists(ui, ui->input->editing);
}
