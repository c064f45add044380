#pragma once

#include <span>
#include <vector>

#include "engine/board/position.hpp"
#include "weights.hpp"

namespace gomoku::engine {

/// Ratings of moves are log-probabilities, in these units.
inline constexpr int policy_scale = 64;
/// The network's verdict is the log-odds of winning a very quick game. A score is in these units.
inline constexpr int value_scale = 200;

/// What the network makes of a position, which may change between questions. It looks again only
/// at the points that have changed since the nearest earlier position that it was asked about.
class Evaluator {
public:
    Evaluator(const Position& position, const Weights& weights);

    const Position& position() const { return position_; }

    /// For the side to move. It is never taken for a forced result.
    int score();
    /// How likely the side to move is to find each empty point its best move.
    /// Only differences mean anything.
    void policy_logits(std::span<const Cell> cells, std::span<int> logits);

private:
    /// Black's view of a point, and then White's.
    struct alignas(64) Slot {
        Weights::PointFeatures features;
    };

    /// Whose slot it is, and the one that it hides.
    struct UndoEntry {
        std::uint16_t cell;
        std::uint16_t previous_slot;
    };

    /// A position on the way to this one that has been evaluated.
    struct State {
        std::array<std::array<std::uint16_t, channels>, 2> accumulators{};
        Weights::Hidden hidden{};
        CellSet candidates;
        std::uint64_t hash = 0;
        std::size_t stones = 0;
        /// Where its slots end.
        std::size_t slots = 1;
        int score = 0;
    };

    const State& update();
    template <class Set>
    void update_accumulators(Set set, const State& before, State& state);
    template <class Set>
    void forward(Set set, State& state) const;

    const Position& position_;
    const Weights& weights_;

    /// A stack. The first stands for a board that has no candidates.
    std::vector<State> states_;
    std::size_t top_ = 0;
    /// A stack. The first is blank, and serves every point that is no candidate.
    std::vector<Slot> slots_;
    std::vector<UndoEntry> undo_log_;
    std::array<std::uint16_t, cell_count> slot_of_{};
};

}  // namespace gomoku::engine
