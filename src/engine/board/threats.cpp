#include "threats.hpp"

#include <cstdlib>
#include <utility>

namespace gomoku::engine {
namespace {

/// In caro a four has several answers, and in renju Black's three may lead only to a foul.
bool four_three_is_reliable(const Position& position, Side side) {
    return !is_caro(position) && !(position.variant() == Variant::renju && side == black);
}

/// A four-three fails if the forced block makes a four.
bool four_three_wins(const Position& position, Cell cell, Side side) {
    return position.threat(block_of_four(position, cell, side), other(side)) < Threat::four;
}

/// The points where a stone of ours weakens the threat that they would make at `cell`.
CellSet defences(const Position& position, Cell cell) {
    const Side us = position.to_move();
    const Side them = other(us);
    const Threat threat = position.threat(cell, them);
    CellSet found;
    found.add(cell);
    for (int direction = 0; direction < 4; ++direction) {
        if (position.shape(cell, them, direction) < Shape::open_three) continue;
        position.for_each_along(cell, direction, [&](Cell next, int offset) {
            const Shape left = position.shape_if(cell, them, direction, us, offset);
            if (position.threat_if(cell, them, direction, left) < threat) found.add(next);
        });
    }
    return found;
}

/// The points where a stone of ours would let us make a four at `cell`.
CellSet four_setups(const Position& position, Cell cell) {
    const Side us = position.to_move();
    CellSet found;
    for (int direction = 0; direction < 4; ++direction) {
        if (position.shape(cell, us, direction) < Shape::closed_three) continue;
        position.for_each_along(cell, direction, [&](Cell next, int offset) {
            if (position.shape_if(cell, us, direction, us, offset) >= Shape::four) found.add(next);
        });
    }
    return found;
}

CellSet common_defences(const Position& position, Threat threat) {
    CellSet common = position.empties();
    position.cells(other(position.to_move()), threat).for_each([&](Cell cell) {
        common &= defences(position, cell);
    });
    return common;
}

CellSet four_three_defences(const Position& position) {
    const Side them = other(position.to_move());
    CellSet common = position.empties();
    bool any_wins = false;
    position.cells(them, Threat::four_three).for_each([&](Cell cell) {
        if (!four_three_wins(position, cell, them)) return;
        any_wins = true;
        CellSet answers = defences(position, cell);
        common &= answers |= four_setups(position, block_of_four(position, cell, them));
    });
    return any_wins ? common |= fours(position, other(them)) : position.candidates();
}

}  // namespace

Cell block_of_four(const Position& position, Cell cell, Side side) {
    Cell block = no_cell;
    for (int direction = 0; direction < 4; ++direction) {
        if (position.shape(cell, side, direction) != Shape::four) continue;
        position.for_each_along(cell, direction, [&](Cell next, int offset) {
            if (position.shape_if(cell, side, direction, side, offset) == Shape::five) block = next;
        });
    }
    return block;
}

int stones_to_static_win(const Position& position) {
    const Side us = position.to_move();
    if (!position.has_at_least(us, Threat::double_three)) return 0;
    if (position.has(us, Threat::five)) return 1;
    if (position.has(other(us), Threat::five)) return 0;
    if (position.has(us, Threat::open_four)) return 3;

    bool wins =
        position.has(us, Threat::double_three) && !position.has_at_least(other(us), Threat::four);
    if (!wins && position.has(us, Threat::four_three) && four_three_is_reliable(position, us)) {
        position.cells(us, Threat::four_three).for_each([&](Cell cell) {
            wins = wins || four_three_wins(position, cell, us);
        });
    }
    return wins ? 5 : 0;
}

CellSet fours(const Position& position, Side side) {
    CellSet found;
    for (const Threat threat :
         {Threat::four, Threat::four_and_more, Threat::four_three, Threat::open_four}) {
        if (position.has(side, threat)) found |= position.cells(side, threat);
    }
    return found;
}

CellSet blocks(const Position& position) {
    const Side them = other(position.to_move());
    if (is_caro(position)) return common_defences(position, Threat::five);
    return position.count(them, Threat::five) == 1 ? position.cells(them, Threat::five) : CellSet();
}

CellSet generate_moves(const Position& position) {
    const Side us = position.to_move();
    const Side them = other(us);
    if (position.has(us, Threat::five)) return position.cells(us, Threat::five);
    if (position.has(them, Threat::five)) return blocks(position);
    if (position.has(us, Threat::open_four)) return position.cells(us, Threat::open_four);
    if (position.has(them, Threat::open_four)) {
        return common_defences(position, Threat::open_four) |= fours(position, us);
    }
    if (position.has(them, Threat::four_three) && four_three_is_reliable(position, them)) {
        return four_three_defences(position);
    }
    return position.candidates();
}

Cell fallback_move(const Position& position) {
    Point sum;
    int count = 0;
    position.empties().for_each([&](Cell cell) {
        sum = sum + point_at(cell);
        ++count;
    });
    const auto priority = [&](Cell cell) {
        const Point off_centre = point_at(cell) * count - sum;
        return std::pair(position.threat(cell, other(position.to_move())),
                         -std::abs(off_centre.x) - std::abs(off_centre.y));
    };
    Cell best = no_cell;
    position.empties().for_each([&](Cell cell) {
        if (position.is_forbidden(cell, position.to_move())) return;
        if (best == no_cell || priority(cell) > priority(best)) best = cell;
    });
    return best;
}

}  // namespace gomoku::engine
