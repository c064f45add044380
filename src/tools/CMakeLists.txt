add_executable(gomoku
  analyse_command.cpp analysis_json.cpp analysis_table.cpp backup_command.cpp bot_command.cpp
  bot_options.cpp check_command.cpp clubs_command.cpp convert_command.cpp dialogue_log.cpp
  engine_check.cpp games_command.cpp gomoku.cpp judge_command.cpp lobby_bot.cpp record_files.cpp
  relay_data.cpp room_bot.cpp solve_command.cpp tally.cpp tournament_bot.cpp)
target_include_directories(gomoku PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gomoku PRIVATE gomoku::client gomoku::cli gomoku_room_flags)
