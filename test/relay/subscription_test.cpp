// Rooms that are prepared, rooms that are followed, and clients of each version.

#include "relay/secrets.hpp"
#include "support/catch.hpp"
#include "support/lobby_fixture.hpp"

namespace gomoku::test {
namespace {

std::string to_room(const std::string& type, const std::string& room, int version = 2) {
    return serialize(Json{{"type", type}, {"room", room}, {"version", version}});
}

std::string take_reserved(const PreparedRoom& room, std::size_t seat, int version = 2) {
    return serialize(Json{{"type", "resume"},
                          {"room", room.code},
                          {"token", room.tokens.at(seat)},
                          {"new_name", "Ann"},
                          {"version", version}});
}

/// Such as `A:state B:moved pong`.
std::string heard_by_room(Recorder& who) {
    std::string all;
    for (const Json& line : std::exchange(who.heard, {})) {
        const bool followed = line.at("type") == "followed";
        if (followed) all += std::string(line.at("room").as_string()) + ":";
        all += std::string((followed ? line.at("message") : line).at("type").as_string()) + " ";
    }
    return all;
}

std::variant<PreparedRoom, Refusal> prepare(LobbyFixture& relay, const RoomSpec& spec) {
    std::variant<PreparedRoom, Refusal> result;
    relay.lobby.prepare(spec, [&](auto given) { result = std::move(given); });
    return result;
}

const RoomSpec match_room{
    "R", {.listed = true}, {.reserved = {Seat{0}, Seat{1}}, .opener = Seat{1}}};

TEST_CASE("a prepared room waits for its players, empty or left, and through a restart",
          "[relay]") {
    LobbyFixture before;
    const auto room = std::get<PreparedRoom>(prepare(before, match_room));
    CHECK(std::get<Refusal>(prepare(before, match_room)).code == "room_exists");
    CHECK(before.arrive(to_room("watch", "R"))->heard.back().at("players") == json("[null,null]"));
    CHECK(before.arrive(to_room("join", "R"))->heard.back().at("code") == "room_full");
    before.say(before.arrive(take_reserved(room, 0)), R"({"type":"leave"})");
    before.pass_time(59min);

    LobbyFixture after;
    after.lobby.reopen(before.journal.recover());
    const auto second = after.arrive(take_reserved(room, 1));
    CHECK(second->heard.front().at("seat") == 1);
    const Json state = after.arrive(take_reserved(room, 0))->heard.back();
    CHECK(state.at("turn") == 1);
    CHECK(state.at("players").at(0).at("name") == "Ann");
    CHECK(state.at("policy").at("reserved") == json("[0,1]"));

    before.pass_time(1min);
    CHECK(before.lobby.room_count() == 0);
}

TEST_CASE("a key takes the seat that is reserved for it", "[relay]") {
    LobbyFixture relay;
    const std::string key(min_key_length, 'k');
    RoomSpec spec = match_room;
    spec.players = {"", hash_of_token(key)};
    prepare(relay, spec);
    const Json resume{{"type", "resume"}, {"room", "R"}, {"key", key}, {"version", 2}};
    CHECK(relay.arrive(serialize(resume))->last("seated").at("seat") == 1);
}

TEST_CASE("version 1 neither sees nor enters a room that it could not play", "[relay]") {
    LobbyFixture relay;
    const auto room = std::get<PreparedRoom>(prepare(relay, match_room));
    relay.arrive(take_reserved(room, 0));
    for (std::size_t i = 0; i < rooms_per_page; ++i) {
        relay.arrive(R"({"type":"create","version":2,"settings":{"public":true}})");
    }
    const Json released = relay.arrive(R"({"type":"list"})")->heard.back();
    CHECK(released.at("pages") == 1);
    CHECK(released.at("rooms").as_array().size() == rooms_per_page);
    CHECK(released.at("rooms").at(0).at("room") != "R");
    const Json latest = relay.arrive(R"({"type":"list","version":2})")->heard.back();
    CHECK(latest.at("pages") == 2);
    CHECK(latest.at("rooms").at(0).at("room") == "R");

    for (const std::string& way_in : {join, watch, take_reserved(room, 1, 1)}) {
        const auto old = relay.arrive(way_in);
        CHECK(old->types() == "error ");
        CHECK(old->heard.back().at("code") == "upgrade_needed");
        CHECK(contains(old->heard.back().at("message").as_string(), "upgrade, or open"));
    }
    CHECK(relay.arrive(to_room("follow", "R", 1))->heard.back().at("code") == "bad_message");
}

TEST_CASE("the lobby shows version 2 each room's board, and who is a bot", "[relay]") {
    LobbyFixture relay;
    const auto listed = [&](int version) {
        const Json list{{"type", "list"}, {"version", version}};
        return relay.arrive(serialize(list))->heard.back().at("rooms").at(0).as_object();
    };
    const auto ann = relay.arrive(create_with(R"("public":true,"size":5)"));
    CHECK_FALSE(listed(2).contains("board"));
    const auto bot = relay.arrive(R"({"type":"join","room":"R","bot":true})");
    relay.say(ann, R"({"type":"move","x":1,"y":0})");
    relay.say(bot, R"({"type":"move","x":0,"y":4})");
    CHECK(listed(2).at("board") == ".b..................w....");
    CHECK(listed(2).at("kinds") == json(R"(["person","bot"])"));
    CHECK_FALSE(listed(1).contains("board"));
    CHECK_FALSE(listed(1).contains("kinds"));
}

TEST_CASE("a connection's version stays once it is in a room", "[relay]") {
    LobbyFixture relay;
    const auto ann = relay.arrive(create);
    relay.say(ann, R"({"type":"sync","version":2})");
    CHECK(ann->heard.back().at("code") == "bad_message");
}

TEST_CASE("one connection follows several rooms, and hears each in order", "[relay]") {
    LobbyFixture relay;
    const auto a = relay.arrive(to_room("create", "A"));
    const auto b = relay.arrive(to_room("create", "B"));
    const auto wall = relay.arrive(to_room("follow", "A"));
    relay.journal.holding = true;
    for (const char* room : {"B", "C"}) relay.say(wall, to_room("follow", room));
    relay.arrive(to_room("join", "B"));
    relay.say(a, R"({"type":"chat","text":"hi"})");
    relay.say(wall, to_room("unfollow", "A"));
    relay.say(a, R"({"type":"chat","text":"gone?"})");
    relay.say(wall, centre);
    relay.say(wall, to_room("sync", "B"));
    relay.journal.complete();
    CHECK(heard_by_room(*wall) ==
          "A:state B:state C:error B:joined B:started B:state A:chat error B:state ");
    CHECK(a->types() == "seated state spectators chat spectators chat ");

    relay.journal.holding = false;
    relay.lobby.disconnect(wall);
    CHECK(wall->dismissed);
    CHECK(b->heard.back() == json(R"({"type":"spectators","count":0})"));
}

TEST_CASE("a connection that follows something outlives its rooms, and may sit again", "[relay]") {
    LobbyFixture relay;
    const auto host = relay.arrive(to_room("create", "A"));
    const auto ann = relay.arrive(to_room("follow", "A"));
    for (const char* room : {"B", "C"}) {
        relay.say(ann, to_room("create", room));
        relay.say(ann, R"({"type":"leave"})");
    }
    relay.say(host, R"({"type":"leave"})");
    CHECK(heard_by_room(*ann) == "A:state seated state left seated state left A:left A:error ");
    CHECK_FALSE(ann->dismissed);

    relay.say(ann, create);
    relay.say(ann, R"({"type":"leave"})");
    CHECK(ann->dismissed);
    CHECK(relay.lobby.room_count() == 0);
}

TEST_CASE("a follower whose last room has closed is idle again", "[relay]") {
    RelayOptions options = on_loopback();
    options.patience = 300ms;
    const BackgroundRelay relay(options);
    Wire ann(relay.port());
    ann.enter(create);
    Wire wall(relay.port());
    wall.send(to_room("follow", "R"));
    wall.expect("followed");
    ann.send(R"({"type":"leave"})");
    CHECK(wall.expect("error").at("code") == "too_slow");
}

TEST_CASE("following is limited, and a wrong code counts as a guess", "[relay]") {
    LobbyFixture relay;
    const auto wall = relay.arrive(R"({"type":"ping","version":2})");
    for (std::size_t i = 0; i <= max_followed_rooms; ++i) {
        relay.arrive(to_room("create", "R" + std::to_string(i)));
        relay.say(wall, to_room("follow", "R" + std::to_string(i)));
    }
    CHECK(wall->heard.back().at("message").at("code") == "too_many_followed");
    CHECK(wall->subscriptions().followed.size() == max_followed_rooms);

    const auto guesser = relay.arrive(to_room("follow", "X"), Origins(1).of({}, relay.now));
    relay.say(guesser, to_room("follow", "R0"));
    CHECK(guesser->heard.back().at("message").at("code") == "rate_limited");
}

}  // namespace
}  // namespace gomoku::test
