#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"
#include "support/relay_process.hpp"
#include "support/web_wire.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("a connection that both ends have closed stops counting at once", "[relay]") {
    RelayOptions options = on_loopback();
    options.lobby.max_per_address = 4;
    const BackgroundRelay relay(options);
    for (int i = 0; i < 20; ++i) {
        Wire ann(relay.port());
        REQUIRE(ann.enter(create).at("status") == "waiting");
        ann.send(R"({"type":"leave"})");
        ann.stream.read_rest();
    }
}

TEST_CASE("an IPv6 network is one address, and each IPv4 address is its own", "[relay]") {
    Origins origins(0);
    const auto of = [&](const std::string& address) {
        return origins.of(read_proxy_header("PROXY " + address + " x 1 2\r\n").client.value(), {});
    };
    CHECK(of("TCP6 2001:db8::1") == of("TCP6 2001:db8::2"));
    CHECK(of("TCP6 2001:db8::1") != of("TCP6 2001:db8:0:1::1"));
    CHECK(of("TCP4 192.0.2.1") != of("TCP4 192.0.2.2"));
}

TEST_CASE("spectators, their chat, and a room's events are limited", "[relay]") {
    LobbyFixture relay({.max_spectators = 1});
    const auto ann = relay.arrive(create);
    const auto spectator = relay.arrive(watch);
    CHECK(relay.arrive(watch)->heard.back().at("code") == "too_many_spectators");
    for (int i = 0; i < 61; ++i) relay.say(spectator, R"({"type":"chat","text":"hi"})");
    CHECK(spectator->types().ends_with("chat error "));

    std::vector<SavedRoom> rooms = relay.journal.recover();
    rooms.at(0).state.seq = max_room_events;
    LobbyFixture old;
    old.lobby.reopen(rooms);
    CHECK(old.arrive(join)->heard.back().at("code") == "too_many_events");
}

TEST_CASE("silence ends a connection only outside a room, or after a promise to ping", "[relay]") {
    RelayOptions options = on_loopback();
    options.patience = 500ms;
    const BackgroundRelay relay(options);
    Wire thinker(relay.port());
    thinker.enter(create);
    Wire promiser(relay.port());
    promiser.enter(join);
    promiser.send(R"({"type":"ping","again_ms":1})");
    Wire halfway(relay.port());
    halfway.stream.write(R"({"type":)");
    for (Wire* wire : {&promiser, &halfway}) CHECK(wire->expect("error").at("code") == "too_slow");
    CHECK(thinker.expect("disconnected").at("seat") == 1);
    thinker.move(7, 7);
    CHECK(thinker.expect("moved").at("x") == 7);
}

TEST_CASE("a PROXY header is believed only when asked for, and is then required", "[relay]") {
    const auto header = [](int host) {
        return "PROXY TCP4 192.0.2." + std::to_string(host) + " 192.0.2.9 1 2\r";
    };
    RelayOptions options = on_loopback();
    options.lobby.max_per_address = 1;
    {
        const BackgroundRelay direct(options);
        CHECK(Wire(direct.port()).refusal_of(header(1)) == "bad_message");
    }
    options.proxy_protocol = true;
    const BackgroundRelay relay(options);
    CHECK(Wire(relay.port()).refusal_of(create) == "bad_message");
    Wire ann(relay.port());
    ann.enter(header(1) + '\n' + create);
    CHECK(Wire(relay.port()).refusal_of(header(1) + '\n' + join) == "too_many_connections");
    CHECK(Wire(relay.port()).enter(header(2) + '\n' + join).at("status") == "playing");
}

TEST_CASE("health and metrics are served on the same port, with no names or codes", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    Wire ann(relay.port());
    ann.enter(R"({"type":"create","name":"Annabel","room":"SECRET"})");
    ann.refusal_of(centre);
    CHECK(
        fetch(relay.port(), "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n").ends_with("\r\n\r\nok\n"));
    const std::string metrics = fetch(relay.port(), "GET /metrics?x HTTP/1.0\r\n\r\n");
    CHECK(contains(metrics, "\ngomoku_rooms 1\n"));
    CHECK(contains(metrics, "\ngomoku_refusals_total{code=\"not_started\"} 1\n"));
    CHECK_FALSE((contains(metrics, "Annabel") || contains(metrics, "SECRET")));
    CHECK(fetch(relay.port(), "GET /other HTTP/1.1\r\n\r\n").starts_with("HTTP/1.1 404"));
    CHECK(fetch(relay.port(), "POST /healthz HTTP/1.1\r\n\r\n").starts_with("HTTP/1.1 405"));
}

// UBSan needs a spare file to check a virtual call, and reports a false fault without one.
#ifndef __SANITIZE_ADDRESS__
TEST_CASE("a relay that runs out of open files goes on, and recovers", "[relay]") {
    Words command = relay_command();
    command.insert(command.begin(), {"prlimit", "--nofile=20:40"});
    RelayProcess relay(command);
    Wire ann(relay.port);
    ann.enter(create);
    std::vector<Wire> crowd;
    crowd.reserve(40);
    // The soft limit alone would not fit these.
    for (int i = 0; i < 15; ++i) crowd.emplace_back(relay.port).enter(watch);
    for (int i = 0; i < 25; ++i) crowd.emplace_back(relay.port).send(watch);
    relay.err.read_until("Too many open files");
    ann.send(R"({"type":"ping"})");
    ann.expect("pong");
    crowd.clear();
    CHECK(Wire(relay.port).enter(join).at("status") == "playing");
}
#endif

}  // namespace
}  // namespace gomoku::test
