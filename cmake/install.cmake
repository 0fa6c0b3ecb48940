# What cmake --install puts in place. Every path in it is relative, so the result can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(staging ${PROJECT_BINARY_DIR}/install)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gesso)
get_property(packages TARGET gesso PROPERTY GESSO_PACKAGES)
get_property(static_flags TARGET gesso PROPERTY GESSO_STATIC_FLAGS)

# Before 1.0 a minor version may change the binary interface.
set(interface_version ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# Where binaries are ELF, one set of objects gives both the static and the shared library.
set(both_kinds OFF)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF AND NOT BUILD_SHARED_LIBS)
    set(both_kinds ON)
endif()

# Each kind has export files of its own, with the same names in them. gesso-config.cmake reads one kind's.
function(gesso_install_library target part kind)
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${part})
    if(kind STREQUAL shared)
        set_target_properties(${target} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${interface_version})
        if(part STREQUAL sdl)
            set_target_properties(${target} PROPERTIES INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)
        endif()
    elseif(part STREQUAL gesso AND packages)
        target_link_libraries(${target} INTERFACE $<INSTALL_INTERFACE:$<LINK_ONLY:PkgConfig::GESSO_PACKAGES>>)
    endif()
    install(TARGETS ${target} EXPORT ${part}-${kind} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${part}-${kind} NAMESPACE gesso:: DESTINATION ${package_folder})
endfunction()

# Makes TARGET_shared and TARGET_static from the objects that were compiled for a static target.
function(gesso_link_both_kinds target)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    # Gesso's calls to its own public functions can still be inlined, and a user's linker can drop what is not used.
    target_compile_options(${target} PRIVATE -fno-semantic-interposition -ffunction-sections -fdata-sections)
    get_property(objects TARGET ${target} PROPERTY GESSO_OBJECTS)
    list(APPEND objects $<TARGET_OBJECTS:${target}>)
    add_library(${target}_shared SHARED ${objects})
    target_link_options(${target}_shared PRIVATE LINKER:--no-undefined LINKER:-Bsymbolic-functions LINKER:--as-needed
                        LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map)

    # In one object, the names that Gesso's files share need not be global, and two of one name are an error.
    set(whole ${staging}/${target}.o)
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
    if(CMAKE_C_COMPILER_ID STREQUAL GNU)
        list(APPEND flags -flinker-output=nolto-rel) # Under -flto the result must still be machine code.
    endif()
    add_custom_command(OUTPUT ${whole} DEPENDS ${target} COMMAND_EXPAND_LISTS VERBATIM
        COMMAND ${CMAKE_C_COMPILER} ${flags} -r -nostdlib -o ${whole} ${objects}
        COMMAND ${CMAKE_OBJCOPY} --wildcard --localize-symbol=gesso__* ${whole}
        COMMENT "Joining the objects of ${target}")
    add_library(${target}_static STATIC ${whole})

    get_property(definitions TARGET ${target} PROPERTY INTERFACE_COMPILE_DEFINITIONS)
    set_target_properties(${target}_shared ${target}_static PROPERTIES
        OUTPUT_NAME ${target} LINKER_LANGUAGE C INTERFACE_COMPILE_DEFINITIONS "${definitions}"
        LIBRARY_OUTPUT_DIRECTORY ${staging} ARCHIVE_OUTPUT_DIRECTORY ${staging})
endfunction()

file(MAKE_DIRECTORY ${staging})
if(both_kinds)
    set(kinds shared static)
    gesso_link_both_kinds(gesso)
    get_property(libraries TARGET gesso PROPERTY LINK_LIBRARIES)
    target_link_libraries(gesso_shared PRIVATE ${libraries} INTERFACE m)
    target_link_libraries(gesso_static INTERFACE m Threads::Threads)
    if(TARGET gesso_sdl)
        find_package(SDL${sdl_major} CONFIG REQUIRED) # Its targets are not seen outside the folder that found it.
        gesso_link_both_kinds(gesso_sdl)
    endif()
elseif(BUILD_SHARED_LIBS)
    set(kinds shared)
else()
    set(kinds static)
endif()
foreach(kind ${kinds})
    set(suffix "")
    if(both_kinds)
        set(suffix _${kind})
    endif()
    gesso_install_library(gesso${suffix} gesso ${kind})
    if(TARGET gesso_sdl)
        if(both_kinds)
            target_link_libraries(gesso_sdl${suffix} PUBLIC gesso${suffix} SDL${sdl_major}::SDL${sdl_major})
        endif()
        gesso_install_library(gesso_sdl${suffix} sdl ${kind})
    endif()
endforeach()

install(DIRECTORY include/gesso TYPE INCLUDE PATTERN sdl.h EXCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)
if(GESSO_TEXT)
    install(FILES assets/fonts/OFL.txt TYPE DOC RENAME LiberationSans-OFL.txt)
endif()

list(JOIN packages " " packages_text)
configure_file(cmake/gesso-config.cmake.in ${staging}/gesso-config.cmake @ONLY)
write_basic_package_version_file(${staging}/gesso-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${staging}/gesso-config.cmake ${staging}/gesso-config-version.cmake DESTINATION ${package_folder})

function(gesso_install_pkg_config target name description requires private_flags)
    set(folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    file(RELATIVE_PATH includes ${folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    get_property(definitions TARGET ${target} PROPERTY INTERFACE_COMPILE_DEFINITIONS)
    list(TRANSFORM definitions PREPEND -D)
    list(JOIN definitions " " definitions)
    list(JOIN private_flags " " private_flags)
    configure_file(cmake/gesso.pc.in ${staging}/${name}.pc @ONLY)
    install(FILES ${staging}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

# Flags in place of Requires.private, which would make users of the shared library install the dependencies' headers.
gesso_install_pkg_config(gesso gesso "${PROJECT_DESCRIPTION}" "" "${static_flags};-pthread;-lm")
if(TARGET gesso_sdl)
    install(FILES include/gesso/sdl.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gesso)
    gesso_install_pkg_config(gesso_sdl gesso-sdl "Gesso in an SDL window" "gesso sdl${sdl_major}" "")
endif()

# Runs the command with the other arguments, and installs what it prints.
function(gesso_install_printed name folder)
    add_custom_command(OUTPUT ${staging}/printed/${name} DEPENDS gesso_cli VERBATIM
        COMMAND gesso_cli ${ARGN} > ${staging}/printed/${name})
    target_sources(gesso_printed PRIVATE ${staging}/printed/${name})
    install(FILES ${staging}/printed/${name} DESTINATION ${folder})
endfunction()

foreach(program gesso_cli gesso_view)
    if(TARGET ${program})
        install(TARGETS ${program})
        if(BUILD_SHARED_LIBS)
            file(RELATIVE_PATH way ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
            set_target_properties(${program} PROPERTIES
                INSTALL_RPATH $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${way})
        endif()
    endif()
endforeach()
if(TARGET gesso_cli AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
    file(MAKE_DIRECTORY ${staging}/printed)
    add_custom_target(gesso_printed ALL)
    gesso_install_printed(gesso.1 ${CMAKE_INSTALL_MANDIR}/man1 manual)
    gesso_install_printed(gesso ${CMAKE_INSTALL_DATADIR}/bash-completion/completions completion bash)
    gesso_install_printed(_gesso ${CMAKE_INSTALL_DATADIR}/zsh/site-functions completion zsh)
    gesso_install_printed(gesso.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d completion fish)
    gesso_install_printed(scene.schema.json ${CMAKE_INSTALL_DATADIR}/gesso schema)
endif()

# All that is installed, without tests and examples.
add_custom_target(gesso_installed)
foreach(target gesso gesso_shared gesso_static gesso_sdl gesso_sdl_shared gesso_sdl_static gesso_view gesso_printed)
    if(TARGET ${target})
        add_dependencies(gesso_installed ${target})
    endif()
endforeach()
