#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

Finished solve_record(const std::string& record, const std::vector<std::string>& options) {
    std::vector<std::string> command{program("gomoku"), "solve", "-"};
    command.insert(command.end(), options.begin(), options.end());
    return run(command, record);
}

const std::string open_three = "h8 a1 i8 a15 j8";

TEST_CASE("solve prints the whole line for the side to move", "[tools]") {
    const std::string four_three = "(;GM[4]SZ[15]AB[be][ce][de][ec][ed]AW[ae][ea]PL[B])";
    CHECK(solve_record(four_three, {"--fours", "--json"})
              .out.starts_with(R"({"result":"win","line":[[4,4],[5,4],[4,5],[4,1],[4,6]],)"));
    CHECK(solve_record(four_three, {"--lang", "en"}).out ==
          "Black wins by fours: e11 f11 e10 e14 e9\n");
    CHECK(solve_record(four_three, {"--lang", "zh_CN"}).out ==
          "黑方连续冲四胜：e11 f11 e10 e14 e9\n");
}

TEST_CASE("solve says none only when it has proved that", "[tools]") {
    CHECK(solve_record(open_three, {"--json"}).out.starts_with(R"({"result":"none")"));
    const Finished hurried =
        solve_record("h8 h9 i9 g7 j8 i8 i10 a1", {"--json", "--seconds", "0.0001"});
    CHECK(hurried.out.starts_with(R"({"result":"unknown")"));
}

TEST_CASE("solve lists the defences", "[tools]") {
    CHECK(solve_record(open_three, {"--fours", "--defences", "--json"})
              .out.starts_with(R"({"defences":[[6,7],[10,7]],"undecided":[],)"));
    CHECK(contains(solve_record("h8 a1 i8 a15 j8 o1 k8", {"--defences", "--lang", "en"}).out,
                   "There is no defence."));
}

TEST_CASE("solve answers each game of a collection, past one that is over", "[tools]") {
    const Finished finished = solve_record(
        "(;GM[4]AB[aa][ba][ca][da]PL[B];B[ea])(;GM[4]AB[aa][ba][ca][da][ea])(;GM[4]AW[aa][ba][ca]["
        "da]PL[W])",
        {"--json", "--lang", "en"});
    const std::string over = "{\"error\":\"Black has won already.\"}\n";
    CHECK(finished.out.starts_with(over + over + R"({"result":"win","line":[[4,0]],)"));
    CHECK(finished.status == 1);
}

TEST_CASE("solve refuses a time that makes no sense", "[tools]") {
    for (const char* seconds : {"0", "-1", "nan", "1e99", "soon"}) {
        const Finished finished = solve_record(open_three, {std::string("--seconds=") + seconds});
        CHECK(finished.status == 2);
        CHECK(contains(finished.err, "--seconds"));
    }
}

}  // namespace
}  // namespace gomoku::test
