#include "search_pool.hpp"

#include <algorithm>
#include <utility>

#include "relay/thread_priority.hpp"

namespace gomoku {
namespace {

constexpr std::size_t table_bytes = std::size_t{16} << 20;
/// Even a job that has waited past its deadline gets this, to avoid a blunder.
constexpr Millis shortest_search{5};

}  // namespace

void SearchPool::submit(Job job) {
    const std::scoped_lock lock(mutex_);
    const Instant deadline = job.options.deadline.value();
    jobs_.emplace(deadline, std::move(job));
    if (jobs_.size() > idle_ && threads_.size() < most_threads_) {
        threads_.emplace_back([this](const std::stop_token& closing) { work(closing); });
    }
    wanted_.notify_one();
}

void SearchPool::work(const std::stop_token& closing) {
    lower_thread_priority();
    engine::Engine engine(table_bytes);
    for (;;) {
        std::unique_lock lock(mutex_);
        ++idle_;
        if (!wanted_.wait(lock, closing, [&] { return !jobs_.empty(); }) ||
            closing.stop_requested())
            return;
        --idle_;
        Job job = std::move(jobs_.extract(jobs_.begin()).mapped());
        const auto sharers = static_cast<int>(1 + jobs_.size() / threads_.size());
        lock.unlock();
        if (job.options.stop.stop_requested()) continue;

        // Under load every game gets a shorter search, rather than a longer wait.
        const Instant now = std::chrono::steady_clock::now();
        job.options.deadline =
            now + std::max(elapsed(now, *job.options.deadline) / sharers, shortest_search);
        const GameAction action = engine::choose_action(engine, job.game, job.options);
        if (!job.options.stop.stop_requested()) job.done(action);
    }
}

}  // namespace gomoku
