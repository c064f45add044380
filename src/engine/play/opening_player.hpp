#pragma once

#include <span>
#include <vector>

#include "engine/board/random.hpp"
#include "opening_search.hpp"

namespace gomoku::engine {

/// Takes the steps of any opening rule, by what its table says will follow. It makes the position
/// even while the other player may still swap, and otherwise as good as it can for itself.
class OpeningPlayer {
public:
    /// The limits are for all that it is asked.
    OpeningPlayer(Engine& engine, const Limits& limits)
        : search_(engine, limits), random_(limits.seed) {}

    /// The opening must not be over. `share` is the part of the limits to use.
    GameAction act(const Setup& setup, const OpeningState& opening, double share = 1);

private:
    using Steps = std::span<const RuleStep>;

    Point stone(const Setup& setup, const OpeningState& opening, double share);
    Point strong_stone(const Setup& setup, const OpeningState& opening, double share);
    Option choice(const Setup& setup, const OpeningState& opening, double share);
    Declaration declaration(const Setup& setup, int most, double share);
    Proposal proposal(const Setup& setup, int count, double share);

    /// What the opponent gains by choosing a colour, when these steps follow the position.
    int imbalance(const Setup& setup, Steps ahead, double share);
    /// The free points of the zone or, without one, those near the first stone; shuffled.
    std::vector<Point> random_points(const Setup& setup, std::optional<Zone> zone, int reach);

    OpeningSearch search_;
    Random random_;
};

}  // namespace gomoku::engine
