find_package(Iconv REQUIRED)
find_package(pugixml REQUIRED)

gomoku_library(records collector.cpp encoding.cpp encoding_guess.cpp format.cpp game_tree.cpp go.cpp
               json.cpp moves.cpp playok.cpp playok_link.cpp pos.cpp problem.cpp psq.cpp read.cpp
               record.cpp
               renlib.cpp rif.cpp rule_text.cpp scan.cpp sgf_game.cpp sgf_lexer.cpp sgf_read.cpp
               sgf_values.cpp sgf_write.cpp tree_builder.cpp write.cpp)
target_link_libraries(gomoku_records PUBLIC gomoku::core
                      PRIVATE Boost::json Iconv::Iconv pugixml::pugixml)
