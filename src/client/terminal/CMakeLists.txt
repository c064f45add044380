gomoku_library(terminal
  console.cpp order.cpp room_text.cpp terminal.cpp text_lobby.cpp text_room.cpp)
target_link_libraries(gomoku_terminal PUBLIC gomoku::client)
