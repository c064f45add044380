#include "gomoku/records/write.hpp"

#include "reading.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

using namespace records;

TEST_CASE("SGF gives the players, rules, result, setup and notes", "[records]") {
    const Record record = only_game(
        "(;GM[4]PB[ Ann ]PW[B\\]o]RU[Soosyrv-8]RE[W+Resign]DT[2026-01-31]EV[Cup]\n"
        "AB[aa:ab]AW[cc][dd]AE[dd]PL[W]SZ[13];W[gg]C[one\\\n line\ntwo]LB[hh:A]TR[ii]BM[1])");
    CHECK(record.size == 13);
    CHECK(record.players == Lines{"Ann", "B]o"});
    CHECK(record.rule == Rule::renju);
    CHECK(record.result == Result{Colour::white, Ending::resign});
    CHECK(record.date == "2026-01-31");
    CHECK(record.event == "Cup");
    CHECK(record.setup == std::vector<Stone>{{{0, 0}}, {{0, 1}}, {{2, 2}, Colour::white}});
    CHECK(record.to_move == Colour::white);
    CHECK(record.tree.notes(*record.tree.first_child(root)) ==
          Notes{"one line\ntwo",
                {{{7, 7}, Shape::label, "A"}, {{8, 8}, Shape::triangle}},
                Annotation::bad});
}

TEST_CASE("SGF is read as programs really write it", "[records]") {
    const std::string text = GENERATE(
        as<std::string>(), "(;GM[1]KM[5.5];B[hh];W[ig])", "(;GM[5]5A[aa][bb];B[hh];W[ig];)\n---",
        "(;B[hh]W[ig])", "(B[hh];W[ig])",
        "From a friend (Ann):\n\n( ; B [ hh ]\r; W[ig] ) thanks :)", "(;sz[15];b[HH];w[IG])",
        "(;SiZe[15];Black[hh];White[ig])", "(;B[h8];W[i9])", "(;B[hh]C[Ann [3d]: hi];W[ig])",
        "(;B[hh](;)(;W[ig]))", "(;(;B[hh];W[ig])(;B[aa]))", "(;GM[4]RU[Japanese];B[hh];W[ig])");
    CAPTURE(text);
    CHECK(main_line(only_game(text)) == "h8 i9");
}

TEST_CASE("tt is a pass only where it is not a point", "[records]") {
    CHECK(main_line(only_game("(;SZ[19];B[tt];W[])")) == "pass pass");
    CHECK(main_line(only_game("(;SZ[20];B[tt];W[])")) == "t1 pass");
}

TEST_CASE("notes find their move, with or without semicolons", "[records]") {
    const Record record = only_game("(;C[root]B[aa]C[a]W[bb];C[b](;C[before];B[cc]C[c])(;B[dd]))");
    Lines comments{record.tree.notes(root).comment};
    for (const NodeId node : record.tree.main_line())
        comments.push_back(record.tree.notes(node).comment);
    CHECK(comments == Lines{"root", "a", "b", "before\nc"});
}

TEST_CASE("the rule is told from free text or Gomocup's number", "[records]") {
    const auto rule = [](const std::string& text) { return only_game("(;RU[" + text + "])").rule; };
    CHECK(rule("0") == Rule::freestyle);
    CHECK(rule("1") == Rule::standard);
    CHECK(rule("4") == Rule::renju);
    CHECK(rule("9") == Rule::caro);
    CHECK(rule("RIF") == Rule::renju);
    CHECK(rule("Chinese Swap") == std::nullopt);
    CHECK(only_game("(;RU[Gomoku Swap 2])").opening == Opening::swap2);
}

TEST_CASE("a bad game or variation among good ones is skipped by name", "[records]") {
    const Reading reading = read_bytes(
        "(;B[aa](;W[bb];B[aa](;W[cc]))(;W[dd]))\n(;B[aa];W[zz](;B[cc]))\n(;B[aa] oops)\n(;B[hh])");
    CHECK(main_lines(reading) == Lines{"a15 d12", "h8"});
    CHECK(warnings(reading) ==
          Lines{"Line 1, column 16: Move 3, a15, is on another stone. The variation that starts at "
                "move 2 was skipped.",
                "Line 2, column 9: Move 2 is off the 15x15 board. Game 2 was skipped.",
                "Line 3, column 9: 'oops' makes no sense here. Game 3 was skipped."});
}

TEST_CASE("variations with stones of their own are puzzles, each a game", "[records]") {
    const Reading reading =
        read_bytes("(;SZ[9]AB[aa](;C[one];AW[bb];B[cc])(;AW[zz])(;AE[aa](;B[aa])(;B[bb])))");
    REQUIRE(main_lines(reading) == Lines{"c7", "a9"});
    CHECK(reading.records[0].setup == std::vector<Stone>{{{0, 0}}, {{1, 1}, Colour::white}});
    CHECK(reading.records[0].tree.notes(root).comment == "one");
    CHECK(reading.warnings.size() == 1);
}

TEST_CASE("a game or puzzle is called by its GN", "[records]") {
    const Reading reading =
        read_bytes("(;GN[ Final ];B[aa])(;GN[Book](;GN[One]AB[aa])(;GN[T\\]wo];AB[bb])(;AB[cc]))");
    Lines names;
    for (const Record& record : reading.records) names.push_back(record.name);
    CHECK(names == Lines{"Final", "One", "T]wo", ""});
}

TEST_CASE("Gomoku Quest's opening stones are moves", "[records]") {
    const Record record = only_game("(;GM[4];QPR[gg,gf,ie];QSLW[hf];B[ff])");
    CHECK(main_line(record) == "g9 g10 i11 h10 f10");
    CHECK(takes_turns(record));
}

TEST_CASE("an unknown property that may hold stones is named, once", "[records]") {
    const std::string values =
        GENERATE("[gg]", "[gg,gf]", "[gg][gf]", "[gggf]", "[g7 G10]", "[aa:bb]", "[B:gg W:gf]");
    const Reading reading = read_bytes(repeated("(;XS" + values + ";B[aa])", 2));
    CHECK(warnings(reading) == Lines{"Line 1, column 3: The unknown property XS may hold stones, "
                                     "which were not put on the board."});
    CHECK(main_line(only_game("(;XA[12]XB[some words]XC[OK]XD[]XE[zz]SL[gg]PC[cn];B[aa])")) ==
          "a15");
}

TEST_CASE("stones set up after a move end the line there, with a warning", "[records]") {
    const Reading reading = read_bytes("(;B[hh];AW[aa];B[bb])(;B[aa])");
    CHECK(main_lines(reading) == Lines{"h8", "a15"});
    CHECK(warnings(reading) == Lines{"Line 1, column 9: Stones can be set up only at the start of "
                                     "a game. What follows it was ignored."});
}

TEST_CASE("Go is refused on evidence", "[records]") {
    const std::string text =
        GENERATE(as<std::string>(), "(;GM[1]SZ[19]RU[Japanese];B[dd])", "(;B[dd];W[pp])",
                 "(;AB[pd])", "(;SZ[9];B[ab];W[aa];B[ba];W[ee];B[aa])",
                 "(;SZ[9];B[ab];W[aa];B[ba](;W[ee];B[aa])(;W[ff]))");
    CHECK(contains(refusal(text), "a game of Go"));
}

TEST_CASE("a surrounded stone, or a move on a stone that is not, is no sign of Go", "[records]") {
    CHECK(main_line(only_game("(;GM[1]SZ[9];B[ab];W[aa];B[ba])")) == "a8 a9 b9");
    CHECK(contains(refusal("(;GM[1]SZ[9];B[ab];W[aa];B[aa])"), "on another stone"));
}

TEST_CASE("SGF that is cut short anywhere is refused with its place", "[records]") {
    const std::string whole = "(;SZ[15]PB[A\\]n]\n;B[hh]C[x](;W[ii])(;W[jj]))";
    for (std::size_t length = 2; length < whole.size(); ++length) {
        CAPTURE(length);
        CHECK(contains(refusal(whole.substr(0, length)), "ends in the middle"));
    }
    CHECK(refusal(whole.substr(0, 20)) ==
          "Line 2, column 4: The file ends in the middle of a game.");
}

TEST_CASE("other games, boards and programs are not mistaken for records", "[records]") {
    CHECK(contains(refusal("(;GM[11]SZ[11];B[aa])"), "not a five-in-a-row record"));
    CHECK(contains(refusal("int main() { for (;;) print(row[1]); }"), "not a five-in-a-row"));
    CHECK(contains(refusal("(;SZ[25];B[aa])"), "not '25'"));
    CHECK(contains(refusal("(;SZ[15:9];B[aa])"), "not '15:9'"));
}

TEST_CASE("saving keeps unknown properties, and the file's words until they go stale",
          "[records]") {
    Record record = only_game("(;RU[Soosyrv-8]RE[B+F]XY[a\\:b][c];B[hh]BL[12])");
    CHECK(write(record, Format::sgf) ==
          "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]RE[B+F]XY[a\\:b][c]\n;B[hh]BL[12])\n");
    record.rule = Rule::standard;
    record.opening = Opening::swap2;
    record.result = Result{Colour::white, Ending::five};
    CHECK(contains(write(record, Format::sgf), "RU[standard swap2]RE[W+5]XY"));
}

TEST_CASE("a result in another program's spelling is saved only while it holds", "[records]") {
    const std::string property = GENERATE("RE[1-0]", "RE[0:1]", "RE[1/2-1/2]", "RE[Black wins]");
    Record record = only_game("(;GM[4]" + property + ")");
    CHECK(contains(write(record, Format::sgf), property));
    record.result.reset();
    CHECK_FALSE(contains(write(record, Format::sgf), "RE["));
}

}  // namespace
}  // namespace gomoku::test
