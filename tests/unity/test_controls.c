// Unity's controls, with what they drive and the calls saved in them.
#include "project.h"

#define TOGGLE "9085046f02f69544eb97fd06b6048fe2"
#define BUTTON "4e29b1a8efbd4b44bb3f3716e73f07ff"
#define CALL(method, mode, argument, state)                                                         \
    "      - m_Target: {fileID: 20}\n        m_MethodName: " method "\n        m_Mode: " #mode "\n" \
    "        m_Arguments: {m_BoolArgument: " #argument "}\n        m_CallState: " #state "\n"
#define EVENT(name) "  " name ":\n    m_PersistentCalls:\n      m_Calls:\n"

static void start_control(project *game, const char *guid, const char *fields)
{
    start_file(game, "Control.prefab", NULL);
    add_rect(game, 10, "Control", 0, 1, "");
    add_script(game, guid, 12, 10, fields);
    add_rect(game, 20, "Part", 11, 1, "");
    add_script(game, IMAGE, 22, 20, "");
    load(game, "Control.prefab");
}

static void submit(project *game)
{
    assert_ok(gesso_select(game->ui, find(game, "Control")));
    assert_ok(gesso_input_submit(game->ui));
    assert_ok(gesso_update(game->ui, 0));
}

static void a_control_that_is_not_interactable_loads_tinted(void **state)
{
    start_control(
        *state, BUTTON,
        "  m_Interactable: 0\n  m_TargetGraphic: {fileID: 22}\n  m_Colors:\n"
        "    m_HighlightedColor: {r: 0.5, g: 0, b: 0, a: 1}\n    m_DisabledColor: {r: 0.25, g: 0, b: 0, a: 1}\n");
    assert_near(get(*state, "Control/Part", "canvas_renderer.color").numbers[0], 0.25, 0);
    assert_near(get(*state, "Control", "button.colors.selected_color").numbers[0], 0.5, 0);
}

static void a_button_makes_its_saved_set_active_calls_only(void **state)
{
    start_control(*state, BUTTON,
                  EVENT("m_OnClick") CALL("SetActive", 6, 0, 2) CALL("SetActive", 6, 1, 0)
                      CALL("SendMessage", 6, 1, 2));
    submit(*state);
    assert_false(get(*state, "Control/Part", "active").integer);
    assert_int_equal(noticed(*state, "saved call left out", "SendMessage"), 1);
    assert_int_equal(noticed(*state, "saved call left out", "SetActive"), 0);
}

static void a_toggle_passes_its_value_to_set_active(void **state)
{
    start_control(*state, TOGGLE,
                  "  m_IsOn: 0\n  graphic: {fileID: 22}\n" EVENT("onValueChanged") CALL("SetActive", 0, 0, 2));
    assert_near(get(*state, "Control/Part", "canvas_renderer.color").numbers[3], 0, 0);
    for (int on = 1; on >= 0; on--) {
        submit(*state);
        assert_int_equal(get(*state, "Control/Part", "active").integer, on);
    }
}

static void a_canvas_without_a_raycaster_is_not_hit(void **state)
{
    project *game = *state;
    start_file(game, "Canvas.prefab", NULL);
    add_rect(game, 10, "Canvas", 0, 2, "");
    add_component(game, 223, 12, 10, "");
    add_script(game, IMAGE, 13, 10, "");
    load(game, "Canvas.prefab");
    assert_int_equal(gesso_hit_test(game->ui, 400, 300).id, 0);
    assert_ok(gesso_component_remove(game->ui, find(game, "Canvas"), gesso_graphic_raycaster_type(), 0));
    assert_int_equal(gesso_hit_test(game->ui, 400, 300).id, find(game, "Canvas").id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PROJECT_TEST(a_control_that_is_not_interactable_loads_tinted),
        PROJECT_TEST(a_button_makes_its_saved_set_active_calls_only),
        PROJECT_TEST(a_toggle_passes_its_value_to_set_active),
        PROJECT_TEST(a_canvas_without_a_raycaster_is_not_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
