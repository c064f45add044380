#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace gomoku {

/// What a feed has sent of a wall.
struct WallProgress {
    int round = -1;
    /// By board: a hash of how it stood, or 0 if it is unsent.
    std::vector<std::size_t> sent;
    /// Where the next message begins, so that every board has its turn.
    std::size_t next = 0;
    /// Whether the last message had anything new, and whether it left some out.
    bool has_news = false;
    bool has_more = false;

    bool has_every_board() const { return std::ranges::find(sent, 0U) == sent.end(); }

    /// Makes this serve the other's followers too, by counting as unsent each board in which the
    /// two differ. Returns false, and does nothing, if they are of different rounds.
    bool merge(const WallProgress& other) {
        if (round != other.round || sent.size() != other.sent.size()) return false;
        for (std::size_t board = 0; board < sent.size(); ++board) {
            if (sent[board] != other.sent[board]) sent[board] = 0;
        }
        return true;
    }
};

}  // namespace gomoku
