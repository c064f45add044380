#include "gomoku/records/read.hpp"

#include "support/catch.hpp"
#include "support/relay_process.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

const std::string game =
    "(;GM[4]SZ[15];B[hh]C[Mine];W[aa];B[ih];W[ao];B[jh];W[oa];B[oo];W[gh];B[kh];W[oh];B[lh])";

Finished analyse(const std::string& input, Words flags = {}) {
    flags.insert(flags.begin(), {program("gomoku"), "analyse", "-", "--nodes", "2000"});
    return run(flags, input);
}

TEST_CASE("analyse prints a table, with its progress apart", "[tools][installed]") {
    const Finished table = analyse(game);
    CHECK(table.status == 0);
    CHECK(contains(table.out, "\n7    Black   o1 ?!"));
    CHECK(contains(table.out, "Missed win. Better: "));
    CHECK(contains(table.out, "\n11   Black   l8       100%\n"));
    CHECK(table.err.ends_with("11 of 11 moves\n"));
    CHECK(contains(analyse(game, {"--lang", "zh"}).out, "漏杀"));
}

TEST_CASE("analyse names the opening, and shows its swaps and proposals", "[tools]") {
    const std::string soosyrv =
        "(;RU[Soosyrv-8];B[hh];W[gh];B[gi]OPEN[black];W[ig]OPEN[2][black][fj hi];B[hi];W[aa])";
    const std::string table = analyse(soosyrv).out;
    CHECK(contains(table, "Soosyrv-8\nOpening: D4 Kagetsu\n"));
    CHECK(contains(table, "Colours swapped\n4 "));
    CHECK(contains(table, "Fifth moves declared: 2 · Colours kept · Proposed: f6 h7\n5 "));
    CHECK(contains(analyse(soosyrv, {"--lang", "zh"}).out, "开局：D4 花月"));
}

TEST_CASE("analyse writes SGF that keeps the game and its comments, and adds to them once",
          "[tools]") {
    const std::string sgf = analyse(game, {"--to", "sgf"}).out;
    const records::Record record = records::read_bytes(sgf).records.front();
    CHECK(main_moves(record) == main_moves(records::read_bytes(game).records.front()));
    const std::vector<records::NodeId> line = record.tree.main_line();
    CHECK(record.tree.notes(line[0]).comment.starts_with("Mine\nBlack's chances: "));
    CHECK(contains(record.tree.notes(line[6]).comment, "Black had a forced win"));
    CHECK(record.tree.children(line[5]).size() == 2);
    CHECK(analyse(sgf, {"--to", "sgf"}).out == sgf);
}

TEST_CASE("analyse says why it cannot review a file", "[tools]") {
    CHECK(contains(analyse(game + game).err, "2 games: choose one with --game"));
    CHECK(contains(analyse("(;GM[4]SZ[15]PR[Cy];B[aa];W[bb];R[cc])").err, "only games for two"));
    CHECK(contains(analyse("(;GM[4]SZ[15])").err, "no moves"));
    CHECK(analyse(game, {"--to", "psq"}).status == 2);
}

TEST_CASE("games exports a relay's archive, whole or in part", "[tools]") {
    const TemporaryFolder data;
    const RelayProcess relay(relay_command({"--data", data.path()}));
    for (const std::string room : {"ALE", "TEA"}) {
        Wire ann(relay.port);
        ann.enter(R"({"type":"create","name":"Ann","settings":{"rule":"renju"},"room":")" + room +
                  "\"}");
        Wire bo(relay.port);
        bo.enter(R"({"type":"join","room":")" + room + R"(","name":")" + room + "\"}");
        ann.move(7, 7);
        ann.send(R"({"type":"resign"})");
        ann.expect("over");
    }
    const auto games = [&](Words flags) {
        flags.insert(flags.begin(), {program("gomoku"), "games", "--data", data.path()});
        return run(flags);
    };
    const auto all = records::read_bytes(games({"--to", "sgf"}).out).records;
    REQUIRE(all.size() == 2);
    CHECK(all[1].players == std::vector<std::string>{"Ann", "TEA"});
    CHECK(all[1].rule == Rule::renju);
    CHECK(all[1].result == records::Result{Colour::white, records::Ending::resign});
    CHECK(games({"--room", "tea", "--to", "moves"}).out == "h8\n");
    CHECK(contains(games({"--id", "1", "--to", "sgf"}).out, "PW[ALE]"));
    CHECK(games({"--id", "3"}).err == "gomoku: there is no game 3\n");
}

}  // namespace
}  // namespace gomoku::test
