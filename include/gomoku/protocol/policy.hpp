#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "gomoku/protocol/command.hpp"

namespace gomoku {

/// What a room allows. Whoever prepares a room sets it; a player's own room has the defaults.
struct RoomPolicy {
    /// Seats that `join` never gives out: each is taken with its own token.
    std::vector<Seat> reserved;
    /// Who opens the first game. Unset means the lowest seat.
    std::optional<Seat> opener;
    /// Both the free take-back and requests for one.
    bool take_backs = true;
    bool draws = true;
    bool rematches = true;
    /// Whether the creator may remove players, add computers, start early and switch the chat.
    bool creator_powers = true;
    /// The club that says who may sit and watch, and the tournament that the game counts for. A
    /// tournament that stands alone is its own club.
    std::string club;
    std::string tournament;

    bool is_reserved(Seat seat) const { return std::ranges::count(reserved, seat) > 0; }

    bool allows(OfferKind kind) const {
        switch (kind) {
            case OfferKind::draw: return draws;
            case OfferKind::undo: return take_backs;
            case OfferKind::rematch: break;
        }
        return rematches;
    }

    friend bool operator==(const RoomPolicy&, const RoomPolicy&) = default;
};

/// Why no room can have these settings with this policy, if none can.
std::optional<Refusal> check(const Settings& settings, const RoomPolicy& policy);

/// The lowest version of the protocol whose clients can play in such a room, or watch it.
int version_needed(const Settings& settings, const RoomPolicy& policy = {});

}  // namespace gomoku
