#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gomoku {

/// Either alphabet. Padding and anything else is passed over.
inline std::string base64_decoded(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t bits = 0;
    int count = 0;
    for (const char c : text) {
        const std::size_t digit = digits.find(c == '-' ? '+' : c == '_' ? '/' : c);
        if (digit == digits.npos) continue;
        bits = bits << 6 | digit;
        if ((count += 6) >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

}  // namespace gomoku
