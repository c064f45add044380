#include "gomoku/review/review.hpp"

#include <set>

#include "gomoku/core/notation.hpp"
#include "gomoku/records/read.hpp"

#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using namespace review;

constexpr std::uint64_t nodes = 2000;

records::Record read(const std::string& text) {
    return records::read_bytes(text).records.front();
}

Line line_in(const std::string& text, Rule rule = Rule::freestyle) {
    const records::Record record = read(text);
    return line_of(record, record.tree.main_line(), rule);
}

Point at(const char* name) {
    return parse_moves(name, 15).front().value();
}

TEST_CASE("a review gives no sign to the stones of an opening, and judges the next", "[review]") {
    const auto first_flaw = [](const std::string& rule, const std::string& third,
                               const std::string& fourth = "") {
        // Black's and White's stones are wasted in turn.
        const Review review =
            review_line(line_in("(;GM[4]RU[" + rule + "];B[hh];W[hg];B[if]" + third + ";W[aa]" +
                                fourth + ";B[oo];W[ao];B[oa];W[ac])"),
                        nodes);
        const auto flawed = [](const Appraisal& move) { return move.flaw || !move.better.empty(); };
        return std::ranges::find_if(review.moves, flawed) - review.moves.begin() + 1;
    };
    CHECK(first_flaw("swap2", "") == 4);
    CHECK(first_flaw("swap2", "OPEN[white]") == 4);
    CHECK(first_flaw("swap2", "OPEN[place_two]") == 6);
    CHECK(first_flaw("Taraguchi-10", "") == 6);
    CHECK(first_flaw("RIF", "") == 4);
    CHECK(first_flaw("", "", "OPEN[white][oo gg]") == 6);
}

TEST_CASE("an opening rule changes no chances, and a stray decision excuses nothing", "[review]") {
    const std::string moves = ";B[hh];W[aa];B[hg];W[ao];B[oo];W[hf];B[gg]";
    const Review plain = review_line(line_in("(;GM[4]" + moves + ")"), nodes);
    const Review swap2 = review_line(line_in("(;GM[4]RU[swap2]" + moves + ")"), nodes);
    const Review stray = review_line(line_in("(;GM[4]" + moves + "OPEN[black])"), nodes);
    for (std::size_t ply = 0; ply < plain.moves.size(); ++ply) {
        CHECK(swap2.moves[ply].score == plain.moves[ply].score);
        CHECK(stray.moves[ply].flaw == plain.moves[ply].flaw);
    }
}

TEST_CASE("a review finds the win that was missed, and the four that was not blocked", "[review]") {
    // Black has an open three after five moves, but plays elsewhere. Later White ignores a four.
    const Review review = review_line(line_in("h8 a1 i8 a15 j8 o1 o15 g8 k8 o8 l8"), nodes);
    REQUIRE(review.moves.size() == 11);
    const Appraisal& missed = review.moves[6];
    CHECK(missed.flaw == Flaw::missed_win);
    CHECK(missed.best_score == engine::win_score - 3);
    CHECK((missed.better.front() == at("g8") || missed.better.front() == at("k8")));

    const Appraisal& fatal = review.moves[9];
    CHECK(fatal.flaw);
    CHECK(fatal.better.front() == at("l8"));
    CHECK(fatal.chance_after() == 1);
    CHECK_FALSE(review.moves[10].flaw);
    CHECK(review.moves[review.turning_point().value()].step.colour == Colour::white);
}

TEST_CASE("in any game the chances join up, and each better line can be played", "[review]") {
    Rng rng(7);
    for (const Rule rule : all_of<Rule>()) {
        Game game({9, rule}, {Seat{0}, Seat{1}});
        Line line{game.rules()};
        while (!game.finished() && game.moves().size() < 30) {
            const Move move = rng.one_in(12) ? Move() : Point{rng.between(1, 7), rng.between(1, 7)};
            if (game.check(move)) continue;
            line.steps.push_back({move, *game.turn()->stone});
            game.play(move);
        }
        std::size_t reports = 0;
        const Review review = review_line(line, nodes, {}, [&](const Review&) { ++reports; });
        REQUIRE(reports == line.steps.size());
        Game replay(game.rules(), game.order());
        for (std::size_t ply = 0; ply < reports; ++ply) {
            const Appraisal& move = review.moves[ply];
            CHECK(move.loss() >= 0);
            if (ply > 0)
                CHECK(std::abs(move.chance_before() - review.moves[ply - 1].chance_after()) < 1e-9);
            Game variation = replay;
            for (const Point point : move.better) {
                REQUIRE_FALSE((variation.finished() || variation.check(point)));
                variation.play(point);
            }
            replay.play(move.step.move);
        }
    }
}

TEST_CASE("a review ends at the first five, or when it is stopped", "[review]") {
    const Line line = line_in("h8 a1 i8 a2 j8 a3 k8 a4 l8 a5 m8");
    CHECK(review_line(line, nodes).moves.size() == 9);
    std::stop_source stop;
    const Review stopped =
        review_line(line, nodes, stop.get_token(), [&](const Review&) { stop.request_stop(); });
    CHECK(stopped.pending == 8);
    CHECK_FALSE(stopped.turning_point());
}

TEST_CASE("two passes end a review in a draw", "[review]") {
    CHECK(review_line(line_in("h8 i9 -- --", Rule::renju), nodes).moves.back().chance_after() ==
          0.5);
}

TEST_CASE("a record that names no rule gets one under which its play made sense", "[review]") {
    CHECK(likely_rule(read("h8 a1 i8 a2 j8 a3 k8 a4 l8")) == Rule::freestyle);
    CHECK(likely_rule(read("h8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8 a11")) == Rule::standard);
    CHECK(likely_rule(read("h8 g8 i8 m8 j8 a3 k8 a5 l8 a7")) == Rule::caro);
    CHECK(first_win(line_in("h8 a1 i8 a3 j9 a5 j10 a7 j8", Rule::renju))->winner == Colour::white);
}

TEST_CASE("the best few moves are distinct and in order, and a forced one stands alone",
          "[review]") {
    engine::Engine engine(1 << 20);
    const auto found = best_moves(engine, setup_after(line_in("h8 i9 j8"), 3), 3, nodes);
    REQUIRE(found.size() == 3);
    CHECK(std::ranges::is_sorted(found, std::greater(), &engine::Analysis::score));
    CHECK(std::set{found[0].move(), found[1].move(), found[2].move()}.size() == 3);
    const auto forced =
        best_moves(engine, setup_after(line_in("h8 g8 i8 a1 j8 a3 k8"), 7), 3, nodes);
    REQUIRE(forced.size() == 1);
    CHECK(forced.front().move() == at("l8"));
}

TEST_CASE("setup stones become moves in turn only if they are even", "[review]") {
    CHECK(as_moves_in_turn(line_in("(;GM[4]SZ[15]AB[aa][bb]AW[cc];W[dd])")) ==
          std::vector<Move>{Point{0, 0}, Point{2, 2}, Point{1, 1}, Point{3, 3}});
    CHECK_FALSE(as_moves_in_turn(line_in("(;GM[4]SZ[15]AB[aa][bb][cc];W[dd])")));
}

}  // namespace
}  // namespace gomoku::test
