#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "arithmetic.hpp"
#include "engine/eval/features.hpp"

namespace gomoku::engine::training {

/// Moves and scores share the views, and this is how much the moves count.
inline constexpr float policy_loss_weight = 0.1F;

/// Cross-entropies in nats, summed, and of how many.
struct Loss {
    struct Sum {
        double total = 0;
        int count = 0;

        double mean() const { return total / std::max(count, 1); }
    };

    Sum value;
    Sum policy;

    Loss& operator+=(const Loss& more);
};

/// What the network should have said of a position.
struct Target {
    std::optional<float> value;
    Cell move = no_cell;
};

/// The real-numbered twin of `Evaluator`, which also works out the gradient of the loss.
class Backprop {
public:
    explicit Backprop(const FloatNetwork& network) : network_(network) {}

    /// Adds to the gradient and the loss. Returns the verdict.
    float accumulate(const Position& position, const Target& target);
    void clear();

    FloatNetwork& gradient() { return *gradient_; }
    const Loss& loss() const { return loss_; }

private:
    using PointFeatures = FloatNetwork::PointFeatures;
    using Hidden = FloatNetwork::Hidden;

    struct Candidate {
        /// The mover's, and then the other side's.
        alignas(64) PointFeatures features{};
        std::array<FeatureIndices, 2> indices{};
        Cell cell = no_cell;
        float logit = 0;
        /// Against the best rated move.
        float softmax_term = 0;
        /// Of the loss, by this move's rating.
        float logit_gradient = 0;
    };

    PointFeatures embed(const Position& position);
    float value_head_pass(const Hidden& hidden, std::optional<float> target, Hidden& grad);
    PointFeatures policy_head_pass(const Position& position, const Hidden& hidden, Cell best,
                                   Hidden& grad);
    void backward_embeddings(const PointFeatures& input_gradient, const PointFeatures& policy);

    const FloatNetwork& network_;
    std::unique_ptr<FloatNetwork> gradient_ = std::make_unique<FloatNetwork>();
    Loss loss_;
    std::vector<Candidate> candidate_buffer_ = std::vector<Candidate>(max_points);
    std::span<Candidate> candidates_;
};

}  // namespace gomoku::engine::training
