find_package(PkgConfig REQUIRED)
pkg_check_modules(PEERS REQUIRED IMPORTED_TARGET pixman-1 cairo cairo-ft freetype2 fontconfig)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(gesso_bench ${sources})
target_compile_definitions(gesso_bench PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(gesso_bench PRIVATE gesso PkgConfig::PEERS)
set_target_properties(gesso_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
