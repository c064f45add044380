#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "gomoku/room/room_state.hpp"

namespace gomoku {

/// For everyone in the room, in order: numbered events, snapshots and chat.
using Broadcast = std::vector<Message>;

/// A refusal has changed nothing.
using Decision = std::variant<Broadcast, Refusal>;

struct Sender {
    /// Unset for a spectator.
    std::optional<Seat> seat;
    std::string name;
};

/// The monotonic instants that events must not hold.
struct RoomTimers {
    Instant turn_started;
    std::array<std::optional<Instant>, max_seats> seat_expires;
};

/// The referee, as a pure state machine. It owns no timer: call `wake` at `next_wake`, and
/// before anything else once that moment has passed.
class Room {
public:
    /// `grace` is how long a dropped connection keeps its seat.
    Room(std::string code, const Settings& settings, Millis grace, RoomPolicy policy = {});

    /// As the journal left it. Call `reopen` next.
    Room(RoomState state, Millis grace) : state_(std::move(state)), grace_(grace) {}

    const RoomState& state() const { return state_; }
    Snapshot snapshot(Instant now) const;
    /// By seat, as they stand at this moment.
    std::vector<Millis> clocks(Instant now) const;
    std::optional<Instant> next_wake() const;

    /// The newcomer gets `state().free_seat()`, and the first brings the settings' computers
    /// along. Play starts when the seats are full.
    Decision sit(std::string name, PlayerKind kind, Instant now);
    /// The same for the player whom a seat is reserved for.
    Decision sit_reserved(Seat seat, std::string name, PlayerKind kind, Instant now);
    Decision handle(const Sender& sender, const Action& action, Instant now);

    /// After a restart nobody is connected, and the downtime is charged to nobody.
    Broadcast reopen(Instant now);
    Broadcast disconnect(Seat seat, Instant now);
    /// The name counts only for a seat that has none, so that nobody can pose as another player.
    Broadcast reconnect(Seat seat, Instant now, std::string name = {});
    /// Ends a running game with no winner.
    Broadcast call_off(EndReason reason, Instant now);
    /// Settles the clocks and grace periods that have run out.
    Broadcast wake(Instant now);

private:
    Decision sit_at(Seat seat, std::string name, PlayerKind kind, Instant now);

    RoomState state_;
    RoomTimers timers_;
    Millis grace_;
};

}  // namespace gomoku
