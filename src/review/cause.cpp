#include "gomoku/review/cause.hpp"

#include <algorithm>
#include <utility>

#include "proof.hpp"

namespace gomoku::review {
namespace {

/// A double threat wins with itself, an open four and the five, unless the defender has fours.
constexpr int moves_of_double_threat = 3;

Tactic tactic_of(const Threats& made, const ForcedWin& win, bool by_fours) {
    if (win.forbidden) return Tactic::trap;
    if (made.fours.size() >= 2 && win.moves() == 2) return Tactic::double_four;
    if (win.moves() == moves_of_double_threat) {
        if (made.fours.size() == 1 && !made.threes.empty()) return Tactic::four_three;
        if (made.fours.empty() && made.threes.size() >= 2) return Tactic::double_three;
    }
    return by_fours ? Tactic::fours : Tactic::threats;
}

/// A win that stands on the board already: a four, or an open three with no four against it.
std::optional<ForcedWin> standing_win(const Position& position) {
    if (const auto rows = fours(position); !rows.empty())
        return ForcedWin{position.to_move, Tactic::five, {rows[0].points[0]}, {rows[0]}};
    for (const Row& three : open_threes(position)) {
        for (const Point point : three.points) {
            const Position made = position.after(point);
            if (!fours(made).empty()) continue;
            std::vector<Point> ends;
            for (const Row& four : fours(made.after(Move())))
                ends.insert(ends.end(), four.points.begin(), four.points.end());
            if (!made.is_legal(ends.front())) std::ranges::reverse(ends);
            if (!made.is_legal(ends.front())) continue;
            const Point five = fours(made.after(ends.front())).front().points.front();
            return ForcedWin{
                position.to_move, Tactic::open_four, {point, ends.front(), five}, {three}};
        }
    }
    return std::nullopt;
}

/// A win by the opponent's row that stood before the move, and could have been blocked.
std::optional<Cause> ignored_threat(const Position& position, Move move) {
    const auto before = standing_win(position.after(Move()));
    const auto after = standing_win(position.after(move));
    if (!before || !after || before->tactic != after->tactic) return std::nullopt;
    const bool is_four = after->tactic == Tactic::five;
    auto blocks = is_four ? blocks_of_fours(position) : blocks_of_threes(position);
    if (blocks.empty()) return std::nullopt;
    // In renju a move can make a three real, by taking a foul away from its point.
    const auto rows = is_four ? fours(position.after(Move())) : open_threes(position.after(Move()));
    if (std::ranges::count(rows, after->rows.front().stones, &Row::stones) == 0)
        return std::nullopt;
    return Cause{Lapse::ignored, *after, std::move(blocks)};
}

}  // namespace

ForcedWin name_win(const Position& position, const engine::Solution& solution) {
    if (auto standing = standing_win(position)) return *standing;
    ForcedWin win{.winner = position.to_move, .line = solution.line};
    if (!solution.ends_in_five()) {
        Position end = position;
        for (const Point point : win.line) end = end.after(point);
        win.forbidden = fours(end.after(Move())).front().points.front();
        win.foul = end.foul(*win.forbidden);
    }
    const Threats made = threats_made(position, win.line.front());
    win.tactic = tactic_of(made, win, solution.by_fours);
    win.rows = made.fours;
    win.rows.insert(win.rows.end(), made.threes.begin(), made.threes.end());
    return win;
}

std::optional<ForcedWin> find_win(engine::Solver& solver, const Position& position,
                                  const engine::Limits& limits) {
    if (auto standing = standing_win(position)) return standing;
    const engine::Solution found = prove(solver, &engine::Solver::solve, position.setup(), limits);
    if (found.result != engine::Solved::win) return std::nullopt;
    return name_win(position, found);
}

bool ignores_threat(const Position& position, Move move) {
    return ignored_threat(position, move).has_value();
}

std::vector<Cause> causes_of(engine::Solver& solver, const Position& position, Move move,
                             const engine::Limits& limits) {
    std::vector<Cause> causes;
    if (auto own = find_win(solver, position, limits); own && own->line.front() != move)
        causes.push_back({Lapse::missed, std::move(*own)});
    if (auto ignored = ignored_threat(position, move)) {
        const engine::Solved own =
            ignored->win.tactic == Tactic::five
                ? (fours(position).empty() ? engine::Solved::none : engine::Solved::win)
                : solver.solve(position.setup(), engine::Attack::fours, for_fours(limits)).result;
        if (own != engine::Solved::none) ignored->blocks.clear();
        causes.push_back(std::move(*ignored));
    } else if (auto theirs = find_win(solver, position.after(move), limits)) {
        causes.push_back({Lapse::allowed, std::move(*theirs)});
    }
    // Between equals, the mover's own win would have come first.
    std::ranges::stable_sort(causes, {}, [](const Cause& cause) { return cause.win.tactic; });
    return causes;
}

}  // namespace gomoku::review
