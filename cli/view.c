// gesso view, as the gesso-view program has it.
#include "paths.h"
#include "screen.h"
#include "terminal.h"
#include "view_overlay.h"
#include "view_watch.h"

#include <gesso/sdl.h>

#include <string.h>

#if GESSO_SDL_VERSION == 3
#include <SDL3/SDL.h>
#define KEY_OF(event) ((event)->key.key)
#else
#include <SDL.h>
#define KEY_OF(event) ((event)->key.keysym.sym)
#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_GetTicks SDL_GetTicks64
#endif

// A change is loaded only once a second look finds no more, so as not to show a file that is half written.
enum { MILLISECONDS_A_CHECK = 200, MILLISECONDS_TO_SETTLE = 40 };

// Both black and white text can be read on it.
enum { WINDOW_COLOR = 0x585c64 };

typedef struct viewer {
    const arguments *args;
    overlay over;
    gesso_sdl *window; // The overlay's, which outlives each screen.
    screen shown;
    gesso_sdl *shown_in_window;
    watch watching;
    Uint64 next_check;
    bool reload_due, broken, outlining, quit;
} viewer;

static bool load_and_watch(viewer *view, screen *opened)
{
    clear_watch(&view->watching);
    arguments args = *view->args;
    args.files = watched_files(&view->watching, args.files);
    return open_screen(&args, args.operands[0], true, opened);
}

static gesso_color opaque_background(gesso_color top)
{
    gesso_color under = gesso_rgb(WINDOW_COLOR);
    return (gesso_color){top.r * top.a + under.r * (1 - top.a), top.g * top.a + under.g * (1 - top.a),
                         top.b * top.a + under.b * (1 - top.a), 1};
}

// On success the viewer has the screen, and `opened` is the one that it replaces.
static bool swap_screen(viewer *view, screen *opened)
{
    gesso_sdl_config config = gesso_sdl_config_default();
    config.background = opaque_background(view->args->background);
    config.dpi = view->args->given & OPTION_DPI ? view->args->dpi : config.dpi;
    config.soft.threads = 0;
    config.opengl = view->args->uses_gl;
    gesso_sdl *joined =
        gesso_sdl_create(opened->ui, gesso_sdl_window(view->window), gesso_sdl_renderer(view->window), &config);
    if (!joined) {
        return complain("%s", gesso_error(opened->ui));
    }
    gesso_skip_tweens(opened->ui, false);
    if (!check_result(opened, gesso_settle(opened->ui))) {
        gesso_sdl_destroy(joined);
        return false;
    }
    gesso_sdl_destroy(view->shown_in_window);
    screen old = view->shown;
    view->shown = *opened;
    view->shown_in_window = joined;
    *opened = old;
    return true;
}

static void reload(viewer *view)
{
    screen opened;
    view->broken = !load_and_watch(view, &opened) || !swap_screen(view, &opened);
    show_error(&view->over, view->broken ? last_complaint() : NULL);
    close_screen(&opened);
    view->reload_due = false;
}

static void follow_files(viewer *view)
{
    if (SDL_GetTicks() < view->next_check) {
        return;
    }
    if (check_watch(&view->watching)) {
        view->reload_due = true;
    } else if (view->reload_due) {
        reload(view);
    }
    view->next_check = SDL_GetTicks() + (view->reload_due ? MILLISECONDS_TO_SETTLE : MILLISECONDS_A_CHECK);
}

static void handle_event(viewer *view, const SDL_Event *event)
{
    gesso_sdl_event(view->window, event);
    gesso_sdl_event(view->shown_in_window, event);
    view->quit |= event->type == SDL_EVENT_QUIT;
    if (event->type != SDL_EVENT_KEY_DOWN || event->key.repeat) {
        return;
    }
    if (KEY_OF(event) == SDLK_F1) {
        view->outlining = !view->outlining;
    } else if (KEY_OF(event) == SDLK_F5) {
        reload(view);
    }
}

static void set_title(const viewer *view, const char *path)
{
    const char *hint = view->outlining ? path : "F1 outlines nodes";
    char title[1024];
    SDL_snprintf(title, sizeof title, "%s%s%s%s", path_name(view->shown.file), view->broken ? " (not loaded)" : "",
                 hint[0] ? " - " : "", hint);
    SDL_Window *window = gesso_sdl_window(view->window);
    if (strcmp(title, SDL_GetWindowTitle(window)) != 0) {
        SDL_SetWindowTitle(window, title);
    }
}

static void describe_what_is_pointed_at(viewer *view)
{
    gesso_vec2 mouse;
    bool points = view->outlining && gesso_sdl_mouse(view->window, &mouse);
    gesso_node node = points ? node_at_point(view->shown.ui, mouse) : (gesso_node){0};
    char path[4096] = "";
    if (node.id) {
        gesso_node_path(view->shown.ui, node, path, sizeof path);
    }
    show_outline(&view->over, view->shown.ui, node, path);
    set_title(view, path);
}

static bool check_window(const viewer *view, gesso_result result)
{
    return result == GESSO_OK || complain("%s", gesso_error(view->over.ui));
}

static bool run_frame(viewer *view)
{
    if (!check_result(&view->shown, gesso_sdl_update(view->shown_in_window))) {
        return false;
    }
    describe_what_is_pointed_at(view);
    if (!check_window(view, gesso_sdl_update(view->window))) {
        return false;
    }
    if (!gesso_sdl_needs_draw(view->shown_in_window) && !gesso_sdl_needs_draw(view->window)) {
        return true;
    }
    bool drawn = check_result(&view->shown, gesso_sdl_draw(view->shown_in_window)) &&
                 check_window(view, gesso_sdl_draw(view->window));
    gesso_sdl_present(view->window);
    return drawn;
}

static bool run_until_closed(viewer *view)
{
    while (!view->quit) {
        follow_files(view);
        if (!run_frame(view)) {
            return false;
        }
        gesso_sdl_wait(view->shown_in_window, (float)((double)view->next_check - (double)SDL_GetTicks()) / 1000);
        for (SDL_Event event; SDL_PollEvent(&event);) {
            handle_event(view, &event);
        }
    }
    return true;
}

static bool open_window(viewer *view, gesso_screen size)
{
    if (!create_overlay(&view->over)) {
        return complain_of_memory();
    }
    gesso_sdl_config config = gesso_sdl_config_default();
    config.gamepads = false;
    config.opengl = view->args->uses_gl;
    view->window = gesso_sdl_open(view->over.ui, "Gesso", size.width, size.height, &config);
    return view->window || complain("%s; 'gesso render' draws to a file without one", gesso_error(view->over.ui));
}

int run_view(const arguments *args)
{
    viewer view = {.args = args};
    screen first;
    bool done =
        load_and_watch(&view, &first) && open_window(&view, gesso_screen_get(first.ui)) && swap_screen(&view, &first);
    close_screen(&first);
    done = done && run_until_closed(&view);
    gesso_sdl_destroy(view.shown_in_window);
    close_screen(&view.shown);
    gesso_sdl_destroy(view.window);
    gesso_destroy(view.over.ui);
    clear_watch(&view.watching);
    SDL_Quit();
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}
