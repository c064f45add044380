#include <fstream>
#include <iterator>

#include <sys/stat.h>

#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

Finished convert(Words words, const std::string& input = {}) {
    words.insert(words.begin(), {program("gomoku"), "convert"});
    return run(words, input);
}

TEST_CASE("convert prints each game's main line as JSON, with the setup apart", "[tools]") {
    const Finished finished =
        convert({"-", "--to", "json"}, "(;PB[Ann]RU[renju]RE[B+T]AW[aa](;B[hh];W[])(;B[bb]))");
    CHECK(finished.out ==
          R"({"games":[{"size":15,"black":"Ann","white":"","rule":"renju","opening":"none",)"
          R"("result":{"winner":"black","reason":"time"},"date":"","event":"",)"
          R"("setup":{"black":[],"white":[[0,0]]},"to_move":"black","moves":[[7,7],null]}]})"
          "\n");
    CHECK(finished.err.empty());
    CHECK(finished.status == 0);
}

TEST_CASE("convert writes by the extension, reads by the content, and harms no file", "[tools]") {
    const TemporaryFolder folder;
    const std::string psq = folder.path() / "game.psq";
    const std::string misnamed = folder.path() / "game.sgf";
    CHECK(convert({"-", "--size", "20", "-o", psq}, "t20a1").status == 0);
    CHECK(convert({"-", "-o", psq}, "h8 pass").status == 1);
    std::filesystem::rename(psq, misnamed);
    CHECK(convert({misnamed, "--to", "PSQ"}).out ==
          "Piskvorky 20x20, 0:0, 0\r\n20,1,0\r\n1,20,0\r\n-1\r\n");

    REQUIRE(mkfifo(psq.c_str(), 0600) == 0);
    CHECK(convert({misnamed, "-o", psq}).status == 1);
    CHECK(std::filesystem::is_fifo(psq));
}

TEST_CASE("convert warns of a skipped game, and picks among the rest", "[tools]") {
    const std::string games = "(;B[aa])\n(;B[\x1B?])\n(;B[hh])";
    const Finished finished = convert({"-", "--to", "moves", "--game", "2"}, games);
    CHECK(finished.out == "h8\n");
    CHECK(finished.err ==
          "gomoku: warning: standard input: Line 2, column 3: 'B[ ?]' is not a move. Game 2 was "
          "skipped.\n");
    CHECK(finished.status == 0);
}

TEST_CASE("convert takes the encoding that it is told", "[tools]") {
    CHECK(contains(convert({"-", "--to", "sgf", "--encoding", "Big5"}, "(;PB[\xA4\xFD])").out,
                   "PB[王]"));
}

TEST_CASE("convert says which encoding it guessed, and how to choose another", "[tools]") {
    const Finished finished = convert({"-", "--to", "sgf"}, "(;PB[\xB3\xAF\xA4\xA4])");
    CHECK(contains(finished.err, "read as GB18030"));
    CHECK(contains(finished.err, "--encoding"));
    CHECK(finished.status == 0);
}

TEST_CASE("a conversion that fails late leaves the old file, and no other", "[tools]") {
    const TemporaryFolder folder;
    const std::string input = folder.path() / "games.sgf";
    const std::string output = folder.path() / "games.json";
    std::string games;
    while (games.size() < 100'000) games += "(;B[aa])";
    std::ofstream(input) << games << "(;B[";
    std::ofstream(output) << "precious";
    CHECK(contains(convert({input, "-o", output}).err, "ends in the middle"));
    CHECK(bytes_of(output) == "precious");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
    CHECK(convert({"-", "--to", "json"}, "(;B[aa])(;B[").out.empty());
}

TEST_CASE("convert tells a wrong command line from a wrong file", "[tools]") {
    CHECK(convert({"--to", "json"}).status == 2);
    CHECK(contains(convert({"-", "--to", "rif"}).err, "json, sgf, psq, moves, not 'rif'"));
    CHECK(contains(convert({"-", "--to", "sgf", "--game", "2"}, "h8").err, "from 1 to 1"));
    const Finished finished = convert({"no\x1Bsuch", "--to", "json"});
    CHECK(finished.err == "gomoku: no such: The file is missing or cannot be read.\n");
    CHECK(finished.status == 1);
}

}  // namespace
}  // namespace gomoku::test
