#include "hold_search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "gomoku/review/threats.hpp"

namespace gomoku::puzzles {
namespace {

using engine::Solved;

constexpr int shares = 4;
constexpr int engine_moves = 3;
constexpr std::uint64_t engine_nodes = 3000;
/// What a question costs however soon it is answered, so that their number is bounded too.
constexpr std::uint64_t least_cost = 200;

Hold preceded(Hold hold, std::vector<Point> moves) {
    hold.line.insert(hold.line.begin(), moves.begin(), moves.end());
    return hold;
}

bool is_four(const review::Position& position, Point move) {
    return review::faces_four(position.after(move));
}

}  // namespace

HoldSearch::HoldSearch(engine::Engine& engine, engine::Solver& solver, std::uint64_t nodes,
                       std::stop_token stop)
    : engine_(engine),
      solver_(solver),
      left_(nodes),
      share_(nodes / shares),
      stop_(std::move(stop)) {}

Hold HoldSearch::find(const review::Position& position) {
    if (const auto fives = review::fours(position); !fives.empty())
        return {Solved::none, {fives.front().points.front()}};
    engine::Solution attack = solve(&engine::Solver::solve_after_move, position);
    if (attack.result == Solved::win) return {Solved::win, std::move(attack.line)};

    std::optional<Hold> best;
    for (const Point move : likeliest_first(position)) {
        if (left_ < share_ || stop_.stop_requested())
            return best && best->attack == Solved::unknown ? *best : Hold();
        Hold tried = try_move(position, move);
        if (tried.attack == Solved::none) return tried;
        // The attack is proved to fail. Only a quiet win is in question, and none was found.
        if (attack.result == Solved::none && tried.has_defence())
            return {Solved::none, std::move(tried.line)};
        if (!best || (best->attack == Solved::win && tried.attack == Solved::unknown))
            best = std::move(tried);
    }
    return best.value_or(Hold{Solved::none});
}

Hold HoldSearch::try_move(const review::Position& position, Point move) {
    if (position.makes_five(move)) return {Solved::none, {move}};
    const review::Position after = position.after(move);
    // Any four puts a loss off, so it is judged by the position after the block.
    if (is_four(position, move) && review::fours(after).empty()) {
        Hold worst{Solved::none, {move}};
        for (const Point block : review::blocks_of_fours(after)) {
            Hold next = find(after.after(block));
            if (next.attack == Solved::unknown && next.line.empty()) return next;
            next = preceded(std::move(next), {move, block});
            if (next.attack == Solved::win) return next;
            if (worst.attack == Solved::none) worst = std::move(next);
        }
        return worst;
    }
    engine::Solution attack = solve(&engine::Solver::solve, after);
    return preceded({attack.result, std::move(attack.line)}, {move});
}

/// Of the engine's moves, fours come last: one that only delays would lengthen a refutation.
std::vector<Point> HoldSearch::likeliest_first(const review::Position& position) {
    if (review::faces_four(position)) return review::blocks_of_fours(position);
    engine::Limits limits{.nodes = engine_nodes, .stop = stop_};
    for (int i = 0; i < engine_moves; ++i) {
        if (const Move move = engine_.search(position.setup(), limits).move())
            limits.excluded.push_back(*move);
    }
    left_ -= std::min(left_, engine_moves * engine_nodes);
    std::vector<Point> moves = limits.excluded;
    const auto is_quiet = [&](Point move) { return !is_four(position, move); };
    std::ranges::stable_partition(moves, is_quiet);
    for (const Point point : position.free_points()) {
        if (std::ranges::count(limits.excluded, point) == 0 && !position.foul(point))
            moves.push_back(point);
    }
    return moves;
}

engine::Solution HoldSearch::solve(decltype(&engine::Solver::solve) question,
                                   const review::Position& position) {
    if (left_ == 0) return {};
    engine::Solution found = (solver_.*question)(position.setup(), engine::Attack::threats,
                                                 {.nodes = std::min(left_, share_), .stop = stop_});
    left_ -= std::min(left_, std::max(found.nodes, least_cost));
    return found;
}

}  // namespace gomoku::puzzles
