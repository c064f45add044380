gomoku_library(puzzles attempt.cpp checker.cpp collection.cpp grading.cpp hold_search.cpp
  progress.cpp puzzle.cpp stored_progress.cpp)
gomoku_embed(gomoku_puzzles puzzle_files ${PROJECT_SOURCE_DIR}/resources/puzzles/puzzles.txt)
target_link_libraries(gomoku_puzzles PUBLIC gomoku::review gomoku::protocol)

if(GOMOKU_TESTS)
  add_executable(gomoku-mine mining/main.cpp mining/miner.cpp mining/quotas.cpp)
  target_include_directories(gomoku-mine PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(gomoku-mine PRIVATE gomoku::puzzles gomoku::cli)
endif()
