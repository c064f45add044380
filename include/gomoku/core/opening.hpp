#pragma once

// The terms of an opening rule: its steps, and what players answer them with.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "gomoku/core/point.hpp"
#include "gomoku/core/spelling.hpp"

namespace gomoku {

enum class Opening : std::uint8_t {
    none,
    swap2,
    pro,
    long_pro,
    swap,
    swap_first,
    rif,
    yamaguchi,
    soosyrv8,
    taraguchi10,
};

constexpr auto spellings(Opening) {
    return spelled("none", "swap2", "pro", "long_pro", "swap", "swap_first", "rif", "yamaguchi",
                   "soosyrv8", "taraguchi10");
}

/// Whether it was made for renju. Any opening can be played under any rule all the same.
constexpr bool is_for_renju(Opening opening) {
    return opening == Opening::rif || opening == Opening::yamaguchi ||
           opening == Opening::soosyrv8 || opening == Opening::taraguchi10;
}

/// One that begins on the centre point needs an odd board of 9×9 or more.
bool fits_board(Opening opening, int size);

enum class Option : std::uint8_t { black, white, place_two, offer_ten };

constexpr auto spellings(Option) {
    return spelled("black", "white", "place_two", "offer_ten");
}

/// No rule has more. Every board that an opening fits has that many points that are not symmetric.
inline constexpr int max_proposals = 20;

/// How many fifth moves Black must propose.
struct Declaration {
    int count = 0;

    friend bool operator==(Declaration, Declaration) = default;
};

/// Black's fifth moves, of which White keeps one.
struct Proposal {
    std::vector<Point> points;

    friend bool operator==(const Proposal&, const Proposal&) = default;
};

/// An answer that places no stone.
using OpeningDecision = std::variant<Option, Declaration, Proposal>;

/// Any answer to a turn. Keeping a proposal is the move that puts that stone on the board.
using GameAction = std::variant<Move, OpeningDecision>;

enum class StepKind : std::uint8_t { stone, choice, number, proposals, selection };

constexpr auto spellings(StepKind) {
    return spelled("stone", "choice", "number", "proposals", "selection");
}

/// A square round the centre point, or all that lies outside it.
struct Zone {
    int side = 1;
    bool outside = false;

    bool contains(Point point, int board_size) const;

    friend bool operator==(Zone, Zone) = default;
};

/// What an opening wants now, in terms that need no knowledge of its rule.
struct OpeningAsk {
    StepKind step = StepKind::stone;
    /// Where the stone must go.
    std::optional<Zone> zone;
    /// For a stone: how many this player places in a row from here. For a number: the most.
    /// Otherwise: how many fifth moves Black proposes, or 0 if that is not settled.
    int count = 0;
    /// The next step that is not a stone, if there is one.
    std::optional<StepKind> then;
    /// To select from.
    std::vector<Point> proposals;
};

/// The plies whose stones are not simply their player's best: a swap may follow, or a zone binds
/// them, or the opponent keeps them. Choices that are not given count as taking a colour.
std::vector<std::size_t> constrained_plies(Opening opening, std::span<const Option> choices);

// The first release's view of an opening, which knows only stones and choices.

/// What an opening rule wants next: a choice among `options`, or a stone if there are none.
struct OpeningStep {
    /// 0 is the player who opens the game, 1 the other.
    std::size_t player = 0;
    std::vector<Option> options;
};

/// Nothing once the opening is over.
std::optional<OpeningStep> opening_step(Opening opening, std::size_t stones,
                                        std::span<const Option> choices);

/// Whether a finished opening left the opener with White.
bool colours_swapped(Opening opening, std::span<const Option> choices);

}  // namespace gomoku
