add_executable(gomoku
  analyse_command.cpp analysis_json.cpp analysis_table.cpp backup_command.cpp bot_command.cpp
  check_command.cpp clubs_command.cpp convert_command.cpp flags.cpp games_command.cpp gomoku.cpp
  judge_command.cpp record_files.cpp relay_data.cpp solve_command.cpp
  bot/bot_options.cpp bot/dialogue_log.cpp bot/engine_check.cpp bot/lobby_bot.cpp bot/room_bot.cpp
  bot/tally.cpp bot/tournament_bot.cpp)
target_include_directories(gomoku PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gomoku PRIVATE gomoku::client gomoku::cli gomoku_room_flags)
