#pragma once

#include <vector>

namespace gomoku::engine::training {

/// In training a row of the network is a sum: a part of its own, and parts that it shares with its
/// kin. So a rare line or pattern inherits from the common ones that it resembles.
struct Ties {
    struct Tie {
        int row = 0;
        int shared = 0;
    };

    std::vector<Tie> all;
    int shared_count = 0;
};

const Ties& ties();

}  // namespace gomoku::engine::training
