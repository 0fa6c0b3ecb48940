// Unity draws text by font and material, wherever Gesso keeps the glyphs.
#include "review/calls.h"
#include "text/labels.h"

#define MATERIAL " different_material_instance, "
#define LAST " no_breaking"

static gesso_node add_words(gesso_context *ui, const char *words, float x, float y, float size)
{
    gesso_node node = add_node(ui, gesso_root(ui), x, y, 60, 60);
    assert_ok(gesso_node_set_text(ui, node, words));
    assert_ok(gesso_node_set_font_size(ui, node, size));
    return node;
}

static void images_and_a_text_take_two_calls_apart_and_three_stacked(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite sprite = add_sprite(ui, 8, 8, 0);
    gesso_node first = add_picture(ui, gesso_root(ui), sprite, 0, 0, 60);
    add_words(ui, "Hi", 100, 0, 20);
    gesso_node last = add_picture(ui, gesso_root(ui), sprite, 200, 0, 60);
    assert_calls(ui, "2" MATERIAL "1" LAST);
    assert_ok(gesso_node_set_position(ui, first, 100, 0));
    assert_ok(gesso_node_set_position(ui, last, 100, 0));
    assert_calls(ui, "1" MATERIAL "1" MATERIAL "1" LAST);
}

static void ten_buttons_take_two_calls_at_any_sizes_of_text(void **state)
{
    gesso_context *ui = *state;
    gesso_sprite sprite = add_sprite(ui, 8, 8, 0);
    for (int i = 0; i < 10; i++) {
        add_picture(ui, gesso_root(ui), sprite, 150 * (float)i, 100, 60);
        add_words(ui, "<u>I</u><mark>i</mark>", 150 * (float)i, 100, 10 + 12 * (float)i);
    }
    assert_calls(ui, "10" MATERIAL "10" LAST);
}

static void each_font_material_and_set_of_sprites_is_a_material(void **state)
{
    gesso_context *ui = *state;
    gesso_material_info info = gesso_material_info_default();
    info.name = "Twin";
    gesso_material_create(ui, &info);
    add_default_sprites(ui);
    add_words(ui, "a<sprite=0>a<material=\"Twin\">a</material>a", 0, 0, 10);
    gesso_text other_font = grid_text(ui, "b");
    add_label(ui, &other_font, 50, 50);
    add_words(ui, "a", 100, 0, 10);
    // The sprite and the second material lie over the main mesh of their text, so they come last.
    assert_calls(ui, "2" MATERIAL "1" MATERIAL "1" MATERIAL "1" LAST);
    gesso_unity_estimate estimate = estimate_of(ui);
    assert_int_equal(estimate.calls[0].font.id, gesso_font_builtin(ui).id);
    assert_int_equal(estimate.calls[0].vertex_count, 4 * 4);
    assert_int_equal(estimate.calls[1].font.id, other_font.font.id);
    assert_int_equal(estimate.calls[2].font.id, 0);
    assert_int_equal(estimate.calls[3].material.id, gesso_material_find(ui, "Twin").id);
    gesso_unity_estimate_free(ui, &estimate);
}

static void legacy_text_has_the_default_material_and_its_fonts_texture(void **state)
{
    gesso_context *ui = *state;
    add_image(ui, gesso_root(ui), 0, 0, 10, 10);
    gesso_legacy_text text = gesso_legacy_text_default();
    text.text = "a<size=40>b</size>";
    add_default(ui, add_legacy_label(ui, &text, 200, 100), gesso_outline_type());
    add_legacy_label(ui, &text, 200, 100);
    add_words(ui, "a", 100, 0, 10);
    assert_calls(ui, "1 different_texture, 2" MATERIAL "1" LAST);
}

static void new_words_are_charged_with_their_layout(void **state)
{
    gesso_context *ui = *state;
    gesso_node label = add_words(ui, "a", 0, 0, 10);
    frame(ui);
    assert_ok(gesso_profiler_start(ui, NULL));
    assert_ok(gesso_node_set_text(ui, label, "b"));
    frame(ui);
    const gesso_cause *cause = &gesso_last_frame_profile(ui)->causes[0];
    assert_int_equal(cause->node.id, label.id);
    assert_int_equal(cause->work.texts_laid_out, 1);
    assert_int_equal(cause->work.meshes_built, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        UI_TEST(images_and_a_text_take_two_calls_apart_and_three_stacked),
        UI_TEST(ten_buttons_take_two_calls_at_any_sizes_of_text),
        UI_TEST(each_font_material_and_set_of_sprites_is_a_material),
        UI_TEST(legacy_text_has_the_default_material_and_its_fonts_texture),
        UI_TEST(new_words_are_charged_with_their_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
