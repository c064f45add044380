#include "swap2.hpp"

#include "engine/play/opening_player.hpp"

namespace gomoku::engine {

Swap2Reply reply_to_swap2(Engine& engine, Setup setup, Limits limits) {
    OpeningState opening(Opening::swap2);
    const auto is_due = [&](StepKind kind) {
        return !opening.is_over() && opening.ask().step == kind;
    };
    for (const Setup::Stone& stone : setup.stones) {
        if (is_due(StepKind::choice)) opening.record(Option::place_two);
        opening.record(Move(stone.point));
    }

    // A choice has half of the limits, and the stones that follow it have the rest.
    OpeningPlayer player(engine, limits);
    const double share = is_due(StepKind::choice) ? 0.5 : 1;
    Swap2Reply reply;
    if (is_due(StepKind::choice)) {
        const GameAction choice = player.act(setup, opening, share);
        opening.record(choice);
        reply.option = opening.choices().back();
    }
    while (is_due(StepKind::stone)) {
        const Move move = std::get<Move>(player.act(setup, opening, share));
        opening.record(move);
        setup.play(*move);
        reply.stones.push_back(*move);
    }
    if (reply.option == Option::white) {
        if (limits.nodes) *limits.nodes /= 2;
        limits.enough.reset();
        reply.stones.push_back(engine.search(setup, limits).move().value());
    }
    return reply;
}

}  // namespace gomoku::engine
