#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/board/pattern.hpp"
#include "engine/board/threat_counts.hpp"

namespace gomoku::engine {

/// The number of features of a point for each side, and the width of a hidden layer.
inline constexpr std::size_t channels = 32;
inline constexpr std::size_t neurons = 32;

/// The parameters of the NNUE-style network: integers for play, floats for training.
///
/// A candidate point's features, for each side, are the clipped sum of six `embeddings`. An
/// accumulator sums them over all candidates, and feeds two hidden layers and the value head. The
/// policy head maps the first hidden layer to a vector, and a move's logit is the dot product of
/// that vector with its point's features.
template <class Number>
struct alignas(64) Network {
    template <std::size_t Size>
    using Vector = std::array<Number, Size>;
    using Embedding = Vector<channels>;
    using PointFeatures = Vector<2 * channels>;
    using Hidden = Vector<neurons>;

    template <std::size_t Inputs, std::size_t Outputs>
    struct Layer {
        std::array<Vector<Inputs>, Outputs> weights;
        Vector<Outputs> bias;
    };

    /// Freestyle, standard, renju for each colour, and caro.
    static constexpr int rule_kinds = 5;
    /// The distance between two points on each axis, counted up to 5.
    static constexpr int distances = 36;

    static constexpr int first_own_pattern = LineTable::window_count;
    static constexpr int first_other_pattern = first_own_pattern + Pattern::count;
    static constexpr int embedding_count = first_other_pattern + Pattern::count;

    /// Indexed by a line's window, by the side's own pattern, or by the opponent's pattern.
    std::array<Embedding, embedding_count> embeddings;
    /// Added to the first layer: by our threat flags, by theirs, and by the kind of rule.
    std::array<Hidden, 2 * ThreatCounts::flag_sets + rule_kinds> context_bias;
    Layer<2 * channels, neurons> first;
    Layer<neurons, neurons> second;
    Layer<neurons, 2 * channels> policy_head;
    Hidden value_head;
    /// Added to a move's logit, by its distance from the last stone and from the one before. The
    /// unused entries keep the struct free of padding.
    std::array<Vector<48>, 2> distance_bias;
};

/// The file is this struct, as little-endian numbers.
struct Weights : Network<std::int16_t> {};

/// Quantisation: a scale is the integer that represents 1. The limits keep a whole board's
/// accumulator within 16 bits, and every dot product within 32.
namespace fixed {

inline constexpr int feature_scale = 128;
inline constexpr int max_feature = 127;
/// For the accumulator, the hidden layers, the policy head's output and all biases.
inline constexpr int activation_scale = 512;
inline constexpr int max_activation = 8191;
inline constexpr int weight_scale = 1024;
inline constexpr int max_weight = 4000;

}  // namespace fixed

const Weights& shipped_weights();

}  // namespace gomoku::engine
