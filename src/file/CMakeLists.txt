gesso_link_packages(FILE_LIBRARIES yaml-0.1 spng libjpeg libdeflate)
find_path(GESSO_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

gesso_add_folders(file)
if(WIN32)
    set_source_files_properties(system_files.c TARGET_DIRECTORY gesso PROPERTIES HEADER_FILE_ONLY ON)
else()
    set_source_files_properties(system_files_windows.c TARGET_DIRECTORY gesso PROPERTIES HEADER_FILE_ONLY ON)
endif()
target_include_directories(gesso SYSTEM PRIVATE ${GESSO_STB_INCLUDE_DIR})
# Strict C11 hides the POSIX calls. stb_image declares static functions for the formats that are left out.
set_source_files_properties(system_files.c TARGET_DIRECTORY gesso PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
set_source_files_properties(decode_other.c TARGET_DIRECTORY gesso PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
