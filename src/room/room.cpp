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
        first =
            Deadline{timers.turn_started + state.clocks[seat->index] + lag_allowance, *seat, true};
    }
    for (std::size_t i = 0; i < max_seats; ++i) {
        const auto& expires = timers.seat_expires[i];
        if (expires && (!first || *expires < first->at)) first = Deadline{*expires, Seat{i}};
    }
    return first;
}

/// A classic client plays nothing but 15×15 freestyle for two, without a clock.
bool suits_classic(const Settings& settings) {
    return settings.rules() == Rules{} && settings.seats == 2 && !settings.clock;
}

}  // namespace

Room::Room(std::string code, const Settings& settings, Millis grace, RoomPolicy policy)
    : state_(std::move(code), settings, std::move(policy)), grace_(grace) {}

Snapshot Room::snapshot(Instant now) const {
    Snapshot snapshot = snapshot_of(state_);
    snapshot.clocks = clocks(now);
    return snapshot;
}

std::vector<Millis> Room::clocks(Instant now) const {
    return state_.clocks_after(elapsed(timers_.turn_started, now));
}

std::optional<Instant> Room::next_wake() const {
    const auto deadline = first_deadline(state_, timers_);
    return deadline ? std::optional(deadline->at) : std::nullopt;
}

Decision Room::sit(std::string name, PlayerKind kind, Instant now) {
    const auto seat = state_.free_seat();
    if (!seat || (kind == PlayerKind::classic && !suits_classic(state_.settings))) {
        return refusal::room_full();
    }
    return sit_at(*seat, std::move(name), kind, now);
}

Decision Room::sit_reserved(Seat seat, std::string name, PlayerKind kind, Instant now) {
    if (!state_.awaits(seat)) return refusal::bad_token();
    return sit_at(seat, std::move(name), kind, now);
}

Decision Room::sit_at(Seat seat, std::string name, PlayerKind kind, Instant now) {
    if (state_.seq >= max_room_events) return refusal::too_many_events();
    const int computers = state_.seq == 0 ? state_.settings.computers : 0;
    EventBuilder events(state_, timers_, now);
    events.record(event::Joined{seat, std::move(name), kind});
    for (int i = 0; i < computers; ++i) events.seat_computer(state_.settings.level);
    if (state_.is_full()) events.start_first_game();
    return std::move(events).broadcast();
}

Decision Room::handle(const Sender& sender, const Action& action, Instant now) {
    if (auto refused = objection(state_, sender.seat, action)) return std::move(*refused);
    if (const auto* chat = std::get_if<command::Chat>(&action)) {
        return Broadcast{ChatLine{sender.seat, sender.name, chat->text}};
    }
    EventBuilder events(state_, timers_, now);
    if (sender.seat) events.perform(*sender.seat, action);
    return std::move(events).broadcast();
}

Broadcast Room::reopen(Instant now) {
    EventBuilder events(state_, timers_, now);
    timers_.turn_started = now;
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
    return std::move(events).broadcast();
}

Broadcast Room::disconnect(Seat seat, Instant now) {
    EventBuilder events(state_, timers_, now);
    timers_.seat_expires[seat.index] = now + grace_;
    events.record(event::Disconnected{seat, grace_});
    return std::move(events).broadcast();
}

Broadcast Room::reconnect(Seat seat, Instant now, std::string name) {
    EventBuilder events(state_, timers_, now);
    if (!state_.player(seat)->name.empty()) name.clear();
    if (state_.player(seat)->presence != Presence::connected || !name.empty()) {
        timers_.seat_expires[seat.index].reset();
        events.record(event::Reconnected{seat, std::move(name)}, events.clocks_if_waiting(seat));
    }
    return std::move(events).broadcast();
}

Broadcast Room::call_off(EndReason reason, Instant now) {
    EventBuilder events(state_, timers_, now);
    if (state_.status() == Status::playing) events.finish({std::nullopt, reason, {}});
    return std::move(events).broadcast();
}

Broadcast Room::wake(Instant now) {
    EventBuilder events(state_, timers_, now);
    for (auto due = first_deadline(state_, timers_); due && due->at <= now;
         due = first_deadline(state_, timers_)) {
        if (due->is_flag) {
            events.eliminate(due->seat, EndReason::time);
        } else {
            events.end_grace(due->seat);
        }
    }
    return std::move(events).broadcast();
}

}  // namespace gomoku
