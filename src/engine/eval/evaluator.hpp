#pragma once

#include <span>
#include <vector>

#include "engine/board/position.hpp"
#include "features.hpp"

namespace gomoku::engine {

/// Policy logits are integers, multiplied by this.
inline constexpr int policy_scale = 64;
/// The value head gives the log-odds of winning a very fast game. A score is that times this.
inline constexpr int value_scale = 200;

/// How far a short search's score may lie from the static one. It is further below, or further
/// above, about one time in eight.
struct ErrorBounds {
    int below = 0;
    int above = 0;
};

struct Evaluation {
    /// For the side to move. It is never in the range of forced wins and losses.
    int score = 0;
    ErrorBounds error_bounds;
};

/// Evaluates a position incrementally as it changes. Updates are lazy: a call recomputes only the
/// points that differ from the nearest evaluated ancestor.
class Evaluator {
public:
    Evaluator(const Position& position, const Weights& weights);

    const Position& position() const { return position_; }

    Evaluation evaluate() { return update().evaluation; }
    int score() { return evaluate().score; }
    /// The policy logit of each of these empty points. Only differences are meaningful.
    void policy_logits(std::span<const Cell> cells, std::span<int> logits);

private:
    /// Black's features at a point, and then White's.
    struct alignas(64) Slot {
        Weights::PointFeatures features;
    };

    /// The cell that a slot belongs to, and the slot to restore for it on undo.
    struct UndoEntry {
        std::uint16_t cell;
        std::uint16_t previous_slot;
    };

    /// Sums of features, by side.
    template <std::size_t Size>
    struct alignas(64) Sums : std::array<Weights::Vector<Size>, 2> {};

    /// An evaluated ancestor of the position, or the position itself.
    struct State {
        Sums<channels> board{};
        std::array<Sums<region_channels>, Tiling::max_tiles> tiles{};
        Weights::Hidden hidden{};
        CellSet candidates;
        std::uint64_t hash = 0;
        std::size_t stones = 0;
        /// The end of its entries in `slots_`.
        std::size_t slots = 1;
        Evaluation evaluation;
    };

    const State& update();
    template <class Set>
    void update_accumulators(Set set, const State& before, State& state);
    Weights::Input pooled(const State& state) const;
    template <class Set>
    void forward(Set set, State& state) const;
    void lay_out_line_features(const CellSet& candidates);

    const Position& position_;
    const Weights& weights_;
    Tiling tiling_{position_};

    /// A stack. The first stands for a board that has no candidates.
    std::vector<State> states_;
    std::size_t top_ = 0;
    /// A stack. The first is all zeros, and is the slot of every point that is not a candidate.
    std::vector<Slot> slots_;
    std::vector<UndoEntry> undo_log_;
    std::array<std::uint16_t, cell_count> slot_of_{};
    /// The mover's first, as of the last policy. They are zero except at `laid_out_`.
    PaddedGrid<Weights::LineFeatures> line_features_;
    CellSet laid_out_;
};

}  // namespace gomoku::engine
