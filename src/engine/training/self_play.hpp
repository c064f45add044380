#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine::training {

/// A game is adjudicated a draw at this many stones, since the rest adds little training signal.
inline constexpr std::size_t max_game_length = 140;

/// A self-play game, with the search's result at each move.
struct SelfPlayGame {
    /// Points are cells. Nothing was searched in the opening, where `best` is `no_cell`.
    struct Step {
        std::int16_t played = 0;
        std::int16_t best = 0;
        std::int16_t score = 0;
        /// 1 if neither side had a four and the mover had no VCF. Only such positions train the
        /// value head.
        std::int16_t quiet = 0;

        friend bool operator==(const Step&, const Step&) = default;
    };

    Rules rules;
    std::vector<Step> steps;

    friend bool operator==(const SelfPlayGame&, const SelfPlayGame&) = default;
};

/// Plays with a random rule and size. The same weights, nodes a move and seed give the same game.
SelfPlayGame play_self_play_game(const Weights& weights, std::uint64_t nodes, std::uint64_t seed);

}  // namespace gomoku::engine::training
