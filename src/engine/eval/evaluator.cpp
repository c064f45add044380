#include "evaluator.hpp"

#include <bit>
#include <cstring>
#include <utility>

#include "kernels.hpp"

namespace gomoku::engine {
namespace {

constexpr int max_score = 6000;

/// Rounds to the nearest.
template <unsigned Divisor>
int rescaled(int number) {
    static_assert(std::has_single_bit(Divisor));
    return (number + int{Divisor / 2}) >> std::countr_zero(Divisor);
}

template <class Set, std::size_t Inputs, std::size_t Outputs>
std::array<int, Outputs> apply(Set set, const Weights::Layer<Inputs, Outputs>& layer,
                               const Weights::Vector<Inputs>& input) {
    std::array<int, Outputs> sums;
    for (std::size_t first = 0; first < Outputs; first += dot_batch)
        dot_products(set, input, &layer.weights[first], &sums[first]);
    for (std::size_t i = 0; i < Outputs; ++i)
        sums[i] = rescaled<fixed::weight_scale>(sums[i]) + layer.bias[i];
    return sums;
}

Weights::Hidden clipped(const std::array<int, neurons>& sums) {
    Weights::Hidden activations;
    for (std::size_t i = 0; i < neurons; ++i)
        activations[i] = static_cast<std::int16_t>(std::clamp(sums[i], 0, fixed::max_activation));
    return activations;
}

/// A head's output, in points of score.
int points_of(const Weights::Hidden& head, const Weights::Hidden& activations) {
    int sum = 0;
    for (std::size_t i = 0; i < neurons; ++i) sum += head[i] * activations[i];
    return sum / fixed::weight_scale * value_scale / fixed::activation_scale;
}

/// A SIMD vector. It is explicit because g++ auto-vectorises too little.
struct [[gnu::may_alias, gnu::packed]] RegionLanes {
    using Lanes = std::int16_t __attribute__((vector_size(sizeof(TileAccumulator))));
    Lanes lanes;

    static const RegionLanes& at(const std::int16_t* numbers) {
        return *reinterpret_cast<const RegionLanes*>(numbers);
    }
};

}  // namespace

Evaluator::Evaluator(const Position& position, const Weights& weights)
    : position_(position), weights_(weights), states_(1), slots_(1) {}

void Evaluator::policy_logits(std::span<const Cell> cells, std::span<int> logits) {
    const State& state = update();
    cpu_dispatch(position_.instruction_set(), [&](auto set) {
        const Side us = position_.to_move();
        const auto outputs = apply(set, weights_.policy_head, state.hidden);
        Weights::PointFeatures policy;
        for (std::size_t i = 0; i < policy.size(); ++i) {
            policy[i] = static_cast<std::int8_t>(std::clamp(
                rescaled<fixed::activation_scale / fixed::policy_weight_scale>(outputs[i]),
                -fixed::max_policy_weight, fixed::max_policy_weight));
        }
        if (us == white)
            std::swap_ranges(policy.begin(), policy.begin() + channels, policy.begin() + channels);
        lay_out_line_features(state.candidates);

        constexpr int sum_scale = fixed::feature_scale * fixed::policy_weight_scale;
        const Cell last = position_.last_move(0);
        const Cell before_last = position_.last_move(1);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const Cell cell = cells[i];
            const auto kernel = [&](int direction) {
                return &weights_.line_kernels[position_.shape_pair(cell, us, direction)];
            };
            const int sum = policy_sum(set, policy,
                                       {slots_[slot_of_[cell]].features,
                                        &line_features_[cell],
                                        {kernel(0), kernel(1), kernel(2), kernel(3)}});
            const int bias = weights_.distance_bias[0][distance_index(last, cell)] +
                             weights_.distance_bias[1][distance_index(before_last, cell)];
            logits[i] = rescaled<sum_scale / policy_scale>(
                sum + sum_scale / fixed::activation_scale * bias);
        }
    });
}

inline void Evaluator::lay_out_line_features(const CellSet& candidates) {
    (laid_out_ -= candidates).for_each([&](Cell cell) { line_features_[cell] = {}; });
    laid_out_ = candidates;
    const Side us = position_.to_move();
    const std::size_t ours = (us + 1) * channels - line_channels;
    const std::size_t theirs = (other(us) + 1) * channels - line_channels;
    const Slot* const slots = slots_.data();
    candidates.for_each([&](Cell cell) {
        const Weights::PointFeatures& features = slots[slot_of_[cell]].features;
        std::memcpy(line_features_[cell].data(), &features[ours], line_channels);
        std::memcpy(&line_features_[cell][line_channels], &features[theirs], line_channels);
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

    if (states_.size() < top_ + 2) states_.resize(top_ + 8);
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
    for (int row = 0; row < tiling_.rows; ++row) {
        const int first = row * Tiling::stride;
        std::copy_n(&before.tiles[first], tiling_.columns, &state.tiles[first]);
    }
    auto board = before.board;
    Slot* const slots = slots_.data();
    const auto replace = [&](Cell cell, Side side, const Slot& old, const Slot& now) {
        replace_features(set, &old.features[side * channels], &now.features[side * channels],
                         board[side], state.tiles[Tiling::tile_of(cell)][side]);
    };
    for (std::size_t ago = 0; ago < position_.stones() - before.stones; ++ago) {
        const Cell cell = position_.last_move(ago);
        replace(cell, black, slots[slot_of_[cell]], slots[0]);
        replace(cell, white, slots[slot_of_[cell]], slots[0]);
    }

    CellSet unchanged = before.candidates;
    unchanged -= position_.touched_since(before.stones);
    CellSet changed = candidates;
    const std::array rules{rule_kind(position_.variant(), black),
                           rule_kind(position_.variant(), white)};
    UndoEntry* const undo_log = undo_log_.data();
    auto next = static_cast<std::uint16_t>(before.slots);
    (changed -= unchanged).for_each([&](Cell cell) {
        const std::uint16_t previous_slot = std::exchange(slot_of_[cell], next);
        undo_log[next] = {static_cast<std::uint16_t>(cell), previous_slot};
        const std::array indices{feature_indices(position_, cell, black, rules[black]),
                                 feature_indices(position_, cell, white, rules[white])};
#pragma GCC unroll 2
        for (Side side = black; side <= white; ++side) {
            embed(set, weights_, indices[side], &slots[next].features[side * channels]);
            replace(cell, side, slots[previous_slot], slots[next]);
        }
        ++next;
    });
    state.board = board;
    state.candidates = candidates;
    state.hash = position_.hash();
    state.stones = position_.stones();
    state.slots = next;
}

inline Weights::Input Evaluator::pooled(const State& state) const {
    Weights::Input input;
    for (std::size_t perspective = 0; perspective < 2; ++perspective) {
        const Side side = position_.to_move() ^ static_cast<Side>(perspective);
        std::ranges::copy(state.board[side], &input[perspective * channels]);

        const RegionLanes::Lanes thresholds =
            RegionLanes::at(&weights_.region_thresholds[perspective * region_channels]).lanes;
        RegionLanes::Lanes sums{};
        tiling_.for_each_region([&](auto... tile) {
            auto excess =
                (RegionLanes::at(state.tiles[tile][side].data()).lanes + ...) - thresholds;
            excess = excess > 0 ? excess : 0;
            // Halved, since a point is in up to four regions.
            sums += (excess < fixed::max_region ? excess : fixed::max_region) >> 1;
        });
        std::memcpy(&input[2 * channels + perspective * region_channels], &sums, sizeof sums);
    }
    for (std::int16_t& sum : input) sum = std::min<std::int16_t>(sum, fixed::max_activation);
    return input;
}

template <class Set>
void Evaluator::forward(Set set, State& state) const {
    auto sums = apply(set, weights_.first, pooled(state));
    for (const int context : context_indices(position_)) {
        for (std::size_t i = 0; i < neurons; ++i) sums[i] += weights_.context_bias[context][i];
    }
    state.hidden = clipped(sums);
    const Weights::Hidden second = clipped(apply(set, weights_.second, state.hidden));
    const auto bound = [&](const std::array<Weights::Hidden, 2>& head) {
        return points_of(head[0], state.hidden) + points_of(head[1], second);
    };
    state.evaluation = {std::clamp(points_of(weights_.value_head, second), -max_score, max_score),
                        {bound(weights_.error_heads[0]), bound(weights_.error_heads[1])}};
}

}  // namespace gomoku::engine
