find_package(PkgConfig REQUIRED)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)

# The tests play all of it but main().
add_library(showcase_game STATIC chat.c fonts.c game.c inventory.c items.c settings.c)
target_compile_definitions(showcase_game PUBLIC SHOWCASE_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(showcase_game INTERFACE .)
target_link_libraries(showcase_game PUBLIC gesso::gesso PkgConfig::FONTCONFIG)

add_executable(showcase main.c)
target_link_libraries(showcase PRIVATE showcase_game $<TARGET_NAME_IF_EXISTS:gesso::sdl>)
