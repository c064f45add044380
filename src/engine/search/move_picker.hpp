#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <optional>
#include <utility>

#include "engine/board/threats.hpp"
#include "engine/eval/evaluator.hpp"
#include "tuning.hpp"

namespace gomoku::engine {

/// Yields the legal moves of `generate_moves`, highest policy logit first. Most nodes cut off after
/// a few moves, so the list is generated only when `first` has failed, and is never sorted.
class MovePicker {
public:
    struct Pick {
        Cell cell = no_cell;
        /// How far its policy logit is below the best move's.
        int policy_gap = 0;
    };

    /// `first` is a legal move, or `no_cell`. `counter` is any cell, and gets the counter-move
    /// bonus.
    MovePicker(Evaluator& evaluator, Cell first, Cell counter = no_cell)
        : evaluator_(evaluator), first_(first), counter_(counter) {}

    std::optional<Pick> next() {
        if (!std::exchange(started_, true) && first_ != no_cell) return Pick{first_};
        if (!std::exchange(generated_, true)) generate();
        if (best_ == taken) return std::nullopt;
        const Pick pick{upcoming(), max_logit_ - (best_ >> index_bits)};
        moves_[best_ & index_mask] = taken;
        find_best();
        return pick;
    }

    /// The move that `next` will yield if it is known by now, and otherwise `no_cell`.
    Cell upcoming() const { return best_ == taken ? no_cell : cells_[best_ & index_mask]; }

private:
    static constexpr int index_bits = std::bit_width(max_points);
    static constexpr int index_mask = (1 << index_bits) - 1;
    static constexpr int taken = std::numeric_limits<int>::min();
    static constexpr std::size_t scan_width = 8;

    /// In blocks of a fixed width, which the compiler vectorises.
    void find_best() {
        std::array<int, scan_width> most;
        most.fill(taken);
        for (std::size_t first = 0; first < count_; first += scan_width) {
            for (std::size_t i = 0; i < scan_width; ++i)
                most[i] = std::max(most[i], moves_[first + i]);
        }
        best_ = std::ranges::max(most);
    }

    void generate() {
        const Position& position = evaluator_.position();
        generate_moves(position).for_each([&](Cell cell) {
            if (!position.is_forbidden(cell, position.to_move())) cells_[count_++] = cell;
        });
        evaluator_.policy_logits(std::span(cells_).first(count_), moves_);
        for (std::size_t i = 0; i < count_; ++i) {
            const int logit = moves_[i] + (cells_[i] == counter_ ? tuning::counter_move_bonus : 0);
            max_logit_ = std::max(max_logit_, logit);
            moves_[i] =
                cells_[i] == first_ ? taken : logit * (index_mask + 1) + static_cast<int>(i);
        }
        std::fill_n(&moves_[count_], scan_width, taken);
        find_best();
    }

    Evaluator& evaluator_;
    Cell first_;
    Cell counter_;
    bool started_ = false;
    bool generated_ = false;
    int max_logit_ = -100'000;
    std::size_t count_ = 0;
    int best_ = taken;
    std::array<Cell, max_points> cells_;
    /// Each packs a logit above its index, so that finding the best is a scan of integers.
    std::array<int, max_points + scan_width> moves_;
};

}  // namespace gomoku::engine
