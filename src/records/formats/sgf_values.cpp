#include "sgf_values.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"

#include "records/scan.hpp"

namespace gomoku::records::sgf {
namespace {

/// In the order of `Ending`. A five is written as a score, which every SGF program accepts.
constexpr std::array<std::string_view, 4> ending_names{"5", "R", "T", ""};

Ending ending_from(std::string_view text) {
    if (text == "RESIGN") return Ending::resign;
    if (text.starts_with("TIME")) return Ending::time;
    if (text == "FIVE") return Ending::five;
    return look_up<Ending>(ending_names, text).value_or(Ending::other);
}

std::string with_escapes(std::string_view text, bool colons) {
    std::string value;
    for (const char c : text) {
        if (c == '\\' || c == ']' || (colons && c == ':')) value += '\\';
        value += c;
    }
    return value;
}

/// SGF's own markup and texts, and the fifth moves that were offered in renju.
bool is_known_to_hold_no_stones(std::string_view name) {
    static constexpr std::array<std::string_view, 27> names{
        "5A", "AN", "AR", "BR", "BT", "CP", "DD", "FG", "GC", "GN", "ID", "L",  "LN", "M",
        "N",  "ON", "OT", "PC", "RO", "SL", "SO", "TB", "TW", "US", "VW", "WR", "WT"};
    return std::ranges::binary_search(names, name);
}

/// Takes `hh` or `h8`.
bool take_point_on(std::string_view& text, int size) {
    const bool has_row_number = text.size() > 1 && is_digit(text[1]);
    const std::string_view word =
        text.substr(0, has_row_number && text.size() > 2 && is_digit(text[2]) ? 3 : 2);
    const auto point = point_from(word, size);
    // Capitals are more likely an abbreviation.
    if (!point || (!has_row_number && std::min(word[0], word[1]) < 'a')) return false;
    text.remove_prefix(word.size());
    return point->y >= 0 && std::max(point->x, point->y) < size;
}

}  // namespace

std::string unescaped(std::string_view value) {
    std::string text;
    text.reserve(value.size());
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escape = value[at] == '\\' && at + 1 < value.size();
        if (escape) ++at;
        if (!escape || value[at] != '\n') text += value[at];
    }
    return text;
}

std::string escaped(std::string_view text) {
    return with_escapes(text, false);
}

std::string escaped_half(std::string_view text) {
    return with_escapes(text, true);
}

std::string escaped_brackets(std::string_view value) {
    std::string repaired;
    bool escaping = false;
    for (const char c : as_comment(std::string(value))) {
        if (c == ']' && !escaping) repaired += '\\';
        repaired += c;
        escaping = c == '\\' && !escaping;
    }
    return repaired;
}

std::optional<Point> point_from(std::string_view value, int size) {
    const auto index = [](char letter) { return (letter | 0x20) - 'a'; };
    value = trimmed(value);
    if (value.size() < 2 || !is_letter(value[0])) return std::nullopt;
    if (value.size() == 2 && is_letter(value[1])) return Point{index(value[0]), index(value[1])};
    // Files typed by hand say h8.
    std::string_view rest = value.substr(1);
    const auto row = take_number(rest);
    return row && rest.empty() ? std::optional(Point{index(value[0]), size - *row}) : std::nullopt;
}

std::string point_text(Point point) {
    return {static_cast<char>('a' + point.x), static_cast<char>('a' + point.y)};
}

bool may_hold_stones(std::string_view name, std::string_view values, int size) {
    if (is_known_to_hold_no_stones(name)) return false;
    bool has_point = false;
    while (!values.empty()) {
        const bool separates = !is_letter(values[0]) && is_ascii(values[0]);
        if (!separates && take_point_on(values, size)) {
            has_point = true;
        } else if (separates || values.starts_with('B') || values.starts_with('W')) {
            values.remove_prefix(1);  // A colour may go with a point.
        } else {
            return false;
        }
    }
    return has_point;
}

std::optional<OpeningDecision> decision_from(std::string_view value, int size) {
    value = trimmed(value);
    if (const auto option = from_name<Option>(value)) return *option;
    if (std::string_view rest = value; const auto count = take_number(rest)) {
        if (!rest.empty() || *count < 1 || *count > max_proposals) return std::nullopt;
        return Declaration{*count};
    }
    Proposal proposal;
    const Board board(size);
    for (; !value.empty() && std::ssize(proposal.points) < max_proposals;
         value = skip_spaces(value)) {
        const std::string_view word(value.begin(), std::ranges::find_if(value, is_space));
        const auto point = point_from(word, size);
        if (!point || !board.contains(*point)) return std::nullopt;
        proposal.points.push_back(*point);
        value.remove_prefix(word.size());
    }
    if (!value.empty() || proposal.points.empty()) return std::nullopt;
    return proposal;
}

std::string decision_text(const OpeningDecision& decision) {
    if (const auto* option = std::get_if<Option>(&decision)) return std::string(name_of(*option));
    if (const auto* declared = std::get_if<Declaration>(&decision))
        return std::to_string(declared->count);
    std::string text;
    for (const Point point : std::get<Proposal>(decision).points)
        text += (text.empty() ? "" : " ") + point_text(point);
    return text;
}

std::optional<Result> result_from(std::string_view text) {
    std::string word = upper_case(as_typed(text));
    std::erase(word, ' ');
    if (word == "0" || word == "DRAW" || word == "JIGO" || word.starts_with("和")) return Result{};
    if (word == "1-0" || word == "黑胜") return Result{Colour::black};
    if (word == "0-1" || word == "白胜") return Result{Colour::white};
    const std::size_t plus = word.find('+');
    const auto winner = look_up<Colour>(move_names, word.substr(0, plus));
    if (!winner) return std::nullopt;
    return Result{winner, plus == word.npos ? Ending::other : ending_from(word.substr(plus + 1))};
}

std::string result_text(const Result& result) {
    if (!result.winner) return "0";
    return std::string(move_names[static_cast<std::size_t>(*result.winner)])
        .append("+")
        .append(ending_names[static_cast<std::size_t>(result.ending)]);
}

}  // namespace gomoku::records::sgf
