#include "gomoku/core/notation.hpp"

#include <algorithm>
#include <charconv>

#include "gomoku/core/text.hpp"

namespace gomoku {
namespace {

void skip(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

bool take(std::string_view& text, std::string_view word) {
    if (!text.starts_with(word)) return false;
    text.remove_prefix(word.size());
    return true;
}

std::optional<int> take_number(std::string_view& text) {
    short number = 0;  // Narrow, so that arithmetic on a point cannot overflow.
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{}) return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

std::optional<Point> take_point(std::string_view& text, int size) {
    if (const char letter = text.front(); letter >= 'a' && letter <= 'z') {
        text.remove_prefix(1);
        const auto row = take_number(text);
        return row ? std::optional(Point{letter - 'a', size - *row}) : std::nullopt;
    }
    const auto x = take_number(text);
    if (text.starts_with('-')) return std::nullopt;  // `1-0` is a result.
    skip(text, " ");
    take(text, ",");
    skip(text, " ");
    const auto y = take_number(text);
    return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

std::string first_word(std::string_view text) {
    constexpr std::size_t longest = 20;
    return to_utf8(from_utf8(text.substr(0, text.find(' '))).substr(0, longest));
}

}  // namespace

NotationError::NotationError(std::size_t move, const std::string& word)
    : std::runtime_error("move " + std::to_string(move) + ": '" + word +
                         "' is not a point such as h8 or 7,7"),
      word_(word) {}

std::string column_name(int x) {
    return {static_cast<char>('a' + x)};
}

std::string row_name(int y, int size) {
    return std::to_string(size - y);
}

std::string point_name(Point point, int size) {
    return column_name(point.x) + row_name(point.y, size);
}

std::vector<Move> parse_moves(std::string_view text, int size) {
    constexpr std::string_view separators = " ,;";
    const std::string typed = lower_case(as_typed(text));
    std::string_view rest = typed;
    std::vector<Move> moves;
    for (skip(rest, separators); !rest.empty(); skip(rest, separators)) {
        const std::string_view start = rest;
        if (take(rest, "pass") || take(rest, "--")) {
            moves.emplace_back();
        } else if (const auto point = take_point(rest, size)) {
            moves.push_back(point);
        } else {
            throw NotationError(moves.size() + 1, first_word(start));
        }
    }
    return moves;
}

}  // namespace gomoku
