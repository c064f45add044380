#include "gomoku/puzzles/checker.hpp"

#include <algorithm>
#include <utility>

#include "grading.hpp"
#include "hold_search.hpp"

namespace gomoku::puzzles {
namespace {

using engine::Attack;
using engine::Solved;

constexpr std::size_t engine_bytes = std::size_t{2} << 20;
constexpr std::size_t solver_bytes = std::size_t{20} << 20;

/// For one proof or refutation.
constexpr std::uint64_t proof_nodes = 200'000;
/// Enough for `HoldSearch` to give each of a few moves as much.
constexpr std::uint64_t move_nodes = 4 * proof_nodes;
/// The list of all defences only serves to rate a puzzle.
constexpr std::uint64_t grading_nodes = 50'000;
/// A refutation is a short answer. A longer win of the opponent's is not what the puzzle is about.
constexpr std::uint64_t punishment_nodes = 20'000;
constexpr int longest_punishment = 4;
/// A game's own puzzles stop here, since nobody learns from missing more.
constexpr int longest_missed_win = 8;

std::vector<Point> stones_of(const review::ForcedWin& win, const review::Position& position) {
    std::vector<Point> stones;
    for (const review::Row& row : win.rows) {
        for (const Point point : row.stones) {
            if (position.board.at(point) && std::ranges::count(stones, point) == 0)
                stones.push_back(point);
        }
    }
    return stones;
}

Ruling punished(review::ForcedWin win) {
    std::vector<Point> line = win.line;
    return {Outcome::wrong, std::move(line), std::move(win)};
}

}  // namespace

Checker::Checker() : engine_(engine_bytes), solver_(solver_bytes) {}

Ruling Checker::check(const Attempt& attempt, Point move, const std::stop_token& stop) {
    const review::Position position = attempt.position();
    if (!position.board.is_free(move)) return {};
    if (const auto foul = position.foul(move)) return {.foul = foul};
    if (position.makes_five(move)) return {Outcome::solved};
    return attempt.puzzle.goal() == Goal::win ? check_attack(position.after(move), stop)
                                              : check_defence(position.after(move), stop);
}

Ruling Checker::check_attack(const review::Position& after, const std::stop_token& stop) {
    // Cheap, and the clearest refutation where there is one.
    auto counter = review::find_win(solver_, after, {.nodes = punishment_nodes, .stop = stop});
    if (counter && counter->moves() <= longest_punishment) return punished(std::move(*counter));

    Hold hold = HoldSearch(engine_, solver_, move_nodes, stop).find(after);
    if (hold.attack == Solved::none) return {Outcome::wrong, std::move(hold.line)};
    if (hold.attack == Solved::unknown)
        return counter ? punished(std::move(*counter)) : Ruling{Outcome::unproved};
    if (review::faces_four(after) && review::blocks_of_fours(after).empty())
        return {Outcome::solved, std::move(hold.line)};
    return {Outcome::right, {hold.line.front()}};
}

Ruling Checker::check_defence(const review::Position& after, const std::stop_token& stop) {
    const engine::Limits limits{.nodes = proof_nodes, .stop = stop};
    if (!review::faces_four(after) || !review::fours(after).empty()) {
        // A move that cannot be refuted is taken to hold.
        auto win = review::find_win(solver_, after, limits);
        return win ? punished(std::move(*win)) : Ruling{Outcome::solved};
    }
    // Our four must be blocked, and the question is then what it has changed.
    std::vector<Point> reply;
    for (const Point block : review::blocks_of_fours(after)) {
        const review::Position next = after.after(block);
        Hold hold = HoldSearch(engine_, solver_, move_nodes, stop).find(next);
        if (hold.attack == Solved::win) {
            hold.line.insert(hold.line.begin(), block);
            return {Outcome::wrong, std::move(hold.line)};
        }
        if (review::find_win(solver_, next.after(Move()), limits)) reply = {block};
    }
    return {reply.empty() ? Outcome::solved : Outcome::right, reply};
}

Hint Checker::hint(const Attempt& attempt, const std::stop_token& stop) {
    const review::Position position = attempt.position();
    const bool attacks = attempt.puzzle.goal() == Goal::win;
    const auto win = review::find_win(solver_, attacks ? position : position.after(Move()),
                                      {.nodes = move_nodes, .stop = stop});
    Hint hint;
    if (win) hint.stones = stones_of(*win, position);
    if (attacks && win) {
        hint.line = win->line;
    } else if (attacks) {
        // A win that rests on two threats outlasts a four, whose block need not be a threat.
        hint.line = review::blocks_of_fours(position);
    } else if (Hold hold = HoldSearch(engine_, solver_, move_nodes, stop).find(position);
               hold.has_defence()) {
        hint.line = std::move(hold.line);
    }
    return hint;
}

std::variant<Puzzle, Unsound> Checker::examine(const review::Position& position, Move last,
                                               std::optional<Goal> goal,
                                               const std::stop_token& stop) {
    if (position.has_five()) return Unsound::has_five;
    const engine::Limits limits{.nodes = proof_nodes, .stop = stop};
    const auto with_last = [&](Puzzle puzzle) {
        puzzle.last = last;
        return puzzle;
    };
    if (goal != Goal::defend) {
        if (const auto win = review::find_win(solver_, position, limits))
            return with_last(graded_win(engine_, position, *win));
    }
    const auto threat = goal == Goal::win
                            ? std::nullopt
                            : review::find_win(solver_, position.after(Move()), limits);
    if (!threat) {
        const review::Position searched = goal == Goal::defend ? position.after(Move()) : position;
        if (solver_.solve(searched.setup(), Attack::threats, limits).result != Solved::none)
            return Unsound::unsettled;
        return goal == Goal::defend ? Unsound::no_threat : Unsound::no_win;
    }
    const Hold hold = HoldSearch(engine_, solver_, move_nodes, stop).find(position);
    if (!hold.has_defence())
        return hold.attack == Solved::unknown ? Unsound::unsettled : Unsound::no_defence;
    engine::Defences found =
        solver_.defences(position.setup(), Attack::threats, {.nodes = grading_nodes, .stop = stop});
    found.points.insert(found.points.end(), found.undecided.begin(), found.undecided.end());
    return with_last(graded_defence(engine_, position, *threat, found.points));
}

std::vector<Puzzle> Checker::missed_by(Colour player, const review::Line& line,
                                       const review::Review& review, const std::stop_token& stop) {
    std::vector<Puzzle> found;
    for (std::size_t ply = review.pending; ply < review.moves.size(); ++ply) {
        const review::Appraisal& move = review.moves[ply];
        if (move.step.colour != player || engine::is_loss(move.best_score)) continue;
        // A win that is too long to set must not hide a block that was missed too.
        bool has_short_cause = false;
        bool could_win = false;
        for (const review::Cause& cause : move.causes) {
            if (cause.win.moves() > longest_missed_win) continue;
            has_short_cause = true;
            if (cause.lapse == review::Lapse::missed) could_win = true;
        }
        if (!has_short_cause) continue;
        auto examined =
            examine(position_after(line, ply), ply == 0 ? Move() : line.steps[ply - 1].move,
                    could_win ? Goal::win : Goal::defend, stop);
        if (auto* puzzle = std::get_if<Puzzle>(&examined)) found.push_back(*puzzle);
    }
    return found;
}

}  // namespace gomoku::puzzles
