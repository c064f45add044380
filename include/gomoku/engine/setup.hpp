#pragma once

#include <cstdint>
#include <vector>

#include "gomoku/core/game.hpp"

namespace gomoku::engine {

/// The core's rules, and Gomocup's other caro, in which six or more win however they are closed.
enum class Variant : std::uint8_t { freestyle, standard, renju, caro, loose_caro };

constexpr Variant variant_of(Rule rule) {
    return static_cast<Variant>(rule);
}

/// A position for two players. It need not have come from a legal game.
struct Setup {
    struct Stone {
        Point point;
        /// Black or white.
        Colour colour = Colour::black;
    };

    /// Each from `Board::min_size` to `Board::max_size`.
    int width = 15;
    int height = 15;
    Variant variant = Variant::freestyle;
    /// On distinct points of the board, the latest last.
    std::vector<Stone> stones;
    /// Points that belong to neither player, and count as the edge does.
    std::vector<Point> blocked;
    Colour to_move = Colour::black;

    /// Adds a stone for the player to move, and passes the turn.
    void play(Point point);
};

/// The game must be unfinished, with two players left. A retired player's stones are blocked.
Setup setup_of(const Game& game);

}  // namespace gomoku::engine
