// The glue's life, the screen's size, the clock, and which part gets an event.
#include "glue.h"

#include <math.h>
#include <stdlib.h>

// As in the library's own structs, the marker holds the size.
#define CONFIG_MARKER (0x67650000U | (uint32_t)sizeof(gesso_sdl_config))

void *gesso__sdl_resize(gesso_context *ui, void *block, size_t size)
{
    const gesso_allocator *allocator = gesso_context_allocator(ui);
    if (allocator->resize) {
        return block || size ? allocator->resize(allocator->user, block, size) : NULL;
    }
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

gesso_result gesso__sdl_fail(gesso_context *ui, const char *what)
{
    char message[512];
    SDL_snprintf(message, sizeof message, "%s: %s", what, SDL_GetError());
    return gesso_fail(ui, GESSO_ERROR_IO, message);
}

static float display_scale(const gesso_sdl *sdl)
{
    float density = (float)sdl->pixels_wide / (float)sdl->points_wide;
#if GESSO_SDL_VERSION == 3
    // On Windows and X11 points are pixels, and the user's choice of scale is told apart from them.
    float chosen = SDL_GetWindowDisplayScale(sdl->window) / SDL_GetWindowPixelDensity(sdl->window);
    density *= chosen > 0 && isfinite(chosen) ? chosen : 1;
#endif
    return density;
}

// Passes on changes only, so that insets which the host has set stay where SDL knows of none. SDL 2 never does.
static bool follow_safe_area(gesso_sdl *sdl, gesso_screen *screen)
{
    SDL_Rect safe = {0, 0, sdl->points_wide, sdl->points_high};
#if GESSO_SDL_VERSION == 3
    if (!SDL_GetWindowSafeArea(sdl->window, &safe) || SDL_RectEmpty(&safe)) {
        return false;
    }
#endif
    float across = (float)sdl->pixels_wide / (float)sdl->points_wide;
    float down = (float)sdl->pixels_high / (float)sdl->points_high;
    gesso_edges insets = {
        (float)SDL_max(safe.x, 0) * across, (float)SDL_max(sdl->points_high - safe.y - safe.h, 0) * down,
        (float)SDL_max(sdl->points_wide - safe.x - safe.w, 0) * across, (float)SDL_max(safe.y, 0) * down};
    if (SDL_memcmp(&insets, &sdl->safe_area, sizeof insets) == 0) {
        return false;
    }
    screen->safe_area = sdl->safe_area = insets;
    return true;
}

static gesso_result fit_screen(gesso_sdl *sdl)
{
    SDL_GetWindowSize(sdl->window, &sdl->points_wide, &sdl->points_high);
    sdl->points_wide = SDL_max(sdl->points_wide, 1);
    sdl->points_high = SDL_max(sdl->points_high, 1);
    if (sdl->renderer) {
        gesso__sdl_target_size(sdl->renderer, &sdl->pixels_wide, &sdl->pixels_high);
    } else {
        SDL_GetWindowSizeInPixels(sdl->window, &sdl->pixels_wide, &sdl->pixels_high);
    }
    gesso_screen screen = gesso_screen_get(sdl->ui);
    float dpi = sdl->config.dpi * display_scale(sdl);
    if (!follow_safe_area(sdl, &screen) && screen.width == sdl->pixels_wide && screen.height == sdl->pixels_high &&
        screen.dpi == dpi) {
        return GESSO_OK;
    }
    screen.width = sdl->pixels_wide;
    screen.height = sdl->pixels_high;
    screen.dpi = dpi;
    gesso__sdl_place_mouse(sdl);
    return gesso_screen_set(sdl->ui, &screen);
}

gesso_sdl_config gesso_sdl_config_default(void)
{
    gesso_sdl_config config = {
        .marker = CONFIG_MARKER, .gamepads = true, .dpi = 96, .soft = gesso_soft_config_default()};
    gesso__sdl_default_opengl(&config);
    return config;
}

static bool start_drawing(gesso_sdl *sdl)
{
    if (sdl->config.opengl) {
        return gesso__sdl_start_opengl(sdl) && fit_screen(sdl) == GESSO_OK;
    }
    gesso_soft_config *soft = &sdl->config.soft;
    soft->allocator = soft->allocator.resize ? soft->allocator : *gesso_context_allocator(sdl->ui);
    sdl->picture.soft = gesso_soft_create(soft);
    if (!sdl->picture.soft) {
        gesso_fail(sdl->ui, GESSO_ERROR_OUT_OF_MEMORY,
                   "the software renderer cannot start: memory has run out, or the config's `soft` is not valid");
    }
    return sdl->picture.soft && fit_screen(sdl) == GESSO_OK;
}

gesso_sdl *gesso_sdl_create(gesso_context *ui, SDL_Window *window, SDL_Renderer *renderer,
                            const gesso_sdl_config *config)
{
    gesso_sdl_config chosen = config ? *config : gesso_sdl_config_default();
    bool can_draw = window && !renderer == chosen.opengl;
    if (!can_draw || chosen.marker != CONFIG_MARKER) {
        gesso_fail(ui, GESSO_ERROR_BAD_ARGUMENT,
                   can_draw ? "start the config from gesso_sdl_config_default()"
                            : "gesso_sdl_create() needs a window and a renderer, or with `opengl` a window alone");
        return NULL;
    }
    gesso_sdl *sdl = gesso__sdl_resize(ui, NULL, sizeof *sdl);
    if (!sdl) {
        gesso_fail(ui, GESSO_ERROR_OUT_OF_MEMORY, "out of memory");
        return NULL;
    }
    *sdl = (gesso_sdl){.ui = ui, .window = window, .renderer = renderer, .config = chosen};
    if (!start_drawing(sdl)) {
        gesso_soft_destroy(sdl->picture.soft);
        gesso__sdl_stop_opengl(sdl);
        gesso__sdl_resize(ui, sdl, 0);
        return NULL;
    }
    gesso__sdl_start_keyboard(sdl);
    gesso__sdl_start_gamepads(sdl);
    return sdl;
}

void gesso_sdl_destroy(gesso_sdl *sdl)
{
    if (!sdl) {
        return;
    }
    gesso__sdl_stop_gamepads(sdl);
    gesso__sdl_stop_keyboard(sdl);
    gesso__sdl_drop_picture(sdl);
    gesso_soft_destroy(sdl->picture.soft);
    gesso__sdl_stop_opengl(sdl);
    if (sdl->owns_window) {
        gesso__sdl_close_window(sdl->window, sdl->renderer, sdl->gl_context);
    }
    gesso__sdl_resize(sdl->ui, sdl, 0);
}

SDL_Window *gesso_sdl_window(const gesso_sdl *sdl)
{
    return sdl->window;
}

SDL_Renderer *gesso_sdl_renderer(const gesso_sdl *sdl)
{
    return sdl->renderer;
}

gesso_gl *gesso_sdl_gl(const gesso_sdl *sdl)
{
    return sdl->gl;
}

// What has happened to our window, or 0 for any other event.
static Uint32 window_change(const gesso_sdl *sdl, const SDL_Event *event)
{
#if GESSO_SDL_VERSION == 3
    Uint32 change = event->type >= SDL_EVENT_WINDOW_FIRST && event->type <= SDL_EVENT_WINDOW_LAST ? event->type : 0;
#else
    Uint32 change = event->type == SDL_WINDOWEVENT ? event->window.event : 0;
#endif
    return change && event->window.windowID == SDL_GetWindowID(sdl->window) ? change : 0;
}

// The releases may never come.
static void lose_focus(gesso_sdl *sdl)
{
    sdl->pointers = (sdl_pointers){.mouse = sdl->pointers.mouse, .mouse_inside = sdl->pointers.mouse_inside};
    for (int i = 0; i < MOST_GAMEPADS; i++) {
        sdl->gamepads[i].stick = (gesso_vec2){0, 0};
        sdl->gamepads[i].held = 0;
    }
    gesso_input_focus_lost(sdl->ui);
}

bool gesso_sdl_event(gesso_sdl *sdl, const SDL_Event *event)
{
    switch (window_change(sdl, event)) {
    case SDL_EVENT_WINDOW_RESIZED:
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
        // The positions in the events that follow are already those of the new size.
        fit_screen(sdl);
        break;
    case SDL_EVENT_WINDOW_EXPOSED:
        sdl->picture.shown = false;
        break;
    case SDL_EVENT_WINDOW_MOUSE_LEAVE:
        gesso__sdl_mouse_left(sdl);
        break;
    case SDL_EVENT_WINDOW_FOCUS_LOST:
        lose_focus(sdl);
        break;
    default:
        break;
    }
    if (event->type == SDL_EVENT_RENDER_TARGETS_RESET || event->type == SDL_EVENT_RENDER_DEVICE_RESET) {
        gesso__sdl_drop_picture(sdl);
    }
    return gesso__sdl_pointer_event(sdl, event) || gesso__sdl_keyboard_event(sdl, event) ||
           gesso__sdl_gamepad_event(sdl, event);
}

static double seconds_since_update(const gesso_sdl *sdl, Uint64 now)
{
    return sdl->updated_at ? (double)(now - sdl->updated_at) / (double)SDL_GetPerformanceFrequency() : 0;
}

gesso_result gesso_sdl_update(gesso_sdl *sdl)
{
    Uint64 now = SDL_GetPerformanceCounter();
    float seconds = (float)seconds_since_update(sdl, now);
    sdl->updated_at = now;
    gesso_result result = fit_screen(sdl);
    return result == GESSO_OK ? gesso_update(sdl->ui, seconds) : result;
}

static double refresh_rate(SDL_Window *window)
{
#if GESSO_SDL_VERSION == 3
    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window));
    double rate = mode ? mode->refresh_rate : 0;
#else
    SDL_DisplayMode mode;
    double rate = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0 ? mode.refresh_rate : 0;
#endif
    return rate > 0 ? rate : 60;
}

void gesso_sdl_wait(gesso_sdl *sdl, float seconds)
{
    // The period is rounded down so as not to miss a refresh, and a timer up so as not to wake before it.
    double passed = 1000 * seconds_since_update(sdl, SDL_GetPerformanceCounter());
    double refresh = floor(1000 / refresh_rate(sdl->window) - passed);
    double due = ceil(1000.0 * gesso_seconds_until_update(sdl->ui) - passed);
    double milliseconds = fmin(fmax(refresh, due), ceil(1000.0 * seconds));
    if (milliseconds > 0) {
        SDL_WaitEventTimeout(NULL, milliseconds < SDL_MAX_SINT32 ? (Sint32)milliseconds : -1);
    }
}
