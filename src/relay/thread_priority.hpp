#pragma once

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

namespace gomoku {

/// For the calling thread: low, so that moves are served first, but not so low that a busy machine
/// starves it.
inline void lower_thread_priority() {
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + 10);
}

/// For the calling thread: any other thread that wakes takes its processor at once. It may then
/// stand still for long, so it must hold no lock that the relay's thread takes.
inline void run_only_when_idle() {
    constexpr int lowest = 19;
    const sched_param none{};
    if (sched_setscheduler(0, SCHED_IDLE, &none) != 0) setpriority(PRIO_PROCESS, gettid(), lowest);
}

}  // namespace gomoku
