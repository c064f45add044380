#include "position.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

#include "gomoku/core/renju.hpp"

#include "random.hpp"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t side_to_move_key = mix64(0);

std::uint64_t zobrist_key(Cell cell, int occupant) {
    return mix64(static_cast<std::uint64_t>(cell) * 4 + occupant);
}

/// For each cell, the points within `Square` in any direction, or within `Line` along a line.
template <int Square, int Line>
const CellSet* neighbourhoods() {
    static const std::vector<CellSet> all = [] {
        std::vector<CellSet> sets(cell_count);
        constexpr int side = 2 * Line + 1;
        for (int offset = 0; offset < side * side; ++offset) {
            const Point step{offset % side - Line, offset / side - Line};
            const bool in_line = step.x * step.y == 0 || std::abs(step.x) == std::abs(step.y);
            if (!in_line && std::max(std::abs(step.x), std::abs(step.y)) > Square) continue;
            for (Cell from = 0; from < cell_count; ++from) {
                const Cell to = from + step.y * stride + step.x;
                if (to >= 0 && to < cell_count) sets[from].add(to);
            }
        }
        return sets;
    }();
    return all.data();
}

bool threats_differ(std::array<Pattern, 2> one, std::array<Pattern, 2> two) {
    constexpr std::array threat_bits{Pattern(0, Threat{15}), Pattern(0, Threat{15})};
    using Both = std::uint32_t;
    return ((std::bit_cast<Both>(one) ^ std::bit_cast<Both>(two)) &
            std::bit_cast<Both>(threat_bits)) != 0;
}

}  // namespace

Position::Position(const Setup& setup, InstructionSet instruction_set)
    : instruction_set_(instruction_set),
      variant_(setup.variant),
      width_(setup.width),
      height_(setup.height),
      lines_(LineTable::of(variant_)),
      patterns_{&pattern_table(variant_ == Variant::renju), &pattern_table(false)},
      line_masks_(lines_.reach() == 4 ? neighbourhoods<0, 4>() : neighbourhoods<0, 5>()),
      frames_(1) {
    // Games of every size and rule share a transposition table, so both are part of the hash.
    frames_.back().hash =
        mix64(mix64(setup.width * 32 + setup.height) + static_cast<int>(variant_));
    for (int y = 0; y < setup.height; ++y) {
        for (int x = 0; x < setup.width; ++x) empties_.add(cell_at({x, y}));
    }
    for (const Point point : setup.blocked) {
        empties_.toggle(cell_at(point));
        frames_.back().hash ^= zobrist_key(cell_at(point), 2);
    }
    for (int y = 0; y < Board::max_size; ++y) {
        for (int x = 0; x < Board::max_size; ++x) {
            if (!empties_.contains(cell_at({x, y}))) board_.place({x, y}, Colour::red);
        }
    }
    empties_.for_each([&](Cell cell) { init_point(cell); });

    for (const auto& stone : setup.stones) place(cell_at(stone.point), Side(stone.colour));
    if (to_move() != Side(setup.to_move)) pass();
}

/// Initialises a point's line keys. The board must have no stones yet.
void Position::init_point(Cell cell) {
    for (int direction = 0; direction < 4; ++direction) {
        const auto free_length = [&](int step) {
            int points = 0;
            while (points < lines_.reach() && is_empty(cell + (points + 1) * step)) ++points;
            return points;
        };
        keys_[cell][direction] =
            lines_.empty_key(free_length(-steps[direction]), free_length(steps[direction]));
        points_[cell] = with_line(points_[cell], direction, keys_[cell][direction]);
    }
}

std::uint64_t Position::hash_after(Cell cell) const {
    return hash() ^ zobrist_key(cell, to_move()) ^ side_to_move_key;
}

void Position::place(Cell cell, Side side) {
    if (changes_.size() < current().changes + max_changes)
        changes_.resize(2 * changes_.size() + max_changes);
    if (variant_ == Variant::renju) board_.place(point_at(cell), Colour(side));
    const CellSet& neighbourhood = neighbourhoods<2, 3>()[cell];
    if (frames_.size() < stones_ + 2) frames_.resize(2 * stones_ + 16);
    cpu_dispatch(instruction_set_, [&](auto) {
        const Frame& before = current();
        Frame& frame = frames_[++stones_];
        frame.near = before.near;
        frame.near |= neighbourhood;
        frame.hash =
            before.hash ^ zobrist_key(cell, side) ^ (before.to_move == side ? side_to_move_key : 0);
        frame.move = cell;
        frame.to_move = other(side);
        frame.changes = before.changes;
        update_lines(frame, side);
        auto counts = frame.counts = counts_;
        toggle_threats([&](Side each, Threat old, Threat now) { counts[each].replace(old, now); });
        counts_ = counts;
        empties_.toggle(cell);
    });
}

/// The search's hottest loop, so it has no branch.
inline void Position::update_lines(Frame& frame, Side side) {
    const Cell cell = frame.move;
    Change* const changes = &changes_[frame.changes];
    changes[0] = {points_[cell], keys_[cell][0], static_cast<std::uint16_t>(cell), 0};
    points_[cell].patterns = {};
    std::uint64_t threat_changes = 1;
    std::size_t count = 1;
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
        for_each_along(cell, direction, [&](Cell next, int offset) {
            const PointState before = points_[next];
            const LineTable::Key old_key = keys_[next][direction];
            const LineTable::Key key = old_key + lines_.stone(side, -offset);
            const PointState after = with_line(before, direction, key);
            changes[count] = {before, old_key, static_cast<std::uint16_t>(next),
                              static_cast<std::uint16_t>(direction)};
            keys_[next][direction] = key;
            points_[next] = after;
            threat_changes |= std::uint64_t{threats_differ(before.patterns, after.patterns)}
                              << count++;
        });
    }
    frame.changes += count;
    frame.threat_changes = threat_changes;
}

void Position::undo() {
    if (variant_ == Variant::renju) board_.lift(point_at(current().move));
    cpu_dispatch(instruction_set_, [&](auto) {
        toggle_threats([](Side, Threat, Threat) {});
        counts_ = current().counts;
        empties_.toggle(current().move);
        const std::size_t end = frames_[stones_--].changes;
        for (const Change& change : std::span(changes_).first(end).subspan(current().changes)) {
            points_[change.cell] = change.before;
            keys_[change.cell][change.direction] = change.key;
        }
    });
}

void Position::pass() {
    Frame& frame = frames_[stones_];
    frame.to_move = other(frame.to_move);
    frame.hash ^= side_to_move_key;
}

inline Position::PointState Position::with_line(PointState state, int direction,
                                                LineTable::Key key) const {
    const int shift = 4 * direction;
    const std::uint32_t shapes = (state.shapes & ~(0xF000FU << shift)) | lines_.both_shapes(key)
                                                                             << shift;
    return {shapes, {(*patterns_[black])[shapes & 0xFFFF], (*patterns_[white])[shapes >> 16]}};
}

/// Moves the points that the last stone changed between the sets of threats, or moves them back.
/// Calls `visit(side, before, after)` with each one's threats.
template <class Visit>
void Position::toggle_threats(Visit visit) {
    const Change* changes = &changes_[frames_[stones_ - 1].changes];
    for (std::uint64_t left = current().threat_changes; left != 0; left &= left - 1) {
        const Change& change = changes[std::countr_zero(left)];
        const Cell cell = change.cell;
#pragma GCC unroll 2
        for (Side side = black; side <= white; ++side) {
            const Threat before = change.before.patterns[side].threat();
            const Threat after = threat(cell, side);
            cells_[side][index(before)].toggle(cell);
            cells_[side][index(after)].toggle(cell);
            visit(side, before, after);
        }
    }
}

/// Whether a three is real depends recursively on other lines. The case is rare, so the core's
/// slower check decides it.
bool Position::threes_are_real(Cell cell) const {
    return foul_at(board_, point_at(cell)).has_value();
}

}  // namespace gomoku::engine
