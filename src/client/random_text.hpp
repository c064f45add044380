#pragma once

#include <random>
#include <string>

namespace gomoku::client {

/// Hexadecimal digits from the system's source of randomness.
inline std::string random_text(std::size_t length) {
    std::random_device source("/dev/urandom");
    std::string text(length, '0');
    for (char& digit : text) digit = "0123456789abcdef"[source() % 16];
    return text;
}

}  // namespace gomoku::client
