#include <optional>
#include <utility>

#include "gomoku/client/study.hpp"
#include "gomoku/core/starting_position.hpp"
#include "gomoku/protocol/limits.hpp"
#include "gomoku/review/line.hpp"

namespace gomoku::client {

std::optional<Settings> Study::retry_settings(std::size_t plies) const {
    const review::Line so_far = line(plies);
    if (!has_two_players() || first_win(so_far)) return std::nullopt;
    Settings settings{.size = record_.size, .rule = rule_, .computers = 1, .level = max_level};
    // A legal game is played on with its moves, which keep their numbers.
    if (auto moves = as_moves_in_turn(so_far); moves && so_far.setup.empty()) {
        settings.start_from = std::move(*moves);
        if (!check(settings)) return settings;
        settings.start_from.clear();
    }
    settings.position = position_of(board_at_end(so_far), so_far.to_move_at_end);
    return check(settings) ? std::nullopt : std::optional(std::move(settings));
}

}  // namespace gomoku::client
