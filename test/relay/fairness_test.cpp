// What one user does must cost the others nothing, also behind the same address.

#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"

namespace gomoku::test {
namespace {

using OriginPtr = std::shared_ptr<Origin>;

const std::string against_computer = R"({"type":"create","settings":{"computers":1}})";

OriginPtr new_address(unsigned wrong_codes = 0, unsigned connections = 0) {
    return Origins(wrong_codes, connections).of({}, {});
}

/// With a number, it comes from that player.
std::string by_code(const char* type, const std::string& room, std::optional<int> player = {}) {
    boost::json::object line{{"type", type}, {"version", 2}, {"room", room}};
    if (player) line["key"] = "a-key-for-tests-0123456789abcdefg" + std::to_string(*player);
    return serialize(line);
}

/// The refusal's code, or "in".
std::string entry_outcome(const std::shared_ptr<Recorder>& who) {
    const Json& first = who->heard.at(0);
    return first.at("type") == "error" ? std::string(first.at("code").as_string()) : "in";
}

/// A relay with the private room R, and an address that may give six wrong codes a minute.
struct GuessingFixture : LobbyFixture {
    std::string ask(const std::string& line) { return entry_outcome(arrive(line, school)); }

    /// Returns how many codes it learned to be wrong.
    int search(const char* type, int codes, std::optional<int> player = {}) {
        int learned = 0;
        for (int i = 0; i < codes; ++i) {
            const auto who = arrive(by_code(type, "X" + std::to_string(++tried), player), school);
            learned += entry_outcome(who) == "rate_limited" ? 0 : 1;
            say(who, R"({"type":"leave"})");
        }
        return learned;
    }

    OriginPtr school = new_address(6, 4);
    std::shared_ptr<Recorder> ann = arrive(create, school);
    int tried = 0;
};

TEST_CASE("retrying one wrong code or token blocks nobody", "[relay]") {
    GuessingFixture relay;
    for (int i = 0; i < 100; ++i) {
        REQUIRE(relay.ask(by_code("join", "GONE")) == "no_such_room");
        REQUIRE(relay.ask(R"({"type":"resume","room":"GONE","token":"x"})") == "no_such_room");
        REQUIRE(relay.ask(R"({"type":"resume","room":"R","token":"x"})") == "bad_token");
        REQUIRE(relay.ask(create) == "room_exists");
    }
    CHECK(relay.search("join", 3) == 3);
    CHECK(relay.ask(join) == "in");
}

TEST_CASE("past the limit no way in tells a private room's code from a wrong one", "[relay]") {
    GuessingFixture relay;
    CHECK(relay.search(GENERATE("join", "watch"), 7) == 6);
    for (const std::string room : {"R", "WRONG"}) {
        for (const char* type : {"join", "watch", "create"})
            CHECK(relay.ask(by_code(type, room)) == "rate_limited");
        CHECK(relay.ask(R"({"type":"resume","token":"x","room":")" + room + "\"}") ==
              "rate_limited");
        const auto follower = relay.arrive(by_code("follow", room), relay.school);
        CHECK(follower->heard.at(0).at("message").at("code") == "rate_limited");
    }
    relay.pass_time(11s);
    CHECK(relay.ask(watch) == "in");
    CHECK(relay.search("join", 2) == 1);
}

TEST_CASE("a search keeps nobody from their seat, a public room or a friend's link", "[relay]") {
    GuessingFixture relay;
    relay.arrive(R"({"type":"create","room":"OPEN","settings":{"public":true}})");
    relay.arrive(by_code("create", "OWN", 1));
    CHECK(relay.search("join", 100, 1) == 6);
    CHECK(relay.ask(by_code("join", "R", 1)) == "rate_limited");

    CHECK(relay.ask(relay.ann->resume()) == "in");
    CHECK(relay.ask(by_code("join", "OWN", 1)) == "in");
    CHECK(relay.ask(by_code("watch", "OPEN")) == "in");
    CHECK(relay.ask(by_code("join", "TYPO", 2)) == "no_such_room");
    CHECK(relay.ask(by_code("join", "R", 2)) == "in");
}

TEST_CASE("new keys only double a search, and opening each code does not make it free", "[relay]") {
    GuessingFixture relay;
    SECTION("keys") {
        int learned = 0;
        for (int player = 0; player < 100; ++player) learned += relay.search("join", 1, player);
        CHECK(learned == 12);
    }
    SECTION("opening") {
        // Ten a day for each connection are free, and R was one.
        CHECK(relay.search("create", 100) == 6 + 39);
    }
}

TEST_CASE("a class of 200 can each open a link of their own at once, again and again", "[relay]") {
    const RelayOptions defaults;
    LobbyFixture relay(defaults.lobby);
    const auto school = new_address(defaults.max_wrong_codes, defaults.lobby.max_per_address);
    for (const std::string round : {"A", "B", "C", "D"}) {
        for (const std::string type : {"join", "create"}) {
            for (int pupil = 0; pupil < 200; ++pupil) {
                const auto who = relay.arrive(
                    by_code(type.c_str(), round + std::to_string(pupil), pupil), school);
                REQUIRE(entry_outcome(who) == (type == "join" ? "no_such_room" : "in"));
                relay.lobby.disconnect(who);
            }
        }
    }
}

TEST_CASE("an address's rooms count against it only while a player is connected", "[relay]") {
    LobbyFixture relay({.max_per_address = 2});
    const auto school = new_address();
    const auto ann = relay.arrive(create, school);
    CHECK(entry_outcome(relay.arrive(by_code("create", "B"), school)) == "in");
    CHECK(entry_outcome(relay.arrive(by_code("create", "C"), school)) == "too_many_rooms");
    relay.lobby.disconnect(ann);
    const auto cy = relay.arrive(by_code("create", "C"), school);
    CHECK(entry_outcome(cy) == "in");
    CHECK(entry_outcome(relay.arrive(ann->resume(), school)) == "in");
    relay.lobby.disconnect(cy);
    CHECK(entry_outcome(relay.arrive(by_code("create", "D"), school)) == "too_many_rooms");
}

TEST_CASE("abandoned games cannot fill the relay, and those with fewest moves go first",
          "[relay]") {
    LobbyFixture relay({.max_rooms = 6, .max_per_address = 2});
    const auto school = new_address();
    const auto elsewhere = relay.arrive(against_computer, new_address());
    const auto classmate = relay.arrive(against_computer, school);
    relay.say(classmate, centre);
    for (const auto& who : {elsewhere, classmate}) relay.lobby.disconnect(who);
    for (int i = 0; i < 50; ++i) {
        const auto careless = relay.arrive(against_computer, school);
        REQUIRE(entry_outcome(careless) == "in");
        relay.lobby.disconnect(careless);
    }
    CHECK(relay.lobby.room_count() == 6);
    // The school's five make way, down to its limit.
    for (int i = 0; i < 3; ++i)
        CHECK(entry_outcome(relay.arrive(against_computer, new_address())) == "in");
    CHECK(entry_outcome(relay.arrive(against_computer, new_address())) == "relay_full");
    for (const auto& who : {elsewhere, classmate})
        CHECK(entry_outcome(relay.arrive(who->resume())) == "in");
}

TEST_CASE("a computer counts only while its opponent is there, and an address has half",
          "[relay]") {
    LobbyFixture relay({.max_computers = 6});
    const auto school = new_address();
    std::vector<std::shared_ptr<Recorder>> dropped;
    for (int i = 0; i < 10; ++i) {
        REQUIRE(entry_outcome(dropped.emplace_back(relay.arrive(against_computer, school))) ==
                "in");
        relay.lobby.disconnect(dropped.back());
    }
    for (int i = 0; i < 3; ++i)
        CHECK(entry_outcome(relay.arrive(against_computer, school)) == "in");
    CHECK(entry_outcome(relay.arrive(against_computer, school)) == "too_many_computers");
    const auto waiting = relay.arrive(create, school);
    relay.say(waiting, R"({"type":"add_computer"})");
    CHECK(waiting->heard.back().at("code") == "too_many_computers");

    for (const auto& who : dropped)
        CHECK(entry_outcome(relay.arrive(who->resume(), school)) == "in");
    for (int i = 0; i < 3; ++i)
        CHECK(entry_outcome(relay.arrive(against_computer, new_address())) == "in");
    CHECK(entry_outcome(relay.arrive(against_computer, new_address())) == "too_many_computers");
}

TEST_CASE("a class of 200 can all play the computer, and leave some for others", "[relay]") {
    LobbyFixture relay(LobbyOptions{});
    for (const OriginPtr& school : {new_address(), new_address()}) {
        for (int i = 0; i < 200; ++i)
            REQUIRE(entry_outcome(relay.arrive(against_computer, school)) == "in");
    }
}

}  // namespace
}  // namespace gomoku::test
