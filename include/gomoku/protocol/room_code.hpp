#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku {

/// The one spelling of a code as someone typed it: trimmed, half-width and upper-case.
/// Nothing unless it is letters of any script, digits, `-` and `_`, within the length limit.
std::optional<std::string> canonical_room_code(std::string_view typed);

/// The same for the code of a tournament, a club or a card, which may be typed in groups: spaces
/// and dashes go.
std::optional<std::string> canonical_club_code(std::string_view typed);

}  // namespace gomoku
