#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

Finished judge(const std::string& rule, const std::string& input, const std::string& size = "15") {
    return run({program("gomoku"), "judge", "--rule", rule, "--size", size}, input);
}

const std::string nothing = "{\"winner\":null,\"forbidden\":[]}\n";
const std::string black_wins = "{\"winner\":\"black\",\"forbidden\":[]}\n";
const std::string white_wins = "{\"winner\":\"white\",\"forbidden\":[]}\n";

TEST_CASE("judge answers each line, whatever its ending", "[tools]") {
    const Finished finished =
        judge("freestyle",
              "\xEF\xBB\xBF"
              "7,7 8,8\r\n\r\nA1A2B1B2C1C2D1D2E1\ro1 a2 b1 b2 c1 c2 d1 d2 o9 e2");
    CHECK(finished.out == nothing + nothing + black_wins + white_wins);
    CHECK(finished.status == 0);
}

TEST_CASE("judge lists forbidden points only when Black is to move in renju", "[tools]") {
    const std::string position = "h8 a1 i8 a3 g7 a5 g6";
    CHECK(judge("renju", position + " o1\n" + position).out ==
          "{\"winner\":null,\"forbidden\":[[6,7]]}\n" + nothing);
    CHECK(judge("standard", position + " o1").out == nothing);
}

TEST_CASE("a record that ends on a forbidden stone is a loss for Black", "[tools]") {
    CHECK(judge("renju", "h8 a1 i8 a3 g7 a5 g6 o1 g8").out == white_wins);
}

TEST_CASE("the first five wins, though play went on", "[tools]") {
    CHECK(judge("freestyle", "a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "5").out == black_wins);
}

TEST_CASE("a bad line gets an error, reading goes on, and the status is 1", "[tools]") {
    const Finished finished =
        judge("freestyle", "h8 7,7\np1\nwhat\n" + std::string(70'000, ' ') + "\nh8\n");
    CHECK(finished.out ==
          "{\"error\":\"move 2: h8 (7,7) is occupied\"}\n"
          "{\"error\":\"move 1: off the 15x15 board\"}\n"
          "{\"error\":\"move 1: 'what' is not a point such as h8 or 7,7\"}\n"
          "{\"error\":\"the line is longer than 65,536 bytes\"}\n" +
              nothing);
    CHECK(finished.status == 1);
}

TEST_CASE("judge names the rules that it knows", "[tools]") {
    const Finished finished = judge("go", "");
    CHECK(finished.status == 2);
    CHECK(contains(finished.err, "freestyle, standard, renju, caro"));
}

}  // namespace
}  // namespace gomoku::test
