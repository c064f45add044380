#include "gomoku/client/lobby_browser.hpp"

#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("naming a room opens it or joins it, and a third is offered a place to watch",
          "[client]") {
    const BackgroundRelay relay(on_loopback());
    SessionFixture first(plan_for(relay.port(), "TEA"));
    first.enter();
    CHECK(first.status() == "Waiting for an opponent…");
    SessionFixture second(plan_for(relay.port(), "TEA"));
    second.enter();
    CHECK(second.status() == "Ann (Black) to move");
    CHECK(second.session.act(command::Place{{0, 0}}) == refusal::not_your_turn());

    SessionFixture third(plan_for(relay.port(), "TEA"));
    CHECK(third.problem() == "The room is full, but you can watch.");
    REQUIRE(third.session.may_watch_instead());
    third.session.watch_instead();
    third.enter();
    CHECK(third.session.model().is_spectator());
}

TEST_CASE("ending a session leaves the room", "[client]") {
    const BackgroundRelay relay(on_loopback());
    Wire bo(relay.port());
    bo.enter(R"({"type":"join"})");
    SessionFixture(plan_for(relay.port())).enter();
    CHECK(bo.expect("over").at("reason") == "resign");
}

TEST_CASE("three at one screen play, take back and rematch with no server", "[client]") {
    SessionFixture client({.intent = Intent::share_screen, .settings = {.seats = 3}});
    client.enter();
    CHECK(client.session.hosted_at().empty());
    for (int x = 0; x < 3; ++x) client.act(command::Place{{x, 0}});
    client.act(client.session.model().take_back());
    CHECK(client.status() == "Player 3 (Red) to move");
    client.act(command::Place{{5, 5}});
    client.act(client.session.model().take_back());
    CHECK(client.state().ply() == 2);
    client.act(command::Resign{});
    client.act(command::Resign{});
    CHECK(client.status() == "Player 1 resigned. Player 2 (White) wins.");
    client.act(command::Offer{OfferKind::rematch});
    CHECK(client.status() == "Player 2 (Black) to move");
}

TEST_CASE("a host takes another port if need be, and seats a friend who names no room",
          "[client]") {
    const Listener squatter;
    SessionFixture host(
        {Intent::host, {"127.0.0.1", squatter.port()}, "Ann", {}, {.rule = Rule::renju}});
    host.enter();
    REQUIRE(host.session.hosted_at().size() == 1);
    Wire guest(host.session.hosted_at().front().port);
    CHECK(guest.enter(R"({"type":"join"})").at("settings").at("rule") == "renju");
}

TEST_CASE("after Swap2 the status names the player, not the colour first held", "[client]") {
    SessionFixture client(
        {.intent = Intent::share_screen, .settings = {.opening = Opening::swap2}});
    client.enter();
    client.act(command::Place{{0, 0}});
    CHECK(client.status() == "Player 1 to place opening stone 2 (White)");
    client.act(command::Place{{1, 0}});
    client.act(command::Place{{2, 0}});
    CHECK(client.status() == "Player 2 to choose");
    client.act(command::Choose{Option::black});
    CHECK(client.status() == "Player 1 (White) to move");
}

TEST_CASE("muting hides what others say", "[client]") {
    const BackgroundRelay relay(on_loopback());
    Wire bo(relay.port());
    bo.enter(R"({"type":"join"})");
    SessionFixture client(plan_for(relay.port()));
    client.enter();
    client.session.set_muted(true);
    bo.send(R"({"type":"chat","text":"boo"})");
    bo.expect("chat");
    client.act(command::Chat{"hi"});
    REQUIRE(client.session.model().chat().size() == 1);
    CHECK(client.session.model().chat().front().text == "hi");
}

TEST_CASE("a refused connection and a silent one each show their cause", "[client]") {
    const Listener closed(false);
    CHECK(contains(SessionFixture(plan_for(closed.port())).problem(), "refused the connection"));
    const Listener mute;
    CHECK(contains(SessionFixture(plan_for(mute.port()), {}, Millis{30}).problem(),
                   "does not answer"));
}

TEST_CASE("the original server is recognised, and its seat given back", "[client]") {
    const Listener original;
    SessionFixture client(plan_for(original.port()));
    Stream stream = original.accept();
    stream.write("succ");
    stream.write("ess|");
    CHECK(contains(client.problem(), "original Python server"));
    CHECK(contains(stream.read_rest(), "exit|"));
}

TEST_CASE("something that is not a relay is named as such", "[client]") {
    const Listener impostor;
    SessionFixture client(plan_for(impostor.port()));
    const Stream stream = impostor.accept();
    stream.write(GENERATE("SSH-2.0-\r\n", "{]\n",
                          "{\"type\":\"chat_set\",\"on\":true,\"turn\":0,\"seq\":1}\n"));
    CHECK(contains(client.problem(), "not as a Gomoku relay"));
}

TEST_CASE("trying again after a lost connection asks for the same seat", "[client]") {
    const Listener relay;
    SessionFixture client(plan_for(relay.port()));
    {
        Stream stream = relay.accept();
        stream.read_until("\n");
        stream.write("{\"type\":\"seated\",\"room\":\"TEA\",\"seat\":1,\"token\":\"secret\"}\n");
    }
    CHECK(contains(client.problem(), "was lost"));
    client.session.retry();
    CHECK(json(relay.accept().read_until("\n")) ==
          json(R"({"type":"resume","room":"TEA","token":"secret","version":2,"probes":true})"));
}

TEST_CASE("the lobby browser shows public rooms", "[client]") {
    const BackgroundRelay relay(on_loopback());
    Wire bo(relay.port());
    bo.enter(R"({"type":"create","name":"Bo","settings":{"public":true,"seats":3}})");
    Network network;
    LobbyBrowser browser(network, {"127.0.0.1", relay.port()});
    REQUIRE(eventually([&] { return browser.poll(now()); }));
    const RoomSummary room = browser.list().value().rooms.at(0);
    CHECK(dotted({player_names(room), occupancy(room), summary(room.settings)}) ==
          "Bo · waiting 1/3 · Freestyle · 19×19 · 3 players");
}

}  // namespace
}  // namespace gomoku::test
