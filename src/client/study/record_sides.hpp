#pragma once

// Who played which colour in a record.

#include <optional>
#include <string>

#include "gomoku/protocol/response.hpp"
#include "gomoku/records/record.hpp"

namespace gomoku::client {

/// The level of the first computer among the players. A record has it in the computer's name, in
/// whichever language the game was played in.
std::optional<int> computer_level_in(const records::Record& record);

/// Nothing unless exactly one player has that name.
std::optional<Colour> colour_named(const records::Record& record, const std::string& name);

/// Our side of a game for two that was kept here with this outcome, if the record tells.
std::optional<Colour> own_colour_in_kept(const records::Record& record, GameOutcome outcome);

}  // namespace gomoku::client
