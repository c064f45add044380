#include <utility>

#include "gomoku/client/study.hpp"
#include "gomoku/protocol/limits.hpp"

namespace gomoku::client {

std::optional<Settings> Study::retry_settings(std::size_t plies) const {
    auto moves = as_moves_in_turn(line(plies));
    if (!moves || !has_two_players()) return std::nullopt;
    Settings settings{.size = record_.size,
                      .rule = rule_,
                      .computers = 1,
                      .level = max_level,
                      .start_from = std::move(*moves)};
    return check(settings) ? std::nullopt : std::optional(std::move(settings));
}

}  // namespace gomoku::client
