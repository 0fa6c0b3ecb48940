// Plays Lanternfall in a window, or draws its screens to files.
#include "game.h"

#ifdef GESSO_SDL_VERSION
#include <gesso/sdl.h>
#endif

#include <stdio.h>
#include <string.h>

enum { DONE, FAILED, BAD_USAGE, NO_WINDOW };

#ifdef GESSO_SDL_VERSION
static void on_quit(gesso_context *ui, const gesso_event *event, void *sdl)
{
    (void)ui;
    (void)event;
    gesso_sdl_quit(sdl);
}

static int play(game_state *game)
{
    gesso_sdl_config config = gesso_sdl_config_default();
    config.background = gesso_rgb(0x000000);
    config.soft.threads = 0;
    gesso_sdl *sdl = gesso_sdl_open(game->ui, "Lanternfall", 1280, 720, &config);
    if (!sdl) {
        return NO_WINDOW;
    }
    gesso_on(game->ui, gesso_find(game->ui, "Game/Leave/Panel/Quit"), GESSO_EVENT_CLICK, on_quit, sdl);
    gesso_result result = gesso_sdl_run(sdl);
    gesso_sdl_destroy(sdl);
    return result == GESSO_OK ? DONE : FAILED;
}
#else
static int play(game_state *game)
{
    gesso_fail(game->ui, GESSO_ERROR_IO, "this was built without SDL, so it cannot open a window");
    return NO_WINDOW;
}
#endif

static bool save_screen(game_state *game, const char *name, const char *path)
{
    show_screen(game, name);
    for (int frame = 0; frame < 4; frame++) { // Until it has faded in.
        gesso_update(game->ui, 0.2F);
    }
    return gesso_save_screenshot(game->ui, path) == GESSO_OK;
}

static int save_pictures(game_state *game, const char *folder)
{
    static const char *const screens[][2] = {
        {"Menu", "menu"}, {"Inventory", "inventory"}, {"Chat", "chat"}, {"Settings", "settings"}};
    for (int i = 0; i < 8; i++) {
        bool is_phone = i % 2;
        gesso_screen screen = gesso_screen_get(game->ui);
        screen.width = is_phone ? 780 : 1920;
        screen.height = is_phone ? 1688 : 1080;
        screen.safe_area = is_phone ? (gesso_edges){.bottom = 68, .top = 94} : (gesso_edges){0};
        gesso_screen_set(game->ui, &screen);
        char path[4096];
        (void)snprintf(path, sizeof path, "%s/%s%s.png", folder, screens[i / 2][1], is_phone ? "-phone" : "");
        if (!save_screen(game, screens[i / 2][0], path)) {
            return FAILED;
        }
    }
    return DONE;
}

static int play_with_settings(game_state *game, const char *path)
{
    load_settings(game, path);
    int status = play(game);
    if (status == DONE && !save_settings(game, path)) {
        perror(path);
        return FAILED;
    }
    return status;
}

int main(int argc, char **argv)
{
    bool wants_pictures = argc == 3 && strcmp(argv[1], "--pictures") == 0;
    bool keeps_settings = argc == 3 && strcmp(argv[1], "--settings") == 0;
    if (argc > 1 && !wants_pictures && !keeps_settings) {
        (void)fputs("usage: showcase [--pictures FOLDER | --settings FILE]\n", stderr);
        return BAD_USAGE;
    }
    static game_state game;
    open_game(&game);
    if (!game.ui) {
        return FAILED;
    }
    int status;
    if (wants_pictures) {
        status = save_pictures(&game, argv[2]);
    } else {
        status = keeps_settings ? play_with_settings(&game, argv[2]) : play(&game);
    }
    close_game(&game);
    return status;
}
