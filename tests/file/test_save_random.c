// Trees of random components, with texts that are awkward in YAML, are saved and read back.
#include "saving.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NODES = 24 };

static const char *const ODD_TEXTS[] = {
    "",
    "A",
    "A",
    "A[1]",
    "A/A",
    "A/",
    "null",
    "~",
    "true",
    "0x10",
    " a",
    "a ",
    "a: b",
    "a #b",
    "- a",
    "\"'\\",
    "a\nb\r\t",
    "<<",
    "{a, [b]}",
    "*a &a",
    "#1",
    "\x01\x7F",
    "a,b?c",
    "!tag ",
    "%a@`",
    "1e3|>",
    "\xC2\x85\xC2\xA0",
    "\xE2\x80\xA8",
    "\xEF\xBB\xBF",
    "\xF0\x9F\x98\x80 \xC3\xA9",
};

typedef struct random_tree {
    gesso_context *ui;
    uint32_t seed;
    gesso_node nodes[MOST_NODES];
    uint32_t assets[3][3]; // Textures, sprites and fonts.
} random_tree;

static const char *odd_text(random_tree *tree)
{
    // Half are of the first few, whose paths run into each other.
    uint32_t count = random_below(&tree->seed, 2) ? 6 : sizeof ODD_TEXTS / sizeof ODD_TEXTS[0];
    return ODD_TEXTS[random_below(&tree->seed, count)];
}

static int32_t random_choice(random_tree *tree, const gesso_property *property)
{
    uint32_t count = 1;
    while (property->choices[count]) {
        count++;
    }
    uint32_t bound = property->type == GESSO_PROPERTY_FLAGS ? 1U << (count < 16 ? count - 1 : 15) : count;
    return (int32_t)random_below(&tree->seed, bound);
}

static void randomize(random_tree *tree, const gesso_property *property, void *fields)
{
    static const gesso_vec2 points[] = {{0.1F, 2}, {-3, 1e-9F}, {5, 5}};
    static gesso_option options[2];
    gesso_value value = {.type = property->type, .text = odd_text(tree), .points = points, .options = options};
    value.integer = property->choices ? random_choice(tree, property) : (int32_t)random_below(&tree->seed, 2) * 2;
    for (int i = 0; i < 4; i++) {
        value.numbers[i] =
            (float)random_below(&tree->seed, 256) / (property->type == GESSO_PROPERTY_COLOR ? 255.0F : 170.0F);
    }
    options[0] = (gesso_option){odd_text(tree), {0}};
    options[1] = (gesso_option){odd_text(tree), {tree->assets[1][0]}};
    if (property->type == GESSO_PROPERTY_NODE) {
        value.id = tree->nodes[random_below(&tree->seed, MOST_NODES)].id;
    } else if (property->type >= GESSO_PROPERTY_TEXTURE && property->type <= GESSO_PROPERTY_FONT) {
        value.id = tree->assets[property->type - GESSO_PROPERTY_TEXTURE][random_below(&tree->seed, 3)];
    }
    gesso_property_write(property, fields, &value);
}

static void randomize_some(random_tree *tree, const gesso_property *properties, int32_t count, void *fields)
{
    for (int32_t i = 0; i < count; i++) {
        // Rounding takes a slider's value out of a range with no whole number in it, anew at each set.
        if (random_below(&tree->seed, 4) == 0 && strcmp(properties[i].name, "whole_numbers") != 0) {
            randomize(tree, &properties[i], fields);
        }
    }
}

static void make_assets(random_tree *tree)
{
    static const gesso_vec2 corners[] = {{0, 0}, {4, 0}, {1.5F, 6}};
    for (int32_t i = 0; i < 3; i++) {
        gesso_sprite_info sprite = gesso_sprite_info_default();
        sprite.name = odd_text(tree);
        sprite.texture = noise(tree->ui, odd_text(tree), i, &tree->seed);
        sprite.rect = (gesso_rect){(float)i, 0, 8 - (float)i, 8};
        sprite.border.left = sprite.padding.top = (float)i;
        sprite.vertex_count = sprite.index_count = i == 1 ? 3 : 0;
        sprite.vertices = corners;
        sprite.indices = (const uint32_t[]){0, 2, 1};
        tree->assets[0][i] = sprite.texture.id;
        tree->assets[1][i] = gesso_sprite_create(tree->ui, &sprite).id;
        tree->assets[2][i] =
            (i ? baked_font(tree->ui, odd_text(tree), 'A', i == 1, &tree->seed) : gesso_font_builtin(tree->ui)).id;
    }
}

// Every known type takes part, so one that is added is covered. Some sets are refused, such as a second graphic.
static void make_random_tree(random_tree *tree)
{
    gesso_context *ui = tree->ui;
    make_assets(tree);
    for (uint32_t i = 0; i < MOST_NODES; i++) {
        gesso_node parent = i < 2 ? gesso_root(ui) : tree->nodes[random_below(&tree->seed, i)];
        tree->nodes[i] = gesso_node_create(ui, parent, odd_text(tree));
        gesso_node_set_active(ui, tree->nodes[i], random_below(&tree->seed, 16) > 0);
    }
    uint32_t type_count = 0;
    while (gesso_component_type_at(ui, (int32_t)type_count)) {
        type_count++;
    }
    // In tree order, as a load does: of two controls that tint one graphic, the newer wins.
    gesso_node node = gesso_root(ui);
    for (uint32_t i = 0; i < 4 * MOST_NODES; i++) {
        node = i % 4 ? node : gesso_node_next(ui, node, gesso_root(ui));
        const gesso_component_type *type = gesso_component_type_at(ui, (int32_t)random_below(&tree->seed, type_count));
        type = i % 12 ? type : gesso_image_type();
        uint64_t fields[64];
        memcpy(fields, type->defaults, type->size);
        randomize_some(tree, type->properties, type->property_count, fields);
        if (type == gesso_tween_type()) {
            ((gesso_tween *)fields)->key = "pivot";
            ((gesso_tween *)fields)->to[0] = 0.25F;
        }
        if (type != gesso_tween_type() || gesso_tween_check(ui, (const void *)fields) == GESSO_OK) {
            gesso_component_add(ui, node, type, fields);
        }
        gesso_transform transform = gesso_transform_default();
        int32_t count = 0;
        const gesso_property *properties = gesso_transform_properties(&count);
        randomize_some(tree, properties, count, &transform);
        assert_ok(gesso_transform_set(ui, node, &transform));
    }
}

static int32_t number_in_tree(gesso_context *ui, uint64_t id)
{
    int32_t number = 0;
    for (gesso_node node = gesso_world(ui); node.id && node.id != id; number++) {
        node = gesso_node_next(ui, node, gesso_world(ui));
    }
    return number;
}

static void assert_same_component(gesso_context *const ui[2], const gesso_node nodes[2],
                                  const gesso_component_type *type, int32_t index)
{
    uint64_t fields[2][64];
    gesso_component_get(ui[0], nodes[0], type, index, fields[0]);
    gesso_component_get(ui[1], nodes[1], type, index, fields[1]);
    for (int32_t i = 0; i < type->property_count; i++) {
        gesso_value a = gesso_property_read(&type->properties[i], fields[0]);
        gesso_value b = gesso_property_read(&type->properties[i], fields[1]);
        assert_int_equal(a.integer, b.integer);
        for (int j = 0; j < 4; j++) {
            if (a.numbers[j] != b.numbers[j]) {
                fail_msg("%s.%s: %.9g became %.9g", type->name, type->properties[i].name, a.numbers[j], b.numbers[j]);
            }
        }
        assert_string_equal(a.text ? a.text : "", b.text ? b.text : "");
        assert_int_equal(a.id != 0, b.id != 0);
        if (a.type == GESSO_PROPERTY_NODE) {
            assert_int_equal(number_in_tree(ui[0], a.id), number_in_tree(ui[1], b.id));
        }
    }
}

static void assert_same_tree(gesso_context *const ui[2])
{
    gesso_node nodes[2] = {gesso_root(ui[0]), gesso_root(ui[1])};
    while (nodes[0].id) {
        assert_string_equal(gesso_node_name(ui[0], nodes[0]), gesso_node_name(ui[1], nodes[1]));
        assert_int_equal(gesso_node_child_count(ui[0], nodes[0]), gesso_node_child_count(ui[1], nodes[1]));
        const gesso_component_type *type = NULL;
        for (int32_t i = 0; (type = gesso_node_component_at(ui[0], nodes[0], i)); i++) {
            for (int32_t index = 0; index < gesso_component_count(ui[0], nodes[0], type); index++) {
                assert_same_component(ui, nodes, type, index);
            }
        }
        for (int i = 0; i < 2; i++) {
            nodes[i] = gesso_node_next(ui[i], nodes[i], gesso_world(ui[i]));
        }
    }
}

static void random_trees_read_back_with_equal_values_text_and_pixels(void **state)
{
    (void)state;
    enum { TREES = 60 };
    int drawn = 0;
    for (uint32_t seed = 1; seed <= TREES; seed++) {
        empty_folder();
        random_tree tree = {.ui = gesso_create(NULL), .seed = seed};
        make_random_tree(&tree);
        char *text = saved_text(tree.ui, gesso_world(tree.ui));
        gesso_context *copy = loaded(NULL);
        assert_same_tree((gesso_context *const[]){tree.ui, copy});
        assert_saved_as(copy, gesso_world(copy), text);
        drawn += assert_same_pixels(tree.ui, copy);
        free(text);
        gesso_destroy(copy);
        gesso_destroy(tree.ui);
    }
    assert_true(drawn > TREES / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_trees_read_back_with_equal_values_text_and_pixels)};
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
