find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(gesso_test_support STATIC ${support})
target_include_directories(gesso_test_support PUBLIC .)
target_link_libraries(gesso_test_support PUBLIC gesso PkgConfig::CMOCKA)

# Each FOLDER/test_NAME.c is one program, and the test FOLDER/NAME. The folder's other C files are shared by them.
function(gesso_add_tests folder)
    file(GLOB programs CONFIGURE_DEPENDS ${folder}/test_*.c)
    file(GLOB shared CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER shared EXCLUDE REGEX "/test_[^/]*$")
    set(libraries gesso_test_support)
    if(shared)
        add_library(${folder}_test_support STATIC ${shared})
        target_link_libraries(${folder}_test_support PUBLIC gesso_test_support)
        set(libraries ${folder}_test_support)
    endif()
    foreach(source ${programs})
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "^test_" "" name ${name})
        add_executable(test_${folder}_${name} ${source})
        target_link_libraries(test_${folder}_${name} PRIVATE ${libraries})
        add_test(NAME ${folder}/${name} COMMAND test_${folder}_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    endforeach()
endfunction()

gesso_add_tests(engine)
gesso_add_tests(render)
if(GESSO_FILES)
    gesso_add_tests(file)
    gesso_add_tests(unity)
endif()

if(GESSO_FILES)
    find_package(Python3 REQUIRED COMPONENTS Interpreter)

    # Each cli/test_NAME.py runs the command as a user would, and is the test cli/NAME.
    file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
    foreach(script ${scripts})
        string(REGEX REPLACE ".*/test_(.*)\\.py$" "cli/\\1" name ${script})
        add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT GESSO=$<TARGET_FILE:gesso_cli>)
    endforeach()

    foreach(group anchors scaler layout image effects)
        add_test(NAME conformance/${group}
                 COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/conformance/conform
                         --gesso $<TARGET_FILE:gesso_cli> ${group})
    endforeach()
endif()
