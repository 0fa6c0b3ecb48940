# Someone else's project. It fetches Gesso from the git URL FROM, or else finds it with the components PARTS.
cmake_minimum_required(VERSION 3.21)
project(user C)

if(FROM)
    include(FetchContent)
    FetchContent_Declare(gesso GIT_REPOSITORY ${FROM} GIT_TAG main)
    FetchContent_MakeAvailable(gesso)
else()
    find_package(gesso 0.1 REQUIRED COMPONENTS ${PARTS})
endif()

add_executable(draw draw.c)
target_link_libraries(draw PRIVATE gesso::gesso)
if(TARGET gesso::sdl)
    add_executable(window window.c)
    target_link_libraries(window PRIVATE gesso::sdl)
endif()
