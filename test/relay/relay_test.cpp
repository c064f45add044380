#include <fstream>

#include "support/catch.hpp"
#include "support/process.hpp"
#include "support/rng.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

const std::string watch_lunch = R"({"type":"watch","room":"LUNCH"})";

/// Ann and Bo, about to play in the room LUNCH.
struct Match {
    explicit Match(const std::string& settings = "{}") {
        ann.enter(R"({"type":"create","name":"Ann","room":"Lunch","settings":)" + settings + "}");
        bo.send(R"({"type":"join","name":"Bo","room":"lunch"})");
        bo_seated = bo.next();
        bo.expect("state");
        ann.expect("state");
    }

    /// Returns the last move as both heard it.
    Json play(const std::vector<Point>& points) {
        Json heard;
        for (const Point point : points) {
            (plies++ % 2 == 0 ? ann : bo).move(point.x, point.y);
            heard = ann.expect("moved");
            REQUIRE(bo.expect("moved") == heard);
        }
        return heard;
    }

    BackgroundRelay relay{on_loopback()};
    Wire ann{relay.port()};
    Wire bo{relay.port()};
    Json bo_seated;
    int plies = 0;
};

TEST_CASE("two players are refereed through a game to a win", "[relay]") {
    Match match;
    CHECK(match.bo_seated.at("room") == "LUNCH");
    CHECK(match.bo_seated.at("seat") == 1);
    CHECK(match.bo.refusal_of(R"({"type":"move","x":0,"y":0})") == "not_your_turn");
    CHECK(match.ann.refusal_of(R"({"type":"move","x":99999999999,"y":0})") == "off_board");
    CHECK(match.play({{0, 0}}).at("turn") == 1);
    CHECK(match.bo.refusal_of(R"({"type":"move","x":0,"y":0})") == "occupied");
    CHECK(match.play({{0, 1}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}, {4, 0}})
              .at("turn")
              .is_null());
    const Json over = match.bo.next();
    CHECK(over.at("winner") == 0);
    CHECK(over.at("reason") == "five");
    CHECK(over.at("line") == json("[[0,0],[1,0],[2,0],[3,0],[4,0]]"));
    CHECK(match.bo.refusal_of(R"({"type":"move","x":9,"y":9})") == "game_over");
}

TEST_CASE("players who name no room are paired in order of arrival", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    std::vector<Wire> players;
    std::vector<std::string> rooms;
    rooms.reserve(4);
    for (int i = 0; i < 4; ++i)
        rooms.emplace_back(
            players.emplace_back(relay.port()).enter(pair_me).at("room").as_string());
    CHECK(rooms[0] == rooms[1]);
    CHECK(rooms[2] == rooms[3]);
    CHECK(rooms[0] != rooms[2]);
    CHECK(rooms[0].size() == 6);
    CHECK(rooms[0].find_first_of("0O1IL5S2Z8B") == std::string::npos);
}

TEST_CASE("messages may be split or glued at any byte", "[relay]") {
    const BackgroundRelay relay(on_loopback());
    Rng rng(8);
    for (const int longest : {1, 7, 500}) {
        Wire wire(relay.port());
        const std::string stream =
            "{\"type\":\"create\",\"name\":\"小明\"}\r\n\n{\"type\":\"chat\",\"text\":\"你好\"}\n";
        for (const std::string& piece : rng.split(stream, longest)) wire.stream.write(piece);
        CHECK(wire.expect("chat") ==
              json(R"({"type":"chat","seat":0,"name":"小明","text":"你好"})"));
    }
}

TEST_CASE("a malformed line is refused, and an oversized one closes only its connection",
          "[relay]") {
    Match match;
    Wire stranger(match.relay.port());
    CHECK(stranger.refusal_of("jo, hello") == "bad_message");
    CHECK(stranger.refusal_of(R"({"type":"move","x":0,"y":0})") == "not_seated");
    const std::string ping = R"({"type":"ping"})";
    stranger.send(ping + std::string(4096 - ping.size(), ' '));
    CHECK(stranger.next().at("type") == "pong");
    stranger.stream.write(std::string(GENERATE(4097, 200'000), 'x'));
    CHECK(stranger.next().at("code") == "too_large");
    CHECK(stranger.stream.read_rest().empty());
    CHECK(match.play({{7, 7}}).at("x") == 7);
}

TEST_CASE("a refused way in leaves the connection free to try another", "[relay]") {
    Match match;
    Wire cy(match.relay.port());
    CHECK(cy.refusal_of(R"({"type":"join","room":"TEA"})") == "no_such_room");
    CHECK(cy.refusal_of(R"({"type":"create","room":"LUNCH"})") == "room_exists");
    CHECK(cy.refusal_of(R"({"type":"join","room":"LUNCH"})") == "room_full");
    CHECK(cy.enter(watch_lunch).at("status") == "playing");
    CHECK(cy.refusal_of(pair_me) == "already_in_room");
}

TEST_CASE("a full relay says so, and serves again once a room is free", "[relay]") {
    RelayOptions options = on_loopback();
    options.lobby.max_rooms = 1;
    const BackgroundRelay relay(options);
    Wire ann(relay.port());
    Wire bo(relay.port());
    ann.enter(R"({"type":"create"})");
    CHECK(bo.refusal_of(pair_me) == "relay_full");
    ann.send(R"({"type":"leave"})");
    ann.stream.read_rest();
    CHECK(bo.enter(pair_me).at("status") == "waiting");
}

TEST_CASE("too many connections, and too many messages, are refused", "[relay]") {
    RelayOptions options = on_loopback();
    options.lobby.max_per_address = 1;
    options.max_rate = 1;
    const BackgroundRelay relay(options);
    Wire ann(relay.port());
    ann.enter(pair_me);
    CHECK(Wire(relay.port()).refusal_of(pair_me) == "too_many_connections");
    for (int i = 0; i < 200; ++i) ann.send(R"({"type":"ping"})");
    CHECK(ann.expect("error").at("code") == "rate_limited");
}

TEST_CASE("a dropped player is announced, and resumes with the token", "[relay]") {
    Match match;
    match.bo.stream.close();
    CHECK(match.ann.next().at("type") == "disconnected");
    match.ann.move(7, 7);
    match.ann.expect("moved");

    Wire back(match.relay.port());
    CHECK(back.refusal_of(R"({"type":"resume","room":"LUNCH","token":""})") == "bad_token");
    const std::string resume = serialize(
        Json{{"type", "resume"}, {"room", "lunch"}, {"token", match.bo_seated.at("token")}});
    back.send(resume);
    CHECK(back.next() == match.bo_seated);
    CHECK(back.next().at("moves") == json("[[7,7]]"));
    CHECK(match.ann.next().at("type") == "reconnected");

    Wire again(match.relay.port());
    again.enter(resume);
    CHECK(back.next().at("code") == "replaced");
    again.move(8, 8);
    CHECK(match.ann.next().at("x") == 8);
}

TEST_CASE("a spectator sees the whole game, cannot change it, and sees no token", "[relay]") {
    Match match(R"({"rule":"renju"})");
    match.play({{7, 7}, {8, 8}, {9, 9}});
    match.bo.send(R"({"type":"pass"})");
    CHECK(match.ann.expect("moved").at("x").is_null());
    Wire cy(match.relay.port());
    const Json state = cy.enter(watch_lunch);
    CHECK(state.at("moves") == json("[[7,7],[8,8],[9,9],null]"));
    CHECK_FALSE(contains(serialize(state), match.bo_seated.at("token").as_string()));
    for (const char* line :
         {R"({"type":"move","x":0,"y":0})", R"({"type":"resign"})", R"({"type":"undo"})"}) {
        CHECK(cy.refusal_of(line) == "not_seated");
    }
    match.ann.move(0, 0);
    CHECK(cy.next().at("seq") == state.at("seq").as_int64() + 1);
}

TEST_CASE("the relay's timer ends a game on time", "[relay]") {
    Match match(R"({"clock":{"initial_ms":1}})");
    match.ann.stream.close();
    const Json over = match.bo.expect("over");
    CHECK(over.at("reason") == "time");
    CHECK(over.at("winner") == 1);
}

TEST_CASE("a client that does not read is cut off, and the others go on", "[relay]") {
    Match match;
    Wire deaf(match.relay.port());
    deaf.enter(watch_lunch);
    match.bo.stream.close();
    match.ann.expect("disconnected");
    std::string text;
    for (int i = 0; i < 300; ++i) text += "😀";
    // Bounded far above what the kernel and the relay will hold.
    bool cut_off = false;
    for (int sent = 0; sent < 100'000 && !cut_off; ++sent) {
        match.ann.send(R"({"type":"chat","text":")" + text + "\"}");
        cut_off = contains(match.ann.stream.read_until("\n"), "spectators");
    }
    CHECK(cut_off);
}

TEST_CASE("the relay serves IPv6", "[relay]") {
    if (std::ifstream("/proc/net/if_inet6").peek() == EOF) {
        WARN("this machine has no IPv6 address");
        return;
    }
    const BackgroundRelay relay({.bind = "::1", .port = 0});
    CHECK(Wire(relay.port(), "::1").enter(pair_me).at("status") == "waiting");
}

}  // namespace
}  // namespace gomoku::test
