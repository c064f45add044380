#pragma once

#include "gomoku/engine/engine.hpp"
#include "gomoku/puzzles/puzzle.hpp"
#include "gomoku/review/cause.hpp"

namespace gomoku::puzzles {

/// Whether it makes a four or an open three.
bool is_forcing(const review::Position& position, Point move);

Theme theme_of(review::Tactic tactic);

/// The puzzle of finding this win, with its theme and rating.
Puzzle graded_win(engine::Engine& engine, const review::Position& position,
                  const review::ForcedWin& win);

/// The puzzle of stopping `threat`, which `defences` do.
Puzzle graded_defence(engine::Engine& engine, const review::Position& position,
                      const review::ForcedWin& threat, const std::vector<Point>& defences);

}  // namespace gomoku::puzzles
