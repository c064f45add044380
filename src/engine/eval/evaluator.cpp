#include "evaluator.hpp"

#include <utility>

#include "kernels.hpp"

namespace gomoku::engine {
namespace {

constexpr int max_score = 6000;

template <class Set, std::size_t Inputs, std::size_t Outputs>
std::array<int, Outputs> apply(Set set, const Weights::Layer<Inputs, Outputs>& layer,
                               const Weights::Vector<Inputs>& input) {
    std::array<int, Outputs> sums;
    for (std::size_t first = 0; first < Outputs; first += dot_batch) {
        DotRows rows;
        for (std::size_t i = 0; i < dot_batch; ++i) rows[i] = layer.weights[first + i].data();
        dot_products(set, input, rows, &sums[first]);
    }
    for (std::size_t i = 0; i < Outputs; ++i)
        sums[i] = sums[i] / fixed::weight_scale + layer.bias[i];
    return sums;
}

template <std::size_t Size>
Weights::Vector<Size> clipped(const std::array<int, Size>& sums, int least = 0) {
    Weights::Vector<Size> activations;
    for (std::size_t i = 0; i < Size; ++i) {
        activations[i] =
            static_cast<std::int16_t>(std::clamp(sums[i], least, fixed::max_activation));
    }
    return activations;
}

}  // namespace

Evaluator::Evaluator(const Position& position, const Weights& weights)
    : position_(position), weights_(weights), states_(1), slots_(1) {}

int Evaluator::score() {
    return update().score;
}

void Evaluator::policy_logits(std::span<const Cell> cells, std::span<int> logits) {
    const State& state = update();
    cpu_dispatch(position_.instruction_set(), [&](auto set) {
        auto policy =
            clipped(apply(set, weights_.policy_head, state.hidden), -fixed::max_activation);
        if (position_.to_move() == white) {
            std::swap_ranges(policy.begin(), policy.begin() + channels, policy.begin() + channels);
        }
        std::array<int, max_points + dot_batch> dots;
        for (std::size_t first = 0; first < cells.size(); first += dot_batch) {
            DotRows rows;
            for (std::size_t i = 0; i < dot_batch; ++i) {
                const Cell cell = cells[std::min(first + i, cells.size() - 1)];
                rows[i] = slots_[slot_of_[cell]].features.data();
            }
            dot_products(set, policy, rows, &dots[first]);
        }
        const Cell last = position_.last_move(0);
        const Cell before_last = position_.last_move(1);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const int logit = dots[i] / fixed::feature_scale +
                              weights_.distance_bias[0][distance_index(last, cells[i])] +
                              weights_.distance_bias[1][distance_index(before_last, cells[i])];
            logits[i] = logit / (fixed::activation_scale / policy_scale);
        }
    });
}

const Evaluator::State& Evaluator::update() {
    for (; top_ > 0 && !position_.has_ancestor(states_[top_].stones, states_[top_].hash); --top_) {
        for (const auto& [cell, previous_slot] :
             std::span(undo_log_).first(states_[top_].slots).subspan(states_[top_ - 1].slots)) {
            slot_of_[cell] = previous_slot;
        }
    }
    if (states_[top_].hash == position_.hash()) return states_[top_];

    if (states_.size() < top_ + 2) states_.resize(2 * top_ + 8);
    if (const std::size_t needed = states_[top_].slots + max_points; slots_.size() < needed) {
        slots_.resize(needed + max_points / 2);
        undo_log_.resize(slots_.size());
    }
    cpu_dispatch(position_.instruction_set(), [&](auto set) {
        update_accumulators(set, states_[top_], states_[top_ + 1]);
        forward(set, states_[++top_]);
    });
    return states_[top_];
}

template <class Set>
void Evaluator::update_accumulators(Set set, const State& before, State& state) {
    const CellSet candidates = position_.candidates();
    auto accumulators = before.accumulators;
    for (std::size_t ago = 0; ago < position_.stones() - before.stones; ++ago) {
        const Weights::PointFeatures& removed = slots_[slot_of_[position_.last_move(ago)]].features;
        for (const Side side : {black, white}) {
            for (std::size_t i = 0; i < channels; ++i) {
                accumulators[side][i] = static_cast<std::uint16_t>(accumulators[side][i] -
                                                                   removed[side * channels + i]);
            }
        }
    }

    CellSet unchanged = before.candidates;
    unchanged -= position_.touched_since(before.stones);
    CellSet changed = candidates;
    Slot* const slots = slots_.data();
    UndoEntry* const undo_log = undo_log_.data();
    auto next = static_cast<std::uint16_t>(before.slots);
    (changed -= unchanged).for_each([&](Cell cell) {
        const std::uint16_t previous_slot = std::exchange(slot_of_[cell], next);
        undo_log[next] = {static_cast<std::uint16_t>(cell), previous_slot};
        const std::array indices{feature_indices(position_, cell, black),
                                 feature_indices(position_, cell, white)};
#pragma GCC unroll 2
        for (Side side = black; side <= white; ++side) {
            update_features(set, weights_, indices[side],
                            &slots[previous_slot].features[side * channels],
                            &slots[next].features[side * channels], accumulators[side]);
        }
        ++next;
    });
    state.accumulators = accumulators;
    state.candidates = candidates;
    state.hash = position_.hash();
    state.stones = position_.stones();
    state.slots = next;
}

template <class Set>
void Evaluator::forward(Set set, State& state) const {
    const Side us = position_.to_move();
    Weights::PointFeatures input;
    for (std::size_t i = 0; i < channels; ++i) {
        constexpr std::uint16_t limit = fixed::max_activation;
        input[i] = static_cast<std::int16_t>(std::min(state.accumulators[us][i], limit));
        input[channels + i] =
            static_cast<std::int16_t>(std::min(state.accumulators[other(us)][i], limit));
    }
    auto sums = apply(set, weights_.first, input);
    for (const int context : context_indices(position_)) {
        for (std::size_t i = 0; i < neurons; ++i) sums[i] += weights_.context_bias[context][i];
    }
    state.hidden = clipped(sums);
    const Weights::Hidden second = clipped(apply(set, weights_.second, state.hidden));
    int value = 0;
    for (std::size_t i = 0; i < neurons; ++i) value += weights_.value_head[i] * second[i];
    state.score = std::clamp(value / fixed::weight_scale * value_scale / fixed::activation_scale,
                             -max_score, max_score);
}

}  // namespace gomoku::engine
