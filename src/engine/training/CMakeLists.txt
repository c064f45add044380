gomoku_library(training
  chances.cpp course.cpp fit.cpp journal.cpp match.cpp model.cpp openings.cpp self_play.cpp
  study.cpp tally.cpp ties.cpp)
target_include_directories(gomoku_training PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gomoku_training PUBLIC gomoku::engine PRIVATE gomoku::store)
# These let loops be vectorised, yet round every operation alike on every processor.
target_compile_options(gomoku_training PRIVATE $<$<CONFIG:Debug>:-O1> -ffp-contract=off
                       -fno-math-errno -fno-trapping-math)
set_source_files_properties(fit.cpp model.cpp study.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<NOT:$<CONFIG:Debug>>:-O3>)

add_executable(gomoku-train chances_command.cpp learn_command.cpp main.cpp match_command.cpp)
target_include_directories(gomoku-train PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gomoku-train PRIVATE gomoku::training gomoku::cli)
