# The C tests need no display. Each drive_NAME.py uses real windows on an X server of its own, and is window/NAME.
gesso_add_tests(window)
target_link_libraries(window_test_support PUBLIC gesso_sdl)
add_executable(test_window_game window/game/game.c)
target_link_libraries(test_window_game PRIVATE gesso_sdl)
add_custom_target(window_tests DEPENDS gesso_cli gesso_view test_window_game test_window_drawing test_window_gamepad
                                       test_window_keyboard test_window_pointer)

find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)
if(NOT XVFB OR NOT XDOTOOL)
    message(WARNING "Without Xvfb and xdotool, no test uses a real window")
    return()
endif()

set(programs GESSO=$<TARGET_FILE:gesso_cli> GAME=$<TARGET_FILE:test_window_game>
             DRAWING_TEST=$<TARGET_FILE:test_window_drawing>)
set(scripts game viewer)
if(TARGET hello)
    add_dependencies(window_tests hello)
    list(APPEND programs HELLO=$<TARGET_FILE:hello>)
    list(APPEND scripts hello)
endif()
foreach(name ${scripts})
    add_test(NAME window/${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/drive_${name}.py)
    set_tests_properties(window/${name} PROPERTIES ENVIRONMENT "${programs}")
endforeach()
