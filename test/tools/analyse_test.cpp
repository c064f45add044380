#include "gomoku/records/read.hpp"

#include "support/catch.hpp"
#include "support/process.hpp"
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
    CHECK(contains(table.out, "\n7    Black   o1 ? "));
    CHECK(contains(table.out,
                   "\n7. o1 ?  Black had an open three (h8, i8, j8), and could have won with an "
                   "open four at g8.\n"));
    CHECK(contains(table.out, "Black had a four (h8, i8, j8, k8), and White had to block at l8."));
    CHECK(contains(table.out, "Missed win. Better: "));
    CHECK(contains(table.out, "\n11   Black   l8       Black won\n"));
    CHECK(contains(table.out, " Black wins in 1"));
    CHECK(table.err.ends_with("11 of 11 moves\n"));
    CHECK(contains(analyse(game, {"--lang", "zh"}).out, "漏杀"));
}

TEST_CASE("analyse gives each cause as data, with its sentence", "[tools]") {
    const Json found = json(analyse(game, {"--json", "--lang", "zh"}).out);
    CHECK(found.at("moves").at(9).at("causes") == json(R"({"causes":[{"lapse":"ignored",
        "tactic":"five","rows":[[[7,7],[8,7],[9,7],[10,7]]],"points":[[11,7]],"line":[[11,7]],
        "text":"黑方已有冲四（h8、i8、j8、k8），白方必须挡在 l8。"}]})")
                                                      .at("causes"));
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
    CHECK(contains(record.tree.notes(line[6]).comment, "Black had an open three"));
    CHECK(record.tree.children(line[5]).size() == 2);
    CHECK(analyse(sgf, {"--to", "sgf"}).out == sgf);
}

TEST_CASE("analyse finds the best moves of a position", "[tools]") {
    const std::string position = "(;GM[4]SZ[15]AB[aa][oo][ao][oa]AW[gh][hh][ih]PL[W])";
    CHECK(contains(analyse(position).out, "For White"));
    CHECK(contains(analyse(position).out, "wins in 2"));
    const Json found = json(analyse(position, {"--json"}).out);
    CHECK(found.at("to_move") == "white");
    const auto& best = found.at("best").at(0).as_object();
    CHECK(best.at("wins_in") == 2);
    CHECK_FALSE(best.contains("percent"));
    CHECK((best.at("move") == json("[5,7]") || best.at("move") == json("[9,7]")));
    CHECK(best.at("line").at(0) == best.at("move"));
    const auto record = records::read_bytes(analyse(position, {"--to", "sgf"}).out).records.front();
    CHECK(record.tree.children(records::GameTree::root).size() ==
          found.at("best").as_array().size());
    CHECK(record.tree.notes(record.tree.main_line().front()).comment == "White wins in 1");
    CHECK(contains(analyse("(;GM[4]SZ[15])").out, "%"));
}

TEST_CASE("analyse never gives a forced win as a percentage", "[tools]") {
    const std::string thrown_away = "(;GM[4]SZ[15]AB[aa:da]AW[ac:dc]PL[B];B[oo];W[ec])";
    for (const std::string& input : {game, thrown_away}) {
        for (const Words& flags : {Words{}, Words{"--to", "sgf"}}) {
            const std::string out = analyse(input, flags).out;
            CHECK(contains(out, " wins in 1"));
            CHECK_FALSE((contains(out, "100%") || contains(out, " 0%")));
        }
    }
}

TEST_CASE("analyse says that it leaves out the moves after a five", "[tools]") {
    const Finished found =
        analyse("h8 a1 i8 a3 j8 a5 k8 a7 l8 a9", {"--rule", "freestyle", "--json"});
    CHECK(contains(found.err, "Black won at move 9, so the review leaves out 1 move.\n"));
    CHECK(json(found.out).at("moves").as_array().size() == 9);
    CHECK(json(found.out).at("moves_after_win") == 1);
}

TEST_CASE("analyse says why it cannot review a file", "[tools]") {
    CHECK(contains(analyse(game + game).err, "2 games: choose one with --game"));
    CHECK(contains(analyse("(;GM[4]SZ[15]PR[Cy];B[aa];W[bb];R[cc])").err, "only games for two"));
    CHECK(contains(analyse("(;GM[4]SZ[15]AW[aa:ea])").err, "White has won before"));
    CHECK(analyse(game, {"--json", "--to", "sgf"}).status == 2);
    CHECK(analyse(game, {"--to", "psq"}).status == 2);
}

}  // namespace
}  // namespace gomoku::test
