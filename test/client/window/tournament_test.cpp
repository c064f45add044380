#include <algorithm>
#include <csignal>
#include <filesystem>

#include "gomoku/client/hosted_relay.hpp"
#include "gomoku/store/folder.hpp"

#include "client/window/screens/tournament/tournament_layout.hpp"
#include "support/organiser.hpp"
#include "support/window_fixture.hpp"

namespace gomoku::test {
namespace {

const TournamentLayout tournament_page({{}, default_window});

/// Stands in for `xdg-open`, and notes the link.
struct FakeBrowser : TemporaryFolder {
    FakeBrowser() {
        replace_file(path() / "xdg-open", "#!/bin/sh\necho \"$1\" >>\"${0%/*}/opened\"\n");
        std::filesystem::permissions(path() / "xdg-open", std::filesystem::perms::owner_all);
    }

    Words command(Words words) const {
        words.insert(words.begin(), {"env", "PATH=" + path().string(), program("gomoku-client")});
        return words;
    }

    std::string link() const {
        REQUIRE(eventually([&] { return bytes_of(path() / "opened").ends_with('\n'); }));
        const std::string opened = bytes_of(path() / "opened");
        return opened.substr(0, opened.find('\n'));
    }
};

TEST_CASE("every board of a wall has room, and a large one shows whole rows", "[window]") {
    const int count = GENERATE(1, 2, 7, 12, 13, 250);
    const WallLayout wall(tournament_page.body, count);
    const auto rows = static_cast<int>(wall.area.height / wall.row_height());
    CHECK(rows * wall.columns >= std::min(count, 12));
    const Rect last = wall.card(std::min(count, rows * wall.columns) - 1);
    CHECK(last.top + last.height <= wall.area.top + wall.area.height);
    CHECK(last.left + last.width <= wall.area.left + wall.area.width + 0.01F);
    CHECK(wall.side >= 120);
}

TEST_CASE("Tournaments asks for a host, and then lists those there", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    const Vec tournaments = right_of(layout.panel) + Vec(0, 230);
    ann.click(tournaments);
    ann.keyboard({"type", "127.0.0.1:" + std::to_string(relay.port())});
    ann.click(tournaments);
    ann.await_title("Tournaments");
}

TEST_CASE("a code in the join box enters a tournament, which leads from any board to the next",
          "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    organiser.enter("Bo");
    const UserData user;
    Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0, user.environment());
    ann.keyboard({"type", "Ann\t" + organiser.host() + "\t" + organiser.code() + "\n"});
    ann.await_title("Cup");
    ann.keyboard({"key", "Return"});
    organiser.await("players", 2);
    organiser.start_round();
    ann.await_title("Waiting for Bo");
    organiser.resign("Bo");
    ann.await_title("You win!");

    const auto replace = [&](const char* former, const char* next) {
        organiser.ask({{"type", "withdraw"}, {"key", Organiser::key_of(former)}});
        organiser.enter(next);
        organiser.start_round();
        ann.await_title(std::string("Waiting for ") + next);
    };
    replace("Bo", "Cy");
    // A result by hand closes the room, and there is no game to look at.
    organiser.ask({{"type", "set_result"}, {"round", 2}, {"board", 1}, {"points", {0.5, 0.5}}});
    ann.await_title("Points: 1½");
    replace("Cy", "Di");

    ann.keyboard({"key", "ctrl+q"});
    CHECK(ann.process.wait() == 0);
    const Window later(desktop, {program("gomoku-client")}, "Gomoku$", 0, user.environment());
    REQUIRE(eventually([&] {
        later.click(first_unfinished_row);
        return contains(later.title(), "Waiting for Di");
    }));
}

TEST_CASE("a click on the wall opens that board, and Back returns to the wall", "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    for (const char* name : {"Bo", "Cy", "Di", "Ed"}) organiser.enter(name);
    organiser.start_round();
    const Json boards = organiser.ask({{"type", "pairings"}}, "pairings").at("boards");
    const Window visitor(desktop, {program("gomoku-client"), organiser.link()}, "^Cup", 0);
    for (const int place : {1, 0}) {
        const std::string opener(boards.at(place).at("names").at(0).as_string());
        REQUIRE(eventually([&] {
            visitor.click(centre_of(WallLayout(tournament_page.body, 2).card(place)));
            return !contains(visitor.title(), "Round 1");
        }));
        visitor.await_title("Waiting for " + opener);
        visitor.keyboard({"key", "Escape"});
        visitor.await_title("Round 1");
    }
}

TEST_CASE("a player who watches another board is reminded of their own, and taken to the next",
          "[window]") {
    const Desktop desktop;
    const BackgroundRelay relay(on_loopback());
    Organiser organiser(relay.port());
    organiser.open();
    for (const char* name : {"Bo", "Cy", "Di"}) organiser.enter(name);
    const Window ann(desktop, {program("gomoku-client"), organiser.link(), "--name", "Ann"}, "^Cup",
                     0);
    organiser.await("players", 4);
    organiser.start_round();
    ann.await_title("Waiting for");
    const Json boards = organiser.ask({{"type", "pairings"}}, "pairings").at("boards");
    const int other = contains(serialize(boards.at(0).at("names")), "Ann") ? 1 : 0;
    ann.click(right_of(panel.tools));
    ann.await_title("Round 1");
    ann.click(right_of(tournament_page.tabs));
    REQUIRE(eventually([&] {
        ann.click(centre_of(WallLayout(tournament_page.body, 2).card(other)));
        return contains(ann.title(), "Your own game is waiting.");
    }));

    for (const int board : {1, 2})
        organiser.ask({{"type", "set_result"}, {"round", 1}, {"board", board}, {"points", {1, 0}}});
    organiser.start_round();
    // Only Ann can be `present`.
    CHECK(eventually([&] {
        const Json next = organiser.ask({{"type", "pairings"}}, "pairings");
        return next.at("round") == 2 && contains(serialize(next.at("boards")), "true");
    }));
}

TEST_CASE("a hosted tournament is set up in the browser, and outlasts the window", "[window]") {
    const Desktop desktop;
    const UserData user;
    const FakeBrowser browser;
    const std::uint16_t port = Listener(false).port();
    Window host(desktop, browser.command({"--bind", "127.0.0.1", "--port", std::to_string(port)}),
                "^Gomoku$", 0, user.environment());
    host.click({layout.panel.left + layout.panel.width - 20, layout.panel.top + 290});
    host.await_title("Host for my network");
    host.click({centre_of(layout.panel).x, layout.panel.top + 54});
    const std::string link = browser.link();
    CHECK(link.starts_with("http://127.0.0.1:" + std::to_string(port) + "/?tournament#key="));

    Organiser organiser(port, key_in_link(link).value());
    organiser.open();
    for (const char* name : {"Bo", "Cy"}) organiser.enter(name);
    organiser.start_round();
    organiser.ask({{"type", "set_result"}, {"round", 1}, {"board", 1}, {"points", {1, 0}}});
    host.await_title("Cup · Swiss · Round 1");
    REQUIRE(eventually(
        [&] { return HostedRelay::saved_in(user.path("hosted"))->unfinished == "Cup"; }));
    host.keyboard({"key", "ctrl+q"});
    host.await_title("Close the window?");
    host.process.signal(SIGKILL);
    host.process.wait();

    Window again(desktop, browser.command({"--bind", "127.0.0.1"}), "^Gomoku$", 0,
                 user.environment());
    again.click(first_unfinished_row);
    again.await_title("Cup · Swiss · Round 1");
    CHECK(organiser.standings().at(0).at("points") == 1);
    again.keyboard({"key", "ctrl+q", "ctrl+q"});
    CHECK(again.process.wait() == 0);
}

}  // namespace
}  // namespace gomoku::test
