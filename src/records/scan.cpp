#include "scan.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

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

std::string_view take_piece(std::string_view& text) {
    constexpr std::size_t usual = 16384;
    std::size_t length = first_bytes(text, usual).size();
    // No character has more than three trailing bytes, so a longer run may be cut anywhere.
    if (length + 3 < usual) length = std::min(usual, text.size());
    if (length > 0 && text.substr(length - 1, 2) == "\r\n") ++length;
    const std::string_view piece = text.substr(0, length);
    text.remove_prefix(length);
    return piece;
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

std::string as_comment(std::string text) {
    const auto length_of = [](unsigned char lead) -> std::size_t {
        return lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    };
    std::size_t kept = 0;
    char32_t previous = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view bytes = rest.substr(0, length_of(rest.front()));
        rest.remove_prefix(bytes.size());
        const char32_t character = is_ascii(bytes[0]) ? bytes[0] : from_utf8(bytes)[0];
        // RenLib separates a comment's title from its body with a backspace, which converters keep.
        if (character == U'\r' || character == U'\b' || character == U'\n') {
            if (character != U'\n' || previous != U'\r') text[kept++] = '\n';
        } else if (is_control(character) && character != U'\t') {
            text[kept++] = ' ';
        } else {
            for (const char byte : bytes) text[kept++] = byte;
        }
        previous = character;
    }
    text.resize(kept);
    return text;
}

void append_line(std::string& comment, std::string line) {
    if (comment.empty()) {
        comment = std::move(line);
    } else if (!line.empty()) {
        comment.append("\n").append(line);
    }
}

TypedText::TypedText(std::string_view source)
    : source_(trimmed(source)), text_(lower_case(as_typed(source_))) {}

std::string_view TypedText::where(std::string_view part) const {
    return source_.substr(text_.size() == source_.size() ? part.data() - text_.data() : 0);
}

}  // namespace gomoku::records
