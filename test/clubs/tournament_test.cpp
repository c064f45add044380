#include "support/club_fixture.hpp"
#include "support/rng.hpp"

namespace gomoku::test {
namespace {

const std::vector<std::string> four{"Ann", "Bo", "Cy", "Di"};

Fields result_of(int round, int board, Json points) {
    return {{"round", round}, {"board", board}, {"points", std::move(points)}};
}

TEST_CASE("a Swiss runs from its entries to its files", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann", "Bo", "Cy", "Di", "Ed"}, {{"rounds", 2}});
    CHECK(relay.must("Org", "next_round").at("unfinished") == 2);
    CHECK(relay.mine("Ann").at_pointer("/rooms/0/my_turn") == true);
    const Json during = json(relay.exported(ResultsFormat::json));
    CHECK(during.at("status") == "playing");
    CHECK(during.at_pointer("/rounds/0/0/names") == json(R"(["Ann","Cy"])"));
    CHECK(during.at_pointer("/rounds/0/0/points").is_null());
    CHECK(during.at_pointer("/rounds/0/2") == json(R"({"room":null,"names":["Ed"],"points":[1]})"));
    CHECK(outcome_of(relay.ask("Org", "next_round")) == "round_unfinished");

    relay.play_round();
    relay.must("Org", "next_round");
    relay.play_round();
    CHECK(relay.must("Ann", "tournament").at("status") == "over");
    CHECK(outcome_of(relay.ask("Org", "next_round")) == "tournament_over");
    CHECK(outcome_of(relay.ask("Fay", "enter", {{"name", "Fay"}})) == "tournament_over");
    CHECK(json(relay.exported(ResultsFormat::json)).at_pointer("/standings/0/points") == 2);
    const std::string sgf = relay.exported(ResultsFormat::sgf);
    CHECK(std::ranges::count(sgf, '(') == 4);
    CHECK((contains(sgf, "PB[Ann]PW[Cy]") && contains(sgf, "EV[Open R2]")));
}

TEST_CASE("a board's seats are reserved, and it has no take-back, removal or rematch", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament(four, {{"settings", {{"opener", "other"}, {"public", true}}}});
    relay.must("Org", "next_round");
    const Json room = relay.boards().at(0).at("room");
    CHECK(refusal_of(relay.as("Bo", "join", {{"room", room}})) == "room_full");
    CHECK(refusal_of(relay.sit("Bo", room)) == "bad_token");
    CHECK(relay.ask("Bo", "list").at("rooms").as_array().empty());

    const Client cy = relay.sit("Cy");
    const Client ann = relay.as("Ann", "resume", {{"room", room}, {"new_name", "Someone"}});
    CHECK(ann->last("state").at("turn") == 0);
    relay.ask("Ann", "rename", {{"name", "Other"}});
    CHECK(relay.state(cy).at_pointer("/players/0/name") == "Ann");
    relay.say(cy, {{"type", "remove"}, {"seat", 0}});
    CHECK(refusal_of(cy) == "not_allowed");
    relay.move(ann, 7, 7);
    relay.send(ann, "undo");
    CHECK(refusal_of(ann) == "not_allowed");
    const Client by_token = relay.arrive(json(cy->resume()).as_object());
    relay.send(by_token, "resign");
    relay.say(by_token, {{"type", "offer"}, {"kind", "rematch"}});
    CHECK(refusal_of(by_token) == "not_allowed");
    CHECK(relay.you("Ann").at("points") == 1);
}

TEST_CASE("sending a command again does nothing twice", "[clubs]") {
    ClubFixture relay;
    const Fields wanted{{"title", "Open"}, {"attempt", "a"}};
    const Json first = relay.must("Org", "new_tournament", wanted);
    CHECK(relay.must("Org", "new_tournament", wanted).at("code") == first.at("code"));
    CHECK(relay.must("Ann", "new_tournament", wanted).at("code") != first.at("code"));
    relay.tournament = relay.club = text_at(first, "/code");
    for (int i = 0; i < 2; ++i) {
        relay.must("Ann", "enter", {{"name", "Ann"}});
        relay.must("Org", "add_members", {{"names", {"ann", "Bo"}}, {"attempt", "b"}});
    }
    CHECK(relay.table() == "Ann 0, ann (2) 0, Bo 0");

    // Both are on their way before either is answered.
    const std::array taps{relay.arrive({{"type", "ping"}}), relay.arrive({{"type", "ping"}})};
    for (const Client& tap : taps) {
        relay.lobby().handle_request(
            tap, ClubRequest(command::NextRound{{relay.tournament, key_of("Org")}}));
    }
    relay.skip_time(0ms);
    for (const Client& tap : taps) CHECK(tap->last("tournament").at("round") == 1);
    relay.must("Org", "set_result", result_of(1, 1, {1, 0}));
    CHECK(relay.must("Org", "next_round", {{"round", 1}}).at("round") == 1);
    CHECK(outcome_of(relay.ask("Org", "next_round", {{"round", 3}})) == "stale");
}

TEST_CASE("one who enters while the round is being paired is in it", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann", "Bo", "Cy"});
    const auto organiser = relay.arrive({{"type", "ping"}});
    relay.lobby().handle_request(
        organiser, ClubRequest(command::NextRound{{relay.tournament, key_of("Org")}}));
    relay.must("Di", "enter", {{"name", "Di"}});
    CHECK(organiser->last("tournament").at("unfinished") == 2);
}

TEST_CASE("a no-show forfeits after the wait, and sits out until they return", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament(four, {{"wait_s", 60}});
    relay.must("Org", "next_round");
    const Client cy = relay.sit("Cy");
    relay.pass_time(59s);
    CHECK(relay.you("Cy").at_pointer("/board/wait_left_ms") == 1000);
    relay.pass_time(1s);
    CHECK(refusal_of(cy) == "room_closed");
    CHECK(relay.boards().at(0).at("points") == json("[0,1]"));
    CHECK(relay.boards().at(1).at("points") == json("[0,0]"));
    CHECK(relay.you("Ann").at("status") == "absent");
    CHECK(outcome_of(relay.ask("Org", "next_round")) == "too_few_players");

    relay.must("Org", "set_tournament", {{"closed", true}});
    CHECK(outcome_of(relay.ask("Ed", "enter", {{"name", "Ed"}})) == "entries_closed");
    relay.must("Bo", "enter");
    relay.must("Org", "next_round");
    CHECK(relay.boards().as_array().size() == 1);
}

TEST_CASE("a restart gives a missing player the whole wait again", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann", "Bo"}, {{"wait_s", 60}});
    relay.must("Org", "next_round");
    relay.sit("Ann");
    relay.pass_time(50s);
    relay.crash(1h);
    relay.pass_time(59s);
    CHECK(relay.boards().at(0).at("points").is_null());
    relay.pass_time(1s);
    CHECK(relay.table() == "Ann 1, Bo 0");
}

TEST_CASE("a game on a real board waits for its result, however long", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann"});
    relay.must("Org", "add_members", {{"names", boost::json::array{"Bo"}}});
    relay.must("Org", "next_round");
    CHECK(relay.boards().at(0).at("real_board") == true);
    relay.pass_time(std::chrono::days(15));
    CHECK(relay.lobby().room_count() == 0);
    CHECK(outcome_of(relay.ask("Org", "set_result", result_of(1, 1, boost::json::array{1}))) ==
          "bad_message");
    relay.must("Org", "set_result", result_of(1, 1, {0.5, 0.5}));
    CHECK(relay.table() == "Ann 0.5, Bo 0.5");
}

TEST_CASE("an organiser decides a game in play, corrects it, or has it played again", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann", "Bo"});
    relay.must("Org", "next_round");
    const Client ann = relay.sit("Ann");
    relay.sit("Bo");
    relay.move(ann, 7, 7);
    relay.must("Org", "set_result", result_of(1, 1, {0, 1}));
    CHECK(refusal_of(ann) == "room_closed");
    CHECK(relay.table() == "Bo 1, Ann 0");
    CHECK(relay.boards().at(0).at("game") == ann->last("over").at("game"));

    relay.must("Org", "set_result", result_of(1, 1, nullptr));
    const Json again = relay.boards().at(0);
    relay.must("Org", "set_result", result_of(1, 1, nullptr));
    CHECK(relay.boards().at(0) == again);
    relay.crash();
    relay.play(again, 0);
    CHECK(relay.table() == "Ann 1, Bo 0");
    CHECK(outcome_of(relay.ask("Org", "set_result", result_of(2, 1, {1, 0}))) == "no_such_board");
}

TEST_CASE("late entries, withdrawals, returns and byes", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament(four);
    relay.must("Org", "next_round");
    relay.must("Ann", "withdraw");
    CHECK(relay.boards().at(0).at("forfeit") == true);
    const Client di = relay.sit("Di");
    const Client bo = relay.sit("Bo");
    relay.must("Bo", "withdraw");
    relay.move(di, 7, 7);
    relay.send(di, "resign");
    relay.must("Ed", "enter", {{"name", "Ed"}});
    relay.must("Bo", "enter");
    relay.must("Org", "set_entry",
               {{"members", boost::json::array{relay.ids["Di"]}}, {"status", "bye"}});
    relay.must("Org", "next_round");
    CHECK(refusal_of(bo) == "room_closed");
    CHECK(relay.table() == "Bo 1, Cy 1, Ed 1, Di 0.5, Ann 0");
    CHECK(relay.you("Di").at("status") == "playing");
}

TEST_CASE("a draft can be changed, outlives a restart, and goes when the entries change",
          "[clubs]") {
    ClubFixture relay;
    relay.open_tournament(four);
    relay.must("Org", "draft_round");
    const Fields swap{{"members", {relay.ids["Bo"], relay.ids["Cy"]}}};
    relay.must("Org", "swap", swap);
    CHECK(relay.must("Ed", "enter", {{"name", "Ed"}}).at("draft") == false);
    CHECK(outcome_of(relay.ask("Org", "swap", swap)) == "stale");
    relay.must("Org", "draft_round");
    relay.must("Org", "swap", swap);
    relay.crash();
    CHECK(outcome_of(relay.ask("Ann", "pairings", {{"round", 1}})) == "no_such_board");
    CHECK(relay.must("Org", "pairings", {{"round", 1}}).at("draft") == true);
    relay.must("Org", "next_round");
    CHECK(relay.boards().at(0).at("names") == json(R"(["Ann","Bo"])"));
}

TEST_CASE("rounds follow by themselves, also after a restart, until none can be paired",
          "[clubs]") {
    ClubFixture relay;
    relay.open_tournament(four, {{"automatic", true}, {"pause_s", 20}, {"rounds", 5}});
    relay.pass_time(1h);
    relay.must("Org", "next_round", {{"round", 1}});
    for (int round = 1; round <= 3; ++round) {
        relay.play_round();
        if (round == 2) relay.crash();
        relay.pass_time(19s);
        CHECK(relay.must("Ann", "tournament").at("next_round_in_ms") == 1000);
        relay.pass_time(1s);
    }
    const Json end = relay.must("Ann", "tournament");
    CHECK((end.at("status") == "over" && end.at("rounds") == 3));
}

TEST_CASE("a round that has no rooms to open in is refused, and loses nothing", "[clubs]") {
    ClubFixture relay({.max_rooms = 2});
    relay.open_tournament(four, {{"format", "round_robin"}});
    const Client other = relay.arrive({{"type", "create"}});
    CHECK(outcome_of(relay.ask("Org", "next_round")) == "relay_full");
    relay.send(other, "leave");
    CHECK(relay.must("Org", "next_round").at("rounds") == 3);
}

TEST_CASE("a follower is told of each change, and of nothing else", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament(four);
    const Client ann = relay.follow("Ann", "tournament");
    const Client standings = relay.follow("Stranger", "standings");
    relay.must("Org", "next_round");
    relay.pass_time(1s);
    CHECK(ann->types() == "tournament tournament ");
    const Json room = ann->last("tournament").at_pointer("/you/board/room");
    relay.say(ann, {{"type", "resume"}, {"room", room}, {"key", key_of("Ann")}});
    const Client cy = relay.sit("Cy");
    relay.move(ann, 7, 7);
    relay.pass_time(1s);
    CHECK(standings->heard.size() == 2);
    relay.send(cy, "resign");
    relay.send(ann, "leave");
    relay.pass_time(1s);
    CHECK(ann->last("tournament").at_pointer("/you/points") == 1);
    CHECK_FALSE(ann->dismissed);

    relay.send(standings, "stop_following");
    relay.must("Org", "delete_tournament");
    relay.pass_time(1s);
    CHECK(ann->last("feed_ended").at("code") == "no_such_tournament");
    CHECK(standings->heard.back().at("type") == "done");
    CHECK(relay.lobby().room_count() == 0);
}

TEST_CASE("a wall gets every board, and then those that change", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann"}, {{"settings", {{"clock", {{"initial_ms", 60'000}}}}}});
    boost::json::array names;
    for (int i = 0; i < 100; ++i) names.emplace_back("P" + std::to_string(i));
    const Json cards = relay.must("Org", "add_members", {{"names", names}});
    relay.must("P49", "use_card", {{"card", cards.at_pointer("/members/49/card")}});
    relay.must("Org", "next_round");
    const Client wall = relay.follow("Stranger", "wall");
    relay.pass_time(1s);
    REQUIRE(wall->heard.size() == 2);
    CHECK(wall->heard[0].at("boards").as_array().size() +
              wall->heard[1].at("boards").as_array().size() ==
          50);

    const Client ann = relay.sit("Ann");
    const Client other = relay.sit("P49");
    relay.move(ann, 1, 0);
    relay.pass_time(1s);
    const Json boards = wall->last("wall").at("boards");
    REQUIRE(boards.as_array().size() == 1);
    CHECK(text_at(boards, "/0/position").starts_with(".b."));
    CHECK((boards.at_pointer("/0/running") == 1 && boards.at_pointer("/0/clocks/0") == 60'000));

    relay.send(other, "resign");
    relay.drop(ann);
    relay.drop(other);
    relay.crash();
    CHECK(relay.must("Stranger", "wall").at_pointer("/boards/0/last") == json("[1,0]"));
}

TEST_CASE("walls that come and go while games are played all end up showing every board as it is",
          "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann"});
    relay.must("Org", "add_members", {{"names", boost::json::array(99, "P")}});
    relay.must("Org", "add_members", {{"names", boost::json::array(20, "Q")}});
    relay.must("Org", "next_round");
    Rng rng(8);
    std::vector<Client> walls;
    for (int step = 0; step < 60; ++step) {
        if (rng.one_in(2)) walls.push_back(relay.follow("Stranger", "wall"));
        if (walls.size() > 1 && rng.one_in(8)) {
            relay.drop(walls.front());
            walls.erase(walls.begin());
        }
        const int points = rng.between(0, 1);
        relay.must("Org", "set_result",
                   {{"round", 1}, {"board", rng.between(1, 60)}, {"points", {points, 1 - points}}});
        relay.pass_time(Millis(rng.between(0, 60)));
    }
    relay.pass_time(2s);
    const Json boards = relay.boards();
    REQUIRE(walls.size() > 16);
    for (const Client& wall : walls) {
        boost::json::array shown(60);
        for (const Json& message : wall->heard) {
            for (const Json& board : message.at("boards").as_array())
                shown.at(board.at("board").to_number<std::size_t>() - 1) = board;
        }
        REQUIRE(Json(shown) == boards);
    }
}

TEST_CASE("of those who follow the same thing, only one who loses the right stops", "[clubs]") {
    const char* type = GENERATE("wall", "standings");
    ClubFixture relay;
    relay.open_club({"Ann", "Bo", "Cy"});
    relay.open_tournament({"Ann", "Bo"});
    const Client cy = relay.follow("Cy", type);
    const Client ann = relay.follow("Ann", type);
    relay.must("Cy", "sign_out");
    relay.must("Org", "next_round");
    relay.pass_time(1s);
    CHECK(cy->types() == std::string(type) + " feed_ended ");
    CHECK((ann->heard.size() == 2 && ann->last(type).at("round") == 1));
}

TEST_CASE("a round closes all the rooms of the one before, and only those", "[clubs]") {
    const std::vector<std::string> names{"A", "B", "C", "D", "E", "F", "G", "H", "I", "J"};
    ClubFixture relay;
    relay.open_club(names);
    relay.open_tournament({"A", "B"});
    relay.must("Org", "next_round");
    relay.open_tournament(names);
    relay.must("Org", "next_round");
    std::vector<Client> players;
    for (const std::string& name : names) players.push_back(relay.sit(name));
    for (int board = 0; board < 5; ++board) {
        CHECK(outcome_of(relay.ask("Org", "next_round")) == "round_unfinished");
        CHECK(relay.lobby().room_count() == 6);
        relay.send(players[board], "resign");
    }
    CHECK(relay.must("Org", "next_round").at("round") == 2);
    CHECK(relay.lobby().room_count() == 6);
    for (const Client& player : players) CHECK(player->dismissed);
}

TEST_CASE("a name of invisible characters is no name", "[clubs]") {
    const char* name =
        GENERATE("\u200B", "\u3000\u00A0", "\u3164 \uFEFF\u2060", "\u2800\U000E0020");
    ClubFixture relay;
    relay.open_tournament({"Ann"});
    const auto complaint = [&](const char* type, Fields fields) {
        fields.insert({{"type", type}, {"key", key_of("Org")}, {"club", relay.club}});
        return std::get<Refusal>(parse_request(serialize(fields)).request);
    };
    CHECK(text_at(relay.ask("Bo", "enter", {{"name", name}}), "/message") ==
          refusal::name_needed.message);
    CHECK(complaint("add_members", {{"names", boost::json::array{Json(name)}}}) ==
          refusal::name_needed());
    CHECK(complaint("set_member", {{"member", 1}, {"name", name}}) == refusal::name_needed());
    CHECK(complaint("set_club", {{"title", name}}) == refusal::bad_title());
    const std::string visible = std::string("\u674E") + name + "\u660E";
    CHECK(text_at(relay.must("Bo", "enter", {{"name", visible}}), "/you/name") == visible);
}

TEST_CASE("a wall and a pairing take nothing over from a deleted tournament with the same code",
          "[clubs]") {
    ClubFixture relay;
    const auto organiser = relay.arrive({{"type", "ping"}});
    const auto send_at_once = [&](const std::vector<ClubRequest>& requests) {
        for (const ClubRequest& each : requests) relay.lobby().handle_request(organiser, each);
    };
    relay.open_tournament({"Ann", "Bo"}, {{"attempt", "a"}});
    const command::InTournament in{relay.tournament, key_of("Org")};
    const auto again_with = [&](const std::vector<std::string>& names) {
        send_at_once({command::DeleteTournament{in},
                      command::NewTournament{.key = in.key, .title = "T", .attempt = "a"},
                      command::AddMembers{{in.tournament, in.key}, names}, command::NextRound{in}});
        relay.skip_time(0ms);
    };
    relay.must("Org", "next_round");
    const Client wall = relay.follow("Stranger", "wall");
    again_with(std::vector<std::string>(90, "P"));
    relay.pass_time(1s);
    CHECK(wall->last("wall").at("boards").as_array().size() == 45);

    relay.must("Org", "delete_tournament");
    relay.club.clear();
    relay.open_tournament({"Ann", "Bo", "Cy"}, {{"attempt", "a"}});
    relay.must("Ann", "withdraw");
    const auto other = relay.arrive({{"type", "ping"}});
    relay.lobby().handle_request(other, ClubRequest(command::DraftRound{in}));
    again_with({"W", "X", "Y", "Z"});
    CHECK(relay.boards().as_array().size() == 2);
}

TEST_CASE("a crowd of followers does not delay a player's call to their board", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann", "Bo"});
    for (int connection = 0; connection < 10; ++connection) {
        const Client crowd = relay.follow("Stranger", "tournament");
        for (std::size_t page = 0; page < max_feeds; ++page)
            relay.say(crowd, {{"type", "standings"},
                              {"tournament", relay.tournament},
                              {"page", page},
                              {"follow", true}});
        REQUIRE(refusal_of(crowd) == "too_many_followed");
    }
    const Client ann = relay.follow("Ann", "tournament");
    relay.must("Org", "next_round");
    relay.pass_time(201ms);
    CHECK(ann->last("tournament").at("has_board") == true);
}

TEST_CASE("those who entered and withdrew keep nobody out", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann"});
    CHECK(outcome_of(relay.ask("Ann", "sign_out")) == "not_allowed");
    relay.must("Ann", "withdraw");
    for (int batch = 0; batch < 8; ++batch)
        relay.must("Org", "add_members",
                   {{"names", boost::json::array(64, Json(std::to_string(batch)))}});
    CHECK(outcome_of(relay.ask("Ann", "enter", {{"name", "Ann"}})) == "tournament_full");
}

TEST_CASE("a bye does not end a round robin that has a game left", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann", "Bo", "Cy"}, {{"format", "round_robin"}, {"automatic", true}});
    relay.must("Org", "next_round");
    relay.play_round();
    for (int round = 2; round <= 4; ++round) {
        if (round == 2)
            relay.must("Org", "set_entry",
                       {{"members", boost::json::array{relay.ids["Ann"]}}, {"status", "bye"}});
        relay.pass_time(30s);
        relay.play_round();
    }
    CHECK(relay.must("Org", "tournament").at("status") == "over");
    CHECK(std::ranges::count(relay.exported(ResultsFormat::sgf), '(') == 3);
}

TEST_CASE("a player who has lost their phone goes on with a new card", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann", "Bo"});
    relay.must("Org", "next_round");
    const Client lost = relay.sit("Ann");
    const Client bo = relay.sit("Bo");
    relay.move(lost, 7, 7);
    const Json card = relay.must("Org", "reissue", {{"member", relay.ids["Ann"]}});
    CHECK(refusal_of(lost) == "removed");
    CHECK(bo->last("disconnected").at("seat") == 0);
    CHECK(refusal_of(relay.arrive(json(lost->resume()).as_object())) == "bad_token");
    relay.must("New", "use_card", {{"card", text_at(card, "/members/0/card").substr(0, 10)}});
    CHECK(relay.mine("New").at_pointer("/rooms/0/ply") == 1);
    CHECK(relay.sit("New")->last("state").at_pointer("/players/0/name") == "Ann");
}

TEST_CASE("tournaments that never start, or are past the retention, are deleted", "[clubs]") {
    ClubFixture relay({.max_tournaments = 2, .keep_tournaments = std::chrono::days(60)});
    const Json idle = relay.must("Org", "new_tournament", {{"title", "Idle"}}).at("code");
    relay.open_tournament({"Ann", "Bo"}, {{"rounds", 1}});
    CHECK(outcome_of(relay.ask("Org", "new_club", {{"title", "Third"}})) == "relay_full");
    relay.must("Org", "next_round");
    relay.play_round();
    relay.pass_time(std::chrono::days(31));
    CHECK(outcome_of(relay.ask("Org", "tournament", {{"tournament", idle}})) ==
          "no_such_tournament");
    CHECK(relay.table() == "Ann 1, Bo 0");
    relay.crash(std::chrono::days(30));
    CHECK(outcome_of(relay.ask("Org", "tournament")) == "no_such_tournament");
}

TEST_CASE("the largest tournament's messages fit a line", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({}, {{"format", "round_robin"}, {"settings", {{"size", 22}}}});
    std::string longest;
    for (std::size_t i = 0; i < max_name_length; ++i) longest += "\U0001F600";
    relay.must("Org", "add_members",
               {{"names", boost::json::array(max_round_robin_players, Json(longest))}});
    CHECK(outcome_of(relay.ask("Ann", "enter", {{"name", "Ann"}})) == "tournament_full");
    for (int round = 1; round <= 14; ++round) {
        relay.must("Org", "next_round");
        for (int board = 1; board <= 16; ++board)
            relay.must("Org", "set_result", result_of(round, board, {0.5, 0.5}));
    }
    const Json standings = relay.must("Org", "standings");
    CHECK(standings.at("pages") == 2);
    // Each cell may also have a game's id.
    CHECK(serialize(standings).size() + 400 * 50 < max_message_bytes);
}

TEST_CASE("what no tournament could be is refused, with the cause", "[clubs]") {
    const auto refusal_for = [](const std::string& fields) {
        const auto parsed = parse_request(R"({"key":")" + key_of("Org") +
                                          R"(","tournament":"T","club":"C",)" + fields + '}');
        const auto* refused = std::get_if<Refusal>(&parsed.request);
        return refused ? *refused : Refusal{};
    };
    const std::string open = R"("type":"new_tournament","title":"T",)";
    const std::string result = R"("type":"set_result","round":1,"board":1,"points":)";
    CHECK(refusal_for(open + R"("rounds":21)") == refusal::bad_rounds());
    CHECK(refusal_for(open + R"("rounds":0,"format":"round_robin")") == Refusal{});
    CHECK(refusal_for(open + R"("settings":{"seats":3})") == refusal::for_two_people());
    CHECK(refusal_for(open + R"("settings":{"computers":1})") == refusal::for_two_people());
    CHECK(refusal_for(open + R"("settings":{"rule":"go"})").code == "bad_settings");
    CHECK(refusal_for(open + R"("wait_s":-1)") == refusal::bad_wait());
    CHECK(refusal_for(R"("type":"new_club","title":" ")") == refusal::bad_title());
    CHECK(refusal_for(R"("type":"add_members","names":["A",""])") == refusal::name_needed());
    CHECK(refusal_for(R"("type":"use_card","card":"a/b")") == refusal::bad_club_code());
    for (const char* points : {"[1,1]", "[0.25,0.75]", "[2,-1]", "[]", "[0,0,1]"})
        CHECK(refusal_for(result + points) == refusal::bad_points());
}

}  // namespace
}  // namespace gomoku::test
