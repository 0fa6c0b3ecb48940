// A game for the tests to drive: it draws a scene over its own blue, and prints what the controls and the game get.
#include "../../../src/platform/versions.h"

#include <gesso/gesso.h>
#include <gesso/sdl.h>

#include <math.h>
#include <stdio.h>

static void print_ui_events(gesso_context *ui)
{
    for (gesso_event event; gesso_poll_event(ui, &event);) {
        if (event.kind < GESSO_EVENT_CLICK) {
            continue;
        }
        printf("%s %s ", gesso_event_name(event.kind), gesso_node_name(ui, event.node));
        if (event.text) {
            printf("%s\n", event.text);
        } else {
            printf("%.2f %.2f\n", (double)event.value, (double)event.values.y);
        }
    }
}

// False once it is time to quit.
static bool take_events(gesso_sdl *sdl)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (gesso_sdl_event(sdl, &event)) {
            continue;
        }
        if (event.type == SDL_EVENT_QUIT) {
            return false;
        }
        if (event.type == SDL_EVENT_MOUSE_BUTTON_DOWN) {
            printf("game click %d %d\n", (int)event.button.x, (int)event.button.y);
        } else if (event.type == SDL_EVENT_KEY_DOWN) {
            printf("game key %s\n", SDL_GetKeyName(KEY_OF(event.key)));
        }
    }
    return true;
}

static bool play(gesso_context *ui, gesso_sdl *sdl)
{
    SDL_Renderer *renderer = gesso_sdl_renderer(sdl);
    while (take_events(sdl)) {
        SDL_SetRenderDrawColor(renderer, 0, 0, 200, 255);
        SDL_RenderClear(renderer);
        if (gesso_sdl_update(sdl) != GESSO_OK || gesso_sdl_draw(sdl) != GESSO_OK) {
            return false;
        }
        SDL_RenderPresent(renderer);
        print_ui_events(ui);
        fflush(stdout);
        gesso_sdl_wait(sdl, INFINITY);
    }
    return true;
}

int main(int argc, char **argv)
{
    gesso_context *ui = gesso_create(NULL);
    bool loaded = argc == 2 && gesso_load(ui, argv[1], NULL, NULL) == GESSO_OK;
    gesso_sdl *sdl = loaded ? gesso_sdl_open(ui, "Game", 400, 300, NULL) : NULL;
    bool played = sdl && play(ui, sdl);
    if (!played) {
        fprintf(stderr, "%s\n", gesso_error(ui));
    }
    gesso_sdl_destroy(sdl);
    gesso_destroy(ui);
    return !played;
}
