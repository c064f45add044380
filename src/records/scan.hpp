#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// Scanning helpers for the text formats. The text is UTF-8, with `\n` for every line end.
namespace gomoku::records {

/// Controls count too, since old programs pad their files with NUL or Ctrl-Z.
constexpr bool is_space(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// These return views into `text`, even when empty, so that errors can be located from them.
std::string_view skip_spaces(std::string_view text);
std::string_view trimmed(std::string_view text);
/// At most so many bytes, cut between characters.
std::string_view first_bytes(std::string_view text, std::size_t most);
/// Takes some kilobytes, cut between characters and not within CRLF, to bound the copies that
/// work on a long text makes. The text need not be valid.
std::string_view take_piece(std::string_view& text);
/// Takes the next line that is not blank, trimmed. Empty at the end of the text.
std::string_view take_line(std::string_view& text);

/// Short enough to quote in a message.
inline std::string_view excerpt(std::string_view text) {
    return first_bytes(text, 24);
}

/// Takes spaces and then a number. It must fit a `short`, so that arithmetic cannot overflow.
std::optional<int> take_number(std::string_view& text);
/// Takes spaces and then the word, which must be in lower case; the text need not be.
bool take_word(std::string_view& text, std::string_view word);

/// Leaves no controls but line feeds and tabs, in place. The text must be valid UTF-8.
std::string as_comment(std::string text);
/// Adds to a comment, on a new line.
void append_line(std::string& comment, std::string line);

/// A trimmed text in lower case, with full-width forms as ASCII and controls as spaces.
class TypedText {
public:
    explicit TypedText(std::string_view source);

    std::string_view text() const { return text_; }
    /// Where a view into `text` is in the source; the source's start if the lengths differ.
    std::string_view where(std::string_view part) const;

private:
    std::string_view source_;
    std::string text_;
};

}  // namespace gomoku::records
