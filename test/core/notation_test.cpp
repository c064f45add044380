#include "gomoku/core/notation.hpp"

#include <algorithm>

#include "gomoku/core/board.hpp"
#include "gomoku/core/text.hpp"

#include "support/catch.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("every point's name reads back as that point", "[core]") {
    for (int size = Board::min_size; size <= Board::max_size; ++size) {
        std::string glued;
        std::vector<Move> points;
        for (int cell = 0; cell < size * size; ++cell) {
            points.emplace_back(Point{cell % size, cell / size});
            glued += point_name(*points.back(), size);
        }
        REQUIRE(parse_moves(glued, size) == points);
    }
    CHECK(point_name({0, 14}, 15) == "a1");
    CHECK(point_name({8, 0}, 15) == "i15");
}

TEST_CASE("moves read alike however they are typed", "[core]") {
    const std::string typed = GENERATE("h8i7", "H8 I7", " h8,\ti7\r", "7,7 8,8", "7 7 8 8",
                                       "7, 7; 8, 8", "７，７　ｉ７", "\xEF\xBB\xBFh8 i7");
    CHECK(parse_moves(typed, 15) == std::vector<Move>{Point{7, 7}, Point{8, 8}});
}

TEST_CASE("a pass is a word or two dashes", "[core]") {
    CHECK(parse_moves("h8--PASS", 15) ==
          std::vector<Move>{Point{7, 7}, std::nullopt, std::nullopt});
}

TEST_CASE("what is not a move is named in the error", "[core]") {
    CHECK_THROWS_WITH(parse_moves("h8 hello", 15),
                      "move 2: 'hello' is not a point such as h8 or 7,7");
    CHECK_THROWS_WITH(parse_moves("黑棋下在天元之后 h8", 15),
                      "move 1: '黑棋下在天元之后' is not a point such as h8 or 7,7");
    for (const char* bad : {"7", "7,", "h", "h99999999999", "7,7.5", "棋", "1-0"}) {
        CHECK_THROWS_AS(parse_moves(bad, 15), NotationError);
    }
}

TEST_CASE("any bytes become printable text, which then stays as it is", "[core]") {
    Rng rng(4);
    for (int round = 0; round < 3000; ++round) {
        std::string bytes(rng.below(12), '\0');
        for (char& byte : bytes) byte = static_cast<char>(rng.below(256));
        const std::string text = printable(bytes);
        REQUIRE(std::ranges::none_of(from_utf8(text), is_control));
        REQUIRE(printable(text) == text);
    }
    CHECK(printable("\x1b[2J 小明\u009b\n") == "[2J 小明");
    CHECK(printable("é€😀") == "é€😀");
    CHECK(from_utf8("\xC0\x9B") == U"\uFFFD\uFFFD");
}

}  // namespace
}  // namespace gomoku::test
