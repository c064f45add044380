#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "shared_words.hpp"

namespace gomoku::engine {

/// A position's static evaluation.
struct CachedEval {
    int score = 0;
    bool threatened = false;
    /// The VCF solver has run, and found no win.
    bool vcf_failed = false;
};

/// A direct-mapped cache of evaluations. An entry is one word: the hash's high bits, two flags and
/// the score.
class EvalCache {
public:
    explicit EvalCache(std::size_t max_bytes)
        : slots_(std::bit_floor(std::max(max_bytes / sizeof(std::uint64_t), std::size_t{1}))) {}

    std::size_t bytes() const { return slots_.size() * sizeof(std::uint64_t); }
    void clear() { slots_.clear(); }
    void prefetch(std::uint64_t hash) const { slots_.prefetch(index(hash)); }

    std::optional<CachedEval> probe(std::uint64_t hash) const {
        const std::uint64_t slot = slots_.load(index(hash));
        if (((slot ^ hash) & hash_bits) != 0) return std::nullopt;
        return CachedEval{static_cast<std::int16_t>(slot), (slot & threatened_bit) != 0,
                          (slot & vcf_failed_bit) != 0};
    }

    void store(std::uint64_t hash, const CachedEval& eval) {
        slots_.store(index(hash), (hash & hash_bits) | (eval.vcf_failed ? vcf_failed_bit : 0) |
                                      (eval.threatened ? threatened_bit : 0) |
                                      static_cast<std::uint16_t>(eval.score));
    }

private:
    static constexpr std::uint64_t threatened_bit = 1 << 16;
    static constexpr std::uint64_t vcf_failed_bit = 1 << 17;
    static constexpr std::uint64_t hash_bits = ~std::uint64_t{0} << 18;

    std::size_t index(std::uint64_t hash) const { return hash & (slots_.size() - 1); }

    SharedWords slots_;
};

}  // namespace gomoku::engine
