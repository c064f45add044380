#pragma once

#include <algorithm>
#include <cstddef>
#include <random>
#include <string>

namespace gomoku::bench {

/// A random tree of so many nodes, with up to three replies to a move.
inline void add_branches(std::string& bytes, std::size_t nodes, int depth, std::mt19937& random) {
    constexpr int size = 15;
    const std::size_t branches = std::min<std::size_t>(nodes, 1 + random() % 3);
    for (std::size_t branch = 0; branch < branches; ++branch) {
        const std::size_t share = (nodes + branch) / branches;
        const int point = 3 * depth + static_cast<int>(branch);
        bytes += static_cast<char>(point / size * 16 + point % size + 1);
        bytes += static_cast<char>((branch + 1 < branches ? 0x80 : 0) | (share == 1 ? 0x40 : 0));
        add_branches(bytes, share - 1, depth + 1, random);
    }
}

/// A RenLib file.
inline std::string random_library(std::size_t nodes) {
    std::mt19937 random(1);
    std::string bytes = "\xFFRenLib\xFF\x03\x04" + std::string(10, '\xFF');
    add_branches(bytes, nodes, 0, random);
    return bytes;
}

}  // namespace gomoku::bench
