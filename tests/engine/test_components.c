#include <math.h>
#include <string.h>

#include "build.h"

static void struct_from_zero_is_refused_with_the_fix(void **state)
{
    gesso_context *ui = *state;
    gesso_image zeroed = {0};
    assert_int_equal(gesso_image_set(ui, gesso_root(ui), &zeroed), GESSO_ERROR_BAD_ARGUMENT);
    assert_non_null(strstr(gesso_error(ui), "gesso_image_default()"));
    assert_int_equal(gesso_image_get(ui, gesso_root(ui), &zeroed), GESSO_ERROR_NOT_FOUND);
    assert_true(zeroed.fill_amount == 1 && zeroed.enabled);
}

static void numbers_are_clamped_and_enums_checked(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_image image = gesso_image_default();
    image.fill_amount = -3;
    assert_ok(gesso_image_set(ui, node, &image));
    image.fill_amount = 0.5F;
    image.type = 4;
    assert_int_equal(gesso_image_set(ui, node, &image), GESSO_ERROR_BAD_ARGUMENT);
    assert_ok(gesso_image_get(ui, node, &image));
    assert_true(image.fill_amount == 0 && image.type == GESSO_IMAGE_SIMPLE);
}

static void equal_values_leave_nothing_to_do(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 1, 2, 10, 10);
    frame(ui);
    set_number(ui, node, "image.fill_amount", 7); // Clamped to the 1 that it has.
    gesso_node_set_position(ui, node, 1, 2);
    gesso_node_set_size(ui, node, 10, 10);
    gesso_node_set_active(ui, node, true);
    gesso_resize(ui, 800, 600);
    assert_true(gesso_seconds_until_update(ui) > 1e30F);
}

static void node_has_one_graphic_and_one_group(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_raw_image raw = gesso_raw_image_default();
    assert_int_equal(gesso_raw_image_set(ui, node, &raw), GESSO_ERROR_BAD_ARGUMENT);
    assert_ok(gesso_component_remove(ui, node, gesso_image_type(), 0));
    assert_ok(gesso_raw_image_set(ui, node, &raw));

    gesso_grid_layout_group grid = gesso_grid_layout_group_default();
    add_default(ui, node, gesso_vertical_layout_group_type());
    assert_int_equal(gesso_grid_layout_group_set(ui, node, &grid), GESSO_ERROR_BAD_ARGUMENT);
}

static void keys_reach_nested_fields_and_repeated_effects(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    set_number(ui, node, "grid_layout_group.padding.top", 12);
    set_number(ui, node, "shadow.effect_distance", 3);
    set_number(ui, node, "shadow[1].effect_distance", 9000);
    gesso_grid_layout_group grid;
    gesso_shadow second;
    gesso_value value;
    assert_ok(gesso_grid_layout_group_get(ui, node, &grid));
    assert_ok(gesso_component_get(ui, node, gesso_shadow_type(), 1, &second));
    assert_ok(gesso_get(ui, node, "shadow.effect_distance", &value));
    assert_true(grid.padding.top == 12 && second.effect_distance.x == 600 && value.numbers[1] == 3);

    assert_int_equal(gesso_set(ui, node, "shadow[3].effect_distance", &value), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(gesso_set(ui, node, "image.color", &value), GESSO_ERROR_BAD_ARGUMENT);
    assert_null(gesso_property_find(ui, "image.colour"));
    assert_non_null(strstr(gesso_error(ui), "'color'"));
}

static void changing_the_fill_method_by_name_resets_the_origin(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_image image;
    set_number(ui, node, "image.fill_origin", 2);
    set_number(ui, node, "image.fill_method", GESSO_FILL_RADIAL360);
    assert_ok(gesso_image_get(ui, node, &image));
    assert_int_equal(image.fill_origin, 2);
    set_number(ui, node, "image.fill_method", GESSO_FILL_RADIAL90);
    assert_ok(gesso_image_get(ui, node, &image));
    assert_int_equal(image.fill_origin, 0);
}

// A component of a user's: a group that steps its members down a stair, and a graphic of one triangle.
typedef struct stair {
    uint32_t marker;
    float step;
    const char *label;
} stair;

typedef struct stair_log {
    int changes, releases;
    gesso_result meddling;
} stair_log;

static void arrange_stair(const gesso_call *call, const gesso_layout_input *input)
{
    for (uint32_t i = 0; i < input->member_count; i++) {
        input->members[i].position = (float)i * ((const stair *)call->component)->step;
        input->members[i].size = input->members[i].offer.preferred;
    }
    ((stair_log *)call->user)->meddling = gesso_node_destroy(call->ui, call->node);
}

static void build_far_triangle(const gesso_call *call, const gesso_mesh_input *input, gesso_mesh *mesh)
{
    (void)call;
    const gesso_vertex corners[] = {
        {1000, 0, .color = input->color}, {1000, 50, .color = input->color}, {1050, 0, .color = input->color}};
    gesso_mesh_add(mesh, corners, 3, (const uint32_t[]){0, 1, 2}, 3);
}

static void note_change(const gesso_call *call, uint32_t dirtied)
{
    (void)dirtied;
    ((stair_log *)call->user)->changes = ++*(int *)call->state;
}

static void note_release(const gesso_call *call)
{
    ((stair_log *)call->user)->releases++;
}

static const stair STAIR_DEFAULTS = {1, 10, "stair"};
static const gesso_property STAIR_PROPERTIES[] = {
    {"step", GESSO_PROPERTY_FLOAT, offsetof(stair, step), .dirties = GESSO_DIRTY_LAYOUT},
    {"label", GESSO_PROPERTY_STRING, .offset = offsetof(stair, label)},
};
static stair_log calls;
static const gesso_component_type STAIR = {"stair",
                                           sizeof(stair),
                                           sizeof(int),
                                           &STAIR_DEFAULTS,
                                           STAIR_PROPERTIES,
                                           2,
                                           .user = &calls,
                                           .arrange = arrange_stair,
                                           .build_mesh = build_far_triangle,
                                           .changed = note_change,
                                           .release = note_release};

static void own_group_places_members_and_may_not_change_the_tree(void **state)
{
    gesso_context *ui = *state;
    calls = (stair_log){0};
    assert_ok(gesso_component_register(ui, &STAIR));
    gesso_node group = add_node(ui, gesso_root(ui), 0, 0, 200, 200);
    add_element(ui, group, 20, 20);
    gesso_node second = add_element(ui, group, 30, 40);
    set_number(ui, group, "stair.step", 25);
    frame(ui);
    assert_on_screen(ui, second, 25, 135, 55, 175);
    assert_int_equal(calls.meddling, GESSO_ERROR_BUSY);

    set_number(ui, group, "stair.step", 25);
    set_number(ui, group, "stair.step", 5);
    frame(ui);
    assert_on_screen(ui, second, 5, 155, 35, 195);
    assert_ok(gesso_node_destroy(ui, group));
    assert_true(calls.changes == 2 && calls.releases == 1);
}

static void own_mesh_outside_its_rect_is_not_culled(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = add_node(ui, add_node(ui, gesso_root(ui), -900, 0, 10, 10), 0, 0, 10, 10);
    add_default(ui, node, &STAIR);
    frame(ui);
    assert_pixels(item_of(ui, node)->bounds, 100, 550, 150, 600);
    assert_int_equal(item_of(ui, node)->index_count, 3);
}

static void strings_are_copied_even_from_themselves(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = gesso_node_create(ui, gesso_root(ui), NULL);
    char typed[] = "first step";
    stair values = {1, 10, typed};
    assert_ok(gesso_component_set(ui, node, &STAIR, 0, &values));
    typed[0] = 'X';
    assert_ok(gesso_component_get(ui, node, &STAIR, 0, &values));
    assert_string_equal(values.label, "first step");
    values.label += 6;
    assert_ok(gesso_component_set(ui, node, &STAIR, 0, &values));
    gesso_node copy = gesso_node_clone(ui, node, gesso_root(ui));
    assert_ok(gesso_node_destroy(ui, node));
    gesso_value label;
    assert_ok(gesso_get(ui, copy, "stair.label", &label));
    assert_string_equal(label.text, "step");
}

static void unsound_type_is_refused(void **state)
{
    gesso_context *ui = *state;
    gesso_component_type type = STAIR;
    type.size = 8; // Too small for its table.
    assert_int_equal(gesso_component_register(ui, &type), GESSO_ERROR_BAD_ARGUMENT);
    type = STAIR;
    type.name = "image";
    assert_int_equal(gesso_component_register(ui, &type), GESSO_ERROR_BAD_ARGUMENT);
}

// Equal images are stored once. A few colours among many nodes make them meet and part in every way.
static void equal_images_stay_independent(void **state)
{
    enum { NODES = 40 };
    gesso_context *ui = *state;
    gesso_node nodes[NODES] = {0};
    float reds[NODES] = {0};
    uint32_t seed = 4;
    for (int step = 0; step < 2000; step++) {
        uint32_t i = random_below(&seed, NODES);
        gesso_image image = gesso_image_default();
        image.color.r = reds[i] = (float)random_below(&seed, step < 1000 ? 4 : 64) / 64;
        if (nodes[i].id && random_below(&seed, 3) == 0) {
            assert_ok(gesso_node_destroy(ui, nodes[i]));
            nodes[i].id = 0;
        } else {
            nodes[i] = nodes[i].id ? nodes[i] : gesso_node_create(ui, gesso_root(ui), NULL);
            assert_ok(gesso_image_set(ui, nodes[i], &image));
        }
        for (int j = 0; j < NODES; j++) {
            assert_true(!nodes[j].id ||
                        (gesso_image_get(ui, nodes[j], &image) == GESSO_OK && image.color.r == reds[j]));
        }
    }
}

static void new_component_is_checked_like_a_changed_one(void **state)
{
    gesso_context *ui = *state;
    gesso_node node = gesso_node_create(ui, gesso_root(ui), NULL);
    gesso_layout_element element = gesso_layout_element_default();
    element.min_height = INFINITY;
    assert_int_equal(gesso_layout_element_set(ui, node, &element), GESSO_ERROR_BAD_ARGUMENT);
    gesso_image image = gesso_image_default();
    image.color.b = NAN;
    assert_int_equal(gesso_image_set(ui, node, &image), GESSO_ERROR_BAD_ARGUMENT);
    assert_null(gesso_node_component_at(ui, node, 0));

    image = gesso_image_default();
    image.fill_amount = -3;
    for (int i = 0; i < 2; i++) {
        gesso_image stored;
        node = gesso_node_create(ui, gesso_root(ui), NULL);
        assert_ok(gesso_image_set(ui, node, &image));
        assert_ok(gesso_image_get(ui, node, &stored));
        assert_true(stored.fill_amount == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(struct_from_zero_is_refused_with_the_fix),
        UI_TEST(numbers_are_clamped_and_enums_checked),
        UI_TEST(equal_values_leave_nothing_to_do),
        UI_TEST(node_has_one_graphic_and_one_group),
        UI_TEST(keys_reach_nested_fields_and_repeated_effects),
        UI_TEST(changing_the_fill_method_by_name_resets_the_origin),
        UI_TEST(own_group_places_members_and_may_not_change_the_tree),
        UI_TEST(own_mesh_outside_its_rect_is_not_culled),
        UI_TEST(strings_are_copied_even_from_themselves),
        UI_TEST(unsound_type_is_refused),
        UI_TEST(equal_images_stay_independent),
        UI_TEST(new_component_is_checked_like_a_changed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
