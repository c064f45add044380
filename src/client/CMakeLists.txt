gomoku_library(client
  net/address.cpp net/connection.cpp net/lobby_browser.cpp net/tls.cpp net/version_negotiation.cpp
  session/embedded_relay.cpp session/engine_player.cpp session/entry.cpp session/hint.cpp
  session/room_client.cpp session/room_model.cpp session/session.cpp session/session_files.cpp
  storage/my_games.cpp storage/paths.cpp storage/preferences.cpp storage/saved_session.cpp
  study/analyst.cpp study/study.cpp room_buttons.cpp wording_problems.cpp wording_room.cpp)
target_link_libraries(gomoku_client PUBLIC gomoku::relay PRIVATE OpenSSL::SSL)

if(GOMOKU_CLIENT)
  add_subdirectory(terminal)
  add_subdirectory(window)

  add_executable(gomoku-client main.cpp options.cpp)
  target_link_libraries(gomoku-client PRIVATE gomoku::terminal gomoku::window gomoku::cli
                                              spdlog::spdlog)
endif()
