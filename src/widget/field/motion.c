// Where the caret goes.
#include <utf8proc.h>

#include "widget/field/field.h"

void gesso__field_select(const gesso_call *call, uint32_t anchor, uint32_t caret)
{
    field_state *state = call->state;
    state->selection = (gesso_field_selection){boundary_at(state->text, state->length, anchor),
                                               boundary_at(state->text, state->length, caret)};
    state->last_edit = EDIT_ALONE;
    state->moved_at = gesso_time(call->ui);
    state->view.leaves_caret = false;
    gesso__field_touch(call);
}

void gesso__field_move(const gesso_call *call, uint32_t caret, bool extend)
{
    gesso__field_select(call, extend ? ((const field_state *)call->state)->selection.anchor : caret, caret);
}

// Carets are ordered by x, and those in one place by offset, so that steps reach them all.
static bool is_left_of(gesso_text_caret a, gesso_text_caret b)
{
    const float rounding = 0.01F;
    return fabsf(a.x - b.x) > rounding ? a.x < b.x : a.offset < b.offset;
}

// The nearest caret on a line of the survey that is to one side of `from`. False if there is none.
static bool nearest_beside(const gesso_call *call, uint32_t line_index, gesso_text_caret from, bool rightward,
                           gesso_text_caret *nearest)
{
    const field_view *view = &((const field_state *)call->state)->view;
    const char *held = view->shown.items + view->held.start;
    uint32_t length = view->held.end - view->held.start;
    gesso_node label = gesso__field_label(call);
    gesso_text_line line;
    bool is_found = false;
    gesso_text_caret caret;
    for (uint32_t at = gesso_text_get_line(call->ui, label, line_index, &line) == GESSO_OK ? line.start : length;
         gesso_text_caret_at_offset(call->ui, label, at, &caret) == GESSO_OK && caret.line == line_index;
         at = next_boundary(held, length, at)) {
        if (rightward ? is_left_of(from, caret) && (!is_found || is_left_of(caret, *nearest))
                      : is_left_of(caret, from) && (!is_found || is_left_of(*nearest, caret))) {
            *nearest = caret;
            is_found = true;
        }
        if (at == length) {
            break;
        }
    }
    return is_found;
}

static uint32_t offset_of_caret(const gesso_call *call, gesso_text_caret caret)
{
    return gesso__field_from_shown(call, ((const field_state *)call->state)->view.held.start + caret.offset);
}

// Whether there is a right-to-left letter within a line's reach of the caret. Without one, no layout need be asked.
static bool may_run_left(const field_state *state)
{
    const uint32_t reach = 2048;
    uint32_t caret = state->selection.caret;
    uint32_t end = state->length - caret > reach ? caret + reach : state->length;
    for (uint32_t at = caret > reach ? caret - reach : 0; at < end && !state->rules.is_secret; at++) {
        int32_t code = 0;
        if ((uint8_t)state->text[at] >= 0xD6 &&
            utf8proc_iterate((const uint8_t *)state->text + at, end - at, &code) > 0) {
            int kind = utf8proc_get_property(code)->bidi_class;
            if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) {
                return true;
            }
        }
    }
    return false;
}

bool gesso__field_runs_right(const gesso_call *call)
{
    gesso_text_caret caret;
    return !may_run_left(call->state) || !gesso__field_survey(call, &caret) || !caret.right_to_left;
}

static uint32_t step_across(const gesso_call *call, bool rightward)
{
    const field_state *state = call->state;
    gesso_text_caret caret;
    if (!may_run_left(state) || !gesso__field_survey(call, &caret)) {
        return (rightward ? next_boundary : previous_boundary)(state->text, state->length, state->selection.caret);
    }
    gesso_text_caret next = caret;
    if (!nearest_beside(call, caret.line, caret, rightward, &next)) {
        // It leaves the line, and enters the next or the previous one from the side at which that starts or ends.
        gesso_node label = gesso__field_label(call);
        gesso_text_line line;
        gesso_text_get_line(call->ui, label, caret.line, &line);
        bool is_forward = rightward != line.right_to_left;
        uint32_t other = is_forward ? caret.line + 1 : caret.line - 1;
        if (gesso_text_get_line(call->ui, label, other, &line) == GESSO_OK) {
            bool from_left = is_forward != line.right_to_left;
            nearest_beside(call, other, (gesso_text_caret){.x = from_left ? -FLT_MAX : FLT_MAX}, from_left, &next);
        }
    }
    return offset_of_caret(call, next);
}

static uint32_t step_along(const gesso_call *call, bool downward)
{
    const field_state *state = call->state;
    gesso_text_caret caret;
    gesso_text_caret next;
    if (state->rules.has_lines && gesso__field_survey(call, &caret)) {
        uint32_t line = downward ? caret.line + 1 : caret.line - 1;
        if (nearest_beside(call, line, (gesso_text_caret){.x = caret.x - 0.02F}, true, &next) ||
            nearest_beside(call, line, (gesso_text_caret){.x = FLT_MAX}, false, &next)) {
            return offset_of_caret(call, next);
        }
    }
    return downward ? state->length : 0;
}

uint32_t gesso__field_step(const gesso_call *call, int32_t direction)
{
    return direction <= GESSO_MOVE_RIGHT ? step_across(call, direction == GESSO_MOVE_RIGHT)
                                         : step_along(call, direction == GESSO_MOVE_DOWN);
}

// A password is one word, or the caret would show where its spaces are.
uint32_t gesso__field_word_stop(const field_state *state, bool forward)
{
    uint32_t at = state->selection.caret;
    do {
        at = (forward ? next_boundary : previous_boundary)(state->text, state->length, at);
    } while (at > 0 && at < state->length && (state->rules.is_secret || !strchr(" .,\t\r\n", state->text[at - 1])));
    return at;
}

typedef enum character_kind { KIND_WORD, KIND_SPACE, KIND_OTHER } character_kind;

static character_kind kind_at(const field_state *state, uint32_t offset)
{
    int32_t code = 0;
    utf8proc_iterate((const uint8_t *)state->text + offset, state->length - offset, &code);
    utf8proc_category_t category = utf8proc_category(code);
    if (state->rules.is_secret || (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_PC)) {
        return KIND_WORD;
    }
    return category == UTF8PROC_CATEGORY_ZS ? KIND_SPACE : KIND_OTHER;
}

text_span gesso__field_word_at(const field_state *state, uint32_t offset)
{
    const char *text = state->text;
    uint32_t before = previous_boundary(text, state->length, offset);
    // A click on the second half of a word's last letter gives the offset after it.
    if (offset == state->length || (kind_at(state, offset) != KIND_WORD && kind_at(state, before) == KIND_WORD)) {
        offset = before;
    }
    character_kind kind = kind_at(state, offset);
    text_span word = {offset, next_boundary(text, state->length, offset)};
    while (kind != KIND_OTHER && word.end < state->length && kind_at(state, word.end) == kind) {
        word.end = next_boundary(text, state->length, word.end);
    }
    while (kind != KIND_OTHER && word.start > 0 &&
           kind_at(state, previous_boundary(text, state->length, word.start)) == kind) {
        word.start = previous_boundary(text, state->length, word.start);
    }
    return word;
}
