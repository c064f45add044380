#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "gomoku/core/board.hpp"
#include "gomoku/core/opening.hpp"
#include "gomoku/core/renju.hpp"
#include "gomoku/core/rule.hpp"
#include "gomoku/core/seat.hpp"

namespace gomoku {

struct Rules {
    int size = 15;
    Rule rule = Rule::freestyle;
    Opening opening = Opening::none;

    friend bool operator==(const Rules&, const Rules&) = default;
};

struct PlayedMove {
    Move move;
    Colour colour = Colour::black;
    Seat seat;

    friend bool operator==(const PlayedMove&, const PlayedMove&) = default;
};

/// Whose turn it is and what is wanted: a stone of some colour, or one of the options.
struct Turn {
    Seat seat;
    std::optional<Colour> stone;
    std::vector<Option> options;
};

/// A player's answer to a `Turn`.
using Reply = std::variant<Move, Option>;

enum class Illegal : std::uint8_t {
    choice_wanted,
    off_board,
    occupied,
    overline,
    double_four,
    double_three,
    no_passing,
    early_pass,
};

/// One game by the rules of the board. Resignations, clocks and offers belong to the room.
class Game {
public:
    /// `order` lists two or three seats as they play; the first opens.
    Game(Rules rules, std::vector<Seat> order);

    const Rules& rules() const { return rules_; }
    const Board& board() const { return board_; }
    const std::vector<Seat>& order() const { return order_; }
    const std::vector<PlayedMove>& moves() const { return moves_; }
    const std::vector<Option>& choices() const { return choices_; }
    const std::vector<Seat>& retired() const { return retired_; }
    /// Empty unless the last move won.
    const std::vector<Point>& winning_line() const { return winning_line_; }

    /// Won, or drawn by a full board or two passes.
    bool finished() const;
    /// Nothing once finished.
    std::optional<Turn> turn() const;
    bool in_opening() const;
    /// Nothing for a seat outside the game, and until an opening rule has settled the colours.
    std::optional<Colour> colour_of(Seat seat) const;
    /// In the game and not retired.
    bool is_active(Seat seat) const;
    /// The points that renju forbids to the player to move.
    std::vector<Point> forbidden_points() const;

    /// The game must not be finished.
    std::optional<Illegal> check(Move move) const;
    /// The move must have passed `check`.
    void play(Move move);
    /// The option must be one that `turn` lists.
    void choose(Option option);
    /// The others play on, so at least two must remain. The seat's stones stay.
    void retire(Seat seat);

    /// The ply to go back to in order to undo the seat's last move. Nothing if it has not moved
    /// since the last opening choice, which cannot be undone.
    std::optional<std::size_t> ply_before_last_move(Seat seat) const;
    /// `ply` must come from `ply_before_last_move`.
    void take_back_to(std::size_t ply);

    friend bool operator==(const Game&, const Game&) = default;

private:
    Seat seat_of(Colour colour) const;
    Colour next_colour() const;
    std::optional<Illegal> check_pass() const;
    bool fouls_apply() const;

    Rules rules_;
    Board board_;
    std::vector<Seat> order_;
    std::vector<PlayedMove> moves_;
    std::vector<Option> choices_;
    std::vector<Seat> retired_;
    std::vector<Point> winning_line_;
    std::size_t ply_of_last_choice_ = 0;
};

}  // namespace gomoku
