// The input field component: when editing begins and ends, and who gets each event.
#include "input/events.h"
#include "input/focus_scope.h"
#include "widget/field/field.h"
#include "widget/temporary.h"

bool gesso__field_begin(const gesso_call *call)
{
    gesso_context *ui = call->ui;
    field_state *state = call->state;
    if (state->is_editing || !gesso_is_interactable(ui, call->node)) {
        return true;
    }
    if (gesso_selected(ui).id != call->node.id) {
        gesso_select(ui, call->node);
    }
    if (!gesso_call_is_valid(call) || state->is_editing || gesso_selected(ui).id != call->node.id) {
        return true;
    }
    state->original = gesso__copy_string(&ui->allocator, state->text);
    if (!state->original) {
        gesso__out_of_memory(ui);
        return false;
    }
    state->is_editing = true;
    gesso__field_select(call, 0, state->length);
    return true;
}

static void restore(const gesso_call *call, const char *original)
{
    field_state *state = call->state;
    uint32_t length = (uint32_t)strlen(original);
    if (strcmp(original, state->text) != 0) {
        gesso__field_replace(call, (text_span){0, state->length}, original, length, EDIT_ALONE);
    }
}

void gesso__field_end(const gesso_call *call, field_ending ending)
{
    gesso_context *ui = call->ui;
    field_state *state = call->state;
    // An input method holds on to the last syllable or word, which a click on "OK" must not lose.
    if (state->composition && ending != ENDING_CANCEL) {
        gesso__field_type(call, state->composition, false);
    }
    if (!gesso_call_is_valid(call) || !state->is_editing) {
        return;
    }
    char *original = state->original;
    gesso__free(&ui->allocator, state->composition);
    state->original = state->composition = NULL;
    state->is_editing = state->is_dragging = state->skips_space = false;
    gesso__discard(ui, &state->caret);
    gesso_stop_text_input(ui, call->node);
    gesso__field_touch(call);
    if (ending == ENDING_CANCEL) {
        restore(call, original);
    } else if (ending == ENDING_SUBMIT) {
        gesso__field_raise(call, GESSO_EVENT_TEXT_SUBMITTED);
    }
    gesso__free(&ui->allocator, original);
    if (gesso_call_is_valid(call)) {
        gesso__field_raise(call, GESSO_EVENT_END_EDIT);
    }
}

static void end_if_not_interactable(const gesso_call *call)
{
    if (gesso_call_is_valid(call) && !gesso_is_interactable(call->ui, call->node)) {
        gesso__field_end(call, ENDING_PLAIN);
    }
}

static void handle_keyboard(const gesso_call *call, gesso_event *event)
{
    field_state *state = call->state;
    bool skips_space = state->skips_space;
    state->skips_space = !state->is_editing && event->kind == GESSO_EVENT_KEY_DOWN && event->key == GESSO_KEY_SPACE;
    if (!state->is_editing) {
        return;
    }
    if (event->kind == GESSO_EVENT_COMPOSITION) {
        gesso__field_compose(call, event);
    } else if (event->kind == GESSO_EVENT_KEY_DOWN) {
        event->used = true;
        // While an input method composes, the keys are its own.
        if (!state->composition) {
            gesso__field_key(call, event);
        }
    } else if (event->text && !(skips_space && strcmp(event->text, " ") == 0)) {
        gesso__field_type(call, event->text, false);
    }
}

static void handle_notice(const gesso_call *call, const gesso_event *event)
{
    if (event->kind == GESSO_EVENT_ENABLE) {
        gesso__field_touch(call);
    } else if (event->kind == GESSO_EVENT_RECOVER) {
        gesso__field_adopt(call);
    } else if (event->kind == GESSO_EVENT_DISABLE) {
        gesso__field_end(call, ENDING_PLAIN);
    } else if (event->kind == GESSO_EVENT_GROUPS_CHANGED) {
        end_if_not_interactable(call);
    } else if (event->kind == GESSO_EVENT_LAID_OUT) {
        gesso__field_refresh(call);
    } else if (event->kind == GESSO_EVENT_UPDATE) {
        gesso__field_drag_on(call);
        gesso__field_blink(call);
    }
}

static void handle(const gesso_call *call, gesso_event *event)
{
    field_state *state = call->state;
    bool was_editing = state->is_editing;
    if (!(was_editing && event->kind == GESSO_EVENT_MOVE)) {
        gesso_control_handle(call, event);
    }
    if (!gesso_call_is_valid(call)) {
        return;
    }
    switch (event->kind) {
    case GESSO_EVENT_SELECT:
        if (((const gesso_input_field *)call->component)->should_activate_on_select) {
            gesso__field_begin(call);
        }
        break;
    case GESSO_EVENT_DESELECT:
        gesso__field_end(call, ENDING_PLAIN);
        break;
    case GESSO_EVENT_SUBMIT: // While editing, these two come only from a gamepad, which has no other way out.
        if (was_editing) {
            gesso__field_end(call, ENDING_SUBMIT);
        } else {
            gesso__field_begin(call);
        }
        break;
    case GESSO_EVENT_CANCEL:
        if (was_editing) {
            gesso__field_end(call, ENDING_CANCEL);
        } else {
            gesso__cancel_scope(call->ui);
        }
        break;
    case GESSO_EVENT_KEY_DOWN:
    case GESSO_EVENT_TEXT:
    case GESSO_EVENT_COMPOSITION:
        handle_keyboard(call, event);
        break;
    case GESSO_EVENT_POINTER_UP:
    case GESSO_EVENT_END_DRAG:
        state->is_dragging = false;
        state->drag_step_at = 0;
        break;
    default:
        if (event->kind <= GESSO_EVENT_SCROLL) {
            gesso__field_point(call, event, was_editing);
        } else {
            handle_notice(call, event);
        }
    }
}

static uint32_t events_of(const void *component)
{
    return GESSO_CONTROL_EVENTS | GESSO_EVENT_BIT(GESSO_EVENT_POINTER_CLICK) |
           GESSO_EVENT_BIT(GESSO_EVENT_INITIALIZE_POTENTIAL_DRAG) | GESSO_EVENT_BIT(GESSO_EVENT_BEGIN_DRAG) |
           GESSO_EVENT_BIT(GESSO_EVENT_DRAG) | GESSO_EVENT_BIT(GESSO_EVENT_END_DRAG) |
           GESSO_EVENT_BIT(GESSO_EVENT_SUBMIT) | GESSO_EVENT_BIT(GESSO_EVENT_CANCEL) |
           GESSO_EVENT_BIT(GESSO_EVENT_KEY_DOWN) | GESSO_EVENT_BIT(GESSO_EVENT_TEXT) |
           GESSO_EVENT_BIT(GESSO_EVENT_COMPOSITION) |
           (gesso__field_rules(component).has_lines ? GESSO_EVENT_BIT(GESSO_EVENT_SCROLL) : 0);
}

static void changed(const gesso_call *call, uint32_t dirtied)
{
    if (((const field_state *)call->state)->is_storing) {
        return;
    }
    // This comes first, since the state still points at the text that has just been freed.
    gesso__field_adopt(call);
    if (gesso_call_is_valid(call)) {
        gesso_control_changed(call, dirtied);
        end_if_not_interactable(call);
    }
}

static void measure(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer)
{
    offer->min = input->axis == GESSO_AXIS_X ? 5 : 0;
    offer->preferred = ((const field_state *)call->state)->view.preferred[input->axis];
}

static void release(const gesso_call *call)
{
    const gesso_allocator *allocator = &call->ui->allocator;
    const field_state *state = call->state;
    gesso__dismiss(call->ui, state->caret);
    gesso__field_forget(call);
    gesso__free(allocator, state->history.edits.items);
    gesso__free(allocator, state->view.shown.items);
    gesso__free(allocator, state->original);
    gesso__free(allocator, state->composition);
}

static const char *const CONTENT_TYPES[] = {"standard",
                                            "autocorrected",
                                            "integer_number",
                                            "decimal_number",
                                            "alphanumeric",
                                            "name",
                                            "email_address",
                                            "password",
                                            "pin",
                                            "custom",
                                            NULL};
static const char *const INPUT_TYPES[] = {"standard", "auto_correct", "password", NULL};
static const char *const VALIDATIONS[] = {"none", "integer",       "decimal", "alphanumeric",
                                          "name", "email_address", "digit",   NULL};
static const char *const LINE_TYPES[] = {"single_line", "multi_line_submit", "multi_line_newline", NULL};

static const gesso_input_field DEFAULTS = {
    CONTROL_DEFAULTS(gesso_input_field),
    .text = "",
    .asterisk_char = "*",
    .should_activate_on_select = true,
    .caret_blink_rate = 0.85F,
    .caret_width = 1,
    .caret_color = CONTROL_GREY(0x32, 0xFF),
    .selection_color = {0xA8 / 255.0F, 0xCE / 255.0F, 1, 0xC0 / 255.0F},
    .layout_priority = 1,
};

static const gesso_property PROPERTIES[] = {
    CONTROL_PROPERTIES,
    PROPERTY(gesso_input_field, text, STRING, 0, .max = GESSO_LONGEST_TEXT),
    PROPERTY(gesso_input_field, text_component, NODE, 0),
    PROPERTY(gesso_input_field, text_viewport, NODE, 0),
    PROPERTY(gesso_input_field, placeholder, NODE, 0),
    PROPERTY(gesso_input_field, character_limit, INT, 0, .min = 0, .max = GESSO_LONGEST_TEXT),
    PROPERTY(gesso_input_field, content_type, ENUM, 0, .choices = CONTENT_TYPES),
    PROPERTY(gesso_input_field, input_type, ENUM, 0, .choices = INPUT_TYPES),
    PROPERTY(gesso_input_field, character_validation, ENUM, 0, .choices = VALIDATIONS),
    PROPERTY(gesso_input_field, line_type, ENUM, 0, .choices = LINE_TYPES),
    PROPERTY(gesso_input_field, asterisk_char, STRING, 0, .max = 64),
    PROPERTY(gesso_input_field, read_only, BOOL, 0),
    PROPERTY(gesso_input_field, should_activate_on_select, BOOL, 0),
    PROPERTY(gesso_input_field, custom_caret_color, BOOL, 0),
    PROPERTY(gesso_input_field, caret_blink_rate, FLOAT, 0, .min = 0, .max = 4),
    PROPERTY(gesso_input_field, caret_width, FLOAT, 0, .min = 0, .max = 1000),
    PROPERTY(gesso_input_field, caret_color, COLOR, 0),
    PROPERTY(gesso_input_field, selection_color, COLOR, 0),
    PROPERTY(gesso_input_field, layout_priority, INT, GESSO_DIRTY_LAYOUT),
};

static const gesso_component_type FIELD = {COMPONENT_TABLE(input_field, DEFAULTS, PROPERTIES),
                                           .state_size = sizeof(field_state),
                                           .is_control = true,
                                           .events_of = events_of,
                                           .measure = measure,
                                           .handle = handle,
                                           .changed = changed,
                                           .release = release};

COMPONENT_FUNCTIONS(input_field, FIELD)

const char *gesso_input_field_text(gesso_context *ui, gesso_node node)
{
    const gesso_input_field *field = gesso__call_to(ui, node, &FIELD).component;
    return field ? field->text : NULL;
}

gesso_result gesso_input_field_set_text(gesso_context *ui, gesso_node node, const char *text)
{
    return gesso_set(ui, node, "input_field.text", &(gesso_value){.type = GESSO_PROPERTY_STRING, .text = text});
}

gesso_result gesso_input_field_activate(gesso_context *ui, gesso_node node)
{
    gesso_call call;
    gesso_result result = gesso__started_call(ui, node, &FIELD, &call);
    return result != GESSO_OK || gesso__field_begin(&call) ? result : GESSO_ERROR_OUT_OF_MEMORY;
}

gesso_result gesso_input_field_deactivate(gesso_context *ui, gesso_node node)
{
    gesso_call call;
    gesso_result result = gesso__started_call(ui, node, &FIELD, &call);
    if (result == GESSO_OK) {
        gesso__field_end(&call, ENDING_PLAIN);
    }
    return result;
}

bool gesso_input_field_is_editing(gesso_context *ui, gesso_node node)
{
    const field_state *state = gesso__call_to(ui, node, &FIELD).state;
    return state && state->is_editing;
}

gesso_field_selection gesso_input_field_selection(gesso_context *ui, gesso_node node)
{
    const field_state *state = gesso__call_to(ui, node, &FIELD).state;
    return state ? state->selection : (gesso_field_selection){0};
}

gesso_result gesso_input_field_select(gesso_context *ui, gesso_node node, uint32_t anchor, uint32_t caret)
{
    gesso_call call;
    gesso_result result = gesso__started_call(ui, node, &FIELD, &call);
    if (result == GESSO_OK) {
        gesso__field_compose(&call, &(gesso_event){0});
        gesso__field_select(&call, anchor, caret);
    }
    return result;
}
