#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "evaluation.hpp"
#include "threats.hpp"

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

    /// `first` is a legal move, or `no_cell`.
    MovePicker(const Position& position, Cell first) : position_(position), first_(first) {}

    std::optional<Pick> next() {
        if (!std::exchange(began_, true) && first_ != no_cell) return Pick{first_};
        if (!std::exchange(listed_, true)) list();
        if (count_ == 0) return std::nullopt;
        int* best = std::max_element(moves_.data(), moves_.data() + count_);
        const int packed = std::exchange(*best, moves_[--count_]);
        return Pick{packed & 1023, top_rating_ - (packed >> 10)};
    }

private:
    void list() {
        sensible_moves(position_).for_each([&](Cell cell) {
            if (position_.is_forbidden(cell, position_.to_move())) return;
            const int rating = rate_move(position_, cell);
            top_rating_ = std::max(top_rating_, rating);
            if (cell != first_) moves_[count_++] = rating * 1024 + cell;
        });
    }

    const Position& position_;
    Cell first_;
    bool began_ = false;
    bool listed_ = false;
    int top_rating_ = -100'000;
    std::size_t count_ = 0;
    /// The rating above the cell, in one number, so that finding the best is a plain scan.
    std::array<int, std::size_t{Board::max_size} * Board::max_size> moves_;
};

}  // namespace gomoku::engine
