#include "gomoku/room/bot_policy.hpp"

#include <algorithm>

#include "gomoku/room/objection.hpp"

namespace gomoku {

std::optional<Action> answer_to_offer(const RoomState& state, Seat seat) {
    if (!state.offer) return std::nullopt;
    const command::Accept accept{state.offer->kind, state.ply()};
    if (objection(state, seat, accept)) return std::nullopt;
    const int size = state.settings.rules().size;
    const int played = state.ply() + static_cast<int>(state.game->start().stone_count());
    const bool worth_playing_on = state.offer->agreed.size() < 2 && 2 * played < size * size;
    if (accept.kind != OfferKind::draw || !worth_playing_on) return accept;

    // Wait while a person has yet to answer: if they accept, so do we.
    const bool person_undecided = std::ranges::any_of(state.seats_playing(), [&](Seat other) {
        return other != state.offer->from && state.player(other)->kind == PlayerKind::person;
    });
    if (person_undecided) return std::nullopt;
    return command::Decline{accept.kind};
}

bool is_on_turn(const RoomState& state, Seat seat) {
    const auto turn = state.turn();
    return turn && turn->seat == seat;
}

Action action_for(const Reply& reply, const Game& game) {
    const int ply = static_cast<int>(game.moves().size());
    if (const auto* option = std::get_if<Option>(&reply)) return command::Choose{*option, ply};
    if (const Move move = std::get<Move>(reply)) return command::Place{*move, ply};
    return command::Pass{ply};
}

}  // namespace gomoku
