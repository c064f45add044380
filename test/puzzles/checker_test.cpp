#include "gomoku/puzzles/checker.hpp"

#include "gomoku/core/notation.hpp"
#include "gomoku/present/puzzle_text.hpp"

#include "support/catch.hpp"
#include "support/puzzle_fixture.hpp"

namespace gomoku::test {
namespace {

using puzzles::Attempt, puzzles::Checker, puzzles::Goal, puzzles::Outcome, puzzles::Puzzle,
    puzzles::Ruling, puzzles::Theme, puzzles::Unsound;

Attempt attempt_at(const std::string& text) {
    return {puzzles::from_text(text).value()};
}

Point point_in(const Attempt& attempt, const char* name) {
    return parse_moves(name, attempt.puzzle.position.board.size()).front().value();
}

Ruling play(Checker& checker, Attempt& attempt, const char* name) {
    const Point move = point_in(attempt, name);
    const Ruling ruling = checker.check(attempt, move);
    attempt.apply(move, ruling);
    return ruling;
}

const std::string four_three = "freestyle 15 four_three 900 black e8f8g8h9h10 d8a1a15o1o15 -";

TEST_CASE("a win is played out until its four cannot be blocked", "[puzzles]") {
    Checker checker;
    Attempt attempt = attempt_at(four_three);
    CHECK(play(checker, attempt, "h8").line == std::vector{point_in(attempt, "i8")});
    CHECK_FALSE(attempt.solved);
    const Ruling last = play(checker, attempt, "h7");
    CHECK(last.outcome == Outcome::solved);
    CHECK(last.line.size() == 2);
    CHECK((attempt.solved && attempt.wrong_moves == 0));
}

TEST_CASE("any move that keeps the win is right, even one that threatens nothing", "[puzzles]") {
    Checker checker;
    Attempt other_end = attempt_at("freestyle 15 open_four 600 black g8h8i8 a1a15o1 -");
    CHECK(play(checker, other_end, "j8").outcome == Outcome::solved);

    // A double three waits in each of two corners.
    Attempt quiet =
        attempt_at("freestyle 15 double_three 900 black b4c4d5d6j12k12l11l10 a15o1h15 -");
    CHECK(play(checker, quiet, "a11").outcome == Outcome::right);
    CHECK(solves(checker, quiet));
}

TEST_CASE("a wrong move is answered by its refutation, and is not played", "[puzzles]") {
    Checker checker;
    Attempt attempt = attempt_at("freestyle 15 four_three 900 black e8f8g8h9h10 d8c3d3e3o15 -");
    const Attempt before = attempt;
    const Ruling slow = play(checker, attempt, "h11");
    CHECK(present::ruling_text(before, slow) == "Now White can win with an open four at b3.");
    CHECK(attempt.played.empty());
    CHECK(attempt.wrong_moves == 1);

    Attempt wasted = attempt_at("freestyle 9 double_four 800 black f8f7f6c5d5e5 f9c6e6g6b5e7g7 -");
    const Ruling blocked = play(checker, wasted, "g5");
    CHECK(blocked.outcome == Outcome::wrong);
    CHECK(blocked.line == std::vector{point_in(wasted, "f5")});
}

TEST_CASE("a taken or forbidden point is no try", "[puzzles]") {
    Checker checker;
    Attempt attempt = attempt_at("renju 9 five 400 black b7c7d7f7g7c3d3e3f3 b3 -");
    CHECK(play(checker, attempt, "e7").foul == Foul::overline);
    CHECK(play(checker, attempt, "b3").outcome == Outcome::illegal);
    CHECK(checker.check(attempt, {9, 0}).outcome == Outcome::illegal);
    CHECK(attempt.wrong_moves == 0);
}

TEST_CASE("a four may come before a defence, but does not stand for it", "[puzzles]") {
    Checker checker;
    Attempt attempt = attempt_at("freestyle 15 block_three 600 black a1b1c1 g8h8i8 -");
    CHECK(play(checker, attempt, "d1").outcome == Outcome::right);
    CHECK(play(checker, attempt, "o15").punishment.value().tactic == review::Tactic::open_four);
    CHECK(play(checker, attempt, "f8").outcome == Outcome::solved);
}

TEST_CASE("a position is given its theme, or the reason why it is no puzzle", "[puzzles]") {
    Checker checker;
    const auto examine = [&](const std::string& stones, std::optional<Goal> goal = {}) {
        return checker.examine(
            attempt_at("freestyle 15 five 0 black " + stones + " -").puzzle.position, {}, goal);
    };
    CHECK(std::get<Puzzle>(examine("e8f8g8h9h10 d8")).theme == Theme::four_three);
    CHECK(std::get<Puzzle>(examine("g8 h8i8j8k8")).theme == Theme::block_four);
    CHECK(std::get<Puzzle>(examine("f10d9e8f8e7g6 e9f9g9d8f7e6f6")).theme == Theme::defence);
    CHECK(std::get<Unsound>(examine("h8 h9")) == Unsound::no_win);
    CHECK(std::get<Unsound>(examine("g8 h8i8j8k8", Goal::win)) == Unsound::no_win);
    CHECK(std::get<Unsound>(examine("h8 h9", Goal::defend)) == Unsound::no_threat);
    CHECK(std::get<Unsound>(examine("a1b1c1 c8d8e8j3j4j5")) == Unsound::no_defence);
    CHECK(std::get<Unsound>(examine("a1b1c1d1e1 -")) == Unsound::has_five);
}

TEST_CASE("a player's missed wins and missed defences become puzzles", "[puzzles]") {
    review::Line line{{15, Rule::freestyle}};
    for (const Move move : parse_moves("a1 h8 a15 i8 o1 j9 g8 o15 j8 l1 k8 l15 a8 c15 c1", 15)) {
        line.steps.push_back({move, line.to_move_at_end});
        line.to_move_at_end = review::opponent_of(line.to_move_at_end);
    }
    review::Review review = review_line(line, 2000);
    // A missed win that is too long to set changes nothing.
    for (review::Appraisal& move : review.moves)
        move.causes.push_back({review::Lapse::missed, {.line = std::vector<Point>(21)}});
    Checker checker;
    for (const Colour player : {Colour::black, Colour::white}) {
        const std::vector<Puzzle> found = checker.missed_by(player, line, review);
        REQUIRE_FALSE(found.empty());
        CHECK(found.front().goal() == (player == Colour::black ? Goal::defend : Goal::win));
        for (const Puzzle& puzzle : found) {
            CHECK(puzzle.position.to_move == player);
            CHECK(puzzle.position.board.at(puzzle.last.value()) == review::opponent_of(player));
            CHECK(solves(checker, {puzzle}));
        }
    }
}

TEST_CASE("each step of the lesson is a sound puzzle of its theme", "[puzzles]") {
    Checker checker;
    for (const present::LessonStep& step : present::first_lesson()) {
        INFO(step.title);
        const Puzzle& puzzle = step.puzzle;
        CHECK(std::get<Puzzle>(checker.examine(puzzle.position)).theme == puzzle.theme);
        CHECK(solves(checker, {puzzle}));
        CHECK(checker.check({puzzle}, {0, 0}).outcome == Outcome::wrong);
        if (puzzle.position.rule == Rule::renju)
            CHECK(forbidden_points(puzzle.position.board).size() == 1);
    }
}

}  // namespace
}  // namespace gomoku::test
