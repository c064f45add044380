#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "gomoku/relay/event_loop.hpp"
#include "gomoku/relay/journal.hpp"

namespace gomoku {

/// A thread for work that the relay's own must not wait for. Jobs run in order, each once all that
/// was recorded before it is durable.
class WorkerThread {
public:
    WorkerThread(Journal& journal, const EventLoop& loop) : journal_(journal), loop_(loop) {}

    std::size_t unfinished() const { return callbacks_.size(); }

    /// Calls `done` on the relay's thread with the result of `job`, or with nothing if that threw.
    template <class Job, class Done>
    void run(Job job, Done done) {
        auto result = std::make_shared<std::optional<decltype(job())>>();
        submit([result, job = std::move(job)] { *result = job(); },
               [result, done = std::move(done)] { done(std::move(*result)); });
    }

private:
    void submit(std::function<void()> job, std::function<void()> done);
    void run_jobs(const std::stop_token& stop);

    Journal& journal_;
    const EventLoop& loop_;
    /// In the order of their jobs. They stay on the relay's thread, since they hold connections.
    std::deque<std::function<void()>> callbacks_;

    std::mutex mutex_;
    std::condition_variable_any wanted_;
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_{[this](const std::stop_token& stop) { run_jobs(stop); }};
};

}  // namespace gomoku
