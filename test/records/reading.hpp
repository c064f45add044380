#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "gomoku/core/notation.hpp"
#include "gomoku/records/read.hpp"

#include "support/catch.hpp"
#include "support/process.hpp"

namespace gomoku::test {

using Lines = std::vector<std::string>;

inline constexpr records::NodeId root = records::GameTree::root;

/// Reads a file that must hold one game and give no warning.
inline records::Record only_game(std::string_view bytes, const records::ReadOptions& options = {}) {
    const records::Reading reading = records::read_bytes(bytes, options);
    for (const auto& warning : reading.warnings) FAIL(describe(warning));
    REQUIRE(reading.records.size() == 1);
    return reading.records.front();
}

/// As in `h8 i9 pass`.
inline std::string main_line(const records::Record& record) {
    std::string text;
    for (const Move move : main_moves(record)) {
        text += (text.empty() ? "" : " ") + (move ? point_name(*move, record.size) : "pass");
    }
    return text;
}

inline Lines main_lines(const records::Reading& reading) {
    Lines lines;
    for (const auto& record : reading.records) lines.push_back(main_line(record));
    return lines;
}

inline Lines warnings(const records::Reading& reading) {
    Lines lines;
    for (const auto& warning : reading.warnings) lines.push_back(describe(warning));
    return lines;
}

/// The games' moves, and then a part of each warning that must be there.
inline void check_reading(const std::string& text, const Lines& games, const Lines& warned = {}) {
    CAPTURE(text);
    const records::Reading reading = records::read_bytes(text);
    CHECK(main_lines(reading) == games);
    const Lines given = warnings(reading);
    CAPTURE(given);
    CHECK(std::ranges::equal(given, warned, contains));
}

inline std::string refusal(std::string_view bytes, const records::ReadOptions& options = {}) {
    try {
        records::read_bytes(bytes, options);
    } catch (const records::RecordError& error) {
        return error.what();
    }
    return "accepted";
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

inline std::string renlib_header() {
    return "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF');
}

}  // namespace gomoku::test
