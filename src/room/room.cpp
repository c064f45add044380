#include "gomoku/room/room.hpp"

#include <utility>

#include "gomoku/protocol/limits.hpp"
#include "gomoku/room/objection.hpp"

#include "event_builder.hpp"

namespace gomoku {
namespace {

struct Deadline {
    Instant at;
    Seat seat;
    bool is_flag = false;
};

std::optional<Deadline> first_deadline(const RoomState& state, const RoomTimers& timers) {
    std::optional<Deadline> first;
    if (const auto seat = state.running_clock()) {
        const Millis lag = lag_allowance + timers.lag[seat->index].credit();
        first = Deadline{timers.turn_started + state.clocks[seat->index] + lag, *seat, true};
    }
    for (std::size_t i = 0; i < max_seats; ++i) {
        const auto& expires = timers.seat_expires[i];
        if (expires && (!first || *expires < first->at)) first = Deadline{*expires, Seat{i}};
    }
    return first;
}

/// A classic client plays nothing but 15×15 freestyle for two, without a clock.
bool suits_classic(const Settings& settings) {
    return settings.rules() == Rules{} && settings.seats == 2 && !settings.clock && !settings.days;
}

}  // namespace

Room::Room(std::string code, const Settings& settings, Millis grace, RoomPolicy policy)
    : state_(std::move(code), settings, std::move(policy)), grace_(grace) {}

Snapshot Room::snapshot(Instant now) const {
    Snapshot snapshot = snapshot_of(state_);
    snapshot.clocks = clocks(now);
    snapshot.grace = grace_left(now);
    return snapshot;
}

std::vector<std::optional<Millis>> Room::grace_left(Instant now) const {
    std::vector<std::optional<Millis>> left;
    for (std::size_t i = 0; i < state_.players.size(); ++i) {
        const auto& expires = timers_.seat_expires[i];
        if (!expires) continue;
        left.resize(state_.players.size());
        left[i] = std::max(elapsed(now, *expires), Millis{0});
    }
    return left;
}

std::vector<Millis> Room::clocks(Instant now) const {
    return state_.clocks_after(elapsed(timers_.turn_started, now));
}

std::optional<Instant> Room::next_wake() const {
    const auto deadline = first_deadline(state_, timers_);
    return deadline ? std::optional(deadline->at) : std::nullopt;
}

template <class Step>
Broadcast Room::decide(Instant now, Step step) {
    EventBuilder events(state_, timers_, now, new_game_id_);
    step(events);
    events.start_if_ready();
    return std::move(events).broadcast();
}

std::optional<Refusal> Room::objection_to_sitting(PlayerKind kind) const {
    if (!state_.has_open_seat() ||
        (kind == PlayerKind::classic && !suits_classic(state_.settings))) {
        return refusal::room_full();
    }
    if (state_.seq >= max_room_events) return refusal::too_many_events();
    return std::nullopt;
}

Broadcast Room::make_room(Instant now) {
    const auto seat = state_.free_seat() ? std::nullopt : state_.yielding_seat();
    return seat ? evict(*seat, now) : Broadcast();
}

Decision Room::sit(std::string name, PlayerKind kind, Instant now) {
    if (auto refused = objection_to_sitting(kind)) return std::move(*refused);
    const auto seat = state_.free_seat();
    if (!seat) return refusal::room_full();
    return sit_at(*seat, {std::move(name), kind}, now);
}

Decision Room::sit_at(Seat seat, Newcomer newcomer, Instant now) {
    if (state_.free_seat() != seat && !state_.awaits(seat)) return refusal::bad_token();
    if (state_.seq >= max_room_events) return refusal::too_many_events();
    const int computers = state_.seq == 0 ? state_.settings.computers : 0;
    return decide(now, [&](EventBuilder& events) {
        events.record(event::Joined{seat, std::move(newcomer.name), newcomer.kind, std::nullopt,
                                    newcomer.has_key});
        for (int i = 0; i < computers; ++i) events.seat_computer(state_.settings.level);
    });
}

Decision Room::handle(const Sender& sender, const RoomAction& action, Instant now) {
    if (auto refused = objection(state_, sender.seat, action)) return std::move(*refused);
    if (const auto* chat = std::get_if<command::Chat>(&action)) {
        return Broadcast{ChatLine{sender.seat, sender.name, chat->text, chat->id}};
    }
    return decide(now, [&](EventBuilder& events) {
        if (sender.seat) events.perform(*sender.seat, action);
    });
}

Broadcast Room::reopen(Instant now) {
    timers_.turn_started = now;
    return decide(now, [&](EventBuilder& events) {
        // A classic client cannot reconnect, so its game ends with no winner.
        if (state_.has_classic_player() && state_.status() == Status::playing) {
            events.finish({std::nullopt, EndReason::abandoned, {}});
        }
        for (const Seat seat : state_.non_computer_seats()) {
            if (state_.player(seat)->kind == PlayerKind::classic) {
                events.depart(seat, Departure::abandoned);
                continue;
            }
            timers_.seat_expires[seat.index] = now + grace_;
            events.record(event::Disconnected{seat, grace_, true}, state_.clocks);
        }
    });
}

Broadcast Room::reopen_after(Millis age, Instant now) {
    timers_.turn_started = now - age;
    return decide(now, [&](EventBuilder& events) {
        for (const Seat seat : state_.non_computer_seats()) {
            const Presence presence = state_.player(seat)->presence;
            if (presence == Presence::connected) events.record(event::Disconnected{seat, grace_});
            if (presence != Presence::overdue && !state_.settings.days) {
                timers_.seat_expires[seat.index] = now - age + grace_;
            }
        }
    });
}

Broadcast Room::disconnect(Seat seat, Instant now) {
    if (!state_.settings.days) timers_.seat_expires[seat.index] = now + grace_;
    lag(seat).set_round_trip(Millis{0});
    return decide(now,
                  [&](EventBuilder& events) { events.record(event::Disconnected{seat, grace_}); });
}

Broadcast Room::reconnect(Seat seat, Instant now, std::string name, bool has_key) {
    const Player& player = *state_.player(seat);
    if (name == player.name || (!has_key && !player.name.empty())) name.clear();
    if (player.presence == Presence::connected && name.empty() && (player.has_key || !has_key))
        return {};
    timers_.seat_expires[seat.index].reset();
    return decide(now, [&](EventBuilder& events) {
        std::string was = name.empty() ? "" : player.name;
        events.record(event::Reconnected{seat, std::move(name), std::move(was), has_key},
                      events.clocks_if_waiting(seat));
    });
}

Broadcast Room::evict(Seat seat, Instant now) {
    return decide(now, [&](EventBuilder& events) { events.depart(seat, Departure::abandoned); });
}

Broadcast Room::forget(Seat seat, Instant now) {
    return decide(now, [&](EventBuilder& events) { events.depart(seat, Departure::left, true); });
}

Broadcast Room::set_chat(bool on, Instant now) {
    if (state_.settings.chat == on) return {};
    return decide(now, [&](EventBuilder& events) { events.record(event::ChatSet{on}); });
}

Broadcast Room::call_off(EndReason reason, Instant now) {
    return decide(now, [&](EventBuilder& events) {
        if (state_.status() == Status::playing) events.finish({std::nullopt, reason, {}});
    });
}

Broadcast Room::wake(Instant now) {
    return decide(now, [&](EventBuilder& events) {
        for (auto due = first_deadline(state_, timers_); due && due->at <= now;
             due = first_deadline(state_, timers_)) {
            if (due->is_flag) {
                events.eliminate(due->seat, EndReason::time);
            } else {
                events.end_grace(due->seat);
            }
        }
    });
}

}  // namespace gomoku
