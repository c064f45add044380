#pragma once

#include <algorithm>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"

#include "client/window/ui/list_view.hpp"

namespace gomoku::client::window {

/// A problem has stones but no moves.
inline std::string length_text(const records::Record& record) {
    const std::size_t count = record.tree.main_line().size();
    if (count == 0 && !record.setup.empty()) return tr("{} to move", label(record.to_move));
    return moves_text(count);
}

inline ListRow row_for(const records::Record& record) {
    const std::string moves = length_text(record);
    if (record.name.empty()) return {players_text(record), details_text(record), moves};
    const bool has_players = !std::ranges::all_of(record.players, &std::string::empty);
    return {record.name,
            present::dotted({has_players ? players_text(record) : "", details_text(record)}),
            moves};
}

}  // namespace gomoku::client::window
