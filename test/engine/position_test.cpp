#include <algorithm>

#include "engine/board/threats.hpp"
#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using namespace engine;

/// Stones crowded together, mostly black so that fouls are common, with no five among them.
struct RandomPosition {
    RandomPosition(Rng& rng, Rule rule) : board(rng.between(Board::min_size, Board::max_size)) {
        setup = {board.size(), board.size(), variant_of(rule)};
        const int side = std::min(board.size(), rng.between(6, 10));
        const Point corner{rng.below(board.size() - side + 1), rng.below(board.size() - side + 1)};
        for (int left = rng.between(4, side * side / 2); left > 0; --left) {
            const Point point = corner + Point{rng.below(side), rng.below(side)};
            const Colour colour = rng.one_in(3) ? Colour::white : Colour::black;
            if (!board.is_free(point) || !winning_line(board, point, colour, rule).empty())
                continue;
            board.place(point, colour);
            setup.stones.push_back({point, colour});
        }
        setup.to_move = rng.one_in(2) ? Colour::black : Colour::white;
    }

    Board board;
    Setup setup;
};

bool has_five(const Board& board, Colour colour, Rule rule) {
    for (int i = 0; i < board.size() * board.size(); ++i) {
        const Point point{i % board.size(), i / board.size()};
        if (board.is_free(point) && !winning_line(board, point, colour, rule).empty()) return true;
    }
    return false;
}

TEST_CASE("the engine forbids Black exactly the points that the core does", "[engine]") {
    Rng rng(1);
    std::size_t fouls = 0;
    for (int trial = 0; trial < 600; ++trial) {
        const RandomPosition sample(rng, Rule::renju);
        const Position position(sample.setup);
        std::vector<Point> forbidden;
        position.empties().for_each([&](Cell cell) {
            if (position.is_forbidden(cell, black)) forbidden.push_back(point_at(cell));
            if (position.is_forbidden(cell, white)) FAIL("White has a forbidden point");
        });
        std::ranges::sort(forbidden);
        REQUIRE(forbidden == forbidden_points(sample.board));
        fouls += forbidden.size();
    }
    CHECK(fouls > 300);
}

TEST_CASE("the engine sees a five, and what stops it, exactly where the core does", "[engine]") {
    const Rule rule = GENERATE(from_range(all_of<Rule>()));
    Rng rng(2);
    int threatened = 0;
    for (int trial = 0; trial < 150; ++trial) {
        RandomPosition sample(rng, rule);
        sample.setup.to_move = Colour::white;
        const Position position(sample.setup);
        position.empties().for_each([&](Cell cell) {
            for (const Side side : {black, white}) {
                const bool wins =
                    !winning_line(sample.board, point_at(cell), Colour(side), rule).empty();
                if (wins != (position.threat(cell, side) == Threat::five)) FAIL("trial " << trial);
            }
        });
        if (!position.has(black, Threat::five)) continue;
        ++threatened;
        const CellSet blocking = blocks(position);
        position.candidates().for_each([&](Cell cell) {
            Board after = sample.board;
            after.place(point_at(cell), Colour::white);
            if (blocking.contains(cell) == has_five(after, Colour::black, rule))
                FAIL("trial " << trial);
        });
    }
    CHECK(threatened > 10);
}

TEST_CASE("playing and undoing leaves a position as if it had been set up afresh", "[engine]") {
    Rng rng(3);
    for (int trial = 0; trial < 40; ++trial) {
        Setup setup = RandomPosition(rng, rng.pick(all_of<Rule>())).setup;
        Position position(setup);
        for (int step = 0; step < 12; ++step) {
            const Cell cell = rng.pick(position.empties().to_cells());
            position.play(cell);
            rng.one_in(2) ? position.undo() : setup.play(point_at(cell));
        }
        std::ranges::reverse(setup.stones);
        const Position fresh(setup);
        REQUIRE(position.hash() == fresh.hash());
        REQUIRE(generate_moves(position) == generate_moves(fresh));
    }
}

}  // namespace
}  // namespace gomoku::test
