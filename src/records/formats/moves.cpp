#include <set>

#include "gomoku/core/notation.hpp"
#include "gomoku/records/limits.hpp"

#include "formats.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"

namespace gomoku::records {
namespace {

/// Tells one game per line from one game wrapped over several. In a wrapped game, no line starts on
/// an occupied point.
bool has_one_game_per_line(std::string_view text, int size) {
    std::set<Point> taken;
    bool restarts = false;
    bool has_long_line = false;
    // One game has at most `limits::depth` lines, so there is no need to look further.
    for (std::size_t lines = 0; lines < limits::depth && !text.empty(); ++lines) {
        const std::string_view line = take_line(text);
        std::vector<Move> moves;
        try {
            moves = moves_in(line, size, line);
        } catch (const ParseError&) {
            continue;
        }
        restarts |= !moves.empty() && moves.front() && taken.contains(*moves.front());
        has_long_line |= moves.size() > 2;
        if (restarts && has_long_line) return true;
        for (const Move move : moves) {
            if (move) taken.insert(*move);
        }
    }
    return false;
}

void read_move_string(std::string_view text, int size, Collector& collector) {
    const std::string_view start = text;
    Record record{.size = size};
    TreeBuilder builder(record, collector);
    for (auto line = take_line(text); !line.empty(); line = take_line(text)) {
        for (const Move move : moves_in(line, size, line)) builder.play(move, line);
    }
    if (builder.depth() > 0) collector.add(std::move(record), start);
}

}  // namespace

std::vector<Move> moves_in(std::string_view text, int size, std::string_view where) {
    constexpr std::size_t longest = 65536;
    if (text.size() > longest) throw ParseError{too_deep(), where};
    try {
        return parse_moves(text, size);
    } catch (const NotationError& error) {
        const std::size_t at = lower_case(std::string(where)).find(error.word());
        throw ParseError{not_a_move(error.word()), where.substr(at == where.npos ? 0 : at)};
    }
}

bool looks_like_moves(std::string_view text) {
    const std::string head = lower_case(as_typed(first_bytes(skip_spaces(text), 64)));
    std::string_view rest = head;
    if (rest.starts_with("--") || rest.starts_with("pass")) return true;
    if (rest.size() > 1 && is_letter(rest[0])) return is_digit(rest[1]);
    if (!take_number(rest)) return false;
    take_word(rest, ",");
    return take_number(rest) >= 0;
}

void read_moves(std::string_view text, int size, Collector& collector) {
    if (!has_one_game_per_line(text, size)) return read_move_string(text, size, collector);
    for (auto line = take_line(text); !line.empty(); line = take_line(text)) {
        try {
            read_move_string(line, size, collector);
        } catch (const ParseError& error) {
            collector.skip_game(error);
        }
    }
}

std::string write_moves(std::span<const Record> records) {
    std::string text;
    for (const Record& record : records) {
        const std::vector<Move> moves = main_moves(record);
        if (moves.empty()) throw RecordError({phrase("A move string needs at least one move.")});
        if (record.size != records.front().size) throw one_game_only(Format::moves);
        for (const Move move : moves) text += move ? point_name(*move, record.size) : "--";
        text += '\n';
    }
    if (records.size() > 1 && !has_one_game_per_line(text, records.front().size)) {
        throw one_game_only(Format::moves);
    }
    return text;
}

}  // namespace gomoku::records
