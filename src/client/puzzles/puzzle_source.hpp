#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/present/puzzle_text.hpp"
#include "gomoku/puzzles/attempt.hpp"

namespace gomoku::client {

/// Where puzzles come from, and who answers their moves. No call waits: each request gets one
/// answer from `poll`, and only `next` may be called before that has come.
class PuzzleSource {
public:
    /// `attempt` is another one now, or none. It may come unasked, and ends any open request.
    struct NewPuzzle {};
    /// From the attempt's position, ours first.
    struct Solution {
        std::vector<Point> line;
    };
    /// The request has changed nothing.
    struct Unanswered {
        std::string why;
    };
    using Answer = std::variant<NewPuzzle, puzzles::Ruling, puzzles::Hint, Solution, Unanswered>;

    PuzzleSource() = default;
    PuzzleSource(const PuzzleSource&) = delete;
    PuzzleSource& operator=(const PuzzleSource&) = delete;
    virtual ~PuzzleSource() = default;

    /// Null if no puzzle is in hand. It has taken in every answer that `poll` has given.
    virtual const puzzles::Attempt* attempt() const = 0;
    virtual std::optional<Answer> poll() = 0;

    /// These three need an unsolved puzzle, and the move must be legal.
    virtual void submit(Point move) = 0;
    virtual void ask_hint() = 0;
    /// Gives the puzzle up.
    virtual void ask_solution() = 0;
    virtual void next() = 0;

    /// Whether a hint should follow the last wrong move unasked.
    virtual bool volunteers_hint() const { return false; }
    /// Whether a hint has the move, to be shown when it is asked for again.
    virtual bool hints_at_moves() const { return true; }
    virtual bool offers_solution() const { return true; }
    /// For the ruling that `poll` has just given. `before` is the attempt as it was.
    virtual std::string ruling_text(const puzzles::Attempt& before,
                                    const puzzles::Ruling& ruling) const {
        return present::ruling_text(before, ruling);
    }
};

}  // namespace gomoku::client
