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
#define GOMOKU_HOMEWORK GOMOKU_LEARNING, required("club", &T::club)
#define GOMOKU_IMPORT GOMOKU_HOMEWORK, omissible("rule", &T::rule), unless_empty("goal", &T::goal)
#define GOMOKU_ASSIGNED                                                                      \
    GOMOKU_HOMEWORK, required("assignment", &T::assignment), required("number", &T::number), \
        required("ply", &T::ply)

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

GOMOKU_JSON_TYPE(command::PreviewHomework, "homework_preview", GOMOKU_HOMEWORK,
                 omissible("assignment", &T::assignment));
GOMOKU_JSON_TYPE(command::AddPuzzles, "add_puzzles", GOMOKU_HOMEWORK, omissible("rule", &T::rule),
                 unless_empty("theme", &T::theme), unless_empty("difficulty", &T::difficulty),
                 required("count", &T::count), unless_empty("attempt", &T::attempt));
GOMOKU_JSON_TYPE(command::AddPosition, "add_position", GOMOKU_IMPORT, omissible("size", &T::size),
                 required("position", &T::position));
GOMOKU_JSON_TYPE(command::AddFile, "add_file", GOMOKU_IMPORT, required("bytes", &T::bytes),
                 omissible("offset", &T::offset), required("data", &T::data),
                 omissible("first", &T::first), omissible("count", &T::count));
GOMOKU_JSON_TYPE(command::OpenHomework, "homework_puzzle", GOMOKU_HOMEWORK,
                 required("assignment", &T::assignment), omissible("number", &T::number),
                 omissible("after", &T::after));
GOMOKU_JSON_TYPE(command::HomeworkMove, "homework_move", GOMOKU_ASSIGNED, inlined(&T::point));
GOMOKU_JSON_TYPE(command::HomeworkHint, "homework_hint", GOMOKU_ASSIGNED);
GOMOKU_JSON_TYPE(command::HomeworkSolution, "homework_solution", GOMOKU_ASSIGNED);

}  // namespace gomoku::json
