// The gamepads here are SDL's virtual ones.
#include "fixture.h"

#ifdef SHOWCASE_FOLDER
#include "game.h"
#endif

#include <math.h>

#if GESSO_SDL_VERSION == 2
#define SDL_SetJoystickVirtualAxis SDL_JoystickSetVirtualAxis
#define SDL_SetJoystickVirtualButton SDL_JoystickSetVirtualButton
#endif

enum { AXES = 6, BUTTONS = 15 };

static SDL_Joystick *plug_in(fixture *test)
{
#if GESSO_SDL_VERSION == 3
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.naxes = AXES;
    description.nbuttons = BUTTONS;
    SDL_Joystick *joystick = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
#else
    SDL_Joystick *joystick =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, AXES, BUTTONS, 0));
#endif
    assert_non_null(joystick);
    run_frame(test);
    return joystick;
}

static void unplug_last(fixture *test, SDL_Joystick *joystick)
{
#if GESSO_SDL_VERSION == 3
    assert_true(SDL_DetachVirtualJoystick(SDL_GetJoystickID(joystick)));
    SDL_CloseJoystick(joystick);
#else
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    SDL_JoystickClose(joystick);
#endif
    run_frame(test);
}

// Lets the pause between two moves go by, at once.
static void pass_time(fixture *test, float seconds)
{
    assert_ok(gesso_update(test->ui, seconds));
}

static bool tap(fixture *test, SDL_Joystick *joystick, int button)
{
    pass_time(test, 0.2F);
    SDL_SetJoystickVirtualButton(joystick, button, true);
    int taken = run_frame(test);
    SDL_SetJoystickVirtualButton(joystick, button, false);
    assert_int_equal(run_frame(test), taken);
    return taken > 0;
}

static bool push(fixture *test, SDL_Joystick *joystick, int axis, Sint16 value)
{
    SDL_SetJoystickVirtualAxis(joystick, axis, value);
    return run_frame(test) > 0;
}

static void buttons_move_submit_and_cancel(void **state)
{
    fixture *test = *state;
    SDL_Joystick *joystick = plug_in(test);
    assert_false(tap(test, joystick, SDL_GAMEPAD_BUTTON_SOUTH));
    add_selected(test, BIT(MOVE) | BIT(SUBMIT) | BIT(CANCEL));
    const int pad[] = {SDL_GAMEPAD_BUTTON_DPAD_LEFT, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, SDL_GAMEPAD_BUTTON_DPAD_UP,
                       SDL_GAMEPAD_BUTTON_DPAD_DOWN};
    for (int direction = GESSO_MOVE_LEFT; direction <= GESSO_MOVE_DOWN; direction++) {
        assert_true(tap(test, joystick, pad[direction]));
        assert_int_equal(expect_event(test, GESSO_EVENT_MOVE).direction, direction);
    }
    assert_true(tap(test, joystick, SDL_GAMEPAD_BUTTON_SOUTH));
    expect_event(test, GESSO_EVENT_SUBMIT);
    assert_true(tap(test, joystick, SDL_GAMEPAD_BUTTON_EAST));
    expect_event(test, GESSO_EVENT_CANCEL);
    assert_false(tap(test, joystick, SDL_GAMEPAD_BUTTON_EAST + 1));
    expect_no_event(test);
    unplug_last(test, joystick);
}

static void a_held_stick_repeats_until_it_is_unplugged(void **state)
{
    fixture *test = *state;
    add_selected(test, BIT(MOVE));
    SDL_Joystick *joystick = plug_in(test);
    assert_false(push(test, joystick, SDL_GAMEPAD_AXIS_LEFTY, 3000));
    expect_no_event(test);
    assert_true(push(test, joystick, SDL_GAMEPAD_AXIS_LEFTY, -32768));
    assert_int_equal(expect_event(test, GESSO_EVENT_MOVE).direction, GESSO_MOVE_UP);
    pass_time(test, 0.6F);
    expect_event(test, GESSO_EVENT_MOVE);
    unplug_last(test, joystick);
    assert_true(isinf(gesso_seconds_until_update(test->ui)));
}

static void a_gamepad_at_rest_does_not_hide_another(void **state)
{
    fixture *test = *state;
    add_selected(test, BIT(MOVE));
    SDL_Joystick *first = plug_in(test);
    SDL_Joystick *second = plug_in(test);
    push(test, second, SDL_GAMEPAD_AXIS_LEFTX, 32767);
    expect_event(test, GESSO_EVENT_MOVE);
    push(test, first, SDL_GAMEPAD_AXIS_LEFTX, -3000);
    pass_time(test, 0.6F);
    assert_int_equal(expect_event(test, GESSO_EVENT_MOVE).direction, GESSO_MOVE_RIGHT);
    unplug_last(test, second);
    unplug_last(test, first);
}

static void a_gamepad_that_was_there_first_is_found(void **state)
{
    fixture *test = *state;
    SDL_Joystick *joystick = plug_in(test);
    SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    use_pixels(test, 800, 600);
    add_selected(test, BIT(SUBMIT));
    assert_true(tap(test, joystick, SDL_GAMEPAD_BUTTON_SOUTH));
    expect_event(test, GESSO_EVENT_SUBMIT);
    unplug_last(test, joystick);
}

#ifdef SHOWCASE_FOLDER
static void a_gamepad_alone_moves_an_item_in_the_showcase(void **state)
{
    enum { A = SDL_GAMEPAD_BUTTON_SOUTH, B = SDL_GAMEPAD_BUTTON_EAST };
    enum { DOWN = SDL_GAMEPAD_BUTTON_DPAD_DOWN, RIGHT = SDL_GAMEPAD_BUTTON_DPAD_RIGHT };
    static game_state game;
    open_game(&game);
    fixture *test = *state;
    gesso_sdl_destroy(test->sdl);
    gesso_destroy(test->ui);
    test->ui = game.ui;
    test->sdl = gesso_sdl_create(test->ui, test->window, test->renderer, NULL);
    SDL_Joystick *joystick = plug_in(test);

    // Into the inventory, and with the sword past the other gear to the satchel's fourth row.
    static const int buttons[] = {DOWN, A, A, RIGHT, RIGHT, RIGHT, RIGHT, A, B};
    for (size_t i = 0; i < sizeof buttons / sizeof buttons[0]; i++) {
        assert_true(tap(test, joystick, buttons[i]));
    }
    assert_true(gesso_find(test->ui, "Game/Inventory/Body/Bag/Slots/Slot[18]/Holder/sword").id);
    assert_true(gesso_node_active(test->ui, gesso_find(test->ui, "Game/Menu")));
    unplug_last(test, joystick);
    forget_system_fonts();
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(buttons_move_submit_and_cancel),
        WINDOW_TEST(a_held_stick_repeats_until_it_is_unplugged),
        WINDOW_TEST(a_gamepad_at_rest_does_not_hide_another),
        WINDOW_TEST(a_gamepad_that_was_there_first_is_found),
#ifdef SHOWCASE_FOLDER
        WINDOW_TEST(a_gamepad_alone_moves_an_item_in_the_showcase),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
