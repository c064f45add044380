#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gomoku {

/// 128 bits from the kernel, in hexadecimal.
std::string new_token();

/// SHA-256, in hexadecimal. A token is too random to need a salt, and comparing hashes leaks
/// nothing about it through timing.
std::string hash_of_token(std::string_view token);

/// Six characters, none of which can be taken for another. The first is one of `initials`, if any.
std::string new_room_code(std::string_view initials);

std::uint64_t new_seed();

}  // namespace gomoku
