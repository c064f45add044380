#pragma once

// The answers to a `LearningRequest`. Texts and labels are in the asker's language. What the parts
// above the protocol define, such as a theme, is given by its name.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/core/renju.hpp"
#include "gomoku/core/rule.hpp"
#include "gomoku/core/spelling.hpp"
#include "gomoku/protocol/homework_mark.hpp"

namespace gomoku {

struct ForbiddenPoint {
    Point point;
    Foul foul = Foul::overline;
    std::string label;
};

/// All that it takes to draw a position.
struct BoardView {
    int size = 15;
    Rule rule = Rule::freestyle;
    std::vector<Point> black;
    std::vector<Point> white;
    Colour to_move = Colour::black;
    Move last;
    std::vector<ForbiddenPoint> forbidden;
    std::optional<Colour> winner;
    std::vector<Point> five;
};

struct CauseView {
    std::string lapse;
    std::string tactic;
    Colour winner = Colour::black;
    std::vector<std::vector<Point>> rows;
    std::vector<Point> points;
    std::vector<Point> line;
    std::optional<ForbiddenPoint> forbidden;
};

struct FlawView {
    std::string kind;
    std::string sign;
    std::string label;
    std::string text;
    std::vector<CauseView> causes;
};

struct AppraisalView {
    Move move;
    Colour colour = Colour::black;
    /// The mover's.
    int score = 0;
    /// Black's, after the move.
    double chance = 0;
    std::string outlook;
    std::vector<Point> better;
    std::optional<FlawView> flaw;
};

struct CandidateView {
    std::vector<Point> line;
    int score = 0;
    /// Black's.
    double chance = 0;
    std::string label;
    std::string text;
};

/// A name for programs, with one for people.
struct Labelled {
    std::string name;
    std::string label;
    /// In a list to choose from: the rules that have such puzzles.
    std::vector<Rule> rules;
};

struct PuzzleView {
    std::string id;
    BoardView board;
    /// The solver's.
    Colour colour = Colour::black;
    std::string task;
    std::vector<Point> played;
    int ply = 0;
    int wrong_moves = 0;
    bool helped = false;
    bool over = false;
    // Once it is over.
    std::optional<Labelled> theme;
    std::optional<Labelled> difficulty;
    std::optional<int> rating;
};

struct RulingView {
    std::string outcome;
    std::string text;
    Point move;
    std::vector<Point> line;
    std::optional<CauseView> cause;
};

struct HintView {
    std::string text;
    std::vector<Point> stones;
    /// Empty at first, then the move, and for a solution all of it.
    std::vector<Point> line;
};

/// A puzzle after a request, with what came of that.
struct AttemptView {
    PuzzleView puzzle;
    std::optional<RulingView> ruling;
    std::optional<HintView> hint;
    /// The request was about an earlier state, and changed nothing.
    bool stale = false;
};

struct LessonStepView {
    std::string title;
    std::string moral;
    PuzzleView puzzle;
};

/// A puzzle as an organiser sees it in a list.
struct PuzzlePreview {
    std::string id;
    std::string name;
    int size = 15;
    Rule rule = Rule::freestyle;
    Colour to_move = Colour::black;
    /// As `board` in `GameSummary`.
    std::string position;
    std::string task;
    Labelled theme;
    Labelled difficulty;
};

struct RejectedProblem {
    /// Its place in the file, from 1.
    int number = 0;
    std::string name;
    std::string reason;
    std::string text;
};

enum class ReviewStage : std::uint8_t { waiting, refining, done };

constexpr auto spellings(ReviewStage) {
    return spelled("waiting", "refining", "done");
}

namespace answer {

struct Refused {
    int id = 0;
    std::string code;
    std::string message;
};

struct Learn {
    int id = 0;
    /// Whether the host allows reviews, analysis and solving.
    bool analysis = false;
    int rating = 0;
    int solved = 0;
    int due = 0;
    bool daily_solved = false;
    std::vector<Labelled> themes;
    std::vector<Labelled> difficulties;
    std::string elsewhere;
};

struct GameReview {
    int id = 0;
    std::string game;
    ReviewStage stage = ReviewStage::waiting;
    int total = 0;
    int refined = 0;
    /// The index of the first of `moves`.
    int from = 0;
    std::vector<AppraisalView> moves;
    /// Where to ask from for those that did not fit.
    std::optional<int> next;
    std::optional<int> turning_point;
    std::string turning_text;
};

struct OwnPuzzles {
    int id = 0;
    std::string game;
    int count = 0;
};

struct JudgedPosition {
    int id = 0;
    BoardView board;
    bool over = false;
};

struct Analysis {
    int id = 0;
    std::vector<CandidateView> lines;
    std::optional<AppraisalView> last;
};

struct Solution {
    int id = 0;
    std::string result;
    std::string text;
    Colour attacker = Colour::black;
    std::vector<Point> line;
    std::vector<Point> defences;
    std::vector<Point> undecided;
};

struct Puzzle {
    int id = 0;
    AttemptView attempt;
    Labelled source;
    /// The player's.
    int rating = 0;
    std::optional<int> rating_change;
    int solved = 0;
    int due = 0;
};

struct Lesson {
    int id = 0;
    std::vector<LessonStepView> steps;
};

struct LessonStep {
    int id = 0;
    int step = 0;
    AttemptView attempt;
};

struct HomeworkPreview {
    int id = 0;
    std::vector<PuzzlePreview> puzzles;
};

/// How far the adding of puzzles has got. Only the last of a request's has `done` and what follows.
struct HomeworkAdded {
    int id = 0;
    /// Bytes of a file.
    int received = 0;
    int checked = 0;
    int total = 0;
    bool done = false;
    int added = 0;
    std::vector<RejectedProblem> rejected;
    /// How many the file has, and what its reader had to say.
    int problems = 0;
    std::vector<std::string> warnings;
};

struct HomeworkPuzzle {
    int id = 0;
    int assignment = 0;
    std::string title;
    std::string due;
    int number = 0;
    /// `win` or `defend`.
    std::string goal;
    AttemptView attempt;
    /// The asker's, for every puzzle.
    std::vector<HomeworkMark> marks;
    bool offers_solution = false;
};

}  // namespace answer

using LearningAnswer =
    std::variant<answer::Refused, answer::Learn, answer::GameReview, answer::OwnPuzzles,
                 answer::JudgedPosition, answer::Analysis, answer::Solution, answer::Puzzle,
                 answer::Lesson, answer::LessonStep, answer::HomeworkPreview, answer::HomeworkAdded,
                 answer::HomeworkPuzzle>;

}  // namespace gomoku
