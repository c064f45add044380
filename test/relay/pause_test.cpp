// A relay that is frozen, or locked out of its file. Real time must pass in these, but each bound
// is against the time that the test itself saw pass, so a slow machine cannot break it.

#include <thread>

#include "relay/running_clock.hpp"
#include "support/relay_data.hpp"
#include "support/web_wire.hpp"

namespace gomoku::test {
namespace {

const Fields ten_minutes{{"clock", Fields{{"initial_ms", 600'000}, {"increment_ms", 0}}}};

Millis since(Instant start) {
    return elapsed(start, std::chrono::steady_clock::now());
}

/// What Bo's clock had lost as of this message.
Millis charged_to_bo(const Json& message) {
    return 10min - Millis{message.at("clocks").at(1).as_int64()};
}

std::string get_path(std::uint16_t port, const std::string& path) {
    return fetch(port, "GET " + path + " HTTP/1.0\r\nHost: relay.test\r\n\r\n");
}

/// Another program's, for as long as this lives.
struct WriteLock {
    explicit WriteLock(const RelayData& data) : connection(data.file(), true) {}

    sqlite::Connection connection;
    sqlite::Transaction transaction{connection};
};

TEST_CASE("a long gap between readings of the clock is left out, and a short one is not",
          "[relay]") {
    FreezeFilter clock;
    const Instant start{1h};
    CHECK(clock.filter(start) == start);
    CHECK(clock.filter(start + 700ms) == start + 700ms);
    CHECK(clock.filter(start + 700ms + 1min) == start + 700ms);
    CHECK(clock.filter(start + 900ms + 1min) == start + 900ms);
    CHECK(clock.frozen() == 1min);
}

TEST_CASE("a freeze runs down no clock, grace period or promised ping", "[relay]") {
    constexpr Millis limit = 2s;
    constexpr Millis freeze = 2500ms;
    const RelayData data;
    RelayProcess relay(data.relay({"--grace", "2", "--patience", "2"}));
    const Instant start = std::chrono::steady_clock::now();
    WiredPair timed(relay.port, "TIMED", ten_minutes);
    timed.play(1);
    WiredPair waiting(relay.port, "WAITING");
    waiting.play(2);
    waiting.bo.stream.close();
    waiting.ann.expect("disconnected");
    Wire pinging(relay.port);
    pinging.send(R"({"type":"ping","again_ms":0})");
    pinging.expect("pong");

    relay.signal(SIGSTOP);
    std::this_thread::sleep_for(freeze);
    relay.signal(SIGCONT);
    relay.err.read_until("which is charged to nobody");
    const Millis shown = charged_to_bo(timed.bo.expect("state"));
    CHECK(shown < since(start) - 1s);
    timed.bo.move(1, 1);
    const Millis charged = charged_to_bo(timed.bo.expect("moved"));
    CHECK(charged < since(start) - 1s);

    // An address's limits must go by the same clock, or they would seem spent.
    CHECK(contains(get_path(relay.port, "/invitation.svg?room=R"), "<svg"));
    timed.bo.send(serialize(Json{{"type", "mine"}, {"key", key_of("Bo")}}));
    timed.bo.expect("mine");

    pinging.send(R"({"type":"ping"})");
    const Json answer = pinging.next();
    const Json presence = Wire(relay.port)
                              .enter(in_version_2(R"({"type":"watch","room":"WAITING"})"))
                              .at("players")
                              .at(1)
                              .at("presence");
    // On a slow machine they may have run out fairly.
    if (since(start) - freeze > limit / 2) return;
    CHECK(answer.at("type") == "pong");
    CHECK(presence == "disconnected");
}

TEST_CASE("a game over days goes by the calendar through a freeze", "[relay]") {
    TwoPlayers relay(Fields{{"days", 2}});
    relay.move(relay.ann, 7, 7);
    relay.freeze(30h);
    const auto left = [&](const char* name) {
        return Millis{relay.mine(name).at("rooms").at(0).at("left_ms").as_int64()};
    };
    CHECK(left("Bo") == 18h);
    SECTION("the next turn is not charged for it") {
        relay.move(relay.bo, 8, 8);
        relay.pass_time(1h);
        CHECK(left("Ann") == 47h);
    }
    SECTION("a move after the deadline is too late") {
        relay.freeze(19h);
        relay.move(relay.bo, 8, 8);
        CHECK(relay.ann->last("over").at("reason") == "time");
    }
    SECTION("the flag falls though nobody does anything") {
        relay.freeze(19h);
        relay.pass_time(1min);
        CHECK(relay.ann->last("over").at("reason") == "time");
    }
    SECTION("a calendar that is set back gives no time") {
        relay.pass_time(1h);
        relay.freeze(-5h);
        relay.pass_time(1h);
        CHECK(left("Bo") == 16h);
    }
}

TEST_CASE("a relay waits for another program's write lock, says so, and stops the clocks",
          "[relay]") {
    const RelayData data;
    RelayProcess relay(data.relay());
    WiredPair pair(relay.port, "R", ten_minutes);
    const Instant start = std::chrono::steady_clock::now();
    {
        const WriteLock lock(data);
        pair.ann.move(7, 7);
        relay.err.read_until("waiting: another program holds the write lock on");
        CHECK(contains(get_path(relay.port, "/healthz"), " 503 "));
        CHECK(contains(get_path(relay.port, "/metrics"), "\ngomoku_locked_out 1\n"));
        std::this_thread::sleep_for(1s);
    }
    CHECK(pair.bo.expect("moved").at("x") == 7);
    pair.bo.move(8, 8);
    const Millis charged = charged_to_bo(pair.bo.expect("moved"));
    CHECK(charged <= since(start) - 1s);
    CHECK(get_path(relay.port, "/healthz").ends_with("\r\n\r\nok\n"));
}

TEST_CASE("timers run again after a write lock", "[relay]") {
    const RelayData data;
    RelayProcess relay(data.relay({"--grace", "1"}));
    WiredPair pair(relay.port, "R");
    pair.play(2);
    {
        const WriteLock lock(data);
        pair.bo.stream.close();
        relay.err.read_until("waiting: ");
    }
    pair.ann.expect("overdue");
    pair.ann.send(R"({"type":"claim"})");
    CHECK(pair.ann.expect("over").at("winner") == 0);
}

TEST_CASE("what waits behind a write lock is bounded, and the games are unharmed", "[relay]") {
    const RelayData data;
    RelayProcess relay(data.relay());
    WiredPair pair(relay.port, "R");
    {
        const WriteLock lock(data);
        pair.ann.move(7, 7);
        relay.err.read_until("waiting: ");
        Wire chatty(relay.port);
        for (std::size_t i = 0; i < DurableJournal::longest_backlog; ++i)
            chatty.send(R"({"type":"ping"})");
        CHECK(chatty.stream.at_end());
        Wire late(relay.port);
        late.send(join);
        CHECK(late.stream.at_end());
        pair.ann.send(R"({"type":"ping"})");
        pair.ann.stream.read_rest();
        pair.ann.stream.close();
    }
    CHECK(pair.bo.expect("moved").at("x") == 7);
    const Json resume{{"type", "resume"}, {"version", 2}, {"room", "R"}, {"key", key_of("Ann")}};
    CHECK(Wire(relay.port).enter(serialize(resume)).at("moves") == json("[[7,7]]"));
}

TEST_CASE("a relay starts once a write lock is free, and can be stopped under one", "[relay]") {
    const RelayData data;
    data.fill();
    std::optional<WriteLock> lock(data);
    Process relay(data.relay());
    relay.err.read_until("waiting: ");
    lock.reset();
    relay.out.read_until("listening on 127.0.0.1:");
    WiredPair pair(static_cast<std::uint16_t>(std::stoi(relay.out.read_until("\n"))), "R");
    lock.emplace(data);
    pair.ann.move(7, 7);
    relay.err.read_until("waiting: ");
    relay.signal(SIGTERM);
    CHECK(relay.wait() == 1);
    CHECK(contains(relay.err.read_rest(), "stopped while another program held the write lock"));
    CHECK_FALSE(contains(pair.bo.stream.read_rest(), "moved"));
}

}  // namespace
}  // namespace gomoku::test
