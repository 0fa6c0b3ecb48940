// Undo and redo.
#include "input/events.h"
#include "widget/field/field.h"

// Past either of these the older half is forgotten.
enum { MOST_EDITS = 20000, MOST_BYTES = 4 * GESSO_LONGEST_TEXT };

static void drop_edits(const gesso_call *call, uint32_t first, uint32_t end)
{
    field_history *history = &((field_state *)call->state)->history;
    field_edit *edits = history->edits.items;
    for (uint32_t i = first; i < end; i++) {
        history->bytes -= (size_t)edits[i].removed + edits[i].inserted;
        gesso__free(&call->ui->allocator, edits[i].bytes);
    }
    if (end < history->edits.count) {
        memmove(edits + first, edits + end, (history->edits.count - end) * sizeof *edits);
    }
    history->edits.count -= end - first;
    history->done = history->edits.count;
}

void gesso__field_forget(const gesso_call *call)
{
    drop_edits(call, 0, ((const field_state *)call->state)->history.edits.count);
}

void gesso__field_record(const gesso_call *call, text_span span, const char *inserted, uint32_t length, bool continues)
{
    const gesso_allocator *allocator = &call->ui->allocator;
    field_state *state = call->state;
    field_history *history = &state->history;
    if (state->rules.is_secret) {
        return;
    }
    drop_edits(call, history->done, history->edits.count);
    if (history->done >= MOST_EDITS || history->bytes > MOST_BYTES) {
        drop_edits(call, 0, (history->done + 1) / 2);
    }
    field_edit edit = {NULL, span.start, span.end - span.start, length, state->selection, continues};
    edit.bytes = gesso__alloc(allocator, (size_t)edit.removed + length, 1);
    if (!edit.bytes || !ARRAY_PUSH(allocator, history->edits, edit)) {
        gesso__free(allocator, edit.bytes);
        gesso__had_memory(call->ui, false);
        gesso__field_forget(call);
        return;
    }
    memcpy(edit.bytes, state->text + span.start, edit.removed);
    memcpy(edit.bytes + edit.removed, inserted, length);
    history->bytes += (size_t)edit.removed + length;
    history->done++;
}

// What was there once goes back without being judged again.
static bool apply(const gesso_call *call, const field_edit *edit, bool redo)
{
    const field_state *state = call->state;
    uint32_t kept_from = edit->offset + (redo ? edit->removed : edit->inserted);
    uint32_t added = redo ? edit->inserted : edit->removed;
    char *text = gesso__alloc(&call->ui->allocator, (size_t)edit->offset + added + state->length - kept_from + 1, 1);
    if (text) {
        memcpy(text, state->text, edit->offset);
        memcpy(text + edit->offset, edit->bytes + (redo ? edit->removed : 0), added);
        memcpy(text + edit->offset + added, state->text + kept_from, state->length - kept_from + 1);
    }
    if (!gesso__field_store(call, text, edit->offset)) {
        return false;
    }
    gesso__field_select(call, redo ? edit->offset + added : edit->before.anchor,
                        redo ? edit->offset + added : edit->before.caret);
    return true;
}

void gesso__field_undo(const gesso_call *call, bool redo)
{
    field_history *history = &((field_state *)call->state)->history;
    uint32_t was_done = history->done;
    while ((redo ? history->done < history->edits.count : history->done > 0) &&
           apply(call, &history->edits.items[redo ? history->done : history->done - 1], redo)) {
        history->done = redo ? history->done + 1 : history->done - 1;
        if (history->done == history->edits.count || !history->edits.items[history->done].continues) {
            break;
        }
    }
    if (history->done != was_done) {
        gesso__field_raise(call, GESSO_EVENT_VALUE_CHANGED);
    }
}
