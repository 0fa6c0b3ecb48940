// A field's text component, whether that is a `text` or a `legacy_text`.
#include "input/events.h"
#include "widget/field/field.h"

gesso_node gesso__field_label(const gesso_call *call)
{
    gesso_node label = ((const gesso_input_field *)call->component)->text_component;
    return gesso_node_exists(call->ui, label) && gesso_node_text(call->ui, label) ? label : (gesso_node){0};
}

// Null if it is of the other kind.
static const gesso_text *modern_text(const gesso_call *call)
{
    return gesso__call_to(call->ui, gesso__field_label(call), gesso_text_type()).component;
}

static const gesso_legacy_text *legacy_text(const gesso_call *call)
{
    return gesso__call_to(call->ui, gesso__field_label(call), gesso_legacy_text_type()).component;
}

gesso_box gesso__field_area(const gesso_call *call)
{
    const gesso_text *text = modern_text(call);
    gesso_text_margin margin = text ? text->margin : (gesso_text_margin){0};
    return box_inset(box_of_rect(gesso_node_rect(call->ui, gesso__field_label(call))),
                     (gesso_edges){margin.left, margin.bottom, margin.right, margin.top});
}

gesso_color gesso__field_text_color(const gesso_call *call)
{
    return modern_text(call) ? modern_text(call)->color : legacy_text(call)->color;
}

static void choose_overflow(field_view *view, int32_t *mode, int32_t uncut, bool may_cut)
{
    view->own_overflow = view->is_uncut ? view->own_overflow : *mode;
    view->is_uncut = !may_cut;
    *mode = may_cut ? view->own_overflow : uncut;
}

static gesso_result set_label(const gesso_call *call, const char *shown, bool may_cut)
{
    field_state *state = call->state;
    bool wraps = state->rules.has_lines;
    if (modern_text(call)) {
        gesso_text text = *modern_text(call);
        text.text = shown;
        text.literal = true;
        text.text_wrapping_mode = wraps ? GESSO_TEXT_PRESERVE_WHITESPACE : GESSO_TEXT_PRESERVE_WHITESPACE_NO_WRAP;
        choose_overflow(&state->view, &text.overflow_mode, GESSO_TEXT_OVERFLOW, may_cut);
        return gesso_text_set(call->ui, gesso__field_label(call), &text);
    }
    gesso_legacy_text text = *legacy_text(call);
    text.text = shown;
    text.literal = true;
    text.horizontal_overflow = wraps ? GESSO_LEGACY_WRAP : GESSO_LEGACY_OVERFLOW_WIDTH;
    choose_overflow(&state->view, &text.vertical_overflow, GESSO_LEGACY_OVERFLOW_HEIGHT, may_cut);
    return gesso_legacy_text_set(call->ui, gesso__field_label(call), &text);
}

void gesso__field_hold(const gesso_call *call, text_span span, bool may_cut)
{
    field_view *view = &((field_state *)call->state)->view;
    char *shown = view->shown.items;
    char following = shown[span.end];
    shown[span.end] = 0;
    gesso__had_memory(call->ui, set_label(call, shown + span.start, may_cut) != GESSO_ERROR_OUT_OF_MEMORY);
    shown[span.end] = following;
    view->held = span;
}

void gesso__field_measure(const gesso_call *call)
{
    field_state *state = call->state;
    field_view *view = &state->view;
    const gesso_component_type *type = modern_text(call) ? gesso_text_type() : gesso_legacy_text_type();
    gesso_call label = gesso__call_to(call->ui, gesso__field_label(call), type);
    gesso_rect rect = gesso_node_rect(call->ui, label.node);
    uint32_t held = view->held.end - view->held.start;
    for (int32_t axis = 0; axis < 2; axis++) {
        gesso_offer offer = {-1, -1, -1, -1};
        type->measure(&label, &(gesso_layout_input){.axis = axis, .size = {rect.width, rect.height}}, &offer);
        // A long text is estimated. A field that grows to that size then holds more of it, until it holds it all.
        if (held > 0 && held < view->shown.count && (axis == GESSO_AXIS_Y) == state->rules.has_lines) {
            offer.preferred *= (float)view->shown.count / (float)held;
        }
        if (offer.preferred != view->preferred[axis]) {
            view->preferred[axis] = offer.preferred;
            gesso_node_invalidate(call->ui, call->node, axis == GESSO_AXIS_X ? GESSO_DIRTY_WIDTH : GESSO_DIRTY_HEIGHT);
        }
    }
}

// A font file stands for all that a player's system can show: what it lacks is kept, and drawn as a box.
bool gesso__field_font_lacks(const gesso_call *call, const char *text)
{
    gesso_node label = gesso__field_label(call);
    if (!label.id || ((const field_state *)call->state)->rules.is_secret) {
        return false;
    }
    gesso_font_info font;
    if (gesso_font_get(call->ui, modern_text(call) ? modern_text(call)->font : legacy_text(call)->font, &font) !=
            GESSO_OK ||
        font.bytes || font.use_builtin_file) {
        return false;
    }
    gesso__field_touch(call);
    gesso_text_info info;
    return set_label(call, text, false) == GESSO_OK && gesso_text_get_info(call->ui, label, &info) == GESSO_OK &&
           info.missing_count > 0;
}
