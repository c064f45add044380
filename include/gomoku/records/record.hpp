#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gomoku/core/board.hpp"
#include "gomoku/core/opening.hpp"
#include "gomoku/core/rule.hpp"
#include "gomoku/records/game_tree.hpp"

namespace gomoku::records {

enum class Ending : std::uint8_t { five, resign, time, other };

constexpr auto spellings(Ending) {
    return spelled("five", "resign", "time", "other");
}

struct Result {
    /// Nothing for a draw, whose ending is `other`.
    std::optional<Colour> winner;
    Ending ending = Ending::other;

    friend bool operator==(const Result&, const Result&) = default;
};

struct Stone {
    Point point;
    Colour colour = Colour::black;

    friend auto operator<=>(const Stone&, const Stone&) = default;
};

/// A game, or a library of variations. In one that was read, every stone is on a free point of the
/// board, but colours need not alternate and play may go on after a five.
struct Record {
    int size = 15;
    /// Most files do not state the rule.
    std::optional<Rule> rule;
    Opening opening = Opening::none;
    /// Two or three names in the order of `Colour`, by the colour that each had in the end.
    /// An unknown name is empty. Names, date and event are each one printable line.
    std::vector<std::string> players = std::vector<std::string>(2);
    std::optional<Result> result;
    /// As the file has it; SGF wants `2026-01-31`.
    std::string date;
    std::string event;
    /// The stones at the root. Reading sorts them.
    std::vector<Stone> setup;
    /// Who is to move at the root.
    Colour to_move = Colour::black;
    GameTree tree;
    /// What the game or problem is called, as one printable line: SGF's `GN`.
    std::string name;

    friend bool operator==(const Record&, const Record&) = default;
};

/// In sorted order.
std::vector<Stone> stones_on(const Board& board);
Board board_at(const Record& record, NodeId node);
/// Whose turn it is at a node, if the players take turns.
Colour colour_to_move(const Record& record, NodeId node);
std::vector<Move> main_moves(const Record& record);
/// Whether the main line's colours follow one another in turn, starting with `to_move`.
bool takes_turns(const Record& record);
/// The opening's choices that are recorded at these nodes.
std::vector<Option> choices_along(const Record& record, std::span<const NodeId> nodes);

}  // namespace gomoku::records
