#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "gomoku/engine/engine.hpp"
#include "gomoku/review/cause.hpp"
#include "gomoku/review/line.hpp"

namespace gomoku::review {

inline constexpr std::uint64_t default_nodes = 200'000;

enum class Flaw : std::uint8_t { mistake, blunder, missed_win };

constexpr auto spellings(Flaw) {
    return spelled("mistake", "blunder", "missed_win");
}

/// The engine's evaluation of one move. Scores are from the mover's point of view.
struct Appraisal {
    RecordedMove step;
    int score = 0;
    /// The best move's score. Equal to `score` unless another move was better.
    int best_score = 0;
    /// The better line, starting from the position before the move. Empty if there is none,
    /// and for a stone that an opening rule constrains.
    std::vector<Point> better;
    std::optional<Flaw> flaw;
    /// For a flaw, simplest first. Empty if only the engine's judgement speaks against the move.
    std::vector<Cause> causes;

    double loss() const {
        return engine::winning_chance(best_score) - engine::winning_chance(score);
    }
    /// Black's winning chances just before the move and just after it.
    double chance_before() const { return for_black(best_score); }
    double chance_after() const { return for_black(score); }

private:
    double for_black(int points) const {
        return engine::winning_chance(step.colour == Colour::black ? points : -points);
    }
};

struct Review {
    /// Indexed by ply, up to the first win. They are filled in from the end, so that what is proven
    /// about a later position carries back to earlier ones.
    std::vector<Appraisal> moves;
    /// How many at the start have yet to be appraised.
    std::size_t pending = 0;

    /// The costliest flaw of the player who ended worse off, since they were last level. An index
    /// into `moves`.
    std::optional<std::size_t> turning_point() const;
};

/// Searches each position for about `nodes`, and tells `progress` after each. The same line always
/// gets the same review. Red must not be playing.
Review review_line(const Line& line, std::uint64_t nodes = default_nodes,
                   const std::stop_token& stop = {},
                   const std::function<void(const Review&)>& progress = {});

/// Up to `count` moves, best first, each searched for about `nodes`.
std::vector<engine::Analysis> best_moves(engine::Engine& engine, const engine::Setup& setup,
                                         std::size_t count, std::uint64_t nodes,
                                         const std::stop_token& stop = {});
/// The same within `limits` for each move, which must bound the nodes.
std::vector<engine::Analysis> best_moves(engine::Engine& engine, const engine::Setup& setup,
                                         std::size_t count, engine::Limits limits);

}  // namespace gomoku::review
