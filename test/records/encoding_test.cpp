#include "reading.hpp"

namespace gomoku::test {
namespace {

using namespace records;

struct Name {
    std::string bytes;
    std::string text;
};

std::string game_of(const std::string& name, const std::string& declared = "") {
    return "(;PB[" + name + "]" + (declared.empty() ? "" : "CA[" + declared + "]") + ";B[hh])";
}

std::string utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    for (const char32_t unit : from_utf8(text)) {
        for (const bool high : {big_endian, !big_endian})
            bytes += static_cast<char>(high ? unit >> 8 : unit & 0xFF);
    }
    return bytes;
}

TEST_CASE("a name reads alike in every encoding, whatever the file declares", "[records]") {
    const Name name = GENERATE(
        Name{"王小明", "王小明"}, Name{"José", "José"}, Name{"\xCD\xF5\xD0\xA1\xC3\xF7", "王小明"},
        Name{"\x92\x86\x91\xBA\x96\xCE", "中村茂"},
        // Its first character ends in the byte of a backslash.
        Name{"\x8F\x5C\x92\x69", "十段"}, Name{"Jos\xE9 M\xFCller", "José Müller"});
    const std::string declared = GENERATE(as<std::string>(), "", "UTF-8", "gb2312", "Shift_JIS",
                                          "ISO-8859-1", "UTF-16", "nonsense");
    CAPTURE(name.text, declared);
    CHECK(only_game(game_of(name.bytes, declared)).players[0] == name.text);
}

TEST_CASE("the declaration, or else the option, settles a doubt", "[records]") {
    const std::string valid_as_utf8 = "\xC6\xBD";
    CHECK(only_game(game_of(valid_as_utf8, "GB2312")).players[0] == "平");
    CHECK(only_game(game_of(valid_as_utf8, "UTF-8"), {"gbk"}).players[0] == "平");
    CHECK(only_game(game_of("\xC0\xCC", "EUC-KR")).players[0] == "이");
    CHECK(only_game("\xEF\xBB\xBF" + game_of("Петров", "GB2312")).players[0] == "Петров");
    CHECK(refusal(game_of("Ann"), {"klingon"}) == "There is no encoding called 'KLINGON'.");
}

TEST_CASE("an encoding that neither the file nor the user named is reported", "[records]") {
    const auto guess = [](const std::string& bytes, const ReadOptions& options = {}) {
        return read_bytes(bytes, options).guessed_encoding;
    };
    const std::string big5 = "\xB3\xAF\xA4\xA4";
    CHECK(guess(game_of(big5)) == "GB18030");
    CHECK(guess(game_of(big5, "UTF-8")) == "GB18030");
    CHECK(guess(game_of("Jos\xE9")) == "CP1252");
    CHECK(guess(renlib_header() + "\x78\x48" + big5 + std::string(2, '\0')) == "GB18030");
    CHECK(guess(game_of(big5, "none") + game_of("Jos\xE9", "UTF-8")) == "GB18030, CP1252");
    CHECK(guess(game_of(big5, "Big5")).empty());
    CHECK(guess(game_of(big5), {"big5"}).empty());
    CHECK(guess(game_of("\xCD\xF5", "GBK")).empty());
    CHECK(guess(game_of("陳中")).empty());
    CHECK(guess(game_of("José Петров")).empty());
    const std::string gbk_or_utf8 = "\xD0\xBB\xCE\xB0";
    CHECK(guess(game_of(gbk_or_utf8)) == "UTF-8");
    CHECK(guess(game_of(gbk_or_utf8, "UTF-8")).empty());
    CHECK(only_game(game_of(big5), {"big5"}).players[0] == "陳中");
}

TEST_CASE("undeclared Russian is recognised", "[records]") {
    CHECK(only_game(game_of("\xC8\xE2\xE0\xED \xCF\xE5\xF2\xF0\xEE\xE2")).players[0] ==
          "Иван Петров");
}

TEST_CASE("joined SGF files keep their own encodings", "[records]") {
    const Reading reading = read_bytes(game_of("\xCD\xF5", "GBK") + game_of("王", "UTF-8"));
    CHECK(reading.records.at(0).players[0] == "王");
    CHECK(reading.records.at(1).players[0] == "王");
}

TEST_CASE("bytes that fit no character are replaced, with a warning", "[records]") {
    const Reading reading = read_bytes(game_of("王小明\xFF"));
    CHECK(reading.records.at(0).players[0] == "王小明\uFFFD");
    CHECK(warnings(reading) ==
          Lines{"The text was read as UTF-8, so names and comments may be wrong."});
}

TEST_CASE("marks, UTF-16, line ends, spaces and capitals change no text format", "[records]") {
    const std::string text = GENERATE(
        as<std::string>(), "(;PB[王]\n;B[hh]\n;W[ig])\n",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n王\n?\n-1\n", "[Black \"王\"]\n1. h8 i9\n",
        "h8\ni9\n",
        "<database>\n<games><game id='1'><move>h8\ni9</move></game></games>\n</database>\n");
    CAPTURE(text);
    const Record plain = only_game(text);
    CHECK(main_line(plain) == "h8 i9");
    CHECK(only_game(upper_case(text)) == plain);
    for (const std::string mark : {"", "\uFEFF"}) {
        for (const std::string_view line_end : {"\r\n", "\r", " \n\n\t"}) {
            std::string changed = mark;
            for (const char& c : '\n' + text)
                changed += c == '\n' ? line_end : std::string_view(&c, 1);
            CHECK(only_game(changed) == plain);
            CHECK(only_game(utf16(changed, false)) == plain);
            CHECK(only_game(utf16(changed, true)) == plain);
        }
    }
}

}  // namespace
}  // namespace gomoku::test
