#pragma once

#include <compare>
#include <cstddef>

namespace gomoku {

inline constexpr std::size_t max_seats = 3;

/// A player's place in a room, counted in order of arrival. It says nothing about colour.
struct Seat {
    std::size_t index = 0;

    friend constexpr auto operator<=>(Seat, Seat) = default;
};

}  // namespace gomoku
