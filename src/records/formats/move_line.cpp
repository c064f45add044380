#include "move_line.hpp"

#include <algorithm>
#include <cstddef>
#include <string>

#include "records/scan.hpp"
#include "result_text.hpp"

namespace gomoku::records {
namespace {

using TokenKind = MoveToken::Kind;

constexpr std::size_t longest_move_line = 65536;

bool starts_point(std::string_view text) {
    return text.size() > 1 && is_letter(text[0]) && is_digit(text[1]);
}

/// Whether `h8i9j10k11`, wrapped at a fixed width, was broken before a digit.
bool breaks_a_point(std::string_view line, std::string_view after) {
    constexpr std::size_t narrowest = 8;
    if (line.size() < narrowest || after.size() < 2 || !is_digit(after[1])) return false;
    const std::string_view tail = line.substr(line.size() - narrowest);
    if (!std::ranges::all_of(tail, [](char c) { return is_letter(c) || is_digit(c); }))
        return false;
    const char before_last = tail[narrowest - 2];
    if (is_letter(tail.back())) return is_digit(before_last);
    return is_letter(before_last) && tail.back() <= '2' && starts_point(after.substr(2));
}

bool is_ruled_line(std::string_view line) {
    return line.size() >= 3 && line.find_first_not_of("-=_") == line.npos;
}

std::string_view take_separators(std::string_view& text) {
    const char* start = text.data();
    for (; !text.empty(); text.remove_prefix(1)) {
        const char c = text.front();
        const bool is_dash = c == '-' && starts_point(skip_spaces(text.substr(1, 4)));
        if (c != ' ' && c != ',' && c != ';' && c != '_' && !is_dash) break;
    }
    return {start, text.data()};
}

/// Takes digits with any punctuation among them.
MoveToken take_numeral(std::string_view& text) {
    std::string_view word = text.substr(0, text.find_first_not_of("0123456789.:/-)"));
    word = word.substr(0, word.find("--"));
    text.remove_prefix(word.size());
    const auto number = take_number(word);
    if (!number || std::ranges::any_of(word, is_digit)) return {TokenKind::stray};
    return {.kind = word.empty() ? TokenKind::number : TokenKind::move_number, .number = *number};
}

std::optional<MoveToken> take_result_or_number(std::string_view& text) {
    if (const auto result = take_result(text))
        return MoveToken{.kind = TokenKind::result, .result = result};
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    if (!digits.empty() && is_digit(digits[0])) return take_numeral(text);
    return std::nullopt;
}

std::optional<MoveToken> take_move_token(std::string_view& text, int size) {
    if (starts_point(text)) {
        const int column = text[0] - 'a';
        text.remove_prefix(1);
        const auto row = take_number(text);
        if (!row) return std::nullopt;
        return MoveToken{.kind = TokenKind::point, .point = {column, size - *row}};
    }
    if (take_word(text, "--") || take_word(text, "pass")) return MoveToken{TokenKind::pass};
    if (take_word(text, "*")) return MoveToken{TokenKind::result};
    if (!text.starts_with('(') && !text.starts_with('[')) return take_result_or_number(text);

    const std::size_t close = text.find_first_of(")]");
    if (close == text.npos) return std::nullopt;
    std::string_view inside = text.substr(1, close - 1);
    text.remove_prefix(close + 1);
    auto token = take_result_or_number(inside);
    if (token && token->kind != TokenKind::result) token->kind = TokenKind::stray;
    return inside.empty() ? token : std::nullopt;
}

void add_tokens(MoveLine& line, int size) {
    std::string unbroken;
    if (contains(line.text, "\n")) std::erase(unbroken = line.text, '\n');
    const TypedText typed(unbroken.empty() ? line.text : unbroken);
    std::string_view rest = typed.text();
    line.tokens.reserve(rest.size() / 2);
    for (take_separators(rest); !rest.empty();) {
        const std::string_view start = rest;
        const std::string_view where = unbroken.empty() ? typed.where(start) : line.text;
        auto token = take_move_token(rest, size);
        if (!token) {
            line.error = ParseError{not_a_move(start.substr(0, start.find(' '))), where};
            return;
        }
        token->where = where;
        const std::string_view gap = take_separators(rest);
        token->comma_follows = contains(gap, ",");
        token->is_joined = !rest.empty() && gap.find_first_of(" ,;") == gap.npos;
        line.tokens.push_back(*token);
    }
}

}  // namespace

std::optional<MoveLine> take_move_line(std::string_view& text, int size) {
    const char* previous_end = text.data();
    std::string_view last = take_line(text);
    // Dashes with no other line to part are passes.
    const bool is_only_line = last.data() == previous_end && skip_spaces(text).empty();
    while (!is_only_line && is_ruled_line(last)) last = take_line(text);
    if (last.empty()) return std::nullopt;
    const char* start = last.data();
    while (breaks_a_point(last, text)) last = take_line(text);
    MoveLine line{{start, last.data() + last.size()}, std::count(previous_end, start, '\n') > 1};
    if (line.text.size() > longest_move_line) {
        line.error = ParseError{too_deep(), line.text};
    } else {
        add_tokens(line, size);
    }
    return line;
}

void pair_numbers(MoveLine& line, bool spaced) {
    std::vector<MoveToken>& tokens = line.tokens;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        MoveToken token = tokens[at];
        if (token.kind == TokenKind::number && (spaced || token.comma_follows) &&
            at + 1 < tokens.size() && tokens[at + 1].kind == TokenKind::number) {
            const MoveToken& second = tokens[++at];
            token.kind = TokenKind::pair;
            token.point = {token.number, second.number};
            token.comma_follows = second.comma_follows;
            token.is_joined = second.is_joined;
        }
        tokens[kept++] = token;
    }
    tokens.resize(kept);
}

}  // namespace gomoku::records
