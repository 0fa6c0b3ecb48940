#include "render_gl.h"
#include "terminal.h"

#ifdef GESSO_HAS_EGL

#include "headless.h"

#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

#include <math.h>
#include <stdlib.h>

enum { STRIP_ROWS = 64, ENCODING_STEPS = 1 << 14 };

#define GL_FUNCTION(context, type, name) ((type)(context)->find(name))

// Straight alpha takes a division, which would magnify the rounding of bytes. So it is drawn in floats.
static bool make_framebuffer(const headless *context, const gesso_picture *picture, const float color[4])
{
    GLuint framebuffer = 0;
    GLuint storage = 0;
    GL_FUNCTION(context, PFNGLGENFRAMEBUFFERSPROC, "glGenFramebuffers")(1, &framebuffer);
    GL_FUNCTION(context, PFNGLGENRENDERBUFFERSPROC, "glGenRenderbuffers")(1, &storage);
    GL_FUNCTION(context, PFNGLBINDFRAMEBUFFERPROC, "glBindFramebuffer")(GL_FRAMEBUFFER, framebuffer);
    GL_FUNCTION(context, PFNGLBINDRENDERBUFFERPROC, "glBindRenderbuffer")(GL_RENDERBUFFER, storage);
    GL_FUNCTION(context, PFNGLRENDERBUFFERSTORAGEPROC, "glRenderbufferStorage")
    (GL_RENDERBUFFER, GL_RGBA16F, picture->width, picture->height);
    GL_FUNCTION(context, PFNGLFRAMEBUFFERRENDERBUFFERPROC, "glFramebufferRenderbuffer")
    (GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
    GL_FUNCTION(context, PFNGLCLEARBUFFERFVPROC, "glClearBufferfv")(GL_COLOR, 0, color);
    return GL_FUNCTION(context, PFNGLGETERRORPROC, "glGetError")() == GL_NO_ERROR ||
           complain("OpenGL cannot make a framebuffer of %dx%d; use a smaller --size, or --renderer soft",
                    picture->width, picture->height);
}

static float decoded(float value, bool linear)
{
    if (!linear) {
        return value;
    }
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

// The byte for each step from 0 to 1.
static void make_encoding(bool linear, uint8_t bytes[ENCODING_STEPS + 1])
{
    for (int byte = 0, step = 0; byte < 256; byte++) {
        float end = decoded(((float)byte + 0.5F) / 255, linear) * ENCODING_STEPS;
        for (; step <= ENCODING_STEPS && (float)step < end; step++) {
            bytes[step] = (uint8_t)byte;
        }
    }
}

static void store_pixel(const float *from, const uint8_t *encoding, uint8_t *to)
{
    // As in the software renderer, added light brings the alpha that it needs.
    float alpha = fminf(fmaxf(fmaxf(from[0], from[1]), fmaxf(from[2], from[3])), 1);
    to[3] = alpha > 0 ? (uint8_t)lroundf(alpha * 255) : 0;
    for (int i = 0; i < 3; i++) {
        float straight = to[3] && from[i] > 0 ? from[i] / alpha : 0;
        to[i] = encoding[straight < 1 ? (int)(straight * ENCODING_STEPS) : ENCODING_STEPS];
    }
}

static bool read_picture(const headless *context, bool linear, const gesso_picture *picture)
{
    size_t width = (size_t)picture->width;
    float *strip = malloc(width * STRIP_ROWS * 4 * sizeof *strip);
    if (!strip) {
        return complain_of_memory();
    }
    uint8_t encoding[ENCODING_STEPS + 1];
    make_encoding(linear, encoding);
    for (int32_t top = 0; top < picture->height; top += STRIP_ROWS) {
        int32_t rows = picture->height - top < STRIP_ROWS ? picture->height - top : STRIP_ROWS;
        GL_FUNCTION(context, PFNGLREADPIXELSPROC, "glReadPixels")
        (0, top, picture->width, rows, GL_RGBA, GL_FLOAT, strip);
        for (size_t i = 0; i < width * (size_t)rows; i++) {
            store_pixel(strip + i * 4, encoding, picture->pixels + ((size_t)top * width + i) * 4);
        }
    }
    free(strip);
    return true;
}

static bool draw_in(headless *context, const screen *opened, const gesso_draw_list *list, gesso_color background,
                    const gesso_picture *picture)
{
    const bool linear = list->color_space == GESSO_COLOR_SPACE_LINEAR;
    const float alpha = background.a;
    const float color[4] = {decoded(background.r, linear) * alpha, decoded(background.g, linear) * alpha,
                            decoded(background.b, linear) * alpha, alpha};
    gesso_gl_config config = gesso_gl_config_default(find_headless_function, context);
    gesso_gl *gl = gesso_gl_create(&config);
    if (!gl) {
        return complain_of_memory();
    }
    gesso_gl_target target = gesso_gl_target_default();
    target.flip_y = true;
    target.encoding = linear ? GESSO_GL_ENCODING_LINEAR : GESSO_GL_ENCODING_SRGB;
    bool drawn =
        make_framebuffer(context, picture, color) &&
        (gesso_gl_render(gl, list, &target) == GESSO_OK || complain("%s: %s", opened->file, gesso_gl_error(gl))) &&
        read_picture(context, linear, picture);
    gesso_gl_destroy(gl);
    return drawn;
}

bool draw_with_gl(const screen *opened, const gesso_draw_list *list, gesso_color background,
                  const gesso_picture *picture)
{
    headless context;
    const char *fault = open_headless(&context, HEADLESS_DESKTOP);
    fault = fault ? open_headless(&context, HEADLESS_ES) : NULL;
    bool drawn = fault ? complain("--renderer gl: %s. Install Mesa (on Debian, libegl1 and libgl1-mesa-dri), or use "
                                  "--renderer soft",
                                  fault)
                       : draw_in(&context, opened, list, background, picture);
    close_headless(&context);
    return drawn;
}

#else

bool draw_with_gl(const screen *opened, const gesso_draw_list *list, gesso_color background,
                  const gesso_picture *picture)
{
    (void)opened;
    (void)list;
    (void)background;
    (void)picture;
    return complain("--renderer gl: this gesso was built without GESSO_GL or EGL's headers; use --renderer soft");
}

#endif
