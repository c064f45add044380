#include "event_builder.hpp"

#include <algorithm>

#include "gomoku/core/overloaded.hpp"

namespace gomoku {
namespace {

/// The game's id is random, so it can stand for the toss of a coin, and the room stays pure.
std::optional<Seat> chosen_opener(const RoomState& state, const std::string& game_id) {
    // A classic client must open.
    if (state.policy.opener || !state.settings.opener || state.has_classic_player())
        return state.policy.opener;
    const std::vector<Seat> seats = state.seats_held();
    auto index = static_cast<std::size_t>(std::ranges::find(seats, state.creator) - seats.begin());
    if (state.settings.opener == Opener::other) ++index;
    if (state.settings.opener == Opener::random) index = std::hash<std::string>()(game_id);
    return seats[index % seats.size()];
}

}  // namespace

void EventBuilder::perform(Seat seat, const RoomAction& action) {
    std::visit(Overloaded{
                   [&](const command::Place& place) { play(seat, place.point); },
                   [&](const command::Pass&) { play(seat, std::nullopt); },
                   [&](const command::Choose& choice) { decide(seat, choice.option); },
                   [&](const command::Declare& said) { decide(seat, Declaration{said.count}); },
                   [&](const command::Propose& made) { decide(seat, Proposal{made.points}); },
                   [&](const command::Select& kept) { play(seat, kept.point); },
                   [&](const command::Undo&) { take_back(seat, true); },
                   [&](const command::Resign&) { eliminate(seat, EndReason::resign); },
                   [&](const command::Leave&) { depart(seat, Departure::left); },
                   [&](const command::Chat&) {},
                   [&](const command::Offer& made) { offer(seat, made); },
                   [&](const command::Accept&) { accept(seat); },
                   [&](const command::Decline& no) {
                       record(event::Declined{seat, no.kind, state_.offer->from == seat});
                   },
                   [&](const command::Start&) { start_first_game(); },
                   [&](const command::AddComputer& add) {
                       seat_computer(add.level.value_or(state_.settings.level));
                   },
                   [&](const command::Claim&) { claim(); },
                   [&](const command::Remove& remove) { depart(remove.seat, Departure::removed); },
                   [&](const command::SetChat& set) { record(event::ChatSet{set.on}); },
               },
               action);
}

void EventBuilder::record(Event event, std::vector<Millis> clocks) {
    NumberedEvent numbered{std::move(event), state_.seq + 1, std::move(clocks), {}};
    apply(state_, numbered);
    numbered.prompt = state_.prompt();
    if (auto* moved = std::get_if<event::Moved>(&numbered.event);
        moved && state_.game->moves().size() == named_opening_stones) {
        moved->named_opening = state_.game->named_opening();
    }
    if (!numbered.clocks.empty()) timers_.turn_started = now_;
    broadcast_.emplace_back(std::move(numbered));
}

/// Follows each event, other than a move or a take-back, that can change whose turn it is,
/// so that a simple bot need only read `state`, `moved` and `undone`.
void EventBuilder::announce_state() {
    broadcast_.emplace_back(snapshot_of(state_));
}

void EventBuilder::seat_computer(int level) {
    Seat seat{state_.players.size() - 1};
    while (state_.player(seat) || state_.policy.is_reserved(seat)) --seat.index;
    record(event::Joined{seat, std::string(computer_name), PlayerKind::computer, level});
}

void EventBuilder::start_if_ready() {
    const auto& offer = state_.offer;
    const bool first = !state_.game && state_.is_full() && !state_.awaits_start();
    const bool rematch = offer && offer->kind == OfferKind::rematch &&
                         offer->agreed.size() == state_.voters(offer->kind).size();
    if ((!first && !rematch) || state_.absent_player()) return;
    first ? start_first_game() : start_rematch();
}

void EventBuilder::start_first_game() {
    std::vector<Seat> order = state_.seats_held();
    // Only a room for two has classic players.
    const auto is_classic = [&](Seat seat) {
        return state_.player(seat)->kind == PlayerKind::classic;
    };
    if (is_classic(order[1]) && !is_classic(order[0])) std::swap(order[0], order[1]);
    // `start_from` is for a game against the computer, so it is ignored if a person took that seat.
    const bool practice =
        order.size() == 2 && state_.player(order[1])->kind == PlayerKind::computer;
    const std::vector<Move> given = practice ? state_.settings.start_from : std::vector<Move>();
    if (given.size() % 2 == 1) std::swap(order[0], order[1]);
    std::string id = new_game_id_();
    const auto opener = std::ranges::find(order, chosen_opener(state_, id));
    if (opener != order.end() && given.empty()) std::ranges::rotate(order, opener);
    if (const auto& position = state_.settings.position;
        position && position->to_move == Colour::white)
        std::swap(order[0], order[1]);
    start_game(std::move(order), std::move(id));
    for (const Move move : given) {
        const Turn turn = state_.turn().value();
        record(event::Moved{move, turn.seat, turn.stone.value()});
    }
}

void EventBuilder::start_rematch() {
    std::vector<Seat> order = state_.game->order();
    // Whoever practises a position against the computer wants another try with the same side.
    if (!state_.settings.position || state_.non_computer_seats().size() > 1)
        std::ranges::rotate(order, order.begin() + 1);
    std::erase_if(order,
                  [&](Seat seat) { return state_.player(seat)->presence == Presence::left; });
    start_game(std::move(order), new_game_id_());
}

void EventBuilder::start_game(std::vector<Seat> order, std::string id) {
    timers_.lag = {};
    record(event::Started{std::move(order), std::move(id)}, full_clocks());
    announce_state();
}

void EventBuilder::end_grace(Seat seat) {
    const bool playing = state_.status() == Status::playing && state_.game->is_active(seat);
    if (!playing && !state_.player(seat)->has_key) return depart(seat, Departure::abandoned);
    timers_.seat_expires[seat.index].reset();
    record(event::Overdue{seat}, clocks_if_waiting(seat));
    // With three a claim only seats a computer, so it is made without asking.
    const bool watched = std::ranges::any_of(state_.non_computer_seats(), [&](Seat other) {
        return state_.player(other)->presence == Presence::connected;
    });
    if (playing && watched && state_.seats_playing().size() == 3) claim();
}

void EventBuilder::claim() {
    for (const Seat seat : state_.seats_overdue()) {
        if (state_.seats_playing().size() < 3) return depart(seat, Departure::abandoned);
        lapse_offer();
        record(event::TakenOver{seat, state_.settings.level});
    }
}

void EventBuilder::depart(Seat seat, Departure cause, bool forgotten) {
    timers_.seat_expires[seat.index].reset();

    if (state_.offer && std::ranges::count(state_.voters(state_.offer->kind), seat) > 0) {
        lapse_offer();
    }
    record(event::Left{seat, cause, forgotten});
    if (cause == Departure::removed) {
        announce_state();
    } else if (state_.status() == Status::playing && state_.game->is_active(seat)) {
        eliminate(seat, cause == Departure::left ? EndReason::resign : EndReason::abandoned);
    }
}

void EventBuilder::eliminate(Seat seat, EndReason reason) {
    std::vector<Seat> others = state_.seats_playing();
    std::erase(others, seat);
    if (others.size() == 1) {
        finish({others.front(), reason, {}});
        return;
    }
    lapse_offer();
    record(event::Retired{seat, reason}, clocks_now());
    announce_state();
}

void EventBuilder::finish(Result result) {
    // A game that the first release began has no id yet.
    std::string id = state_.ply() == 0        ? ""
                     : state_.game_id.empty() ? new_game_id_()
                                              : state_.game_id;
    record(event::Over{std::move(result), std::move(id)}, clocks_now());
    for (const Seat seat : state_.seats_held()) {
        const Player& player = *state_.player(seat);
        if (player.presence == Presence::overdue && !player.has_key)
            depart(seat, Departure::abandoned);
    }
}

void EventBuilder::play(Seat seat, Move move) {
    // Only a classic player gets here out of turn, to take Black with the first stone.
    if (const Seat on_turn = state_.turn()->seat; on_turn != seat)
        start_game({seat, on_turn}, new_game_id_());
    lapse_offer_overtaken_by(seat);
    record(event::Moved{move, seat, state_.turn()->stone.value()}, clocks_after_turn(seat));

    const std::vector<Point>& line = state_.game->winning_line();
    if (!line.empty()) {
        finish({seat, EndReason::five, line});
    } else if (state_.game->finished()) {
        finish({std::nullopt, EndReason::draw, {}});
    }
}

void EventBuilder::decide(Seat seat, const OpeningDecision& decision) {
    lapse_offer_overtaken_by(seat);
    record(event::Chosen::of(seat, decision), clocks_after_turn(seat));
    announce_state();
}

/// The lifted moves' time is not refunded, and the interrupted turn is not charged.
void EventBuilder::take_back(Seat seat, bool free) {
    if (free) lapse_offer();
    const std::size_t kept = state_.game->ply_before_last_move(seat).value();
    event::Undone undone{seat, free, {}};
    std::vector<Millis> clocks = state_.settings.days ? full_clocks() : state_.clocks;
    for (const PlayedMove& played : state_.game->moves()) {
        if (undone.moves.size() < kept) {
            undone.moves.push_back(played.move);
        } else if (const auto& control = state_.settings.clock) {
            clocks[played.seat.index] = control->after_take_back(clocks[played.seat.index]);
        }
    }
    record(std::move(undone), std::move(clocks));
}

void EventBuilder::offer(Seat seat, const command::Offer& made) {
    if (state_.offer) return accept(seat);
    const bool changes_level = std::ranges::any_of(state_.players, [&](const auto& player) {
        return player && player->level && player->level != made.level;
    });
    record(event::Offered{seat, made.kind, changes_level ? made.level : std::nullopt});
}

void EventBuilder::accept(Seat seat) {
    const OfferKind kind = state_.offer->kind;
    record(event::Accepted{seat, kind});
    if (state_.offer->agreed.size() < state_.voters(kind).size()) return;
    switch (kind) {
        case OfferKind::draw: finish({std::nullopt, EndReason::draw, {}}); break;
        case OfferKind::undo: take_back(state_.offer->from, false); break;
        case OfferKind::rematch: break;  // `start_if_ready` follows every decision.
    }
}

void EventBuilder::lapse_offer() {
    if (state_.offer) record(event::Lapsed{state_.offer->kind});
}

/// Any move cancels a request for a take-back. A draw offer survives moves by those who agreed.
void EventBuilder::lapse_offer_overtaken_by(Seat mover) {
    const auto& open = state_.offer;
    if (open && open->kind == OfferKind::draw && std::ranges::count(open->agreed, mover) > 0)
        return;
    lapse_offer();
}

std::vector<Millis> EventBuilder::clocks_if_waiting(Seat seat) const {
    return state_.player(seat)->clock_waits ? clocks_now() : std::vector<Millis>();
}

std::vector<Millis> EventBuilder::clocks_now() const {
    return state_.clocks_after(elapsed(timers_.turn_started, now_));
}

std::vector<Millis> EventBuilder::clocks_after_turn(Seat seat) {
    const auto& control = state_.settings.clock;
    if (!control) return full_clocks();
    std::vector<Millis> clocks = state_.clocks;
    const Millis spent = timers_.lag[seat.index].charge(elapsed(timers_.turn_started, now_));
    clocks[seat.index] = control->after_turn(clocks[seat.index], spent);
    return clocks;
}

/// As a game begins, and over days as each turn does. Empty if the game is not timed.
std::vector<Millis> EventBuilder::full_clocks() const {
    const Settings& settings = state_.settings;
    if (!settings.clock && !settings.days) return {};
    const Millis each = settings.days ? std::chrono::days(*settings.days) : settings.clock->initial;
    std::vector<Millis> clocks(state_.players.size(), each);
    return clocks;
}

}  // namespace gomoku
