#include "position.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "gomoku/core/renju.hpp"

#include "random.hpp"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t white_to_move = scrambled(0);

std::uint64_t hash_of(Cell cell, int what) {
    return scrambled(static_cast<std::uint64_t>(cell) * 4 + what);
}

/// Two points in any direction, and three along a line.
const CellSet& surroundings(Cell cell) {
    static const std::vector<CellSet> all = [] {
        std::vector<CellSet> sets(cell_count);
        for (int offset = 0; offset < 49; ++offset) {
            const Point step{offset % 7 - 3, offset / 7 - 3};
            const bool in_line = step.x * step.y == 0 || std::abs(step.x) == std::abs(step.y);
            if (!in_line && std::max(std::abs(step.x), std::abs(step.y)) > 2) continue;
            for (Cell from = 0; from < cell_count; ++from) {
                const Cell to = from + step.y * stride + step.x;
                if (to >= 0 && to < cell_count) sets[from].add(to);
            }
        }
        return sets;
    }();
    return all[cell];
}

}  // namespace

Position::Position(const Setup& setup, const Weights& weights)
    : variant_(setup.variant),
      weights_(weights),
      lines_(LineTable::of(variant_)),
      patterns_{&pattern_table(variant_ == Variant::renju), &pattern_table(false)},
      frames_(1) {
    // One table serves every kind of game, so the kind is part of the hash.
    frames_.back().hash =
        scrambled(scrambled(setup.width * 32 + setup.height) + static_cast<int>(variant_));
    for (int y = 0; y < setup.height; ++y) {
        for (int x = 0; x < setup.width; ++x) empties_.add(cell_at({x, y}));
    }
    for (const Point point : setup.blocked) {
        empties_.toggle(cell_at(point));
        frames_.back().hash ^= hash_of(cell_at(point), 2);
    }
    for (int y = 0; y < Board::max_size; ++y) {
        for (int x = 0; x < Board::max_size; ++x) {
            if (!empties_.contains(cell_at({x, y}))) board_.place({x, y}, Colour::red);
        }
    }
    empties_.for_each([&](Cell cell) { survey(cell); });

    for (const auto& stone : setup.stones) place(cell_at(stone.point), Side(stone.colour));
    if (Frame& frame = frames_.back(); frame.to_move != Side(setup.to_move)) {
        frame.to_move = other(frame.to_move);
        frame.hash ^= white_to_move;
    }
}

/// Sets an empty point up on a board without stones.
void Position::survey(Cell cell) {
    Spot& spot = spots_[cell];
    for (int direction = 0; direction < 4; ++direction) {
        const auto room = [&](int step) {
            int points = 0;
            while (points < lines_.reach() && is_empty(cell + (points + 1) * step)) ++points;
            return points;
        };
        set_line(spot, direction,
                 lines_.empty_key(room(-steps[direction]), room(steps[direction])));
    }
    for (const Side side : {black, white}) {
        frames_.back().ours[side] += weights_.patterns[spot.patterns[side].index()].ours;
        frames_.back().theirs[side] += weights_.patterns[spot.patterns[side].index()].theirs;
    }
}

CellSet Position::candidates() const {
    CellSet near = now().near;
    return near &= empties_;
}

/// The search spends half its time here, so the loop has no branch and its sums stay local.
[[gnu::flatten]] void Position::place(Cell cell, Side side) {
    if (changes_.size() < now().changes + most_changes)
        changes_.resize(2 * changes_.size() + most_changes);
    Change* const changes = &changes_[now().changes];
    std::size_t count = 0;
    std::uint64_t refiled = 0;
    std::array<int, 2> ours = now().ours;
    std::array<int, 2> theirs = now().theirs;
    const auto account = [&](Patterns from, Patterns to) {
        const auto for_side = [&](Side each) {
            const Weights::OfPattern& lost = weights_.patterns[from[each].index()];
            const Weights::OfPattern& gained = weights_.patterns[to[each].index()];
            ours[each] += gained.ours - lost.ours;
            theirs[each] += gained.theirs - lost.theirs;
            refiled |= std::uint64_t{from[each].threat() != to[each].threat()} << count;
        };
        for_side(black);
        for_side(white);
        ++count;
    };

    changes[count] = {cell, spots_[cell]};
    account(std::exchange(spots_[cell].patterns, {}), {});
#pragma GCC unroll 4
    for (int direction = 0; direction < 4; ++direction) {
        for_each_along(cell, direction, [&](Cell next, int offset) {
            Spot& spot = spots_[next];
            changes[count] = {next, spot};
            const Patterns before = spot.patterns;
            account(before,
                    set_line(spot, direction, spot.keys[direction] + lines_.stone(side, -offset)));
        });
    }

    const std::uint64_t hash =
        now().hash ^ hash_of(cell, side) ^ (to_move() == side ? white_to_move : 0);
    CellSet near = now().near;
    frames_.push_back({near |= surroundings(cell), hash, ours, theirs, cell, other(side),
                       now().changes + count, refiled});
    refile_changes(false);
    empties_.toggle(cell);
    if (variant_ == Variant::renju) board_.place(point_at(cell), Colour(side));
}

void Position::undo() {
    refile_changes(true);
    empties_.toggle(now().move);
    if (variant_ == Variant::renju) board_.lift(point_at(now().move));
    const std::size_t end = now().changes;
    frames_.pop_back();
    for (std::size_t i = now().changes; i < end; ++i) spots_[changes_[i].cell] = changes_[i].before;
}

inline Position::Patterns Position::set_line(Spot& spot, int direction, LineTable::Key key) const {
    const Shapes of_black = with_shape(spot.shapes[black], direction, lines_.shape(key, black));
    const Shapes of_white = with_shape(spot.shapes[white], direction, lines_.shape(key, white));
    const Patterns patterns{(*patterns_[black])[of_black], (*patterns_[white])[of_white]};
    spot.keys[direction] = key;
    spot.shapes = {of_black, of_white};
    spot.patterns = patterns;
    return patterns;
}

/// Moves the points that the last stone changed between the sets of threats.
void Position::refile_changes(bool undoing) {
    const Change* changes = &changes_[frames_[frames_.size() - 2].changes];
    const int way = undoing ? -1 : 1;
    for (std::uint64_t left = now().refiled; left != 0; left &= left - 1) {
        const auto& [cell, before] = changes[std::countr_zero(left)];
        for (const Side side : {black, white}) {
            file(cell, side, before.patterns[side].threat(), -way);
            file(cell, side, threat(cell, side), way);
        }
    }
}

inline void Position::file(Cell cell, Side side, Threat threat, int change) {
    cells_[side][index(threat)].toggle(cell);
    const int count = counts_[side][index(threat)] += change;
    present_[side] = (present_[side] & ~(1U << index(threat))) | unsigned{count > 0}
                                                                     << index(threat);
}

/// Whether a three is real depends on other lines, to any depth. That is rare enough to ask.
bool Position::threes_are_real(Cell cell) const {
    return foul_at(board_, point_at(cell)).has_value();
}

}  // namespace gomoku::engine
