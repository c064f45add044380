#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "gomoku/engine/engine.hpp"

namespace gomoku::engine {

inline constexpr int top_level = 8;

struct PlayOptions {
    /// From 1. A level is a node limit, so it is as strong on a slow machine as on a fast one.
    int level = top_level;
    /// Cuts the search short, which weakens the level.
    std::optional<Instant> deadline;
    /// The same seed gives the same reply, from a new engine or after `Engine::forget`.
    std::uint64_t seed = 0;
    std::stop_token stop;
};

/// What a computer does on its turn in an unfinished game, for two or three. Always legal.
GameAction choose_action(Engine& engine, const Game& game, const PlayOptions& options);
/// The same where no declaration or proposal is wanted. Otherwise it throws.
Reply reply(Engine& engine, const Game& game, const PlayOptions& options);

/// A time in which the level can be expected to finish a move, with any number of seats.
Millis time_needed(int level);
/// The same for the game's turn: two seats take less, and a step of an opening more.
Millis time_needed(int level, const Game& game);

// Released names.
using Effort = PlayOptions;

}  // namespace gomoku::engine
