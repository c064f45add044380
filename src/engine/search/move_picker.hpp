#pragma once

#include <algorithm>
#include <array>
#include <bit>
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
        if (count_ == 0) return std::nullopt;
        int* best = std::max_element(moves_.data(), moves_.data() + count_);
        const int packed = std::exchange(*best, moves_[--count_]);
        return Pick{packed & (cell_range - 1), max_logit_ - (packed >> cell_bits)};
    }

private:
    static constexpr int cell_bits = std::bit_width(unsigned{cell_count});
    static constexpr int cell_range = 1 << cell_bits;

    void generate() {
        const Position& position = evaluator_.position();
        std::array<Cell, max_points> cells;
        std::size_t legal = 0;
        generate_moves(position).for_each([&](Cell cell) {
            if (!position.is_forbidden(cell, position.to_move())) cells[legal++] = cell;
        });
        evaluator_.policy_logits(std::span(cells).first(legal), moves_);
        for (std::size_t i = 0; i < legal; ++i) {
            const int logit = moves_[i] + (cells[i] == counter_ ? tuning::counter_move_bonus : 0);
            max_logit_ = std::max(max_logit_, logit);
            if (cells[i] != first_) moves_[count_++] = logit * cell_range + cells[i];
        }
    }

    Evaluator& evaluator_;
    Cell first_;
    Cell counter_;
    bool started_ = false;
    bool generated_ = false;
    int max_logit_ = -100'000;
    std::size_t count_ = 0;
    /// Each packs the logit above the cell, so that finding the best is a scan of integers.
    std::array<int, max_points> moves_;
};

}  // namespace gomoku::engine
