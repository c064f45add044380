#pragma once

#include <cstdint>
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
    /// By seat: the hash of its player's key, or empty.
    std::vector<std::string> players;
    /// Hashes of the keys and tokens of those who were removed.
    std::vector<std::string> removed;
    std::vector<ChatLine> chat;
    /// In milliseconds since 1970: when it opened, when it was saved, and when a player last went.
    std::int64_t opened = 0;
    std::int64_t saved = 0;
    std::int64_t vacated = 0;
};

struct SavedRoom {
    RoomState state;
    RoomKeys keys;
};

/// The stored room, with the keys as further fields.
std::string checkpoint_json(const RoomState& state, const RoomKeys& keys);
/// The first release's checkpoint, which is still read: the `state` message, and the keys.
std::string checkpoint_json(const Snapshot& snapshot, const RoomKeys& keys);

/// Reads either. Throws `std::runtime_error`.
SavedRoom load_checkpoint(std::string_view json);

/// While any clock runs, the log gets an event under this key every few seconds: the relay's own
/// clock in milliseconds. So a crash does not give back the time spent on the current turns.
inline constexpr std::string_view tick_key = "clock/tick";

/// Rebuilds the open rooms from their entries in the log, through the same fold that made them.
class Recovery {
public:
    /// Throws `std::runtime_error` at an entry that no relay could have written.
    void replay(const JournalEntry& entry);
    std::vector<SavedRoom> rooms() &&;

private:
    struct Replayed {
        SavedRoom room;
        /// The index of the first tick after its clocks were last set.
        std::size_t first_tick = 0;
    };

    std::map<std::string, Replayed, std::less<>> rooms_;
    std::vector<Millis> ticks_;
};

}  // namespace gomoku
