#include "backprop.hpp"

#include <cmath>
#include <tuple>

#include "engine/board/cpu_dispatch.hpp"
#include "engine/board/threats.hpp"

namespace gomoku::engine::training {
namespace {

template <std::size_t Size>
using Vector = FloatNetwork::Vector<Size>;

constexpr float max_feature = float{fixed::max_feature} / fixed::feature_scale;
constexpr float max_activation = float{fixed::max_activation} / fixed::activation_scale;
constexpr float max_region = float{fixed::max_region} / fixed::activation_scale;
constexpr float max_policy_weight = float{fixed::max_policy_weight} / fixed::policy_weight_scale;
constexpr float region_weight = 0.5F;
/// The share of errors that an error head's output should exceed, and the largest that is counted.
constexpr float error_quantile = 0.88F;
constexpr float max_error = 3;
/// Most moves are so unlikely that their lines would add only time.
constexpr float least_logit_gradient = 5e-5F;
/// The engine uses the accumulator as an activation without rescaling it.
constexpr float activation_per_feature = float{fixed::feature_scale} / fixed::activation_scale;

void clip(Float8& values, float most) {
    values.lanes = values.lanes > 0 ? values.lanes : 0;
    values.lanes = values.lanes < most ? values.lanes : most;
}

/// The clipped ReLU's backward pass: the gradient is zero where the value was clipped.
void clip_gradient(Float8& grad, const Float8& values, float most) {
    grad.lanes = ((values.lanes > 0) & (values.lanes < most)) ? grad.lanes : 0;
}

template <std::size_t Size>
Vector<Size> clipped(Vector<Size> activations, float most = max_activation) {
    for_each_float8<Size>([&](Float8& some) { clip(some, most); }, activations.data());
    return activations;
}

template <std::size_t Size>
Vector<Size> clipped_gradient(Vector<Size> grad, const Vector<Size>& activations,
                              float most = max_activation) {
    for_each_float8<Size>(
        [&](Float8& some, const Float8& values) { clip_gradient(some, values, most); }, grad.data(),
        activations.data());
    return grad;
}

float divergence(float target, float predicted) {
    const auto term = [](float wanted, float given) {
        return wanted * std::log(std::max(wanted, 1e-6F) / std::max(given, 1e-6F));
    };
    return term(target, predicted) + term(1 - target, 1 - predicted);
}

/// Calls `for_each_float8` with the vectors, followed by the rows at these indices.
template <class Job, class Rows, class... Number>
void for_each_float8_of_rows(Job job, Rows& rows, const FeatureIndices& indices,
                             Number*... vectors) {
    std::apply(
        [&](auto... row) { for_each_float8<channels>(job, vectors..., rows[row].data()...); },
        indices);
}

template <std::size_t Inputs, std::size_t Outputs>
Vector<Outputs> forward(const FloatNetwork::Layer<Inputs, Outputs>& layer,
                        const Vector<Inputs>& input) {
    Vector<Outputs> sums = layer.bias;
    for (std::size_t i = 0; i < Outputs; ++i) sums[i] += dot(layer.weights[i], input);
    return sums;
}

/// Given the gradient of the outputs, adds to the layer's gradient and returns that of the inputs.
template <std::size_t Inputs, std::size_t Outputs>
Vector<Inputs> backward(const FloatNetwork::Layer<Inputs, Outputs>& layer,
                        const Vector<Inputs>& input, const Vector<Outputs>& grad,
                        FloatNetwork::Layer<Inputs, Outputs>& gradient) {
    Vector<Inputs> input_gradient{};
    add_to(gradient.bias, grad);
    for (std::size_t i = 0; i < Outputs; ++i) {
        if (grad[i] == 0) continue;
        add_to(gradient.weights[i], input, grad[i]);
        add_to(input_gradient, layer.weights[i], grad[i]);
    }
    return input_gradient;
}

}  // namespace

Loss& Loss::operator+=(const Loss& more) {
    for (const auto sum : {&Loss::value, &Loss::policy, &Loss::error}) {
        (this->*sum).total += (more.*sum).total;
        (this->*sum).count += (more.*sum).count;
    }
    return *this;
}

void Backprop::clear() {
    std::ranges::fill(flatten<float>(*gradient_), 0.0F);
    loss_ = {};
    input_sum_ = {};
    positions_ = 0;
}

FloatNetwork::Input Backprop::input_mean() const {
    Input mean{};
    add_to(mean, input_sum_, 1 / static_cast<float>(std::max(positions_, 1)));
    return mean;
}

float Backprop::accumulate(const Position& position, const Target& target) {
    float value = 0;
    cpu_dispatch(best_instruction_set(), [&](auto) {
        const Input input = embed(position);
        add_to(input_sum_, input);
        ++positions_;
        Hidden hidden = forward(network_.first, input);
        for (const int context : context_indices(position))
            add_to(hidden, network_.context_bias[context]);
        hidden = clipped(hidden);

        Hidden grad{};
        value = value_head_pass(hidden, target, grad);
        const PointFeatures policy = policy_head_pass(position, hidden, target.move, grad);

        grad = clipped_gradient(grad, hidden);
        for (const int context : context_indices(position))
            add_to(gradient_->context_bias[context], grad);
        const Input input_gradient =
            clipped_gradient(backward(network_.first, input, grad, gradient_->first), input);
        backward_embeddings(input_gradient, backward_regions(position, input_gradient), policy);
    });
    return value;
}

Backprop::Input Backprop::embed(const Position& position) {
    const auto add_up = [](Float8& feature, Float8& accumulator, const auto&... rows) {
        Float8 sum{(rows.lanes + ...)};
        clip(sum, max_feature);
        feature.lanes = sum.lanes;
        accumulator.lanes += activation_per_feature * sum.lanes;
    };
    for (const Candidate& old : candidates_) line_features_[old.cell] = {};
    tiles_ = {};
    Input input{};
    std::size_t count = 0;
    position.candidates().for_each([&](Cell cell) {
        Candidate& each = candidate_buffer_[count++];
        each.cell = cell;
        each.logit_gradient = 0;
        line_gradients_[cell] = {};
        for (std::size_t perspective = 0; perspective < 2; ++perspective) {
            const Side side = position.to_move() ^ static_cast<Side>(perspective);
            each.indices[perspective] =
                feature_indices(position, cell, side, rule_kind(position.variant(), side));
            float* const features = &each.features[perspective * channels];
            for_each_float8_of_rows(add_up, network_.embeddings, each.indices[perspective],
                                    features, &input[perspective * channels]);
            add_to<region_channels>(&tiles_[Tiling::tile_of(cell)][perspective * region_channels],
                                    features, activation_per_feature);
            std::copy_n(features + channels - line_channels, line_channels,
                        &line_features_[cell][perspective * line_channels]);
        }
    });
    candidates_ = std::span(candidate_buffer_).first(count);
    for_each_region(position, [&](const auto& excess, auto...) {
        add_to<2 * region_channels>(&input[2 * channels], excess.data(), region_weight);
    });
    return clipped(input);
}

/// Calls `visit` with each region's clipped excess over the thresholds, and its four tiles.
template <class Visit>
void Backprop::for_each_region(const Position& position, Visit visit) const {
    Tiling(position).for_each_region([&](auto... tile) {
        FloatNetwork::RegionFeatures excess{};
        add_to(excess, network_.region_thresholds, -1);
        (add_to(excess, tiles_[tile]), ...);
        visit(clipped(excess, max_region), tile...);
    });
}

/// Forward and backward. Adds the hidden layer's gradient to `grad`, and returns the value logit.
float Backprop::value_head_pass(const Hidden& hidden, const Target& target, Hidden& grad) {
    const Hidden second = clipped(forward(network_.second, hidden));
    const float value = dot(network_.value_head, second);
    if (!target.value) return value;

    const float predicted = sigmoid(value);
    loss_.value.total += divergence(*target.value, predicted);
    ++loss_.value.count;
    std::array<Hidden, 2> grads{};
    add_to(grads[1], network_.value_head, predicted - *target.value);
    add_to(gradient_->value_head, second, predicted - *target.value);
    if (target.searched) error_heads_pass({hidden, second}, *target.searched - value, grads);
    add_to(grad, grads[0]);
    add_to(grad, backward(network_.second, hidden, clipped_gradient(grads[1], second),
                          gradient_->second));
    return value;
}

/// Quantile regression, forward and backward. The value that `error` came from is held constant.
void Backprop::error_heads_pass(const std::array<Hidden, 2>& layers, float error,
                                std::array<Hidden, 2>& grads) {
    for (const std::size_t upwards : {0, 1}) {
        const auto& head = network_.error_heads[upwards];
        const float excess = std::clamp(upwards ? error : -error, -max_error, max_error) -
                             dot(head[0], layers[0]) - dot(head[1], layers[1]);
        const float slope = excess > 0 ? error_quantile : error_quantile - 1;
        loss_.error.total += slope * excess;
        for (const std::size_t layer : {0, 1}) {
            add_to(grads[layer], head[layer], -error_loss_weight * slope);
            add_to(gradient_->error_heads[upwards][layer], layers[layer],
                   -error_loss_weight * slope);
        }
    }
    ++loss_.error.count;
}

/// Forward and backward. Adds the hidden layer's gradient to `grad`, and returns the head's output.
Backprop::PointFeatures Backprop::policy_head_pass(const Position& position, const Hidden& hidden,
                                                   Cell best, Hidden& grad) {
    CellSet moves = generate_moves(position);
    if (!(moves &= position.candidates()).contains(best)) return {};
    PointFeatures policy = forward(network_.policy_head, hidden);
    for (float& weight : policy) weight = std::clamp(weight, -max_policy_weight, max_policy_weight);
    const auto distance = [&](std::size_t ago, Cell cell) {
        return distance_index(position.last_move(ago), cell);
    };

    float max_logit = -1e9F;
    for (Candidate& each : candidates_) {
        if (!moves.contains(each.cell)) continue;
        each.logit = dot(policy, each.features) + convolve_lines(position, each.cell) +
                     network_.distance_bias[0][distance(0, each.cell)] +
                     network_.distance_bias[1][distance(1, each.cell)];
        max_logit = std::max(max_logit, each.logit);
    }
    float total = 0;
    for (Candidate& each : candidates_) {
        total += each.softmax_term =
            moves.contains(each.cell) ? exponential(each.logit - max_logit) : 0;
    }

    PointFeatures policy_gradient{};
    for (Candidate& each : candidates_) {
        if (each.cell == best) loss_.policy.total -= std::log(each.softmax_term / total);
        each.logit_gradient =
            policy_loss_weight * (each.softmax_term / total - (each.cell == best ? 1.0F : 0.0F));
        add_to(policy_gradient, each.features, each.logit_gradient);
        if (std::abs(each.logit_gradient) >= least_logit_gradient)
            backward_lines(position, each.cell, each.logit_gradient);
        for (const std::size_t ago : {0, 1})
            gradient_->distance_bias[ago][distance(ago, each.cell)] += each.logit_gradient;
    }
    ++loss_.policy.count;
    for (std::size_t i = 0; i < policy.size(); ++i) {
        // An output at its limit may still move back from it.
        if (std::abs(policy[i]) == max_policy_weight && policy[i] * policy_gradient[i] < 0)
            policy_gradient[i] = 0;
    }
    add_to(grad, backward(network_.policy_head, hidden, policy_gradient, gradient_->policy_head));
    return policy;
}

float Backprop::convolve_lines(const Position& position, Cell cell) const {
    Float8 sums{};
    for (int direction = 0; direction < 4; ++direction) {
        Float8 line{};
        int offset = 0;
        for (const auto& weights :
             network_.line_kernels[position.shape_pair(cell, position.to_move(), direction)]) {
            offset += steps[direction];
            for_each_float8<2 * line_channels>(
                [&](const Float8& weight, const Float8& before, const Float8& after) {
                    line.lanes += weight.lanes * (before.lanes + after.lanes);
                },
                weights.data(), line_features_[cell - offset].data(),
                line_features_[cell + offset].data());
        }
        sums.lanes += line.lanes;
    }
    return total_of(sums);
}

void Backprop::backward_lines(const Position& position, Cell cell, float logit_gradient) {
    for (int direction = 0; direction < 4; ++direction) {
        const ShapePair shapes = position.shape_pair(cell, position.to_move(), direction);
        for (int i = 0; i < line_reach; ++i) {
            const int offset = (i + 1) * steps[direction];
            for (const Cell neighbour : {cell - offset, cell + offset}) {
                add_to(gradient_->line_kernels[shapes][i], line_features_[neighbour],
                       logit_gradient);
                add_to(line_gradients_[neighbour], network_.line_kernels[shapes][i],
                       logit_gradient);
            }
        }
    }
}

/// Returns the gradient of the tiles' sums.
Backprop::Tiles Backprop::backward_regions(const Position& position, const Input& input_gradient) {
    FloatNetwork::RegionFeatures pooled_gradient{};
    add_to<2 * region_channels>(pooled_gradient.data(), &input_gradient[2 * channels],
                                region_weight);
    Tiles tile_gradients{};
    for_each_region(position, [&](const auto& excess, auto... tile) {
        const auto grad = clipped_gradient(pooled_gradient, excess, max_region);
        add_to(gradient_->region_thresholds, grad, -1);
        (add_to(tile_gradients[tile], grad), ...);
    });
    return tile_gradients;
}

void Backprop::backward_embeddings(const Input& input_gradient, const Tiles& tile_gradients,
                                   const PointFeatures& policy) {
    const auto add_gradient = [](Float8& grad, const Float8& feature, auto&... rows) {
        clip_gradient(grad, feature, max_feature);
        ((rows.lanes += grad.lanes), ...);
    };
    for (const Candidate& each : candidates_) {
        const auto& tile_gradient = tile_gradients[Tiling::tile_of(each.cell)];
        for (std::size_t perspective = 0; perspective < 2; ++perspective) {
            const std::size_t first = perspective * channels;
            FloatNetwork::Embedding grad{};
            std::copy_n(&line_gradients_[each.cell][perspective * line_channels], line_channels,
                        grad.end() - line_channels);
            add_to<channels>(grad.data(), &input_gradient[first], activation_per_feature);
            add_to<channels>(grad.data(), &policy[first], each.logit_gradient);
            add_to<region_channels>(grad.data(), &tile_gradient[perspective * region_channels],
                                    activation_per_feature);
            for_each_float8_of_rows(add_gradient, gradient_->embeddings, each.indices[perspective],
                                    grad.data(), &each.features[first]);
        }
    }
}

}  // namespace gomoku::engine::training
