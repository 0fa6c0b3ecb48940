#include "gl/canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/reference.h"

static headless_api api;
static headless context;
static gesso_gl *shared;

void choose_api(int argc, char **argv)
{
    api = argc > 1 && strcmp(argv[1], "es") == 0 ? HEADLESS_ES : HEADLESS_DESKTOP;
}

bool is_es(void)
{
    return api == HEADLESS_ES;
}

int open_context(void **state)
{
    (void)state;
    const char *fault = open_headless(&context, api);
    if (fault) {
        print_error("%s\n", fault);
    }
    return fault != NULL;
}

int close_context(void **state)
{
    (void)state;
    gesso_gl_destroy(shared);
    shared = NULL;
    close_headless(&context);
    return 0;
}

gesso_gl_config test_config(void)
{
    return gesso_gl_config_default(find_headless_function, &context);
}

gesso_gl *shared_renderer(void)
{
    gesso_gl_config config = test_config();
    shared = shared ? shared : gesso_gl_create(&config);
    return shared;
}

scene *as_new(scene *made)
{
    static uint64_t last;
    made->list.source = ++last;
    return made;
}

static GLuint attach(GLenum attachment, GLenum format, int samples, const canvas *to)
{
    GLuint name;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, to->width, to->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
    return name;
}

canvas make_canvas(int32_t width, int32_t height, GLenum format, int samples, uint32_t rgba)
{
    canvas made = {.width = width, .height = height};
    glGenFramebuffers(1, &made.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, made.framebuffer);
    made.color = attach(GL_COLOR_ATTACHMENT0, format, samples, &made);
    made.depth = attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples, &made);
    gesso_color color = gesso_rgba(rgba);
    float channels[4] = {color.r, color.g, color.b, color.a};
    for (int i = 0; i < 3 && format == GL_SRGB8_ALPHA8 && is_es(); i++) { // ES encodes what it clears to.
        channels[i] = (float)srgb_to_linear(channels[i]);
    }
    glClearBufferfv(GL_COLOR, 0, channels);
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return made;
}

void free_canvas(canvas *made)
{
    glDeleteFramebuffers(1, &made->framebuffer);
    glDeleteRenderbuffers(1, &made->color);
    glDeleteRenderbuffers(1, &made->depth);
}

uint8_t *read_canvas(const canvas *from)
{
    uint8_t *pixels = malloc((size_t)from->width * (size_t)from->height * 4);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glReadPixels(0, 0, from->width, from->height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return pixels;
}

uint32_t canvas_pixel(const canvas *from, int32_t x, int32_t y)
{
    uint8_t *pixels = read_canvas(from);
    uint32_t pixel = pixel_at(pixels, &(gesso_draw_list){.width = from->width}, x, y);
    free(pixels);
    return pixel;
}

gesso_gl_stats render(gesso_gl *gl, const gesso_draw_list *list, const gesso_gl_target *target)
{
    if (gesso_gl_render(gl, list, target) != GESSO_OK) {
        fail_msg("%s", gesso_gl_error(gl));
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return gesso_gl_get_stats(gl);
}

uint8_t *gl_picture(gesso_gl *gl, const gesso_draw_list *list, GLenum format, uint32_t background)
{
    canvas target = make_canvas(list->width, list->height, format, 0, background);
    render(gl, list, NULL);
    uint8_t *rising = read_canvas(&target);
    uint8_t *picture = calloc(1, picture_size(list));
    size_t row = (size_t)list->width * 4;
    for (size_t y = 0; picture && y < (size_t)list->height; y++) {
        memcpy(picture + y * row, rising + ((size_t)list->height - 1 - y) * row, row);
    }
    free(rising);
    free_canvas(&target);
    return picture;
}

bool agrees_with_software(gesso_gl *gl, const gesso_draw_list *list, GLenum format, uint32_t background,
                          const char *name)
{
    uint8_t *want = picture_with(list, NULL, gesso_rgba(background));
    uint8_t *got = gl_picture(gl, list, format, background);
    size_t size = picture_size(list);
    uint64_t sum = 0;
    uint64_t far_off = 0;
    for (size_t i = 0; i < size; i += 4) {
        int worst = 0;
        for (size_t j = i; j < i + 4; j++) {
            int error = abs(got[j] - want[j]);
            sum += (uint64_t)error;
            worst = error > worst ? error : worst;
        }
        far_off += worst > 8;
    }
    free(want);
    free(got);
    double mean = (double)sum / (double)size;
    double percent = 400.0 * (double)far_off / (double)size;
    bool agrees = mean < 0.5 && percent < 0.1;
    if (!agrees || getenv("GESSO_VERBOSE")) {
        print_message("%s: mean error %.3f, %.4f%% of pixels off by over 8, %u draw calls\n", name, mean, percent,
                      gesso_gl_get_stats(gl).draw_calls);
    }
    return agrees;
}

void check_color(uint32_t got, uint32_t want, int tolerance, const char *file, int line)
{
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(got >> shift & 255) - (int)(want >> shift & 255)) > tolerance) {
            print_error("%08x is not %08x\n", got, want);
            _fail(file, line);
        }
    }
}
