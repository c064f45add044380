gomoku_library(engine
  bench.cpp brain.cpp brain_board.cpp child.cpp engine.cpp evaluator.cpp gomocup.cpp guest.cpp
  intuition.cpp line_table.cpp pattern.cpp player.cpp position.cpp root.cpp search.cpp setup.cpp
  solver.cpp swap2.cpp threats.cpp trio.cpp weights.cpp)
gomoku_embed(gomoku_engine weight_files ${PROJECT_SOURCE_DIR}/resources/engine/weights.bin)
target_link_libraries(gomoku_engine PUBLIC gomoku::core Threads::Threads)
target_compile_definitions(gomoku_engine PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
# Unoptimised and sanitized, a search would take a hundred times as long.
target_compile_options(gomoku_engine PRIVATE $<$<CONFIG:Debug>:-O1>)
set_source_files_properties(evaluator.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)

if(GOMOKU_TESTS)
  add_subdirectory(training)
endif()
