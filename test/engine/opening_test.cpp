#include <set>

#include "gomoku/engine/player.hpp"

#include "../../bench/random_opening.hpp"
#include "support/catch.hpp"
#include "support/opening_script.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

GameAction step_after(Opening opening, const std::string& script, std::uint64_t seed = 0) {
    engine::Engine engine(std::size_t{1} << 20);
    return choose_action(engine, opened(opening, script), {.level = 5, .seed = seed});
}

TEST_CASE("it takes the colour that is ahead, counting the proposals to come", "[engine]") {
    CHECK(step_after(Opening::swap_first, "h8") == action_named("black"));
    CHECK(step_after(Opening::swap_first, "a1") == action_named("white"));
    CHECK(step_after(Opening::rif, "h8 h9 i9") == action_named("black"));
    CHECK(step_after(Opening::yamaguchi, "h8 h9 h6 20") == action_named("white"));
    CHECK(step_after(Opening::soosyrv8, "h8 h9 i9 white a1 8") == action_named("black"));
}

TEST_CASE("it proposes ten when that many are good, and not otherwise", "[engine]") {
    const std::string start = "h8 white h9 black ";
    CHECK(step_after(Opening::taraguchi10, start + "i9 white e5") == action_named("offer_ten"));
    CHECK(step_after(Opening::taraguchi10, start + "j6 white i9") == action_named("white"));
}

TEST_CASE("it proposes strong fifth moves, and keeps the weakest of another's", "[engine]") {
    const std::string fourth = "h8 h9 i9 white a1";
    const auto proposed =
        std::get<Proposal>(std::get<OpeningDecision>(step_after(Opening::rif, fourth)));
    for (const Point point : proposed.points) CHECK(Zone{7}.contains(point, 15));
    CHECK(step_after(Opening::rif, fourth + " (g7o15)") == action_named("o15"));
    CHECK(step_after(Opening::rif, fourth + " (o15g7)") == action_named("o15"));
}

TEST_CASE("the openings that it offers for a swap are even, and differ", "[engine]") {
    engine::Engine judge(std::size_t{1} << 20);
    std::set<Move> stones;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Game game = opened(Opening::swap, "h8 i9");
        game.act(step_after(Opening::swap, "h8 i9", seed));
        stones.insert(game.moves().back().move);
        const int score = judge.search(engine::setup_of(game), {.nodes = 10'000}).score;
        CHECK(std::abs(engine::winning_chance(score) - 0.5) < 0.15);
    }
    CHECK(stones.size() > 1);
}

TEST_CASE("with no time at all it still answers every step of every opening legally", "[engine]") {
    Rng rng(5);
    engine::Engine engine(std::size_t{1} << 18);
    for (int trial = 0; trial < 100; ++trial) {
        Game game({9 + 2 * rng.below(7), rng.pick(all_of<Rule>()), rng.pick(all_of<Opening>())},
                  {Seat{0}, Seat{1}});
        while (game.in_opening()) {
            REQUIRE_FALSE(game.check_action(choose_action(engine, game, {.deadline = Instant()})));
            game.act(bench::random_opening_action(game, rng));
        }
    }
}

}  // namespace
}  // namespace gomoku::test
