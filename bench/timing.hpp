#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <vector>

namespace gomoku::bench {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

inline double milliseconds_since(Clock::time_point start) {
    return 1000 * seconds_since(start);
}

/// `share` is below 1. Throws if there are no values.
template <class Number>
double quantile(std::vector<Number> values, double share) {
    std::sort(values.begin(), values.end());
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size())));
}

}  // namespace gomoku::bench
