#include "tournament/standings.hpp"

#include <ranges>

#include "support/catch.hpp"
#include "support/tournament_fixture.hpp"
#include "tournament/results_file.hpp"

namespace gomoku::test {
namespace {

/// 3 beats 1 by forfeit, 5 and then 4 and 2 have byes, and 4 misses the last round.
Tournament five_players() {
    Tournament tournament = tournament_of(5);
    tournament.played = {{{{1, 2}, {1, 0}}, {{3, 4}, {0.5, 0.5}}, {{5}, {1}}},
                         {{{5, 1}, {0, 1}}, {{2, 3}, {0, 1}}, {{4}, {1}}},
                         {{{1, 3}, {0, 1}, true}, {{2, 5}, {}}}};
    return tournament;
}

TEST_CASE("a forfeit counts as a game, and a bye only for its points", "[tournament]") {
    using Row = std::tuple<MemberId, double, double, double, int>;
    std::vector<Row> rows;
    for (const Standings standings(five_players()); const Standing& each : standings.rows)
        rows.emplace_back(each.member, each.points, each.buchholz, each.berger, each.wins);
    CHECK(rows == std::vector<Row>{{3, 2.5, 3.5, 2.75, 2},
                                   {1, 2, 3.5, 1, 2},
                                   {4, 1.5, 2.5, 1.25, 0},
                                   {5, 1, 2, 0, 0},
                                   {2, 0, 4.5, 0, 0}});
}

TEST_CASE("the direct encounter parts those who are level, or they share a place", "[tournament]") {
    Tournament tournament = tournament_of(4);
    tournament.played = {{{{1, 2}, {0, 1}}, {{3, 4}, {0.5, 0.5}}}, {{{1}, {1}}}};
    // A bye gives 1 a point, but no Berger, so 2 leads.
    CHECK(Standings(tournament).rows[0].member == 2);
    CHECK((Standings(tournament).rows[2].place == 3 && Standings(tournament).rows[3].place == 3));

    tournament = tournament_of(6);
    tournament.played = {{{{1, 2}, {0, 1}}}, {{{1, 3}, {1, 0}}, {{2, 4}, {0, 1}}}, {{{3}, {1}}}};
    const Standings standings(tournament);
    const auto row = [&](MemberId id) { return standings.rows[standings.number_of(id) - 1]; };
    REQUIRE(std::tuple(row(1).points, row(1).buchholz, row(1).berger) ==
            std::tuple(row(2).points, row(2).buchholz, row(2).berger));
    CHECK((row(2).place == 1 && row(1).place == 2));
}

TEST_CASE("standings that take in results one by one equal those made afresh", "[tournament]") {
    const auto table_of = [](const Standings& standings) {
        std::vector<std::tuple<MemberId, int, int, double, double, double, double, int>> table;
        for (const Standing& row : standings.rows)
            table.emplace_back(row.member, standings.number_of(row.member), row.place, row.points,
                               row.buchholz, row.berger, row.direct_encounter, row.wins);
        return table;
    };
    const std::vector<std::vector<double>> results{{}, {1, 0}, {0, 1}, {0.5, 0.5}, {0, 0}};
    Rng rng(7);
    for (int event = 0; event < 20; ++event) {
        Tournament tournament = tournament_of(rng.between(6, 13));
        for (int round = 0; round < 3; ++round)
            play_round(tournament, next_draft(tournament).value(), rng);
        Standings kept(tournament);
        for (int change = 0; change < 30; ++change) {
            const int round = rng.between(1, 3);
            const int board = rng.between(1, 3);
            Pairing& pairing = tournament.played[round - 1][board - 1];
            pairing.points = results[rng.below(5)];
            kept.update(round, board, pairing);
            REQUIRE(table_of(kept) == table_of(Standings(tournament)));
            REQUIRE(kept.board_of(pairing.players[1], round) == board);
        }
    }
}

TEST_CASE("the tie-breaks of any tournament add up", "[tournament]") {
    Rng rng(6);
    for (int event = 0; event < 40; ++event) {
        Tournament tournament = tournament_of(rng.between(9, 30));
        for (int round = 0; round < 4; ++round)
            play_round(tournament, next_draft(tournament).value(), rng);
        const Standings standings(tournament);
        const auto points = [&](MemberId id) {
            return standings.rows[standings.number_of(id) - 1].points;
        };
        double buchholz = 0;
        double berger = 0;
        for (const Pairing& game : tournament.played | std::views::join) {
            if (game.is_bye()) continue;
            buchholz += points(game.players[0]) + points(game.players[1]);
            berger +=
                game.points[0] * points(game.players[1]) + game.points[1] * points(game.players[0]);
        }
        for (const Standing& each : standings.rows) {
            buchholz -= each.buchholz;
            berger -= each.berger;
        }
        CHECK((buchholz == 0 && berger == 0));
        CHECK(std::ranges::is_sorted(standings.rows, std::greater(), [](const Standing& each) {
            return std::tuple(each.points, each.buchholz, each.berger);
        }));
    }
}

TEST_CASE("the cross-table is written as a spreadsheet opens it", "[tournament]") {
    const TournamentCopy copy{five_players(),
                              {{1, "Ann, \"A\""}, {2, "=1+1"}, {3, "王芳"}, {4, "007"}, {5, ""}}};
    CHECK(results_csv(copy) ==
          "\xEF\xBB\xBFNo. 序号,Place 名次,Name 姓名,Points 积分,Buchholz 对手分,Berger "
          "索伯分,Wins 胜局,"
          "R1 opponent 对手,R1 result 得分,R2 opponent 对手,R2 result 得分,R3 opponent 对手,R3 "
          "result 得分\r\n"
          "1,1,\"王芳\",2.5,3.5,2.75,2,3,0.5,5,1,2,1\r\n"
          "2,2,\"Ann, \"\"A\"\"\",2,3.5,1,2,5,1,4,1,1,0\r\n"
          "3,3,\"'007\",1.5,2.5,1.25,0,1,0.5,bye 轮空,1,,\r\n"
          "4,4,\"Removed player 已移出的棋手\",1,2,0,0,bye 轮空,1,2,0,5,\r\n"
          "5,5,\"'=1+1\",0,4.5,0,0,2,0,1,0,4,\r\n");
}

TEST_CASE("a name that a spreadsheet would work out stays text", "[tournament]") {
    for (const std::string name : {"=A1", "+1", "-x", "@SUM(1)", "＝1", "１２", "3-4", "1e5",
                                   "3月5日", "May 5", "TRUE", "(1)", "#N/A"})
        CHECK(csv_text(name) == "\"'" + name + '"');
    for (const std::string name : {"May", "Ann (2)", "李明", "Émile", "O'Neil"})
        CHECK(csv_text(name) == '"' + name + '"');
}

}  // namespace
}  // namespace gomoku::test
