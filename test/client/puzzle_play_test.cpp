#include "client/puzzles/puzzle_play.hpp"

#include "gomoku/core/renju.hpp"

#include "client/puzzles/lesson.hpp"
#include "client/study/line_preview.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

using Phase = PuzzlePlay::Phase;

/// The lesson at its step with this theme and rule, on a clock that only the test moves.
struct LessonFixture {
    explicit LessonFixture(puzzles::Theme theme, Rule rule = Rule::freestyle) {
        while (lesson.step().puzzle.theme != theme || lesson.step().puzzle.position.rule != rule) {
            REQUIRE(lesson.attempt());
            lesson.next();
        }
        play.poll(clock);
    }

    void await_answer() {
        REQUIRE(eventually([&] {
            play.poll(clock);
            return play.phase() != Phase::waiting;
        }));
    }

    void move(Point point) {
        play.play(point);
        await_answer();
    }

    void play_hint() {
        play.hint();
        await_answer();
        play.hint();
        move(play.hinted_move().value());
    }

    bool wait(Millis time) { return play.poll(clock += time); }

    Network network;
    Lesson lesson{network, 0};
    PuzzlePlay play{lesson};
    Instant clock;
};

TEST_CASE("a wrong move stays while it is refuted a stone at a time, and is taken back",
          "[client]") {
    LessonFixture at(puzzles::Theme::block_three);
    at.move({0, 0});
    REQUIRE(at.play.phase() == Phase::refuting);
    CHECK(contains(at.play.message(), "open four"));
    CHECK(at.play.punishment().value().rows.size() == 1);
    REQUIRE(at.play.whole_line().size() == 4);
    for (std::size_t shown = 1; shown < 4; ++shown) {
        CHECK_FALSE(at.wait(Millis{1}));
        CHECK(at.play.line().size() == shown);
        CHECK(at.wait(Autoplay::stone_pause));
    }
    CHECK_FALSE(at.wait(Autoplay::stone_pause));
    CHECK(at.wait(Millis{5000}));
    CHECK(at.play.phase() == Phase::solving);
    CHECK(at.play.line().empty());
    CHECK(at.play.hint_message().empty());

    // A click ends the second refutation early, places nothing, and the lesson helps unasked.
    at.move({0, 1});
    at.move({0, 2});
    CHECK(at.play.attempt().wrong_moves == 2);
    CHECK(at.play.hinted_stones().size() == 3);
    CHECK_FALSE(at.play.hinted_move());
}

TEST_CASE("a right move is answered after a pause, in which no move is taken", "[client]") {
    LessonFixture at(puzzles::Theme::four_three);
    at.play_hint();
    REQUIRE(at.play.phase() == Phase::replying);
    at.play.play({0, 0});
    CHECK(at.play.line().size() == 1);
    CHECK(at.wait(Millis{1000}));
    CHECK(at.play.attempt().played.size() == 2);
    CHECK(at.play.hint_message().empty());
    at.play_hint();
    CHECK(at.play.phase() == Phase::over);
    CHECK(at.play.message() == "Solved!");
}

TEST_CASE("a solution plays by itself until it is stepped through", "[client]") {
    LessonFixture at(puzzles::Theme::four_three);
    at.play.show_solution();
    at.await_answer();
    CHECK(at.play.phase() == Phase::over);
    CHECK(at.wait(Autoplay::stone_pause));
    CHECK(at.play.line().size() == 2);
    at.play.step(-1);
    CHECK_FALSE(at.wait(Millis{5000}));
    CHECK(at.play.line().size() == 1);
}

TEST_CASE("a forbidden point says why, and is no wrong move", "[client]") {
    LessonFixture at(puzzles::Theme::five, Rule::renju);
    at.move(forbidden_points(at.play.attempt().position().board).at(0));
    CHECK(at.play.message() == "That point is forbidden to Black: an overline.");
    CHECK(at.play.phase() == Phase::solving);
    CHECK(at.lesson.attempt()->wrong_moves == 0);
}

TEST_CASE("the answer to a puzzle that was skipped does not reach the next", "[client]") {
    LessonFixture at(puzzles::Theme::five);
    at.play.play({0, 0});
    at.lesson.next();
    at.play.poll(at.clock);
    at.play_hint();
    CHECK(at.play.phase() == Phase::over);
    CHECK(at.lesson.attempt()->wrong_moves == 0);
}

TEST_CASE("a previewed line plays by itself to its end, unless it is stepped through", "[client]") {
    LinePreview line{0, {Point{7, 6}, Point{8, 6}, Point{9, 6}}};
    Instant clock;
    line.autoplay.start();
    CHECK_FALSE(line.advance(clock));
    CHECK(line.advance(clock += Autoplay::stone_pause));
    LinePreview stepped = line;
    stepped.step(-1);
    CHECK(line.advance(clock += Autoplay::stone_pause));
    CHECK_FALSE(line.advance(clock += Autoplay::stone_pause));
    CHECK_FALSE(stepped.advance(clock));
    CHECK((line.shown == 3 && stepped.shown == 1));
}

}  // namespace
}  // namespace gomoku::test
