# How the folders of src/ add to the target `gesso`. What they add is noted on it, for install.cmake.

# Adds every C file of the named folders of src/.
function(gesso_add_folders)
    foreach(folder ${ARGN})
        file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
        target_sources(gesso PRIVATE ${sources})
    endforeach()
endfunction()

# Adds an object library: code that has compiler settings of its own.
function(gesso_add_objects target)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_sources(gesso PRIVATE $<TARGET_OBJECTS:${target}>)
    set_property(TARGET gesso APPEND PROPERTY GESSO_OBJECTS $<TARGET_OBJECTS:${target}>)
endfunction()

# Links the pkg-config modules that follow `name`, as the target PkgConfig::GESSO_NAME.
function(gesso_link_packages name)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(GESSO_${name} REQUIRED IMPORTED_TARGET GLOBAL ${ARGN})
    target_link_libraries(gesso PRIVATE $<BUILD_INTERFACE:PkgConfig::GESSO_${name}>)
    set_property(TARGET gesso APPEND PROPERTY GESSO_PACKAGES ${ARGN})
    set_property(TARGET gesso APPEND PROPERTY GESSO_STATIC_FLAGS ${GESSO_${name}_STATIC_LDFLAGS})
endfunction()
