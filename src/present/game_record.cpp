#include "gomoku/present/game_record.hpp"

#include <algorithm>

#include <fmt/chrono.h>

namespace gomoku {
namespace {

std::optional<records::Result> result_of(const Game& game, const Result& result) {
    using records::Ending;
    if (result.reason == EndReason::draw) return records::Result{};
    if (!result.winner) return std::nullopt;
    return records::Result{recorded_colour(game, *result.winner),
                           result.reason == EndReason::five     ? Ending::five
                           : result.reason == EndReason::resign ? Ending::resign
                           : result.reason == EndReason::time   ? Ending::time
                                                                : Ending::other};
}

}  // namespace

Colour recorded_colour(const Game& game, Seat seat) {
    const bool holds_black = game.order()[game.opening().holder_of(Colour::black)] == seat;
    return game.colour_of(seat).value_or(holds_black ? Colour::black : Colour::white);
}

records::Record record_of(const RoomState& state, std::chrono::system_clock::time_point when) {
    const Game& game = state.game.value();
    records::Record record{.size = game.rules().size,
                           .rule = game.rules().rule,
                           .opening = game.rules().opening,
                           .players = std::vector<std::string>(game.order().size())};
    record.date = fmt::format("{:%F}", fmt::gmtime(std::chrono::system_clock::to_time_t(when)));
    if (state.result) record.result = result_of(game, *state.result);
    for (const Seat seat : game.order()) {
        const Player& player = *state.player(seat);
        record.players[static_cast<std::size_t>(recorded_colour(game, seat))] =
            player.level ? fmt::format("{}, level {}", player.name, *player.level) : player.name;
    }
    for (const Point point : game.start().black) record.setup.push_back({point, Colour::black});
    for (const Point point : game.start().white) record.setup.push_back({point, Colour::white});
    std::ranges::sort(record.setup);
    record.to_move = game.start().to_move;
    records::NodeId node = records::GameTree::root;
    for (const PlayedMove& played : game.moves())
        node = record.tree.add(node, played.move, played.colour);
    const std::vector<records::NodeId> nodes = record.tree.main_line();
    for (const PlayedDecision& played : game.decisions())
        record.tree.edit_notes(nodes[played.ply - 1]).decisions.push_back(played.decision);
    return record;
}

}  // namespace gomoku
