#pragma once

// Whose each seat of a room is, by the hashes in its `RoomKeys`.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gomoku/relay/saved_room.hpp"

namespace gomoku {

/// Nothing for an empty hash.
inline std::optional<Seat> seat_with(const std::vector<std::string>& hashes,
                                     const std::string& hash) {
    const auto found = std::ranges::find(hashes, hash);
    if (hash.empty() || found == hashes.end()) return std::nullopt;
    return Seat{static_cast<std::size_t>(found - hashes.begin())};
}

inline bool was_removed(const RoomKeys& keys, const std::string& hash) {
    return !hash.empty() && std::ranges::count(keys.removed, hash) > 0;
}

inline void note_removal(RoomKeys& keys, Seat seat) {
    constexpr std::size_t most_remembered = 64;
    for (const std::string& hash : {keys.token_hashes[seat.index], keys.players[seat.index]}) {
        if (hash.empty()) continue;
        if (keys.removed.size() == most_remembered) keys.removed.erase(keys.removed.begin());
        keys.removed.push_back(hash);
    }
}

/// What its player said goes too, since nothing would tie it to them if they asked to be forgotten.
/// Returns whether the seat was anyone's.
inline bool disown(RoomKeys& keys, Seat seat) {
    keys.players[seat.index].clear();
    std::erase_if(keys.chat, [&](const ChatLine& line) { return line.seat == seat; });
    return !std::exchange(keys.token_hashes[seat.index], {}).empty();
}

/// Whether the seat's player has a game to wait for, or to go on with.
inline bool has_unfinished_game(const RoomState& state, Seat seat) {
    if (state.awaits(seat)) return true;
    return !state.result && std::ranges::count(state.non_computer_seats(), seat) > 0 &&
           (!state.game || state.game->is_active(seat));
}

}  // namespace gomoku
