#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gomoku::records::sgf {

struct Token {
    enum class Kind : std::uint8_t { open, close, node, property, junk, end };

    Kind kind = Kind::end;
    /// The whole token, as written.
    std::string_view text;
    /// A property's name in capitals, and its values with their brackets.
    std::string name;
    std::string_view values;
};

/// Takes the next token. A value that never closes gives `end`.
Token take_token(std::string_view& text);

/// Takes the next value from a property's `values`, which must not be empty. Escapes stay.
std::string_view take_value(std::string_view& values);

/// Drops whatever comes before the next game. Returns false if there is none.
bool find_game(std::string_view& text);

}  // namespace gomoku::records::sgf
