// Screens built in code take short ways through adding components and through layout. Those must check what the long
// ways check, and give the same places.
#include <math.h>
#include <stdio.h>

#include "random_tree.h"

static gesso_node add_row(gesso_context *ui)
{
    gesso_node row = gesso_node_create(ui, gesso_root(ui), NULL);
    gesso_horizontal_layout_group group = gesso_horizontal_layout_group_default();
    group.child_force_expand_width = false;
    assert_ok(gesso_horizontal_layout_group_set(ui, row, &group));
    return row;
}

static float settled_width(gesso_context *ui, gesso_node node)
{
    assert_ok(gesso_settle(ui));
    return gesso_node_rect(ui, node).width;
}

static void a_component_like_the_last_is_still_checked(void **state)
{
    gesso_context *ui = *state;
    gesso_node row = add_row(ui);
    gesso_image image = gesso_image_default();
    gesso_layout_element element = gesso_layout_element_default();
    gesso_node leaf = {0};
    for (int i = 0; i < 4; i++) {
        leaf = gesso_node_create(ui, row, NULL);
        assert_ok(gesso_image_set(ui, leaf, &image));
        assert_ok(gesso_layout_element_set(ui, leaf, &element));
    }
    gesso_raw_image raw = gesso_raw_image_default();
    assert_int_equal(gesso_raw_image_set(ui, leaf, &raw), GESSO_ERROR_BAD_ARGUMENT);
    assert_ok(gesso_layout_element_set(ui, leaf, &element));
    assert_int_equal(gesso_component_count(ui, leaf, gesso_layout_element_type()), 1);

    leaf = gesso_node_create(ui, row, NULL);
    element.max_height = INFINITY;
    assert_int_equal(gesso_layout_element_set(ui, leaf, &element), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_layout_element_set(ui, leaf, &(gesso_layout_element){0}), GESSO_ERROR_BAD_ARGUMENT);
    assert_int_equal(gesso_layout_element_set(ui, leaf, NULL), GESSO_ERROR_BAD_ARGUMENT);
    image.color.g = NAN;
    assert_int_equal(gesso_image_set(ui, leaf, &image), GESSO_ERROR_BAD_ARGUMENT);
    image.color.g = 1;
    image.type = 9;
    assert_int_equal(gesso_image_set(ui, leaf, &image), GESSO_ERROR_BAD_ARGUMENT);
    image.type = GESSO_IMAGE_FILLED;
    image.fill_amount = 3;
    assert_ok(gesso_image_set(ui, leaf, &image));
    assert_ok(gesso_image_get(ui, leaf, &image));
    assert_near(image.fill_amount, 1, 0);

    leaf = gesso_node_create(ui, row, NULL);
    assert_ok(gesso_node_destroy(ui, leaf));
    assert_int_not_equal(gesso_image_set(ui, leaf, &image), GESSO_OK);
}

static void priorities_hold_in_whichever_order_components_come(void **state)
{
    gesso_context *ui = *state;
    gesso_image image = gesso_image_default();
    gesso_layout_element element = gesso_layout_element_default();
    element.preferred_width = 30;
    for (int round = 0; round < 12; round++) {
        gesso_node leaf = gesso_node_create(ui, add_row(ui), NULL);
        element.layout_priority = round % 3 - 1;
        if (round % 2) {
            assert_ok(gesso_image_set(ui, leaf, &image));
        }
        assert_ok(gesso_layout_element_set(ui, leaf, &element));
        assert_ok(gesso_image_set(ui, leaf, &image));
        // An image with no sprite asks for a width of 0, at priority 0.
        assert_near(settled_width(ui, leaf), element.layout_priority < 0 ? 0 : 30, 0);
    }
}

static float random_size(uint32_t *seed)
{
    return random_below(seed, 3) ? (float)random_below(seed, 400) / 7 : -1;
}

// `scales` changes nothing where nothing is scaled, but has the groups go by way of their callbacks.
static void add_random_member(random_tree *tree, gesso_node parent, int depth, bool scales)
{
    gesso_context *ui = tree->ui;
    uint32_t *seed = &tree->seed;
    gesso_node node = gesso_node_create(ui, parent, NULL);
    gesso_image image = gesso_image_default();
    image.sprite = random_below(seed, 4) ? image.sprite : tree->sprites[0];
    assert_ok(gesso_image_set(ui, node, &image));
    if (depth == 0 || random_below(seed, 3) == 0) {
        gesso_layout_element element = gesso_layout_element_default();
        element.ignore_layout = random_below(seed, 20) == 0;
        element.min_width = random_size(seed) / 4;
        element.preferred_width = random_size(seed);
        element.preferred_height = random_size(seed);
        element.flexible_height = random_size(seed);
        element.max_height = random_below(seed, 10) ? -1 : random_size(seed);
        assert_ok(gesso_layout_element_set(ui, node, &element));
    }
    if (depth == 0) {
        return;
    }
    gesso_line_layout_group group = gesso_horizontal_layout_group_default();
    group.child_scale_width = group.child_scale_height = scales;
    group.child_force_expand_width = random_below(seed, 2);
    group.child_force_expand_height = random_below(seed, 2);
    group.child_alignment = (int32_t)random_below(seed, 9);
    group.padding = (gesso_padding){1, 2, 3, (int32_t)random_below(seed, 9) - 4};
    group.spacing = random_size(seed) / 8;
    assert_ok((random_below(seed, 2) ? gesso_horizontal_layout_group_set : gesso_vertical_layout_group_set)(ui, node,
                                                                                                            &group));
    for (uint32_t left = random_below(seed, 13); left > 0; left--) {
        add_random_member(tree, node, (int)random_below(seed, (uint32_t)depth), scales);
    }
}

static void groups_place_members_as_their_callbacks_would(void **state)
{
    (void)state;
    for (uint32_t seed = 1; seed <= 40; seed++) {
        random_tree trees[2];
        for (size_t i = 0; i < 2; i++) {
            trees[i] = start_random_tree(gesso_create(NULL), seed);
            add_random_member(&trees[i], gesso_root(trees[i].ui), 4, i == 1);
        }
        for (int step = 0; step < 4; step++) {
            for (size_t i = 0; i < 2; i++) {
                gesso_context *ui = trees[i].ui;
                gesso_node top = gesso_node_child(ui, gesso_root(ui), 0);
                assert_ok(gesso_node_set_size(ui, top, (float)(step * 300), step < 2 ? 0 : 500));
                add_random_member(&trees[i], top, step % 3, i == 1);
                assert_ok(gesso_settle(ui));
            }
            assert_same_layout(trees[0].ui, trees[1].ui);
        }
        gesso_destroy(trees[0].ui);
        gesso_destroy(trees[1].ui);
    }
}

// A context takes its own types on trust.
static void built_in_types_pass_the_checks_for_a_users_own(void **state)
{
    gesso_context *ui = *state;
    gesso_context *other = gesso_create(NULL);
    static gesso_component_type copies[128];
    static char names[128][80];
    for (int32_t i = 0; gesso_component_type_at(ui, i); i++) {
        copies[i] = *gesso_component_type_at(ui, i);
        assert_ptr_equal(gesso_component_type_find(ui, copies[i].name), gesso_component_type_at(ui, i));
        (void)snprintf(names[i], sizeof names[i], "own_%s", copies[i].name);
        copies[i].name = names[i];
        assert_ok(gesso_component_register(other, &copies[i]));
    }
    gesso_destroy(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_component_like_the_last_is_still_checked),
        UI_TEST(priorities_hold_in_whichever_order_components_come),
        cmocka_unit_test(groups_place_members_as_their_callbacks_would),
        UI_TEST(built_in_types_pass_the_checks_for_a_users_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
