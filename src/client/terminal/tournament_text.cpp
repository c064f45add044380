#include "tournament_text.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "gomoku/client/wording.hpp"
#include "gomoku/client/wording_tournament.hpp"
#include "gomoku/core/text.hpp"

namespace gomoku::client::terminal {
namespace {

using TableRow = std::vector<std::string>;

/// `alignment` has `<` or `>` for each of the first columns. The rest are aligned right.
std::string table_text(const std::vector<TableRow>& rows, std::string_view alignment) {
    std::vector<std::size_t> widths;
    for (const TableRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columns_of(row[column]));
    }
    std::string text;
    for (const TableRow& row : rows) {
        if (!text.empty()) text += '\n';
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - columns_of(row[column]), ' ');
            const bool left = column < alignment.size() && alignment[column] == '<';
            text += (left ? row[column] + padding : padding + row[column]) + "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
    }
    return text;
}

/// Not `½`, which is two columns wide in many Chinese terminals.
std::string decimal(double points) {
    return fmt::format("{:g}", points);
}

TableRow standings_row(const StandingsRow& row, MemberId you) {
    const std::string status = entry_label(row.status);
    TableRow cells{row.member == you ? ">" : "",
                   std::to_string(row.place),
                   entrant_name(row.name) + (status.empty() ? "" : " (" + status + ")"),
                   decimal(row.points),
                   decimal(row.buchholz),
                   decimal(row.berger)};
    for (const auto& cell : row.rounds)
        cells.push_back(!cell ? "-" : cell->points ? decimal(*cell->points) : "*");
    return cells;
}

}  // namespace

std::string standings_text(const std::vector<StandingsRow>& rows, MemberId you) {
    if (rows.empty()) return tr("Nobody has entered yet.");
    std::vector<TableRow> table{{"", "#", tr("Name"), tr("Points"), tr("Buchholz"), tr("Berger")}};
    for (std::size_t round = 1; round <= rows.front().rounds.size(); ++round)
        table.front().push_back(fmt::format("R{}", round));
    for (const StandingsRow& row : rows) table.push_back(standings_row(row, you));
    return table_text(table, "<><");
}

std::string pairings_text(const std::vector<BoardSummary>& boards, MemberId you) {
    if (boards.empty()) return tr("No round has begun yet.");
    std::vector<TableRow> table{{"", "#", tr("Opener"), tr("Opponent"), tr("Result")}};
    for (const BoardSummary& board : boards) {
        const auto name = [&](std::size_t seat) {
            return seat < board.names.size() ? entrant_name(board.names[seat]) : "";
        };
        table.push_back({std::ranges::count(board.members, you) > 0 ? ">" : "",
                         std::to_string(board.board), name(0), name(1), board_status(board)});
    }
    return table_text(table, "<><<<");
}

std::string tournament_help_text() {
    return tr("In a tournament:") + '\n' +
           table_text(
               {{"", "enter [NAME]", tr("enter, or return after withdrawing")},
                {"", "withdraw", tr("be paired no more; a game that has not begun is forfeited")},
                {"", "standings", tr("show everyone's points")},
                {"", "pairings [ROUND]", tr("show a round's boards and results")},
                {"", "watch BOARD | play", tr("watch a board, or go back to your own")},
                {"", "back", tr("at a board: go back to the tournament, and keep your seat")},
                {"", "card CODE", tr("use your club card")},
                {"", "quit", tr("between games: go, but stay in the tournament")}},
               "<<<");
}

}  // namespace gomoku::client::terminal
