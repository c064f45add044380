#pragma once

// A client folds whatever its relay sends, so the fold checks the preconditions of `Game`.

#include <algorithm>
#include <set>

#include "gomoku/room/room_state.hpp"

namespace gomoku {

inline void require(bool holds, const char* what) {
    if (!holds) throw InconsistentRoom(what);
}

inline void begin_game(RoomState& state, const std::vector<Seat>& order) {
    const bool distinct = std::set<Seat>(order.begin(), order.end()).size() == order.size();
    const bool seated = std::ranges::all_of(order, [&](Seat seat) { return state.player(seat); });
    require(order.size() >= 2 && distinct && seated, "the order of play does not fit the seats");
    state.game.emplace(state.settings.rules(), order,
                       state.settings.position.value_or(StartingPosition{}));
}

inline Game& running_game(RoomState& state) {
    require(state.turn().has_value(), "no game is being played");
    return *state.game;
}

inline void act_checked(RoomState& state, const GameAction& action) {
    Game& game = running_game(state);
    require(!game.check_action(action), "an action against the rules");
    game.act(action);
}

inline void retire_checked(RoomState& state, Seat seat) {
    require(state.seats_playing().size() > 2 && state.game->is_active(seat),
            "that seat cannot retire");
    state.game->retire(seat);
}

inline void set_clocks(RoomState& state, const std::vector<Millis>& clocks) {
    const bool sane = std::ranges::all_of(clocks, [](Millis left) { return left >= Millis{0}; });
    require(clocks.size() == state.players.size() && sane, "the clocks do not fit the seats");
    state.clocks = clocks;
}

inline void set_offer(RoomState& state, const OpenOffer& offer) {
    require(state.game && state.player(offer.from), "an offer with no game or no maker");
    state.offer = offer;
}

inline void set_result(RoomState& state, const Result& result) {
    require(state.status() == Status::playing, "no game to end");
    require(!result.winner || state.game->is_active(*result.winner), "the winner is not playing");
    state.result = result;
}

}  // namespace gomoku
