// Mesa's software OpenGL on the calling thread. The vertices are uploaded beforehand, and each run of like quads is one
// draw with a shader that does only what they need.
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render_peer.h"

// What a quad needs. The first four choose its shader.
enum { SAMPLED = 1, TINTED = 2, MASKED = 4, FADED = 8, SHADER_COUNT = 16, FILTERED = 16, OPAQUE = 32 };

static const char VERTEX_SHADER[] = "layout(location = 0) in vec4 place;\n"
                                    "layout(location = 1) in vec2 in_mask;\n"
                                    "layout(location = 2) in vec4 in_tint;\n"
                                    "out vec2 uv, mask; flat out vec4 tint;\n"
                                    "void main() {\n"
                                    "    gl_Position = vec4(place.xy, 0, 1);\n"
                                    "    uv = place.zw; mask = in_mask; tint = in_tint;\n"
                                    "}\n";

static const char FRAGMENT_SHADER[] =
    "uniform highp sampler2D sheet;\n"
    "in vec2 uv, mask; flat in vec4 tint; out vec4 color;\n"
    "void main() {\n"
    "    color = SAMPLED ? texture(sheet, uv) : vec4(1);\n"
    "    if (TINTED) color *= tint;\n"
    "    if (MASKED) color *= clamp(32.5 - length(mask), 0.0, 1.0);\n"
    "    if (FADED) {\n"
    "        vec2 inside = min(gl_FragCoord.xy - CLIP.xy, CLIP.zw - gl_FragCoord.xy);\n"
    "        inside = clamp(inside / RAMP, 0.0, 1.0);\n"
    "        color *= inside.x * inside.y;\n"
    "    }\n"
    "}\n";

typedef struct vertex {
    float x, y, u, v, mask_x, mask_y;
    gesso_color32 tint;
} vertex;

typedef struct run {
    uint32_t needs, first, count; // In quads.
} run;

typedef struct llvmpipe {
    const frame *scene;
    void *pixels;
    EGLDisplay display;
    EGLContext context;
    GLuint programs[SHADER_COUNT], samplers[2];
    run runs[MAX_PLACEMENTS];
    uint32_t run_count;
} llvmpipe;

static void open_context(llvmpipe *peer)
{
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("GALLIUM_DRIVER", "llvmpipe", 1);
    setenv("LP_NUM_THREADS", "0", 1);
    peer->display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (eglInitialize(peer->display, NULL, NULL)) {
        peer->context = eglCreateContext(peer->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    }
    if (!peer->context || !eglMakeCurrent(peer->display, EGL_NO_SURFACE, EGL_NO_SURFACE, peer->context) ||
        !strstr((const char *)glGetString(GL_RENDERER), "llvmpipe")) {
        bench_fail("EGL has no llvmpipe: install libegl-mesa0 and libgl1-mesa-dri");
    }
}

static GLuint create_program(uint32_t needs, gesso_pixel_box clip)
{
    char head[512];
    (void)snprintf(head, sizeof head,
                   "#version 300 es\nprecision highp float;\n"
                   "const bool SAMPLED = %u != 0, TINTED = %u != 0, MASKED = %u != 0, FADED = %u != 0;\n"
                   "const vec4 CLIP = vec4(%d, %d, %d, %d); const float RAMP = %d.0;\n",
                   needs & SAMPLED, needs & TINTED, needs & MASKED, needs & FADED, clip.left, clip.top, clip.right,
                   clip.bottom, CLIP_RAMP);
    GLuint program = glCreateProgram();
    for (int i = 0; i < 2; i++) {
        const char *source[] = {head, i ? FRAGMENT_SHADER : VERTEX_SHADER};
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 2, source, NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    return program;
}

static GLuint create_texture(int32_t width, int32_t height, const void *texels)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    return texture;
}

static uint32_t needs_of(const quad *each)
{
    uint32_t needs = (each->masked ? MASKED : 0U) | (each->clipped ? FADED : 0U) | (each->filtered ? FILTERED : 0U);
    if (is_plain(each)) {
        return needs | TINTED | (each->tint.a == 255 && !each->clipped ? OPAQUE : 0U);
    }
    return needs | SAMPLED | ((each->tint.r & each->tint.g & each->tint.b) != 255 ? TINTED : 0U);
}

static vertex corner_of(const frame *scene, const quad *each, uint32_t corner)
{
    bool right = corner & 1;
    bool below = corner & 2;
    gesso_box box = each->box;
    float x = (box.max_x - box.min_x) * (right ? 0.5F : -0.5F);
    float y = (box.max_y - box.min_y) * (below ? 0.5F : -0.5F);
    float sine = sinf(each->degrees * RADIANS_IN_DEGREE);
    float cosine = cosf(each->degrees * RADIANS_IN_DEGREE);
    return (vertex){(box.min_x + box.max_x + 2 * (x * cosine - y * sine)) / (float)scene->width - 1,
                    (box.min_y + box.max_y + 2 * (x * sine + y * cosine)) / (float)scene->height - 1,
                    (float)(right ? each->region.right : each->region.left) / ATLAS_SIZE,
                    (float)(below ? each->region.bottom : each->region.top) / ATLAS_SIZE,
                    x,
                    y,
                    each->tint};
}

static void upload(const frame *scene, const quad_list *list)
{
    size_t count = 6 * (size_t)list->count;
    vertex *vertices = bench_alloc(count * sizeof *vertices);
    for (size_t i = 0; i < count; i++) {
        vertices[i] = corner_of(scene, &list->quads[i / 6], (uint32_t[]){0, 1, 2, 2, 1, 3}[i % 6]);
    }
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *vertices), vertices, GL_STATIC_DRAW);
    free(vertices);
    // NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(vertex), NULL);
    glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(vertex), (void *)offsetof(vertex, mask_x));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(vertex), (void *)offsetof(vertex, tint));
    // NOLINTEND(performance-no-int-to-ptr)
    for (GLuint i = 0; i < 3; i++) {
        glEnableVertexAttribArray(i);
    }
}

static void find_runs(llvmpipe *peer, const quad_list *list)
{
    for (uint32_t i = 0; i < list->count; i++) {
        uint32_t needs = needs_of(&list->quads[i]);
        if (i == 0 || peer->runs[peer->run_count - 1].needs != needs) {
            peer->runs[peer->run_count++] = (run){needs, i, 0};
        }
        peer->runs[peer->run_count - 1].count++;
        if (!peer->programs[needs % SHADER_COUNT]) {
            peer->programs[needs % SHADER_COUNT] = create_program(needs, peer->scene->clip);
        }
    }
}

static void set_state(llvmpipe *peer)
{
    const frame *scene = peer->scene;
    GLuint target;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           create_texture(scene->width, scene->height, NULL), 0);
    glGenSamplers(2, peer->samplers);
    for (int i = 0; i < 2; i++) {
        glSamplerParameteri(peer->samplers[i], GL_TEXTURE_MIN_FILTER, i ? GL_LINEAR : GL_NEAREST);
        glSamplerParameteri(peer->samplers[i], GL_TEXTURE_MAG_FILTER, i ? GL_LINEAR : GL_NEAREST);
    }
    gesso_pixel_box clip = scene->clip;
    glViewport(0, 0, scene->width, scene->height);
    glScissor(clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top);
    glDisable(GL_DITHER);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor((float)BACKGROUND.r / 255, (float)BACKGROUND.g / 255, (float)BACKGROUND.b / 255, 1);
}

static void *create_as(frame *scene, void *pixels, bool filters_panels)
{
    llvmpipe *peer = bench_alloc(sizeof *peer);
    peer->scene = scene;
    peer->pixels = pixels;
    open_context(peer);
    set_state(peer);
    quad_list *list = list_quads(scene);
    for (uint32_t i = 0; i < list->count && filters_panels; i++) {
        list->quads[i].filtered |= list->quads[i].is_stretched_piece;
    }
    create_texture(ATLAS_SIZE, ATLAS_SIZE, &list->sheet);
    upload(scene, list);
    find_runs(peer, list);
    free(list);
    return peer;
}

static void *create(frame *scene, void *pixels)
{
    return create_as(scene, pixels, false);
}

static void *create_filtering(frame *scene, void *pixels)
{
    return create_as(scene, pixels, true);
}

static void destroy(void *data)
{
    llvmpipe *peer = data;
    eglMakeCurrent(peer->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(peer->display, peer->context);
    eglTerminate(peer->display);
    free(peer);
}

static void draw(void *data)
{
    const llvmpipe *peer = data;
    glDisable(GL_SCISSOR_TEST);
    glClear(GL_COLOR_BUFFER_BIT);
    for (const run *each = peer->runs; each < peer->runs + peer->run_count; each++) {
        (each->needs & FADED ? glEnable : glDisable)(GL_SCISSOR_TEST);
        (each->needs & OPAQUE ? glDisable : glEnable)(GL_BLEND);
        glUseProgram(peer->programs[each->needs % SHADER_COUNT]);
        glBindSampler(0, peer->samplers[(each->needs & FILTERED) != 0]);
        glDrawArrays(GL_TRIANGLES, 6 * (GLint)each->first, 6 * (GLsizei)each->count);
    }
    glFinish();
}

static void show(void *data)
{
    const llvmpipe *peer = data;
    glReadPixels(0, 0, peer->scene->width, peer->scene->height, GL_RGBA, GL_UNSIGNED_BYTE, peer->pixels);
}

const render_peer LLVMPIPE_PEER = {"llvmpipe", create, destroy, draw, .show = show, .tints = true};
const render_peer FILTERING_LLVMPIPE_PEER = {"llvmpipe, filtering", create_filtering, destroy, draw,
                                             .show = show,          .tints = true};
