#include "secrets.hpp"

#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>

#include <unistd.h>

namespace gomoku {
namespace {

template <std::size_t length>
std::string random_text(std::string_view alphabet) {
    std::array<std::uint16_t, length> draws{};
    if (getentropy(draws.data(), sizeof draws) != 0) {
        throw std::system_error(errno, std::generic_category(), "getentropy");
    }
    std::string text;
    for (const std::uint16_t draw : draws) text += alphabet[draw % alphabet.size()];
    return text;
}

}  // namespace

std::string new_token() {
    return random_text<32>("0123456789abcdef");
}

std::string new_room_code() {
    return random_text<6>("ACDEFHJKMNPRTWXY3479");
}

bool same_token(std::string_view a, std::string_view b) {
    if (a.size() != b.size()) return false;
    int difference = 0;
    for (std::size_t i = 0; i < a.size(); ++i) difference |= a[i] ^ b[i];
    return difference == 0;
}

}  // namespace gomoku
