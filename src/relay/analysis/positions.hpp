#pragma once

// Questions about a position that the asker gives. Answers are in the current language.

#include <cstdint>
#include <stop_token>
#include <variant>

#include "gomoku/protocol/learning_answer.hpp"
#include "gomoku/protocol/learning_request.hpp"
#include "gomoku/protocol/refusal.hpp"
#include "gomoku/review/position.hpp"

namespace gomoku {

/// A position that the rules allow.
struct AskedPosition {
    review::Position now;
    /// Before the last move, if there was one.
    std::optional<review::Position> before;
    Move last;

    bool is_over() const { return now.has_five() || now.board.full(); }
};

std::variant<AskedPosition, Refusal> read_position(const PositionQuery& query);
answer::JudgedPosition judge_position(const AskedPosition& asked);

// For an analysis thread. The game must not be over. `nodes` is a review's, for one move.
answer::Analysis analyse_position(const AskedPosition& asked, std::uint64_t nodes,
                                  const std::stop_token& stop);
answer::Solution solve_position(const review::Position& position, const command::Solve& request,
                                std::uint64_t nodes, const std::stop_token& stop);

}  // namespace gomoku
