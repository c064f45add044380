#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "arithmetic.hpp"
#include "engine/eval/features.hpp"

namespace gomoku::engine::training {

/// The weight of the policy loss against the value loss; both train the same embeddings.
inline constexpr float policy_loss_weight = 0.1F;
inline constexpr float error_loss_weight = 0.03F;

/// Sums of losses, and the numbers of samples.
struct Loss {
    struct Sum {
        double total = 0;
        int count = 0;

        double mean() const { return total / std::max(count, 1); }
    };

    /// Kullback-Leibler divergences from the targets, in nats.
    Sum value;
    Sum policy;
    /// The quantile loss of the two error heads.
    Sum error;

    Loss& operator+=(const Loss& more);
};

/// The training targets of a position. Any may be absent.
struct Target {
    std::optional<float> value;
    Cell move = no_cell;
    /// The search's own score as a logit, for the error heads.
    std::optional<float> searched;
};

/// The forward pass of `Evaluator` in floats, and backpropagation of the loss.
class Backprop {
public:
    explicit Backprop(const FloatNetwork& network) : network_(network) {}

    /// Adds to the gradient and the loss. Returns the value head's logit.
    float accumulate(const Position& position, const Target& target);
    void clear();

    FloatNetwork& gradient() { return *gradient_; }
    /// Of the first layer's inputs.
    FloatNetwork::Input input_mean() const;
    const Loss& loss() const { return loss_; }

private:
    using PointFeatures = FloatNetwork::PointFeatures;
    using Hidden = FloatNetwork::Hidden;
    using Input = FloatNetwork::Input;
    using Tiles = std::array<FloatNetwork::RegionFeatures, Tiling::max_tiles>;

    struct Candidate {
        /// The mover's, and then the other side's.
        alignas(64) PointFeatures features{};
        std::array<FeatureIndices, 2> indices{};
        Cell cell = no_cell;
        float logit = 0;
        /// exp(logit - the greatest logit).
        float softmax_term = 0;
        /// The derivative of the loss with respect to `logit`.
        float logit_gradient = 0;
    };

    Input embed(const Position& position);
    template <class Visit>
    void for_each_region(const Position& position, Visit visit) const;
    float value_head_pass(const Hidden& hidden, const Target& target, Hidden& grad);
    void error_heads_pass(const std::array<Hidden, 2>& layers, float error,
                          std::array<Hidden, 2>& grads);
    PointFeatures policy_head_pass(const Position& position, const Hidden& hidden, Cell best,
                                   Hidden& grad);
    float convolve_lines(const Position& position, Cell cell) const;
    void backward_lines(const Position& position, Cell cell, float logit_gradient);
    Tiles backward_regions(const Position& position, const Input& input_gradient);
    void backward_embeddings(const Input& input_gradient, const Tiles& tile_gradients,
                             const PointFeatures& policy);

    const FloatNetwork& network_;
    std::unique_ptr<FloatNetwork> gradient_ = std::make_unique<FloatNetwork>();
    Loss loss_;
    std::vector<Candidate> candidate_buffer_ = std::vector<Candidate>(max_points);
    std::span<Candidate> candidates_;
    Tiles tiles_{};
    /// The features are zero except at the candidates, and only there is the gradient meaningful.
    PaddedGrid<FloatNetwork::LineFeatures> line_features_;
    PaddedGrid<FloatNetwork::LineFeatures> line_gradients_;
    Input input_sum_{};
    int positions_ = 0;
};

}  // namespace gomoku::engine::training
