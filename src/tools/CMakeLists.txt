add_executable(gomoku gomoku.cpp judge_command.cpp)
target_link_libraries(gomoku PRIVATE gomoku::protocol gomoku::cli)
