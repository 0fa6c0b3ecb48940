find_package(PkgConfig REQUIRED)
pkg_check_modules(FILE_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL yaml-0.1 spng libjpeg libdeflate)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

gesso_add_folders(file)
target_link_libraries(gesso PRIVATE PkgConfig::FILE_LIBRARIES)
target_include_directories(gesso SYSTEM PRIVATE ${STB_INCLUDE_DIR})
# Strict C11 hides the POSIX calls. stb_image declares static functions for the formats that are left out.
set_source_files_properties(system_files.c save_files.c TARGET_DIRECTORY gesso PROPERTIES COMPILE_DEFINITIONS _DEFAULT_SOURCE)
set_source_files_properties(decode_other.c TARGET_DIRECTORY gesso PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
