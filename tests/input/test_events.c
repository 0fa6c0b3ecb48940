// Input that the conformance cases do not cover, and what frames cost.
#include "drive.h"

#include <math.h>

#define KIND(name) GESSO_EVENT_BIT(GESSO_EVENT_##name)

static gesso_node add_button(gesso_context *ui, gesso_node parent, const char *name, float x, float y)
{
    return add_widget(ui, parent, name, gesso_button_type(), (gesso_rect){x, y, 50, 50});
}

static void touch(gesso_context *ui, int64_t finger, int32_t phase, float x, float y)
{
    assert_ok(gesso_input_touch(ui, finger, phase, x, y));
}

static void tap_key(gesso_context *ui, int32_t key)
{
    assert_ok(gesso_input_key(ui, key, 0, true));
    assert_ok(gesso_input_key(ui, key, 0, false));
}

static void nothing_between_two_updates_is_lost(void **state)
{
    gesso_context *ui = *state;
    add_button(ui, gesso_root(ui), "A", 0, 0);
    add_button(ui, gesso_root(ui), "B", 100, 0);
    add_button(ui, gesso_root(ui), "C", 200, 0);
    click_at(ui, 10, 10);
    click_at(ui, 10, 10);
    tap_key(ui, GESSO_KEY_RIGHT);
    tap_key(ui, GESSO_KEY_RIGHT);
    tap_key(ui, GESSO_KEY_ENTER);
    click_at(ui, 110, 10);
    click_at(ui, 500, 500);
    run_frames(ui, 1);
    assert_events(ui, KIND(CLICK), "click:A click:A click:C click:B ");
    assert_true(gesso_took_pointer(ui) && gesso_took_keyboard(ui));
    run_frames(ui, 1);
    assert_false(gesso_took_pointer(ui) || gesso_took_keyboard(ui));
}

static void count_clicks(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)ui;
    *(int32_t *)user = event->click_count;
}

static void a_double_tap_counts_two_and_leaves_nothing_hovered(void **state)
{
    gesso_context *ui = *state;
    gesso_node inner = add_button(ui, add_button(ui, gesso_root(ui), "Outer", 0, 0), "Inner", 0, 0);
    int32_t count = 0;
    assert_ok(gesso_on(ui, inner, GESSO_EVENT_CLICK, count_clicks, &count));
    for (int tap = 1; tap <= 3; tap++) {
        touch(ui, tap, GESSO_TOUCH_DOWN, 10, 10);
        touch(ui, tap, GESSO_TOUCH_UP, 10, 10);
        run_frames(ui, 1);
        assert_int_equal(count, tap < 3 ? tap : 2);
        assert_events(ui, KIND(POINTER_EXIT), "pointer_exit:Inner pointer_exit:Outer ");
        if (tap == 2) {
            assert_ok(gesso_off(ui, inner, GESSO_EVENT_CLICK, count_clicks, &count));
        }
    }
}

static void a_cancelled_touch_and_a_lost_focus_click_nothing(void **state)
{
    gesso_context *ui = *state;
    add_button(ui, gesso_root(ui), "A", 0, 0);
    touch(ui, 0, GESSO_TOUCH_DOWN, 10, 10);
    touch(ui, 0, GESSO_TOUCH_CANCEL, 10, 10);
    assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, true, 10, 10));
    assert_ok(gesso_input_focus_lost(ui));
    assert_ok(gesso_input_mouse_button(ui, GESSO_MOUSE_LEFT, false, 10, 10));
    run_frames(ui, 1);
    assert_events(ui, KIND(CLICK) | KIND(POINTER_UP), "pointer_up:A pointer_up:A ");
}

static void one_finger_owns_a_scroll_rects_drag(void **state)
{
    gesso_context *ui = *state;
    gesso_node view = add_scroll_view(ui, 1200);
    for (int finger = 0; finger < 2; finger++) {
        touch(ui, finger, GESSO_TOUCH_DOWN, 150, 110);
        touch(ui, finger, GESSO_TOUCH_MOVE, 150, 130);
    }
    touch(ui, 1, GESSO_TOUCH_UP, 150, 130);
    touch(ui, 0, GESSO_TOUCH_MOVE, 150, 230);
    run_frames(ui, 1);
    assert_near(gesso_scroll_position(ui, view).y, 0.9, 1e-5);
}

static void a_move_scrolls_the_selection_into_view_and_a_program_does_not(void **state)
{
    gesso_context *ui = *state;
    gesso_node view = add_scroll_view(ui, 1200);
    gesso_node content = gesso_node_child(ui, view, 0);
    gesso_node top = add_button(ui, content, "Top", 0, 1100);
    gesso_node low = add_button(ui, content, "Low", 0, 500);
    assert_ok(gesso_select(ui, top));
    tap_key(ui, GESSO_KEY_DOWN);
    run_frames(ui, 1);
    assert_on_screen(ui, low, 100, 100, 150, 150);
    assert_ok(gesso_select(ui, top));
    run_frames(ui, 1);
    assert_on_screen(ui, low, 100, 100, 150, 150);
    assert_ok(gesso_select(ui, low));
    tap_key(ui, GESSO_KEY_UP);
    run_frames(ui, 1);
    assert_on_screen(ui, top, 100, 250, 150, 300);
}

static void the_host_can_sleep_except_in_fades_inertia_and_repeats(void **state)
{
    gesso_context *ui = *state;
    gesso_node button = add_button(ui, gesso_root(ui), "A", 0, 0);
    gesso_node view = add_scroll_view(ui, 5000);
    run_frames(ui, 1);
    assert_true(isinf(gesso_seconds_until_update(ui)));

    assert_ok(gesso_input_mouse_move(ui, 10, 10));
    assert_ok(gesso_update(ui, 60)); // The sleep does not use up the fade.
    run_frames(ui, 4);
    assert_near(gesso_seconds_until_update(ui), 0, 0);
    run_frames(ui, 2);
    assert_true(isinf(gesso_seconds_until_update(ui)));

    assert_ok(gesso_scroll_set_velocity(ui, view, 0, 1000));
    run_frames(ui, 206);
    assert_near(gesso_seconds_until_update(ui), 0, 0);
    run_frames(ui, 1);
    assert_true(isinf(gesso_seconds_until_update(ui)));
    assert_near(gesso_scroll_position(ui, view).y, 1 - 490.59 / 4800, 1e-5);

    assert_ok(gesso_select(ui, button));
    assert_ok(gesso_input_navigate(ui, 1, 0));
    run_frames(ui, 13);
    assert_events(ui, KIND(MOVE), "move:A ");
    assert_near(gesso_seconds_until_update(ui), 0.3, 0.001);
    assert_ok(gesso_update(ui, gesso_seconds_until_update(ui)));
    assert_events(ui, KIND(MOVE), "move:A ");
    assert_near(gesso_seconds_until_update(ui), 0.1, 0.001);
}

static void steady_frames_allocate_nothing_and_the_queue_stays_bounded(void **state)
{
    (void)state;
    counted_memory memory = {0};
    gesso_context *ui = create_counted(&memory);
    gesso_node content = gesso_node_child(ui, add_scroll_view(ui, 400), 0);
    for (int i = 0; i < 8; i++) {
        add_button(ui, content, "Row", 0, 50 * (float)i);
    }
    long calls = 0;
    for (int i = 0; i < 2000; i++) {
        calls = i == 1000 ? memory.calls : calls;
        assert_ok(gesso_input_wheel(ui, 0, i % 20 < 10 ? -15 : 15));
        click_at(ui, 110, 110 + (float)(i % 4) * 50);
        run_frames(ui, 1);
    }
    assert_int_equal(memory.calls, calls);
    int queued = 0;
    for (gesso_event event; gesso_poll_event(ui, &event);) {
        queued++;
    }
    assert_int_equal(queued, 1024);
    gesso_destroy(ui);
    assert_int_equal(memory.blocks, 0);
}

// A control of the user's own, which edits text. Its notices are logged as letters.
typedef struct note_log {
    char letters[32];
    int count;
} note_log;

static void log_letter(note_log *log, char letter)
{
    log->letters[log->count++] = letter;
}

static void handle_own(const gesso_call *call, gesso_event *event)
{
    gesso_control_handle(call, event);
    if (event->kind == GESSO_EVENT_ENABLE) {
        log_letter(call->user, 'E');
        gesso_request_after(call, 2);
    } else if (event->kind == GESSO_EVENT_DISABLE || event->kind == GESSO_EVENT_UPDATE) {
        log_letter(call->user, event->kind == GESSO_EVENT_UPDATE ? 'U' : 'D');
    } else if (event->kind == GESSO_EVENT_SELECT) {
        gesso_start_text_input(call->ui, call->node, &(gesso_rect){1, 2, 3, 4});
    } else if (event->kind == GESSO_EVENT_TEXT) {
        log_letter(call->user, event->text[0]);
    }
    event->used = event->key == GESSO_KEY_RIGHT;
}

static void start_typing(void *user, const gesso_rect *caret)
{
    log_letter(user, caret->height == 4 ? '(' : '?');
}

static void stop_typing(void *user)
{
    log_letter(user, ')');
}

static void a_users_control_gets_notices_keys_and_the_hosts_text_input(void **state)
{
    gesso_context *ui = *state;
    static note_log log;
    static gesso_component_type type;
    type = *gesso_selectable_type();
    type.name = "own";
    type.user = &log;
    type.events |= KIND(TEXT) | KIND(KEY_DOWN);
    type.handle = handle_own;
    gesso_set_host(ui, &(gesso_host){.start_text_input = start_typing, .stop_text_input = stop_typing, .user = &log});
    gesso_node own = add_widget(ui, gesso_root(ui), "Own", &type, (gesso_rect){0, 0, 50, 50});
    add_button(ui, gesso_root(ui), "Right", 100, 0);
    gesso_node above = add_button(ui, gesso_root(ui), "Above", 0, 100);
    assert_ok(gesso_update(ui, 0));
    assert_near(gesso_seconds_until_update(ui), 2, 1e-5);
    assert_ok(gesso_update(ui, 2));
    click_at(ui, 10, 10);
    tap_key(ui, GESSO_KEY_RIGHT);
    assert_ok(gesso_input_text(ui, "x"));
    tap_key(ui, GESSO_KEY_UP);
    run_frames(ui, 1);
    assert_node(gesso_selected(ui), above);
    assert_ok(gesso_node_set_active(ui, own, false));
    run_frames(ui, 1);
    assert_string_equal(log.letters, "EU(x)D");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(nothing_between_two_updates_is_lost),
        UI_TEST(a_double_tap_counts_two_and_leaves_nothing_hovered),
        UI_TEST(a_cancelled_touch_and_a_lost_focus_click_nothing),
        UI_TEST(one_finger_owns_a_scroll_rects_drag),
        UI_TEST(a_move_scrolls_the_selection_into_view_and_a_program_does_not),
        UI_TEST(the_host_can_sleep_except_in_fades_inertia_and_repeats),
        cmocka_unit_test(steady_frames_allocate_nothing_and_the_queue_stays_bounded),
        UI_TEST(a_users_control_gets_notices_keys_and_the_hosts_text_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
