#pragma once

#include <cstddef>
#include <vector>

#include "../weights.hpp"

namespace gomoku::engine::training {

/// The weights as real numbers, in logits. Each is a sum of parameters, some shared among
/// related weights, so that a rare pattern inherits from its common neighbours.
class Model {
public:
    /// Where each kind of weight lies in `values`.
    static std::size_t ours(int pattern) { return pattern; }
    static std::size_t theirs(int pattern) { return ours(Pattern::count) + pattern; }
    static std::size_t standoff(int our_arsenal, int their_arsenal) {
        return theirs(Pattern::count) + our_arsenal * Weights::arsenals + their_arsenal;
    }
    static std::size_t attack(int pattern) { return standoff(Weights::arsenals, 0) + pattern; }
    static std::size_t defence(int pattern) { return attack(Pattern::count) + pattern; }
    static std::size_t nearness(int ago, int distance) {
        return defence(Pattern::count) + ago * Weights::distances + distance;
    }
    static std::size_t retort(int their_threat, int our_threat) {
        return nearness(2, 0) + their_threat * threat_count + our_threat;
    }
    static std::size_t size() { return retort(threat_count, 0); }

    /// Knows only that longer and more open lines are better.
    Model();

    const std::vector<float>& values() const { return values_; }
    Weights quantised() const;

    /// One step of Adam down a gradient with respect to `values`.
    void descend(const std::vector<float>& gradient, float rate);

private:
    struct Share {
        std::size_t value;
        std::size_t parameter;
        float factor;
    };

    struct Parameter {
        float value = 0;
        float momentum = 0;
        float variance = 0;
    };

    std::size_t add_parameters(std::size_t count);
    void tie_patterns();
    void tie_standoffs();
    void add_up();

    std::vector<float> values_;
    std::vector<float> priors_;
    std::vector<Share> shares_;
    std::vector<Parameter> parameters_;
};

}  // namespace gomoku::engine::training
