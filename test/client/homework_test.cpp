#include "client/puzzles/homework_puzzles.hpp"
#include "client/puzzles/puzzle_play.hpp"
#include "support/homework_fixture.hpp"
#include "support/relay_data.hpp"
#include "support/session_fixture.hpp"
#include "support/window_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("homework goes on where it was after its relay is killed", "[client][homework]") {
    const RelayData data;
    std::optional<RelayProcess> relay(data.relay());
    const WiredHomework homework(relay->port);
    Network network;
    HomeworkPuzzles source(network, {{"127.0.0.1", homework.port}, key_of("Ann")}, homework.club,
                           1);
    PuzzlePlay play(source);
    Instant clock;
    const auto reaches = [&](PuzzlePlay::Phase phase) {
        return eventually([&] {
            play.poll(clock += Millis{1000});
            return play.phase() == phase;
        });
    };
    REQUIRE(reaches(PuzzlePlay::Phase::solving));
    play.hint();
    REQUIRE(reaches(PuzzlePlay::Phase::solving));
    CHECK(play.hint_message() == "One stone makes a four and an open three.");
    CHECK_FALSE(play.may_hint());

    const std::string port = relay->port_text;
    relay->kill();
    play.play({10, 7});
    REQUIRE(eventually([&] {
        play.poll(clock);
        return source.is_reconnecting();
    }));
    relay.emplace(relay_command({"--data", data.path()}, port));
    REQUIRE(reaches(PuzzlePlay::Phase::solving));
    CHECK(play.attempt().played == std::vector<Point>{{10, 7}, {11, 7}});
    play.play({10, 10});
    REQUIRE(reaches(PuzzlePlay::Phase::over));

    source.next();
    REQUIRE(reaches(PuzzlePlay::Phase::solving));
    for (int x = 2; x < 5; ++x) {
        CHECK_FALSE(source.offers_solution());
        play.play({x, 13});
        REQUIRE(reaches(PuzzlePlay::Phase::solving));
    }
    play.show_solution();
    REQUIRE(reaches(PuzzlePlay::Phase::over));
    CHECK(play.whole_line().size() == 3);
    CHECK(homework.marks() ==
          json(R"([{"state":"solved","tries":1,"hinted":true},{"state":"shown","tries":3}])"));
}

TEST_CASE("homework that is deleted meanwhile leaves the board, and says why",
          "[client][homework]") {
    const RelayData data;
    const RelayProcess relay(data.relay());
    const WiredHomework homework(relay.port);
    Network network;
    HomeworkPuzzles source(network, {{"127.0.0.1", relay.port}, key_of("Ann")}, homework.club, 1);
    PuzzlePlay play(source);
    const auto reaches = [&](PuzzlePlay::Phase phase) {
        return eventually([&] {
            play.poll({});
            return play.phase() == phase;
        });
    };
    REQUIRE(reaches(PuzzlePlay::Phase::solving));
    homework.ask("Org", "delete_homework");
    play.play({10, 7});
    REQUIRE(reaches(PuzzlePlay::Phase::empty));
    CHECK(contains(source.problem(), "may have deleted it"));
}

TEST_CASE("a pupil finds their homework under Learn, and solves it", "[window][homework]") {
    const Desktop desktop;
    const RelayData data;
    const RelayProcess relay(data.relay());
    const WiredHomework homework(relay.port);
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    ann.keyboard({"type", "Ann\t127.0.0.1:" + relay.port_text + "\t" +
                              homework.card.substr(0, short_card_length) + "\n"});
    ann.await_title("Tournaments");
    ann.keyboard({"key", "Escape"});
    REQUIRE(eventually([&] { return !contains(ann.title(), "Tournaments"); }));
    ann.click({layout.panel.left + layout.panel.width - 185, layout.panel.top + 24});
    ann.await_title("Learn · Homework");
    ann.keyboard({"key", "Tab", "Tab", "Return"});
    ann.await_title("2 to do");
    ann.keyboard({"key", "Return"});
    ann.await_title("Black to play and win.");
    ann.keyboard({"key", "ctrl+n"});
    ann.await_title("Puzzle 2 of 2");
    ann.click(on_board({6, 7}));
    ann.await_title("Solved!");
    ann.keyboard({"key", "Escape"});
    ann.await_title("Homework · 1 to do");
}

}  // namespace
}  // namespace gomoku::test
