// Random lists, which have some of everything, drawn by both renderers.
#include <stdio.h>
#include <string.h>

#include "gl/canvas.h"
#include "render/random_styles.h"

enum { WIDTH = 301, HEIGHT = 203 };

static bool agrees_on(gesso_gl *gl, const gesso_draw_list *list, uint32_t seed)
{
    char name[32];
    snprintf(name, sizeof name, "seed %u", seed);
    // An sRGB framebuffer has a way of its own to store what is translucent.
    bool is_srgb = seed % 6 >= 4;
    uint32_t background = seed % 6 < 2 ? 0 : 0x305070FF;
    return agrees_with_software(gl, list, is_srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, background, name);
}

static void assert_all_agree(scene_maker *make, gesso_gl *gl, uint32_t count)
{
    int failures = 0;
    for (uint32_t seed = 0; seed < count; seed++) {
        scene *made = as_new(make(seed, WIDTH, HEIGHT));
        failures += !agrees_on(gl, &made->list, seed);
        scene_destroy(made);
    }
    assert_int_equal(failures, 0);
}

static void random_lists_look_the_same(void **state)
{
    (void)state;
    assert_all_agree(random_scene, shared_renderer(), 12);
}

static void random_text_looks_the_same(void **state)
{
    (void)state;
    assert_all_agree(random_text_scene, shared_renderer(), 6);
}

static void one_program_draws_everything(void **state)
{
    (void)state;
    gesso_gl_config config = test_config();
    config.one_program = true;
    gesso_gl *gl = gesso_gl_create(&config);
    for (uint32_t i = 0; i < 2; i++) {
        scene *made = as_new((i ? random_text_scene : random_scene)(4, WIDTH, HEIGHT));
        assert_true(agrees_on(gl, &made->list, 2));
        assert_int_equal(gesso_gl_get_stats(gl).programs_created, i == 0);
        scene_destroy(made);
    }
    gesso_gl_destroy(gl);
}

static void edited_lists_look_the_same(void **state)
{
    (void)state;
    for (uint32_t seed = 100; seed < 102; seed++) {
        scene *made = as_new(random_scene(seed, WIDTH, HEIGHT));
        for (uint32_t edits = seed, i = 0; i < 12; i++) {
            assert_true(agrees_on(shared_renderer(), &made->list, seed));
            edit_at_random(made, &edits);
            if (i % 4 == 3) { // A frame that is never drawn.
                edit_at_random(made, &edits);
            }
        }
        scene_destroy(made);
    }
}

static void assert_styles_agree(gesso_gl *gl, uint32_t count)
{
    int failures = 0;
    for (uint32_t seed = 0; seed < count; seed++) {
        gesso_context *ui = random_styled_screen(seed);
        for (uint32_t edits = seed, i = 0; i < 3; i++) {
            restyle_at_random(ui, &edits);
            failures += !agrees_on(gl, frame(ui), seed);
        }
        gesso_destroy(ui);
    }
    assert_int_equal(failures, 0);
}

static void boxes_gradients_and_blends_look_the_same(void **state)
{
    (void)state;
    assert_styles_agree(shared_renderer(), 6);
}

static const GLubyte *APIENTRY extension_but_dual_source(GLenum name, GLuint index)
{
    const GLubyte *found = glGetStringi(name, index);
    return strstr((const char *)found, "blend_func_extended") ? (const GLubyte *)"" : found;
}

static gesso_gl_function find_without_dual_source(void *user, const char *name)
{
    return strcmp(name, "glGetStringi") == 0 ? (gesso_gl_function)extension_but_dual_source
                                             : test_config().load(user, name);
}

// Only OpenGL ES can lack it.
static void multiplying_needs_no_dual_source(void **state)
{
    (void)state;
    if (!is_es()) {
        skip();
    }
    gesso_gl_config config = test_config();
    config.load = find_without_dual_source;
    gesso_gl *gl = gesso_gl_create(&config);
    assert_styles_agree(gl, 3);
    assert_true(gesso_gl_get_stats(gl).draw_calls > 2);
    gesso_gl_destroy(gl);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_lists_look_the_same),
        cmocka_unit_test(random_text_looks_the_same),
        cmocka_unit_test(one_program_draws_everything),
        cmocka_unit_test(edited_lists_look_the_same),
        cmocka_unit_test(boxes_gradients_and_blends_look_the_same),
        cmocka_unit_test(multiplying_needs_no_dual_source),
    };
    return run_gl_tests(tests, argc, argv);
}
