#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "shared_words.hpp"

namespace gomoku::engine {

/// A position's static evaluation.
struct CachedEval {
    /// The error bounds are kept in a byte each, in this unit.
    static constexpr int error_unit = 4;

    /// A bound near zero would prune on no evidence, so there is a least one.
    static std::uint8_t packed(int error_bound) {
        return static_cast<std::uint8_t>(std::clamp(error_bound / error_unit, 6, 255));
    }

    int error_below() const { return packed_below * error_unit; }
    int error_above() const { return packed_above * error_unit; }

    int score = 0;
    std::uint8_t packed_below = 0;
    std::uint8_t packed_above = 0;
    bool threatened = false;
    /// The VCF solver has run, and found no win.
    bool vcf_failed = false;
};

/// A direct-mapped cache of evaluations. An entry is one word: the hash's high bits, two flags, the
/// error bounds and the score.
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
        return CachedEval{static_cast<std::int16_t>(slot), static_cast<std::uint8_t>(slot >> 16),
                          static_cast<std::uint8_t>(slot >> 24), (slot & threatened_bit) != 0,
                          (slot & vcf_failed_bit) != 0};
    }

    void store(std::uint64_t hash, const CachedEval& eval) {
        slots_.store(index(hash), (hash & hash_bits) | (eval.vcf_failed ? vcf_failed_bit : 0) |
                                      (eval.threatened ? threatened_bit : 0) |
                                      std::uint64_t{eval.packed_above} << 24 |
                                      std::uint64_t{eval.packed_below} << 16 |
                                      static_cast<std::uint16_t>(eval.score));
    }

private:
    static constexpr std::uint64_t threatened_bit = std::uint64_t{1} << 32;
    static constexpr std::uint64_t vcf_failed_bit = std::uint64_t{1} << 33;
    static constexpr std::uint64_t hash_bits = ~std::uint64_t{0} << 34;

    std::size_t index(std::uint64_t hash) const { return hash & (slots_.size() - 1); }

    SharedWords slots_;
};

}  // namespace gomoku::engine
