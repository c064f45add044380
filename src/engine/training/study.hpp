#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "arithmetic.hpp"
#include "engine/eval/features.hpp"

namespace gomoku::engine::training {

/// Moves and scores share the views, and this is how much the moves count.
inline constexpr float weight_of_moves = 0.1F;

/// Cross-entropies in nats, summed, and of how many.
struct Loss {
    struct Sum {
        double total = 0;
        int count = 0;

        double mean() const { return total / std::max(count, 1); }
    };

    Sum of_scores;
    Sum of_moves;

    Loss& operator+=(const Loss& more);
};

/// What the network should have said of a position.
struct Target {
    std::optional<float> chance;
    Cell move = no_cell;
};

/// The real-numbered twin of `Evaluator`, which also works out the gradient of the loss.
class Study {
public:
    explicit Study(const RealNetwork& network) : network_(network) {}

    /// Adds to the gradient and the loss. Returns the verdict.
    float study(const Position& position, const Target& target);
    void clear();

    RealNetwork& gradient() { return *gradient_; }
    const Loss& loss() const { return loss_; }

private:
    using PointFeatures = RealNetwork::PointFeatures;
    using Hidden = RealNetwork::Hidden;

    struct Candidate {
        /// The mover's, and then the other side's.
        alignas(64) PointFeatures features{};
        std::array<FeatureIndices, 2> indices{};
        Cell cell = no_cell;
        float rating = 0;
        /// Against the best rated move.
        float odds = 0;
        /// Of the loss, by this move's rating.
        float slope = 0;
    };

    PointFeatures look(const Position& position);
    float study_score(const Hidden& hidden, std::optional<float> chance, Hidden& slopes);
    PointFeatures study_move(const Position& position, const Hidden& hidden, Cell best,
                             Hidden& slopes);
    void blame_rows(const PointFeatures& by_input, const PointFeatures& policy);

    const RealNetwork& network_;
    std::unique_ptr<RealNetwork> gradient_ = std::make_unique<RealNetwork>();
    Loss loss_;
    std::vector<Candidate> room_ = std::vector<Candidate>(max_points);
    std::span<Candidate> candidates_;
};

}  // namespace gomoku::engine::training
