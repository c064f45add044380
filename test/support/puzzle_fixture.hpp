#pragma once

#include "gomoku/puzzles/checker.hpp"

namespace gomoku::test {

/// Whether following the hints solves it, with no move refused.
inline bool solves(puzzles::Checker& checker, puzzles::Attempt attempt) {
    while (!attempt.solved) {
        const puzzles::Hint hint = checker.hint(attempt);
        if (hint.line.empty()) return false;
        const puzzles::Ruling ruling = checker.check(attempt, hint.line.front());
        if (ruling.outcome != puzzles::Outcome::right && ruling.outcome != puzzles::Outcome::solved)
            return false;
        attempt.apply(hint.line.front(), ruling);
    }
    return true;
}

}  // namespace gomoku::test
