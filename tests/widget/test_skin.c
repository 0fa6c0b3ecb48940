// Widgets made by one call.
#include "input/drive.h"

#include <stdlib.h>

static const char *const TEXTS[] = {"Low", "High"};

static void click_on(gesso_context *ui, const char *path)
{
    gesso_vec2 corners[4];
    assert_ok(gesso_settle(ui));
    assert_true(gesso_node_corners(ui, gesso_find(ui, path), corners));
    click_at(ui, (corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2);
    run_frames(ui, 12);
}

static gesso_value get(gesso_context *ui, const char *path, const char *key)
{
    gesso_value value;
    assert_ok(gesso_get(ui, gesso_find(ui, path), key, &value));
    return value;
}

// False if one could not be made.
static bool add_one_of_each(gesso_context *ui)
{
    gesso_node panel = gesso_panel_create(ui, gesso_root(ui));
    return panel.id && gesso_label_create(ui, panel, "Title").id && gesso_button_create(ui, panel, "Play").id &&
           gesso_toggle_create(ui, panel, "Sound", false).id && gesso_radio_group_create(ui, panel, TEXTS, 2, 0).id &&
           gesso_slider_create(ui, panel, 0, 10, 1).id && gesso_scrollbar_create(ui, panel, GESSO_LEFT_TO_RIGHT).id &&
           gesso_dropdown_create(ui, panel, TEXTS, 2, 0).id && gesso_input_field_create(ui, panel, "Name").id;
}

static void each_widget_works_as_made(void **state)
{
    gesso_context *ui = *state;
    assert_true(add_one_of_each(ui));
    click_on(ui, "Panel/Play");
    assert_events(ui, GESSO_EVENT_BIT(GESSO_EVENT_CLICK), "click:Play ");
    click_on(ui, "Panel/Sound");
    assert_true(get(ui, "Panel/Sound", "toggle.is_on").integer);
    click_on(ui, "Panel/Radio Group/High");
    assert_false(get(ui, "Panel/Radio Group/Low", "toggle.is_on").integer);
    click_on(ui, "Panel/Slider");
    assert_near(get(ui, "Panel/Slider", "slider.value").numbers[0], 5, 0.001);
    click_on(ui, "Panel/Scrollbar");
    assert_near(get(ui, "Panel/Scrollbar", "scrollbar.value").numbers[0], 0.5, 0.001);
    click_on(ui, "Panel/Dropdown");
    click_on(ui, "Panel/Dropdown/Dropdown List/Scroll/Viewport/Content/Item 1: High");
    assert_string_equal(get(ui, "Panel/Dropdown/Option/Label", "text.text").text, "High");
    click_on(ui, "Panel/Name");
    assert_ok(gesso_input_text(ui, "Wren"));
    run_frames(ui, 1);
    assert_string_equal(get(ui, "Panel/Name/Text Area/Text", "text.text").text, "Wren");
}

static void a_scroll_rect_stacks_its_rows_and_shows_a_bar_when_it_must(void **state)
{
    gesso_context *ui = *state;
    gesso_node list = gesso_scroll_rect_create(ui, gesso_root(ui));
    for (int rows = 1; rows <= 6; rows++) {
        assert_true(gesso_button_create(ui, gesso_skin_content(ui, list), "Row").id);
        run_frames(ui, 1);
        assert_near(gesso_node_rect(ui, gesso_skin_content(ui, list)).height, 48 * rows + 4, 0);
        assert_int_equal(gesso_node_active(ui, gesso_node_find(ui, list, "Scrollbar")), rows >= 5);
    }
}

static void focus_shows_a_ring_and_a_disabled_control_is_dimmed(void **state)
{
    gesso_context *ui = *state;
    gesso_node button = gesso_button_create(ui, gesso_root(ui), "Play");
    assert_ok(gesso_select(ui, button));
    assert_true(get(ui, "Play/Focus", "active").integer);
    assert_ok(gesso_set_interactable(ui, button, false));
    assert_false(get(ui, "Play/Focus", "active").integer);
    assert_near(get(ui, "Play", "canvas_group.alpha").numbers[0], 0.4, 1e-6);
    assert_ok(gesso_set_interactable(ui, gesso_node_clone(ui, button, gesso_root(ui)), true));
    run_frames(ui, 1);
    assert_near(get(ui, "Play[1]", "canvas_group.alpha").numbers[0], 1, 0);
}

static void the_nearest_theme_gives_colours_and_sizes(void **state)
{
    gesso_context *ui = *state;
    gesso_theme theme = gesso_theme_default();
    theme.control_color = gesso_rgb(0xFF0000);
    theme.font_size = 36;
    assert_ok(gesso_theme_set(ui, gesso_root(ui), &theme));
    gesso_node button = gesso_button_create(ui, gesso_panel_create(ui, gesso_root(ui)), "Play");
    run_frames(ui, 1);
    assert_near(get(ui, "Panel/Play", "image.color").numbers[0], 1, 0);
    assert_near(gesso_node_rect(ui, button).height, 80, 0);
}

static void a_button_lower_than_its_text_still_shows_it(void **state)
{
    gesso_context *ui = *state;
    assert_ok(gesso_node_set_size(ui, gesso_button_create(ui, gesso_root(ui), "Play"), 120, 16));
    run_frames(ui, 1);
    gesso_text_info info;
    assert_ok(gesso_text_get_info(ui, gesso_find(ui, "Play/Label"), &info));
    assert_false(info.is_cut);
}

static void use_the_dropdown_and_the_field(gesso_context *ui)
{
    gesso_dropdown_open(ui, gesso_find(ui, "Panel/Dropdown"));
    gesso_input_submit(ui);
    gesso_update(ui, 0.2F);
    gesso_input_field_activate(ui, gesso_find(ui, "Panel/Name"));
    gesso_input_composition(ui, "a", 1, 0);
    gesso_input_text(ui, "ab");
    for (const char *key = "acvz"; *key; key++) {
        gesso_input_key(ui, *key, GESSO_MODIFIER_CONTROL, true);
    }
    gesso_update(ui, 0.2F);
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    for (int failing = 0, left = -1; left <= 0; failing++) {
        gesso_config config = gesso_config_default();
        config.allocator = (gesso_allocator){fail_in_turn, &left};
        gesso_context *ui = gesso_create(&config);
        assert_ok(gesso_resize(ui, 1, 1)); // Drawing has its own tests, and would take most of the time.
        left = failing + 1;
        if (add_one_of_each(ui)) {
            use_the_dropdown_and_the_field(ui);
        } else {
            assert_true(left <= 0);
        }
        int was_left = left;
        left = -1;
        assert_true(gesso_update(ui, 0) == GESSO_OK || gesso_update(ui, 0) == GESSO_OK);
        gesso_destroy(ui);
        left = was_left;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(each_widget_works_as_made),
        UI_TEST(a_scroll_rect_stacks_its_rows_and_shows_a_bar_when_it_must),
        UI_TEST(focus_shows_a_ring_and_a_disabled_control_is_dimmed),
        UI_TEST(the_nearest_theme_gives_colours_and_sizes),
        UI_TEST(a_button_lower_than_its_text_still_shows_it),
        UI_TEST(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
