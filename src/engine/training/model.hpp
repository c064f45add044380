#pragma once

#include <memory>
#include <vector>

#include "arithmetic.hpp"
#include "engine/board/random.hpp"

namespace gomoku::engine::training {

/// The network as real numbers, and the optimiser that moves them.
class Model {
public:
    /// The network's numbers and then the shared rows, in rows, three times over: the values, and
    /// Adam's two running means. It is all that training needs to go on.
    using State = std::vector<FloatNetwork::Embedding>;

    /// Knows nothing.
    explicit Model(Random random);

    const State& state() const { return state_; }
    /// It must be the size of any other state.
    void restore(State state);

    /// Its rows are already rounded as `quantised` rounds them, so training allows for that.
    const FloatNetwork& network() const { return *network_; }
    std::unique_ptr<Weights> quantised() const;

    /// One step of Adam.
    void adam_step(const FloatNetwork& gradient, float learning_rate);

private:
    void assemble();

    State state_;
    State gradients_;
    std::unique_ptr<FloatNetwork> network_ = std::make_unique<FloatNetwork>();
};

}  // namespace gomoku::engine::training
