#pragma once

#include "gomoku/protocol/learning_answer.hpp"

#include "homework_mark_schema.hpp"
#include "typed.hpp"

namespace gomoku::json {

GOMOKU_JSON_FIELDS(ForbiddenPoint, required("point", &T::point), required("foul", &T::foul),
                   required("label", &T::label));
GOMOKU_JSON_FIELDS(BoardView, required("size", &T::size), required("rule", &T::rule),
                   required("black", &T::black), required("white", &T::white),
                   required("to_move", &T::to_move), omissible("last", &T::last),
                   required("forbidden", &T::forbidden), omissible("winner", &T::winner),
                   omissible("five", &T::five));
GOMOKU_JSON_FIELDS(CauseView, required("lapse", &T::lapse), required("tactic", &T::tactic),
                   required("winner", &T::winner), required("rows", &T::rows),
                   required("points", &T::points), required("line", &T::line),
                   omissible("forbidden", &T::forbidden));
GOMOKU_JSON_FIELDS(FlawView, required("kind", &T::kind), required("sign", &T::sign),
                   required("label", &T::label), required("text", &T::text),
                   required("causes", &T::causes));
GOMOKU_JSON_FIELDS(AppraisalView, required("move", &T::move), required("colour", &T::colour),
                   required("score", &T::score), required("chance", &T::chance),
                   required("outlook", &T::outlook), omissible("better", &T::better),
                   omissible("flaw", &T::flaw));
GOMOKU_JSON_FIELDS(CandidateView, required("line", &T::line), required("score", &T::score),
                   required("chance", &T::chance), required("label", &T::label),
                   required("text", &T::text));
GOMOKU_JSON_FIELDS(Labelled, required("name", &T::name), required("label", &T::label),
                   omissible("rules", &T::rules));
GOMOKU_JSON_FIELDS(PuzzleView, required("id", &T::id), required("board", &T::board),
                   required("colour", &T::colour), required("task", &T::task),
                   required("played", &T::played), required("ply", &T::ply),
                   required("wrong_moves", &T::wrong_moves), required("helped", &T::helped),
                   required("over", &T::over), omissible("theme", &T::theme),
                   omissible("difficulty", &T::difficulty), omissible("rating", &T::rating));
GOMOKU_JSON_FIELDS(RulingView, required("outcome", &T::outcome), required("text", &T::text),
                   required("move", &T::move), required("line", &T::line),
                   omissible("cause", &T::cause));
GOMOKU_JSON_FIELDS(HintView, required("text", &T::text), required("stones", &T::stones),
                   required("line", &T::line));
GOMOKU_JSON_FIELDS(AttemptView, required("puzzle", &T::puzzle), omissible("ruling", &T::ruling),
                   omissible("hint", &T::hint), required("stale", &T::stale));
GOMOKU_JSON_FIELDS(LessonStepView, required("title", &T::title), required("moral", &T::moral),
                   required("puzzle", &T::puzzle));
GOMOKU_JSON_FIELDS(PuzzlePreview, required("id", &T::id), unless_empty("name", &T::name),
                   required("size", &T::size), required("rule", &T::rule),
                   required("to_move", &T::to_move), required("position", &T::position),
                   required("task", &T::task), required("theme", &T::theme),
                   required("difficulty", &T::difficulty));
GOMOKU_JSON_FIELDS(RejectedProblem, required("number", &T::number), unless_empty("name", &T::name),
                   required("reason", &T::reason), required("text", &T::text));

GOMOKU_JSON_TYPE(answer::Refused, "refused", required("id", &T::id), required("code", &T::code),
                 required("message", &T::message));
GOMOKU_JSON_TYPE(answer::Learn, "learn", required("id", &T::id), required("analysis", &T::analysis),
                 required("rating", &T::rating), required("solved", &T::solved),
                 required("due", &T::due), required("daily_solved", &T::daily_solved),
                 required("themes", &T::themes), required("difficulties", &T::difficulties),
                 unless_empty("elsewhere", &T::elsewhere));
GOMOKU_JSON_TYPE(answer::GameReview, "review", required("id", &T::id), required("game", &T::game),
                 required("stage", &T::stage), required("total", &T::total),
                 required("refined", &T::refined), required("from", &T::from),
                 required("moves", &T::moves), omissible("next", &T::next),
                 omissible("turning_point", &T::turning_point),
                 unless_empty("turning_text", &T::turning_text));
GOMOKU_JSON_TYPE(answer::OwnPuzzles, "own_puzzles", required("id", &T::id),
                 required("game", &T::game), required("count", &T::count));
GOMOKU_JSON_TYPE(answer::JudgedPosition, "position", required("id", &T::id),
                 required("board", &T::board), required("over", &T::over));
GOMOKU_JSON_TYPE(answer::Analysis, "analysis", required("id", &T::id), required("lines", &T::lines),
                 omissible("last", &T::last));
GOMOKU_JSON_TYPE(answer::Solution, "solution", required("id", &T::id),
                 required("result", &T::result), required("text", &T::text),
                 required("attacker", &T::attacker), required("line", &T::line),
                 required("defences", &T::defences), required("undecided", &T::undecided));
GOMOKU_JSON_TYPE(answer::Puzzle, "puzzle", required("id", &T::id), inlined(&T::attempt),
                 required("source", &T::source), required("rating", &T::rating),
                 omissible("rating_change", &T::rating_change), required("solved", &T::solved),
                 required("due", &T::due));
GOMOKU_JSON_TYPE(answer::Lesson, "lesson", required("id", &T::id), required("steps", &T::steps));
GOMOKU_JSON_TYPE(answer::LessonStep, "lesson_step", required("id", &T::id),
                 required("step", &T::step), inlined(&T::attempt));
GOMOKU_JSON_TYPE(answer::HomeworkPreview, "homework_preview", required("id", &T::id),
                 required("puzzles", &T::puzzles));
GOMOKU_JSON_TYPE(answer::HomeworkAdded, "homework_added", required("id", &T::id),
                 required("received", &T::received), required("checked", &T::checked),
                 required("total", &T::total), required("done", &T::done),
                 required("added", &T::added), required("rejected", &T::rejected),
                 required("problems", &T::problems), required("warnings", &T::warnings));
GOMOKU_JSON_TYPE(answer::HomeworkPuzzle, "homework_puzzle", required("id", &T::id),
                 required("assignment", &T::assignment), required("title", &T::title),
                 unless_empty("due", &T::due), required("number", &T::number),
                 required("goal", &T::goal), inlined(&T::attempt), required("marks", &T::marks),
                 required("offers_solution", &T::offers_solution));

}  // namespace gomoku::json
