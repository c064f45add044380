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
Vector<Size> clipped(Vector<Size> activations) {
    for_each_float8<Size>([](Float8& some) { clip(some, max_activation); }, activations.data());
    return activations;
}

template <std::size_t Size>
Vector<Size> clipped_gradient(Vector<Size> grad, const Vector<Size>& activations) {
    for_each_float8<Size>(
        [](Float8& some, const Float8& values) { clip_gradient(some, values, max_activation); },
        grad.data(), activations.data());
    return grad;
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
        add_to(gradient.weights[i], input, grad[i]);
        add_to(input_gradient, layer.weights[i], grad[i]);
    }
    return input_gradient;
}

}  // namespace

Loss& Loss::operator+=(const Loss& more) {
    for (const auto sum : {&Loss::value, &Loss::policy}) {
        (this->*sum).total += (more.*sum).total;
        (this->*sum).count += (more.*sum).count;
    }
    return *this;
}

void Backprop::clear() {
    std::ranges::fill(flatten<float>(*gradient_), 0.0F);
    loss_ = {};
}

float Backprop::accumulate(const Position& position, const Target& target) {
    float value = 0;
    cpu_dispatch(best_instruction_set(), [&](auto) {
        const PointFeatures input = embed(position);
        Hidden hidden = forward(network_.first, input);
        for (const int context : context_indices(position))
            add_to(hidden, network_.context_bias[context]);
        hidden = clipped(hidden);

        Hidden grad{};
        value = value_head_pass(hidden, target.value, grad);
        const PointFeatures policy = policy_head_pass(position, hidden, target.move, grad);

        grad = clipped_gradient(grad, hidden);
        for (const int context : context_indices(position))
            add_to(gradient_->context_bias[context], grad);
        backward_embeddings(
            clipped_gradient(backward(network_.first, input, grad, gradient_->first), input),
            policy);
    });
    return value;
}

/// Returns the first layer's input.
Backprop::PointFeatures Backprop::embed(const Position& position) {
    const auto add_up = [](Float8& feature, Float8& accumulator, const auto&... rows) {
        Float8 sum{(rows.lanes + ...)};
        clip(sum, max_feature);
        feature.lanes = sum.lanes;
        accumulator.lanes += activation_per_feature * sum.lanes;
    };
    PointFeatures accumulators{};
    std::size_t count = 0;
    position.candidates().for_each([&](Cell cell) {
        Candidate& each = candidate_buffer_[count++];
        each.cell = cell;
        each.logit_gradient = 0;
        for (int perspective = 0; perspective < 2; ++perspective) {
            each.indices[perspective] =
                feature_indices(position, cell, position.to_move() ^ perspective);
            for_each_float8_of_rows(add_up, network_.embeddings, each.indices[perspective],
                                    &each.features[perspective * channels],
                                    &accumulators[perspective * channels]);
        }
    });
    candidates_ = std::span(candidate_buffer_).first(count);
    return clipped(accumulators);
}

/// Forward and backward. Adds the hidden layer's gradient to `grad`, and returns the value logit.
float Backprop::value_head_pass(const Hidden& hidden, std::optional<float> target, Hidden& grad) {
    const Hidden second = clipped(forward(network_.second, hidden));
    const float value = dot(network_.value_head, second);
    if (!target) return value;

    const float predicted = std::clamp(sigmoid(value), 1e-6F, 1 - 1e-6F);
    loss_.value.total -= *target * std::log(predicted) + (1 - *target) * std::log(1 - predicted);
    ++loss_.value.count;
    Hidden second_gradient{};
    add_to(second_gradient, network_.value_head, predicted - *target);
    add_to(gradient_->value_head, second, predicted - *target);
    add_to(grad, backward(network_.second, hidden, clipped_gradient(second_gradient, second),
                          gradient_->second));
    return value;
}

/// Forward and backward. Adds the hidden layer's gradient to `grad`, and returns the head's output.
Backprop::PointFeatures Backprop::policy_head_pass(const Position& position, const Hidden& hidden,
                                                   Cell best, Hidden& grad) {
    CellSet moves = generate_moves(position);
    if (!(moves &= position.candidates()).contains(best)) return {};
    const PointFeatures policy = forward(network_.policy_head, hidden);
    const auto distance = [&](std::size_t ago, Cell cell) {
        return distance_index(position.last_move(ago), cell);
    };

    float max_logit = -1e9F;
    for (Candidate& each : candidates_) {
        if (!moves.contains(each.cell)) continue;
        each.logit = dot(policy, each.features) +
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
        for (const std::size_t ago : {0, 1})
            gradient_->distance_bias[ago][distance(ago, each.cell)] += each.logit_gradient;
    }
    ++loss_.policy.count;
    add_to(grad, backward(network_.policy_head, hidden, policy_gradient, gradient_->policy_head));
    return policy;
}

void Backprop::backward_embeddings(const PointFeatures& input_gradient,
                                   const PointFeatures& policy) {
    for (const Candidate& each : candidates_) {
        const auto add_gradient = [logit_gradient = each.logit_gradient](
                                      const Float8& input, const Float8& policy_lanes,
                                      const Float8& feature, auto&... rows) {
            Float8 grad{activation_per_feature * input.lanes + logit_gradient * policy_lanes.lanes};
            clip_gradient(grad, feature, max_feature);
            ((rows.lanes += grad.lanes), ...);
        };
        for (std::size_t perspective = 0; perspective < 2; ++perspective) {
            const std::size_t first = perspective * channels;
            for_each_float8_of_rows(add_gradient, gradient_->embeddings, each.indices[perspective],
                                    &input_gradient[first], &policy[first], &each.features[first]);
        }
    }
}

}  // namespace gomoku::engine::training
