#pragma once

// What the window, the terminal and the bot say of a tournament, in the current language.

#include <optional>
#include <string>

#include "gomoku/client/tournament_client.hpp"
#include "gomoku/client/wording_lists.hpp"

namespace gomoku::client {

/// Such as `2½` or `¾`.
std::string points_text(double points);
/// Such as `Swiss · Round 2 of 5 · 16 players`.
std::string progress_text(const TournamentSummary& tournament);
/// For a list: our part in it, if we have one.
std::string tournament_status(const TournamentSummary& tournament);
GameRow tournament_row(const TournamentSummary& tournament, const Address& address);

/// Empty for one who plays.
std::string entry_label(EntryStatus status);
std::string entrant_name(const std::string& name);
/// Such as `1–0`, or how far the game has got.
std::string board_status(const BoardSummary& board);
/// What a player scored in one round of the standings.
std::string cell_text(const std::optional<CrossTableCell>& cell);

/// Each of these is empty if it does not apply.
/// Our points and place.
std::string standing_text(const answer::Tournament& tournament);
/// Whom we play in the latest round, or how that ended.
std::string own_board_text(const answer::Tournament& tournament);
/// What we are waiting for.
std::string next_text(const TournamentClient& client, Instant now);

std::string forfeit_text(Millis wait_left);
/// Who a card has made us.
std::string card_text(const answer::Club& club);
std::string stop_hosting_question();
std::string withdrawal_question();

}  // namespace gomoku::client
