#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 64, MOST_NODES = 24, PATH_SIZE = 512 };

static char folder[] = "/tmp/gesso-save-XXXXXX";
static char scene[PATH_SIZE];

static bool remove_entry(void *parent, const char *name, int32_t kind)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", (const char *)parent, name);
    if (kind == GESSO_FILE_FOLDER) {
        gesso_system_files().list(NULL, path, remove_entry, path);
    }
    return remove(path) == 0;
}

static void empty_folder(void)
{
    assert_ok(gesso_system_files().list(NULL, folder, remove_entry, folder));
}

static bool count_entry(void *count, const char *name, int32_t kind)
{
    (void)name, (void)kind;
    return ++*(int *)count > 0;
}

static char *saved_text(gesso_context *ui, gesso_node top)
{
    if (gesso_save(ui, top, scene) != GESSO_OK) {
        fail_msg("%s", gesso_error(ui));
    }
    char *text = calloc(1 << 20, 1);
    FILE *stream = fopen(scene, "rb");
    assert_true(text && stream && fread(text, 1, (1 << 20) - 1, stream) > 0);
    fclose(stream);
    return text;
}

static void assert_saved_as(gesso_context *ui, gesso_node top, const char *expected)
{
    char *text = saved_text(ui, top);
    assert_string_equal(text, expected);
    free(text);
}

static gesso_context *loaded(const gesso_component_type *own_type)
{
    gesso_context *ui = gesso_create(NULL);
    assert_ok(own_type ? gesso_component_register(ui, own_type) : GESSO_OK);
    if (gesso_load(ui, scene, NULL, NULL) != GESSO_OK) {
        fail_msg("%s", gesso_error(ui));
    }
    return ui;
}

static void draw(gesso_context *ui, uint8_t pixels[SIDE * SIDE * 4])
{
    assert_ok(gesso_resize(ui, SIDE, SIDE));
    assert_ok(gesso_update(ui, 0));
    gesso_soft *soft = gesso_soft_create(NULL);
    gesso_soft_target target = gesso_soft_target_default(pixels, SIDE, SIDE);
    assert_ok(gesso_soft_render(soft, gesso_get_draw_list(ui), &target));
    gesso_soft_destroy(soft);
}

// Returns whether anything was drawn.
static bool assert_same_pixels(gesso_context *ui, gesso_context *copy)
{
    static const uint8_t blank[SIDE * SIDE * 4];
    uint8_t pixels[2][SIDE * SIDE * 4];
    draw(ui, pixels[0]);
    draw(copy, pixels[1]);
    assert_memory_equal(pixels[0], pixels[1], sizeof blank);
    return memcmp(pixels[0], blank, sizeof blank) != 0;
}

static void set(gesso_context *ui, const char *target, const char *text)
{
    if (gesso_set_from_text(ui, target, text) != GESSO_OK) {
        fail_msg("%s", gesso_error(ui));
    }
}

static void ignore_event(gesso_context *ui, const gesso_event *event, void *user)
{
    (void)ui, (void)event, (void)user;
}

static void a_scene_is_written_as_a_person_would(void **state)
{
    gesso_context *ui = *state;
    gesso_node play = gesso_node_create(ui, gesso_node_create(ui, gesso_world(ui), "Canvas"), "Play");
    set(ui, "Canvas:canvas", "{}");
    set(ui, "Canvas:vertical_layout_group", "{padding: {top: 8, left: 4}, spacing: 0.1}");
    set(ui, "Canvas/Play:scale", "[2, 2]");
    set(ui, "Canvas/Play:rotation", "-90");
    set(ui, "Canvas/Play:text", "{color: '#3A7BD5', text: 'yes', alignment: center}");
    set(ui, "Canvas/Play:shadow.effect_color", "[0.3, 0, 0, 1]");
    set(ui, "Canvas/Play:button.target_graphic", "Canvas/Play");
    assert_ok(gesso_on(ui, play, GESSO_EVENT_CLICK, ignore_event, NULL));
    assert_saved_as(ui, gesso_world(ui),
                    "gesso: 1\n\n"
                    "root:\n"
                    "  name: Canvas\n"
                    "  canvas: {}\n"
                    "  vertical_layout_group: {padding: {left: 4, top: 8}, spacing: 0.1}\n"
                    "  children:\n"
                    "    - name: Play\n"
                    "      scale: [2, 2]\n"
                    "      rotation: -90\n"
                    "      text: {text: \"yes\", color: \"#3a7bd5\", alignment: center}\n"
                    "      button: {target_graphic: Canvas/Play}\n"
                    "      effects:\n"
                    "        - shadow: {effect_color: [0.3, 0, 0, 1]}\n");
}

static void a_subtree_keeps_only_the_references_within_it(void **state)
{
    gesso_context *ui = *state;
    gesso_node menu = gesso_node_create(ui, gesso_root(ui), "Menu");
    gesso_node row = gesso_node_create(ui, menu, "Row");
    gesso_node_create(ui, row, "Mark");
    set(ui, "Menu/Row:toggle", "{graphic: Menu/Row/Mark, group: Menu}");
    assert_saved_as(ui, row,
                    "gesso: 1\n\nroots:\n  - name: Row\n    needs_canvas: true\n    toggle: {graphic: Row/Mark}\n"
                    "    children:\n      - name: Mark\n");
}

static void a_root_canvas_that_was_changed_is_saved_as_a_node(void **state)
{
    gesso_context *ui = *state;
    gesso_value scale = {GESSO_PROPERTY_FLOAT, .numbers = {2}};
    assert_ok(gesso_set(ui, gesso_root(ui), "canvas.scale_factor", &scale));
    gesso_node_create(ui, gesso_root(ui), "A");
    set(ui, "A:size_delta", "[8, 8]");
    set(ui, "A:image.color", "#ff0000");
    free(saved_text(ui, gesso_world(ui)));
    gesso_context *copy = loaded(NULL);
    assert_int_not_equal(gesso_find(copy, "Canvas/A").id, 0);
    assert_true(assert_same_pixels(ui, copy));
    gesso_destroy(copy);
}

static void an_open_dropdown_is_saved_closed(void **state)
{
    gesso_context *ui = *state;
    gesso_node dropdown = gesso_node_create(ui, gesso_root(ui), "Pick");
    assert_ok(gesso_skin_apply(ui, dropdown, GESSO_SKIN_DROPDOWN, ""));
    set(ui, "Pick:dropdown.options", "[One, Two]");
    assert_ok(gesso_update(ui, 0));
    assert_ok(gesso_dropdown_open(ui, dropdown));
    assert_int_not_equal(gesso_find(ui, "Blocker").id, 0);
    free(saved_text(ui, gesso_world(ui)));
    gesso_context *copy = loaded(NULL);
    assert_int_equal(gesso_find(copy, "Blocker").id, 0);
    assert_int_equal(gesso_node_child_count(copy, gesso_find(copy, "Pick")), gesso_node_child_count(ui, dropdown) - 1);
    gesso_destroy(copy);
}

typedef struct gauge {
    uint32_t marker;
    float reading;
    const char *unit;
} gauge;

static const gauge GAUGE_DEFAULTS = {1, 5, "km"};
static const gesso_property GAUGE_PROPERTIES[] = {
    {.name = "dial.reading", .type = GESSO_PROPERTY_FLOAT, .offset = offsetof(gauge, reading)},
    {.name = "unit", .type = GESSO_PROPERTY_STRING, .offset = offsetof(gauge, unit)},
};
static const gesso_component_type GAUGE = {.name = "gauge",
                                           .size = sizeof(gauge),
                                           .defaults = &GAUGE_DEFAULTS,
                                           .properties = GAUGE_PROPERTIES,
                                           .property_count = 2,
                                           .repeats = true};

static void every_float_in_a_component_of_ones_own_reads_back(void **state)
{
    enum { NODES = 400, EACH = 10 };
    gesso_context *ui = *state;
    static float readings[NODES * EACH] = {1e-45F, 3.4028235e38F, 16777216.0F, 1e15F, 0.1F, -1e-7F, 8388608.5F};
    uint32_t seed = 5;
    for (int i = 7; i < NODES * EACH; i++) {
        float fraction = (float)(random_below(&seed, 4096) << 12 | random_below(&seed, 4096)) - 8388608;
        readings[i] = ldexpf(fraction, (int)random_below(&seed, i % 2 ? 40 : 250) - (i % 2 ? 40 : 149));
    }
    gesso_node node = {0};
    for (int i = 0; i < NODES * EACH; i++) {
        node = i % EACH ? node : gesso_node_create(ui, gesso_root(ui), NULL);
        assert_ok(gesso_component_add(ui, node, &GAUGE, &(gauge){1, readings[i], ""}));
    }
    free(saved_text(ui, gesso_world(ui)));
    gesso_context *copy = loaded(&GAUGE);
    for (int i = 0; i < NODES * EACH; i++) {
        gauge read;
        assert_ok(
            gesso_component_get(copy, gesso_node_child(copy, gesso_root(copy), i / EACH), &GAUGE, i % EACH, &read));
        assert_true(read.reading == readings[i]);
        assert_string_equal(read.unit, "");
    }
    gesso_destroy(copy);
}

static gesso_texture noise(gesso_context *ui, const char *name, int32_t format, uint32_t *seed)
{
    uint8_t pixels[8 * 8 * 4];
    for (size_t i = 0; i < sizeof pixels; i++) {
        pixels[i] = (uint8_t)(i % 4 == 3 ? 128 + random_below(seed, 128) : random_below(seed, 128));
    }
    gesso_texture_info info = gesso_texture_info_default();
    info.name = name;
    info.width = info.height = 8;
    info.format = format;
    info.pixels = pixels;
    info.wrap_u = (int32_t)random_below(seed, 4);
    info.wrap_v = (int32_t)random_below(seed, 2);
    info.filter = (int32_t)random_below(seed, 2);
    info.mipmaps = random_below(seed, 2);
    return gesso_texture_create(ui, &info);
}

static gesso_font baked_font(gesso_context *ui, const char *name, uint32_t code, bool is_bitmap, uint32_t *seed)
{
    gesso_texture atlas = noise(ui, NULL, is_bitmap ? GESSO_TEXTURE_RGBA : GESSO_TEXTURE_ALPHA, seed);
    gesso_font_info info = gesso_font_info_default();
    info.name = name;
    info.face = (gesso_face_metrics){.point_size = 8, .scale = 1, .line_height = 9, .ascent = 7, .descent = -2};
    info.characters = &(gesso_baked_character){code, 3, 1};
    info.glyphs = &(gesso_baked_glyph){3, {6, 6, 0, 6, 7}, 1, 0, {1, 1, 6, 6}};
    info.pairs = &(gesso_glyph_pair){3, 3, {0, 1, -2}, {0, 0, 0}};
    info.atlases = &atlas;
    info.character_count = info.glyph_count = info.pair_count = info.atlas_count = 1;
    info.bitmap = is_bitmap;
    info.padding = 1;
    return gesso_font_create(ui, &info);
}

static gesso_text_sprites text_sprites(gesso_context *ui, const char *name, const char *sprite,
                                       gesso_text_sprites fallback, uint32_t *seed)
{
    gesso_text_sprites_info info = gesso_text_sprites_info_default();
    info.name = name;
    info.texture = noise(ui, "icons", GESSO_TEXTURE_RGBA, seed);
    info.sprites = &(gesso_text_sprite){.name = sprite, .rect = {0, 0, 4, 8}};
    info.sprite_count = info.fallback_count = 1;
    info.fallbacks = &fallback;
    return gesso_text_sprites_create(ui, &info);
}

static void make_text_with_every_kind_of_tag(gesso_context *ui)
{
    uint32_t seed = 3;
    gesso_font own = baked_font(ui, "Runes", 'A', false, &seed); // The tag finds its newer namesake.
    gesso_font_links links = gesso_font_links_get(ui, own);
    gesso_font fallback = baked_font(ui, NULL, 'B', true, &seed);
    links.fallbacks = &fallback;
    links.fallback_count = 1;
    links.upright[7] = baked_font(ui, "Runes", 'A', false, &seed);
    assert_ok(gesso_font_links_set(ui, own, &links));
    baked_font(ui, "Runes", 'A', true, &seed);
    gesso_material_info material = gesso_material_info_default();
    material.name = "Hot";
    material.face_color = (gesso_color){40, 0.5F, 0, 1};
    gesso_material_create(ui, &material);
    text_sprites(ui, "Icons", "coin", text_sprites(ui, NULL, "gem", (gesso_text_sprites){0}, &seed), &seed);
    assert_ok(gesso_text_style_define(ui, "loud", "<gradient=\"gold\"><material=Hot>", "</material></gradient>"));
    assert_ok(gesso_text_gradient_define(ui, "gold", &(gesso_text_gradient){.top_left = {1, 1, 0, 1}}));
    gesso_font_settings settings = gesso_font_settings_get(ui);
    settings.missing_character = '?';
    assert_ok(gesso_font_settings_set(ui, &settings));
    gesso_text text = gesso_text_default();
    text.font = own;
    text.font_size = 9;
    text.text = "AAB<b>A</b><font=Runes>A</font> <sprite=\"Icons\" name=\"gem\"> <style=loud>x</style>\xE4\xB8\x80 "
                "<font=font>";
    gesso_node node = gesso_node_create(ui, gesso_root(ui), "Label");
    assert_ok(gesso_node_set_size(ui, node, SIDE, SIDE));
    assert_ok(gesso_text_set(ui, node, &text));
}

static void text_keeps_its_fonts_and_all_that_its_tags_name(void **state)
{
    gesso_context *ui = *state;
    make_text_with_every_kind_of_tag(ui);
    char *text = saved_text(ui, gesso_world(ui));
    gesso_context *copy = loaded(NULL);
    assert_saved_as(copy, gesso_world(copy), text);
    assert_true(assert_same_pixels(ui, copy));
    gesso_destroy(copy);
    free(text);
}

static void a_save_that_runs_out_of_memory_leaves_no_file(void **state)
{
    (void)state;
    int left = -1;
    gesso_config config = gesso_config_default();
    config.allocator = (gesso_allocator){fail_in_turn, &left};
    gesso_context *ui = gesso_create(&config);
    make_text_with_every_kind_of_tag(ui);
    set(ui, "Label:button.target_graphic", "Label");
    char *text = saved_text(ui, gesso_world(ui));
    for (int allowed = 0; left <= 0; allowed++) {
        empty_folder();
        left = allowed + 1;
        gesso_result result = gesso_save(ui, gesso_world(ui), scene);
        int count = 0;
        gesso_system_files().list(NULL, folder, count_entry, &count);
        assert_true(result == GESSO_OK || result == GESSO_ERROR_OUT_OF_MEMORY);
        assert_int_equal(count, result == GESSO_OK ? 2 : 0);
    }
    left = -1;
    assert_saved_as(ui, gesso_world(ui), text);
    free(text);
    gesso_destroy(ui);
}

static void a_texture_whose_pixels_are_not_at_hand_is_refused(void **state)
{
    gesso_context *ui = *state;
    gesso_texture_info info = gesso_texture_info_default();
    info.name = "camera feed";
    info.host_handle = 7;
    gesso_texture_create(ui, &info);
    gesso_node_create(ui, gesso_root(ui), "A");
    set(ui, "A:raw_image.texture", "camera feed");
    assert_int_equal(gesso_save(ui, gesso_world(ui), scene), GESSO_ERROR_BAD_ARGUMENT);
    assert_non_null(strstr(gesso_error(ui), "'camera feed' has no pixels"));
}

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

static int make_folder(void **state)
{
    (void)state;
    return !mkdtemp(folder) || snprintf(scene, sizeof scene, "%s/screen.gesso.yaml", folder) < 0;
}

static int remove_folder(void **state)
{
    (void)state;
    empty_folder();
    return remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(a_scene_is_written_as_a_person_would),
        UI_TEST(a_subtree_keeps_only_the_references_within_it),
        UI_TEST(a_root_canvas_that_was_changed_is_saved_as_a_node),
        UI_TEST(an_open_dropdown_is_saved_closed),
        UI_TEST(every_float_in_a_component_of_ones_own_reads_back),
        UI_TEST(text_keeps_its_fonts_and_all_that_its_tags_name),
        UI_TEST(a_texture_whose_pixels_are_not_at_hand_is_refused),
        cmocka_unit_test(a_save_that_runs_out_of_memory_leaves_no_file),
        cmocka_unit_test(random_trees_read_back_with_equal_values_text_and_pixels),
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
