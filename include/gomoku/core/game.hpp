#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "gomoku/core/board.hpp"
#include "gomoku/core/named_opening.hpp"
#include "gomoku/core/opening_state.hpp"
#include "gomoku/core/renju.hpp"
#include "gomoku/core/rule.hpp"
#include "gomoku/core/seat.hpp"
#include "gomoku/core/starting_position.hpp"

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

struct PlayedDecision {
    /// How many moves came before it.
    std::size_t ply = 0;
    Seat seat;
    OpeningDecision decision;

    friend bool operator==(const PlayedDecision&, const PlayedDecision&) = default;
};

/// Whose turn it is and what is wanted: a stone of some colour, one of the options, or whatever
/// else `opening` asks for.
struct Turn {
    Seat seat;
    std::optional<Colour> stone;
    std::vector<Option> options;
    /// Set while the opening lasts.
    std::optional<OpeningAsk> opening;

    StepKind step() const { return opening ? opening->step : StepKind::stone; }
};

/// A `GameAction` under the first release's rules.
using Reply = std::variant<Move, Option>;

GameAction action_of(const Reply& reply);
/// Nothing for a declaration or a proposal.
std::optional<Reply> reply_of(const GameAction& action);

enum class Illegal : std::uint8_t {
    choice_wanted,
    off_board,
    occupied,
    overline,
    double_four,
    double_three,
    no_passing,
    early_pass,
    outside_zone,
    /// A decision, or a selection, that the step does not offer.
    not_offered,
    /// Too few or too many, whether declared or proposed.
    wrong_count,
    symmetric,
};

/// One game by the rules of the board. Resignations, clocks and offers belong to the room.
class Game {
public:
    /// `order` lists two or three seats as they play; the first opens.
    Game(Rules rules, std::vector<Seat> order);
    /// For two, with no opening rule. The first seat has Black, whoever is to move. The stones must
    /// fit the board, and nobody may have won.
    Game(Rules rules, std::vector<Seat> order, StartingPosition start);

    const Rules& rules() const { return rules_; }
    const Board& board() const { return board_; }
    const std::vector<Seat>& order() const { return order_; }
    /// Its stones are on the board, but are not moves.
    const StartingPosition& start() const { return start_; }
    const std::vector<PlayedMove>& moves() const { return moves_; }
    const std::vector<Option>& choices() const { return opening_.choices(); }
    const OpeningState& opening() const { return opening_; }
    /// The choices, declarations and proposals, in order.
    std::vector<PlayedDecision> decisions() const;
    std::optional<NamedOpening> named_opening() const;
    const std::vector<Seat>& retired() const { return retired_; }
    /// Empty unless the last move won.
    const std::vector<Point>& winning_line() const { return winning_line_; }

    /// Won, or drawn by a full board or two passes.
    bool finished() const;
    /// Nothing once finished.
    std::optional<Turn> turn() const;
    bool in_opening() const { return !opening_.is_over(); }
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
    void choose(Option option) { act(option); }
    /// The same two for any action.
    std::optional<Illegal> check_action(const GameAction& action) const;
    void act(const GameAction& action);
    /// The others play on, so at least two must remain. The seat's stones stay.
    void retire(Seat seat);

    /// The ply to go back to in order to undo the seat's last move. Nothing if it has not moved
    /// since the last opening decision, which cannot be undone.
    std::optional<std::size_t> ply_before_last_move(Seat seat) const;
    /// `ply` must come from `ply_before_last_move`.
    void take_back_to(std::size_t ply);

    friend bool operator==(const Game&, const Game&) = default;

private:
    Seat seat_of(Colour colour) const;
    Colour next_colour() const;
    std::optional<Illegal> check_pass() const;
    std::optional<Illegal> check_point(Point point) const;
    std::optional<Illegal> check_decision(const OpeningDecision& decision) const;
    std::optional<Illegal> check_proposal(std::span<const Point> points) const;
    bool fouls_apply() const;

    Rules rules_;
    Board board_;
    std::vector<Seat> order_;
    StartingPosition start_;
    std::vector<PlayedMove> moves_;
    OpeningState opening_;
    std::vector<Seat> retired_;
    std::vector<Point> winning_line_;
};

}  // namespace gomoku
