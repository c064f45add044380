#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "gomoku/client/analyst.hpp"

#include "client/storage/puzzle_store.hpp"

namespace gomoku::client {

/// Turns what one player missed in a game into their own puzzles, once the game's review is done.
class OwnPuzzles {
public:
    /// The game is the study's main line as it is now. With no player, this does nothing.
    OwnPuzzles(Network& network, PuzzleStore& store, const Study& study,
               std::optional<Colour> player)
        : network_(network),
          store_(store),
          study_(study),
          player_(player),
          game_(player ? study.tree().main_line() : std::vector<records::NodeId>{}) {}

    /// Returns whether the puzzles have just been stored.
    bool poll(const Analyst& analyst);
    /// How many were new.
    std::size_t added() const { return added_; }

private:
    Network& network_;
    PuzzleStore& store_;
    const Study& study_;
    /// Reset once the search has begun.
    std::optional<Colour> player_;
    std::vector<records::NodeId> game_;
    Rule rule_ = study_.rule();
    std::optional<Worker<std::vector<puzzles::Puzzle>>> search_;
    std::size_t added_ = 0;
};

}  // namespace gomoku::client
