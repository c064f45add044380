find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(Fontconfig REQUIRED)
find_package(PNG REQUIRED)
find_package(X11 REQUIRED)

gomoku_library(window
  backgrounds.cpp board_control.cpp board_input.cpp board_view.cpp canvas.cpp chance_graph.cpp
  file_list.cpp fonts.cpp game_buttons.cpp game_screen.cpp home_screen.cpp invitation_view.cpp
  library_screen.cpp list_view.cpp lobby_screen.cpp move_list.cpp new_game_screen.cpp
  player_cards.cpp record_screen.cpp review_screen.cpp room_log.cpp save_card.cpp scroller.cpp
  sounds.cpp stones.cpp study_log.cpp study_picture.cpp study_view.cpp text_edit.cpp text_field.cpp
  typesetting.cpp ui.cpp widgets.cpp window.cpp x11.cpp)
target_link_libraries(gomoku_window PUBLIC gomoku::client sfml-graphics
                                    PRIVATE sfml-audio Fontconfig::Fontconfig PNG::PNG X11::X11)
