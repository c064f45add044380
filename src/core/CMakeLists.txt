gomoku_library(core board.cpp game.cpp notation.cpp opening.cpp opening_rules.cpp opening_state.cpp
  named_opening.cpp symmetry.cpp renju.cpp rule.cpp starting_position.cpp text.cpp verdict.cpp)
