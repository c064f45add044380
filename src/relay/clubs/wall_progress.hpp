#pragma once

#include <cstddef>
#include <vector>

namespace gomoku {

/// What one follower has been sent of a wall.
struct WallProgress {
    int round = -1;
    /// By board: a hash of how it stood.
    std::vector<std::size_t> sent;
    /// Where the next message begins, so that every board has its turn.
    std::size_t next = 0;
    /// Whether the last message had anything new, and whether it left some out.
    bool has_news = false;
    bool has_more = false;
};

}  // namespace gomoku
