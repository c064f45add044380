set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Gomoku developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five-in-a-row with other people, without accounts")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "The relay with its web page, the engine and the tools. No graphics.")
set(CPACK_DEBIAN_SERVER_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "haproxy, sqlite3")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/conffiles
    ${CMAKE_CURRENT_LIST_DIR}/postinst ${CMAKE_CURRENT_LIST_DIR}/prerm)

# The linker does not know of the fonts, nor of the driver that draws without a graphics card.
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION "The game, for a window or a terminal.")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS
    "ca-certificates, fonts-open-sans, fonts-wqy-microhei, hicolor-icon-theme, libgl1-mesa-dri")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_SUGGESTS gomoku-server)

set(CPACK_DEBIAN_DEV_PACKAGE_NAME libgomoku-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The rules and the game records, as C++20 libraries for CMake.")
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS
    "libboost-json${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev, libpugixml-dev")

include(CPack)
