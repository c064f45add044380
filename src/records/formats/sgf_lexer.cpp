#include "sgf_lexer.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"

#include "records/scan.hpp"

namespace gomoku::records::sgf {
namespace {

/// Digits too, for the `5A` of renju's offered fifth moves.
std::string_view leading_name(std::string_view text) {
    const auto end =
        std::ranges::find_if(text, [](char c) { return !is_letter(c) && !is_digit(c); });
    return {text.begin(), end};
}

bool starts_property(std::string_view text) {
    const std::string_view name = leading_name(text);
    return !name.empty() && skip_spaces(text.substr(name.size())).starts_with('[');
}

bool can_follow_value(std::string_view text) {
    text = skip_spaces(text);
    return text.empty() || contains(";()[", text.substr(0, 1)) || starts_property(text);
}

/// The length of the value that `text` starts with, brackets included; 0 if it never closes.
std::size_t value_length(std::string_view text) {
    std::size_t unclosed = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '\\') {
            ++at;
        } else if (text[at] == '[') {
            ++unclosed;
        } else if (text[at] == ']') {
            // Some programs escape nothing, and write C[Ann [3d]: hello].
            if (unclosed == 0 || can_follow_value(text.substr(at + 1))) return at + 1;
            --unclosed;
        }
    }
    return 0;
}

/// Before FF[4], small letters were padding: `AddBlack` is `AB`.
std::string canonical_property_name(std::string_view written) {
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    std::string name(written);
    if (name.size() > 2 && !std::ranges::all_of(name, is_small)) std::erase_if(name, is_small);
    return upper_case(std::move(name));
}

Token take(std::string_view& text, Token::Kind kind, std::size_t length) {
    Token token{kind, text.substr(0, length)};
    text.remove_prefix(length);
    return token;
}

}  // namespace

Token take_token(std::string_view& text) {
    using enum Token::Kind;
    text = skip_spaces(text);
    if (text.empty()) return take(text, end, 0);
    if (text.front() == '(') return take(text, open, 1);
    if (text.front() == ')') return take(text, close, 1);
    if (text.front() == ';') return take(text, node, 1);

    const std::string_view name = leading_name(text);
    const std::string_view values = skip_spaces(text.substr(name.size()));
    constexpr std::size_t longest_name = 1000;
    if (!values.starts_with('[') || name.size() > longest_name) {
        const std::size_t length = name.empty() ? text.find_first_of(";()[ \n", 1) : name.size();
        return take(text, junk, std::min(length, text.size()));
    }
    const char* stop = values.data();
    for (std::string_view rest = values; rest.starts_with('[');) {
        const std::size_t length = value_length(rest);
        if (length == 0) return take(text, end, text.size());
        stop = rest.data() + length;
        rest = skip_spaces(rest.substr(length));
    }
    Token token = take(text, name.empty() ? junk : property, stop - text.data());
    token.name = canonical_property_name(name);
    token.values = {values.data(), stop};
    return token;
}

std::string_view take_value(std::string_view& values) {
    const std::size_t length = value_length(values);
    const std::string_view value = values.substr(1, length - 2);
    values = skip_spaces(values.substr(length));
    return value;
}

bool find_game(std::string_view& text) {
    for (std::size_t at = text.find('('); at != text.npos; at = text.find('(')) {
        const std::string_view start = text.substr(at);
        const auto first = std::ranges::find_if(
            start, [](char c) { return !is_space(c) && c != '(' && c != ';'; });
        text = {first, start.end()};
        const bool truncated = contains({start.begin(), first}, ";") &&
                               skip_spaces(text.substr(leading_name(text).size())).empty();
        if (starts_property(text) || truncated) {
            text = start;
            return true;
        }
    }
    return false;
}

}  // namespace gomoku::records::sgf
