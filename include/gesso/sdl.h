/// Gesso in an SDL window: input in, and a picture out, by software or OpenGL. Link `gesso::sdl`, which is built for
/// SDL 3 or SDL 2. Call all of this on SDL's main thread. In a game's frame:
///
///     while (SDL_PollEvent(&event)) {
///         if (!gesso_sdl_event(sdl, &event)) { /* the game's own input */ }
///     }
///     gesso_sdl_update(sdl);
///     /* the game's own drawing */
///     gesso_sdl_draw(sdl);
///     SDL_RenderPresent(renderer);
///
/// When a call fails, the context's gesso_error() says why.
#ifndef GESSO_SDL_H
#define GESSO_SDL_H

#include <gesso/gl.h>
#include <gesso/soft.h>

#ifdef __cplusplus
extern "C" {
#endif

struct SDL_Renderer;
struct SDL_Window;
union SDL_Event;

/// Joins one context to one window. It sets the context's screen size and dpi, and is its gesso_host.
typedef struct gesso_sdl gesso_sdl;

/// Start from gesso_sdl_config_default().
typedef struct gesso_sdl_config {
    uint32_t marker;        ///< Set by Gesso; leave as is.
    bool gamepads;          ///< Open every gamepad, now and as each is plugged in. Default true.
    float dpi;              ///< The screen's dpi is this times the display's scale. Default 96.
    gesso_color background; ///< What the UI is drawn on. Default transparent, which shows the game.
    gesso_soft_config soft; ///< Default: the renderer's own, with the context's allocator.
    /// Draw with the OpenGL renderer, in the context that is current. There is then no SDL renderer, and a `background`
    /// that is not transparent clears the framebuffer. Default false.
    bool opengl;
    gesso_gl_config gl;        ///< Default: the renderer's own, with SDL's loader and the context's allocator.
    gesso_gl_target gl_target; ///< Default: the renderer's own.
} gesso_sdl_config;

GESSO_API gesso_sdl_config gesso_sdl_config_default(void);

/// For a program that has a window and a renderer, which is null with `opengl`. `config` may be null for the defaults.
/// Returns null on failure.
GESSO_API gesso_sdl *gesso_sdl_create(gesso_context *ui, struct SDL_Window *window, struct SDL_Renderer *renderer,
                                      const gesso_sdl_config *config);

/// The same with a resizable, high-density window of its own, made smaller if the display is. It starts SDL's video,
/// and fails if there is no display. With `opengl` it makes a context current: 3.3 core, or failing that, ES 3.0.
GESSO_API gesso_sdl *gesso_sdl_open(gesso_context *ui, const char *title, int32_t width, int32_t height,
                                    const gesso_sdl_config *config);

/// Call it before destroying the context or the renderer. It closes a window of its own. Null is allowed.
GESSO_API void gesso_sdl_destroy(gesso_sdl *sdl);

/// The window and the renderer in use. With `opengl` the renderer is null.
GESSO_API struct SDL_Window *gesso_sdl_window(const gesso_sdl *sdl);
GESSO_API struct SDL_Renderer *gesso_sdl_renderer(const gesso_sdl *sdl);
/// Null without `opengl`.
GESSO_API gesso_gl *gesso_sdl_gl(const gesso_sdl *sdl);

/// Give it every event, as SDL gave it. Returns true if the event is the UI's, and the game should ignore it.
/// A release, and the movement before it, belong to whoever got the press.
GESSO_API bool gesso_sdl_event(gesso_sdl *sdl, const union SDL_Event *event);

/// Where the mouse is, in screen pixels from the lower-left corner. False if it is not in the window.
GESSO_API bool gesso_sdl_mouse(const gesso_sdl *sdl, gesso_vec2 *position);

/// Gives the screen the size of the render target in pixels, and runs gesso_update() with the real time since the
/// last call.
GESSO_API gesso_result gesso_sdl_update(gesso_sdl *sdl);

/// Whether the window is out of date: the UI has changed since gesso_sdl_draw(), or the system has lost its picture.
GESSO_API bool gesso_sdl_needs_draw(const gesso_sdl *sdl);

/// Blends the UI over the whole render target, whatever the renderer's scale, viewport, clip and logical size, which
/// it leaves as they were. Only what has changed is rendered and uploaded.
GESSO_API gesso_result gesso_sdl_draw(gesso_sdl *sdl);

/// Shows what has been drawn: SDL_RenderPresent(), or with `opengl`, SDL_GL_SwapWindow().
GESSO_API void gesso_sdl_present(gesso_sdl *sdl);

/// Sleeps until SDL has an event, the UI's next frame is due, or `seconds` have passed, which may be infinity.
/// Animations are due once for each refresh of the display. The event stays in SDL's queue.
GESSO_API void gesso_sdl_wait(gesso_sdl *sdl, float seconds);

/// The whole loop, for a program that is nothing but UI. Returns at SDL's quit event or the first failure.
GESSO_API gesso_result gesso_sdl_run(gesso_sdl *sdl);

/// Queues SDL's quit event, as closing the window does.
GESSO_API void gesso_sdl_quit(gesso_sdl *sdl);

#ifdef __cplusplus
}
#endif
#endif
