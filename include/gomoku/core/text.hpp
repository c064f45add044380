#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gomoku {

/// Each byte that is not valid UTF-8 becomes U+FFFD.
std::u32string from_utf8(std::string_view text);
std::string to_utf8(std::u32string_view text);
std::size_t count_characters(std::string_view text);

/// Control characters, and those that break a line or override the direction of writing.
bool is_control(char32_t character);

/// Chinese, Japanese and Korean, which take two columns and need no spaces between words.
constexpr bool is_ideographic(char32_t character) {
    return character >= 0x2E80;
}

/// How wide a terminal shows it.
std::size_t columns_of(std::string_view text);

/// One line that is safe to show or log: controls become spaces, and the ends are trimmed.
std::string printable(std::string_view text);

/// Undoes what editors and Chinese input methods do to typed commands, codes and addresses:
/// full-width forms become ASCII, a byte-order mark goes, and the rest is as `printable`.
std::string as_typed(std::string_view text);

/// Undoes a URL's `%20` and the like. A stray `%` stays.
std::string percent_decoded(std::string_view text);

/// These change ASCII letters only, whatever the locale.
std::string lower_case(std::string text);
std::string upper_case(std::string text);

}  // namespace gomoku
