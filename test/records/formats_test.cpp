#include <fstream>

#include "reading.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

using namespace records;
using namespace std::string_literals;

TEST_CASE("a .psq counts from 1 at the top, and its trailer is no move", "[records]") {
    const Record record =
        only_game("Piskvorky 20x20, 7:7, 0\r\n1,1,0\r\n20,19\r\nAnn\r\nBo\r\n-1\r\n2,Caro\r\n");
    CHECK(record.size == 20);
    CHECK(main_line(record) == "a20 t2");
    CHECK(record.players == Lines{"Ann", "Bo"});
    CHECK(record.rule == Rule::caro);
    CHECK(record.result == std::nullopt);
}

TEST_CASE("a .psq names its seats, of which either may begin", "[records]") {
    CHECK(only_game("Piskvorky 15x15, 7:7, 1\n8,8,0\nAnn\nBo\n0").players == Lines{"Bo", "Ann"});
    CHECK(only_game("Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n1,Fastgame").players == Lines{"", ""});
}

TEST_CASE("joined, oblong and damaged .psq games say what became of them", "[records]") {
    const Reading reading = read_bytes(
        "Piskvorky 9x7, 0:0, 0\n9,1,0\nPiskvorky 9x9, 0:0, 0\n0,1,0\nPiskvorky 9x9, 0:0, "
        "0\n1,1,0\n2;2\n3,3,0\n");
    CHECK(main_lines(reading) == Lines{"i9", "a9"});
    CHECK(warnings(reading) == Lines{"Line 1: The 9x7 board was widened to a square.",
                                     "Line 4: Move 1 is off the 9x9 board. Game 2 was skipped.",
                                     "Line 7: '2;2' is not a move. What follows it was ignored."});
    CHECK(refusal("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,1") ==
          "Line 3, column 4: The file ends in the middle of a game.");
}

TEST_CASE("a .pos is a count and that many points", "[records]") {
    CHECK(main_line(only_game("\x04\x70\xF0\x00\xE0"s)) == "h8 pass a15 o1");
    CHECK(contains(refusal("\x04\x70\x71\x72"), "not a five-in-a-row record"));
    CHECK(read_bytes("\nh8i9j7k6\r\n").format == Format::moves);
}

TEST_CASE("PlayOK's names and result follow the seats through a swap", "[records]") {
    const std::string tags =
        "[Black \"ann\"]\n[White \"bo\"]\n[Date \"2026.01.31\"]\n[GameType \"61,13\"]\n\n";
    const Record kept = only_game(tags + "1. a1 b1 2. c1 white 3. -- d1 4. e1 f1 1-0");
    CHECK(kept.size == 13);
    CHECK(kept.date == "2026-01-31");
    CHECK(main_line(kept) == "a1 b1 c1 d1 e1 f1");
    CHECK(kept.players == Lines{"ann", "bo"});
    CHECK(kept.result == Result{Colour::black});
    for (const std::string moves : {"black 3. d1 1-0", "d1 3. -- e1 4. white -- 5. f1 g1 1-0"}) {
        const Record swapped = only_game(tags + "1. a1 b1 2. c1 " + moves);
        CHECK(swapped.players == Lines{"bo", "ann"});
        CHECK(swapped.result == Result{Colour::white});
    }
}

TEST_CASE("PlayOK's offered fifth moves are dropped", "[records]") {
    const Record record =
        only_game("1. h8 -- 2. i9 -- 3. j10 white 4. -- a1 5. b1 -- 6. c1 b1 7. -- c1 0-1");
    CHECK(main_line(record) == "h8 i9 j10 a1 b1 c1");
    CHECK(record.rule == Rule::renju);
}

TEST_CASE("a PlayOK file may hold several games, and a link may carry one", "[records]") {
    const Reading reading =
        read_bytes("[Round \"1\"]\n1. h8 1-0\n[Round \"2\"]\n1. Nf3 *\n[Round \"3\"]\n1.a1 2.b2");
    CHECK(main_lines(reading) == Lines{"h8", "a1 b2"});
    CHECK(warnings(reading) == Lines{"Line 4, column 4: 'nf3' is not a move. Game 2 was skipped."});
    CHECK(main_line(only_game("https://example.org/p/?g=gm+h8i9#2")) == "h8 i9");
    CHECK(main_line(only_game("https://example.org/p/?g=gm.MS4gaDggaTk%3D")) == "h8 i9");
    CHECK(main_line(only_game("(;PC[example.org/p/?g=gm+a1];B[hh])")) == "h8");
    CHECK(contains(refusal("[Black \"ann\"]\n[Whi"), "ends in the middle"));
}

const std::string database = R"(<?xml version="1.0"?>
<database>
<rules><rule id="1" name="Taraguchi-10"/><rule id="2" name="Gomoku - Swap2"/></rules>
<players><player id="7" name="Ann" surname="Lee"/><player id="8" surname="Bo &amp; Co"/></players>
<tournaments><tournament id="3" name="Cup" start="2026-01-31" rule="2"/></tournaments>
<games>
<game id="10" tournament="3" black="8" white="7" bresult="0"><move>h8 a1</move><info>Hi</info></game>
<game id="10" bresult="1"><move>h8</move></game>
<game id="11" bresult="2"><move>h8</move></game>
<game id="12" bresult="1"><move>h8 p1</move></game>
<game id="13" rule="1" bresult="0.5"><move/></game>
</games>
</database>)";

TEST_CASE("a .rif game gets its names and rules from the tables", "[records]") {
    const Reading reading = read_bytes(database);
    REQUIRE(main_lines(reading) == Lines{"h8 a1", ""});
    const Record& first = reading.records[0];
    CHECK(first.players == Lines{"Bo & Co", "Ann Lee"});
    CHECK(first.event == "Cup");
    CHECK(first.date == "2026-01-31");
    CHECK(first.rule == Rule::standard);
    CHECK(first.opening == Opening::swap2);
    CHECK(first.result == Result{Colour::white});
    CHECK(first.tree.notes(GameTree::root).comment == "Hi");
    CHECK(reading.records[1].rule == Rule::renju);
    CHECK(reading.records[1].result == Result{});
    CHECK(warnings(reading) ==
          Lines{"Line 8: An earlier game has the same id. Game 10 was skipped.",
                "Line 9: '2' is not a result. Game 11 was skipped.",
                "Line 10: Move 2 is off the 15x15 board. Game 12 was skipped."});
}

TEST_CASE("a .rif that is cut short or damaged is refused with its place", "[records]") {
    CHECK(refusal(database.substr(0, database.find("<game id=\"12\""))) ==
          "Line 10: The file ends in the middle of a game.");
    CHECK(refusal("<database>\n<games></game>\n</database>") ==
          "Line 2, column 10: The XML is damaged.");
}

TEST_CASE("a .rif's tables may follow its games, and markup may hide in text", "[records]") {
    const Record record = only_game(
        "<!DOCTYPE database [<!ENTITY a '<b>'>]><database><!-- <games> --><games>"
        "<game black='1' note='a>b/>'><move>g7</move><info><![CDATA[</game>]]></info></game>"
        "</games><players><player id='1' name='Ann'/></players></database>");
    CHECK(main_line(record) == "g7");
    CHECK(record.players[0] == "Ann");
    CHECK(record.tree.notes(root).comment == "</game>");
}

TEST_CASE("a .rif's moves go on after a comment, and in a second element", "[records]") {
    CHECK(main_line(only_game("<database><games><game><move>g7 <!-- ? -->g8 <![CDATA[f6]]></move>"
                              "<move>a1</move></game></games></database>")) == "g7 g8 f6 a1");
}

TEST_CASE("a score among a .rif's or PlayOK's moves is never a stone", "[records]") {
    const std::string score = GENERATE("2-0", "0,5", "1 0");
    CHECK(contains(refusal("[Round \"1\"]\n1. g7 g8 " + score), "is not a move"));
    CHECK(contains(
        refusal("<database><games><game><move>g7 " + score + "</move></game></games></database>"),
        "is not a move"));
}

TEST_CASE("numbered games without tags start again at move 1", "[records]") {
    const Reading reading = read_bytes("1. g7 g8 2. f6 0:1\n1. a1 b2\n1. c3");
    CHECK(main_lines(reading) == Lines{"g7 g8 f6", "a1 b2", "c3"});
    CHECK(reading.records[0].result == Result{Colour::white});
    CHECK(warnings(read_bytes("1. g7 1-0 g8")).size() == 1);
}

TEST_CASE("a .rec has two names, and counts from 0 on 20x20", "[records]") {
    const Record record = only_game("r2\r\nhomo-Bo\r\n0,0,31\r\n19,18,2000\r\n0\r\n");
    CHECK(record.size == 20);
    CHECK(main_line(record) == "a20 t2");
    CHECK(record.players == Lines{"r2", "Bo"});
    CHECK(read_bytes("a\nb\n1,1,0\nc\nd\n1,1,0\n").records.size() == 2);
    CHECK(contains(warnings(read_bytes("Ann\nBo\n1,1\n2,2\n")).at(0), "read as Piskvork's .rec"));
    CHECK(warnings(read_bytes("Ann\nBo\n1,1,0\n2;2;0\n3,3,0\n")) ==
          Lines{"Line 4: '2;2;0' is not a move. What follows it was ignored."});
}

TEST_CASE("the second player begins the even games of a Gomotur tournament", "[records]") {
    const TemporaryFolder folder;
    const auto players_in = [&](const std::string& name) {
        std::ofstream(folder.path() / name) << "Ann\nBob\n9,9,0\n";
        return read_file(folder.path() / name).records.at(0).players;
    };
    CHECK(players_in("0304AnBo01.rec") == Lines{"Ann", "Bob"});
    CHECK(players_in("0304AnBo02.rec") == Lines{"Bob", "Ann"});
    CHECK(players_in("game02.rec") == Lines{"Ann", "Bob"});
}

TEST_CASE("a contest record gives its teams, result, date and moves", "[records]") {
    const std::string start = GENERATE("{[C5]", "{{C5}", " { [c5]\n");
    const std::string moves = GENERATE(";B(G,7);W(A,15)MARK[-1]}", "；B（G，7）；\nW(a, 15);}\n");
    const Record record =
        only_game(start + "[东队][西{队}][后手胜][2025.3.9 9:30 北京][杯赛]" + moves);
    CHECK(main_line(record) == "g7 a15");
    CHECK(record.players == Lines{"东队", "西{队}"});
    CHECK(record.result == Result{Colour::white});
    CHECK(record.date == "2025-03-09");
    CHECK(record.event == "杯赛");
    CHECK(record.tree.notes(root).comment == "9:30 北京");
}

TEST_CASE("joined and damaged contest records say what became of them", "[records]") {
    const Reading reading =
        read_bytes("{[C5][a][b]平局[][];B(A,1)}\n{[C5][a][b][?];B(B,2)}\n{[C5];B(3,3)}");
    CHECK(main_lines(reading) == Lines{"a1", "b2"});
    CHECK(reading.records[0].result == Result{});
    CHECK(warnings(reading) ==
          Lines{"Line 2, column 13: '?' is not a result.",
                "Line 3, column 7: 'b(3,3)' is not a move. Game 3 was skipped."});
    CHECK(contains(refusal("{[C5][a][b];B(A,1);W(B"), "ends in the middle"));
    CHECK(contains(refusal("{[C6][a][b];B(A,1)}"), "not a five-in-a-row record"));
}

TEST_CASE("a damaged .psq move is not dropped, or taken for a name", "[records]") {
    const std::string rest = GENERATE("9,9,0 7,7,0\n", "9 9 0\n7 7 0\n", "1-0\n", "-1\n7,7,0\n");
    check_reading("Piskvorky 15x15, 0:0, 0\n8,8,0\n" + rest, {"h8"}, {"is not a move"});
}

TEST_CASE("what is misplaced in an SGF file is warned of", "[records]") {
    check_reading("(;GM[4];B[hh]);W[ii])", {"h8"}, {"outside a game's parentheses"});
    check_reading("(;GM[4];AB[aa];SZ[19];B[hh])", {"h8"}, {"comes too late"});
    check_reading("(;GM[4]PL[?];B[hh])", {"h8"}, {"'PL[?]' makes no sense"});
}

TEST_CASE("SGF's result and side to move are read as other programs spell them", "[records]") {
    CHECK(only_game("(;GM[4]RE[0:1])").result == Result{Colour::white});
    CHECK(only_game("(;GM[4]RE[1/2-1/2])").result == Result{});
    CHECK(only_game("(;GM[4]RE[Black wins])").result == Result{Colour::black});
    for (const std::string side : {"w", "White", "2"})
        CHECK(only_game("(;GM[4]PL[" + side + "])").to_move == Colour::white);
}

TEST_CASE("a link gives the moves that it holds", "[records]") {
    const std::string link = GENERATE(
        "https://www.gomocalc.com/#/g7g8o1", "GomoCalc.com/?lang=en#/G7%20g8_o1",
        "https://gomocalc.com/?from=a1b2c3d4#/g7g8o1/",
        "https://v1.renjuportal.com/board/?mv=6867ee", "renjuportal.com/board?mvs=6867EE#x");
    CHECK(main_line(only_game(link + '\n')) == "g7 g8 o1");
    CHECK(main_lines(read_bytes(link + '\n' + link)) == Lines(2, "g7 g8 o1"));
}

TEST_CASE("a link to an unknown site says how it was read, or that it has no moves", "[records]") {
    const Reading reading = read_bytes("https://example.org/v2/board?moves=g7,g8&x=1");
    CHECK(main_lines(reading) == Lines{"g7 g8"});
    CHECK(contains(warnings(reading).at(0), "'g7,g8' was read as moves on a 15x15 board"));
    CHECK(contains(refusal("https://example.org/game/1234"), "does not hold the moves"));
    CHECK(contains(refusal("https://gomocalc.com/#/g7/g8"), "is not a move"));
    CHECK(contains(refusal(repeated("https://example.org/p/?g=gm+g7\n", 2)), "a file of its own"));
    CHECK(contains(refusal("https://renjuportal.com/board?mvs=686"), "'6' is not a move"));
}

TEST_CASE("foreign and empty files are refused", "[records]") {
    const std::string bytes =
        GENERATE("Dear Ann,"s, "xylophones"s, "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, "<html></html>"s,
                 "{\"a\":1}"s);
    CHECK(refusal(bytes) == "Line 1: This is not a five-in-a-row record in any known format.");
    CHECK(refusal(" \n") == "The file holds no game.");
}

TEST_CASE("extensions are known in any case", "[records]") {
    CHECK(format_by_extension("a/Game.SGF") == Format::sgf);
    CHECK(format_by_extension("game.txt") == Format::moves);
    CHECK(format_by_extension("game.png") == std::nullopt);
    CHECK(format_by_extension("sgf") == std::nullopt);
}

}  // namespace
}  // namespace gomoku::test
