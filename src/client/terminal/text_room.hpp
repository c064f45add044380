#pragma once

#include <functional>
#include <optional>
#include <string>

#include "gomoku/client/plan.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Plays or watches one room to the end. Returns the exit status. `page` is as in `SessionOptions`.
int run_room(Network& network, Console& console, const Plan& plan, const std::string& page);

/// How a tournament goes on while we are at one of its boards.
struct TournamentHooks {
    /// Returns false if we are wanted at another board.
    std::function<bool()> poll;
    /// Returns whether the line was one of the tournament's commands.
    std::function<bool(const std::string&)> execute;
};

/// The same for a tournament's board. Returns nothing to go back to the tournament.
std::optional<int> run_board(Network& network, Console& console, const Plan& plan,
                             TournamentHooks tournament);

}  // namespace gomoku::client::terminal
