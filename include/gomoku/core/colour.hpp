#pragma once

#include <cstdint>

#include "gomoku/core/spelling.hpp"

namespace gomoku {

/// In order of play.
enum class Colour : std::uint8_t { black, white, red };

constexpr auto spellings(Colour) {
    return spelled("black", "white", "red");
}

}  // namespace gomoku
