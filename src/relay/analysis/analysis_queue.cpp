#include "analysis_queue.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

#include <semaphore.h>
#include <spdlog/spdlog.h>

#include "gomoku/engine/yielding.hpp"

#include "relay/thread_priority.hpp"

namespace gomoku {
namespace {

constexpr std::size_t shares_of_a_lane = 4;
constexpr std::size_t most_jobs_of_a_connection = 16;
/// How many positions may begin while the background lane is held back.
constexpr int most_passes = 64;

/// Posts for the threads that run only when idle. One of those could be put off for long while it
/// held the event loop's lock, and would stop every game.
class PostingThread {
public:
    explicit PostingThread(const EventLoop& loop) : post_(loop.post) {}

    void post(std::function<void()> step) {
        const std::scoped_lock lock(mutex_);
        steps_.push_back(std::move(step));
        wanted_.notify_one();
    }

private:
    void run(const std::stop_token& closing) {
        for (;;) {
            std::unique_lock lock(mutex_);
            if (!wanted_.wait(lock, closing, [&] { return !steps_.empty(); })) return;
            auto steps = std::exchange(steps_, {});
            lock.unlock();
            for (auto& step : steps) post_(std::move(step));
        }
    }

    std::function<void(std::function<void()>)> post_;
    std::mutex mutex_;
    std::condition_variable_any wanted_;
    std::vector<std::function<void()>> steps_;
    std::jthread thread_{[this](const std::stop_token& closing) { run(closing); }};
};

struct QueuedJob {
    std::weak_ptr<AnalysisQueue::Job> job;
    std::stop_token stop;
    std::function<void(JobContext&)> work;
    /// These two are only compared.
    const Origin* address = nullptr;
    const Participant* connection = nullptr;
};

/// Runs one job at a time. It is handed each by a semaphore, since that takes no lock.
class AnalysisThread final : public JobContext {
public:
    AnalysisThread(PostingThread& poster, bool when_idle) : poster_(poster) {
        sem_init(&wanted_, 0, 0);
        thread_ = std::jthread([this, when_idle](const std::stop_token& closing) {
            if (when_idle) run_only_when_idle();
            engine::yields_while_searching = when_idle;
            run(closing);
        });
    }

    ~AnalysisThread() {
        if (const auto job = current_.job.lock()) job->stop.request_stop();
        thread_.request_stop();
        sem_post(&wanted_);
        thread_.join();
        sem_destroy(&wanted_);
    }

    /// `finish` is posted with what the job threw, if anything. Until then it takes no other.
    void start(QueuedJob job, std::function<void(const std::string&)> finish) {
        current_ = std::move(job);
        finish_ = std::move(finish);
        sem_post(&wanted_);
    }

    puzzles::Checker& checker() override { return checker_ ? *checker_ : checker_.emplace(); }
    std::stop_token stop() const override { return current_.stop; }

    void report(std::function<void()> step) override {
        poster_.post([job = current_.job, step = std::move(step)] {
            if (!job.expired()) step();
        });
    }

    /// For the relay's thread.
    bool is_free = true;

private:
    void run(const std::stop_token& closing) {
        while (!closing.stop_requested()) {
            if (sem_wait(&wanted_) != 0 || closing.stop_requested()) continue;
            std::string failure;
            try {
                std::exchange(current_.work, {})(*this);
            } catch (const std::exception& error) {
                failure = error.what();
            }
            poster_.post([finish = std::exchange(finish_, {}), failure] { finish(failure); });
        }
    }

    PostingThread& poster_;
    sem_t wanted_{};
    QueuedJob current_;
    std::function<void(const std::string&)> finish_;
    std::optional<puzzles::Checker> checker_;
    std::jthread thread_;
};

struct LaneState {
    /// The next to run is first.
    std::list<QueuedJob> waiting;
    std::list<AnalysisThread> threads;

    /// Its connection goes behind the others of its address, and its address behind all.
    QueuedJob take_next() {
        QueuedJob next = std::move(waiting.front());
        waiting.pop_front();
        put_last([&](const QueuedJob& job) { return job.connection == next.connection; });
        put_last([&](const QueuedJob& job) { return job.address == next.address; });
        return next;
    }

    void put_last(const std::function<bool(const QueuedJob&)>& is_served) {
        std::list<QueuedJob> served;
        for (auto job = waiting.begin(); job != waiting.end();) {
            const auto current = job++;
            if (is_served(*current)) served.splice(served.end(), waiting, current);
        }
        waiting.splice(waiting.end(), served);
    }

    void forget_dropped() {
        waiting.remove_if([](const QueuedJob& each) { return each.job.expired(); });
    }
};

}  // namespace

struct AnalysisQueue::Parts {
    const LobbyOptions& options;
    const EventLoop& loop;
    Metrics& metrics;
    std::optional<PostingThread> poster;
    std::array<LaneState, 3> lanes;
    int passes = 0;

    bool has_space(const LaneState& lane, const Participant& asker) const {
        const auto count = [&](const auto* owner, auto member) -> std::size_t {
            return std::ranges::count(lane.waiting, owner, member);
        };
        const std::size_t most = options.max_analyses;
        return count(&asker, &QueuedJob::connection) < most_jobs_of_a_connection &&
               (most == 0 ||
                (lane.waiting.size() < most &&
                 count(asker.origin().get(), &QueuedJob::address) * shares_of_a_lane < most));
    }

    AnalysisThread* free_thread(LaneState& lane) {
        const auto found = std::ranges::find(lane.threads, true, &AnalysisThread::is_free);
        if (found != lane.threads.end()) return &*found;
        if (lane.threads.size() >= options.search_threads) return nullptr;
        return &lane.threads.emplace_back(poster ? *poster : poster.emplace(loop),
                                          options.analysis_when_idle);
    }

    void dispatch() {
        auto& [moves, positions, background] = lanes;
        start_waiting(moves);
        const int begun = start_waiting(positions);
        passes = background.waiting.empty() ? 0 : passes + begun;
        // Refining beside a backlog would keep every core busy, which delays live games.
        if ((positions.waiting.empty() || passes >= most_passes) && start_waiting(background) > 0)
            passes = 0;
        metrics.analyses_waiting = 0;
        for (const LaneState& each : lanes) metrics.analyses_waiting += each.waiting.size();
    }

    /// Returns how many jobs began.
    int start_waiting(LaneState& lane) {
        lane.forget_dropped();
        int begun = 0;
        for (; AnalysisThread* thread = lane.waiting.empty() ? nullptr : free_thread(lane); ++begun)
            start(lane, *thread);
        return begun;
    }

    void start(LaneState& lane, AnalysisThread& thread) {
        QueuedJob next = lane.take_next();
        const std::weak_ptr<Job> job = next.job;
        job.lock()->started = true;
        thread.is_free = false;
        ++metrics.analyses_running;
        const Instant began = std::chrono::steady_clock::now();
        thread.start(std::move(next), [=, this, &thread](const std::string& failure) {
            if (!failure.empty()) spdlog::error("an analysis failed: {}", failure);
            thread.is_free = true;
            --metrics.analyses_running;
            ++metrics.analyses;
            metrics.analysis_seconds +=
                std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
            if (const Ticket wanted = job.lock()) std::exchange(wanted->done, {})();
            dispatch();
        });
    }
};

AnalysisQueue::AnalysisQueue(const LobbyOptions& options, const EventLoop& loop, Metrics& metrics)
    : parts_(new Parts{options, loop, metrics}) {}

AnalysisQueue::~AnalysisQueue() = default;

bool AnalysisQueue::is_busy() const {
    return parts_->metrics.analyses_running > 0;
}

std::uint64_t AnalysisQueue::nodes() const {
    return parts_->options.analysis_nodes.value_or(review::default_nodes);
}

AnalysisQueue::Ticket AnalysisQueue::enqueue(Lane lane, const Participant& asker,
                                             std::function<void(JobContext&)> work,
                                             std::function<void()> done) {
    LaneState& state = parts_->lanes[static_cast<std::size_t>(lane)];
    state.forget_dropped();
    if (!parts_->has_space(state, asker)) return nullptr;
    auto job = std::make_shared<Job>();
    job->done = std::move(done);
    state.waiting.push_back(
        {job, job->stop.get_token(), std::move(work), asker.origin().get(), &asker});
    parts_->dispatch();
    return job;
}

}  // namespace gomoku
