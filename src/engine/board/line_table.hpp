#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "gomoku/engine/setup.hpp"

#include "cell.hpp"

namespace gomoku::engine {

/// What a stone on an empty point would make along one line, weakest first. Each shape is one
/// stone short of the next of its kind; a wider one has more ways to get there.
enum class Shape : std::uint8_t {
    dead,
    /// Renju's overline, or two fours in the one line.
    foul,
    closed_one,
    open_one,
    closed_two,
    open_two,
    wide_two,
    widest_two,
    closed_three,
    open_three,
    wide_three,
    four,
    /// No one stone can stop it.
    open_four,
    five,
};

inline constexpr int shape_count = 14;

/// One side's shape along a line in the low four bits, and the other's in the high.
using ShapePair = std::uint8_t;
inline constexpr int shape_pair_count = 16 * shape_count;

/// A lookup table of both sides' shapes for every arrangement of a point's neighbours along a line.
/// Keys are base-3 numbers, so that placing a stone only adds a constant to a key.
class LineTable {
public:
    using Key = std::uint32_t;
    static constexpr int max_reach = 5;

    /// A window, the network's input for a line, is the four points on each side of a point, from
    /// one player's perspective. It does not depend on the rule, and mirror images share an index.
    /// A half window with n points before a wall is `half_base(n)` plus n digits in base 3, the
    /// nearest lowest: 1 for the player's own stone and 2 for the opponent's.
    static constexpr int window_reach = 4;
    static constexpr int half_window_count = 121;
    static constexpr int window_count = half_window_count * (half_window_count + 1) / 2;

    static constexpr int half_base(int points) {
        return points == 0 ? 0 : 3 * half_base(points - 1) + 1;
    }
    /// The n of a half window, or of half a key.
    static constexpr int half_length(int half) {
        int points = 0;
        while (half >= half_base(points + 1)) ++points;
        return points;
    }
    /// A window and its like with the colours swapped get an even index and the next.
    static int window_index(int half, int other_half);

    /// Built at its first use.
    static const LineTable& of(Variant variant);

    /// How far a stone affects shapes: 4, or 5 under rules where overlines or closed ends matter.
    int reach() const { return reach_; }

    /// The key of a line with only empty points, `before` and `after` each at most `reach`.
    Key empty_key(int before, int after) const { return start_[before] * halves_ + start_[after]; }
    /// What to add to a key for a stone `offset` steps after the point.
    Key stone(Side side, int offset) const { return digits_[offset + max_reach] << side; }

    ShapePair shape_pair(Key key, Side side) const {
        return std::rotl(entries_[key].shapes, 4 * side);
    }
    Shape shape(Key key, Side side) const { return Shape(shape_pair(key, side) & 15); }
    /// Black's in bits 0 to 3, and White's in bits 16 to 19.
    std::uint32_t both_shapes(Key key) const { return (entries_[key].shapes * 0x1001U) & 0xF000F; }
    int window(Key key, Side side) const { return entries_[key].windows[side]; }

    /// Bit `offset + max_reach` is set for each empty neighbour.
    unsigned vacancies(Key key) const { return entries_[key].vacancies; }

private:
    /// Making a move and evaluating it read the same cache line.
    struct Entry {
        /// Black's first.
        ShapePair shapes = 0;
        std::uint16_t vacancies = 0;
        std::array<std::uint16_t, 2> windows{};
    };

    explicit LineTable(Variant variant);

    struct Half;
    Half decode(Key half) const;
    Shape classify(Key key, const Half& before, const Half& after, Side side) const;
    Shape classify_four(Key key, int run, Side side) const;

    Variant variant_;
    int reach_;
    /// Half a line with n points before a wall is `start_[n]` plus n digits in base 3.
    std::array<Key, max_reach + 2> start_{};
    Key halves_ = 0;
    std::array<Key, 2 * max_reach + 1> digits_{};
    std::vector<Entry> entries_;
};

}  // namespace gomoku::engine
