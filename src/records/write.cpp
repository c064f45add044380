#include "gomoku/records/write.hpp"

#include <algorithm>

#include "records/formats/formats.hpp"

namespace gomoku::records {
namespace {

/// A bare list of points can only mean that Black and White took turns on an empty board.
void require_plain(const Record& record, Format format) {
    const std::string_view name = name_of(format);
    if (record.players.size() > 2) {
        throw RecordError({phrase("The {} format cannot hold three players.", name)});
    }
    if (!record.setup.empty()) {
        throw RecordError({phrase("The {} format cannot hold setup stones.", name)});
    }
    if (record.to_move != Colour::black || !takes_turns(record)) {
        throw RecordError({phrase("The {} format cannot hold moves out of turn.", name)});
    }
}

bool loses_something(const Record& record, Format format) {
    Record kept;
    if (format == Format::psq) {
        kept.size = record.size;
        kept.players = record.players;
    }
    NodeId last = GameTree::root;
    for (const NodeId node : record.tree.main_line()) {
        last = kept.tree.add(last, record.tree.move(node), record.tree.colour(node));
    }
    return kept != record;
}

}  // namespace

RecordError one_game_only(Format format) {
    return RecordError(
        {phrase("The {} format cannot keep these games apart: choose one.", name_of(format))});
}

std::string write(std::span<const Record> records, Format format) {
    if (!is_writable(format)) {
        throw RecordError({phrase("The {} format can only be read.", name_of(format))});
    }
    if (format == Format::json) return write_json(records);
    if (format == Format::sgf) return write_sgf(records);
    for (const Record& record : records) require_plain(record, format);
    if (format == Format::moves) return write_moves(records);
    if (records.size() != 1) throw one_game_only(format);
    return write_psq(records.front());
}

std::string write(const Record& record, Format format) {
    return write(std::span(&record, 1), format);
}

std::optional<Problem> left_out(std::span<const Record> records, Format format) {
    const auto loses = [&](const Record& record) { return loses_something(record, format); };
    if ((format != Format::psq && format != Format::moves) ||
        std::ranges::none_of(records, loses)) {
        return std::nullopt;
    }
    return Problem{
        format == Format::psq
            ? phrase("The psq format keeps only the board, the names and the main line.")
            : phrase("A move string keeps only the main line, not even the board's size.")};
}

}  // namespace gomoku::records
