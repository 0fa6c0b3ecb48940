#include "memory_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void node_keys_reach_the_transform(void **state)
{
    gesso_context *ui = *state;
    assert_ok(load_text(ui, "gesso: 1\n"
                            "root:\n"
                            "  name: Canvas\n"
                            "  children:\n"
                            "    - {name: 007, anchored_position: [.5, -1.5E+2], scale: [2, 3], rotation: 30, z: 4}\n"
                            "    - {name: no, active: false, rotation: [10, 20, 0], scale: [1, 1, 0]}\n"
                            "    - {name: Inset, offset_min: [10, 20], offset_max: [-30, -40],\n"
                            "       anchor_min: [0, 0], anchor_max: [1, 1]}\n"));
    gesso_transform transform;
    assert_ok(gesso_transform_get(ui, gesso_find(ui, "Canvas/007"), &transform));
    assert_near(transform.anchored_position.x, 0.5, 0);
    assert_near(transform.anchored_position.y, -150, 0);
    assert_near(transform.scale.y, 3, 0);
    assert_near(transform.scale.z, 1, 0);
    assert_near(transform.rotation.x, 0, 0);
    assert_near(transform.rotation.z, 30, 0);
    assert_near(transform.z, 4, 0);
    assert_near(value_at(ui, "Canvas/no", "rotation").numbers[1], 20, 0);
    assert_int_equal(value_at(ui, "Canvas/no", "active").integer, 0);

    assert_ok(gesso_settle(ui));
    gesso_rect inset = gesso_node_rect(ui, gesso_find(ui, "Canvas/Inset"));
    assert_near(inset.width, 800 - 10 - 30, 0);
    assert_near(inset.height, 600 - 20 - 40, 0);

    gesso_source source = gesso_node_source(ui, gesso_find(ui, "Canvas/no"));
    assert_string_equal(source.file, "scene.yaml");
    assert_int_equal(source.line, 6);
}

static void a_single_root_is_a_canvas_and_roots_are_as_written(void **state)
{
    gesso_context *ui = *state;
    assert_ok(load_text(ui, "root: {name: One}"));
    assert_ok(load_text(ui, "color_space: linear\nroots: [{name: Eye, camera: }, {name: Two, canvas: {}}]"));
    assert_int_equal(gesso_node_parent(ui, gesso_find(ui, "One")).id, gesso_world(ui).id);
    assert_int_equal(gesso_component_count(ui, gesso_find(ui, "One"), gesso_canvas_type()), 1);
    assert_int_equal(gesso_component_count(ui, gesso_find(ui, "Eye"), gesso_canvas_type()), 0);
    assert_int_equal(gesso_component_count(ui, gesso_find(ui, "Eye"), gesso_camera_type()), 1);
    assert_int_equal(gesso_screen_get(ui).color_space, GESSO_COLOR_SPACE_LINEAR);
}

static void components_and_effects_keep_their_order(void **state)
{
    gesso_context *ui = *state;
    assert_ok(load_text(ui, "root:\n"
                            "  name: A\n"
                            "  grid_layout_group: {padding: {top: 7, left: 3.0}, start_axis: vertical}\n"
                            "  canvas: {}\n"
                            "  effects:\n"
                            "    - shadow: {effect_distance: [1, 2]}\n"
                            "    - outline:\n"
                            "    - shadow: {effect_distance: [3, 4]}\n"
                            "  image: {color: \"#FF800033\"}\n"));
    const char *const order[] = {"grid_layout_group", "canvas", "image", "shadow", "outline", "shadow"};
    for (int32_t i = 0; i < 6; i++) {
        assert_string_equal(gesso_node_component_at(ui, gesso_find(ui, "A"), i)->name, order[i]);
    }
    assert_int_equal(value_at(ui, "A", "grid_layout_group.padding.top").integer, 7);
    assert_int_equal(value_at(ui, "A", "grid_layout_group.padding.left").integer, 3);
    assert_near(value_at(ui, "A", "image.color").numbers[1], 128.0 / 255, 1e-6);
    assert_near(value_at(ui, "A", "image.color").numbers[3], 0.2, 1e-6);
    assert_near(value_at(ui, "A", "shadow[1].effect_distance").numbers[0], 3, 0);
}

typedef struct label {
    uint32_t marker;
    const char *text;
    gesso_node target;
    float gap;
} label;

static const gesso_property label_properties[] = {
    {.name = "text", .type = GESSO_PROPERTY_STRING, .offset = offsetof(label, text)},
    {.name = "link.target", .type = GESSO_PROPERTY_NODE, .offset = offsetof(label, target)},
    {.name = "link.arrow.gap", .type = GESSO_PROPERTY_FLOAT, .offset = offsetof(label, gap)},
};
static const label label_defaults = {.marker = 1};
static const gesso_component_type label_type = {.name = "label",
                                                .size = sizeof(label),
                                                .defaults = &label_defaults,
                                                .properties = label_properties,
                                                .property_count = 3};

static void own_components_load_with_forward_references(void **state)
{
    gesso_context *ui = *state;
    assert_ok(gesso_component_register(ui, &label_type));
    assert_ok(load_text(ui, "{\"roots\": [\n"
                            "\t{\"name\": \"A\", \"label\": {\"text\": \"\\ud83d\\ude00 \\\\ud83d\",\n"
                            "\t\t\"link\": {\"target\": \"A[1]/B[1]\", \"arrow\": {\"gap\": 2}}}},\n"
                            "\t{\"name\": \"A\", \"children\": [{\"name\": \"B\"}, {\"name\": \"B\"}]}]}"));
    assert_string_equal(value_at(ui, "A", "label.text").text, "\xF0\x9F\x98\x80 \\ud83d");
    assert_near(value_at(ui, "A", "label.link.arrow.gap").numbers[0], 2, 0);
    gesso_node second = gesso_node_child(ui, gesso_node_child(ui, gesso_world(ui), 2), 1);
    assert_int_not_equal(second.id, 0);
    assert_int_equal(value_at(ui, "A", "label.link.target").id, second.id);
}

static void a_scene_loaded_twice_refers_to_its_own_nodes(void **state)
{
    gesso_context *ui = *state;
    const memory_file files[] = {
        {"a.yaml", "color_space: linear\nroot: {name: A, canvas: {world_camera: A/Eye}, children: [{name: Eye}]}", 0},
        {0}};
    gesso_load_options options = options_for(files);
    options.parent = gesso_node_create(ui, gesso_root(ui), "Holder");
    for (int i = 0; i < 2; i++) {
        gesso_load_report report;
        assert_ok(gesso_load(ui, "a.yaml", &options, &report));
        assert_int_equal(report.root_count, 1);
        assert_int_equal(report.roots[0].id, gesso_node_child(ui, options.parent, i).id);
        gesso_canvas canvas;
        assert_ok(gesso_canvas_get(ui, report.roots[0], &canvas));
        assert_int_equal(canvas.world_camera.id, gesso_node_child(ui, report.roots[0], 0).id);
        gesso_load_report_free(ui, &report);
    }
    assert_int_equal(gesso_screen_get(ui).color_space, GESSO_COLOR_SPACE_GAMMA);
}

static void aliases_and_merge_keys_repeat_a_node(void **state)
{
    gesso_context *ui = *state;
    assert_ok(load_text(ui, "root:\n"
                            "  name: A\n"
                            "  children:\n"
                            "    - &row {name: Row, z: 1, size_delta: [5, 6]}\n"
                            "    - *row\n"
                            "    - {z: 2, <<: *row, name: Last}\n"));
    assert_near(value_at(ui, "A/Row[1]", "z").numbers[0], 1, 0);
    assert_near(value_at(ui, "A/Last", "z").numbers[0], 2, 0);
    assert_near(value_at(ui, "A/Last", "size_delta").numbers[1], 6, 0);
}

// A 2 by 1 TGA: red, then half-transparent blue.
static const uint8_t tga[] = {0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 32, 8, 0, 0, 255, 255, 255, 0, 0, 128};
static const memory_file with_assets[] = {
    {"ui/a.yaml",
     "root: {name: A, image: {sprite: cut}, canvas: {world_camera: A/B}, children: [{name: B}]}\n"
     "sprites:\n"
     "  cut: {texture: atlas, rect: [1, 0, 1, 1], vertices: [[0, 0], [1, 0], [0, 1]], triangles: [0, 2, 1]}\n"
     "textures:\n"
     "  atlas: {file: art/two.png, wrap_v: mirror, wrap: repeat, filter: point}\n",
     0},
    {"ui/art/two.png", tga, sizeof tga},
    {0}};

static void pictures_come_through_the_file_interface(void **state)
{
    gesso_context *ui = *state;
    gesso_load_options options = options_for(with_assets);
    assert_ok(gesso_load(ui, "ui/a.yaml", &options, NULL));
    gesso_sprite_info sprite;
    assert_ok(gesso_sprite_get(ui, (gesso_sprite){(uint32_t)value_at(ui, "A", "image.sprite").id}, &sprite));
    assert_int_equal(sprite.index_count, 3);
    assert_int_equal(sprite.indices[1], 2);
    assert_near(sprite.vertices[2].y, 1, 0);
    gesso_texture_info texture;
    assert_ok(gesso_texture_get(ui, sprite.texture, &texture));
    assert_memory_equal(texture.pixels, "\xFF\0\0\xFF\0\0\xFF\x80", 8);
    assert_int_equal(texture.wrap_u, GESSO_WRAP_REPEAT);
    assert_int_equal(texture.wrap_v, GESSO_WRAP_MIRROR);
    assert_int_equal(texture.filter, GESSO_FILTER_POINT);

    options.pixels = false;
    assert_ok(gesso_load(ui, "ui/a.yaml", &options, NULL));
    assert_ok(gesso_texture_get(ui, gesso_texture_find(ui, "atlas"), &texture));
    assert_int_equal(texture.width, 2);
    assert_null(texture.pixels);
}

static void assert_nothing_was_loaded(gesso_context *ui)
{
    assert_int_equal(gesso_node_child_count(ui, gesso_world(ui)), 1);
    assert_int_equal(gesso_texture_find(ui, "atlas").id, 0);
    assert_int_equal(gesso_sprite_find(ui, "cut").id, 0);
    assert_int_equal(gesso_screen_get(ui).color_space, GESSO_COLOR_SPACE_GAMMA);
}

static void each_mistake_is_named_with_its_place_and_changes_nothing(void **state)
{
    gesso_context *ui = *state;
    static const char *const cases[][2] = {
        {"root:\n  name: A\n  imge: {}", "scene.yaml:3:3: unknown key 'imge' in a node; did you mean 'image'?"},
        {"root: {image: {colour: 1}}", ":1:16: unknown key 'colour' in image; did you mean 'color'?"},
        {"root: {grid_layout_group: {padding: {lft: 1}}}", "in grid_layout_group.padding; did you mean 'left'?"},
        {"root: {grid_layout_group: {pading: {}}}", "did you mean 'padding'?"},
        {"root: {grid_layout_group: {padding: 4}}", "'padding' takes a map, not '4'"},
        {"root: {grid_layout_group: {constraint_count: 1.5}}", "a whole number, not '1.5'"},
        {"root: {canvas: {sorting_order: 4294967297}}", "fits in 32 bits"},
        {"rot: {}", "did you mean 'root'?"},
        {"root: {image: {type: slised}}", "did you mean 'sliced'?"},
        {"root: {z: 1,\n z: 2}", ":2:2: the key 'z' is repeated; it is also on line 1"},
        {"root: {z: .nan}", "a finite number"},
        {"root: {pivot: [0, 1e39]}", ":1:19: 'pivot' takes a finite number"},
        {"root: {z: \"1\"}", "not the text \"1\""},
        {"root: {pivot: [1, 2, 3]}", "takes [x, y], not a list of 3"},
        {"root: {active: 1}", "true or false"},
        {"root: {name: \"a\\0b\"}", "zero byte"},
        {"root:\n  image:\n    color: #ff0000", "# starts a comment"},
        {"root: {image: {color: [255, 0, 0, 255]}}", "from 0 to 1"},
        {"root: {image: {}, raw_image: {}}", ":1:19: "},
        {"root: {effects: [image: {}]}", "'image' is not an effect"},
        {"root: {children: {name: A}}", "'children' takes a list"},
        {"root: {children: [A]}", "a node is a map"},
        {"root: {}\nroots: []", "either"},
        {"root: {}\n---\nroot: {}", ":2:1: a second document"},
        {"root: &a {children: [*a]}", "the alias *a"},
        {"root: {name: A", "bad YAML"},
        {"root:\n\tname: A", ":2:1: bad YAML: this is a tab"},
        {"root:\n  name: A\n\tz: 1", ":3:1: bad YAML: this is a tab"},
        {"root:\n<<<<<<< HEAD\n  z: 1\n=======\n  z: 2\n>>>>>>> b\n",
         ":2:1: the file has an unresolved merge conflict"},
        {"new_key: 1\ngesso: 2", "format version 2, newer"},
        {"", "empty"},
        {"\x89PNG\r\n", "binary"},
        {"version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "Git LFS pointer"},
        {"textures: {atlas: {size: [0, 4]}}\nroot: {}", "from 1 to 16384"},
        {"textures: {atlas: {}}\nsprites: {cut: {}}\nroot: {}", "needs a 'texture'"},
        {"textures: {atlas: {}}\nsprites: {cut: {texture: atlas}}\nroot: {image: {sprite: cat}}",
         "did you mean 'cut'?"},
        {"color_space: linear\ntextures: {atlas: {}}\nroot: {name: A, canvas: {world_camera: Eye}}", "names 'Eye'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        if (load_text(ui, cases[i][0]) != GESSO_ERROR_BAD_FILE) {
            fail_msg("not a bad file: %s", cases[i][0]);
        }
        assert_error_has(ui, "scene.yaml");
        assert_error_has(ui, cases[i][1]);
        assert_nothing_was_loaded(ui);
    }
    assert_int_equal(load_text(ui, "textures: {atlas: {file: gone.png}}\nroot: {}"), GESSO_ERROR_NOT_FOUND);
    assert_error_has(ui, "scene.yaml:1:26: gone.png: there is no such file");
}

static gesso_result load_nested(gesso_context *ui, int depth)
{
    static char text[16384];
    char *end = text + sprintf(text, "root: ");
    for (int i = 0; i < 2 * depth; i++) {
        end += sprintf(end, i < depth ? "{children: [" : "]}");
    }
    return load_text(ui, text);
}

static void nesting_and_aliases_have_limits(void **state)
{
    gesso_context *ui = *state;
    assert_int_not_equal(load_nested(ui, 520), GESSO_OK);
    assert_error_has(ui, "512");
    assert_int_equal(load_nested(ui, 1000), GESSO_ERROR_LIMIT);
    assert_nothing_was_loaded(ui);
    assert_ok(load_nested(ui, 500));

    char text[4096] = "roots:\n- &n0 {}\n";
    for (int i = 1; i < 40; i++) {
        sprintf(text + strlen(text), "- &n%d {children: [*n%d, *n%d]}\n", i, i - 1, i - 1);
    }
    assert_int_equal(load_text(ui, text), GESSO_ERROR_LIMIT);
    assert_error_has(ui, "aliases");
}

static void numbers_round_as_the_c_library_rounds_them(void **state)
{
    gesso_context *ui = *state;
    gesso_node_create(ui, gesso_root(ui), "A");
    uint32_t seed = 5;
    for (int i = 0; i < 3000; i++) {
        char text[64];
        int length = sprintf(text, "%s%u.%0*u", i % 2 ? "-" : "", random_below(&seed, 3000),
                             (int)random_below(&seed, 9), random_below(&seed, 60000));
        sprintf(text + length, i % 3 ? "e%d" : "%d", i % 3 ? (int)random_below(&seed, 40) - 35 : i);
        assert_ok(gesso_set_from_text(ui, "A:z", text));
        assert_near(value_at(ui, "A", "z").numbers[0], strtof(text, NULL), 0);
    }
}

static void running_out_of_memory_anywhere_changes_nothing(void **state)
{
    (void)state;
    gesso_result result = GESSO_ERROR_OUT_OF_MEMORY;
    for (int allowed = 0; result != GESSO_OK; allowed++) {
        int left = -1;
        gesso_config config = gesso_config_default();
        config.allocator = (gesso_allocator){fail_in_turn, &left};
        gesso_context *ui = gesso_create(&config);
        gesso_load_options options = options_for(with_assets);
        gesso_load_report report;
        left = allowed + 1;
        result = gesso_load(ui, "ui/a.yaml", &options, &report);
        if (result == GESSO_OK) {
            assert_true(allowed > 5);
        } else {
            assert_int_equal(result, GESSO_ERROR_OUT_OF_MEMORY);
            assert_nothing_was_loaded(ui);
        }
        gesso_load_report_free(ui, &report);
        gesso_destroy(ui);
    }
}

static void properties_are_set_from_text(void **state)
{
    gesso_context *ui = *state;
    assert_ok(load_text(ui, "textures: {t: {}}\nsprites: {'a: b': {texture: t}}\n"
                            "root: {name: A, children: [{name: 'x:y=z', grid_layout_group: {padding: {top: 9}}}]}"));
    assert_ok(gesso_set_from_text(ui, "A/x:y=z:size_delta", "[3, 4]"));
    assert_near(value_at(ui, "A/x:y=z", "size_delta").numbers[1], 4, 0);
    assert_ok(gesso_set_from_text(ui, "A/x:y=z:grid_layout_group.padding", "{left: 2}"));
    assert_int_equal(value_at(ui, "A/x:y=z", "grid_layout_group.padding.left").integer, 2);
    assert_int_equal(value_at(ui, "A/x:y=z", "grid_layout_group.padding.top").integer, 9);
    assert_ok(gesso_set_from_text(ui, "A:image.color", "#00ff00"));
    assert_near(value_at(ui, "A", "image.color").numbers[0], 0, 0);
    assert_ok(gesso_set_from_text(ui, "A:image.sprite", "a: b"));
    assert_int_equal(value_at(ui, "A", "image.sprite").id, gesso_sprite_find(ui, "a: b").id);
    assert_ok(gesso_set_from_text(ui, "A:image.sprite", "null"));
    assert_int_equal(value_at(ui, "A", "image.sprite").id, 0);
    assert_ok(gesso_set_from_text(ui, "A:canvas.world_camera", "A/x:y=z"));
    assert_int_equal(value_at(ui, "A", "canvas.world_camera").id, gesso_find(ui, "A/x:y=z").id);

    assert_int_equal(gesso_set_from_text(ui, "B:z", "1"), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(gesso_set_from_text(ui, "A:image.colr", "1"), GESSO_ERROR_NOT_FOUND);
    assert_int_equal(gesso_set_from_text(ui, "A:image", "{fill_amount: 0, type: 7}"), GESSO_ERROR_BAD_ARGUMENT);
    assert_near(value_at(ui, "A", "image.fill_amount").numbers[0], 1, 0);
    assert_ok(gesso_set_from_text(ui, "A:name", "[not: a list]"));
    assert_string_equal(gesso_node_name(ui, gesso_node_child(ui, gesso_world(ui), 1)), "[not: a list]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(node_keys_reach_the_transform),
        UI_TEST(a_single_root_is_a_canvas_and_roots_are_as_written),
        UI_TEST(components_and_effects_keep_their_order),
        UI_TEST(own_components_load_with_forward_references),
        UI_TEST(a_scene_loaded_twice_refers_to_its_own_nodes),
        UI_TEST(aliases_and_merge_keys_repeat_a_node),
        UI_TEST(pictures_come_through_the_file_interface),
        UI_TEST(each_mistake_is_named_with_its_place_and_changes_nothing),
        UI_TEST(nesting_and_aliases_have_limits),
        UI_TEST(numbers_round_as_the_c_library_rounds_them),
        cmocka_unit_test(running_out_of_memory_anywhere_changes_nothing),
        UI_TEST(properties_are_set_from_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
