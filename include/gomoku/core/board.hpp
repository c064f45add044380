#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "gomoku/core/colour.hpp"
#include "gomoku/core/point.hpp"

namespace gomoku {

/// An unbroken row of one colour, with the points just beyond its ends.
struct Run {
    Point before;
    Point after;
    int length = 0;
};

/// A square grid of stones, with no notion of turns or winning.
class Board {
public:
    static constexpr int min_size = 5;
    static constexpr int max_size = 22;

    /// Throws `std::invalid_argument` for a size outside the limits.
    explicit Board(int size);

    int size() const { return size_; }
    bool full() const { return stones_ == size_ * size_; }

    bool contains(Point point) const {
        return point.x >= 0 && point.y >= 0 && point.x < size_ && point.y < size_;
    }

    /// Nothing for an empty point, and for one off the board.
    std::optional<Colour> at(Point point) const {
        if (!contains(point) || cells_[cell(point)] == vacant) return std::nullopt;
        return static_cast<Colour>(cells_[cell(point)] - 1);
    }

    bool is_free(Point point) const { return contains(point) && !at(point); }

    /// The run that `colour` has through `point`, which counts as that colour whatever it holds.
    Run run_through(Point point, Point direction, Colour colour) const;

    /// The point must be free.
    void place(Point point, Colour colour);
    /// The point must hold a stone.
    void lift(Point point);

    friend bool operator==(const Board&, const Board&) = default;

private:
    static constexpr std::uint8_t vacant = 0;

    static std::size_t cell(Point point) { return point.y * max_size + point.x; }

    int size_;
    int stones_ = 0;
    std::array<std::uint8_t, std::size_t{max_size} * max_size> cells_{};
};

}  // namespace gomoku
