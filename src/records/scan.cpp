#include "scan.hpp"

#include <charconv>

#include "gomoku/core/text.hpp"

namespace gomoku::records {

std::string_view skip_spaces(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    return text;
}

std::string_view trimmed(std::string_view text) {
    text = skip_spaces(text);
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
    while (most > 0 && most < text.size() && (text[most] & 0xC0) == 0x80) --most;
    return text.substr(0, most);
}

std::string_view take_line(std::string_view& text) {
    text = skip_spaces(text);
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size());
    return trimmed(line);
}

std::optional<int> take_number(std::string_view& text) {
    text = skip_spaces(text);
    short number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{}) return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

bool take_word(std::string_view& text, std::string_view word) {
    text = skip_spaces(text);
    if (lower_case(std::string(text.substr(0, word.size()))) != word) return false;
    text.remove_prefix(word.size());
    return true;
}

std::string as_comment(std::string_view text) {
    std::u32string kept;
    char32_t previous = 0;
    for (const char32_t character : from_utf8(text)) {
        // RenLib separates a comment's title from its body with a backspace, which converters keep.
        if (character == U'\r' || character == U'\b' || character == U'\n') {
            if (character != U'\n' || previous != U'\r') kept += U'\n';
        } else {
            kept += is_control(character) && character != U'\t' ? U' ' : character;
        }
        previous = character;
    }
    return to_utf8(kept);
}

void append_line(std::string& comment, std::string_view line) {
    if (!comment.empty() && !line.empty()) comment += '\n';
    comment += line;
}

}  // namespace gomoku::records
