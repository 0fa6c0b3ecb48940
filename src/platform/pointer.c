// The mouse, the wheel and fingers.
#include "glue.h"

#include <math.h>

// From fractions of the window to the centre of the pixel there, so that what is hit is what that pixel shows.
static gesso_vec2 to_screen(const gesso_sdl *sdl, double x, double y)
{
    const double rounding_error = 1e-3;
    return (gesso_vec2){(float)(floor(x * sdl->pixels_wide + rounding_error) + 0.5),
                        (float)(sdl->pixels_high - floor(y * sdl->pixels_high + rounding_error) - 0.5)};
}

static gesso_vec2 mouse_to_screen(const gesso_sdl *sdl, SDL_FPoint point)
{
    return to_screen(sdl, (double)point.x / sdl->points_wide, (double)point.y / sdl->points_high);
}

static SDL_FPoint mouse_in_window(const gesso_sdl *sdl, float x, float y)
{
#if GESSO_SDL_VERSION == 2
    // A renderer with a logical size has rewritten the event in its own units. A texture's size does not count.
    int logical_width = 0;
    if (sdl->renderer) {
        SDL_RenderGetLogicalSize(sdl->renderer, &logical_width, NULL);
    }
    if (logical_width > 0 && !SDL_GetRenderTarget(sdl->renderer)) {
        int window_x = 0;
        int window_y = 0;
        SDL_RenderLogicalToWindow(sdl->renderer, x + 0.5F, y + 0.5F, &window_x, &window_y);
        return (SDL_FPoint){(float)window_x, (float)window_y};
    }
#else
    (void)sdl;
#endif
    return (SDL_FPoint){x, y};
}

static gesso_vec2 finger_to_screen(const gesso_sdl *sdl, double x, double y)
{
#if GESSO_SDL_VERSION == 2
    if (!sdl->renderer) {
        return to_screen(sdl, x, y);
    }
    // The renderer has rewritten the event as fractions of its viewport.
    SDL_Rect view;
    gesso_vec2 scale;
    SDL_RenderGetViewport(sdl->renderer, &view);
    SDL_RenderGetScale(sdl->renderer, &scale.x, &scale.y);
    x = (view.x + x * view.w) * scale.x / SDL_max(sdl->pixels_wide, 1);
    y = (view.y + y * view.h) * scale.y / SDL_max(sdl->pixels_high, 1);
#endif
    return to_screen(sdl, x, y);
}

static bool is_over_ui(const gesso_sdl *sdl, gesso_vec2 point)
{
    return gesso_hit_test(sdl->ui, point.x, point.y).id != 0;
}

void gesso__sdl_mouse_left(gesso_sdl *sdl)
{
    if (sdl->pointers.mouse_inside) {
        sdl->pointers.mouse_inside = false;
        gesso_input_mouse_leave(sdl->ui);
    }
}

bool gesso_sdl_mouse(const gesso_sdl *sdl, gesso_vec2 *position)
{
    *position = mouse_to_screen(sdl, sdl->pointers.mouse);
    return sdl->pointers.mouse_inside;
}

void gesso__sdl_place_mouse(gesso_sdl *sdl)
{
    gesso_vec2 point;
    if (gesso_sdl_mouse(sdl, &point)) {
        gesso_input_mouse_move(sdl->ui, point.x, point.y);
    }
}

// Whether the UI hears of a mouse event. SDL's copy of a touch would act twice, and a locked mouse points at nothing.
static bool follow_mouse(gesso_sdl *sdl, Uint32 device, SDL_FPoint place)
{
    if (SDL_GetWindowRelativeMouseMode(sdl->window)) {
        gesso__sdl_mouse_left(sdl);
        return false;
    }
    if (device == SDL_TOUCH_MOUSEID) {
        return false;
    }
    sdl->pointers.mouse = place;
    sdl->pointers.mouse_inside = true;
    return true;
}

static bool mouse_is_the_uis(const gesso_sdl *sdl, gesso_vec2 point)
{
    const sdl_pointers *pointers = &sdl->pointers;
    if (pointers->held) {
        return (pointers->held & pointers->taken) != 0;
    }
    return !SDL_GetWindowRelativeMouseMode(sdl->window) && is_over_ui(sdl, point);
}

static bool move_mouse(gesso_sdl *sdl, const SDL_MouseMotionEvent *motion)
{
    SDL_FPoint place = mouse_in_window(sdl, (float)motion->x, (float)motion->y);
    if (follow_mouse(sdl, motion->which, place)) {
        gesso__sdl_place_mouse(sdl);
    }
    return mouse_is_the_uis(sdl, mouse_to_screen(sdl, place));
}

static bool press_mouse(gesso_sdl *sdl, const SDL_MouseButtonEvent *press, bool down)
{
    static const int32_t buttons[] = {[SDL_BUTTON_LEFT] = GESSO_MOUSE_LEFT,
                                      [SDL_BUTTON_MIDDLE] = GESSO_MOUSE_MIDDLE,
                                      [SDL_BUTTON_RIGHT] = GESSO_MOUSE_RIGHT};
    if (press->button < SDL_BUTTON_LEFT || press->button > SDL_BUTTON_RIGHT) {
        return false;
    }
    sdl_pointers *pointers = &sdl->pointers;
    SDL_FPoint place = mouse_in_window(sdl, (float)press->x, (float)press->y);
    gesso_vec2 point = mouse_to_screen(sdl, place);
    uint32_t bit = 1U << press->button;
    bool taken = down ? !SDL_GetWindowRelativeMouseMode(sdl->window) && is_over_ui(sdl, point) : pointers->taken & bit;
    // A click that locks the mouse still has to end.
    if (follow_mouse(sdl, press->which, place) || (taken && press->which != SDL_TOUCH_MOUSEID)) {
        gesso_input_mouse_button(sdl->ui, buttons[press->button], down, point.x, point.y);
    }
    pointers->held = down ? pointers->held | bit : pointers->held & ~bit;
    pointers->taken = down && taken ? pointers->taken | bit : pointers->taken & ~bit;
    return taken;
}

// SDL's +x moves the view to the right, and so the content to the left. Natural scrolling is in the numbers already.
static bool turn_wheel(gesso_sdl *sdl, gesso_vec2 ticks)
{
    gesso_vec2 point;
    if (!gesso_sdl_mouse(sdl, &point)) {
        return false;
    }
    gesso_input_wheel(sdl->ui, -ticks.x, ticks.y);
    return is_over_ui(sdl, point);
}

// SDL's ids may be negative, or the same on two devices, so the UI knows a finger by its slot.
static sdl_finger *find_finger(gesso_sdl *sdl, const SDL_TouchFingerEvent *touch, bool may_add)
{
    sdl_finger *spare = NULL;
    for (int i = MOST_FINGERS; i-- > 0;) {
        sdl_finger *finger = &sdl->pointers.fingers[i];
        if (finger->down && finger->device == touch->touchID && finger->id == touch->fingerID) {
            return finger;
        }
        spare = finger->down ? spare : finger;
    }
    return may_add ? spare : NULL;
}

static bool is_copy_of_mouse(SDL_TouchID device)
{
#if GESSO_SDL_VERSION == 3
    // A pen comes as both.
    return device == SDL_MOUSE_TOUCHID || device == SDL_PEN_TOUCHID;
#else
    return device == SDL_MOUSE_TOUCHID;
#endif
}

static bool is_trackpad(SDL_TouchID device)
{
    SDL_TouchDeviceType type = SDL_GetTouchDeviceType(device);
    return type == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || type == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

static bool touch_screen(gesso_sdl *sdl, const SDL_TouchFingerEvent *touch, int32_t phase)
{
    bool is_ours = touch->windowID == 0 || touch->windowID == SDL_GetWindowID(sdl->window);
    sdl_finger *finger = find_finger(sdl, touch, phase == GESSO_TOUCH_DOWN && is_ours && !is_trackpad(touch->touchID));
    if (!finger) {
        return false;
    }
    gesso_vec2 point = finger_to_screen(sdl, touch->x, touch->y);
    if (phase == GESSO_TOUCH_DOWN) {
        *finger = (sdl_finger){.device = touch->touchID, .id = touch->fingerID, .taken = is_over_ui(sdl, point)};
    }
    finger->down = phase == GESSO_TOUCH_DOWN || phase == GESSO_TOUCH_MOVE;
    if (!is_copy_of_mouse(touch->touchID)) {
        gesso_input_touch(sdl->ui, finger - sdl->pointers.fingers, phase, point.x, point.y);
    }
    return finger->taken;
}

bool gesso__sdl_pointer_event(gesso_sdl *sdl, const SDL_Event *event)
{
    Uint32 window = SDL_GetWindowID(sdl->window);
    switch (event->type) {
    case SDL_EVENT_MOUSE_MOTION:
        return event->motion.windowID == window && move_mouse(sdl, &event->motion);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
        return event->button.windowID == window && press_mouse(sdl, &event->button, true);
    case SDL_EVENT_MOUSE_BUTTON_UP:
        // A release outside every window names none.
        return (event->button.windowID == window || sdl->pointers.held) && press_mouse(sdl, &event->button, false);
    case SDL_EVENT_MOUSE_WHEEL:
        return event->wheel.windowID == window && turn_wheel(sdl, WHEEL_OF(event->wheel));
    case SDL_EVENT_FINGER_DOWN:
        return touch_screen(sdl, &event->tfinger, GESSO_TOUCH_DOWN);
    case SDL_EVENT_FINGER_MOTION:
        return touch_screen(sdl, &event->tfinger, GESSO_TOUCH_MOVE);
    case SDL_EVENT_FINGER_UP:
        return touch_screen(sdl, &event->tfinger, GESSO_TOUCH_UP);
#if GESSO_SDL_VERSION == 3
    case SDL_EVENT_FINGER_CANCELED:
        return touch_screen(sdl, &event->tfinger, GESSO_TOUCH_CANCEL);
#endif
    default:
        return false;
    }
}
