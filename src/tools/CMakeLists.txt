add_executable(gomoku bot_command.cpp convert_command.cpp games_command.cpp gomoku.cpp
               judge_command.cpp)
target_link_libraries(gomoku PRIVATE gomoku::client gomoku::cli gomoku::records gomoku::store)

add_executable(pbrain-gomoku pbrain.cpp)
target_link_libraries(pbrain-gomoku PRIVATE gomoku::engine gomoku::cli)
