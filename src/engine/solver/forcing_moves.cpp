#include "forcing_moves.hpp"

#include "engine/board/threats.hpp"

namespace gomoku::engine {

CellSet four_points(const Position& position, Side side) {
    CellSet found = fours(position, side);
    for (const Threat threat : {Threat::foul, Threat::likely_foul}) {
        if (!position.has(side, threat)) continue;
        position.cells(side, threat).for_each([&](Cell cell) {
            for (int direction = 0; direction < 4; ++direction) {
                if (makes_four(position, cell, side, direction)) found.add(cell);
            }
        });
    }
    return found;
}

CellSet legal(const Position& position, CellSet moves) {
    const Side us = position.to_move();
    if (position.has(us, Threat::foul)) moves -= position.cells(us, Threat::foul);
    if (position.has(us, Threat::likely_foul)) {
        position.cells(us, Threat::likely_foul).for_each([&](Cell cell) {
            if (moves.contains(cell) && position.is_forbidden(cell, us)) moves.toggle(cell);
        });
    }
    return moves;
}

CellSet playable_fours(const Position& position) {
    const Side us = position.to_move();
    CellSet moves = four_points(position, us);
    if (position.has(other(us), Threat::five)) moves &= blocks(position);
    return legal(position, moves);
}

CellSet likely_threats(const Position& position) {
    const Side us = position.to_move();
    CellSet found;
    position.candidates().for_each([&](Cell cell) {
        if (best_shape(position, cell, us) >= Shape::closed_three) found.add(cell);
    });
    four_points(position, us).for_each([&](Cell four) {
        for (int direction = 0; direction < 4; ++direction) {
            position.for_each_along(four, direction, [&](Cell cell, int offset) {
                if (position.shape_if(cell, us, direction, us, -offset) >= Shape::closed_three)
                    found.add(cell);
            });
        }
    });
    return found;
}

CellSet legal_blocks(const Position& position) {
    return legal(position, blocks(position));
}

}  // namespace gomoku::engine
