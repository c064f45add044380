#pragma once

#include <cstdint>

namespace gomoku::engine {

/// The SplitMix64 finaliser: nearby numbers give unrelated ones.
constexpr std::uint64_t mix64(std::uint64_t number) {
    number = (number + 1) * 0x9E3779B97F4A7C15;
    number = (number ^ (number >> 30)) * 0xBF58476D1CE4E5B9;
    number = (number ^ (number >> 27)) * 0x94D049BB133111EB;
    return number ^ (number >> 31);
}

/// Gives the same numbers with every standard library, unlike the distributions of <random>.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(mix64(seed)) {}

    std::uint64_t next() { return mix64(state_++); }
    int below(int limit) { return static_cast<int>(next() % static_cast<std::uint64_t>(limit)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool percent(int chance) { return below(100) < chance; }
    /// Strictly between 0 and 1.
    double fraction() { return (static_cast<double>(next() >> 12) + 0.5) * 0x1p-52; }

private:
    std::uint64_t state_;
};

}  // namespace gomoku::engine
