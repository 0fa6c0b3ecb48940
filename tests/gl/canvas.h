// A headless context of either kind, a framebuffer in it, and comparisons with the software renderer.
#ifndef GESSO_TESTS_GL_CANVAS_H
#define GESSO_TESTS_GL_CANVAS_H

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <gesso/gl.h>

#include "headless.h"
#include "render/scene.h"
#include "support/check.h"

// Runs the tests in a context of the kind that the first argument names: "gl" or "es".
#define run_gl_tests(tests, argc, argv) \
    (choose_api(argc, argv), cmocka_run_group_tests(tests, open_context, close_context))
void choose_api(int argc, char **argv);
int open_context(void **state);
int close_context(void **state);
bool is_es(void);

gesso_gl_config test_config(void);
// One that lasts as long as the context, so that tests share its programs.
gesso_gl *shared_renderer(void);

// A list that no renderer has seen, even if it is at the address of one that was.
scene *as_new(scene *made);

typedef struct canvas {
    GLuint framebuffer, color, depth;
    int32_t width, height;
} canvas;

// It is left bound, and cleared to the stored bytes 0xRRGGBBAA. It has a depth buffer, cleared to the far plane.
canvas make_canvas(int32_t width, int32_t height, GLenum format, int samples, uint32_t rgba);
void free_canvas(canvas *made);
// Lowest y first. The caller frees it.
uint8_t *read_canvas(const canvas *from);
// As 0xRRGGBBAA.
uint32_t canvas_pixel(const canvas *from, int32_t x, int32_t y);

// Fails if it does, or if it leaves an error in OpenGL.
gesso_gl_stats render(gesso_gl *gl, const gesso_draw_list *list, const gesso_gl_target *target);

// Top row first, as picture_with() gives it. The caller frees it.
uint8_t *gl_picture(gesso_gl *gl, const gesso_draw_list *list, GLenum format, uint32_t background);

// The renderers agree when the mean error is under 0.5, and under 0.1% of pixels are off by more than 8.
// Says how far they differ if they do not, or if the variable GESSO_VERBOSE is set.
bool agrees_with_software(gesso_gl *gl, const gesso_draw_list *list, GLenum format, uint32_t background,
                          const char *name);

// Each channel may be off by `tolerance`.
#define assert_color(got, want, tolerance) check_color(got, want, tolerance, __FILE__, __LINE__)
void check_color(uint32_t got, uint32_t want, int tolerance, const char *file, int line);

#endif
