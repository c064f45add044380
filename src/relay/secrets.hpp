#pragma once

#include <string>
#include <string_view>

namespace gomoku {

/// 128 bits from the kernel, in hexadecimal.
std::string new_token();

/// Six characters, none of which can be taken for another.
std::string new_room_code();

/// Takes the same time wherever the two differ.
bool same_token(std::string_view a, std::string_view b);

}  // namespace gomoku
