file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(gesso_cli ${sources})
target_link_libraries(gesso_cli PRIVATE gesso)
set_target_properties(gesso_cli PROPERTIES OUTPUT_NAME gesso RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
