#include "fixture.h"

#include <stdlib.h>

#if GESSO_SDL_VERSION == 3
#define VIDEO_DRIVER_HINT SDL_HINT_VIDEO_DRIVER
#define COORDINATE float
#else
#define VIDEO_DRIVER_HINT "SDL_VIDEODRIVER"
#define COORDINATE int
#define SDL_DestroySurface SDL_FreeSurface
#define SDL_CreateSurface(width, height, format) SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format)
#endif

static void join(fixture *test)
{
    test->sdl = gesso_sdl_create(test->ui, test->window, test->renderer, NULL);
    assert_non_null(test->sdl);
    run_frame(test);
}

int open_fixture(void **state)
{
    const char *renderer = getenv("GESSO_TEST_RENDERER");
    SDL_SetHintWithPriority(VIDEO_DRIVER_HINT, renderer ? "x11" : "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, renderer ? renderer : "software", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    fixture *test = *state = calloc(1, sizeof *test);
    if (!test || !SUCCEEDED_IN_SDL(SDL_Init(SDL_INIT_VIDEO))) {
        return -1;
    }
#if GESSO_SDL_VERSION == 3
    SDL_CreateWindowAndRenderer("Test", 800, 600, 0, &test->window, &test->renderer);
#else
    SDL_CreateWindowAndRenderer(800, 600, 0, &test->window, &test->renderer);
#endif
    test->ui = gesso_create(NULL);
    join(test);
    return 0;
}

static void part(fixture *test)
{
    gesso_sdl_destroy(test->sdl);
    SDL_DestroyRenderer(test->renderer);
    SDL_DestroySurface(test->surface);
}

int close_fixture(void **state)
{
    fixture *test = *state;
    part(test);
    gesso_destroy(test->ui);
    SDL_DestroyWindow(test->window);
    SDL_Quit();
    free(test);
    return 0;
}

void use_pixels(fixture *test, int width, int height)
{
    part(test);
    test->surface = SDL_CreateSurface(width, height, SDL_PIXELFORMAT_ARGB8888);
    test->renderer = SDL_CreateSoftwareRenderer(test->surface);
    join(test);
}

gesso_node add_box(fixture *test, gesso_node parent, SDL_Rect place, uint32_t rgba)
{
    gesso_node node = gesso_node_create(test->ui, parent, "Box");
    assert_ok(gesso_node_set_anchors(test->ui, node, 0, 1, 0, 1));
    assert_ok(gesso_node_set_pivot(test->ui, node, 0, 1));
    assert_ok(gesso_node_set_position(test->ui, node, (float)place.x, (float)-place.y));
    assert_ok(gesso_node_set_size(test->ui, node, (float)place.w, (float)place.h));
    gesso_image image = gesso_image_default();
    image.color = gesso_rgba(rgba);
    assert_ok(gesso_image_set(test->ui, node, &image));
    return node;
}

void listen_for(fixture *test, gesso_node node, uint32_t kinds)
{
    gesso_event_trigger trigger = gesso_event_trigger_default();
    trigger.events = kinds;
    assert_ok(gesso_event_trigger_set(test->ui, node, &trigger));
}

gesso_node add_selected(fixture *test, uint32_t kinds)
{
    gesso_node node = add_box(test, gesso_root(test->ui), (SDL_Rect){0, 0, 100, 100}, 0xffffffff);
    listen_for(test, node, kinds);
    assert_ok(gesso_select(test->ui, node));
    return node;
}

int run_frame(fixture *test)
{
    int taken = 0;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        taken += gesso_sdl_event(test->sdl, &event);
    }
    assert_ok(gesso_sdl_update(test->sdl));
    return taken;
}

bool send_event(fixture *test, SDL_Event event)
{
    assert_true(SDL_PushEvent(&event) == 1);
    return run_frame(test) > 0;
}

bool send_motion(fixture *test, int x, int y)
{
    return send_event(test, (SDL_Event){.motion = {.type = SDL_EVENT_MOUSE_MOTION,
                                                   .windowID = SDL_GetWindowID(test->window),
                                                   .x = (COORDINATE)x,
                                                   .y = (COORDINATE)y}});
}

bool send_button(fixture *test, Uint8 button, bool down, int x, int y)
{
    return send_event(test,
                      (SDL_Event){.button = {.type = down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP,
                                             .windowID = SDL_GetWindowID(test->window),
                                             .button = button,
                                             .x = (COORDINATE)x,
                                             .y = (COORDINATE)y}});
}

void send_window_event(fixture *test, Uint32 change)
{
#if GESSO_SDL_VERSION == 3
    SDL_Event event = {.window = {.type = change}};
#else
    SDL_Event event = {.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)change}};
#endif
    event.window.windowID = SDL_GetWindowID(test->window);
    assert_false(send_event(test, event));
}

gesso_event expect_event(fixture *test, int32_t kind)
{
    gesso_event event;
    assert_true(gesso_poll_event(test->ui, &event));
    assert_string_equal(gesso_event_name(event.kind), gesso_event_name(kind));
    return event;
}

void expect_no_event(fixture *test)
{
    gesso_event event;
    assert_string_equal(gesso_poll_event(test->ui, &event) ? gesso_event_name(event.kind) : "none", "none");
}

void draw_over(fixture *test, uint32_t rgb)
{
    run_frame(test);
    SDL_SetRenderDrawColor(test->renderer, (Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb, 255);
    SDL_RenderClear(test->renderer);
    assert_ok(gesso_sdl_draw(test->sdl));
}

uint32_t pixel_at(fixture *test, int x, int y)
{
    Uint8 bytes[4] = {0};
#if GESSO_SDL_VERSION == 3
    SDL_Surface *read = SDL_RenderReadPixels(test->renderer, &(SDL_Rect){x, y, 1, 1});
    assert_true(SDL_ReadSurfacePixel(read, 0, 0, &bytes[0], &bytes[1], &bytes[2], NULL));
    SDL_DestroySurface(read);
#else
    assert_int_equal(SDL_RenderReadPixels(test->renderer, &(SDL_Rect){x, y, 1, 1}, SDL_PIXELFORMAT_RGBA32, bytes, 4),
                     0);
#endif
    return (uint32_t)bytes[0] << 16 | (uint32_t)bytes[1] << 8 | bytes[2];
}
