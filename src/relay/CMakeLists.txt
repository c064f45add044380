gomoku_library(relay
  classic_interpreter.cpp classic_session.cpp computer_player.cpp durable_journal.cpp
  http_session.cpp link.cpp listen.cpp lobby.cpp lobby_index.cpp metrics.cpp native_session.cpp
  origin.cpp reception.cpp relay.cpp saved_room.cpp search_pool.cpp secrets.cpp table.cpp)
target_link_libraries(gomoku_relay PUBLIC gomoku::room gomoku::store spdlog::spdlog Threads::Threads
                                   PRIVATE gomoku::engine Boost::headers OpenSSL::Crypto)

add_executable(relay main.cpp)
target_link_libraries(relay PRIVATE gomoku::relay gomoku::cli)
