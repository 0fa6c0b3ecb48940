// The caret, the selection and the composition's underline: a graphic of their own, behind the text.
#include "input/events.h"
#include "widget/field/field.h"
#include "widget/temporary.h"

typedef struct input_caret {
    uint32_t marker;
    bool enabled, raycast_target;
    gesso_color color;
} input_caret;

// In the space of the text component, which the caret's node shares.
typedef struct caret_state {
    ARRAY(gesso_box) boxes;
} caret_state;

// Edges go on whole pixels, so that a thin caret is as sharp in one place as in the next.
static void snap(float *low, float *high, float pixels)
{
    float size = max_float(round_even((*high - *low) * pixels), 1);
    *low = round_even(*low * pixels) / pixels;
    *high = *low + size / pixels;
}

static void build_mesh(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    const caret_state *state = call->state;
    gesso_mesh_follow_pixels(mesh, true);
    for (uint32_t i = 0; i < state->boxes.count; i++) {
        gesso_box box = state->boxes.items[i];
        if (input->pixels_per_unit > 0) {
            snap(&box.min_x, &box.max_x, input->pixels_per_unit);
            snap(&box.min_y, &box.max_y, input->pixels_per_unit);
        }
        gesso_mesh_add_quad(mesh, &box, &(gesso_box){0, 0, 1, 1}, input->color);
    }
}

static void release(const gesso_call *call)
{
    gesso__free(&call->ui->allocator, ((const caret_state *)call->state)->boxes.items);
}

static const input_caret DEFAULTS = {COMPONENT_DEFAULTS(input_caret)};

static const gesso_property PROPERTIES[] = {
    ENABLED_PROPERTY(input_caret),
    PROPERTY(input_caret, raycast_target, BOOL, 0),
    PROPERTY(input_caret, color, COLOR, GESSO_DIRTY_MESH),
};

static const gesso_component_type CARET = {COMPONENT_TABLE(input_caret, DEFAULTS, PROPERTIES),
                                           .state_size = sizeof(caret_state), .build_mesh = build_mesh,
                                           .release = release};

// Gives the field's caret its node, lying just under the text component.
static gesso_call place_caret(const gesso_call *call, gesso_color color)
{
    gesso_context *ui = call->ui;
    field_state *state = call->state;
    gesso_node label = gesso__field_label(call);
    bool is_beside = label.id != call->node.id;
    if (!gesso_node_exists(ui, state->caret)) {
        state->caret = gesso_node_create(ui, is_beside ? gesso_node_parent(ui, label) : label, "Input Caret");
        if (!state->caret.id || gesso__make_temporary(ui, state->caret) != GESSO_OK) {
            gesso__discard(ui, &state->caret);
            return (gesso_call){0};
        }
        gesso_node_set_sibling_index(ui, state->caret, is_beside ? gesso_node_sibling_index(ui, label) : 0);
    }
    gesso_transform transform;
    gesso_transform_get(ui, label, &transform);
    if (!is_beside) {
        transform = (gesso_transform){
            .marker = transform.marker, .anchor_max = {1, 1}, .pivot = transform.pivot, .scale = {1, 1, 1}};
    }
    gesso_transform_set(ui, state->caret, &transform);
    input_caret caret;
    gesso_component_get(ui, state->caret, &CARET, 0, &caret);
    caret.color = color;
    gesso_component_set(ui, state->caret, &CARET, 0, &caret);
    return gesso__call_to(ui, state->caret, &CARET);
}

static uint32_t offset_in_label(const gesso_call *call, uint32_t shown)
{
    text_span held = ((const field_state *)call->state)->view.held;
    return shown < held.start ? 0 : (shown < held.end ? shown : held.end) - held.start;
}

// Covers a stretch of the text, or with a `thickness` underlines it.
static void add_boxes(const gesso_call *call, caret_state *drawn, text_span span, float thickness)
{
    gesso_node label = gesso__field_label(call);
    uint32_t start = offset_in_label(call, gesso__field_to_shown(call, span.start));
    uint32_t end = offset_in_label(call, gesso__field_to_shown(call, span.end));
    uint32_t count = 0;
    gesso_text_selection_boxes(call->ui, label, start, end, NULL, 0, &count);
    if (count == 0 ||
        !gesso__had_memory(call->ui, ARRAY_RESERVE(&call->ui->allocator, drawn->boxes, drawn->boxes.count + count))) {
        return;
    }
    gesso_box *boxes = drawn->boxes.items + drawn->boxes.count;
    gesso_text_selection_boxes(call->ui, label, start, end, boxes, count, &count);
    for (uint32_t i = 0; thickness > 0 && i < count; i++) {
        boxes[i].max_y = boxes[i].min_y + thickness;
    }
    drawn->boxes.count += count;
}

static void tell_host(const gesso_call *call, gesso_box caret)
{
    gesso_node label = gesso__field_label(call);
    gesso_box screen = BOX_EMPTY;
    for (int i = 0; i < 4; i++) {
        gesso_vec2 corner = {i & 1 ? caret.max_x : caret.min_x, i & 2 ? caret.max_y : caret.min_y};
        gesso_local_to_screen(call->ui, label, corner, &corner);
        screen = box_with_point(screen, corner.x, corner.y);
    }
    gesso_start_text_input(
        call->ui, call->node,
        &(gesso_rect){screen.min_x, screen.min_y, screen.max_x - screen.min_x, screen.max_y - screen.min_y});
}

void gesso__field_draw_caret(const gesso_call *call)
{
    const gesso_input_field *field = call->component;
    const field_state *state = call->state;
    text_span selected = selected_span(state);
    bool has_selection = selected.start != selected.end;
    gesso_color caret_color = field->custom_caret_color ? field->caret_color : gesso__field_text_color(call);
    caret_state *drawn = place_caret(call, has_selection ? field->selection_color : caret_color).state;
    if (!drawn) {
        gesso__had_memory(call->ui, false);
        return;
    }
    uint32_t shown = gesso__field_shown_caret(call);
    gesso_text_caret at = {0};
    gesso_text_caret_at_offset(call->ui, gesso__field_label(call), offset_in_label(call, shown), &at);
    gesso_box caret = {at.x, at.bottom, at.x + field->caret_width, at.top};
    drawn->boxes.count = 0;
    if (has_selection) {
        add_boxes(call, drawn, selected, 0);
    } else if (shown >= state->view.held.start && shown <= state->view.held.end) {
        gesso__had_memory(call->ui, ARRAY_PUSH(&call->ui->allocator, drawn->boxes, caret));
    }
    if (state->composition) {
        uint32_t start = state->selection.caret;
        float thickness = (at.top - at.bottom) / 18;
        add_boxes(call, drawn, (text_span){start, start + (uint32_t)strlen(state->composition)}, thickness);
        add_boxes(call, drawn, (text_span){start + state->converting.start, start + state->converting.end},
                  2 * thickness);
    }
    gesso_node_invalidate(call->ui, state->caret, GESSO_DIRTY_MESH);
    gesso__field_blink(call);
    if (!field->read_only) {
        tell_host(call, caret);
    }
}

void gesso__field_blink(const gesso_call *call)
{
    // A host that sleeps for exactly as long as it was told must find the blink due.
    const double rounding = 1e-4;
    const field_state *state = call->state;
    double rate = ((const gesso_input_field *)call->component)->caret_blink_rate;
    bool blinks =
        state->is_editing && rate > 0 && state->selection.anchor == state->selection.caret && !state->composition;
    double since = gesso_time(call->ui) - state->moved_at;
    double halves = blinks ? floor((since + rounding) * 2 * rate) : 0;
    gesso__show_graphic(call->ui, state->caret, halves == 2 * floor(halves / 2));
    if (blinks) {
        gesso_request_after(call, (float)((halves + 1) / (2 * rate) - since));
    }
}
