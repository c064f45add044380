#include "gomoku/engine/brain.hpp"

#include <sstream>

#include "engine/gomocup/brain_info.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

std::string run_brain(const std::string& commands) {
    std::istringstream input("INFO max_node 2000\nINFO max_memory 13000000\n" + commands);
    std::ostringstream output;
    engine::serve_gomocup(input, output);
    return output.str();
}

std::string row_of(int count, int y, int owner) {
    std::string stones;
    for (int x = 0; x < count; ++x)
        stones +=
            std::to_string(x) + "," + std::to_string(y) + "," + std::to_string(owner) + "\r\n";
    return stones;
}

TEST_CASE("the bench searches a fixed number of nodes", "[engine]") {
    // Any change to how the engine plays changes this number, and no other change may.
    const Finished bench = run({program("pbrain-gomoku"), "bench"});
    CHECK(contains(bench.out, "\nnodes 547623\n"));
    CHECK(bench.status == 0);
}

TEST_CASE("the brain answers each Gomocup command, however it is typed", "[engine]") {
    CHECK(run_brain("ABOUT\n").starts_with("name=\"Gomoku\""));
    CHECK(run_brain("\xEF\xBB\xBFstart 20\r\n\r\nINFO colour blue\rBEGIN") == "OK\n9,9\n");
    CHECK(run_brain("START 15\nBEGIN\nTAKEBACK 7,7\nBEGIN\nRESTART\nBEGIN\nSTART 5\nPLAY 1, 2\n") ==
          "OK\n7,7\nOK\n7,7\nOK\n7,7\nOK\n1,2\n");
    CHECK(run_brain("RECTSTART 9,5\nBEGIN\nDANCE\nEND\nABOUT\n") ==
          "OK\n4,2\nUNKNOWN command DANCE\n");
}

TEST_CASE("in BOARD, 1 is the brain's own stone and 3 is nobody's", "[engine]") {
    CHECK(run_brain("START 15\nBOARD\n" + row_of(4, 9, 2) + row_of(4, 0, 1) + "DONE\n") ==
          "OK\n4,0\n");
    CHECK(run_brain("START 15\nBOARD\n4,0,3\n" + row_of(4, 0, 1) + row_of(4, 9, 2) + "DONE\n") ==
          "OK\n4,9\n");
}

TEST_CASE("a bad command gets an error and changes nothing", "[engine]") {
    CHECK(run_brain("BEGIN\nSTART 4\nSTART x\n") ==
          "ERROR START must come first\nERROR the board size must be from 5 to 22\n"
          "ERROR expected a size, not 'x'\n");
    CHECK(run_brain("START 5\nPLAY 0,0\nTURN 0,0\nTURN 5,0\nBOARD\n1,1,1\n1,1,2\nDONE\nTAKEBACK "
                    "1,1\nTAKEBACK 0,0\n") ==
          "OK\n0,0\nERROR 0,0 is occupied\nERROR 5,0 is off the board\nERROR 1,1 is occupied\n"
          "ERROR there is no stone at 1,1\nOK\n");
}

TEST_CASE("the brain finds the last free point", "[engine]") {
    std::string board = "START 5\nBOARD\n";
    for (int i = 1; i < 25; ++i) {
        board += std::to_string(i % 5) + "," + std::to_string(i / 5) +
                 ((i % 5 / 2 + i / 5) % 2 == 0 ? ",1\n" : ",2\n");
    }
    CHECK(run_brain(board + "DONE\nBEGIN\n") == "OK\n0,0\nERROR there is no legal move\n");
}

TEST_CASE("with only a foul left in renju, the brain still answers with a point", "[engine]") {
    // Five black stones in a row of six, five white ones, and nothing else free.
    std::string board = "RECTSTART 6,5\nINFO rule 4\nBOARD\n";
    for (int i = 0; i < 30; ++i) {
        const char* owner = i < 6 ? ",1\n" : i % 6 == 0 || i == 7 ? ",2\n" : ",3\n";
        if (i != 2) board += std::to_string(i % 6) + "," + std::to_string(i / 6) + owner;
    }
    CHECK(run_brain(board + "DONE\n") == "OK\n2,0\n");
}

TEST_CASE("asked for detail, the brain reports its search before it moves", "[engine]") {
    const std::string output =
        run_brain("START 15\nINFO show_detail 1\nBOARD\n" + row_of(4, 0, 1) + "DONE\n");
    CHECK(output.starts_with("OK\nMESSAGE depth 0 score 29999 nodes 0 time "));
    CHECK(output.ends_with("k\n4,0\n"));
}

TEST_CASE("SWAP2BOARD gets three stones, a swap, or a move", "[engine]") {
    const auto numbers = [](const std::string& reply) {
        return engine::gomocup::numbers_in(reply.substr(3, reply.size() - 4)).value().size();
    };
    CHECK(numbers(run_brain("START 15\nSWAP2BOARD\nDONE\n")) == 6);
    CHECK(run_brain("START 15\nSWAP2BOARD\n7,7\n0,0\n8,8\nDONE\n") == "OK\nSWAP\n");
    CHECK(numbers(run_brain("START 15\nSWAP2BOARD\n0,0\n7,7\n14,0\n8,8\n0,14\nDONE\n")) == 2);
}

TEST_CASE("END and STOP cut a long turn short", "[engine]") {
    Process brain({program("pbrain-gomoku")});
    brain.in.write(
        "START 15\nINFO timeout_turn 3600000\nINFO max_memory 20000000\nTURN 2,2\nSTOP\n");
    brain.out.read_until(",");
    brain.in.write("RESTART\nTURN 2,2\nEND\n");
    CHECK(brain.wait() == 0);
}

TEST_CASE("the brain's limits stay inside the manager's", "[engine]") {
    engine::BrainInfo info;
    const auto turn = [&] { return elapsed({}, info.limits({}).deadline.value()); };
    info.parse("timeout_turn 100");
    info.parse("timeout_match 0");
    info.parse("time_left 0");
    CHECK(turn() == 92ms);
    info.parse("timeout_turn 30000");
    info.parse("timeout_match 180000");
    info.parse("time_left 1400");
    CHECK(turn() == 100ms);
    info.parse("time_left -5");
    CHECK(turn() == 0ms);
    info.parse("max_memory 70000000");
    CHECK(info.table_bytes() < 60'000'000);
}

TEST_CASE("STOP ends the searches before it, whatever waits behind them", "[engine]") {
    Process brain({program("pbrain-gomoku")});
    brain.in.write(
        "START 15\nINFO timeout_turn 3600000\nINFO max_memory 20000000\nTURN 2,2\n"
        "RESTART\nTURN 3,3\nABOUT\nSTOP\n"
        "RESTART\nINFO max_depth 5\nINFO show_detail 1\nTURN 2,2\n");
    brain.out.read_until("name=");
    CHECK(brain.out.read_until(" score").ends_with("MESSAGE depth 5"));
}

TEST_CASE("threads are one unless asked for, and share the manager's memory", "[engine]") {
    constexpr std::int64_t megabyte = 1 << 20;
    engine::BrainInfo info;
    CHECK(info.limits({}).threads == 1);
    info.parse("thread_num 0");
    CHECK(info.limits({}).threads == 1);
    info.parse("thread_num 100000");
    CHECK(info.limits({}).threads == engine::max_threads);
    info.parse("thread_num 4");
    info.parse("max_memory 350000000");
    CHECK(info.limits({}).threads == 4);

    const int asked = GENERATE(1, 2, 8, 256);
    const std::int64_t memory = GENERATE(13, 16, 20, 70, 350) * megabyte;
    info.parse("thread_num " + std::to_string(asked));
    info.parse("max_memory " + std::to_string(memory));
    const int threads = info.limits({}).threads;
    CHECK((threads >= 1 && threads <= asked));
    CHECK(static_cast<std::int64_t>(info.table_bytes()) + (10 + 2 * threads) * megabyte <= memory);
}

TEST_CASE("rule 2 is renju, except to a manager that sends a game type", "[engine]") {
    engine::BrainInfo info;
    info.parse("rule 2");
    CHECK(info.variant() == engine::Variant::renju);
    info.parse("game_type 1");
    CHECK(info.variant() == engine::Variant::freestyle);
    info.parse("rule 3");
    CHECK(info.variant() == engine::Variant::standard);
    info.parse("rule 6");
    CHECK(info.variant() == engine::Variant::renju);
    info.parse("rule 2");
    info.use_yixin_dialect();
    CHECK(info.variant() == engine::Variant::renju);
}

TEST_CASE("the table keeps to hash_size, and an increment adds to a move's time", "[engine]") {
    engine::BrainInfo info;
    info.parse("timeout_turn 2000000");
    info.parse("hash_size 524288");
    CHECK(info.table_bytes() == std::size_t{512} << 20);
    info.parse("hash_size 1024");
    CHECK(info.table_bytes() == std::size_t{1} << 20);
    info.parse("time_left 12200");
    info.parse("time_increment 4000");
    CHECK(elapsed({}, info.limits({}).deadline.value()) == 4000ms);
}

}  // namespace
}  // namespace gomoku::test
