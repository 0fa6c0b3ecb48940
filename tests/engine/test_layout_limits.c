// Maximum sizes and safe areas.
#include "build.h"

#include <math.h>

// A row 600 by 100 in the screen's corner, whose members all expand.
static gesso_node add_row(gesso_context *ui, int32_t alignment)
{
    gesso_node row = add_node(ui, gesso_root(ui), 0, 0, 600, 100);
    set_number(ui, row, "horizontal_layout_group.child_alignment", (float)alignment);
    return row;
}

static gesso_node add_limited(gesso_context *ui, gesso_node row, float preferred, float max)
{
    gesso_node member = add_element(ui, row, preferred, 10);
    set_number(ui, member, "layout_element.max_width", max);
    return member;
}

static void room_that_one_member_cannot_take_goes_to_the_others(void **state)
{
    gesso_context *ui = *state;
    gesso_node row = add_row(ui, GESSO_ALIGN_UPPER_LEFT);
    // An even share is 200. Stopping the first makes it 275, which stops the second.
    gesso_node first = add_limited(ui, row, 0, 50);
    gesso_node second = add_limited(ui, row, 0, 220);
    gesso_node third = add_limited(ui, row, 0, -1);
    frame(ui);
    assert_on_screen(ui, first, 0, 0, 50, 100);
    assert_on_screen(ui, second, 50, 0, 270, 100);
    assert_on_screen(ui, third, 270, 0, 600, 100);
    set_number(ui, second, "layout_element.max_width", 400);
    frame(ui);
    assert_on_screen(ui, third, 325, 0, 600, 100);
}

static void alignment_places_the_room_that_none_can_take(void **state)
{
    gesso_context *ui = *state;
    gesso_node row = add_row(ui, GESSO_ALIGN_MIDDLE_CENTER);
    set_number(ui, row, "horizontal_layout_group.spacing", 20);
    gesso_node first = add_limited(ui, row, 30, 100);
    gesso_node second = add_limited(ui, row, 500, 200);
    set_number(ui, second, "layout_element.max_height", 40);
    frame(ui);
    assert_on_screen(ui, first, 140, 0, 240, 100);
    assert_on_screen(ui, second, 260, 30, 460, 70);
}

static void a_fitter_stops_at_the_maximum_unless_the_minimum_is_larger(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_limited(ui, gesso_root(ui), 500, 120);
    set_number(ui, node, "content_size_fitter.horizontal_fit", GESSO_FIT_PREFERRED_SIZE);
    frame(ui);
    assert_near(gesso_node_rect(ui, node).width, 120, 0);
    set_number(ui, node, "layout_element.min_width", 150);
    frame(ui);
    assert_near(gesso_node_rect(ui, node).width, 150, 0);
}

static void a_grid_aligns_a_limited_member_in_its_cell(void **state)
{
    gesso_context *ui = *state;
    gesso_node grid = add_node(ui, gesso_root(ui), 0, 0, 200, 100);
    set_number(ui, grid, "grid_layout_group.child_alignment", GESSO_ALIGN_LOWER_CENTER);
    gesso_node first = add_limited(ui, grid, 0, 40);
    gesso_node second = add_limited(ui, grid, 0, 500);
    frame(ui);
    assert_on_screen(ui, first, 30, 0, 70, 100);
    assert_on_screen(ui, second, 100, 0, 200, 100);
    set_number(ui, first, "layout_element.max_width", -1);
    set_number(ui, second, "layout_element.max_height", 30);
    frame(ui);
    assert_on_screen(ui, first, 0, 0, 100, 100);
    assert_on_screen(ui, second, 100, 0, 200, 30);
}

static void an_aspect_fitter_stops_at_either_maximum(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_limited(ui, gesso_root(ui), 0, 400);
    set_number(ui, node, "aspect_ratio_fitter.aspect_mode", GESSO_ASPECT_FIT_IN_PARENT);
    set_number(ui, node, "aspect_ratio_fitter.aspect_ratio", 2);
    frame(ui);
    assert_on_screen(ui, node, 200, 200, 600, 400);
    set_number(ui, node, "layout_element.max_height", 100);
    frame(ui);
    assert_on_screen(ui, node, 300, 250, 500, 350);
    set_number(ui, node, "aspect_ratio_fitter.aspect_mode", GESSO_ASPECT_WIDTH_CONTROLS_HEIGHT);
    set_number(ui, node, "layout_element.max_height", 60);
    frame(ui);
    assert_on_screen(ui, node, 300, 270, 500, 330);
}

#ifdef GESSO_TEXT
static void text_wraps_at_its_maximum_width(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_node(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_text text = gesso_text_default();
    text.text = "word word";
    assert_ok(gesso_text_set(ui, node, &text));
    set_number(ui, node, "content_size_fitter.horizontal_fit", GESSO_FIT_PREFERRED_SIZE);
    set_number(ui, node, "content_size_fitter.vertical_fit", GESSO_FIT_PREFERRED_SIZE);
    frame(ui);
    gesso_rect line = gesso_node_rect(ui, node);
    set_number(ui, node, "layout_element.max_width", line.width - 10);
    frame(ui);
    assert_near(gesso_node_rect(ui, node).width, line.width - 10, 0);
    assert_near(gesso_node_rect(ui, node).height / line.height, 2, 0.05);
}
#endif

static gesso_result set_insets(gesso_context *ui, gesso_edges insets)
{
    gesso_screen screen = gesso_screen_get(ui);
    screen.safe_area = insets;
    return gesso_screen_set(ui, &screen);
}

static gesso_node add_safe_area(gesso_context *ui, gesso_node parent)
{
    gesso_node node = add_node(ui, parent, 3, 4, 5, 6);
    add_default(ui, node, gesso_safe_area_type());
    assert_ok(set_insets(ui, (gesso_edges){10, 20, 30, 40}));
    return node;
}

static void a_safe_area_is_in_pixels_at_any_scale_and_is_taken_off_once(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, gesso_root(ui), "canvas_scaler.scale_factor", 1.7F);
    gesso_node outer = add_safe_area(ui, gesso_root(ui));
    gesso_node inner = add_safe_area(ui, outer);
    set_number(ui, outer, "safe_area.top", 0);
    frame(ui);
    assert_on_screen(ui, outer, 10, 20, 770, 600);
    assert_on_screen(ui, inner, 10, 20, 770, 560);
    assert_ok(set_insets(ui, (gesso_edges){0, 0, 0, 5}));
    frame(ui);
    assert_on_screen(ui, inner, 0, 0, 800, 595);
    assert_true(isinf(gesso_seconds_until_update(ui)));
}

static void a_safe_area_follows_a_parent_that_moves(void **state)
{
    gesso_context *ui = *state;
    gesso_node panel = add_node(ui, gesso_root(ui), 4, 100, 200, 100);
    assert_ok(gesso_node_set_pivot(ui, panel, 0, 0));
    assert_ok(gesso_node_set_position(ui, panel, 4, 100));
    gesso_node safe = add_safe_area(ui, panel);
    frame(ui);
    assert_on_screen(ui, safe, 10, 100, 204, 200);
    assert_ok(gesso_node_set_position(ui, panel, -150, 100));
    frame(ui);
    assert_on_screen(ui, safe, -140, 100, 50, 200);
}

static void a_safe_area_is_right_in_a_turned_parent_and_in_a_placed_one(void **state)
{
    gesso_context *ui = *state;
    gesso_node turned = gesso_node_create(ui, gesso_root(ui), NULL);
    assert_ok(gesso_node_set_size(ui, turned, 300, 400));
    assert_ok(gesso_node_set_scale(ui, turned, 2, 2));
    assert_ok(gesso_node_set_rotation(ui, turned, 90));
    gesso_node in_turned = add_safe_area(ui, turned);
    gesso_node row = add_row(ui, GESSO_ALIGN_UPPER_LEFT);
    gesso_node in_left = add_safe_area(ui, add_element(ui, row, 0, 0));
    gesso_node in_right = add_safe_area(ui, add_element(ui, row, 0, 0));
    gesso_node in_row = add_safe_area(ui, row);
    frame(ui);
    assert_on_screen(ui, in_turned, 770, 20, 10, 560);
    assert_on_screen(ui, in_left, 10, 20, 300, 100);
    assert_on_screen(ui, in_right, 300, 20, 600, 100);
    assert_on_screen(ui, in_row, 10, 20, 600, 100);
}

static void a_fitter_sizes_a_node_within_its_safe_area(void **state)
{
    gesso_context *ui = *state;
    gesso_node bar = add_safe_area(ui, gesso_root(ui));
    assert_ok(gesso_node_set_pivot(ui, bar, 0.5F, 0));
    set_number(ui, bar, "layout_element.preferred_height", 50);
    set_number(ui, bar, "content_size_fitter.vertical_fit", GESSO_FIT_PREFERRED_SIZE);
    gesso_node square = add_safe_area(ui, gesso_root(ui));
    assert_ok(gesso_node_set_pivot(ui, square, 0.5F, 0.5F));
    set_number(ui, square, "aspect_ratio_fitter.aspect_mode", GESSO_ASPECT_FIT_IN_PARENT);
    frame(ui);
    assert_on_screen(ui, bar, 10, 20, 770, 70);
    assert_on_screen(ui, square, 120, 20, 660, 560);
    assert_ok(gesso_resize(ui, 440, 860));
    frame(ui);
    assert_on_screen(ui, bar, 10, 20, 410, 70);
    assert_on_screen(ui, square, 10, 220, 410, 620);
    assert_true(isinf(gesso_seconds_until_update(ui)));
    set_number(ui, square, "safe_area.enabled", 0);
    frame(ui);
    assert_on_screen(ui, square, 0, 210, 440, 650);
}

static void bad_insets_are_refused(void **state)
{
    assert_int_equal(set_insets(*state, (gesso_edges){-1, 0, 0, 0}), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(set_insets(*state, (gesso_edges){0, 0, INFINITY, 0}), GESSO_ERROR_BAD_ARGUMENT);
}

static void turn_screen(gesso_context *ui, bool upright)
{
    assert_ok(gesso_resize(ui, upright ? 600 : 800, upright ? 800 : 600));
    frame(ui);
}

static void a_node_and_its_clone_have_one_place_in_portrait_and_their_own_otherwise(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 0, 0, 100, 50);
    gesso_node_set_pivot(ui, node, 0, 0);
    gesso_node_set_position(ui, node, 10, 20);
    gesso_portrait portrait = gesso_portrait_default();
    portrait.place.size_delta = (gesso_vec2){30, 40};
    assert_ok(gesso_portrait_set(ui, node, &portrait));
    turn_screen(ui, false);
    assert_on_screen(ui, node, 10, 20, 110, 70);
    turn_screen(ui, true);
    assert_on_screen(ui, node, 10, 20, 40, 60);
    gesso_node clone = gesso_node_clone(ui, node, gesso_root(ui));
    assert_ok(
        gesso_set(ui, node, "portrait.size_delta", &(gesso_value){.type = GESSO_PROPERTY_VEC2, .numbers = {5, 5}}));
    frame(ui);
    assert_on_screen(ui, node, 10, 20, 15, 25);
    turn_screen(ui, false);
    assert_on_screen(ui, node, 10, 20, 110, 70);
    assert_on_screen(ui, clone, 10, 20, 110, 70);
}

static void portrait_hides_and_shows_again_only_what_was_active(void **state)
{
    gesso_context *ui = *state;
    gesso_node nodes[2];
    for (int i = 0; i < 2; i++) {
        nodes[i] = add_image(ui, gesso_root(ui), 0, 0, 100, 50);
        set_number(ui, nodes[i], "portrait.hidden", 1);
        gesso_node_set_active(ui, nodes[i], i == 0);
    }
    turn_screen(ui, true);
    assert_null(item_of(ui, nodes[0]));
    turn_screen(ui, false);
    assert_non_null(item_of(ui, nodes[0]));
    assert_false(gesso_node_active(ui, nodes[1]));
}

static void portrait_gives_a_scaler_another_reference(void **state)
{
    gesso_context *ui = *state;
    set_number(ui, gesso_root(ui), "canvas_scaler.ui_scale_mode", GESSO_UI_SCALE_WITH_SCREEN_SIZE);
    gesso_portrait portrait = gesso_portrait_default();
    portrait.place.reference_resolution = (gesso_vec2){300, 400};
    assert_ok(gesso_portrait_set(ui, gesso_root(ui), &portrait));
    turn_screen(ui, true);
    assert_near(gesso_node_scale_factor(ui, gesso_root(ui)), 2, 1e-5);
    turn_screen(ui, false);
    assert_near(gesso_node_scale_factor(ui, gesso_root(ui)), 1, 1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(room_that_one_member_cannot_take_goes_to_the_others),
        UI_TEST(alignment_places_the_room_that_none_can_take),
        UI_TEST(a_fitter_stops_at_the_maximum_unless_the_minimum_is_larger),
        UI_TEST(a_grid_aligns_a_limited_member_in_its_cell),
        UI_TEST(an_aspect_fitter_stops_at_either_maximum),
#ifdef GESSO_TEXT
        UI_TEST(text_wraps_at_its_maximum_width),
#endif
        UI_TEST(a_safe_area_is_in_pixels_at_any_scale_and_is_taken_off_once),
        UI_TEST(a_safe_area_follows_a_parent_that_moves),
        UI_TEST(a_safe_area_is_right_in_a_turned_parent_and_in_a_placed_one),
        UI_TEST(a_fitter_sizes_a_node_within_its_safe_area),
        UI_TEST(bad_insets_are_refused),
        UI_TEST(a_node_and_its_clone_have_one_place_in_portrait_and_their_own_otherwise),
        UI_TEST(portrait_hides_and_shows_again_only_what_was_active),
        UI_TEST(portrait_gives_a_scaler_another_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
