#pragma once

#include <string>
#include <vector>

#include "gomoku/client/relay_query.hpp"

#include "console.hpp"

namespace gomoku::client::terminal {

/// Waits for the query to finish. Throws `std::runtime_error` on Ctrl-C.
RelayQuery ask_relay(Network& network, const Address& address, const Request& request);

/// Lists those that are not over, with the flags that lead to each.
void print_tournaments(const std::vector<TournamentSummary>& tournaments, const Address& address);

/// Each returns the exit status.
int print_my_games(Network& network, Console& console);
int print_game(Network& network, const Console& console, const Address& address,
               const std::string& game);

}  // namespace gomoku::client::terminal
