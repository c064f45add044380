find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(Fontconfig REQUIRED)
find_package(X11 REQUIRED)

gomoku_library(window
  backgrounds.cpp board_control.cpp board_view.cpp canvas.cpp fonts.cpp game_buttons.cpp
  game_screen.cpp home_screen.cpp invitation_view.cpp lobby_screen.cpp new_game_screen.cpp
  player_cards.cpp room_log.cpp
  sounds.cpp stones.cpp text_edit.cpp text_field.cpp typesetting.cpp ui.cpp widgets.cpp
  window.cpp x11.cpp)
target_link_libraries(gomoku_window PUBLIC gomoku::client sfml-graphics
                                    PRIVATE sfml-audio Fontconfig::Fontconfig X11::X11)
