#pragma once

// The network's input features, shared by play and training.

#include <array>
#include <cstdint>

#include "engine/board/position.hpp"
#include "weights.hpp"

namespace gomoku::engine {

/// Below `Network::rule_kinds`. Only renju treats the colours differently.
inline int rule_kind(Variant variant, Side side) {
    switch (variant) {
        case Variant::freestyle: return 0;
        case Variant::standard: return 1;
        case Variant::renju: return 2 + side;
        case Variant::caro:
        case Variant::loose_caro: break;
    }
    return 4;
}

/// The embeddings that add up to one side's features at a point.
using FeatureIndices = std::array<int, 7>;

/// `rule` is the side's `rule_kind`.
inline FeatureIndices feature_indices(const Position& position, Cell cell, Side side, int rule) {
    return {Weights::first_rule + rule,
            position.window(cell, side, 0),
            position.window(cell, side, 1),
            Weights::first_diagonal_window + position.window(cell, side, 2),
            Weights::first_diagonal_window + position.window(cell, side, 3),
            Weights::first_pattern + 2 * position.pattern(cell, side).index(),
            Weights::first_pattern + 2 * position.pattern(cell, other(side)).index() + 1};
}

/// Indices into `Network::context_bias`.
inline std::array<int, 3> context_indices(const Position& position) {
    const Side us = position.to_move();
    return {position.counts(us).flags(),
            ThreatCounts::flag_sets + position.counts(other(us)).flags(),
            2 * ThreatCounts::flag_sets + rule_kind(position.variant(), us)};
}

/// An index into `Network::distance_bias`, by the distance on each axis. All beyond 4 share one.
inline int distance_index(Cell from, Cell to) {
    constexpr int far = 25;
    static constexpr auto by_difference = [] {
        std::array<std::uint8_t, std::size_t{2} * cell_count> indices{};
        indices.fill(far);
        for (int down = -4; down <= 4; ++down) {
            for (int across = -4; across <= 4; ++across) {
                indices[cell_count + down * stride + across] = static_cast<std::uint8_t>(
                    std::max(across, -across) * 5 + std::max(down, -down));
            }
        }
        return indices;
    }();
    return from == no_cell ? far : by_difference[cell_count + to - from];
}

/// The board, cut into tiles of 3×3 points. A region is any square of four tiles.
struct Tiling {
    static constexpr int side = 3;
    /// The difference between the index of a tile and that of the one below.
    static constexpr int stride = (Board::max_size + side - 1) / side;
    static constexpr std::size_t max_tiles = std::size_t{stride} * stride;

    explicit Tiling(const Position& position)
        : columns((position.width() + side - 1) / side),
          rows((position.height() + side - 1) / side) {}

    static int tile_of(Cell cell) {
        static constexpr auto tiles = [] {
            std::array<std::uint8_t, cell_count> all{};
            for (int y = 0; y < Board::max_size; ++y) {
                for (int x = 0; x < Board::max_size; ++x)
                    all[cell_at({x, y})] = static_cast<std::uint8_t>(y / side * stride + x / side);
            }
            return all;
        }();
        return tiles[cell];
    }

    /// Calls `visit` with the four tiles of each region.
    template <class Visit>
    void for_each_region(Visit visit) const {
        for (int row = 0; row + 1 < rows; ++row) {
            for (int tile = row * stride; tile + 1 < row * stride + columns; ++tile)
                visit(tile, tile + 1, tile + stride, tile + stride + 1);
        }
    }

    int columns;
    int rows;
};

/// Something for each cell, with a margin, so that `line_reach` steps from a point stay within it.
template <class T>
class PaddedGrid {
public:
    T& operator[](Cell cell) { return items_[margin + cell]; }
    const T& operator[](Cell cell) const { return items_[margin + cell]; }

private:
    static constexpr int margin = line_reach * stride;

    alignas(64) std::array<T, cell_count + 2 * margin> items_{};
};

}  // namespace gomoku::engine
