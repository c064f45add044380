#include "gomoku/core/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace gomoku {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// Takes one character off the front of `text`, which must not be empty.
char32_t take_character(std::string_view& text) {
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t trail = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead >= 0xF8 || text.size() < trail) return replacement;

    char32_t character = lead & (0x3FU >> trail);
    for (const char byte : text.substr(0, trail)) {
        if ((byte & 0xC0) != 0x80) return replacement;
        character = (character << 6) | (byte & 0x3FU);
    }
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[trail] || character > 0x10FFFF || surrogate) return replacement;
    text.remove_prefix(trail);
    return character;
}

/// A fast path: most text is printable ASCII, which needs no decoding.
bool is_plain_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

template <class Char>
std::basic_string_view<Char> without_outer_spaces(std::basic_string_view<Char> text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string one_trimmed_line(std::u32string characters) {
    std::ranges::replace_if(characters, is_control, U' ');
    return to_utf8(without_outer_spaces<char32_t>(characters));
}

char32_t to_half_width(char32_t character) {
    if (character >= U'！' && character <= U'～') return character - U'！' + U'!';
    switch (character) {
        case U'、': return U',';
        case U'。': return U'.';
        case 0x00A0:
        case 0x3000:
        case 0xFEFF: return U' ';
        default: return character;
    }
}

}  // namespace

std::u32string from_utf8(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) characters += take_character(text);
    return characters;
}

std::string to_utf8(std::u32string_view text) {
    constexpr std::array<char32_t, 4> lead_bits{0, 0xC0, 0xE0, 0xF0};
    std::string bytes;
    for (const char32_t character : text) {
        int trail = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
        bytes += static_cast<char>(lead_bits[trail] | (character >> (6 * trail)));
        while (trail-- > 0) bytes += static_cast<char>(0x80 | ((character >> (6 * trail)) & 0x3F));
    }
    return bytes;
}

std::size_t count_characters(std::string_view text) {
    return from_utf8(text).size();
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character <= 0x9F) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

std::size_t columns_of(std::string_view text) {
    std::size_t columns = 0;
    for (const char32_t character : from_utf8(text)) {
        const bool combines = (character >= 0x300 && character <= 0x36F) ||
                              (character >= 0x200B && character <= 0x200D) ||
                              (character >= 0xFE00 && character <= 0xFE0F);
        const bool half_width = character >= 0xFF61 && character <= 0xFFDC;
        if (!combines) columns += is_ideographic(character) && !half_width ? 2 : 1;
    }
    return columns;
}

std::string printable(std::string_view text) {
    if (is_plain_ascii(text)) return std::string(without_outer_spaces(text));
    return one_trimmed_line(from_utf8(text));
}

std::string as_typed(std::string_view text) {
    if (is_plain_ascii(text)) return std::string(without_outer_spaces(text));
    std::u32string characters = from_utf8(text);
    std::ranges::transform(characters, characters.begin(), to_half_width);
    return one_trimmed_line(std::move(characters));
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool escaped = text[i] == '%' && i + 2 < text.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += escaped ? static_cast<char>(byte) : text[i];
        if (escaped) i += 2;
    }
    return decoded;
}

std::string lower_case(std::string text) {
    for (char& c : text) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return text;
}

std::string upper_case(std::string text) {
    for (char& c : text) {
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    }
    return text;
}

}  // namespace gomoku
