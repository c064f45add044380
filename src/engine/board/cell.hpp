#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "gomoku/core/board.hpp"

namespace gomoku::engine {

/// 0 is Black and 1 is White.
using Side = int;
inline constexpr Side black = 0;
inline constexpr Side white = 1;

constexpr Side other(Side side) {
    return side ^ 1;
}

/// An index into a grid that is padded with walls, so that scanning a line needs no bounds checks.
using Cell = int;
inline constexpr int stride = 32;
inline constexpr int cell_count = stride * (Board::max_size + 2);
inline constexpr Cell no_cell = 0;
inline constexpr std::size_t max_points = std::size_t{Board::max_size} * Board::max_size;

/// The core's `directions`, as differences between cells.
inline constexpr std::array<int, 4> steps{1, stride, stride + 1, 1 - stride};

constexpr Cell cell_at(Point point) {
    return (point.y + 1) * stride + point.x + 4;
}

constexpr Point point_at(Cell cell) {
    return {cell % stride - 4, cell / stride - 1};
}

/// A bitboard.
class CellSet {
public:
    bool contains(Cell cell) const { return (rows_[row(cell)] & bit(cell)) != 0; }
    void add(Cell cell) { rows_[row(cell)] |= bit(cell); }
    void toggle(Cell cell) { rows_[row(cell)] ^= bit(cell); }

    CellSet& operator|=(const CellSet& more) {
        for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i] |= more.rows_[i];
        return *this;
    }

    CellSet& operator&=(const CellSet& kept) {
        for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i] &= kept.rows_[i];
        return *this;
    }

    CellSet& operator-=(const CellSet& dropped) {
        for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i] &= ~dropped.rows_[i];
        return *this;
    }

    bool empty() const { return *this == CellSet(); }

    /// `no_cell` if it is empty.
    Cell first() const {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            if (rows_[i] != 0) return lowest(i, rows_[i]);
        }
        return no_cell;
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            for (std::uint64_t left = rows_[i]; left != 0; left &= left - 1) visit(lowest(i, left));
        }
    }

    /// These are in reading order.
    std::vector<Cell> to_cells() const {
        std::vector<Cell> cells;
        for_each([&](Cell cell) { cells.push_back(cell); });
        return cells;
    }
    std::vector<Point> to_points() const {
        std::vector<Point> points;
        for_each([&](Cell cell) { points.push_back(point_at(cell)); });
        return points;
    }

    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    static std::size_t row(Cell cell) { return static_cast<std::size_t>(cell) / 64; }
    static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << (cell & 63); }
    static Cell lowest(std::size_t row, std::uint64_t bits) {
        return static_cast<Cell>(row * 64) + std::countr_zero(bits);
    }

    /// Two rows of the grid in each word.
    std::array<std::uint64_t, cell_count / 64> rows_{};
};

}  // namespace gomoku::engine
