#pragma once

#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "gomoku/client/connection.hpp"

namespace gomoku::client {

/// Work on a thread of its own, which reports as it goes. Ending it stops that thread.
template <class Report>
class Worker {
public:
    /// Calls `work(report, stop_token)`. Each `report` wakes whoever waits on the network.
    template <class Work>
    Worker(Network& network, Work work)
        : thread_([this, &network, work = std::move(work)](const std::stop_token& stop) {
              const auto report = [&](Report made) {
                  const std::scoped_lock lock(mutex_);
                  latest_ = std::move(made);
                  network.wake();
              };
              work(report, stop);
          }) {}

    /// The latest report, once.
    std::optional<Report> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(latest_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::optional<Report> latest_;
    std::jthread thread_;
};

}  // namespace gomoku::client
