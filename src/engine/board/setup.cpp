#include "gomoku/engine/setup.hpp"

namespace gomoku::engine {

void Setup::play(Point point) {
    stones.push_back({point, to_move});
    to_move = to_move == Colour::black ? Colour::white : Colour::black;
}

Setup setup_of(const Game& game) {
    const int size = game.board().size();
    Setup setup{size, size, variant_of(game.rules().rule)};
    // Red plays as whichever of the other two has retired.
    const Colour gone =
        game.retired().empty() ? Colour::red : game.colour_of(game.retired().front()).value();
    const auto as_two = [&](Colour colour) { return colour == Colour::red ? gone : colour; };
    for (const Point point : game.start().black) setup.stones.push_back({point, Colour::black});
    for (const Point point : game.start().white) setup.stones.push_back({point, Colour::white});
    for (const PlayedMove& played : game.moves()) {
        if (!played.move) continue;
        if (played.colour == gone) {
            setup.blocked.push_back(*played.move);
        } else {
            setup.stones.push_back({*played.move, as_two(played.colour)});
        }
    }
    // Stones alternate in an opening, where a turn may ask for none.
    const Colour in_turn = game.moves().size() % 2 == 0 ? Colour::black : Colour::white;
    setup.to_move = as_two(game.turn().value().stone.value_or(in_turn));
    return setup;
}

}  // namespace gomoku::engine
