#include "gomoku/puzzles/collection.hpp"

#include <set>

#include "gomoku/core/symmetry.hpp"

#include "engine/threat_rules.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/puzzle_fixture.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using puzzles::Puzzle, puzzles::shipped;

Puzzle turned(const Puzzle& puzzle, const Symmetry& symmetry) {
    const Point centre{7, 7};
    Puzzle seen{{Board(15), puzzle.position.rule, puzzle.position.to_move}};
    for (const auto& [point, colour] : puzzle.position.stones())
        seen.position.board.place(symmetry(point - centre) + centre, colour);
    return seen;
}

TEST_CASE("no shipped puzzle is a mirror of another, and each is found by its id", "[puzzles]") {
    std::set<std::string> ids;
    for (const Puzzle& puzzle : shipped()) ids.insert(puzzle.id());
    CHECK(ids.size() == shipped().size());
    CHECK(std::ranges::is_sorted(shipped(), {}, &Puzzle::rating));
    for (const Symmetry& symmetry : symmetries)
        CHECK(puzzles::find_shipped(turned(shipped().back(), symmetry).id()) == &shipped().back());
    CHECK(puzzles::find_shipped("") == nullptr);
}

TEST_CASE("over 3,000 are shipped, of every theme and difficulty in both rules", "[puzzles]") {
    CHECK(shipped().size() >= 3000);
    for (const Rule rule : {Rule::freestyle, Rule::renju}) {
        for (const puzzles::Theme theme : all_of<puzzles::Theme>()) {
            const bool can_be = theme != puzzles::Theme::trap || rule == Rule::renju;
            CHECK(puzzles::shipped_where({rule, theme}).empty() != can_be);
        }
        for (const puzzles::Difficulty difficulty : all_of<puzzles::Difficulty>())
            CHECK(puzzles::shipped_where({rule, {}, difficulty}).size() >= 50);
    }
}

TEST_CASE("a seed gives the same puzzles on any number of threads", "[puzzles]") {
    const auto mined = [](const char* seed, const char* threads) {
        return run({program("gomoku-mine"), "-o", "/dev/stdout", "--games", "4", "--seed", seed,
                    "--threads", threads})
            .out;
    };
    const std::string first = mined("1", "1");
    CHECK(puzzles::from_text(first.substr(0, first.find('\n'))));
    CHECK(mined("1", "3") == first);
    CHECK(mined("2", "3") != first);
}

TEST_CASE("the miner needs a file to write to, except to give its help", "[puzzles]") {
    const Finished help = run({program("gomoku-mine"), "--help"});
    CHECK((help.status == 0 && help.out.starts_with("Usage: ")));
    const Finished bare = run({program("gomoku-mine")});
    CHECK((bare.status == 2 && contains(bare.err, "--out")));
}

TEST_CASE("a puzzle's text reads back, and a damaged one reads as a puzzle or as nothing",
          "[puzzles]") {
    Rng rng(3);
    for (int i = 0; i < 500; ++i) {
        const Puzzle puzzle = rng.pick(shipped());
        std::string text = to_text(puzzle);
        REQUIRE(puzzles::from_text(text) == puzzle);
        text[rng.below(static_cast<int>(text.size()))] = rng.pick(std::string(" -09az\xff"));
        if (const auto read = puzzles::from_text(text))
            CHECK(puzzles::from_text(to_text(*read)) == read);
    }
    for (const char* bad : {"", "freestyle 99 five 0 black a1 - -", "renju 9 five 0 red a1 - -",
                            "renju 9 five 0 black a1 a1 -", "renju 9 five 0 black a1 - b2"})
        CHECK_FALSE(puzzles::from_text(bad));
}

void check_sound(puzzles::Checker& checker, const Puzzle& puzzle) {
    INFO(to_text(puzzle));
    CHECK(solves(checker, {puzzle}));
    if (puzzle.goal() == puzzles::Goal::defend) return;
    AttackBoard board(puzzle.position.setup(), puzzle.position.to_move);
    CHECK(ends_in_win(board, board.attacker, checker.hint({puzzle}).line));
}

TEST_CASE("a sample of the shipped puzzles can be solved", "[puzzles]") {
    puzzles::Checker checker;
    for (std::size_t i = 0; i < shipped().size(); i += 80) check_sound(checker, shipped()[i]);
}

TEST_CASE("every shipped puzzle can be solved", "[.every-puzzle]") {
    puzzles::Checker checker;
    for (const Puzzle& puzzle : shipped()) check_sound(checker, puzzle);
}

}  // namespace
}  // namespace gomoku::test
