#include "worker_thread.hpp"

#include <spdlog/spdlog.h>

namespace gomoku {

void WorkerThread::submit(std::function<void()> job, std::function<void()> done) {
    callbacks_.push_back(std::move(done));
    journal_.after_commit([this, job = std::move(job)]() mutable {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
        wanted_.notify_one();
    });
}

void WorkerThread::run_jobs(const std::stop_token& stop) {
    for (;;) {
        std::unique_lock lock(mutex_);
        if (!wanted_.wait(lock, stop, [&] { return !jobs_.empty(); }) || stop.stop_requested())
            return;
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        try {
            job();
        } catch (const std::exception& error) {
            spdlog::error("{}", error.what());
        }
        loop_.post([this] {
            const std::function<void()> done = std::move(callbacks_.front());
            callbacks_.pop_front();
            done();
        });
    }
}

}  // namespace gomoku
