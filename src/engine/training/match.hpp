#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gomoku/engine/engine.hpp"

#include "match_score.hpp"

namespace gomoku::engine::training {

using Player = std::function<Move(const Game&)>;
/// Makes a player for one pair of games, from a seed. Several threads may call it at once.
using PlayerFactory = std::function<Player(std::uint64_t)>;

/// The seat that wins, if any.
std::optional<std::size_t> play_out(Game game, const std::vector<Player>& seats);

/// Searches this many nodes a move. The weights must outlive it.
PlayerFactory fixed_node_player(const Weights& weights, std::uint64_t nodes);

struct Match {
    Rules rules;
    /// The maximum, if there is a test.
    int pairs = 0;
    std::optional<Sprt> test;
    /// The seed chooses the openings, and the weights judge whether they are balanced.
    std::uint64_t seed = 0;
    const Weights& opening_weights;
    int threads = 1;
};

/// `progress` is called after each pair, by one thread at a time.
MatchScore play_match(const Match& match, const PlayerFactory& first, const PlayerFactory& second,
                      const std::function<void(const MatchScore&)>& progress = {});

}  // namespace gomoku::engine::training
