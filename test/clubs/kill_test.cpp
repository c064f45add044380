// Plays a club's tournament while it cuts connections and kills the relay.

#include <cmath>
#include <cstdlib>
#include <list>
#include <map>

#include "support/club_fixture.hpp"
#include "support/relay_data.hpp"
#include "support/rng.hpp"
#include "tournament/rating_history.hpp"

namespace gomoku::test {
namespace {

constexpr int entrants = 13;
constexpr int rounds_played = 5;

/// Who is meant to win, so that the end can be checked against something that no relay said.
std::size_t meant_winner(const Json& board) {
    const std::int64_t one = board.at_pointer("/members/0").as_int64();
    const std::int64_t other = board.at_pointer("/members/1").as_int64();
    return (one * 7 + other * 3) % 5 < 2 ? 0 : 1;
}

class KilledTournament {
public:
    explicit KilledTournament(unsigned seed) : rng_(seed) {
        club_ = ask("Org", "new_club", {{"title", "Club"}}).at("code");
        code_ =
            ask("Org", "new_tournament", {{"title", "T"}, {"rounds", rounds_played}}).at("code");
        for (int i = 1; i <= entrants; ++i) {
            const std::string name = "P" + std::to_string(i);
            const Json added =
                ask("Org", "add_members", {{"names", boost::json::array{Json(name)}}});
            ask(name, "use_card", {{"card", added.at_pointer("/members/0/card")}});
            ask(name, "enter");
        }
    }

    Json ask(const std::string& name, const char* type, Fields fields = {}) {
        Wire wire = send(name, type, std::move(fields));
        Json answer = wire.next();
        INFO(answer);
        REQUIRE(answer.at("type") != "error");
        return answer;
    }

    /// Each step ends, with requests still on their way, in a kill or with connections cut.
    void play_to_the_end() {
        for (Json state; (state = ask("Org", "tournament")).at("status") != "over";) {
            std::list<Wire> wires;
            if (state.at("unfinished") == 0) {
                wires.push_back(
                    send("Org", "next_round", {{"round", state.at("round").as_int64() + 1}}));
                // A first try is seldom left time to be answered.
                if (rng_.one_in(2)) wires.back().expect("tournament");
            } else {
                finish_some(wires);
            }
            if (rng_.one_in(3)) continue;
            relay_->kill();
            relay_.emplace(data.relay());
            ++kills;
        }
    }

    RelayData data;
    int kills = 0;
    /// By room, the games whose ends a player was shown.
    std::map<std::string, Json> shown;

private:
    Wire send(const std::string& name, const char* type, Fields fields) {
        fields.insert({{"type", type},
                       {"version", 2},
                       {"key", key_of(name)},
                       {"club", club_},
                       {"tournament", code_}});
        Wire wire(relay_->port);
        wire.send(serialize(fields));
        return wire;
    }

    void finish_some(std::list<Wire>& wires) {
        std::vector<std::pair<std::string, Wire*>> losers;
        for (const Json all = ask("Org", "pairings");
             const Json& board : all.at("boards").as_array()) {
            if (!board.at("points").is_null()) continue;
            const std::string room = text_at(board, "/room");
            REQUIRE_FALSE(shown.contains(room));
            if (rng_.one_in(2)) continue;
            if (Wire* loser = sit_down(board, wires)) losers.emplace_back(room, loser);
        }
        for (const auto& [room, loser] : losers) loser->send(R"({"type":"resign"})");
        losers.resize(rng_.below(static_cast<int>(losers.size()) + 1));
        for (const auto& [room, loser] : losers) shown[room] = loser->expect("over").at("game");
    }

    /// Returns the loser once a stone is down, or null if a resignation from before has come in.
    Wire* sit_down(const Json& board, std::list<Wire>& wires) {
        std::array<Wire*, 2> players{};
        Json state;
        for (const std::size_t seat : {0, 1}) {
            const std::string name = board.at("names").at(seat).as_string().c_str();
            players[seat] = &wires.emplace_back(send(name, "resume", {{"room", board.at("room")}}));
            if (players[seat]->next().at("type") == "error") return nullptr;
            state = players[seat]->expect("state");
        }
        if (state.at("status") != "playing") return nullptr;
        if (state.at("moves").as_array().empty()) {
            players[0]->move(7, 7);
            players[1]->expect("moved");
        }
        return players[1 - meant_winner(board)];
    }

    Rng rng_;
    std::optional<RelayProcess> relay_{data.relay()};
    Json club_;
    Json code_;
};

/// What the pairings should have led to.
struct OwnCount {
    void add(const Json& board) {
        const auto& members = board.at("members").as_array();
        if (members.size() == 1) return void(++points[members[0].as_int64()]);
        const std::size_t winner = meant_winner(board);
        ++points[members[winner].as_int64()];
        for (const Json& member : members) ++games_played[member.as_int64()];
        REQUIRE(winners.emplace(text_at(board, "/game"), winner).second);
        // Within a round, the order of games makes no difference.
        ratings.put({std::ssize(winners),
                     {members[0].to_number<int>(), members[1].to_number<int>()},
                     {winner == 0 ? 1.0 : 0.0, winner == 1 ? 1.0 : 0.0}});
    }

    std::map<std::int64_t, int> points;
    std::map<std::int64_t, int> games_played;
    /// By game.
    std::map<std::string, std::size_t> winners;
    RatingHistory ratings;
};

void check_results(KilledTournament& event) {
    OwnCount count;
    for (int round = 1; round <= rounds_played; ++round) {
        const Json all = event.ask("Org", "pairings", {{"round", round}});
        for (const Json& board : all.at("boards").as_array()) count.add(board);
    }
    for (const auto& [game, winner] : count.winners)
        CHECK(event.ask("Org", "game", {{"game", game}}).at_pointer("/state/result/winner") ==
              winner);
    for (const auto& [room, game] : event.shown)
        CHECK(count.winners.contains(game.as_string().c_str()));
    for (const Json all = event.ask("Org", "standings");
         const Json& row : all.at("rows").as_array()) {
        const int member = row.at("member").to_number<int>();
        const Json page = event.ask("Org", "member", {{"member", member}});
        CHECK(row.at("points") == count.points[member]);
        CHECK(page.at("games") == count.games_played[member]);
        CHECK(std::abs(page.at("rating").to_number<double>() -
                       count.ratings.rating_at(member, 0).value) < 0.51);
    }
    CHECK(contains(run(event.data.tool("check")).out, "is sound: 30 finished games"));
}

TEST_CASE("through kills and cuts, no result is lost or counted twice", "[clubs][faults]") {
    const char* wanted = std::getenv("GOMOKU_KILLS");
    int kills = 0;
    for (unsigned seed = 1; kills < (wanted ? std::atoi(wanted) : 8); ++seed) {
        CAPTURE(seed);
        KilledTournament event(seed);
        event.play_to_the_end();
        check_results(event);
        kills += event.kills;
    }
}

}  // namespace
}  // namespace gomoku::test
