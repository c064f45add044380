#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/protocol/event.hpp"
#include "gomoku/protocol/policy.hpp"

namespace gomoku {

enum class Status : std::uint8_t { waiting, playing, over };

constexpr auto spellings(Status) {
    return spelled("waiting", "playing", "over");
}

enum class Presence : std::uint8_t { connected, disconnected, overdue, left };

constexpr auto spellings(Presence) {
    return spelled("connected", "disconnected", "overdue", "left");
}

struct Player {
    std::string name;
    PlayerKind kind = PlayerKind::person;
    /// A computer's.
    std::optional<int> level;
    Presence presence = Presence::connected;
    bool free_undo = true;
    int wins = 0;
    int draws = 0;
    /// Cut off by the relay's own restart, and still within the grace period.
    bool clock_waits = false;
    /// The seat is a player's, and so is kept for them while no game is running.
    bool has_key = false;

    friend bool operator==(const Player&, const Player&) = default;
};

struct OpenOffer {
    OfferKind kind = OfferKind::draw;
    Seat from;
    /// Includes `from`.
    std::vector<Seat> agreed;

    friend bool operator==(const OpenOffer&, const OpenOffer&) = default;
};

struct ChatLine {
    /// Unset for a spectator.
    std::optional<Seat> seat;
    std::string name;
    std::string text;
    /// As its sender gave it.
    std::string id;
};

/// A whole room as of event `seq`. Lists "by seat" have one entry a seat.
struct Snapshot {
    std::string room;
    int seq = 0;
    Status status = Status::waiting;
    Settings settings;
    Seat creator;
    /// By seat.
    std::vector<std::optional<Player>> players;
    /// By seat; unset until the colours are settled.
    std::vector<std::optional<Colour>> colours;
    std::vector<Seat> order;
    std::vector<Move> moves;
    /// The colour of each move.
    std::vector<Colour> stones;
    std::vector<Option> choices;
    std::vector<Seat> retired;
    /// By seat, as they stand at this moment; empty without a clock.
    std::vector<Millis> clocks;
    std::optional<OpenOffer> offer;
    std::optional<Result> result;
    Prompt prompt;
    /// For whoever enters: where the relay's web page is. See `invitation.hpp`.
    std::string page;
    /// For a client that holds no rules: what it may do now, as `permitted` names it.
    std::vector<std::string> may;
    /// For the same client, once the game is over.
    std::string sgf;
    RoomPolicy policy;
    /// The ids of this game, and of the one before it.
    std::string game;
    std::string last_game;
    /// A newcomer could sit.
    bool open_seat = false;
    /// For whoever enters: the latest lines.
    std::vector<ChatLine> chat;
    /// By seat: what is left of a grace period that is running. Empty if none is.
    std::vector<std::optional<Millis>> grace;
    /// For a client that holds no rules: why each of `prompt`'s forbidden points is.
    std::vector<std::string> fouls;
    /// `choices` again, with the declarations and proposals. A released relay leaves it empty.
    std::vector<PlayedDecision> decisions;
    std::optional<NamedOpening> named_opening;
};

struct Seated {
    std::string room;
    Seat seat;
    std::string token;
    /// A `join` or `create` found that the key had this seat already.
    bool again = false;
};

struct Spectators {
    int count = 0;
};

struct RoomSummary {
    std::string room;
    Status status = Status::waiting;
    Settings settings;
    std::vector<std::string> names;
    int spectators = 0;
    /// One for each name; empty from a relay that does not say.
    std::vector<PlayerKind> kinds;
    /// As in `GameSummary`; empty before the first move.
    std::string board;
};

struct RoomList {
    std::vector<RoomSummary> rooms;
    int page = 0;
    int pages = 1;
};

struct Pong {
    std::optional<int> id;
};

/// What the relay sends. It gains no alternative, since programs visit it.
using Message =
    std::variant<Seated, Snapshot, NumberedEvent, ChatLine, Spectators, RoomList, Pong, Refusal>;

}  // namespace gomoku
