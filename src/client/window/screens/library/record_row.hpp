#pragma once

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_review.hpp"

#include "client/window/ui/list_view.hpp"

namespace gomoku::client::window {

inline ListRow row_for(const records::Record& record) {
    return {players_text(record), details_text(record),
            tr("{} moves", record.tree.main_line().size())};
}

}  // namespace gomoku::client::window
