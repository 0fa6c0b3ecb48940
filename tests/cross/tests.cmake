# What ./dev cross runs beside the core's own suites.
add_executable(picture_hashes cross/picture_hashes.c cross/topics.c)
target_link_libraries(picture_hashes PRIVATE render_test_support)
add_custom_target(write_picture_hashes COMMAND picture_hashes > picture_hashes.txt VERBATIM)

if(NOT EMSCRIPTEN)
    set(src ${PROJECT_SOURCE_DIR}/src)
    add_executable(test_cross_system_files cross/test_system_files.c ${src}/base/arena.c ${src}/base/memory.c
                   ${src}/file/path.c ${src}/file/system_files$<$<PLATFORM_ID:Windows>:_windows>.c)
    target_include_directories(test_cross_system_files PRIVATE ${src})
    target_compile_definitions(test_cross_system_files PRIVATE _DEFAULT_SOURCE GESSO_BUILDING)
    target_link_libraries(test_cross_system_files PRIVATE gesso_test_support)
    add_test(NAME cross/system_files COMMAND test_cross_system_files)
endif()
