#pragma once

#include <memory>
#include <optional>

#include "gomoku/client/worker.hpp"
#include "gomoku/puzzles/checker.hpp"

#include "puzzle_source.hpp"

namespace gomoku::client {

/// A source whose moves are answered by the solver on this computer, on a thread of its own.
class LocalPuzzles : public PuzzleSource {
public:
    explicit LocalPuzzles(Network& network) : network_(network) {}

    std::optional<Answer> poll() final;
    void submit(Point move) final;
    void ask_hint() final;
    void ask_solution() final;

protected:
    /// Call it whenever another puzzle is in hand.
    void announce_puzzle();

private:
    virtual void on_ruling(Point move, const puzzles::Ruling& ruling) = 0;
    virtual void on_hint() = 0;
    virtual void on_solution() = 0;

    /// Asks for a hint if there is no move.
    void ask_checker(Move move);

    Network& network_;
    /// Only the worker touches it, and there is one worker at a time.
    std::unique_ptr<puzzles::Checker> checker_;
    std::optional<Worker<Answer>> worker_;
    Point move_;
    bool wants_solution_ = false;
    bool has_new_puzzle_ = false;
};

}  // namespace gomoku::client
