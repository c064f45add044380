#pragma once

// Forced wins by the core's rules alone, with none of the engine's patterns or zones.

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "gomoku/core/renju.hpp"
#include "gomoku/core/rule.hpp"
#include "gomoku/engine/solver.hpp"

namespace gomoku::test {

/// A board on which one side attacks.
class AttackBoard {
public:
    AttackBoard(const engine::Setup& setup, Colour attacking)
        : attacker(attacking),
          defender(attacking == Colour::black ? Colour::white : Colour::black),
          rule_(static_cast<Rule>(setup.variant)),
          board_(setup.width) {
        for (const auto& [point, colour] : setup.stones) board_.place(point, colour);
    }

    const Colour attacker;
    const Colour defender;

    bool wins(Point point, Colour colour) const {
        return !winning_line(board_, point, colour, rule_).empty();
    }

    bool may_play(Point point, Colour colour) const {
        return board_.is_free(point) &&
               (rule_ != Rule::renju || colour != Colour::black || !foul_at(board_, point));
    }

    bool any_move(Colour colour, const std::function<bool(Point)>& test) const {
        return any_free([&](Point point) { return may_play(point, colour) && test(point); });
    }

    bool has_five(Colour colour) const {
        return any_free([&](Point point) { return wins(point, colour); });
    }

    /// The test's result with the stone on the board.
    bool with(Point point, Colour colour, const std::function<bool()>& test) {
        board_.place(point, colour);
        const bool result = test();
        board_.lift(point);
        return result;
    }

    /// Whether no legal move of the defender's wins, and the test holds after each.
    bool after_every_reply(const std::function<bool()>& test) {
        return !has_five(defender) &&
               !any_move(defender, [&](Point point) { return !with(point, defender, test); });
    }

    engine::Setup setup(Colour to_move) const {
        engine::Setup setup{board_.size(), board_.size(), engine::variant_of(rule_)};
        for (int i = 0; i < board_.size() * board_.size(); ++i) {
            if (const auto colour = board_.at(point(i)))
                setup.stones.push_back({point(i), *colour});
        }
        setup.to_move = to_move;
        return setup;
    }

    std::string picture() const {
        std::string text;
        for (int i = 0; i < board_.size() * board_.size(); ++i) {
            const auto colour = board_.at(point(i));
            text += !colour ? '.' : colour == Colour::black ? 'X' : 'O';
            if (point(i).x == board_.size() - 1) text += '\n';
        }
        return text;
    }

private:
    Point point(int index) const { return {index % board_.size(), index / board_.size()}; }

    bool any_free(const std::function<bool(Point)>& test) const {
        for (int i = 0; i < board_.size() * board_.size(); ++i) {
            if (board_.is_free(point(i)) && test(point(i))) return true;
        }
        return false;
    }

    Rule rule_;
    Board board_;
};

/// Tries every move of both sides.
class BruteForce {
public:
    explicit BruteForce(AttackBoard& board) : board_(board) {}

    /// With the attacker to move.
    bool wins(engine::Attack attack) {
        if (board_.has_five(board_.attacker)) return true;
        if (attack == engine::Attack::threats && wins(engine::Attack::fours)) return true;
        const std::string key = board_.picture() + (attack == engine::Attack::fours ? 'f' : 't');
        if (const auto known = known_.find(key); known != known_.end()) return known->second;
        const bool found = board_.any_move(board_.attacker, [&](Point point) {
            return board_.with(point, board_.attacker, [&] { return has_won(attack); });
        });
        return known_[key] = found;
    }

    /// With the defender to move.
    bool has_won(engine::Attack attack) {
        const bool threatens = attack == engine::Attack::fours ? board_.has_five(board_.attacker)
                                                               : wins(engine::Attack::fours);
        return threatens && board_.after_every_reply([&] { return wins(attack); });
    }

private:
    AttackBoard& board_;
    std::unordered_map<std::string, bool> known_;
};

/// Replays a proof against every legal defence. The solver only names the attacker's moves.
class ProofChecker {
public:
    ProofChecker(AttackBoard& board, engine::Solver& solver) : board_(board), solver_(solver) {}

    bool holds(engine::Attack attack) {
        if (board_.has_five(board_.attacker)) return true;
        const auto move = next_move(attack);
        if (!move || !board_.may_play(*move, board_.attacker)) return false;
        return board_.with(*move, board_.attacker, [&] {
            const bool threatens =
                board_.has_five(board_.attacker) ||
                (attack == engine::Attack::threats && holds(engine::Attack::fours));
            return threatens && board_.after_every_reply([&] { return holds(attack); });
        });
    }

private:
    /// Wins by fours have the smallest trees.
    std::optional<Point> next_move(engine::Attack attack) {
        for (const engine::Attack kind : {engine::Attack::fours, attack}) {
            const engine::Solution found = solver_.solve(board_.setup(board_.attacker), kind, {});
            if (found.result == engine::Solved::win) return found.line.front();
        }
        return std::nullopt;
    }

    AttackBoard& board_;
    engine::Solver& solver_;
};

/// Whether the line is legal, and ends in the attacker's five or in a four that has no legal block.
inline bool ends_in_win(AttackBoard& board, Colour to_move, std::span<const Point> line) {
    const Colour next = to_move == board.attacker ? board.defender : board.attacker;
    if (line.empty()) {
        const auto has_five = [&] { return board.has_five(board.attacker); };
        return to_move == board.defender && has_five() && board.after_every_reply(has_five);
    }
    if (!board.may_play(line.front(), to_move)) return false;
    if (board.wins(line.front(), to_move)) return to_move == board.attacker && line.size() == 1;
    return board.with(line.front(), to_move,
                      [&] { return ends_in_win(board, next, line.subspan(1)); });
}

}  // namespace gomoku::test
