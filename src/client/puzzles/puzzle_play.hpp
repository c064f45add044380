#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/study/autoplay.hpp"
#include "puzzle_source.hpp"

namespace gomoku::client {

/// A source's puzzle as the player sees it: which stones are on the board, and what is said.
class PuzzlePlay {
public:
    enum class Phase : std::uint8_t {
        /// The source has no puzzle.
        empty,
        solving,
        /// For the source's answer.
        waiting,
        /// A right move is on the board, and the reply is about to be.
        replying,
        /// A wrong move is on the board, until its refutation has been played out.
        refuting,
        over,
    };

    explicit PuzzlePlay(PuzzleSource& source) : source_(source) { restart(); }

    /// Takes in answers, and plays lines out. Returns whether anything has changed.
    bool poll(Instant now);

    /// During a refutation, this only takes the wrong move back.
    void play(Point point);
    void take_back();
    bool has_more_hints() const { return !shows_move_ && (!hint_ || source_.hints_at_moves()); }
    bool may_hint() const { return phase_ == Phase::solving && has_more_hints(); }
    /// First what to look for, and then the move.
    void hint();
    void show_solution();
    /// Through a refutation or a solution, which then stops playing by itself.
    void step(int plies);

    Phase phase() const { return phase_; }
    /// The board shows this attempt's position, and then the stones of `line`.
    const puzzles::Attempt& attempt() const { return attempt_; }
    std::span<const Point> line() const { return std::span(line_).first(shown_); }
    /// With the stones that are still to come.
    std::span<const Point> whole_line() const { return line_; }
    const std::optional<review::ForcedWin>& punishment() const { return punishment_; }
    std::span<const Point> hinted_stones() const;
    Move hinted_move() const;

    /// What was said of the last move, and how that was ruled, if it was.
    const std::string& message() const { return message_; }
    std::optional<puzzles::Outcome> outcome() const { return outcome_; }
    std::string hint_message() const;

private:
    void restart();
    void resume_solving();
    void take(const PuzzleSource::Answer& answer);
    void take_ruling(const puzzles::Ruling& ruling);
    void play_out(Phase phase, std::span<const Point> more);
    void say(std::string message, std::optional<puzzles::Outcome> outcome = {});
    bool advance(Instant now);

    PuzzleSource& source_;
    Phase phase_ = Phase::empty;
    puzzles::Attempt attempt_;
    std::vector<Point> line_;
    int shown_ = 0;
    Autoplay autoplay_;
    std::optional<review::ForcedWin> punishment_;
    std::optional<puzzles::Hint> hint_;
    bool shows_move_ = false;
    std::string message_;
    std::optional<puzzles::Outcome> outcome_;
};

}  // namespace gomoku::client
