// For every message and route about a club: who may not use it.

#include <set>

#include "protocol/club_request_schema.hpp"
#include "protocol/learning_request_schema.hpp"
#include "support/homework_fixture.hpp"

namespace gomoku::test {
namespace {

/// Keys that a club must treat as it does one that it has never seen.
const std::vector<std::string> outsiders{"Stranger", "Removed", "Reissued",
                                         "Rival",    "Deposed", "SignedOut"};

/// Ann and Bo have finished a game and are in the tournament's second, and Cy is a member who is
/// not playing. Rival organises another club.
struct GuardedClub : ClubFixture {
    GuardedClub() : ClubFixture(quick_analysis()) {
        must("Rival", "new_club", {{"title", "Other"}});
        open_club({"Ann", "Bo", "Cy", "Removed", "Reissued", "SignedOut"});
        must("Deposed", "use_card", {{"card", must("Org", "club").at("invitation")}});
        open_tournament({"Ann", "Bo", "Removed", "Reissued"});
        must("Org", "next_round");
        for (const Json all = boards(); const Json& board : all.as_array())
            games.push_back(play(board, 0));
        for (const std::string& name : outsiders) feeds[name] = follow(name, "roster");
        must("Org", "remove_member", {{"member", ids["Removed"]}});
        must("Org", "reissue", {{"member", ids["Reissued"]}});
        must("Org", "remove_organiser", {{"organiser", 2}});
        must("SignedOut", "sign_out");
        must("Org", "next_round");
        room = boards().at(0).at("room");
        for (const bool is_set : {true, false}) {
            must("Org", "add_position",
                 json(R"({"position":{"black":[[7,7],[8,7],[9,7]]}})").as_object());
            if (is_set) must("Org", "set_homework", {{"title", "Week 1"}});
        }
        pass_time(1s);
    }

    /// Everything that an organiser can see.
    std::string everything() {
        std::string all;
        for (const char* type :
             {"club", "roster", "tournament", "standings", "pairings", "homework"})
            all += serialize(must("Org", type));
        return all + serialize(must("Org", "homework_results", {{"assignment", 1}}));
    }

    std::string sgf_of(const std::string& game, const std::string& name) {
        std::string outcome;
        lobby().fetch_game(
            game, {},
            [&](const auto& found) {
                const auto* refused = std::get_if<Refusal>(&found);
                outcome = refused ? refused->code : "game";
            },
            key_of(name));
        skip_time(0ms);
        return outcome;
    }

    std::vector<std::string> games;
    std::map<std::string, Client> feeds;
    Json room;
};

using Requests = std::map<std::string, Fields>;

const Requests for_visitors{{"tournament", {}}, {"standings", {}}, {"pairings", {}}, {"wall", {}}};

const Fields first_puzzle{{"assignment", 1}, {"number", 1}, {"ply", 0}, {"x", 6}, {"y", 7}};

const Requests for_members{{"club", {}},
                           {"roster", {}},
                           {"member", {{"member", 1}}},
                           {"tournaments", {}},
                           {"enter", {{"name", "X"}}},
                           {"withdraw", {}},
                           {"challenge", {{"member", 1}}},
                           {"cancel_challenge", {{"room", "R"}}},
                           {"homework", {}},
                           {"homework_puzzle", first_puzzle},
                           {"homework_move", first_puzzle},
                           {"homework_hint", first_puzzle},
                           {"homework_solution", first_puzzle},
                           {"sign_out", {}}};

const Requests for_organisers{{"club_chat", {}},
                              {"set_entry", {{"members", {1, 2}}, {"status", "withdrawn"}}},
                              {"draft_round", {}},
                              {"swap", {{"members", {1, 2}}}},
                              {"next_round", {}},
                              {"set_result", {{"round", 1}, {"board", 1}, {"points", {0, 1}}}},
                              {"set_tournament", {{"published", true}}},
                              {"delete_tournament", {}},
                              {"new_tournament", {{"title", "X"}}},
                              {"add_members", {{"names", {"X", "Y", "Z"}}}},
                              {"set_member", {{"member", 1}, {"name", "X"}}},
                              {"reissue", {{"member", 1}}},
                              {"remove_member", {{"member", 1}}},
                              {"set_club", {{"chat", true}}},
                              {"remove_organiser", {{"organiser", 1}}},
                              {"homework_results", first_puzzle},
                              {"homework_preview", first_puzzle},
                              {"add_puzzles", {{"count", 1}}},
                              {"add_position", {{"position", Fields{}}}},
                              {"add_file", file_fields(four_three_problem)},
                              {"drop_puzzles", {{"puzzles", boost::json::array{}}}},
                              {"set_homework", {{"title", "X"}}},
                              {"delete_homework", first_puzzle},
                              {"delete_club", {}}};

template <class T>
void add_type_names(std::set<std::string>& names) {
    if constexpr (gomoku::json::is_a<T, std::variant>) {
        [&]<class... Each>(std::type_identity<std::variant<Each...>>) {
            (add_type_names<Each>(names), ...);
        }(std::type_identity<T>{});
    } else {
        names.emplace(gomoku::json::type_name<T>);
    }
}

TEST_CASE("these tests know every message about a club", "[clubs]") {
    std::set<std::string> tested{"new_club", "use_card", "my_clubs", "stop_following"};
    for (const Requests* requests : {&for_visitors, &for_members, &for_organisers}) {
        for (const auto& [type, fields] : *requests) tested.insert(type);
    }
    std::set<std::string> all;
    add_type_names<ClubRequest>(all);
    add_type_names<HomeworkRequest>(all);
    CHECK(tested == all);
}

TEST_CASE("an outsider can see nothing of a club, and change nothing", "[clubs]") {
    GuardedClub relay;
    const std::string before = relay.everything();
    for (const std::string& name : outsiders) {
        CAPTURE(name);
        for (const Requests* requests : {&for_visitors, &for_members, &for_organisers}) {
            for (const auto& [type, fields] : *requests) {
                CAPTURE(type);
                CHECK(outcome_of(relay.ask(name, type.c_str(), fields)) == "not_member");
            }
        }
        for (const char* type : {"join", "resume", "watch"})
            CHECK(refusal_of(relay.as(name, type, {{"room", relay.room}})) == "not_member");
        CHECK(refusal_of(relay.as(name, "create", {{"room", relay.room}})) == "room_exists");
        CHECK(relay.ask(name, "follow", {{"room", relay.room}}).at_pointer("/message/code") ==
              "not_member");
        for (const std::string& game : relay.games) {
            CHECK(outcome_of(relay.ask(name, "game", {{"game", game}})) == "not_member");
            CHECK(relay.sgf_of(game, name) == "not_member");
        }
        for (const ResultsFormat format : all_of<ResultsFormat>())
            CHECK(relay.exported(format, key_of(name)) == "not_member");
        const std::string lists =
            serialize(relay.mine(name)) + serialize(relay.must(name, "my_clubs"));
        CHECK_FALSE(contains(lists, relay.club));
        CHECK(relay.feeds[name]->heard.back().at("code") == "not_member");
    }
    for (const char* name : {"Removed", "Reissued"})
        CHECK(outcome_of(relay.ask(name, "use_card", {{"card", relay.cards[name]}})) ==
              "no_such_card");
    CHECK(refusal_of(relay.arrive({{"type", "watch"}, {"room", relay.room}})) == "not_member");
    CHECK(relay.everything() == before);
}

TEST_CASE("a member can do nothing of an organiser's, and sees no card", "[clubs]") {
    GuardedClub relay;
    const std::string before = relay.everything();
    for (const auto& [type, fields] : for_organisers) {
        CAPTURE(type);
        CHECK(outcome_of(relay.ask("Cy", type.c_str(), fields)) == "not_organiser");
    }
    CHECK(refusal_of(relay.sit("Cy", relay.room)) == "bad_token");
    CHECK(refusal_of(relay.sit("Org", relay.room)) == "bad_token");
    CHECK(relay.everything() == before);

    CHECK(relay.as("Cy", "watch", {{"room", relay.room}})->types() == "state ");
    CHECK(relay.sgf_of(relay.games[0], "Cy") == "game");
    CHECK(relay.exported(ResultsFormat::sgf, key_of("Cy")).starts_with("(;"));
    const std::string invitation = text_at(relay.must("Org", "club"), "/invitation");
    for (const Requests* requests : {&for_visitors, &for_members}) {
        for (const auto& [type, fields] : *requests) {
            const std::string answer = serialize(relay.must("Cy", type.c_str(), fields));
            CHECK_FALSE((contains(answer, "card") || contains(answer, invitation)));
            relay.must("Cy", "use_card", {{"card", relay.cards["Cy"]}});
        }
    }
}

TEST_CASE("publishing shows a tournament and its games, and nothing else of the club", "[clubs]") {
    GuardedClub relay;
    const Json challenge = relay.must("Cy", "challenge", {{"member", relay.ids["Ann"]}})
                               .at_pointer("/challenges/0/room");
    relay.must("Org", "set_tournament", {{"published", true}});
    relay.must("Org", "set_club", {{"chat", true}});
    for (const auto& [type, fields] : for_visitors)
        CHECK(outcome_of(relay.ask("Stranger", type.c_str(), fields)) == type);
    for (const Requests* requests : {&for_members, &for_organisers}) {
        for (const auto& [type, fields] : *requests) {
            CAPTURE(type);
            CHECK(outcome_of(relay.ask("Stranger", type.c_str(), fields)).starts_with("not_"));
        }
    }
    CHECK(relay.sgf_of(relay.games[0], "Stranger") == "game");
    CHECK(refusal_of(relay.as("Stranger", "watch", {{"room", challenge}})) == "not_member");
    const Client watcher = relay.arrive({{"type", "watch"}, {"room", relay.room}});
    const Client wall = relay.follow("Stranger", "wall");
    relay.say(watcher, {{"type", "chat"}, {"text", "hello"}});
    CHECK(refusal_of(watcher) == "chat_off");

    relay.must("Org", "set_tournament", {{"published", false}});
    relay.pass_time(1s);
    CHECK((refusal_of(watcher) == "removed" && watcher->dismissed));
    CHECK(wall->last("feed_ended").at("what") == "wall");
}

}  // namespace
}  // namespace gomoku::test
