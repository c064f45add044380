#pragma once

// A page of one player's games, from the live rooms and from the archive.

#include <cstdint>
#include <string>
#include <vector>

#include "gomoku/protocol/response.hpp"

#include "relay/rooms/live_room.hpp"

namespace gomoku {

struct UnfinishedGame {
    /// When its room opened, which orders the list.
    std::int64_t opened = 0;
    GameSummary summary;
};

struct StoredLists {
    std::string name;
    /// Those that are asleep, up to the end of the page and one more.
    std::vector<UnfinishedGame> rooms;
    std::vector<GameSummary> games;
    bool more_games = false;
};

std::vector<UnfinishedGame> unfinished_in(const std::vector<const LiveRoom*>& rooms,
                                          const std::string& player, Instant now);

/// For the archive's thread. It leaves out a damaged game, and one whose time is up by `now_ms`.
StoredLists read_lists(ArchiveReader& archive, const std::string& player, int page,
                       std::int64_t now_ms);

/// Of a room that is in several, the latest account counts: `after`, then `stored`, then `before`.
answer::Mine merge_lists(StoredLists stored, const std::vector<UnfinishedGame>& before,
                         std::vector<UnfinishedGame> after, int page);

}  // namespace gomoku
