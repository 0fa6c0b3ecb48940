// An 800 by 600 window joined to a context, and SDL's events made by hand.
#ifndef GESSO_TESTS_WINDOW_FIXTURE_H
#define GESSO_TESTS_WINDOW_FIXTURE_H

#include "../../src/platform/versions.h"
#include "support/check.h"

#include <gesso/sdl.h>

typedef struct fixture {
    gesso_context *ui;
    gesso_sdl *sdl;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Surface *surface; // What the renderer draws to, if not the window.
} fixture;

// The window is on no display, unless the variable GESSO_TEST_RENDERER names one of SDL's renderers.
#define WINDOW_TEST(name) cmocka_unit_test_setup_teardown(name, open_fixture, close_fixture)
int open_fixture(void **state);
int close_fixture(void **state);

// From now on the window's 800 by 600 points are shown with this many pixels.
void use_pixels(fixture *test, int width, int height);

// A coloured box, in pixels from the top-left corner of its parent.
gesso_node add_box(fixture *test, gesso_node parent, SDL_Rect place, uint32_t rgba);

#define BIT(kind) GESSO_EVENT_BIT(GESSO_EVENT_##kind)

// Has the node handle a set of kinds of event, which thereby reach the queue.
void listen_for(fixture *test, gesso_node node, uint32_t kinds);

// A new box that does so, and is selected.
gesso_node add_selected(fixture *test, uint32_t kinds);

// Gives the glue all of SDL's events, and updates. Returns how many were taken.
int run_frame(fixture *test);

// These go through SDL's queue and then run a frame. They return whether the UI took the event.
bool send_event(fixture *test, SDL_Event event);
bool send_motion(fixture *test, int x, int y);
bool send_button(fixture *test, Uint8 button, bool down, int x, int y);
void send_window_event(fixture *test, Uint32 change);

// The next of the UI's events, which must be of this kind.
gesso_event expect_event(fixture *test, int32_t kind);
void expect_no_event(fixture *test);

// Clears to a colour, and draws the UI over it.
void draw_over(fixture *test, uint32_t rgb);

// The render target's pixel as 0xRRGGBB.
uint32_t pixel_at(fixture *test, int x, int y);

#endif
