// Keys, and what the relay keeps for them: seats, names and games.

#include <climits>

#include "gomoku/core/text.hpp"

#include "support/archive_fixture.hpp"
#include "support/catch.hpp"

namespace gomoku::test {
namespace {

const Fields in_r{{"room", "R"}};

TEST_CASE("a key takes its seat back as a token does, or shares it", "[relay]") {
    TwoPlayers relay;
    const Client phone = relay.come_back("Ann");
    CHECK(phone->last("seated") == relay.ann->last("seated"));
    CHECK(refusal_of(relay.ann) == "replaced");

    const Client window = relay.as("Ann", "resume", {{"room", "R"}, {"share", true}});
    relay.move(window, 7, 7);
    CHECK(phone->last("moved").at("x") == 7);
    relay.drop(window);
    CHECK_FALSE(contains(relay.bo->types(), "disconnected"));
    CHECK(refusal_of(relay.come_back("Cy")) == "bad_token");

    const Client again = relay.as("Ann", "join", in_r);
    relay.send(again, "leave");
    CHECK(refusal_of(phone) == "replaced");
    CHECK(phone->dismissed);
}

TEST_CASE("one's own invitation, or a repeated create, gives one's own seat", "[relay]") {
    ArchiveFixture relay;
    const Fields attempt{{"attempt", "x"}};
    const Client first = relay.as("Ann", "create", attempt);
    const Json room = first->last("seated").at("room");
    for (const Client& again :
         {relay.as("Ann", "create", attempt), relay.as("Ann", "create", {{"room", room}}),
          relay.as("Ann", "join", {{"room", room}})}) {
        CHECK(again->last("seated").at("again") == true);
        CHECK(again->last("state").at("status") == "waiting");
    }
    CHECK(relay.lobby().room_count() == 1);
    CHECK(relay.as("Ann", "create", {{"attempt", "y"}})->last("seated").at("room") != room);
    CHECK(refusal_of(relay.as("Bo", "create", {{"room", room}})) == "room_exists");
    CHECK(relay.arrive({{"type", "join"}, {"room", room}})->last("state").at("status") ==
          "playing");

    relay.as("Cy", "join");
    CHECK(relay.as("Cy", "join")->last("state").at("status") == "waiting");
}

TEST_CASE("a key adopts a token's seat only if that is nobody's", "[relay]") {
    ArchiveFixture relay;
    const Json token =
        relay.arrive({{"type", "create"}, {"room", "R"}})->last("seated").at("token");
    for (const char* name : {"Ann", "Bo"}) {
        CHECK(relay.as(name, "resume", {{"room", "R"}, {"token", token}})
                  ->last("seated")
                  .at("seat") == 0);
    }
    CHECK(relay.mine("Ann").at("rooms").as_array().size() == 1);
    CHECK(relay.mine("Bo").at("rooms").as_array().empty());
}

TEST_CASE("one who was removed is told so, and kept out", "[relay]") {
    TwoPlayers relay;
    const Json token = relay.bo->last("seated").at("token");
    relay.say(relay.ann, {{"type", "remove"}, {"seat", 1}});
    relay.crash();
    CHECK(refusal_of(relay.as("Bo", "join", in_r)) == "removed");
    CHECK(refusal_of(relay.come_back("Bo")) == "removed");
    CHECK(refusal_of(relay.arrive({{"type", "resume"}, {"room", "R"}, {"token", token}})) ==
          "removed");
    CHECK(relay.mine("Bo").at("rooms").as_array().empty());
    CHECK(relay.as("Cy", "join", in_r)->last("seated").at("seat") == 1);
}

TEST_CASE("a room waits a day for its creator, with its settings, and then closes", "[relay]") {
    ArchiveFixture relay;
    relay.drop(relay.as("Ann", "create", {{"room", "R"}, {"settings", {{"rule", "renju"}}}}));
    CHECK(relay.lobby().room_count() == 0);
    relay.skip_time(23h);
    relay.crash();
    SECTION("a friend comes, and the game starts when she is back") {
        const Client bo = relay.as("Bo", "join", in_r);
        CHECK(bo->last("state").at("settings").at("rule") == "renju");
        CHECK(bo->last("state").at("status") == "waiting");
        CHECK(refusal_of(relay.as("Cy", "join", in_r)) == "room_full");
        CHECK(relay.as("Ann", "resume", in_r)->last("state").at("turn") == 0);
    }
    SECTION("nobody comes, and looking in does not prolong it") {
        relay.drop(relay.arrive({{"type", "watch"}, {"room", "R"}}));
        CHECK(relay.mine("Ann").at("rooms").at(0).at("status") == "waiting");
        relay.skip_time(61min);
        CHECK(relay.metrics().sleeping_rooms == 0);
        CHECK(relay.mine("Ann").at("rooms").as_array().empty());
        relay.as("Cy", "create", in_r);
        CHECK(refusal_of(relay.as("Ann", "resume", in_r)) == "bad_token");
    }
}

TEST_CASE("the score and the rematch outlast everyone's connection", "[relay]") {
    TwoPlayers relay;
    const std::string game = relay.finish();
    relay.drop_both();
    relay.skip_time(3h);
    const Client ann = relay.come_back("Ann");
    CHECK(ann->last("state").at("players").at(0).at("wins") == 1);
    relay.say(ann, {{"type", "offer"}, {"kind", "rematch"}});
    relay.drop(ann);

    const Client bo = relay.come_back("Bo");
    relay.say(bo, {{"type", "accept"}, {"kind", "rematch"}});
    CHECK(relay.state(bo).at("status") == "over");
    const Json state = relay.come_back("Ann")->last("state");
    CHECK(state.at("turn") == 1);
    CHECK(state.at("last_game").as_string() == game);
}

TEST_CASE("a finished game against the computer is there after a reload", "[relay]") {
    ArchiveFixture relay;
    const Client ann =
        relay.as("Ann", "create", {{"room", "R"}, {"settings", {{"computers", 1}, {"level", 1}}}});
    relay.send(ann, "resign");
    relay.drop(ann);
    CHECK(relay.metrics().computers == 0);
    const Client back = relay.as("Ann", "resume", in_r);
    CHECK(back->last("state").at("players").at(1).at("wins") == 1);
    relay.say(back, {{"type", "offer"}, {"kind", "rematch"}});
    CHECK(contains(back->types(), "started"));
}

TEST_CASE("nobody is thrown out of a finished game into a new one", "[relay]") {
    TwoPlayers relay;
    const std::string game = relay.finish();
    relay.send(relay.bo, "leave");
    SECTION("the opponent comes back to the same score") {
        const Json state = relay.as("Bo", "join", in_r)->last("state");
        CHECK(state.at("game").as_string() == game);
        CHECK(state.at("players").at(0).at("wins") == 1);
        CHECK(state.at("players").at(1).at("presence") == "connected");
    }
    SECTION("a newcomer waits to be asked") {
        const Client cy = relay.as("Cy", "join", in_r);
        CHECK(cy->last("state").at("status") == "waiting");
        CHECK(relay.state(relay.ann).at("last_game").as_string() == game);
        CHECK(refusal_of(relay.come_back("Bo")) == "bad_token");
        CHECK(relay.mine("Ann").at("rooms").at(0).at("my_turn") == true);
        relay.send(relay.ann, "start");
        CHECK(cy->last("state").at("status") == "playing");
    }
}

TEST_CASE("a finished room does not keep its code from the next class", "[relay]") {
    TwoPlayers relay;
    relay.finish();
    const bool bo_left = GENERATE(false, true);
    if (bo_left) relay.send(relay.bo, "leave");
    relay.drop_both();
    relay.skip_time(10min);
    Client cy = relay.as("Cy", "join", in_r);
    if (!bo_left) {
        CHECK(refusal_of(cy) == "no_such_room");
        cy = relay.as("Cy", "create", in_r);
    }
    const Client di = relay.as("Di", "join", in_r);
    if (bo_left) relay.send(cy, "start");
    CHECK(relay.state(di).at("status") == "playing");
    CHECK(refusal_of(relay.come_back("Ann")) == "bad_token");
}

TEST_CASE("a finished room is not replaced during a reload, or by one who has a seat", "[relay]") {
    TwoPlayers relay;
    relay.finish();
    relay.drop_both();
    CHECK(refusal_of(relay.as("Cy", "create", in_r)) == "room_exists");
    relay.skip_time(10min);
    const Client ann = relay.as("Ann", "create", in_r);
    CHECK(ann->last("state").at("status") == "over");
    relay.send(ann, "leave");
    relay.skip_time(10min);
    CHECK(relay.as("Ann", "create", in_r)->last("state").at("status") == "waiting");
}

TEST_CASE("a guest who is long gone does not keep a newcomer out", "[relay]") {
    TwoPlayers relay(Fields{{"seats", 3}});
    relay.drop(relay.bo);
    relay.as("Cy", "join", in_r);
    CHECK(refusal_of(relay.as("Di", "join", in_r)) == "room_full");
    relay.pass_time(121s);
    CHECK(relay.as("Di", "join", in_r)->last("state").at("status") == "playing");
}

TEST_CASE("being forgotten is answered in a room too, and leaves no chat behind", "[relay]") {
    TwoPlayers relay(Fields{{"seats", 3}});
    for (const Client& who : {relay.ann, relay.bo})
        relay.say(who, {{"type", "chat"}, {"text", "hi"}});
    if (GENERATE(false, true)) {
        relay.send(relay.bo, "leave");
        relay.bo = relay.arrive({{"type", "ping"}});
    }
    relay.say(relay.bo, {{"type", "forget"}, {"key", key_of("Bo")}});
    CHECK(relay.bo->heard.back().at("type") == "forgotten");
    CHECK(relay.state(relay.ann).at("chat") == json(R"([{"seat":0,"name":"Ann","text":"hi"}])"));
}

TEST_CASE("one who comes back too late learns what happened, and has the game", "[relay]") {
    SECTION("claimed") {
        TwoPlayers relay;
        relay.move(relay.ann, 7, 7);
        relay.drop(relay.bo);
        relay.pass_time(121s);
        relay.send(relay.ann, "claim");
        CHECK(relay.come_back("Bo")->last("state").at("result").at("reason") == "abandoned");
        CHECK(relay.mine("Bo").at("games").at(0).at("outcome") == "lost");
    }
    SECTION("taken over") {
        TwoPlayers relay(Fields{{"seats", 3}});
        const Client cy = relay.as("Cy", "join", in_r);
        relay.move(relay.ann, 7, 7);
        relay.drop(cy);
        relay.pass_time(121s);
        CHECK(refusal_of(relay.come_back("Cy")) == "taken_over");
        CHECK(relay.mine("Cy").at("rooms").as_array().empty());
        for (const Client& who : {relay.ann, relay.bo}) relay.send(who, "resign");
        CHECK(relay.mine("Cy").at("games").at(0).at("outcome") == "lost");
    }
    SECTION("expired") {
        TwoPlayers relay;
        relay.move(relay.ann, 7, 7);
        const Json game = relay.state(relay.ann).at("game");
        relay.drop_both();
        relay.pass_time(61min);
        CHECK(refusal_of(relay.come_back("Ann")) == "no_such_room");
        CHECK(relay.mine("Ann").at("games").at(0).at("outcome") == "none");
        CHECK(relay.as("Ann", "game", {{"game", game}})->last("game").at("seat") == 0);
    }
}

TEST_CASE("a game's link shows it to anyone, but not its room", "[relay]") {
    TwoPlayers relay;
    const std::string game = relay.finish();
    relay.crash();
    const Json shown = relay.arrive({{"type", "game"}, {"game", lower_case(game)}})->last("game");
    CHECK(shown.at("state").at("moves") == json("[[7,7]]"));
    CHECK(contains(shown.at("state").at("sgf").as_string(), "PB[Ann]"));
    CHECK(shown.at("state").at("room") == "");
    CHECK_FALSE(shown.as_object().contains("seat"));
    CHECK(relay.as("Bo", "game", {{"game", game}})->last("game").at("state").at("room") == "R");
    CHECK(refusal_of(relay.arrive({{"type", "game"}, {"game", game + "' OR 1"}})) ==
          "no_such_game");
}

TEST_CASE("a game with no move is not archived", "[relay]") {
    TwoPlayers relay;
    relay.send(relay.ann, "resign");
    CHECK_FALSE(relay.ann->last("over").as_object().contains("game"));
    int games = 0;
    read_archive(relay.folder(), [&](const ArchivedGame&) { ++games; });
    CHECK(games == 0);
}

TEST_CASE("a player's lists are paged, newest first, whether rooms are awake or asleep",
          "[relay]") {
    ArchiveFixture relay;
    const int count = games_per_page + 3;
    for (int i = 0; i < 2 * count; ++i) {
        const std::string room = "R" + std::to_string(i);
        const Client ann =
            relay.as("Ann", "create", {{"room", room}, {"settings", {{"days", 3}, {"size", 5}}}});
        const Client bo = relay.as("Bo", "join", {{"room", room}});
        relay.move(ann, 1, 0);
        if (i % 2 == 0) relay.send(ann, "resign");
        if (i % 3 == 0) {
            relay.drop(ann);
            relay.drop(bo);
        }
        relay.skip_time(1s);
    }
    for (const auto& [list, newest] :
         {std::pair{"rooms", 2 * count - 1}, {"games", 2 * count - 2}}) {
        int next = newest;
        for (const int page : {0, 1}) {
            const Json answer = relay.mine("Bo", page);
            CHECK(answer.at("more_" + std::string(list)) == (page == 0));
            for (const Json& entry : answer.at(list).as_array()) {
                REQUIRE(entry.at("room").as_string() ==
                        "R" + std::to_string(std::exchange(next, next - 2)));
                REQUIRE(entry.at("board").as_string() == ".b" + std::string(23, '.'));
                REQUIRE(entry.at("my_turn") == (newest % 2 == 1));
            }
        }
        CHECK(next < 0);
    }
    CHECK(relay.mine("Bo").at("games").at(0).at("outcome") == "won");
    CHECK(relay.mine("Bo", INT_MAX).at("games").as_array().empty());
}

TEST_CASE("a new name reaches other devices, and every seat, in the open", "[relay]") {
    TwoPlayers relay;
    relay.as("Ann", "rename", {{"name", "Annie"}})->last("renamed");
    CHECK(relay.bo->last("reconnected").at("was") == "Ann");
    relay.say(relay.ann, {{"type", "chat"}, {"text", "hi"}});
    CHECK(relay.bo->last("chat").at("name") == "Annie");

    relay.drop(relay.ann);
    relay.as("Ann", "rename", {{"name", "安"}});
    const Client stale = relay.as("Ann", "resume", {{"room", "R"}, {"new_name", "Ann"}});
    CHECK(stale->last("state").at("players").at(0).at("name") == "安");
    CHECK(relay.as("Ann", "create", {{"name", GENERATE("Ann", "Annie")}})
              ->last("state")
              .at("players")
              .at(0)
              .at("name") == "安");
    CHECK(relay.mine("Ann").at("name") == "安");
    CHECK(relay.as("Ann", "create", {{"name", ""}})->last("state").at("players").at(0).at("name") ==
          "安");
}

TEST_CASE("a player who is forgotten is in no room and no game", "[relay]") {
    TwoPlayers relay;
    relay.move(relay.ann, 7, 7);
    for (int i = 0; i < 25; ++i) {
        const Fields room{{"room", "D" + std::to_string(i)}, {"settings", {{"days", 1}}}};
        const Client ann = relay.as("Ann", "create", room);
        const Client bo = relay.as("Bo", "join", room);
        relay.say(ann, {{"type", "chat"}, {"text", "I am Ann"}});
        relay.move(ann, 7, 7);
        if (i > 1) relay.send(bo, "resign");
        if (i > 2) relay.send(ann, "leave");
        for (const Client& who : {ann, bo}) relay.drop(who);
    }
    relay.as("Ann", "forget")->last("forgotten");
    CHECK(relay.bo->last("over").at("winner") == 1);
    CHECK(relay.ann->types().ends_with("over error "));
    CHECK(refusal_of(relay.ann) == "forgotten");
    CHECK(relay.ann->dismissed);
    relay.crash();
    const Json left = relay.mine("Ann");
    CHECK(left.at("name") == "");
    CHECK(left.at("rooms").as_array().size() + left.at("games").as_array().size() == 0);
    int games = 0;
    read_archive(relay.folder(),
                 [&](const ArchivedGame& game) { games += contains(game.json, "Ann") ? 100 : 1; });
    CHECK(games == 26);
    for (const char* room : {"D0", "D2", "D3"}) {
        CHECK_FALSE(
            contains(serialize(relay.as("Bo", "resume", {{"room", room}})->last("state")), "Ann"));
    }
}

TEST_CASE("the key is in no file and no answer", "[relay]") {
    TwoPlayers relay;
    relay.finish();
    relay.drop(relay.bo);
    std::string all = serialize(relay.mine("Ann"));
    for (const Json& message : relay.ann->heard) all += serialize(message);
    for (const auto& file : std::filesystem::directory_iterator(relay.folder()))
        all += bytes_of(file);
    CHECK(contains(all, "\"Ann\""));
    CHECK_FALSE(contains(all, key_of("Ann")));
}

TEST_CASE("recent chat is kept with the room, and a line that is sent twice is said once",
          "[relay]") {
    TwoPlayers relay(Fields{{"days", 1}});
    for (int i = 0; i < 50; ++i) {
        relay.say(relay.ann, {{"type", "chat"}, {"text", "hi"}, {"id", std::to_string(i / 2)}});
    }
    CHECK(std::ranges::count_if(relay.bo->heard,
                                [](const Json& m) { return m.at("type") == "chat"; }) == 25);
    relay.drop_both();
    relay.crash();
    const Json chat = relay.come_back("Bo")->last("state").at("chat");
    CHECK(chat.as_array().size() == 20);
    CHECK(chat.at(19) == json(R"({"seat":0,"name":"Ann","text":"hi","id":"24"})"));
}

TEST_CASE("players, their games and their look-ups are limited", "[relay]") {
    ArchiveFixture relay({.max_per_address = 2});
    const auto from = Origins(0, 1, 1).of({}, Instant(1000h));
    const auto ask = [&](const char* type, const std::string& name) {
        return relay.arrive({{"type", type}, {"key", key_of(name)}, {"name", name}}, from);
    };
    SECTION("unfinished games of a player") {
        for (int i = 0; i < 2; ++i) relay.drop(ask("create", "Ann"));
        CHECK(refusal_of(ask("create", "Ann")) == "too_many_rooms");
    }
    SECTION("new players from an address") {
        for (const char* name : {"A", "B", "C", "D"}) relay.drop(ask("create", name));
        CHECK(refusal_of(ask("create", "E")) == "rate_limited");
        ask("create", "A")->last("seated");
    }
    SECTION("rooms that may sleep, from an address") {
        for (int i = 0; i < 40; ++i) relay.send(ask("create", "Ann"), "leave");
        CHECK(refusal_of(ask("create", "Ann")) == "too_many_rooms");
    }
    SECTION("look-ups from an address") {
        for (int i = 0; i < 10; ++i) ask("mine", "Ann")->last("mine");
        CHECK(refusal_of(ask("mine", "Ann")) == "rate_limited");
        relay.skip_time(1s);
        ask("mine", "Ann")->last("mine");
    }
}

TEST_CASE("requests that wait for the archive are answered in order", "[relay]") {
    ArchiveFixture relay;
    const Client ann = relay.arrive({{"type", "ping"}});
    for (const Request& request :
         std::vector<Request>{command::Mine{key_of("Ann")}, command::Ping{},
                              command::Create{.key = key_of("Ann")}, command::Chat{"hi"}}) {
        relay.lobby().handle_request(ann, request);
    }
    relay.drop(ann);
    CHECK(ann->types() == "pong mine pong seated state chat ");
    CHECK(ann->dismissed);
}

}  // namespace
}  // namespace gomoku::test
