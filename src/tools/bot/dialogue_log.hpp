#pragma once

#include <string>

#include "gomoku/engine/external_engine.hpp"

namespace gomoku::client {

/// Adds an engine's dialogue to the file, or to standard error for `-`, a timed line at a time and
/// from any thread. Throws `std::runtime_error` if the file cannot be opened. A later failure is
/// reported once, and costs no game.
engine::DialogueListener open_dialogue_log(const std::string& path);

}  // namespace gomoku::client
