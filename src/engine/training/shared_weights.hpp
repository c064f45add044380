#pragma once

#include <vector>

namespace gomoku::engine::training {

/// In training a row of the network is a sum: a part of its own, and parts that it shares with its
/// kin. So a rare line or pattern inherits from the common ones that it resembles.
struct SharedWeights {
    struct Link {
        int row = 0;
        int shared = 0;
    };

    std::vector<Link> links;
    int shared_count = 0;
};

const SharedWeights& shared_weights();

}  // namespace gomoku::engine::training
