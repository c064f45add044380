#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

#include "gomoku/puzzles/checker.hpp"
#include "gomoku/relay/lobby.hpp"

namespace gomoku {

/// Each has threads of its own, so that no job waits behind a longer kind.
enum class Lane : std::uint8_t {
    /// A puzzle's move or hint: milliseconds as a rule.
    puzzles,
    /// A first graph, a position's analysis, the solver: about a second.
    positions,
    /// Refining a review, proving puzzles: many seconds.
    background,
};

/// What a job has on its thread.
class JobContext {
public:
    /// The thread's own.
    virtual puzzles::Checker& checker() = 0;
    virtual std::stop_token stop() const = 0;
    /// Runs `step` on the relay's thread before the job's `done`, unless the job is dropped first.
    virtual void report(std::function<void()> step) = 0;

protected:
    ~JobContext() = default;
};

/// Engine work that runs behind live games and computer players. Addresses take turns, and so do
/// the connections of one address. For the relay's thread, which shares no lock with a job.
class AnalysisQueue {
public:
    struct Job {
        ~Job() { stop.request_stop(); }

        std::function<void()> done;
        std::stop_source stop;
        bool started = false;
    };

    /// The job is dropped, or stopped, when this goes, and its `done` is then never called.
    using Ticket = std::shared_ptr<Job>;

    /// No thread starts until there is a job for it.
    AnalysisQueue(const LobbyOptions& options, const EventLoop& loop, Metrics& metrics);
    AnalysisQueue(const AnalysisQueue&) = delete;
    AnalysisQueue& operator=(const AnalysisQueue&) = delete;
    ~AnalysisQueue();

    /// Runs `work(JobContext&)` elsewhere, so that must own all it uses, and hold no participant.
    /// Later, it calls `done` here with the result, or with nothing if that threw. Returns null if
    /// the lane, or the asker's share of it, is full: refuse with `analysis_busy`.
    template <class Work, class Done>
    [[nodiscard]] Ticket submit(Lane lane, const Participant& asker, Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, JobContext&>>>();
        return enqueue(
            lane, asker,
            [result, work = std::move(work)](JobContext& context) { *result = work(context); },
            [result, done = std::move(done)] { done(std::move(*result)); });
    }

    bool is_busy() const;
    /// For each move of a review.
    std::uint64_t nodes() const;

private:
    struct Parts;

    Ticket enqueue(Lane lane, const Participant& asker, std::function<void(JobContext&)> work,
                   std::function<void()> done);

    std::unique_ptr<Parts> parts_;
};

}  // namespace gomoku
