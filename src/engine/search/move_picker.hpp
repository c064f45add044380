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

/// Hands out the legal, sensible moves, likeliest first. Most nodes stop after one or a few,
/// so the list is made only when the first move has failed, and is never sorted.
class MovePicker {
public:
    struct Pick {
        Cell cell = no_cell;
        /// How far its rating is below the best of the list.
        int shortfall = 0;
    };

    /// `first` is a legal move, or `no_cell`. `counter` is any cell, and is rated higher.
    MovePicker(Evaluator& evaluator, Cell first, Cell counter = no_cell)
        : evaluator_(evaluator), first_(first), counter_(counter) {}

    std::optional<Pick> next() {
        if (!std::exchange(began_, true) && first_ != no_cell) return Pick{first_};
        if (!std::exchange(listed_, true)) list();
        if (count_ == 0) return std::nullopt;
        int* best = std::max_element(moves_.data(), moves_.data() + count_);
        const int packed = std::exchange(*best, moves_[--count_]);
        return Pick{packed & (cell_room - 1), top_rating_ - (packed >> cell_bits)};
    }

private:
    static constexpr int cell_bits = std::bit_width(unsigned{cell_count});
    static constexpr int cell_room = 1 << cell_bits;

    void list() {
        const Position& position = evaluator_.position();
        std::array<Cell, most_points> cells;
        std::size_t legal = 0;
        sensible_moves(position).for_each([&](Cell cell) {
            if (!position.is_forbidden(cell, position.to_move())) cells[legal++] = cell;
        });
        evaluator_.rate(std::span(cells).first(legal), moves_);
        for (std::size_t i = 0; i < legal; ++i) {
            const int rating = moves_[i] + (cells[i] == counter_ ? tuning::counter_move_bonus : 0);
            top_rating_ = std::max(top_rating_, rating);
            if (cells[i] != first_) moves_[count_++] = rating * cell_room + cells[i];
        }
    }

    Evaluator& evaluator_;
    Cell first_;
    Cell counter_;
    bool began_ = false;
    bool listed_ = false;
    int top_rating_ = -100'000;
    std::size_t count_ = 0;
    /// The rating above the cell, in one number, so that finding the best is a plain scan.
    std::array<int, most_points> moves_;
};

}  // namespace gomoku::engine
