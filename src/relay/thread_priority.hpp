#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace gomoku {

/// For the calling thread: low, so that moves are served first, but not so low that a busy machine
/// starves it.
inline void lower_thread_priority() {
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, getpid()) + 10);
}

}  // namespace gomoku
