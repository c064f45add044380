#pragma once

// Arithmetic that gives the same bits on every processor and with every maths library.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "engine/eval/weights.hpp"

namespace gomoku::engine::training {

using FloatNetwork = Network<float, float>;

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

/// A SIMD vector of eight floats. It is explicit because g++ auto-vectorises too little.
struct [[gnu::may_alias, gnu::packed]] Float8 {
    using Lanes = float __attribute__((vector_size(8 * sizeof(float))));
    Lanes lanes;
};

/// Calls `job` with the first eight numbers of each vector, then with the next eight, and so on.
template <std::size_t Size, class Job, class... Number>
void for_each_float8(Job job, Number*... vectors) {
    static_assert(Size % 8 == 0);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < Size; i += 8) {
        job(*reinterpret_cast<std::conditional_t<std::is_const_v<Number>, const Float8, Float8>*>(
            vectors + i)...);
    }
}

template <std::size_t Size>
void add_to(float* sum, const float* more, float factor = 1) {
    for_each_float8<Size>([&](Float8& to, const Float8& from) { to.lanes += factor * from.lanes; },
                          sum, more);
}

template <std::size_t Size>
void add_to(std::array<float, Size>& sum, const std::array<float, Size>& more, float factor = 1) {
    add_to<Size>(sum.data(), more.data(), factor);
}

inline float total_of(const Float8& some) {
    const auto at = [&](int lane) -> float { return some.lanes[lane]; };
    return ((at(0) + at(4)) + (at(1) + at(5))) + ((at(2) + at(6)) + (at(3) + at(7)));
}

template <std::size_t Size>
float dot(const std::array<float, Size>& left, const std::array<float, Size>& right) {
    Float8 sums{};
    for_each_float8<Size>(
        [&](const Float8& one, const Float8& two) { sums.lanes += one.lanes * two.lanes; },
        left.data(), right.data());
    return total_of(sums);
}

/// A network, or a part of one, as a flat span of its parameters.
template <class Number, class Part>
std::span<Number> flatten(Part& part) {
    return {reinterpret_cast<Number*>(&part), sizeof(Part) / sizeof(Number)};
}

}  // namespace gomoku::engine::training
