#include "model.hpp"

#include <cmath>
#include <cstring>

#include "engine/board/cpu_dispatch.hpp"
#include "ties.hpp"

namespace gomoku::engine::training {
namespace {

using Row = RealNetwork::Embedding;

constexpr std::size_t first_of_head = RealNetwork::embedding_count;
constexpr std::size_t first_shared = sizeof(RealNetwork) / sizeof(Row);
static_assert(sizeof(RealNetwork) % sizeof(Row) == 0);

/// How a kind of parameter moves: its share of the rate, and how fast it fades when unused.
struct Pace {
    float rate;
    float decay;
};

/// A view adds up some thirty parts, so each must move in smaller steps than a layer's weight.
constexpr Pace own_pace{0.3F, 0.6F};
constexpr Pace shared_pace{0.3F, 0.04F};
constexpr Pace head_pace{1, 0.02F};

constexpr float greatest_parameter = float{fixed::max_weight} / fixed::weight_scale;

/// Adding a large number pushes the unwanted bits out.
float rounded(float value, int unit) {
    const float large = 0x1.8p23F / static_cast<float>(unit);
    return value + large - large;
}

void adam(Row& __restrict values, Row& __restrict momenta, Row& __restrict variances,
          const Row& slopes, float rate, float decay) {
    // It keeps the means of an unused parameter from becoming denormal, which is slow.
    constexpr float trace = 1e-15F;
    // Far above Adam's usual epsilon, so that a row seen once or twice does not leap.
    constexpr float damping = 0.05F;
#pragma GCC unroll 1
    for (std::size_t i = 0; i < channels; ++i) {
        const float slope = slopes[i] + trace;
        momenta[i] += 0.1F * (slope - momenta[i]);
        variances[i] += 0.01F * (slope * slope - variances[i]);
        const float step = momenta[i] / (std::sqrt(variances[i]) + damping) + decay * values[i];
        values[i] =
            std::min(std::max(values[i] - rate * step, -greatest_parameter), greatest_parameter);
    }
}

template <class From, class To>
void quantise(const From& from, To& to, int unit) {
    std::ranges::transform(
        numbers_of<const float>(from), numbers_of<std::int16_t>(to).begin(), [&](float value) {
            return static_cast<std::int16_t>(rounded(value, unit) * static_cast<float>(unit));
        });
}

}  // namespace

Model::Model(Random random) : slopes_(first_shared + ties().shared_count) {
    state_.resize(3 * slopes_.size());
    const auto scatter = [&](auto& part, float spread, float middle = 0) {
        for (float& number : numbers_of<float>(part)) {
            number = middle + spread * static_cast<float>(2 * random.fraction() - 1);
        }
    };
    scatter(network_->first.weights, 0.15F);
    scatter(network_->second.weights, 0.3F);
    scatter(network_->policy_head.weights, 0.05F);
    scatter(network_->value_head, 0.1F);
    std::memcpy(state_.data(), network_.get(), sizeof(RealNetwork));
    for (std::size_t i = first_shared; i < slopes_.size(); ++i) scatter(state_[i], 0.02F, 0.002F);
    assemble();
}

void Model::restore(State state) {
    state_ = std::move(state);
    assemble();
}

void Model::assemble() {
    std::memcpy(network_.get(), state_.data(), sizeof(RealNetwork));
    cpu_dispatch(best_instruction_set(), [&](auto) {
        for (const auto& [row, shared] : ties().all) {
            add_to(network_->embeddings[row], state_[first_shared + shared]);
        }
        for (float& number : numbers_of<float>(network_->embeddings)) {
            number = rounded(number, fixed::feature_scale);
        }
    });
}

void Model::descend(const RealNetwork& gradient, float rate) {
    const std::size_t size = slopes_.size();
    std::memcpy(slopes_.data(), &gradient, sizeof gradient);
    std::fill(slopes_.begin() + first_shared, slopes_.end(), Row{});
    cpu_dispatch(best_instruction_set(), [&](auto) {
        for (const auto& [row, shared] : ties().all) {
            add_to(slopes_[first_shared + shared], gradient.embeddings[row]);
        }
        for (std::size_t i = 0; i < size; ++i) {
            const Pace& pace = i < first_of_head  ? own_pace
                               : i < first_shared ? head_pace
                                                  : shared_pace;
            adam(state_[i], state_[size + i], state_[2 * size + i], slopes_[i], rate * pace.rate,
                 pace.decay);
        }
    });
    assemble();
}

std::unique_ptr<Weights> Model::quantised() const {
    auto weights = std::make_unique<Weights>();
    const auto layer = [](const auto& from, auto& to) {
        quantise(from.weights, to.weights, fixed::weight_scale);
        quantise(from.bias, to.bias, fixed::activation_scale);
    };
    quantise(network_->embeddings, weights->embeddings, fixed::feature_scale);
    quantise(network_->context_bias, weights->context_bias, fixed::activation_scale);
    layer(network_->first, weights->first);
    layer(network_->second, weights->second);
    layer(network_->policy_head, weights->policy_head);
    quantise(network_->value_head, weights->value_head, fixed::weight_scale);
    quantise(network_->distance_bias, weights->distance_bias, fixed::activation_scale);
    return weights;
}

}  // namespace gomoku::engine::training
