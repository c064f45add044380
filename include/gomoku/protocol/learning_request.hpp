#pragma once

// Requests for reviews, analysis, puzzles, the lesson and homework. The relay checks what they
// mean, so that its refusal can repeat their `id`.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/core/spelling.hpp"
#include "gomoku/core/starting_position.hpp"

namespace gomoku {

/// What every such request has.
struct LearningHeader {
    int id = 0;
    /// A language tag. One that the relay does not have means English.
    std::string lang;
    std::string key;
    /// Minutes east, which give the asker's calendar day.
    int utc_offset = 0;
    /// As in `command::Mine`.
    std::optional<std::string> room;
};

/// Set-up stones, and then moves by each side in turn.
struct PositionQuery : LearningHeader {
    int size = 15;
    Rule rule = Rule::freestyle;
    StartingPosition position;
    std::vector<Move> moves;
};

/// The puzzle in hand, as the asker last saw it.
struct PuzzleQuery : LearningHeader {
    std::string puzzle;
    int ply = 0;
};

struct LessonQuery : LearningHeader {
    int step = 0;
    /// The step's right moves so far, and their replies.
    std::vector<Point> played;
};

struct HomeworkHeader : LearningHeader {
    std::string club;
};

/// One puzzle of an assignment, as the asker last saw it.
struct HomeworkQuery : HomeworkHeader {
    int assignment = 0;
    /// From 1.
    int number = 0;
    int ply = 0;
};

/// Positions that are to be proved, and added to the club's draft.
struct HomeworkImport : HomeworkHeader {
    /// For a file, unless it names one.
    Rule rule = Rule::freestyle;
    /// `win` or `defend`. If empty, it is a win where there is one.
    std::string goal;
};

enum class PuzzleChoice : std::uint8_t { resume, next, daily };

constexpr auto spellings(PuzzleChoice) {
    return spelled("resume", "next", "daily");
}

namespace command {

struct Learn : LearningHeader {};

struct ReviewGame : LearningHeader {
    std::string game;
    /// The first move that is wanted.
    int from = 0;
};

/// Asks what the rules alone say.
struct JudgePosition : PositionQuery {};
struct Analyse : PositionQuery {};

struct Solve : PositionQuery {
    bool fours = false;
    bool defences = false;
};

struct TakePuzzle : LearningHeader {
    PuzzleChoice which = PuzzleChoice::resume;
    std::optional<Rule> rule;
    std::string theme;
    std::string difficulty;
};

struct PuzzleMove : PuzzleQuery {
    Point point;
    /// As last seen, so that a wrong move which is sent twice counts once.
    int wrong_moves = 0;
};

struct PuzzleHint : PuzzleQuery {
    bool show_move = false;
};

struct PuzzleGiveUp : PuzzleQuery {};

struct Lesson : LearningHeader {};

struct LessonMove : LessonQuery {
    Point point;
};

struct LessonHint : LessonQuery {
    bool show_move = false;
};

struct PreviewHomework : HomeworkHeader {
    /// 0 for the draft.
    int assignment = 0;
};

/// Adds shipped puzzles to the draft.
struct AddPuzzles : HomeworkHeader {
    std::optional<Rule> rule;
    std::string theme;
    std::string difficulty;
    int count = 0;
    /// The same text adds none a second time.
    std::string attempt;
};

struct AddPosition : HomeworkImport {
    int size = 15;
    StartingPosition position;
};

/// One part of a file. With the last, its problems are checked.
struct AddFile : HomeworkImport {
    int bytes = 0;
    int offset = 0;
    /// In base64.
    std::string data;
    /// The problem to begin with, from 1, and how many to check at most.
    int first = 1;
    std::optional<int> count;
};

struct OpenHomework : HomeworkHeader {
    int assignment = 0;
    /// From 1. If 0, it is the next after `after` that is left to do.
    int number = 0;
    int after = 0;
};

struct HomeworkMove : HomeworkQuery {
    Point point;
};

struct HomeworkHint : HomeworkQuery {};
struct HomeworkSolution : HomeworkQuery {};

}  // namespace command

using LearningRequest =
    std::variant<command::Learn, command::ReviewGame, command::JudgePosition, command::Analyse,
                 command::Solve, command::TakePuzzle, command::PuzzleMove, command::PuzzleHint,
                 command::PuzzleGiveUp, command::Lesson, command::LessonMove, command::LessonHint,
                 command::PreviewHomework, command::AddPuzzles, command::AddPosition,
                 command::AddFile, command::OpenHomework, command::HomeworkMove,
                 command::HomeworkHint, command::HomeworkSolution>;

/// Those among them that are about a club.
using HomeworkRequest =
    std::variant<command::PreviewHomework, command::AddPuzzles, command::AddPosition,
                 command::AddFile, command::OpenHomework, command::HomeworkMove,
                 command::HomeworkHint, command::HomeworkSolution>;

}  // namespace gomoku
