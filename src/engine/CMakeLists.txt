# A folder includes only from those listed before it.
gomoku_library(engine
  board/line_table.cpp board/pattern.cpp board/position.cpp board/setup.cpp board/threats.cpp
  eval/evaluator.cpp eval/weights.cpp
  search/engine.cpp search/maxn_search.cpp search/parallel_search.cpp search/root.cpp
  search/search.cpp search/shared_words.cpp search/vcf_solver.cpp
  solver/defences.cpp solver/forcing_moves.cpp solver/proof_numbers.cpp solver/relevance.cpp
  solver/solver.cpp solver/vcf_search.cpp solver/vct_search.cpp solver/winning_line.cpp
  play/opening_player.cpp play/opening_search.cpp play/player.cpp play/policy_player.cpp
  gomocup/bench.cpp gomocup/brain.cpp gomocup/brain_board.cpp gomocup/brain_command.cpp
  gomocup/brain_messages.cpp gomocup/gomocup.cpp gomocup/multi_pv.cpp gomocup/swap2.cpp
  gomocup/yixin_openings.cpp)
if(UNIX)
  target_sources(gomoku_engine PRIVATE gomocup/child_process.cpp gomocup/external_engine.cpp)
endif()
gomoku_embed(gomoku_engine weight_files ${PROJECT_SOURCE_DIR}/resources/engine/weights.bin)
target_link_libraries(gomoku_engine PUBLIC gomoku::core Threads::Threads)
target_compile_definitions(gomoku_engine PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
# Unoptimised and sanitized, a search would take a hundred times as long.
target_compile_options(gomoku_engine PRIVATE $<$<CONFIG:Debug>:-O1>)
set_source_files_properties(eval/evaluator.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<NOT:$<CONFIG:Debug>>:-O3>)

if(GOMOKU_TESTS)
  add_subdirectory(training)
endif()
