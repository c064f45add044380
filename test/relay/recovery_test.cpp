#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"

namespace gomoku::test {
namespace {

/// As after a kill: the new relay has nothing but the log.
void restart(const LobbyFixture& before, LobbyFixture& after) {
    after.now = before.now + 24h;
    after.journal.log = before.journal.log;
    after.journal.next = before.journal.next;
    after.lobby.reopen(before.journal.recover());
}

TEST_CASE("a restart brings back moves, seats and clocks, and charges nobody for it", "[relay]") {
    LobbyFixture before;
    const auto ann = before.arrive(create_with(R"("clock":{"initial_ms":20000})"));
    const auto bo = before.arrive(join);
    before.pass_time(5150ms);
    before.say(ann, centre);
    LobbyFixture after;
    restart(before, after);

    const auto ann_again = after.arrive(ann->resume());
    RoomState seen =
        restore(std::get<Snapshot>(parse_message(serialize(ann_again->heard.back())).value()));
    CHECK(seen.clocks_after(30s) == std::vector<Millis>{15s, 20s});
    after.pass_time(30s);
    const auto bo_again = after.arrive(bo->resume());
    CHECK(bo_again->heard.front() == bo->heard.front());
    CHECK(bo_again->heard.back().at("moves") == json("[[7,7]]"));
    CHECK(bo_again->heard.back().at("clocks") == json("[15000,20000]"));
    after.pass_time(21s);
    CHECK(bo_again->heard.back().at("reason") == "time");
}

TEST_CASE("a game that ended unseen is there for each player after a restart", "[relay]") {
    LobbyFixture before;
    const auto ann = before.arrive(create);
    const auto bo = before.arrive(join);
    before.say(ann, R"({"type":"resign"})");
    LobbyFixture after;
    restart(before, after);
    for (const auto& player : {ann, bo}) {
        const auto again = after.arrive(player->resume());
        CHECK(again->heard.back().at("result").at("winner") == 1);
        after.lobby.disconnect(again);
    }
    CHECK(after.journal.recover().empty());
}

TEST_CASE("a computer plays on after a restart", "[relay]") {
    LobbyFixture before;
    const auto ann = before.arrive(create_with(R"("computers":1)"));
    before.say(ann, centre);
    LobbyFixture after;
    restart(before, after);
    CHECK(after.await(*after.arrive(ann->resume()), "seated state moved "));
}

TEST_CASE("the log holds no token, and stays short while an old room sits idle", "[relay]") {
    LobbyFixture relay;
    const auto idle = relay.arrive(R"({"type":"create","room":"IDLE"})");
    const std::string token(idle->heard.front().at("token").as_string());
    for (const auto& kept : relay.journal.log) CHECK_FALSE(contains(kept.json, token));

    const auto ann = relay.arrive(create);
    for (int i = 0; i < 3000; ++i) relay.say(ann, R"({"type":"set_chat","on":false})");
    CHECK(relay.journal.log.size() < 1200);
    const std::vector<SavedRoom> rooms = relay.journal.recover();
    REQUIRE(rooms.size() == 2);
    CHECK(rooms[1].state.seq == 3001);
}

TEST_CASE("after the grace period the game may be claimed, unless the player is back first",
          "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create);
    const auto bo = relay.arrive(join);
    const auto claim = [&] {
        relay.say(ann, R"({"type":"claim"})");
        return ann->heard.back();
    };
    relay.lobby.disconnect(bo);
    CHECK(claim().at("code") == "cannot_claim");
    relay.pass_time(60s);
    const auto bo_again = relay.arrive(bo->resume());
    CHECK(claim().at("code") == "cannot_claim");
    relay.lobby.disconnect(bo_again);
    relay.pass_time(60s);
    CHECK(claim().at("reason") == "abandoned");
    CHECK(ann->heard.back().at("winner") == 0);
}

TEST_CASE("a game that nobody comes back to ends with no winner", "[relay]") {
    LobbyFixture relay({.grace = 60s, .abandon_after = 1h});
    const auto ann = relay.arrive(create);
    relay.lobby.disconnect(relay.arrive(join));
    const auto spectator = relay.arrive(watch);
    relay.lobby.disconnect(ann);
    relay.pass_time(59min);
    CHECK(relay.lobby.room_count() == 1);
    relay.pass_time(1min);
    CHECK(spectator->types().ends_with("over left left error "));
    CHECK(relay.journal.recover().empty());
}

}  // namespace
}  // namespace gomoku::test
