find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
find_package(Fontconfig REQUIRED)
find_package(PNG REQUIRED)
find_package(X11 REQUIRED)

gomoku_library(window
  window.cpp
  board/backgrounds.cpp board/board_control.cpp board/board_input.cpp board/board_view.cpp
  board/opening_view.cpp board/point_entry.cpp board/stones.cpp board/study_picture.cpp
  board/cause_view.cpp board/point_marks.cpp board/study_view.cpp
  platform/browser.cpp platform/fonts.cpp platform/sounds.cpp platform/x11.cpp
  screens/app_context.cpp screens/common_widgets.cpp screens/file_list.cpp screens/move_list.cpp
  screens/screen_stack.cpp screens/screens.cpp
  screens/game/game_buttons.cpp screens/game/game_screen.cpp screens/game/invitation_dialog.cpp
  screens/game/leave_dialog.cpp screens/game/player_cards.cpp screens/game/room_tabs.cpp
  screens/game/opening_input.cpp screens/game/room_header.cpp screens/game/status_card.cpp
  screens/home/background_screen.cpp screens/home/help_screen.cpp screens/home/home_screen.cpp
  screens/home/lobby_screen.cpp screens/home/new_game_screen.cpp screens/home/player_screen.cpp
  screens/home/unfinished_list.cpp
  screens/learn/learn_screen.cpp screens/learn/lesson_screen.cpp screens/learn/puzzle_screen.cpp
  screens/learn/homework_list_screen.cpp screens/learn/homework_screen.cpp
  screens/learn/puzzle_view.cpp
  screens/library/game_link_screen.cpp
  screens/library/library_screen.cpp screens/library/reading_notice.cpp
  screens/library/record_screen.cpp
  screens/review/chance_graph.cpp screens/review/comment_box.cpp screens/review/editor_screen.cpp
  screens/review/engine_panes.cpp screens/review/line_list.cpp screens/review/mark_tools.cpp
  screens/review/review_screen.cpp screens/review/save_dialog.cpp screens/review/study_board.cpp
  screens/review/study_commands.cpp screens/review/study_dialogs.cpp screens/review/study_moves.cpp
  screens/review/study_state.cpp screens/review/tree_view.cpp
  screens/settings/rule_pickers.cpp screens/settings/settings_edit.cpp
  screens/tournament/code_screen.cpp screens/tournament/standings_table.cpp
  screens/tournament/tournament_list_screen.cpp screens/tournament/tournament_panel.cpp
  screens/tournament/tournament_screen.cpp screens/tournament/wall_view.cpp
  ui/canvas.cpp ui/canvas_text.cpp ui/list_view.cpp ui/menu.cpp ui/qr_view.cpp ui/scroller.cpp
  ui/text_area.cpp ui/text_edit.cpp ui/text_field.cpp ui/ui.cpp ui/widgets.cpp)
target_link_libraries(gomoku_window PUBLIC gomoku::client sfml-graphics
                                    PRIVATE sfml-audio Fontconfig::Fontconfig PNG::PNG X11::X11)

# Xlib defines macros such as None and Status, which would break the files after it.
set_source_files_properties(platform/x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
