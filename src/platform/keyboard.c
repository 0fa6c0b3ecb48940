// Keys, typed text, input methods and the clipboard.
#include "glue.h"

#include <math.h>

// SDL 2 cuts a composition at 31 bytes unless it is asked not to, and then gives text that has to be freed.
#define HAS_LONG_COMPOSITIONS (GESSO_SDL_VERSION == 2 && SDL_VERSION_ATLEAST(2, 0, 22))

static int32_t translate_key(SDL_Keycode key, SDL_Scancode place)
{
    static const struct {
        SDL_Keycode from;
        int32_t to;
    } named[] = {
        {SDLK_LEFT, GESSO_KEY_LEFT},      {SDLK_RIGHT, GESSO_KEY_RIGHT},        {SDLK_UP, GESSO_KEY_UP},
        {SDLK_DOWN, GESSO_KEY_DOWN},      {SDLK_HOME, GESSO_KEY_HOME},          {SDLK_END, GESSO_KEY_END},
        {SDLK_PAGEUP, GESSO_KEY_PAGE_UP}, {SDLK_PAGEDOWN, GESSO_KEY_PAGE_DOWN}, {SDLK_INSERT, GESSO_KEY_INSERT},
        {SDLK_KP_ENTER, GESSO_KEY_ENTER},
    };
    for (size_t i = 0; i < SDL_arraysize(named); i++) {
        if (named[i].from == key) {
            return named[i].to;
        }
    }
    if (key == SDLK_UNKNOWN || key >= GESSO_KEY_LEFT) {
        return GESSO_KEY_OTHER;
    }
    // On a Greek or Cyrillic layout, Ctrl+C is the key that has C on a Latin one.
    const SDL_Keycode first_greek = 0x370;
    if (key >= first_greek && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z) {
        return 'a' + (int32_t)(place - SDL_SCANCODE_A);
    }
    return (int32_t)key;
}

static uint32_t translate_modifiers(unsigned held)
{
    return (held & SDL_KMOD_SHIFT ? GESSO_MODIFIER_SHIFT : 0U) | (held & SDL_KMOD_CTRL ? GESSO_MODIFIER_CONTROL : 0U) |
           (held & SDL_KMOD_ALT ? GESSO_MODIFIER_ALT : 0U) | (held & SDL_KMOD_GUI ? GESSO_MODIFIER_SUPER : 0U);
}

static bool press_key(gesso_sdl *sdl, const SDL_KeyboardEvent *press, bool down)
{
    SDL_Scancode place = SCANCODE_OF(*press);
    int32_t key = translate_key(KEY_OF(*press), place);
    bool *taken = &sdl->keyboard.taken[place < SDL_SCANCODE_COUNT ? place : SDL_SCANCODE_UNKNOWN];
    if (down && !press->repeat) {
        *taken = gesso_wants_key(sdl->ui, key);
    }
    gesso_input_key(sdl->ui, key, translate_modifiers(MODIFIERS_OF(*press)), down);
    return *taken;
}

// SDL counts in characters, and Gesso in bytes.
static int32_t bytes_in(const char *text, int32_t characters)
{
    int32_t bytes = 0;
    for (; characters > 0 && text[bytes]; characters--) {
        do {
            bytes++;
        } while (((unsigned char)text[bytes] & 0xc0) == 0x80);
    }
    return bytes;
}

// A `start` below 0 is unknown, and the cursor is then at the end.
static bool compose(gesso_sdl *sdl, const char *text, int32_t start, int32_t length)
{
    text = text ? text : "";
    int32_t cursor = bytes_in(text, start < 0 ? INT32_MAX : start);
    gesso_input_composition(sdl->ui, text, cursor, bytes_in(text + cursor, length));
    return sdl->keyboard.editing;
}

#if HAS_LONG_COMPOSITIONS
static bool compose_long(gesso_sdl *sdl, const SDL_TextEditingExtEvent *edit)
{
    bool taken = compose(sdl, edit->text, edit->start, edit->length);
    if (sdl->keyboard.owns_long_compositions) {
        SDL_free(edit->text);
    }
    return taken || sdl->keyboard.owns_long_compositions;
}
#endif

bool gesso__sdl_keyboard_event(gesso_sdl *sdl, const SDL_Event *event)
{
    Uint32 window = SDL_GetWindowID(sdl->window);
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
        // Keys name no window while none has the focus.
        return (event->key.windowID == window || event->key.windowID == 0) &&
               press_key(sdl, &event->key, event->type == SDL_EVENT_KEY_DOWN);
    case SDL_EVENT_TEXT_INPUT:
        if (event->text.windowID != window) {
            return false;
        }
        gesso_input_text(sdl->ui, event->text.text);
        return sdl->keyboard.editing;
    case SDL_EVENT_TEXT_EDITING:
        return event->edit.windowID == window && compose(sdl, event->edit.text, event->edit.start, event->edit.length);
#if HAS_LONG_COMPOSITIONS
    case SDL_TEXTEDITING_EXT:
        return event->editExt.windowID == window && compose_long(sdl, &event->editExt);
#endif
    default:
        return false;
    }
}

static const char *get_clipboard(void *user)
{
    sdl_keyboard *keyboard = &((gesso_sdl *)user)->keyboard;
    SDL_free(keyboard->clipboard);
    keyboard->clipboard = SDL_GetClipboardText();
    return keyboard->clipboard;
}

static void set_clipboard(void *user, const char *text)
{
    (void)user;
    SDL_SetClipboardText(text);
}

static int to_points(double pixels, int pixel_count, int point_count)
{
    const double farthest = 1e6;
    return (int)lround(fmax(fmin(pixels * point_count / SDL_max(pixel_count, 1), farthest), -farthest));
}

static void start_text_input(void *user, const gesso_rect *caret)
{
    gesso_sdl *sdl = user;
    SDL_Rect area = {to_points(caret->x, sdl->pixels_wide, sdl->points_wide),
                     to_points((double)sdl->pixels_high - caret->y - caret->height, sdl->pixels_high, sdl->points_high),
                     to_points(caret->width, sdl->pixels_wide, sdl->points_wide),
                     to_points(caret->height, sdl->pixels_high, sdl->points_high)};
    SDL_SetTextInputArea(sdl->window, &area, 0);
    if (sdl->keyboard.editing) {
        return;
    }
#if HAS_LONG_COMPOSITIONS
    sdl->keyboard.owns_long_compositions = !SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE);
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
#endif
    sdl->keyboard.editing = true;
    sdl->keyboard.started_text_input = !SDL_TextInputActive(sdl->window);
    SDL_StartTextInput(sdl->window);
}

static void stop_text_input(void *user)
{
    gesso_sdl *sdl = user;
    if (!sdl->keyboard.editing) {
        return;
    }
    sdl->keyboard.editing = false;
#if HAS_LONG_COMPOSITIONS
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, sdl->keyboard.owns_long_compositions ? "0" : "1");
#endif
    // Stopping is also what ends a composition and hides a keyboard on the screen.
    SDL_StopTextInput(sdl->window);
    if (!sdl->keyboard.started_text_input && !SDL_HasScreenKeyboardSupport()) {
        SDL_StartTextInput(sdl->window);
    }
}

void gesso__sdl_start_keyboard(gesso_sdl *sdl)
{
    gesso_set_host(sdl->ui, &(gesso_host){get_clipboard, set_clipboard, start_text_input, stop_text_input, sdl});
}

void gesso__sdl_stop_keyboard(gesso_sdl *sdl)
{
    gesso_set_host(sdl->ui, NULL);
    stop_text_input(sdl);
    SDL_free(sdl->keyboard.clipboard);
}
