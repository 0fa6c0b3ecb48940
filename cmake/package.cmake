# What cpack makes: a tarball, and on Debian and its relatives a .deb.
set(CPACK_GENERATOR TGZ)
find_program(GESSO_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(GESSO_DPKG_SHLIBDEPS AND NOT CMAKE_CROSSCOMPILING)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME gesso-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Gesso authors" CACHE STRING "The maintainer that a package names")
set(CPACK_PACKAGE_DESCRIPTION "Libraries and headers, and a command that renders, compares and checks
Gesso's scenes and Unity's prefabs and scenes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# The command loads EGL only for --renderer gl, so the list of linked libraries lacks it.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libegl1)
include(CPack)
