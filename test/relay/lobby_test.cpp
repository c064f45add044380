#include <list>

#include "relay/rooms/scheduler.hpp"
#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("nobody is told anything until its commit completes, and then in order", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create);
    const auto bo = relay.arrive(join);
    ann->heard.clear();
    relay.journal.holding = true;
    relay.say(ann, centre);
    relay.say(ann, centre);
    const auto late = relay.arrive(watch);
    relay.say(bo, R"({"type":"leave"})");
    CHECK(ann->heard.empty());
    CHECK(late->heard.empty());
    CHECK_FALSE(bo->dismissed);

    relay.journal.complete();
    CHECK(ann->types() == "moved error spectators left over ");
    CHECK(late->types() == "state left over ");
    CHECK(late->heard.front().at("moves") == json("[[7,7]]"));
    CHECK(bo->heard.back().at("type") == "over");
    CHECK(bo->dismissed);
}

TEST_CASE("a room is freed once its last seat has expired, and its spectators are told",
          "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create);
    const auto spectator = relay.arrive(watch);
    relay.lobby.disconnect(ann);
    relay.pass_time(59s);
    CHECK(relay.lobby.room_count() == 1);
    relay.pass_time(1s);
    CHECK(relay.lobby.room_count() == 0);
    CHECK(spectator->heard.back().at("code") == "room_closed");
    CHECK(spectator->dismissed);
}

TEST_CASE("a finished room is freed as soon as its players have gone", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create);
    const auto bo = relay.arrive(join);
    relay.say(ann, R"({"type":"resign"})");
    relay.lobby.disconnect(ann);
    relay.lobby.disconnect(bo);
    CHECK(relay.lobby.room_count() == 0);
}

TEST_CASE("a move that arrives after the flag loses, even if the timer is late", "[relay]") {
    LobbyFixture relay;
    const auto ann =
        relay.arrive(R"({"type":"create","room":"R","settings":{"clock":{"initial_ms":1000}}})");
    relay.arrive(join);
    ann->heard.clear();
    relay.now += 2s;
    relay.say(ann, centre);
    CHECK(ann->types() == "over error ");
    CHECK(ann->heard.front().at("reason") == "time");
}

TEST_CASE("nobody is paired with a waiting player who has dropped", "[relay]") {
    LobbyFixture relay;
    relay.lobby.disconnect(relay.arrive(pair_me));
    CHECK(relay.arrive(pair_me)->heard.back().at("status") == "waiting");
    CHECK(relay.arrive(pair_me)->heard.back().at("status") == "playing");
}

TEST_CASE("a removed player is told, sent away, and cannot resume", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create);
    const auto bo = relay.arrive(join);
    relay.say(ann, R"({"type":"remove","seat":1})");
    CHECK(bo->heard.back().at("code") == "removed");
    CHECK(bo->dismissed);
    CHECK(ann->heard.back().at("status") == "waiting");
    CHECK(relay.arrive(bo->resume())->heard.back().at("code") == "bad_token");
}

TEST_CASE("the lobby pages through public rooms, waiting ones first", "[relay]") {
    LobbyFixture relay;
    relay.arrive(create);
    for (int i = 0; i < 10; ++i) {
        relay.arrive(R"({"type":"create","name":"Ann","settings":{"public":true},"room":"P)" +
                     std::to_string(i) + "\"}");
    }
    relay.arrive(R"({"type":"join","name":"Bo","room":"P0"})");
    const Json first = relay.arrive(R"({"type":"list"})")->heard.back();
    CHECK(first.at("pages") == 2);
    CHECK(first.at("rooms").as_array().size() == 8);
    CHECK(first.at("rooms").at(0).at("room") == "P1");
    const Json last = relay.arrive(R"({"type":"list","page":7})")->heard.back();
    CHECK(last.at("page") == 1);
    CHECK(last.at("rooms").as_array().size() == 2);
    CHECK(last.at("rooms").at(1).at("status") == "playing");
    CHECK(last.at("rooms").at(1).at("names") == json(R"(["Ann","Bo"])"));
}

TEST_CASE("a rate limit allows a burst and then its rate", "[relay]") {
    const Instant start;
    RateLimit limit(10, 30, start);
    const auto allowed_at = [&](Instant now) {
        int count = 0;
        while (limit.allows(now)) ++count;
        return count;
    };
    CHECK(allowed_at(start) == 30);
    CHECK(allowed_at(start + 500ms) == 5);
    CHECK(allowed_at(start + 1h) == 30);
}

TEST_CASE("slow timers that fall due together run one at a time, and quick ones at once",
          "[relay]") {
    const Millis takes{GENERATE(0, 1)};
    Instant now;
    int wakes_asked = 0;
    const EventLoop loop{[&] { return now; }, [&](Instant) { ++wakes_asked; }};
    Scheduler scheduler(loop);
    std::list<Timer> timers;
    for (int i = 0; i < 5; ++i)
        timers.emplace_back(scheduler, [&] { now += takes; }).set(now + Millis{10});
    CHECK(timers.back().time_left() == Millis{10});

    now += Millis{20};
    CHECK(timers.back().time_left() == Millis{0});
    for (int wakes = 0; wakes < wakes_asked; ++wakes) scheduler.run_due();
    CHECK(wakes_asked == (takes == Millis{0} ? 1 : 5));
    CHECK_FALSE(timers.back().time_left());
}

}  // namespace
}  // namespace gomoku::test
