#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gomoku/core/spelling.hpp"

namespace gomoku {

enum class Opening : std::uint8_t { none, swap2 };

constexpr auto spellings(Opening) {
    return spelled("none", "swap2");
}

enum class Option : std::uint8_t { black, white, place_two };

constexpr auto spellings(Option) {
    return spelled("black", "white", "place_two");
}

/// What an opening rule wants next: a choice among `options`, or a stone if there are none.
struct OpeningStep {
    /// 0 is the player who opens the game, 1 the other.
    std::size_t player = 0;
    std::vector<Option> options;
};

/// Nothing once the opening is over and the colours are settled.
std::optional<OpeningStep> opening_step(Opening opening, std::size_t stones,
                                        std::span<const Option> choices);

/// Whether a finished opening left the opener with White.
bool colours_swapped(Opening opening, std::span<const Option> choices);

}  // namespace gomoku
