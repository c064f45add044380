#include "gomoku/client/hint.hpp"

#include "support/relay_process.hpp"
#include "support/room_fixture.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

const std::string seated =
    "{\"type\":\"seated\",\"room\":\"TEA\",\"seat\":0,\"token\":\"secret\"}\n";

TEST_CASE("a move in doubt is sent again only if it was not played", "[client]") {
    const bool was_played = GENERATE(false, true);
    RoomFixture room;
    const auto greeting = [&] {
        return seated + to_json(Message(room.room.snapshot(room.now))) + '\n';
    };
    const Listener relay;
    SessionFixture client(plan_for(relay.port()));
    {
        Stream first = relay.accept();
        first.write(greeting());
        client.enter();
        client.session.act(command::Place{{7, 7}, 0});
        first.read_until("\"ping\"");
    }
    if (was_played) room.play("h8");
    client.until([&] { return client.session.reconnecting(); });
    client.session.poll(now() + 1s, [](const Message&) {});

    Stream second = relay.accept();
    CHECK(json(second.read_until("\n")) ==
          json(R"({"type":"resume","room":"TEA","token":"secret","version":2,"probes":true})"));
    second.write(greeting());
    client.enter();
    client.session.act(command::Chat{"hi"});
    CHECK(contains(second.read_until("\"chat\""), "\"move\"") != was_played);
}

TEST_CASE("a count of spectators does not outlast the connection that gave it", "[client]") {
    const RoomFixture room;
    const std::string greeting = seated + to_json(Message(room.room.snapshot(room.now))) + '\n';
    const Listener relay;
    SessionFixture client(plan_for(relay.port()));
    {
        const Stream first = relay.accept();
        first.write(greeting + to_json(Message(Spectators{1})) + '\n');
        client.until([&] { return client.session.model().spectators() == 1; });
    }
    client.until([&] { return client.session.reconnecting(); });
    client.session.poll(now() + 1s, [](const Message&) {});
    const Stream second = relay.accept();
    second.write(greeting);
    client.enter();
    CHECK(client.session.model().spectators() == 0);
}

TEST_CASE("a grace period counts down through moves, also for one who comes in later", "[client]") {
    RoomFixture room;
    const Instant start = room.now;
    RoomModel present;
    present.apply(Message(room.room.snapshot(start)), start);
    for (const Message& message : room.room.disconnect(bo, start)) present.apply(message, start);
    const Millis whole = present.grace_left(bo, start).value();
    room.play("h8");
    RoomModel later;
    later.apply(Message(room.room.snapshot(start + 5s)), start + 5s);
    for (const RoomModel* model : {&present, &later}) {
        CHECK(model->grace_left(bo, start + 7s) == whole - 7s);
        CHECK(model->grace_left(bo, start + 1h) == 0s);
        CHECK_FALSE(model->grace_left(ann, start));
        CHECK(contains(grace_text(*model, start + whole - 2500ms).value(), "has 3 seconds"));
    }
}

TEST_CASE("giving a game up claims it instead, once that would win it", "[client]") {
    RelayOptions options = on_loopback();
    options.lobby.grace = 1ms;
    const BackgroundRelay relay(options);
    SessionFixture stays(plan_for(relay.port(), "TEA"));
    stays.enter();
    Wire(relay.port()).enter(R"({"type":"join","room":"TEA"})");
    stays.until([&] { return stays.session.model().may_claim_win(); });
    CHECK(stays.session.give_up(patience));
    CHECK(result_headline(stays.session.model()) == "Victory");
}

TEST_CASE("a move that the rate limit drops, with its ping, is sent again", "[client]") {
    const RoomFixture room;
    const Listener relay;
    SessionFixture client(plan_for(relay.port()));
    Stream stream = relay.accept();
    stream.write(seated + to_json(Message(room.room.snapshot(room.now))) + '\n');
    client.enter();
    client.session.act(command::Place{{7, 7}, 0});
    stream.read_until("\"id\":1");
    stream.write(to_json(Message(refusal::rate_limited())) + '\n');
    REQUIRE(eventually([&] { return client.session.poll(now(), [](const Message&) {}); }));
    client.session.poll(now() + 2s, [](const Message&) {});
    CHECK(contains(stream.read_until("\"id\":3"), "\"move\""));
    stream.write("{\"type\":\"pong\",\"id\":3}\n");
    client.until([&] { return !client.session.busy(); });
}

TEST_CASE("players and spectators come back by themselves after the relay is killed", "[client]") {
    const TemporaryFolder data;
    RelayProcess relay(relay_command({"--data", data.path()}));
    SessionFixture ann(plan_for(relay.port, "TEA"));
    ann.enter();
    SessionFixture bo(plan_for(relay.port, "TEA"));
    bo.enter();
    SessionFixture spectator({Intent::watch, {"127.0.0.1", relay.port}, "", "TEA"});
    spectator.enter();
    ann.until([&] { return ann.session.model().our_turn(); });
    ann.act(command::Place{{7, 7}});
    relay.kill();
    bo.until([&] { return bo.session.reconnecting(); });

    const RelayProcess again(relay_command({"--data", data.path()}, relay.port_text));
    bo.enter();
    bo.act(command::Place{{8, 8}});
    for (SessionFixture* other : {&ann, &spectator})
        other->until([&] { return other->state().ply() == 2; });
}

TEST_CASE("an offline game outlives its session, and one client's game is not another's",
          "[client]") {
    const TemporaryFolder games;
    const SessionOptions options{games.path()};
    const Plan against_computer{.intent = Intent::share_screen, .settings = {.computers = 1}};
    std::optional<Game> game;
    {
        SessionFixture first(against_computer, options);
        SessionFixture unplayed(against_computer, options);
        unplayed.enter();
        first.enter();
        first.act(command::Place{{7, 7}});
        first.until([&] { return first.state().ply() == 2; });
        game = first.state().game;
        CHECK_FALSE(SavedSession::claim_latest(games.path()));
    }
    const Plan continued{.continues = SavedSession::claim_latest(games.path()).value().folder()};
    {
        SessionFixture again(continued, options);
        again.enter();
        CHECK(again.state().game == game);
        again.act(command::Resign{});
    }
    CHECK(std::filesystem::is_empty(games.path()));
}

TEST_CASE("a seat whose relay is down goes behind other games, but is not forgotten", "[client]") {
    const TemporaryFolder games;
    const Listener down(false);
    const Plan online = plan_for(down.port(), "TEA");
    SavedSession::issue(games.path()).save({{.intent = Intent::share_screen}, {"offline"}});
    SavedSession::issue(games.path()).save({online, {"secret"}});
    for (int attempt = 0; attempt < 3; ++attempt) SessionFixture(online, {games.path()}).problem();
    CHECK(SavedSession::claim_latest(games.path()).value().contents().tokens.front() == "offline");
    CHECK(SavedSession::claim_latest(games.path(), &online).value().contents().tokens.front() ==
          "secret");
}

TEST_CASE("a restarted client takes its own seat back, and a running one's is safe", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const TemporaryFolder shared;
    const Words command{program("gomoku-client"),
                        "--terminal",
                        "--room",
                        "TEA",
                        "--host",
                        "127.0.0.1:" + std::to_string(relay.port())};
    const Words environment{"XDG_DATA_HOME=" + shared.path().string()};
    Process first(command, environment);
    first.out.read_until("Waiting for an opponent");
    Process second(command, environment);
    second.out.read_until("Player 1 (Black) to move");
    first.in.write("h8\n");
    second.out.read_until("Your turn (White)");
    second.signal(SIGKILL);
    first.out.read_until("Player 2 is disconnected, and has 120 seconds to come back.");

    Process again(command, environment);
    again.in.write("i9\n");
    first.out.read_until("Player 2 is back.");
    CHECK(contains(first.out.read_until("Your turn"), "Player 2 played i9."));
}

TEST_CASE("a hint is for games against computers, never against people", "[client]") {
    const int computers = GENERATE(0, 1);
    SessionFixture client({.intent = Intent::share_screen, .settings = {.computers = computers}});
    client.enter();
    Hint hint(client.network, client.session);
    CHECK(hint.is_offered() == (computers == 1));
    hint.ask();
    REQUIRE(eventually([&] { return hint.poll() || !hint.is_coming(); }));
    CHECK(hint.advice().has_value() == (computers == 1));

    const BackgroundRelay relay(on_loopback());
    Wire bo(relay.port());
    bo.enter(R"({"type":"create","room":"TEA","bot":true,"settings":{"seats":3,"computers":1}})");
    SessionFixture online(plan_for(relay.port(), "TEA"));
    online.enter();
    CHECK_FALSE(Hint(online.network, online.session).is_offered());
}

}  // namespace
}  // namespace gomoku::test
