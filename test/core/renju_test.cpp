#include "gomoku/core/renju.hpp"

#include <algorithm>

#include "support/catch.hpp"
#include "support/diagram.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

std::optional<Foul> foul(const Diagram& diagram) {
    return foul_at(diagram.board, diagram.star);
}

// clang-format off

TEST_CASE("two open threes are forbidden, unbroken or not", "[core]") {
    CHECK(foul({". . . . . . . .",
                ". . . . . . . .",
                ". . * X X . . .",
                ". . X . . . . .",
                ". . X . . . . ."}) == Foul::double_three);
    CHECK(foul({". . . . . . . .",
                ". * . X X . . .",
                ". . X . . . . .",
                ". . . . . . . .",
                ". . . . X . . ."}) == Foul::double_three);
}

TEST_CASE("a three that cannot become a straight four does not count", "[core]") {
    CHECK_FALSE(foul({". . . . . . . .",
                      ". . . . . . . .",
                      ". . * X X O . .",
                      ". . X . . . . .",
                      ". . X . . . . ."}));
    // The edge closes one side, and the far stone would make six on the other.
    CHECK_FALSE(foul({". . . . . . . .",
                      ". . . . . . . .",
                      ". * X X . . X .",
                      ". X . . . . . .",
                      ". X . . . . . ."}));
}

TEST_CASE("a three does not count if the stone that extends it is itself forbidden", "[core]") {
    // The row can only grow into the gap, which makes six in that column.
    CHECK_FALSE(foul({". . . . X . . .",
                      ". . . . X . . .",
                      ". . . . X . . .",
                      ". . * X . X . .",
                      ". . X . X . . .",
                      ". . X . X . . .",
                      ". . . . . . . ."}));
}

TEST_CASE("a three does not count if the stone that extends it makes a five", "[core]") {
    CHECK_FALSE(foul({". . . . X . . .",
                      ". . . . X . . .",
                      ". . . . X . . .",
                      ". . . . X . . .",
                      ". . * X . X . .",
                      ". . X . . . . .",
                      ". . X . . . . ."}));
}

TEST_CASE("two fours are forbidden, also along one line", "[core]") {
    CHECK(foul({"* X X X .",
                "X . . . .",
                "X . . . .",
                "X . . . ."}) == Foul::double_four);
    CHECK(foul({"X . X * X . X"}) == Foul::double_four);
    CHECK(foul({"X X . * X . X X"}) == Foul::double_four);
    CHECK(foul({"X X X . * . X X X"}) == Foul::double_four);
}

TEST_CASE("a straight four is one four, and a four with a three is allowed", "[core]") {
    CHECK_FALSE(foul({". . . . . . .",
                      ". . . . . . .",
                      ". * X X X . .",
                      ". X . . . . .",
                      ". X . . . . ."}));
}

TEST_CASE("an overline is forbidden unless the same stone makes a five", "[core]") {
    CHECK(foul({"X X * X X X"}) == Foul::overline);
    CHECK_FALSE(foul({"X X * X X X",
                      ". . X . . .",
                      ". . X . . .",
                      ". . X . . .",
                      ". . X . . ."}));
}

// clang-format on

TEST_CASE("forbidden points turn with the board", "[core]") {
    Rng rng(2);
    std::size_t seen = 0;
    for (int round = 0; round < 150; ++round) {
        const int size = rng.between(Board::min_size, 15);
        const auto turned = [&](Point point) { return Point{size - 1 - point.y, point.x}; };
        Board board(size);
        Board other(size);
        for (int stone = 0; stone < size * size / 3; ++stone) {
            const Point point{rng.below(size), rng.below(size)};
            const Colour colour = rng.one_in(6) ? Colour::white : Colour::black;
            if (!board.is_free(point)) continue;
            board.place(point, colour);
            other.place(turned(point), colour);
        }
        std::vector<Point> expected = forbidden_points(board);
        std::ranges::transform(expected, expected.begin(), turned);
        std::ranges::sort(expected);
        REQUIRE(forbidden_points(other) == expected);
        seen += expected.size();
    }
    CHECK(seen > 200);
}

}  // namespace
}  // namespace gomoku::test
