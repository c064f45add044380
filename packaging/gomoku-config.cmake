# Gives gomoku::core and gomoku::records.

include(CMakeFindDependencyMacro)
find_dependency(Boost 1.81 CONFIG COMPONENTS json)
find_dependency(Iconv)
find_dependency(pugixml)

include(${CMAKE_CURRENT_LIST_DIR}/gomoku-targets.cmake)
