#include "gomoku/records/write.hpp"

#include <algorithm>
#include <utility>

#include "records/formats/formats.hpp"
#include "records/formats/move_layout.hpp"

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

RecordError one_game_only(Format format) {
    return RecordError(
        {phrase("The {} format cannot keep these games apart: choose one.", name_of(format))});
}

std::string joined(const std::vector<std::string>& lines, std::string_view separator) {
    std::string text;
    for (const std::string& line : lines) text.append(text.empty() ? "" : separator).append(line);
    return text;
}

}  // namespace

Writer::Writer(Format format, Sink sink) : format_(format), sink_(std::move(sink)) {
    if (!is_writable(format)) {
        throw RecordError({phrase("The {} format can only be read.", name_of(format))});
    }
    if (format == Format::json) sink_(R"({"games":[)");
}

void Writer::add(const Record& record) {
    const bool is_first = games_++ == 0;
    if (format_ == Format::sgf) return write_sgf(record, sink_);
    if (format_ == Format::json) return sink_((is_first ? "" : ",") + write_json(record));
    require_plain(record, format_);
    if (is_first) size_ = record.size;
    if (record.size != size_ || (format_ == Format::psq && !is_first)) throw one_game_only(format_);
    if (format_ == Format::psq) return sink_(write_psq(record));
    add_move_string(record);
}

void Writer::finish() {
    if (format_ == Format::json) sink_("]}\n");
    if (format_ == Format::psq && games_ == 0) throw one_game_only(format_);
    if (!held_lines_.empty()) write_held_lines();
}

void Writer::add_move_string(const Record& record) {
    std::string line = write_moves(record);
    if (separator_) return sink_(std::string(*separator_) + line);
    held_lines_.push_back(std::move(line));
    if (held_lines_.size() == surveyed_lines) write_held_lines();
}

void Writer::write_held_lines() {
    const auto breaks = [&](std::string_view separator) {
        return layout_of(joined(held_lines_, separator), size_).breaks;
    };
    // Games that share no point need blank lines, or they would be read back as one.
    separator_ = games_ == 1 || breaks("") == GameBreaks::lines ? "" : "\n";
    if (!separator_->empty() && breaks("\n") == GameBreaks::none) throw one_game_only(format_);
    sink_(joined(std::exchange(held_lines_, {}), *separator_));
}

std::string write(std::span<const Record> records, Format format) {
    std::string text;
    Writer writer(format, [&](std::string_view piece) { text += piece; });
    for (const Record& record : records) writer.add(record);
    writer.finish();
    return text;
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
