gomoku_library(terminal
  console.cpp room_printer.cpp room_text.cpp terminal.cpp text_games.cpp text_lobby.cpp
  text_player.cpp text_room.cpp text_tournament.cpp tournament_text.cpp typed_command.cpp)
target_link_libraries(gomoku_terminal PUBLIC gomoku::client)
