find_package(PkgConfig REQUIRED)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
add_compile_definitions(_GNU_SOURCE)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Two programs share all but run_view(): gesso-view has the window, and gesso starts it, so as not to load SDL itself.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/(view[^/]*|headless.c)$")
add_library(gesso_commands OBJECT ${sources})
target_include_directories(gesso_commands PRIVATE .)
target_link_libraries(gesso_commands PUBLIC gesso PkgConfig::FONTCONFIG Threads::Threads)

# Only headers are needed: EGL is loaded when --renderer gl asks for it.
include(CheckIncludeFiles)
check_include_files("EGL/egl.h;GLES3/gl3.h;dlfcn.h" GESSO_EGL_HEADERS)
if(GESSO_GL AND GESSO_EGL_HEADERS)
    add_library(gesso_headless STATIC headless.c)
    target_include_directories(gesso_headless INTERFACE .)
    target_link_libraries(gesso_headless PUBLIC gesso ${CMAKE_DL_LIBS})
    target_link_libraries(gesso_commands PUBLIC gesso_headless)
    set_source_files_properties(render_gl.c PROPERTIES COMPILE_DEFINITIONS GESSO_HAS_EGL)
endif()

add_executable(gesso_cli view_launch.c)
target_link_libraries(gesso_cli PRIVATE gesso_commands)
set_target_properties(gesso_cli PROPERTIES OUTPUT_NAME gesso)

if(TARGET gesso_sdl)
    add_executable(gesso_view view.c view_overlay.c view_watch.c)
    target_link_libraries(gesso_view PRIVATE gesso_commands gesso_sdl)
    set_target_properties(gesso_view PROPERTIES OUTPUT_NAME gesso-view)
endif()

# Each FOLDER/STEM.html, .css or .js becomes the string FOLDER_STEM_EXTENSION.
file(GLOB page_assets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.html */*.css */*.js)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
add_library(gesso_pages STATIC)
foreach(asset ${page_assets})
    string(MAKE_C_IDENTIFIER ${asset} name)
    add_custom_command(OUTPUT ${name}.c DEPENDS ${asset} ${embed} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DINPUT=${CMAKE_CURRENT_SOURCE_DIR}/${asset} -DOUTPUT=${name}.c -DNAME=${name}
                -P ${embed})
    target_sources(gesso_pages PRIVATE ${name}.c)
endforeach()
target_compile_options(gesso_pages PRIVATE -Wno-overlength-strings)
set_target_properties(gesso_pages PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(gesso_commands PUBLIC gesso_pages)
