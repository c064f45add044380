#include "model.hpp"

#include <cmath>
#include <cstddef>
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

/// The first layer learns from inputs less their running mean, which it fits much faster. The
/// network has that mean folded into the layer's bias.
constexpr std::size_t input_mean_rows = sizeof(FloatNetwork::Input) / sizeof(Row);
constexpr float input_mean_rate = 0.1F;

constexpr float max_parameter = float{fixed::max_weight} / fixed::weight_scale;

/// Rounds to a multiple of 1 / scale: adding a large number drops the lower bits.
float rounded(float value, int scale) {
    const float large = 0x1.8p23F / static_cast<float>(scale);
    return value + large - large;
}

template <class Part>
void round_all(Part& part, int scale, int limit) {
    const float most = static_cast<float>(limit) / static_cast<float>(scale);
    for (float& number : flatten<float>(part))
        number = rounded(std::min(std::max(number, -most), most), scale);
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

template <class Integer = std::int16_t, class From, class To>
void quantise(const From& from, To& to, int scale) {
    std::ranges::transform(
        flatten<const float>(from), flatten<Integer>(to).begin(), [&](float value) {
            return static_cast<Integer>(rounded(value, scale) * static_cast<float>(scale));
        });
}

}  // namespace

Model::Model(Random random) : gradients_(first_shared + shared_weights().shared_count) {
    state_.resize(3 * gradients_.size() + input_mean_rows);
    const auto init_uniform = [&](auto& part, float spread, float middle = 0) {
        for (float& number : flatten<float>(part)) {
            number = middle + spread * static_cast<float>(2 * random.fraction() - 1);
        }
    };
    init_uniform(network_->region_thresholds, 0, 0.2F);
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

FloatNetwork::Input& Model::running_input_mean() {
    return *reinterpret_cast<FloatNetwork::Input*>(&state_[3 * gradients_.size()]);
}

void Model::assemble() {
    std::memcpy(network_.get(), state_.data(), sizeof(FloatNetwork));
    cpu_dispatch(best_instruction_set(), [&](auto) {
        for (const auto& [row, shared] : shared_weights().links) {
            add_to(network_->embeddings[row], state_[first_shared + shared]);
        }
        round_all(network_->embeddings, fixed::feature_scale, fixed::max_embedding);
        round_all(network_->line_kernels, fixed::policy_weight_scale, fixed::max_line_weight);
        for (std::size_t i = 0; i < neurons; ++i)
            network_->first.bias[i] -= dot(network_->first.weights[i], running_input_mean());
    });
}

void Model::adam_step(const FloatNetwork& gradient, const FloatNetwork::Input& input_mean,
                      float learning_rate) {
    const std::size_t size = gradients_.size();
    std::memcpy(gradients_.data(), &gradient, sizeof gradient);
    FloatNetwork::Input& mean = running_input_mean();
    constexpr std::size_t first_weight_row = offsetof(FloatNetwork, first) / sizeof(Row);
    for (std::size_t i = 0; i < neurons; ++i) {
        add_to<input_mean_rows * channels>(
            gradients_[first_weight_row + i * input_mean_rows].data(), mean.data(),
            -gradient.first.bias[i]);
    }
    for (std::size_t i = 0; i < mean.size(); ++i)
        mean[i] += input_mean_rate * (input_mean[i] - mean[i]);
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
    quantise<std::int8_t>(network_->embeddings, weights->embeddings, fixed::feature_scale);
    quantise<std::int8_t>(network_->line_kernels, weights->line_kernels,
                          fixed::policy_weight_scale);
    quantise(network_->region_thresholds, weights->region_thresholds, fixed::activation_scale);
    quantise(network_->context_bias, weights->context_bias, fixed::activation_scale);
    layer(network_->first, weights->first);
    layer(network_->second, weights->second);
    layer(network_->policy_head, weights->policy_head);
    quantise(network_->value_head, weights->value_head, fixed::weight_scale);
    quantise(network_->error_heads, weights->error_heads, fixed::weight_scale);
    quantise(network_->distance_bias, weights->distance_bias, fixed::activation_scale);
    return weights;
}

}  // namespace gomoku::engine::training
