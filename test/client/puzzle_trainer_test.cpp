#include "client/puzzles/puzzle_trainer.hpp"

#include <fstream>

#include "gomoku/records/read.hpp"
#include "gomoku/store/folder.hpp"

#include "client/puzzles/own_puzzles.hpp"
#include "client/study/record_sides.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

constexpr puzzles::Day practice_day{std::chrono::days(20'000)};

/// One window's puzzles.
struct TrainerFixture {
    explicit TrainerFixture(const std::filesystem::path& folder,
                            FirstPuzzle first = FirstPuzzle::resumed)
        : store(folder), trainer(network, store, first, {}, 1, [] { return practice_day; }) {}

    void give_up() {
        trainer.ask_solution();
        REQUIRE(eventually([&] {
            trainer.poll();
            return trainer.attempt()->solved;
        }));
    }

    Network network;
    PuzzleStore store;
    PuzzleTrainer trainer;
};

puzzles::Progress progress_in(const std::filesystem::path& folder) {
    PuzzleStore store(folder);
    store.reload();
    return store.progress();
}

TEST_CASE("a puzzle that was left is resumed, also after the day's puzzle", "[client]") {
    const TemporaryFolder folder;
    puzzles::Attempt left;
    {
        TrainerFixture first(folder.path());
        first.trainer.next();
        first.trainer.poll();
        first.trainer.ask_hint();
        REQUIRE(eventually([&] { return first.trainer.poll().has_value(); }));
        left = *first.trainer.attempt();
    }
    CHECK(left.helped);
    CHECK(TrainerFixture(folder.path(), FirstPuzzle::daily).trainer.attempt()->puzzle ==
          puzzles::puzzle_of_the_day(practice_day));
    CHECK(*TrainerFixture(folder.path()).trainer.attempt() == left);
}

TEST_CASE("two windows keep each other's progress, and rate a shared puzzle once", "[client]") {
    const TemporaryFolder folder;
    TrainerFixture one(folder.path());
    TrainerFixture other(folder.path());
    one.give_up();
    other.give_up();
    CHECK(progress_in(folder.path()).rated == 1);

    one.trainer.next();
    other.trainer.next();
    REQUIRE(one.trainer.attempt()->puzzle != other.trainer.attempt()->puzzle);
    one.give_up();
    other.give_up();
    CHECK(progress_in(folder.path()).rated == 3);
    CHECK(progress_in(folder.path()).repeats.size() == 3);
}

TEST_CASE("a damaged file of progress is set aside, and the player is told", "[client]") {
    const TemporaryFolder folder;
    replace_file(folder.path() / "progress.json", "{\"rating\":12");
    TrainerFixture window(folder.path());
    CHECK(contains(window.store.take_notice().value(), "progress.json.damaged"));
    std::string kept;
    std::ifstream(folder.path() / "progress.json.damaged") >> kept;
    CHECK(kept == "{\"rating\":12");
    CHECK(progress_in(folder.path()).current);
}

TEST_CASE("puzzles go on in memory where nothing can be saved, with one warning", "[client]") {
    const TemporaryFolder folder;
    replace_file(folder.path() / "file", "");
    TrainerFixture window(folder.path() / "file" / "puzzles");
    CHECK(contains(window.store.take_notice().value(), "cannot be saved"));
    window.give_up();
    CHECK(window.store.progress().rated == 1);
    CHECK_FALSE(window.store.take_notice());
}

TEST_CASE("a reviewed game gives its player puzzles, ahead of the one in hand", "[client]") {
    const TemporaryFolder folder;
    const puzzles::Puzzle in_hand = TrainerFixture(folder.path()).trainer.attempt()->puzzle;
    Network network;
    PuzzleStore store(folder.path());
    // White ignores an open three, and Black then misses the win once.
    const Study study(
        records::read_bytes("(;GM[4]SZ[15]AB[gh][hh][ih]AW[hg][hi][gg]PL[W];W[oa];B[oo])")
            .records.front());
    OwnPuzzles own(network, store, study, Colour::white);
    OwnPuzzles nobodys(network, store, study, std::nullopt);
    Analyst analyst(network, study);
    analyst.start_review();
    REQUIRE(eventually([&] {
        analyst.poll();
        nobodys.poll(analyst);
        return own.poll(analyst);
    }));
    CHECK((own.added() == 1 && nobodys.added() == 0));

    PuzzleTrainer trainer(network, store, FirstPuzzle::resumed, {}, 1);
    CHECK(trainer.hand().value().source == puzzles::Source::own);
    CHECK(trainer.attempt()->puzzle.position == study.position());
    trainer.next();
    CHECK(trainer.attempt()->puzzle == in_hand);
}

TEST_CASE("a record tells the computer's level in either language, and our side", "[client]") {
    const records::Record english{.players = {"Ann", "Computer, level 2"}};
    const records::Record chinese{.players = {"电脑 5 级", "Ann"}};
    const records::Record people{.players = {"Ann", "Bo"},
                                 .result = records::Result{Colour::white}};
    CHECK(computer_level_in(english) == 2);
    CHECK(computer_level_in(chinese) == 5);
    CHECK_FALSE(computer_level_in(people));
    CHECK(own_colour_in_kept(chinese, GameOutcome::none) == Colour::white);
    CHECK(own_colour_in_kept(people, GameOutcome::lost) == Colour::black);
    CHECK_FALSE(own_colour_in_kept(people, GameOutcome::none));
    CHECK(colour_named(people, "Bo") == Colour::white);
    CHECK_FALSE(colour_named({.players = {"", "Bo"}}, ""));
    CHECK_FALSE(colour_named({.players = {"Bo", "Bo"}}, "Bo"));
}

}  // namespace
}  // namespace gomoku::test
