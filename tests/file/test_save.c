#include "saving.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool count_entry(void *count, const char *name, int32_t kind)
{
    (void)name, (void)kind;
    return ++*(int *)count > 0;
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
    };
    return cmocka_run_group_tests(tests, make_folder, remove_folder);
}
