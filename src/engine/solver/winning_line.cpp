#include "winning_line.hpp"

#include <algorithm>
#include <tuple>

#include "engine/board/threats.hpp"
#include "engine/eval/heuristic_score.hpp"
#include "forcing_moves.hpp"

namespace gomoku::engine {
namespace {

class LineBuilder {
public:
    LineBuilder(Position& position, Side attacker, Attack attack, SolverTables& tables,
                Budget& shortening, Budget& replay)
        : position_(position),
          attacker_(attacker),
          shortening_(shortening),
          shorter_(position, attacker, attack, tables, shortening),
          proof_(position, attacker, attack, tables, replay) {}

    std::vector<Point> build() {
        std::vector<Point> line;
        for (bool over = false; !over;) {
            const Side side = position_.to_move();
            const Cell cell = side == attacker_ ? shortest_win().move : best_defence();
            if (cell == no_cell) break;
            over = position_.threat(cell, side) == Threat::five;
            line.push_back(point_at(cell));
            position_.play(cell);
        }
        for (std::size_t i = 0; i < line.size(); ++i) position_.undo();
        return line;
    }

private:
    struct Reply {
        Cell cell = no_cell;
        int length = 0;
        bool is_four = false;
        bool is_shortest = false;
        int heuristic = 0;
    };

    ForcedWin shortest_win() {
        ForcedWin win = proof_.find();
        while (win.length > 1 && !shortening_.exhausted()) {
            const ForcedWin shorter = shorter_.find_quickly(win.length - 1);
            if (!shorter) break;
            win = shorter;
        }
        return win;
    }

    /// A reply's length is only an upper bound, so the longest is shortened until one stays ahead.
    Cell best_defence() {
        std::vector<Reply> replies = all_replies();
        if (replies.empty()) return hopeless_defence();
        for (;;) {
            // A four must be seen to gain something.
            const bool trust_fours = !shortening_.exhausted();
            Reply& best = *std::ranges::max_element(replies, {}, [&](const Reply& reply) {
                return std::tuple(trust_fours || !reply.is_four, reply.length, !reply.is_four,
                                  reply.heuristic);
            });
            if (best.is_shortest) return best.cell;
            position_.play(best.cell);
            best.length = shortest_win().length;
            best.is_shortest = true;
            position_.undo();
        }
    }

    std::vector<Reply> all_replies() {
        const Side defender = other(attacker_);
        const CellSet fours = four_points(position_, defender);
        std::vector<Reply> replies;
        proof_.defences().value_or(CellSet()).for_each([&](Cell cell) {
            const int heuristic = heuristic_score(position_, cell, attacker_) +
                                  heuristic_score(position_, cell, defender);
            position_.play(cell);
            replies.push_back({cell, proof_.find().length, fours.contains(cell), false, heuristic});
            position_.undo();
        });
        return replies;
    }

    /// One end of an open four. `no_cell` if Black may not block.
    Cell hopeless_defence() const {
        if (!position_.has(attacker_, Threat::five)) return fallback_move(position_);
        return legal(position_, position_.cells(attacker_, Threat::five)).first();
    }

    Position& position_;
    Side attacker_;
    Budget& shortening_;
    VctSearch shorter_;
    VctSearch proof_;
};

}  // namespace

std::vector<Point> winning_line(Position& position, Side attacker, Attack attack,
                                SolverTables& tables, Budget& shortening, Budget& replay) {
    return LineBuilder(position, attacker, attack, tables, shortening, replay).build();
}

}  // namespace gomoku::engine
