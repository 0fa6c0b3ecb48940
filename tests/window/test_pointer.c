#include "fixture.h"

#include <math.h>
#include <stdlib.h>

static gesso_node add_target(fixture *test, SDL_Rect place, uint32_t kinds)
{
    gesso_node node = add_box(test, gesso_root(test->ui), place, 0xffffffff);
    listen_for(test, node, kinds);
    run_frame(test);
    return node;
}

static bool click(fixture *test, int x, int y)
{
    bool taken = send_button(test, SDL_BUTTON_LEFT, true, x, y);
    assert_int_equal(send_button(test, SDL_BUTTON_LEFT, false, x, y), taken);
    return taken;
}

static bool send_finger(fixture *test, Uint32 type, SDL_TouchID device, SDL_FingerID finger, float x, float y)
{
    return send_event(test, (SDL_Event){.tfinger = {.type = type,
                                                    .windowID = SDL_GetWindowID(test->window),
                                                    .touchID = device,
                                                    .fingerID = finger,
                                                    .x = x / 800,
                                                    .y = y / 600}});
}

static void each_button_clicks_the_pixel_under_it(void **state)
{
    fixture *test = *state;
    add_target(test, (SDL_Rect){100, 50, 200, 100}, BIT(POINTER_CLICK));
    const Uint8 buttons[] = {SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT, SDL_BUTTON_MIDDLE};
    for (int i = 0; i < 3; i++) {
        assert_true(send_button(test, buttons[i], true, 100, 50));
        assert_true(send_button(test, buttons[i], false, 100, 50));
        gesso_event event = expect_event(test, GESSO_EVENT_POINTER_CLICK);
        assert_int_equal(event.button, i);
        assert_true(event.position.x == 100.5F && event.position.y == 549.5F);
    }
    assert_false(send_button(test, SDL_BUTTON_X1, true, 100, 50));
    assert_false(click(test, 300, 100) || click(test, 200, 150) || click(test, 99, 100) || click(test, 200, 49));
    expect_no_event(test);
}

static void a_press_keeps_its_owner_until_the_release(void **state)
{
    fixture *test = *state;
    add_target(test, (SDL_Rect){100, 50, 200, 100}, 0);
    assert_true(send_motion(test, 150, 100));
    assert_true(send_button(test, SDL_BUTTON_LEFT, true, 150, 100));
    assert_true(send_motion(test, 500, 500));
    assert_true(send_button(test, SDL_BUTTON_LEFT, false, 500, 500));

    assert_false(send_motion(test, 501, 500));
    assert_false(send_button(test, SDL_BUTTON_LEFT, true, 501, 500));
    assert_false(send_motion(test, 150, 100));
    assert_false(send_button(test, SDL_BUTTON_LEFT, false, 150, 100));
}

static void the_wheel_scrolls_what_is_under_the_mouse(void **state)
{
    fixture *test = *state;
    add_target(test, (SDL_Rect){100, 50, 200, 100}, BIT(SCROLL));
    SDL_Event wheel = {.wheel = {.type = SDL_EVENT_MOUSE_WHEEL, .windowID = SDL_GetWindowID(test->window)}};
#if GESSO_SDL_VERSION == 3
    wheel.wheel.x = 0.25F;
    wheel.wheel.y = 2;
#else
    wheel.wheel.preciseX = 0.25F;
    wheel.wheel.preciseY = 2;
#endif
    send_motion(test, 10, 10);
    assert_false(send_event(test, wheel));
    send_motion(test, 150, 100);
    assert_true(send_event(test, wheel));
    gesso_event event = expect_event(test, GESSO_EVENT_SCROLL);
    assert_true(event.delta.x == -0.25F && event.delta.y == 2);
    expect_no_event(test);
}

static void leaving_ends_a_hover_and_losing_the_focus_ends_a_press(void **state)
{
    fixture *test = *state;
    gesso_node box = add_target(test, (SDL_Rect){100, 50, 200, 100}, BIT(POINTER_EXIT));
    gesso_vec2 mouse;
    send_motion(test, 150, 100);
    assert_true(gesso_sdl_mouse(test->sdl, &mouse) && mouse.x == 150.5F && mouse.y == 499.5F);
    send_window_event(test, SDL_EVENT_WINDOW_MOUSE_LEAVE);
    expect_event(test, GESSO_EVENT_POINTER_EXIT);
    assert_false(gesso_sdl_mouse(test->sdl, &mouse));

    listen_for(test, box, BIT(POINTER_UP) | BIT(POINTER_CLICK));
    send_button(test, SDL_BUTTON_LEFT, true, 150, 100);
    send_window_event(test, SDL_EVENT_WINDOW_FOCUS_LOST);
    expect_event(test, GESSO_EVENT_POINTER_UP);
    assert_false(send_motion(test, 500, 500));
    expect_no_event(test);
}

static void a_still_mouse_stays_over_the_same_point_when_the_window_grows(void **state)
{
    fixture *test = *state;
    add_target(test, (SDL_Rect){100, 50, 200, 100}, BIT(POINTER_EXIT));
    send_motion(test, 150, 100);
    SDL_SetWindowSize(test->window, 800, 900);
    run_frame(test);
    gesso_vec2 mouse;
    assert_true(gesso_sdl_mouse(test->sdl, &mouse) && mouse.y == 799.5F);
    expect_no_event(test);
}

static void another_windows_mouse_is_ignored(void **state)
{
    fixture *test = *state;
    add_target(test, (SDL_Rect){0, 0, 800, 600}, BIT(POINTER_DOWN));
    assert_false(send_event(test, (SDL_Event){.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN,
                                                         .windowID = SDL_GetWindowID(test->window) + 1,
                                                         .button = SDL_BUTTON_LEFT}}));
    expect_no_event(test);
}

static void fingers_are_told_apart_by_device_and_id(void **state)
{
    fixture *test = *state;
    gesso_node left = add_target(test, (SDL_Rect){0, 0, 100, 100}, BIT(POINTER_CLICK));
    gesso_node right = add_target(test, (SDL_Rect){700, 500, 100, 100}, BIT(POINTER_CLICK));
    const SDL_FingerID id = (SDL_FingerID)-7;
    assert_true(send_finger(test, SDL_EVENT_FINGER_DOWN, 1, id, 50, 50));
    assert_true(send_finger(test, SDL_EVENT_FINGER_DOWN, 2, id, 750, 550));
    assert_false(send_finger(test, SDL_EVENT_FINGER_DOWN, 1, 3, 400, 300));
    assert_false(send_finger(test, SDL_EVENT_FINGER_MOTION, 1, 3, 50, 50));
    assert_true(send_finger(test, SDL_EVENT_FINGER_UP, 2, id, 750, 550));
    assert_true(send_finger(test, SDL_EVENT_FINGER_UP, 1, id, 50, 50));
    assert_false(send_finger(test, SDL_EVENT_FINGER_UP, 1, 3, 50, 50));
    assert_int_equal(expect_event(test, GESSO_EVENT_POINTER_CLICK).node.id, right.id);
    assert_int_equal(expect_event(test, GESSO_EVENT_POINTER_CLICK).node.id, left.id);
    expect_no_event(test);
}

static void sdls_copies_of_a_touch_or_a_click_are_taken_and_do_nothing(void **state)
{
    fixture *test = *state;
    add_target(test, (SDL_Rect){0, 0, 100, 100}, BIT(POINTER_DOWN) | BIT(POINTER_UP) | BIT(POINTER_ENTER));
    SDL_Event copy = {.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN,
                                 .windowID = SDL_GetWindowID(test->window),
                                 .which = SDL_TOUCH_MOUSEID,
                                 .button = SDL_BUTTON_LEFT,
                                 .x = 50,
                                 .y = 50}};
    assert_true(send_event(test, copy));
    copy.type = SDL_EVENT_MOUSE_BUTTON_UP;
    assert_true(send_event(test, copy));
    assert_true(send_finger(test, SDL_EVENT_FINGER_DOWN, SDL_MOUSE_TOUCHID, 1, 50, 50));
    assert_true(send_finger(test, SDL_EVENT_FINGER_UP, SDL_MOUSE_TOUCHID, 1, 50, 50));
    expect_no_event(test);
}

static void the_games_logical_size_does_not_move_the_pointer(void **state)
{
    fixture *test = *state;
#if GESSO_SDL_VERSION == 3
    SDL_SetRenderLogicalPresentation(test->renderer, 300, 300, SDL_LOGICAL_PRESENTATION_LETTERBOX);
#else
    SDL_RenderSetLogicalSize(test->renderer, 300, 300);
#endif
    add_target(test, (SDL_Rect){600, 400, 4, 4}, BIT(POINTER_DOWN));
    assert_true(click(test, 601, 401));
    expect_event(test, GESSO_EVENT_POINTER_DOWN);
    assert_true(send_finger(test, SDL_EVENT_FINGER_DOWN, 1, 1, 601, 401));
    expect_event(test, GESSO_EVENT_POINTER_DOWN);
}

// Every pixel round the text is the one that the renderer gives at this size, so nothing has been stretched.
static void assert_text_is_sharp(fixture *test, int width, int height)
{
    uint8_t *pixels = malloc((size_t)width * (size_t)height * 4);
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, width, height);
    target.background = gesso_rgb(0);
    assert_ok(gesso_soft_render(soft, gesso_get_draw_list(test->ui), &target));
    int inked = 0;
    for (int i = 0; i < 60 * 60; i++) {
        int x = i % 60;
        int y = i / 60;
        uint8_t want = pixels[(size_t)(y * width + x) * 4];
        assert_near(pixel_at(test, x, y) >> 16, want, 2);
        inked += want == 255;
    }
    assert_true(inked > 100);
    gesso_soft_destroy(soft);
    free(pixels);
}

// The mask is from (100, 200) to (300, 280) in points, and cuts a larger box.
static void assert_picture_and_pointer_agree(fixture *test, int width, int height)
{
    draw_over(test, 0);
    gesso_screen screen = gesso_screen_get(test->ui);
    assert_true(screen.width == width && screen.height == height);
    assert_near(screen.dpi, 96.0 * width / 800, 1e-3);
    const struct {
        int x, y;
        bool inside;
    } points[] = {{100, 200, true},  {299, 279, true},  {99, 240, false},
                  {300, 240, false}, {200, 199, false}, {200, 280, false}};
    for (size_t i = 0; i < SDL_arraysize(points); i++) {
        // Of the pixels that a point covers, the one nearest to the edge.
        int x = points[i].x % 20 ? (points[i].x + 1) * width / 800 - 1 : points[i].x * width / 800;
        int y = points[i].y % 20 ? (points[i].y + 1) * height / 600 - 1 : points[i].y * height / 600;
        // A rect mask halves the first pixel inside each of its edges.
        assert_near(pixel_at(test, x, y) >> 8, points[i].inside ? 255 / 4.0 : 0, points[i].inside);
        assert_int_equal(click(test, points[i].x, points[i].y), points[i].inside);
        if (points[i].inside) {
            expect_event(test, GESSO_EVENT_POINTER_CLICK);
        }
        expect_no_event(test);
    }
    assert_text_is_sharp(test, width, height);
}

static void a_window_moves_from_a_dense_screen_to_a_plain_one(void **state)
{
    fixture *test = *state;
    use_pixels(test, 1000, 750);
    gesso_canvas_scaler scaler = gesso_canvas_scaler_default();
    scaler.ui_scale_mode = GESSO_UI_SCALE_WITH_SCREEN_SIZE;
    assert_ok(gesso_canvas_scaler_set(test->ui, gesso_root(test->ui), &scaler));
    gesso_node mask = add_box(test, gesso_root(test->ui), (SDL_Rect){100, 200, 200, 80}, 0);
    gesso_rect_mask_2d clip = gesso_rect_mask_2d_default();
    assert_ok(gesso_rect_mask_2d_set(test->ui, mask, &clip));
    listen_for(test, add_box(test, mask, (SDL_Rect){-50, -50, 300, 180}, 0x00ff00ff), BIT(POINTER_CLICK));
    gesso_node label = gesso_node_create(test->ui, gesso_root(test->ui), "Label");
    assert_ok(gesso_node_set_size(test->ui, label, 800, 600));
    gesso_text text = gesso_text_default();
    text.text = "Hg";
    text.raycast_target = false;
    assert_ok(gesso_text_set(test->ui, label, &text));
    assert_picture_and_pointer_agree(test, 1000, 750);

    // The same window and the same glue now have a pixel for each point.
    SDL_SetRenderTarget(test->renderer, SDL_CreateTexture(test->renderer, SDL_PIXELFORMAT_ARGB8888,
                                                          SDL_TEXTUREACCESS_TARGET, 800, 600));
    assert_picture_and_pointer_agree(test, 800, 600);
    SDL_SetRenderTarget(test->renderer, NULL);
}

static void waiting_ends_with_an_event_or_a_due_frame_and_leaves_the_event(void **state)
{
    fixture *test = *state;
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
    gesso_sdl_wait(test->sdl, INFINITY);
    assert_true(SDL_HasEvent(SDL_EVENT_QUIT));
    run_frame(test);

    double start = gesso_time(test->ui);
    gesso_sdl_wait(test->sdl, 0.05F);
    run_frame(test);
    assert_true(gesso_time(test->ui) - start > 0.045);

    add_box(test, gesso_root(test->ui), (SDL_Rect){0, 0, 10, 10}, 0xffffffff);
    gesso_sdl_wait(test->sdl, INFINITY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(each_button_clicks_the_pixel_under_it),
        WINDOW_TEST(a_press_keeps_its_owner_until_the_release),
        WINDOW_TEST(the_wheel_scrolls_what_is_under_the_mouse),
        WINDOW_TEST(leaving_ends_a_hover_and_losing_the_focus_ends_a_press),
        WINDOW_TEST(a_still_mouse_stays_over_the_same_point_when_the_window_grows),
        WINDOW_TEST(another_windows_mouse_is_ignored),
        WINDOW_TEST(fingers_are_told_apart_by_device_and_id),
        WINDOW_TEST(sdls_copies_of_a_touch_or_a_click_are_taken_and_do_nothing),
        WINDOW_TEST(the_games_logical_size_does_not_move_the_pointer),
        WINDOW_TEST(a_window_moves_from_a_dense_screen_to_a_plain_one),
        WINDOW_TEST(waiting_ends_with_an_event_or_a_due_frame_and_leaves_the_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
