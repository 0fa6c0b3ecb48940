// The part of OpenGL that the renderer calls, declared here so that building it needs no OpenGL headers.
#ifndef GESSO_GL_API_H
#define GESSO_GL_API_H

#include <gesso/gl.h>

#include "render/gl/constants.h"

#ifdef _WIN32
#define GL_CALL __stdcall
#else
#define GL_CALL
#endif

// Each is EACH(result, name less its "gl", parameters).
#define GL_FUNCTIONS(EACH)                                                                           \
    EACH(void, ActiveTexture, uint32_t)                                                              \
    EACH(void, AttachShader, uint32_t, uint32_t)                                                     \
    EACH(void, BindBuffer, uint32_t, uint32_t)                                                       \
    EACH(void, BindFramebuffer, uint32_t, uint32_t)                                                  \
    EACH(void, BindSampler, uint32_t, uint32_t)                                                      \
    EACH(void, BindTexture, uint32_t, uint32_t)                                                      \
    EACH(void, BindVertexArray, uint32_t)                                                            \
    EACH(void, BlendEquationSeparate, uint32_t, uint32_t)                                            \
    EACH(void, BlendFuncSeparate, uint32_t, uint32_t, uint32_t, uint32_t)                            \
    EACH(void, BlitFramebuffer, int, int, int, int, int, int, int, int, uint32_t, uint32_t)          \
    EACH(uint32_t, CheckFramebufferStatus, uint32_t)                                                 \
    EACH(void, ClearBufferfv, uint32_t, int, const float *)                                          \
    EACH(void, ColorMask, uint8_t, uint8_t, uint8_t, uint8_t)                                        \
    EACH(void, CompileShader, uint32_t)                                                              \
    EACH(uint32_t, CreateProgram, void)                                                              \
    EACH(uint32_t, CreateShader, uint32_t)                                                           \
    EACH(void, DeleteFramebuffers, int, const uint32_t *)                                            \
    EACH(void, DeleteProgram, uint32_t)                                                              \
    EACH(void, DeleteSamplers, int, const uint32_t *)                                                \
    EACH(void, DeleteShader, uint32_t)                                                               \
    EACH(void, DeleteTextures, int, const uint32_t *)                                                \
    EACH(void, DeleteVertexArrays, int, const uint32_t *)                                            \
    EACH(void, DepthFunc, uint32_t)                                                                  \
    EACH(void, DepthMask, uint8_t)                                                                   \
    EACH(void, Disable, uint32_t)                                                                    \
    EACH(void, DrawArrays, uint32_t, int, int)                                                       \
    EACH(void, Enable, uint32_t)                                                                     \
    EACH(void, FramebufferTexture2D, uint32_t, uint32_t, uint32_t, uint32_t, int)                    \
    EACH(void, FramebufferTextureLayer, uint32_t, uint32_t, uint32_t, int, int)                      \
    EACH(void, GenFramebuffers, int, uint32_t *)                                                     \
    EACH(void, GenSamplers, int, uint32_t *)                                                         \
    EACH(void, GenTextures, int, uint32_t *)                                                         \
    EACH(void, GenVertexArrays, int, uint32_t *)                                                     \
    EACH(void, GetFramebufferAttachmentParameteriv, uint32_t, uint32_t, uint32_t, int *)             \
    EACH(void, GetIntegerv, uint32_t, int *)                                                         \
    EACH(void, GetProgramInfoLog, uint32_t, int, int *, char *)                                      \
    EACH(void, GetProgramiv, uint32_t, uint32_t, int *)                                              \
    EACH(void, GetShaderInfoLog, uint32_t, int, int *, char *)                                       \
    EACH(void, GetShaderiv, uint32_t, uint32_t, int *)                                               \
    EACH(const char *, GetString, uint32_t)                                                          \
    EACH(const char *, GetStringi, uint32_t, uint32_t)                                               \
    EACH(int, GetUniformLocation, uint32_t, const char *)                                            \
    EACH(uint8_t, IsEnabled, uint32_t)                                                               \
    EACH(void, LinkProgram, uint32_t)                                                                \
    EACH(void, PixelStorei, uint32_t, int)                                                           \
    EACH(void, ReadBuffer, uint32_t)                                                                 \
    EACH(void, SamplerParameteri, uint32_t, uint32_t, int)                                           \
    EACH(void, Scissor, int, int, int, int)                                                          \
    EACH(void, ShaderSource, uint32_t, int, const char *const *, const int *)                        \
    EACH(void, TexImage2D, uint32_t, int, int, int, int, int, uint32_t, uint32_t, const void *)      \
    EACH(void, TexImage3D, uint32_t, int, int, int, int, int, int, uint32_t, uint32_t, const void *) \
    EACH(void, TexParameteri, uint32_t, uint32_t, int)                                               \
    EACH(void, TexSubImage2D, uint32_t, int, int, int, int, int, uint32_t, uint32_t, const void *)   \
    EACH(void, Uniform1iv, int, int, const int *)                                                    \
    EACH(void, Uniform4fv, int, int, const float *)                                                  \
    EACH(void, UseProgram, uint32_t)                                                                 \
    EACH(void, Viewport, int, int, int, int)

#define GL_MEMBER(result, name, ...) result(GL_CALL *name)(__VA_ARGS__); // NOLINT(bugprone-macro-parentheses)

// What a context may be or have.
typedef enum gl_trait {
    TRAIT_DESKTOP = 1,
    TRAIT_COMPATIBILITY = 2,
    TRAIT_SRGB_SWITCH = 4, // GL_FRAMEBUFFER_SRGB can be turned off.
    TRAIT_HALF_TARGETS = 8,
    TRAIT_CLIP_CONTROL = 16,
    TRAIT_DUAL_SOURCE = 32,
} gl_trait;

typedef struct gl_api {
    GL_FUNCTIONS(GL_MEMBER)
    void(GL_CALL *PolygonMode)(uint32_t, uint32_t); // With TRAIT_DESKTOP.
    void(GL_CALL *ClipControl)(uint32_t, uint32_t); // With TRAIT_CLIP_CONTROL.
    uint32_t traits;
    int32_t max_size, max_pages;
} gl_api;

// Fills in the table from the current context. Returns what is wrong, or null.
const char *gesso__gl_load(gl_api *api, gesso_gl_loader *load, void *user);

typedef struct gl_format {
    int internal;
    uint32_t layout, type;
} gl_format;

// Binds a texture, making it first if `*name` is 0, and gives it one level of undefined texels.
void gesso__gl_define_texture(const gl_api *api, uint32_t *name, int32_t width, int32_t height, gl_format format);

static inline int gl_integer(const gl_api *api, uint32_t name)
{
    int value = 0;
    api->GetIntegerv(name, &value);
    return value;
}

static inline void gl_switch(const gl_api *api, uint32_t capability, bool on)
{
    (on ? api->Enable : api->Disable)(capability);
}

#endif
