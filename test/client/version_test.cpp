// Our client against relays that are older or newer than it is.

#include "gomoku/client/change_tracker.hpp"
#include "gomoku/client/lobby_browser.hpp"

#include "support/room_fixture.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

/// As the first release answers any version but 1.
const std::string released_refusal =
    R"({"type":"error","code":"bad_version","message":"This relay speaks version 1 of the protocol."})";

/// A relay that the test plays, with a client that has connected to it.
struct ScriptedRelay {
    void send(const Message& message) const { send_line(to_json(message)); }
    void send_line(const std::string& line) const { stream.write(line + '\n'); }
    Json next() { return json(stream.read_until("\n")); }
    Json state() const { return json(to_json(Message(snapshot_of(room.state())))); }

    void admit() {
        send(Seated{"TEST", ann, "secret"});
        send(snapshot_of(room.state()));
        client.enter();
    }

    RoomFixture room;
    Listener listener;
    TemporaryFolder saved;
    SessionFixture client{plan_for(listener.port()), {saved.path()}};
    Stream stream = listener.accept();
};

TEST_CASE("a client asks for version 2, and falls back on a released relay", "[client]") {
    ScriptedRelay relay;
    Json first = relay.next();
    CHECK(first.at("version") == 2);
    relay.send_line(released_refusal);
    first.as_object().erase("version");
    first.as_object().erase("probes");
    CHECK(relay.next() == first);
    relay.admit();
    CHECK(relay.client.status() == "Your turn (Black)");
}

TEST_CASE("what is sent before the version is agreed arrives once, and in order", "[client]") {
    const bool released = GENERATE(false, true);
    const Listener relay;
    Network network;
    Connection connection(network, {"127.0.0.1", relay.port()}, 2);
    for (const int id : {1, 2, 3}) connection.send(command::Ping{id});
    Stream stream = relay.accept();
    CHECK(json(stream.read_until("\n")) ==
          json(R"({"type":"ping","id":1,"version":2,"probes":true})"));
    stream.write((released ? released_refusal : R"({"type":"pong","id":1})") + '\n');
    for (int id = released ? 1 : 2; id <= 3; ++id) {
        CHECK(stream.read_until("\n") == to_json(command::Ping{id}));
    }
}

TEST_CASE("after an event that it cannot follow, a client asks for the state, once", "[client]") {
    ScriptedRelay relay;
    relay.next();
    relay.admit();
    relay.send_line(
        GENERATE(R"({"type":"declared","count":3,"turn":0,"seq":4})",
                 R"({"type":"offered","seat":1,"kind":"adjourn","turn":0,"seq":4})",
                 R"({"type":"chat_set","on":false,"turn":0,"seq":5})",
                 R"({"type":"moved","x":0,"y":0,"seat":1,"colour":"red","turn":0,"seq":4})"));
    relay.send_line(R"({"type":"chat_set","on":false,"turn":0,"seq":6})");
    relay.client.until([&] { return relay.client.session.busy(); });
    CHECK(relay.next().at("type") == "sync");
    CHECK(relay.next() == json(R"({"type":"ping","id":1})"));

    relay.room.play("h8");
    relay.send_line(serialize(relay.state()));
    relay.send_line(R"({"type":"moved","x":0,"y":0,"seat":1,"colour":"white","turn":0,"seq":5})");
    relay.send(Pong{1});
    relay.client.until([&] { return !relay.client.session.busy(); });
    CHECK(relay.client.state().ply() == 2);
    CHECK(relay.client.state().settings.chat);
    CHECK(relay.client.session.inside());
}

TEST_CASE("where the state cannot be asked for, a client gets it by coming back", "[client]") {
    ScriptedRelay relay;
    relay.admit();
    relay.send_line(R"({"type":"declared","count":3,"turn":0,"seq":4})");
    relay.send(Refusal{"bad_message", "'type' names no known command."});
    relay.client.until([&] { return relay.client.session.reconnecting(); });
    relay.client.session.poll(now() + 1s, [](const Message&) {});
    relay.stream = relay.listener.accept();
    CHECK(relay.next().at("token") == "secret");
    relay.admit();
}

TEST_CASE("a relay that ignores the opener, or a new level, is said to be too old", "[client]") {
    RoomFixture room({}, 1);
    room.act(ann, command::AddComputer{});
    const Listener relay;
    Plan plan = plan_for(relay.port());
    plan.intent = Intent::create;
    plan.settings.opener = Opener::other;
    SessionFixture client(plan);
    const Stream stream = relay.accept();
    const auto notice_after = [&](const Message& first) {
        client.heard.clear();
        stream.write(to_json(first) + '\n' + to_json(Message(snapshot_of(room.state()))) + '\n');
        client.until([&] {
            return !client.heard.empty() && std::holds_alternative<Refusal>(client.heard.back());
        });
        return explain(std::get<Refusal>(client.heard.back()));
    };
    CHECK(contains(notice_after(Seated{"TEST", ann, "secret"}), "who moves first"));

    room.act(ann, command::Resign{});
    stream.write(to_json(Message(snapshot_of(room.state()))) + '\n');
    client.until([&] { return client.state().result.has_value(); });
    REQUIRE_FALSE(client.session.act(command::Offer{.kind = OfferKind::rematch, .level = 5}));
    room.act(ann, command::Offer{OfferKind::rematch});
    room.act(bo, command::Accept{OfferKind::rematch});
    CHECK(contains(notice_after(Pong{1}), "change the level"));
}

TEST_CASE("a result for an unknown reason still names its winner", "[client]") {
    ScriptedRelay relay;
    relay.admit();
    relay.send_line(R"({"type":"over","winner":0,"reason":"adjudicated","turn":null,"seq":4})");
    relay.client.until([&] { return relay.client.state().result.has_value(); });
    CHECK(relay.client.status() == "You win!");
}

TEST_CASE("a room under unknown rules asks for an upgrade, and its seat is kept", "[client]") {
    ScriptedRelay relay;
    relay.admit();
    Json state = relay.state();
    state.at("settings").at("opening") = "new";
    relay.send_line(serialize(state));
    CHECK(contains(relay.client.problem(), "needs a newer Gomoku"));
    CHECK(relay.client.session.keeps_game());
}

TEST_CASE("a new seat in a room that cannot be read is given back", "[client]") {
    ScriptedRelay relay;
    relay.next();
    relay.send(Seated{"TEST", ann, "secret"});
    Json state = relay.state();
    state.at("settings").at("opening") = "new";
    relay.send_line(serialize(state));
    CHECK(contains(relay.client.problem(), "needs a newer Gomoku"));
    CHECK(relay.next().at("type") == "leave");
    CHECK_FALSE(relay.client.session.keeps_game());
}

TEST_CASE("an offer or a result that only a state brings is noticed, once", "[client]") {
    RoomFixture room;
    RoomModel model;
    ChangeTracker tracker;
    const auto resync = [&] {
        const Message state = snapshot_of(room.state());
        model.apply(state, {});
        return tracker.update(model, state);
    };
    room.play("h8");
    resync();
    room.act(ann, command::Offer{OfferKind::draw});
    CHECK(resync().offer);
    CHECK_FALSE(resync().offer);
    room.act(ann, command::Resign{});
    CHECK(resync().result);
    CHECK_FALSE(resync().result);
}

TEST_CASE("one room that cannot be read does not break the lobby", "[client]") {
    const Listener relay;
    Network network;
    LobbyBrowser browser(network, {"127.0.0.1", relay.port()});
    browser.poll(now());
    Json list = json(to_json(Message(RoomList{{{"A"}, {"B"}}})));
    list.at("rooms").at(0).at("settings").at("opening") = "new";
    const Stream stream = relay.accept();
    stream.write(serialize(list) + '\n');
    REQUIRE(eventually([&] { return browser.poll(now()); }));
    CHECK(browser.list().value().rooms.at(0).room == "B");
}

}  // namespace
}  // namespace gomoku::test
