#include "fixture.h"

static bool send_key(fixture *test, SDL_Scancode place, SDL_Keycode key, Uint16 modifiers, bool down)
{
    SDL_Event event = {
        .key = {.type = down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, .windowID = SDL_GetWindowID(test->window)}};
    KEY_OF(event.key) = key;
    SCANCODE_OF(event.key) = place;
    MODIFIERS_OF(event.key) = modifiers;
    return send_event(test, event);
}

static bool tap_key(fixture *test, SDL_Scancode place, SDL_Keycode key)
{
    bool taken = send_key(test, place, key, 0, true);
    assert_int_equal(send_key(test, place, key, 0, false), taken);
    return taken;
}

static bool send_composition(fixture *test, const char *text, int start, int length)
{
    SDL_Event event = {.edit = {.type = SDL_EVENT_TEXT_EDITING,
                                .windowID = SDL_GetWindowID(test->window),
                                .start = start,
                                .length = length}};
#if GESSO_SDL_VERSION == 3
    event.edit.text = text;
#else
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
#endif
    return send_event(test, event);
}

static void keys_arrive_with_their_modifiers(void **state)
{
    fixture *test = *state;
    add_selected(test, BIT(KEY_DOWN));
    const struct {
        SDL_Scancode place;
        SDL_Keycode key;
        Uint16 held;
        int32_t want;
        uint32_t modifiers;
    } cases[] = {
        {SDL_SCANCODE_Q, 'a', SDL_KMOD_CTRL, 'a', GESSO_MODIFIER_CONTROL},
        {SDL_SCANCODE_C, 0x441, SDL_KMOD_GUI, 'c', GESSO_MODIFIER_SUPER}, // Cyrillic es.
        {SDL_SCANCODE_HOME, SDLK_HOME, SDL_KMOD_SHIFT | SDL_KMOD_ALT, GESSO_KEY_HOME,
         GESSO_MODIFIER_SHIFT | GESSO_MODIFIER_ALT},
        {SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, 0, GESSO_KEY_ENTER, 0},
        {SDL_SCANCODE_DELETE, SDLK_DELETE, 0, GESSO_KEY_DELETE, 0},
        {SDL_SCANCODE_F3, SDLK_F3, 0, GESSO_KEY_OTHER, 0},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        send_key(test, cases[i].place, cases[i].key, cases[i].held, true);
        gesso_event event = expect_event(test, GESSO_EVENT_KEY_DOWN);
        assert_int_equal(event.key, cases[i].want);
        assert_int_equal(event.modifiers, cases[i].modifiers);
    }
}

static void only_keys_that_the_selection_uses_are_taken(void **state)
{
    fixture *test = *state;
    assert_false(tap_key(test, SDL_SCANCODE_SPACE, SDLK_SPACE));
    add_selected(test, BIT(SUBMIT) | BIT(MOVE));
    assert_true(tap_key(test, SDL_SCANCODE_SPACE, SDLK_SPACE));
    assert_true(tap_key(test, SDL_SCANCODE_UP, SDLK_UP));
    assert_false(tap_key(test, SDL_SCANCODE_W, 'w'));
    assert_false(tap_key(test, SDL_SCANCODE_ESCAPE, SDLK_ESCAPE));
    expect_event(test, GESSO_EVENT_SUBMIT);
    assert_int_equal(expect_event(test, GESSO_EVENT_MOVE).direction, GESSO_MOVE_UP);

    gesso_event_system system = gesso_event_system_default();
    system.send_navigation_events = false;
    assert_ok(gesso_event_system_set(test->ui, gesso_root(test->ui), &system));
    run_frame(test);
    assert_false(tap_key(test, SDL_SCANCODE_SPACE, SDLK_SPACE));
}

static void a_key_held_from_before_editing_is_released_to_the_game(void **state)
{
    fixture *test = *state;
    assert_false(send_key(test, SDL_SCANCODE_W, 'w', 0, true));
    gesso_start_text_input(test->ui, add_selected(test, 0), &(gesso_rect){0});
    assert_false(send_key(test, SDL_SCANCODE_W, 'w', 0, false));
    assert_true(tap_key(test, SDL_SCANCODE_W, 'w'));
}

static void editing_turns_text_input_on_at_the_caret(void **state)
{
    fixture *test = *state;
    use_pixels(test, 1600, 1200);
    SDL_StopTextInput(test->window);
    gesso_node field = add_selected(test, 0);
    gesso_start_text_input(test->ui, field, &(gesso_rect){200, 1000, 2, 40});
    assert_true(SDL_TextInputActive(test->window));
#if GESSO_SDL_VERSION == 3
    SDL_Rect area;
    SDL_GetTextInputArea(test->window, &area, NULL);
    assert_memory_equal(&area, (&(SDL_Rect){100, 80, 1, 20}), sizeof area);
#endif
    gesso_stop_text_input(test->ui, field);
    assert_false(SDL_TextInputActive(test->window));

    // What the game has turned on stays on.
    SDL_StartTextInput(test->window);
    gesso_start_text_input(test->ui, field, &(gesso_rect){0});
    gesso_stop_text_input(test->ui, field);
    assert_true(SDL_TextInputActive(test->window));
}

static void a_composition_is_measured_in_bytes(void **state)
{
    fixture *test = *state;
    gesso_start_text_input(test->ui, add_selected(test, BIT(COMPOSITION)), &(gesso_rect){0});
    assert_true(send_composition(test, "aにほん", 2, 1));
    gesso_event event = expect_event(test, GESSO_EVENT_COMPOSITION);
    assert_string_equal(event.text, "aにほん");
    assert_true(event.text_cursor == 4 && event.text_selection == 3);
    send_composition(test, "に", -1, -1);
    event = expect_event(test, GESSO_EVENT_COMPOSITION);
    assert_true(event.text_cursor == 3 && event.text_selection == 0);
}

static void a_long_composition_arrives_whole(void **state)
{
    fixture *test = *state;
    const char *text = "きょうはとてもいいてんきですね";
    gesso_start_text_input(test->ui, add_selected(test, BIT(COMPOSITION)), &(gesso_rect){0});
#if GESSO_SDL_VERSION == 3
    assert_true(send_composition(test, text, 15, 0));
#elif SDL_VERSION_ATLEAST(2, 0, 22)
    assert_true(SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE));
    assert_true(send_event(test, (SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT,
                                                         .windowID = SDL_GetWindowID(test->window),
                                                         .text = SDL_strdup(text),
                                                         .start = 15}}));
#else
    skip();
#endif
    gesso_event event = expect_event(test, GESSO_EVENT_COMPOSITION);
    assert_string_equal(event.text, text);
    assert_int_equal(event.text_cursor, 45);
}

static void the_clipboard_is_the_systems(void **state)
{
    fixture *test = *state;
    SDL_SetClipboardText("from elsewhere");
    assert_string_equal(gesso_clipboard(test->ui), "from elsewhere");
    assert_ok(gesso_set_clipboard(test->ui, "für dich"));
    char *text = SDL_GetClipboardText();
    assert_string_equal(text, "für dich");
    SDL_free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(keys_arrive_with_their_modifiers),
        WINDOW_TEST(only_keys_that_the_selection_uses_are_taken),
        WINDOW_TEST(a_key_held_from_before_editing_is_released_to_the_game),
        WINDOW_TEST(editing_turns_text_input_on_at_the_caret),
        WINDOW_TEST(a_composition_is_measured_in_bytes),
        WINDOW_TEST(a_long_composition_arrives_whole),
        WINDOW_TEST(the_clipboard_is_the_systems),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
