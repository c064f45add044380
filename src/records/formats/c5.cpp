// The form of China's computer-games contests:
// {[C5][Black][White][result][date and place][event];B(H,8);W(I,9)MARK[1]}

#include <algorithm>
#include <array>
#include <utility>

#include "formats.hpp"
#include "records/scan.hpp"
#include "records/tree_builder.hpp"
#include "result_text.hpp"

namespace gomoku::records {
namespace {

bool take_c5_signature(std::string_view& text) {
    std::string_view rest = text;
    if (!take_word(rest, "{")) return false;
    const bool found = (take_word(rest, "[") || take_word(rest, "{")) && take_word(rest, "c5") &&
                       (take_word(rest, "]") || take_word(rest, "}"));
    if (found) text = rest;
    return found;
}

/// Drops whatever comes before the next game's signature, and returns it.
std::string_view take_up_to_c5(std::string_view& text) {
    std::size_t at = text.find('{');
    while (at != text.npos && !looks_like_c5(text.substr(at))) at = text.find('{', at + 1);
    const std::string_view before = text.substr(0, at);
    text.remove_prefix(before.size());
    return before;
}

/// Takes `[text]` or `{text}`, or else a bare result, as some programs write a draw.
std::optional<std::string_view> take_field(std::string_view& text) {
    text = skip_spaces(text);
    if (std::string_view rest = text; take_result(rest)) {
        const std::string_view field(text.begin(), rest.begin());
        text = rest;
        return field;
    }
    if (!text.starts_with('[') && !text.starts_with('{')) return std::nullopt;
    const std::size_t close = text.find(text[0] == '[' ? ']' : '}');
    if (close == text.npos) return std::nullopt;
    const std::string_view field = trimmed(text.substr(1, close - 1));
    text.remove_prefix(close + 1);
    return field;
}

/// `2026.01.31 10:00 Shenyang`. What follows the date becomes a comment.
void read_date_and_place(std::string_view text, Record& record) {
    std::string_view rest = text;
    std::array<int, 3> parts{};
    for (int& part : parts) {
        if (&part != parts.data() && rest.find_first_of("./-") == 0) rest.remove_prefix(1);
        part = take_number(rest).value_or(0);
    }
    const auto [year, month, day] = parts;
    if (year < 1000 || month < 1 || month > 12 || day < 1 || day > 31) {
        record.date = printable(text);
        return;
    }
    record.date = std::to_string(year) + (month < 10 ? "-0" : "-") + std::to_string(month) +
                  (day < 10 ? "-0" : "-") + std::to_string(day);
    if (!rest.empty()) record.tree.edit_notes(GameTree::root).comment = printable(rest);
}

void read_c5_header(std::string_view& text, Record& record, Collector& collector) {
    std::array<std::string_view, 5> fields;
    for (std::size_t count = 0; const auto field = take_field(text); ++count) {
        if (count < fields.size()) fields[count] = *field;
    }
    const auto& [black, white, result, date, event] = fields;
    record.players = {printable(black), printable(white)};
    const TypedText typed(result);
    std::string_view words = typed.text();
    record.result = take_result(words);
    if (!record.result && !result.empty()) collector.warn({not_a_result(result), result});
    read_date_and_place(date, record);
    record.event = printable(event);
}

/// Takes `b(h,8)`.
std::optional<Stone> take_c5_move(std::string_view& text, int size) {
    const bool black = take_word(text, "b");
    if ((!black && !take_word(text, "w")) || !take_word(text, "(")) return std::nullopt;
    text = skip_spaces(text);
    if (text.empty() || !is_letter(text[0])) return std::nullopt;
    const int column = text[0] - 'a';
    text.remove_prefix(1);
    take_word(text, ",");
    const auto row = take_number(text);
    if (!row || !take_word(text, ")")) return std::nullopt;
    return Stone{{column, size - *row}, black ? Colour::black : Colour::white};
}

/// `text` follows the signature. Nothing if it ends before the closing brace.
std::optional<Record> read_c5_game(std::string_view text, Collector& collector) {
    Record record;
    read_c5_header(text, record, collector);
    const TypedText typed(text);
    std::string_view rest = typed.text();
    if (!contains(rest, "}")) return std::nullopt;
    TreeBuilder builder(record, collector);
    while (!take_word(rest, "}")) {
        if (take_word(rest, ";")) continue;
        const std::string_view start = rest;
        const std::string_view where = typed.where(start);
        if (take_word(rest, "mark[")) {
            const auto mark = take_number(rest);
            if (!mark || !take_word(rest, "]")) throw ParseError{unexpected_text(start), where};
            record.tree.edit_notes(builder.node()).properties["MARK"] =
                '[' + std::to_string(*mark) + ']';
        } else if (const auto stone = take_c5_move(rest, record.size)) {
            if (auto error = builder.try_play(stone->point, stone->colour, where))
                throw std::move(*error);
        } else {
            throw ParseError{not_a_move(start.substr(0, start.find_first_of(";}"))), where};
        }
    }
    if (contains(rest, "("))
        collector.warn({phrase("The game ends here."), typed.where(rest)}, rest_ignored());
    if (const auto first = record.tree.first_child(GameTree::root))
        record.to_move = record.tree.colour(*first);
    return record;
}

}  // namespace

bool looks_like_c5(std::string_view text) {
    return take_c5_signature(text);
}

void read_c5(std::string_view text, Collector& collector) {
    for (std::string_view start = skip_spaces(text); take_c5_signature(text); start = text) {
        const std::string_view game = take_up_to_c5(text);
        try {
            auto record = read_c5_game(within_limit(game), collector);
            if (!record && text.empty()) collector.fail_truncated();
            if (!record) throw ParseError{unexpected_text(text), text};
            collector.add(std::move(*record), start);
        } catch (const ParseError& error) {
            collector.skip_game(error);
        }
    }
}

}  // namespace gomoku::records
