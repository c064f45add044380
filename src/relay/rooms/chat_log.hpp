#pragma once

#include <algorithm>
#include <vector>

#include "gomoku/protocol/message.hpp"

namespace gomoku {

inline bool was_sent_before(const std::vector<ChatLine>& recent, const ChatLine& line) {
    return !line.id.empty() && std::ranges::any_of(recent, [&](const ChatLine& old) {
        return old.id == line.id && old.seat == line.seat && old.text == line.text;
    });
}

/// Adds a line to a room's recent ones. Returns false for one that has been sent before.
inline bool add_chat_line(std::vector<ChatLine>& recent, const ChatLine& line) {
    constexpr std::size_t lines_kept = 20;
    if (was_sent_before(recent, line)) return false;
    if (recent.size() == lines_kept) recent.erase(recent.begin());
    recent.push_back(line);
    return true;
}

}  // namespace gomoku
