gomoku_library(training
  backprop.cpp chances.cpp checkpoints.cpp fit.cpp match.cpp match_score.cpp model.cpp openings.cpp
  self_play.cpp shared_weights.cpp training_files.cpp training_run.cpp)
target_link_libraries(gomoku_training PUBLIC gomoku::engine PRIVATE gomoku::store)
# These let loops be vectorised, yet round every operation alike on every processor.
target_compile_options(gomoku_training PRIVATE $<$<CONFIG:Debug>:-O1> -ffp-contract=off
                       -fno-math-errno -fno-trapping-math)
set_source_files_properties(backprop.cpp fit.cpp model.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<NOT:$<CONFIG:Debug>>:-O3>)

add_executable(gomoku-train chances_command.cpp fit_command.cpp main.cpp match_command.cpp
               openings_command.cpp play_command.cpp train_command.cpp)
target_include_directories(gomoku-train PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gomoku-train PRIVATE gomoku::training gomoku::cli)
