// Games over days.

#include "store/sqlite.hpp"
#include "support/archive_fixture.hpp"
#include "support/catch.hpp"

namespace gomoku::test {
namespace {

const Fields two_days{{"days", 2}};

Millis left_for_bo(TwoPlayers& relay) {
    return Millis{relay.mine("Bo").at("rooms").at(0).at("left_ms").as_int64()};
}

TEST_CASE("a move has its days by the calendar, whoever is away and whatever restarts", "[relay]") {
    TwoPlayers relay(two_days);
    relay.skip_time(30h);
    relay.move(relay.ann, 7, 7);
    relay.skip_time(1h);
    if (GENERATE(false, true)) relay.drop_both();
    relay.skip_time(9h);
    CHECK(left_for_bo(relay) == 38h);
    relay.crash(30h);
    CHECK(left_for_bo(relay) == 8h);
    CHECK(relay.mine("Ann").at("rooms").at(0).at("my_turn") == false);
    CHECK(relay.lobby().room_count() == 0);

    const Client ann = relay.come_back("Ann");
    relay.skip_time(7h);
    relay.send(ann, "claim");
    CHECK(refusal_of(ann) == "cannot_claim");
    const Client bo = relay.come_back("Bo");
    CHECK(bo->last("state").at("clocks").at(1) == Millis(1h).count());
    relay.move(bo, 8, 8);
    CHECK(bo->last("moved").at("clocks") == json("[172800000,172800000]"));
}

TEST_CASE("the days run out with nobody there, and while the relay is down", "[relay]") {
    TwoPlayers relay(two_days);
    relay.move(relay.ann, 7, 7);
    relay.drop_both();
    relay.skip_time(47h);
    CHECK(relay.mine("Bo").at("games").as_array().empty());
    GENERATE(false, true) ? relay.crash(2h) : relay.pass_time(61min);
    const Json lists = relay.mine("Bo");
    CHECK(lists.at("rooms").as_array().empty());
    CHECK(lists.at("games").at(0).at("reason") == "time");
    CHECK(relay.come_back("Bo")->last("state").at("result").at("winner") == 0);
}

TEST_CASE("a game over days starts without its creator, and needs no key", "[relay]") {
    ArchiveFixture relay;
    const Client ann = relay.arrive({{"type", "create"}, {"room", "R"}, {"settings", two_days}});
    relay.drop(ann);
    relay.skip_time(std::chrono::days(13));
    CHECK(relay.as("Bo", "join", {{"room", "R"}})->last("state").at("status") == "playing");
    const Json token = ann->last("seated").at("token");
    CHECK(relay.arrive({{"type", "resume"}, {"room", "R"}, {"token", token}})
              ->last("state")
              .at("turn") == 0);
}

TEST_CASE("sleeping games take no room, keep their codes, and all wake when due", "[relay]") {
    constexpr int games = 70;
    ArchiveFixture relay({.max_rooms = 1, .max_sleeping = games});
    for (int i = 0; i < games; ++i) {
        const Fields room{{"room", "R" + std::to_string(i)}, {"settings", two_days}};
        const Client ann = relay.as("Ann", "create", room);
        relay.drop(relay.as("Bo", "join", room));
        relay.move(ann, 7, 7);
        relay.drop(ann);
    }
    relay.crash();
    CHECK(relay.metrics().sleeping_rooms == games);
    CHECK(refusal_of(relay.as("Cy", "create", {{"room", "R5"}})) == "room_exists");
    CHECK(refusal_of(relay.as("Cy", "create", {{"settings", two_days}})) == "relay_full");
    relay.as("Cy", "create")->last("seated");
    relay.as("Bo", "resume", {{"room", "R5"}})->last("seated");

    relay.crash(49h);
    CHECK(relay.metrics().games == games);
    CHECK(relay.mine("Ann").at("rooms").as_array().empty());
}

TEST_CASE("two who ask for a sleeping room at once get the same one", "[relay]") {
    TwoPlayers relay(two_days);
    relay.drop_both();
    const std::array both{relay.arrive({{"type", "ping"}}), relay.arrive({{"type", "ping"}})};
    relay.lobby().handle(both[0], command::Resume{.room = "R", .key = key_of("Ann")});
    relay.lobby().handle(both[1], command::Resume{.room = "R", .key = key_of("Bo")});
    relay.move(both[0], 7, 7);
    CHECK(relay.state(both[1]).at("moves") == json("[[7,7]]"));
    CHECK(relay.metrics().sleeping_rooms == 0);
}

TEST_CASE("a damaged sleeping game is refused, and harms no other", "[relay]") {
    TwoPlayers relay(two_days);
    relay.drop_both();
    sqlite::Connection(relay.folder() / "games.db", true).execute("UPDATE sleeping SET json = '{'");
    CHECK(refusal_of(relay.come_back("Ann")) == "unavailable");
    relay.crash(49h);
    relay.as("Ann", "create")->last("seated");
    CHECK(relay.mine("Ann").at("rooms").as_array().size() == 1);
}

TEST_CASE("days go with no clock, computer or released client", "[relay]") {
    for (const Settings& settings :
         {Settings{.days = 0}, Settings{.days = 15}, Settings{.computers = 1, .days = 1},
          Settings{.clock = TimeControl{1min}, .days = 1}}) {
        CHECK(check(settings) == refusal::bad_days());
    }
    LobbyFixture relay;
    CHECK(relay.arrive(create_with(R"("days":1)"))->heard.back().at("code") == "upgrade_needed");
    relay.arrive(R"({"type":"create","version":2,"room":"R","settings":{"days":1,"public":true}})");
    CHECK(relay.arrive(join)->heard.back().at("code") == "upgrade_needed");
    CHECK(relay.arrive(R"({"type":"list"})")->heard.back().at("rooms").as_array().empty());
}

}  // namespace
}  // namespace gomoku::test
