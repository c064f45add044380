#include "gomoku/records/limits.hpp"

#include <algorithm>
#include <fstream>

#include "gomoku/records/write.hpp"

#include "reading.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

using namespace records;
using namespace std::string_literals;

TEST_CASE("a line may be as deep as the limit, and no deeper", "[records]") {
    const auto nested = [](std::size_t depth) {
        return "(;SZ[15]" + repeated("(;B[]", depth) + repeated(")", depth + 1);
    };
    CHECK(main_moves(only_game(nested(limits::depth))).size() == limits::depth);
    CHECK(contains(refusal(nested(limits::depth + 1)), "at most 2000 moves"));
    CHECK(contains(refusal("(;SZ[15]" + repeated("(", 100'000)), "at most 2000 moves"));
    CHECK(contains(refusal(repeated("--", limits::depth + 1)), "at most 2000 moves"));
    CHECK(contains(refusal(renlib_header() + repeated("\0\0"s, 3000)), "at most 2000 moves"));
}

TEST_CASE("a tree of any depth is written, compared and destroyed without recursion", "[records]") {
    constexpr std::size_t depth = 100'000;
    Record record;
    NodeId last = GameTree::root;
    for (std::size_t i = 0; i < depth; ++i) {
        record.tree.add(last, Point{0, 0}, Colour::black);
        last = record.tree.add(last, std::nullopt, Colour::black);
    }
    const Record copy = record;
    CHECK(copy == record);
    CHECK(record.tree.path_to(last).size() == depth);
    const std::string text = write(record, Format::sgf);
    CHECK(std::ranges::count(text, ')') == 2 * depth + 1);
}

TEST_CASE("warnings beyond the limit are only counted", "[records]") {
    const Reading reading =
        read_bytes("(;B[aa]" + repeated("(;W[bb];B[aa])", limits::warnings + 7) + "(;W[cc]))");
    CHECK(main_lines(reading) == Lines{"a15 c13"});
    REQUIRE(reading.warnings.size() == limits::warnings + 1);
    CHECK(describe(reading.warnings.back()) == "Further warnings, not shown: 7.");
}

TEST_CASE("a few bytes cannot ask for endless setup stones", "[records]") {
    CHECK(contains(refusal("(;SZ[22]AE" + repeated("[aa:vv]", 21'000) + ")"), "at most 10000000"));
}

TEST_CASE("a file beyond the limit is refused unread", "[records]") {
    const TemporaryFolder folder;
    const auto file = folder.path() / "huge.rif";
    std::ofstream(file) << "<database>";
    std::filesystem::resize_file(file, limits::file_bytes + 1);
    CHECK_THROWS_WITH(read_file(file), "A file may be at most 256 MB.");
    CHECK_THROWS_WITH(read_file(folder.path()), "The file is missing or cannot be read.");
}

}  // namespace
}  // namespace gomoku::test
