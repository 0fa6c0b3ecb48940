// Gamepads. All of them steer the one selection.
#include "glue.h"

#include <math.h>

static sdl_gamepad *find_gamepad(gesso_sdl *sdl, SDL_JoystickID id)
{
    for (int i = 0; i < MOST_GAMEPADS; i++) {
        if (sdl->gamepads[i].device && sdl->gamepads[i].id == id) {
            return &sdl->gamepads[i];
        }
    }
    return NULL;
}

// SDL counts how often a gamepad is opened, so the game may open and close the same ones.
static void add_gamepad(gesso_sdl *sdl, SDL_Gamepad *device)
{
    if (!device) {
        return;
    }
    SDL_JoystickID id = SDL_GetGamepadID(device);
    for (int i = 0; i < MOST_GAMEPADS && !find_gamepad(sdl, id); i++) {
        if (!sdl->gamepads[i].device) {
            sdl->gamepads[i] = (sdl_gamepad){.device = device, .id = id};
            return;
        }
    }
    SDL_CloseGamepad(device);
}

static float is_held(const sdl_gamepad *gamepad, int button)
{
    return (float)(gamepad->held >> button & 1U);
}

// The direction pad if it is pressed, else the left stick.
static gesso_vec2 direction_of(const sdl_gamepad *gamepad)
{
    gesso_vec2 pad = {is_held(gamepad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT) - is_held(gamepad, SDL_GAMEPAD_BUTTON_DPAD_LEFT),
                      is_held(gamepad, SDL_GAMEPAD_BUTTON_DPAD_UP) - is_held(gamepad, SDL_GAMEPAD_BUTTON_DPAD_DOWN)};
    if (pad.x != 0 || pad.y != 0) {
        return pad;
    }
    // A stick at rest is seldom at 0, and would never count as let go.
    const float dead_zone = 0.25F;
    return hypotf(gamepad->stick.x, gamepad->stick.y) > dead_zone ? gamepad->stick : (gesso_vec2){0, 0};
}

// Follows the gamepad that is pushed furthest. Returns whether any is pushed.
static bool navigate(gesso_sdl *sdl)
{
    gesso_vec2 furthest = {0, 0};
    for (int i = 0; i < MOST_GAMEPADS; i++) {
        gesso_vec2 direction = direction_of(&sdl->gamepads[i]);
        furthest = hypotf(direction.x, direction.y) > hypotf(furthest.x, furthest.y) ? direction : furthest;
    }
    gesso_input_navigate(sdl->ui, furthest.x, furthest.y);
    return furthest.x != 0 || furthest.y != 0;
}

static void remove_gamepad(gesso_sdl *sdl, sdl_gamepad *gamepad)
{
    if (gamepad && gamepad->device) {
        SDL_CloseGamepad(gamepad->device);
        *gamepad = (sdl_gamepad){0};
        navigate(sdl);
    }
}

// The stick's return to the middle is the game's too, so that nothing there keeps walking.
static bool move_stick(gesso_sdl *sdl, sdl_gamepad *gamepad, int axis, int value)
{
    float amount = fmaxf((float)value / SDL_JOYSTICK_AXIS_MAX, -1);
    if (gamepad && axis == SDL_GAMEPAD_AXIS_LEFTX) {
        gamepad->stick.x = amount;
    } else if (gamepad && axis == SDL_GAMEPAD_AXIS_LEFTY) {
        gamepad->stick.y = -amount;
    } else {
        return false;
    }
    return navigate(sdl) && gesso_wants_key(sdl->ui, GESSO_KEY_LEFT);
}

// The key that does the same, or 0.
static int32_t key_for(int button)
{
    switch (button) {
    case SDL_GAMEPAD_BUTTON_SOUTH:
        return GESSO_KEY_ENTER;
    case SDL_GAMEPAD_BUTTON_EAST:
        return GESSO_KEY_ESCAPE;
    case SDL_GAMEPAD_BUTTON_DPAD_LEFT:
    case SDL_GAMEPAD_BUTTON_DPAD_RIGHT:
    case SDL_GAMEPAD_BUTTON_DPAD_UP:
    case SDL_GAMEPAD_BUTTON_DPAD_DOWN:
        return GESSO_KEY_LEFT;
    default:
        return 0;
    }
}

static bool press_button(gesso_sdl *sdl, sdl_gamepad *gamepad, int button, bool down)
{
    int32_t key = key_for(button);
    if (!gamepad || !key) {
        return false;
    }
    uint32_t bit = 1U << button;
    gamepad->held = down ? gamepad->held | bit : gamepad->held & ~bit;
    if (down) {
        gamepad->taken = gesso_wants_key(sdl->ui, key) ? gamepad->taken | bit : gamepad->taken & ~bit;
    }
    if (key == GESSO_KEY_LEFT) {
        navigate(sdl);
    } else if (down && key == GESSO_KEY_ENTER) {
        gesso_input_submit(sdl->ui);
    } else if (down) {
        gesso_input_cancel(sdl->ui);
    }
    return gamepad->taken & bit;
}

bool gesso__sdl_gamepad_event(gesso_sdl *sdl, const SDL_Event *event)
{
    switch (sdl->config.gamepads ? event->type : 0) {
    case SDL_EVENT_GAMEPAD_ADDED:
        add_gamepad(sdl, SDL_OpenGamepad(event->gdevice.which));
        return false;
    case SDL_EVENT_GAMEPAD_REMOVED:
        remove_gamepad(sdl, find_gamepad(sdl, event->gdevice.which));
        return false;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return move_stick(sdl, find_gamepad(sdl, event->gaxis.which), event->gaxis.axis, event->gaxis.value);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        return press_button(sdl, find_gamepad(sdl, event->gbutton.which), event->gbutton.button,
                            event->type == SDL_EVENT_GAMEPAD_BUTTON_DOWN);
    default:
        return false;
    }
}

// Where SDL cannot look for gamepads, the rest of the UI still works.
void gesso__sdl_start_gamepads(gesso_sdl *sdl)
{
    sdl->config.gamepads = sdl->config.gamepads && SUCCEEDED_IN_SDL(SDL_InitSubSystem(SDL_INIT_GAMEPAD));
    if (!sdl->config.gamepads) {
        return;
    }
#if GESSO_SDL_VERSION == 3
    SDL_JoystickID *ids = SDL_GetGamepads(NULL);
    for (int i = 0; ids && ids[i]; i++) {
        add_gamepad(sdl, SDL_OpenGamepad(ids[i]));
    }
    SDL_free(ids);
#else
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        add_gamepad(sdl, SDL_IsGameController(i) ? SDL_OpenGamepad(i) : NULL);
    }
#endif
}

void gesso__sdl_stop_gamepads(gesso_sdl *sdl)
{
    for (int i = 0; i < MOST_GAMEPADS; i++) {
        remove_gamepad(sdl, &sdl->gamepads[i]);
    }
    if (sdl->config.gamepads) {
        SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    }
}
