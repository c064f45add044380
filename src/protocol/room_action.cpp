#include "gomoku/protocol/room_action.hpp"

#include "gomoku/core/overloaded.hpp"

namespace gomoku {

RoomAction command_for(const GameAction& action, const Game& game) {
    const int ply = static_cast<int>(game.moves().size());
    if (const auto* move = std::get_if<Move>(&action)) {
        if (!*move) return command::Pass{ply};
        const auto turn = game.turn();
        if (turn && turn->step() == StepKind::selection) return command::Select{**move, ply};
        return command::Place{**move, ply};
    }
    return std::visit(
        Overloaded{
            [&](Option option) -> RoomAction { return command::Choose{option, ply}; },
            [&](Declaration said) -> RoomAction { return command::Declare{said.count, ply}; },
            [&](const Proposal& made) -> RoomAction { return command::Propose{made.points, ply}; }},
        std::get<OpeningDecision>(action));
}

std::optional<GameAction> game_action_of(const RoomAction& action) {
    using Found = std::optional<GameAction>;
    return std::visit(
        Overloaded{[](const command::Place& place) -> Found { return Move(place.point); },
                   [](const command::Select& select) -> Found { return Move(select.point); },
                   [](const command::Pass&) -> Found { return GameAction(Move()); },
                   [](const command::Choose& choose) -> Found { return choose.option; },
                   [](const command::Declare& said) -> Found { return Declaration{said.count}; },
                   [](const command::Propose& made) -> Found { return Proposal{made.points}; },
                   [](const auto&) { return Found(); }},
        action);
}

}  // namespace gomoku
