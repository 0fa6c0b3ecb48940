// Every function that takes a number, given those at the ends of the range: it refuses them, or they do no harm.
#include "attempt.h"

static void misuse_screen_and_time(attempt *at)
{
    const gesso_screen usual = gesso_screen_get(at->ui);
    gesso_screen screen = usual;
    screen.dpi = at->number;
    TRY(at, gesso_screen_set(at->ui, &screen));
    screen = usual;
    screen.safe_area = (gesso_edges){at->number, 0, at->number, at->number};
    TRY(at, gesso_screen_set(at->ui, &screen));
    screen = usual;
    screen.color_space = at->integer;
    TRY(at, gesso_screen_set(at->ui, &screen));
    TRY(at, gesso_resize(at->ui, at->integer, TRIAL_HEIGHT));
    TRY(at, gesso_update(at->ui, at->number));
    assert_ok(gesso_screen_set(at->ui, &usual));
}

static void the_screen_and_the_time(void **state)
{
    (void)state;
    with_each_extreme(gesso_safe_area_type(), misuse_screen_and_time);
    with_each_extreme(gesso_canvas_scaler_type(), misuse_screen_and_time);
    with_each_extreme(gesso_camera_type(), misuse_screen_and_time);
}

static void misuse_node(attempt *at)
{
    gesso_context *ui = at->ui;
    gesso_node node = at->node;
    float x = at->number;
    int32_t place = gesso_node_sibling_index(ui, node);
    gesso_transform usual;
    assert_ok(gesso_transform_get(ui, node, &usual));
    TRY(at, gesso_node_set_size(ui, node, x, x));
    TRY(at, gesso_node_set_position(ui, node, x, -x));
    TRY(at, gesso_node_set_offsets(ui, node, -x, -x, x, x));
    TRY(at, gesso_node_set_rotation(ui, node, x));
    TRY(at, gesso_node_set_scale(ui, node, x, 1));
    TRY(at, gesso_node_set_pivot(ui, node, x, 0));
    TRY(at, gesso_node_set_anchors(ui, node, -x, 0, x, x));
    TRY(at, gesso_node_set_size_delta(ui, node, x, x));
    TRY(at, gesso_node_set_native_size(ui, node));
    TRY(at, gesso_node_set_color(ui, node, (gesso_color){x, x, x, x}));
    TRY(at, gesso_node_set_sibling_index(ui, node, at->integer));
    TRY(at, gesso_node_invalidate(ui, node, (uint32_t)at->integer));
    assert_ok(gesso_transform_set(ui, node, &usual));
    assert_ok(gesso_node_set_color(ui, node, gesso_rgb(0xFFFFFF)));
    assert_ok(gesso_node_set_sibling_index(ui, node, place));
}

static void ask_odd_questions(attempt *at)
{
    gesso_context *ui = at->ui;
    gesso_vec2 point = {at->number, at->number};
    int32_t n = at->integer;
    gesso_node hit;
    TRY(at, gesso_hit_test_all(ui, point.x, 30, &hit, n < 1 ? n : 1));
    gesso_vec2 answer;
    gesso_screen_to_local(ui, at->node, point, &answer);
    gesso_local_to_screen(ui, at->node, point, &answer);
    gesso_node_contains(ui, at->node, point);
    gesso_node_child(ui, at->node, n);
    gesso_node_component_at(ui, at->node, n);
    gesso_component_type_at(ui, n);
    gesso_node_offer(ui, at->node, n, &(gesso_offer){0});
    gesso_component_get(ui, at->node, gesso_shadow_type(), n, &(gesso_shadow){0});
    gesso_component_remove(ui, at->node, gesso_shadow_type(), n);
    gesso_neighbor(ui, at->node, n);
    gesso_event_handler(ui, at->node, n);
    gesso_color_to_bytes((gesso_color){point.x, point.x, point.x, point.x});
    assert_true(isfinite(gesso_ease_at(n, point.x)) && isfinite(gesso_ease_at(GESSO_EASE_IN_ELASTIC, point.x)));
    const char *(*const namers[])(int32_t) = {gesso_event_name,    gesso_isa_name,           gesso_phase_name,
                                              gesso_severity_name, gesso_hidden_reason_name, gesso_break_reason_name};
    for (size_t i = 0; i < COUNT_OF(namers); i++) {
        assert_true((namers[i](n) != NULL) == (n == 0));
    }
    assert_true((gesso_lint_rule_at(n) != NULL) == (n == 0) && gesso_isa_supported(n) == (n == 0));
    assert_int_equal(gesso_property_number_count(n), 0);
    assert_non_null(gesso_result_name((gesso_result)n));
}

static void nodes_and_questions_about_them(void **state)
{
    (void)state;
    with_each_extreme(gesso_vertical_layout_group_type(), misuse_node);
    with_each_extreme(NULL, misuse_node);
    with_each_extreme(gesso_button_type(), ask_odd_questions);
}

static void misuse_input(attempt *at)
{
    gesso_context *ui = at->ui;
    float x = at->number;
    int32_t n = at->integer;
    gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, true, 48, 32);
    gesso_input_mouse_move(ui, 60, 45);
    TRY(at, gesso_input_mouse_move(ui, x, x));
    TRY(at, gesso_input_mouse_move(ui, -x, -x));
    TRY(at, gesso_update(ui, x));
    TRY(at, gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, false, x, 32));
    gesso_input_mouse_button(ui, n, true, 48, 32);
    gesso_input_mouse_button(ui, n, false, 48, 32);
    gesso_input_wheel(ui, x, x);
    TRY(at, gesso_input_wheel(ui, x, x));
    gesso_input_touch(ui, n, GESSO_TOUCH_DOWN, 48, 32);
    gesso_input_touch(ui, n, GESSO_TOUCH_MOVE, 48, x);
    TRY(at, gesso_input_touch(ui, INT64_MAX, n, x, x));
    gesso_input_key(ui, n, (uint32_t)n, true);
    gesso_wants_key(ui, n);
    gesso_input_composition(ui, "ab", n, n);
    TRY(at, gesso_input_navigate(ui, x, -x));
    TRY(at, gesso_update(ui, x));
    for (int32_t kind = 0; gesso_event_name(kind); kind++) {
        gesso_event event = {.kind = kind, .position = {x, x}, .delta = {x, x}, .value = x, .values = {x, x}};
        event.direction = event.key = event.text_cursor = event.text_selection = event.click_count = event.index = n;
        gesso_send_event(ui, at->node, &event);
    }
    TRY(at, gesso_send_event(ui, at->node, &(gesso_event){.kind = n}));
    TRY(at, gesso_input_focus_lost(ui));
}

// Input changes a widget for good, so what is checked is that it then still shows something, and comes to rest.
static void input_to_any_component(void **state)
{
    const gesso_component_type *type = *state;
    for (size_t i = 0; i < (type->handle || type->filter_hit ? COUNT_OF(EXTREME_FLOATS) : 1); i++) {
        attempt at = {.number = EXTREME_FLOATS[i], .integer = EXTREME_INTEGERS[i % COUNT_OF(EXTREME_INTEGERS)]};
        start_trial(&at.run);
        at.ui = at.run.ui;
        at.node = add_stage(&at.run, type);
        misuse_input(&at);
        assert_int_not_equal(picture_at_rest(&at.run), 0);
        assert_true(gesso_seconds_until_update(at.ui) > 0);
        end_trial(&at.run);
    }
}

static void misuse_scrolling(attempt *at)
{
    gesso_context *ui = at->ui;
    gesso_node node = at->node;
    TRY(at, gesso_scroll_set_velocity(ui, node, at->number, at->number));
    TRY(at, gesso_scroll_set_position(ui, node, GESSO_AXIS_Y, at->number));
    TRY(at, gesso_scroll_set_position(ui, node, at->integer, 0.5F));
    assert_true(isfinite(gesso_scroll_velocity(ui, node).y) && isfinite(gesso_scroll_position(ui, node).y));
    set_number(ui, node, "scroll_rect.paging", 1);
    TRY(at, gesso_scroll_to_page(ui, node, at->integer, true));
    set_number(ui, node, "scroll_rect.paging", 0);
    assert_ok(gesso_scroll_set_velocity(ui, node, 0, 0));
    assert_ok(gesso_scroll_set_position(ui, node, GESSO_AXIS_Y, 1));
}

static void misuse_list(attempt *at)
{
    gesso_context *ui = at->ui;
    gesso_node node = at->node;
    int32_t n = at->integer;
    gesso_list usual;
    assert_ok(gesso_list_get(ui, node, &usual));
    TRY(at, gesso_list_insert(ui, node, n, n));
    TRY(at, gesso_list_insert(ui, node, 1, n));
    TRY(at, gesso_list_refresh(ui, node, n, n));
    TRY(at, gesso_list_scroll_to(ui, node, n, GESSO_LIST_END, true));
    TRY(at, gesso_list_scroll_to(ui, node, 1, n, false));
    TRY(at, gesso_list_select(ui, node, n));
    TRY(at, gesso_list_node_at(ui, node, n));
    TRY(at, gesso_list_remove(ui, node, n, n));
    TRY(at, gesso_list_remove(ui, node, 1, n));
    TRY(at, gesso_list_bind(ui, node, n, usual.bind, NULL));
    misuse_scrolling(at);
    assert_ok(gesso_list_bind(ui, node, usual.count, usual.bind, NULL));
    assert_ok(gesso_list_scroll_to(ui, node, 0, GESSO_LIST_START, false));
}

static void misuse_tweens(attempt *at)
{
    float x = at->number;
    gesso_node node = add_picture(&at->run, at->node, 10, 10);
    gesso_tween tween = gesso_tween_vec2("size_delta", x, -x, 0.05F);
    tween.ease = GESSO_EASE_OUT_BACK;
    tween.from[0] = -x;
    TRY(at, gesso_tween_start(at->ui, node, &tween));
    tween = gesso_tween_number("grid_layout_group.constraint_count", x, 0.03F);
    TRY(at, gesso_tween_start(at->ui, node, &tween));
    tween = gesso_tween_color("image.color", (gesso_color){x, x, x, x}, x);
    tween.repeat = at->integer;
    tween.back_and_forth = true;
    TRY(at, gesso_tween_start(at->ui, node, &tween));
    tween.delay = x;
    TRY(at, gesso_tween_start(at->ui, node, &tween));
    tween.ease = at->integer;
    TRY(at, gesso_tween_start(at->ui, node, &tween));
    TRY(at, gesso_fade_to(at->ui, node, x, x));
    TRY(at, gesso_slide_to(at->ui, node, x, x, 0.03F));
    TRY(at, gesso_scale_to(at->ui, node, x, 0.03F));
    TRY(at, gesso_update(at->ui, x));
    assert_ok(gesso_node_destroy(at->ui, node));
}

static void misuse_skin(attempt *at)
{
    static const char *const texts[] = {"a", "b"};
    gesso_node panel = gesso_panel_create(at->ui, at->node);
    int32_t n = at->integer;
    TRY(at, gesso_slider_create(at->ui, panel, -at->number, at->number, at->number));
    TRY(at, gesso_scrollbar_create(at->ui, panel, n));
    TRY(at, gesso_radio_group_create(at->ui, panel, texts, n < 2 ? n : 2, n));
    TRY(at, gesso_dropdown_create(at->ui, panel, texts, n < 2 ? n : 2, n));
    TRY(at, gesso_skin_apply(at->ui, gesso_node_create(at->ui, panel, NULL), n, NULL));
    gesso_node field = gesso_input_field_create(at->ui, panel, NULL);
    gesso_input_field_activate(at->ui, field);
    TRY(at, gesso_input_field_select(at->ui, field, (uint32_t)n, (uint32_t)n));
    assert_ok(gesso_node_destroy(at->ui, panel));
}

static void scrolling_lists_tweens_and_the_skin(void **state)
{
    (void)state;
    with_each_extreme(gesso_scroll_rect_type(), misuse_scrolling);
    with_each_extreme(gesso_list_type(), misuse_list);
    with_each_extreme(gesso_image_type(), misuse_tweens);
    with_each_extreme(gesso_image_type(), misuse_skin);
}

static void misuse_text(attempt *at)
{
    gesso_context *ui = at->ui;
    gesso_node node = gesso_node_clone(ui, at->node, gesso_root(ui));
    gesso_vec2 point = {at->number, at->number};
    uint32_t n = (uint32_t)at->integer;
    gesso_text_get_line(ui, node, n, &(gesso_text_line){0});
    gesso_text_caret_at_offset(ui, node, n, &(gesso_text_caret){0});
    gesso_text_caret_at_point(ui, node, point, &(gesso_text_caret){0});
    gesso_text_selection_boxes(ui, node, n, ~n, &(gesso_box){0}, 1, &(uint32_t){0});
    gesso_text_get_link(ui, node, n, &(gesso_text_link){0});
    gesso_text_link_at_point(ui, node, point, &(gesso_text_link){0});
    gesso_font_glyph(ui, gesso_font_builtin(ui), n, &(gesso_glyph_metrics){0});
    assert_true(gesso_next_grapheme("ab", 2, n) <= 2 && gesso_previous_grapheme("ab", 2, n) <= 2);
    TRY(at, gesso_node_set_font_size(ui, node, at->number));
    TRY(at, gesso_node_set_visible_characters(ui, node, at->integer));
    assert_ok(gesso_node_destroy(ui, node));
}

static void questions_about_text(void **state)
{
    (void)state;
    with_each_extreme(gesso_text_type(), misuse_text);
    with_each_extreme(gesso_legacy_text_type(), misuse_text);
}

// A component of a user's, whose callbacks put a number wherever `where` says.
typedef struct odd_component {
    uint32_t marker;
    float number;
    int32_t where;
} odd_component;

enum { ODD_PLACES = 12 };

static float odd(const gesso_call *call, int32_t where, float usual)
{
    const odd_component *component = call->component;
    return component->where == where ? component->number : usual;
}

static void measure_oddly(const gesso_call *call, const gesso_layout_input *input, gesso_offer *offer)
{
    (void)input;
    *offer = (gesso_offer){odd(call, 0, 5), odd(call, 1, 20), odd(call, 2, 1), odd(call, 3, -1)};
}

static void arrange_oddly(const gesso_call *call, const gesso_layout_input *input)
{
    for (gesso_member *member = input->members; member < input->members + input->member_count; member++) {
        member->position = odd(call, 4, 0);
        member->size = odd(call, 5, 10);
        member->scale = odd(call, 6, 1);
    }
}

static void build_oddly(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    gesso_mesh_set_texture(mesh, gesso_texture_find(call->ui, "noise"));
    gesso_mesh_add_quad(mesh, &(gesso_box){0, 0, odd(call, 7, 9), 9}, &(gesso_box){0, 0, 1, odd(call, 8, 1)},
                        input->color);
    const gesso_vertex corners[] = {{.color = input->color}, {.x = odd(call, 9, 9)}, {.y = 9, .u = odd(call, 10, 1)}};
    gesso_mesh_add(mesh, corners, 3, (const uint32_t[]){0, 1, 2}, 3);
}

static void bound_oddly(const gesso_call *call, gesso_box *bounds)
{
    *bounds = (gesso_box){-odd(call, 11, 50), -50, 50, odd(call, 11, 50)};
}

static void wait_oddly(const gesso_call *call, gesso_event *event)
{
    gesso_request_after(call, ((const odd_component *)call->component)->number);
    gesso_request(call, event->kind == GESSO_EVENT_ENABLE ? INT32_MIN : INT32_MAX);
}

static void misuse_callbacks(attempt *at)
{
    static const odd_component defaults = {.marker = 1};
    static const gesso_component_type type = {.name = "odd",
                                              .size = sizeof(odd_component),
                                              .defaults = &defaults,
                                              .measure = measure_oddly,
                                              .arrange = arrange_oddly,
                                              .build_mesh = build_oddly,
                                              .bound_mesh = bound_oddly,
                                              .handle = wait_oddly};
    for (int32_t where = 0; where < ODD_PLACES; where++) {
        gesso_node node = gesso_node_create(at->ui, at->node, NULL);
        add_picture(&at->run, node, 10, 10);
        add_default(at->ui, node, gesso_shadow_type());
        TRY(at, gesso_component_add(at->ui, node, &type, &(odd_component){1, at->number, where}));
        assert_true(gesso_seconds_until_update(at->ui) >= 0);
        assert_ok(gesso_node_destroy(at->ui, node));
    }
}

static void what_a_users_callbacks_give(void **state)
{
    (void)state;
    with_each_extreme(gesso_horizontal_layout_group_type(), misuse_callbacks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_and_the_time),
        cmocka_unit_test(nodes_and_questions_about_them),
        cmocka_unit_test(scrolling_lists_tweens_and_the_skin),
        cmocka_unit_test(questions_about_text),
        cmocka_unit_test(what_a_users_callbacks_give),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + run_for_each_type(input_to_any_component);
}
