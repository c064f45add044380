// Compiled once for each format, as GOMOKU_FORMAT. Any bytes that pass for that format give games
// or a `RecordError`, and what was read comes back the same from every format that takes it.

#include <algorithm>

#include "gomoku/records/read.hpp"
#include "gomoku/records/write.hpp"

#include "records/encoding.hpp"
#include "records/formats/formats.hpp"
#include "require.hpp"

namespace gomoku::fuzz {
namespace {

using namespace records;

bool passes_for(Format format, std::string_view bytes) {
    if (format == Format::lib) return has_renlib_header(bytes) || looks_like_old_renlib(bytes);
    if (format == Format::pos) return looks_like_pos(bytes);
    const std::string text = decode_file(std::string(bytes), {}).text;
    return unpack_playok_link(text) ? format == Format::playok : text_format(text) == format;
}

void require_printable(const Problem& problem) {
    require(std::ranges::none_of(from_utf8(describe(problem)), is_control));
}

void require_round_trip(const std::vector<Record>& games, Format format) {
    std::string text;
    try {
        text = write(games, format);
    } catch (const RecordError&) {
        return require(format == Format::psq || format == Format::moves);
    }
    const Reading again = read_bytes(text, {.size = games.front().size});
    // Move strings can be ambiguous, and SGF keeps the unknown properties that were warned of.
    const bool may_warn = format == Format::moves || format == Format::sgf;
    require(again.format == format && (may_warn || again.warnings.empty()));
    require(std::ranges::equal(again.records, games, {}, main_moves, main_moves));
    require(format == Format::sgf ? again.records == games : write(again.records, format) == text);
}

void try_bytes(std::string_view bytes) {
    if (!passes_for(Format::GOMOKU_FORMAT, bytes)) return;
    Reading reading;
    try {
        reading = read_bytes(bytes);
    } catch (const RecordError& error) {
        return require_printable(error.problem());
    }
    for (const Problem& warning : reading.warnings) require_printable(warning);
    for (const Format format : all_of<Format>()) {
        if (is_writable(format)) require_round_trip(reading.records, format);
    }
}

}  // namespace
}  // namespace gomoku::fuzz

GOMOKU_FUZZ(gomoku::fuzz::try_bytes)
