// A window and a loop, for programs that have none of their own.
#include "glue.h"

#include <math.h>

#if GESSO_SDL_VERSION == 3

static bool start_video(void)
{
    SDL_SetHintWithPriority(SDL_HINT_IME_IMPLEMENTED_UI, "composition", SDL_HINT_DEFAULT);
    return SDL_InitSubSystem(SDL_INIT_VIDEO);
}

static bool find_room(SDL_Rect *room)
{
    return SDL_GetDisplayUsableBounds(SDL_GetPrimaryDisplay(), room);
}

static SDL_Window *create_window(const char *title, int width, int height, Uint32 flags)
{
    return SDL_CreateWindow(title, width, height, flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
}

static SDL_Renderer *create_renderer(SDL_Window *window)
{
    SDL_Renderer *renderer = SDL_CreateRenderer(window, NULL);
    if (renderer) {
        SDL_SetRenderVSync(renderer, 1);
    }
    return renderer;
}

#else

#define SDL_HINT_VIDEO_DRIVER "SDL_VIDEODRIVER"

static bool start_video(void)
{
    SDL_SetHintWithPriority("SDL_WINDOWS_DPI_SCALING", "1", SDL_HINT_DEFAULT);
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

static bool find_room(SDL_Rect *room)
{
    return SDL_GetDisplayUsableBounds(0, room) == 0;
}

static SDL_Window *create_window(const char *title, int width, int height, Uint32 flags)
{
    return SDL_CreateWindow(title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, width, height,
                            flags | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

static SDL_Renderer *create_renderer(SDL_Window *window)
{
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
}

#endif

// With no display SDL falls back on a driver whose windows nobody can see or close.
static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked_for = SDL_GetHint(SDL_HINT_VIDEO_DRIVER);
    return (asked_for && asked_for[0]) || (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0);
}

static SDL_Window *create_window_that_fits(const char *title, int width, int height, Uint32 flags)
{
    SDL_Rect room;
    if (find_room(&room) && (width > room.w || height > room.h)) {
        // The tenth that is left is for the window's frame.
        double scale = 0.9 * fmin((double)room.w / width, (double)room.h / height);
        width = (int)ceil(width * scale);
        height = (int)ceil(height * scale);
    }
    return create_window(title, width, height, flags);
}

// These defaults of SDL's suit a game that fills the screen, and not one window among others.
static void ask_for_an_ordinary_window(void)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1", SDL_HINT_DEFAULT);
}

gesso_sdl *gesso_sdl_open(gesso_context *ui, const char *title, int32_t width, int32_t height,
                          const gesso_sdl_config *config)
{
    if (width < 1 || height < 1) {
        gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT, "a window's width and height must be 1 or more");
        return NULL;
    }
    ask_for_an_ordinary_window();
    if (!start_video()) {
        gesso__sdl_fail(ui, "there is no display to open a window on");
        return NULL;
    }
    bool opengl = config && config->opengl;
    SDL_Window *window =
        has_display() ? create_window_that_fits(title, width, height, opengl ? SDL_WINDOW_OPENGL : 0) : NULL;
    SDL_Renderer *renderer = window && !opengl ? create_renderer(window) : NULL;
    SDL_GLContext context = window && opengl ? gesso__sdl_create_opengl_context(window) : NULL;
    gesso_sdl *sdl = renderer || context ? gesso_sdl_create(ui, window, renderer, config) : NULL;
    if (sdl) {
        sdl->owns_window = true;
        sdl->gl_context = context;
        return sdl;
    }
    if (!has_display()) {
        gesso_fail(ui, GESSO_ERROR_IO, "there is no display to open a window on");
    } else if (!renderer && !context) {
        gesso__sdl_fail(ui, opengl ? "cannot open a window with OpenGL 3.3 or OpenGL ES 3.0" : "cannot open a window");
    }
    gesso__sdl_close_window(window, renderer, context);
    return NULL;
}

void gesso__sdl_close_window(SDL_Window *window, SDL_Renderer *renderer, SDL_GLContext context)
{
    if (context) {
        SDL_GL_DestroyContext(context);
    }
    if (renderer) {
        SDL_DestroyRenderer(renderer);
    }
    if (window) {
        SDL_DestroyWindow(window);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

void gesso_sdl_present(gesso_sdl *sdl)
{
    if (sdl->renderer) {
        SDL_RenderPresent(sdl->renderer);
    } else {
        SDL_GL_SwapWindow(sdl->window);
    }
}

static gesso_result show(gesso_sdl *sdl)
{
    if (sdl->renderer) {
        SDL_RenderClear(sdl->renderer);
    } else {
        gesso__sdl_clear_opengl((gesso_color){0});
    }
    gesso_result result = gesso_sdl_draw(sdl);
    gesso_sdl_present(sdl);
    return result;
}

void gesso_sdl_quit(gesso_sdl *sdl)
{
    (void)sdl;
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
}

gesso_result gesso_sdl_run(gesso_sdl *sdl)
{
    for (;;) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_EVENT_QUIT) {
                return GESSO_OK;
            }
            gesso_sdl_event(sdl, &event);
        }
        gesso_result result = gesso_sdl_update(sdl);
        if (result == GESSO_OK && gesso_sdl_needs_draw(sdl)) {
            result = show(sdl);
        }
        if (result != GESSO_OK) {
            return result;
        }
        gesso_sdl_wait(sdl, INFINITY);
    }
}
