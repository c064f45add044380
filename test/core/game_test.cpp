#include "gomoku/core/game.hpp"

#include "gomoku/core/notation.hpp"

#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

const std::vector<Seat> two{Seat{0}, Seat{1}};
const std::vector<Seat> three{Seat{0}, Seat{1}, Seat{2}};

Game after(std::string_view moves, Rules rules = {}, const std::vector<Seat>& order = two) {
    Game game(rules, order);
    for (const Move move : parse_moves(moves, rules.size)) {
        REQUIRE_FALSE(game.finished());
        REQUIRE_FALSE(game.check(move));
        game.play(move);
    }
    return game;
}

TEST_CASE("a stone goes only on a free point of the board", "[core]") {
    const Game game = after("h8");
    CHECK(game.check(Point{7, 7}) == Illegal::occupied);
    for (const Point outside : {Point{-1, 0}, Point{0, -1}, Point{15, 0}, Point{0, 15}}) {
        CHECK(game.check(outside) == Illegal::off_board);
    }
    CHECK_FALSE(game.check(Point{14, 14}));
}

TEST_CASE("five in a row ends the game", "[core]") {
    const Game game = after("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    CHECK(game.winning_line().size() == 5);
    CHECK_FALSE(game.turn());
}

TEST_CASE("a full board is a draw, unless its last stone wins", "[core]") {
    const Game drawn =
        after("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5", {5});
    CHECK(drawn.finished());
    CHECK(drawn.winning_line().empty());
    const Game won =
        after("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 a5 a4 b5 b4 c5 e4 d5 e3 c4 d4 e5", {5});
    CHECK(won.board().full());
    CHECK(won.winning_line().size() == 5);
}

TEST_CASE("passing is for renju after three moves, and two passes draw", "[core]") {
    const Rules renju{15, Rule::renju};
    CHECK(after("h8 h9 h10").check(std::nullopt) == Illegal::no_passing);
    CHECK(after("h8 h9", renju).check(std::nullopt) == Illegal::early_pass);
    CHECK_FALSE(after("h8 h9 h10 pass a1 pass", renju).finished());
    CHECK(after("h8 h9 h10 pass pass", renju).finished());
}

TEST_CASE("only Black has forbidden points", "[core]") {
    const Rules renju{15, Rule::renju};
    const Game black_to_move = after("h8 a1 i8 a3 g7 a5 g6 o1", renju);
    CHECK(black_to_move.check(Point{6, 7}) == Illegal::double_three);
    CHECK(black_to_move.forbidden_points() == std::vector<Point>{{6, 7}});
    const Game white_to_move = after("h8 a1 i8 a3 g7 a5 g6", renju);
    CHECK_FALSE(white_to_move.check(Point{6, 7}));
    CHECK(white_to_move.forbidden_points().empty());
}

TEST_CASE("three play Black, White and Red in turn, and skip one who has retired", "[core]") {
    Game game = after("a1 b1", {}, three);
    CHECK(game.turn()->stone == Colour::red);
    game.retire(Seat{2});
    CHECK(game.turn()->seat == Seat{0});
    game.play(Point{5, 5});
    game.play(Point{6, 6});
    CHECK(game.turn()->stone == Colour::black);
}

TEST_CASE("taking a move back restores the game exactly", "[core]") {
    Rng rng(3);
    for (int round = 0; round < 100; ++round) {
        const int size = rng.between(5, 9);
        Game game({size}, rng.one_in(2) ? two : three);
        while (const auto turn = game.turn()) {
            const Point point{rng.below(size), rng.below(size)};
            if (game.check(point)) continue;
            const Game before = game;
            game.play(point);
            Game undone = game;
            undone.take_back_to(undone.ply_before_last_move(turn->seat).value());
            REQUIRE(undone == before);
        }
    }
}

}  // namespace
}  // namespace gomoku::test
