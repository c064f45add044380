#include "model.hpp"

#include <cmath>
#include <cstring>

#include "engine/board/cpu_dispatch.hpp"
#include "shared_weights.hpp"

namespace gomoku::engine::training {
namespace {

using Row = FloatNetwork::Embedding;

constexpr std::size_t first_layer_row = FloatNetwork::embedding_count;
constexpr std::size_t first_shared = sizeof(FloatNetwork) / sizeof(Row);
static_assert(sizeof(FloatNetwork) % sizeof(Row) == 0);

/// Parameters that share a factor on the learning rate, and a weight decay.
struct ParameterGroup {
    float rate_factor;
    float weight_decay;
};

/// A feature sums some thirty parameters, so each needs smaller steps than a layer's weight.
constexpr ParameterGroup embedding_group{0.3F, 0.6F};
constexpr ParameterGroup shared_group{0.3F, 0.04F};
constexpr ParameterGroup layer_group{1, 0.02F};

constexpr float max_parameter = float{fixed::max_weight} / fixed::weight_scale;

/// Rounds to a multiple of 1 / scale: adding a large number drops the lower bits.
float rounded(float value, int scale) {
    const float large = 0x1.8p23F / static_cast<float>(scale);
    return value + large - large;
}

void adam(Row& __restrict values, Row& __restrict momenta, Row& __restrict variances,
          const Row& gradients, float learning_rate, float weight_decay) {
    // Keeps the moments of an unused parameter from becoming denormal, which is slow.
    constexpr float denormal_guard = 1e-15F;
    // Far above Adam's usual epsilon, so that a rarely seen embedding does not take large steps.
    constexpr float epsilon = 0.05F;
#pragma GCC unroll 1
    for (std::size_t i = 0; i < channels; ++i) {
        const float gradient = gradients[i] + denormal_guard;
        momenta[i] += 0.1F * (gradient - momenta[i]);
        variances[i] += 0.01F * (gradient * gradient - variances[i]);
        const float step =
            momenta[i] / (std::sqrt(variances[i]) + epsilon) + weight_decay * values[i];
        values[i] =
            std::min(std::max(values[i] - learning_rate * step, -max_parameter), max_parameter);
    }
}

template <class From, class To>
void quantise(const From& from, To& to, int scale) {
    std::ranges::transform(
        flatten<const float>(from), flatten<std::int16_t>(to).begin(), [&](float value) {
            return static_cast<std::int16_t>(rounded(value, scale) * static_cast<float>(scale));
        });
}

}  // namespace

Model::Model(Random random) : gradients_(first_shared + shared_weights().shared_count) {
    state_.resize(3 * gradients_.size());
    const auto init_uniform = [&](auto& part, float spread, float middle = 0) {
        for (float& number : flatten<float>(part)) {
            number = middle + spread * static_cast<float>(2 * random.fraction() - 1);
        }
    };
    init_uniform(network_->first.weights, 0.15F);
    init_uniform(network_->second.weights, 0.3F);
    init_uniform(network_->policy_head.weights, 0.05F);
    init_uniform(network_->value_head, 0.1F);
    std::memcpy(state_.data(), network_.get(), sizeof(FloatNetwork));
    for (std::size_t i = first_shared; i < gradients_.size(); ++i)
        init_uniform(state_[i], 0.02F, 0.002F);
    assemble();
}

void Model::restore(State state) {
    state_ = std::move(state);
    assemble();
}

void Model::assemble() {
    std::memcpy(network_.get(), state_.data(), sizeof(FloatNetwork));
    cpu_dispatch(best_instruction_set(), [&](auto) {
        for (const auto& [row, shared] : shared_weights().links) {
            add_to(network_->embeddings[row], state_[first_shared + shared]);
        }
        for (float& number : flatten<float>(network_->embeddings)) {
            number = rounded(number, fixed::feature_scale);
        }
    });
}

void Model::adam_step(const FloatNetwork& gradient, float learning_rate) {
    const std::size_t size = gradients_.size();
    std::memcpy(gradients_.data(), &gradient, sizeof gradient);
    std::fill(gradients_.begin() + first_shared, gradients_.end(), Row{});
    cpu_dispatch(best_instruction_set(), [&](auto) {
        for (const auto& [row, shared] : shared_weights().links) {
            add_to(gradients_[first_shared + shared], gradient.embeddings[row]);
        }
        for (std::size_t i = 0; i < size; ++i) {
            const ParameterGroup& group = i < first_layer_row ? embedding_group
                                          : i < first_shared  ? layer_group
                                                              : shared_group;
            adam(state_[i], state_[size + i], state_[2 * size + i], gradients_[i],
                 learning_rate * group.rate_factor, group.weight_decay);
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
