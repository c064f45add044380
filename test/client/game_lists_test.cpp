#include "gomoku/client/wording_lists.hpp"

#include "support/relay_process.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("home lists every unfinished game, ours to move first, and no dead one", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    const Listener down(false);
    user.keys().adopt({"127.0.0.1", down.port()}, std::string(32, 'k'), user.path("unfinished"));
    const Wire ours = game_left_for_later(user, relay.port(), "OURS", R"({"days":3})");
    Wire dead = game_left_for_later(user, relay.port(), "DEAD");
    resign_and_leave(dead);
    SavedSession::issue(user.path("unfinished")).save({plan_for(relay.port(), "GONE"), {"old"}});
    SessionFixture({Intent::create, {"127.0.0.1", relay.port()}, "Ann", "OPEN", {.days = 1}},
                   user.options())
        .enter();
    {
        SessionFixture offline({.intent = Intent::share_screen}, user.options());
        offline.enter();
        offline.act(command::Place{{1, 0}});
    }

    const std::vector<UnfinishedGame> games = user.unfinished();
    REQUIRE(games.size() == 3);
    CHECK(game_row(games[0]).title == "Against Bo");
    CHECK(game_row(games[0]).status.starts_with("Your turn · "));
    CHECK(games[0].preview.board.find('b') == 7 * 15 + 7);
    CHECK(games[1].plan.room == "OPEN");
    CHECK(games[2].preview.board.starts_with(".b."));
    SessionFixture back(games[0].plan, user.options());
    back.enter();
    CHECK(back.status() == "Your turn (White)");
}

TEST_CASE("a game that was left here is still listed while its relay is down", "[client]") {
    RelayProcess relay(relay_command());
    const UserData user;
    const Wire host = game_left_for_later(user, relay.port, "TEA");
    relay.kill();
    const UnfinishedGame game = user.unfinished().at(0);
    CHECK(game_row(game).status == "Not connected");
    CHECK_FALSE(game.awaits_us());
}

TEST_CASE("a new room with the same settings is not the game that was kept", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    const Plan plan{Intent::create, {"127.0.0.1", relay.port()}, "Ann", "", {.days = 2}};
    for (int room = 0; room < 2; ++room) SessionFixture(plan, user.options()).enter();
    CHECK(user.unfinished().size() == 2);
}

TEST_CASE("My games lists each file that a person has put in its folder", "[client]") {
    const UserData user;
    for (const char* name : {"Ann.vs.Bo.sgf", "Cy.vs.Di.sgf"})
        replace_file(user.path("games") / name, "(;GM[4]SZ[15];B[hh])");
    const std::vector<FinishedGame> games = user.finished();
    REQUIRE(games.size() == 2);
    CHECK(game_row(games.front()).board.find('b') == 7 * 15 + 7);
}

TEST_CASE("My games has each game once, with our result, over several pages", "[client]") {
    const TemporaryFolder data;
    const RelayProcess relay(relay_command({"--data", data.path(), "--max-rate", "0"}));
    const UserData user;
    Wire host = game_left_for_later(user, relay.port, "TEA");
    {
        SessionFixture back(user.latest(), user.options());
        back.enter();
        back.act(command::Resign{});
    }
    for (std::size_t game = 0; game < games_per_page; ++game) {
        Wire other = game_left_for_later(user, relay.port, "R" + std::to_string(game));
        resign_and_leave(other);
    }
    const std::vector<FinishedGame> games = user.finished(100);
    REQUIRE(games.size() == games_per_page + 1);
    CHECK(std::ranges::count(games, GameOutcome::won, &FinishedGame::outcome) == games_per_page);
    const auto lost = std::ranges::find(games, GameOutcome::lost, &FinishedGame::outcome);
    CHECK((lost->summary && !lost->file.empty()));
    CHECK(game_row(*lost).status == "You lost");
}

}  // namespace
}  // namespace gomoku::test
