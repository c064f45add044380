cmake_minimum_required(VERSION 3.25)
project(gomoku VERSION 0.3.0 LANGUAGES CXX)

option(GOMOKU_CLIENT "Build the client, which needs SFML" ON)
option(GOMOKU_TESTS "Build the tests, which need Catch2, the benchmarks and the trainer" OFF)
option(GOMOKU_BRAIN_ONLY "Build only pbrain-gomoku, which needs no library" OFF)
set(GOMOKU_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Embed.cmake)
include(cmake/Targets.cmake)

find_package(Threads REQUIRED)

add_executable(pbrain-gomoku src/tools/pbrain.cpp)
target_link_libraries(pbrain-gomoku PRIVATE gomoku::engine)
target_compile_definitions(pbrain-gomoku PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")

if(GOMOKU_BRAIN_ONLY)
  add_subdirectory(src/core)
  add_subdirectory(src/engine)
  return()
endif()

find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json program_options)
find_package(OpenSSL REQUIRED)
find_package(spdlog REQUIRED)

add_subdirectory(src/core)
add_subdirectory(src/protocol)
add_subdirectory(src/room)
add_subdirectory(src/tournament)
add_subdirectory(src/records)
add_subdirectory(src/engine)
add_subdirectory(src/review)
add_subdirectory(src/puzzles)
add_subdirectory(src/store)
add_subdirectory(src/i18n)
add_subdirectory(src/present)
add_subdirectory(src/cli)
add_subdirectory(src/relay)
add_subdirectory(src/client)
add_subdirectory(src/tools)

if(GOMOKU_CLIENT)
  add_subdirectory(resources)
endif()

add_subdirectory(packaging)

if(GOMOKU_TESTS)
  enable_testing()
  add_subdirectory(test)
  add_subdirectory(bench)
endif()
