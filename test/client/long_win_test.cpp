#include "gomoku/client/analyst.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/engine/solver.hpp"

#include "support/diagram.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

// Both came from changing random stones until Black's win by fours was over 40 stones long.
// clang-format off
const Diagram long_win{
    ". . X . O . X . . . . . . X X",
    "X X . . . . O X O . O . . . .",
    "X X . X . . . . . O . . O . .",
    ". X . . . . . . O . . O X . .",
    ". O . . . . X . . . . . . . .",
    "X . O O . X . . . . O . . . .",
    ". . . . . . . . . O . . . . O",
    ". . . . . . . . O X . . . X X",
    "X O X . O . . . . . X . . O .",
    ". . . O . X . . . . . . . . .",
    ". X . . O . . . . . . X . . .",
    "O X . . O . . X . . . . . . X",
    "X . . . . . . . . . . X X O .",
    ". . X . . X . . . . . O . . .",
    ". . X . . . X . O . X . . O O"};
const Diagram long_threat{
    ". X . . . . . X X . . . . O .",
    ". . X X . . . . O . . . O . .",
    ". . X O . . . . . . . . . X .",
    ". . . . . . . . . . . . . . .",
    ". X O . . . . X . . . . O O .",
    "X X . . . . . . . . . . . O .",
    ". . . X . O X X X . . . . . .",
    "O . O . . . . . . . O . . . .",
    ". X . . O . . O X . O . . . .",
    ". . . . . . . . . . . O O X .",
    "O . . . . . . . . O . . X . .",
    "X . X . X . O . O . . . . . .",
    "O . . . O . . X X . . . O . .",
    "X X . . O X . X . . . O . X .",
    "O . X X . . X . . . . . . O ."};
// clang-format on

Study study_at(const Diagram& diagram, Colour to_move) {
    Study study(records::Record{});
    study.set_position({diagram.board, Rule::freestyle, to_move});
    return study;
}

TEST_CASE("a long win by fours is a forced win from the first analysis on, and in the review",
          "[client][review]") {
    Network network;
    Study study = study_at(long_win, Colour::black);
    Analyst analyst(network, study);
    analyst.set_live(true);
    REQUIRE(eventually([&] { return analyst.poll() && !analyst.candidates().empty(); }));
    const engine::Analysis best = analyst.candidates().front();
    analyst.set_live(false);
    analyst.poll();
    REQUIRE(best.line.size() > 20);
    CHECK(score_text(best.score) == fmt::format("wins in {}", (best.line.size() + 1) / 2));

    for (const Point point : best.line) REQUIRE_FALSE(study.play(point));
    CHECK(study.is_finished());
    for (const review::Appraisal& move : review_line(study.line(2), 2000).moves)
        CHECK(outlook_text(move).starts_with("Black wins in"));
}

TEST_CASE("no lesser move that wins or loses by fours gets a percentage", "[client][review]") {
    const auto check_moves = [](const Study& study) {
        const engine::Setup setup = setup_after(study.line(0), 0);
        engine::Engine engine(16 << 20);
        engine::Solver solver(16 << 20);
        for (const engine::Analysis& each : review::best_moves(engine, setup, 3, 2000)) {
            if (engine::is_win(std::abs(each.score))) continue;
            engine::Setup after = setup;
            after.play(each.move().value());
            CHECK(solver.solve(after, engine::Attack::fours, {}).result == engine::Solved::none);
            CHECK(solver.solve_after_move(after, engine::Attack::fours, {}).result ==
                  engine::Solved::none);
        }
    };
    check_moves(study_at(long_win, Colour::black));
    check_moves(study_at(long_threat, Colour::white));
}

}  // namespace
}  // namespace gomoku::test
