// Tweens.
#include "drive.h"

#include <math.h>
#include <string.h>

static const uint32_t FINISHED = GESSO_EVENT_BIT(GESSO_EVENT_TWEEN_FINISHED);

static float number_of(gesso_context *ui, gesso_node node, const char *key, int index)
{
    gesso_value value;
    assert_ok(gesso_get(ui, node, key, &value));
    return value.type == GESSO_PROPERTY_INT ? (float)value.integer : value.numbers[index];
}

static gesso_tween linear(const char *key, float to, float seconds)
{
    gesso_tween tween = gesso_tween_number(key, to, seconds);
    tween.ease = GESSO_EASE_LINEAR;
    return tween;
}

static void start(gesso_context *ui, gesso_node node, gesso_tween tween)
{
    assert_ok(gesso_tween_start(ui, node, &tween));
}

static gesso_node add_box(gesso_context *ui)
{
    return add_widget(ui, gesso_root(ui), "Box", gesso_shadow_type(), (gesso_rect){0, 0, 10, 10});
}

static void curves_join_their_ends_and_have_known_middles(void **state)
{
    (void)state;
    for (int32_t ease = 0; ease <= GESSO_EASE_IN_OUT_BOUNCE; ease++) {
        assert_true(gesso_ease_at(ease, 0) == 0 && gesso_ease_at(ease, 1) == 1);
        for (int i = 0; i < 2000; i++) {
            assert_near(gesso_ease_at(ease, (float)(i + 1) / 2000), gesso_ease_at(ease, (float)i / 2000), 0.01);
        }
    }
    assert_near(gesso_ease_at(GESSO_EASE_OUT_QUAD, 0.5F), 0.75, 1e-6);
    assert_near(gesso_ease_at(GESSO_EASE_IN_OUT_CUBIC, 0.25F), 0.0625, 1e-6);
    assert_near(gesso_ease_at(GESSO_EASE_OUT_SINE, 1.0F / 3), 0.5, 1e-6);
    assert_near(gesso_ease_at(GESSO_EASE_OUT_BACK, 0.58F), 1.1, 1e-3);
    assert_near(gesso_ease_at(GESSO_EASE_OUT_BOUNCE, 4.0F / 11), 1, 1e-5);
    assert_near(gesso_ease_at(GESSO_EASE_OUT_BOUNCE, 6.0F / 11), 0.75, 1e-5);
}

static void a_fade_is_one_call_and_ends_exactly(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    assert_ok(gesso_fade_to(ui, box, 0.1F, 0.5F));
    run_frames(ui, 15);
    assert_near(number_of(ui, box, "canvas_group.alpha", 0), 1 - 0.9 * 0.75, 1e-5);
    assert_near(gesso_seconds_until_update(ui), 0, 0);
    run_frames(ui, 14);
    assert_events(ui, FINISHED, "");
    run_frames(ui, 1);
    assert_true(number_of(ui, box, "canvas_group.alpha", 0) == 0.1F);
    assert_events(ui, FINISHED, "tween_finished:Box ");
    assert_true(isinf(gesso_seconds_until_update(ui)));
}

static void keys_reach_vectors_colours_single_numbers_and_whole_ones(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    start(ui, box, gesso_tween_color("image.color", (gesso_color){0, 0.5F, 1, 0}, 0));
    start(ui, box, linear("image.color.a", 0.5F, 0.5F));
    start(ui, box, linear("scale", 3, 0.5F));
    start(ui, box, linear("rotation", 90, 0.5F));
    start(ui, box, linear("shadow[1].effect_distance.y", 5, 0.5F));
    start(ui, box, linear("vertical_layout_group.padding.left", 9, 0.75F));
    start(ui, box, linear("offset_max.x", 30, 0.5F));
    assert_ok(gesso_update(ui, 0.25F));
    assert_near(number_of(ui, box, "image.color", 1), 0.5, 0);
    assert_near(number_of(ui, box, "image.color", 3), 0.75, 0);
    assert_near(number_of(ui, box, "scale", 1), 2, 0);
    assert_near(number_of(ui, box, "scale", 2), 1, 0);
    assert_near(number_of(ui, box, "rotation", 2), 45, 0);
    assert_near(number_of(ui, box, "shadow[1].effect_distance", 1), 2, 0);
    assert_near(number_of(ui, box, "shadow.effect_distance", 1), -1, 0);
    assert_near(number_of(ui, box, "vertical_layout_group.padding.left", 0), 3, 0);
    assert_near(gesso_node_rect(ui, box).width, 20, 0);
}

typedef struct dial {
    uint32_t marker;
    float x;
} dial;

static void a_component_of_ones_own_can_be_tweened(void **state)
{
    static const dial defaults = {1, 10};
    static const gesso_property rows[] = {{.name = "x", .type = GESSO_PROPERTY_FLOAT, .offset = offsetof(dial, x)}};
    static const gesso_component_type type = {
        .name = "dial", .size = sizeof(dial), .defaults = &defaults, .properties = rows, .property_count = 1};
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    assert_ok(gesso_component_register(ui, &type));
    start(ui, box, linear("dial.x", 20, 0.5F));
    assert_ok(gesso_update(ui, 0.25F));
    assert_near(number_of(ui, box, "dial.x", 0), 15, 0);
}

static void mistakes_are_refused_and_change_nothing(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    const gesso_tween wrong[] = {linear("active", 1, 1),
                                 linear("pivot.z", 1, 1),
                                 linear("z", NAN, 1),
                                 linear("z", 1, -1),
                                 linear("z", GESSO_TWEEN_UNSET, 1),
                                 gesso_tween_vec2("canvas_group.alpha", 0, 1, 1),
                                 {0}};
    for (size_t i = 0; i < sizeof wrong / sizeof wrong[0]; i++) {
        assert_int_equal(gesso_tween_start(ui, box, &wrong[i]), GESSO_ERROR_BAD_ARGUMENT);
    }
    gesso_tween misspelt = linear("image.colr.a", 1, 1);
    assert_int_equal(gesso_tween_start(ui, box, &misspelt), GESSO_ERROR_NOT_FOUND);
    assert_non_null(strstr(gesso_error(ui), "'color'"));
    assert_false(gesso_tween_is_running(ui, box, NULL));
    assert_int_equal(gesso_component_count(ui, box, gesso_canvas_group_type()), 0);
}

static void the_host_sleeps_through_a_delay_and_a_hidden_spinner(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    gesso_tween tween = linear("z", 8, 1);
    tween.from[0] = 4;
    tween.delay = 3;
    tween.repeat = -1;
    start(ui, box, tween);
    assert_near(number_of(ui, box, "z", 0), 4, 0);
    assert_ok(gesso_update(ui, 100)); // Nearly all of this came before the start.
    assert_near(gesso_seconds_until_update(ui), 3 - 1.0 / 60, 1e-4);
    assert_ok(gesso_update(ui, gesso_seconds_until_update(ui) + 0.5F));
    assert_near(number_of(ui, box, "z", 0), 6, 1e-4);
    assert_ok(gesso_node_set_active(ui, box, false));
    run_frames(ui, 1);
    assert_true(isinf(gesso_seconds_until_update(ui)));
    assert_ok(gesso_node_set_active(ui, box, true));
    assert_ok(gesso_update(ui, 0.25F));
    assert_near(number_of(ui, box, "z", 0), 7, 1e-4);
}

static void destroy_and_build(gesso_context *ui, const gesso_event *event, void *user)
{
    assert_ok(gesso_node_destroy(ui, event->node));
    *(gesso_node *)user = add_box(ui);
    assert_int_equal(gesso_update(ui, 0), GESSO_ERROR_BUSY);
}

static void tweens_end_with_their_node_or_component(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    gesso_node next = {0};
    gesso_tween tween = linear("z", 1, 0.01F);
    tween.on_finished = destroy_and_build;
    tween.user = &next;
    start(ui, box, tween);
    start(ui, box, linear("image.color.a", 0, 0.01F));
    run_frames(ui, 2);
    assert_false(gesso_tween_is_running(ui, next, NULL));
    assert_near(number_of(ui, next, "image.color", 3), 1, 0);

    assert_ok(gesso_fade_to(ui, next, 0, 1));
    assert_ok(gesso_component_remove(ui, next, gesso_canvas_group_type(), 0));
    add_default(ui, next, gesso_canvas_group_type());
    // This one's own step raises an event that destroys its node.
    gesso_node slider = add_widget(ui, gesso_root(ui), "Slider", gesso_slider_type(), (gesso_rect){0, 0, 9, 9});
    assert_ok(gesso_on(ui, slider, GESSO_EVENT_VALUE_CHANGED, destroy_and_build, &box));
    start(ui, slider, linear("slider.value", 1, 0));
    run_frames(ui, 2);
    assert_false(gesso_node_exists(ui, slider));
    assert_near(number_of(ui, next, "canvas_group.alpha", 0), 1, 0);
    assert_events(ui, FINISHED, "");
    assert_true(isinf(gesso_seconds_until_update(ui)));
}

static void a_declared_tween_runs_while_it_is_enabled(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    gesso_tween tween = linear("z", GESSO_TWEEN_UNSET, 0.5F);
    tween.from[0] = 8;
    assert_ok(gesso_tween_set(ui, box, &tween));
    assert_ok(gesso_update(ui, 0.25F));
    assert_near(number_of(ui, box, "z", 0), 8, 0);
    assert_ok(gesso_update(ui, 0.25F));
    assert_near(number_of(ui, box, "z", 0), 4, 0);
    // Hiding it half way must not make the half-way value the one that it returns to.
    assert_ok(gesso_node_set_active(ui, box, false));
    run_frames(ui, 1);
    assert_false(gesso_tween_is_running(ui, box, "z"));
    assert_ok(gesso_node_set_active(ui, box, true));
    run_frames(ui, 40);
    assert_near(number_of(ui, box, "z", 0), 0, 0);
}

static void a_hover_tween_is_undone_when_its_node_is_hidden(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    for (int enters = 0; enters < 2; enters++) {
        gesso_tween tween = linear("scale", enters ? 2 : 1, 0.1F);
        tween.start_on = GESSO_EVENT_BIT(enters ? GESSO_EVENT_POINTER_ENTER : GESSO_EVENT_POINTER_EXIT);
        assert_ok(gesso_component_add(ui, box, gesso_tween_type(), &tween));
    }
    for (int frames = 3; frames < 20; frames += 10) {
        assert_ok(gesso_node_set_active(ui, box, true));
        assert_ok(gesso_input_mouse_move(ui, 5, 5));
        run_frames(ui, frames);
        assert_true(number_of(ui, box, "scale", 0) > 1.2F);
        assert_ok(gesso_node_set_active(ui, box, false));
        run_frames(ui, 1);
        assert_near(number_of(ui, box, "scale", 0), 1, 0);
    }
}

// One number's tween, in eighths of a second.
typedef struct model {
    bool runs, back;
    int elapsed, duration, runs_in_all;
    double value, from, to;
} model;

static int step_model(model *one, int eighths)
{
    bool had_begun = one->elapsed > 0;
    one->elapsed += eighths;
    if (!one->runs || one->elapsed < 0) {
        return 0;
    }
    one->from = had_begun ? one->from : one->value;
    int period = one->duration * (one->back ? 2 : 1);
    one->runs = one->elapsed < period * one->runs_in_all;
    int within = one->runs ? one->elapsed % period : period;
    within = within > one->duration ? period - within : within;
    one->value = one->from + (one->to - one->from) * within / one->duration;
    return !one->runs;
}

static void seeded_runs_agree_with_a_model(void **state)
{
    static const char *const keys[] = {"anchored_position.x", "anchored_position.y"};
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    assert_ok(gesso_node_set_position(ui, box, 0, 0));
    model numbers[2] = {{0}};
    uint32_t seed = 5;
    for (int turn = 0; turn < 5000; turn++) {
        uint32_t axis = random_below(&seed, 2);
        model *one = &numbers[axis];
        uint32_t action = random_below(&seed, 12);
        if (action == 0) {
            assert_ok(gesso_tween_cancel(ui, box, keys[axis]));
            one->runs = false;
        } else if (action < 4) {
            *one = (model){.runs = true, .value = one->value, .to = random_below(&seed, 200)};
            one->back = random_below(&seed, 2);
            one->elapsed = -(int)random_below(&seed, 4);
            one->duration = 1 + (int)random_below(&seed, 5);
            one->runs_in_all = 1 + (int)random_below(&seed, 3);
            gesso_tween tween = linear(keys[axis], (float)one->to, (float)one->duration / 8);
            tween.delay = (float)-one->elapsed / 8;
            tween.repeat = one->runs_in_all - 1;
            tween.back_and_forth = one->back;
            start(ui, box, tween);
        }
        int eighths = (int)random_below(&seed, 4);
        assert_ok(gesso_update(ui, (float)eighths / 8));
        int finished = step_model(&numbers[0], eighths) + step_model(&numbers[1], eighths);
        for (gesso_event event; gesso_poll_event(ui, &event);) {
            finished--;
        }
        assert_int_equal(finished, 0);
        assert_near(number_of(ui, box, "anchored_position", (int)axis), one->value, 1e-3);
        assert_int_equal(gesso_tween_is_running(ui, box, keys[axis]), one->runs);
    }
}

static void a_thousand_allocate_nothing_and_lay_out_only_for_a_size(void **state)
{
    (void)state;
    static const char *const keys[] = {"anchored_position.x", "scale", "rotation", "image.color.r",
                                       "canvas_group.alpha"};
    counted_memory memory = {0};
    gesso_context *ui = create_counted(&memory);
    gesso_node boxes[1000];
    for (int i = 0; i < 1000; i++) {
        boxes[i] = add_image(ui, gesso_root(ui), 50, (float)i, 10, 10);
        add_default(ui, boxes[i], gesso_canvas_group_type());
    }
    // The first round makes room. The second starts, runs and ends them again.
    long calls = 0;
    for (int round = 0; round < 2; round++) {
        run_frames(ui, 1);
        calls = memory.calls;
        for (int i = 0; i < 1000; i++) {
            start(ui, boxes[i], linear(keys[i % 5], round ? 0.75F : 0.5F, 0.1F));
        }
        for (int i = 0; i < 8; i++) {
            run_frames(ui, 1);
            assert_int_equal(gesso_last_frame_stats(ui).nodes_measured + gesso_last_frame_stats(ui).nodes_arranged, 0);
        }
    }
    assert_int_equal(memory.calls, calls);
    start(ui, boxes[0], linear("size_delta.x", 20, 1));
    run_frames(ui, 1);
    assert_in_range(gesso_last_frame_stats(ui).nodes_arranged, 1, 3);
    gesso_destroy(ui);
    assert_int_equal(memory.blocks, 0);
}

static void members_of_a_group_are_tweened_with_no_layout(void **state)
{
    gesso_context *ui = *state;
    const gesso_component_type *groups[] = {gesso_grid_layout_group_type(), gesso_horizontal_layout_group_type()};
    gesso_node group;
    gesso_node members[3];
    for (int kind = 0; kind < 2; kind++) {
        group = add_node(ui, gesso_root(ui), 0, 0, 200, 100);
        add_default(ui, group, groups[kind]);
        for (int i = 0; i < 3; i++) {
            members[i] = add_element(ui, group, 100, 100);
        }
        set_number(ui, members[2], "layout_element.ignore_layout", 1);
        run_frames(ui, 1);
        start(ui, members[0], linear("scale", 0.5F, 0.1F));
        start(ui, members[1], linear("anchored_position.x", 7, 0.1F));
        assert_non_null(strstr(gesso_error(ui), "tween a child"));
        start(ui, members[2], linear("anchored_position.x", 7, 0.1F));
        for (int i = 0; i < 8; i++) {
            run_frames(ui, 1);
            assert_int_equal(gesso_last_frame_stats(ui).nodes_measured + gesso_last_frame_stats(ui).nodes_arranged, 0);
        }
        assert_on_screen(ui, members[0], 25, 25, 75, 75);
        assert_on_screen(ui, members[1], 100, 0, 200, 100);
        assert_near(number_of(ui, members[2], "anchored_position", 0), 7, 0);
    }
    // To a group that reads scales, one is a size.
    set_number(ui, group, "horizontal_layout_group.child_force_expand_width", 0);
    set_number(ui, group, "horizontal_layout_group.child_scale_width", 1);
    run_frames(ui, 1);
    start(ui, members[0], linear("scale", 0.25F, 0.1F));
    run_frames(ui, 8);
    assert_on_screen(ui, members[1], 25, 0, 125, 100);
}

static void finishing_early_gives_the_end_and_the_tag(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_box(ui);
    gesso_tween tween = linear("z", 7, 100);
    tween.delay = 50;
    tween.tag = 42;
    start(ui, box, tween);
    assert_ok(gesso_tween_finish(ui, box, NULL));
    run_frames(ui, 1);
    gesso_event event;
    assert_true(gesso_poll_event(ui, &event));
    assert_int_equal(event.index, 42);
    assert_near(number_of(ui, box, "z", 0), 7, 0);
}

static void a_skipped_tween_has_its_end_at_once_unless_it_has_none(void **state)
{
    gesso_context *ui = *state;
    gesso_node box = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_skip_tweens(ui, true);
    gesso_tween tween = linear("z", 7, 100);
    tween.delay = 50;
    start(ui, box, tween);
    assert_near(number_of(ui, box, "z", 0), 7, 0);
    run_frames(ui, 1);
    assert_false(gesso_tween_is_running(ui, box, NULL));
    tween.repeat = -1;
    tween.from[0] = 2;
    start(ui, box, tween);
    run_frames(ui, 1);
    assert_near(number_of(ui, box, "z", 0), 2, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_join_their_ends_and_have_known_middles),
        UI_TEST(a_fade_is_one_call_and_ends_exactly),
        UI_TEST(keys_reach_vectors_colours_single_numbers_and_whole_ones),
        UI_TEST(a_component_of_ones_own_can_be_tweened),
        UI_TEST(mistakes_are_refused_and_change_nothing),
        UI_TEST(the_host_sleeps_through_a_delay_and_a_hidden_spinner),
        UI_TEST(tweens_end_with_their_node_or_component),
        UI_TEST(a_declared_tween_runs_while_it_is_enabled),
        UI_TEST(a_hover_tween_is_undone_when_its_node_is_hidden),
        UI_TEST(seeded_runs_agree_with_a_model),
        cmocka_unit_test(a_thousand_allocate_nothing_and_lay_out_only_for_a_size),
        UI_TEST(members_of_a_group_are_tweened_with_no_layout),
        UI_TEST(finishing_early_gives_the_end_and_the_tag),
        UI_TEST(a_skipped_tween_has_its_end_at_once_unless_it_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
