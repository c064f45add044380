#include <algorithm>

#include "gomoku/records/write.hpp"

#include "reading.hpp"
#include "support/process.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

using namespace records;

/// Different points, as `h8`.
Lines random_points(Rng& rng, int count) {
    Lines points;
    while (std::ssize(points) < count) {
        const std::string name = point_name({rng.below(15), rng.below(15)}, 15);
        if (std::ranges::count(points, name) == 0) points.push_back(name);
    }
    return points;
}

std::string joined_by(const Lines& words, const std::string& separator) {
    std::string text;
    for (const std::string& word : words) text += (text.empty() ? "" : separator) + word;
    return text;
}

TEST_CASE("moves read alike however they are parted or numbered", "[records]") {
    const std::string text = GENERATE(
        as<std::string>(), "g7g8f6", "G7_G8_F6", "_g7__g8_f6_", "g7-g8 - f6", "g7; g8, ｆ６",
        "g7, g8,\nf6", "g7\ng8\nf6", "g7\n\ng8\n\nf6", "1 g7 2 g8 3 f6", "1) g7 g8\n2) f6",
        "1:g7 2:g8 3:f6", "6,8 6,7 5,9", "6, 8, 6, 7, 5, 9", "6 8 6 7 5 9", "6 8, 6 7, 5 9",
        "6,8_6,7_5,9", "1 6,8 2 6,7 3 5,9", "1) 6,8 2) 6,7 3) 5,9");
    check_reading(text, {"g7 g8 f6"});
}

TEST_CASE("a move list may pass, and is refused at its first bad move", "[records]") {
    check_reading("H8, i9,\n--ｊ１０ pass", {"h8 i9 pass j10 pass"});
    CHECK(main_moves(only_game("t20", {.size = 20})) == std::vector<Move>{Point{19, 0}});
    CHECK(refusal("h8\nt20") == "Line 2: Move 2 is off the 15x15 board.");
    CHECK(refusal("h8\nh8") == "Line 2: Move 2, h8, is on another stone.");
    CHECK(refusal("h8 what") == "Line 1, column 4: 'what' is not a move.");
    CHECK(contains(refusal("h8 (i9 j10) k11"), "'(i9' is not a move"));
}

TEST_CASE("a result among moves is the game's result", "[records]") {
    const auto [word, result] = GENERATE(
        table<std::string, std::optional<Result>>({{"1-0", Result{Colour::black}},
                                                   {"0:1", Result{Colour::white}},
                                                   {"(1 - 0)", Result{Colour::black}},
                                                   {"１－０", Result{Colour::black}},
                                                   {"1/2-1/2", Result{}},
                                                   {"0,5-0,5", Result{}},
                                                   {"½–½", Result{}},
                                                   {"W+R", Result{Colour::white, Ending::resign}},
                                                   {"白胜", Result{Colour::white}},
                                                   {"*", std::nullopt}}));
    for (const std::string moves : {"g7 g8", "6,8 6,7", "6 8 6 7"}) {
        for (const std::string space : {" ", "\n", "\n\n"}) {
            CAPTURE(word, moves, space);
            const Record record = only_game(moves + space + word);
            CHECK(main_line(record) == "g7 g8");
            CHECK(record.result == result);
        }
    }
}

TEST_CASE("a result parts games, whether it follows or leads each", "[records]") {
    const std::string text = GENERATE("g7 g8 1-0\na1 b2 0-1", "1-0 g7 g8\n0-1 a1 b2",
                                      "1-0\ng7 g8\n0-1\na1 b2", "g7 g8\n1-0\n\na1 b2\n0-1");
    check_reading(text, {"g7 g8", "a1 b2"});
    CHECK(read_bytes(text).records.at(0).result == Result{Colour::black});
    CHECK(read_bytes(text).records.at(1).result == Result{Colour::white});
    check_reading("g7 g8 0-1 (time)\ng7 a1", {"g7 g8", "g7 a1"}, {"The rest of the line"});
    check_reading("g7 1-0 g8", {"g7", "g8"}, {"read as another game"});
}

TEST_CASE("a stray number is never a stone, and never passes in silence", "[records]") {
    static const Lines strays{"1",   "2",          "45",   "1 0", "2-0",   "1-1",  "12:30",
                              "0.5", "2026-01-31", "(17)", "-1",  "99999", "1:05", "1/2/2026"};
    Rng rng(4);
    for (int round = 0; round < 300; ++round) {
        const Lines points = random_points(rng, rng.between(2, 9));
        Lines words = points;
        words.insert(words.begin() + rng.between(1, static_cast<int>(points.size())),
                     rng.pick(strays));
        check_reading(joined_by(words, " "), {joined_by(points, " ")}, {"stray numbers"});
    }
    check_reading("6,8 12 6,7 14", {"g7 g8"}, {"'12' is not a move"});
    check_reading("6,8,0\n6,7,250\n5,9,90", {"g7 g8 f6"}, {"stray numbers"});
    check_reading("g7 0,5", {"g7 a10"}, {"'0,5' was read as a point"});
    CHECK(contains(refusal("6 8 6 7 12"), "is not a move"));
}

TEST_CASE("lines are games if blank lines or their points say so", "[records]") {
    check_reading("g7g8f6\n \na1b2c3\n", {"g7 g8 f6", "a1 b2 c3"});
    check_reading("g7g8f6\ng7a1", {"g7 g8 f6", "g7 a1"});
    check_reading("g7g8\ng7f6\n\na1b2\n\nb2c3", {"g7 g8", "g7 f6", "a1 b2", "b2 c3"});
    check_reading("g7\ng8\n\ng7\nf6", {"g7 g8", "g7 f6"});
    check_reading("g7,g8,f6,\ne5\n\ng7,a1,\nb2", {"g7 g8 f6 e5", "g7 a1 b2"});
    check_reading("g7g8\ng7z9\ng7a1", {"g7 g8", "g7 a1"}, {"Game 2 was skipped"});
}

TEST_CASE("lines that could be one game or several say how they were read", "[records]") {
    check_reading("g7g8f6\na1b2c3", {"g7 g8 f6 a1 b2 c3"}, {"part of the game before it"});
    check_reading("1. g7g8f6\n2. a1b2c3", {"g7 g8 f6 a1 b2 c3"}, {"part of the game before it"});
    check_reading("g7g8\na1b2\nf6a1", {"g7 g8", "a1 b2", "f6 a1"},
                  {"Each line was read as a game"});
    check_reading("g7 g8\n\nf6 e5", {"g7 g8", "f6 e5"}, {"Each blank line"});
    check_reading("g7 g8 a1 b2\r\r\nf6 e5", {"g7 g8 a1 b2", "f6 e5"}, {"Each blank line"});
    check_reading("g7g8f6,\na1b2c3,", {"g7 g8 f6 a1 b2 c3"}, {"part of the game before it"});
    check_reading("1. g7 g8\n\na1 b2", {"g7 g8 a1 b2"}, {"part of the game before it"});
    check_reading("g7g8f6\na1b2\ng7a1f6\nc3", {"g7 g8 f6", "a1 b2", "g7 a1 f6", "c3"},
                  {"Each line was read as a game"});
}

TEST_CASE("a ruled line parts games, and is no row of passes", "[records]") {
    const std::string rule = GENERATE("---", "------", "====");
    check_reading("g7g8f6\n" + rule + "\na1b2c3\n" + rule, {"g7 g8 f6", "a1 b2 c3"});
    CHECK(main_line(only_game(write(only_game("pass pass"), Format::moves))) == "pass pass");
}

TEST_CASE("a label or a second game on a move string's line is warned of", "[records]") {
    check_reading("D1 g7g8f6", {"d1 g7 g8 f6"}, {"a label or another game"});
    check_reading("g7g8f6; a1_b2_c3", {"g7 g8 f6 a1 b2 c3"}, {"a label or another game"});
    check_reading("g7g8f6 a1b2", {"g7 g8 f6 a1 b2"});
}

TEST_CASE("move numbers that are out of step are warned of", "[records]") {
    const std::string text =
        GENERATE("1. g7 3. f6\n2. g8", "1) g7 3) f6 2) g8", "1) g7\n3) f6\n2) g8");
    check_reading(text, {"g7 f6 g8"}, {"number 3 is out of step"});
    check_reading("1. g7 g8 2. -- f6", {"g7 g8 f6"}, {"Write a pass as 'pass'"});
}

TEST_CASE("a game wrapped at any width is one game", "[records]") {
    Rng rng(5);
    for (int round = 0; round < 300; ++round) {
        Lines points = random_points(rng, rng.between(10, 60));
        // A last line of one digit could be anything.
        while (points.back().size() > 2) points.pop_back();
        const std::string whole = joined_by(points, "");
        const auto width = static_cast<std::size_t>(rng.between(8, 40));
        std::string text;
        for (std::size_t at = 0; at < whole.size(); at += width)
            text += whole.substr(at, width) + '\n';
        CAPTURE(text);
        REQUIRE(main_lines(read_bytes(text)) == Lines{joined_by(points, " ")});
    }
}

TEST_CASE("an opening file counts from the centre, a game a line", "[records]") {
    check_reading("1,-2, 0,0\n-7,7, 3,1\n", {"i10 h8", "a1 k7"});
    check_reading("0,0, 2,1\n3,3, 0,4\n", {"h8 j7", "k5 h4"}, {"offsets from the centre"});
    check_reading("0,0 -1,2", {"h8 g6"}, {"offsets from the centre"});
    CHECK(main_moves(only_game("0,0, -10,9", {.size = 20})) ==
          std::vector<Move>{Point{10, 10}, Point{0, 19}});
}

TEST_CASE("numbers that count from the corner say so if they could be offsets", "[records]") {
    check_reading("0,0 2,1", {"a15 c14"}, {"counted from the top left"});
    check_reading("7,7, 6,6", {"h8 g9"}, {"counted from the top left"});
    check_reading("5,5,6,6", {"f10 g9"}, {"counted from the top left"});
    check_reading("7,7 6,6", {"h8 g9"});
    check_reading("0,0, 8,1", {"a15 i14"});
}

TEST_CASE("any games that are written as move strings read back apart", "[records]") {
    Rng rng(6);
    for (int round = 0; round < 200; ++round) {
        std::vector<Record> games(round == 0 ? 2100 : rng.between(2, 5));
        for (Record& game : games)
            game = only_game(joined_by(random_points(rng, rng.between(2, 12)), ""));
        REQUIRE(read_bytes(write(games, Format::moves)).records == games);
    }
}

}  // namespace
}  // namespace gomoku::test
