#pragma once

#include <cstdint>
#include <filesystem>

namespace gomoku::generator {

/// Each throws `std::runtime_error` if it cannot write.
void make_pictures(const std::filesystem::path& folder);
void make_sounds(const std::filesystem::path& folder);

/// From -1 to 1, and the same on every machine.
inline double white_noise(int x, int y = 0) {
    auto bits =
        static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U;
    for (int round = 0; round < 3; ++round) bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    return bits / 2147483648.0 - 1;
}

}  // namespace gomoku::generator
