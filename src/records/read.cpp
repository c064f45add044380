#include "gomoku/records/read.hpp"

#include <array>
#include <fstream>

#include "gomoku/records/limits.hpp"

#include "encoding.hpp"
#include "records/formats/formats.hpp"
#include "scan.hpp"

namespace gomoku::records {
namespace {

void check_size(std::uintmax_t bytes) {
    if (bytes <= limits::file_bytes) return;
    throw RecordError({phrase("A file may be at most {} MB.", limits::file_bytes / 1'000'000)});
}

RecordError unreadable() {
    return RecordError({phrase("The file is missing or cannot be read.")});
}

Reading read_as(Format format, std::string_view source, const ReadOptions& options) {
    const bool binary = format == Format::lib || format == Format::pos;
    Collector collector(source, binary ? Collector::Source::binary : Collector::Source::text);
    try {
        switch (format) {
            case Format::json: read_json(source, collector); break;
            case Format::sgf: read_sgf(source, collector); break;
            case Format::psq: read_psq(source, collector); break;
            case Format::moves: read_moves(source, options.size, collector); break;
            case Format::lib: read_renlib(source, options.encoding, collector); break;
            case Format::pos: read_pos(source, collector); break;
            case Format::rif: read_rif(source, collector); break;
            case Format::playok: read_playok(source, options.size, collector); break;
        }
    } catch (const ParseError& error) {
        collector.fail(error);
    }
    return std::move(collector).finish(format);
}

Reading read_text(std::string_view bytes, const ReadOptions& options) {
    Decoded decoded = decode_file(bytes, options.encoding);
    if (const auto linked_text = unpack_playok_link(decoded.text))
        decoded = decode_file(*linked_text, {});
    const std::string_view text = decoded.text;
    const auto format = text_format(text);
    if (!format) {
        Collector collector(text, Collector::Source::text);
        if (trimmed(text).empty()) return std::move(collector).finish(Format::moves);
        collector.fail({not_a_record(), skip_spaces(text)});
    }
    Reading reading = read_as(*format, text, options);
    if (decoded.warning) reading.warnings.insert(reading.warnings.begin(), {*decoded.warning});
    return reading;
}

std::string contents(std::istream& input, std::size_t expected) {
    std::string bytes;
    bytes.reserve(expected);
    std::array<char, 65536> buffer{};
    while (input.read(buffer.data(), buffer.size()).gcount() > 0) {
        check_size(bytes.size() + input.gcount());
        bytes.append(buffer.data(), input.gcount());
    }
    if (input.bad()) throw unreadable();
    return bytes;
}

}  // namespace

std::optional<Format> text_format(std::string_view text) {
    // SGF may follow other text, so the formats that start with a signature are tried first.
    if (looks_like_psq(text)) return Format::psq;
    if (looks_like_rif(text)) return Format::rif;
    if (looks_like_json(text)) return Format::json;
    if (looks_like_playok(text)) return Format::playok;
    if (looks_like_sgf(text)) return Format::sgf;
    if (looks_like_moves(text)) return Format::moves;
    return std::nullopt;
}

Reading read_bytes(std::string_view bytes, const ReadOptions& options) {
    check_size(bytes.size());
    if (has_renlib_header(bytes)) return read_as(Format::lib, bytes, options);
    try {
        return read_text(bytes, options);
    } catch (const RecordError&) {
        // These have no signature, and a short text can have their shape by chance.
        if (looks_like_pos(bytes)) return read_as(Format::pos, bytes, options);
        if (looks_like_old_renlib(bytes)) return read_as(Format::lib, bytes, options);
        throw;
    }
}

Reading read_stream(std::istream& input, const ReadOptions& options) {
    return read_bytes(contents(input, 0), options);
}

Reading read_file(const std::filesystem::path& file, const ReadOptions& options) {
    std::error_code size_error;
    const std::uintmax_t size = std::filesystem::file_size(file, size_error);
    if (!size_error) check_size(size);
    std::ifstream input(file, std::ios::binary);
    if (!input) throw unreadable();
    return read_bytes(contents(input, size_error ? 0 : size), options);
}

}  // namespace gomoku::records
