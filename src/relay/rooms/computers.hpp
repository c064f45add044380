#pragma once

#include "gomoku/relay/lobby.hpp"

#include "search_pool.hpp"

namespace gomoku {

/// A participant that plays whatever seat it is given, at that seat's level.
ParticipantPtr new_computer_player(Lobby& lobby, SearchPool& searches, const EventLoop& loop,
                                   const TableServices& services);

}  // namespace gomoku
