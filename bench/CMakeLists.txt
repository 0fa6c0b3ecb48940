enable_language(CXX)
set(CMAKE_CXX_STANDARD 20)
get_directory_property(options COMPILE_OPTIONS)
list(TRANSFORM options REPLACE ^-Wmissing-prototypes$ $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

find_package(PkgConfig REQUIRED)
pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET pixman-1 cairo cairo-ft freetype2 fontconfig egl glesv2 imgui sdl2)

# Yoga is built from source with none of Gesso's settings, and is left out of what clang-tidy checks.
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch_peer.sh yoga ${PROJECT_BINARY_DIR}/peers
    OUTPUT_VARIABLE yoga_folder OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE yoga_sources ${yoga_folder}/yoga/*.cpp)
add_library(yoga OBJECT ${yoga_sources})
set_target_properties(yoga PROPERTIES COMPILE_OPTIONS "-O3;-flto" EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD ON
    UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${yoga_folder}/yoga/event/event.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(yoga SYSTEM PUBLIC ${yoga_folder})
target_link_options(yoga INTERFACE -O3 -flto=auto)
set_source_files_properties(peer_yoga.c PROPERTIES COMPILE_OPTIONS -flto)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_executable(gesso_bench ${sources})
target_compile_definitions(gesso_bench PRIVATE _POSIX_C_SOURCE=200809L)
set_source_files_properties(peer_skia.c PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";PEERS_FOLDER=\"${PROJECT_BINARY_DIR}/peers\"")
target_link_libraries(gesso_bench PRIVATE gesso yoga PkgConfig::PEERS)
set_target_properties(gesso_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The workloads that run the command. The main table has none, so gesso_cli is built apart.
pkg_check_modules(FLOOR_LIBRARIES REQUIRED IMPORTED_TARGET yaml-0.1 spng libdeflate)
target_link_libraries(gesso_bench PRIVATE PkgConfig::FLOOR_LIBRARIES)
target_compile_definitions(gesso_bench PRIVATE GESSO_COMMAND="$<TARGET_FILE:gesso_cli>"
                           GESSO_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
set_source_files_properties(commands.c commands_floor.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
