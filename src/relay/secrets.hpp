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

/// As a Content-Security-Policy names a script.
std::string sha256_in_base64(std::string_view text);

/// The hash of a key, which is how the relay knows a player. Empty for no key.
std::string player_of(std::string_view key);

/// Six characters, none of which can be taken for another. The first is one of `initials`, if any.
std::string new_room_code(std::string_view initials);
/// The same with up to 32.
std::string new_code(std::string_view initials, std::size_t length);

/// The same code whenever the secret is the same. It may have up to 16 characters.
std::string derived_room_code(std::string_view initials, std::string_view secret,
                              std::size_t length = 6);

/// The token of a seat that a key has, so that each of the player's devices is given the same.
std::string derived_token(std::string_view key, std::string_view room);

/// One of `initials`, if any, and 96 random bits.
std::string new_game_id(std::string_view initials);

/// What codes and ids start with: `initials`, or if that is empty, all that a code can hold.
std::string_view initials_in_use(std::string_view initials);
/// The initials that are left for other relays. None if this one has all.
std::string other_initials(std::string_view initials);

std::uint64_t new_seed();

}  // namespace gomoku
