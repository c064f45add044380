#include "gomoku/client/wording_tournament.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "gomoku/client/wording.hpp"

namespace gomoku::client {
namespace {

std::string round_text(const TournamentSummary& tournament) {
    if (tournament.status == Status::over) return tr("Finished");
    if (tournament.round == 0) return tr("Not started");
    return tr("Round {} of {}", tournament.round, tournament.rounds);
}

std::string game_result_text(int round, const std::string& opponent, double ours, bool forfeit) {
    if (forfeit) {
        return ours > 0 ? tr("Round {}: you won against {} by forfeit.", round, opponent)
                        : tr("Round {}: you forfeited against {}.", round, opponent);
    }
    if (ours >= 1) return tr("Round {}: you won against {}.", round, opponent);
    return ours > 0 ? tr("Round {}: you drew with {}.", round, opponent)
                    : tr("Round {}: you lost to {}.", round, opponent);
}

std::string absence_text(const answer::Tournament& tournament) {
    if (!tournament.you) return {};
    // Withdrawing before the first round leaves no entry.
    const EntryStatus status = tournament.you->status.value_or(
        tournament.standalone ? EntryStatus::withdrawn : EntryStatus::playing);
    if (status == EntryStatus::withdrawn) return tr("You have withdrawn.");
    if (status == EntryStatus::absent) return tr("You missed a game, so you were withdrawn.");
    return status == EntryStatus::bye ? tr("You sit out the next round.") : "";
}

}  // namespace

std::string points_text(double points) {
    constexpr std::array<const char*, 4> fractions{"", "¼", "½", "¾"};
    const long quarters = std::lround(std::clamp(points, 0.0, 1e6) * 4);
    return (quarters > 0 && quarters < 4 ? "" : std::to_string(quarters / 4)) +
           fractions[quarters % 4];
}

std::string progress_text(const TournamentSummary& tournament) {
    return dotted(
        {tournament.format == TournamentFormat::swiss ? tr("Swiss") : tr("Round robin"),
         round_text(tournament),
         tournament.players == 1 ? tr("1 player") : tr("{} players", tournament.players)});
}

std::string tournament_status(const TournamentSummary& tournament) {
    if (tournament.has_board) return tr("Your board is ready");
    if (tournament.organiser) return tr("You organise it");
    return tournament.entered ? tr("You have entered") : "";
}

GameRow tournament_row(const TournamentSummary& tournament, const Address& address) {
    return {tournament.title, dotted({progress_text(tournament), to_string(address)}),
            tournament_status(tournament)};
}

std::string entry_label(EntryStatus status) {
    switch (status) {
        case EntryStatus::withdrawn: return tr("withdrawn");
        case EntryStatus::absent: return tr("absent");
        case EntryStatus::bye: return tr("bye");
        case EntryStatus::playing: break;
    }
    return {};
}

std::string entrant_name(const std::string& name) {
    return name.empty() ? tr("Removed player") : name;
}

std::string board_status(const BoardSummary& board) {
    if (board.names.size() < 2) return tr("bye");
    if (board.points && board.points->size() == 2) {
        return dotted({points_text(board.points->front()) + "–" + points_text(board.points->back()),
                       board.forfeit ? tr("forfeit") : ""});
    }
    if (board.status == Status::playing) return tr("playing");
    return board.real_board ? tr("on a real board") : tr("not started");
}

std::string cell_text(const std::optional<CrossTableCell>& cell) {
    if (!cell) return "–";
    return cell->points ? points_text(*cell->points) : "…";
}

std::string standing_text(const answer::Tournament& tournament) {
    const auto& you = tournament.you;
    if (!you || !you->status || tournament.round == 0) return {};
    return dotted({tr("Points: {}", points_text(you->points)),
                   you->place > 0 ? tr("Place: {}", you->place) : ""});
}

std::string own_board_text(const answer::Tournament& tournament) {
    if (!tournament.you || !tournament.you->board) return {};
    const BoardSummary& board = *tournament.you->board;
    const int round = tournament.round;
    if (board.members.size() < 2 || board.names.size() < 2)
        return tr("Round {}: you have a bye.", round);
    const std::size_t ours = board.members.front() == tournament.you->member ? 0 : 1;
    const std::string opponent = entrant_name(board.names[1 - ours]);
    if (board.points && ours < board.points->size())
        return game_result_text(round, opponent, (*board.points)[ours], board.forfeit);
    const std::string text = tr("Round {}: you play {} on board {}.", round, opponent, board.board);
    if (!board.real_board) return text;
    return tr("{} {}", text,
              ours == 0 ? tr("Use a real board; you start.") : tr("Use a real board; they start."));
}

std::string next_text(const TournamentClient& client, Instant now) {
    if (client.lost_at()) return tr("The connection was lost. Reconnecting…");
    if (!client.tournament()) return {};
    const answer::Tournament& tournament = *client.tournament();
    if (tournament.status == Status::over) return tr("The tournament is over.");
    if (std::string absent = absence_text(tournament); !absent.empty()) return absent;
    if (client.board_to_play()) return {};
    if (const auto left = client.next_round_in(now))
        return tr("The next round starts in {}.", clock_text(*left));
    if (tournament.unfinished > 0) return tr("Games left in this round: {}", tournament.unfinished);
    return tournament.organiser
               ? tr("Start round {} in the browser.", tournament.round + 1)
               : tr("Waiting for the organiser to start round {}…", tournament.round + 1);
}

std::string forfeit_text(Millis wait_left) {
    return tr("Whoever is not at the board in {} forfeits.", clock_text(wait_left));
}

std::string card_text(const answer::Club& club) {
    return club.you ? tr("You are {} in {}.", club.you->name, club.title)
                    : tr("You are an organiser of {}.", club.title);
}

std::string stop_hosting_question() {
    return tr("Nobody can play until you host again, but no move or result is lost. Stop hosting?");
}

std::string withdrawal_question() {
    return tr(
        "You will not be paired again until you return, and forfeit a game that has not "
        "begun. Withdraw?");
}

}  // namespace gomoku::client
