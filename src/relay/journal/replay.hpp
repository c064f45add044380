#pragma once

#include "gomoku/relay/saved_room.hpp"

namespace gomoku {

inline auto replay_for(Recovery& rooms) {
    return [&rooms](const JournalEntry& entry) { rooms.replay(entry); };
}

}  // namespace gomoku
