#include "gomoku/records/write.hpp"

#include "reading.hpp"

namespace gomoku::test {
namespace {

using namespace records;
using namespace std::string_literals;

std::string moves_as_sgf(const Record& record) {
    std::string text = write(record, Format::sgf);
    std::erase(text, '\n');
    return text.substr(text.find("SZ[15]") + 6);
}

TEST_CASE("a library is a tree, with or without header, root and closing flag", "[records]") {
    const std::string nodes = "\x78\x00\x79\x80\x00\x00\x01\x40\xEF"s;
    const std::string bytes =
        GENERATE_COPY(renlib_header() + "\0\0"s + nodes + '\x40', renlib_header() + nodes + '\0',
                      renlib_header() + nodes + "\x40?", nodes + '\x40');
    CHECK(moves_as_sgf(only_game(bytes)) == ";B[hh](;W[ih];B[];W[aa])(;W[oo]))");
}

TEST_CASE("a library's comments stay with their move, and its labels show before it", "[records]") {
    const std::string comment = "\x78\x08\xBA\xDA\xCA\xA4\x08ok\0"s;
    const std::string marked_with_label = "\x79\xD1\0\x01"s + "AB\0\0"s;
    const std::string old_comment = "\x77\xE0ol\xE4\0"s;
    const std::string label_only = "\x01\x43\0\x01Z\0"s;
    CHECK(moves_as_sgf(only_game(renlib_header() + comment + marked_with_label + old_comment +
                                 label_only)) ==
          ";B[hh]LB[ih:AB][aa:Z]TR[ih]C[黑胜ok](;W[ih])(;W[gh]C[old]))");
}

TEST_CASE("a library's bad branch is skipped with all that follows it", "[records]") {
    const std::string bad_branch = "\x79\x80\x78\x00\x01\xC0\x02\x40"s;
    const Reading reading = read_bytes(renlib_header() + "\x78\x00"s + bad_branch + "\x77\x40");
    CHECK(moves_as_sgf(reading.records.at(0)) == ";B[hh];W[gh])");
    CHECK(warnings(reading) == Lines{"Byte 24: Move 3, h8, is on another stone. The variation that "
                                     "starts at move 2 was skipped."});
}

TEST_CASE("one line saved out of a library is read, though it promises variations", "[records]") {
    const Reading reading = read_bytes(renlib_header() + "\0\0\x78\x80\x79\0"s);
    CHECK(main_lines(reading) == Lines{"h8 i8"});
    CHECK(warnings(reading) ==
          Lines{"Byte 26: Variations are missing: the file may be incomplete."});
}

TEST_CASE("a library that is cut short is refused with its place", "[records]") {
    const std::string whole = renlib_header() + "\x78\xC8hi\0\0\x79\x40"s;
    for (std::size_t length = 8; length < whole.size(); ++length) {
        CHECK(refusal(whole.substr(0, length)) ==
              "Byte " + std::to_string(length) + ": The file ends in the middle of a game.");
    }
}

}  // namespace
}  // namespace gomoku::test
