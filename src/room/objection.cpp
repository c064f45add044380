#include "gomoku/room/objection.hpp"

#include <algorithm>

#include "gomoku/protocol/limits.hpp"

#include "allowed.hpp"

namespace gomoku {
namespace {

/// It builds no text, since `permitted` asks for dozens at each move.
using Objection = std::optional<refusal::Fixed>;

refusal::Fixed explain(Illegal illegal) {
    switch (illegal) {
        case Illegal::choice_wanted: return refusal::choice_wanted;
        case Illegal::off_board: return refusal::off_board;
        case Illegal::occupied: return refusal::occupied;
        case Illegal::overline: return refusal::overline;
        case Illegal::double_four: return refusal::double_four;
        case Illegal::double_three: return refusal::double_three;
        case Illegal::no_passing: return refusal::no_passing;
        case Illegal::outside_zone: return refusal::outside_zone;
        case Illegal::not_offered: return refusal::bad_choice;
        case Illegal::wrong_count: return refusal::wrong_count;
        case Illegal::symmetric: return refusal::symmetric;
        case Illegal::early_pass: break;
    }
    return refusal::early_pass;
}

Objection unless_current(const RoomState& state, std::optional<int> ply) {
    if (state.status() == Status::waiting) return refusal::not_started;
    if (!state.turn()) return refusal::game_over;
    if (ply && *ply != state.ply()) return refusal::stale;
    return std::nullopt;
}

Objection unless_playing(const RoomState& state, Seat seat, std::optional<int> ply = {}) {
    if (auto refused = unless_current(state, ply)) return refused;
    if (!state.game->is_active(seat)) return refusal::retired;
    return std::nullopt;
}

Objection unless_on_turn(const RoomState& state, Seat seat, std::optional<int> ply = {}) {
    if (auto refused = unless_current(state, ply)) return refused;
    if (state.turn()->seat != seat) return refusal::not_your_turn;
    return std::nullopt;
}

Objection unless_legal(const RoomState& state, const GameAction& action) {
    if (const auto illegal = state.game->check_action(action)) return explain(*illegal);
    return std::nullopt;
}

Objection unless_playable(const RoomState& state, Seat seat, std::optional<int> ply,
                          const GameAction& action) {
    if (auto refused = unless_on_turn(state, seat, ply)) return refused;
    return unless_legal(state, action);
}

Objection unless_creator(const RoomState& state, Seat seat) {
    if (!state.policy.creator_powers) return refusal::not_allowed;
    if (seat != state.creator) return refusal::not_creator;
    return std::nullopt;
}

refusal::Fixed no_take_back(const Game& game) {
    return game.opening().last_decision_ply() > 0 ? refusal::decision_stands
                                                  : refusal::nothing_to_undo;
}

bool has_agreed(const OpenOffer& offer, Seat seat) {
    return std::ranges::count(offer.agreed, seat) > 0;
}

Objection unless_asked(const RoomState& state, Seat seat, OfferKind kind) {
    if (!state.offer || state.offer->kind != kind) return refusal::no_offer;
    if (std::ranges::count(state.voters(kind), seat) == 0) return refusal::retired;
    return std::nullopt;
}

/// Two classic clients cannot be told their colours: whoever moves first has Black.
bool either_may_open(const RoomState& state) {
    const auto classic = [&](Seat seat) { return state.player(seat)->kind == PlayerKind::classic; };
    return state.turn() && state.ply() == 0 && std::ranges::all_of(state.game->order(), classic);
}

Objection object_to(const RoomState& state, Seat seat, const command::Place& place) {
    auto refused = either_may_open(state) ? unless_current(state, place.ply)
                                          : unless_on_turn(state, seat, place.ply);
    if (refused) return refused;
    if (state.turn()->step() == StepKind::selection) return refusal::selection_wanted;
    return unless_legal(state, Move(place.point));
}

Objection object_to(const RoomState& state, Seat seat, const command::Pass& pass) {
    return unless_playable(state, seat, pass.ply, Move());
}

Objection object_to(const RoomState& state, Seat seat, const command::Choose& choose) {
    return unless_playable(state, seat, choose.ply, choose.option);
}

Objection object_to(const RoomState& state, Seat seat, const command::Declare& declare) {
    return unless_playable(state, seat, declare.ply, Declaration{declare.count});
}

Objection object_to(const RoomState& state, Seat seat, const command::Propose& propose) {
    return unless_playable(state, seat, propose.ply, Proposal{propose.points});
}

Objection object_to(const RoomState& state, Seat seat, const command::Select& select) {
    if (auto refused = unless_on_turn(state, seat, select.ply)) return refused;
    if (state.turn()->step() != StepKind::selection) return refusal::bad_choice;
    if (state.game->check(select.point)) return refusal::not_proposed;
    return std::nullopt;
}

Objection object_to(const RoomState& state, Seat seat, const command::Undo& undo) {
    if (auto refused = unless_playing(state, seat, undo.ply)) return refused;
    if (!state.policy.take_backs) return refusal::not_allowed;
    const auto ply = state.game->ply_before_last_move(seat);
    if (!ply) return no_take_back(*state.game);
    if (!state.player(seat)->free_undo) return refusal::undo_used;
    if (*ply + 1 != state.game->moves().size()) return refusal::undo_too_late;
    return std::nullopt;
}

Objection object_to(const RoomState& state, Seat seat, const command::Resign&) {
    return unless_playing(state, seat);
}

Objection object_to(const RoomState&, Seat, const command::Leave&) {
    return std::nullopt;
}

Objection object_to(const RoomState& state, Seat, const command::Chat&) {
    if (!state.chat_open()) return refusal::chat_off;
    return std::nullopt;
}

Objection unless_rematch_possible(const RoomState& state) {
    if (state.status() != Status::over) return refusal::game_not_over;
    if (state.seats_held().size() < 2) return refusal::nobody_left;
    return std::nullopt;
}

Objection unless_level_exists(int level) {
    if (check(Settings{.level = level})) return refusal::bad_level;
    return std::nullopt;
}

Objection unless_level_may_change(const RoomState& state, Seat seat, const command::Offer& offer) {
    if (!offer.level) return std::nullopt;
    if (offer.kind != OfferKind::rematch || !state.faces_computers_only(seat))
        return refusal::not_allowed;
    return unless_level_exists(*offer.level);
}

Objection object_to(const RoomState& state, Seat seat, const command::Offer& offer) {
    auto refused = offer.kind == OfferKind::rematch ? unless_rematch_possible(state)
                                                    : unless_playing(state, seat, offer.ply);
    if (!refused) refused = unless_level_may_change(state, seat, offer);
    if (refused) return refused;
    if (!state.policy.allows(offer.kind)) return refusal::not_allowed;
    if (state.has_classic_player()) return refusal::no_offers;
    if (state.seq >= max_room_events) return refusal::too_many_events;
    if (offer.kind == OfferKind::undo && !state.game->ply_before_last_move(seat)) {
        return no_take_back(*state.game);
    }
    if (!state.offer) return std::nullopt;
    // Offering the draw or rematch that is on offer accepts it. Two take-backs would differ.
    const bool agrees = state.offer->kind == offer.kind && offer.kind != OfferKind::undo &&
                        !has_agreed(*state.offer, seat);
    if (!agrees) return refusal::offer_open;
    return std::nullopt;
}

Objection object_to(const RoomState& state, Seat seat, const command::Accept& accept) {
    if (auto refused = unless_asked(state, seat, accept.kind)) return refused;
    if (accept.ply && *accept.ply != state.ply()) return refusal::stale;
    if (has_agreed(*state.offer, seat)) return refusal::no_offer;
    return std::nullopt;
}

Objection object_to(const RoomState& state, Seat seat, const command::Decline& decline) {
    return unless_asked(state, seat, decline.kind);
}

Objection object_to(const RoomState& state, Seat seat, const command::Start&) {
    if (auto refused = unless_creator(state, seat)) return refused;
    if (state.status() != Status::waiting) return refusal::already_started;
    if (state.seats_held().size() < 2) return refusal::too_few_players;
    if (state.absent_player()) return refusal::player_away;
    return std::nullopt;
}

Objection object_to(const RoomState& state, Seat seat, const command::AddComputer& add) {
    if (auto refused = unless_creator(state, seat)) return refused;
    if (state.status() != Status::waiting) return refusal::already_started;
    if (!state.free_seat() || state.settings.days) return refusal::not_allowed;
    if (state.seq >= max_room_events) return refusal::too_many_events;
    return unless_level_exists(add.level.value_or(1));
}

Objection object_to(const RoomState& state, Seat seat, const command::Claim&) {
    if (auto refused = unless_playing(state, seat)) return refused;
    const std::vector<Seat> overdue = state.seats_overdue();
    if (overdue.empty() || std::ranges::count(overdue, seat) > 0) return refusal::nobody_overdue;
    return std::nullopt;
}

/// A room for two starts as soon as it fills, so removal must stay possible until the first stone.
bool before_first_stone(const RoomState& state) {
    return state.status() == Status::waiting ||
           (state.turn() && state.ply() == 0 && state.game->retired().empty() &&
            !state.has_score());
}

Objection object_to(const RoomState& state, Seat seat, const command::Remove& remove) {
    if (auto refused = unless_creator(state, seat)) return refused;
    if (!before_first_stone(state)) return refusal::already_started;
    if (remove.seat == seat || !state.player(remove.seat)) return refusal::bad_seat;
    return std::nullopt;
}

Objection object_to(const RoomState& state, Seat seat, const command::SetChat&) {
    if (auto refused = unless_creator(state, seat)) return refused;
    if (state.has_classic_player()) return refusal::chat_off;
    if (state.seq >= max_room_events) return refusal::too_many_events;
    return std::nullopt;
}

Objection object_to_action(const RoomState& state, std::optional<Seat> seat,
                           const RoomAction& action) {
    const Player* player = seat ? state.player(*seat) : nullptr;
    const bool seated = player != nullptr && player->presence != Presence::left;
    const bool open_to_spectators = std::holds_alternative<command::Chat>(action) ||
                                    std::holds_alternative<command::Leave>(action);
    if (!seated && (seat || !open_to_spectators)) return refusal::not_seated;
    return std::visit(
        [&](const auto& command) { return object_to(state, seat.value_or(Seat{}), command); },
        action);
}

Objection object_to_hint(const RoomState& state, std::optional<Seat> seat) {
    if (!seat) return refusal::not_seated;
    if (auto refused = unless_playing(state, *seat)) return refused;
    if (!state.faces_computers_only(*seat)) return refusal::no_hints;
    return unless_on_turn(state, *seat);
}

std::optional<Refusal> as_refusal(const Objection& found) {
    return found ? std::optional((*found)()) : std::nullopt;
}

}  // namespace

std::optional<Refusal> objection(const RoomState& state, std::optional<Seat> seat,
                                 const RoomAction& action) {
    return as_refusal(object_to_action(state, seat, action));
}

std::optional<Refusal> objection_to_hint(const RoomState& state, std::optional<Seat> seat) {
    return as_refusal(object_to_hint(state, seat));
}

bool is_allowed(const RoomState& state, std::optional<Seat> seat, const RoomAction& action) {
    return !object_to_action(state, seat, action);
}

bool is_hint_allowed(const RoomState& state, std::optional<Seat> seat) {
    return !object_to_hint(state, seat);
}

}  // namespace gomoku
