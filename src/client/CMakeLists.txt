gomoku_library(client
  address.cpp analyst.cpp annotate.cpp connection.cpp hint.cpp lobby_browser.cpp my_games.cpp
  own_relay.cpp paths.cpp pilot.cpp preferences.cpp room_model.cpp session.cpp session_entry.cpp
  study.cpp ticket.cpp tls.cpp wording_names.cpp wording_problems.cpp wording_review.cpp
  wording_room.cpp)
target_link_libraries(gomoku_client PUBLIC gomoku::relay gomoku::review gomoku::engine gomoku::i18n
                                    PRIVATE OpenSSL::SSL)

if(GOMOKU_CLIENT)
  add_subdirectory(terminal)
  add_subdirectory(window)

  add_executable(gomoku-client main.cpp options.cpp)
  target_link_libraries(gomoku-client PRIVATE gomoku::terminal gomoku::window gomoku::cli
                                              spdlog::spdlog)
endif()
