#include "gomoku/protocol/room_code.hpp"

#include <algorithm>

#include "gomoku/core/text.hpp"
#include "gomoku/protocol/limits.hpp"

namespace gomoku {

std::optional<std::string> canonical_room_code(std::string_view typed) {
    std::string code = upper_case(as_typed(typed));
    const std::u32string characters = from_utf8(code);
    const bool allowed = std::ranges::all_of(characters, [](char32_t c) {
        return (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '_' || c > 0x7F;
    });
    if (!allowed || characters.empty() || characters.size() > max_code_length) return std::nullopt;
    return code;
}

std::optional<std::string> canonical_club_code(std::string_view typed) {
    std::string code = as_typed(typed);
    std::erase_if(code, [](char c) { return c == ' ' || c == '-'; });
    return canonical_room_code(code);
}

}  // namespace gomoku
