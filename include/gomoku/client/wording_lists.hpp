#pragma once

// What the window and the terminal say of a player and their games, in the current language.

#include <string>

#include "gomoku/client/finished_games.hpp"
#include "gomoku/client/unfinished_games.hpp"

namespace gomoku::client {

struct GameRow {
    std::string title;
    std::string details;
    /// Whose turn it is, or the result for us.
    std::string status;
    /// Of a finished game that could be read: its last position, as in `GameSummary`.
    int size = 0;
    std::string board;
};

GameRow game_row(const UnfinishedGame& game);
/// It reads the file of a game that no relay has listed.
GameRow game_row(const FinishedGame& game);

std::string unanswered_text(const Address& address);
std::string device_link_warning();
/// What to ask before each of these.
std::string adopt_question(const Address& address);
std::string sign_out_question(const Address& address);
std::string forget_question(const Address& address);

}  // namespace gomoku::client
