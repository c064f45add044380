#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "gomoku/core/point.hpp"
#include "gomoku/core/spelling.hpp"

namespace gomoku {

/// Renju's 26 patterns of the first three stones: direct, and then indirect (diagonal).
enum class NamedOpening : std::uint8_t {};

constexpr auto spellings(NamedOpening) {
    return spelled("D1", "D2", "D3", "D4", "D5", "D6", "D7", "D8", "D9", "D10", "D11", "D12", "D13",
                   "I1", "I2", "I3", "I4", "I5", "I6", "I7", "I8", "I9", "I10", "I11", "I12",
                   "I13");
}

inline constexpr std::size_t named_opening_stones = 3;

/// The one that these moves of two players begin with, in any orientation. The first must be on
/// the centre point.
std::optional<NamedOpening> named_opening(std::span<const Move> moves, int size);

}  // namespace gomoku
