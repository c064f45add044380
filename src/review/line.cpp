#include "gomoku/review/line.hpp"

#include <algorithm>
#include <array>

namespace gomoku::review {
namespace {

/// For a record that has decisions, but does not name their rule.
std::vector<std::size_t> plies_bound_by_decisions(const records::GameTree& tree,
                                                  std::span<const records::NodeId> nodes) {
    constexpr std::size_t longest_opening = 5;
    std::vector<std::size_t> plies;
    for (std::size_t ply = 0; ply < std::min(nodes.size(), longest_opening); ++ply) {
        for (const OpeningDecision& decision : tree.notes(nodes[ply]).decisions) {
            if (std::holds_alternative<Proposal>(decision)) plies.push_back(ply + 1);
            if (!std::holds_alternative<Option>(decision)) continue;
            for (std::size_t earlier = 0; earlier <= ply; ++earlier) plies.push_back(earlier);
        }
    }
    return plies;
}

Board set_up_board(const Line& line) {
    Board board(line.rules.size);
    for (const records::Stone& stone : line.setup) board.place(stone.point, stone.colour);
    return board;
}

}  // namespace

Line line_of(const records::Record& record, std::span<const records::NodeId> nodes, Rule rule) {
    Line line{{record.size, rule, record.opening},
              record.setup,
              {},
              colour_to_move(record, nodes.empty() ? records::GameTree::root : nodes.back()),
              record.opening == Opening::none
                  ? plies_bound_by_decisions(record.tree, nodes)
                  : constrained_plies(record.opening, choices_along(record, nodes))};
    for (const records::NodeId node : nodes) {
        line.steps.push_back({record.tree.move(node), record.tree.colour(node)});
    }
    return line;
}

Board board_at_end(const Line& line) {
    Board board = set_up_board(line);
    for (const auto& [move, colour] : line.steps) {
        if (move) board.place(*move, colour);
    }
    return board;
}

std::optional<Win> first_win(const Line& line) {
    return first_win(set_up_board(line), line.steps, line.rules.rule);
}

Rule likely_rule(const records::Record& record) {
    if (record.rule) return *record.rule;
    const std::vector<records::NodeId> nodes = record.tree.main_line();
    for (const Rule rule : {Rule::freestyle, Rule::standard, Rule::caro}) {
        const auto win = first_win(line_of(record, nodes, rule));
        if (!win || win->ply == nodes.size()) return rule;
    }
    return Rule::freestyle;
}

engine::Setup setup_after(const Line& line, std::size_t ply) {
    engine::Setup setup{line.rules.size, line.rules.size, engine::variant_of(line.rules.rule)};
    for (const auto& [point, colour] : line.setup) setup.stones.push_back({point, colour});
    for (const auto& [move, colour] : std::span(line.steps).first(ply)) {
        if (move) setup.stones.push_back({*move, colour});
    }
    setup.to_move = ply < line.steps.size() ? line.steps[ply].colour : line.to_move_at_end;
    return setup;
}

Position position_after(const Line& line, std::size_t ply) {
    const engine::Setup setup = setup_after(line, ply);
    Position position{Board(line.rules.size), line.rules.rule, setup.to_move};
    for (const auto& [point, colour] : setup.stones) position.board.place(point, colour);
    return position;
}

std::optional<std::vector<Move>> as_moves_in_turn(const Line& line) {
    std::array<std::vector<Move>, max_seats> by_colour;
    for (const auto& [point, colour] : line.setup)
        by_colour[static_cast<std::size_t>(colour)].emplace_back(point);
    for (const auto& [move, colour] : line.steps)
        by_colour[static_cast<std::size_t>(colour)].push_back(move);
    const auto& [black, white, red] = by_colour;
    const std::size_t lead = line.to_move_at_end == Colour::black ? 0 : 1;
    if (!red.empty() || black.size() != white.size() + lead) return std::nullopt;
    std::vector<Move> moves(black.size() + white.size());
    for (std::size_t ply = 0; ply < moves.size(); ++ply) moves[ply] = by_colour[ply % 2][ply / 2];
    return moves;
}

}  // namespace gomoku::review
