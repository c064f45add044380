#pragma once

#include <map>
#include <string>
#include <vector>

#include "gomoku/room/room_state.hpp"
#include "gomoku/store/database.hpp"

namespace gomoku {

/// What the relay knows of a room beyond its state.
struct RoomKeys {
    /// By seat; empty where there is no token.
    std::vector<std::string> token_hashes;
    bool pairs_strangers = false;
    /// It was opened before anyone came, and so does not close for being empty.
    bool prepared = false;
};

struct SavedRoom {
    RoomState state;
    RoomKeys keys;
};

/// The stored room, with the keys as further fields.
std::string checkpoint_json(const RoomState& state, const RoomKeys& keys);
/// The first release's checkpoint, which is still read: the `state` message, and the keys.
std::string checkpoint_json(const Snapshot& snapshot, const RoomKeys& keys);

/// Rebuilds the open rooms from their entries in the log, through the same fold that made them.
class Recovery {
public:
    /// Throws `std::runtime_error` at an entry that no relay could have written.
    void replay(const JournalEntry& entry);
    std::vector<SavedRoom> rooms() &&;

private:
    std::map<std::string, SavedRoom, std::less<>> rooms_;
};

}  // namespace gomoku
