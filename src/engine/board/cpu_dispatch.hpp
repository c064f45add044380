#pragma once

// Run-time CPU dispatch: hot code is compiled twice, so that one binary runs on every processor.

#include <cstdint>
#include <type_traits>

namespace gomoku::engine {

enum class InstructionSet : std::uint8_t { portable, avx2 };

/// Tells a job which instruction set it is being compiled for.
template <InstructionSet Set>
using InstructionSetTag = std::integral_constant<InstructionSet, Set>;

#ifdef __x86_64__

#define GOMOKU_AVX2 [[gnu::target("avx2,bmi,bmi2")]]

inline InstructionSet best_instruction_set() {
    const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                           __builtin_cpu_supports("bmi2");
    return supported ? InstructionSet::avx2 : InstructionSet::portable;
}

template <class Job>
GOMOKU_AVX2 [[gnu::flatten]] void run_with_avx2(const Job& job) {
    job(InstructionSetTag<InstructionSet::avx2>());
}

#else

inline InstructionSet best_instruction_set() {
    return InstructionSet::portable;
}

template <class Job>
void run_with_avx2(const Job& job) {
    job(InstructionSetTag<InstructionSet::portable>());
}

#endif

/// Calls `job(InstructionSetTag<set>())`. The processor must support the set.
template <class Job>
void cpu_dispatch(InstructionSet set, const Job& job) {
    set == InstructionSet::avx2 ? run_with_avx2(job)
                                : job(InstructionSetTag<InstructionSet::portable>());
}

}  // namespace gomoku::engine
