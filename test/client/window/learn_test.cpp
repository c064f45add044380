#include "gomoku/store/folder.hpp"

#include "client/storage/puzzle_store.hpp"
#include "support/window_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("home offers the lesson once, which ends in a game against the easiest computer",
          "[window]") {
    const Desktop desktop;
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    ann.click({layout.board.left + layout.board.width - 170,
               layout.board.top + layout.board.height - 39});
    ann.await_title("Five in a row");
    ann.keyboard({"type", "a1\n"});
    ann.await_title("Try again.");
    ann.keyboard({"type", "g5\n"});
    ann.await_title("Solved!");
    CHECK(eventually([&] {
        return ann.saved_preferences() == Preferences{.offers_lesson = false, .lesson_step = 1};
    }));
    ann.keyboard({"key", "Return"});
    ann.await_title("Any direction");
    ann.keyboard({"key", "--repeat", "12", "--repeat-delay", "1", "ctrl+n"});
    ann.await_title("You are ready to play");
    ann.keyboard({"key", "Return"});
    ann.await_title("Your turn");
    ann.resign();
    ann.await_title("Computer, level 1");
}

TEST_CASE("Learn leads a newcomer to the lesson, and after that to the puzzles", "[window]") {
    const Desktop desktop;
    const Window ann(desktop, {program("gomoku-client")}, "^Gomoku$", 0);
    ann.click(learn_button);
    ann.await_title("Learn");
    ann.keyboard({"key", "Return"});
    ann.await_title("Five in a row");
    ann.keyboard({"key", "Escape"});
    ann.await_title("Learn");
    ann.keyboard({"key", "Return"});
    ann.await_title("to play");
}

TEST_CASE("a reviewed mistake is retried at the level that was played, and becomes a puzzle",
          "[window]") {
    const Desktop desktop;
    const UserData user;
    const auto file = user.path("games") / "2026-01-31-1.sgf";
    replace_file(
        file, "(;GM[4]SZ[15]PB[Computer, level 2]PW[Ann]AB[gh][hh][ih]AW[hg][hi][gg]PL[W];W[oa])");
    const Window ann(desktop, {program("gomoku-client"), file}, "Move 0 of 1", 0,
                     user.environment());
    ann.keyboard({"key", "ctrl+r"});
    PuzzleStore store(user.path("puzzles"));
    REQUIRE(eventually([&] {
        store.reload();
        return store.progress().repeats.size() == 1;
    }));
    ann.keyboard({"key", "End", "ctrl+p", "Return"});
    ann.await_title("Your turn (White)");
    ann.resign();
    ann.await_title("Computer, level 2");

    const Window later(desktop, {program("gomoku-client")}, "^Gomoku$", 1100, user.environment());
    later.click(learn_button);
    later.await_title("Learn");
    later.keyboard({"key", "Return"});
    later.await_title("White to play: stop Black's win.");
    later.keyboard({"key", "ctrl+h"});
    later.await_title("Your opponent has an open three.");
    later.click(on_board({5, 7}));
    later.await_title("Solved: that holds.");
    store.reload();
    CHECK(store.progress().solved == 1);
}

}  // namespace
}  // namespace gomoku::test
