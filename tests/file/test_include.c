// Scenes that include others, and templates.
#include "memory_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char THEME[] = "textures: {atlas: {size: [64, 32]}}\n"
                            "sprites: {frame: {texture: atlas}, sword: {texture: atlas, rect: [0, 0, 8, 8]}}\n";

static const char CARD[] = "include: ../theme.yaml\n"
                           "root:\n"
                           "  name: Card\n"
                           "  size_delta: [200, 300]\n"
                           "  image: {sprite: frame, type: sliced}\n"
                           "  button: {target_graphic: Card/Icon}\n"
                           "  effects: [shadow: {}, shadow: {}]\n"
                           "  children:\n"
                           "    - {name: Icon, image: {sprite: frame, preserve_aspect: true}}\n"
                           "    - {name: Footer, children: [{name: Price}]}\n";

static gesso_result load_files(gesso_context *ui, const memory_file *files)
{
    gesso_load_options options = options_for(files);
    return gesso_load(ui, files[0].path, &options, NULL);
}

static gesso_result load_with(gesso_context *ui, const char *scene, const char *other)
{
    const memory_file files[] = {{"shop.yaml", scene, 0},
                                 {"theme.yaml", THEME, 0},
                                 {"parts/card.yaml", CARD, 0},
                                 {"parts/other.yaml", other, 0},
                                 {0}};
    return load_files(ui, files);
}

#define assert_points_at(ui, path, key, target) \
    assert_true(gesso_find(ui, target).id &&value_at(ui, path, key).id == gesso_find(ui, target).id)

static void overrides_change_one_instance_and_only_what_they_name(void **state)
{
    gesso_context *ui = *state;
    assert_ok(load_with(ui,
                        "include: [theme.yaml]\n"
                        "root:\n"
                        "  name: Shop\n"
                        "  children:\n"
                        "    - include: parts/card.yaml\n"
                        "      name: Sword\n"
                        "      image: {color: '#ff0000'}\n"
                        "      effects: [outline: {}]\n"
                        "      overrides:\n"
                        "        Icon: {image: {sprite: sword}}\n"
                        "        Footer: {name: Foot, children: [{name: Sale}]}\n"
                        "        Footer/Price: {active: false}\n"
                        "      children: [{name: Badge}]\n"
                        "    - include: ./parts/card.yaml\n",
                        ""));
    gesso_node sword = gesso_find(ui, "Shop/Sword");
    assert_near(value_at(ui, "Shop/Sword", "size_delta").numbers[1], 300, 0);
    assert_near(value_at(ui, "Shop/Sword", "image.color").numbers[1], 0, 0);
    assert_int_equal(value_at(ui, "Shop/Sword", "image.type").integer, GESSO_IMAGE_SLICED);
    assert_int_equal(gesso_component_count(ui, sword, gesso_canvas_type()), 0);
    assert_int_equal(gesso_component_count(ui, sword, gesso_shadow_type()), 0);
    assert_int_equal(gesso_component_count(ui, sword, gesso_outline_type()), 1);
    assert_int_equal(value_at(ui, "Shop/Sword/Icon", "image.sprite").id, gesso_sprite_find(ui, "sword").id);
    assert_true(value_at(ui, "Shop/Sword/Icon", "image.preserve_aspect").integer);
    assert_false(value_at(ui, "Shop/Sword/Foot/Price", "active").integer);
    assert_int_equal(gesso_node_sibling_index(ui, gesso_find(ui, "Shop/Sword/Foot/Sale")), 1);
    assert_int_equal(gesso_node_sibling_index(ui, gesso_find(ui, "Shop/Sword/Badge")), 2);

    assert_near(value_at(ui, "Shop/Card", "image.color").numbers[1], 1, 0);
    assert_int_equal(gesso_component_count(ui, gesso_find(ui, "Shop/Card"), gesso_shadow_type()), 2);
    assert_int_equal(value_at(ui, "Shop/Card", "image.sprite").id, value_at(ui, "Shop/Sword", "image.sprite").id);
    assert_int_equal(gesso_texture_find(ui, "atlas").id & 0xFFFF, 1);

    gesso_source source = gesso_node_source(ui, gesso_find(ui, "Shop/Sword/Icon"));
    assert_string_equal(source.file, "parts/card.yaml");
    assert_int_equal(source.line, 9);
    assert_string_equal(gesso_node_source(ui, sword).file, "shop.yaml");
    assert_int_equal(gesso_node_source(ui, sword).line, 5);
}

static void references_name_the_nodes_of_their_own_instance(void **state)
{
    gesso_context *ui = *state;
    assert_ok(load_with(ui,
                        "root:\n"
                        "  name: Card\n"
                        "  children:\n"
                        "    - {name: Icon}\n"
                        "    - {include: parts/other.yaml}\n"
                        "    - {include: parts/other.yaml, overrides: {Card: {button: {target_graphic: Card/Icon}}}}\n",
                        "root:\n"
                        "  name: Pair\n"
                        "  children:\n"
                        "    - {include: card.yaml}\n"
                        "    - {include: card.yaml, name: Second, button: {target_graphic: Pair/Card}}\n"));
    assert_points_at(ui, "Card/Pair/Card", "button.target_graphic", "Card/Pair/Card/Icon");
    assert_points_at(ui, "Card/Pair/Second", "button.target_graphic", "Card/Pair/Card");
    assert_points_at(ui, "Card/Pair[1]/Second", "button.target_graphic", "Card/Pair[1]/Card");
    assert_points_at(ui, "Card/Pair[1]/Card", "button.target_graphic", "Card/Icon");
}

static void a_root_may_be_a_variant_of_another_scene(void **state)
{
    gesso_context *ui = *state;
    assert_ok(load_with(ui, "root: {include: parts/other.yaml, label: Buy, theme: {font_size: 31}}",
                        "root: {name: Button, skin: button, label: Press}"));
    assert_int_equal(gesso_component_count(ui, gesso_find(ui, "Button"), gesso_canvas_type()), 1);
    assert_string_equal(value_at(ui, "Button/Label", "text.text").text, "Buy");
    assert_near(value_at(ui, "Button/Label", "text.font_size").numbers[0], 31, 0);
}

static void names_are_the_files_own_first_and_equal_textures_are_one(void **state)
{
    gesso_context *ui = *state;
    static const uint8_t TGA[] = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 32, 8, 1, 2, 3, 255};
    const memory_file files[] = {{"a.yaml",
                                  "textures: {dot: {file: art/dot.tga}}\n"
                                  "sprites: {s: {texture: dot, pixels_per_unit: 1}, given: {texture: dot}}\n"
                                  "root: {name: A, children: [{include: art/b.yaml}, {name: Own, image: {sprite: s}}]}",
                                  0},
                                 {"art/b.yaml",
                                  "textures: {dot: {file: dot.tga}}\n"
                                  "sprites: {s: {texture: dot, pixels_per_unit: 2}}\n"
                                  "root: {name: B, image: {sprite: s, override_sprite: given}}",
                                  0},
                                 {"art/dot.tga", TGA, sizeof TGA},
                                 {0}};
    assert_ok(load_files(ui, files));
    gesso_sprite_info own;
    gesso_sprite_info included;
    assert_ok(gesso_sprite_get(ui, (gesso_sprite){(uint32_t)value_at(ui, "A/Own", "image.sprite").id}, &own));
    assert_ok(gesso_sprite_get(ui, (gesso_sprite){(uint32_t)value_at(ui, "A/B", "image.sprite").id}, &included));
    assert_near(own.pixels_per_unit, 1, 0);
    assert_near(included.pixels_per_unit, 2, 0);
    assert_int_equal(own.texture.id, included.texture.id);
}

static void mistakes_name_their_file_and_leave_nothing(void **state)
{
    gesso_context *ui = *state;
    static const char including[] = "root:\n  include: parts/other.yaml";
    static const char *const cases[][3] = {
        {including, "root:\n  imge: {}", "parts/other.yaml:2:3: unknown key 'imge'"},
        {including, "root:\n  imge: {}", "included from shop.yaml:2"},
        {including, "root: {include: ../shop.yaml}", "itself: shop.yaml -> parts/other.yaml -> shop.yaml"},
        {including, "include: other.yaml\nroot: {}", "itself: parts/other.yaml -> parts/other.yaml"},
        {including, "root: {name: A, button: {target_graphic: B}}",
         "parts/other.yaml:1:42: 'target_graphic' names 'B'"},
        {including, "root: 3", "parts/other.yaml:1:7: a node is a map"},
        {"root: {include: gone.yaml}", "", "shop.yaml:1:17: gone.yaml: there is no such file"},
        {"root: {include: theme.yaml}", "", "theme.yaml needs a single 'root'"},
        {"root: {include: [a]}", "", "'include' takes text"},
        {"root: {include: parts/card.yaml, overrides: {Icn: {}}}", "", "shop.yaml:1:46:"},
        {"root: {include: parts/card.yaml, overrides: {Icon: {z: a}}}", "", "shop.yaml:1:56: 'z' takes a number"},
        {"root: {include: parts/card.yaml, overrides: {Icon: {label: a}}}", "", "cannot change 'label'"},
        {"root: {include: parts/card.yaml, label: a}", "", "parts/card.yaml has none"},
        {"root: {overrides: {}}", "", "the node has no 'include'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_not_equal(load_with(ui, cases[i][0], cases[i][1]), GESSO_OK);
        assert_error_has(ui, cases[i][2]);
        assert_int_equal(gesso_node_child_count(ui, gesso_world(ui)), 1);
        assert_int_equal(gesso_texture_find(ui, "atlas").id, 0);
    }
}

// File 0 includes file 1 `copies` times, and so on down to the last.
static gesso_result load_chain(gesso_context *ui, int length, int copies)
{
    static char texts[70][2][200];
    memory_file files[71] = {{0}};
    for (int i = 0; i < length; i++) {
        snprintf(texts[i][0], sizeof texts[i][0], "%d.yaml", i);
        int end = snprintf(texts[i][1], sizeof texts[i][1], "root: {children: [");
        for (int j = 0; j < copies && i + 1 < length; j++) {
            end += snprintf(texts[i][1] + end, sizeof texts[i][1] - (size_t)end, "include: %d.yaml,", i + 1);
        }
        memcpy(texts[i][1] + end, "]}", 3);
        files[i] = (memory_file){texts[i][0], texts[i][1], 0};
    }
    return load_files(ui, files);
}

static void includes_that_blow_up_or_nest_too_deep_are_refused(void **state)
{
    gesso_context *ui = *state;
    assert_int_equal(load_chain(ui, 40, 10), GESSO_ERROR_LIMIT);
    assert_error_has(ui, "including 34.yaml here passes the limit of 1,000,000 nodes; included from 32.yaml:1");
    assert_int_equal(load_chain(ui, 66, 1), GESSO_ERROR_LIMIT);
    assert_error_has(ui, "deeper than the limit of 64");
    assert_ok(load_chain(ui, 65, 1));
}

static void any_allocation_may_fail(void **state)
{
    (void)state;
    for (int turn = 1, left = 0; left <= 0; turn++) {
        left = 0;
        gesso_config config = gesso_config_default();
        config.allocator = (gesso_allocator){.resize = fail_in_turn, .user = &left};
        gesso_context *ui = gesso_create(&config);
        left = turn;
        gesso_result result =
            load_with(ui, "root: {include: parts/card.yaml, overrides: {Icon: {children: [{}]}}}", "");
        assert_true(result == GESSO_OK || result == GESSO_ERROR_OUT_OF_MEMORY);
        assert_int_equal(gesso_node_child_count(ui, gesso_world(ui)), result == GESSO_OK ? 2 : 1);
        gesso_destroy(ui);
    }
}

static void a_template_is_not_shown_and_its_instances_are(void **state)
{
    gesso_context *ui = *state;
    const memory_file files[] = {{"theme.yaml", THEME, 0}, {"parts/card.yaml", CARD, 0}, {0}};
    gesso_load_options options = options_for(files);
    assert_int_equal(gesso_load_template(ui, "theme.yaml", &options).id, 0);
    assert_error_has(ui, "exactly one root");
    gesso_node card = gesso_load_template(ui, "parts/card.yaml", &options);
    assert_ok(gesso_update(ui, 0));
    assert_int_equal(gesso_get_draw_list(ui)->item_count, 0);
    uint32_t textures = gesso_get_draw_list(ui)->texture_count;

    gesso_node shop = gesso_node_create(ui, gesso_root(ui), "Shop");
    for (int i = 0; i < 3; i++) {
        assert_int_equal(gesso_component_count(ui, gesso_node_instantiate(ui, card, shop), gesso_canvas_type()), 0);
    }
    assert_ok(gesso_node_destroy(ui, card));
    assert_ok(gesso_update(ui, 0));
    assert_int_equal(gesso_get_draw_list(ui)->item_count, 6);
    assert_int_equal(gesso_get_draw_list(ui)->texture_count, textures);
    assert_points_at(ui, "Shop/Card[2]", "button.target_graphic", "Shop/Card[2]/Icon");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(overrides_change_one_instance_and_only_what_they_name),
        UI_TEST(references_name_the_nodes_of_their_own_instance),
        UI_TEST(a_root_may_be_a_variant_of_another_scene),
        UI_TEST(names_are_the_files_own_first_and_equal_textures_are_one),
        UI_TEST(mistakes_name_their_file_and_leave_nothing),
        UI_TEST(includes_that_blow_up_or_nest_too_deep_are_refused),
        cmocka_unit_test(any_allocation_may_fail),
        UI_TEST(a_template_is_not_shown_and_its_instances_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
