// What the parts of the SDL glue share.
#ifndef GESSO_PLATFORM_GLUE_H
#define GESSO_PLATFORM_GLUE_H

#include "versions.h"

#include <gesso/gesso.h>
#include <gesso/sdl.h>

enum { MOST_FINGERS = 16, MOST_GAMEPADS = 16 };

typedef struct sdl_finger {
    SDL_TouchID device;
    SDL_FingerID id;
    bool down, taken;
} sdl_finger;

typedef struct sdl_pointers {
    SDL_FPoint mouse; // In points from the top, which a resize leaves as they are.
    bool mouse_inside;
    uint32_t held, taken; // A bit for each of SDL's buttons.
    sdl_finger fingers[MOST_FINGERS];
} sdl_pointers;

typedef struct sdl_keyboard {
    bool taken[SDL_SCANCODE_COUNT]; // The keys whose presses were the UI's.
    bool editing;
    bool started_text_input; // Else it was on already, and is the game's to stop.
    bool owns_long_compositions;
    char *clipboard;
} sdl_keyboard;

typedef struct sdl_gamepad {
    SDL_Gamepad *device; // Null for a free slot.
    SDL_JoystickID id;
    gesso_vec2 stick;
    uint32_t held, taken; // A bit for each of SDL's buttons.
} sdl_gamepad;

typedef struct sdl_picture {
    gesso_soft *soft;
    SDL_Texture *texture;
    uint8_t *pixels;
    int32_t width, height;
    bool straight_alpha;
    bool shown;     // The window has the picture of
    uint64_t frame; // this frame.
} sdl_picture;

struct gesso_sdl {
    gesso_context *ui;
    SDL_Window *window;
    SDL_Renderer *renderer;
    gesso_sdl_config config;
    bool owns_window;
    int points_wide, points_high, pixels_wide, pixels_high;
    gesso_edges safe_area; // As SDL last gave it.
    Uint64 updated_at;
    sdl_pointers pointers;
    sdl_keyboard keyboard;
    sdl_gamepad gamepads[MOST_GAMEPADS];
    sdl_picture picture;
    gesso_gl *gl;             // In place of the renderer and the picture.
    SDL_GLContext gl_context; // That of a window of its own.
};

// sdl.c. Like realloc(), from the context's allocator; a size of 0 frees.
void *gesso__sdl_resize(gesso_context *ui, void *block, size_t size);
// Records "`what`: SDL's own message".
gesso_result gesso__sdl_fail(gesso_context *ui, const char *what);

// Each of these returns whether the event is the UI's, and false for a kind that is not its own.
bool gesso__sdl_pointer_event(gesso_sdl *sdl, const SDL_Event *event);
bool gesso__sdl_keyboard_event(gesso_sdl *sdl, const SDL_Event *event);
bool gesso__sdl_gamepad_event(gesso_sdl *sdl, const SDL_Event *event);

// pointer.c
void gesso__sdl_place_mouse(gesso_sdl *sdl);
void gesso__sdl_mouse_left(gesso_sdl *sdl);

// keyboard.c
void gesso__sdl_start_keyboard(gesso_sdl *sdl);
void gesso__sdl_stop_keyboard(gesso_sdl *sdl);

// gamepad.c
void gesso__sdl_start_gamepads(gesso_sdl *sdl);
void gesso__sdl_stop_gamepads(gesso_sdl *sdl);

// picture.c. The next draw makes them again.
void gesso__sdl_drop_picture(gesso_sdl *sdl);

// target.c. Copies a part of a texture to the same part of the render target, as if the one covered the other.
bool gesso__sdl_copy_to_target(SDL_Renderer *renderer, SDL_Texture *texture, int width, int height, SDL_Rect part);
void gesso__sdl_target_size(SDL_Renderer *renderer, int *width, int *height);

// opengl.c. Starting and drawing record why they fail.
void gesso__sdl_default_opengl(gesso_sdl_config *config);
bool gesso__sdl_start_opengl(gesso_sdl *sdl);
void gesso__sdl_stop_opengl(gesso_sdl *sdl);
gesso_result gesso__sdl_draw_with_opengl(gesso_sdl *sdl);
void gesso__sdl_clear_opengl(gesso_color color);
SDL_GLContext gesso__sdl_create_opengl_context(SDL_Window *window);

// window.c
void gesso__sdl_close_window(SDL_Window *window, SDL_Renderer *renderer, SDL_GLContext context);

#endif
