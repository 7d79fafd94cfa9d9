# `cpack`: the game as a Debian package. scripts/package runs it and checks the result.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME marchland)
set(CPACK_PACKAGE_CONTACT "The Marchland developers <marchland@example.invalid>"
    CACHE STRING "The maintainer that the Debian package names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "strategy game that shows how its units find their way")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Send units across a map of tiles, and watch the flood fill that moves them,
wave by wave. Follow Dijkstra's algorithm through a waypoint net, take the
lessons, fight a skirmish against the computer, or draw a map of your own.

The same program answers questions about paths on the command line, and reads
Tiled and Moving AI maps.")

set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};game;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/DebianDocs.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Section "games" would put the program in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter | fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-inter)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)

include(CPack)
