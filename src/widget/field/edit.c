// Changes to a field's text.
#include "input/events.h"
#include "widget/field/field.h"

// Each change copies the text, so a paste of more bytes than this is made as one.
enum { LONGEST_TYPED = 256 };

void gesso__field_raise(const gesso_call *call, gesso_event_kind kind)
{
    gesso_context *ui = call->ui;
    const field_state *state = call->state;
    if (!state->control.order) {
        return;
    }
    // One handler may change the text before the next has seen it.
    char *text = gesso__copy_string(&ui->allocator, state->text);
    if (gesso__had_memory(ui, text != NULL)) {
        gesso_send_event(ui, call->node, &(gesso_event){.kind = (int32_t)kind, .text = text});
    }
    gesso__free(&ui->allocator, text);
}

bool gesso__field_store(const gesso_call *call, char *text, uint32_t offset)
{
    // A word this long at the start of a line could move up to the line before.
    const uint32_t longest_word = 256;
    field_state *state = call->state;
    const gesso_input_field *field = call->component;
    gesso_input_field values = *field;
    values.text = text;
    state->is_storing = true;
    gesso_result result = text ? gesso_input_field_set(call->ui, call->node, &values) : GESSO_ERROR_OUT_OF_MEMORY;
    state->is_storing = false;
    gesso__had_memory(call->ui, result != GESSO_ERROR_OUT_OF_MEMORY);
    gesso__free(&call->ui->allocator, text);
    state->text = field->text;
    state->length = (uint32_t)strlen(field->text);
    state->view.line_start = offset < state->view.line_start + longest_word ? 0 : state->view.line_start;
    return result == GESSO_OK;
}

void gesso__field_replace(const gesso_call *call, text_span span, const char *typed, size_t length, edit_kind kind)
{
    field_state *state = call->state;
    if (((const gesso_input_field *)call->component)->read_only || (length == 0 && span.start == span.end)) {
        return;
    }
    uint32_t accepted = 0;
    char *text = gesso__field_splice(call, span, typed, length, &accepted);
    gesso__had_memory(call->ui, text != NULL);
    if (!text || (length > 0 && accepted == 0)) {
        gesso__free(&call->ui->allocator, text);
        return;
    }
    bool differs = strcmp(text, state->text) != 0;
    if (differs) {
        gesso__field_record(call, span, text + span.start, accepted, kind != EDIT_ALONE && kind == state->last_edit);
    }
    if (!gesso__field_store(call, text, span.start)) {
        gesso__field_forget(call);
        return;
    }
    // What is put in may join the character after it, and the caret then follows both.
    uint32_t caret = span.start + accepted;
    caret = accepted ? next_boundary(state->text, state->length, caret - 1) : caret;
    gesso__field_move(call, caret, false);
    if (differs) {
        state->last_edit = kind;
        gesso__field_raise(call, GESSO_EVENT_VALUE_CHANGED);
    }
}

static void drop_composition(const gesso_call *call)
{
    field_state *state = call->state;
    gesso__free(&call->ui->allocator, state->composition);
    state->composition = NULL;
    gesso__field_touch(call);
}

static bool is_typable(const gesso_call *call, const char *character, size_t length)
{
    char copy[LONGEST_TYPED + 1];
    memcpy(copy, character, length);
    copy[length] = 0;
    return !gesso__field_font_lacks(call, copy);
}

void gesso__field_type(const gesso_call *call, const char *typed, bool is_pasted)
{
    field_state *state = call->state;
    const gesso_allocator *allocator = &call->ui->allocator;
    // A handler may change the clipboard.
    char *text = gesso__copy_string(allocator, typed);
    gesso__had_memory(call->ui, text != NULL);
    size_t length = text ? strlen(text) : 0;
    drop_composition(call);
    // Undo takes back a paste whole, and typing a word at a time.
    bool starts_word = state->selection.caret > 0 && strchr(" \n", state->text[state->selection.caret - 1]);
    state->last_edit = is_pasted || starts_word ? EDIT_ALONE : state->last_edit;
    for (size_t at = 0; at < length && gesso_call_is_valid(call) && state->is_editing;) {
        size_t end = length > LONGEST_TYPED ? length : gesso_next_grapheme(text, length, at);
        if (length > LONGEST_TYPED || is_typable(call, text + at, end - at)) {
            gesso__field_replace(call, selected_span(state), text + at, end - at, EDIT_TYPING);
        }
        at = end;
    }
    if (is_pasted && gesso_call_is_valid(call)) {
        state->last_edit = EDIT_ALONE;
    }
    gesso__free(allocator, text);
}

void gesso__field_compose(const gesso_call *call, const gesso_event *event)
{
    field_state *state = call->state;
    drop_composition(call);
    uint32_t length = event->text ? (uint32_t)strlen(event->text) : 0;
    if (length == 0 || ((const gesso_input_field *)call->component)->read_only) {
        return;
    }
    state->composition = gesso__copy_string(&call->ui->allocator, event->text);
    gesso__had_memory(call->ui, state->composition != NULL);
    uint32_t cursor = boundary_at(event->text, length, (uint32_t)event->text_cursor);
    uint32_t converted = cursor + (uint32_t)max_int(event->text_selection, 0);
    state->converting = (text_span){cursor, boundary_at(event->text, length, converted)};
    state->moved_at = gesso_time(call->ui);
    state->view.leaves_caret = false;
    gesso__field_replace(call, selected_span(state), "", 0, EDIT_TYPING);
}

static bool same_rules(field_rules a, field_rules b)
{
    return a.validation == b.validation && a.limit == b.limit && a.is_secret == b.is_secret &&
           a.has_lines == b.has_lines;
}

void gesso__field_adopt(const gesso_call *call)
{
    const gesso_input_field *field = call->component;
    field_state *state = call->state;
    field_rules rules = gesso__field_rules(field);
    bool is_new = state->text != field->text;
    gesso__field_touch(call);
    if (!is_new && !state->is_unjudged && same_rules(rules, state->rules)) {
        return;
    }
    state->rules = rules;
    state->text = field->text;
    state->length = (uint32_t)strlen(field->text);
    gesso__field_forget(call);
    drop_composition(call);
    uint32_t accepted = 0;
    char *text = gesso__field_splice(call, (text_span){0, state->length}, state->text, state->length, &accepted);
    is_new |= text && strcmp(text, state->text) != 0;
    state->is_unjudged = !gesso__field_store(call, text, 0);
    gesso__field_select(call, state->selection.anchor, state->selection.caret);
    if (is_new) {
        gesso__field_raise(call, GESSO_EVENT_VALUE_CHANGED);
    }
}
