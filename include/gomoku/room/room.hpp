#pragma once

#include <array>
#include <functional>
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
    std::array<LagCredit, max_seats> lag;
};

struct Newcomer {
    std::string name;
    PlayerKind kind = PlayerKind::person;
    bool has_key = false;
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
    /// By seat: what is left of a grace period that is running. Empty if none is.
    std::vector<std::optional<Millis>> grace_left(Instant now) const;
    std::optional<Instant> next_wake() const;

    /// Without this, games have no ids.
    void name_games_with(std::function<std::string()> new_id) { new_game_id_ = std::move(new_id); }

    /// The newcomer gets `state().free_seat()`, and the first brings the settings' computers
    /// along. Play starts when the seats are full and everyone is there.
    Decision sit(std::string name, PlayerKind kind, Instant now);
    /// The same for a given seat, which must be free or await its player.
    Decision sit_at(Seat seat, Newcomer newcomer, Instant now);
    /// Why this kind of player could not sit, even after `make_room`.
    std::optional<Refusal> objection_to_sitting(PlayerKind kind) const;
    /// Frees a seat if `state().has_open_seat()` only because someone is overdue.
    Broadcast make_room(Instant now);
    Decision handle(const Sender& sender, const RoomAction& action, Instant now);

    /// After a restart nobody is connected, and the downtime is charged to nobody.
    Broadcast reopen(Instant now);
    /// For a room that was stored with its clocks as of `age` ago, and whose time ran on.
    Broadcast reopen_after(Millis age, Instant now);
    Broadcast disconnect(Seat seat, Instant now);
    /// Without a key, the name counts only for a seat that has none, so that nobody can pose as
    /// another player unannounced. It also undoes leaving a game that is over.
    Broadcast reconnect(Seat seat, Instant now, std::string name = {}, bool has_key = false);
    /// Takes the seat from a player who is not there to be asked.
    Broadcast evict(Seat seat, Instant now);
    /// The player leaves, if they have not already, and their name goes.
    Broadcast forget(Seat seat, Instant now);
    /// For whoever decides that in place of the creator.
    Broadcast set_chat(bool on, Instant now);
    /// Ends a running game with no winner.
    Broadcast call_off(EndReason reason, Instant now);
    /// Settles the clocks and grace periods that have run out.
    Broadcast wake(Instant now);
    /// Charges the current turn with time that `now` did not count. Call `wake` next.
    void lengthen_turn(Millis by) { timers_.turn_started -= by; }

    LagCredit& lag(Seat seat) { return timers_.lag[seat.index]; }

private:
    template <class Step>
    Broadcast decide(Instant now, Step step);

    RoomState state_;
    RoomTimers timers_;
    Millis grace_;
    std::function<std::string()> new_game_id_ = [] { return std::string(); };
};

}  // namespace gomoku
