#pragma once

#include <array>
#include <cstdint>

#include "pattern.hpp"

namespace gomoku::engine {

/// Ratings of moves are log-probabilities, in these units.
inline constexpr int rating_per_logit = 64;

/// Everything that the engine has learned. The file is this struct, as little-endian numbers.
struct Weights {
    /// Which of the six threats from a three to an open four a side could make.
    static constexpr int arsenals = 64;
    /// The distance between two points on each axis, counted up to 5.
    static constexpr int distances = 36;

    struct OfPattern {
        /// What an empty point adds to the score, when it is the pattern of the side to move,
        std::int16_t ours;
        /// and when it is the other side's.
        std::int16_t theirs;
        /// The same for the rating of a move there.
        std::int16_t attack;
        std::int16_t defence;
    };

    std::array<OfPattern, Pattern::count> patterns;
    /// Added to the score, by our arsenal and then theirs.
    std::array<std::array<std::int16_t, arsenals>, arsenals> standoff;
    /// Added to a move's rating, by its distance from the last stone and from the one before.
    std::array<std::array<std::int16_t, distances>, 2> nearness;
    /// Added to a move's rating, by the other side's greatest threat and the move's own.
    std::array<std::array<std::int16_t, threat_count>, threat_count> retort;
};

const Weights& shipped_weights();

}  // namespace gomoku::engine
