#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gomoku {

struct WeightedEdge {
    std::size_t one = 0;
    std::size_t other = 0;
    std::int64_t weight = 0;
};

/// Each node's partner in the perfect matching of the greatest weight, if there is any.
std::optional<std::vector<std::size_t>> max_weight_perfect_matching(
    std::size_t nodes, const std::vector<WeightedEdge>& edges);

}  // namespace gomoku
