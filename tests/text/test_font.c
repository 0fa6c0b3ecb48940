// Fonts and materials as assets: their metrics, fallbacks and errors.
#include "font_samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const gesso_material PLAIN = {0};

static float preferred_width(gesso_context *ui, gesso_node node)
{
    gesso_offer offer;
    assert_ok(gesso_node_offer(ui, node, GESSO_AXIS_X, &offer));
    return offer.preferred;
}

static void builtin_font_measures_as_unitys_default(void **state)
{
    gesso_context *ui = *state;
    gesso_font font = gesso_font_find(ui, "LiberationSans SDF");
    assert_int_equal(font.id, gesso_font_builtin(ui).id);
    gesso_glyph_metrics metrics;
    assert_ok(gesso_font_glyph(ui, font, 'H', &metrics));
    assert_memory_equal(&metrics, &((gesso_glyph_metrics){48, 59, 7, 59, 62}), sizeof metrics);
    assert_ok(gesso_font_glyph(ui, font, 'W', &metrics));
    assert_near(metrics.advance, 85, 0);
    assert_int_equal(gesso_font_glyph(ui, font, 0x4E00, &metrics), GESSO_ERROR_NOT_FOUND);
    // x 43, space 24, A 57, and the pair of space and A.
    assert_near(preferred_width(ui, show_sample(ui, "x A", font, 86, PLAIN)), 43 + 24 + 57 - 4.75, 0.015);
}

static void file_gives_the_metrics_and_tables_override_them(void **state)
{
    gesso_context *ui = *state;
    sample_file file = sample_font_file();
    gesso_font_info info = gesso_font_info_default();
    info.bytes = file.bytes;
    info.size = file.size;
    info.face.point_size = 100;
    info.characters = &(gesso_baked_character){.code = 'B', .glyph = 2};
    info.glyphs = &(gesso_baked_glyph){.index = 2, .metrics = {60, 60, 20, 80, 77}};
    info.pairs = &(gesso_glyph_pair){.first_glyph = 2, .second_glyph = 2, .first = {.advance = -7}};
    info.character_count = info.glyph_count = info.pair_count = 1;
    gesso_font font = gesso_font_create(ui, &info);
    memset(&file, 0, sizeof file);
    assert_ok(gesso_font_get(ui, font, &info));
    assert_near(info.face.ascent, 100, 1e-4);
    assert_near(preferred_width(ui, show_sample(ui, "BBA", font, 100, PLAIN)), 70 + 77 + 100, 0.015);
}

static void every_cut_of_a_file_is_refused_with_its_cause(void **state)
{
    gesso_context *ui = *state;
    sample_file file = sample_font_file();
    for (size_t size = 0; size < file.size; size++) {
        assert_int_equal(gesso_font_from_memory(ui, "cut", file.bytes, size).id, 0);
        assert_non_null(strstr(gesso_error(ui), size >= 4 ? "'cut' is cut short" : size ? "not a TTF" : "empty"));
    }
    assert_int_equal(gesso_font_from_memory(ui, NULL, "wOF2 and the rest", 17).id, 0);
    assert_non_null(strstr(gesso_error(ui), "convert it to TTF"));
    assert_int_equal(gesso_font_find(ui, "cut").id, 0);
}

static void damaged_file_is_refused_or_drawn(void **state)
{
    gesso_context *ui = *state;
    uint32_t seed = 3;
    for (int round = 0; round < 400; round++) {
        sample_file file = sample_font_file();
        file.bytes[random_below(&seed, (uint32_t)file.size)] = (uint8_t)random_below(&seed, 256);
        gesso_font font = gesso_font_from_memory(ui, NULL, file.bytes, file.size);
        if (!font.id) {
            assert_non_null(strstr(gesso_error(ui), "the font "));
            continue;
        }
        gesso_node node = show_sample(ui, "ABC", font, round % 2 ? 20 : 50, PLAIN);
        assert_ok(gesso_update(ui, 0));
        assert_ok(gesso_node_destroy(ui, node));
        assert_ok(gesso_font_destroy(ui, font));
    }
}

static void link_fallback(gesso_context *ui, gesso_font font, gesso_font fallback)
{
    gesso_font_links links = gesso_font_links_get(ui, font);
    links.fallbacks = &fallback;
    links.fallback_count = 1;
    assert_ok(gesso_font_links_set(ui, font, &links));
}

static void ring_of_fallbacks_ends_in_the_default_font(void **state)
{
    gesso_context *ui = *state;
    gesso_font baked = sample_baked_font(ui);
    gesso_font file = sample_font(ui);
    gesso_node node = show_sample(ui, "AH", baked, 86, PLAIN);
    assert_near(preferred_width(ui, node), 57 + 62, 0.015);
    link_fallback(ui, baked, file);
    link_fallback(ui, file, baked);
    assert_near(preferred_width(ui, node), 86 + 62, 0.015);
    assert_ok(gesso_font_destroy(ui, file));
    assert_near(preferred_width(ui, node), 57 + 62, 0.015);
}

static gesso_font offer_sample(void *user, gesso_context *ui, uint32_t code, bool color)
{
    *(int *)user += code == 'A' && !color;
    return sample_font(ui);
}

static void host_is_asked_once_for_a_missing_character(void **state)
{
    gesso_context *ui = *state;
    int questions = 0;
    gesso_font_settings settings = gesso_font_settings_get(ui);
    settings.default_font = sample_baked_font(ui);
    settings.missing_character = 'B';
    settings.find_font = offer_sample;
    settings.find_font_user = &questions;
    assert_ok(gesso_font_settings_set(ui, &settings));
    assert_near(preferred_width(ui, show_sample(ui, "ABAZ", (gesso_font){0}, 10, PLAIN)), 40, 0.015);
    assert_int_equal(questions, 1);
}

static void material_is_checked_and_clamped(void **state)
{
    gesso_context *ui = *state;
    gesso_material_info info = gesso_material_info_default();
    info.name = "title";
    info.outline_width = 3;
    gesso_material material = gesso_material_create(ui, &info);
    assert_int_equal(gesso_material_find(ui, "title").id, material.id);
    info.glow_power = NAN;
    assert_int_equal(gesso_material_set(ui, material, &info), GESSO_ERROR_BAD_ARGUMENT);
    assert_string_equal(gesso_error(ui), "material.glow_power must be finite");
    assert_ok(gesso_material_get(ui, material, &info));
    assert_near(info.outline_width, 1, 0);
    assert_near(info.glow_power, 0.75, 0);
}

static void material_is_fitted_into_the_fonts_padding(void **state)
{
    gesso_context *ui = *state;
    gesso_material_info info = gesso_material_info_default();
    info.outline_width = 0.2F;
    info.underlay = GESSO_SIDE_OUTER;
    info.underlay_offset_x = 1;
    gesso_material material = gesso_material_create(ui, &info);
    show_sample(ui, "H<b>H</b>", (gesso_font){0}, 36, material);
    show_sample(ui, "other", (gesso_font){0}, 36, PLAIN);
    assert_ok(gesso_update(ui, 0));
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    assert_int_equal(list->items[0].vertex_count, 8);
    const gesso_draw_material *draw = &list->materials[list->items[0].material];
    assert_near(draw->outline_width, 0.2 * 0.9, 1e-6);
    assert_near(draw->weight_bold, 0.75 / 4 * 0.9 / 2, 1e-6);
    assert_near(draw->underlay_offset.x / draw->gradient_scale, 0.73125, 1e-6);
    const gesso_vertex *vertices = list->vertices + list->items[0].first_vertex;
    assert_true(vertices[0].u1 > -0.5F && vertices[4].u1 < -0.5F);
    assert_near(vertices[0].x, (7 - 7.3125 - 1.25) * 36 / 86, 1e-4);

    info.outline_width = 0.4F;
    assert_ok(gesso_material_set(ui, material, &info));
    assert_ok(gesso_update(ui, 0));
    assert_near(list->materials[list->items[0].material].outline_width, 0.4 * 0.9, 1e-6);
    assert_int_equal(gesso_last_frame_stats(ui).meshes_built, 1);
    assert_int_equal(gesso_last_frame_stats(ui).nodes_measured, 0);
}

typedef struct highlight {
    uint32_t marker;
    gesso_material material;
} highlight;

static void choose_highlight(const gesso_call *call, gesso_material_choice *choice)
{
    choice->text = ((const highlight *)call->component)->material;
}

static void assert_outlines(gesso_context *ui, const double *widths, uint32_t count)
{
    assert_ok(gesso_update(ui, 0));
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    assert_int_equal(list->item_count, count);
    for (uint32_t i = 0; i < count; i++) {
        assert_near(list->materials[list->items[i].material].outline_width, widths[i] * 0.9, 1e-6);
    }
}

static void a_component_chooses_the_material_of_all_a_texts_glyphs(void **state)
{
    static const highlight defaults = {.marker = 1};
    static const gesso_property properties[] = {{.name = "material",
                                                 .type = GESSO_PROPERTY_MATERIAL,
                                                 .offset = offsetof(highlight, material),
                                                 .dirties = GESSO_DIRTY_MESH}};
    static const gesso_component_type type = {.name = "highlight",
                                              .size = sizeof defaults,
                                              .defaults = &defaults,
                                              .properties = properties,
                                              .property_count = 1,
                                              .modify_material = choose_highlight};
    gesso_context *ui = *state;
    gesso_material_info info = gesso_material_info_default();
    info.outline_width = 0.1F;
    gesso_node node = show_sample(ui, "H<material=tag>H", (gesso_font){0}, 36, gesso_material_create(ui, &info));
    info.name = "tag";
    info.outline_width = 0.2F;
    assert_true(gesso_material_create(ui, &info).id);
    assert_ok(gesso_component_set(ui, node, &type, 0, &defaults));
    assert_outlines(ui, (const double[]){0.1, 0.2}, 2);

    info.name = "chosen";
    info.outline_width = 0.3F;
    highlight lit = {1, gesso_material_create(ui, &info)};
    assert_ok(gesso_component_set(ui, node, &type, 0, &lit));
    assert_outlines(ui, (const double[]){0.3}, 1);
    info.outline_width = 0.4F;
    assert_ok(gesso_material_set(ui, lit.material, &info));
    assert_outlines(ui, (const double[]){0.4}, 1);

    assert_ok(gesso_component_remove(ui, node, &type, 0));
    assert_outlines(ui, (const double[]){0.1, 0.2}, 2);
}

static void moving_face_texture_keeps_frames_coming(void **state)
{
    gesso_context *ui = *state;
    gesso_texture_info texture = gesso_texture_info_default();
    gesso_material_info info = gesso_material_info_default();
    info.face_texture = gesso_texture_create(ui, &texture);
    info.face_uv_speed.x = 0.5F;
    gesso_node node = show_sample(ui, "H", (gesso_font){0}, 36, gesso_material_create(ui, &info));
    assert_ok(gesso_update(ui, 0));
    assert_ok(gesso_update(ui, 1));
    const gesso_draw_list *list = gesso_get_draw_list(ui);
    assert_near(list->materials[list->items[0].material].face.offset.x, 0.5, 0);
    assert_int_equal(list->damage_count, 1);
    assert_ok(gesso_node_destroy(ui, node));
    assert_ok(gesso_update(ui, 0));
    assert_true(isinf(gesso_seconds_until_update(ui)));
}

static void running_out_of_memory_fails_one_frame(void **state)
{
    (void)state;
    for (int turn = 1, left = 0; left <= 0; turn++) {
        gesso_config config = gesso_config_default();
        config.allocator = (gesso_allocator){fail_in_turn, &left};
        left = -1;
        gesso_context *ui = gesso_create(&config);
        show_sample(ui, "A<size=120>V</size>", (gesso_font){0}, 20, PLAIN);
        left = turn;
        gesso_result result = gesso_update(ui, 0);
        assert_true(result == GESSO_OK || result == GESSO_ERROR_OUT_OF_MEMORY);
        assert_ok(gesso_update(ui, 0));
        assert_int_equal(gesso_get_draw_list(ui)->item_count, 2);
        gesso_destroy(ui);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(builtin_font_measures_as_unitys_default),
        UI_TEST(file_gives_the_metrics_and_tables_override_them),
        UI_TEST(every_cut_of_a_file_is_refused_with_its_cause),
        UI_TEST(damaged_file_is_refused_or_drawn),
        UI_TEST(ring_of_fallbacks_ends_in_the_default_font),
        UI_TEST(host_is_asked_once_for_a_missing_character),
        UI_TEST(material_is_checked_and_clamped),
        UI_TEST(material_is_fitted_into_the_fonts_padding),
        UI_TEST(a_component_chooses_the_material_of_all_a_texts_glyphs),
        UI_TEST(moving_face_texture_keeps_frames_coming),
        cmocka_unit_test(running_out_of_memory_fails_one_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
