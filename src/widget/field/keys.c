// What keys do in a field that is being edited.
#include "input/events.h"
#include "widget/field/field.h"

static void copy(const gesso_call *call)
{
    const field_state *state = call->state;
    text_span span = selected_span(state);
    if (span.start == span.end) {
        return;
    }
    uint32_t length = state->rules.is_secret ? 0 : span.end - span.start;
    char *text = gesso__copy(&call->ui->allocator, state->text + span.start, (size_t)length + 1, 1);
    gesso__had_memory(call->ui, text != NULL);
    if (text) {
        text[length] = 0;
        gesso_set_clipboard(call->ui, text);
    }
    gesso__free(&call->ui->allocator, text);
}

static void cut(const gesso_call *call)
{
    copy(call);
    gesso__field_replace(call, selected_span(call->state), "", 0, EDIT_ALONE);
}

static void paste(const gesso_call *call)
{
    gesso__field_type(call, gesso_clipboard(call->ui), true);
}

static void run_shortcut(const gesso_call *call, int32_t key, bool shift)
{
    if (key == 'a') {
        gesso__field_select(call, 0, UINT32_MAX);
    } else if (key == 'c' || key == GESSO_KEY_INSERT) {
        copy(call);
    } else if (key == 'x') {
        cut(call);
    } else if (key == 'v') {
        paste(call);
    } else if ((key == 'z' || key == 'y') && !((const gesso_input_field *)call->component)->read_only) {
        gesso__field_undo(call, key == 'y' || shift);
    }
}

static void erase(const gesso_call *call, bool forward, bool by_word)
{
    const field_state *state = call->state;
    text_span span = selected_span(state);
    if (span.start == span.end) {
        *(forward ? &span.end : &span.start) =
            by_word ? gesso__field_word_stop(state, forward)
                    : (forward ? next_boundary : previous_boundary)(state->text, state->length, span.start);
    }
    gesso__field_replace(call, span, "", 0, EDIT_DELETING);
}

static void move_by_arrow(const gesso_call *call, int32_t direction, bool extend, bool by_word)
{
    const field_state *state = call->state;
    text_span span = selected_span(state);
    bool is_across = direction <= GESSO_MOVE_RIGHT;
    bool collapses = !extend && span.start != span.end;
    if (is_across && (by_word || collapses)) {
        bool forward = (direction == GESSO_MOVE_RIGHT) == gesso__field_runs_right(call);
        uint32_t end = forward ? span.end : span.start;
        gesso__field_move(call, by_word ? gesso__field_word_stop(state, forward) : end, extend);
        return;
    }
    if (collapses) {
        gesso__field_move(call, direction == GESSO_MOVE_DOWN ? span.end : span.start, false);
    }
    gesso__field_move(call, gesso__field_step(call, direction), extend);
}

static void move_by_page(const gesso_call *call, int32_t direction, bool extend)
{
    const float most_lines = 200;
    gesso_text_caret caret;
    if (gesso__field_survey(call, &caret)) {
        gesso_box area = gesso__field_area(call);
        for (int lines = (int)clamp_float((area.max_y - area.min_y) / (caret.top - caret.bottom), 1, most_lines);
             lines > 0; lines--) {
            move_by_arrow(call, direction, extend, false);
        }
    }
}

void gesso__field_key(const gesso_call *call, const gesso_event *event)
{
    const field_state *state = call->state;
    int32_t key = event->key;
    bool shift = event->modifiers & GESSO_MODIFIER_SHIFT;
    bool alt = event->modifiers & GESSO_MODIFIER_ALT;
    // Control with Alt is how some keyboards type their third character.
    bool command = event->modifiers & (GESSO_MODIFIER_CONTROL | GESSO_MODIFIER_SUPER) && !alt;
    bool breaks_lines =
        state->rules.has_lines && ((const gesso_input_field *)call->component)->line_type == GESSO_LINE_MULTI_NEWLINE;
    if (key >= GESSO_KEY_LEFT && key <= GESSO_KEY_DOWN) {
        move_by_arrow(call, key - GESSO_KEY_LEFT, shift, command || alt);
    } else if (key == GESSO_KEY_HOME || key == GESSO_KEY_END) {
        gesso__field_move(call, key == GESSO_KEY_END ? state->length : 0, shift);
    } else if (key == GESSO_KEY_PAGE_UP || key == GESSO_KEY_PAGE_DOWN) {
        move_by_page(call, key == GESSO_KEY_PAGE_UP ? GESSO_MOVE_UP : GESSO_MOVE_DOWN, shift);
    } else if (key == GESSO_KEY_DELETE && shift && state->selection.anchor != state->selection.caret) {
        cut(call);
    } else if (key == GESSO_KEY_BACKSPACE || key == GESSO_KEY_DELETE) {
        erase(call, key == GESSO_KEY_DELETE, command || alt);
    } else if (key == GESSO_KEY_INSERT && shift) {
        paste(call);
    } else if (key == GESSO_KEY_ENTER && breaks_lines) {
        gesso__field_type(call, "\n", false);
    } else if ((key == GESSO_KEY_ENTER || key == GESSO_KEY_ESCAPE) && !event->repeat) {
        gesso__field_end(call, key == GESSO_KEY_ENTER ? ENDING_SUBMIT : ENDING_CANCEL);
    } else if (command) {
        run_shortcut(call, key, shift);
    } else if (key == GESSO_KEY_TAB && !alt) {
        gesso__field_type(call, "\t", false);
    }
}
