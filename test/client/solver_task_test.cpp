#include "client/study/solver_task.hpp"

#include "gomoku/client/analyst.hpp"
#include "gomoku/client/wording_review.hpp"
#include "gomoku/records/read.hpp"

#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

using engine::Attack;
using Goal = SolverTask::Goal;

Study position_with(const std::string& properties) {
    return Study(records::read_bytes("(;GM[4]SZ[15]" + properties + ")").records.front());
}

std::string answer_to(const std::string& properties, Goal goal, Attack attack) {
    Network network;
    SolverTask task(network, position_with(properties), goal, attack);
    REQUIRE(eventually([&] { return task.poll(); }));
    return task.text();
}

TEST_CASE("the solver's answers are said plainly", "[client]") {
    const std::string three = "AB[gh][hh][ih]AW[aa]";
    CHECK(answer_to(three + "PL[B]", Goal::win, Attack::fours) ==
          "Black wins by fours in 2 moves.");
    CHECK(answer_to(three + "PL[W]", Goal::win, Attack::threats) ==
          "White has no win by threats (proved).");
    CHECK(answer_to(three + "PL[W]", Goal::defend, Attack::fours) ==
          "Defences: f8 j8. The threat: Black wins by fours in 2 moves.");
    CHECK(answer_to(three + "AB[jh]PL[W]", Goal::defend, Attack::fours) ==
          "There is no defence (proved). The threat: Black wins with one move.");
    CHECK(answer_to(three + "PL[B]", Goal::defend, Attack::fours) ==
          "Nothing to defend: White threatens no win by fours (proved).");
}

TEST_CASE("a threat's line begins with a pass, and ends in the tree with the five", "[client]") {
    Network network;
    Study study = position_with("AB[gh][hh][ih]AW[aa]PL[W]");
    SolverTask task(network, study, Goal::defend, Attack::fours);
    REQUIRE(eventually([&] { return task.poll(); }));
    study.add_line(task.line());
    REQUIRE(study.nodes().size() == 4);
    CHECK(first_win(study.line(4)).value().winner == Colour::black);
}

TEST_CASE("a forced win is never put as a percentage", "[client]") {
    Network network;
    Study study = position_with("AB[gh][hh][ih]AW[aa]PL[W];W[ab];B[jh];W[kh];B[fh]");
    Analyst analyst(network, study);
    analyst.start_review();
    REQUIRE(eventually([&] { return analyst.poll() && !analyst.is_reviewing(); }));
    const std::vector<review::Appraisal>& moves = analyst.review()->moves;
    CHECK(outlook_text(moves[0]) == "Black wins in 2");
    CHECK(outlook_text(moves[1]) == "Black wins in 1");
    CHECK(outlook_text(moves[3]) == "Black won");
    CHECK(score_label(moves[1].score) == "W2");
    CHECK(score_label(moves[0].score) == "L2");
    CHECK(score_label(0) == "50%");

    study.slide(2);
    study.delete_variation();
    CHECK(analyst.poll());
    CHECK_FALSE(analyst.review());
}

TEST_CASE("a position that was set up with a five is finished, and is not analysed", "[client]") {
    Network network;
    const Study study = position_with("AB[fh][gh][hh][ih][jh]");
    Analyst analyst(network, study);
    analyst.set_live(true);
    analyst.poll();
    CHECK(study.is_finished());
    CHECK_FALSE(analyst.is_analysing());
}

}  // namespace
}  // namespace gomoku::test
