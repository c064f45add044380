#pragma once

#include <map>
#include <string>
#include <vector>

#include "archive_fixture.hpp"
#include "catch.hpp"

namespace gomoku::test {

inline std::string text_at(const Json& message, std::string_view pointer) {
    return message.at_pointer(pointer).as_string().c_str();
}

/// A refusal's code, or else the answer's type.
inline std::string outcome_of(const Json& answer) {
    const bool is_refusal = answer.at("type") == "error" || answer.at("type") == "refused";
    return text_at(answer, is_refusal ? "/code" : "/type");
}

/// Each person has the key of their name, and "Org" organises.
struct ClubFixture : ArchiveFixture {
    using ArchiveFixture::ArchiveFixture;

    /// On a connection of its own. The request is about `tournament` and `club`, unless it says
    /// otherwise.
    Json ask(const std::string& name, const char* type, Fields fields = {},
             std::shared_ptr<Origin> origin = {}) {
        fields.insert({{"type", type}, {"key", key_of(name)}});
        if (!tournament.empty()) fields.emplace("tournament", tournament);
        if (!club.empty()) fields.emplace("club", club);
        const Client who = arrive(fields, std::move(origin));
        Json answer = who->heard.at(0);
        drop(who);
        return answer;
    }

    /// The same for one that must succeed.
    Json must(const std::string& name, const char* type, Fields fields = {}) {
        Json answer = ask(name, type, std::move(fields));
        INFO(type << ": " << answer);
        REQUIRE(answer.at("type") != "error");
        return answer;
    }

    Client follow(const std::string& name, const char* type) {
        return as(name, type, {{"tournament", tournament}, {"club", club}, {"follow", true}});
    }

    /// In the club, if there is one.
    void open_tournament(const std::vector<std::string>& players, Fields fields = {}) {
        fields.emplace("title", "Open");
        const Json opened = must("Org", "new_tournament", std::move(fields));
        tournament = text_at(opened, "/code");
        club = text_at(opened, "/club");
        for (const std::string& name : players)
            ids[name] = must(name, "enter", {{"name", name}}).at_pointer("/you/member");
    }

    void open_club(const std::vector<std::string>& members) {
        club = text_at(must("Org", "new_club", {{"title", "Club"}}), "/code");
        for (const std::string& name : members) {
            const Json added =
                must("Org", "add_members", {{"names", boost::json::array{Json(name)}}});
            ids[name] = added.at_pointer("/members/0/member");
            cards[name] = text_at(added, "/members/0/card");
            must(name, "use_card", {{"card", cards[name]}});
        }
    }

    Json you(const std::string& name) { return must(name, "tournament").at("you"); }
    Json boards() { return must("Org", "pairings").at("boards"); }
    Json member(const std::string& name) {
        return must("Org", "member", {{"member", ids.at(name)}});
    }

    Client sit(const std::string& name, const Json& room) {
        return as(name, "resume", {{"room", room}});
    }
    Client sit(const std::string& name) { return sit(name, you(name).at_pointer("/board/room")); }

    /// One stone is played, and the loser resigns. Returns the game's id.
    std::string play(const Json& board, std::size_t winner) {
        const std::array players{sit(text_at(board, "/names/0"), board.at("room")),
                                 sit(text_at(board, "/names/1"), board.at("room"))};
        move(players[0], 7, 7);
        send(players[1 - winner], "resign");
        for (const Client& each : players) drop(each);
        return text_at(players[0]->last("over"), "/game");
    }

    /// Each opener wins.
    void play_round() {
        for (const Json all = boards(); const Json& board : all.as_array()) {
            if (board.at("points").is_null()) play(board, 0);
        }
    }

    /// Such as "Ann 1, Bo 0.5".
    std::string table() {
        std::string text;
        for (const Json all = must("Org", "standings");
             const Json& row : all.at("rows").as_array()) {
            const double points = row.at("points").to_number<double>();
            text += (text.empty() ? "" : ", ") + text_at(row, "/name") + ' ' +
                    std::to_string(static_cast<int>(points)) +
                    (points == static_cast<int>(points) ? "" : ".5");
        }
        return text;
    }

    /// The file, or the refusal's code.
    std::string exported(ResultsFormat format, const std::string& key = {}) {
        std::string text;
        lobby().export_tournament(tournament, format, key, {}, [&](const auto& file) {
            const auto* refused = std::get_if<Refusal>(&file);
            text = refused ? refused->code : std::get<std::string>(file);
        });
        skip_time(0ms);
        return text;
    }

    std::string tournament;
    std::string club;
    std::map<std::string, Json> ids;
    std::map<std::string, std::string> cards;
};

}  // namespace gomoku::test
