#pragma once

// One program serves every processor: hot code is compiled twice, and chosen as it runs.

#include <cstdint>
#include <type_traits>

namespace gomoku::engine {

enum class Instructions : std::uint8_t { portable, avx2 };

/// Tells a job which of its two compilations it is in.
template <Instructions Set>
using Using = std::integral_constant<Instructions, Set>;

#ifdef __x86_64__

#define GOMOKU_AVX2 [[gnu::target("avx2,bmi,bmi2")]]

inline Instructions best_instructions() {
    const bool able = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2");
    return able ? Instructions::avx2 : Instructions::portable;
}

template <class Job>
GOMOKU_AVX2 [[gnu::flatten]] void run_with_avx2(const Job& job) {
    job(Using<Instructions::avx2>());
}

#else

inline Instructions best_instructions() {
    return Instructions::portable;
}

template <class Job>
void run_with_avx2(const Job& job) {
    job(Using<Instructions::portable>());
}

#endif

/// Calls `job(Using<set>())`. The processor must have the set.
template <class Job>
void run_with(Instructions set, const Job& job) {
    set == Instructions::avx2 ? run_with_avx2(job) : job(Using<Instructions::portable>());
}

}  // namespace gomoku::engine
