#include <new>
#include <sstream>

#include "gomoku/records/limits.hpp"
#include "gomoku/records/write.hpp"

#include "reading.hpp"
#include "support/process.hpp"

namespace gomoku::test {
namespace {

using namespace records;

void stream_text(const std::string& text, const ReadHandlers& handlers) {
    std::istringstream input(text);
    stream_games(input, {}, handlers);
}

TEST_CASE("games are handed over before the rest of the file is read", "[records]") {
    const std::string cut_short =
        GENERATE("(;B[gi])(;B[", R"({"games":[{"moves":[[6,8]]},{"mov)", "{[C5];B(G,7)}{[C5];B(",
                 "Piskvorky 15x15, 0:0, 0\n7,9,0\nPiskvorky 15x15, 0:0, 0\n7,9,0\n1,1");
    Lines games;
    const ReadHandlers handlers{[&](const Record& game) { games.push_back(main_line(game)); }};
    CHECK_THROWS_AS(stream_text(cut_short, handlers), RecordError);
    CHECK(games == Lines{"g7"});
}

TEST_CASE("a guessed encoding is reported even if the reading then fails", "[records]") {
    std::string guess;
    const ReadHandlers handlers{.guessed_encoding = [&](const std::string& name) { guess = name; }};
    CHECK_THROWS_AS(stream_text("(;PB[\xCD\xF5];B[", handlers), RecordError);
    CHECK(guess == "GB18030");
}

TEST_CASE("a lack of memory is named", "[records]") {
    CHECK_THROWS_WITH(stream_text("g7", {[](const Record&) { throw std::bad_alloc(); }}),
                      "There is not enough memory for this file.");
}

TEST_CASE("JSON that is cut short or damaged anywhere is refused", "[records]") {
    const std::string whole = R"({"by":[1,{}], "games":[ {"moves":[[6,8]]}, {"moves":[]} ],"n":1})";
    CHECK(main_lines(read_bytes(whole)) == Lines{"g7", ""});
    for (std::size_t length = 2; length < whole.size(); ++length) {
        CAPTURE(length);
        CHECK(contains(refusal(whole.substr(0, length)), "ends in the middle"));
    }
    CHECK(contains(refusal(whole + "x"), "'x' makes no sense here"));
    CHECK(contains(refusal(R"({"games":[{"moves":[]} {}]})"), "makes no sense here"));
}

TEST_CASE("a long comment is kept whole, wherever its pieces are cut", "[records]") {
    Record record;
    record.tree.edit_notes(root).comment = repeated("王\\]\n😀é", 100'000);
    // As a flag, or a failure would print megabytes.
    const bool kept = only_game(write(record, Format::sgf)) == record;
    CHECK(kept);
}

TEST_CASE("any other text past the limit is refused", "[records]") {
    const auto [before, after] = GENERATE(table<std::string, std::string>(
        {{"(;PB[", "])"},
         {"(;SZ[15]XY[", "])"},
         {"(;SZ[15]LB[aa:", "])"},
         {R"({"games":[{"black":")", R"("}]})"},
         {"<database><games><game><info>", "</info></game></games></database>"},
         {"{[C5][", "]}"},
         {"Piskvorky 15x15, 0:0, 0\n", "\nBo\n0\n"},
         {"https://example.org/", ""}}));
    CAPTURE(before);
    CHECK(contains(refusal(before + std::string(limits::text_bytes + 1, 'x') + after),
                   "at most 1 MB"));
}

TEST_CASE("too many move strings are refused before any is read", "[records]") {
    int games = 0;
    CHECK_THROWS_WITH(
        stream_text(repeated("g7g8\n", limits::games + 1), {[&](const Record&) { ++games; }}),
        "Line 2000001: A file may hold at most 2000000 games.");
    CHECK(games == 0);
}

}  // namespace
}  // namespace gomoku::test
