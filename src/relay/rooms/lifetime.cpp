#include "lifetime.hpp"

#include <algorithm>

namespace gomoku {

bool waits_for_stranger(const RoomState& state, const RoomKeys& keys, const LobbyOptions& options) {
    return keys.pairs_strangers && !options.pair_into_any_room && !state.game;
}

bool is_kept_for_players(const RoomState& state, const RoomKeys& keys,
                         const LobbyOptions& options) {
    const bool in_live_play = state.status() == Status::playing && !state.settings.days;
    if (in_live_play || keys.prepared || waits_for_stranger(state, keys, options)) return false;
    return std::ranges::any_of(state.non_computer_seats(), [&](Seat seat) {
        return state.settings.days || state.player(seat)->has_key;
    });
}

std::optional<Millis> idle_limit(const RoomState& state, const RoomKeys& keys,
                                 const LobbyOptions& options) {
    if (state.settings.days && state.status() == Status::playing) return std::nullopt;
    // Its club decides how long it waits.
    if (!state.policy.club.empty() && !state.game) return std::nullopt;
    if (waits_for_stranger(state, keys, options)) return options.grace;
    const bool kept = is_kept_for_players(state, keys, options);
    const Millis limit = kept ? options.keep_for : options.abandon_after;
    if (limit == Millis{0}) return std::nullopt;
    return kept && state.settings.days ? std::max<Millis>(limit, std::chrono::days(max_days))
                                       : limit;
}

}  // namespace gomoku
