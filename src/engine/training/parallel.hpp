#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace gomoku::engine::training {

inline int core_count() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

/// Calls `job(index)` for each index below `count`, in no order. Once a job has thrown, no more
/// begin, and the exception reaches the caller.
template <class Job>
void in_parallel(int count, int threads, Job job) {
    std::atomic<int> next = 0;
    const auto work = [&] {
        try {
            for (int index = next++; index < count; index = next++) job(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (int i = 1; i < threads && i < count; ++i)
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (auto& helper : helpers) helper.get();
}

}  // namespace gomoku::engine::training
