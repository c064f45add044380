#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "gomoku/core/game.hpp"
#include "gomoku/protocol/message.hpp"
#include "gomoku/protocol/room_action.hpp"

namespace gomoku {

/// Everything about a room that its events determine. The relay and the clients hold the same.
struct RoomState {
    /// The settings must have passed `check`.
    RoomState(std::string room_code, const Settings& chosen, RoomPolicy allowed = {});

    std::string code;
    Settings settings;
    RoomPolicy policy;
    int seq = 0;
    /// Passes to another player when the creator leaves.
    Seat creator;
    /// By seat. Someone who leaves a game stays here, marked, until the next one.
    std::vector<std::optional<Player>> players;
    std::optional<Game> game;
    /// By seat, as of the last event that carried them.
    std::vector<Millis> clocks;
    std::optional<OpenOffer> offer;
    std::optional<Result> result;
    /// Empty for a game that ended with no move.
    std::string game_id;
    std::string last_game_id;

    Status status() const;
    int ply() const;
    /// Nothing unless a game is being played.
    std::optional<Turn> turn() const;
    Prompt prompt() const;

    /// Null for an empty seat.
    const Player* player(Seat seat) const;
    /// The seats whose players have not left.
    std::vector<Seat> seats_held() const;
    /// Those of them that are not the relay's computers.
    std::vector<Seat> non_computer_seats() const;
    /// The seats that are still in the game, in order of play.
    std::vector<Seat> seats_playing() const;
    /// Those who must all agree to an offer of this kind.
    std::vector<Seat> voters(OfferKind kind) const;
    /// Those still in the game whose grace period has run out.
    std::vector<Seat> seats_overdue() const;
    /// Where a newcomer would sit.
    std::optional<Seat> free_seat() const;
    /// That of someone who has been away for too long to keep a newcomer out.
    std::optional<Seat> yielding_seat() const;
    bool has_open_seat() const { return free_seat() || yielding_seat(); }
    /// Whether the seat is reserved, and its player may sit down now.
    bool awaits(Seat seat) const;
    bool is_full() const { return seats_held().size() == players.size(); }

    /// Someone whom a game cannot start without, because they are not connected.
    std::optional<Seat> absent_player() const;
    /// The next game would take the last one off the creator's screen, so they must `start` it.
    bool awaits_start() const;

    /// Whether these players have finished a game yet.
    bool has_score() const;
    bool has_classic_player() const;
    /// Whether everyone else in the last or running game is one of the relay's computers.
    bool faces_computers_only(Seat seat) const;
    bool chat_open() const { return settings.chat && !has_classic_player(); }

    /// Whose clock is running, if any is.
    std::optional<Seat> running_clock() const;
    /// The clocks once the seat on turn has thought for `spent`.
    std::vector<Millis> clocks_after(Millis spent) const;

    /// The released name of `non_computer_seats`.
    std::vector<Seat> seats_of_visitors() const { return non_computer_seats(); }

    friend bool operator==(const RoomState&, const RoomState&) = default;
};

/// An event or snapshot that no referee could have made.
class InconsistentRoom : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The one fold: applying a room's events in order rebuilds it. Throws `InconsistentRoom`.
void apply(RoomState& state, const NumberedEvent& numbered);

/// For lists: a character a point, row by row, of `.`, `b`, `w` and `r`.
std::string board_string(const Board& board);
std::string board_string(const RoomState& state);

Snapshot snapshot_of(const RoomState& state);
/// Throws `InconsistentRoom`.
RoomState restore(const Snapshot& snapshot);

}  // namespace gomoku
