#pragma once

#include <condition_variable>

#include "lobby_fixture.hpp"
#include "relay/journal/archive.hpp"

namespace gomoku::test {

using Fields = boost::json::object;
using Client = std::shared_ptr<Recorder>;

inline std::string key_of(const std::string& name) {
    return name + std::string(min_key_length, '-');
}

/// A lobby with a real file and a fake clock. Each call returns once all that it caused is done.
class ArchiveFixture {
public:
    explicit ArchiveFixture(LobbyOptions options = {.grace = 120s}) : options_(std::move(options)) {
        start();
    }
    ArchiveFixture(const ArchiveFixture&) = delete;
    ArchiveFixture& operator=(const ArchiveFixture&) = delete;
    ~ArchiveFixture() { running_.reset(); }

    Lobby& lobby() { return running_->lobby; }
    /// For the next start.
    LobbyOptions& options() { return options_; }
    const Metrics& metrics() const { return running_->metrics; }
    const std::filesystem::path& folder() const { return folder_.path(); }

    /// A version 2 connection, once it has sent this.
    Client arrive(const Fields& first, std::shared_ptr<Origin> origin = {}) {
        auto who = std::make_shared<Recorder>(std::move(origin));
        who->set_version(2);
        who->liveness().answers_probes = first.contains("probes");
        say(who, first);
        return who;
    }

    /// The same with the name and the key of a player.
    Client as(const std::string& name, const char* type, Fields fields = {}) {
        fields.insert({{"type", type}, {"key", key_of(name)}, {"name", name}});
        return arrive(fields);
    }

    Json mine(const std::string& name, int page = 0) {
        return as(name, "mine", {{"page", page}})->last("mine");
    }

    /// Sends it without waiting for what follows.
    void say_at_once(const Client& who, const Fields& request) {
        lobby().handle_request(who, std::get<Request>(parse_request(serialize(request)).request));
    }

    void say(const Client& who, const Fields& request) {
        say_at_once(who, request);
        settle();
    }

    void send(const Client& who, const char* type) { say(who, {{"type", type}}); }
    void move(const Client& who, int x, int y) { say(who, {{"type", "move"}, {"x", x}, {"y", y}}); }
    void answer_probe(const Client& who) {
        say(who, {{"type", "probed"}, {"id", who->last("probe").at("id")}});
    }

    Json state(const Client& who) {
        send(who, "sync");
        return who->last("state");
    }

    void drop(const Client& who) {
        lobby().disconnect(who);
        settle();
    }

    /// Stops at each timer on the way.
    void pass_time(Millis time) {
        const Instant end = now_ + time;
        while (alarm_ && *alarm_ <= end) {
            now_ = *alarm_;
            settle();
        }
        now_ = end;
    }

    /// The same in one step, as when the machine was busy.
    void skip_time(Millis time) {
        now_ += time;
        settle();
    }

    /// The calendar moves, and the relay's own clock does not.
    void freeze(Millis time) { calendar_offset_ += time; }

    /// As a kill does it: nothing is saved. A new relay's own clock starts anywhere.
    void crash(Millis downtime = 0ms) {
        running_.reset();
        posted_.clear();
        alarm_.reset();
        calendar_offset_ += now_ - Instant(1h) + downtime;
        now_ = Instant(1h);
        start();
    }

    void post(std::function<void()> step) {
        const std::scoped_lock lock(mutex_);
        posted_.push_back(std::move(step));
        arrived_.notify_one();
    }

private:
    struct Running {
        Running(const std::filesystem::path& folder, const LobbyOptions& options, EventLoop events)
            : loop(std::move(events)),
              journal(std::make_unique<Database>(folder, 0s), loop, metrics,
                      [](const std::exception_ptr& failure) { std::rethrow_exception(failure); }),
              lobby(options, journal, metrics, loop, &archive) {}

        EventLoop loop;
        Metrics metrics;
        DurableJournal journal;
        Archive archive{journal, loop};
        Lobby lobby;
    };

    void start() {
        running_.emplace(folder(), options_,
                         EventLoop{[this] { return now_; },
                                   [this](Instant when) { alarm_ = when; },
                                   [this](std::function<void()> step) { post(std::move(step)); },
                                   {},
                                   [this] {
                                       return std::chrono::system_clock::time_point(
                                           now_.time_since_epoch() + calendar_offset_);
                                   }});
        lobby().reopen(running_->journal.recover());
        settle();
    }

    void settle() {
        for (;;) {
            if (alarm_ && *alarm_ <= now_) {
                alarm_.reset();
                lobby().wake();
                continue;
            }
            std::unique_lock lock(mutex_);
            if (posted_.empty() && !running_->archive.is_busy() && !lobby().is_pairing() &&
                !lobby().is_analysing())
                return;
            if (!arrived_.wait_for(lock, patience, [&] { return !posted_.empty(); })) {
                throw std::runtime_error("the archive has stalled");
            }
            const auto steps = std::exchange(posted_, {});
            lock.unlock();
            for (const auto& step : steps) step();
        }
    }

    LobbyOptions options_;
    TemporaryFolder folder_;
    Instant now_{1000h};
    std::chrono::nanoseconds calendar_offset_ = std::chrono::days(20'000);
    std::optional<Instant> alarm_;
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::vector<std::function<void()>> posted_;
    std::optional<Running> running_;
};

/// Ann and Bo, with keys, about to play in the room R.
struct TwoPlayers : ArchiveFixture {
    explicit TwoPlayers(const Json& settings = Fields{}, LobbyOptions options = {.grace = 120s})
        : ArchiveFixture(std::move(options)),
          ann(as("Ann", "create", {{"room", "R"}, {"settings", settings}})),
          bo(as("Bo", "join", {{"room", "R"}})) {}

    Client come_back(const std::string& name) { return as(name, "resume", {{"room", "R"}}); }

    /// Ann wins after one move. Returns the game's id.
    std::string finish() {
        move(ann, 7, 7);
        send(bo, "resign");
        return ann->last("over").at("game").as_string().c_str();
    }

    void drop_both() {
        drop(ann);
        drop(bo);
    }

    Client ann;
    Client bo;
};

inline std::string refusal_of(const Client& who) {
    return who->last("error").at("code").as_string().c_str();
}

}  // namespace gomoku::test
