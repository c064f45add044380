#include "gomoku/core/rule.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/diagram.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

bool wins(const Diagram& diagram, Rule rule, Colour colour = Colour::black) {
    return !winning_line(diagram.board, diagram.star, colour, rule).empty();
}

/// Every point in a winning five, found by trying each row of five on the board.
std::set<Point> plain_scan(const Board& board, Rule rule) {
    std::set<Point> winners;
    for (int cell = 0; cell < board.size() * board.size(); ++cell) {
        const Point start{cell % board.size(), cell / board.size()};
        const auto colour = board.at(start);
        for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{-1, 1}}) {
            bool five = colour.has_value();
            for (int i = 1; i < 5; ++i) five = five && board.at(start + step * i) == colour;
            const auto before = board.at(start - step);
            const auto after = board.at(start + step * 5);
            const bool six_is_fine =
                rule == Rule::freestyle || (rule == Rule::renju && colour == Colour::white);
            const bool longer = before == colour || after == colour;
            if (!five || (longer && !six_is_fine) || (rule == Rule::caro && before && after))
                continue;
            for (int i = 0; i < 5; ++i) winners.insert(start + step * i);
        }
    }
    return winners;
}

Board random_board(Rng& rng, int size) {
    Board board(size);
    const int black_share = rng.between(15, 75);
    for (int cell = 0; cell < size * size; ++cell) {
        const int roll = rng.below(100);
        if (roll < 90)
            board.place({cell % size, cell / size},
                        roll < black_share ? Colour::black : Colour::white);
    }
    return board;
}

TEST_CASE("the win test agrees with a plain scan at every point of every size", "[core]") {
    Rng rng(1);
    const Rule rule = GENERATE(Rule::freestyle, Rule::standard, Rule::renju, Rule::caro);
    int wins_on_the_edge = 0;
    for (int size = Board::min_size; size <= Board::max_size; ++size) {
        for (int round = 0; round < 12; ++round) {
            const Board board = random_board(rng, size);
            const std::set<Point> expected = plain_scan(board, rule);
            std::set<Point> found;
            std::set<Point> in_lines;
            for (int cell = 0; cell < size * size; ++cell) {
                const Point point{cell % size, cell / size};
                if (!board.at(point)) continue;
                const auto line = winning_line(board, point, *board.at(point), rule);
                if (!line.empty()) found.insert(point);
                in_lines.insert(line.begin(), line.end());
                wins_on_the_edge += !line.empty() && (point.x == size - 1 || point.y == 0);
            }
            CAPTURE(rule, size, round);
            REQUIRE(found == expected);
            REQUIRE(in_lines == expected);
        }
    }
    CHECK(wins_on_the_edge > 50);
}

TEST_CASE("the winning line runs from end to end", "[core]") {
    const Diagram diagram{". X X * X X X ."};
    CHECK(winning_line(diagram.board, diagram.star, Colour::black, Rule::freestyle) ==
          std::vector<Point>{{1, 0}, {2, 0}, {3, 0}, {4, 0}, {5, 0}, {6, 0}});
}

TEST_CASE("six in a row wins only in freestyle, and for White in renju", "[core]") {
    CHECK(wins({"X X * X X X"}, Rule::freestyle));
    CHECK_FALSE(wins({"X X * X X X"}, Rule::standard));
    CHECK_FALSE(wins({"X X * X X X"}, Rule::caro));
    CHECK_FALSE(wins({"X X * X X X"}, Rule::renju));
    CHECK(wins({"O O * O O O"}, Rule::renju, Colour::white));
}

TEST_CASE("in caro only two adjacent opposing stones close a five", "[core]") {
    CHECK_FALSE(wins({"O X X * X X O"}, Rule::caro));
    CHECK(wins({"O X X * X X ."}, Rule::caro));
    CHECK(wins({"O . X X * X X O"}, Rule::caro));
    CHECK(wins({"X X * X X O"}, Rule::caro));
}

}  // namespace
}  // namespace gomoku::test
