// The parts of an input field. Offsets count bytes: of the field's text, or where it says so, of what is shown for it.
#ifndef GESSO_WIDGET_FIELD_FIELD_H
#define GESSO_WIDGET_FIELD_FIELD_H

#include <gesso/gesso.h>

#include "base/box.h"
#include "widget/control.h"

typedef struct text_span {
    uint32_t start, end;
} text_span;

// What a field's content type and other settings come to.
typedef struct field_rules {
    int32_t validation, limit;
    bool is_secret, has_lines;
} field_rules;

// One replacement, with what it takes to make it in either direction.
typedef struct field_edit {
    char *bytes; // Those removed, then those inserted.
    uint32_t offset, removed, inserted;
    gesso_field_selection before;
    bool continues; // It is undone and redone together with the one before.
} field_edit;

typedef struct field_history {
    ARRAY(field_edit) edits;
    uint32_t done; // Those after it can be redone.
    size_t bytes;
} field_history;

// The text component holds only a stretch of what is shown, so that a keystroke costs the same in any length of text.
// All offsets here are in `shown`.
typedef struct field_view {
    ARRAY(char) shown;    // The text with the composition, or their asterisks, and an uncounted zero.
    text_span held;       // What the text component holds.
    text_span visible;    // What of that fits.
    uint32_t line_start;  // One that is known, from which a very long paragraph can be laid out.
    int32_t wheeled;      // Lines that it has yet to scroll by.
    gesso_vec2 slide;     // How far the text component has been moved in its viewport.
    float preferred[2];   // The size of the whole text.
    gesso_box area, ink;  // The component's, as last seen, to tell when something else has changed it.
    int32_t own_overflow; // The component's, while `is_uncut`.
    bool is_uncut, is_stale, leaves_caret;
} field_view;

// A run of edits of one kind is one step to undo.
typedef enum edit_kind { EDIT_ALONE, EDIT_TYPING, EDIT_DELETING } edit_kind;

typedef struct field_state {
    gesso_control_state control;
    const char *text; // The component's, as last acted on.
    uint32_t length;
    field_rules rules;
    gesso_field_selection selection;
    field_history history;
    edit_kind last_edit;
    field_view view;
    bool is_unjudged; // There was no memory to hold its text to the rules.
    bool is_storing;  // The change that is being announced is the field's own.

    bool is_editing;
    bool skips_space; // The space bar began the editing, and its text is still to come.
    char *original;   // The text as editing began.
    char *composition;
    text_span converting; // Within the composition. The caret is at its start.
    gesso_node caret;
    double moved_at;

    bool press_began_editing, is_dragging;
    gesso_vec2 drag_point; // On the screen.
    double drag_step_at;   // When a drag outside the text next moves the caret, or 0.
} field_state;

static inline text_span selected_span(const field_state *state)
{
    gesso_field_selection at = state->selection;
    return at.anchor < at.caret ? (text_span){at.anchor, at.caret} : (text_span){at.caret, at.anchor};
}

static inline uint32_t next_boundary(const char *text, uint32_t length, uint32_t offset)
{
    return (uint32_t)gesso_next_grapheme(text, length, offset);
}

static inline uint32_t previous_boundary(const char *text, uint32_t length, uint32_t offset)
{
    return (uint32_t)gesso_previous_grapheme(text, length, offset);
}

// The start of the character that holds `offset`.
static inline uint32_t boundary_at(const char *text, uint32_t length, uint32_t offset)
{
    return offset >= length ? length : previous_boundary(text, length, offset + 1);
}

// rules.c
field_rules gesso__field_rules(const gesso_input_field *field);
uint32_t gesso__count_graphemes(const char *text, uint32_t length);
// A new string: the text with `span` replaced by as much of `typed` as the rules accept, which is `*accepted` bytes.
// Null when memory runs out.
char *gesso__field_splice(const gesso_call *call, text_span span, const char *typed, size_t length, uint32_t *accepted);

// history.c
// Call it before `span` of the text is replaced. If memory runs out, the history is forgotten.
void gesso__field_record(const gesso_call *call, text_span span, const char *inserted, uint32_t length, bool continues);
void gesso__field_forget(const gesso_call *call);
void gesso__field_undo(const gesso_call *call, bool redo);

// edit.c. These raise events, and so may destroy anything.
void gesso__field_raise(const gesso_call *call, gesso_event_kind kind);
// Makes `text`, which it frees, the field's, with no event. It differs from the old one from `offset` on.
bool gesso__field_store(const gesso_call *call, char *text, uint32_t offset);
// Does nothing if all of `typed` is refused, unless that is empty.
void gesso__field_replace(const gesso_call *call, text_span span, const char *typed, size_t length, edit_kind kind);
// Replaces the selection a character at a time.
void gesso__field_type(const gesso_call *call, const char *typed, bool is_pasted);
void gesso__field_compose(const gesso_call *call, const gesso_event *event);
// Follows a change by the program.
void gesso__field_adopt(const gesso_call *call);

// motion.c
void gesso__field_select(const gesso_call *call, uint32_t anchor, uint32_t caret);
void gesso__field_move(const gesso_call *call, uint32_t caret, bool extend);
// Where the caret would be after a step of one character or line in a gesso_move's direction.
uint32_t gesso__field_step(const gesso_call *call, int32_t direction);
// Whether a step to the right leads towards the end of the text.
bool gesso__field_runs_right(const gesso_call *call);
uint32_t gesso__field_word_stop(const field_state *state, bool forward);
text_span gesso__field_word_at(const field_state *state, uint32_t offset);

// keys.c
void gesso__field_key(const gesso_call *call, const gesso_event *event);

// pointer.c
void gesso__field_point(const gesso_call *call, gesso_event *event, bool was_editing);
// Moves the selection on while a drag is outside the text.
void gesso__field_drag_on(const gesso_call *call);

// label.c: the text component, of either kind.
// The zero node if the field has none.
gesso_node gesso__field_label(const gesso_call *call);
// Its rect, less margins.
gesso_box gesso__field_area(const gesso_call *call);
// Gives it a stretch of what is shown. Unless `may_cut`, none of that is left out for lack of room.
void gesso__field_hold(const gesso_call *call, text_span span, bool may_cut);
gesso_color gesso__field_text_color(const gesso_call *call);
// Measures the whole text from the stretch that is held.
void gesso__field_measure(const gesso_call *call);
// Whether a font that has only a fixed set of characters lacks one of these.
bool gesso__field_font_lacks(const gesso_call *call, const char *text);

// shown.c
bool gesso__field_build_shown(const gesso_call *call);
// With a composition, an offset past the caret is within that.
uint32_t gesso__field_to_shown(const gesso_call *call, uint32_t offset);
uint32_t gesso__field_from_shown(const gesso_call *call, uint32_t offset);
uint32_t gesso__field_shown_caret(const gesso_call *call);

// view.c
// Has the view brought up to date before the next event or frame.
void gesso__field_touch(const gesso_call *call);
// Does so now, if it is needed.
void gesso__field_refresh(const gesso_call *call);
// Lays out the lines round the caret, to be asked about, and gives the caret there. False without a text component.
bool gesso__field_survey(const gesso_call *call, gesso_text_caret *caret);

// caret.c
void gesso__field_draw_caret(const gesso_call *call);
void gesso__field_blink(const gesso_call *call);

// input_field.c
bool gesso__field_begin(const gesso_call *call); // False when memory runs out.
typedef enum field_ending { ENDING_PLAIN, ENDING_SUBMIT, ENDING_CANCEL } field_ending;
void gesso__field_end(const gesso_call *call, field_ending ending);

#endif
