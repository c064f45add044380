#include "study.hpp"

#include <cmath>
#include <tuple>

#include "engine/board/cpu_dispatch.hpp"
#include "engine/board/threats.hpp"

namespace gomoku::engine::training {
namespace {

template <std::size_t Size>
using Vector = RealNetwork::Vector<Size>;

constexpr float max_feature = float{fixed::max_feature} / fixed::feature_scale;
constexpr float max_activation = float{fixed::max_activation} / fixed::activation_scale;
/// The engine reads a sum of features as a signal, without scaling it.
constexpr float signal_per_feature = float{fixed::feature_scale} / fixed::activation_scale;

void clip(Octet& values, float most) {
    values.lanes = values.lanes > 0 ? values.lanes : 0;
    values.lanes = values.lanes < most ? values.lanes : most;
}

/// No slope passes back through a value that was clipped.
void gate(Octet& slopes, const Octet& values, float most) {
    slopes.lanes = ((values.lanes > 0) & (values.lanes < most)) ? slopes.lanes : 0;
}

template <std::size_t Size>
Vector<Size> clipped(Vector<Size> activations) {
    by_octets<Size>([](Octet& some) { clip(some, max_activation); }, activations.data());
    return activations;
}

template <std::size_t Size>
Vector<Size> gated(Vector<Size> slopes, const Vector<Size>& activations) {
    by_octets<Size>([](Octet& some, const Octet& values) { gate(some, values, max_activation); },
                    slopes.data(), activations.data());
    return slopes;
}

/// Calls `by_octets` with the vectors, and after them the glance's rows.
template <class Job, class Rows, class... Number>
void by_octets_of_rows(Job job, Rows& rows, const FeatureIndices& indices, Number*... vectors) {
    std::apply([&](auto... row) { by_octets<channels>(job, vectors..., rows[row].data()...); },
               indices);
}

template <std::size_t Inputs, std::size_t Outputs>
Vector<Outputs> forward(const RealNetwork::Layer<Inputs, Outputs>& layer,
                        const Vector<Inputs>& input) {
    Vector<Outputs> sums = layer.bias;
    for (std::size_t i = 0; i < Outputs; ++i) sums[i] += dot(layer.weights[i], input);
    return sums;
}

/// From the slopes by the outputs, adds to the layer's gradient and returns those by the inputs.
template <std::size_t Inputs, std::size_t Outputs>
Vector<Inputs> backward(const RealNetwork::Layer<Inputs, Outputs>& layer,
                        const Vector<Inputs>& input, const Vector<Outputs>& slopes,
                        RealNetwork::Layer<Inputs, Outputs>& gradient) {
    Vector<Inputs> by_input{};
    add_to(gradient.bias, slopes);
    for (std::size_t i = 0; i < Outputs; ++i) {
        add_to(gradient.weights[i], input, slopes[i]);
        add_to(by_input, layer.weights[i], slopes[i]);
    }
    return by_input;
}

}  // namespace

Loss& Loss::operator+=(const Loss& more) {
    for (const auto sum : {&Loss::of_scores, &Loss::of_moves}) {
        (this->*sum).total += (more.*sum).total;
        (this->*sum).count += (more.*sum).count;
    }
    return *this;
}

void Study::clear() {
    std::ranges::fill(numbers_of<float>(*gradient_), 0.0F);
    loss_ = {};
}

float Study::study(const Position& position, const Target& target) {
    float value = 0;
    cpu_dispatch(best_instruction_set(), [&](auto) {
        const PointFeatures input = look(position);
        Hidden hidden = forward(network_.first, input);
        for (const int context : context_indices(position))
            add_to(hidden, network_.context_bias[context]);
        hidden = clipped(hidden);

        Hidden slopes{};
        value = study_score(hidden, target.chance, slopes);
        const PointFeatures policy = study_move(position, hidden, target.move, slopes);

        slopes = gated(slopes, hidden);
        for (const int context : context_indices(position))
            add_to(gradient_->context_bias[context], slopes);
        blame_rows(gated(backward(network_.first, input, slopes, gradient_->first), input), policy);
    });
    return value;
}

/// Returns the first layer's input.
Study::PointFeatures Study::look(const Position& position) {
    const auto add_up = [](Octet& view, Octet& total, const auto&... rows) {
        Octet sum{(rows.lanes + ...)};
        clip(sum, max_feature);
        view.lanes = sum.lanes;
        total.lanes += signal_per_feature * sum.lanes;
    };
    PointFeatures total{};
    std::size_t count = 0;
    position.candidates().for_each([&](Cell cell) {
        Candidate& each = room_[count++];
        each.cell = cell;
        each.slope = 0;
        for (int whose = 0; whose < 2; ++whose) {
            each.indices[whose] = feature_indices(position, cell, position.to_move() ^ whose);
            by_octets_of_rows(add_up, network_.embeddings, each.indices[whose],
                              &each.features[whose * channels], &total[whose * channels]);
        }
    });
    candidates_ = std::span(room_).first(count);
    return clipped(total);
}

/// Returns the verdict.
float Study::study_score(const Hidden& hidden, std::optional<float> chance, Hidden& slopes) {
    const Hidden second = clipped(forward(network_.second, hidden));
    const float value = dot(network_.value_head, second);
    if (!chance) return value;

    const float said = std::clamp(sigmoid(value), 1e-6F, 1 - 1e-6F);
    loss_.of_scores.total -= *chance * std::log(said) + (1 - *chance) * std::log(1 - said);
    ++loss_.of_scores.count;
    Hidden by_second{};
    add_to(by_second, network_.value_head, said - *chance);
    add_to(gradient_->value_head, second, said - *chance);
    add_to(slopes, backward(network_.second, hidden, gated(by_second, second), gradient_->second));
    return value;
}

/// Returns the taste.
Study::PointFeatures Study::study_move(const Position& position, const Hidden& hidden, Cell best,
                                       Hidden& slopes) {
    CellSet options = generate_moves(position);
    if (!(options &= position.candidates()).contains(best)) return {};
    const PointFeatures policy = forward(network_.policy_head, hidden);
    const auto distance = [&](std::size_t ago, Cell cell) {
        return distance_index(position.last_move(ago), cell);
    };

    float top = -1e9F;
    for (Candidate& each : candidates_) {
        if (!options.contains(each.cell)) continue;
        each.rating = dot(policy, each.features) +
                      network_.distance_bias[0][distance(0, each.cell)] +
                      network_.distance_bias[1][distance(1, each.cell)];
        top = std::max(top, each.rating);
    }
    float total = 0;
    for (Candidate& each : candidates_) {
        total += each.odds = options.contains(each.cell) ? exponential(each.rating - top) : 0;
    }

    PointFeatures by_taste{};
    for (Candidate& each : candidates_) {
        if (each.cell == best) loss_.of_moves.total -= std::log(each.odds / total);
        each.slope = weight_of_moves * (each.odds / total - (each.cell == best ? 1.0F : 0.0F));
        add_to(by_taste, each.features, each.slope);
        for (const std::size_t ago : {0, 1})
            gradient_->distance_bias[ago][distance(ago, each.cell)] += each.slope;
    }
    ++loss_.of_moves.count;
    add_to(slopes, backward(network_.policy_head, hidden, by_taste, gradient_->policy_head));
    return policy;
}

void Study::blame_rows(const PointFeatures& by_input, const PointFeatures& policy) {
    for (const Candidate& each : candidates_) {
        const auto blame = [slope = each.slope](const Octet& input, const Octet& liking,
                                                const Octet& view, auto&... rows) {
            Octet slopes{signal_per_feature * input.lanes + slope * liking.lanes};
            gate(slopes, view, max_feature);
            ((rows.lanes += slopes.lanes), ...);
        };
        for (std::size_t whose = 0; whose < 2; ++whose) {
            const std::size_t first = whose * channels;
            by_octets_of_rows(blame, gradient_->embeddings, each.indices[whose], &by_input[first],
                              &policy[first], &each.features[first]);
        }
    }
}

}  // namespace gomoku::engine::training
