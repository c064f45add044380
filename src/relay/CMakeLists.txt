find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(QRencode REQUIRED IMPORTED_TARGET libqrencode)

gomoku_library(relay
  classic_interpreter.cpp classic_session.cpp computer_player.cpp durable_journal.cpp
  game_record.cpp http_session.cpp json_session.cpp link.cpp listen.cpp lobby.cpp lobby_index.cpp
  metrics.cpp native_session.cpp origin.cpp qr_code.cpp reception.cpp relay.cpp saved_room.cpp
  search_pool.cpp secrets.cpp site.cpp table.cpp)
target_link_libraries(gomoku_relay
  PUBLIC gomoku::room gomoku::records gomoku::store spdlog::spdlog Threads::Threads
  PRIVATE gomoku::engine Boost::headers fmt::fmt OpenSSL::Crypto PkgConfig::QRencode)

include(${PROJECT_SOURCE_DIR}/cmake/Page.cmake)
gomoku_embed(gomoku_relay page_files ${page_files})

add_executable(relay main.cpp)
target_link_libraries(relay PRIVATE gomoku::relay gomoku::cli)
