#pragma once

// The network's inner loops. They use only integers, so the AVX2 and portable versions agree
// exactly.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "engine/board/cpu_dispatch.hpp"
#include "features.hpp"

namespace gomoku::engine {

using Portable = InstructionSetTag<InstructionSet::portable>;

/// The sum of one side's features over the board, and over a tile.
using Accumulator = std::array<std::int16_t, channels>;
using TileAccumulator = std::array<std::int16_t, region_channels>;

/// A layer's outputs are computed this many at a time.
inline constexpr std::size_t dot_batch = 8;

/// What the policy needs of one point.
struct PolicyInput {
    const Weights::PointFeatures& features;
    /// In a `PaddedGrid`.
    const Weights::LineFeatures* line_features;
    std::array<const Weights::LineKernel*, 4> kernels;
};

/// Each partial sum saturates. Training ignores that, since trained sums seldom reach the limit.
inline void embed(Portable, const Weights& weights, const FeatureIndices& indices,
                  std::int8_t* features) {
    std::array<std::int16_t, channels> sum{};
    for (const int row : indices) {
        for (std::size_t i = 0; i < channels; ++i) {
            sum[i] = std::clamp<std::int16_t>(
                static_cast<std::int16_t>(sum[i] + weights.embeddings[row][i]), INT8_MIN, INT8_MAX);
        }
    }
    for (std::size_t i = 0; i < channels; ++i)
        features[i] = static_cast<std::int8_t>(std::clamp<int>(sum[i], 0, fixed::max_feature));
}

inline void replace_features(Portable, const std::int8_t* __restrict old,
                             const std::int8_t* __restrict now, Accumulator& board,
                             TileAccumulator& tile) {
    for (std::size_t i = 0; i < channels; ++i)
        board[i] = static_cast<std::int16_t>(board[i] + now[i] - old[i]);
    for (std::size_t i = 0; i < region_channels; ++i)
        tile[i] = static_cast<std::int16_t>(tile[i] + now[i] - old[i]);
}

template <std::size_t Size>
void dot_products(Portable, const Weights::Vector<Size>& vector, const Weights::Vector<Size>* rows,
                  int* dots) {
    for (std::size_t row = 0; row < dot_batch; ++row) {
        int dot = 0;
        for (std::size_t i = 0; i < Size; ++i) dot += vector[i] * rows[row][i];
        dots[row] = dot;
    }
}

inline int policy_sum(Portable, const Weights::PointFeatures& policy, const PolicyInput& point) {
    int sum = 0;
    for (std::size_t i = 0; i < policy.size(); ++i) sum += policy[i] * point.features[i];
    for (int direction = 0; direction < 4; ++direction) {
        int offset = 0;
        for (const Weights::LineFeatures& weights : *point.kernels[direction]) {
            offset += steps[direction];
            for (std::size_t i = 0; i < weights.size(); ++i)
                sum +=
                    weights[i] * (point.line_features[offset][i] + point.line_features[-offset][i]);
        }
    }
    return sum;
}

#ifdef __x86_64__

using Avx2 = InstructionSetTag<InstructionSet::avx2>;

inline constexpr std::size_t lanes = sizeof(__m256i) / sizeof(std::int16_t);
static_assert(channels == 2 * lanes && region_channels == lanes &&
              sizeof(Weights::LineKernel) == sizeof(__m256i));

GOMOKU_AVX2 inline __m256i load_lanes(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

GOMOKU_AVX2 inline void store_lanes(void* to, __m256i value) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), value);
}

GOMOKU_AVX2 inline void add_lanes(std::int16_t* to, __m256i more) {
    store_lanes(to, _mm256_add_epi16(load_lanes(to), more));
}

GOMOKU_AVX2 inline void embed(Avx2, const Weights& weights, const FeatureIndices& indices,
                              std::int8_t* features) {
    __m256i sum = load_lanes(&weights.embeddings[indices[0]]);
#pragma GCC unroll 8
    for (std::size_t i = 1; i < indices.size(); ++i)
        sum = _mm256_adds_epi8(sum, load_lanes(&weights.embeddings[indices[i]]));
    sum = _mm256_max_epi8(sum, _mm256_setzero_si256());
    store_lanes(features, _mm256_min_epi8(sum, _mm256_set1_epi8(fixed::max_feature)));
}

GOMOKU_AVX2 inline void replace_features(Avx2, const std::int8_t* old, const std::int8_t* now,
                                         Accumulator& board, TileAccumulator& tile) {
    const __m256i change = _mm256_sub_epi8(load_lanes(now), load_lanes(old));
    const __m256i first = _mm256_cvtepi8_epi16(_mm256_castsi256_si128(change));
    add_lanes(board.data(), first);
    add_lanes(&board[lanes], _mm256_cvtepi8_epi16(_mm256_extracti128_si256(change, 1)));
    add_lanes(tile.data(), first);
}

/// Eight partial sums of a dot product.
template <std::size_t Size>
GOMOKU_AVX2 __m256i partial_dot(const Weights::Vector<Size>& vector,
                                const Weights::Vector<Size>& row) {
    __m256i sum = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < Size; i += lanes)
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load_lanes(&vector[i]), load_lanes(&row[i])));
    return sum;
}

/// Each half of the result holds half of four dot products.
template <std::size_t Size>
GOMOKU_AVX2 __m256i four_dots(const Weights::Vector<Size>& vector,
                              const Weights::Vector<Size>* rows) {
    return _mm256_hadd_epi32(
        _mm256_hadd_epi32(partial_dot(vector, rows[0]), partial_dot(vector, rows[1])),
        _mm256_hadd_epi32(partial_dot(vector, rows[2]), partial_dot(vector, rows[3])));
}

template <std::size_t Size>
GOMOKU_AVX2 void dot_products(Avx2, const Weights::Vector<Size>& vector,
                              const Weights::Vector<Size>* rows, int* dots) {
    const __m256i early = four_dots(vector, rows);
    const __m256i late = four_dots(vector, rows + 4);
    store_lanes(dots, _mm256_add_epi32(_mm256_permute2x128_si256(early, late, 0x20),
                                       _mm256_permute2x128_si256(early, late, 0x31)));
}

/// The features at one to four steps from a point.
GOMOKU_AVX2 inline __m256i gather_line(const Weights::LineFeatures* point, std::ptrdiff_t step) {
    if (step == 1) return load_lanes(point + 1);
    if (step == -1) return _mm256_permute4x64_epi64(load_lanes(point - line_reach), 0x1B);
    const __m256i first = _mm256_set1_epi64x(std::bit_cast<std::int64_t>(point[step]));
    const __m256i second = _mm256_set1_epi64x(std::bit_cast<std::int64_t>(point[2 * step]));
    const __m256i third = _mm256_set1_epi64x(std::bit_cast<std::int64_t>(point[3 * step]));
    const __m256i fourth = _mm256_set1_epi64x(std::bit_cast<std::int64_t>(point[4 * step]));
    return _mm256_blend_epi32(_mm256_blend_epi32(first, second, 0x0C),
                              _mm256_blend_epi32(third, fourth, 0xC0), 0xF0);
}

GOMOKU_AVX2 inline __m256i line_products(const PolicyInput& point, int direction) {
    const __m256i features = _mm256_add_epi8(gather_line(point.line_features, steps[direction]),
                                             gather_line(point.line_features, -steps[direction]));
    return _mm256_maddubs_epi16(features, load_lanes(point.kernels[direction]));
}

GOMOKU_AVX2 inline __m256i widened_sum(__m256i some, __m256i more) {
    return _mm256_madd_epi16(_mm256_add_epi16(some, more), _mm256_set1_epi16(1));
}

GOMOKU_AVX2 inline int policy_sum(Avx2, const Weights::PointFeatures& policy,
                                  const PolicyInput& point) {
    __m256i sums = widened_sum(
        _mm256_maddubs_epi16(load_lanes(point.features.data()), load_lanes(policy.data())),
        _mm256_maddubs_epi16(load_lanes(&point.features[channels]), load_lanes(&policy[channels])));
    sums = _mm256_add_epi32(sums, widened_sum(line_products(point, 0), line_products(point, 1)));
    sums = _mm256_add_epi32(sums, widened_sum(line_products(point, 2), line_products(point, 3)));
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, 0xB1)));
}

#endif

}  // namespace gomoku::engine
