#include "gomoku/puzzles/progress.hpp"

#include <cmath>
#include <set>

#include "gomoku/protocol/json.hpp"

#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using puzzles::Day, puzzles::Outcome, puzzles::Progress, puzzles::Puzzle, puzzles::Source;

constexpr Day monday{std::chrono::year{2027} / 1 / 4};

Day days_later(int days) {
    return monday + std::chrono::days(days);
}

void answer(Progress& progress, Outcome outcome, Day day = monday) {
    const review::Position position = progress.current.value().attempt.position();
    const std::vector<Point> free = position.free_points();
    progress.apply(free.front(), {outcome, {free.back()}}, day);
}

const Puzzle& in_hand(const Progress& progress) {
    return progress.current.value().attempt.puzzle;
}

TEST_CASE("a puzzle changes the rating once, by its first result", "[puzzles]") {
    Progress progress;
    progress.next({}, monday, 1);
    answer(progress, Outcome::illegal);
    answer(progress, Outcome::unproved);
    CHECK(progress.rating == Progress::first_rating);
    answer(progress, Outcome::wrong);
    const int lowered = progress.rating;
    CHECK(lowered < Progress::first_rating);
    answer(progress, Outcome::wrong);
    answer(progress, Outcome::solved);
    CHECK(progress.rating == lowered);

    progress.next({}, monday, 2);
    progress.note_help(monday);
    answer(progress, Outcome::solved);
    CHECK(progress.rating == lowered);
    CHECK(progress.due_count(days_later(1)) == 2);
}

TEST_CASE("the rating finds a player's level, and picks new puzzles near it", "[puzzles]") {
    Rng rng(9);
    for (const int level : {600, 1100, 1700}) {
        Progress progress;
        std::set<std::string> ids;
        for (int count = 0; count < 80; ++count) {
            progress.next({}, monday, count);
            REQUIRE(ids.insert(in_hand(progress).id()).second);
            const double chance =
                1 / (1 + std::pow(10, (in_hand(progress).rating - level) / 400.0));
            answer(progress, rng.below(1000) < 1000 * chance ? Outcome::solved : Outcome::wrong);
        }
        CHECK(std::abs(progress.rating - level) < 250);
        CHECK(std::abs(in_hand(progress).rating - level) < 350);
    }
}

TEST_CASE("a failed puzzle comes back after one day, three and seven", "[puzzles]") {
    Progress progress;
    progress.next({}, monday, 1);
    const Puzzle failed = in_hand(progress);
    progress.give_up(monday);
    std::vector<int> came_back;
    for (int day = 0; day < 30; ++day) {
        progress.next({}, days_later(day), day);
        if (in_hand(progress) == failed) came_back.push_back(day);
        answer(progress, Outcome::solved, days_later(day));
    }
    CHECK(came_back == std::vector{1, 4, 11});
}

TEST_CASE("a game's puzzles come first, and are added once", "[puzzles]") {
    const std::vector own{puzzles::from_text("caro 9 five 400 black c5d5e5f5 b4 -").value(),
                          puzzles::from_text("caro 9 block_four 400 white c5d5e5f5 b5 -").value()};
    Progress progress;
    progress.next({.rule = Rule::renju}, monday, 1);
    const auto begun = progress.current;
    CHECK(progress.add_own(own, monday) == 2);
    progress.resume({.rule = Rule::renju}, monday, 1);
    CHECK(progress.current.value().source == Source::own);
    answer(progress, Outcome::solved);
    CHECK(progress.add_own(own, monday) == 0);
    progress.next({}, monday, 1);
    CHECK(in_hand(progress) == own.back());
    progress.next({}, monday, 1);
    CHECK(progress.current == begun);
    CHECK(progress.due_count(days_later(1)) == 1);
    CHECK(progress.rating == Progress::first_rating);
}

TEST_CASE("the day's puzzle interrupts another without losing it", "[puzzles]") {
    Progress progress;
    progress.next({}, monday, 1);
    answer(progress, Outcome::right);
    const auto begun = progress.current;
    progress.begin_daily(monday);
    CHECK(in_hand(progress) == puzzles::puzzle_of_the_day(monday));
    CHECK_FALSE(in_hand(progress) == puzzles::puzzle_of_the_day(days_later(1)));
    answer(progress, Outcome::solved);
    progress.begin_daily(monday);
    answer(progress, Outcome::solved);
    CHECK(progress.daily_solved == monday);
    CHECK(progress.solved == 1);
    progress.resume({}, monday, 2);
    CHECK(progress.current == begun);
}

TEST_CASE("a filter that nothing suits changes nothing", "[puzzles]") {
    Progress progress;
    progress.next({}, monday, 1);
    const Progress before = progress;
    CHECK_FALSE(progress.next({Rule::freestyle, puzzles::Theme::trap}, monday, 1));
    CHECK(progress == before);
}

TEST_CASE("whatever a player does, their progress reads back as it was stored", "[puzzles]") {
    Rng rng(5);
    Progress progress;
    for (int step = 0; step < 150; ++step) {
        const Day day = days_later(step / 20);
        if (rng.one_in(9)) progress.begin_daily(day);
        if (rng.one_in(2) || !progress.current || progress.current->attempt.solved)
            progress.resume({}, day, step);
        if (rng.one_in(6)) progress.note_help(day);
        answer(progress, rng.pick(all_of<Outcome>()), day);
        REQUIRE(puzzles::progress_from_json(to_json(progress)) == progress);
    }
    CHECK_THROWS_AS(puzzles::progress_from_json(R"({"repeats":[{"puzzle":"x","due":1}]})"),
                    JsonError);
}

}  // namespace
}  // namespace gomoku::test
