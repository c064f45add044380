#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gomoku/engine/setup.hpp"

#include "cpu_dispatch.hpp"
#include "pattern.hpp"
#include "threat_counts.hpp"

namespace gomoku::engine {

/// A board with both sides' patterns at every empty point, updated incrementally: a stone changes
/// only the points along its four lines, and `undo` restores those.
class Position {
public:
    explicit Position(const Setup& setup, InstructionSet instruction_set = best_instruction_set());

    InstructionSet instruction_set() const { return instruction_set_; }
    Variant variant() const { return variant_; }
    int width() const { return width_; }
    int height() const { return height_; }
    Side to_move() const { return current().to_move; }
    std::uint64_t hash() const { return current().hash; }
    std::uint64_t hash_after(Cell cell) const;
    /// The stone played `ago` moves before the last; `no_cell` if there is none.
    Cell last_move(std::size_t ago = 0) const {
        return ago < stones_ ? frames_[stones_ - ago].move : no_cell;
    }

    std::size_t stones() const { return stones_; }
    /// Whether the position had this hash when it had this many stones.
    bool has_ancestor(std::size_t stones, std::uint64_t hash) const {
        return stones <= stones_ && frames_[stones].hash == hash;
    }
    /// The points whose lines have changed since the position had this many stones.
    CellSet touched_since(std::size_t stones) const {
        CellSet touched;
        for (std::size_t i = stones + 1; i <= stones_; ++i) touched |= line_masks_[frames_[i].move];
        return touched;
    }

    const CellSet& empties() const { return empties_; }
    bool is_empty(Cell cell) const { return empties_.contains(cell); }
    /// Candidate moves: the empty points near a stone.
    CellSet candidates() const {
        CellSet near = current().near;
        return near &= empties_;
    }

    /// These are for empty points.
    Pattern pattern(Cell cell, Side side) const { return points_[cell].patterns[side]; }
    Threat threat(Cell cell, Side side) const { return pattern(cell, side).threat(); }
    Shape shape(Cell cell, Side side, int direction) const {
        return shape_in(shapes(cell, side), direction);
    }
    ShapePair shape_pair(Cell cell, Side side, int direction) const {
        return lines_.shape_pair(keys_[cell][direction], side);
    }
    int window(Cell cell, Side side, int direction) const {
        return lines_.window(keys_[cell][direction], side);
    }
    bool is_forbidden(Cell cell, Side side) const {
        const Threat made = threat(cell, side);
        return made == Threat::foul || (made == Threat::likely_foul && threes_are_real(cell));
    }

    /// The side's shape and threat at an empty point, if `owner` placed a stone `offset` steps from
    /// it.
    Shape shape_if(Cell cell, Side side, int direction, Side owner, int offset) const {
        return lines_.shape(keys_[cell][direction] + lines_.stone(owner, offset), side);
    }
    Threat threat_if(Cell cell, Side side, int direction, Shape shape) const {
        return (*patterns_[side])[with_shape(shapes(cell, side), direction, shape)].threat();
    }

    /// Calls `visit(neighbour, offset)` for the empty points within reach along one line.
    template <class Visit>
    void for_each_along(Cell cell, int direction, Visit visit) const {
        for (unsigned left = empties_along(cell, direction); left != 0; left &= left - 1) {
            const int offset = std::countr_zero(left) - LineTable::max_reach;
            visit(cell + offset * steps[direction], offset);
        }
    }

    /// Where the side could make exactly this threat, which must not be `none`.
    const CellSet& cells(Side side, Threat threat) const { return cells_[side][index(threat)]; }
    bool has(Side side, Threat threat) const {
        return threat < Threat::three ? !cells(side, threat).empty() : count(side, threat) > 0;
    }
    /// These are for a three or more.
    int count(Side side, Threat threat) const { return counts_[side].count(threat); }
    bool has_at_least(Side side, Threat threat) const { return counts_[side].has_at_least(threat); }
    const ThreatCounts& counts(Side side) const { return counts_[side]; }

    void play(Cell cell) { place(cell, to_move()); }
    /// Places a stone for either side. The other side is then to move.
    void place(Cell cell, Side side);
    void undo();
    /// Gives the turn to the other side. Only another `pass` takes that back.
    void pass();

private:
    using Patterns = std::array<Pattern, 2>;

    struct alignas(8) PointState {
        /// Black's `Shapes` in the low half, and White's in the high.
        std::uint32_t shapes;
        Patterns patterns;
    };

    /// What a stone changed at one point.
    struct Change {
        PointState before;
        LineTable::Key key;
        std::uint16_t cell;
        std::uint16_t direction;
    };

    /// A stone's neighbours, and the stone's own point.
    static constexpr std::size_t max_changes = 8 * LineTable::max_reach + 1;

    /// The state that is cheaper to copy for each move than to undo.
    struct Frame {
        CellSet near;
        std::uint64_t hash = 0;
        /// Those before the move.
        std::array<ThreatCounts, 2> counts;
        Cell move = no_cell;
        Side to_move = black;
        /// The end of this move's entries in `changes_`.
        std::size_t changes = 0;
        /// A bit for each of those entries in which a threat changed.
        std::uint64_t threat_changes = 0;
    };

    static int index(Threat threat) { return static_cast<int>(threat); }
    const Frame& current() const { return frames_[stones_]; }
    Shapes shapes(Cell cell, Side side) const {
        return static_cast<Shapes>(points_[cell].shapes >> (16 * side));
    }

    /// A bit for each offset, from the furthest before the point.
    unsigned empties_along(Cell cell, int direction) const {
        return lines_.vacancies(keys_[cell][direction]);
    }

    void init_point(Cell cell);
    void update_lines(Frame& frame, Side side);
    PointState with_line(PointState state, int direction, LineTable::Key key) const;
    template <class Visit>
    void toggle_threats(Visit visit);
    bool threes_are_real(Cell cell) const;

    InstructionSet instruction_set_;
    Variant variant_;
    int width_;
    int height_;
    const LineTable& lines_;
    std::array<const PatternTable*, 2> patterns_;
    /// By cell: the points within reach along its lines.
    const CellSet* line_masks_;

    std::array<PointState, cell_count> points_{};
    std::array<std::array<LineTable::Key, 4>, cell_count> keys_{};
    CellSet empties_;
    std::array<std::array<CellSet, threat_count>, 2> cells_{};
    std::array<ThreatCounts, 2> counts_;
    /// A copy of the stones, for the core's renju foul check.
    Board board_{Board::max_size};

    /// By the number of stones.
    std::vector<Frame> frames_;
    std::size_t stones_ = 0;
    std::vector<Change> changes_;
};

}  // namespace gomoku::engine
