// What a field shows for its text: that with the composition put in at the caret, or for a password their asterisks.
#include "input/events.h"
#include "widget/field/field.h"

static const char *asterisk_of(const gesso_call *call, uint32_t *length)
{
    const char *asterisk = ((const gesso_input_field *)call->component)->asterisk_char;
    asterisk = *asterisk ? asterisk : "*";
    *length = next_boundary(asterisk, (uint32_t)strlen(asterisk), 0);
    return asterisk;
}

// The length of what is shown for some text.
static uint32_t shown_length(const gesso_call *call, const char *text, uint32_t length)
{
    if (!((const field_state *)call->state)->rules.is_secret) {
        return length;
    }
    uint32_t each = 0;
    asterisk_of(call, &each);
    return each * gesso__count_graphemes(text, length);
}

static bool append(const gesso_call *call, const char *text, uint32_t length)
{
    field_state *state = call->state;
    field_view *view = &state->view;
    uint32_t end = view->shown.count + shown_length(call, text, length);
    if (!ARRAY_RESERVE(&call->ui->allocator, view->shown, (size_t)end + 1) || !view->shown.items) {
        return gesso__had_memory(call->ui, false);
    }
    // A password repeats its asterisk.
    text = state->rules.is_secret ? asterisk_of(call, &length) : text;
    for (; view->shown.count < end; view->shown.count += length) {
        memcpy(view->shown.items + view->shown.count, text, length);
    }
    view->shown.items[end] = 0;
    return true;
}

bool gesso__field_build_shown(const gesso_call *call)
{
    field_state *state = call->state;
    uint32_t split = state->composition ? state->selection.caret : state->length;
    const char *composition = state->composition ? state->composition : "";
    state->view.shown.count = 0;
    return append(call, state->text, split) && append(call, composition, (uint32_t)strlen(composition)) &&
           append(call, state->text + split, state->length - split);
}

uint32_t gesso__field_to_shown(const gesso_call *call, uint32_t offset)
{
    const field_state *state = call->state;
    uint32_t composed = state->composition && offset > state->selection.caret ? offset - state->selection.caret : 0;
    return shown_length(call, state->text, offset - composed) + shown_length(call, state->composition, composed);
}

uint32_t gesso__field_from_shown(const gesso_call *call, uint32_t offset)
{
    const field_state *state = call->state;
    if (!state->rules.is_secret) {
        return offset;
    }
    uint32_t each = 0;
    asterisk_of(call, &each);
    uint32_t found = 0;
    for (uint32_t at = 0; at < offset; at += each) {
        found = next_boundary(state->text, state->length, found);
    }
    return found;
}

uint32_t gesso__field_shown_caret(const gesso_call *call)
{
    const field_state *state = call->state;
    return gesso__field_to_shown(call, state->selection.caret + (state->composition ? state->converting.start : 0));
}
