// Puzzles and the lesson, as the page asks for them.

#include "store/examination.hpp"
#include "support/learning_fixture.hpp"

namespace gomoku::test {
namespace {

/// Ann has the five that she missed in hand.
struct OwnPuzzle : LearningFixture {
    OwnPuzzle() {
        play(careless_game);
        game = finish();
        counted = as("Ann", "review", {{"game", game}})->last("own_puzzles").at("count");
        first = ask("Ann", "puzzle");
    }

    Fields about(const char* type, Fields fields = {}) const {
        fields.insert({{"type", type},
                       {"key", key_of("Ann")},
                       {"puzzle", first.at_pointer("/puzzle/id")},
                       {"ply", 0}});
        return fields;
    }

    std::string game;
    Json counted;
    Json first;
};

TEST_CASE("a player's missed win becomes their puzzle, once", "[relay][learning]") {
    OwnPuzzle relay;
    CHECK(relay.counted == 1);
    CHECK(relay.first.at_pointer("/source/name") == "own");
    CHECK(relay.first.at_pointer("/puzzle/task") == "Black to play and win.");
    CHECK_FALSE(relay.first.at("puzzle").as_object().contains("theme"));
    relay.crash();
    CHECK(relay.as("Ann", "review", {{"game", relay.game}})->last("own_puzzles").at("count") == 1);
    CHECK(relay.metrics().analyses == 0);
    CHECK(relay.ask("Ann", "learn").at("due") == 1);
    CHECK(relay.ask("Ann", "puzzle") == relay.first);
    CHECK(relay.as("Bo", "review", {{"game", relay.game}})->heard.back().at("type") ==
          "own_puzzles");
    CHECK(relay.as("Cy", "review", {{"game", relay.game}})->types() == "review ");
}

TEST_CASE("a puzzle's move counts once, though two tabs send it", "[relay][learning]") {
    OwnPuzzle relay;
    const Client tab = relay.arrive({{"type", "ping"}});
    const auto twice = [&](int x, int y) {
        relay.say_at_once(tab, relay.about("puzzle_move", {{"x", x}, {"y", y}}));
        return relay.arrive(relay.about("puzzle_move", {{"x", x}, {"y", y}}))->last("puzzle");
    };
    CHECK(twice(-1, 99).at_pointer("/ruling/outcome") == "illegal");
    const Json again = twice(11, 7);
    CHECK(tab->last("puzzle").at_pointer("/ruling/outcome") == "solved");
    CHECK(again.at("stale") == true);
    CHECK(again.at("solved") == 1);
    CHECK(again.at_pointer("/puzzle/theme/label") == "Make five");
    CHECK(again.at_pointer("/puzzle/board/five").as_array().size() == 5);
}

TEST_CASE("a wrong move is refuted, and counted once", "[relay][learning]") {
    LearningFixture relay;
    relay.play({{0, 14}}, {{"position",
                            {{"black", list_of({{1, 1}, {2, 1}, {3, 1}, {4, 1}})},
                             {"white", list_of({{5, 5}, {6, 5}, {7, 5}, {8, 5}})}}}});
    relay.as("Ann", "review", {{"game", relay.finish()}});
    const Fields move{{"puzzle", relay.ask("Ann", "puzzle").at_pointer("/puzzle/id")},
                      {"ply", 0},
                      {"x", 9},
                      {"y", 9}};
    const Json wrong = relay.ask("Ann", "puzzle_move", move);
    CHECK(wrong.at_pointer("/ruling/cause/tactic") == "five");
    CHECK(wrong.at_pointer("/puzzle/wrong_moves") == 1);
    CHECK(relay.ask("Ann", "puzzle_move", move) == wrong);
    CHECK(relay.ask("Ann", "learn").at("due") == 0);
    relay.freeze(24h);
    CHECK(relay.ask("Ann", "learn").at("due") == 1);
}

TEST_CASE("a hint shows stones and then the move, and giving up the solution",
          "[relay][learning]") {
    OwnPuzzle relay;
    const auto ask = [&](const Fields& request) { return relay.arrive(request)->last("puzzle"); };
    const Json look = ask(relay.about("puzzle_hint")).at("hint");
    CHECK(look.at("stones").as_array().size() == 4);
    CHECK(look.at("line").as_array().empty());
    CHECK(ask(relay.about("puzzle_hint", {{"show_move", true}}))
              .at_pointer("/hint/line")
              .as_array()
              .size() == 1);
    const Json shown = ask(relay.about("puzzle_give_up"));
    CHECK(shown.at_pointer("/puzzle/over") == true);
    CHECK(shown.at("solved") == 0);
    CHECK(ask(relay.about("puzzle_give_up")) == shown);
}

TEST_CASE("the day's puzzle goes by the asker's calendar, and a filter must suit",
          "[relay][learning]") {
    LearningFixture relay;
    const auto daily = [&](const char* name, int offset) {
        return relay.ask(name, "puzzle", {{"which", "daily"}, {"utc_offset", offset}}).at("puzzle");
    };
    const Json in_the_east = daily("Ann", 720);
    relay.freeze(24h);
    CHECK(daily("Bo", -720) == in_the_east);

    const Json theme = relay.ask("Cy", "learn").at_pointer("/themes/0");
    const Json taken = relay.ask(
        "Cy", "puzzle", {{"theme", theme.at("name")}, {"rule", theme.at_pointer("/rules/0")}});
    CHECK(taken.at_pointer("/source/name") == "rated");
    CHECK(last_outcome(relay.as("Cy", "puzzle", {{"theme", "none"}})) == "no_such_puzzle");
    CHECK(last_outcome(relay.as("Cy", "puzzle", {{"rule", "caro"}})) == "no_such_puzzle");
    CHECK(last_outcome(relay.arrive({{"type", "puzzle"}})) == "bad_message");
}

TEST_CASE("progress is checked for damage, forgotten, and limited for new players",
          "[relay][learning]") {
    OwnPuzzle relay;
    const auto path = relay.folder() / "games.db";
    CHECK(examine(path, {}).faults.empty());
    sqlite::Connection file(path, true);
    file.execute("UPDATE puzzle_progress SET used = used + 1; UPDATE reviews SET checksum = 1");
    CHECK(examine(path, {}).faults.size() == 3);
    relay.say_at_once(relay.arrive({{"type", "ping"}}),
                      {{"type", "puzzle"}, {"key", key_of("Ann")}});
    relay.as("Ann", "forget");
    CHECK(file.number("SELECT count(*) FROM puzzle_progress") == 0);

    const auto origin = Origins(0).of({}, {});
    origin->new_players = RateLimit(1e-9, 1, relay.lobby().now());
    CHECK(relay.ask("Cy", "puzzle", {}, origin).at("type") == "puzzle");
    CHECK(relay.ask("Di", "puzzle", {}, origin).at("code") == "rate_limited");
    CHECK(relay.ask("Cy", "puzzle", {{"which", "next"}}, origin).at("type") == "puzzle");
}

TEST_CASE("the lesson is played to its end by its hints, without a key", "[relay][learning]") {
    LearningFixture relay;
    const Client who = relay.arrive({{"type", "lesson"}});
    const Json steps = who->last("lesson").at("steps");
    REQUIRE(steps.as_array().size() >= 10);
    for (std::size_t step = 0; step < steps.as_array().size(); ++step) {
        for (Json puzzle = steps.at(step).at("puzzle"); puzzle.at("over") == false;) {
            Fields request{{"type", "lesson_hint"},
                           {"step", step},
                           {"played", puzzle.at("played")},
                           {"show_move", true}};
            relay.say(who, request);
            const Json point = who->heard.back().at_pointer("/hint/line/0");
            request["type"] = "lesson_move";
            request.insert({{"x", point.at(0)}, {"y", point.at(1)}});
            relay.say(who, request);
            REQUIRE(who->heard.back().at_pointer("/puzzle/ply") != puzzle.at("ply"));
            puzzle = who->heard.back().at("puzzle");
        }
    }
    relay.say(who, {{"type", "lesson_hint"}, {"step", 99}});
    CHECK(last_outcome(who) == "bad_message");
    relay.say(who, {{"type", "lesson_hint"}, {"step", 0}, {"played", list_of({{0, 0}, {0, 0}})}});
    CHECK(last_outcome(who) == "bad_message");
}

}  // namespace
}  // namespace gomoku::test
