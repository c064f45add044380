#pragma once

#include <deque>
#include <mutex>
#include <ranges>
#include <utility>

#include "gomoku/relay/lobby.hpp"

#include "process.hpp"
#include "wire.hpp"

namespace gomoku::test {

using namespace std::chrono_literals;

struct Recorder final : Participant {
    using Participant::Participant;

    void deliver(const Outgoing& outgoing) override { heard.push_back(json(outgoing.line)); }
    void deliver_answer(std::string_view line) override { heard.push_back(json(line)); }
    void dismiss() override { dismissed = true; }

    /// The latest of that type.
    const Json& last(std::string_view type) const {
        for (const Json& message : std::views::reverse(heard)) {
            if (message.at("type").as_string() == type) return message;
        }
        throw std::runtime_error("no " + std::string(type) + " in: " + types());
    }

    std::string types() const {
        std::string all;
        for (const Json& message : heard) all += std::string(message.at("type").as_string()) + " ";
        return all;
    }

    /// The line that takes its seat back.
    std::string resume() const {
        const Json& seated = heard.front();
        return serialize(
            Json{{"type", "resume"}, {"room", seated.at("room")}, {"token", seated.at("token")}});
    }

    std::vector<Json> heard;
    bool dismissed = false;
};

/// Keeps its log in memory, and can hold its commits back.
struct SlowJournal final : Journal {
    struct Kept {
        std::int64_t position;
        EntryKind kind;
        std::string room;
        std::string json;
    };

    void record(EntryKind kind, std::string_view room, std::string_view json) override {
        if (kind != EntryKind::finished_game)
            log.push_back({next++, kind, std::string(room), std::string(json)});
    }

    void after_commit(std::function<void()> step) override {
        pending.push_back(std::move(step));
        if (!holding) complete();
    }

    std::int64_t position() const override { return next; }

    void keep_from(std::int64_t position) override {
        while (!log.empty() && log.front().position < position) log.pop_front();
    }

    void complete() {
        for (const auto& step : std::exchange(pending, {})) step();
    }

    std::vector<SavedRoom> recover() const {
        Recovery recovery;
        for (const Kept& kept : log)
            recovery.replay({kept.position, kept.kind, kept.room, kept.json});
        return std::move(recovery).rooms();
    }

    std::deque<Kept> log;
    std::int64_t next = 1;
    std::vector<std::function<void()>> pending;
    bool holding = false;
};

/// A lobby with a fake clock and no network.
struct LobbyFixture {
    explicit LobbyFixture(const LobbyOptions& options = {.grace = 60s})
        : lobby(options, journal, metrics,
                {[this] { return now; }, [this](Instant when) { alarm = when; },
                 [this](std::function<void()> step) {
                     const std::scoped_lock lock(mutex);
                     posted.push_back(std::move(step));
                 }}) {}

    std::shared_ptr<Recorder> arrive(const std::string& line, std::shared_ptr<Origin> origin = {}) {
        auto who = std::make_shared<Recorder>(std::move(origin));
        say(who, line);
        return who;
    }

    void say(const ParticipantPtr& who, const std::string& line) {
        const ParsedRequest parsed = parse_request(line);
        if (parsed.version) who->set_version(*parsed.version);
        lobby.handle_request(who, std::get<Request>(parsed.request));
    }

    void pass_time(Millis time) {
        now += time;
        if (alarm && *alarm <= now) {
            alarm.reset();
            lobby.wake();
        }
    }

    /// Returns whether there was anything to run.
    bool run_posted() {
        std::unique_lock lock(mutex);
        const auto steps = std::exchange(posted, {});
        lock.unlock();
        for (const auto& step : steps) step();
        return !steps.empty();
    }

    /// Lets the computers act until these types are the last that `who` has heard.
    bool await(Recorder& who, const std::string& types) {
        return eventually([&] {
            run_posted();
            return who.types().ends_with(types);
        });
    }

    Instant now;
    std::optional<Instant> alarm;
    std::mutex mutex;
    std::vector<std::function<void()>> posted;
    SlowJournal journal;
    Metrics metrics;
    Lobby lobby;
};

inline const std::string create = R"({"type":"create","room":"R"})";
inline const std::string join = R"({"type":"join","room":"R"})";
inline const std::string watch = R"({"type":"watch","room":"R"})";
inline const std::string centre = R"({"type":"move","x":7,"y":7})";

inline std::string in_version_2(const std::string& line) {
    return R"({"version":2,)" + line.substr(1);
}

inline std::string create_with(const std::string& settings) {
    return R"({"type":"create","room":"R","settings":{)" + settings + "}}";
}

}  // namespace gomoku::test
