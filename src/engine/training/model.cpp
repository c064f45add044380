#include "model.hpp"

#include <algorithm>
#include <cmath>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine::training {
namespace {

/// A position has many empty points, so a pattern's weight must move in smaller steps.
constexpr float per_point = 0.1F;
constexpr float decay = 2e-6F;
constexpr std::array<float, shape_count> first_guess{0,     0,     0,    0.01F, 0.02F, 0.05F, 0.06F,
                                                     0.07F, 0.08F, 0.2F, 0.2F,  0.2F,  0.6F,  1};

std::int16_t rounded(float value, int unit) {
    return static_cast<std::int16_t>(
        std::clamp(std::lround(value * static_cast<float>(unit)), -8000L, 8000L));
}

}  // namespace

Model::Model() : values_(size()), priors_(size()) {
    tie_patterns();
    tie_standoffs();
    for (std::size_t value = attack(0); value < size(); ++value) {
        shares_.push_back({value, add_parameters(1), 1});
    }
    add_up();
}

std::size_t Model::add_parameters(std::size_t count) {
    parameters_.resize(parameters_.size() + count);
    return parameters_.size() - count;
}

void Model::tie_patterns() {
    constexpr std::size_t pairs = std::size_t{shape_count} * shape_count;
    const std::size_t by_pair = add_parameters(4 * pairs);
    std::vector<bool> tied(Pattern::count);
    for (int packed = 0; packed < 1 << 16; ++packed) {
        std::array<int, 4> shapes{packed & 15, packed >> 4 & 15, packed >> 8 & 15, packed >> 12};
        std::ranges::sort(shapes);
        const int pattern = pattern_table(false)[packed].index();
        if (shapes.back() >= shape_count || pattern == 0 || tied[pattern]) continue;
        tied[pattern] = true;

        // Open space is the same for both sides, and must cancel whatever the board's size.
        const bool barren = shapes.back() <= static_cast<int>(Shape::open_one);
        const auto tie_worth = [&](std::size_t worth, std::size_t tempo, float factor) {
            shares_.push_back({ours(pattern), worth, factor});
            shares_.push_back({theirs(pattern), worth, -factor});
            if (barren) return;
            shares_.push_back({ours(pattern), tempo, factor});
            shares_.push_back({theirs(pattern), tempo, factor});
        };
        tie_worth(add_parameters(1), add_parameters(1), per_point);
        for (int i = 0; i < 4; ++i) {
            priors_[ours(pattern)] += first_guess[shapes[i]];
            priors_[theirs(pattern)] -= first_guess[shapes[i]];
            priors_[attack(pattern)] += 10 * first_guess[shapes[i]];
            priors_[defence(pattern)] += 7 * first_guess[shapes[i]];
            for (int j = 0; j < i; ++j) {
                const std::size_t pair = by_pair + 4 * (shapes[i] * shape_count + shapes[j]);
                tie_worth(pair, pair + 1, per_point / 4);
                shares_.push_back({attack(pattern), pair + 2, 0.5F});
                shares_.push_back({defence(pattern), pair + 3, 0.5F});
            }
        }
    }
}

void Model::tie_standoffs() {
    const std::size_t by_ours = add_parameters(Weights::arsenals);
    const std::size_t by_theirs = add_parameters(Weights::arsenals);
    for (int our = 0; our < Weights::arsenals; ++our) {
        for (int their = 0; their < Weights::arsenals; ++their) {
            for (const std::size_t parameter :
                 {by_ours + our, by_theirs + their, add_parameters(1)}) {
                shares_.push_back({standoff(our, their), parameter, 1});
            }
        }
    }
}

void Model::add_up() {
    values_ = priors_;
    for (const Share& share : shares_) {
        values_[share.value] += share.factor * parameters_[share.parameter].value;
    }
}

void Model::descend(const std::vector<float>& gradient, float rate) {
    std::vector<float> slopes(parameters_.size());
    for (const Share& share : shares_)
        slopes[share.parameter] += share.factor * gradient[share.value];
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        Parameter& parameter = parameters_[i];
        const float slope = slopes[i] + decay * parameter.value;
        parameter.momentum += 0.1F * (slope - parameter.momentum);
        parameter.variance += 0.01F * (slope * slope - parameter.variance);
        parameter.value -= rate * parameter.momentum / (std::sqrt(parameter.variance) + 1e-6F);
    }
    add_up();
}

Weights Model::quantised() const {
    const auto score = [&](std::size_t at) { return rounded(values_[at], points_per_logit); };
    const auto rating = [&](std::size_t at) { return rounded(values_[at], rating_per_logit); };
    Weights weights{};
    for (int i = 0; i < Pattern::count; ++i) {
        weights.patterns[i] = {score(ours(i)), score(theirs(i)), rating(attack(i)),
                               rating(defence(i))};
    }
    const auto fill = [](auto& table, auto place, auto convert) {
        for (int row = 0; row < std::ssize(table); ++row) {
            for (int column = 0; column < std::ssize(table[row]); ++column) {
                table[row][column] = convert(place(row, column));
            }
        }
    };
    fill(weights.standoff, standoff, score);
    fill(weights.nearness, nearness, rating);
    fill(weights.retort, retort, rating);
    return weights;
}

}  // namespace gomoku::engine::training
