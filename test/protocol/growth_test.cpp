// How the protocol grows without breaking those who speak an older version.

#include "gomoku/protocol/request.hpp"
#include "gomoku/protocol/response.hpp"

#include "support/catch.hpp"
#include "support/room_fixture.hpp"
#include "support/wire.hpp"

namespace gomoku::test {
namespace {

Json finished_game() {
    RoomFixture room;
    room.act(ann, command::Resign{});
    room.act(ann, command::Offer{OfferKind::rematch});
    return json(to_json(Message(snapshot_of(room.state()))));
}

Response read_as_client(const Json& message) {
    return parse_response(serialize(message)).value();
}

TEST_CASE("a request names version 1 or 2, which counts even if the rest is refused",
          "[protocol]") {
    CHECK_FALSE(parse_request(R"({"type":"list"})").version);
    CHECK(parse_request(R"({"type":"list","version":1})").version == 1);
    CHECK(parse_request(R"({"type":"watch","version":2})").version == 2);
    for (const int version : {-1, 0, 3}) {
        const ParsedRequest parsed = parse_request(request_json(command::List{}, version));
        CHECK(std::get<Refusal>(parsed.request).code == "bad_version");
        CHECK_FALSE(parsed.version);
    }
}

TEST_CASE("version 2's requests are written as they are read, and are no commands", "[protocol]") {
    const std::string line = GENERATE(
        R"({"type":"sync"})", R"({"type":"sync","room":"A"})", R"({"type":"follow","room":"茶"})",
        R"({"type":"unfollow","room":"A"})", R"({"type":"declare","count":3,"ply":4})",
        R"({"type":"propose","points":[[6,6],[8,7]]})", R"({"type":"select","x":6,"y":6,"ply":4})");
    CHECK(request_json(std::get<Request>(parse_request(line).request)) == line);
    CHECK(std::get<Refusal>(parse_command(line)).code == "bad_message");
}

TEST_CASE("an event that cannot be read is reported, and anything else is skipped", "[protocol]") {
    for (const char* event : {R"({"type":"declared","count":3,"turn":0,"seq":7})",
                              R"({"type":"chosen","seat":0,"option":"ten","turn":0,"seq":7})",
                              R"({"type":"moved","seq":7})"}) {
        CHECK_FALSE(std::get<Unreadable>(read_as_client(json(event))).is_state);
    }
    CHECK_FALSE(parse_response(R"({"type":"weather"})"));
    CHECK_FALSE(parse_response(R"({"type":"chat","seat":7,"name":"","text":"hi"})"));
    CHECK_THROWS_AS(parse_response(R"({"type":"state"})"), JsonError);
}

TEST_CASE("a state is read through unknown values, unless its rules depend on them", "[protocol]") {
    Json state = finished_game();
    state.at("players").at(0).at("kind") = "coach";
    state.at("players").at(0).at("presence") = "asleep";
    state.at("result").at("reason") = "adjudicated";
    state.at("offer").at("kind") = "adjourn";
    const RoomState room = restore(std::get<Snapshot>(std::get<Message>(read_as_client(state))));
    CHECK(room.result == Result{bo, EndReason::other});
    CHECK(room.player(ann)->kind == PlayerKind::person);
    CHECK_FALSE(room.offer);

    state.at("settings").at(GENERATE("rule", "opening")) = "new";
    CHECK(std::get<Unreadable>(read_as_client(state)).is_state);
}

TEST_CASE("a list of rooms leaves out those that cannot be read", "[protocol]") {
    Json list = json(to_json(Message(RoomList{{{"A"}, {"B"}, {"C"}, {"D"}}})));
    list.at("rooms").at(0).at("settings").at("opening") = "new";
    list.at("rooms").at(2) = Json{{"tournament", "T"}};
    const auto rooms = std::get<RoomList>(std::get<Message>(read_as_client(list))).rooms;
    REQUIRE(rooms.size() == 2);
    CHECK(rooms[0].room + rooms[1].room == "BD");
}

}  // namespace
}  // namespace gomoku::test
