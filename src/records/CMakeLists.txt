find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)

gomoku_library(records
  collector.cpp decoder.cpp encoding.cpp encoding_guess.cpp format.cpp game_tree.cpp problem.cpp
  read.cpp record.cpp rule_text.cpp scan.cpp tree_builder.cpp write.cpp
  formats/c5.cpp formats/json.cpp formats/link.cpp formats/move_layout.cpp formats/move_line.cpp
  formats/moves.cpp formats/playok.cpp formats/playok_link.cpp formats/pos.cpp formats/psq.cpp
  formats/renlib.cpp formats/result_text.cpp formats/rif.cpp formats/rif_opening.cpp
  formats/sgf_game.cpp formats/sgf_go.cpp formats/sgf_lexer.cpp formats/sgf_read.cpp
  formats/sgf_values.cpp formats/sgf_write.cpp formats/xml_elements.cpp)
target_link_libraries(gomoku_records PUBLIC gomoku::core
                      PRIVATE Boost::json Iconv::Iconv pugixml::pugixml)
