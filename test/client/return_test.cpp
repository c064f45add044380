// What a player finds on coming back, and what survives a lost link.

#include "support/relay_process.hpp"
#include "support/room_fixture.hpp"
#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

/// A relay that the test plays, for a client with keys.
struct FlakyRelay {
    explicit FlakyRelay(const Settings& settings = {}, std::optional<int> players = {})
        : room(settings, players) {
        stream.emplace(listener.accept());
        next();
        admit();
    }

    void send(const Message& message) const { stream->write(to_json(message) + '\n'); }
    Json next() { return json(stream->read_until("\n")); }

    void admit(std::vector<ChatLine> chat = {}) {
        Snapshot state = snapshot_of(room.state());
        state.chat = std::move(chat);
        send(Seated{"TEST", ann, "secret"});
        send(state);
        client.enter();
    }

    void cut() {
        stream.reset();
        client.until([&] { return client.session.reconnecting(); });
    }

    /// Returns the first request of the next connection.
    Json reconnect() {
        client.session.poll(now() + 10s, [](const Message&) {});
        stream.emplace(listener.accept());
        return next();
    }

    RoomFixture room;
    Listener listener;
    UserData user;
    SessionFixture client{plan_for(listener.port()), user.options()};
    std::optional<Stream> stream;
};

TEST_CASE("whoever comes back to a closed room is told how the game ended, and has it",
          "[client]") {
    const TemporaryFolder data;
    const RelayProcess relay(relay_command({"--data", data.path()}));
    const UserData user;
    Wire host = game_left_for_later(user, relay.port, "TEA");
    const Plan continued = user.latest();
    resign_and_leave(host);
    // The same player leaves from another device, which closes the room.
    {
        Wire phone(relay.port);
        phone.send(R"({"type":"resume","version":2,"room":"TEA","key":")" + user.key(relay.port) +
                   "\"}");
        resign_and_leave(phone);
    }
    SessionFixture back(continued, user.options());
    back.until([&] { return back.session.inside() || back.session.problem(); });
    CHECK(back.status() == "Bo resigned. You win!");
    CHECK(contains(back.session.game_link().value(), "/?game="));
    CHECK(read_kept_name(kept_games(user.path("games")).at(0)).outcome == GameOutcome::won);
}

TEST_CASE("a seat that is gone is explained by its game, or else by the room's closing",
          "[client]") {
    FlakyRelay relay;
    const bool archived = GENERATE(false, true);
    relay.room.play("h8");
    Snapshot state = snapshot_of(relay.room.state());
    state.game = "K7GAME";
    relay.send(state);
    relay.client.until([&] { return relay.client.state().ply() == 1; });
    relay.cut();
    CHECK(relay.reconnect().at("share") == true);
    relay.send(refusal::no_such_room());
    relay.client.until([&] { return !relay.client.session.reconnecting(); });
    CHECK_FALSE(relay.client.session.problem());

    relay.stream.emplace(relay.listener.accept());
    CHECK(relay.next().at("game") == "K7GAME");
    relay.room.act(bo, command::Resign{});
    const answer::FetchedGame game{"K7GAME", {}, ann, snapshot_of(relay.room.state())};
    relay.stream->write((archived ? answer_json(game) : to_json(Message(refusal::no_such_game()))) +
                        '\n');
    CHECK(relay.client.problem() ==
          (archived ? "The game ended while you were away." : "The room has closed."));
    CHECK(relay.client.state().result.has_value() == archived);
    if (archived) CHECK(kept_games(relay.user.path("games")).size() == 1);
}

TEST_CASE("Continue never sits in a stranger's room with the same code", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    Plan plan = plan_for(relay.port(), "TEA");
    SavedSession::issue(user.path("unfinished")).save({plan, {"long gone"}});
    Wire stranger(relay.port());
    stranger.enter(R"({"type":"create","room":"TEA"})");
    plan.resume_only = true;
    const bool by_key = GENERATE(false, true);
    if (by_key) std::filesystem::remove_all(user.path("unfinished"));
    SessionFixture back(by_key ? plan : user.latest(), user.options());
    CHECK(contains(back.problem(), "The room has closed"));
    CHECK_FALSE(back.session.may_retry());
    back.session.retry();
    CHECK(back.session.problem());
}

TEST_CASE("someone who was removed is told, and kept out", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    Wire host(relay.port());
    host.enter(R"({"type":"create","room":"TEA"})");
    {
        SessionFixture guest(plan_for(relay.port(), "TEA"), user.options());
        guest.enter();
        host.send(R"({"type":"remove","seat":1})");
        CHECK(guest.problem() == "The room's creator removed you.");
        CHECK_FALSE(guest.session.may_retry());
    }
    CHECK(SessionFixture(plan_for(relay.port(), "TEA"), user.options()).problem() ==
          "The room's creator removed you.");
}

TEST_CASE("someone whose seat a computer took is told, and may watch", "[client]") {
    FlakyRelay relay({.seats = 3}, 2);
    relay.room.sit();
    Snapshot state = snapshot_of(relay.room.state());
    state.game.clear();
    relay.send(state);
    relay.client.until([&] { return relay.client.state().game.has_value(); });
    relay.cut();
    relay.reconnect();
    relay.send(refusal::taken_over());
    CHECK(contains(relay.client.problem(), "a computer took your seat"));
    REQUIRE(relay.client.session.may_watch_instead());
    relay.client.session.watch_instead();
    const Json watch = json(relay.listener.accept().read_until("\n"));
    CHECK((watch.at("type") == "watch" && watch.at("room") == "TEST"));
}

TEST_CASE("a waiter whose room has gone asks to be paired again", "[client]") {
    FlakyRelay relay({}, 1);
    relay.cut();
    relay.reconnect();
    relay.send(refusal::no_such_room());
    relay.client.until([&] { return !relay.client.session.model().state(); });
    const Json again = json(relay.listener.accept().read_until("\n"));
    CHECK((again.at("type") == "join" && !again.as_object().contains("room")));
}

TEST_CASE("giving up on a stalled link keeps the way back, and on a live one resigns", "[client]") {
    FlakyRelay stalled;
    CHECK_FALSE(stalled.client.session.give_up(Millis{1}));
    CHECK(stalled.client.session.keeps_game());

    const BackgroundRelay relay(on_loopback());
    const UserData user;
    Wire host = game_left_for_later(user, relay.port(), "TEA");
    SessionFixture back(user.latest(), user.options());
    back.enter();
    CHECK(back.session.give_up(patience));
    CHECK_FALSE(back.session.keeps_game());
    CHECK(host.expect("over").at("reason") == "resign");
}

TEST_CASE("chat comes back once, a lost line is sent once, and Mute stays", "[client]") {
    FlakyRelay relay;
    const bool arrived = GENERATE(false, true);
    const auto& chat = relay.client.session.model().chat();
    std::vector<ChatLine> said{{bo, "Bo", "hello"}};
    relay.send(said.front());
    relay.client.until([&] { return chat.size() == 1; });
    relay.client.session.act(command::Chat{"hi"});
    const Json sent = relay.next();
    relay.client.session.set_muted(true);
    relay.cut();
    relay.reconnect();
    said.push_back({bo, "Bo", "boo"});
    if (arrived) said.push_back({ann, "Ann", "hi", std::string(sent.at("id").as_string())});
    relay.admit(said);
    relay.client.session.act(command::Resign{});
    CHECK((relay.next() == sent) != arrived);
    CHECK(chat.size() == (arrived ? 2 : 1));
    relay.client.session.retry();
    CHECK(relay.client.session.model().muted());
}

TEST_CASE("a probe is answered unpolled, and our clock runs without the lag and off line",
          "[client]") {
    FlakyRelay relay({.clock = TimeControl{60s, 0s}});
    const RoomModel& model = relay.client.session.model();
    const Instant later = now() + 10s;
    const Millis shown = model.clocks(later).at(0);
    relay.stream->write(answer_json(answer::Probe{7, 2s}) + '\n');
    CHECK(relay.next() == json(R"({"type":"probed","id":7})"));
    relay.cut();
    CHECK(model.clocks(later) == std::vector<Millis>{shown - 2s, 60s});
    CHECK(outage_text(model) == "You are offline, and your clock is still running.");
}

}  // namespace
}  // namespace gomoku::test
