#include "gomoku/engine/player.hpp"

#include <set>

#include "gomoku/core/notation.hpp"

#include "../../bench/lookahead_player.hpp"
#include "engine/search/vcf_solver.hpp"
#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using namespace engine;

constexpr std::size_t small_table = std::size_t{1} << 18;

Game game_after(std::string_view moves, Rules rules = {}, std::size_t players = 2) {
    std::vector<Seat> order{{0}, {1}, {2}};
    order.resize(players);
    Game game(rules, order);
    for (const Move move : parse_moves(moves, rules.size)) game.play(move);
    return game;
}

std::string answer(const Game& game, int level = 5, std::uint64_t seed = 0) {
    Engine engine(small_table);
    const Move move = std::get<Move>(reply(engine, game, {.level = level, .seed = seed}));
    return move ? point_name(*move, game.board().size()) : "pass";
}

TEST_CASE("it wins if it can, and otherwise blocks", "[engine]") {
    const int level = GENERATE(3, 4, 8);
    CHECK(answer(game_after("a1 a15 b1 b15 c1 c15 d1 d15"), level) == "e1");
    CHECK(answer(game_after("a1 a15 b1 b15 c1 c15 d1"), level) == "e1");
}

TEST_CASE("six in a row wins in freestyle and loose caro only", "[engine]") {
    Setup setup = setup_of(game_after("a1 a15 b1 c15 c1 e15 e1 g15 f1 i15"));
    for (const Variant variant : {Variant::freestyle, Variant::standard, Variant::renju,
                                  Variant::caro, Variant::loose_caro}) {
        setup.variant = variant;
        const bool wins = Engine(small_table).search(setup, {.nodes = 100}).score == win_score - 1;
        CHECK(wins == (variant == Variant::freestyle || variant == Variant::loose_caro));
    }
}

TEST_CASE("every level plays every kind of game legally to its end", "[engine]") {
    Rng rng(4);
    Engine engine(small_table);
    for (int trial = 0; trial < 60; ++trial) {
        const bool three = rng.one_in(4);
        Rules rules{rng.between(5, trial % 10 == 0 ? 22 : 9),
                    all_of<Rule>()[rng.below(three ? 2 : 4)],
                    three ? Opening::none : rng.pick(all_of<Opening>())};
        if (!fits_board(rules.opening, rules.size)) rules.size = 9;
        Game game = game_after("", rules, three ? 3 : 2);
        const std::size_t retires_at = rng.below(40);
        while (game.turn() && game.moves().size() < 90) {
            if (three && game.moves().size() == retires_at) game.retire(rng.pick(game.order()));
            const GameAction given = choose_action(
                engine, game, {.level = rng.between(1, 5), .seed = game.moves().size()});
            REQUIRE_FALSE(game.check_action(given));
            game.act(given);
        }
    }
}

TEST_CASE("a win that the search announces is delivered, in time, against its best defence",
          "[engine]") {
    const Rule rule = GENERATE(from_range(all_of<Rule>()));
    Engine attacker(small_table);
    Engine defender(small_table);
    Game game = game_after("h8 a1 i9 o1 j8 a15", {15, rule});
    std::optional<std::size_t> announced_end;
    while (const auto turn = game.turn()) {
        const bool attacking = turn->stone == Colour::black;
        const Analysis found =
            (attacking ? attacker : defender).search(setup_of(game), {.nodes = 5000});
        if (attacking && is_win(found.score) && !announced_end)
            announced_end = game.moves().size() + win_score - found.score;
        game.play(found.move());
    }
    REQUIRE(announced_end);
    CHECK(game.moves().back().colour == Colour::black);
    CHECK(game.moves().size() <= *announced_end);
}

TEST_CASE("the VCF solver finds a win by fours, and none when a four is missing", "[engine]") {
    const auto stones_to_win = [](std::string_view moves) {
        Position position(setup_of(game_after(moves)));
        const Limits none;
        Budget budget(none);
        return VcfSolver(position, budget).stones_to_win();
    };
    // d1 is a four, and with it d4 is a four and a three.
    CHECK(stones_to_win("a1 o15 b1 o13 c1 o11 d3 m15 a4 k15 b4 i14 c4 o9") >= 7);
    CHECK(stones_to_win("a1 o15 b1 o13 d3 m15 a4 k15 b4 i14 c4 o9") == 0);
}

TEST_CASE("a search that is told to stop does, and still gives a move", "[engine]") {
    const std::stop_source source;
    Engine engine(small_table);
    std::uint64_t nodes_at_stop = 0;
    const Analysis found =
        engine.search(setup_of(game_after("c3 e4 d6")), {.stop = source.get_token()},
                      [&](const Analysis& iteration) {
                          if (iteration.depth == 4 && source.request_stop())
                              nodes_at_stop = iteration.nodes;
                      });
    CHECK(found.nodes == nodes_at_stop);
    CHECK(found.move());
    CHECK(engine.search(setup_of(game_after("h8")), {.stop = source.get_token()}).move());
}

TEST_CASE("a move for two needs less time than one for three, and an opening's step more",
          "[engine]") {
    CHECK(time_needed(7, game_after("", {}, 3)) == time_needed(7));
    CHECK(time_needed(7, game_after("")) < time_needed(7));
    CHECK(time_needed(7, game_after("", {.opening = Opening::swap2})) > time_needed(7));
}

TEST_CASE("games vary by seed, at every level", "[engine]") {
    const int level = GENERATE(1, 4, 6);
    std::set<std::string> answers;
    for (std::uint64_t seed = 0; seed < 6; ++seed)
        answers.insert(answer(game_after("h8"), level, seed));
    CHECK(answers.size() > 1);
}

TEST_CASE("level 1 may miss a three and attack instead, more often on a diagonal", "[engine]") {
    const auto misses = [](std::string_view moves, const std::set<std::string>& blocks) {
        int count = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const std::string move = answer(game_after(moves), 1, seed);
            if (blocks.contains(move)) continue;
            ++count;
            const Point point = parse_moves(move, 15).front().value();
            CHECK((point.x <= 6 && point.y <= 6));
        }
        return count;
    };
    const int straight = misses("h5 c13 i5 d13 j5", {"f5", "g5", "k5", "l5"});
    CHECK(straight > 10);
    CHECK(misses("h4 c13 i5 d13 j6", {"f2", "g3", "k7", "l8"}) > straight);
}

TEST_CASE("in Swap2 it takes the colour that is plainly ahead", "[engine]") {
    Engine engine(small_table);
    const Rules swap2{.opening = Opening::swap2};
    CHECK(reply(engine, game_after("h8 a1 i9", swap2), {.level = 6}) == Reply(Option::black));
    CHECK(reply(engine, game_after("a1 h8 o1", swap2), {.level = 6}) == Reply(Option::white));
}

TEST_CASE("with three, it takes a win, and blocks the next player before the third", "[engine]") {
    const int level = GENERATE(3, 6);
    CHECK(answer(game_after("a1 a8 a15 b1 b8 b15 c1 c8 c15 d1 d8 d15", {}, 3), level) == "e1");
    CHECK(answer(game_after("o1 a8 a15 o3 b8 b15 m1 c8 c15 k1 d8 d15", {}, 3), level) == "e8");
}

TEST_CASE("with three, it blocks the third player only when the next cannot do it alone",
          "[engine]") {
    const std::string open_four =
        answer(game_after("g3 a1 f12 h3 a3 g12 h4 c1 h12 o15 o1 i12", {}, 3), 6);
    CHECK((open_four == "e12" || open_four == "j12"));
    CHECK(answer(game_after("g3 a1 a12 h3 a3 b12 h4 c1 c12 i5 o1 d12", {}, 3), 6) != "e12");
}

TEST_CASE("with three, a level wins more than its share against two of a lower one", "[engine]") {
    const auto [level, lower] = GENERATE(std::pair(4, 2), std::pair(6, 3));
    Engine engine(small_table);
    Random random(1);
    int won = 0;
    for (std::size_t round = 0; round < 24; ++round) {
        Game game = game_after("", {}, 3);
        while (const auto turn = game.turn()) {
            const PlayOptions options{.level = turn->seat.index == round % 3 ? level : lower,
                                      .seed = random.next()};
            game.play(std::get<Move>(reply(engine, game, options)));
        }
        if (!game.winning_line().empty() && game.moves().back().seat.index == round % 3) ++won;
    }
    CHECK(won > 12);
}

TEST_CASE("with three, it beats two players who look one move ahead, from every seat", "[engine]") {
    const std::size_t seat = GENERATE(0, 1, 2);
    Engine engine(small_table);
    Random random(seat);
    // Most such games are drawn, so it plays until one is not.
    std::optional<Seat> winner;
    for (int round = 0; round < 20 && !winner; ++round) {
        Game game = game_after("", {.size = 19}, 3);
        while (const auto turn = game.turn()) {
            game.play(turn->seat.index == seat
                          ? std::get<Move>(reply(engine, game, {.level = 5, .seed = random.next()}))
                          : bench::one_ply_move(game, random));
        }
        if (!game.winning_line().empty()) winner = game.moves().back().seat;
    }
    CHECK(winner == Seat{seat});
}

}  // namespace
}  // namespace gomoku::test
