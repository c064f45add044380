#include "gomoku/core/text.hpp"

#include "support/club_fixture.hpp"
#include "support/http_wire.hpp"
#include "support/relay_data.hpp"

namespace gomoku::test {
namespace {

/// Ann opens.
Json challenge_bo(ClubFixture& relay) {
    return relay
        .must("Ann", "challenge",
              {{"member", relay.ids["Bo"]}, {"settings", {{"opener", "creator"}}}})
        .at_pointer("/challenges/0");
}

void say_in_room(ClubFixture& relay, const Client& who, const char* text) {
    relay.say(who, {{"type", "chat"}, {"text", text}, {"id", text}});
}

std::int64_t rows_with(const ClubFixture& relay, const std::string& table,
                       const std::string& text) {
    const std::string query =
        "SELECT count(*) FROM " + table + " WHERE instr(json, '" + text + "')";
    return sqlite::Connection(relay.folder() / "games.db", false).number(query.c_str());
}

TEST_CASE("a challenge is rated, and the ratings seed the next tournament", "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo", "Cy"});
    const Client bo = relay.follow("Bo", "club");
    const Json challenge = challenge_bo(relay);
    CHECK(relay.must("Bo", "challenge", {{"member", relay.ids["Ann"]}})
              .at("challenges")
              .as_array()
              .size() == 1);
    relay.pass_time(1s);
    CHECK(bo->last("club").at_pointer("/challenges/0/from") == relay.ids["Ann"]);
    CHECK(relay.must("Bo", "my_clubs").at_pointer("/clubs/0/challenges") == 1);
    const std::string game = relay.play(challenge, 1);
    relay.crash();
    const Json page = relay.member("Bo");
    CHECK((page.at("rating") == 1662 && page.at("deviation") == 290 && page.at("wins") == 1));
    CHECK(
        (text_at(page, "/results/0/game") == game && page.at_pointer("/history/0/rating") == 1662));

    relay.open_tournament({"Ann", "Bo", "Cy"});
    relay.must("Org", "next_round");
    CHECK(relay.boards().at(0).at("names") == json(R"(["Bo","Cy"])"));
    relay.play_round();
    CHECK(relay.member("Cy").at("rating").as_int64() < 1500);
    relay.must("Org", "set_result", {{"round", 1}, {"board", 1}, {"points", {0, 1}}});
    CHECK(
        (relay.member("Cy").at("games") == 1 && relay.member("Cy").at("rating").as_int64() > 1500));
    relay.must("Org", "set_result",
               {{"round", 1}, {"board", 1}, {"points", {0, 1}}, {"forfeit", true}});
    CHECK(relay.member("Bo").at("rating") == 1662);
}

TEST_CASE("a challenge may be declined, and runs out", "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo", "Cy"});
    const Fields room{{"room", challenge_bo(relay).at("room")}};
    const Client ann = relay.sit("Ann", room.at("room"));
    CHECK(outcome_of(relay.ask("Cy", "cancel_challenge", room)) == "not_seated");
    relay.must("Bo", "cancel_challenge", room);
    CHECK(refusal_of(ann) == "room_closed");
    challenge_bo(relay);
    relay.pass_time(10min);
    CHECK(relay.must("Ann", "club").at("challenges").as_array().empty());
    CHECK(rows_with(relay, "club_rows", "challenge") == 0);
    CHECK(outcome_of(relay.ask("Ann", "challenge", {{"member", relay.ids["Ann"]}})) ==
          "no_such_member");
}

TEST_CASE("members see who is online, and where they play", "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo", "Cy"});
    const Client cy = relay.follow("Cy", "roster");
    const auto shown = [&](int member, const char* field) {
        relay.pass_time(1s);
        const Json* found =
            cy->last("roster").at("members").at(member).as_object().if_contains(field);
        return found ? *found : Json();
    };
    CHECK(
        (shown(2, "online") == true && shown(0, "online").is_null() && shown(0, "card").is_null()));
    const Client ann = relay.follow("Ann", "club");
    CHECK(shown(0, "online") == true);
    relay.drop(ann);
    CHECK(shown(0, "online").is_null());
    const Json room = challenge_bo(relay).at("room");
    relay.sit("Ann", room);
    relay.sit("Bo", room);
    CHECK((shown(1, "online") == true && shown(1, "room") == room));
}

TEST_CASE("organisers turn chat on, read it, and silence a member", "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo", "Cy"});
    const Json room = challenge_bo(relay).at("room");
    const Client ann = relay.sit("Ann", room);
    const Client cy = relay.arrive(
        {{"type", "watch"}, {"room", room}, {"name", "Teacher"}, {"key", key_of("Cy")}});
    say_in_room(relay, ann, "too soon");
    CHECK(refusal_of(ann) == "chat_off");
    relay.say(ann, {{"type", "set_chat"}, {"on", true}});
    CHECK(refusal_of(ann) == "not_allowed");

    relay.must("Org", "set_club", {{"chat", true}});
    say_in_room(relay, ann, "hello");
    say_in_room(relay, ann, "hello");
    say_in_room(relay, cy, "rude");
    CHECK(ann->last("chat").at("name") == "Cy");
    relay.must("Org", "set_member", {{"member", relay.ids["Cy"]}, {"silenced", true}});
    say_in_room(relay, cy, "ruder");
    CHECK(cy->last("error").at("message").as_string() == refusal::silenced.message);
    relay.must("Org", "set_member", {{"member", relay.ids["Ann"]}, {"name", "Anne"}});
    CHECK(cy->last("reconnected").at("name") == "Anne");
    relay.crash();
    const Json lines = relay.must("Org", "club_chat").at("lines");
    CHECK((lines.as_array().size() == 2 && lines.at(0).at("text") == "rude" &&
           lines.at(1).at("name") == "Anne"));

    say_in_room(relay, relay.as("Bo", "watch", {{"room", room}}), "from Bo");
    relay.must("Org", "set_member", {{"member", relay.ids["Cy"]}, {"silenced", false}});
    say_in_room(relay, relay.as("Cy", "watch", {{"room", room}}), "from Cy");
    relay.must("Org", "remove_member", {{"member", relay.ids["Cy"]}});
    const std::string recent =
        serialize(relay.as("Org", "watch", {{"room", room}})->last("state").at("chat"));
    CHECK((contains(recent, "from Bo") && !contains(recent, "Cy")));
}

TEST_CASE("a host can turn chat off everywhere", "[clubs]") {
    ClubFixture relay({.no_chat = true});
    relay.open_club({});
    CHECK(outcome_of(relay.ask("Org", "set_club", {{"chat", true}})) == "chat_off");
    const Client ann = relay.as("Ann", "create");
    CHECK(ann->last("state").at_pointer("/settings/chat") == false);
    relay.say(ann, {{"type", "set_chat"}, {"on", true}});
    CHECK(refusal_of(ann) == "chat_off");
}

TEST_CASE("a room that was opened with chat has none once the host has turned it off", "[clubs]") {
    TwoPlayers relay(GENERATE(json("{}"), json(R"({"days":3})")));
    relay.move(relay.ann, 7, 7);
    relay.drop_both();
    relay.options().no_chat = true;
    for (int restart = 0; restart < 2; ++restart) {
        relay.crash();
        CHECK(relay.come_back("Ann")->last("state").at_pointer("/settings/chat") == false);
    }
}

TEST_CASE("a host's password guards opening a club or a tournament, and nothing after", "[clubs]") {
    ClubFixture relay({.host_password = "open sesame"});
    const auto address = Origins(3).of({}, {});
    for (const char* type : {"new_club", "new_tournament"}) {
        CHECK(outcome_of(relay.ask("Org", type, {{"title", "T"}})) == "password_needed");
        CHECK(outcome_of(relay.ask("Org", type, {{"title", "T"}, {"password", "x"}})) ==
              "password_needed");
    }
    for (const char* guess : {"a", "b", "c"})
        relay.ask("Kid", "new_club", {{"title", "T"}, {"password", guess}}, address);
    const Fields right{{"title", "T"}, {"password", "open sesame"}};
    CHECK(outcome_of(relay.ask("Kid", "new_club", right, address)) == "rate_limited");
    relay.club = text_at(relay.must("Org", "new_club", right), "/code");
    relay.open_tournament({});
}

TEST_CASE("removing a member forfeits their game, and erases their name everywhere", "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo"});
    relay.must("Org", "set_club", {{"chat", true}});
    const std::string earlier = relay.play(challenge_bo(relay), 0);
    relay.open_tournament({"Ann", "Bo"});
    relay.must("Org", "next_round");
    const Client ann = relay.sit("Ann");
    relay.sit("Bo");
    relay.move(ann, 7, 7);
    say_in_room(relay, ann, "secret");
    REQUIRE(rows_with(relay, "games", "Ann") == 1);

    relay.must("Org", "remove_member", {{"member", relay.ids["Ann"]}});
    CHECK(relay.table() == "Bo 1,  0");
    CHECK(rows_with(relay, "games", "Bo") == 2);
    for (const char* table : {"games", "club_rows"})
        CHECK(rows_with(relay, table, "Ann") + rows_with(relay, table, "secret") == 0);
    CHECK(relay.mine("Ann").at("games").as_array().empty());
    CHECK(relay.must("Bo", "game", {{"game", earlier}}).at_pointer("/state/players/0/name") == "");
    CHECK(outcome_of(relay.ask("Ann", "use_card", {{"card", relay.cards["Ann"]}})) ==
          "no_such_card");
    relay.crash();
    CHECK(relay.member("Bo").at("losses") == 1);
}

TEST_CASE("a key that is forgotten leaves a club's records alone, but not a lone tournament's",
          "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo"});
    relay.play(challenge_bo(relay), 0);
    const Fields in_club{{"club", relay.club}, {"member", relay.ids["Ann"]}};
    relay.club.clear();
    relay.open_tournament({"Ann", "Bo"});
    relay.must("Org", "next_round");
    relay.play_round();
    relay.must("Ann", "forget");
    CHECK(relay.table() == " 1, Bo 0");
    CHECK(rows_with(relay, "games", "Ann") == 1);
    CHECK(relay.must("Org", "member", in_club).at("wins") == 1);
    CHECK(outcome_of(relay.ask("Ann", "member", in_club)) == "not_member");
    CHECK(relay.mine("Ann").at("games").as_array().empty());
}

TEST_CASE("nobody escapes a forfeit by signing out, or wins one by wearing the room out",
          "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo"});
    relay.open_tournament({"Ann", "Bo"}, {{"wait_s", 60}});
    relay.must("Org", "next_round");
    const Json room = relay.boards().at(0).at("room");
    relay.send(relay.sit("Ann"), "leave");
    SECTION("signing out") {
        relay.must("Bo", "sign_out");
        relay.pass_time(60s);
        CHECK(relay.table() == "Ann 1, Bo 0");
    }
    SECTION("coming and going") {
        Client ann;
        for (int i = 0; i < max_room_events / 10; ++i) ann = relay.sit("Ann", room);
        CHECK(refusal_of(ann) == "too_many_events");
        CHECK(relay.sit("Bo")->last("state").at("status") == "playing");
    }
}

TEST_CASE("a class's own rooms do not keep its teacher from starting a round", "[clubs]") {
    ClubFixture relay({.max_per_address = 1});
    relay.open_club({"Ann", "Bo", "Cy"});
    const auto school = Origins(0).of({}, {});
    CHECK(outcome_of(relay.ask("Ann", "challenge", {{"member", relay.ids["Bo"]}}, school)) ==
          "club");
    CHECK(outcome_of(relay.ask("Ann", "challenge", {{"member", relay.ids["Cy"]}}, school)) ==
          "too_many_rooms");
    for (const char* outcome : {"tournament", "too_many_rooms"}) {
        relay.open_tournament({"Ann", "Bo"});
        CHECK(outcome_of(relay.ask("Org", "next_round", {}, school)) == outcome);
    }
}

TEST_CASE("one who is removed from a tournament that stands alone cannot enter again", "[clubs]") {
    ClubFixture relay;
    relay.open_tournament({"Ann", "Bo"});
    relay.must("Org", "remove_member", {{"member", relay.ids["Ann"]}});
    CHECK(outcome_of(relay.ask("Ann", "enter", {{"name", "Ann"}})) == "removed");
    relay.must("Bo", "withdraw");
    relay.must("Bo", "enter", {{"name", "Bob"}});
    CHECK(relay.table() == "Bob 0");
}

TEST_CASE("deleting a club deletes its games, and no others", "[clubs]") {
    ClubFixture relay;
    const Client other = relay.as("Cy", "create", {{"room", "R"}});
    relay.as("Di", "join", {{"room", "R"}});
    relay.move(other, 7, 7);
    relay.send(other, "resign");
    relay.open_club({"Ann", "Bo"});
    for (int i = 0; i < 22; ++i) relay.play(challenge_bo(relay), 0);
    const Json rating = relay.member("Ann").at("rating");
    relay.open_tournament({"Ann", "Bo"});
    relay.must("Org", "next_round");
    relay.play(relay.boards().at(0), 1);
    relay.must("Org", "delete_tournament");
    relay.crash();
    CHECK((rows_with(relay, "games", "Ann") == 22 && relay.member("Ann").at("rating") == rating));
    relay.must("Org", "delete_club");
    CHECK((rows_with(relay, "games", "type") == 1 && rows_with(relay, "club_rows", "type") == 0));
    CHECK(relay.must("Ann", "my_clubs").at("clubs").as_array().empty());
}

TEST_CASE("a card is read as it is typed, and moves a shared device from one member to another",
          "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo"});
    const std::string card = relay.cards["Bo"];
    const std::string typed = lower_case(card.substr(0, 5)) + "－ " + card.substr(5, 5);
    CHECK(
        relay.must("Ann", "use_card", {{"card", typed}, {"peek", true}}).at_pointer("/you/name") ==
        "Bo");
    CHECK(relay.must("Ann", "club").at_pointer("/you/name") == "Ann");
    CHECK(relay.must("Ann", "use_card", {{"card", typed}}).at_pointer("/you/name") == "Bo");
    for (const std::string& wrong :
         {card.substr(0, 9), card.substr(0, 11), card.substr(0, 21) + "0"})
        CHECK(outcome_of(relay.ask("Cy", "use_card", {{"card", wrong}})) == "no_such_card");
    relay.must("Ann", "sign_out");
    CHECK(outcome_of(relay.ask("Ann", "club")) == "not_member");
    relay.must("Bo", "club");
}

TEST_CASE("one who guesses at codes is stopped, and the class is not", "[clubs]") {
    ClubFixture relay;
    relay.open_club({"Ann", "Bo"});
    relay.open_tournament({});
    const auto school = Origins(6).of({}, {});
    const auto use = [&](const std::string& name, const std::string& card) {
        return outcome_of(relay.ask(name, "use_card", {{"card", card}}, school));
    };
    const std::string short_code = relay.cards["Ann"].substr(0, short_card_length);
    int learned = 0;
    for (int i = 0; i < 50; ++i)
        learned += use("Guesser", "AAAAAAA" + std::to_string(100 + i)) == "no_such_card" ? 1 : 0;
    CHECK(learned == 6);
    CHECK(use("Guesser", short_code) == "rate_limited");
    CHECK(outcome_of(relay.ask("Guesser", "tournament", {}, school)) == "rate_limited");
    CHECK(use("Ann's phone", "MISTYPED") == "no_such_card");
    CHECK(use("Ann's phone", short_code) == "club");

    // With a new key for each guess, the rest of the allowance goes too.
    for (int i = 0; i < 50; ++i)
        use("Guesser" + std::to_string(i), "CCCCCCC" + std::to_string(100 + i));
    CHECK(use("Another guesser", short_code) == "rate_limited");
    CHECK(use("Bo's phone", relay.cards["Bo"]) == "club");
    CHECK(outcome_of(relay.ask("Bo's phone", "enter", {}, school)) == "tournament");
}

TEST_CASE("an invitation makes one organiser, who can remove the first", "[clubs]") {
    ClubFixture relay;
    relay.open_club({});
    const Fields invitation{{"card", relay.must("Org", "club").at("invitation")},
                            {"name", "Second"}};
    CHECK(outcome_of(relay.ask("Org", "remove_organiser", {{"organiser", 1}})) == "not_allowed");
    for (int i = 0; i < 2; ++i)
        CHECK(relay.must("Two", "use_card", invitation).at("organisers").as_array().size() == 2);
    CHECK(outcome_of(relay.ask("Three", "use_card", invitation)) == "no_such_card");
    const Json seen = relay.must("Org", "club").at("invitation");
    relay.must("Two", "remove_organiser", {{"organiser", 1}});
    CHECK(outcome_of(relay.ask("Org", "club")) == "not_member");
    CHECK(outcome_of(relay.ask("Org", "use_card", {{"card", seen}})) == "no_such_card");
}

Json ask_relay(std::uint16_t port, const std::string& name, const char* type, Fields fields) {
    fields.insert({{"type", type}, {"version", 2}, {"key", key_of(name)}});
    Wire wire(port);
    wire.send(serialize(fields));
    return wire.next();
}

TEST_CASE("the host lets an organiser back in from the command line", "[clubs]") {
    const RelayData data;
    const RelayProcess relay(data.relay());
    const std::string code =
        text_at(ask_relay(relay.port, "Lost", "new_club", {{"title", "五子棋"}}), "/code");
    CHECK(contains(run(data.tool("clubs")).out, code + "  club "));
    const std::string advice = run(data.tool("clubs", {"--organiser", lower_case(code)})).out;
    const std::string card = advice.substr(advice.find("#card=") + 6, card_length);
    CHECK(ask_relay(relay.port, "Found", "use_card", {{"card", card}}).at("organiser") == true);
    CHECK(contains(run(data.tool("clubs", {"--organiser", "NONE"})).err,
                   "no club or tournament has the code 'NONE'"));
}

TEST_CASE("a damaged club is left out, the others open, and check says which", "[clubs]") {
    const RelayData data;
    std::array<Json, 2> codes;
    {
        RelayProcess relay(data.relay());
        for (Json& code : codes)
            code = ask_relay(relay.port, "Org", "new_tournament", {{"title", "T"}}).at("code");
        for (const char* name : {"Ann", "Bo"})
            ask_relay(relay.port, name, "enter", {{"tournament", codes[0]}, {"name", name}});
        ask_relay(relay.port, "Org", "next_round", {{"tournament", codes[0]}});
        relay.kill();
    }
    SECTION("a changed row") {
        data.execute("UPDATE club_rows SET json = replace(json, 'Ann', 'Anm')");
    }
    SECTION("a missing row") {
        data.execute("DELETE FROM club_rows WHERE part LIKE '%/entrant/2'");
    }
    const Finished report = run(data.tool("check"));
    CHECK(contains(report.out, "club or tournament " + std::string(codes[0].as_string())));
    {
        const RelayProcess relay(data.relay());
        CHECK(outcome_of(ask_relay(relay.port, "Org", "tournament", {{"tournament", codes[0]}})) ==
              "no_such_tournament");
        CHECK(outcome_of(ask_relay(relay.port, "Org", "tournament", {{"tournament", codes[1]}})) ==
              "tournament");
    }
    data.execute(report.out.substr(report.out.find("DELETE")).c_str());
    CHECK(run(data.tool("check")).status == 0);
}

TEST_CASE("over HTTP a club's files take a member's key", "[clubs]") {
    const RelayData data;
    const RelayProcess relay(data.relay());
    const Json club = ask_relay(relay.port, "Org", "new_club", {{"title", "C"}}).at("code");
    const Json code =
        ask_relay(relay.port, "Org", "new_tournament", {{"title", "T"}, {"club", club}}).at("code");
    const std::string path = "/tournament/" + lower_case(code.as_string().c_str());
    const auto bearer = [](const char* name) {
        return "Authorization: Bearer " + key_of(name) + "\r\n";
    };
    HttpWire browser(relay.port);
    for (const char* extension : {".json", ".csv", ".sgf"}) {
        CHECK(browser.get(path + extension).status() == "403");
        CHECK(browser.get(path + extension, bearer("Stranger")).status() == "403");
        CHECK(browser.get(path + "X" + extension, bearer("Org")).status() == "404");
    }
    CHECK(json(browser.get(path + ".json", bearer("Org")).body).at("status") == "waiting");
    CHECK(browser.get(path + ".sgf", bearer("Org")).body == refusal::no_games_yet().message + '\n');
    const HttpResponse csv = browser.get(path + ".csv", bearer("Org"));
    CHECK(csv.header("Content-Type") == "text/csv; charset=utf-8");
    CHECK(csv.header("Content-Disposition").ends_with(".csv"));
    ask_relay(relay.port, "Org", "set_tournament", {{"tournament", code}, {"published", true}});
    CHECK(browser.get(path + ".json").status() == "200");
}

}  // namespace
}  // namespace gomoku::test
