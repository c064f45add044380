#pragma once

#include <memory>
#include <vector>

#include "arithmetic.hpp"
#include "engine/board/random.hpp"

namespace gomoku::engine::training {

/// The network's parameters as floats, and their Adam optimiser.
class Model {
public:
    /// Three arrays of rows: the parameters, and Adam's first and second moments. Each has the
    /// network and then the shared weights. The input's mean follows. It is all that training needs
    /// to resume.
    using State = std::vector<FloatNetwork::Embedding>;

    /// Starts with random weights.
    explicit Model(Random random);

    const State& state() const { return state_; }
    /// It must be the size of any other state.
    void restore(State state);

    /// Its 8-bit parts are already rounded as `quantised` rounds them: quantisation-aware training.
    const FloatNetwork& network() const { return *network_; }
    std::unique_ptr<Weights> quantised() const;

    /// One step of Adam. `input_mean` is that of the first layer's input over the batch.
    void adam_step(const FloatNetwork& gradient, const FloatNetwork::Input& input_mean,
                   float learning_rate);

private:
    FloatNetwork::Input& running_input_mean();
    void assemble();

    State state_;
    State gradients_;
    std::unique_ptr<FloatNetwork> network_ = std::make_unique<FloatNetwork>();
};

}  // namespace gomoku::engine::training
