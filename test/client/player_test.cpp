// Keys, and the seats that they take.

#include <future>

#include "support/session_fixture.hpp"

namespace gomoku::test {
namespace {

TEST_CASE("clients that make a key at once get the same, in a private file", "[client]") {
    const UserData user;
    const Address address{"../example.org"};
    std::vector<std::future<PlayerKey>> made(8);
    for (auto& each : made)
        each = std::async(std::launch::async, [&] { return user.keys().find_or_make(address); });
    const std::string key = user.keys().find_or_make(address).key;
    for (auto& each : made) CHECK(each.get().key == key);
    CHECK(key.size() >= min_key_length);
    CHECK(user.keys().find_or_make({address.host, 1}).key != key);
    CHECK(user.keys().all().empty());
    using std::filesystem::perms;
    for (const auto& file : std::filesystem::directory_iterator(user.path("keys")))
        CHECK(file.status().permissions() == (perms::owner_read | perms::owner_write));
}

TEST_CASE("a damaged key's file is set aside, whatever replaces it", "[client]") {
    const UserData user;
    const Address address{"127.0.0.1", 9};
    const std::string file = user.path("keys") / "127.0.0.1_9.json";
    replace_file(file, "half a key");
    SECTION("a new key") {
        user.keys().find_or_make(address);
    }
    SECTION("a device link's") {
        user.keys().adopt(address, std::string(32, 'k'), user.path("unfinished"));
    }
    CHECK(user.keys().find(address).has_value());
    CHECK(bytes_of(file + ".damaged") == "half a key");
}

TEST_CASE("a player who is forgotten elsewhere sees the result, and loses the key", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    const Wire bo = game_left_for_later(user, relay.port(), "TEA");
    SessionFixture ann(user.latest(), user.options());
    ann.enter();
    const Wire phone(relay.port());
    phone.send(
        serialize(Json{{"type", "forget"}, {"version", 2}, {"key", user.key(relay.port())}}));
    CHECK(contains(ann.problem(), "asked to be forgotten"));
    CHECK(ann.state().result);
    CHECK(user.keys().all().empty());
}

TEST_CASE("a relay that drops the days of a room is called too old, and the room is left",
          "[client]") {
    const Listener relay;
    Plan plan{Intent::create, {"127.0.0.1", relay.port()}};
    plan.settings.days = 3;
    SessionFixture ann(plan);
    Stream stream = relay.accept();
    Room room("TEA", {}, Millis{0});
    room.sit("", PlayerKind::person, {});
    stream.write(to_json(Message(Seated{"TEA", {}, "secret"})) + '\n' +
                 to_json(Message(room.snapshot({}))) + '\n');
    CHECK(contains(ann.problem(), "too old"));
    stream.read_until("\"leave\"");
}

TEST_CASE("two clients on one machine play each other, even when started together", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    const Plan plan = plan_for(relay.port(), GENERATE("TEA", ""));
    SessionFixture first(plan, user.options());
    SessionFixture second(plan, user.options());
    first.until([&] {
        second.session.poll(now(), [](const Message&) {});
        return first.session.inside() && second.session.inside() && first.state().game &&
               second.state().game;
    });
    CHECK(first.state().code == second.state().code);
    CHECK(first.state().player(first.session.model().own_seats().at(0))->has_key);
    CHECK_FALSE(first.state().player(second.session.model().own_seats().at(0))->has_key);
}

TEST_CASE("one's own invitation gives one's own seat, or a second that stays nobody's",
          "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    const std::string key(32, 'k');
    user.keys().adopt({"127.0.0.1", relay.port()}, key, user.path("unfinished"));
    Wire phone(relay.port());
    phone.enter(R"({"type":"create","version":2,"room":"TEA","key":")" + key + "\"}");
    SessionFixture(plan_for(relay.port(), "TEA"), user.options()).enter();
    std::filesystem::remove_all(user.path("unfinished"));
    {
        SessionFixture window(plan_for(relay.port(), "TEA"), user.options());
        window.enter();
        CHECK(window.session.model().owns(Seat{0}));
        REQUIRE(window.session.may_sit_as_second_player());
        window.session.sit();
        window.until([&] { return window.session.inside() && window.state().game; });
        window.session.keep_seat();
    }
    CHECK(user.unfinished().size() == 2);
    SessionFixture again(user.latest(), user.options());
    again.enter();
    CHECK(again.session.model().owns(Seat{1}));
    CHECK_FALSE(again.state().player(Seat{1})->has_key);
}

TEST_CASE("a seat that was saved without a key becomes the player's", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    Wire old(relay.port());
    old.send(R"({"type":"create","room":"TEA"})");
    const std::string token(old.expect("seated").at("token").as_string());
    SavedSession::issue(user.path("unfinished")).save({plan_for(relay.port(), "TEA"), {token}});
    CHECK(user.unfinished().size() == 1);
    SessionFixture ann(user.latest(), user.options());
    ann.until([&] { return ann.session.inside() && ann.state().player(Seat{0})->has_key; });
}

TEST_CASE("a create whose answer was lost is sent again as the same attempt", "[client]") {
    const Listener relay;
    const UserData user;
    SessionFixture ann({Intent::create, {"127.0.0.1", relay.port()}}, user.options());
    const Json first = json(relay.accept().read_until("\n"));
    ann.problem();
    ann.session.retry();
    CHECK(json(relay.accept().read_until("\n")) == first);
    CHECK(first.as_object().contains("attempt"));
}

TEST_CASE("a game at this screen makes no key", "[client]") {
    const UserData user;
    SessionFixture({.intent = Intent::share_screen}, user.options()).enter();
    CHECK_FALSE(std::filesystem::exists(user.path("keys")));
}

TEST_CASE("a name goes to the relay, and one from another device comes back", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    const Wire bo = game_left_for_later(user, relay.port(), "TEA");
    Network network;
    UnfinishedGames list(network, user.keys(), user.path("unfinished"));
    const auto settle = [&] {
        REQUIRE(eventually([&] {
            list.poll(now());
            return !list.is_loading();
        }));
    };
    settle();
    list.rename("Anna");
    settle();
    Wire phone(relay.port());
    const std::string key = R"(","version":2,"key":")" + user.key(relay.port()) + "\"}";
    phone.send(R"({"type":"mine)" + key);
    CHECK(phone.expect("mine").at("name") == "Anna");
    phone.send(R"({"type":"rename","name":"Annie)" + key);
    phone.expect("renamed");
    list.refresh();
    settle();
    CHECK(list.take_new_name() == "Annie");
}

TEST_CASE("a spectator takes a seat that falls free", "[client]") {
    const BackgroundRelay relay(on_loopback());
    const UserData user;
    Wire host(relay.port());
    Wire guest(relay.port());
    host.enter(R"({"type":"create","room":"TEA"})");
    guest.enter(R"({"type":"join","room":"TEA"})");
    SessionFixture cy({Intent::watch, {"127.0.0.1", relay.port()}, "Cy", "TEA"}, user.options());
    cy.enter();
    CHECK_FALSE(cy.session.may_sit());
    resign_and_leave(guest);
    cy.until([&] { return cy.session.may_sit(); });
    cy.session.sit();
    cy.enter();
    CHECK(cy.session.model().owns(Seat{1}));
}

TEST_CASE("a code that opens a new room says so", "[client]") {
    const BackgroundRelay relay(on_loopback());
    SessionFixture first(plan_for(relay.port(), "TEE"));
    first.enter();
    CHECK(arrival_text(first.session) == "There was no room TEE, so you have opened it.");
    SessionFixture second(plan_for(relay.port(), "TEE"));
    second.enter();
    CHECK_FALSE(arrival_text(second.session));
}

TEST_CASE("a room is no longer said to be new once a friend has found it", "[client]") {
    const BackgroundRelay relay(on_loopback());
    Plan plan = plan_for(relay.port(), "TEE");
    plan.settings.seats = 3;
    SessionFixture ann(plan);
    ann.enter();
    Wire bo(relay.port());
    bo.enter(R"({"type":"join","room":"TEE"})");
    ann.until([&] { return ann.session.model().state()->seats_held().size() == 2; });
    CHECK_FALSE(arrival_text(ann.session));
}

TEST_CASE("a clock of a day or more is in days and hours", "[client]") {
    CHECK(clock_text(std::chrono::hours(71) + std::chrono::minutes(59)) == "2d 23h");
    CHECK(clock_text(std::chrono::hours(23)) == "23:00:00");
}

}  // namespace
}  // namespace gomoku::test
