# Each test_NAME.c is run twice, as gl/NAME on OpenGL and gl/NAME_es on OpenGL ES. No display is needed.
pkg_check_modules(OPENGL IMPORTED_TARGET opengl)
if(NOT TARGET gesso_headless OR NOT OPENGL_FOUND)
    message(STATUS "Without the headers of EGL and OpenGL, no test uses the OpenGL renderer")
    return()
endif()

add_library(gl_test_support STATIC gl/canvas.c)
target_link_libraries(gl_test_support PUBLIC render_test_support engine_test_support gesso_headless PkgConfig::OPENGL)

# Mesa is held to the oldest versions that Gesso supports. It keeps memory until the process ends.
function(gesso_add_gl_test name)
    set(mesa LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLES_VERSION_OVERRIDE=3.0
             LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mesa_leaks.txt)
    add_test(NAME gl/${name} COMMAND ${ARGN} gl)
    add_test(NAME gl/${name}_es COMMAND ${ARGN} es)
    set_tests_properties(gl/${name} gl/${name}_es PROPERTIES ENVIRONMENT "${mesa}")
endfunction()

add_custom_target(gl_tests)
file(GLOB programs CONFIGURE_DEPENDS gl/test_*.c)
foreach(source ${programs})
    string(REGEX REPLACE ".*/test_(.*)\\.c$" "\\1" name ${source})
    add_executable(test_gl_${name} ${source})
    target_link_libraries(test_gl_${name} PRIVATE gl_test_support)
    add_dependencies(gl_tests test_gl_${name})
    if(name STREQUAL files)
        gesso_add_gl_test(files Python3::Interpreter -B ${CMAKE_CURRENT_LIST_DIR}/list_files.py $<TARGET_FILE:test_gl_files>)
    else()
        gesso_add_gl_test(${name} test_gl_${name})
    endif()
endforeach()
