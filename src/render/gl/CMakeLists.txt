gesso_add_folders(render/gl)
target_compile_definitions(gesso PUBLIC GESSO_GL)

# Each shaders/NAME.glsl becomes the string gesso__glsl_NAME.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*.glsl)
set(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
foreach(shader ${shaders})
    get_filename_component(name ${shader} NAME_WE)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
    add_custom_command(OUTPUT ${output} DEPENDS ${shader} ${embed} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DINPUT=${shader} -DOUTPUT=${output} -DNAME=gesso__glsl_${name} -P ${embed})
    list(APPEND embedded ${output})
endforeach()
add_library(gesso_shaders OBJECT ${embedded})
set_target_properties(gesso_shaders PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
gesso_add_objects(gesso_shaders)
