#pragma once

#include <algorithm>
#include <optional>

#include "gomoku/core/clock.hpp"

namespace gomoku::engine {

/// The most that one move should take of a game's clock.
inline Millis share_of_clock(Millis left, Millis increment) {
    constexpr Millis reserve{200};
    const Millis usable = std::max(left - reserve, Millis{0});
    return std::min(usable / 12 + increment * 3 / 4, usable / 2);
}

}  // namespace gomoku::engine
