#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "gomoku/protocol/command.hpp"

namespace gomoku {

/// A classic player knows only stones and the free take-back, and takes Black by moving first.
/// A computer is the relay's own; a bot is anyone's program, connected as a person would be.
enum class PlayerKind : std::uint8_t { person, classic, computer, bot };

/// For clients that do not look at the kind.
inline constexpr std::string_view computer_name = "Computer";

constexpr auto spellings(PlayerKind) {
    return spelled("person", "classic", "computer", "bot");
}

enum class Departure : std::uint8_t { left, removed, abandoned };

constexpr auto spellings(Departure) {
    return spelled("left", "removed", "abandoned");
}

enum class EndReason : std::uint8_t {
    five,
    resign,
    time,
    draw,
    abandoned,
    /// These two end a game that a classic client cannot follow any further.
    out_of_step,
    first_stone_undone,
    /// How a client reads a reason from a newer relay. No relay sends it.
    other,
};

constexpr auto spellings(EndReason) {
    return spelled("five", "resign", "time", "draw", "abandoned", "out_of_step",
                   "first_stone_undone", "other");
}

struct Result {
    std::optional<Seat> winner;
    EndReason reason = EndReason::draw;
    std::vector<Point> line;

    friend bool operator==(const Result&, const Result&) = default;
};

/// What changes a room.
namespace event {

struct Joined {
    Seat seat;
    std::string name;
    PlayerKind kind = PlayerKind::person;
    /// A computer's.
    std::optional<int> level;
    bool has_key = false;
};

struct Left {
    Seat seat;
    Departure cause = Departure::left;
    /// The player has asked to be forgotten, so the name goes too.
    bool forgotten = false;
};

struct Disconnected {
    Seat seat;
    Millis grace{0};
    /// The relay's own restart was the cause, so the seat's clock waits out the grace period.
    bool clock_waits = false;
};

struct Reconnected {
    Seat seat;
    /// Set if the player has just given one, and then `was` is the name that it replaces.
    std::string name;
    std::string was;
    /// The seat is a player's from now on.
    bool has_key = false;
};

/// The grace period ran out. The player may still return, until the others claim the game, or a
/// newcomer takes the seat after it.
struct Overdue {
    Seat seat;
};

/// A computer plays on for one of three who did not return.
struct TakenOver {
    Seat seat;
    int level = 0;
};

struct Started {
    std::vector<Seat> order;
    /// The id that it will be archived under.
    std::string game;
};

struct Moved {
    Move move;
    Seat seat;
    Colour colour = Colour::black;
    /// The opening that this stone completes. The fold ignores it.
    std::optional<NamedOpening> named_opening;
};

/// Any decision of an opening.
struct Chosen {
    Seat seat;
    Option option = Option::black;
    /// A declaration or a proposal stands here, and `option` then means nothing.
    std::optional<OpeningDecision> instead;

    static Chosen of(Seat seat, const OpeningDecision& decision) {
        const auto* option = std::get_if<Option>(&decision);
        return option ? Chosen{seat, *option} : Chosen{.seat = seat, .instead = decision};
    }

    OpeningDecision decision() const { return instead.value_or(option); }
};

struct Undone {
    Seat seat;
    bool free = false;
    /// Those that remain.
    std::vector<Move> moves;
};

/// One of three is out, and the others play on.
struct Retired {
    Seat seat;
    EndReason reason = EndReason::resign;
};

struct Offered {
    Seat seat;
    OfferKind kind = OfferKind::draw;
    /// The computers' new level, with which the score begins again.
    std::optional<int> level;
};

struct Accepted {
    Seat seat;
    OfferKind kind = OfferKind::draw;
};

struct Declined {
    Seat seat;
    OfferKind kind = OfferKind::draw;
    /// It was the seat's own offer.
    bool withdrawn = false;
};

/// The game moved on before the offer was answered.
struct Lapsed {
    OfferKind kind = OfferKind::draw;
};

struct ChatSet {
    bool on = true;
};

struct Over {
    Result result;
    /// Empty for a game with no move, which is not archived.
    std::string game;
};

}  // namespace event

/// It gains no alternative, since programs visit it.
using Event =
    std::variant<event::Joined, event::Left, event::Disconnected, event::Reconnected,
                 event::Overdue, event::TakenOver, event::Started, event::Moved, event::Chosen,
                 event::Undone, event::Retired, event::Offered, event::Accepted, event::Declined,
                 event::Lapsed, event::ChatSet, event::Over>;

/// What is wanted of the seat on turn, for clients that hold no rules.
struct Ask {
    std::optional<Colour> stone;
    std::vector<Option> options;
    std::vector<Point> forbidden;
    bool may_pass = false;
    std::optional<OpeningAsk> opening;
    /// When proposals are wanted: the groups of points of which only one may be proposed.
    std::vector<std::vector<Point>> twins;
};

struct Prompt {
    std::optional<Seat> turn;
    std::optional<Ask> ask;
};

struct NumberedEvent {
    Event event;
    int seq = 0;
    /// Each seat's remaining time. Empty unless the event restarts or stops a running clock.
    std::vector<Millis> clocks;
    /// Follows from the event, so the fold ignores it.
    Prompt prompt;
};

}  // namespace gomoku
