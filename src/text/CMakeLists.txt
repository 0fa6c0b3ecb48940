option(GESSO_BIDI "Reorder right-to-left text with FriBidi, which is under the LGPL" ON)

find_package(PkgConfig REQUIRED)
pkg_check_modules(TEXT_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL freetype2 harfbuzz libutf8proc)
gesso_add_folders(text text/font)
target_link_libraries(gesso PRIVATE PkgConfig::TEXT_LIBRARIES)
target_compile_definitions(gesso PUBLIC GESSO_TEXT)
if(GESSO_BIDI)
    pkg_check_modules(BIDI_LIBRARY REQUIRED IMPORTED_TARGET GLOBAL fribidi)
    target_link_libraries(gesso PRIVATE PkgConfig::BIDI_LIBRARY)
    target_compile_definitions(gesso PUBLIC GESSO_BIDI)
endif()

set(builtin_font ${PROJECT_SOURCE_DIR}/assets/fonts/LiberationSans-Regular.ttf)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
add_custom_command(OUTPUT builtin_font.c DEPENDS ${builtin_font} ${embed} VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DINPUT=${builtin_font} -DOUTPUT=builtin_font.c -DNAME=gesso__builtin_font
                           -P ${embed})
add_library(gesso_builtin_font OBJECT builtin_font.c)
set_target_properties(gesso_builtin_font PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_COMPILE_COMMANDS OFF)
target_sources(gesso PRIVATE $<TARGET_OBJECTS:gesso_builtin_font>)
