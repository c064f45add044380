#pragma once

#include <algorithm>
#include <vector>

#include "gomoku/protocol/message.hpp"

namespace gomoku {

/// Adds a line to a room's recent ones. Returns false for one that has been sent before.
inline bool add_chat_line(std::vector<ChatLine>& recent, const ChatLine& line) {
    constexpr std::size_t lines_kept = 20;
    const bool repeated = !line.id.empty() && std::ranges::any_of(recent, [&](const ChatLine& old) {
        return old.id == line.id && old.seat == line.seat && old.text == line.text;
    });
    if (repeated) return false;
    if (recent.size() == lines_kept) recent.erase(recent.begin());
    recent.push_back(line);
    return true;
}

}  // namespace gomoku
