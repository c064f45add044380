#pragma once

#include <algorithm>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"

#include "client/window/ui/list_view.hpp"

namespace gomoku::client::window {

inline ListRow row_for(const records::Record& record) {
    const std::size_t count = record.tree.main_line().size();
    const std::string moves = count == 1 ? tr("1 move") : tr("{} moves", count);
    if (record.name.empty()) return {players_text(record), details_text(record), moves};
    const bool has_players = !std::ranges::all_of(record.players, &std::string::empty);
    return {record.name,
            present::dotted({has_players ? players_text(record) : "", details_text(record)}),
            moves};
}

}  // namespace gomoku::client::window
