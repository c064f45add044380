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
/// The first of a side's features are also pooled by region.
inline constexpr std::size_t region_channels = 16;
/// The last of them are seen by the policy of other points, up to `line_reach` along a line.
inline constexpr std::size_t line_channels = 4;
inline constexpr int line_reach = 4;

/// The parameters of the NNUE-style network: integers for play, floats for training.
///
/// A candidate point's features, for each side, are the clipped sum of seven `embeddings`. Their
/// sums over the board and over regions feed two hidden layers and the value head. The policy head
/// maps the first hidden layer to a vector. A move's logit is the dot product of that vector with
/// its point's features, plus a convolution along its four lines. The error heads estimate how far
/// a search may move the value, down and up.
template <class Narrow, class Wide>
struct alignas(64) Network {
    template <std::size_t Size>
    using Vector = std::array<Wide, Size>;
    using Embedding = std::array<Narrow, channels>;
    /// One side's, and then the other's.
    using PointFeatures = std::array<Narrow, 2 * channels>;
    using RegionFeatures = Vector<2 * region_channels>;
    using LineFeatures = std::array<Narrow, 2 * line_channels>;
    /// By distance, the nearest first.
    using LineKernel = std::array<LineFeatures, line_reach>;
    /// The sums over the board, and then those over regions. In each, the mover's come first.
    using Input = Vector<2 * (channels + region_channels)>;
    using Hidden = Vector<neurons>;

    template <std::size_t Inputs, std::size_t Outputs>
    struct Layer {
        std::array<Vector<Inputs>, Outputs> weights;
        Vector<Outputs> bias;
    };

    /// Freestyle, standard, renju for each colour, and caro.
    static constexpr int rule_kinds = 5;

    /// A point's two sides use neighbouring rows, which share a cache line if the first is even.
    static constexpr int first_diagonal_window = (LineTable::window_count + 1) / 2 * 2;
    static constexpr int first_pattern = 2 * first_diagonal_window;
    static constexpr int first_rule = first_pattern + 2 * Pattern::count;
    static constexpr int embedding_count = first_rule + rule_kinds + 1;

    /// Indexed by a line's window, by a pattern and whose it is, or by the kind of rule.
    std::array<Embedding, embedding_count> embeddings;
    /// By the line's `ShapePair`.
    std::array<LineKernel, shape_pair_count> line_kernels;
    /// A region counts by how far its sum exceeds these.
    RegionFeatures region_thresholds;
    /// Added to the first layer: by our threat flags, by theirs, and by the kind of rule.
    std::array<Hidden, 2 * ThreatCounts::flag_sets + rule_kinds> context_bias;
    Layer<std::tuple_size_v<Input>, neurons> first;
    Layer<neurons, neurons> second;
    Layer<neurons, 2 * channels> policy_head;
    Hidden value_head;
    /// Down and then up; each reads the first hidden layer and then the second.
    std::array<std::array<Hidden, 2>, 2> error_heads;
    /// Added to a move's logit, by its distance from the last stone and from the one before. The
    /// unused entries keep the struct free of padding.
    std::array<Vector<32>, 2> distance_bias;
};

/// The file is this struct, as little-endian numbers.
struct Weights : Network<std::int8_t, std::int16_t> {};

/// Quantisation: a scale is the integer that represents 1. The limits keep sums of features within
/// 16 bits, as well as four products of the policy, and every dot product within 32.
namespace fixed {

inline constexpr int feature_scale = 64;
inline constexpr int max_embedding = 127;
inline constexpr int max_feature = 63;
inline constexpr int max_region = 1023;
/// For the input, the hidden layers, and all biases and thresholds.
inline constexpr int activation_scale = 256;
inline constexpr int max_activation = 5500;
inline constexpr int weight_scale = 1024;
inline constexpr int max_weight = 4000;
/// For the policy head's output and the line kernels.
inline constexpr int policy_weight_scale = 32;
inline constexpr int max_policy_weight = 127;
inline constexpr int max_line_weight = 63;

}  // namespace fixed

const Weights& shipped_weights();

}  // namespace gomoku::engine
