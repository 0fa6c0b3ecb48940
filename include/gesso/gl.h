/// The OpenGL renderer, for OpenGL 3.3 and OpenGL ES 3.0 or later. It draws what the software renderer draws.
///
///     gesso_gl_config config = gesso_gl_config_default(find_function, NULL);
///     gesso_gl *gl = gesso_gl_create(&config);
///     gesso_gl_render(gl, gesso_get_draw_list(ui), NULL); // Each frame, over the game's picture.
///
/// The library links no OpenGL: it calls the functions that the host's loader gives it.
#ifndef GESSO_GL_H
#define GESSO_GL_H

#include <gesso/draw_list.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Holds one context's textures and geometry in one OpenGL context, which must be current to render or destroy it.
typedef struct gesso_gl gesso_gl;

typedef void (*gesso_gl_function)(void);

/// Gives the function of a name such as "glClear", as SDL_GL_GetProcAddress() does, or null.
typedef gesso_gl_function gesso_gl_loader(void *user, const char *name);

/// An item with a host's material, which it is time to draw.
typedef struct gesso_gl_item {
    const gesso_draw_list *list;
    const gesso_draw_item *item;
    gesso_mat4 to_clip; ///< Takes a vertex's (x, y, 0, 1) to gl_Position. The item's offset is counted in.
} gesso_gl_item;

/// Start from gesso_gl_config_default().
typedef struct gesso_gl_config {
    uint32_t marker; ///< Set by Gesso; leave as is.
    gesso_gl_loader *load;
    /// Draws an item that has a host's material, or returns false to have Gesso draw it. Default none.
    /// It finds the host's own program, vertex array and textures bound. The framebuffer, the viewport, a scissor round
    /// the item and premultiplied blending in the list's colour space are set up. Any state that it changes is undone.
    bool (*draw_item)(void *user, const gesso_gl_item *item);
    void *user; ///< For `load` and `draw_item`.
    /// Compile one program that draws everything, in the first render. Default false: a smaller and faster one is
    /// compiled when a frame first has a new mix of features.
    bool one_program;
    gesso_allocator allocator; ///< Default: the C library's.
} gesso_gl_config;

GESSO_API gesso_gl_config gesso_gl_config_default(gesso_gl_loader *load, void *user);

/// Calls no OpenGL: the first render does. Returns null if `config` lacks its marker or loader, or memory runs out.
GESSO_API gesso_gl *gesso_gl_create(const gesso_gl_config *config);

/// Deletes its OpenGL objects. Null is allowed.
GESSO_API void gesso_gl_destroy(gesso_gl *gl);

/// Forgets its OpenGL objects without deleting them. The next render makes all again, in the context then current.
GESSO_API void gesso_gl_context_lost(gesso_gl *gl);

/// Why the last failed call failed, and how to fix it. Empty if none has.
GESSO_API const char *gesso_gl_error(const gesso_gl *gl);

/// What the numbers in a framebuffer mean. One with an sRGB format says so itself, and this is ignored.
typedef enum gesso_gl_encoding {
    GESSO_GL_ENCODING_AUTO, ///< Linear light if its format is floating-point, and otherwise sRGB.
    GESSO_GL_ENCODING_SRGB,
    GESSO_GL_ENCODING_LINEAR,
} gesso_gl_encoding;

/// Where in the bound framebuffer to draw, and how. Start from gesso_gl_target_default().
typedef struct gesso_gl_target {
    uint32_t marker;  ///< Set by Gesso; leave as is.
    int32_t x, y;     ///< As for glViewport(), from -16384 to 16384; the size is the list's. Default 0.
    bool flip_y;      ///< Put the screen's top row at the lowest y, as picture files have it. Default false.
    bool depth_test;  ///< Let the depth buffer hide canvases that have a camera. It is never written. Default false.
    int32_t encoding; ///< A gesso_gl_encoding. Default auto.
} gesso_gl_target;

GESSO_API gesso_gl_target gesso_gl_target_default(void);

/// Blends the list over the bound draw framebuffer, whose alpha is taken as premultiplied. `target` may be null for
/// the defaults. OpenGL's state has no effect on the picture, and is left as it was, after a failure too.
/// Returns GESSO_ERROR_NOT_FOUND if no context is current, or it is too old.
GESSO_API gesso_result gesso_gl_render(gesso_gl *gl, const gesso_draw_list *list, const gesso_gl_target *target);

/// What one render did.
typedef struct gesso_gl_stats {
    uint64_t bytes_uploaded;   ///< All of them: texels, geometry and tables.
    uint64_t texture_bytes;    ///< The part that was texels.
    uint32_t draw_calls;       ///< The plan's, less those left to the host, and one more if `converted`.
    uint32_t coverage_layers;  ///< Masks that were drawn to a texture first.
    uint32_t programs_created; ///< Each costs a shader compile.
    bool converted;            ///< The framebuffer cannot blend in the list's colour space, so that took a last pass.
} gesso_gl_stats;

/// Of the last render.
GESSO_API gesso_gl_stats gesso_gl_get_stats(const gesso_gl *gl);

#ifdef __cplusplus
}
#endif
#endif
