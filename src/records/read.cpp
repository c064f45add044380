#include "gomoku/records/read.hpp"

#include <array>
#include <fstream>
#include <new>
#include <utility>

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

/// What one reading is given, beside the bytes.
struct Job {
    const ReadOptions& options;
    const ReadHandlers& handlers;
    std::string file_name;
};

Format read_as(Format format, std::string_view source, const Decoding& decoding, const Job& job) {
    const bool binary = format == Format::lib || format == Format::pos;
    Collector collector(source, binary ? Collector::Source::binary : Collector::Source::text,
                        job.handlers, job.options.most_marks);
    collector.note_decoding(decoding);
    const int size = job.options.size;
    try {
        switch (format) {
            case Format::json: read_json(source, collector); break;
            case Format::sgf: read_sgf(source, collector); break;
            case Format::psq: read_psq(source, collector); break;
            case Format::moves:
                (looks_like_link(source) ? read_links : read_moves)(source, size, collector);
                break;
            case Format::lib: read_renlib(source, job.options.encoding, collector); break;
            case Format::pos: read_pos(source, collector); break;
            case Format::rif: read_rif(source, collector); break;
            case Format::playok: read_playok(source, size, collector); break;
            case Format::rec: read_rec(source, size, job.file_name, collector); break;
            case Format::c5: read_c5(source, collector); break;
        }
    } catch (const ParseError& error) {
        collector.fail(error);
    }
    collector.finish();
    return format;
}

Format read_text(std::string bytes, const Job& job) {
    Decoded decoded = decode_file(std::move(bytes), job.options.encoding);
    if (auto linked_text = unpack_playok_link(decoded.text))
        decoded = decode_file(std::move(*linked_text), {});
    const std::string_view text = decoded.text;
    const auto format = trimmed(text).empty() ? Format::moves : text_format(text);
    if (!format)
        Collector(text, Collector::Source::text, job.handlers)
            .fail({not_a_record(), skip_spaces(text)});
    return read_as(*format, text, decoded.decoding, job);
}

bool reads_as_text(const std::string& bytes, const ReadOptions& options) {
    try {
        read_text(bytes, {options, {}});
        return true;
    } catch (const RecordError&) {
        return false;
    }
}

Format read_any(std::string bytes, const Job& job) {
    if (has_renlib_header(bytes)) return read_as(Format::lib, bytes, {}, job);
    // These have no signature, and a short text can have their shape by chance.
    const bool is_pos = looks_like_pos(bytes);
    if ((is_pos || looks_like_old_renlib(bytes)) && !reads_as_text(bytes, job.options))
        return read_as(is_pos ? Format::pos : Format::lib, bytes, {}, job);
    return read_text(std::move(bytes), job);
}

template <class Load>
Format load_and_read(Load load, const Job& job) {
    try {
        return read_any(load(), job);
    } catch (const std::bad_alloc&) {
        throw RecordError({phrase("There is not enough memory for this file.")});
    }
}

template <class Stream>
Reading gathered(Stream stream) {
    Reading reading;
    reading.format = stream(handlers_into(reading));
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
    if (looks_like_c5(text)) return Format::c5;
    if (looks_like_playok(text)) return Format::playok;
    if (looks_like_sgf(text)) return Format::sgf;
    if (looks_like_rec(text)) return Format::rec;
    if (looks_like_link(text) || looks_like_moves(text)) return Format::moves;
    return std::nullopt;
}

ReadHandlers handlers_into(Reading& reading) {
    return {[&](Record record) { reading.records.push_back(std::move(record)); },
            [&](const Problem& warning) { reading.warnings.push_back(warning); },
            [&](const std::string& name) { reading.guessed_encoding = name; }};
}

Format stream_games(std::istream& input, const ReadOptions& options, const ReadHandlers& handlers) {
    return load_and_read([&] { return contents(input, 0); }, {options, handlers});
}

Format stream_games(const std::filesystem::path& file, const ReadOptions& options,
                    const ReadHandlers& handlers) {
    std::error_code size_error;
    const std::uintmax_t size = std::filesystem::file_size(file, size_error);
    if (!size_error) check_size(size);
    std::ifstream input(file, std::ios::binary);
    if (!input) throw unreadable();
    return load_and_read([&] { return contents(input, size_error ? 0 : size); },
                         {options, handlers, file.filename().string()});
}

Reading read_bytes(std::string_view bytes, const ReadOptions& options) {
    check_size(bytes.size());
    return gathered([&](const ReadHandlers& handlers) {
        return load_and_read([&] { return std::string(bytes); }, {options, handlers});
    });
}

Reading read_stream(std::istream& input, const ReadOptions& options) {
    return gathered(
        [&](const ReadHandlers& handlers) { return stream_games(input, options, handlers); });
}

Reading read_file(const std::filesystem::path& file, const ReadOptions& options) {
    return gathered(
        [&](const ReadHandlers& handlers) { return stream_games(file, options, handlers); });
}

}  // namespace gomoku::records
