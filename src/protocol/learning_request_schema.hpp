#pragma once

#include "gomoku/protocol/learning_request.hpp"

#include "typed.hpp"

#define GOMOKU_LEARNING                                                                    \
    omissible("id", &T::id), unless_empty("lang", &T::lang), unless_empty("key", &T::key), \
        omissible("utc_offset", &T::utc_offset), omissible("room", &T::room)
#define GOMOKU_POSITION                                                        \
    GOMOKU_LEARNING, omissible("size", &T::size), omissible("rule", &T::rule), \
        omissible("position", &T::position), omissible("moves", &T::moves)
#define GOMOKU_PUZZLE GOMOKU_LEARNING, required("puzzle", &T::puzzle), required("ply", &T::ply)
#define GOMOKU_LESSON GOMOKU_LEARNING, required("step", &T::step), omissible("played", &T::played)

namespace gomoku::json {

GOMOKU_JSON_TYPE(command::Learn, "learn", GOMOKU_LEARNING);
GOMOKU_JSON_TYPE(command::ReviewGame, "review", GOMOKU_LEARNING, required("game", &T::game),
                 omissible("from", &T::from));
GOMOKU_JSON_TYPE(command::JudgePosition, "position", GOMOKU_POSITION);
GOMOKU_JSON_TYPE(command::Analyse, "analyse", GOMOKU_POSITION);
GOMOKU_JSON_TYPE(command::Solve, "solve", GOMOKU_POSITION, omissible("fours", &T::fours),
                 omissible("defences", &T::defences));
GOMOKU_JSON_TYPE(command::TakePuzzle, "puzzle", GOMOKU_LEARNING, omissible("which", &T::which),
                 omissible("rule", &T::rule), unless_empty("theme", &T::theme),
                 unless_empty("difficulty", &T::difficulty));
GOMOKU_JSON_TYPE(command::PuzzleMove, "puzzle_move", GOMOKU_PUZZLE, inlined(&T::point),
                 omissible("wrong_moves", &T::wrong_moves));
GOMOKU_JSON_TYPE(command::PuzzleHint, "puzzle_hint", GOMOKU_PUZZLE,
                 omissible("show_move", &T::show_move));
GOMOKU_JSON_TYPE(command::PuzzleGiveUp, "puzzle_give_up", GOMOKU_PUZZLE);
GOMOKU_JSON_TYPE(command::Lesson, "lesson", GOMOKU_LEARNING);
GOMOKU_JSON_TYPE(command::LessonMove, "lesson_move", GOMOKU_LESSON, inlined(&T::point));
GOMOKU_JSON_TYPE(command::LessonHint, "lesson_hint", GOMOKU_LESSON,
                 omissible("show_move", &T::show_move));

}  // namespace gomoku::json
