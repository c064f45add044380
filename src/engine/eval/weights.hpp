#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/board/pattern.hpp"

namespace gomoku::engine {

/// How many features a point has for each side, and how many neurons a hidden layer has.
inline constexpr std::size_t channels = 32;
inline constexpr std::size_t neurons = 32;

/// Everything that the engine has learned, as whole numbers to play and as real ones to train.
///
/// Each side has a view of each candidate point: six `rows`, added up and clipped. The sum of all
/// the views passes through two layers to the score. The first layer also gives a taste, and a
/// move is rated by how well its point's views suit that taste.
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

    /// Which of the six threats from a three to an open four a side could make.
    static constexpr int threat_flag_sets = 64;
    /// Freestyle, standard, renju for each colour, and caro.
    static constexpr int rule_kinds = 5;
    /// The distance between two points on each axis, counted up to 5.
    static constexpr int distances = 36;

    static constexpr int first_own_pattern = LineTable::window_count;
    static constexpr int first_other_pattern = first_own_pattern + Pattern::count;
    static constexpr int embedding_count = first_other_pattern + Pattern::count;

    /// By the sight along a line, by the viewer's pattern, and by the other side's.
    std::array<Embedding, embedding_count> embeddings;
    /// Added to the first layer: by our arsenal, by theirs, and by the kind of game.
    std::array<Hidden, 2 * threat_flag_sets + rule_kinds> context_bias;
    Layer<2 * channels, neurons> first;
    Layer<neurons, neurons> second;
    Layer<neurons, 2 * channels> policy_head;
    Hidden value_head;
    /// Added to a move's rating, by its distance from the last stone and from the one before.
    /// The spare places leave the struct without padding.
    std::array<Vector<48>, 2> distance_bias;
};

/// The file is this struct, as little-endian numbers.
struct Weights : Network<std::int16_t> {};

/// What stands for 1 among the whole numbers, and how far they go. The limits keep the views of a
/// whole board within 16 bits, and every dot product within 32.
namespace fixed {

inline constexpr int feature_scale = 128;
inline constexpr int max_feature = 127;
/// For the sum of the views, the neurons, their biases, the taste and the nearness.
inline constexpr int activation_scale = 512;
inline constexpr int max_activation = 8191;
inline constexpr int weight_scale = 1024;
inline constexpr int max_weight = 4000;

}  // namespace fixed

const Weights& shipped_weights();

}  // namespace gomoku::engine
