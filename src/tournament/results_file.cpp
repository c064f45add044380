#include "results_file.hpp"

#include <algorithm>
#include <array>

#include "protocol/typed.hpp"
#include "standings.hpp"

namespace gomoku {
namespace {

struct ExportedGame {
    std::optional<std::string> room;
    std::vector<std::string> names;
    std::optional<std::vector<double>> points;
    bool forfeit = false;
    std::string game;
};

struct ExportedStanding : Standing {
    std::string name;
};

struct ExportedResults {
    std::string title;
    TournamentFormat format = TournamentFormat::swiss;
    Status status = Status::waiting;
    std::vector<std::vector<ExportedGame>> rounds;
    std::vector<ExportedStanding> standings;
};

/// Excel reads `May 5` as a date, and `true` as a truth value.
bool reads_as_value(const std::string& lower) {
    constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                      "jul", "aug", "sep", "oct", "nov", "dec"};
    return lower == "true" || lower == "false" ||
           (std::ranges::count(months, lower.substr(0, 3)) > 0 &&
            lower.find_first_of("0123456789") != std::string::npos);
}

std::string round_cells(const Pairing* pairing, MemberId member, const Standings& standings) {
    if (!pairing) return ",,";
    const std::size_t seat = pairing->seat_of(member).value();
    const std::string opponent =
        pairing->is_bye() ? "bye 轮空"
                          : std::to_string(standings.number_of(pairing->players[1 - seat]));
    return ',' + opponent + ',' +
           (pairing->is_decided() ? json::text_of(pairing->points[seat]) : "");
}

}  // namespace

namespace json {

GOMOKU_JSON_FIELDS(ExportedGame, required("room", &T::room), required("names", &T::names),
                   required("points", &T::points), unless_default("forfeit", &T::forfeit),
                   unless_empty("game", &T::game));
GOMOKU_JSON_FIELDS(ExportedStanding, required("place", &T::place), required("name", &T::name),
                   required("points", &T::points), required("buchholz", &T::buchholz),
                   required("berger", &T::berger), required("wins", &T::wins));
GOMOKU_JSON_FIELDS(ExportedResults, required("title", &T::title), required("format", &T::format),
                   required("status", &T::status), required("rounds", &T::rounds),
                   required("standings", &T::standings));

}  // namespace json

std::string results_json(const TournamentCopy& copy) {
    const auto& [tournament, names] = copy;
    ExportedResults results{tournament.title, tournament.format, tournament.status()};
    for (const Round& round : tournament.played) {
        std::vector<ExportedGame>& games = results.rounds.emplace_back();
        for (const Pairing& pairing : round) {
            ExportedGame& game =
                games.emplace_back(ExportedGame{.forfeit = pairing.forfeit, .game = pairing.game});
            if (!pairing.room.empty()) game.room = pairing.room;
            for (const MemberId player : pairing.players) game.names.push_back(names.at(player));
            if (pairing.is_decided()) game.points = pairing.points;
        }
    }
    for (const Standings standings(tournament); const Standing& row : standings.rows)
        results.standings.push_back({row, names.at(row.member)});
    return json::text_of(results) + '\n';
}

std::string results_csv(const TournamentCopy& copy) {
    const auto& [tournament, names] = copy;
    std::string csv =
        "\xEF\xBB\xBF"
        "No. 序号,Place 名次,Name 姓名,Points 积分,Buchholz 对手分,Berger 索伯分,Wins 胜局";
    for (int round = 1; round <= tournament.round(); ++round) {
        const std::string name = ",R" + std::to_string(round);
        csv.append(name).append(" opponent 对手").append(name).append(" result 得分");
    }
    const Standings standings(tournament);
    for (const Standing& row : standings.rows) {
        const std::string& name = names.at(row.member);
        csv += "\r\n" + std::to_string(standings.number_of(row.member)) + ',' +
               std::to_string(row.place) + ',' +
               csv_text(name.empty() ? "Removed player 已移出的棋手" : name);
        for (const double score : {row.points, row.buchholz, row.berger, 1.0 * row.wins})
            csv += ',' + json::text_of(score);
        for (int round = 1; round <= tournament.round(); ++round)
            csv += round_cells(tournament.pairing(round, standings.board_of(row.member, round)),
                               row.member, standings);
    }
    return csv + "\r\n";
}

std::string csv_text(const std::string& text) {
    // Full-width signs and digits count too, since a spreadsheet in Chinese or Japanese takes them.
    const std::string lower = lower_case(as_typed(text));
    const bool starts_with_letter =
        lower.empty() || (lower[0] >= 'a' && lower[0] <= 'z') || (lower[0] & 0x80) != 0;
    std::string quoted = starts_with_letter && !reads_as_value(lower) ? "\"" : "\"'";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

}  // namespace gomoku
