#pragma once

#include <array>
#include <cstdint>

#include "line_table.hpp"

namespace gomoku::engine {

/// The threat that a stone on an empty point would make over all four lines, weakest first.
enum class Threat : std::uint8_t {
    none,
    /// Renju forbids it.
    foul,
    /// Renju forbids it unless one of its threes is false.
    likely_foul,
    three,
    double_three,
    four,
    /// A four that also builds on another line.
    four_and_more,
    four_three,
    /// Or two fours.
    open_four,
    five,
};

inline constexpr int threat_count = 10;

/// A point's shapes for one side, four bits a direction.
using Shapes = std::uint16_t;

constexpr Shape shape_in(Shapes shapes, int direction) {
    return Shape((shapes >> (4 * direction)) & 15);
}

constexpr Shapes with_shape(Shapes shapes, int direction, Shape shape) {
    const int shift = 4 * direction;
    return static_cast<Shapes>((shapes & ~(15 << shift)) | static_cast<int>(shape) << shift);
}

/// An unordered combination of four shapes, and the threat that they make together.
class Pattern {
public:
    static constexpr int count = 2381;

    Pattern() = default;
    constexpr Pattern(int index, Threat threat)
        : bits_(static_cast<std::uint16_t>(index << 4 | static_cast<int>(threat))) {}

    /// Below `count`. All fouls share the last.
    int index() const { return bits_ >> 4; }
    Threat threat() const { return Threat(bits_ & 15); }

    friend bool operator==(Pattern, Pattern) = default;

private:
    std::uint16_t bits_ = 0;
};

using PatternTable = std::array<Pattern, 1 << 16>;

/// Indexed by `Shapes`. `fouls` is for Black in renju.
const PatternTable& pattern_table(bool fouls);

}  // namespace gomoku::engine
