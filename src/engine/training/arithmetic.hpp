#pragma once

// Arithmetic that gives the same bits on every processor and with every maths library.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "engine/eval/weights.hpp"

namespace gomoku::engine::training {

using RealNetwork = Network<float>;

/// Within one part in ten thousand.
inline float exponential(float power) {
    const float doublings = std::clamp(power, -40.0F, 40.0F) * 1.442695F + 127;
    const auto whole = static_cast<std::uint32_t>(doublings);
    const float x = (doublings - static_cast<float>(whole)) * 0.6931472F;
    float series = 1;
    for (const float order : {6.0F, 5.0F, 4.0F, 3.0F, 2.0F, 1.0F})
        series = 1 + series * x * (1 / order);
    return series * std::bit_cast<float>(whole << 23);
}

inline float sigmoid(float logit) {
    return 1 / (1 + exponential(-logit));
}

/// Eight numbers, in one register or in several. Left to itself, g++ vectorises too little.
struct [[gnu::may_alias, gnu::packed]] Octet {
    using Lanes = float __attribute__((vector_size(8 * sizeof(float))));
    Lanes lanes;
};

/// Calls `job` with the first eight numbers of each vector, then with the next eight, and so on.
template <std::size_t Size, class Job, class... Number>
void by_octets(Job job, Number*... vectors) {
    static_assert(Size % 8 == 0);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < Size; i += 8) {
        job(*reinterpret_cast<std::conditional_t<std::is_const_v<Number>, const Octet, Octet>*>(
            vectors + i)...);
    }
}

template <std::size_t Size>
void add_to(std::array<float, Size>& sum, const std::array<float, Size>& more, float factor = 1) {
    by_octets<Size>([&](Octet& to, const Octet& from) { to.lanes += factor * from.lanes; },
                    sum.data(), more.data());
}

template <std::size_t Size>
float dot(const std::array<float, Size>& left, const std::array<float, Size>& right) {
    Octet::Lanes sums{};
    by_octets<Size>([&](const Octet& one, const Octet& two) { sums += one.lanes * two.lanes; },
                    left.data(), right.data());
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) +
           ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

/// A network, or a part of one, as a plain run of its numbers.
template <class Number, class Part>
std::span<Number> numbers_of(Part& part) {
    return {reinterpret_cast<Number*>(&part), sizeof(Part) / sizeof(Number)};
}

}  // namespace gomoku::engine::training
