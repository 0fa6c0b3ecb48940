// The glue is written for SDL 3. This gives SDL 2 the same names, and hides where the two differ in a line or two.
#ifndef GESSO_PLATFORM_VERSIONS_H
#define GESSO_PLATFORM_VERSIONS_H

#if GESSO_SDL_VERSION == 3
#include <SDL3/SDL.h>

#define SUCCEEDED_IN_SDL(call) (call)
#define KEY_OF(event) ((event).key)
#define SCANCODE_OF(event) ((event).scancode)
#define MODIFIERS_OF(event) ((event).mod)
#define WHEEL_OF(event) ((gesso_vec2){(event).x, (event).y})

#else
#include <SDL.h>

#define SUCCEEDED_IN_SDL(call) ((call) == 0)
#define KEY_OF(event) ((event).keysym.sym)
#define SCANCODE_OF(event) ((event).keysym.scancode)
#define MODIFIERS_OF(event) ((event).keysym.mod)
#define WHEEL_OF(event) ((gesso_vec2){(event).preciseX, (event).preciseY})

#define SDL_GL_DestroyContext SDL_GL_DeleteContext
#define SDL_GetWindowSizeInPixels SDL_GL_GetDrawableSize
#define SDL_EVENT_QUIT SDL_QUIT
#define SDL_EVENT_RENDER_TARGETS_RESET SDL_RENDER_TARGETS_RESET
#define SDL_EVENT_RENDER_DEVICE_RESET SDL_RENDER_DEVICE_RESET
#define SDL_EVENT_WINDOW_EXPOSED SDL_WINDOWEVENT_EXPOSED
#define SDL_EVENT_WINDOW_FOCUS_LOST SDL_WINDOWEVENT_FOCUS_LOST
#define SDL_EVENT_WINDOW_MOUSE_LEAVE SDL_WINDOWEVENT_LEAVE
#define SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED SDL_WINDOWEVENT_SIZE_CHANGED
#define SDL_EVENT_WINDOW_RESIZED SDL_WINDOWEVENT_RESIZED

#define SDL_EVENT_MOUSE_MOTION SDL_MOUSEMOTION
#define SDL_EVENT_MOUSE_BUTTON_DOWN SDL_MOUSEBUTTONDOWN
#define SDL_EVENT_MOUSE_BUTTON_UP SDL_MOUSEBUTTONUP
#define SDL_EVENT_MOUSE_WHEEL SDL_MOUSEWHEEL
#define SDL_EVENT_FINGER_DOWN SDL_FINGERDOWN
#define SDL_EVENT_FINGER_MOTION SDL_FINGERMOTION
#define SDL_EVENT_FINGER_UP SDL_FINGERUP
#define touchID touchId
#define fingerID fingerId
#define SDL_GetWindowRelativeMouseMode(window) SDL_GetRelativeMouseMode()

#define SDL_EVENT_KEY_DOWN SDL_KEYDOWN
#define SDL_EVENT_KEY_UP SDL_KEYUP
#define SDL_EVENT_TEXT_INPUT SDL_TEXTINPUT
#define SDL_EVENT_TEXT_EDITING SDL_TEXTEDITING
#define SDL_SCANCODE_COUNT SDL_NUM_SCANCODES
#define SDL_KMOD_SHIFT KMOD_SHIFT
#define SDL_KMOD_CTRL KMOD_CTRL
#define SDL_KMOD_ALT KMOD_ALT
#define SDL_KMOD_GUI KMOD_GUI
#define SDL_StartTextInput(window) SDL_StartTextInput()
#define SDL_StopTextInput(window) SDL_StopTextInput()
#define SDL_TextInputActive(window) SDL_IsTextInputActive()
#define SDL_SetTextInputArea(window, area, cursor) SDL_SetTextInputRect(area)

#define SDL_INIT_GAMEPAD SDL_INIT_GAMECONTROLLER
#define SDL_EVENT_GAMEPAD_ADDED SDL_CONTROLLERDEVICEADDED
#define SDL_EVENT_GAMEPAD_REMOVED SDL_CONTROLLERDEVICEREMOVED
#define SDL_EVENT_GAMEPAD_AXIS_MOTION SDL_CONTROLLERAXISMOTION
#define SDL_EVENT_GAMEPAD_BUTTON_DOWN SDL_CONTROLLERBUTTONDOWN
#define SDL_EVENT_GAMEPAD_BUTTON_UP SDL_CONTROLLERBUTTONUP
#define SDL_GAMEPAD_AXIS_LEFTX SDL_CONTROLLER_AXIS_LEFTX
#define SDL_GAMEPAD_AXIS_LEFTY SDL_CONTROLLER_AXIS_LEFTY
#define SDL_GAMEPAD_BUTTON_SOUTH SDL_CONTROLLER_BUTTON_A
#define SDL_GAMEPAD_BUTTON_EAST SDL_CONTROLLER_BUTTON_B
#define SDL_GAMEPAD_BUTTON_DPAD_LEFT SDL_CONTROLLER_BUTTON_DPAD_LEFT
#define SDL_GAMEPAD_BUTTON_DPAD_RIGHT SDL_CONTROLLER_BUTTON_DPAD_RIGHT
#define SDL_GAMEPAD_BUTTON_DPAD_UP SDL_CONTROLLER_BUTTON_DPAD_UP
#define SDL_GAMEPAD_BUTTON_DPAD_DOWN SDL_CONTROLLER_BUTTON_DPAD_DOWN
#define SDL_Gamepad SDL_GameController
#define SDL_OpenGamepad SDL_GameControllerOpen
#define SDL_CloseGamepad SDL_GameControllerClose
#define SDL_GetGamepadID(gamepad) SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(gamepad))
#define gdevice cdevice
#define gaxis caxis
#define gbutton cbutton

#define SDL_SCALEMODE_NEAREST SDL_ScaleModeNearest
#define SDL_BLENDMODE_BLEND_PREMULTIPLIED                                                                        \
    SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD, \
                               SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD)
#endif

#endif
