gomoku_library(client
  address.cpp connection.cpp hint.cpp lobby_browser.cpp own_relay.cpp paths.cpp pilot.cpp
  preferences.cpp room_model.cpp session.cpp session_entry.cpp ticket.cpp tls.cpp
  wording_names.cpp wording_problems.cpp wording_room.cpp)
target_link_libraries(gomoku_client PUBLIC gomoku::room gomoku::engine gomoku::store gomoku::i18n
                                    PRIVATE gomoku::relay OpenSSL::SSL)

if(GOMOKU_CLIENT)
  add_subdirectory(terminal)
  add_subdirectory(window)

  add_executable(gomoku-client main.cpp options.cpp)
  target_link_libraries(gomoku-client PRIVATE gomoku::terminal gomoku::window gomoku::cli
                                              spdlog::spdlog)
  add_dependencies(gomoku-client gomoku_resources)
endif()
