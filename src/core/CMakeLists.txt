gomoku_library(core board.cpp game.cpp notation.cpp opening.cpp renju.cpp rule.cpp text.cpp
               verdict.cpp)
