#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gomoku/core/clock.hpp"
#include "gomoku/core/game.hpp"
#include "gomoku/protocol/refusal.hpp"

namespace gomoku {

/// Who makes the first move of a room's first game.
enum class Opener : std::uint8_t { creator, other, random };

constexpr auto spellings(Opener) {
    return spelled("creator", "other", "random");
}

struct Settings {
    /// Unset means 15 for two seats and 19 for three.
    std::optional<int> size;
    Rule rule = Rule::freestyle;
    Opening opening = Opening::none;
    int seats = 2;
    /// How many of the last seats computers take when the room opens, and how well they play.
    int computers = 0;
    int level = 3;
    std::optional<TimeControl> clock;
    /// Whether the lobby shows the room; `public` on the wire.
    bool listed = false;
    bool chat = true;
    /// Against one computer: the first game begins with these played, and the person to move.
    std::vector<Move> start_from;
    /// For each move, by the calendar, in place of a clock.
    std::optional<int> days;
    /// Unset means the lowest seat.
    std::optional<Opener> opener;
    /// Every game of the room begins from it. The opener has the side that is to move.
    std::optional<StartingPosition> position;

    Rules rules() const { return {size.value_or(seats == 3 ? 19 : 15), rule, opening}; }

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Why no room can have these settings, if none can.
std::optional<Refusal> check(const Settings& settings);

}  // namespace gomoku
