# Spelled out as numbers for weights.cpp to include.
set(weights ${PROJECT_SOURCE_DIR}/resources/engine/weights.bin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
file(READ ${weights} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT weights.inc CONTENT "${bytes}\n")

gomoku_library(engine
  bench.cpp brain.cpp brain_board.cpp child.cpp engine.cpp gomocup.cpp guest.cpp intuition.cpp
  line_table.cpp pattern.cpp player.cpp position.cpp root.cpp search.cpp setup.cpp solver.cpp
  swap2.cpp threats.cpp trio.cpp weights.cpp)
target_link_libraries(gomoku_engine PUBLIC gomoku::core Threads::Threads)
target_include_directories(gomoku_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(gomoku_engine PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
# Unoptimised and sanitized, a search would take a hundred times as long.
target_compile_options(gomoku_engine PRIVATE $<$<CONFIG:Debug>:-O1>)

if(GOMOKU_TESTS)
  gomoku_library(training training/fit.cpp training/model.cpp training/self_play.cpp)
  target_link_libraries(gomoku_training PUBLIC gomoku::engine)
  add_executable(gomoku-train training/main.cpp)
  target_link_libraries(gomoku-train PRIVATE gomoku::training gomoku::cli)
endif()
