#pragma once

// The network's inner loops. They use only integers, so the AVX2 and portable versions agree
// exactly.

#include <algorithm>
#include <array>
#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "engine/board/cpu_dispatch.hpp"
#include "features.hpp"

namespace gomoku::engine {

/// The sum of one side's features over all candidate points.
using Accumulator = std::array<std::uint16_t, channels>;

/// Dot products are taken this many at a time.
inline constexpr std::size_t dot_batch = 8;
using DotRows = std::array<const std::int16_t*, dot_batch>;

/// Computes a point's `features` from its embeddings, and replaces `old` with them in the
/// accumulator.
inline void update_features(InstructionSetTag<InstructionSet::portable>, const Weights& weights,
                            const FeatureIndices& indices, const std::int16_t* old,
                            std::int16_t* features, Accumulator& accumulator) {
    Weights::Embedding sum{};
    for (const int row : indices) {
        for (std::size_t i = 0; i < channels; ++i) {
            sum[i] = static_cast<std::int16_t>(sum[i] + weights.embeddings[row][i]);
        }
    }
    Accumulator changed = accumulator;
    for (std::size_t i = 0; i < channels; ++i) {
        sum[i] = std::clamp<std::int16_t>(sum[i], 0, fixed::max_feature);
        changed[i] = static_cast<std::uint16_t>(changed[i] + sum[i] - old[i]);
    }
    std::ranges::copy(sum, features);
    accumulator = changed;
}

template <std::size_t Size>
void dot_products(InstructionSetTag<InstructionSet::portable>,
                  const std::array<std::int16_t, Size>& vector, const DotRows& rows, int* dots) {
    for (const std::int16_t* row : rows) {
        int dot = 0;
        for (std::size_t i = 0; i < Size; ++i) dot += vector[i] * row[i];
        *dots++ = dot;
    }
}

#ifdef __x86_64__

inline constexpr std::size_t lanes = sizeof(__m256i) / sizeof(std::int16_t);

GOMOKU_AVX2 inline __m256i load_lanes(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

GOMOKU_AVX2 inline void store_lanes(void* to, __m256i value) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), value);
}

GOMOKU_AVX2 inline void update_features(InstructionSetTag<InstructionSet::avx2>,
                                        const Weights& weights, const FeatureIndices& indices,
                                        const std::int16_t* old, std::int16_t* features,
                                        Accumulator& accumulator) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < channels; i += lanes) {
        __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 6
        for (const int row : indices)
            sum = _mm256_add_epi16(sum, load_lanes(&weights.embeddings[row][i]));
        sum = _mm256_max_epi16(sum, _mm256_setzero_si256());
        sum = _mm256_min_epi16(sum, _mm256_set1_epi16(fixed::max_feature));
        const __m256i change = _mm256_sub_epi16(sum, load_lanes(old + i));
        store_lanes(features + i, sum);
        store_lanes(&accumulator[i], _mm256_add_epi16(load_lanes(&accumulator[i]), change));
    }
}

/// Eight partial sums of a dot product.
template <std::size_t Size>
GOMOKU_AVX2 __m256i partial_dot(const std::array<std::int16_t, Size>& vector,
                                const std::int16_t* row) {
    __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Size; i += lanes) {
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load_lanes(&vector[i]), load_lanes(row + i)));
    }
    return sum;
}

/// Each half of the result holds half of four dot products.
template <std::size_t Size>
GOMOKU_AVX2 __m256i four_dots(const std::array<std::int16_t, Size>& vector,
                              const std::int16_t* const* rows) {
    return _mm256_hadd_epi32(
        _mm256_hadd_epi32(partial_dot(vector, rows[0]), partial_dot(vector, rows[1])),
        _mm256_hadd_epi32(partial_dot(vector, rows[2]), partial_dot(vector, rows[3])));
}

template <std::size_t Size>
GOMOKU_AVX2 void dot_products(InstructionSetTag<InstructionSet::avx2>,
                              const std::array<std::int16_t, Size>& vector, const DotRows& rows,
                              int* dots) {
    const __m256i early = four_dots(vector, rows.data());
    const __m256i late = four_dots(vector, rows.data() + 4);
    store_lanes(dots, _mm256_add_epi32(_mm256_permute2x128_si256(early, late, 0x20),
                                       _mm256_permute2x128_si256(early, late, 0x31)));
}

#endif

}  // namespace gomoku::engine
