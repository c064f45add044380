#include "running_clock.hpp"

#include <mutex>

namespace gomoku {
namespace {

/// Asio's timers take their clock as a type, and a freeze stops every thread, so there is one.
struct ProcessTime {
    std::mutex mutex;
    FreezeFilter freezes;
};

ProcessTime& process_time() {
    static ProcessTime time;
    return time;
}

}  // namespace

Instant RunningClock::now() {
    ProcessTime& time = process_time();
    const std::scoped_lock lock(time.mutex);
    return time.freezes.filter(std::chrono::steady_clock::now());
}

RunningClock::duration RunningClock::frozen() {
    ProcessTime& time = process_time();
    const std::scoped_lock lock(time.mutex);
    time.freezes.filter(std::chrono::steady_clock::now());
    return time.freezes.frozen();
}

}  // namespace gomoku
