#include "evaluator.hpp"

#include <utility>

#include "kernels.hpp"

namespace gomoku::engine {
namespace {

constexpr int greatest_score = 6000;

template <class Set, std::size_t Inputs, std::size_t Outputs>
std::array<int, Outputs> apply(Set set, const Weights::Layer<Inputs, Outputs>& layer,
                               const Weights::Vector<Inputs>& input) {
    std::array<int, Outputs> sums;
    for (std::size_t first = 0; first < Outputs; first += dots_at_once) {
        DotRows rows;
        for (std::size_t i = 0; i < dots_at_once; ++i) rows[i] = layer.weights[first + i].data();
        take_dots(set, input, rows, &sums[first]);
    }
    for (std::size_t i = 0; i < Outputs; ++i)
        sums[i] = sums[i] / fixed::weight_unit + layer.bias[i];
    return sums;
}

template <std::size_t Size>
Weights::Vector<Size> clipped(const std::array<int, Size>& sums, int least = 0) {
    Weights::Vector<Size> signals;
    for (std::size_t i = 0; i < Size; ++i) {
        signals[i] = static_cast<std::int16_t>(std::clamp(sums[i], least, fixed::greatest_signal));
    }
    return signals;
}

}  // namespace

Evaluator::Evaluator(const Position& position, const Weights& weights)
    : position_(position), weights_(weights), stages_(1), slots_(1) {}

int Evaluator::score() {
    return catch_up().score;
}

void Evaluator::rate(std::span<const Cell> cells, std::span<int> ratings) {
    const Stage& stage = catch_up();
    run_with(position_.instructions(), [&](auto set) {
        auto taste = clipped(apply(set, weights_.taste, stage.thought), -fixed::greatest_signal);
        if (position_.to_move() == white) {
            std::swap_ranges(taste.begin(), taste.begin() + channels, taste.begin() + channels);
        }
        std::array<int, most_points + dots_at_once> dots;
        for (std::size_t first = 0; first < cells.size(); first += dots_at_once) {
            DotRows rows;
            for (std::size_t i = 0; i < dots_at_once; ++i) {
                const Cell cell = cells[std::min(first + i, cells.size() - 1)];
                rows[i] = slots_[slot_of_[cell]].views.data();
            }
            take_dots(set, taste, rows, &dots[first]);
        }
        const Cell last = position_.last_move(0);
        const Cell before_last = position_.last_move(1);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const int signal = dots[i] / fixed::feature_unit +
                               weights_.nearness[0][distance_index(last, cells[i])] +
                               weights_.nearness[1][distance_index(before_last, cells[i])];
            ratings[i] = signal / (fixed::signal_unit / rating_per_logit);
        }
    });
}

const Evaluator::Stage& Evaluator::catch_up() {
    for (; top_ > 0 && !position_.came_by(stages_[top_].stones, stages_[top_].hash); --top_) {
        for (const auto& [cell, earlier] :
             std::span(tenancies_).first(stages_[top_].slots).subspan(stages_[top_ - 1].slots)) {
            slot_of_[cell] = earlier;
        }
    }
    if (stages_[top_].hash == position_.hash()) return stages_[top_];

    if (stages_.size() < top_ + 2) stages_.resize(2 * top_ + 8);
    if (const std::size_t needed = stages_[top_].slots + most_points; slots_.size() < needed) {
        slots_.resize(needed + most_points / 2);
        tenancies_.resize(slots_.size());
    }
    run_with(position_.instructions(), [&](auto set) {
        renew_views(set, stages_[top_], stages_[top_ + 1]);
        think(set, stages_[++top_]);
    });
    return stages_[top_];
}

template <class Set>
void Evaluator::renew_views(Set set, const Stage& before, Stage& stage) {
    const CellSet candidates = position_.candidates();
    auto totals = before.totals;
    for (std::size_t ago = 0; ago < position_.stones() - before.stones; ++ago) {
        const Weights::Views& gone = slots_[slot_of_[position_.last_move(ago)]].views;
        for (const Side side : {black, white}) {
            for (std::size_t i = 0; i < channels; ++i) {
                totals[side][i] =
                    static_cast<std::uint16_t>(totals[side][i] - gone[side * channels + i]);
            }
        }
    }

    CellSet unchanged = before.candidates;
    unchanged -= position_.touched_since(before.stones);
    CellSet changed = candidates;
    Slot* const slots = slots_.data();
    Tenancy* const tenancies = tenancies_.data();
    auto next = static_cast<std::uint16_t>(before.slots);
    (changed -= unchanged).for_each([&](Cell cell) {
        const std::uint16_t earlier = std::exchange(slot_of_[cell], next);
        tenancies[next] = {static_cast<std::uint16_t>(cell), earlier};
        const std::array glances{glance_at(position_, cell, black),
                                 glance_at(position_, cell, white)};
#pragma GCC unroll 2
        for (Side side = black; side <= white; ++side) {
            renew_view(set, weights_, glances[side], &slots[earlier].views[side * channels],
                       &slots[next].views[side * channels], totals[side]);
        }
        ++next;
    });
    stage.totals = totals;
    stage.candidates = candidates;
    stage.hash = position_.hash();
    stage.stones = position_.stones();
    stage.slots = next;
}

template <class Set>
void Evaluator::think(Set set, Stage& stage) const {
    const Side us = position_.to_move();
    Weights::Views input;
    for (std::size_t i = 0; i < channels; ++i) {
        constexpr std::uint16_t most = fixed::greatest_signal;
        input[i] = static_cast<std::int16_t>(std::min(stage.totals[us][i], most));
        input[channels + i] = static_cast<std::int16_t>(std::min(stage.totals[other(us)][i], most));
    }
    auto sums = apply(set, weights_.first, input);
    for (const int context : contexts_of(position_)) {
        for (std::size_t i = 0; i < neurons; ++i) sums[i] += weights_.contexts[context][i];
    }
    stage.thought = clipped(sums);
    const Weights::Thought second = clipped(apply(set, weights_.second, stage.thought));
    int verdict = 0;
    for (std::size_t i = 0; i < neurons; ++i) verdict += weights_.verdict[i] * second[i];
    stage.score = std::clamp(verdict / fixed::weight_unit * score_per_verdict / fixed::signal_unit,
                             -greatest_score, greatest_score);
}

}  // namespace gomoku::engine
