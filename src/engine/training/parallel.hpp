#pragma once

#include <atomic>
#include <thread>
#include <vector>

namespace gomoku::engine::training {

/// Calls `job(index)` for each index below `count`, in no order.
template <class Job>
void in_parallel(int count, int threads, Job job) {
    std::atomic<int> next = 0;
    std::vector<std::jthread> workers;
    workers.reserve(threads);
    for (int i = 0; i < threads; ++i) {
        workers.emplace_back([&] {
            for (int index = next++; index < count; index = next++) job(index);
        });
    }
}

}  // namespace gomoku::engine::training
