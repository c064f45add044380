# The clients wait for people and for the network, so further optimising only slows the first build.
add_compile_options($<$<CONFIG:Release>:-O1>)

gomoku_library(client
  lists/finished_games.cpp lists/game_preview.cpp lists/my_tournaments.cpp
  lists/my_homework.cpp lists/unfinished_games.cpp
  net/address.cpp net/connection.cpp net/lobby_browser.cpp net/relay_query.cpp net/tls.cpp
  net/connector.cpp net/problem.cpp net/version_negotiation.cpp
  puzzles/local_puzzles.cpp puzzles/own_puzzles.cpp puzzles/puzzle_play.cpp
  puzzles/homework_puzzles.cpp puzzles/puzzle_trainer.cpp
  session/embedded_relay.cpp session/engine_player.cpp session/entry.cpp session/hint.cpp
  session/proposal_draft.cpp
  session/room_client.cpp session/room_model.cpp session/seat_identity.cpp session/session.cpp
  session/session_files.cpp session/session_parts.cpp
  storage/folder_lock.cpp storage/my_games.cpp storage/paths.cpp storage/player_keys.cpp
  storage/preferences.cpp storage/puzzle_store.cpp storage/saved_session.cpp storage/stored_file.cpp
  study/analyst.cpp study/position_draft.cpp study/position_index.cpp study/retry_settings.cpp
  study/solver_task.cpp study/study.cpp study/study_edits.cpp study/study_history.cpp
  study/record_sides.cpp study/tree_layout.cpp
  tournament/code_lookup.cpp tournament/hosted_relay.cpp tournament/tournament_client.cpp
  room_buttons.cpp wording_lists.cpp wording_opening.cpp
  wording_problems.cpp wording_room.cpp wording_tournament.cpp)
target_link_libraries(gomoku_client PUBLIC gomoku::relay PRIVATE OpenSSL::SSL)

# What follows only reads flags and lays out screens, which needs less still.
add_compile_options($<$<CONFIG:Release>:-Og>)

# Apart, so that programs which use the library need no command line.
add_library(gomoku_room_flags OBJECT room_flags.cpp)
target_link_libraries(gomoku_room_flags PRIVATE gomoku::client gomoku::cli)

if(GOMOKU_CLIENT)
  add_subdirectory(terminal)
  add_subdirectory(window)

  add_executable(gomoku-client main.cpp options.cpp)
  target_link_libraries(gomoku-client PRIVATE gomoku::terminal gomoku::window gomoku::cli
                                              gomoku_room_flags spdlog::spdlog)
endif()
