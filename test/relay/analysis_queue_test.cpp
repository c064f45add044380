#include "relay/analysis/analysis_queue.hpp"

#include <future>

#include <sched.h>

#include "relay/journal/worker_thread.hpp"
#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"

namespace gomoku::test {
namespace {

struct QueueFixture : LobbyFixture {
    /// Its name is added to `finished`.
    AnalysisQueue::Ticket submit(const Recorder& who, char name, Lane lane = Lane::positions) {
        return queue.submit(
            lane, who, [name](JobContext&) { return name; },
            [this](std::optional<char> result) { finished += result.value(); });
    }

    /// Runs until its ticket goes.
    AnalysisQueue::Ticket occupy(Lane lane) {
        const auto wait_for_stop = [](JobContext& job) {
            std::promise<void> stopped;
            const std::stop_callback on_stop(job.stop(), [&] { stopped.set_value(); });
            stopped.get_future().wait();
            return true;
        };
        return queue.submit(lane, bystander, wait_for_stop, [this](auto) { finished += '!'; });
    }

    bool finishes(const std::string& names) {
        return eventually([&] {
            run_posted();
            return finished == names;
        });
    }

    LobbyOptions options{.max_analyses = 16, .analysis_when_idle = false};
    EventLoop loop{.post = [this](std::function<void()> step) {
        const std::scoped_lock lock(mutex);
        posted.push_back(std::move(step));
    }};
    Recorder bystander;
    std::string finished;
    AnalysisQueue queue{options, loop, metrics};
};

std::shared_ptr<Origin> some_address() {
    return Origins(0).of({}, {});
}

TEST_CASE("addresses take turns in the analysis queue, and so do one's connections", "[relay]") {
    QueueFixture relay;
    const auto school = some_address();
    const Recorder ann(school);
    const Recorder bo(school);
    const Recorder cy(some_address());
    auto running = relay.occupy(Lane::positions);
    const std::vector tickets{relay.submit(ann, 'a'), relay.submit(ann, 'a'),
                              relay.submit(ann, 'a'), relay.submit(bo, 'b'),
                              relay.submit(cy, 'c'),  relay.submit(cy, 'c')};
    CHECK(relay.metrics.analyses_waiting == 6);
    CHECK_FALSE(relay.submit(bo, 'b'));
    running.reset();
    CHECK(relay.finishes("acbcaa"));
}

TEST_CASE("no refinement begins while first graphs wait", "[relay]") {
    QueueFixture relay;
    const Recorder ann(some_address());
    auto running = relay.occupy(Lane::positions);
    const std::vector tickets{relay.submit(ann, 'x'), relay.submit(ann, 'x', Lane::background)};
    CHECK(relay.metrics.analyses_waiting == 2);
    running.reset();
    CHECK(relay.finishes("xx"));
}

TEST_CASE("a full lane refuses, and a job that nobody waits for makes space", "[relay]") {
    QueueFixture relay;
    auto running = relay.occupy(Lane::positions);
    std::deque<Recorder> askers;
    std::vector<AnalysisQueue::Ticket> tickets;
    while (tickets.size() < relay.options.max_analyses)
        tickets.push_back(relay.submit(askers.emplace_back(some_address()), 'x'));
    CHECK(tickets.back());
    const Recorder late(some_address());
    CHECK_FALSE(relay.submit(late, 'l'));
    tickets.clear();
    const auto ticket = relay.submit(late, 'l');
    running.reset();
    CHECK(relay.finishes("l"));
    CHECK(relay.metrics.analyses == 2);
}

TEST_CASE("short jobs do not wait for a long one", "[relay]") {
    QueueFixture relay;
    const auto refining = relay.occupy(Lane::background);
    const auto graph = relay.submit(relay.bystander, 'g');
    CHECK(relay.finishes("g"));
    const auto solving = relay.occupy(Lane::positions);
    const auto move = relay.submit(relay.bystander, 'm', Lane::puzzles);
    CHECK(relay.finishes("gm"));
}

TEST_CASE("analysis runs only when the processor is idle, and survives a failure", "[relay]") {
    QueueFixture relay;
    relay.options.analysis_when_idle = true;
    const auto failing = relay.queue.submit(
        Lane::puzzles, relay.bystander,
        [](JobContext&) -> int { throw std::runtime_error("on purpose"); },
        [&](std::optional<int> result) { relay.finished += result ? '?' : 'f'; });
    const auto asking = relay.queue.submit(
        Lane::puzzles, relay.bystander, [](JobContext&) { return sched_getscheduler(0); },
        [&](std::optional<int> policy) { relay.finished += policy == SCHED_IDLE ? 'i' : '?'; });
    CHECK(relay.finishes("fi"));
}

TEST_CASE("a worker thread survives any exception of a job", "[relay]") {
    QueueFixture relay;
    WorkerThread worker(relay.journal, relay.loop);
    const auto note = [&](std::optional<char> result) { relay.finished += result.value_or('f'); };
    worker.run([]() -> char { throw std::out_of_range("on purpose"); }, note);
    worker.run([] { return 'x'; }, note);
    CHECK(relay.finishes("fx"));
}

}  // namespace
}  // namespace gomoku::test
