# `cpack` in the build folder makes a Debian package and a tarball of what is installed.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME cinderpath)
set(CPACK_PACKAGE_FILE_NAME cinderpath-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Cinderpath authors <cinderpath@example.invalid>"
    CACHE STRING "Who maintains the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "top-down action role-playing game")
set(CPACK_PACKAGE_DESCRIPTION
    "Click to walk, loot and fight through an act of seven maps. Levels are Tiled
JSON maps, which the game reloads as they are saved, and behaviour can be
stated in scenario files that are checked with no window.")
set(CPACK_STRIP_FILES ON)

# Whatever the umask of the one who packs it.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# OpenGL's driver is loaded at run time, so dpkg-shlibdeps cannot see the need for one.
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1-mesa-dri)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)

include(CPack)
