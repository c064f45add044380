#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "gomoku/protocol/settings.hpp"

namespace gomoku {

enum class OfferKind : std::uint8_t { draw, undo, rematch };

constexpr auto spellings(OfferKind) {
    return spelled("draw", "undo", "rematch");
}

/// What a client sends. A `ply` is the number of moves that the sender had seen: if the game has
/// moved on, the command is refused as stale.
namespace command {

struct Join {
    std::string name;
    /// Unset asks to be paired with the next player.
    std::optional<std::string> room;
    /// A program will play this seat, and says so.
    bool bot = false;
    /// The player's secret. Empty for none.
    std::string key;
};

struct Create {
    std::string name;
    std::optional<std::string> room;
    Settings settings;
    bool bot = false;
    std::string key;
    /// With a key and no code: the same text gives the same room.
    std::string attempt;
};

struct Watch {
    std::string name;
    std::string room;
    /// A club's room is shown only to its members.
    std::string key;
};

struct Resume {
    std::string room;
    std::string token;
    /// Names a seat that has no name yet.
    std::string new_name;
    std::string key;
    /// Other connections that have the seat keep it too.
    bool share = false;
};

struct List {
    int page = 0;
};

/// Answered after everything that earlier commands caused.
struct Ping {
    std::optional<int> id;
    /// Promises another ping within this time, so that the relay can tell a dead peer by silence.
    std::optional<Millis> again;
};

struct Place {
    Point point;
    std::optional<int> ply;
};

struct Pass {
    std::optional<int> ply;
};

struct Choose {
    Option option = Option::black;
    std::optional<int> ply;
};

/// The free take-back.
struct Undo {
    std::optional<int> ply;
};

struct Resign {};

struct Leave {};

struct Chat {
    std::string text;
    /// Makes it safe to send again.
    std::string id;
};

struct Offer {
    OfferKind kind = OfferKind::draw;
    std::optional<int> ply;
    /// With a rematch against computers alone: their level from now on.
    std::optional<int> level;
};

struct Accept {
    OfferKind kind = OfferKind::draw;
    std::optional<int> ply;
};

/// Also withdraws one's own offer.
struct Decline {
    OfferKind kind = OfferKind::draw;
};

/// Begins with the players who are there.
struct Start {};

/// Takes the last empty seat.
struct AddComputer {
    /// Unset means the room's.
    std::optional<int> level;
};

/// Stops waiting for a player whose grace period has run out.
struct Claim {};

struct Remove {
    Seat seat;
};

struct SetChat {
    bool on = true;
};

}  // namespace command

/// A command for the room that the sender is in, as version 1 has them. See `RoomAction`.
using Action = std::variant<command::Place, command::Pass, command::Choose, command::Undo,
                            command::Resign, command::Leave, command::Chat, command::Offer,
                            command::Accept, command::Decline, command::Start, command::AddComputer,
                            command::Claim, command::Remove, command::SetChat>;

using Command = std::variant<command::Join, command::Create, command::Watch, command::Resume,
                             command::List, command::Ping, Action>;

}  // namespace gomoku
