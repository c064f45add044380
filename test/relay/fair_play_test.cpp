// Nobody gets the engine's word on a game that people are playing.

#include "gomoku/core/symmetry.hpp"

#include "support/learning_fixture.hpp"

namespace gomoku::test {
namespace {

const Points quiet_game{{7, 7},  {7, 8},  {9, 4}, {3, 8},  {2, 2},  {11, 12},
                        {5, 11}, {12, 1}, {1, 6}, {13, 7}, {9, 13}, {5, 0}};

/// For a stranger with no key.
std::string analysis_of(LearningFixture& relay, const Points& moves, const char* first = "black") {
    return last_outcome(relay.arrive(
        {{"type", "analyse"}, {"moves", list_of(moves)}, {"position", {{"to_move", first}}}}));
}

TEST_CASE("one who is playing a person gets no analysis until the game ends", "[relay][learning]") {
    LearningFixture relay;
    relay.play({{7, 7}});
    for (const char* type : {"review", "analyse", "solve"})
        CHECK(last_outcome(relay.as("Ann", type, {{"game", "X"}})) == "fair_play");
    relay.send(relay.bo, "analyse");
    CHECK(last_outcome(relay.bo) == "fair_play");
    CHECK(analysis_of(relay, {{7, 7}}) == "analysis");
    relay.finish();
    CHECK(last_outcome(relay.as("Ann", "analyse")) == "analysis");
}

TEST_CASE("a position in play is refused to anyone, however it is turned", "[relay][learning]") {
    LearningFixture relay;
    relay.play(quiet_game);
    for (const Symmetry& symmetry : symmetries) {
        Points turned;
        for (const Point point : quiet_game)
            turned.push_back(symmetry(point - Point{7, 7}) + Point{7, 7});
        for (const char* first : {"black", "white"})
            CHECK(analysis_of(relay, turned, first) == "fair_play");
    }
    Points changed = quiet_game;
    changed.front() = {14, 14};
    changed.push_back({0, 14});
    CHECK(analysis_of(relay, changed) == "fair_play");
    CHECK(analysis_of(relay, {quiet_game.begin(), quiet_game.end() - 3}) == "fair_play");
    CHECK(analysis_of(relay, {quiet_game.begin(), quiet_game.end() - 4}) == "analysis");
    CHECK(analysis_of(relay, careless_game) == "analysis");
    relay.crash();
    CHECK(analysis_of(relay, quiet_game) == "fair_play");
    relay.skip_time(2h);
    CHECK(analysis_of(relay, quiet_game) == "analysis");
}

TEST_CASE("a game over days is guarded while it sleeps, by position alone", "[relay][learning]") {
    LearningFixture relay;
    relay.play(quiet_game, {{"days", 3}});
    CHECK(last_outcome(relay.as("Ann", "analyse")) == "analysis");
    relay.drop(relay.ann);
    relay.drop(relay.bo);
    REQUIRE(relay.metrics().sleeping_rooms == 1);
    CHECK(analysis_of(relay, quiet_game) == "fair_play");
    relay.crash();
    CHECK(analysis_of(relay, quiet_game) == "fair_play");
    relay.skip_time(73h);
    CHECK(analysis_of(relay, quiet_game) == "analysis");
}

TEST_CASE("a copy of a game in play gets no computer and no hint", "[relay][learning]") {
    LearningFixture relay;
    const Fields copy{{"settings", {{"computers", 1}, {"start_from", list_of(quiet_game)}}}};
    const Client early = relay.as("Cy", "create", copy);
    CHECK(analysis_of(relay, quiet_game) == "analysis");
    relay.play(quiet_game);
    relay.send(early, "hint");
    CHECK(last_outcome(early) == "fair_play");
    CHECK(last_outcome(relay.as("Di", "create", copy)) == "fair_play");

    Points black;
    Points white;
    for (const Point point : quiet_game)
        (black.size() == white.size() ? black : white).push_back(point);
    const Json position{{"black", list_of(black)}, {"white", list_of(white)}};
    const Client waiting = relay.as("Di", "create", {{"settings", {{"position", position}}}});
    relay.send(waiting, "add_computer");
    CHECK(last_outcome(waiting) == "fair_play");
}

TEST_CASE("a finished game, and its puzzles, wait for one that repeats it", "[relay][learning]") {
    LearningFixture relay;
    relay.play(careless_game);
    const Fields game{{"game", relay.finish()}};
    relay.as("Ann", "review", game);
    const Json puzzle = relay.ask("Ann", "puzzle").at_pointer("/puzzle/id");
    relay.play({careless_game.begin(), careless_game.end() - 1});
    CHECK(last_outcome(relay.as("Cy", "review", game)) == "fair_play");
    const Fields in_hand{{"puzzle", puzzle}, {"ply", 0}};
    CHECK(last_outcome(relay.as("Ann", "puzzle_hint", in_hand)) == "fair_play");
    relay.finish();
    CHECK(last_outcome(relay.as("Cy", "review", game)) == "review");
    CHECK(relay.ask("Ann", "puzzle").at_pointer("/puzzle/helped") == false);
}

}  // namespace
}  // namespace gomoku::test
