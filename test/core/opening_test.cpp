#include <map>
#include <set>

#include "gomoku/core/symmetry.hpp"

#include "../../bench/random_opening.hpp"
#include "support/catch.hpp"
#include "support/opening_script.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

const std::string ten_points = "(a1b1c1d1e1f1g1h1i1j1)";

/// Who takes each action, A being the opener; then who ends as Black.
std::string actors(Opening opening, const std::string& script) {
    const Game game = opened(opening, script);
    if (game.in_opening()) return "unfinished";
    std::string text;
    for (const OpeningState::Entry& entry : game.opening().history()) text += "AB"[entry.player];
    return text + (game.colour_of(Seat{0}) == Colour::black ? " A" : " B");
}

std::optional<Illegal> verdict_on(Opening opening, const std::string& script,
                                  const std::string& word) {
    return opened(opening, script).check_action(action_named(word));
}

TEST_CASE("each opening rule gives its steps to the right player", "[core]") {
    using enum Opening;
    CHECK(actors(pro, "h8 h9 k8") == "ABA A");
    CHECK(actors(long_pro, "h8 a1 l8") == "ABA A");
    CHECK(actors(swap_first, "a1 black") == "AB B");
    CHECK(actors(swap, "a1 b2 c3 white") == "AAAB A");
    CHECK(actors(swap2, "a1 b2 c3 place_two d4 e5 white") == "AAABBBA B");
    CHECK(actors(rif, "h8 h9 j10 white a1 (g9i7) i7") == "AAABBAB A");
    CHECK(actors(rif, "h8 h9 j10 black a1 (g9i7) g9") == "AAABABA B");
    CHECK(actors(yamaguchi, "h8 h9 j10 3 black a1 (g9i7o1) o1") == "AAAABABA B");
    CHECK(actors(soosyrv8, "h8 h9 j10 white a1 1 black (g9) g9") == "AAABBBAAB A");
    CHECK(actors(soosyrv8, "h8 h9 j10 black a1 1 white (g9) g9") == "AAABAABAB A");
    CHECK(actors(taraguchi10, "h8 white h9 black j10 white k11 black l12 white") == "ABBAABBAAB A");
    CHECK(actors(taraguchi10, "h8 black h9 white j10 black k11 white l12 black") == "ABABABABAB B");
    CHECK(actors(taraguchi10, "h8 black h9 black j10 white k11 offer_ten " + ten_points + " c1") ==
          "ABABBAABBA B");
}

TEST_CASE("a zone allows exactly the points of its square, or those outside it", "[core]") {
    const auto legal_points = [](Opening opening, const std::string& script) {
        const Game game = opened(opening, script);
        int count = 0;
        for (int i = 0; i < 225; ++i) {
            const auto illegal = game.check(Point{i % 15, i / 15});
            CHECK((!illegal || illegal == Illegal::outside_zone || illegal == Illegal::occupied));
            count += illegal ? 0 : 1;
        }
        return count;
    };
    using enum Opening;
    CHECK(legal_points(pro, "") == 1);
    CHECK(legal_points(pro, "h8") == 224);
    CHECK(legal_points(pro, "h8 h9") == 225 - 25);
    CHECK(legal_points(long_pro, "h8 h9") == 225 - 49);
    CHECK(legal_points(soosyrv8, "h8") == 9 - 1);
    CHECK(legal_points(yamaguchi, "h8 g7") == 25 - 2);
    CHECK(legal_points(rif, "h8 g7 f6 white") == 225 - 3);
    CHECK(legal_points(taraguchi10, "h8 white g7 black f6 white") == 49 - 3);
    CHECK(legal_points(taraguchi10, "h8 white g7 black f6 white e5 black") == 81 - 4);
}

TEST_CASE("a stone is constrained by a swap to come, by a zone, or by being kept", "[core]") {
    using Plies = std::vector<std::size_t>;
    CHECK(constrained_plies(Opening::none, {}).empty());
    CHECK(constrained_plies(Opening::pro, {}) == Plies{0, 2});
    CHECK(constrained_plies(Opening::swap2, {}) == Plies{0, 1, 2});
    CHECK(constrained_plies(Opening::swap2, std::array{Option::place_two}) == Plies{0, 1, 2, 3, 4});
    CHECK(constrained_plies(Opening::rif, {}) == Plies{0, 1, 2, 4});
    CHECK(constrained_plies(Opening::soosyrv8, {}) == Plies{0, 1, 2, 3, 4});
}

TEST_CASE("a step refuses whatever it does not ask for", "[core]") {
    using enum Opening;
    const std::string fourth = "h8 h9 i10 white i9";
    CHECK(verdict_on(soosyrv8, fourth, "0") == Illegal::wrong_count);
    CHECK(verdict_on(soosyrv8, fourth, "9") == Illegal::wrong_count);
    CHECK(verdict_on(yamaguchi, "h8 h9 i10", "21") == Illegal::wrong_count);
    CHECK(verdict_on(soosyrv8, fourth, "black") == Illegal::not_offered);
    CHECK(verdict_on(soosyrv8, fourth, "(a1)") == Illegal::not_offered);
    CHECK(verdict_on(soosyrv8, fourth, "a1") == Illegal::choice_wanted);
    CHECK(verdict_on(taraguchi10, "h8", "offer_ten") == Illegal::not_offered);
    CHECK(verdict_on(swap, "h8 a1 b1", "place_two") == Illegal::not_offered);
    CHECK(verdict_on(rif, fourth, "2") == Illegal::not_offered);
    CHECK(verdict_on(rif, fourth, "(a1)") == Illegal::wrong_count);
    CHECK(verdict_on(rif, fourth, "(a1h8)") == Illegal::occupied);
    CHECK(verdict_on(rif, fourth, "(a1p1)") == Illegal::off_board);
    CHECK(verdict_on(rif, fourth, "(a1a1)") == Illegal::symmetric);
    CHECK(verdict_on(rif, fourth, "(h10i8)") == Illegal::symmetric);
    CHECK(verdict_on(rif, fourth + " (h10j8)", "i8") == Illegal::not_offered);
    CHECK(verdict_on(rif, fourth + " (h10j8)", "pass") == Illegal::early_pass);
}

/// Whether some symmetry, and then some shift, keeps the stones and takes `from` to `to`.
bool alike_by_trial(const Game& game, Point from, Point to) {
    return std::ranges::any_of(symmetries, [&](const Symmetry& turn) {
        return std::ranges::all_of(game.moves(), [&](const PlayedMove& played) {
            return game.board().at(turn(*played.move - from) + to) == played.colour;
        });
    });
}

TEST_CASE("two points are twins exactly when they stand alike to the stones", "[core]") {
    Rng rng(1);
    std::set<std::size_t> group_sizes;
    for (int trial = 0; trial < 150; ++trial) {
        Game game({.size = 9}, {Seat{0}, Seat{1}});
        const Point corner{rng.below(7), rng.below(7)};
        while (game.moves().size() < 4) {
            const Point point = corner + Point{rng.below(3), rng.below(3)};
            if (!game.check(point)) game.play(point);
        }
        const Twins twins(game.board());
        for (const auto& group : twins.groups()) group_sizes.insert(group.size());
        const Point from{rng.below(9), rng.below(9)};
        for (int i = 0; i < 81 && game.board().is_free(from); ++i) {
            const Point to{i % 9, i / 9};
            if (game.board().is_free(to))
                REQUIRE(twins.clash(from, {&to, 1}).has_value() == alike_by_trial(game, from, to));
        }
    }
    CHECK(group_sizes.contains(2));
    CHECK(group_sizes.contains(4));
}

TEST_CASE("the smallest board has room for the most proposals, however symmetric", "[core]") {
    Board board(9);
    for (const int step : {-1, 1}) {
        board.place({4 + step, 4}, Colour::black);
        board.place({4, 4 + step}, Colour::white);
    }
    std::size_t distinct = 81 - 4;
    const Twins twins(board);
    for (const auto& group : twins.groups()) distinct -= group.size() - 1;
    CHECK(distinct >= std::size_t{max_proposals});
    CHECK_FALSE(fits_board(Opening::yamaguchi, 7));
    CHECK_FALSE(fits_board(Opening::pro, 20));
    CHECK(fits_board(Opening::swap, 6));
}

TEST_CASE("every start within the zones is one of 26 openings, in any orientation", "[core]") {
    const Point centre{7, 7};
    std::set<NamedOpening> names;
    for (int i = 0; i < 9 * 25; ++i) {
        const Point second{i % 3 - 1, i / 3 % 3 - 1};
        const Point third{i / 9 % 5 - 2, i / 45 - 2};
        if (second == Point{} || third == Point{} || second == third) continue;
        const auto named = [&](const Symmetry& turn) {
            return named_opening(
                std::array<Move, 3>{centre, centre + turn(second), centre + turn(third)}, 15);
        };
        names.insert(named(symmetries.front()).value());
        for (const Symmetry& turn : symmetries) REQUIRE(named(turn) == named(symmetries.front()));
    }
    CHECK(names.size() == 26);

    const auto code = [](const char* moves) {
        const auto named = named_opening(parse_moves(moves, 15), 15);
        return named ? name_of(*named) : "";
    };
    CHECK(code("h8 h9 i9") == "D4");
    CHECK(code("h8 g8 j8") == "D11");
    CHECK(code("h8 i9 i7") == "I7");
    CHECK(code("h8 g7 j10 a1") == "I13");
    for (const char* other : {"h8 h9", "h8 h10 i9", "h8 h9 k8", "g8 h9 i9", "h8 pass i9"})
        CHECK(code(other).empty());
}

TEST_CASE("taking back in an opening gives the game as it was, and stops at a decision", "[core]") {
    Rng rng(2);
    for (int trial = 0; trial < 200; ++trial) {
        Game game({9, Rule::renju, rng.pick(all_of<Opening>())}, {Seat{1}, Seat{0}});
        std::map<std::size_t, Game> before_move;
        while (game.in_opening()) {
            const Seat seat = game.turn()->seat;
            const GameAction action = bench::random_opening_action(game, rng);
            before_move.insert_or_assign(game.moves().size(), game);
            game.act(action);
            const auto ply = game.ply_before_last_move(seat);
            REQUIRE(ply.has_value() == std::holds_alternative<Move>(action));
            if (!ply) continue;
            Game undone = game;
            undone.take_back_to(*ply);
            REQUIRE(undone == before_move.at(*ply));
            REQUIRE(undone.turn()->seat == seat);
        }
        CHECK(colours_swapped(game.rules().opening, game.choices()) ==
              (game.colour_of(Seat{1}) == Colour::white));
    }
}

}  // namespace
}  // namespace gomoku::test
