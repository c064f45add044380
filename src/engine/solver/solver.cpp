#include "gomoku/engine/solver.hpp"

#include <algorithm>

#include "defences.hpp"
#include "winning_line.hpp"

namespace gomoku::engine {
namespace {

/// The search for a shorter win gets this many nodes, or as many as the proof took.
constexpr std::uint64_t least_shortening_nodes = 60'000;

Solution describe_win(Position position, Side attacker, std::vector<Point> line) {
    const int sign = position.to_move() == attacker ? 1 : -1;
    bool by_fours = true;
    bool ends_in_five = false;
    for (const Point point : line) {
        by_fours =
            by_fours && (position.to_move() == attacker || position.has(attacker, Threat::five));
        ends_in_five = position.threat(cell_at(point), position.to_move()) == Threat::five;
        position.play(cell_at(point));
    }
    const int stones = static_cast<int>(line.size()) + (ends_in_five ? 0 : 2);
    return {Solved::win, std::move(line), by_fours, sign * (win_score - stones)};
}

Solution solve_for(Position& position, Side attacker, Attack attack, const Limits& limits,
                   SolverTables& tables) {
    Budget budget(limits);
    if (!VctSearch(position, attacker, attack, tables, budget).find())
        return {.result = budget.exhausted() ? Solved::unknown : Solved::none,
                .nodes = budget.nodes()};

    const Limits shortening_limits =
        remainder(limits, budget.nodes(), std::max(least_shortening_nodes, budget.nodes()));
    const Limits replay_limits{.stop = limits.stop};
    Budget shortening(shortening_limits);
    Budget replay(replay_limits);
    std::vector<Point> line = winning_line(position, attacker, attack, tables, shortening, replay);
    Solution solution =
        replay.exhausted() ? Solution() : describe_win(position, attacker, std::move(line));
    solution.nodes = budget.nodes() + shortening.nodes() + replay.nodes();
    return solution;
}

}  // namespace

struct Solver::Tables : SolverTables {
    using SolverTables::SolverTables;
};

Solver::Solver(std::size_t table_bytes) : tables_(std::make_unique<Tables>(table_bytes)) {}

Solver::~Solver() = default;

Solution Solver::solve(const Setup& setup, Attack attack, const Limits& limits) {
    Position position(setup);
    return solve_for(position, position.to_move(), attack, limits, *tables_);
}

Solution Solver::solve_after_move(const Setup& setup, Attack attack, const Limits& limits) {
    Position position(setup);
    return solve_for(position, other(position.to_move()), attack, limits, *tables_);
}

Defences Solver::defences(const Setup& setup, Attack attack, const Limits& limits) {
    Position position(setup);
    position.pass();
    Solution threat = solve_for(position, position.to_move(), attack, limits, *tables_);
    position.pass();
    if (threat.result != Solved::win) return {.threat = threat, .nodes = threat.nodes};
    return find_defences(position, attack, std::move(threat), *tables_, limits);
}

}  // namespace gomoku::engine
