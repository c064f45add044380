#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "gomoku/protocol/command.hpp"

namespace gomoku {
namespace command {

/// How many fifth moves Black must propose.
struct Declare {
    int count = 0;
    std::optional<int> ply;
};

struct Propose {
    std::vector<Point> points;
    std::optional<int> ply;
};

/// Keeps one of the proposals, which becomes the next move.
struct Select {
    Point point;
    std::optional<int> ply;
};

}  // namespace command

template <class Variant, class... More>
struct Extended;

template <class... Alternatives, class... More>
struct Extended<std::variant<Alternatives...>, More...> : std::variant<Alternatives..., More...> {
    using Variant = std::variant<Alternatives..., More...>;
    using Variant::Variant;

    // NOLINTNEXTLINE(google-explicit-constructor): released callers pass the narrower variant.
    Extended(const std::variant<Alternatives...>& narrower)
        : Variant(std::visit([](const auto& held) { return Variant(held); }, narrower)) {}
};

/// Any command for the room that the sender is in. `Action` gains no alternative, since programs
/// visit it.
using RoomAction = Extended<Action, command::Declare, command::Propose, command::Select>;

/// The command that does this on the game's turn. It is refused as stale once the game moves on.
RoomAction command_for(const GameAction& action, const Game& game);

/// The reverse. Nothing for a command that takes no turn, such as an offer.
std::optional<GameAction> game_action_of(const RoomAction& action);

}  // namespace gomoku
