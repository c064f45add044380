// Who counts as being there, and what lag and crashes cost on the clock.

#include "support/archive_fixture.hpp"
#include "support/catch.hpp"

namespace gomoku::test {
namespace {

const Fields probing{{"probes", true}};
const Fields one_minute{{"clock", {{"initial_ms", 60'000}}}};

Millis clock_of(const Json& message, std::size_t seat) {
    return Millis{message.at("clocks").at(seat).as_int64()};
}

TEST_CASE("only a waiter who answers is paired", "[relay]") {
    ArchiveFixture relay;
    const Client ann = relay.as("Ann", "join", probing);
    relay.answer_probe(ann);
    relay.pass_time(1s);
    const Client bo = relay.as("Bo", "join");
    CHECK(bo->heard.empty());
    SECTION("she does") {
        relay.answer_probe(ann);
        CHECK(bo->last("state").at("status") == "playing");
    }
    SECTION("she does not") {
        relay.pass_time(2s);
        CHECK(refusal_of(ann) == "too_slow");
        CHECK(bo->last("state").at("players").at(0).is_null());
        CHECK(relay.as("Cy", "join")->last("state").at("status") == "playing");
        CHECK(refusal_of(relay.as("Ann", "resume", {{"room", ann->last("seated").at("room")}})) ==
              "bad_token");
    }
    SECTION("the newcomer has given up meanwhile") {
        GENERATE(false, true) ? relay.drop(bo) : relay.send(bo, "leave");
        relay.answer_probe(ann);
        CHECK(relay.state(ann).at("players").at(1).is_null());
    }
}

TEST_CASE("a waiter whose promised ping is late is not paired", "[relay]") {
    ArchiveFixture relay;
    const Client ann = relay.arrive({{"type", "join"}});
    relay.say(ann, {{"type", "ping"}, {"again_ms", 10'000}});
    const bool late = GENERATE(false, true);
    relay.pass_time(late ? 13s : 11s);
    CHECK(relay.as("Bo", "join")->last("state").at("status") == (late ? "waiting" : "playing"));
}

TEST_CASE("a waiter who drops for a moment meets the one who came meanwhile", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(R"({"type":"join","name":"Ann"})");
    relay.lobby.disconnect(ann);
    const auto bo = relay.arrive(pair_me);
    CHECK(bo->last("state").at("players").at(0).is_null());
    const auto back = relay.arrive(ann->resume());
    CHECK(back->heard.front() == ann->heard.front());
    CHECK(bo->last("state").at("status") == "playing");
    CHECK(bo->last("state").at("players").at(0).at("name") == "Ann");
}

TEST_CASE("clocks start when both are there", "[relay]") {
    ArchiveFixture relay;
    const Client ann =
        relay.as("Ann", "create", {{"room", "R"}, {"settings", one_minute}, {"probes", true}});
    relay.pass_time(1s);
    const bool frozen = GENERATE(false, true);
    if (!frozen) relay.drop(ann);
    const Client bo = relay.as("Bo", "join", {{"room", "R"}});
    relay.pass_time(10min);
    CHECK(relay.state(bo).at("status") == "waiting");
    CHECK(clock_of(relay.as("Ann", "resume", {{"room", "R"}})->last("state"), 0) == 60s);
}

TEST_CASE("no way of starting a game starts it against someone who is frozen", "[relay]") {
    ArchiveFixture relay;
    const Fields room{{"room", "R"}, {"settings", one_minute}};
    Client ann = relay.as("Ann", "create", room);
    const auto frozen_guest = [&] {
        return relay.as("Bo", "join", {{"room", "R"}, {"probes", true}});
    };
    Client bo;
    SECTION("coming back") {
        relay.drop(ann);
        bo = frozen_guest();
        relay.pass_time(1s);
        ann = relay.as("Ann", GENERATE("resume", "join", "create"), room);
    }
    SECTION("accepting a rematch") {
        bo = frozen_guest();
        relay.send(bo, "resign");
        relay.say(bo, {{"type", "offer"}, {"kind", "rematch"}});
        relay.pass_time(1s);
        relay.say(ann, {{"type", GENERATE("accept", "offer")}, {"kind", "rematch"}});
    }
    relay.pass_time(5s);
    CHECK(refusal_of(bo) == "too_slow");
    CHECK(relay.state(ann).at("status") != "playing");
    CHECK(relay.as("Bo", "resume", room)->last("state").at("clocks") == json("[60000,60000]"));
}

TEST_CASE("a connection is idle again once the archive has answered it", "[relay]") {
    RelayOptions options = on_loopback();
    options.patience = 200ms;
    const BackgroundRelay relay(options);
    Wire wire(relay.port());
    CHECK(wire.refusal_of(GENERATE(join, watch)) == "no_such_room");
    CHECK(wire.expect("error").at("code") == "too_slow");
}

TEST_CASE("a crash gives back at most eight seconds of a turn, and never charges too much",
          "[relay]") {
    TwoPlayers relay(Fields{{"clock", {{"initial_ms", 300'000}}}});
    relay.pass_time(GENERATE(100ms, 3900ms));
    relay.move(relay.ann, 7, 7);
    const Millis spent = GENERATE(Millis(1s), Millis(63'900), Millis(66s));
    relay.pass_time(spent);
    for (int crashes = 0; crashes < 2; ++crashes) {
        relay.crash(1h);
        const Millis left =
            clock_of(relay.arrive({{"type", "watch"}, {"room", "R"}})->last("state"), 1);
        CHECK(left >= 300s - spent);
        CHECK(left <= 300s - spent + 8s);
        relay.pass_time(20s);
    }
}

TEST_CASE("lag is credited from a quota, and the player is told what it will not cover",
          "[relay]") {
    ArchiveFixture relay;
    const Client ann =
        relay.as("Ann", "create", {{"room", "R"}, {"settings", one_minute}, {"probes", true}});
    const Client bo = relay.as("Bo", "join", {{"room", "R"}});
    Millis clock = 60s;
    // Two seconds each way. She thinks for so long by her own screen.
    auto play = [&, x = 0](Millis thought) mutable {
        const Millis late{ann->last("probe").at("late_ms").as_int64()};
        relay.pass_time(4s);
        relay.answer_probe(ann);
        relay.pass_time(thought);
        relay.move(ann, x, x % 2);
        REQUIRE(ann->heard.back().at("type") == "moved");
        CHECK(clock_of(ann->last("moved"), 0) == clock - thought - late);
        clock -= thought + late;
        relay.move(bo, x, 5 + x % 2);
        ++x;
    };
    SECTION("a move with four seconds showing counts") {
        play(56s);
        play(3900ms);
    }
    SECTION("the quota runs out") {
        for (int i = 0; i < 6; ++i) play(1s);
        CHECK(ann->last("probe").at("late_ms") == 2850);
    }
    SECTION("never answering gains no more than the quota") {
        relay.pass_time(70'100ms);
        CHECK(relay.state(bo).at("status") == "playing");
        relay.pass_time(100ms);
        CHECK(bo->last("over").at("reason") == "time");
    }
}

}  // namespace
}  // namespace gomoku::test
