#pragma once

#include <vector>

namespace gomoku::engine::training {

/// Feature factorisation: in training an embedding is the sum of its own row and of rows shared
/// with similar features, so that a rare line or pattern generalises from common ones.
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
